//! Putting a `map_d` mask into the alpha of the texture that it cuts holes in.

use image::imageops::{FilterType, resize};
use image::{Pixel, Rgba, RgbaImage};

/// The part of a mask's pixel that says how solid the surface is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Channel {
    Red,
    Green,
    Blue,
    Alpha,
    Brightness,
}

impl Channel {
    /// The channel that `-imfchan` calls `letter`.
    pub(super) fn named(letter: &str) -> Option<Self> {
        Some(match letter.to_lowercase().as_str() {
            "r" => Self::Red,
            "g" => Self::Green,
            "b" => Self::Blue,
            "m" => Self::Alpha,
            "l" => Self::Brightness,
            _ => return None,
        })
    }

    /// A mask that is clear anywhere is meant by its alpha, and any other is a picture in black and white.
    pub(super) fn meant_by(mask: &RgbaImage) -> Self {
        if mask.pixels().any(|pixel| pixel[3] < u8::MAX) { Self::Alpha } else { Self::Brightness }
    }

    fn of(self, pixel: &Rgba<u8>) -> u8 {
        match self {
            Self::Red => pixel[0],
            Self::Green => pixel[1],
            Self::Blue => pixel[2],
            Self::Alpha => pixel[3],
            Self::Brightness => pixel.to_luma()[0],
        }
    }
}

/// The width and height that keep the detail of both images.
pub(super) fn masked_size(colour: Option<&RgbaImage>, mask: &RgbaImage) -> (u32, u32) {
    let colour = colour.unwrap_or(mask);
    (colour.width().max(mask.width()), colour.height().max(mask.height()))
}

/// `colour`, or white if there is none, with a `channel` of `mask` for its alpha.
pub(super) fn masked(colour: Option<&RgbaImage>, mask: &RgbaImage, channel: Channel) -> RgbaImage {
    let (width, height) = masked_size(colour, mask);
    let stretched = |image: &RgbaImage| resize(image, width, height, FilterType::Triangle);
    let mut image =
        colour.map_or_else(|| RgbaImage::from_pixel(width, height, Rgba([u8::MAX; 4])), stretched);
    for (pixel, solidity) in image.pixels_mut().zip(stretched(mask).pixels()) {
        pixel[3] = channel.of(solidity);
    }
    image
}
