//! Lines and glows as plain data: gizmos, guides and particles.

use std::f32::consts::TAU;

use crate::math::{Vec3, perpendicular};

/// A colour as displayed, with premultiplied alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink(pub [f32; 4]);

impl Ink {
    /// An opaque colour, which covers what is behind it.
    pub(crate) const fn solid(red: f32, green: f32, blue: f32) -> Self {
        Self([red, green, blue, 1.0])
    }

    /// A colour that is added to what is behind it.
    pub(crate) const fn light(red: f32, green: f32, blue: f32) -> Self {
        Self([red, green, blue, 0.0])
    }

    pub(crate) fn faded(self, strength: f32) -> Self {
        Self(self.0.map(|channel| channel * strength))
    }
}

/// A straight line. Its width at each end is in pixels of a picture 720 high.
pub(super) struct Stroke {
    pub ends: [Vec3; 2],
    pub widths: [f32; 2],
    pub ink: Ink,
}

pub(super) struct Glow {
    pub centre: Vec3,
    /// The radius is in world units.
    pub radius: f32,
    pub ink: Ink,
}

#[derive(Default)]
pub(crate) struct Layer {
    pub(super) strokes: Vec<Stroke>,
    pub(super) glows: Vec<Glow>,
}

#[derive(Default)]
pub(crate) struct Sketch {
    /// This layer is hidden by whatever stands in front of it, and `on_top` never is.
    pub in_world: Layer,
    pub on_top: Layer,
}

impl Layer {
    pub(crate) fn line(&mut self, from: Vec3, to: Vec3, width: f32, ink: Ink) {
        self.taper([from, to], [width; 2], ink);
    }

    pub(crate) fn taper(&mut self, ends: [Vec3; 2], widths: [f32; 2], ink: Ink) {
        self.strokes.push(Stroke { ends, widths, ink });
    }

    pub(crate) fn arrow(&mut self, from: Vec3, to: Vec3, width: f32, ink: Ink) {
        let neck = to + (from - to).cap_magnitude(1.5) * 0.22;
        self.line(from, neck, width, ink);
        self.taper([neck, to], [width * 4.0, 0.0], ink);
    }

    pub(crate) fn ring(&mut self, centre: Vec3, axis: Vec3, radius: f32, width: f32, ink: Ink) {
        const SEGMENTS: u32 = 40;
        let across = perpendicular(axis) * radius;
        let point = |index: u32| {
            let (sin, cos) = (index as f32 / SEGMENTS as f32 * TAU).sin_cos();
            centre + across * cos + axis.cross(&across) * sin
        };
        for index in 0..SEGMENTS {
            self.line(point(index), point(index + 1), width, ink);
        }
    }

    /// A soft disc that faces the camera.
    pub(crate) fn glow(&mut self, centre: Vec3, radius: f32, ink: Ink) {
        self.glows.push(Glow { centre, radius, ink });
    }
}
