//! Draws a sketch as quads, since a core profile has no wide lines.

use nalgebra::{Vector2, Vector4};

use super::gl::{Depth, DrawState, Geometry, GlError, Gpu, Program, Topology};
use super::sketch::{Glow, Stroke};
use super::{View, shader};
use crate::math::Mat4;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Corner {
    clip: Vector4<f32>,
    shape: [f32; 3],
    ink: [f32; 4],
}

/// The indices of a quad's two triangles, where its corners are listed in order round it.
pub(super) const QUAD: [usize; 6] = [0, 1, 2, 0, 2, 3];

pub(crate) struct SketchPass {
    geometry: Geometry,
    program: Program,
    corners: Vec<Corner>,
}

impl SketchPass {
    pub(crate) fn new(gpu: &Gpu) -> Result<Self, GlError> {
        Ok(Self {
            geometry: Geometry::new::<Corner>(gpu, Topology::Triangles, &[4, 3, 4], &[])?,
            program: Program::new(gpu, shader!("sketch"), &[])?,
            corners: Vec::new(),
        })
    }

    pub(crate) fn draw(&mut self, view: &View) {
        let projector = Projector { view, matrix: view.camera.view_projection(view.aspect()) };
        for (layer, depth) in [(&view.sketch.in_world, Depth::Test), (&view.sketch.on_top, Depth::Ignore)] {
            let glows = layer.glows.iter().map(|glow| projector.glow(glow));
            let strokes = layer.strokes.iter().filter_map(|stroke| projector.stroke(stroke));
            self.corners.clear();
            self.corners.extend(glows.chain(strokes).flat_map(|quad| QUAD.map(|index| quad[index])));
            self.geometry.set_vertices(&self.corners);
            self.geometry.draw(&self.program, DrawState { depth, ..DrawState::OVERLAY });
        }
    }
}

/// Turns the shapes of a sketch into quads in clip space.
struct Projector<'a> {
    view: &'a View,
    matrix: Mat4,
}

impl Projector<'_> {
    fn glow(&self, glow: &Glow) -> [Corner; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            let point = glow.centre + self.view.camera.rotation * Vector2::new(x, y).push(0.0) * glow.radius;
            Corner { clip: self.matrix * point.push(1.0), shape: [x, y, 1.0], ink: glow.ink.0 }
        })
    }

    fn stroke(&self, stroke: &Stroke) -> Option<[Corner; 4]> {
        let near = self.view.camera.near;
        let [a, b] = stroke.ends.map(|end| self.matrix * end.push(1.0));
        if a.w.max(b.w) <= near {
            return None;
        }
        let cut = |end: Vector4<f32>| if end.w < near { a.lerp(&b, (near - a.w) / (b.w - a.w)) } else { end };
        // Dividing here keeps the edge's blur the same width all along a line that runs into the distance.
        let ends = [cut(a), cut(b)].map(|end| end / end.w);
        let half_size = Vector2::from(self.view.viewport.size).cast::<f32>() / 2.0;
        let along = (ends[1] - ends[0]).xy().component_mul(&half_size).try_normalize(1e-4)?;
        let across = Vector2::new(-along.y, along.x).component_div(&half_size);
        // The quad is one pixel wider on each side, and the edge fades over that pixel.
        let reach = stroke.widths.map(|width| width * self.view.pixel_scale() / 2.0 + 1.0);
        Some([(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(|(end, side)| Corner {
            clip: ends[end] + (across * (side * reach[end])).push(0.0).push(0.0),
            shape: [0.0, side, reach[0] * 0.75],
            ink: stroke.ink.0,
        }))
    }
}
