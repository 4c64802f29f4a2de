//! Lets the keyboard do what a drag does: Tab reaches a handle, and the arrows move it.

use egui::{EventFilter, Id, Key, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, vec2};

use crate::ui::access::{self, names};
use crate::ui::form::{Device, Form};
use crate::ui::theme::{ACCENT, NIGHT};
use crate::words::tr;

/// How far a press moves a handle, in points, and how far with Shift.
const STEPS: [f32; 2] = [6.0, 0.5];
const RING_RADIUS: f32 = 16.0;

/// A handle that has the keyboard.
pub(crate) struct KeyHandle {
    /// The presses of the arrows in this frame, rightward and downward.
    pub presses: Vec2,
    is_fine: bool,
}

impl KeyHandle {
    /// Offers a handle at `place` to Tab. If it has the keyboard, this rings it and returns it.
    pub(crate) fn offer(ui: &Ui, id: Id, place: Pos2, name: impl FnOnce() -> String) -> Option<Self> {
        // A D-pad has no Tab, and so could never leave it.
        if Form::of(ui).device == Device::Gamepad {
            return None;
        }
        let response = ui.interact(Rect::from_center_size(place, Vec2::splat(16.0)), id, Sense::FOCUSABLE);
        let help = tr(names::HANDLE_KEYS);
        access::name(&response, Role::Slider, name);
        access::amend(&response, |node| node.set_description(help));
        if !response.has_focus() {
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        for stroke in [Stroke::new(6.0, NIGHT), Stroke::new(3.0, ACCENT)] {
            ui.painter().circle_stroke(place, RING_RADIUS, stroke);
        }
        let keys = ui.input(|input| {
            let way = |ahead, back| input.num_presses(ahead) as f32 - input.num_presses(back) as f32;
            let presses = vec2(way(Key::ArrowRight, Key::ArrowLeft), way(Key::ArrowDown, Key::ArrowUp));
            Self { presses, is_fine: input.modifiers.shift }
        });
        if keys.presses != Vec2::ZERO {
            // The filter holds only from a widget's second frame with the keyboard.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        Some(keys)
    }

    /// How far the arrows have moved it in this frame, in points.
    pub(crate) fn step(&self) -> Option<Vec2> {
        (self.presses != Vec2::ZERO).then(|| self.presses * STEPS[usize::from(self.is_fine)])
    }
}
