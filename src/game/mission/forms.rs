//! Each form as a figure and a body, and what each material weighs and how it grips.

use std::sync::{Arc, LazyLock};

use super::rules::{ANGULAR_DAMPING, CLEARANCE, LEAST_AREA};
use super::{Cut, Mission, PiecePlan};
use crate::assets::{Form, PIECE_DEPTH, Stuff};
use crate::math::figure::{Figure, Moments, Vec2, rectangle};
use crate::physics::{BodySpec, Inertia, Shape};

/// A piece unturned, about the middle of its bounds.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub outline: Vec<Vec2>,
    /// It lies just within the outline.
    pub figure: Arc<Figure>,
    pub moments: Moments,
    /// Its width and height.
    pub size: Vec2,
    /// How many quarter turns give different figures.
    pub distinct_turns: u8,
    shape: Shape,
}

static GEOMETRIES: LazyLock<[Geometry; Form::ALL.len()]> = LazyLock::new(|| Form::ALL.map(Geometry::new));

fn size_of(outline: &[Vec2]) -> Vec2 {
    outline.iter().fold(Vec2::zeros(), |size, corner| size.sup(&(corner * 2.0)))
}

fn drawn_in(corners: &[Vec2], size: Vec2) -> Vec<Vec2> {
    corners.iter().map(|corner| corner - corner.component_div(&size) * 2.0 * CLEARANCE).collect()
}

impl Geometry {
    pub(super) fn of(form: Form) -> &'static Self {
        &GEOMETRIES[form as usize]
    }

    /// `parts` are convex, and together fill the outline.
    pub(super) fn of_parts(outline: Vec<Vec2>, parts: Vec<Vec<Vec2>>) -> Self {
        let parts = parts.iter().map(|part| drawn_in(part, size_of(&outline))).collect();
        Self::of_figure(outline, Figure::new(parts), 4)
    }

    fn of_figure(outline: Vec<Vec2>, figure: Figure, distinct_turns: u8) -> Self {
        let (shape, moments, size) =
            (Shape::prism(&figure, PIECE_DEPTH), Moments::of(&outline), size_of(&outline));
        Self { outline, figure: Arc::new(figure), moments, size, distinct_turns, shape }
    }

    fn new(form: Form) -> Self {
        let outline = Vec::from_iter(form.outline().into_iter().map(Vec2::from));
        let size = size_of(&outline);
        let bar = |[left, bottom, right, top]: [u8; 4]| {
            let corner = |x, y| Vec2::new(f32::from(x), f32::from(y)) - size / 2.0;
            rectangle(corner(left, bottom).add_scalar(CLEARANCE), corner(right, top).add_scalar(-CLEARANCE))
        };
        // Bars overlap where they can, so that a face has no seam to snag on.
        let parts = match form {
            Form::T => vec![bar([0, 0, 3, 1]), bar([1, 0, 2, 2])],
            Form::L => vec![bar([0, 0, 2, 1]), bar([0, 0, 1, 3])],
            Form::J => vec![bar([0, 0, 2, 1]), bar([1, 0, 2, 3])],
            Form::S => vec![bar([0, 0, 2, 1]), bar([1, 1, 3, 2]), bar([1, 0, 2, 2])],
            Form::Z => vec![bar([1, 0, 3, 1]), bar([0, 1, 2, 2]), bar([1, 0, 2, 2])],
            Form::Arch => vec![bar([0, 0, 1, 2]), bar([2, 0, 3, 2]), bar([0, 1, 3, 2])],
            _ => vec![drawn_in(&outline, size)],
        };
        let distinct_turns = match form {
            Form::Cube | Form::O | Form::Roller => 1,
            Form::Beam2 | Form::Beam3 | Form::Beam5 | Form::I | Form::S | Form::Z => 2,
            _ => 4,
        };
        Self::of_figure(outline, Figure::new(parts), distinct_turns)
    }

    /// Its height after so many quarter turns.
    pub(super) fn height(&self, turn: u8) -> f32 {
        self.size[usize::from(turn.is_multiple_of(2))]
    }
}

impl Mission {
    pub(crate) fn geometry(&self, plan: PiecePlan) -> &Geometry {
        match plan.cut {
            Cut::Stock(form) => Geometry::of(form),
            Cut::Model => &self.model.as_ref().expect("a mission that drops its model has one").geometry,
        }
    }

    /// In steel cubes.
    pub(super) fn mass(&self, plan: PiecePlan) -> f32 {
        let density = match plan.stuff {
            Stuff::Steel | Stuff::Clamp => 1.0,
            Stuff::Ice => 0.9,
            Stuff::Ballast => 4.0,
            Stuff::Glass => 0.5,
        };
        self.geometry(plan).moments.area.max(LEAST_AREA) * density
    }

    pub(super) fn body(&self, plan: PiecePlan) -> BodySpec {
        let geometry = self.geometry(plan);
        BodySpec {
            inertia: Some(Inertia::of_prism(geometry.moments, PIECE_DEPTH, self.mass(plan))),
            angular_damping: ANGULAR_DAMPING,
            reports_contacts: true,
            ..surfaced(BodySpec::dynamic(geometry.shape.clone()), plan.stuff == Stuff::Ice)
        }
    }
}

/// Anything slides on ice, whatever its own grip.
pub(super) fn surfaced(body: BodySpec, is_icy: bool) -> BodySpec {
    BodySpec { friction: if is_icy { 0.04 } else { 0.9 }, is_slippery: is_icy, ..body }
}
