//! `screenshot`

use std::path::PathBuf;

use clap::ValueEnum;

use super::args::{Flags, error_ms};
use super::demos::Settings;
use super::{Failure, progress, wrong_call};
use crate::app::{App, Offscreen, Options, Start};
use crate::demos::{self, Demo};
use crate::game::{Level, Mode, Skill, ticks};

#[derive(Clone, Copy)]
enum Scene {
    Menu,
    Gallery,
    Mode(Mode),
    Demo(&'static Demo),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// `menu`, `gallery`, a mode or a demo
    #[arg(value_parser = scene)]
    scene: Scene,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// Play this many ticks of 1/120 s first [default: 240; in a demo, to its best moment]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    #[command(flatten)]
    settings: Settings,
    /// The same seed gives the same picture
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Let the bot play those ticks, with this standard deviation of timing error
    #[arg(long, value_name = "ERROR_MS", value_parser = error_ms, allow_negative_numbers = true)]
    bot: Option<f32>,
}

fn scene(name: &str) -> Result<Scene, String> {
    let modes = Mode::value_variants().iter().map(|&mode| (mode.name(), Scene::Mode(mode)));
    let screens = [("menu", Scene::Menu), ("gallery", Scene::Gallery)].into_iter();
    let (names, scenes): (Vec<_>, Vec<_>) =
        screens.chain(modes).chain(demos::all().map(|demo| (demo.id, Scene::Demo(demo)))).unzip();
    let index = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    index.map(|index| scenes[index]).ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

pub fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let (start, default_ticks) = match args.scene {
        Scene::Demo(demo) => {
            (Start::Demo(demo, args.settings.values_for(demo)), ticks(demo.preview_seconds as f32))
        }
        _ if !args.settings.is_empty() => wrong_call("--set is only for demos".into()),
        Scene::Menu => (Start::Title, 240),
        Scene::Gallery => (Start::Gallery, 0),
        Scene::Mode(mode) => (Start::Play(mode), 240),
    };
    let (ticks, mut offscreen) = (args.ticks.unwrap_or(default_ticks), Offscreen::new(flags.picture_size())?);
    let mut app = App::new(
        Options { seed: Some(args.seed), opponent: args.bot.map(|_| Level::Medium), ..flags.options() },
        start,
    );
    if let Some(error_ms) = args.bot {
        app.session.hand_to_bot(Skill::Aims { error_ms });
    }
    progress::bar(ticks, "ticks").wrap_iter(0..ticks).for_each(|_| app.step());
    let saved = offscreen.picture(&mut app)?.save_with_format(&args.out, image::ImageFormat::Png);
    saved.map_err(|error| format!("could not write {}: {error}", args.out.display()).into())
}
