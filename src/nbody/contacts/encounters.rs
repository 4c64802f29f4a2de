//! A log of the times that two bodies pass close.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::sweep::{Approach, Sweep, V2, Visitor};
use crate::nbody::Body;

/// The nearest point of one spell that two bodies spent near each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
    /// The bodies' ids, the lesser first.
    pub ids: [u32; 2],
    pub time: f64,
    /// The distance between their centres.
    pub distance: f64,
    /// The speed of one as seen from the other.
    pub speed: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Encounters {
    /// Bodies whose centres are no farther apart than this are near.
    pub within: f64,
    list: Vec<Encounter>,
    /// Where in the list each pair is that was still near at the end of the last step.
    ongoing: BTreeMap<[u32; 2], usize>,
    /// Whether the list filled up, so that later encounters are missing.
    pub overflowed: bool,
}

impl Encounters {
    pub(crate) const MOST: usize = 100_000;

    pub(crate) fn within(distance: f64) -> Self {
        Self { within: distance, list: Vec::new(), ongoing: BTreeMap::new(), overflowed: false }
    }

    /// The encounters in the order in which they came, for a run that began at time 0.
    pub(crate) fn in_order(&self) -> Vec<Encounter> {
        let mut list = self.list.clone();
        list.sort_by(|a, b| a.time.abs().total_cmp(&b.time.abs()).then(a.ids.cmp(&b.ids)));
        list
    }

    /// Forgets all but the `count` latest to begin, and those that are not over.
    pub(crate) fn keep_latest(&mut self, count: usize) {
        for place in (0..self.list.len().saturating_sub(count)).rev() {
            if self.ongoing.values().all(|&ongoing| ongoing != place) {
                self.list.remove(place);
                for later in self.ongoing.values_mut().filter(|ongoing| **ongoing > place) {
                    *later -= 1;
                }
            }
        }
    }

    /// Notes what came near in a step from `before` to `after`, which began at `time` and moved it on by `dt`.
    /// If balls `collide`, they get no nearer than touching.
    pub(in crate::nbody) fn observe(
        &mut self,
        [before, after]: [&[Body]; 2],
        [time, dt]: [f64; 2],
        collide: bool,
    ) {
        if !self.overflowed {
            let sweep = Sweep::new(before, after, |_| Some(self.within / 2.0));
            let earlier = std::mem::take(&mut self.ongoing);
            sweep.pairs(&mut Step { log: self, earlier, before, after, time, dt, collide });
        }
    }
}

struct Step<'a> {
    log: &'a mut Encounters,
    earlier: BTreeMap<[u32; 2], usize>,
    before: &'a [Body],
    after: &'a [Body],
    time: f64,
    dt: f64,
    collide: bool,
}

impl Visitor for Step<'_> {
    fn visit(&mut self, [a, b]: [usize; 2], _: &Approach) {
        let relative = |bodies: &[Body]| {
            [
                V2::from(bodies[b].position) - V2::from(bodies[a].position),
                V2::from(bodies[b].velocity) - V2::from(bodies[a].velocity),
            ]
        };
        let curve = Curve { start: relative(self.before), end: relative(self.after), dt: self.dt.abs() };
        let radii = self.after[a].radius().zip(self.after[b].radius()).filter(|_| self.collide);
        let share = curve.nearest(radii.map_or(0.0, |(one, other)| one + other));
        let [distance, speed] = curve.at(share).map(|vector| vector.norm());
        let (ids, log) = ([a.min(b), a.max(b)].map(|body| self.after[body].id), &mut *self.log);
        let encounter = Encounter { ids, time: self.time + share * self.dt, distance, speed };
        let place = match self.earlier.get(&ids) {
            Some(&place) => place,
            None if distance > log.within => return,
            None if log.list.len() == Encounters::MOST => return log.overflowed = true,
            None => {
                log.list.push(encounter);
                log.list.len() - 1
            }
        };
        if distance < log.list[place].distance {
            log.list[place] = encounter;
        }
        if curve.end[0].norm() <= log.within {
            log.ongoing.insert(ids, place);
        }
    }

    fn group(&mut self, _: usize) -> Option<usize> {
        self.log.overflowed.then_some(0)
    }
}

/// Hermite's cubic from one offset and velocity to another, which follows an orbit far better than a line does.
struct Curve {
    start: [V2; 2],
    end: [V2; 2],
    dt: f64,
}

impl Curve {
    /// The offset and the velocity at a share of the step.
    fn at(&self, share: f64) -> [V2; 2] {
        let ([offset, velocity], [end_offset, end_velocity]) = (self.start, self.end);
        let mean = if self.dt > 0.0 { (end_offset - offset) / self.dt } else { velocity };
        let (bend, twist) =
            (3.0 * mean - 2.0 * velocity - end_velocity, velocity + end_velocity - 2.0 * mean);
        [
            offset + (velocity + (bend + twist * share) * share) * (share * self.dt),
            velocity + (2.0 * bend + 3.0 * twist * share) * share,
        ]
    }

    /// The share of the step at which they stop closing or come within `reach`, found by bisection.
    fn nearest(&self, reach: f64) -> f64 {
        let is_closing = |share: f64| {
            let [offset, velocity] = self.at(share);
            offset.dot(&velocity) < 0.0 && offset.norm() > reach
        };
        let (mut early, mut late) = (0.0, 1.0);
        if !is_closing(early) {
            return early;
        }
        if is_closing(late) {
            return late;
        }
        for _ in 0..50 {
            let middle = f64::midpoint(early, late);
            (early, late) = if is_closing(middle) { (middle, late) } else { (early, middle) };
        }
        late
    }
}
