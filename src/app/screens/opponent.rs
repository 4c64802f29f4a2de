//! Choosing whom to play, in a mode for two.

use egui::{Align2, Ui};

use super::Play;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Level, Mode};
use crate::ui::captions;
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Menu, card, heading};

pub(crate) struct Opponent {
    pub mode: Mode,
}

impl Screen for Opponent {
    fn name(&self) -> String {
        "opponent".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "opponent", Align2::CENTER_CENTER, 320.0, |ui| {
            heading(ui, captions::mode_title(self.mode), TEXT);
            ui.weak(captions::mode_pitch(self.mode));
            Menu::show(ui, |menu| {
                for (label, opponent) in [
                    ("Two players", None),
                    ("Easy bot", Some(Level::Easy)),
                    ("Medium bot", Some(Level::Medium)),
                    ("Hard bot", Some(Level::Hard)),
                ] {
                    menu.item(label, || {
                        shared.options.opponent = opponent;
                        Go::reset(Play::new(self.mode, shared))
                    });
                }
                menu.item("Back", || Go::Back);
            })
        })
    }
}
