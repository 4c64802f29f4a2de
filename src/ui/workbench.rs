//! The frame of the screens that are worked with a pointer: the demos and the model viewer.

use egui::{Align, Align2, Frame, Layout, Panel, RichText, Ui, Vec2, vec2};

use super::theme::{self, ACCENT, MUTED, NIGHT};

pub(crate) fn side_panel<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::right("side panel").exact_size(320.0).resizable(false).frame(bar_frame());
    panel.show(ui, |ui| egui::ScrollArea::vertical().id_salt(name).show(ui, contents).inner).inner
}

/// Writes a line of help along the bottom, and returns the size left for the canvas.
pub(crate) fn help_strip(ui: &Ui, help: &str) -> Vec2 {
    const HEIGHT: f32 = 18.0;
    let whole = ui.available_rect_before_wrap();
    ui.painter().rect_filled(whole.with_min_y(whole.bottom() - HEIGHT), 0, NIGHT);
    ui.painter().text(
        whole.right_bottom() - vec2(8.0, 2.0),
        Align2::RIGHT_BOTTOM,
        help,
        theme::body(11.5),
        MUTED,
    );
    (whole.size() - vec2(0.0, HEIGHT)).max(Vec2::splat(1.0))
}

pub(crate) fn bar_frame() -> Frame {
    Frame::new().fill(theme::PANEL.to_opaque()).inner_margin(egui::Margin::symmetric(14, 9))
}

/// The first column of a row.
pub(crate) fn label(ui: &mut Ui, text: &str) -> egui::Response {
    let column = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let cell = ui.allocate_ui_with_layout(egui::vec2(112.0, 20.0), column, |ui| {
        ui.set_min_width(112.0);
        ui.label(text)
    });
    cell.inner
}

/// For a panel with many rows.
pub(crate) fn tighten(ui: &mut Ui) {
    let spacing = ui.spacing_mut();
    (spacing.item_spacing, spacing.interact_size.y, spacing.button_padding) =
        (vec2(6.0, 4.0), 20.0, vec2(6.0, 2.0));
    for style in [egui::TextStyle::Body, egui::TextStyle::Button] {
        ui.style_mut().text_styles.insert(style, theme::body(13.5));
    }
}

pub(crate) fn caption(ui: &mut Ui, text: &str) -> egui::Rect {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(theme::body(12.0)).color(ACCENT)).rect
}
