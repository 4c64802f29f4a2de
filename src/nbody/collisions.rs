//! What happens when two balls touch.

use std::collections::BTreeMap;

use nalgebra::Vector2;
use serde::{Deserialize, Serialize};

use super::Body;
use super::gravity::{Gravity, MOST_EXACT};
use super::tree::Tree;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Collisions {
    #[default]
    Merge,
    /// The balls bounce with no loss of energy.
    Bounce,
    Pass,
}

/// Two or more bodies have become one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Merge {
    pub body: Body,
    /// The ids of the bodies that are gone.
    pub absorbed: Vec<u32>,
}

/// Up to this many bodies are quicker to compare than to sort into a tree.
const MOST_COMPARED_IN_PAIRS: usize = 32;

/// Where the bodies are before a step, if there are few enough to follow through it.
pub(crate) fn start_positions(bodies: &[Body]) -> Vec<[f64; 2]> {
    let wanted = bodies.len() <= MOST_COMPARED_IN_PAIRS && bodies.iter().any(|body| body.density.is_some());
    if wanted { bodies.iter().map(|body| body.position).collect() } else { Vec::new() }
}

/// Calls `visit` with each pair of balls that touch. If `starts` is not empty, pairs that touched anywhere on
/// the straight way from there count too.
fn for_each_touching(bodies: &[Body], starts: &[[f64; 2]], mut visit: impl FnMut(usize, usize)) {
    let radii: Vec<_> = bodies.iter().map(Body::radius).collect();
    let mut test = |a: usize, b: usize| {
        let mut gap = Vector2::from(bodies[b].position) - Vector2::from(bodies[a].position);
        if !starts.is_empty() {
            let back = Vector2::from(starts[b]) - Vector2::from(starts[a]) - gap;
            gap += back * (-gap.dot(&back) / back.norm_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        }
        if radii[a].zip(radii[b]).is_some_and(|(one, other)| gap.norm_squared() <= (one + other).powi(2)) {
            visit(a, b);
        }
    };
    if bodies.len() <= MOST_COMPARED_IN_PAIRS {
        for a in 0..bodies.len() {
            for b in 0..a {
                test(a, b);
            }
        }
    } else {
        Tree::new(bodies).near_pairs(&radii, test);
    }
}

pub(crate) fn bounce(bodies: &mut [Body]) {
    let mut velocities: Vec<_> = bodies.iter().map(|body| body.velocity).collect();
    for_each_touching(bodies, &[], |a, b| {
        let normal = [0, 1].map(|axis| bodies[b].position[axis] - bodies[a].position[axis]);
        let closing: f64 =
            (0..2).map(|axis| (velocities[a][axis] - velocities[b][axis]) * normal[axis]).sum();
        let mass = bodies[a].mass + bodies[b].mass;
        if closing > 0.0 && mass > 0.0 {
            let push = 2.0 * closing / (normal[0].powi(2) + normal[1].powi(2)) / mass;
            velocities[a] = [0, 1].map(|axis| velocities[a][axis] - push * bodies[b].mass * normal[axis]);
            velocities[b] = [0, 1].map(|axis| velocities[b][axis] + push * bodies[a].mass * normal[axis]);
        }
    });
    for (body, velocity) in bodies.iter_mut().zip(velocities) {
        body.velocity = velocity;
    }
}

/// Joins each chain of touching bodies into one. Returns the merges and the energy that they took away.
pub(crate) fn merge(bodies: &mut Vec<Body>, starts: &[[f64; 2]], gravity: &Gravity) -> (Vec<Merge>, f64) {
    let groups = touching_groups(bodies, starts);
    if groups.is_empty() {
        return (Vec::new(), 0.0);
    }
    let exact_before = (bodies.len() <= MOST_EXACT).then(|| gravity.total_energy(bodies));
    let (mut merges, mut gone, mut lost_within) = (Vec::new(), vec![false; bodies.len()], 0.0);
    for group in groups {
        let members: Vec<_> = group.iter().map(|&index| bodies[index]).collect();
        let heaviest = group
            .iter()
            .copied()
            .reduce(|best, index| if bodies[index].mass > bodies[best].mass { index } else { best })
            .unwrap_or(0);
        let body = combined(&members, bodies[heaviest]);
        lost_within += gravity.total_energy(&members) - body.kinetic_energy();
        merges.push(Merge {
            body,
            absorbed: members.iter().map(|member| member.id).filter(|&id| id != body.id).collect(),
        });
        for &index in &group {
            gone[index] = index != heaviest;
        }
        bodies[heaviest] = body;
    }
    let mut gone = gone.into_iter();
    bodies.retain(|_| gone.next() == Some(false));
    // Among many bodies, the small change in the pull on the others is not worth two more walks of the tree.
    (merges, exact_before.map_or(lost_within, |before| before - gravity.total_energy(bodies)))
}

/// The indices of each group of bodies that are joined by touching, found with a union-find forest.
fn touching_groups(bodies: &[Body], starts: &[[f64; 2]]) -> Vec<Vec<usize>> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let mut parents: Vec<_> = (0..bodies.len()).collect();
    for_each_touching(bodies, starts, |a, b| {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        parents[a.max(b)] = a.min(b);
    });
    let mut groups = BTreeMap::new();
    for index in 0..bodies.len() {
        let first = root(&mut parents, index);
        if first != index {
            groups.entry(first).or_insert_with(|| vec![first]).push(index);
        }
    }
    groups.into_values().collect()
}

/// One body with the total mass, centre of mass, momentum and volume of `members`.
fn combined(members: &[Body], heaviest: Body) -> Body {
    let total =
        |of: &dyn Fn(&Body) -> f64| members.iter().map(|member| member.mass * of(member)).sum::<f64>();
    let mass = total(&|_| 1.0);
    if mass == 0.0 {
        return heaviest;
    }
    Body {
        mass,
        position: [0, 1].map(|axis| total(&|member| member.position[axis]) / mass),
        velocity: [0, 1].map(|axis| total(&|member| member.velocity[axis]) / mass),
        density: Some(mass / total(&|member| member.density.map_or(0.0, f64::recip))),
        id: heaviest.id,
    }
}
