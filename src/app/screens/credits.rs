//! The credits, from `assets/CREDITS.md`.

use egui::Ui;

use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::ui::widgets::Menu;
use crate::words::{tr, tr_as};

const CREDITS: &str = include_str!("../../../assets/CREDITS.md");

pub(crate) struct Credits;

impl Screen for Credits {
    fn name(&self) -> String {
        "credits".into()
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Shared) -> Option<Go> {
        Sheet::page(ui, tr("Credits"), 560.0).show(ui, |ui| {
            for line in CREDITS.lines().skip(1).filter(|line| !line.is_empty()) {
                ui.label(tr_as("credits", &without_file_names(line.trim_start_matches("- "))));
            }
            Menu::show(ui, back_row)
        })
    }
}

/// The file names in brackets mean nothing to a player.
fn without_file_names(line: &str) -> String {
    line.split(" (`").map(|part| part.rsplit("`)").next().unwrap_or(part)).collect()
}
