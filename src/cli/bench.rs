//! `bench`

use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::Flags;
use super::scene::{Scene, SceneFlags};
use super::{Failure, print_json, progress, wrong_call};
use crate::app::{Offscreen, time_frames};
use crate::game::{Bot, Command, Game, Mode, Playback, Recorder, Rules, Scenario, Skill};
use crate::nbody::{Integrator, System, scatter};
use crate::platform::Instant;
use crate::storage::read_replay;

#[derive(clap::Subcommand)]
pub(crate) enum Benchmark {
    /// Time whole frames, and a flat pass to compare them with
    Frame(FrameArguments),
    /// Time a tick while cubes settle all over Earth
    Pile {
        /// How many fall
        #[arg(long, value_name = "N", value_parser = cube_count())]
        cubes: u32,
    },
    /// Time a step of the N-body solver on an even disc, and measure its error
    Nbody {
        /// How many, of equal mass
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=System::MOST_BODIES as i64))]
        bodies: u32,
        /// Use dense clumps instead of the disc
        #[arg(long)]
        clustered: bool,
    },
    /// Time a tick of Endless, held at its first difficulty, at a given height
    Tower {
        /// In cubes
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
        height: u32,
    },
    /// Time seeking back in a replay, against playing it from the start
    Seek {
        /// A replay, from `simulate --record` or the data folder
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(crate) struct FrameArguments {
    /// `menu`, `gallery`, `map`, a mode, a mission, a demo or an OBJ file
    #[arg(long, default_value = "ascent", value_parser = Scene::parser())]
    scene: Scene,
    /// Play this many ticks first [default: in ascent, until the tower has 40 cubes]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// For sandbox: start with this many cubes
    #[arg(long, value_name = "N", value_parser = cube_count())]
    cubes: Option<u32>,
    #[command(flatten)]
    scene_flags: SceneFlags,
}

fn cube_count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=Rules::NEWEST.most_pieces as i64)
}

pub(crate) fn run(benchmark: &Benchmark, flags: &Flags) -> Result<(), Failure> {
    match *benchmark {
        Benchmark::Frame(ref args) => frame(args, flags),
        Benchmark::Pile { cubes } => pile(cubes),
        Benchmark::Tower { height } => tower(height),
        Benchmark::Seek { ref file } => seek(file),
        Benchmark::Nbody { bodies, clustered } => nbody(bodies as usize, clustered),
    }
}

fn frame(args: &FrameArguments, flags: &Flags) -> Result<(), Failure> {
    const ASCENT_HEIGHT: u32 = 40;
    if args.cubes.is_some() && args.scene.mode() != Some(Mode::Sandbox) {
        wrong_call("--cubes is only for --scene sandbox".into());
    }
    let (mut offscreen, mut app) =
        (Offscreen::new(flags.picture_size())?, args.scene.open(flags, &args.scene_flags, 0, Some(0.0))?);
    if let (Some(cubes), Some(session)) = (args.cubes, app.session_mut()) {
        session.game_mut().start_pile(cubes);
    }
    if let (Some(Mode::Ascent), None) = (args.scene.mode(), args.ticks) {
        let is_short = |game: &Game| game.view().site(0).height() < ASCENT_HEIGHT && !game.is_over();
        while app.session_mut().is_some_and(|session| is_short(session.game())) {
            app.step();
        }
    }
    args.scene.play(&mut app, args.ticks);
    let bar = progress::bar(0, "frames");
    let figures = time_frames(&mut offscreen, &mut app, |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    drop(bar);
    print_json(&figures?)
}

/// Times 1,200 of Sandbox's steps of 1/60 s. The nearest and farthest cube's heights show that none has sunk or been thrown off.
fn pile(cubes: u32) -> Result<(), Failure> {
    const STEPS: u64 = 1200;
    let mut game = Game::new(Mode::Sandbox, 0);
    game.start_pile(cubes);
    let tick = || {
        for _ in 0..game.view().scenario().ticks_per_step() {
            game.tick(Command::default());
        }
        Ok::<_, Failure>(())
    };
    let ms_per_tick = time_each(STEPS, "steps", tick)?.iter().sum::<f64>() / STEPS as f64;
    let bodies: Vec<_> = game.view().unscored_bodies();
    let heights = || bodies.iter().map(|body| game.view().site(0).ground().altitude(body.position));
    print_json(&json!({
        "cubes": bodies.len(),
        "ms_per_tick": ms_per_tick,
        "awake": bodies.iter().filter(|body| body.awake).count(),
        "lowest": heights().fold(f32::MAX, f32::min),
        "highest": heights().fold(f32::MIN, f32::max),
    }))
}

/// Returns the sorted times of `count` calls, in milliseconds.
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
    let mut game = Game::of(Scenario::unending(), 0);
    let (mut bot, mut recorder) = (Bot::new(Skill::Aims { error_ms: 0.0 }, 0, 0), Recorder::default());
    let bar = progress::bar(height.into(), "cubes");
    // Returns the ticks that it took.
    let mut build_to = |height: u32| {
        let start = game.ticks_played();
        while game.view().site(0).height() < height {
            let mut command = Command::default();
            bot.press(game.view(), &mut command);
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

/// Plays a replay through, and then seeks back to ticks spread over all of it.
fn seek(file: &Path) -> Result<(), Failure> {
    const SEEKS: u64 = 97;
    let mut playback = Playback::seekable(read_replay(file)?);
    let length = playback.replay().ticks();
    let mut targets = (0..=SEEKS).rev().map(|index| length * index / SEEKS);
    let mut seek_next = || {
        let target = targets.next().unwrap_or(0);
        playback.jump_toward(target);
        while playback.game().ticks_played() < target {
            playback.tick();
        }
        playback.mismatch().map_or(Ok(()), Err)
    };
    let from_start_ms = time_each(1, "plays", &mut seek_next)?[0];
    let times = time_each(SEEKS, "seeks", seek_next)?;
    print_json(&json!({
        "ticks": length,
        "from_start_ms": from_start_ms,
        "median_seek_ms": times[times.len() / 2],
        "worst_seek_ms": times[times.len() - 1],
    }))
}
