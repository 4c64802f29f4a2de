//! `screenshot`

use std::path::PathBuf;

use super::Failure;
use super::args::{Flags, error_ms};
use super::scene::{Scene, SceneFlags};
use crate::app::Offscreen;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// `menu`, `gallery`, `map`, a mode, a mission, a demo, an OBJ file, or a link from its #
    #[arg(value_parser = Scene::parser())]
    scene: Scene,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// Play this many ticks of 1/120 s first [default: 240; in a demo, to its best moment]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    #[command(flatten)]
    scene_flags: SceneFlags,
    /// The same seed gives the same picture
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Let the bot play those ticks, with this standard deviation of timing error
    #[arg(long, value_name = "ERROR_MS", value_parser = error_ms, allow_negative_numbers = true)]
    bot: Option<f32>,
}

pub(crate) fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let mut app = args.scene.open(flags, &args.scene_flags, args.seed, args.bot)?;
    let mut offscreen = Offscreen::new(flags.picture_size())?;
    args.scene.play(&mut app, args.ticks);
    let saved = offscreen.picture(&mut app)?.save_with_format(&args.out, image::ImageFormat::Png);
    saved.map_err(|error| format!("could not write {}: {error}", args.out.display()).into())
}
