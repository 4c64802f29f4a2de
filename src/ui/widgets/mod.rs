//! The pieces that the screens share.

mod card;
mod menu;
mod plate;
mod tile;

use std::sync::Arc;

pub(crate) use card::{Card, scrolling, swiped};
use egui::{Color32, FontId, Galley, Painter, Pos2, RichText, Ui};
pub(crate) use menu::{Menu, label_colour};
pub(crate) use plate::{Line, Plate};
pub(crate) use tile::{Emphasis, Tile, cell, column, overlay};

use super::form::Form;
use super::theme::{self, PLATE};
use crate::game::TICKS_PER_SECOND;
pub(crate) use crate::words::grouped;

/// egui hides a new panel while it measures it. Going round again shows it in this same frame.
pub(crate) fn show_once_measured(ui: &Ui) {
    if ui.is_sizing_pass() {
        ui.request_discard("a panel was measured");
    }
}

pub(crate) fn heading_font(ui: &Ui) -> FontId {
    theme::display(if Form::of(ui).is_compact() { 24.0 } else { 30.0 })
}

pub(crate) fn heading(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(RichText::new(text).font(heading_font(ui)).color(colour));
}

/// A label in type that is made smaller if it must be to fit `width`. At the least size it wraps instead. Its colour
/// is given when it is painted.
pub(crate) fn fitted(painter: &Painter, text: &str, mut font: FontId, width: f32) -> Arc<Galley> {
    let width_in =
        |font: &FontId| painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x;
    while font.size >= 13.0 && width_in(&font) > width {
        font.size -= 1.0;
    }
    painter.layout(text.into(), font, Color32::PLACEHOLDER, width.max(20.0))
}

/// Darkens a band of the scene, so that text there can be read, and fades out under it.
pub(crate) fn shade_band(painter: &Painter, band: egui::Rect) {
    // A mesh has no soft edge, which would show as a line where the two meet.
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(band, PLATE);
    painter.add(mesh);
    shade(painter, [band.left_bottom(), band.right_bottom()], egui::vec2(0.0, 0.5 * band.height()));
}

/// Darkens the scene along an edge, fading out over `depth`.
pub(crate) fn shade(painter: &Painter, edge: [Pos2; 2], depth: egui::Vec2) {
    let mut mesh = egui::Mesh::default();
    for (offset, colour) in [(egui::Vec2::ZERO, PLATE), (depth, Color32::TRANSPARENT)] {
        for end in edge {
            mesh.colored_vertex(end + offset, colour);
        }
    }
    mesh.indices = vec![0, 1, 2, 2, 1, 3];
    painter.add(mesh);
}

pub(crate) fn distance_to_line(point: Pos2, [from, to]: [Pos2; 2]) -> f32 {
    let share = (point - from).dot(to - from) / (to - from).length_sq().max(1.0);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// A number of ticks as minutes and seconds.
pub(crate) fn tick_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
