//! Splitting a face into triangles.

use super::Point;

/// Splits faces into triangles, and keeps its buffers from one face to the next.
#[derive(Default)]
pub(super) struct Splitter {
    earcut: earcut::Earcut<f64>,
    triangles: Vec<u32>,
}

/// A vector at right angles to the face. If the face is flat, its length is twice the face's area.
pub(super) fn normal(corners: &[Point]) -> Point {
    corners[1..].windows(2).map(|pair| (pair[0] - corners[0]).cross(&(pair[1] - corners[0]))).sum()
}

impl Splitter {
    /// Returns the face's triangles as indices into `corners`, wound as the face is.
    pub(super) fn split(&mut self, corners: &[Point]) -> &[[u32; 3]] {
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
            self.earcut.earcut(flat, &[], &mut self.triangles);
        }
        self.triangles.as_chunks().0
    }
}
