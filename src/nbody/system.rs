//! A set of bodies and the law between them.

use std::collections::BTreeMap;

use super::accuracy::Accuracy;
use super::gravity::Gravity;
use super::integrators::Motion;
use super::{Body, Collisions, Encounters, Integrator, Merge, contacts};
use crate::math::brief;
use crate::words::{decimal, tr, trn};

/// An adaptive step is judged too slow only after this many parts, which is enough to pass a close encounter.
const PARTS_BEFORE_GIVING_UP: f64 = 1e5;

/// Among up to this many bodies, the adaptive integrator ends a part of its step at each bounce.
const MOST_STOPPED_AT_BOUNCES: usize = 32;

/// Why a system cannot be made or stepped, in one sentence that names the body at fault, counting from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

/// Bodies under their mutual gravity. Balls that touch merge.
///
/// Up to 1,000 bodies with mass are summed exactly in double precision. More go through a tree on all of rayon's
/// threads, with an RMS error in acceleration under 1%. Results do not depend on the number of threads.
#[derive(Clone, Debug)]
pub struct System {
    pub(super) gravity: Gravity,
    pub(crate) collisions: Collisions,
    /// The names of bodies, by id. Most bodies have no name.
    pub(crate) names: BTreeMap<u32, String>,
    pub(crate) time: f64,
    /// What merges have taken from the total energy.
    pub(crate) energy_lost_in_merges: f64,
    /// The merges that happened in the last step.
    pub(crate) merges: Vec<Merge>,
    /// If there is a log, each step adds to it.
    pub(crate) encounters: Option<Encounters>,
    /// Whether a step has had more bounces than it could follow.
    pub(crate) missed_bounces: bool,
    pub(super) motion: Motion,
    pub(super) adaptive_step: f64,
    pub(super) next_id: u32,
}

impl System {
    /// The most bodies that a system may hold.
    pub const MOST_BODIES: usize = 2_000_000;

    /// `g` is the constant of gravitation. With `softening`, each distance r counts as √(r² + softening²).
    ///
    /// # Errors
    /// A negative mass, a number that is not finite, two points in one place with no softening, or more than
    /// [`Self::MOST_BODIES`].
    pub fn new(g: f64, softening: f64, mut bodies: Vec<Body>) -> Result<Self, Error> {
        let gravity = Gravity { g, softening };
        for (body, id) in bodies.iter_mut().zip(0..) {
            body.id = id;
        }
        check(&gravity, &bodies)?;
        let (next_id, mut motion) = (bodies.len() as u32, Motion::new(&gravity, bodies, Accuracy::UNCHECKED));
        motion.keep_accurate(&gravity);
        Ok(Self {
            gravity,
            collisions: Collisions::default(),
            names: BTreeMap::new(),
            time: 0.0,
            energy_lost_in_merges: 0.0,
            merges: Vec::new(),
            encounters: None,
            missed_bounces: false,
            motion,
            adaptive_step: f64::INFINITY,
            next_id,
        })
    }

    /// The bodies in the order given, less those that have merged into heavier ones.
    pub fn bodies(&self) -> &[Body] {
        &self.motion.bodies
    }

    /// The acceleration of each body, in the order of [`Self::bodies`].
    pub fn accelerations(&self) -> &[[f64; 2]] {
        &self.motion.accelerations
    }

    /// The total energy, Σ ½mv² − Σ G·mᵢmⱼ/rᵢⱼ, with each pair counted once.
    pub fn energy(&self) -> f64 {
        self.gravity.total_energy(self.bodies(), &self.motion.sources, self.motion.accuracy.opening)
    }

    /// Advances by `dt`, or goes back if it is negative, and deals with any bodies that touch on the way.
    ///
    /// # Errors
    /// `dt` is no finite number, or two points have met and the motion has no continuation, or the
    /// adaptive integrator would have to cut `dt` into over 10⁹ parts. After the last two, the bodies are
    /// not to be relied on.
    pub fn step(&mut self, dt: f64, integrator: Integrator) -> Result<(), Error> {
        self.step_within(1e9, dt, integrator)
    }

    /// Gives up on an adaptive step that, at the pace of its first parts, would take more than `most_parts`.
    pub(crate) fn step_within(
        &mut self,
        most_parts: f64,
        dt: f64,
        integrator: Integrator,
    ) -> Result<(), Error> {
        if !dt.is_finite() {
            return Err(Error(tr!("a step of {step} is not a time", step = dt)));
        }
        self.merges.clear();
        if dt >= 0.0 {
            return self.step_in_parts(most_parts, dt, integrator);
        }
        // Going back is going forward with every velocity reversed.
        self.reverse();
        let stepped = self.step_in_parts(most_parts, dt, integrator);
        self.reverse();
        stepped
    }

    fn reverse(&mut self) {
        for body in self.motion.bodies.iter_mut().chain(self.merges.iter_mut().map(|merge| &mut merge.body)) {
            body.velocity = body.velocity.map(|along| 0.0 - along);
        }
    }

    /// Moves the bodies forward for the length of `dt`. Its sign only says which way the clock runs.
    fn step_in_parts(&mut self, most_parts: f64, dt: f64, integrator: Integrator) -> Result<(), Error> {
        let (length, direction) = (dt.abs(), dt.signum());
        let (mut left, mut parts) = (length, 0.0);
        loop {
            let taken = self.step_part([length, left], direction, integrator)?;
            self.time += direction * taken;
            self.motion.keep_accurate(&self.gravity);
            (left, parts) = (left - taken, parts + 1.0);
            if left <= 0.0 {
                return Ok(());
            }
            if parts > PARTS_BEFORE_GIVING_UP && parts * length > most_parts * (length - left) {
                return Err(Error(tr!(
                    "the bodies move so fast that a step of {step} would take over {most} parts; \
                     check the units of g and the masses, or use a shorter step",
                    step = brief(dt),
                    most = decimal(format_args!("{most_parts:e}"))
                )));
            }
        }
    }

    /// Moves the bodies as [`Motion::step`] does, and deals with what they met on the way.
    fn step_part(
        &mut self,
        [dt, mut left]: [f64; 2],
        direction: f64,
        integrator: Integrator,
    ) -> Result<f64, Error> {
        let collisions = if self.motion.balls < 2 { Collisions::Pass } else { self.collisions };
        if collisions == Collisions::Pass && self.encounters.is_none() {
            return self.move_bodies([dt, left], integrator);
        }
        let before = self.motion.clone();
        let stops_at_bounces =
            integrator == Integrator::Adaptive && before.bodies.len() <= MOST_STOPPED_AT_BOUNCES;
        loop {
            let taken = self.move_bodies([dt, left], integrator)?;
            let unhindered = self.encounters.is_some().then(|| self.motion.bodies.clone());
            match collisions {
                Collisions::Pass => {}
                Collisions::Merge => self.merge_touching(&before.bodies),
                Collisions::Bounce => {
                    let first = self.bounce(&before, taken, integrator.last_kick());
                    // A bounce is exact only at the end of a step, so the part is taken again, only just past it.
                    let shorter = first.map_or(taken, |share| (1.001 * share * taken).max(1e-12 * dt));
                    if stops_at_bounces && shorter < 0.99 * taken {
                        (self.motion, left) = (before.clone(), shorter);
                        continue;
                    }
                }
            }
            if let Some((log, after)) = self.encounters.as_mut().zip(unhindered) {
                log.observe(
                    [&before.bodies, &after],
                    [self.time, direction * taken],
                    collisions != Collisions::Pass,
                );
            }
            return Ok(taken);
        }
    }

    fn move_bodies(&mut self, dt_and_left: [f64; 2], integrator: Integrator) -> Result<f64, Error> {
        let stepped = self.motion.step(&self.gravity, dt_and_left, integrator, &mut self.adaptive_step);
        stepped.ok().filter(|_| self.motion.is_finite).ok_or_else(|| {
            let pull = |index: &usize| self.accelerations()[*index][0].hypot(self.accelerations()[*index][1]);
            let worst = (0..self.bodies().len()).max_by(|a, b| pull(a).abs().total_cmp(&pull(b).abs()));
            Error(tr!(
                "body {number} runs into another point just after t = {time}; \
                 give them a density, or set a softening",
                number = worst.map_or(0, |index| self.bodies()[index].id) + 1,
                time = brief(self.time)
            ))
        })
    }

    fn merge_touching(&mut self, before: &[Body]) {
        let (merges, lost) = contacts::merge(before, &mut self.motion.bodies, &self.gravity);
        if !merges.is_empty() {
            self.motion =
                Motion::new(&self.gravity, std::mem::take(&mut self.motion.bodies), self.motion.accuracy);
        }
        self.merges.extend(merges);
        self.energy_lost_in_merges += lost;
    }

    /// Bounces the balls that met in a step of `dt` from `before`. Returns the share of it at the first bounce.
    fn bounce(&mut self, before: &Motion, dt: f64, last_kick: f64) -> Option<f64> {
        // The step's last kick came from where the bodies would be had none bounced, perhaps deep inside each
        // other. The bounces are worked out with the first forces in its place, and it is then given afresh.
        let rekick = |bodies: &mut [Body], from: &[[f64; 2]], to: &[[f64; 2]]| {
            for (body, (from, to)) in bodies.iter_mut().zip(from.iter().zip(to)) {
                body.velocity =
                    [0, 1].map(|axis| body.velocity[axis] + (to[axis] - from[axis]) * last_kick * dt);
            }
        };
        let mut bodies = self.motion.bodies.clone();
        rekick(&mut bodies, &self.motion.accelerations, &before.accelerations);
        let bounces = contacts::bounce(&before.bodies, &mut bodies, dt);
        self.missed_bounces |= bounces.some_missed;
        if bounces.first.is_some() {
            self.motion.bodies = bodies;
            self.motion.accelerate(&self.gravity);
            rekick(&mut self.motion.bodies, &before.accelerations, &self.motion.accelerations);
        }
        bounces.first
    }

    pub(crate) fn g(&self) -> f64 {
        self.gravity.g
    }

    pub(crate) fn softening(&self) -> f64 {
        self.gravity.softening
    }

    /// Whether the tree's forces have ever been found to err by over 1% at its finest.
    pub(crate) fn forces_fell_short(&self) -> bool {
        self.motion.accuracy.fell_short
    }

    /// The tree's error against exact sums, over `samples` bodies.
    pub(crate) fn rms_error(&self, samples: usize) -> f64 {
        self.gravity.rms_error(self.bodies(), self.accelerations(), samples)
    }

    /// Changes G, the softening or the bodies, or leaves all as it was if the result is refused. Bodies pushed
    /// by `edit` are given ids.
    pub(crate) fn edit(
        &mut self,
        edit: impl FnOnce(&mut f64, &mut f64, &mut Vec<Body>),
    ) -> Result<(), Error> {
        let (mut gravity, mut bodies) = (self.gravity, self.motion.bodies.clone());
        edit(&mut gravity.g, &mut gravity.softening, &mut bodies);
        let mut next_id = self.next_id;
        for body in bodies.iter_mut().skip(self.motion.bodies.len()) {
            (body.id, next_id) = (next_id, next_id + 1);
        }
        check(&gravity, &bodies)?;
        self.next_id = next_id;
        (self.gravity, self.motion) = (gravity, Motion::new(&gravity, bodies, self.motion.accuracy));
        self.motion.accuracy.check_at_next_step();
        Ok(())
    }
}

pub(super) fn check_count(count: usize) -> Result<(), Error> {
    match count {
        ..=System::MOST_BODIES => Ok(()),
        _ => Err(Error(trn!(
            count,
            "there is {count} body, and body 2,000,001 is past the limit of 2,000,000",
            "there are {count} bodies, and body 2,000,001 is past the limit of 2,000,000"
        ))),
    }
}

fn check(gravity: &Gravity, bodies: &[Body]) -> Result<(), Error> {
    check_count(bodies.len())?;
    for (name, value) in [("g", gravity.g), ("softening", gravity.softening)] {
        if !(0.0..=1e100).contains(&value) {
            return Err(Error(tr!(
                "{key} is {value}, and must be a number from 0 to 1e100",
                key = name,
                value = brief(value)
            )));
        }
    }
    if let Some(fault) = bodies.iter().find_map(Body::fault) {
        return Err(Error(fault));
    }
    if gravity.softening == 0.0 {
        // Adding zero makes −0 and 0 one place.
        let mut places: Vec<_> = bodies
            .iter()
            .zip(0_u32..)
            .map(|(body, index)| (body.position.map(|along| (along + 0.0).to_bits()), index))
            .collect();
        places.sort_unstable();
        let is_point = |index: u32| bodies[index as usize].density.is_none();
        if let Some([(_, a), (_, b)]) = places
            .array_windows()
            .find(|[(here, a), (there, b)]| here == there && (is_point(*a) || is_point(*b)))
        {
            return Err(Error(tr!(
                "body {first} and body {second} are in the same place, which needs a softening",
                first = bodies[*a as usize].id + 1,
                second = bodies[*b as usize].id + 1
            )));
        }
    }
    Ok(())
}
