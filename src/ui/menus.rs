//! The title, pause and results screens.

use egui::{Align2, Id, RichText, Ui, vec2};

use super::Action;
use super::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use super::widgets::{card, heading, menu_item, wrap_focus};
use crate::game::{Mode, Outcome, Summary};

fn choose(ui: &mut Ui, items: &[(&str, Action)]) -> Option<Action> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let rows: Vec<_> = items.iter().map(|(label, _)| menu_item(ui, label)).collect();
    wrap_focus(ui, &rows);
    rows.iter().zip(items).find(|(row, _)| row.clicked()).map(|(_, &(_, action))| action)
}

pub fn title(ui: &Ui) -> Option<Action> {
    let area = egui::Area::new(Id::unique("title")).anchor(Align2::LEFT_CENTER, vec2(64.0, 0.0));
    let shown = area.show(ui.ctx(), |ui| {
        ui.set_width(330.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (word, colour) in [("SPACE", TEXT), ("ELEVATOR", ACCENT)] {
            ui.label(RichText::new(word).font(theme::display(60.0)).color(colour).line_height(Some(56.0)));
        }
        ui.add_space(16.0);
        ui.label(RichText::new(Mode::Classic.pitch()).color(MUTED));
        ui.add_space(20.0);
        choose(ui, &[(Mode::Classic.title(), Action::Play(Mode::Classic)), ("Quit", Action::Quit)])
    });
    shown.inner
}

pub fn pause(ui: &Ui, gizmos: bool) -> Option<Action> {
    card(ui, "pause", Align2::CENTER_CENTER, 300.0, |ui| {
        heading(ui, "Paused", TEXT);
        let gizmos = if gizmos { "Axis gizmos: on" } else { "Axis gizmos: off" };
        choose(
            ui,
            &[
                ("Resume", Action::Resume),
                ("Restart", Action::Restart),
                (gizmos, Action::ToggleGizmos),
                ("Menu", Action::ToTitle),
            ],
        )
    })
}

pub fn results(ui: &Ui, summary: &Summary) -> Option<Action> {
    card(ui, "results", Align2::RIGHT_CENTER, 320.0, |ui| {
        match summary.outcome {
            Outcome::Won => heading(ui, "Docked!", GOLD),
            _ => heading(ui, "Out of cubes", ALERT),
        }
        egui::Grid::new("figures").min_col_width(150.0).show(ui, |ui| {
            for (name, value) in [
                ("Score", summary.score),
                ("Height", summary.height),
                ("Lost", summary.lost),
                ("Perfect", summary.perfects),
            ] {
                ui.weak(name);
                ui.label(RichText::new(value.to_string()).font(theme::display(20.0)));
                ui.end_row();
            }
        });
        choose(ui, &[("Play again", Action::Restart), ("Menu", Action::ToTitle)])
    })
}
