//! Accelerations and potential energy, by exact sums or by the tree.

use rayon::prelude::*;

use super::Body;
use super::tree::{Opening, Tree};

/// Up to this many bodies with mass, every pair of them is summed in double precision.
pub(crate) const MOST_EXACT: usize = 1000;
/// Among more, the heaviest few still are, if each outweighs this many of the rest. So a planet's moon keeps
/// its orbit beside a belt of asteroids.
const MOST_GIANTS: usize = 16;
const GIANT_MASS: f64 = 100.0;
/// A tracer's sum over this many bodies costs about what the tree would.
const TREE_COST: usize = 48;
/// Up to this many more pairs are spent on tracers, to keep them exact.
const MOST_EXTRA_PAIRS: usize = 4_000_000;
/// Fewer pairs than this are not worth handing to another thread.
const PARALLEL_PAIRS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Gravity {
    pub g: f64,
    /// Distances r count as √(r² + softening²).
    pub softening: f64,
}

/// Which bodies pull by exact sums, and which through the tree. It follows from the masses alone.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Sources {
    /// The bodies whose pull on every other is summed exactly.
    exact: Vec<usize>,
    /// The greatest mass among the rest, if any has mass.
    heaviest_in_tree: Option<f64>,
    /// The bodies whose pull on each other is summed pair by pair: all that have mass, if they are few enough.
    mutual: Vec<usize>,
}

impl Sources {
    pub(crate) fn of(bodies: &[Body]) -> Self {
        let heavier_than = |least: f64| (0..bodies.len()).filter(move |&index| bodies[index].mass > least);
        let mut masses: Vec<_> = heavier_than(0.0).map(|index| bodies[index].mass).collect();
        let mutual: Vec<_> =
            if masses.len() <= MOST_EXACT { heavier_than(0.0).collect() } else { Vec::new() };
        let extra_pairs = masses.len().saturating_sub(TREE_COST).saturating_mul(bodies.len() - masses.len());
        if masses.len() <= MOST_EXACT && extra_pairs <= MOST_EXTRA_PAIRS {
            return Self { exact: mutual.clone(), heaviest_in_tree: None, mutual };
        }
        let (heavy, &mut next, light) = masses.select_nth_unstable_by(MOST_GIANTS, |a, b| b.total_cmp(a));
        let giant = GIANT_MASS * light.iter().sum::<f64>() / light.len() as f64;
        let heaviest = heavy.iter().copied().filter(|&mass| mass < giant).fold(next, f64::max);
        Self { exact: heavier_than(heaviest).collect(), heaviest_in_tree: Some(heaviest), mutual }
    }

    /// Whether every force is summed in double precision.
    pub(crate) fn are_exact(&self) -> bool {
        self.heaviest_in_tree.is_none()
    }
}

impl Gravity {
    /// The offset from `a` to `b`, and one over their softened distance; 0 for two in one place.
    pub(crate) fn separation(&self, a: &Body, b: &Body) -> ([f64; 2], f64) {
        let [dx, dy] = [b.position[0] - a.position[0], b.position[1] - a.position[1]];
        let squared = dx * dx + dy * dy + self.softening * self.softening;
        ([dx, dy], if squared > 0.0 { 1.0 / squared.sqrt() } else { 0.0 })
    }

    /// The acceleration of `a` for each unit of mass at `b`.
    fn pull(&self, a: &Body, b: &Body) -> [f64; 2] {
        let (offset, inverse_distance) = self.separation(a, b);
        offset.map(|along| self.g * inverse_distance * inverse_distance * (inverse_distance * along))
    }

    /// The acceleration of `body` toward `sources`, added to `start`.
    fn sum<'a>(&self, start: [f64; 2], body: &Body, sources: impl Iterator<Item = &'a Body>) -> [f64; 2] {
        sources.fold(start, |[x, y], source| {
            let pull = self.pull(body, source);
            [x + pull[0] * source.mass, y + pull[1] * source.mass]
        })
    }

    pub(crate) fn accelerations(
        &self,
        bodies: &[Body],
        sources: &Sources,
        opening: Opening,
        out: &mut Vec<[f64; 2]>,
    ) {
        out.resize(bodies.len(), [0.0; 2]);
        match sources.heaviest_in_tree {
            Some(heaviest) => Tree::new(bodies, heaviest, self.softening, opening).accelerations(self.g, out),
            None => out.fill([0.0; 2]),
        }
        let add_exact = |(body, total): (&Body, &mut [f64; 2])| {
            if body.mass == 0.0 || sources.mutual.is_empty() {
                *total = self.sum(*total, body, sources.exact.iter().map(|&index| &bodies[index]));
            }
        };
        match (bodies.len() - sources.mutual.len()) * sources.exact.len() {
            0 => {}
            1..PARALLEL_PAIRS => bodies.iter().zip(&mut *out).for_each(add_exact),
            _ => {
                let least = PARALLEL_PAIRS.div_ceil(2 * sources.exact.len());
                bodies.par_iter().zip(&mut *out).with_min_len(least).for_each(add_exact);
            }
        }
        for (place, &a) in sources.mutual.iter().enumerate() {
            let mut own = [0.0; 2];
            for &b in &sources.mutual[..place] {
                for (axis, pull) in self.pull(&bodies[a], &bodies[b]).into_iter().enumerate() {
                    own[axis] += pull * bodies[b].mass;
                    out[b][axis] -= pull * bodies[a].mass;
                }
            }
            out[a] = own;
        }
    }

    /// −Σ G·mᵢmⱼ/rᵢⱼ, with each pair once.
    pub(crate) fn potential_energy(&self, bodies: &[Body], sources: &Sources, opening: Opening) -> f64 {
        let depth = |a: &Body, b: &Body| b.mass * self.separation(a, b).1;
        let among = |group: &[usize]| {
            let with_earlier = |(place, &a): (usize, &usize)| {
                bodies[a].mass * group[..place].iter().map(|&b| depth(&bodies[a], &bodies[b])).sum::<f64>()
            };
            -self.g * group.iter().enumerate().map(with_earlier).sum::<f64>()
        };
        let Some(heaviest) = sources.heaviest_in_tree.filter(|_| sources.mutual.is_empty()) else {
            return among(&sources.mutual);
        };
        let with_light = |&giant: &usize| {
            let light = bodies.iter().filter(|body| body.mass <= heaviest);
            -self.g * bodies[giant].mass * light.map(|body| depth(&bodies[giant], body)).sum::<f64>()
        };
        Tree::new(bodies, heaviest, self.softening, opening).potential_energy(self.g)
            + sources.exact.iter().map(with_light).sum::<f64>()
            + among(&sources.exact)
    }

    pub(crate) fn total_energy(&self, bodies: &[Body], sources: &Sources, opening: Opening) -> f64 {
        bodies.iter().map(Body::kinetic_energy).sum::<f64>() + self.potential_energy(bodies, sources, opening)
    }

    /// The acceleration of `body`, summed over every one of `bodies`.
    pub(crate) fn exact_acceleration(&self, body: &Body, bodies: &[Body]) -> [f64; 2] {
        self.sum([0.0; 2], body, bodies.iter())
    }

    /// √(Σ|a − exact|² / Σ|exact|²) over `samples` bodies spread through the list.
    pub(crate) fn rms_error(&self, bodies: &[Body], accelerations: &[[f64; 2]], samples: usize) -> f64 {
        let (mut error, mut size) = (0.0, 0.0);
        for (body, found) in
            bodies.iter().zip(accelerations).step_by((bodies.len() / samples).max(1)).take(samples)
        {
            let exact = self.exact_acceleration(body, bodies);
            error += (found[0] - exact[0]).powi(2) + (found[1] - exact[1]).powi(2);
            size += exact[0].powi(2) + exact[1].powi(2);
        }
        (error / size.max(f64::MIN_POSITIVE)).sqrt()
    }
}
