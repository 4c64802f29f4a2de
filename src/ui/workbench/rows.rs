//! The parts of a panel: a caption, a label with its controls, a list that drops down, and fields.

use egui::{
    Align, Button, ComboBox, Id, InnerResponse, Layout, Rect, Response, RichText, TextEdit, Ui, vec2,
};

use super::{CAPTION_TYPE, NumberField, popup_style};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT};
use crate::words::tr;

pub(crate) fn caption(ui: &mut Ui, text: &str) -> Rect {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(theme::body(CAPTION_TYPE)).color(ACCENT)).rect
}

/// A label, and controls beside it that wrap if they must. The response is the label's.
pub(crate) fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let (width, height) = ((0.39 * ui.available_width()).clamp(0.0, 130.0), ui.spacing().interact_size.y);
    let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let row = ui.horizontal_top(|ui| {
        let shown =
            ui.allocate_ui_with_layout(vec2(width, height), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(width);
                ui.add(egui::Label::new(label).wrap())
            });
        let rest = vec2(ui.available_width().max(0.0), height);
        let controls = |ui: &mut Ui| access::name_fields(ui, label, controls);
        InnerResponse::new(ui.allocate_ui_with_layout(rest, wrapping, controls).inner, shown.inner)
    });
    row.inner
}

/// A list that drops down, `width` points wide.
pub(crate) fn list(ui: &mut Ui, name: &str, shown: &str, width: f32, options: impl FnOnce(&mut Ui)) {
    let form = Form::of(ui);
    let list = ComboBox::from_id_salt(name).width(width).height((form.size.y - 40.0).min(400.0));
    let list = list.wrap().selected_text(shown).popup_style(popup_style(form)).show_ui(ui, options);
    // A row's label takes the place of this name.
    access::amend(&list.response, |node| node.set_label(shown));
}

/// A label and a number, with any refusal under them.
pub(crate) fn number_row(ui: &mut Ui, label: &str, field: NumberField, value: &mut f64) {
    row(ui, label, |ui| field.show(ui, value));
    NumberField::show_refusal(ui, field.name);
}

/// A button that is never too small for the device in use, and that may show as switched on.
pub(crate) fn button(ui: &mut Ui, label: &str, is_on: bool) -> Response {
    let button = Button::new((egui::Atom::grow(), label, egui::Atom::grow())).gap(0.0);
    let button = button.min_size(ui.spacing().interact_size).wrap_mode(egui::TextWrapMode::Extend);
    ui.add(if is_on { button.selected(true) } else { button })
}

/// A button that removes what it stands beside.
pub(crate) fn cross_button(ui: &mut Ui) -> Response {
    button(ui, "✗", false).accessible_name(tr(names::DELETE))
}

/// Returns whether row `index` is to be deleted, which takes a second press. `asking` is the row that has had one.
pub(crate) fn delete_button(ui: &mut Ui, index: usize, asking: &mut Option<usize>) -> bool {
    let is_asking = *asking == Some(index);
    let is_pressed = if is_asking { button(ui, tr("Delete?"), true) } else { cross_button(ui) }.clicked();
    if is_pressed {
        *asking = (!is_asking).then_some(index);
    }
    is_pressed && is_asking
}

/// A field for a name or for sentences. It is the only one of this `name` on the screen.
pub(crate) struct TextField<'a> {
    pub name: &'a str,
    /// What it says while it is empty.
    pub prompt: &'a str,
    pub most_letters: usize,
}

impl TextField<'_> {
    /// One line, which leaves `spare` points of the row free.
    pub(crate) fn line(&self, ui: &mut Ui, text: &mut String, spare: f32) -> Response {
        self.add(ui, TextEdit::singleline(text).align(egui::Align2::LEFT_CENTER), spare)
    }

    /// It grows as its text wraps.
    pub(crate) fn sentences(&self, ui: &mut Ui, text: &mut String, rows: usize) -> Response {
        self.add(ui, TextEdit::multiline(text).desired_rows(rows), 0.0)
    }

    fn add(&self, ui: &mut Ui, field: TextEdit, spare: f32) -> Response {
        let width = (ui.available_size_before_wrap().x - spare).max(ui.spacing().interact_size.x);
        let field =
            field.id(Id::unique(("text", self.name))).hint_text(self.prompt).char_limit(self.most_letters);
        ui.add(field.desired_width(width).min_size(vec2(0.0, ui.spacing().interact_size.y)))
            .accessible_name(self.prompt)
    }
}
