//! The `nbody` command, which advances a system from a file and prints it.

use std::io::Write;
use std::path::PathBuf;

use super::args::number_in;
use super::{Failure, Output, progress, wrong_call};
use crate::nbody::{Integrator, format};
use crate::storage::read_system;

const DEFAULT_DT: f64 = 0.001;
const MOST_STEPS: f64 = 1e11;
/// The limit is lower without `--dt`, or a file in seconds and metres would seem to hang.
const MOST_DEFAULT_STEPS: f64 = 1e8;
const WORRYING_DRIFT: f64 = 0.01;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A system: `g`, and `bodies` with `mass`, `position` and `velocity`
    #[arg(value_name = "FILE.json")]
    file: PathBuf,
    /// How far to advance, in the file's units
    #[arg(long, value_name = "T", value_parser = time, allow_negative_numbers = true)]
    time: f64,
    /// The longest step; ceil(T/DT) equal steps are taken [default: 0.001]
    #[arg(long, value_name = "DT", value_parser = time, allow_negative_numbers = true)]
    dt: Option<f64>,
    /// How each step is taken
    #[arg(long, default_value = "verlet", ignore_case = true)]
    integrator: Integrator,
}

fn time(text: &str) -> Result<f64, &'static str> {
    number_in(text, 0.0..f64::INFINITY).ok_or("expected a number from 0 up")
}

pub(crate) fn run(args: &Arguments) -> Result<(), Failure> {
    let (dt, most) = args.dt.map_or((DEFAULT_DT, MOST_DEFAULT_STEPS), |dt| (dt, MOST_STEPS));
    let steps = (args.time / dt).ceil();
    if !(0.0..=most).contains(&steps) {
        wrong_call(format!(
            "steps of {dt} are too small for --time {}: give a --dt above 0 that takes at most {most:e} steps",
            args.time
        ));
    }
    let mut system = read_system(&args.file)?;
    let energy = system.energy();
    for _ in progress::bar(steps as u64, "steps").wrap_iter(0..steps as u64) {
        system.step(args.time / steps, args.integrator)?;
    }
    let after = system.energy() + system.energy_lost_in_merges;
    if (after - energy).abs() > WORRYING_DRIFT * energy.abs().max(after.abs()) {
        eprintln!(
            "warning: the energy drifted from {energy:.4e} to {after:.4e}; try a smaller --dt or --integrator adaptive"
        );
    }
    let mut output = std::io::BufWriter::new(Output);
    format::write(&system, &mut output)?;
    writeln!(output)?;
    Ok(output.flush()?)
}
