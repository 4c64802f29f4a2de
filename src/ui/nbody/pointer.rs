//! Selecting, moving, aiming and throwing bodies with the pointer, a finger or the keys.

use egui::{Id, Pos2, Ui};

use super::viewport::OrbitsViewport;
use crate::demos::nbody::{Edit, Follow, Orbits};
use crate::demos::palette::WHITE;
use crate::demos::{ArrowScale, Canvas, Quantity, V2};
use crate::nbody::Body;
use crate::ui::access::names;
use crate::ui::demo::Projection;
use crate::ui::form::Form;
use crate::ui::workbench::{Gesture, KeyHandle};

/// How much playback the dashed path looks ahead.
const PREDICTION_SECONDS: f64 = 6.0;
/// A velocity arrow is as long as the body's travel in this much playback.
const ARROW_SECONDS: f64 = 0.35;
/// The width in points of the spot in which a pointer takes hold of something.
const GRAB_WIDTH: f32 = 28.0;
/// From this many bodies on, there is little empty space to throw from, so only a selected body can be moved.
const MOST_LOOSE_BODIES: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// A new body is being thrown from this place.
    Throw(V2),
    /// The body with this id is being moved.
    Move(u32),
    /// The velocity arrow of the body with this id is being pulled.
    Aim(u32),
}

/// Converts between a body's velocity and the tip of its arrow, as seen from the body that is followed.
struct VelocityArrows {
    /// The span of the system's own time that an arrow covers.
    time: f64,
    followed_velocity: V2,
}

impl VelocityArrows {
    fn tip(&self, body: &Body) -> V2 {
        V2::from(body.position) + (V2::from(body.velocity) - self.followed_velocity) * self.time
    }

    /// The body, with the velocity that puts its arrow's tip at `tip`.
    fn aimed(&self, body: Body, tip: V2) -> Body {
        Body {
            velocity: ((tip - V2::from(body.position)) / self.time + self.followed_velocity).into(),
            ..body
        }
    }
}

/// How far a place in the system appears from a point on screen, in points.
fn distance(projection: &Projection, place: V2, at: Pos2) -> f32 {
    projection.to_screen(place.push(0.0)).distance(at)
}

/// The id of the heaviest body within `reach` points of `at`.
fn body_at(orbits: &Orbits, projection: &Projection, at: Pos2, reach: f32) -> Option<u32> {
    let is_near = |body: &&Body| {
        let radius = (body.radius().unwrap_or(0.0) * projection.scale) as f32;
        distance(projection, body.position.into(), at) < reach + radius
    };
    orbits.system.bodies().iter().filter(is_near).max_by(|a, b| a.mass.total_cmp(&b.mass)).map(|body| body.id)
}

impl OrbitsViewport {
    /// Follows the pointer, and draws the arrow and the predicted path of the body that is dragged or selected.
    /// Returns an edit when a drag ends.
    pub(super) fn select_and_drag(
        &mut self,
        gesture: &Gesture,
        form: Form,
        orbits: &Orbits,
        projection: &Projection,
        canvas: &mut Canvas,
    ) -> Option<Edit> {
        let arrows = self.arrows(orbits);
        let reach = form.target(GRAB_WIDTH) / 2.0;
        if let Some(at) = gesture.tap {
            self.selected = body_at(orbits, projection, at, reach);
        }
        if let Some(drag) = gesture.drag.filter(|drag| drag.is_new) {
            self.start_drag(drag.from, reach, orbits, projection, &arrows);
        }
        let pointer = gesture.drag.map(|drag| drag.to);
        let dragged = self.drag.zip(pointer).and_then(|(drag, at)| {
            let to = projection.to_plane(at);
            Some(match drag {
                Drag::Throw(from) => arrows.aimed(Body { position: from.into(), ..self.next_body }, to),
                Drag::Move(id) => Body { position: to.into(), ..*orbits.body(id)? },
                Drag::Aim(id) => arrows.aimed(*orbits.body(id)?, to),
            })
        });
        let is_new = matches!(self.drag, Some(Drag::Throw(_)));
        if let Some(body) = dragged.or(self.selected.and_then(|id| orbits.body(id).copied())) {
            let path = orbits.predict(body, !is_new, self.framing.follow, PREDICTION_SECONDS);
            let (position, tip) = (V2::from(body.position), arrows.tip(&body));
            if !canvas.hides_results {
                canvas.dashed(path, 1.5, WHITE.faded(0.7));
            }
            canvas.scale_arrows_in(
                Quantity::Velocity,
                ArrowScale { length: arrows.time, unit: orbits.units().speed },
            );
            canvas.sized_arrow(position, (tip - position) / arrows.time, Quantity::Velocity, "v");
            for place in [position, tip] {
                canvas.line(Canvas::arc(place, 10.0 / projection.scale, 0.0, 360.0), 2.0, WHITE);
            }
        }
        if gesture.drag.is_some_and(|drag| !drag.is_over) {
            return None;
        }
        self.drag = None;
        dragged.map(if is_new { Edit::Add } else { Edit::Replace })
    }

    /// Tab selects each of the `notable` bodies and then its arrow, and the arrow keys move that.
    pub(super) fn follow_keys(
        &mut self,
        ui: &Ui,
        orbits: &Orbits,
        notable: &[Body],
        projection: &Projection,
    ) -> Option<Edit> {
        let (arrows, mut edited) = (self.arrows(orbits), None);
        let mut bodies = Vec::from_iter(notable.iter().chain(self.selected.and_then(|id| orbits.body(id))));
        bodies.sort_by_key(|body| body.id);
        bodies.dedup_by_key(|body| body.id);
        for &body in bodies {
            // A handle that has the keyboard gives where the arrow keys have moved it, if they have.
            let offer = |part: &str, place: V2, name: &dyn Fn() -> String| {
                let (id, at) = (Id::unique((part, body.id)), projection.to_screen(place.push(0.0)));
                let keys = KeyHandle::offer(ui, id, at, || names::handle(&name()))?;
                Some(keys.step().map(|step| place + projection.slide(step, projection.sight()).xy()))
            };
            if let Some(moved) = offer("body", body.position.into(), &|| orbits.name_of(body.id)) {
                self.selected = Some(body.id);
                edited = moved.map(|to| Body { position: to.into(), ..body });
            }
            if self.selected == Some(body.id)
                && let Some(moved) =
                    offer("velocity", arrows.tip(&body), &|| names::velocity_of(&orbits.name_of(body.id)))
            {
                edited = moved.map(|to| arrows.aimed(body, to));
            }
        }
        edited.map(Edit::Replace)
    }

    fn arrows(&self, orbits: &Orbits) -> VelocityArrows {
        let followed = if let Follow::Body(id) = self.framing.follow { orbits.body(id) } else { None };
        VelocityArrows {
            time: ARROW_SECONDS * orbits.pace,
            followed_velocity: followed.map_or(V2::zeros(), |body| body.velocity.into()),
        }
    }

    fn start_drag(
        &mut self,
        at: Pos2,
        reach: f32,
        orbits: &Orbits,
        projection: &Projection,
        arrows: &VelocityArrows,
    ) {
        let is_at_tip = |body: &&Body| {
            let to_tip = distance(projection, arrows.tip(body), at);
            to_tip < reach && to_tip < distance(projection, body.position.into(), at)
        };
        let is_movable =
            |id: &u32| orbits.system.bodies().len() < MOST_LOOSE_BODIES || self.selected == Some(*id);
        if let Some(body) = self.selected.and_then(|id| orbits.body(id)).filter(is_at_tip) {
            self.drag = Some(Drag::Aim(body.id));
        } else if let Some(id) = body_at(orbits, projection, at, reach).filter(is_movable) {
            (self.selected, self.drag) = (Some(id), Some(Drag::Move(id)));
        } else {
            self.drag = Some(Drag::Throw(projection.to_plane(at)));
        }
    }
}
