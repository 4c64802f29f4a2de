//! The frame and the controls of the screens that are worked by hand: the demos and the model viewer.

mod canvas_labels;
mod gesture;
mod key_handle;
mod number_field;
mod rows;
mod sheet;
mod slider;
mod title_bar;

pub(crate) use canvas_labels::LabelRoom;
use egui::{Align2, Frame, Margin, Style, TextStyle, Ui, Vec2, vec2};
pub(crate) use gesture::{Drag, Gesture};
pub(crate) use key_handle::KeyHandle;
pub(crate) use number_field::NumberField;
pub(crate) use rows::{TextField, button, caption, cross_button, delete_button, list, number_row, row};
pub(crate) use sheet::{Arrangement, Sheet, scrolling};
pub(crate) use slider::{Slider, Spread};
pub(crate) use title_bar::{TitleBar, Tool};

use super::form::Form;
use super::theme::{self, MUTED, NIGHT};

/// The size of type in panels and on small canvases.
pub(crate) const BODY_TYPE: f32 = 14.0;
/// The size of type of captions and scales.
pub(crate) const CAPTION_TYPE: f32 = 12.0;

/// Writes as many of the `hints` as fit along the bottom, and returns the size left for the canvas.
pub(crate) fn help_strip(ui: &Ui, hints: &[&str]) -> Vec2 {
    const HEIGHT: f32 = 22.0;
    let whole = ui.available_rect_before_wrap();
    let strip = whole.with_min_y(whole.bottom() - HEIGHT);
    ui.painter().rect_filled(strip, 0, NIGHT);
    hint_line(ui, strip, hints);
    (whole.size() - vec2(0.0, HEIGHT)).max(Vec2::splat(1.0))
}

/// Writes as many of the `hints` as fit in the middle of `room`.
pub(crate) fn hint_line(ui: &Ui, room: egui::Rect, hints: &[&str]) {
    let mut lines = (1..=hints.len()).rev().map(|count| hints[..count].join(" · "));
    if let Some(line) = lines.find(|line| text_width(ui, line) <= room.width() - 12.0) {
        ui.painter().text(room.center(), Align2::CENTER_CENTER, line, theme::body(BODY_TYPE), MUTED);
    }
}

/// The width of one line of body text.
pub(crate) fn text_width(ui: &Ui, text: &str) -> f32 {
    ui.painter().layout_no_wrap(text.into(), theme::body(BODY_TYPE), MUTED).size().x
}

/// The frame of a bar that holds one row of buttons. A narrow bar spends less on its margins.
pub(crate) fn bar_frame(ui: &Ui) -> Frame {
    let side = if ui.available_width() < 620.0 { 6 } else { 14 };
    Frame::new().fill(theme::PANEL.to_opaque()).inner_margin(Margin::symmetric(side, 3))
}

/// Sets rows close together, but keeps each control large enough for the device in use.
pub(crate) fn fit_style(style: &mut Style, form: Form) {
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 4.0);
    spacing.interact_size = vec2(form.target(40.0), form.target(21.0));
    spacing.button_padding = vec2(if form.is_touch() { 10.0 } else { 6.0 }, 2.0);
    spacing.icon_width = if form.is_touch() { 24.0 } else { 18.0 };
    for text in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text, theme::body(BODY_TYPE));
    }
}

/// The style of a list that drops down, which does not inherit that of the panel that opens it.
pub(crate) fn popup_style(form: Form) -> egui::style::StyleModifier {
    (move |style: &mut Style| {
        egui::containers::menu::menu_style(style);
        fit_style(style, form);
    })
    .into()
}
