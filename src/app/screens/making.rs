//! Waiting for a generated mission, over the world that it will be on.

use egui::{Align2, ProgressBar, Ui};

use super::sheet::{Heading, Sheet};
use super::{MissionPlay, Origin};
use crate::app::link::{Link, TooLarge};
use crate::app::puzzles::{Maker, Puzzle};
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::game::mission::Mission;
use crate::ui::mission::words;
use crate::ui::theme::ACCENT;
use crate::ui::widgets::{Card, Menu};
use crate::words::{fixed, tr};

pub(crate) struct Making {
    puzzle: Puzzle,
    backdrop: Session,
}

impl Making {
    /// Leads to the puzzle, by way of this screen if it has yet to be made.
    pub(in crate::app) fn toward(puzzle: Puzzle, shared: &mut Shared) -> Go {
        Self::play_if_made(puzzle, shared).unwrap_or_else(|| {
            shared.maker.ask(puzzle, &mut shared.store);
            let mut backdrop = Session::behind_menu(Mission::blank("", puzzle.order().world).into());
            backdrop.stage.shows_aim = false;
            Go::reset(Self { puzzle, backdrop })
        })
    }

    /// The next one is made while this is played.
    fn play_if_made(puzzle: Puzzle, shared: &mut Shared) -> Option<Go> {
        let mission = puzzle.made(&mut shared.store)?;
        if let Some(next) = puzzle.next() {
            shared.maker.ask(next, &mut shared.store);
        }
        Some(Go::reset(MissionPlay::with_origin(mission, Origin::Puzzle(puzzle))))
    }
}

impl Screen for Making {
    fn name(&self) -> String {
        "making".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (world, caption) = (self.puzzle.order().world, self.puzzle.caption());
        let sheet = Sheet {
            card: Card::aside(ui, "making", Align2::LEFT_CENTER, 340.0),
            title: Heading { context: &caption, ..Heading::plain(words::world_name(world)) },
        };
        sheet.show(ui, |ui| {
            ui.weak(words::world_fact(world));
            let share = shared.maker.progress(self.puzzle).unwrap_or(1.0);
            ui.label(tr!(
                "Making a mission, and proving that it can be won… {percent}%",
                percent = fixed(share * 100.0, 0)
            ));
            ui.add(ProgressBar::new(share).fill(ACCENT).desired_height(8.0));
            Menu::show(ui, |menu| _ = menu.item(tr("Cancel"), || self.back(shared)))
        })
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        match self.puzzle {
            Puzzle::Seed(seed) => Some(Ok(Link::to_generated(seed))),
            puzzle => Origin::Puzzle(puzzle).page().map(|page| Ok(Link::to_page(page))),
        }
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.backdrop.advance(seconds, shared);
        shared.maker.progress(self.puzzle).is_none().then(|| {
            Self::play_if_made(self.puzzle, shared).unwrap_or_else(|| {
                shared.announce(tr("The mission could not be made.").into());
                Go::Title
            })
        })
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        shared.maker = Maker::default();
        Go::Title
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.backdrop)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.backdrop)
    }
}
