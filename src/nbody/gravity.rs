//! Accelerations and potential energy, by exact pair sums or by the tree.

use super::Body;
use super::tree::Tree;

/// Up to this many bodies, every pair is summed in double precision.
pub(crate) const MOST_EXACT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gravity {
    pub g: f64,
    /// Distances r count as √(r² + softening²).
    pub softening: f64,
}

impl Gravity {
    /// The offset from `a` to `b`, and one over their softened distance; 0 for two in one place.
    pub(crate) fn separation(&self, a: &Body, b: &Body) -> ([f64; 2], f64) {
        let [dx, dy] = [b.position[0] - a.position[0], b.position[1] - a.position[1]];
        let squared = dx * dx + dy * dy + self.softening * self.softening;
        ([dx, dy], if squared > 0.0 { 1.0 / squared.sqrt() } else { 0.0 })
    }

    pub(crate) fn accelerations(&self, bodies: &[Body], out: &mut Vec<[f64; 2]>) {
        if bodies.len() > MOST_EXACT {
            out.resize(bodies.len(), [0.0; 2]);
            return Tree::new(bodies).accelerations(self.g, self.softening, out);
        }
        out.clear();
        out.resize(bodies.len(), [0.0; 2]);
        for (index, a) in bodies.iter().enumerate() {
            let (earlier, own) = out.split_at_mut(index);
            for (b, theirs) in bodies.iter().zip(earlier) {
                let (offset, inverse_distance) = self.separation(a, b);
                for axis in 0..2 {
                    let pull =
                        self.g * inverse_distance * inverse_distance * (inverse_distance * offset[axis]);
                    own[0][axis] += pull * b.mass;
                    theirs[axis] -= pull * a.mass;
                }
            }
        }
    }

    /// −Σ G·mᵢmⱼ/rᵢⱼ, with each pair once.
    pub(crate) fn potential_energy(&self, bodies: &[Body]) -> f64 {
        if bodies.len() > MOST_EXACT {
            return Tree::new(bodies).potential_energy(self.g, self.softening);
        }
        let with_earlier = |(index, a): (usize, &Body)| {
            a.mass * bodies[..index].iter().map(|b| b.mass * self.separation(a, b).1).sum::<f64>()
        };
        -self.g * bodies.iter().enumerate().map(with_earlier).sum::<f64>()
    }

    pub(crate) fn total_energy(&self, bodies: &[Body]) -> f64 {
        bodies.iter().map(Body::kinetic_energy).sum::<f64>() + self.potential_energy(bodies)
    }

    /// √(Σ|a − exact|² / Σ|exact|²) over `samples` bodies spread through the list.
    pub(crate) fn rms_error(&self, bodies: &[Body], accelerations: &[[f64; 2]], samples: usize) -> f64 {
        let (mut error, mut size) = (0.0, 0.0);
        for (body, found) in
            bodies.iter().zip(accelerations).step_by((bodies.len() / samples).max(1)).take(samples)
        {
            let exact = bodies.iter().fold([0.0; 2], |sum, other| {
                let (offset, inverse_distance) = self.separation(body, other);
                [0, 1].map(|axis| sum[axis] + self.g * other.mass * offset[axis] * inverse_distance.powi(3))
            });
            error += (found[0] - exact[0]).powi(2) + (found[1] - exact[1]).powi(2);
            size += exact[0].powi(2) + exact[1].powi(2);
        }
        (error / size.max(f64::MIN_POSITIVE)).sqrt()
    }
}
