//! The card that says why a mission cannot be won as it stands.

use egui::{Align2, Ui, vec2};

use crate::game::mission::MissionView;
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::mission::bar::{Prompts, Request};
use crate::ui::mission::words;
use crate::ui::theme::ALERT;
use crate::ui::widgets::{Card, Emphasis, Tile, column, heading};
use crate::words::tr;

/// Returns the way on that was pressed, if any.
pub(super) fn show(ui: &Ui, view: MissionView, prompts: &Prompts) -> Option<Request> {
    let (title, cause) = words::failure(view)?;
    access::announce(ui, title);
    access::announce(ui, &cause);
    let mut card = Card::aside(ui, "failure", Align2::RIGHT_CENTER, 250.0).between_claims(ui);
    card.is_beside_subject = false;
    card.show(ui, |ui, _| {
        heading(ui, title, ALERT);
        ui.label(cause);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), Form::TOUCH_TARGET + 4.0));
        let undo = Tile { label: tr("Undo"), note: &prompts.undo, emphasis: Emphasis::Rimmed };
        let restart = Tile { note: &prompts.restart, ..Tile::new(tr("Restart")) };
        let undoes = undo.show(ui, column(row, 0, 2, 6.0));
        let restarts = restart.show(ui, column(row, 1, 2, 6.0));
        undoes.then_some(Request::Undo).or(restarts.then_some(Request::Restart))
    })
}
