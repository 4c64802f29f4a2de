//! The tab of other missions: the user's own, and the built-in ones.

use egui::{Button, Ui};

use super::EditorAction;
use crate::game::mission::{WorldId, campaign};
use crate::ui::mission::words;
use crate::ui::workbench::{button, caption, delete_button, list};
use crate::words::{tr, tr_as};

/// One of the user's own missions.
pub(crate) struct Shelved {
    pub id: String,
    pub title: String,
    /// It is `None` for one that cannot be read.
    pub world: Option<WorldId>,
}

pub(super) fn show(
    ui: &mut Ui,
    shelf: &[Shelved],
    open_id: &str,
    deleting: &mut Option<usize>,
) -> Option<EditorAction> {
    let mut asked = None;
    let mut offer = |action, is_pressed: bool| asked = is_pressed.then_some(action).or(asked);
    caption(ui, tr("START ANOTHER"));
    ui.horizontal_wrapped(|ui| {
        offer(EditorAction::New, button(ui, tr("New mission"), false).clicked());
        offer(EditorAction::PickFile, button(ui, tr("Open a file"), false).clicked());
    });
    list(ui, "campaign", tr("Copy one from the campaign"), ui.available_width() - 4.0, |ui| {
        for (index, mission) in campaign::all().iter().enumerate() {
            if mission.id == campaign::on(mission.world)[0].id {
                caption(ui, words::world_name(mission.world));
            }
            offer(
                EditorAction::CopyBuiltIn(index),
                ui.selectable_label(false, words::title(mission)).clicked(),
            );
        }
    });

    caption(ui, tr("YOUR MISSIONS"));
    ui.weak(tr("Each is saved as you work."));
    for (index, Shelved { id, title, world }) in shelf.iter().enumerate() {
        ui.horizontal(|ui| {
            let title = tr_as("mission", title);
            let label = world.map_or(title.into(), |world| format!("{title} · {}", words::world_name(world)));
            let size = egui::vec2(ui.available_width() - 80.0, ui.spacing().interact_size.y);
            let row = Button::new(label).wrap().min_size(size);
            let row =
                ui.allocate_ui(size, |ui| ui.add(if id == open_id { row.selected(true) } else { row })).inner;
            offer(EditorAction::Open(index), row.clicked());
            offer(EditorAction::Delete(index), delete_button(ui, index, deleting));
        });
    }
    asked
}
