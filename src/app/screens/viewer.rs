//! The model viewer: a file's facts and warnings, the ways to show it, and the hand on it.

use std::sync::Arc;

use egui::{Align2, CursorIcon, Painter, PointerButton, Rect, Sense, Ui, Vec2, vec2};
use nalgebra::Vector2;
use winit::keyboard::KeyCode;

use super::Play;
use crate::app::UserModel;
use crate::app::link::{Link, TooLarge};
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::assets::obj::Facts;
use crate::game::Mode;
use crate::render::View;
use crate::stage::{Style, Turntable};
use crate::storage::{Input, PadButton};
use crate::ui::access;
use crate::ui::form::{Device, Form};
use crate::ui::space;
use crate::ui::theme::{self, GOLD, NIGHT};
use crate::ui::widgets::{Menu, grouped};
use crate::ui::workbench::{
    Arrangement, BODY_TYPE, Gesture, LabelRoom, Sheet, TitleBar, Tool, caption, help_strip, row,
};
use crate::words::{decimal, list_sign, tr, tr_as};

/// Radians that the camera swings for a drag of one point.
const DRAG_TURN: f32 = 0.008;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Choices,
    Measures,
    Warnings,
}

/// Each with the word on its tab.
fn sections(facts: &Facts) -> Vec<(Section, &'static str)> {
    let mut sections = vec![(Section::Choices, tr_as("noun", "View")), (Section::Measures, tr("Measures"))];
    sections.extend((!facts.warnings.is_empty()).then(|| (Section::Warnings, tr("Warnings"))));
    sections
}

pub(crate) struct Viewer {
    model: Arc<UserModel>,
    turntable: Turntable,
    sheet: Sheet<Section>,
}

impl Viewer {
    pub(in crate::app) fn new(model: Arc<UserModel>) -> Self {
        let turntable = Turntable::new(model.block.skin.mesh.clone(), &model.facts);
        Self { turntable, model, sheet: Sheet::new(Section::Choices) }
    }
}

impl Screen for Viewer {
    fn name(&self) -> String {
        "view".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let Self { model, turntable, sheet } = self;
        let tools = [(tr("Open a file"), Errand::OpenFile), (tr("Copy link"), Errand::CopyLink)];
        let tools = tools.map(|(label, errand)| Tool::new(label, Some(errand)));
        let title_bar =
            TitleBar { back: Tool::back(tr("← Back"), None), title: &model.file_name, tools: &tools };
        let mut chosen = None;
        let from_title = sheet.show(ui, &title_bar, &sections(&model.facts), |ui, section| match section {
            Section::Choices => chosen = Menu::show(ui, |menu| choices(menu, model, turntable, shared)),
            Section::Measures => measures(ui, &model.facts, turntable, shared.debug.gizmos),
            Section::Warnings => warnings(ui, &model.facts),
        });
        space::claim_around(ui, ui.available_rect_before_wrap());
        egui::CentralPanel::no_frame().show(ui, |ui| pane(ui, &model.facts, turntable));
        from_title.map(|errand| errand.map_or(Go::Back, Go::Errand)).or(chosen)
    }

    /// The arrows never leave the menu, so the tabs have buttons of their own.
    fn press(&mut self, input: Input, _: &mut Shared) -> Option<Go> {
        let sections = sections(&self.model.facts);
        let step = match input {
            Input::Key(KeyCode::PageDown) | Input::Pad(PadButton::RightShoulder) => 1,
            Input::Key(KeyCode::PageUp) | Input::Pad(PadButton::LeftShoulder) => sections.len() - 1,
            _ => return None,
        };
        let open = sections.iter().position(|&(section, _)| section == self.sheet.open)?;
        self.sheet.open = sections[(open + step) % sections.len()].0;
        Some(Go::Stay)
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

fn choices(menu: &mut Menu<Go>, model: &Arc<UserModel>, table: &mut Turntable, shared: &mut Shared) {
    let form = Form::of(menu.ui);
    (menu.item_height, menu.entry_height) = (form.target(menu.item_height), form.target(menu.entry_height));
    let styles = [
        (Style::Solid, tr("off")),
        (Style::SolidAndWires, tr("on")),
        (Style::Wires, tr_as("wireframe with no surface", "alone")),
    ];
    let index = styles.iter().position(|&(style, _)| style == table.style).unwrap_or(0);
    let step = menu.stepper(tr("Wireframe"), styles[index].1);
    table.style = styles[(index as i32 + step).rem_euclid(3) as usize].0;
    menu.switch(tr("Bounds"), &mut table.bounds);
    menu.switch(tr("Axis gizmo"), &mut shared.debug.gizmos);
    table.z_is_up ^= menu.stepper(tr("Up is"), if table.z_is_up { "z" } else { "y" }) != 0;
    if menu.entry(tr("Reset the camera"), "").clicked() {
        table.reset_camera();
    }
    menu.item(tr("Use it in Sandbox"), || {
        shared.options.block = Some(model.clone());
        Go::reset(Play::new(Mode::Sandbox, shared))
    });
}

fn measures(ui: &mut Ui, facts: &Facts, table: &Turntable, gizmos: bool) {
    let triple = |values: [f64; 3]| values.map(figure).join(&format!("{} ", list_sign()));
    // These rows are only read, so they need no room for a finger.
    ui.spacing_mut().interact_size.y = 20.0;
    caption(ui, tr("IN THE FILE'S UNITS"));
    for (name, value) in [
        (tr("Triangles"), grouped(facts.triangles as u64)),
        (tr("Area"), figure(facts.area)),
        (tr("Size"), triple(facts.size().into())),
        (tr("Least corner"), triple(facts.min)),
        (tr("Greatest corner"), triple(facts.max)),
        (tr("A floor square"), figure(table.floor_step.0)),
        (tr("Materials"), grouped(facts.materials as u64)),
        (tr("Textures"), grouped(facts.textures as u64)),
    ] {
        row(ui, name, |ui| ui.label(value));
    }
    if gizmos && !table.shows_origin() {
        ui.weak(tr("The origin is out of view, so the axes stand at the least corner."));
    }
}

fn warnings(ui: &mut Ui, facts: &Facts) {
    if !Arrangement::of(ui).has_tabs() {
        caption(ui, tr("WARNINGS"));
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
        1e-3..1e3 => decimal(rounded),
        1e3..1e8 => format!("{value:.0}"),
        _ => decimal(format_args!("{rounded:e}")),
    }
}

fn pane(ui: &mut Ui, facts: &Facts, table: &mut Turntable) {
    let hints: &[&str] = match Form::of(ui).device {
        Device::Touch => &[tr("Drag to orbit"), tr("pinch to zoom"), tr("two fingers pan")],
        Device::Gamepad => &[tr("The right stick orbits"), tr("press it in to zoom")],
        Device::Keys | Device::Pointer => {
            &[tr("Drag to orbit"), tr("Shift-drag to pan"), tr("scroll to zoom")]
        }
    };
    let size = help_strip(ui, hints);
    let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
    access::name_scene(&response);
    let (rect, window, gesture) = (response.rect, ui.content_rect().size(), Gesture::on(ui, &response));
    table.pane = [rect.min.to_vec2(), rect.size()]
        .map(|points| Vector2::new(points.x / window.x, points.y / window.y));

    let by_other_button =
        response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle);
    let drag = if by_other_button {
        response.drag_delta()
    } else {
        gesture.drag.map_or(Vec2::ZERO, |drag| drag.step)
    };
    let pans = response.dragged_by(PointerButton::Middle) || ui.input(|input| input.modifiers.shift);
    let (slide, swing) = if pans { (drag, Vec2::ZERO) } else { (gesture.slide, drag) };
    table.pan(Vector2::new(slide.x, -slide.y) / rect.size().min_elem());
    table.move_camera(
        Vector2::new(-swing.x, swing.y) * DRAG_TURN,
        gesture.scroll / 40.0 + 8.0 * gesture.spread.ln(),
    );
    if response.hovered() {
        ui.set_cursor_icon(if response.dragged() { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }
    if table.bounds {
        label_bounds(&painter, rect, facts, table);
    }
}

/// Each length goes on the lowest of its edges, and the height on the rightmost, clear of the model.
fn label_bounds(painter: &Painter, rect: Rect, facts: &Facts, table: &Turntable) {
    let (camera, up) = (table.camera(), if table.z_is_up { 2 } else { 1 });
    let mut room = LabelRoom::new(rect);
    for (axis, middles) in table.edge_middles().into_iter().enumerate() {
        let spots = middles.into_iter().filter_map(|middle| camera.locate(middle, rect.aspect_ratio()));
        let along = usize::from(axis != up);
        let Some(spot) = spots.max_by(|a, b| a[along].total_cmp(&b[along])) else { continue };
        let text = format!("{}  {}", ["x", "y", "z"][axis], figure(facts.size()[axis]));
        let galley = painter.layout_no_wrap(text, theme::body(BODY_TYPE), GOLD);
        let at = rect.lerp_inside(vec2(spot.x, spot.y));
        let wanted = Align2::CENTER_CENTER.anchor_size(at, galley.size() + vec2(12.0, 4.0));
        if rect.contains(at)
            && let Some(plate) = room.take_near(wanted)
        {
            painter.rect_filled(plate, 6, NIGHT.gamma_multiply(0.85));
            painter.galley(plate.center() - galley.size() / 2.0, galley, GOLD);
        }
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
