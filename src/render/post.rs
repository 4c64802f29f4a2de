//! What happens between the scene and the screen: anti-aliasing, bloom and scaling.
//!
//! Not translated: shaders' switches.

use super::detail::Edges;
use super::gl::{Attachments, DrawState, Geometry, GlError, Gpu, Program, Target, Topology};
use super::{Detail, shader};

/// Bloom is blurred in an image this many times smaller than the picture on each side.
const BLOOM_DIVISOR: u32 = 4;
const SAMPLES: u32 = 4;

/// One triangle that covers its target, and the shader that colours it.
pub(crate) struct ScreenPass {
    triangle: Geometry,
    program: Program,
}

impl ScreenPass {
    /// `job` is the macro to define for shaders/screen.glsl, which picks what the pass does.
    pub(crate) fn new(gpu: &Gpu, job: &str) -> Result<Self, GlError> {
        Ok(Self {
            triangle: Geometry::new(
                gpu,
                Topology::Triangles,
                &[2],
                &[[-1.0_f32, -1.0], [3.0, -1.0], [-1.0, 3.0]],
            )?,
            program: Program::new(
                gpu,
                &format!("#define {job}\n{}", shader!(flat "screen")),
                &[("picture", 0), ("bloom", 1)],
            )?,
        })
    }

    pub(crate) fn draw(&self, sources: &[&Target], target: &Target) {
        target.bind(target.whole());
        for (unit, source) in (0..).zip(sources) {
            source.bind_as_texture(unit);
        }
        self.triangle.draw(&self.program, DrawState::BACKDROP);
    }

    /// Draws with this `step` between the samples of `source`, in texture coordinates.
    fn draw_with_step(&self, step: [f32; 2], source: &Target, target: &Target) {
        self.program.set("stride", [step[0], step[1], 0.0, 0.0]);
        self.draw(&[source], target);
    }
}

struct Bloom {
    /// The blur goes from the first target to the second and back.
    targets: [Target; 2],
    gather: ScreenPass,
    blur: ScreenPass,
}

pub(crate) struct PostProcessing {
    multisampled: Option<Target>,
    picture: Target,
    bloom: Option<Bloom>,
    present: ScreenPass,
}

impl PostProcessing {
    pub(crate) fn new(gpu: &Gpu, size: [u32; 2], detail: Detail) -> Result<Self, GlError> {
        // A driver that cannot multisample goes without.
        let multisampled = (detail.edges == Edges::Multisampled)
            .then(|| Target::new(gpu, size, Attachments::Multisampled(SAMPLES)).ok())
            .flatten();
        let small = || Target::new(gpu, size.map(|side| side.div_ceil(BLOOM_DIVISOR)), Attachments::Colour);
        let bloom = || {
            Ok::<_, GlError>(Bloom {
                targets: [small()?, small()?],
                gather: ScreenPass::new(gpu, "GATHER")?,
                blur: ScreenPass::new(gpu, "BLUR")?,
            })
        };
        let last_job = match detail {
            Detail { bloom: true, .. } => "COMBINE",
            Detail { edges: Edges::Smoothed, .. } => "SMOOTH",
            _ => "COPY",
        };
        Ok(Self {
            picture: Target::new(
                gpu,
                size,
                if multisampled.is_some() { Attachments::Colour } else { Attachments::ColourAndDepth },
            )?,
            multisampled,
            bloom: detail.bloom.then(bloom).transpose()?,
            present: ScreenPass::new(gpu, last_job)?,
        })
    }

    /// Where the scene is to be drawn.
    pub(crate) fn scene(&self) -> &Target {
        self.multisampled.as_ref().unwrap_or(&self.picture)
    }

    pub(crate) fn present(&self, target: &Target) {
        if let Some(multisampled) = &self.multisampled {
            multisampled.resolve_into(&self.picture);
        }
        let texel = self.picture.size.map(|side| 1.0 / side as f32);
        let Some(Bloom { targets: [first, second], gather, blur }) = &self.bloom else {
            return self.present.draw_with_step(texel, &self.picture, target);
        };
        gather.draw_with_step(texel, &self.picture, first);
        // The glow covers the same share of the picture at any resolution.
        let (down, aspect) = (1.0 / 180.0, first.size[1] as f32 / first.size[0] as f32);
        blur.draw_with_step([down * aspect, 0.0], first, second);
        blur.draw_with_step([0.0, down], second, first);
        self.present.draw(&[&self.picture, first], target);
    }
}
