//! The piece that a mission makes of its author's model.

use super::forms::Geometry;
use crate::assets::{Cast, Slice};
use crate::math::figure::Vec2;

#[derive(Debug)]
pub(crate) struct OwnModel {
    pub cast: Cast,
    /// The length of its longest side, in cubes.
    pub size: f32,
    pub(super) geometry: Geometry,
}

impl OwnModel {
    pub(crate) const USUAL_SIZE: f32 = 3.0;

    /// The cast must be solid.
    pub(crate) fn new(cast: Cast, size: f32) -> Self {
        let in_cubes = |slices: &[Slice]| {
            Vec::from_iter(outline(slices).into_iter().map(|corner| Vec2::from(cast.centred(corner)) * size))
        };
        let parts = convex_runs(&cast.slices).into_iter().map(in_cubes).collect();
        Self { geometry: Geometry::of_parts(in_cubes(&cast.slices), parts), cast, size }
    }
}

impl PartialEq for OwnModel {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.cast) == (other.size, &other.cast)
    }
}

/// How sharply the way through three points turns to the left. It is exact, so every platform agrees.
fn left_turn(points: [[u8; 2]; 3]) -> i32 {
    let [[ax, ay], [bx, by], [cx, cy]] = points.map(|point| point.map(i32::from));
    (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
}

/// The corners round some slices, anticlockwise from the bottom left.
fn outline(slices: &[Slice]) -> Vec<[u8; 2]> {
    let bottoms = slices.iter().map(|&[x, bottom, _]| [x, bottom]);
    let points = Vec::from_iter(bottoms.chain(slices.iter().rev().map(|&[x, _, top]| [x, top])));
    let around = |index: usize| [points.len() - 1, 0, 1].map(|step| points[(index + step) % points.len()]);
    (0..points.len()).filter(|&index| left_turn(around(index)) != 0).map(|index| points[index]).collect()
}

/// Splits the slices wherever the bottom or the top bends inward. Neighbours share the slice between them.
fn convex_runs(slices: &[Slice]) -> Vec<&[Slice]> {
    let is_hollow = |&index: &usize| {
        let near = [index - 1, index, index + 1].map(|at| slices[at]);
        left_turn(near.map(|[x, bottom, _]| [x, bottom])) < 0
            || left_turn(near.map(|[x, _, top]| [x, top])) > 0
    };
    let last = slices.len() - 1;
    let cuts = Vec::from_iter(std::iter::once(0).chain((1..last).filter(is_hollow)).chain([last]));
    cuts.array_windows().map(|&[from, to]| &slices[from..=to]).collect()
}
