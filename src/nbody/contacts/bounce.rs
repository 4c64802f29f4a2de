//! Elastic bounces, one at a time in the order in which they happen within a step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sweep::{Approach, Path, Sweep, V2, Visitor};
use crate::nbody::Body;

/// A ball that meets more than this many in one step is in a crush. Two such balls may pass through each other.
const MOST_PARTNERS: u32 = 32;
/// A step looks at this many contacts that follow from earlier bounces, and this many more for each body.
const FOLLOW_UPS: usize = 200_000;
const FOLLOW_UPS_PER_BODY: usize = 16;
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
    /// How often each had bounced when it was foreseen. A later bounce voids it. Balls that overlap from the
    /// start have none, since they are in contact whichever way they go.
    bounces: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Ball {
    partners: u32,
    bounces: u32,
    last_bounce: f64,
    /// What its bounces have added to its velocity.
    kick: V2,
}

struct Schedule {
    balls: Vec<Ball>,
    contacts: BinaryHeap<Reverse<Contact>>,
    some_missed: bool,
}

impl Schedule {
    fn foresee(&mut self, bodies: [usize; 2], approach: &Approach, overlaps_count: bool) {
        let [a, b] = bodies.map(|body| self.balls[body]);
        let from = a.last_bounce.max(b.last_bounce);
        let overlaps = approach.offset_at(from).norm() < OVERLAP * approach.reach;
        if let Some(time) = approach.first_touch(from).filter(|_| overlaps_count || !overlaps) {
            let bounces = (!overlaps).then_some([a.bounces, b.bounces]);
            self.contacts.push(Reverse(Contact { time: time.abs().to_bits(), bodies, bounces }));
        }
    }
}

impl Visitor for Schedule {
    fn visit(&mut self, bodies: [usize; 2], approach: &Approach) {
        for body in bodies {
            self.balls[body].partners += 1;
        }
        if bodies.iter().all(|&body| self.balls[body].partners > MOST_PARTNERS) {
            self.some_missed = true;
        } else {
            self.foresee(bodies, approach, true);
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
    let mut schedule = Schedule {
        balls: vec![Ball::default(); after.len()],
        contacts: BinaryHeap::new(),
        some_missed: false,
    };
    sweep.pairs(&mut schedule);
    let (mut first, mut follow_ups) = (None, FOLLOW_UPS + FOLLOW_UPS_PER_BODY * after.len());
    while let Some(Reverse(Contact { time, bodies: [a, b], bounces })) = schedule.contacts.pop() {
        if bounces.is_some_and(|bounces| bounces != [a, b].map(|body| schedule.balls[body].bounces)) {
            continue;
        }
        let time = f64::from_bits(time);
        let velocity = |body: usize| {
            V2::from(before[body].velocity).lerp(&after[body].velocity.into(), time)
                + schedule.balls[body].kick
        };
        let Some(normal) = sweep.path(a).approach(sweep.path(b)).offset_at(time).try_normalize(0.0) else {
            continue;
        };
        let (closing, mass) = ((velocity(a) - velocity(b)).dot(&normal), after[a].mass + after[b].mass);
        if closing <= 0.0 || mass == 0.0 {
            continue;
        }
        first.get_or_insert(time);
        for (body, share) in [(a, -after[b].mass / mass), (b, after[a].mass / mass)] {
            let (kick, ball, path) =
                (normal * (2.0 * closing * share), &mut schedule.balls[body], *sweep.path(body));
            *ball = Ball { bounces: ball.bounces + 1, last_bounce: time, kick: ball.kick + kick, ..*ball };
            // The new path starts where the ball would have, had it been going this way all along.
            let (start, end) = (path.start - kick * (time * dt), path.end + kick * ((1.0 - time) * dt));
            sweep.set_path(body, Path { start, end, ..path });
        }
        if follow_ups == 0 {
            schedule.some_missed = true;
            continue;
        }
        for (body, parted_from) in [(a, b), (b, a)] {
            sweep.partners(body, time, |other, approach| {
                follow_ups = follow_ups.saturating_sub(1);
                if other != parted_from {
                    schedule.foresee([body, other], approach, false);
                }
            });
        }
    }
    for (index, (body, ball)) in after.iter_mut().zip(&schedule.balls).enumerate() {
        if ball.bounces > 0 {
            (body.position, body.velocity) =
                (sweep.path(index).end.into(), (V2::from(body.velocity) + ball.kick).into());
        }
    }
    Bounces { first, some_missed: schedule.some_missed }
}
