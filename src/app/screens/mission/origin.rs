//! Where a mission came from, which decides what a win counts for and where the way back leads.

use crate::app::draft::Draft;
use crate::app::puzzles::Puzzle;
use crate::app::screen::Go;
use crate::app::screens::{ExpeditionLog, Map, MissionEditor, Page};
use crate::app::shared::Shared;
use crate::game::mission::{Mission, campaign};
use crate::ui::widgets::Menu;
use crate::words::{tr, tr_as};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Campaign,
    /// A file or a link.
    Elsewhere,
    /// It is the draft that is being edited.
    Editor,
    Puzzle(Puzzle),
}

impl Origin {
    pub(in crate::app) fn of(mission: &Mission) -> Self {
        if campaign::index_of(mission).is_some() { Self::Campaign } else { Self::Elsewhere }
    }

    /// Where reloading the page should lead, if the mission's own link would lose its place.
    pub(in crate::app) fn page(self) -> Option<Page> {
        match self {
            Self::Campaign | Self::Elsewhere | Self::Puzzle(Puzzle::Seed(_)) => None,
            Self::Editor => Some(Page::Editor),
            Self::Puzzle(Puzzle::Daily(_)) => Some(Page::DailyPuzzle),
            Self::Puzzle(Puzzle::Leg { .. }) => Some(Page::Expedition),
        }
    }

    /// A few words over the mission's title. `stars` is what its solution was found to earn.
    pub(super) fn caption(self, stars: Option<u8>) -> String {
        match (self, stars) {
            (Self::Campaign, _) | (Self::Elsewhere, None) => String::new(),
            (Self::Elsewhere, Some(0)) => tr("Not proven").into(),
            (Self::Elsewhere, Some(stars)) => tr!("Proven {stars}", stars = "★".repeat(stars.into())),
            (Self::Editor, _) => tr("Your mission").into(),
            (Self::Puzzle(puzzle), _) => puzzle.caption(),
        }
    }

    pub(in crate::app) fn leave(self, mission: &Mission, shared: &mut Shared) -> Go {
        match self {
            Self::Campaign => Go::reset(Map::new(Some(mission))),
            Self::Editor => Go::reset(MissionEditor::new(shared)),
            Self::Puzzle(Puzzle::Leg { .. }) => Go::reset(ExpeditionLog::new(shared)),
            Self::Elsewhere | Self::Puzzle(_) => Go::Title,
        }
    }

    /// Adds the way back to a menu, unless that is only to the title menu.
    pub(in crate::app) fn offer_way_back(
        self,
        menu: &mut Menu<Go>,
        mission: &Mission,
        shared: &mut Shared,
    ) -> bool {
        let label = match self {
            Self::Campaign => tr_as("of the campaign", "Map"),
            Self::Editor => tr("Back to the editor"),
            Self::Puzzle(Puzzle::Leg { .. }) => tr("Expedition"),
            Self::Elsewhere | Self::Puzzle(_) => return false,
        };
        menu.item(label, || self.leave(mission, shared));
        true
    }

    pub(in crate::app) fn offer_copy(self, menu: &mut Menu<Go>, mission: &Mission, shared: &mut Shared) {
        let label = match self {
            Self::Editor => return,
            Self::Campaign => tr("Edit a copy"),
            Self::Elsewhere | Self::Puzzle(_) => tr("Keep and edit it"),
        };
        menu.item(label, || {
            let copy = Draft::copy_of(mission);
            Go::reset(MissionEditor::on(
                if self == Self::Campaign { copy } else { copy.marked_unsaved() },
                shared,
            ))
        });
    }
}
