//! A set of bodies and the law between them.

use std::collections::BTreeMap;

use super::gravity::Gravity;
use super::integrators::Motion;
use super::{Body, Collisions, Integrator, Merge, collisions};

/// An adaptive step is judged too slow only after this many parts, which is enough to pass a close encounter.
const PARTS_BEFORE_GIVING_UP: f64 = 1e5;

/// Why a system cannot be made or stepped, in one sentence that names the body at fault, counting from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

/// Bodies under their mutual gravity. Balls that touch merge.
///
/// Up to 1,000 bodies are summed exactly in double precision. More go through a tree on all of rayon's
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
    motion: Motion,
    adaptive_step: f64,
    next_id: u32,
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
        check(&gravity, &bodies)?;
        for (id, body) in (0..).zip(&mut bodies) {
            body.id = id;
        }
        let (next_id, mut motion) = (bodies.len() as u32, Motion { bodies, accelerations: Vec::new() });
        gravity.accelerations(&motion.bodies, &mut motion.accelerations);
        Ok(Self {
            gravity,
            collisions: Collisions::default(),
            names: BTreeMap::new(),
            time: 0.0,
            energy_lost_in_merges: 0.0,
            merges: Vec::new(),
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
        self.gravity.total_energy(self.bodies())
    }

    /// Advances by `dt`, and then deals with any bodies that touch.
    ///
    /// # Errors
    /// `dt` is negative or no finite number, or two points have met and the motion has no continuation, or the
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
        if !(0.0..f64::INFINITY).contains(&dt) {
            return Err(Error(format!("a step of {dt} is not a time from 0 up")));
        }
        self.merges.clear();
        let (mut left, mut parts) = (dt, 0.0);
        loop {
            (left, parts) = (left - self.step_part([dt, left], integrator)?, parts + 1.0);
            if left <= 0.0 {
                return Ok(());
            }
            if parts > PARTS_BEFORE_GIVING_UP && parts * dt > most_parts * (dt - left) {
                return Err(Error(format!(
                    "the bodies move so fast that a step of {dt} would take over {most_parts:e} parts; \
                     check the units of g and the masses, or use a shorter step"
                )));
            }
        }
    }

    /// Moves the bodies as [`Motion::step`] does, and then deals with collisions.
    fn step_part(&mut self, dt_and_left: [f64; 2], integrator: Integrator) -> Result<f64, Error> {
        let starts = collisions::start_positions(self.bodies());
        let stepped = self.motion.step(&self.gravity, dt_and_left, integrator, &mut self.adaptive_step);
        let (finite, balls) = check_finite_and_count_balls(self.bodies());
        let Some(taken) = stepped.ok().filter(|_| finite) else {
            let pull = |index: &usize| self.accelerations()[*index][0].hypot(self.accelerations()[*index][1]);
            let worst =
                (0..self.bodies().len()).max_by(|a, b| pull(a).abs().total_cmp(&pull(b).abs())).unwrap_or(0);
            return Err(Error(format!(
                "body {} runs into another point just after t = {}; give them a density, or set a softening",
                worst + 1,
                self.time
            )));
        };
        self.time += taken;
        match self.collisions {
            _ if balls < 2 => {}
            Collisions::Merge => self.merge_touching(&starts),
            Collisions::Bounce => collisions::bounce(&mut self.motion.bodies),
            Collisions::Pass => {}
        }
        Ok(taken)
    }

    fn merge_touching(&mut self, starts: &[[f64; 2]]) {
        let (merges, lost) = collisions::merge(&mut self.motion.bodies, starts, &self.gravity);
        if !merges.is_empty() {
            self.gravity.accelerations(&self.motion.bodies, &mut self.motion.accelerations);
        }
        self.merges.extend(merges);
        self.energy_lost_in_merges += lost;
    }

    pub(crate) fn g(&self) -> f64 {
        self.gravity.g
    }

    pub(crate) fn softening(&self) -> f64 {
        self.gravity.softening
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
        check(&gravity, &bodies)?;
        for body in bodies.iter_mut().skip(self.motion.bodies.len()) {
            body.id = self.next_id;
            self.next_id += 1;
        }
        gravity.accelerations(&bodies, &mut self.motion.accelerations);
        (self.gravity, self.motion.bodies) = (gravity, bodies);
        Ok(())
    }
}

/// Whether every number is finite, and how many bodies are balls. Both in one pass, since a million bodies do
/// not fit in any cache.
fn check_finite_and_count_balls(bodies: &[Body]) -> (bool, usize) {
    const PARALLEL_BODIES: usize = 16_384;
    let both = |a: (bool, usize), b: (bool, usize)| (a.0 & b.0, a.1 + b.1);
    if bodies.len() > PARALLEL_BODIES {
        let (low, high) = bodies.split_at(bodies.len() / 2);
        let (low, high) =
            rayon::join(|| check_finite_and_count_balls(low), || check_finite_and_count_balls(high));
        return both(low, high);
    }
    let single = |body: &Body| {
        let sum = body.position[0] + body.position[1] + body.velocity[0] + body.velocity[1];
        (sum.is_finite(), usize::from(body.density.is_some()))
    };
    bodies.iter().map(single).fold((true, 0), both)
}

pub(super) fn check_count(count: usize) -> Result<(), Error> {
    match count {
        ..=System::MOST_BODIES => Ok(()),
        _ => {
            Err(Error(format!("there are {count} bodies, and body 2,000,001 is past the limit of 2,000,000")))
        }
    }
}

fn check(gravity: &Gravity, bodies: &[Body]) -> Result<(), Error> {
    check_count(bodies.len())?;
    for (name, value) in [("g", gravity.g), ("softening", gravity.softening)] {
        if !(0.0..=1e100).contains(&value) {
            return Err(Error(format!("{name} is {value}, and must be a number from 0 to 1e100")));
        }
    }
    if let Some(fault) = bodies.iter().zip(1..).find_map(|(body, number)| body.fault(number)) {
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
            return Err(Error(format!(
                "body {} and body {} are in the same place, which needs a softening",
                a + 1,
                b + 1
            )));
        }
    }
    Ok(())
}
