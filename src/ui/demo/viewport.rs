//! The canvas as the user handles it: dragging handles, panning, zooming and turning.

use egui::{CursorIcon, PointerButton, Pos2, Response, Sense, Stroke, Ui, Vec2, vec2};

use super::paint::CanvasPainter;
use super::projection::{FIRST_TURN, Projection};
use crate::demos::{Canvas, Handle, Timeline, V3, Values, palette};
use crate::ui::theme::{ACCENT, NIGHT, TEXT};
use crate::ui::workbench::help_strip;

/// How near the pointer must be to take hold of a handle, in points.
const GRAB_DISTANCE: f32 = 22.0;

/// A drag keeps the handle as it was when taken, so that the demo's answer cannot feed back into it.
struct Grab {
    index: usize,
    handle: Handle,
    pointer: Pos2,
}

pub(crate) struct Viewport {
    /// The box that is in view. It eases toward the one that the demo frames.
    bounds: Option<[V3; 2]>,
    /// How far the user has dragged the view, in points.
    pan: Vec2,
    zoom: f32,
    turn: Vec2,
    grab: Option<Grab>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { bounds: None, pan: Vec2::ZERO, zoom: 1.0, turn: FIRST_TURN, grab: None }
    }
}

impl Viewport {
    /// Paints the demo and follows the pointer. Dragging a handle changes `values`.
    pub(crate) fn show(&mut self, ui: &mut Ui, timeline: &Timeline, values: &mut Values, gizmos: bool) {
        let help = if timeline.demo.turnable {
            "Drag the rings · drag to turn · right-drag to pan · scroll to zoom"
        } else {
            "Drag the rings · drag to pan · scroll to zoom"
        };
        let size = help_strip(ui, help);
        let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
        let (mut canvas, turnable) = (Canvas::default(), timeline.demo.turnable);
        timeline.simulation().draw(timeline.values(), &mut canvas);
        for path in &timeline.traces {
            canvas.line(path.iter().copied(), 1.5, palette::GREY.faded(0.45));
        }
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
                .filter(|&(_, distance)| distance < GRAB_DISTANCE)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index)
        };
        let highlighted = self.grab.as_ref().map(|grab| grab.index).or(response.hover_pos().and_then(near));
        let mut canvas_painter = CanvasPainter::new(&painter, projection, gizmos);
        canvas_painter.paint_background();
        canvas_painter.paint_shapes(&canvas.shapes, canvas.bounds);
        for (index, handle) in canvas.handles.iter().enumerate() {
            let (centre, radius) =
                (projection.to_screen(handle.position), if highlighted == Some(index) { 12.0 } else { 9.0 });
            painter.circle_stroke(centre, radius, Stroke::new(4.0, NIGHT.gamma_multiply(0.35)));
            painter.circle(centre, radius, ACCENT.gamma_multiply(0.25), Stroke::new(2.0, TEXT));
        }
        if highlighted.is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }

        if response.drag_started_by(PointerButton::Primary)
            && let Some(pointer) = ui.input(|input| input.pointer.press_origin())
        {
            self.grab =
                near(pointer).map(|index| Grab { index, handle: canvas.handles.swap_remove(index), pointer });
        }
        match (&self.grab, response.interact_pointer_pos()) {
            (Some(Grab { handle, pointer, .. }), Some(now)) => {
                let upright = V3::new(projection.sight().x, 0.0, projection.sight().z).normalize();
                let moved = projection.slide(now - *pointer, if handle.level { V3::y() } else { upright });
                for (name, value) in (handle.drag)(handle.position + moved) {
                    values.set(name, value);
                }
            }
            _ => self.pan_turn_and_zoom(ui, &response, turnable),
        }
        if !response.dragged() {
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

    fn pan_turn_and_zoom(&mut self, ui: &Ui, response: &Response, turnable: bool) {
        if turnable && response.dragged_by(PointerButton::Primary) {
            self.turn += response.drag_delta() * vec2(-0.008, 0.008);
            self.turn.y = self.turn.y.clamp(0.02, 1.5);
        } else {
            self.pan += response.drag_delta();
        }
        if let Some(pointer) = response.hover_pos() {
            let wheel = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * 0.003).exp());
            let factor = (self.zoom * wheel).clamp(0.05, 50.0) / self.zoom;
            // What is under the pointer stays there.
            self.pan += (self.pan - (pointer - response.rect.center())) * (factor - 1.0);
            self.zoom *= factor;
        }
        if response.double_clicked() {
            *self = Self::default();
        }
    }
}
