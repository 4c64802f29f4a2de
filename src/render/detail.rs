//! What each quality draws.

use super::Quality;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    /// The number of anti-aliasing samples in each pixel.
    pub samples: u32,
    pub bloom: bool,
    /// The side of the shadow map in texels, or `None` for no shadows.
    pub shadow_side: Option<u32>,
    /// Stars fainter than this magnitude are left out.
    pub faintest_star: f32,
    /// The number of quads round Earth's equator.
    pub globe_columns: u32,
    /// Whether clouds cast shadows on the ground.
    pub cloud_shadows: bool,
    /// Features of a user's model that would be smaller than this on screen may be left out.
    pub smallest_feature_pixels: f32,
}

impl Detail {
    /// `renderer` is the driver's name for itself, which decides [`Quality::Auto`].
    pub(crate) fn of(quality: Quality, renderer: &str) -> Self {
        match quality {
            Quality::Auto => Self::of(quality_suited_to(renderer), renderer),
            Quality::Low => Self {
                samples: 1,
                bloom: false,
                shadow_side: None,
                faintest_star: 5.0,
                globe_columns: 80,
                smallest_feature_pixels: 5.0,
                cloud_shadows: false,
            },
            Quality::Medium => Self {
                samples: 2,
                shadow_side: Some(512),
                smallest_feature_pixels: 2.0,
                cloud_shadows: false,
                ..Self::of(Quality::High, renderer)
            },
            Quality::High => Self {
                samples: 4,
                bloom: true,
                shadow_side: Some(1024),
                faintest_star: 6.0,
                globe_columns: 128,
                smallest_feature_pixels: 1.0,
                cloud_shadows: true,
            },
        }
    }

    /// A shader's source, with the switches for this detail before it.
    pub(super) fn with_defines(&self, source: &str) -> String {
        let switches = [
            ("BLOOM", self.bloom),
            ("SHADOWS", self.shadow_side.is_some()),
            ("CLOUD_SHADOWS", self.cloud_shadows),
        ];
        switches
            .iter()
            .filter(|(_, on)| *on)
            .map(|(name, _)| format!("#define {name}\n"))
            .chain([source.into()])
            .collect()
    }
}

fn quality_suited_to(renderer: &str) -> Quality {
    let mentions = |names: &[&str]| names.iter().any(|name| renderer.to_lowercase().contains(name));
    if mentions(&["llvmpipe", "softpipe", "swiftshader", "software", "basic render", "svga3d"]) {
        Quality::Low
    } else if mentions(&["intel", "mali", "adreno", "v3d", "virgl"]) {
        Quality::Medium
    } else {
        Quality::High
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_renderer_decides_the_first_quality() {
        let names = [
            "llvmpipe (LLVM 15.0.6, 256 bits)",
            "Mesa Intel(R) UHD Graphics 620",
            "NVIDIA GeForce RTX 3060/PCIe/SSE2",
        ];
        assert_eq!(names.map(quality_suited_to), [Quality::Low, Quality::Medium, Quality::High]);
    }
}
