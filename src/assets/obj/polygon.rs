//! Splitting a face into triangles.

use nalgebra::Vector2;

use super::Point;
use super::problems::BadObj;

/// Splitting a face that crosses itself takes far more than linear time. So the squares of the corner counts of
/// all such faces in a file may add up to this, which allows two of the largest, or three million quads.
const MOST_TANGLE: usize = 50_000_000;

/// Splits faces into triangles, and keeps its buffers from one face to the next.
#[derive(Default)]
pub(super) struct Splitter {
    earcut: earcut::Earcut<f64>,
    flat: Vec<[f64; 2]>,
    triangles: Vec<u32>,
    /// How much of [`MOST_TANGLE`] has been used.
    tangle: usize,
}

/// A vector at right angles to the face. If the face is flat, its length is twice the face's area.
pub(super) fn normal(corners: &[Point]) -> Point {
    corners[1..].windows(2).map(|pair| (pair[0] - corners[0]).cross(&(pair[1] - corners[0]))).sum()
}

impl Splitter {
    pub(super) fn has_met_a_crossing(&self) -> bool {
        self.tangle > 0
    }

    /// Returns the face's triangles as indices into `corners`, wound as the face is.
    pub(super) fn split(&mut self, corners: &[Point]) -> Result<&[[u32; 3]], BadObj> {
        self.triangles.clear();
        let normal = normal(corners);
        let edge = |index: usize| corners[(index + 1) % corners.len()] - corners[index % corners.len()];
        let is_convex = || (0..4).all(|index| edge(index).cross(&edge(index + 1)).dot(&normal) >= 0.0);
        if corners.len() == 3 || (corners.len() == 4 && is_convex()) {
            // Modelling tools split a quad this way too, which matters when it is bent.
            self.triangles.extend((2..corners.len() as u32).flat_map(|corner| [0, corner - 1, corner]));
        } else {
            // The face is projected along the axis that it most nearly faces, from the side on which it runs
            // anticlockwise.
            let axis = normal.iamax();
            let [u, v] = if normal[axis] > 0.0 { [1, 2] } else { [2, 1] }.map(|step| (axis + step) % 3);
            let flat = corners.iter().map(|corner| corner - corners[0]).map(|corner| [corner[u], corner[v]]);
            self.flat.splice(.., flat);
            self.earcut.earcut_slice(&self.flat, &[], &mut self.triangles);
            if !self.triangles_match(normal[axis].abs()) {
                self.tangle += corners.len().pow(2);
            }
        }
        if self.tangle > MOST_TANGLE { Err(BadObj::TooTangled) } else { Ok(self.triangles.as_chunks().0) }
    }

    /// Whether the triangles add up to the projected face, as they do unless it crosses itself.
    fn triangles_match(&self, twice_area: f64) -> bool {
        let twice_area_of = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|corner| Vector2::from(self.flat[corner as usize]));
            (b - a).perp(&(c - a)).abs()
        };
        let covered: f64 = self.triangles.as_chunks().0.iter().map(twice_area_of).sum();
        let reach = self.flat.as_flattened().iter().fold(0.0, |reach, along| along.abs().max(reach));
        (covered - twice_area).abs() <= 1e-6 * reach * reach
    }
}
