//! The pieces that the screens share.

use egui::{
    Align2, Color32, FontId, Frame, Id, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, Ui, vec2,
};

use super::theme::{self, ACCENT, EDGE, MUTED, NIGHT, PANEL, TEXT};

/// A row of a menu. The pointer and the arrow keys move the same highlight, which starts on the first row.
pub fn menu_item(ui: &mut Ui, label: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    let pointed_at = response.hovered() && ui.input(|input| input.pointer.is_moving());
    if pointed_at || ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    let lit = ui.animate_bool_with_time(response.id, response.has_focus(), 0.12);
    let painter = ui.painter();
    painter.rect_filled(rect, 6, ACCENT.gamma_multiply(0.16 * lit));
    let marker = Rect::from_min_size(rect.min + vec2(0.0, 7.0), vec2(4.0, rect.height() - 14.0));
    painter.rect_filled(marker, 2, ACCENT.gamma_multiply(lit));
    let start = rect.left_center() + vec2(14.0 + 6.0 * lit, 0.0);
    painter.text(start, Align2::LEFT_CENTER, label, theme::display(21.0), MUTED.lerp_to_gamma(TEXT, lit));
    response
}

/// Makes the arrow keys go round from either end of a menu to the other.
pub fn wrap_focus(ui: &Ui, rows: &[Response]) {
    let [first, .., last] = rows else { return };
    for (from, key, to) in [(first, egui::Key::ArrowUp, last), (last, egui::Key::ArrowDown, first)] {
        if from.has_focus() && ui.input(|input| input.key_pressed(key)) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            return to.request_focus();
        }
    }
}

pub fn panel_frame() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(12).inner_margin(24)
}

/// A panel floating over the scene.
pub fn card<R>(ui: &Ui, name: &str, anchor: Align2, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let inset = -anchor.to_sign() * 48.0;
    let area = egui::Area::new(Id::unique(name)).anchor(anchor, inset).show(ui.ctx(), |ui| {
        panel_frame().show(ui, |ui| {
            ui.set_width(width);
            contents(ui)
        })
    });
    area.inner.inner
}

pub fn heading(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(RichText::new(text).font(theme::display(32.0)).color(colour));
}

/// Text that stays readable over a bright Earth.
pub fn shadowed(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let shadow = NIGHT.gamma_multiply(f32::from(colour.a()) / 300.0);
    painter.text(at + vec2(1.0, 1.5), anchor, text, font.clone(), shadow);
    painter.text(at, anchor, text, font, colour)
}

/// A line of text on a dark pill.
pub fn pill(painter: &Painter, centre: Pos2, text: &str, wrap_width: f32, opacity: f32) {
    let galley = painter.layout(text.into(), theme::body(16.0), TEXT.gamma_multiply(opacity), wrap_width);
    let rect = Rect::from_center_size(centre, galley.size());
    painter.rect_filled(rect.expand2(vec2(18.0, 9.0)), 18, PANEL.gamma_multiply(0.9 * opacity));
    painter.galley(rect.min, galley, TEXT);
}
