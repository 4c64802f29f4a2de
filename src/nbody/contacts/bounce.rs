//! Elastic bounces, one at a time in the order in which they happen within a step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sweep::{Approach, Path, Sweep, V2, Visitor};
use crate::nbody::Body;

/// A ball that meets more than this many in one step is in a crush. Two such balls may pass through each other.
const MOST_PARTNERS: u32 = 24;
/// A step looks at this many contacts that follow from earlier bounces, and this many more for each body.
const FOLLOW_UPS: usize = 200_000;
const FOLLOW_UPS_PER_BODY: usize = 8;
/// Balls nearer than this share of their reach overlap, and do not merely touch.
const OVERLAP: f64 = 1.0 - 1e-6;

/// What the bounces of one step came to.
pub(in crate::nbody) struct Bounces {
    /// The share of the step at which the first happened, if any did.
    pub first: Option<f64>,
    /// Whether there were too many to follow them all.
    pub some_missed: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Contact {
    /// The bits of its share of the step, which sort as the shares do.
    time: u64,
    bodies: [usize; 2],
    /// How often each had bounced when it was foreseen. A later bounce voids it.
    bounces: [u32; 2],
}

#[derive(Clone, Copy, Default)]
struct Ball {
    partners: u32,
    bounces: u32,
    last_bounce: f64,
    /// What its bounces have added to its velocity.
    kick: V2,
}

struct Step<'a> {
    before: &'a [Body],
    after: &'a [Body],
    dt: f64,
    balls: Vec<Ball>,
    /// The pairs that overlap from the start, and so are in contact whichever way they go.
    overlaps: Vec<[usize; 2]>,
    contacts: BinaryHeap<Reverse<Contact>>,
    some_missed: bool,
}

impl Step<'_> {
    fn is_crush(&self, bodies: [usize; 2]) -> bool {
        bodies.iter().all(|&body| self.balls[body].partners > MOST_PARTNERS)
    }

    /// Notes when the two will touch. Returns false if they overlap already.
    fn foresee(&mut self, bodies: [usize; 2], approach: &Approach) -> bool {
        let [a, b] = bodies.map(|body| self.balls[body]);
        let from = a.last_bounce.max(b.last_bounce);
        let are_apart = approach.offset_at(from).norm() >= OVERLAP * approach.reach;
        if are_apart && let Some(time) = approach.first_touch(from) {
            let contact = Contact { time: time.abs().to_bits(), bodies, bounces: [a.bounces, b.bounces] };
            self.contacts.push(Reverse(contact));
        }
        are_apart
    }

    /// Bounces two balls at a share `time` of the step, if they are closing. Returns their new paths.
    fn rebound(&mut self, [a, b]: [usize; 2], paths: [Path; 2], time: f64) -> Option<[Path; 2]> {
        let velocity = |body: usize| {
            V2::from(self.before[body].velocity).lerp(&self.after[body].velocity.into(), time)
                + self.balls[body].kick
        };
        let normal = paths[0].approach(&paths[1]).offset_at(time).try_normalize(0.0)?;
        let (closing, mass) =
            ((velocity(a) - velocity(b)).dot(&normal), self.after[a].mass + self.after[b].mass);
        if closing <= 0.0 || mass == 0.0 || self.is_crush([a, b]) {
            return None;
        }
        Some([(a, paths[0], -self.after[b].mass), (b, paths[1], self.after[a].mass)].map(
            |(body, path, other_mass)| {
                let (kick, ball) = (normal * (2.0 * closing * other_mass / mass), &mut self.balls[body]);
                *ball =
                    Ball { bounces: ball.bounces + 1, last_bounce: time, kick: ball.kick + kick, ..*ball };
                // The new path starts where the ball would have, had it been going this way all along.
                Path {
                    start: path.start - kick * (time * self.dt),
                    end: path.end + kick * ((1.0 - time) * self.dt),
                    ..path
                }
            },
        ))
    }

    /// Bounces the pairs that overlap from the start, all at once. Returns whether any did.
    fn part_overlaps(&mut self, sweep: &mut Sweep) -> bool {
        let mut any = false;
        for pair in std::mem::take(&mut self.overlaps) {
            any |= self.rebound(pair, pair.map(|body| *sweep.path(body)), 0.0).is_some();
        }
        if any {
            sweep.move_ends(|body| self.balls[body].kick * self.dt);
            self.contacts.clear();
            self.balls.iter_mut().for_each(|ball| ball.partners = 0);
            sweep.pairs(self);
        }
        any
    }
}

impl Visitor for Step<'_> {
    fn visit(&mut self, bodies: [usize; 2], approach: &Approach) {
        for body in bodies {
            self.balls[body].partners += 1;
        }
        if self.is_crush(bodies) {
            self.some_missed = true;
        } else if !self.foresee(bodies, approach) {
            self.overlaps.push(bodies);
        }
    }

    fn group(&mut self, body: usize) -> Option<usize> {
        (self.balls[body].partners > MOST_PARTNERS).then_some(0)
    }
}

/// Turns aside the balls that met in going from `before` to `after` in a time `dt`. Gravity is taken to change
/// each velocity at a steady rate meanwhile.
pub(in crate::nbody) fn bounce(before: &[Body], after: &mut [Body], dt: f64) -> Bounces {
    let mut sweep = Sweep::new(before, after, Body::radius);
    let balls = vec![Ball::default(); after.len()];
    let mut step = Step {
        before,
        after,
        dt,
        balls,
        overlaps: Vec::new(),
        contacts: BinaryHeap::new(),
        some_missed: false,
    };
    sweep.pairs(&mut step);
    let mut first = step.part_overlaps(&mut sweep).then_some(0.0);
    let mut follow_ups = FOLLOW_UPS + FOLLOW_UPS_PER_BODY * after.len();
    while let Some(Reverse(Contact { time, bodies: [a, b], bounces })) = step.contacts.pop() {
        let (time, is_void) = (f64::from_bits(time), bounces != [a, b].map(|body| step.balls[body].bounces));
        let paths = [a, b].map(|body| *sweep.path(body));
        let Some(paths) = (!is_void).then(|| step.rebound([a, b], paths, time)).flatten() else { continue };
        first.get_or_insert(time);
        sweep.set_path(a, paths[0]);
        sweep.set_path(b, paths[1]);
        if follow_ups == 0 {
            step.some_missed = true;
            continue;
        }
        for (body, parted_from) in [(a, b), (b, a)] {
            sweep.partners(body, time, |other, approach| {
                follow_ups = follow_ups.saturating_sub(1);
                if other != parted_from {
                    step.foresee([body, other], approach);
                }
            });
        }
    }
    let Step { balls, some_missed, .. } = step;
    for (index, (body, ball)) in
        after.iter_mut().zip(balls).enumerate().filter(|(_, (_, ball))| ball.bounces > 0)
    {
        (body.position, body.velocity) =
            (sweep.path(index).end.into(), (V2::from(body.velocity) + ball.kick).into());
    }
    Bounces { first, some_missed }
}
