//! The N-body demo's canvas: the view, what is drawn over the bodies, and the pointer.

use egui::{PointerButton, Pos2, Response, Sense, Ui, Vec2};

use super::light::{colour_of, light};
use super::player::Frame;
use super::{Edit, Player};
use crate::demos::nbody::centre_of_mass;
use crate::demos::palette::{GREY, WHITE};
use crate::demos::{Anchor, Canvas, Quantity, V2, number};
use crate::nbody::Body;
use crate::render::Spark;
use crate::ui::demo::{Easel, Lens};
use crate::ui::workbench::help_strip;

/// This many of the heaviest get a colour and a trail of their own.
const NOTABLE: usize = 12;
const TRAIL_SECONDS: f64 = 5.0;
const PREDICTION_SECONDS: f64 = 6.0;
/// A velocity arrow shows this much playback's travel.
const ARROW_SECONDS: f64 = 0.35;
/// In points.
const GRAB_DISTANCE: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Follow {
    Nothing,
    CentreOfMass,
    Body(u32),
}

impl Follow {
    fn origin(self, frame: &Frame) -> V2 {
        match self {
            Self::Nothing => V2::zeros(),
            Self::CentreOfMass => centre_of_mass(frame.orbits.system.bodies()),
            Self::Body(id) => frame.body(id).map_or(V2::zeros(), |body| body.position.into()),
        }
    }
}

#[derive(Clone, Copy)]
enum Drag {
    /// A new body from this place.
    Throw(V2),
    Move(u32),
    Aim(u32),
}

pub(crate) struct Sky {
    pub follow: Follow,
    pub selected: Option<u32>,
    pub trails: bool,
    /// Mass and density for the next body thrown in.
    pub model: Body,
    /// From what is followed to the middle of the view.
    offset: V2,
    /// Half the view's shorter side.
    reach: f64,
    drag: Option<Drag>,
}

impl Sky {
    pub(crate) fn new(frame: &Frame) -> Self {
        let orbits = &frame.orbits;
        let mass = orbits.heaviest(1).first().map(|body| body.mass).filter(|&mass| mass > 0.0).unwrap_or(1.0)
            / 100.0;
        let model = Body {
            density: Some(mass / (0.02 * orbits.reach).powi(3)),
            ..Body::new(mass, [0.0; 2], [0.0; 2])
        };
        let offset = centre_of_mass(orbits.system.bodies());
        Self {
            follow: Follow::Nothing,
            selected: None,
            trails: true,
            model,
            offset,
            reach: orbits.reach,
            drag: None,
        }
    }

    pub(crate) fn start_following(&mut self, follow: Follow, frame: &Frame) {
        self.offset =
            if follow == Follow::Nothing { self.offset + self.follow.origin(frame) } else { V2::zeros() };
        self.follow = follow;
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The bodies themselves go into `sparks`, for the renderer to draw under the interface.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        player: &Player,
        gizmos: bool,
        sparks: &mut Vec<Spark>,
    ) -> Option<Edit> {
        let size = help_strip(
            ui,
            "Drag to throw a body · click one to edit it · right-drag to pan · scroll to zoom",
        );
        let (response, painter) = ui.allocate_painter(size, Sense::CLICK | Sense::DRAG);
        let (frame, rect) = (&player.now, response.rect);
        let origin = self.follow.origin(frame);
        let corners =
            [-self.reach, self.reach].map(|reach| (origin + self.offset).add_scalar(reach).push(0.0));
        let (lens, notable) = (Lens::fitting(rect, corners, Vec2::ZERO), frame.orbits.heaviest(NOTABLE));
        let count = frame.orbits.system.bodies().len();
        // In a crowd of equals, only those that stand out are notable.
        let typical = frame
            .orbits
            .system
            .bodies()
            .get(count / 2)
            .filter(|_| count > NOTABLE)
            .map_or(-1.0, |body| 3.0 * body.mass);
        let notable: Vec<_> = notable.into_iter().filter(|body| body.mass > typical).collect();
        light(frame, &notable, &lens, ui.content_rect().size(), sparks);

        let mut canvas = Canvas::default();
        let recent: Vec<_> = player
            .recent(TRAIL_SECONDS)
            .filter(|_| self.trails && count < 5000)
            .map(|past| (past, origin - self.follow.origin(past)))
            .collect();
        let selected = self.selected.and_then(|id| frame.body(id)).filter(|body| !notable.contains(body));
        for body in notable.iter().chain(selected) {
            let trail = recent
                .iter()
                .filter_map(|(past, shift)| Some(V2::from(past.body(body.id)?.position) + shift));
            canvas.trail(trail, 2.0, colour_of(body, frame).faded(0.8));
            let above = V2::from(body.position) + V2::y() * (body.radius().unwrap_or(0.0) + 8.0 / lens.scale);
            canvas.text(
                above,
                frame.orbits.system.names.get(&body.id).cloned().unwrap_or_default(),
                colour_of(body, frame),
                Anchor::Above,
            );
            canvas.gizmo(body.position, 0.0);
        }
        scale_bar(&mut canvas, &lens);
        let edit = self.pointer(ui, &response, frame, &lens, &mut canvas);
        Easel::new(&painter, lens, gizmos).paint_over(&canvas);
        edit
    }

    fn pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        frame: &Frame,
        lens: &Lens,
        canvas: &mut Canvas,
    ) -> Option<Edit> {
        let in_world = |at: Pos2| (lens.centre + lens.slide(at - lens.rect.center(), lens.sight())).xy();
        let distance = |place: V2, at: Pos2| lens.to_screen(place.push(0.0)).distance(at);
        let (bodies, arrow_time) = (frame.orbits.system.bodies(), ARROW_SECONDS * frame.orbits.pace());
        let anchor = if let Follow::Body(id) = self.follow { frame.body(id) } else { None };
        let carried = anchor.map_or(V2::zeros(), |body| body.velocity.into());
        let tip = |body: &Body| V2::from(body.position) + (V2::from(body.velocity) - carried) * arrow_time;
        // Of those under the pointer, the heaviest.
        let under = |at: Pos2| {
            let near = |body: &&Body| {
                distance(body.position.into(), at)
                    < GRAB_DISTANCE + (body.radius().unwrap_or(0.0) * lens.scale) as f32
            };
            bodies.iter().filter(near).max_by(|a, b| a.mass.total_cmp(&b.mass)).map(|body| body.id)
        };
        let (selected, pointer) =
            (self.selected.and_then(|id| frame.body(id)), response.interact_pointer_pos());
        if response.clicked() {
            self.selected = pointer.and_then(under);
        }
        if let (true, Some(at)) =
            (response.drag_started_by(PointerButton::Primary), ui.input(|input| input.pointer.press_origin()))
        {
            self.drag =
                Some(match (selected.filter(|body| distance(tip(body), at) < GRAB_DISTANCE), under(at)) {
                    (Some(body), _) if distance(body.position.into(), at) > distance(tip(body), at) => {
                        Drag::Aim(body.id)
                    }
                    (_, Some(id)) if bodies.len() < 200 || self.selected == Some(id) => {
                        Drag::Move(*self.selected.insert(id))
                    }
                    _ => Drag::Throw(in_world(at)),
                });
        }
        let aimed = |body: Body, to: V2| Body {
            velocity: ((to - V2::from(body.position)) / arrow_time + carried).into(),
            ..body
        };
        let held = self.drag.zip(pointer.map(in_world)).and_then(|(drag, to)| match drag {
            Drag::Throw(from) => Some(aimed(Body { position: from.into(), ..self.model }, to)),
            Drag::Move(id) => frame.body(id).map(|&body| Body { position: to.into(), ..body }),
            Drag::Aim(id) => frame.body(id).map(|&body| aimed(body, to)),
        });
        let is_new = matches!(self.drag, Some(Drag::Throw(_)));
        if let Some(body) = held.or(selected.copied()) {
            canvas.dashed(
                frame.orbits.predict(body, !is_new, anchor.map(|body| body.id), PREDICTION_SECONDS),
                1.5,
                WHITE.faded(0.7),
            );
            canvas.arrow(body.position, tip(&body) - V2::from(body.position), Quantity::Velocity, "v");
            for place in [body.position.into(), tip(&body)] {
                canvas.line(Canvas::arc(place, 10.0 / lens.scale, 0.0, 360.0), 2.0, WHITE);
            }
        }
        self.navigate(ui, response, lens, in_world);
        self.drag.take_if(|_| !response.dragged()).and(held).map(if is_new {
            Edit::Add
        } else {
            Edit::Replace
        })
    }

    fn navigate(&mut self, ui: &Ui, response: &Response, lens: &Lens, in_world: impl Fn(Pos2) -> V2) {
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.offset -= lens.slide(response.drag_delta(), lens.sight()).xy();
        }
        if let Some(pointer) = response.hover_pos() {
            let factor =
                f64::from(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * 0.006).exp()));
            // Any closer, and double precision could not tell the view's edges apart.
            let closest = (lens.centre.norm() * 1e-12).clamp(1e-30, 1e99);
            let reach = (self.reach / factor).clamp(closest, 1e100);
            // Toward the pointer, unless that would lose what is being followed.
            let toward = if self.follow == Follow::Nothing {
                in_world(pointer) - lens.centre.xy()
            } else {
                -self.offset
            };
            self.offset += toward * (1.0 - reach / self.reach);
            self.reach = reach;
        }
    }
}

/// A power of ten, in the system's own unit of length.
fn scale_bar(canvas: &mut Canvas, lens: &Lens) {
    let length = 10.0_f64.powf((260.0 / lens.scale).log10().floor());
    let start = (lens.centre
        + lens.slide(lens.rect.left_bottom() + Vec2::new(16.0, -16.0) - lens.rect.center(), lens.sight()))
    .xy();
    canvas.line([start, start + V2::x() * length], 2.0, GREY);
    canvas.text(
        start + V2::x() * length,
        if (1e-3..1e5).contains(&length) { number(length) } else { format!("{length:.0e}") },
        GREY,
        Anchor::Right,
    );
}
