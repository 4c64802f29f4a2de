//! The N-body demo's canvas: where the view is, and the trails, names and scale drawn over the bodies.

use egui::{Painter, PointerButton, Response, Ui, Vec2};

use super::orbits_of;
use super::pointer::Drag;
use super::sparks::{add_sparks, colour_of};
use crate::demos::nbody::{Edit, Orbits, centre_of_mass};
use crate::demos::palette::GREY;
use crate::demos::{Anchor, Canvas, Timeline, V2, number_of_any_size};
use crate::nbody::Body;
use crate::render::Spark;
use crate::ui::demo::{CanvasPainter, Projection};
use crate::ui::form::Form;
use crate::ui::workbench::Gesture;

/// At most this many of the heaviest bodies get a colour, a name and a trail of their own.
const MOST_NOTABLE: usize = 12;
const TRAIL_SECONDS: f64 = 5.0;

/// What the view moves along with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Follow {
    Nothing,
    CentreOfMass,
    /// The body with this id.
    Body(u32),
}

impl Follow {
    fn position(self, orbits: &Orbits) -> V2 {
        match self {
            Self::Nothing => V2::zeros(),
            Self::CentreOfMass => centre_of_mass(orbits.system.bodies()),
            Self::Body(id) => orbits.body(id).map_or(V2::zeros(), |body| body.position.into()),
        }
    }
}

pub(super) struct OrbitsViewport {
    pub follow: Follow,
    /// The id of the body that the panel edits.
    pub selected: Option<u32>,
    pub trails: bool,
    /// Gives its mass and density to the next body thrown in.
    pub next_body: Body,
    pub drag: Option<Drag>,
    /// The way from what is followed to the middle of the view.
    offset: V2,
    /// Half the view's shorter side, in the system's unit of length.
    reach: f64,
}

impl OrbitsViewport {
    pub(super) fn new(orbits: &Orbits) -> Self {
        let greatest_mass = orbits.heaviest(1).first().map(|body| body.mass).filter(|&mass| mass > 0.0);
        let mass = greatest_mass.unwrap_or(1.0) / 100.0;
        let density = Some(mass / (0.02 * orbits.reach).powi(3));
        Self {
            follow: Follow::Nothing,
            selected: None,
            trails: true,
            next_body: Body { density, ..Body::new(mass, [0.0; 2], [0.0; 2]) },
            drag: None,
            offset: centre_of_mass(orbits.system.bodies()),
            reach: orbits.reach,
        }
    }

    /// Centres the view on what it now follows. With nothing to follow, the view stays where it is.
    pub(super) fn start_following(&mut self, follow: Follow, orbits: &Orbits) {
        self.offset =
            if follow == Follow::Nothing { self.offset + self.follow.position(orbits) } else { V2::zeros() };
        self.follow = follow;
    }

    /// The bodies themselves go into `sparks`, for the renderer to draw under the interface. Returns the edit
    /// that a drag has just ended in, if any.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        (response, painter): (&Response, &Painter),
        timeline: &Timeline,
        gizmos: bool,
        sparks: &mut Vec<Spark>,
    ) -> Option<Edit> {
        let orbits = orbits_of(timeline);
        let centre = self.follow.position(orbits) + self.offset;
        let corners = [-self.reach, self.reach].map(|reach| centre.add_scalar(reach).push(0.0));
        let projection = Projection::fitting(response.rect, corners, Vec2::ZERO);
        let notable = notable_bodies(orbits);
        add_sparks(orbits, &notable, &projection, ui.content_rect().size(), sparks);

        let mut canvas = Canvas::default();
        self.draw_trails_and_names(timeline, &notable, &projection, &mut canvas);
        draw_scale_bar(&mut canvas, &projection);
        let gesture = Gesture::on(ui, response);
        let edit = self.select_and_drag(&gesture, Form::of(ui), orbits, &projection, &mut canvas);
        self.pan_and_zoom(response, &gesture, &projection);
        CanvasPainter::new(painter, projection, gizmos).paint_shapes(&canvas.shapes, canvas.bounds);
        edit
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
        let followed = self.follow.position(orbits);
        let recent: Vec<_> = timeline
            .recent(TRAIL_SECONDS)
            .filter(|_| self.trails && !orbits.is_crowd())
            .filter_map(|moment| moment.state::<Orbits>())
            .map(|past| (past, followed - self.follow.position(past)))
            .collect();
        let selected = self.selected.and_then(|id| orbits.body(id)).filter(|body| !notable.contains(body));
        for body in notable.iter().chain(selected) {
            let colour = colour_of(body, orbits);
            let trail = recent
                .iter()
                .filter_map(|(past, shift)| Some(V2::from(past.body(body.id)?.position) + shift));
            canvas.trail(trail, 2.0, colour.faded(0.8));
            if let Some(name) = orbits.system.names.get(&body.id) {
                let height = body.radius().unwrap_or(0.0) + 8.0 / projection.scale;
                canvas.text(V2::from(body.position) + V2::y() * height, name.clone(), colour, Anchor::Above);
            }
            canvas.gizmo(body.position, 0.0);
        }
    }

    fn pan_and_zoom(&mut self, response: &Response, gesture: &Gesture, projection: &Projection) {
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.offset -= projection.slide(response.drag_delta(), projection.sight()).xy();
        }
        self.offset -= projection.slide(gesture.slide, projection.sight()).xy();
        let factor = f64::from(gesture.spread * (gesture.scroll * 0.006).exp());
        if factor != 1.0 {
            // In a view any smaller than this, double precision could not tell the edges apart.
            let least_reach = (projection.centre.norm() * 1e-12).clamp(1e-30, 1e99);
            let reach = (self.reach / factor).clamp(least_reach, 1e100);
            // The view zooms toward the pointer, unless that would lose what is being followed.
            let toward = if self.follow == Follow::Nothing {
                projection.to_plane(gesture.centre) - projection.centre.xy()
            } else {
                -self.offset
            };
            self.offset += toward * (1.0 - reach / self.reach);
            self.reach = reach;
        }
    }
}

/// The heaviest bodies, heaviest first. Among many, only those well above a typical mass count.
fn notable_bodies(orbits: &Orbits) -> Vec<Body> {
    let (bodies, mut notable) = (orbits.system.bodies(), orbits.heaviest(MOST_NOTABLE));
    if bodies.len() > MOST_NOTABLE {
        let typical_mass = bodies[bodies.len() / 2].mass;
        notable.retain(|body| body.mass > 3.0 * typical_mass);
    }
    notable
}

/// Draws a bar whose length is a power of ten, in the system's own unit of length.
fn draw_scale_bar(canvas: &mut Canvas, projection: &Projection) {
    let length = 10.0_f64
        .powf((f64::from(projection.rect.width() / 2.0).min(260.0) / projection.scale).log10().floor());
    let start = projection.to_plane(projection.rect.left_bottom() + Vec2::new(16.0, -16.0));
    canvas.line([start, start + V2::x() * length], 2.0, GREY);
    canvas.text(start + V2::x() * length, number_of_any_size(length), GREY, Anchor::Right);
}
