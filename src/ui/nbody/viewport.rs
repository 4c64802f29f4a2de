//! The N-body demo's canvas: where the view is, and the trails, names and scale drawn over the bodies.

use egui::{Painter, PointerButton, Response, Ui, Vec2};

use super::orbits_of;
use super::pointer::Drag;
use super::sparks::{add_sparks, colour_of, paint_by_day};
use crate::demos::nbody::{Edit, Follow, Framing, Orbits};
use crate::demos::palette::GREY;
use crate::demos::{Anchor, Canvas, Limits, Metric, Timeline, V2, number_of_any_size, with_unit};
use crate::nbody::Body;
use crate::render::Spark;
use crate::ui::daylight;
use crate::ui::demo::{CanvasPainter, Overlay, Projection, Surroundings, draw_traces};
use crate::ui::form::Form;
use crate::ui::workbench::Gesture;
use crate::words::tr;

const TRAIL_SECONDS: f64 = 5.0;

pub(super) struct OrbitsViewport {
    pub framing: Framing,
    /// The id of the body that the panel edits.
    pub selected: Option<u32>,
    pub trails: bool,
    /// Gives its mass and density to the next body thrown in.
    pub next_body: Body,
    pub drag: Option<Drag>,
}

impl OrbitsViewport {
    pub(super) fn new(orbits: &Orbits) -> Self {
        let greatest_mass = orbits.heaviest(1).first().map(|body| body.mass).filter(|&mass| mass > 0.0);
        let mass = greatest_mass.map_or(1.0, |mass| mass / 100.0);
        let density = Some(mass / (0.02 * orbits.framing.reach).powi(3));
        Self {
            framing: orbits.framing,
            selected: None,
            trails: true,
            next_body: Body { density, ..Body::new(mass, [0.0; 2], [0.0; 2]) },
            drag: None,
        }
    }

    /// Centres the view on what it now follows. With nothing to follow, the view stays where it is.
    pub(super) fn start_following(&mut self, follow: Follow, orbits: &Orbits) {
        let offset = if follow == Follow::Nothing { self.centre(orbits) } else { V2::zeros() };
        self.framing = Framing { follow, offset: offset.into(), ..self.framing };
    }

    pub(super) fn centre(&self, orbits: &Orbits) -> V2 {
        self.framing.follow.position(orbits) + V2::from(self.framing.offset)
    }

    /// The bodies themselves go into `sparks`, for the renderer to draw under the interface. Returns the edit
    /// that a key has made or a drag has just ended in, if any.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        (response, painter): (&Response, &Painter),
        timeline: &Timeline,
        (overlay, around): (&mut Overlay, &Surroundings),
        sparks: &mut Vec<Spark>,
    ) -> Option<Edit> {
        let orbits = orbits_of(timeline);
        let (centre, reach, unit) = (self.centre(orbits), self.framing.reach, orbits.units().length);
        let corners = [-reach, reach].map(|reach| centre.add_scalar(reach).push(0.0));
        let (projection, notable) =
            (Projection::fitting(response.rect, corners, Vec2::ZERO), orbits.notable());
        let mut canvas_painter = CanvasPainter::new(painter, projection, around.gizmos);
        add_sparks(orbits, &notable, &projection, ui.content_rect().size(), sparks);
        if daylight::is_on(ui) {
            canvas_painter.paint_background();
            paint_by_day(painter, sparks, ui.content_rect().size());
        }

        let (metric, hides_results) = (Metric::new([0.0; 2], 1.0, unit), around.limits.hides(Limits::LABELS));
        let mut canvas = Canvas { metric, hides_results, ..Canvas::default() };
        draw_scale_bar(&mut canvas, &projection);
        self.draw_trails_and_names(timeline, &notable, &projection, &mut canvas);
        draw_traces(timeline, &mut canvas);
        let is_free = !around.limits.locks(Limits::SYSTEM);
        if orbits.system.bodies().is_empty() && is_free {
            canvas.text(
                centre,
                tr("Drag here to throw in a body, or add one in the Body tab"),
                GREY,
                Anchor::Centre,
            );
        }
        let mut gesture = overlay.gesture(ui, response, &projection, (timeline, &canvas));
        gesture.drag = gesture.drag.filter(|_| is_free);
        let by_keys = is_free.then(|| self.follow_keys(ui, orbits, &notable, &projection)).flatten();
        let edit = self.select_and_drag(&gesture, Form::of(ui), orbits, &projection, &mut canvas);
        self.pan_and_zoom(response, &gesture, &projection);
        canvas_painter.paint_shapes(&canvas.shapes, canvas.bounds);
        overlay.finish(ui, response, canvas_painter, (timeline, &canvas));
        edit.or(by_keys)
    }

    /// Trails are drawn as seen from what is followed.
    fn draw_trails_and_names(
        &self,
        timeline: &Timeline,
        notable: &[Body],
        projection: &Projection,
        canvas: &mut Canvas,
    ) {
        let orbits = orbits_of(timeline);
        let followed = self.framing.follow.position(orbits);
        let recent: Vec<_> = timeline
            .recent(TRAIL_SECONDS)
            .filter(|_| self.trails && !orbits.is_crowd())
            .filter_map(|moment| moment.state::<Orbits>())
            .map(|past| (past, followed - self.framing.follow.position(past)))
            .collect();
        let selected = self.selected.and_then(|id| orbits.body(id)).filter(|body| !notable.contains(body));
        for body in notable.iter().chain(selected) {
            let colour = colour_of(body, orbits);
            let trail = recent
                .iter()
                .filter_map(|(past, shift)| Some(V2::from(past.body(body.id)?.position) + shift));
            canvas.trail(trail, 2.0, colour.faded(0.8));
            if let Some(name) = orbits.given_name(body.id) {
                let height = body.radius().unwrap_or(0.0) + 8.0 / projection.scale;
                canvas.text(V2::from(body.position) + V2::y() * height, name, colour, Anchor::Above);
            }
            canvas.gizmo(body.position, 0.0);
        }
    }

    fn pan_and_zoom(&mut self, response: &Response, gesture: &Gesture, projection: &Projection) {
        let mut offset = V2::from(self.framing.offset);
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            offset -= projection.slide(response.drag_delta(), projection.sight()).xy();
        }
        offset -= projection.slide(gesture.slide, projection.sight()).xy();
        let factor = f64::from(gesture.spread * (gesture.scroll * 0.006).exp());
        if factor != 1.0 {
            // In a view any smaller than this, double precision could not tell the edges apart.
            let least_reach = (projection.centre.norm() * 1e-12).clamp(1e-30, 1e99);
            let reach = (self.framing.reach / factor).clamp(least_reach, 1e100);
            // The view zooms toward the pointer, unless that would lose what is being followed.
            let toward = if self.framing.follow == Follow::Nothing {
                projection.to_plane(gesture.centre) - projection.centre.xy()
            } else {
                -offset
            };
            offset += toward * (1.0 - reach / self.framing.reach);
            self.framing.reach = reach;
        }
        self.framing.offset = offset.into();
    }
}

/// Draws a bar whose length is a power of ten, in the system's own unit of length.
fn draw_scale_bar(canvas: &mut Canvas, projection: &Projection) {
    let length = 10.0_f64
        .powf((f64::from(projection.rect.width() / 2.0).min(260.0) / projection.scale).log10().floor());
    let start = projection.to_plane(projection.rect.left_top() + Vec2::new(16.0, 18.0));
    let unit = canvas.metric.unit;
    canvas.line([start, start + V2::x() * length], 2.0, GREY);
    canvas.text(start + V2::x() * length, with_unit(&number_of_any_size(length), unit), GREY, Anchor::Right);
}
