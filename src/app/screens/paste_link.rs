//! A field for a link or a code, for whoever has no Ctrl+V or does not think of it.

use egui::{Key, Ui};

use super::sheet::Sheet;
use crate::app::link;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::ui::theme::ALERT;
use crate::ui::workbench::{TextField, button};
use crate::words::tr;

#[derive(Default)]
pub(crate) struct PasteLink {
    text: String,
    /// Why the last one could not be opened.
    refusal: Option<String>,
}

impl Screen for PasteLink {
    fn name(&self) -> String {
        "paste-link".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Sheet::page(ui, tr("Paste a link"), 420.0).show(ui, |ui| {
            ui.weak(tr(
                "A link or a code opens a mission, a lesson, a demo or a replay that someone has sent you.",
            ));
            let field = TextField { name: "link", prompt: tr("Paste it here"), most_letters: usize::MAX }
                .line(ui, &mut self.text, 0.0);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !field.lost_focus() && self.text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(refusal) = &self.refusal {
                ui.colored_label(ALERT, refusal);
            }
            let [opens, goes_back] = ui
                .horizontal(|ui| [tr("Open"), tr("Back")].map(|label| button(ui, label, false).clicked()))
                .inner;
            if (opens || is_entered) && !self.text.trim().is_empty() {
                match link::read(&self.text, &mut shared.options) {
                    Ok(start) => return Some(start.go(shared)),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            (goes_back || ui.input(|input| input.key_pressed(Key::Escape))).then_some(Go::Back)
        })
    }
}
