//! A number that opens for typing when it is tapped or clicked.

use std::ops::RangeInclusive;

use egui::{Button, Direction, DragValue, Id, Layout, Rect, TextWrapMode, Ui, UiBuilder, vec2};

use super::text_width;
use crate::ui::form::Form;

pub(crate) struct NumberField<'a> {
    /// It is the only field of this name on the screen. That lets it keep the keyboard when the layout changes
    /// round it, as it does when a phone's keyboard rises.
    pub name: &'a str,
    pub range: RangeInclusive<f64>,
    /// How much the number changes for each point that a pointer drags it.
    pub speed: f64,
    pub written: fn(f64) -> String,
    pub suffix: &'a str,
}

impl NumberField<'_> {
    /// The width that it needs to show `value`.
    pub(crate) fn width(&self, ui: &Ui, value: f64) -> f32 {
        let width = text_width(ui, &self.text(value)) + 2.0 * ui.spacing().button_padding.x + 2.0;
        width.max(ui.spacing().interact_size.x)
    }

    pub(crate) fn show(self, ui: &mut Ui, value: &mut f64) {
        let (_, rect) =
            ui.allocate_space(vec2(self.width(ui, *value).max(64.0), ui.spacing().interact_size.y));
        self.show_at(ui, rect, value);
    }

    pub(crate) fn show_at(self, ui: &mut Ui, rect: Rect, value: &mut f64) {
        let place = UiBuilder::new().scope_id(Id::unique(("number", self.name))).max_rect(rect);
        let ui = &mut ui.new_child(place.layout(Layout::centered_and_justified(Direction::LeftToRight)));
        if Form::of(ui).is_touch() && !is_typed_in(ui) {
            // A button lets a finger scroll the panel, where a `DragValue` would take the drag and change.
            ui.add(Button::new(self.text(*value)).wrap_mode(TextWrapMode::Extend).min_size(rect.size()));
            return;
        }
        let field = DragValue::new(value).speed(self.speed).range(self.range).suffix(self.suffix);
        let field = field.clamp_existing_to_range(false).update_while_editing(false);
        ui.add(
            field.custom_formatter(|value, _| (self.written)(value)).min_size(rect.size()).clip_text(true),
        );
    }

    fn text(&self, value: f64) -> String {
        (self.written)(value) + self.suffix
    }
}

/// Whether the next widget has the keyboard, which a tap gives it, or has yet to take in what was typed.
fn is_typed_in(ui: &Ui) -> bool {
    let Some(field) = ui.read_response(ui.next_auto_id()) else { return false };
    if field.clicked() {
        field.request_focus();
    }
    ui.memory(|memory| memory.has_focus(field.id)) || field.lost_focus()
}
