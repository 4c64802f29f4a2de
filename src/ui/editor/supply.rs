//! The tab of the pieces that the player is given.

use std::sync::Arc;

use egui::{Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use super::EditorAction;
use super::fields::{kind, number};
use crate::assets::{Form, Stuff};
use crate::game::mission::{Cut, Mission, OwnModel, PiecePlan, limits};
use crate::ui::mission::{icons, words};
use crate::ui::theme::{ACCENT, EDGE, RAISED};
use crate::ui::workbench::{button, caption};
use crate::words::{msg, tr};

const TILE: f32 = 46.0;

/// `chosen` is a place in the supply.
pub(super) fn show(ui: &mut Ui, mission: &mut Mission, chosen: &mut usize) -> Option<EditorAction> {
    caption(ui, tr("THE SUPPLY"));
    ui.weak(tr("They come in this order, and the player picks from the next three."));
    *chosen = (*chosen).min(mission.pieces.len() - 1);
    *chosen = tiles(ui, mission, &mission.pieces, Some(*chosen)).unwrap_or(*chosen);
    let stuff = &mut mission.pieces[*chosen].stuff;
    *stuff =
        kind(ui, msg("Material"), stuff, Stuff::ALL, |&stuff| words::material_title(stuff)).unwrap_or(*stuff);
    ui.weak(
        words::material(*stuff)
            .map_or(tr("Steel is the plain material, with a good grip."), |(_, effect)| effect),
    );
    ui.horizontal_wrapped(|ui| arrange(ui, &mut mission.pieces, chosen));

    caption(ui, tr("ADD A PIECE"));
    let cuts = Form::ALL.map(Cut::Stock).into_iter().chain(mission.model.is_some().then_some(Cut::Model));
    let on_offer = Vec::from_iter(cuts.map(|cut| PiecePlan { cut, stuff: Stuff::Steel }));
    if mission.pieces.len() >= limits::PIECES {
        ui.weak(tr("The supply is full."));
    } else if let Some(index) = tiles(ui, mission, &on_offer, None) {
        *chosen = mission.pieces.len();
        mission.pieces.push(on_offer[index]);
    }

    caption(ui, tr("YOUR OWN MODEL"));
    ui.weak(tr(
        "An OBJ file becomes a piece with its outline. The mission carries it, so others need no file.",
    ));
    if let Some(model) = &mut mission.model {
        let mut size = model.size;
        number(ui, msg("Length"), "", limits::MODEL_SIZES, &mut size);
        if size != model.size {
            *model = Arc::new(OwnModel::new(model.cast.clone(), size));
        }
    }
    ui.horizontal(|ui| button(ui, tr("Choose an OBJ file"), false).clicked())
        .inner
        .then_some(EditorAction::PickFile)
}

fn arrange(ui: &mut Ui, pieces: &mut Vec<PiecePlan>, chosen: &mut usize) {
    let mut is_pressed =
        |label, is_enabled| ui.add_enabled_ui(is_enabled, |ui| button(ui, label, false)).inner.clicked();
    if is_pressed(tr("◀ Earlier"), *chosen > 0) {
        pieces.swap(*chosen, *chosen - 1);
        *chosen -= 1;
    }
    if is_pressed(tr("Later ▶"), *chosen + 1 < pieces.len()) {
        pieces.swap(*chosen, *chosen + 1);
        *chosen += 1;
    }
    if is_pressed(tr("Remove it"), pieces.len() > 1) {
        pieces.remove(*chosen);
    }
}

/// Returns the index of a piece that was pressed.
fn tiles(ui: &mut Ui, mission: &Mission, plans: &[PiecePlan], chosen: Option<usize>) -> Option<usize> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (index, &plan) in plans.iter().enumerate() {
            let (place, tile) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::click());
            let (is_chosen, is_lit) = (chosen == Some(index), tile.hovered() || tile.has_focus());
            tile.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, words::piece(plan)));
            let rim = if is_chosen { (2.0, ACCENT) } else { (1.0, EDGE) };
            ui.painter().rect(place, 7, if is_lit { EDGE } else { RAISED }, rim, StrokeKind::Inside);
            let cell = TILE * (0.8 / mission.geometry(plan).size.max()).min(0.22);
            icons::piece(ui.painter(), place.center(), cell, mission, plan, 0);
            pressed = tile.clicked().then_some(index).or(pressed);
        }
    });
    pressed
}
