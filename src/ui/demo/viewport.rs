//! The canvas as the user handles it: dragging handles, panning, zooming and turning.

use super::nudge;
use egui::{CursorIcon, Painter, PointerButton, Pos2, Rect, Response, Stroke, Ui, Vec2, vec2};

use super::overlay::{GRAB_DISTANCE, Overlay, draw_traces};
use super::paint::{CanvasPainter, is_narrow};
use super::projection::{FIRST_TURN, Projection};
use super::screen::Surroundings;
use crate::demos::{Canvas, Handle, Limits, Parameter, Timeline, V3, Values};
use crate::ui::access::names;
use crate::ui::form::Form;
use crate::ui::theme::{ACCENT, NIGHT, TEXT};
use crate::ui::workbench::{Gesture, KeyHandle};
use crate::words::tr;

/// A drag keeps the handle as it was when taken, so that the demo's answer cannot feed back into it.
struct Grab {
    index: usize,
    handle: Handle,
}

pub(crate) struct Viewport {
    /// The box that is in view. It eases toward the one that the demo frames.
    bounds: Option<[V3; 2]>,
    /// How far the user has dragged the view, in points.
    pan: Vec2,
    zoom: f32,
    turn: Vec2,
    grab: Option<Grab>,
    /// Whether the last frame had any that were not locked.
    pub has_handles: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { bounds: None, pan: Vec2::ZERO, zoom: 1.0, turn: FIRST_TURN, grab: None, has_handles: true }
    }
}

impl Viewport {
    /// Paints the demo and follows the pointer and the keys. Moving a handle changes `values`.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        (response, painter): (&Response, &Painter),
        timeline: &Timeline,
        values: &mut Values,
        overlay: &mut Overlay,
        &Surroundings { gizmos, limits, .. }: &Surroundings,
    ) {
        let (form, turnable) = (Form::of(ui), timeline.demo.turnable);
        let (is_narrow, hides_results) = (is_narrow(response.rect), limits.hides(Limits::LABELS));
        let mut canvas = Canvas { is_narrow, hides_results, ..Canvas::default() };
        timeline.simulation().draw(timeline.values(), &mut canvas);
        canvas
            .handles
            .retain(|handle| (handle.drag)(handle.position).iter().any(|(name, _)| !limits.locks(name)));
        if std::mem::replace(&mut self.has_handles, !canvas.handles.is_empty()) != self.has_handles {
            // The hints have been written already.
            ui.request_repaint();
        }
        draw_traces(timeline, &mut canvas);
        let bounds = self.ease_bounds(ui, canvas.bounds);
        let mut projection =
            Projection::fitting(response.rect, bounds, if turnable { self.turn } else { Vec2::ZERO });
        projection.scale *= f64::from(self.zoom);
        projection.centre -= projection.slide(self.pan, projection.sight());

        let near = |pointer: Pos2| {
            let distances = canvas
                .handles
                .iter()
                .map(|handle| projection.to_screen(handle.position).distance(pointer))
                .enumerate();
            distances
                .filter(|&(_, distance)| distance < form.target(GRAB_DISTANCE))
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index)
        };
        let highlighted = self.grab.as_ref().map(|grab| grab.index).or(response.hover_pos().and_then(near));
        let mut canvas_painter = CanvasPainter::new(painter, projection, gizmos);
        canvas_painter.paint_background();
        canvas_painter.paint_shapes(&canvas.shapes, canvas.bounds);
        for (index, handle) in canvas.handles.iter().enumerate() {
            let (centre, radius) =
                (projection.to_screen(handle.position), if highlighted == Some(index) { 12.0 } else { 9.0 });
            painter.circle_stroke(centre, radius, Stroke::new(4.0, NIGHT.gamma_multiply(0.35)));
            painter.circle(centre, radius, ACCENT.gamma_multiply(0.25), Stroke::new(2.0, TEXT));
            canvas_painter.reserve(Rect::from_center_size(centre, Vec2::splat(16.0)));
        }
        if highlighted.is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }

        let gesture = overlay.gesture(ui, response, &projection, (timeline, &canvas));
        overlay.finish(ui, response, canvas_painter, (timeline, &canvas));
        follow_keys(ui, &canvas.handles, &projection, (timeline.demo.parameters, limits), values);
        if let Some(drag) = gesture.drag.filter(|drag| drag.is_new) {
            self.grab =
                near(drag.from).map(|index| Grab { index, handle: canvas.handles.swap_remove(index) });
        }
        match (&self.grab, gesture.drag) {
            (Some(Grab { handle, .. }), Some(drag)) => {
                let moved = slide(handle, &projection, drag.to - drag.from);
                for (name, value) in (handle.drag)(handle.position + moved) {
                    values.set(name, value);
                }
            }
            _ => self.pan_turn_and_zoom(response, &gesture, turnable),
        }
        if gesture.drag.is_none_or(|drag| drag.is_over) {
            self.grab = None;
        }
    }

    fn ease_bounds(&mut self, ui: &Ui, wanted: [V3; 2]) -> [V3; 2] {
        let bounds = self.bounds.get_or_insert(wanted);
        let gap = (wanted[0] - bounds[0]).norm() + (wanted[1] - bounds[1]).norm();
        if self.grab.is_none() && gap > 1e-4 * (wanted[1] - wanted[0]).norm() {
            let share = crate::math::ease_share(12.0, ui.input(|input| input.stable_dt));
            *bounds = [0, 1].map(|corner| bounds[corner].lerp(&wanted[corner], share.into()));
            ui.request_repaint();
        }
        *bounds
    }

    fn pan_turn_and_zoom(&mut self, response: &Response, gesture: &Gesture, turnable: bool) {
        let dragged = gesture.drag.map_or(Vec2::ZERO, |drag| drag.step);
        if turnable {
            self.turn += dragged * vec2(-0.008, 0.008);
            self.turn.y = self.turn.y.clamp(0.02, 1.5);
        } else {
            self.pan += dragged;
        }
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.pan += response.drag_delta();
        }
        self.pan += gesture.slide;
        let factor =
            (self.zoom * gesture.spread * (gesture.scroll * 0.003).exp()).clamp(0.05, 50.0) / self.zoom;
        // What is under the pointer, or between the fingers, stays there.
        self.pan += (self.pan - (gesture.centre - response.rect.center())) * (factor - 1.0);
        self.zoom *= factor;
        if response.double_clicked() {
            *self = Self::default();
        }
    }
}

/// The move of a handle that appears as so many points.
fn slide(handle: &Handle, projection: &Projection, points: Vec2) -> V3 {
    projection.slide(points, if handle.level { V3::y() } else { projection.upright() })
}

fn follow_keys(
    ui: &Ui,
    handles: &[Handle],
    projection: &Projection,
    (parameters, limits): (&[Parameter], &Limits),
    values: &mut Values,
) {
    for (index, handle) in handles.iter().enumerate() {
        let set = || nudge::set_by(handle, parameters, limits);
        let given = |each: &Parameter| format!("{} {}", tr(each.label), each.written(values.get(each.name)));
        let name = || names::handle(&Vec::from_iter(set().into_iter().map(given)).join(", "));
        let (id, place) = (egui::Id::unique(("ring", index)), projection.to_screen(handle.position));
        if let Some(step) = KeyHandle::offer(ui, id, place, name).and_then(|keys| keys.step())
            && let Some(nudged) = nudge::nudged(handle, slide(handle, projection, step), &set(), values)
        {
            *values = nudged;
        }
    }
}
