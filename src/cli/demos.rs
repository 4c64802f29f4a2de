//! The arguments that name a demo and set its parameters, and the `demos` and `measure` commands.

use std::io::Write;

use super::args::number_in;
use super::{Failure, Output, print_json, progress, wrong_call};
use crate::demos::{self, Demo, Readout, Table, Values};

const LONGEST_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub(crate) struct SetFlags {
    /// Give one of the demo's parameters a value; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    settings: Vec<String>,
}

impl SetFlags {
    pub(crate) fn values_for(&self, demo: &Demo) -> Values {
        Values::parse(demo.parameters, &self.settings)
            .unwrap_or_else(|fault| wrong_call(format!("{}: {fault}", demo.id)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.settings.is_empty()
    }
}

#[derive(clap::Args)]
pub(crate) struct DemoArguments {
    /// As listed by `demos`
    #[arg(value_name = "ID", value_parser = demos::find)]
    pub demo: &'static Demo,
    #[command(flatten)]
    pub settings: SetFlags,
}

#[derive(clap::Args)]
pub(crate) struct Measure {
    #[command(flatten)]
    choice: DemoArguments,
    /// Simulated time at which to read
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, value_parser = seconds, allow_negative_numbers = true)]
    time: f64,
    /// Print CSV instead, with a row for each step up to that time
    #[arg(long)]
    csv: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    number_in(text, 0.0..=LONGEST_SECONDS)
        .ok_or_else(|| format!("expected seconds from 0 to {LONGEST_SECONDS}"))
}

pub(crate) fn list() -> Result<(), Failure> {
    Ok(demos::all().try_for_each(|demo| writeln!(Output, "{}\t{}", demo.id, demo.title))?)
}

pub(crate) fn measure(
    Measure { choice: DemoArguments { demo, settings }, time, csv }: &Measure,
) -> Result<(), Failure> {
    let values = settings.values_for(demo);
    if *csv {
        let (mut table, mut written) = (Table::new(Output), Ok(()));
        demo.run_to(&values, *time, |time, simulation| {
            if written.is_ok() {
                written = table.row(time, &simulation.readouts(&values));
            }
        });
        written?;
        return Ok(table.finish()?);
    }
    let bar = progress::bar(*time as u64, "simulated seconds");
    let readouts = demo.run_to(&values, *time, |time, _| bar.set_position(time as u64)).readouts(&values);
    drop(bar);
    print_json(
        &Readout::fields(&readouts)
            .map(|(name, value)| (name, value.into()))
            .collect::<serde_json::Map<_, _>>(),
    )
}
