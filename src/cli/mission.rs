//! `missions` and `mission`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::args::Flags;
use super::{Failure, Output, print_json, progress};
use crate::app::{self, App, Start};
use crate::game::mission::{Measures, Mission, MissionView, Move, Mover, Search, Solver, Wanted, campaign};
use crate::game::{Game, Recorder, Scenario};
use crate::platform::{Instant, files};
use crate::storage::{read_mission, read_moves, write_replay};

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Play it in a window
    Play {
        #[command(flatten)]
        choice: Choice,
        /// Save the run as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Open the editor in a window
    Edit {
        /// An id from `missions`, or a TOML file, of which a copy is edited [default: the mission last edited]
        mission: Option<PathBuf>,
    },
    /// Print its world, goal, pieces, pads, reach and solution
    Show(Choice),
    /// Play a list of moves, and print the run's figures
    Run {
        #[command(flatten)]
        choice: Choice,
        /// A JSON list of moves [default: the mission's own solution]
        #[arg(long, value_name = "FILE.json")]
        moves: Option<PathBuf>,
        /// Save the run as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// After each move, print where every piece lies and how far the goal is
        #[arg(long)]
        trace: bool,
    },
    /// List every problem in its file, or else measure whether it is possible, is fair and needs thought
    Check(Choice),
    /// Make a mission from a seed, with a three-star solution
    Make(super::mission_make::Args),
    /// Search for moves that win
    Solve {
        #[command(flatten)]
        choice: Choice,
        /// Give up after this long
        #[arg(long, value_name = "N", default_value = "60", value_parser = duration, allow_negative_numbers = true)]
        seconds: Duration,
        /// Accept only moves that earn this many stars
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
        stars: u8,
        /// Accept only moves that also win when each is a little off
        #[arg(long)]
        steady: bool,
    },
}

#[derive(clap::Args)]
pub(crate) struct Choice {
    /// An id from `missions`, or a TOML file
    mission: PathBuf,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0 to 86400")
}

/// A built-in id comes before a file of the same name.
pub(super) fn read(word: &Path) -> Result<Arc<Mission>, Failure> {
    match word.to_str().and_then(campaign::find) {
        Some(mission) => Ok(mission.clone()),
        None if word.extension().is_none() && !files::exists(word) => {
            Err(format!("{} is neither a file nor an id that `missions` lists", word.display()).into())
        }
        None => Ok(Arc::new(read_mission(word)?)),
    }
}

pub(crate) fn list() -> Result<(), Failure> {
    for mission in campaign::all() {
        writeln!(Output, "{}\t{}\t{}", mission.id, mission.world.id(), mission.title)?;
    }
    Ok(())
}

pub(crate) fn run(verb: Verb, flags: &Flags) -> Result<(), Failure> {
    match verb {
        Verb::Play { choice, record } => {
            let (start, options) =
                (Start::Mission(read(&choice.mission)?), app::Options { record, ..flags.window_options() });
            Ok(app::run_in_window(flags.size, || App::new(options, start))?)
        }
        Verb::Edit { mission } => {
            let (start, options) =
                (Start::Editor(mission.as_deref().map(read).transpose()?), flags.window_options());
            Ok(app::run_in_window(flags.size, || App::new(options, start))?)
        }
        Verb::Show(choice) => show(&*read(&choice.mission)?),
        Verb::Run { choice, moves, record, trace } => {
            let mission = read(&choice.mission)?;
            let moves = moves.map_or(Ok(mission.solution.clone()), |path| read_moves(&path))?;
            play(mission, moves, record.as_deref(), trace, flags)
        }
        Verb::Check(choice) => print_json(&Measures::of(&read(&choice.mission)?)),
        Verb::Make(args) => super::mission_make::run(args),
        Verb::Solve { choice, seconds, stars, steady } => {
            solve(read(&choice.mission)?, Wanted { stars, steady }, seconds)
        }
    }
}

fn show(mission: &Mission) -> Result<(), Failure> {
    #[derive(serde::Serialize)]
    struct Pad {
        at: f32,
        width: f32,
        height: f32,
    }
    #[derive(serde::Serialize)]
    struct Shown<'a> {
        title: &'a str,
        world: &'a str,
        goal: &'a str,
        pieces: Vec<String>,
        materials: Vec<String>,
        pads: Vec<Pad>,
        reach: [f32; 2],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        solution: &'a [Move],
    }
    print_json(&Shown {
        title: &mission.title,
        world: mission.world.id(),
        goal: mission.goal.id(),
        pieces: mission.pieces.iter().map(|piece| piece.cut.id()).collect(),
        materials: mission.pieces.iter().map(|piece| piece.stuff.id()).collect(),
        pads: mission
            .pads
            .iter()
            .map(|pad| Pad { at: pad.spot.at, width: pad.width, height: pad.spot.height })
            .collect(),
        reach: mission.reach,
        solution: &mission.solution,
    })
}

fn play(
    mission: Arc<Mission>,
    moves: Vec<Move>,
    record: Option<&Path>,
    trace: bool,
    flags: &Flags,
) -> Result<(), Failure> {
    // A move that cannot be made is an error only if play gets that far.
    let impossible = mission.first_impossible(&moves);
    let playable = impossible.as_ref().map_or(moves.len(), |&(index, _)| index).min(mission.pieces.len());
    let (mut game, mut recorder) = (Game::of(Scenario::of_mission(mission), 0), Recorder::default());
    let (mut mover, mut traced) = (Mover::new(moves[..playable].to_vec()), 0);
    mover.play(&mut game, |mover, command, game| {
        recorder.record(command, game);
        for event in game.events() {
            flags.reporter().report(event);
        }
        let view = game
            .view()
            .mission()
            .filter(|&view| (view.is_ready() && mover.made() > traced) || mover.is_done(view));
        if let Some(view) = view.filter(|_| trace) {
            traced = mover.made();
            app::Reporter { enabled: true }.report(&trace_line(view, traced));
        }
    });
    if let Some((_, problem)) = impossible.filter(|_| game.summary().outcome == crate::Outcome::Unfinished) {
        return Err(problem.into());
    }
    if let Some(path) = record {
        write_replay(path, &recorder.replay(&game))?;
    }
    print_json(&game.summary())
}

/// Each piece is its shape, the `at` and height of its middle, and its tilt in degrees anticlockwise.
fn trace_line(view: MissionView, moves: usize) -> serde_json::Value {
    let round = |number: f32| (f64::from(number) * 100.0).round() / 100.0;
    let rounded = |numbers: &[f32]| Vec::from_iter(numbers.iter().copied().map(round));
    let pieces = view.laid().into_iter().map(|(plan, frame)| {
        let spot = view.track().spot(frame.origin);
        let up = view.track().frame(spot).up;
        json!([
            plan.cut.id(),
            round(spot.at),
            round(spot.height),
            up.perp(&frame.up).atan2(up.dot(&frame.up)).to_degrees().round() as i32
        ])
    });
    let survey = view.survey();
    json!({
        "move": moves,
        "height": round(survey.height),
        "top": round(survey.top),
        "gaps": rounded(&survey.gaps),
        "markers": rounded(&survey.markers),
        "openings": rounded(&survey.openings),
        "lost": view.lost(),
        "failure": view.failure().map(|(failure, _)| failure),
        "pieces": Vec::from_iter(pieces),
    })
}

fn solve(mission: Arc<Mission>, wanted: Wanted, limit: Duration) -> Result<(), Failure> {
    let (start, mut solver) =
        (Instant::now(), Solver::new(&Game::of(Scenario::of_mission(mission), 0), wanted));
    let bar = progress::bar(limit.as_secs(), "seconds at most");
    while start.elapsed() < limit {
        match solver.advance() {
            Search::Found(moves) => {
                drop(bar);
                return print_json(&moves);
            }
            Search::Hopeless => break,
            Search::Going => bar.set_position(start.elapsed().as_secs()),
        }
    }
    Err(format!("no solution was found in {} trial drops", solver.trials).into())
}
