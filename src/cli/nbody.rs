//! The `nbody` command, which advances a system from a file and prints it.

use std::io::Write;
use std::path::PathBuf;

use super::args::number_in;
use super::{Failure, Output, progress, wrong_call};
use crate::math::brief;
use crate::nbody::{Encounters, Integrator, System, format};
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
    /// How far to advance, in the file's units; a negative time runs backwards
    #[arg(long, value_name = "T", value_parser = time, allow_negative_numbers = true)]
    time: f64,
    /// The longest step; ceil(|T|/DT) equal steps are taken [default: 0.001]
    #[arg(long, value_name = "DT", value_parser = time, allow_negative_numbers = true)]
    dt: Option<f64>,
    /// How each step is taken
    #[arg(long, default_value = "verlet", ignore_case = true)]
    integrator: Integrator,
    /// Also list each time that two bodies' centres come within this distance
    #[arg(long, value_name = "DISTANCE", value_parser = distance, allow_negative_numbers = true)]
    encounters: Option<f64>,
}

fn time(text: &str) -> Result<f64, &'static str> {
    number_in(text, f64::MIN..f64::INFINITY).ok_or("expected a number")
}

fn distance(text: &str) -> Result<f64, &'static str> {
    number_in(text, f64::MIN_POSITIVE..1e100).ok_or("expected a distance above 0")
}

pub(crate) fn run(args: &Arguments) -> Result<(), Failure> {
    let (dt, most) = args.dt.map_or((DEFAULT_DT, MOST_DEFAULT_STEPS), |dt| (dt, MOST_STEPS));
    if dt < 0.0 && args.time >= 0.0 {
        wrong_call("--dt is negative and --time is not: to run backwards, give a negative --time".into());
    }
    let steps = (args.time / dt).abs().ceil();
    if !(0.0..=most).contains(&steps) {
        wrong_call(format!(
            "steps of {} are too small for --time {}: give a --dt above 0 that takes at most {most:e} steps",
            brief(dt),
            brief(args.time)
        ));
    }
    let mut system = read_system(&args.file)?.system;
    system.encounters = args.encounters.map(Encounters::within);
    let (energy, count) = (system.energy(), system.bodies().len());
    for _ in progress::bar(steps as u64, "steps").wrap_iter(0..steps as u64) {
        system.step(args.time / steps, args.integrator)?;
    }
    for warning in warnings(&system, energy, count) {
        crate::platform::print_message(format!("warning: {warning}"));
    }
    let mut output = std::io::BufWriter::new(Output);
    format::write(&system, &mut output)?;
    writeln!(output)?;
    Ok(output.flush()?)
}

/// Each reason to doubt a result, given the energy and the number of bodies at the start.
fn warnings(system: &System, energy: f64, count: usize) -> Vec<String> {
    let mut warnings = Vec::new();
    let after = system.energy() + system.energy_lost_in_merges;
    if (after - energy).abs() > WORRYING_DRIFT * energy.abs().max(after.abs()) {
        warnings.push(format!(
            "the energy drifted from {energy:.4e} to {after:.4e}; try a smaller --dt or --integrator adaptive"
        ));
    }
    if system.forces_fell_short() {
        warnings.push("the pulls so nearly cancel that the forces may be off by over 1%".into());
    }
    if system.missed_bounces {
        warnings.push("some balls met too many others in one step, and passed through; part them, or try a smaller --dt".into());
    }
    if system.time < 0.0 && system.bodies().len() < count {
        warnings.push("balls merged on the way back, so running forward will not return to the start".into());
    }
    if system.encounters.as_ref().is_some_and(|log| log.overflowed) {
        warnings.push(format!(
            "only the first {} encounters are listed; give a smaller distance",
            Encounters::MOST
        ));
    }
    warnings
}
