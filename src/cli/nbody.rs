//! `nbody`

use std::io::Write;
use std::path::PathBuf;

use super::{Failure, progress, wrong_call};
use crate::nbody::{Integrator, format};
use crate::storage::read_system;

const MOST_STEPS: f64 = 1e11;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A system: `g`, and `bodies` with `mass`, `position` and `velocity`
    #[arg(value_name = "FILE.json")]
    file: PathBuf,
    /// How far to advance, in the file's units
    #[arg(long, value_name = "T", value_parser = time, allow_negative_numbers = true)]
    time: f64,
    /// The longest step; ceil(T/DT) equal steps are taken
    #[arg(long, value_name = "DT", default_value_t = 0.001, value_parser = time, allow_negative_numbers = true)]
    dt: f64,
    #[arg(long, default_value = "verlet", ignore_case = true)]
    integrator: Integrator,
}

fn time(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|time| (0.0..f64::INFINITY).contains(time))
        .ok_or("expected a number from 0 up")
}

pub(crate) fn run(args: &Arguments) -> Result<(), Failure> {
    let steps = (args.time / args.dt).ceil();
    if !(0.0..=MOST_STEPS).contains(&steps) {
        wrong_call(format!(
            "--dt {} is too small for --time {}: it must be above 0 and give at most {MOST_STEPS:e} steps",
            args.dt, args.time
        ));
    }
    let mut system = read_system(&args.file)?;
    for _ in progress::bar(steps as u64, "steps").wrap_iter(0..steps as u64) {
        system.step(args.time / steps, args.integrator)?;
    }
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    format::write(&system, &mut output)?;
    writeln!(output)?;
    Ok(output.flush()?)
}
