//! The command line. Results go to standard output and messages to standard error.

mod args;
mod bench;
mod completions;
mod demos;
#[cfg(target_os = "linux")]
mod launcher;
mod lesson;
mod mission;
mod mission_make;
mod models;
mod nbody;
mod progress;
mod scene;
mod screenshot;
mod simulate;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use args::{Cli, Verb};
use clap::Parser;

use crate::app::{self, App, Options, Start};
use crate::demos::SetUp;
use crate::platform::print_message;
use crate::storage::{read_replay, read_system};

/// Anything that ends a command with status 1.
type Failure = Box<dyn std::error::Error>;

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            print_message(format!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { verb, flags }: Cli) -> Result<(), Failure> {
    let window = |options, start| Ok(app::run_in_window(flags.size, move || App::new(options, start))?);
    match verb {
        None => window(flags.window_options(), Start::Title),
        Some(Verb::Play { mode, seed, opponent, record, block, tier }) => {
            let tier = Some(tier.of(mode));
            let block = block.read(Some(mode))?;
            window(
                Options { seed, opponent, tier, record, block, ..flags.window_options() },
                Start::Play(mode),
            )
        }
        Some(Verb::View { file }) => window(flags.window_options(), Start::View(models::read(&file)?)),
        Some(Verb::Replay { file }) => {
            window(flags.window_options(), Start::Replay(Box::new(read_replay(&file)?)))
        }
        Some(Verb::Demo { choice, open: None }) => window(
            flags.window_options(),
            Start::Demo(SetUp::with(choice.demo, choice.settings.values_for(choice.demo))),
        ),
        Some(Verb::Demo { choice, open: Some(file) }) => {
            if !choice.demo.takes_system() {
                wrong_call("--open is only for the nbody demo".into());
            }
            window(
                flags.window_options(),
                Start::Demo(SetUp::of_system(read_system(&file)?, choice.settings.values_for(choice.demo))),
            )
        }
        Some(Verb::Open { link }) => window(flags.window_options(), Start::Link(link)),
        Some(Verb::Missions) => mission::list(),
        Some(Verb::Mission(verb)) => mission::run(verb, &flags),
        Some(Verb::Lessons) => lesson::list(),
        Some(Verb::Lesson(verb)) => lesson::run(verb, &flags),
        Some(Verb::Nbody(args)) => nbody::run(&args),
        Some(Verb::Inspect { file }) => models::inspect(&file),
        Some(Verb::Demos) => demos::list(),
        Some(Verb::Measure(args)) => demos::measure(&args),
        Some(Verb::Bench(benchmark)) => bench::run(&benchmark, &flags),
        Some(Verb::Simulate(args)) => simulate::run(&args, &flags),
        Some(Verb::Verify(args)) => verify::run(&args, &flags),
        Some(Verb::Screenshot(args)) => screenshot::run(&args, &flags),
        Some(Verb::Completions { shell }) => completions::run(shell),
        #[cfg(target_os = "linux")]
        Some(Verb::Launcher(args)) => launcher::run(&args),
    }
}

/// Ends the program with status 2, for a fault in the call that the parser cannot see.
fn wrong_call(fault: String) -> ! {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, fault + "\n").exit()
}

/// Standard output. When its reader has had enough, as `head` does, the program ends quietly.
struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        std::io::stdout().write(bytes).inspect_err(exit_if_unread)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        std::io::stdout().flush().inspect_err(exit_if_unread)
    }
}

fn exit_if_unread(error: &std::io::Error) {
    if error.kind() == std::io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    Ok(writeln!(Output, "{}", serde_json::to_string(value)?)?)
}
