//! The SCENE that `screenshot` and `bench frame` draw.

use clap::ValueEnum;

use super::args::Flags;
use super::demos::Settings;
use super::{progress, wrong_call};
use crate::app::{App, Options, Start};
use crate::demos::{self, Demo};
use crate::game::{Level, Mode, Skill, ticks};

#[derive(Clone, Copy)]
pub(crate) enum Scene {
    Menu,
    Gallery,
    Mode(Mode),
    Demo(&'static Demo),
}

impl Scene {
    pub(crate) fn parse(name: &str) -> Result<Self, String> {
        let modes = Mode::value_variants().iter().map(|&mode| (mode.name(), Self::Mode(mode)));
        let screens = [("menu", Self::Menu), ("gallery", Self::Gallery)].into_iter();
        let (names, scenes): (Vec<_>, Vec<_>) =
            screens.chain(modes).chain(demos::all().map(|demo| (demo.id, Self::Demo(demo)))).unzip();
        let index = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        index.map(|index| scenes[index]).ok_or_else(|| format!("expected one of {}", names.join(", ")))
    }

    /// With `bot`, a timing error in milliseconds, the bot plays the mode.
    pub(crate) fn open(self, flags: &Flags, settings: &Settings, seed: u64, bot: Option<f32>) -> App {
        let start = match self {
            Self::Demo(demo) => Start::Demo(demo, settings.values_for(demo)),
            _ if !settings.is_empty() => wrong_call("--set is only for demos".into()),
            Self::Menu => Start::Title,
            Self::Gallery => Start::Gallery,
            Self::Mode(mode) => Start::Play(mode),
        };
        let mut app = App::new(
            Options { seed: Some(seed), opponent: bot.map(|_| Level::Medium), ..flags.options() },
            start,
        );
        if let Some(error_ms) = bot {
            app.session.hand_to_bot(Skill::Aims { error_ms });
        }
        app
    }

    /// Plays `count` ticks, or by default up to a good moment.
    pub(crate) fn play(self, app: &mut App, count: Option<u64>) {
        let count = count.unwrap_or(match self {
            Self::Demo(demo) => ticks(demo.preview_seconds as f32),
            _ => ticks(2.0),
        });
        progress::bar(count, "ticks").wrap_iter(0..count).for_each(|_| app.step());
    }
}
