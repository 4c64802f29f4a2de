//! Backdrops and labels that the force demos share, in a scene 24 wide and 10 high.

use crate::demos::palette::{DARK, GRASS, WHITE};
use crate::demos::{Canvas, Colour, Quantity, V2};
use crate::words::tr_as;

pub(crate) const SCENE_SIZE: [f64; 2] = [24.0, 10.0];
/// Backdrops run this far past the scene, so that a window of any shape is filled.
const BLEED: f64 = 30.0;

/// An even scatter from 0 to 1 that needs no state.
pub(crate) fn scatter(index: u32) -> V2 {
    V2::new(0.754_877_666, 0.569_840_291)
        .map(|stride| (0.5 + stride * f64::from(index * index + index)).fract())
}

/// `count` places over a box of `size` that wrap round as they are shifted.
pub(crate) fn drifting(count: u32, size: V2, shift: V2) -> impl Iterator<Item = V2> {
    (0..count).map(move |index| (scatter(index).component_mul(&size) + shift).zip_map(&size, f64::rem_euclid))
}

pub(crate) fn sky(canvas: &mut Canvas) {
    let (low, high) = (Colour::rgb(48, 82, 134), Colour::rgb(16, 30, 68));
    canvas.gradient([-BLEED, -BLEED], [SCENE_SIZE[0] + BLEED, 0.0], low, low);
    canvas.gradient([-BLEED, 0.0], [SCENE_SIZE[0] + BLEED, SCENE_SIZE[1]], low, high);
    canvas.gradient([-BLEED, SCENE_SIZE[1]], [SCENE_SIZE[0] + BLEED, BLEED], high, high);
}

pub(crate) fn clouds(canvas: &mut Canvas, count: u32, shift: V2) {
    let margin = V2::new(4.0, 4.0);
    for place in drifting(count, V2::from(SCENE_SIZE) + margin * 2.0, shift) {
        for (across, radius) in [(-1.0, 0.5), (-0.2, 0.9), (0.8, 0.6)] {
            let centre = place - margin + V2::x() * across;
            canvas.polygon(Canvas::arc(centre, radius, 0.0, 180.0), Colour::rgb(74, 102, 150));
        }
    }
}

pub(crate) fn meadow(canvas: &mut Canvas, level: f64) {
    for index in 0..14 {
        let centre = V2::new(f64::from(index) * 2.6 - 5.0, level - 2.0);
        canvas.polygon(Canvas::arc(centre, 2.5 + scatter(index).x, 0.0, 180.0), Colour::rgb(36, 68, 88));
    }
    canvas.gradient([-BLEED, level - BLEED], [SCENE_SIZE[0] + BLEED, level], DARK, GRASS);
}

/// Streaks of moving air over a box, as long as the wind is strong.
pub(crate) fn wind_streaks(canvas: &mut Canvas, corner: V2, size: V2, shift: V2, length: f64) {
    for place in drifting(36, size, shift).map(|place| place + corner) {
        canvas.line([place, place - V2::x() * length], 1.5, WHITE.faded(0.18));
    }
}

/// A force's arrow from the edge of a body, where even a short one shows. Its name is in English.
pub(crate) fn force_from_edge(canvas: &mut Canvas, centre: V2, radius: f64, (name, force): (&str, V2)) {
    if let Some(direction) = force.try_normalize(0.0) {
        canvas.sized_arrow(centre + direction * radius, force, Quantity::Force, tr_as("force", name));
    }
}

/// The drawn lengths of the arrows whose labels start with `name`.
#[cfg(test)]
pub(crate) fn arrow_lengths(canvas: &Canvas, name: &str) -> Vec<f64> {
    let lengths = canvas.shapes.iter().filter_map(|shape| match shape {
        crate::demos::Shape::Arrow(arrow) if arrow.label.starts_with(name) => {
            Some((arrow.to - arrow.from).norm())
        }
        _ => None,
    });
    lengths.collect()
}
