//! Each form as a figure and a body, and what each material weighs and how it grips.

use std::sync::{Arc, LazyLock};

use super::PiecePlan;
use super::rules::{ANGULAR_DAMPING, CLEARANCE};
use crate::assets::{Form, PIECE_DEPTH, Stuff};
use crate::math::figure::{Figure, Moments, Vec2, rectangle};
use crate::physics::{BodySpec, Inertia, Shape};

pub(super) struct Geometry {
    pub figure: Arc<Figure>,
    pub moments: Moments,
    /// Its width and height, unturned.
    pub size: Vec2,
    /// How many quarter turns give different figures.
    pub distinct_turns: u8,
    shape: Shape,
}

static GEOMETRIES: LazyLock<[Geometry; Form::ALL.len()]> = LazyLock::new(|| Form::ALL.map(Geometry::new));

impl Geometry {
    pub(super) fn of(form: Form) -> &'static Self {
        &GEOMETRIES[form as usize]
    }

    fn new(form: Form) -> Self {
        let outline = Vec::from_iter(form.outline().into_iter().map(Vec2::from));
        let size = outline.iter().fold(Vec2::zeros(), |size, corner| size.sup(&(corner * 2.0)));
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
            _ => vec![
                outline.iter().map(|corner| corner - corner.component_div(&size) * 2.0 * CLEARANCE).collect(),
            ],
        };
        let distinct_turns = match form {
            Form::Cube | Form::O | Form::Roller => 1,
            Form::Beam2 | Form::Beam3 | Form::Beam5 | Form::I | Form::S | Form::Z => 2,
            _ => 4,
        };
        let figure = Figure::new(parts);
        let shape = Shape::prism(&figure, PIECE_DEPTH);
        Self { figure: Arc::new(figure), moments: Moments::of(&outline), size, distinct_turns, shape }
    }

    /// Its height after so many quarter turns.
    pub(super) fn height(&self, turn: u8) -> f32 {
        self.size[usize::from(turn.is_multiple_of(2))]
    }
}

impl PiecePlan {
    /// Its mass, in steel cubes.
    pub(crate) fn mass(self) -> f32 {
        let density = match self.stuff {
            Stuff::Steel | Stuff::Clamp => 1.0,
            Stuff::Ice => 0.9,
            Stuff::Ballast => 4.0,
            Stuff::Glass => 0.5,
        };
        Geometry::of(self.form).moments.area * density
    }

    /// Its figure, unturned and about its middle.
    pub(crate) fn figure(self) -> &'static Figure {
        &Geometry::of(self.form).figure
    }

    pub(super) fn body(self) -> BodySpec {
        let geometry = Geometry::of(self.form);
        BodySpec {
            inertia: Some(Inertia::of_prism(geometry.moments, PIECE_DEPTH, self.mass())),
            angular_damping: ANGULAR_DAMPING,
            reports_contacts: true,
            ..surfaced(BodySpec::dynamic(geometry.shape.clone()), self.stuff == Stuff::Ice)
        }
    }
}

/// Anything slides on ice, whatever its own grip.
pub(super) fn surfaced(body: BodySpec, is_icy: bool) -> BodySpec {
    BodySpec { friction: if is_icy { 0.04 } else { 0.9 }, is_slippery: is_icy, ..body }
}
