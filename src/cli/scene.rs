//! The SCENE that `screenshot` and `bench frame` draw.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::args::Flags;
use super::demos::SetFlags;
use super::models::{self, BlockChoice};
use super::{Failure, progress, wrong_call};
use crate::app::{App, Options, Page, Start};
use crate::demos::{self, Demo, SetUp};
use crate::game::mission::campaign;
use crate::game::{Level, Mode, Skill, ticks};

/// The flags that shape a scene.
#[derive(clap::Args)]
pub(crate) struct SceneFlags {
    #[command(flatten)]
    settings: SetFlags,
    #[command(flatten)]
    block: BlockChoice,
}

#[derive(Clone)]
pub(crate) enum Scene {
    Menu,
    Gallery,
    Map,
    Link(String),
    /// An id or a TOML file.
    Mission(PathBuf),
    Mode(Mode),
    Demo(&'static Demo),
    Model(PathBuf),
}

impl Scene {
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|word| Self::parse(&word))
    }

    /// No name has a dot in it, so a word that does is a file.
    fn parse(word: &Path) -> Result<Self, String> {
        let modes = Mode::value_variants().iter().map(|&mode| (mode.id(), Self::Mode(mode)));
        let screens =
            [("menu".into(), Self::Menu), ("gallery".into(), Self::Gallery), ("map".into(), Self::Map)]
                .into_iter();
        let (names, scenes): (Vec<_>, Vec<_>) =
            screens.chain(modes).chain(demos::all().map(|demo| (demo.id.into(), Self::Demo(demo)))).unzip();
        let is_mission = word.to_str().and_then(campaign::find).is_some()
            || word.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        match names.iter().position(|known| word.as_os_str().eq_ignore_ascii_case(known)) {
            Some(index) => Ok(scenes[index].clone()),
            None if word.to_string_lossy().starts_with('#') => Ok(Self::Link(word.to_string_lossy().into())),
            None if is_mission => Ok(Self::Mission(word.into())),
            None if word.extension().is_some() || crate::platform::files::is_regular_file(word) => {
                Ok(Self::Model(word.into()))
            }
            None => Err(format!("expected a mission, an OBJ file or one of {}", names.join(", "))),
        }
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        if let Self::Mode(mode) = *self { Some(mode) } else { None }
    }

    /// With `bot`, a timing error in milliseconds, the bot plays the mode.
    pub(crate) fn open(
        &self,
        flags: &Flags,
        scene_flags: &SceneFlags,
        seed: u64,
        bot: Option<f32>,
    ) -> Result<App, Failure> {
        let (settings, block) = (&scene_flags.settings, scene_flags.block.read(self.mode())?);
        let start = match *self {
            Self::Demo(demo) => Start::Demo(SetUp::with(demo, settings.values_for(demo))),
            _ if !settings.is_empty() => wrong_call("--set is only for demos".into()),
            Self::Menu => Start::Title,
            Self::Gallery => Start::Page(Page::Gallery),
            Self::Map => Start::Page(Page::Map),
            Self::Link(ref link) => Start::Link(link.clone()),
            Self::Mission(ref word) => Start::Mission(super::mission::read(word)?),
            Self::Mode(mode) => Start::Play(mode),
            Self::Model(ref file) => Start::View(models::read(file)?),
        };
        let mut app = App::new(
            Options { seed: Some(seed), opponent: bot.map(|_| Level::Medium), block, ..flags.options() },
            start,
        );
        if let (Some(error_ms), Some(session)) = (bot, app.session_mut()) {
            session.hand_to_bot(Skill::Aims { error_ms });
        }
        if let (Self::Mission(_), Some(session)) = (self, app.session_mut()) {
            session.hand_to_solution();
        }
        Ok(app)
    }

    /// Plays `count` ticks, or by default up to a good moment.
    pub(crate) fn play(&self, app: &mut App, count: Option<u64>) {
        let count = count.unwrap_or(match self {
            Self::Demo(demo) => ticks(demo.preview_seconds as f32),
            Self::Model(_) | Self::Mission(_) => 0,
            _ => ticks(2.0),
        });
        progress::bar(count, "ticks").wrap_iter(0..count).for_each(|_| app.step());
    }
}
