//! Finding the bodies that may touch.

use super::{SPAN, Tree, body_index};

/// A margin, in the tree's units, that covers the rounding of its positions.
const ROUNDING_MARGIN: f32 = 1e-6 * SPAN as f32;

impl Tree {
    /// Calls `visit` once with each pair whose circles overlap, and with a few that nearly do.
    /// `radii` is in the bodies' order; a body with none is left out.
    pub(crate) fn near_pairs(&self, radii: &[Option<f64>], mut visit: impl FnMut(usize, usize)) {
        let scaled = |&key: &u64| {
            radii[body_index(key)]
                .map_or(f32::NEG_INFINITY, |radius| (radius / self.length) as f32 + ROUNDING_MARGIN)
        };
        let radii: Vec<f32> = self.keys.iter().map(scaled).collect();
        // Children come after their parents, so one backward pass finds each cell's largest body.
        let mut largest = vec![0.0; self.cells.len()];
        for (index, cell) in self.cells.iter().enumerate().rev() {
            largest[index] = match cell.children(index as u32) {
                Some([first, second]) => f32::max(largest[first as usize], largest[second as usize]),
                None => radii[cell.range()].iter().copied().fold(f32::NEG_INFINITY, f32::max),
            };
        }
        let within = |a: &super::Point, b: &super::Point, reach: f32| {
            reach > 0.0 && (a.x - b.x).powi(2) + (a.y - b.y).powi(2) <= reach * reach
        };

        let mut pending = vec![(0, 0)];
        while let Some((a, b)) = pending.pop() {
            let (one, other) = (&self.cells[a as usize], &self.cells[b as usize]);
            if !within(
                &one.centre,
                &other.centre,
                one.radius + other.radius + largest[a as usize] + largest[b as usize],
            ) {
                continue;
            }
            match (one.children(a), other.children(b)) {
                (Some([first, second]), _) if a == b => {
                    pending.extend([(first, first), (first, second), (second, second)])
                }
                (Some(children), theirs) if theirs.is_none() || one.radius >= other.radius => {
                    pending.extend(children.map(|child| (child, b)))
                }
                (_, Some(children)) => pending.extend(children.map(|child| (a, child))),
                _ => {
                    let reach_of_other = other.radius + largest[b as usize];
                    for i in one
                        .range()
                        .filter(|&i| within(&self.points[i], &other.centre, radii[i] + reach_of_other))
                    {
                        for j in other.range().filter(|&j| {
                            i < j && within(&self.points[i], &self.points[j], radii[i] + radii[j])
                        }) {
                            visit(body_index(self.keys[i]), body_index(self.keys[j]));
                        }
                    }
                }
            }
        }
    }
}
