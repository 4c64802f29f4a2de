//! Joining the balls that touch.

use std::collections::BTreeMap;

use super::sweep::{Approach, Sweep, Visitor};
use crate::nbody::Body;
use crate::nbody::gravity::{Gravity, MOST_EXACT, Sources};
use crate::nbody::tree::Opening;

/// Two or more bodies have become one.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Merge {
    #[serde(with = "crate::nbody::parcels::BodyFields")]
    pub body: Body,
    /// The ids of the bodies that are gone.
    pub absorbed: Vec<u32>,
}

/// Joins into one each chain of balls that touched on the way from `before`. Returns the merges and the energy
/// that they took away.
pub(in crate::nbody) fn merge(
    before: &[Body],
    bodies: &mut Vec<Body>,
    gravity: &Gravity,
) -> (Vec<Merge>, f64) {
    let mut forest = Forest { parents: (0..bodies.len()).collect() };
    Sweep::new(before, bodies, Body::radius).pairs(&mut forest);
    let groups = forest.groups();
    if groups.is_empty() {
        return (Vec::new(), 0.0);
    }
    let energy = |bodies: &[Body]| gravity.total_energy(bodies, &Sources::of(bodies), Opening::WIDEST);
    let exact_before = (bodies.len() <= MOST_EXACT).then(|| energy(bodies));
    let (mut merges, mut gone, mut lost_within) = (Vec::new(), vec![false; bodies.len()], 0.0);
    for group in groups {
        let members: Vec<_> = group.iter().map(|&index| bodies[index]).collect();
        let heaviest = group
            .iter()
            .copied()
            .reduce(|best, index| if bodies[index].mass > bodies[best].mass { index } else { best })
            .unwrap_or(0);
        let body = combined(&members, bodies[heaviest]);
        lost_within += energy(&members) - body.kinetic_energy();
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
    (merges, exact_before.map_or(lost_within, |before| before - energy(bodies)))
}

/// A union-find forest, in which bodies that are joined by touching have one root.
struct Forest {
    parents: Vec<usize>,
}

impl Forest {
    fn root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }

    /// The indices of each group of two or more.
    fn groups(mut self) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::new();
        for index in 0..self.parents.len() {
            let first = self.root(index);
            if first != index {
                groups.entry(first).or_insert_with(|| vec![first]).push(index);
            }
        }
        groups.into_values().collect()
    }
}

impl Visitor for Forest {
    fn visit(&mut self, bodies: [usize; 2], _: &Approach) {
        let [a, b] = bodies.map(|body| self.root(body));
        self.parents[a.max(b)] = a.min(b);
    }

    fn group(&mut self, body: usize) -> Option<usize> {
        Some(self.root(body))
    }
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
