//! The model viewer: a file's facts and warnings, the ways to show it, and the pointer on it.

use std::sync::Arc;

use egui::{Align2, CursorIcon, Painter, PointerButton, Rect, RichText, Sense, Ui, vec2};
use nalgebra::Vector2;

use super::Play;
use crate::app::UserModel;
use crate::app::link::{Link, TooLarge};
use crate::app::screen::{Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::assets::obj::Facts;
use crate::game::Mode;
use crate::render::View;
use crate::stage::{Style, Turntable};
use crate::ui::theme::{self, GOLD, NIGHT};
use crate::ui::widgets::{Menu, grouped};
use crate::ui::workbench::{bar_frame, caption, help_strip, label, side_panel, tighten};

/// Radians that the camera swings for a drag of one point.
const DRAG_TURN: f32 = 0.008;

pub(crate) struct Viewer {
    model: Arc<UserModel>,
    turntable: Turntable,
}

impl Viewer {
    pub(in crate::app) fn new(model: Arc<UserModel>) -> Self {
        Self { turntable: Turntable::new(model.block.mesh.clone(), &model.facts), model }
    }

    fn choices(&mut self, menu: &mut Menu<Go>, shared: &mut Shared) {
        let table = &mut self.turntable;
        let styles = [(Style::Solid, "off"), (Style::SolidAndWires, "on"), (Style::Wires, "alone")];
        let index = styles.iter().position(|&(style, _)| style == table.style).unwrap_or(0);
        let step = menu.stepper("Wireframe", styles[index].1);
        table.style = styles[(index as i32 + step).rem_euclid(3) as usize].0;
        menu.switch("Bounds", &mut table.bounds);
        menu.switch("Axis gizmo", &mut shared.debug.gizmos);
        table.z_is_up ^= menu.stepper("Up is", if table.z_is_up { "z" } else { "y" }) != 0;
        if menu.entry("Reset the camera", "").clicked() {
            table.reset_camera();
        }
        menu.item("Use it in Sandbox", || {
            shared.options.block = Some(self.model.clone());
            Go::reset(Play::new(Mode::Sandbox, shared))
        });
    }
}

impl Screen for Viewer {
    fn name(&self) -> String {
        "view".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let title = |ui: &mut Ui| {
            let back = ui.add(egui::Button::new("← Back").sense(Sense::CLICK)).on_hover_text("Esc").clicked();
            ui.add(
                egui::Label::new(RichText::new(&self.model.file_name).font(theme::display(22.0))).truncate(),
            );
            back.then_some(Go::Back)
        };
        let back = egui::Panel::top("viewer title")
            .frame(bar_frame())
            .show(ui, |ui| ui.horizontal(title).inner)
            .inner;
        let chosen = side_panel(ui, "viewer", |ui| {
            let chosen = Menu::show(ui, |menu| self.choices(menu, shared));
            report(ui, &self.model.facts, &self.turntable, shared.debug.gizmos);
            chosen
        });
        egui::CentralPanel::no_frame().show(ui, |ui| pane(ui, &self.model.facts, &mut self.turntable));
        back.or(chosen)
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Err(TooLarge))
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn views(&self, size: [u32; 2], shared: &Shared) -> Vec<View> {
        vec![self.turntable.view(size, shared.debug.gizmos)]
    }

    fn move_camera(&mut self, swing: Vector2<f32>, zoom: f32) {
        self.turntable.move_camera(swing, zoom);
    }
}

fn report(ui: &mut Ui, facts: &Facts, table: &Turntable, gizmos: bool) {
    let triple = |values: [f64; 3]| values.map(figure).join(",  ");
    tighten(ui);
    caption(ui, "IN THE FILE'S UNITS");
    for (name, value) in [
        ("Triangles", grouped(facts.triangles as u64)),
        ("Area", figure(facts.area)),
        ("Size", triple(facts.size().into())),
        ("Least corner", triple(facts.min)),
        ("Greatest corner", triple(facts.max)),
        ("A floor square", figure(table.floor_step.0)),
        ("Materials", grouped(facts.materials as u64)),
        ("Textures", grouped(facts.textures as u64)),
    ] {
        ui.horizontal(|ui| {
            label(ui, name);
            ui.add(egui::Label::new(value).wrap());
        });
    }
    if gizmos && !table.shows_origin() {
        ui.weak("The origin is out of view, so the axes stand at the least corner.");
    }
    caption(ui, "WARNINGS");
    if facts.warnings.is_empty() {
        ui.weak("None.");
    }
    for warning in &facts.warnings {
        ui.colored_label(GOLD, warning);
    }
}

/// Four significant digits, since a model may be in any unit.
fn figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.3e}").parse().unwrap_or(value);
    match value.abs() {
        0.0 => "0".into(),
        1e-3..1e3 => rounded.to_string(),
        1e3..1e8 => format!("{value:.0}"),
        _ => format!("{rounded:e}"),
    }
}

fn pane(ui: &mut Ui, facts: &Facts, table: &mut Turntable) {
    let size = help_strip(ui, "Drag to orbit · Shift-drag to pan · scroll to zoom");
    let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
    let (rect, window, drag) = (response.rect, ui.content_rect().size(), response.drag_delta());
    table.pane = [rect.min.to_vec2(), rect.size()]
        .map(|points| Vector2::new(points.x / window.x, points.y / window.y));

    if response.dragged_by(PointerButton::Middle) || ui.input(|input| input.modifiers.shift) {
        table.pan(Vector2::new(drag.x, -drag.y) / rect.size().min_elem());
    } else {
        table.move_camera(Vector2::new(-drag.x, drag.y) * DRAG_TURN, 0.0);
    }
    if response.hovered() {
        let steps = ui.input(|input| input.smooth_scroll_delta.y / 40.0 + 8.0 * input.zoom_delta().ln());
        table.move_camera(Vector2::zeros(), steps);
        ui.set_cursor_icon(if response.dragged() { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }
    if table.bounds {
        label_bounds(&painter, rect, facts, table);
    }
}

/// Each length goes on the lowest of its edges, and the height on the rightmost, clear of the model.
fn label_bounds(painter: &Painter, rect: Rect, facts: &Facts, table: &Turntable) {
    let (camera, up) = (table.camera(), if table.z_is_up { 2 } else { 1 });
    for (axis, middles) in table.edge_middles().into_iter().enumerate() {
        let spots = middles.into_iter().filter_map(|middle| camera.locate(middle, rect.aspect_ratio()));
        let along = usize::from(axis != up);
        let Some(spot) = spots.max_by(|a, b| a[along].total_cmp(&b[along])) else { continue };
        let text = format!("{}  {}", ["x", "y", "z"][axis], figure(facts.size()[axis]));
        let galley = painter.layout_no_wrap(text, theme::body(14.0), GOLD);
        let plate = Align2::CENTER_CENTER.anchor_size(rect.lerp_inside(vec2(spot.x, spot.y)), galley.size());
        if !rect.contains_rect(plate) {
            continue;
        }
        painter.rect_filled(plate.expand2(vec2(6.0, 2.0)), 6, NIGHT.gamma_multiply(0.85));
        painter.galley(plate.min, galley, GOLD);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn figures_keep_four_digits_in_any_unit() {
        let shown = [-0.0, 0.012_345_6, -193.382, 5_400_000.25, 3e-7, 1.234_56e20].map(super::figure);
        assert_eq!(shown, ["0", "0.01235", "-193.4", "5400000", "3e-7", "1.235e20"]);
    }
}
