//! A number that opens for typing when it is tapped or clicked, and says why when it refuses what was typed.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Button, Direction, DragValue, Id, Layout, Rect, RichText, TextWrapMode, Ui, UiBuilder, vec2};

use super::text_width;
use crate::demos::{number_of_any_size, read_number, with_unit};
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::theme::ALERT;
use crate::words::tr;

pub(crate) struct NumberField<'a> {
    /// It is the only field of this name on the screen. That lets it keep the keyboard when the layout changes
    /// round it, as it does when a phone's keyboard rises.
    pub name: &'a str,
    pub unit: &'a str,
    /// The unit may be typed even where the row's label is what shows it.
    pub shows_unit: bool,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
    /// How much the number changes for each point that a pointer drags it. With none, that is a hundredth of it.
    pub speed: Option<f64>,
}

/// What was wrong with the last text, which stands until the value changes.
#[derive(Clone)]
struct Refusal {
    message: String,
    value: f64,
    has_been_shown: bool,
}

fn refusal_id(name: &str) -> Id {
    Id::unique(("refusal", name))
}

impl<'a> NumberField<'a> {
    pub(crate) fn new(name: &'a str, unit: &'a str, range: RangeInclusive<f64>) -> Self {
        Self { name, unit, shows_unit: true, range, is_whole: false, speed: None }
    }

    /// The width that it needs to show `value`.
    pub(crate) fn width(&self, ui: &Ui, value: f64) -> f32 {
        let width = text_width(ui, &self.text(value)) + 2.0 * ui.spacing().button_padding.x + 2.0;
        width.max(ui.spacing().interact_size.x)
    }

    pub(crate) fn show(&self, ui: &mut Ui, value: &mut f64) {
        let (_, rect) =
            ui.allocate_space(vec2(self.width(ui, *value).max(64.0), ui.spacing().interact_size.y));
        self.show_at(ui, rect, value);
    }

    /// [`Self::show_refusal`] should follow, under the field's row.
    pub(crate) fn show_at(&self, ui: &mut Ui, rect: Rect, value: &mut f64) {
        let place = UiBuilder::new().scope_id(Id::unique(("number", self.name))).max_rect(rect);
        let ui = &mut ui.new_child(place.layout(Layout::centered_and_justified(Direction::LeftToRight)));
        if Form::of(ui).is_touch() && !is_typed_in(ui) {
            // A button lets a finger scroll the panel, where a `DragValue` would take the drag and change.
            let text = self.text(*value);
            let button = ui.add(Button::new(&text).wrap_mode(TextWrapMode::Extend).min_size(rect.size()));
            access::amend(&button, |node| {
                node.set_role(egui::Role::SpinButton);
                node.clear_label();
                node.set_value(text);
                node.set_numeric_value(*value);
            });
        } else {
            self.edit(ui, rect, value);
        }
        let id = refusal_id(self.name);
        if ui.data(|data| data.get_temp::<Refusal>(id)).is_some_and(|refusal| refusal.value != *value) {
            ui.data_mut(|data| data.remove::<Refusal>(id));
        }
    }

    pub(crate) fn has_refused(ui: &Ui, name: &str) -> bool {
        ui.data(|data| data.get_temp::<Refusal>(refusal_id(name))).is_some()
    }

    /// Says why the field of this name did not take what was last typed in it, if it did not.
    pub(crate) fn show_refusal(ui: &mut Ui, name: &str) {
        let Some(refusal) = ui.data(|data| data.get_temp::<Refusal>(refusal_id(name))) else { return };
        let label = ui.label(RichText::new(&refusal.message).color(ALERT));
        access::announce(ui, &refusal.message);
        if !refusal.has_been_shown {
            label.scroll_to_me(None);
            ui.data_mut(|data| {
                data.insert_temp(refusal_id(name), Refusal { has_been_shown: true, ..refusal })
            });
        }
    }

    fn edit(&self, ui: &mut Ui, rect: Rect, value: &mut f64) {
        let (before, outcome) = (*value, Cell::new(None));
        let parse = |text: &str| {
            // Opening the field and leaving it must not round the value to the figures that are shown.
            let read = if text == number_of_any_size(before) { Ok(before) } else { self.read(text) };
            outcome.set(Some(read.clone()));
            read.ok()
        };
        let speed = self.speed.unwrap_or(before.abs().max(1e-9) * 0.01);
        let field = DragValue::new(value)
            .speed(speed)
            .range(self.range.clone())
            .suffix(self.text(before).split_off(number_of_any_size(before).len()));
        let field = field.clamp_existing_to_range(false).update_while_editing(false).custom_parser(parse);
        ui.add(
            field
                .custom_formatter(|value, _| number_of_any_size(value))
                .min_size(rect.size())
                .clip_text(true),
        );
        ui.data_mut(|data| match outcome.take() {
            Some(Err(message)) => {
                data.insert_temp(
                    refusal_id(self.name),
                    Refusal { message, value: before, has_been_shown: false },
                );
            }
            Some(Ok(_)) => data.remove::<Refusal>(refusal_id(self.name)),
            None => {}
        });
    }

    fn read(&self, text: &str) -> Result<f64, String> {
        let whole = |value: f64| Some(value).filter(|value| !self.is_whole || value.fract() == 0.0);
        let read = read_number(text, self.unit, self.range.clone())
            .and_then(|value| whole(value).ok_or_else(|| tr("it must be a whole number").into()));
        read.map_err(|cause| {
            tr!(
                "“{text}” was not taken: {cause}.",
                cause,
                text = String::from_iter(text.trim().chars().take(24))
            )
        })
    }

    fn text(&self, value: f64) -> String {
        with_unit(&number_of_any_size(value), if self.shows_unit { self.unit } else { "" })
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
