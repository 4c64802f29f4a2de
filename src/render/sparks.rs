//! Glowing bodies in the plane of the window.

use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Target, Topology};
use super::shader;

/// Matches the inputs of shaders/spark.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Spark {
    /// The position, where each axis runs from −1 to 1 across the window.
    pub centre: [f32; 2],
    /// The radius of its solid part, where the window is 2 high.
    pub core: f32,
    /// The colour as displayed, in sRGB.
    pub colour: [f32; 3],
}

impl Spark {
    /// How far the glow reaches, in core radii.
    pub(crate) const HALO: f32 = 4.0;
}

/// Up to this many pixels across, a spark is a point, which is far cheaper to set up than an instanced quad.
const LARGEST_POINT: f32 = 16.0;

pub(crate) struct SparkPass {
    points: (Geometry, Program),
    quads: (Geometry, Program),
}

impl SparkPass {
    pub(crate) fn new(gpu: &Gpu) -> Result<Self, GlError> {
        let corners = [[-1.0_f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let quad = Geometry::new(gpu, Topology::Triangles, &[2], &corners)?.indexed(&[0, 1, 2, 0, 2, 3])?;
        Ok(Self {
            points: (
                Geometry::new::<Spark>(gpu, Topology::Points, &[3, 3], &[])?,
                Program::new(gpu, shader!(flat "spark"), &[])?,
            ),
            quads: (
                quad.instanced::<Spark>(&[3, 3])?,
                Program::new(gpu, concat!("#define QUADS\n", shader!(flat "spark")), &[])?,
            ),
        })
    }

    pub(crate) fn draw(&mut self, target: &Target, sparks: &[Spark]) {
        let size = target.size.map(|side| side as f32);
        let (points, quads): (Vec<Spark>, Vec<Spark>) =
            sparks.iter().partition(|spark| spark.core * Spark::HALO * size[1] <= LARGEST_POINT);
        self.points.0.set_vertices(&points);
        self.quads.0.set_instances(&quads);
        for (geometry, program) in [&self.points, &self.quads] {
            program.set("window_and_halo", [size[0], size[1], Spark::HALO, 0.0]);
            geometry.draw(program, DrawState::OVERLAY);
        }
    }
}
