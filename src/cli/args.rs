//! The commands and flags. People script against these names, so they never change.

use std::ops::RangeBounds;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand};

use super::{bench, demos, models, nbody, screenshot, simulate, verify};
use crate::app::{Language, Options, Reporter};
use crate::game::{Level, Mode, Scenario, TIERS};
use crate::platform;
use crate::render::Quality;

const LARGEST_SIDE: u32 = 8192;
const LARGEST_ERROR_MS: f32 = 10_000.0;

/// Stack cubes from a satellite into a tower to orbit. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "space-elevator", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// List the campaign's missions: id, world and title
    Missions,
    /// Play, edit, make, show, run, check or solve a mission
    #[command(subcommand)]
    Mission(super::mission::Verb),
    /// Open what a link names, as the browser would
    Open {
        /// A whole address, or its part from the #, in quotes: '#demo=cannon&speed=20'
        link: String,
    },
    /// Open a mode at once
    Play {
        /// What to play
        #[arg(ignore_case = true)]
        mode: Mode,
        /// The same seed gives the same run [default: a fresh one each run]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Play versus against the bot [default: a second person]
        #[arg(long, value_name = "LEVEL", ignore_case = true)]
        opponent: Option<Level>,
        #[command(flatten)]
        tier: TierChoice,
        /// Save the latest run as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        #[command(flatten)]
        block: models::BlockChoice,
    },
    /// Look at a model: orbit, axes, bounds, wireframe and warnings
    View {
        /// A Wavefront OBJ model
        #[arg(value_name = "FILE.obj")]
        file: PathBuf,
    },
    /// Watch a recorded run, with pause, speed and seek
    Replay {
        /// A replay, from `--record` or the data folder
        file: PathBuf,
    },
    /// Open a maths or physics demo
    Demo {
        #[command(flatten)]
        choice: demos::DemoArguments,
        /// A system for the nbody demo to start from
        #[arg(long, value_name = "FILE.json", conflicts_with = "settings")]
        open: Option<PathBuf>,
    },
    /// List the demos: id, tab, title
    Demos,
    /// List the built-in lessons: id, tab, title
    Lessons,
    /// Play or check a lesson
    #[command(subcommand)]
    Lesson(super::lesson::Verb),
    /// Print a demo's readouts as JSON, with no display
    Measure(demos::Measure),
    /// Advance an N-body system with no display, and print it as JSON
    Nbody(nbody::Arguments),
    /// Print a model's triangles, area, bounds, materials, textures and warnings as JSON
    Inspect {
        /// A Wavefront OBJ model
        #[arg(value_name = "FILE.obj")]
        file: PathBuf,
    },
    /// Let the bot play a run with no display, and print its figures as JSON
    Simulate(simulate::Arguments),
    /// Play a replay again with no display, check it against its recording, and print its figures as JSON
    Verify(verify::Arguments),
    /// Draw one frame to a PNG file, with no display
    Screenshot(screenshot::Arguments),
    /// Measure speed, and print the figures as JSON
    #[command(subcommand)]
    Bench(bench::Benchmark),
    /// Print the script that lets a shell complete these commands
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Put the game in this user's desktop menu
    #[cfg(target_os = "linux")]
    Launcher(super::launcher::Arguments),
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Flags {
    /// Size of the window or picture in pixels [default: 1280x720, or a window that fits the monitor]
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Start with the axis gizmos on
    #[arg(long, global = true)]
    pub gizmos: bool,
    /// Graphics quality [default: as in the settings, where at first the driver decides]
    #[arg(long, global = true, ignore_case = true)]
    pub quality: Option<Quality>,
    /// The language of what is drawn; results stay in English [default: as in the settings, or else the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub language: Option<&'static str>,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Print a line of JSON for each event
    #[arg(long, global = true)]
    pub events: bool,
    /// Where the game keeps its files [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl Flags {
    pub(crate) fn reporter(&self) -> Reporter {
        Reporter { enabled: self.events }
    }

    pub(crate) fn picture_size(&self) -> [u32; 2] {
        self.size.unwrap_or([1280, 720])
    }

    /// The options of a command with no window, which touches the data folder only if `--data-dir` names one.
    pub(crate) fn options(&self) -> Options {
        Options {
            gizmos: self.gizmos,
            language: self.language,
            system_languages: platform::preferred_languages(),
            mute: self.mute,
            quality: self.quality,
            reporter: self.reporter(),
            data_dir: self.data_dir.clone(),
            ..Options::default()
        }
    }

    pub(crate) fn window_options(&self) -> Options {
        Options { data_dir: self.data_dir.clone().or_else(platform::default_data_dir), ..self.options() }
    }
}

fn language(tag: &str) -> Result<&'static str, String> {
    Language::code_of(tag)
        .ok_or_else(|| format!("expected one of {}", Vec::from_iter(Language::codes()).join(", ")))
}

#[derive(Args)]
pub(crate) struct TierChoice {
    /// How hard it is, in ascent, endless and versus
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=TIERS.len() as i64))]
    tier: u8,
}

impl TierChoice {
    /// The tier, which is a wrong call if `mode` does not have it.
    pub(crate) fn of(&self, mode: Mode) -> u8 {
        if self.tier > 1 && !Scenario::of(mode).has_tiers() {
            super::wrong_call(format!("{} has only one tier", mode.id()));
        }
        self.tier
    }
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| number_in(text, 1..=LARGEST_SIDE);
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| format!("expected a width and a height from 1 to {LARGEST_SIDE}, such as 1280x720"))
}

pub(crate) fn error_ms(text: &str) -> Result<f32, String> {
    number_in(text, 0.0..=LARGEST_ERROR_MS)
        .ok_or_else(|| format!("expected milliseconds from 0 to {LARGEST_ERROR_MS}"))
}

/// Parses a number that must be in `range`. NaN is in no range, so it is refused too.
pub(super) fn number_in<T: FromStr + PartialOrd>(text: &str, range: impl RangeBounds<T>) -> Option<T> {
    text.trim().parse().ok().filter(|value| range.contains(value))
}
