//! `bench`

use std::time::Instant;

use serde_json::json;

use super::{Failure, print_json, progress};
use crate::game::{Bot, Command, Game, Mode, Recorder, Skill};

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// Time a tick of Endless at a given height
    Tower {
        /// In cubes
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
        height: u32,
    },
}

pub fn run(benchmark: &Benchmark) -> Result<(), Failure> {
    match *benchmark {
        Benchmark::Tower { height } => tower(height),
    }
}

/// The exact bot builds to the height; the next 16 cubes, which include two anchors, are timed.
fn tower(height: u32) -> Result<(), Failure> {
    const TIMED_CUBES: u32 = 16;
    let mut game = Game::new(Mode::Endless, 0);
    let (mut bot, mut recorder) = (Bot::new(Skill::Aims { error_ms: 0.0 }, 0, 0), Recorder::new(&game));
    let bar = progress::bar(height.into(), "cubes");
    // Returns the ticks that it took.
    let mut build_to = |height: u32| {
        let start = game.ticks_played();
        while game.sites()[0].tower.height() < height {
            let mut command = Command::default();
            bot.press(&game, &mut command);
            game.tick(command);
            recorder.record(command, &game);
            if game.is_over() {
                return Err(format!("the tower fell at {} cubes", game.summary().height));
            }
        }
        Ok(game.ticks_played() - start)
    };
    bar.wrap_iter(1..=height).try_for_each(|height| build_to(height).map(drop))?;
    drop(bar);
    let start = Instant::now();
    let ticks = build_to(height + TIMED_CUBES)?;
    print_json(
        &json!({ "height": height, "ms_per_tick": start.elapsed().as_secs_f64() * 1000.0 / ticks as f64 }),
    )
}
