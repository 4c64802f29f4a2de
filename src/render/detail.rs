//! What each quality draws.
//!
//! Not translated: shaders' switches and drivers' names.

use super::Quality;

/// What is done about the steps along a slanted edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edges {
    Jagged,
    /// The finished picture is blurred along its edges, which costs far less than multisampling.
    Smoothed,
    /// Each pixel has four samples.
    Multisampled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    pub edges: Edges,
    pub bloom: bool,
    /// The side of the shadow map in texels, or `None` for no shadows.
    pub shadow_side: Option<u32>,
    /// Whether shadows fall on Earth too, which can fill half the picture.
    pub shadows_on_earth: bool,
    /// Stars fainter than this magnitude are left out.
    pub faintest_star: f32,
    /// How much of the Milky Way's full width is drawn, since a software renderer pays for each of its pixels.
    pub milky_way_width: f32,
    /// The number of quads round Earth's equator.
    pub globe_columns: u32,
    /// Whether waves and clouds have a second, finer layer.
    pub fine_weather: bool,
    /// How many scraps make up the belt of debris.
    pub belt_scraps: u32,
    /// How many of a backdrop's sprites are drawn.
    pub most_sprites: usize,
    /// Features of a user's model that would be smaller than this on screen may be left out.
    pub smallest_feature_pixels: f32,
}

impl Detail {
    /// `renderer` is the driver's name for itself, which decides [`Quality::Auto`].
    pub(crate) fn of(quality: Quality, renderer: &str) -> Self {
        match quality {
            Quality::Auto => Self::of(quality_suited_to(renderer), renderer),
            Quality::Low => Self {
                edges: Edges::Jagged,
                bloom: false,
                shadow_side: None,
                shadows_on_earth: false,
                faintest_star: 4.7,
                milky_way_width: 0.0,
                globe_columns: 72,
                smallest_feature_pixels: 5.0,
                fine_weather: false,
                belt_scraps: 1300,
                most_sprites: 6,
            },
            Quality::Medium => Self {
                edges: Edges::Smoothed,
                bloom: false,
                shadow_side: Some(512),
                shadows_on_earth: false,
                smallest_feature_pixels: 2.0,
                fine_weather: false,
                belt_scraps: 3000,
                milky_way_width: 0.42,
                globe_columns: 96,
                faintest_star: 5.6,
                most_sprites: 11,
            },
            Quality::High => Self {
                edges: Edges::Multisampled,
                bloom: true,
                shadow_side: Some(1024),
                shadows_on_earth: true,
                faintest_star: 6.0,
                milky_way_width: 1.0,
                globe_columns: 128,
                smallest_feature_pixels: 1.0,
                fine_weather: true,
                belt_scraps: 8000,
                most_sprites: usize::MAX,
            },
        }
    }

    /// A shader's source, with the switches for this detail before it.
    pub(super) fn with_defines(&self, source: &str) -> String {
        let switches = [
            ("BLOOM", self.bloom),
            ("SHADOWS", self.shadow_side.is_some()),
            ("FINE_WEATHER", self.fine_weather),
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
    } else if mentions(&["intel", "mali", "adreno", "powervr", "apple gpu", "v3d", "virgl"]) {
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
