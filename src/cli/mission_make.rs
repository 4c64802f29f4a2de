//! `mission make`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::{Failure, print_json, progress};
use crate::game::mission::WorldId;
use crate::game::mission::generator::{self, Order};
use crate::platform::files;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed, world and level always give the same mission
    #[arg(long, value_name = "N")]
    seed: u64,
    /// [default: chosen by the seed]
    #[arg(long, ignore_case = true, value_parser = world())]
    world: Option<WorldId>,
    /// From 1 to 8 [default: chosen by the seed]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Order::LEVELS)))]
    level: Option<u8>,
    /// Where to write the mission
    #[arg(long, value_name = "FILE.toml")]
    out: PathBuf,
}

fn world() -> impl TypedValueParser<Value = WorldId> {
    PossibleValuesParser::new(WorldId::ALL.map(WorldId::id)).try_map(|id| {
        WorldId::ALL.into_iter().find(|world| world.id().eq_ignore_ascii_case(&id)).ok_or("no such world")
    })
}

pub(super) fn run(Args { seed, world, level, out }: Args) -> Result<(), Failure> {
    let cannot_write = |cause| format!("cannot write {}: {cause}", out.display());
    files::check_writable(&out).map_err(cannot_write)?;
    let usual = Order::of_seed(seed);
    let order = Order { seed, world: world.unwrap_or(usual.world), level: level.unwrap_or(usual.level) };
    let bar = progress::bar(100, "per cent");
    let on_progress = |share: f32| {
        bar.set_position((share * 100.0) as u64);
        ControlFlow::Continue(())
    };
    let mission = generator::make(order, "made", on_progress).expect("nothing breaks the search off");
    drop(bar);
    files::write_atomically(&out, mission.source.as_bytes()).map_err(cannot_write)?;
    print_json(&json!({
        "title": mission.title,
        "world": order.world,
        "level": order.level,
        "goal": mission.goal.id(),
        "moves": mission.solution.len(),
    }))
}
