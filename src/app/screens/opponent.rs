//! Choosing whom to play, in a mode for two.

use egui::Ui;

use super::Play;
use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Level, Mode};
use crate::ui::captions;
use crate::ui::widgets::Menu;
use crate::words::tr;

pub(crate) struct Opponent {
    pub mode: Mode,
}

impl Screen for Opponent {
    fn name(&self) -> String {
        "opponent".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Sheet::page(ui, captions::mode_title(self.mode), 320.0).show(ui, |ui| {
            ui.weak(captions::mode_pitch(self.mode));
            Menu::show(ui, |menu| {
                for (label, opponent) in [
                    (tr("Two players"), None),
                    (tr("Easy bot"), Some(Level::Easy)),
                    (tr("Medium bot"), Some(Level::Medium)),
                    (tr("Hard bot"), Some(Level::Hard)),
                ] {
                    menu.item(label, || {
                        shared.options.opponent = opponent;
                        Go::reset(Play::new(self.mode, shared))
                    });
                }
                back_row(menu);
            })
        })
    }
}
