//! `verify`

use std::path::PathBuf;

use super::args::Flags;
use super::{Failure, print_json, progress};
use crate::app::AppEvent;
use crate::storage::read_replay;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A replay, from `simulate --record` or the data folder
    file: PathBuf,
}

pub(crate) fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let replay = read_replay(&args.file)?;
    let bar = progress::bar(replay.ticks(), "ticks");
    let verdict = replay.verify(|events| {
        for event in events {
            bar.suspend(|| flags.reporter().report(event));
        }
        bar.inc(1);
    });
    drop(bar);
    if let Err(mismatch) = verdict {
        flags.reporter().report_app(mismatch.tick, AppEvent::Diverged { ghost: false });
    }
    print_json(&verdict.map_err(|mismatch| format!("{}: {mismatch}", args.file.display()))?)
}
