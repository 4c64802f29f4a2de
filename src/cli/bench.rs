//! `bench`

use std::time::Instant;

use serde_json::json;

use super::{Failure, print_json, progress};
use crate::game::{Bot, Command, Game, Mode, Recorder, Skill};
use crate::nbody::{Integrator, System, scatter};

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// Time a step of the N-body solver on an even disc, and measure its error
    Nbody {
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=System::MOST_BODIES as i64))]
        bodies: u32,
        /// Use dense clumps instead of the disc
        #[arg(long)]
        clustered: bool,
    },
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
        Benchmark::Nbody { bodies, clustered } => nbody(bodies as usize, clustered),
    }
}

/// Sorted times of `count` calls, in milliseconds.
fn time_each<E>(
    count: u64,
    unit: &'static str,
    mut work: impl FnMut() -> Result<(), E>,
) -> Result<Vec<f64>, E> {
    let timed = |_| {
        let start = Instant::now();
        work().map(|()| start.elapsed().as_secs_f64() * 1000.0)
    };
    let mut times =
        progress::bar(count, unit).wrap_iter(0..count).map(timed).collect::<Result<Vec<_>, E>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times)
}

/// The steps are so short that each sees the same arrangement.
fn nbody(count: usize, clustered: bool) -> Result<(), Failure> {
    let mut system = System::new(
        1.0,
        scatter::SOFTENING,
        if clustered { scatter::clusters(count) } else { scatter::disc(count) },
    )?;
    let times = time_each(21, "steps", || system.step(1e-5, Integrator::Verlet))?;
    print_json(
        &json!({ "bodies": count, "ms_per_step": times[times.len() / 2], "rms_error": system.rms_error(500) }),
    )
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
