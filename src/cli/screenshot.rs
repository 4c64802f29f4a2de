//! `screenshot`

use std::path::PathBuf;

use clap::ValueEnum;

use super::args::{Flags, error_ms};
use super::{Failure, progress};
use crate::app::{App, Offscreen, Options, Start};
use crate::game::{Level, Mode, Skill};

#[derive(Clone)]
enum Scene {
    Menu,
    Mode(Mode),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// `menu` or a mode
    #[arg(value_parser = scene)]
    scene: Scene,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// Play this many ticks of 1/120 s first
    #[arg(long, value_name = "N", default_value_t = 240)]
    ticks: u64,
    /// The same seed gives the same picture
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Let the bot play those ticks, with this standard deviation of timing error
    #[arg(long, value_name = "ERROR_MS", value_parser = error_ms, allow_negative_numbers = true)]
    bot: Option<f32>,
}

fn scene(name: &str) -> Result<Scene, String> {
    if name.eq_ignore_ascii_case("menu") {
        return Ok(Scene::Menu);
    }
    Mode::from_str(name, true).map(Scene::Mode).map_err(|_| {
        let modes: Vec<_> = Mode::value_variants().iter().map(|mode| mode.name()).collect();
        format!("expected menu or a mode ({})", modes.join(", "))
    })
}

pub fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let mut offscreen = Offscreen::new(flags.picture_size())?;
    let start = match args.scene {
        Scene::Menu => Start::Title,
        Scene::Mode(mode) => Start::Play(mode),
    };
    let mut app = App::new(
        Options { seed: Some(args.seed), opponent: args.bot.map(|_| Level::Medium), ..flags.options() },
        start,
    );
    if let Some(error_ms) = args.bot {
        app.session.hand_to_bot(Skill::Aims { error_ms });
    }
    progress::bar(args.ticks, "ticks").wrap_iter(0..args.ticks).for_each(|_| app.step());
    let saved = offscreen.picture(&mut app)?.save_with_format(&args.out, image::ImageFormat::Png);
    saved.map_err(|error| format!("could not write {}: {error}", args.out.display()).into())
}
