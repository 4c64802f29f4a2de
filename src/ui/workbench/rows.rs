//! The rows of a panel: a caption, a label with its controls, and a list that drops down.

use egui::{Align, ComboBox, InnerResponse, Layout, Rect, RichText, Ui, vec2};

use super::{CAPTION_TYPE, popup_style};
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT};

pub(crate) fn caption(ui: &mut Ui, text: &str) -> Rect {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(theme::body(CAPTION_TYPE)).color(ACCENT)).rect
}

/// A label, and controls beside it that wrap if they must. The response is the label's.
pub(crate) fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let (width, height) = ((0.39 * ui.available_width()).clamp(0.0, 130.0), ui.spacing().interact_size.y);
    let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let row = ui.horizontal_top(|ui| {
        let label =
            ui.allocate_ui_with_layout(vec2(width, height), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(width);
                ui.add(egui::Label::new(label).wrap())
            });
        let rest = vec2(ui.available_width().max(0.0), height);
        InnerResponse::new(ui.allocate_ui_with_layout(rest, wrapping, controls).inner, label.inner)
    });
    row.inner
}

/// A list that drops down, `width` points wide.
pub(crate) fn list(ui: &mut Ui, name: &str, shown: &str, width: f32, options: impl FnOnce(&mut Ui)) {
    let form = Form::of(ui);
    let list = ComboBox::from_id_salt(name).width(width).height((form.size.y - 40.0).min(400.0));
    list.wrap().selected_text(shown).popup_style(popup_style(form)).show_ui(ui, options);
}
