//! The screens that hold nothing of their own, so that a link needs only their name.

use clap::ValueEnum;

use super::{
    BestRuns, Controls, Credits, ExpeditionLog, GalleryPage, HowToPlay, LessonList, Making, Map,
    MissionEditor, PasteLink, SettingsMenu,
};
use crate::app::puzzles::Puzzle;
use crate::app::screen::Go;
use crate::app::shared::Shared;

/// Each is called what its screen is called in the `screen` event, but the Daily puzzle, which is a mission.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Page {
    Menu,
    Map,
    DailyPuzzle,
    Expedition,
    Editor,
    Gallery,
    Lessons,
    BestRuns,
    HowToPlay,
    Settings,
    Controls,
    Credits,
    PasteLink,
}

impl Page {
    pub(in crate::app) fn named(name: &str) -> Option<Self> {
        Self::from_str(name, false).ok()
    }

    pub(in crate::app) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    pub(in crate::app) fn open(self, shared: &mut Shared) -> Go {
        match self {
            Self::Menu => Go::Title,
            Self::Map => Go::reset(Map::new(None)),
            Self::DailyPuzzle => Making::toward(Puzzle::today(), shared),
            Self::Expedition => Go::reset(ExpeditionLog::new(shared)),
            Self::Editor => Go::reset(MissionEditor::new(shared)),
            Self::Gallery => Go::reset(GalleryPage::new(None)),
            Self::Lessons => Go::reset(LessonList::new(shared)),
            Self::BestRuns => Go::reset(BestRuns::new(shared)),
            Self::HowToPlay => Go::reset(HowToPlay::default()),
            Self::Settings => Go::reset(SettingsMenu),
            Self::Controls => Go::reset(Controls::default()),
            Self::PasteLink => Go::reset(PasteLink::default()),
            Self::Credits => Go::reset(Credits),
        }
    }
}
