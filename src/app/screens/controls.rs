//! The bindings of keys and buttons to controls.

use egui::Ui;
use winit::keyboard::KeyCode;

use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::storage::{Bindings, Control, Input, PadButton};
use crate::ui::widgets::Menu;
use crate::words::tr;

#[derive(Default)]
pub(crate) struct Controls {
    /// The control that the next press will be bound to, or unbound from.
    waiting: Option<Control>,
}

impl Screen for Controls {
    fn name(&self) -> String {
        "controls".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (bindings, labels) = (&mut shared.settings.bindings, &shared.key_labels);
        Sheet::page(ui, tr("Controls"), 600.0).show(ui, |ui| {
            ui.weak(tr(
                "Choose an action and press a key or button to add it, or one it already has to remove it.",
            ));
            Menu::show(ui, |menu| {
                for control in Control::ALL {
                    let shown = match self.waiting == Some(control) {
                        true => tr("Press something… (Esc or Start cancels)").into(),
                        false => {
                            Vec::from_iter(bindings.inputs(control).iter().map(|input| input.caption(labels)))
                                .join(", ")
                        }
                    };
                    menu.action(control.caption(), &shown, || {
                        // A finger has no Esc, so it cancels with a second tap.
                        self.waiting = (self.waiting != Some(control)).then_some(control);
                        Go::Stay
                    });
                }
                menu.action(tr("Restore the defaults"), "", || {
                    *bindings = Bindings::default();
                    Go::Stay
                });
                back_row(menu);
            })
        })
    }

    fn claims(&self, _: Input, _: &Shared) -> bool {
        self.waiting.is_some()
    }

    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        let control = self.waiting.take()?;
        if !matches!(input, Input::Key(KeyCode::Escape) | Input::Pad(PadButton::Start)) {
            rebind(control, input, shared);
        }
        Some(Go::Stay)
    }
}

fn rebind(control: Control, input: Input, shared: &mut Shared) {
    let bindings = &mut shared.settings.bindings;
    let owner = bindings.control(input);
    if owner == Some(control) {
        return bindings.unbind(control, input);
    }
    bindings.bind(control, input);
    if let Some(owner) = owner {
        shared.announce(tr!(
            "{key} was taken from {action}.",
            key = input.caption(&shared.key_labels),
            action = owner.caption()
        ));
    }
}
