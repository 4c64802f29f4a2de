//! Four ways to take a step.

use std::ops::BitAnd;

use rayon::prelude::*;

use super::Body;
use super::accuracy::Accuracy;
use super::gravity::{Gravity, Sources};

/// Fewer bodies than this are not worth handing to another thread.
const PARALLEL_BODIES: usize = 8192;

/// How a step is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Integrator {
    /// Velocity Verlet: second order, one force evaluation a step, and no drift in energy.
    #[default]
    Verlet,
    /// Explicit Euler: first order, and orbits spiral outward. It is here to show why not.
    Euler,
    /// Yoshida's three Verlet steps in one: fourth order, and no drift in energy.
    Symplectic4,
    /// Extrapolated Verlet in steps that shrink as needed, for close encounters.
    Adaptive,
}

impl Integrator {
    /// The share of a step for which the forces at its end act.
    pub(super) fn last_kick(self) -> f64 {
        match self {
            Self::Verlet => 0.5,
            Self::Symplectic4 => YOSHIDA_OUTER / 2.0,
            Self::Euler | Self::Adaptive => 0.0,
        }
    }
}

/// The share of a fourth-order step that its first and last Verlet steps each take: 1 / (2 − ∛2).
const YOSHIDA_OUTER: f64 = 1.351_207_191_959_657_8;

/// Bodies with the accelerations that belong to their positions.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Motion {
    #[serde(with = "super::parcels::bodies")]
    pub bodies: Vec<Body>,
    #[serde(with = "crate::platform::as_bytes")]
    pub accelerations: Vec<[f64; 2]>,
    pub sources: Sources,
    pub(super) accuracy: Accuracy,
    /// How many of the bodies are balls.
    pub balls: usize,
    /// Whether every position and velocity was a finite number when they last changed.
    pub is_finite: bool,
}

/// Two points met so closely that no step is small enough.
pub(crate) struct Singular;

impl Motion {
    pub(super) fn new(gravity: &Gravity, bodies: Vec<Body>, accuracy: Accuracy) -> Self {
        let (sources, balls) =
            (Sources::of(&bodies), bodies.iter().filter(|body| body.density.is_some()).count());
        let mut motion =
            Self { bodies, accelerations: Vec::new(), sources, accuracy, balls, is_finite: true };
        motion.accelerate(gravity);
        motion
    }

    pub(super) fn accelerate(&mut self, gravity: &Gravity) {
        gravity.accelerations(&self.bodies, &self.sources, self.accuracy.opening, &mut self.accelerations);
    }

    pub(super) fn keep_accurate(&mut self, gravity: &Gravity) {
        self.accuracy.keep(gravity, &self.bodies, &self.sources, &mut self.accelerations);
    }

    /// Takes up to `left` of a step of `dt`, and returns how much it took. Only the adaptive integrator takes
    /// less than all; `adaptive_step` is its memory of the last step that worked.
    pub(crate) fn step(
        &mut self,
        gravity: &Gravity,
        [dt, left]: [f64; 2],
        integrator: Integrator,
        adaptive_step: &mut f64,
    ) -> Result<f64, Singular> {
        match integrator {
            Integrator::Verlet => self.verlet(gravity, dt),
            Integrator::Euler => {
                self.advance(0.0, dt, dt);
                self.accelerate(gravity);
            }
            Integrator::Symplectic4 => {
                for share in [YOSHIDA_OUTER, 1.0 - 2.0 * YOSHIDA_OUTER, YOSHIDA_OUTER] {
                    self.verlet(gravity, share * dt);
                }
            }
            Integrator::Adaptive => return self.adapt(gravity, [dt, left], adaptive_step),
        }
        Ok(dt)
    }

    /// Changes the velocities, then the positions, then the velocities again, each for its own time and all
    /// with the accelerations as they stand.
    fn advance(&mut self, first_kick: f64, drift: f64, second_kick: f64) {
        let advance = |(body, acceleration): (&mut Body, &[f64; 2])| {
            for (axis, acceleration) in acceleration.iter().enumerate() {
                let velocity = body.velocity[axis] + acceleration * first_kick;
                body.position[axis] += velocity * drift;
                body.velocity[axis] = velocity + acceleration * second_kick;
            }
            (body.position[0] + body.position[1] + body.velocity[0] + body.velocity[1]).is_finite()
        };
        // The check rides along, since a million bodies do not fit in any cache.
        self.is_finite = if self.bodies.len() > PARALLEL_BODIES {
            let pairs = self.bodies.par_iter_mut().zip(&self.accelerations).with_min_len(PARALLEL_BODIES);
            pairs.map(advance).reduce(|| true, BitAnd::bitand)
        } else {
            self.bodies.iter_mut().zip(&self.accelerations).map(advance).fold(true, BitAnd::bitand)
        };
    }

    fn verlet(&mut self, gravity: &Gravity, dt: f64) {
        self.advance(dt / 2.0, dt, 0.0);
        self.accelerate(gravity);
        self.advance(dt / 2.0, 0.0, 0.0);
    }

    fn adapt(&mut self, gravity: &Gravity, [dt, left]: [f64; 2], step: &mut f64) -> Result<f64, Singular> {
        // The tree's forces are only good to a percent, so asking more of it would never end.
        let exact = self.sources.are_exact();
        let (levels, tolerance, least) = if exact { (5, 1e-12, dt * 1e-13) } else { (2, 1e-2, dt / 8.0) };
        loop {
            let attempt = step.max(least).min(left);
            let (states, error) = self.extrapolate(gravity, attempt, levels);
            let accepted = error <= tolerance || (!exact && attempt <= least);
            if accepted {
                for (body, [x, y, vx, vy]) in self.bodies.iter_mut().zip(states) {
                    (body.position, body.velocity) = ([x, y], [vx, vy]);
                    self.is_finite &= (x + y + vx + vy).is_finite();
                }
                self.accelerate(gravity);
            } else if attempt <= least {
                return Err(Singular);
            }
            let factor = if error.is_nan() {
                0.2
            } else {
                (0.8 * (tolerance / error).powf(1.0 / f64::from(2 * levels - 1))).clamp(0.2, 3.0)
            };
            // A last step cut short says nothing against the longer one.
            *step = if accepted && attempt == left { step.max(attempt * factor) } else { attempt * factor };
            if accepted {
                return Ok(attempt);
            }
        }
    }

    /// Verlet's error is a series in even powers of its step, so runs of 1, 2, 3… substeps can be combined to
    /// cancel a term each (Richardson). Returns the states, and their error relative to the size of all positions
    /// and of all velocities.
    fn extrapolate(&self, gravity: &Gravity, dt: f64, levels: u32) -> (Vec<[f64; 4]>, f64) {
        let mut table: Vec<Vec<[f64; 4]>> = Vec::new();
        for substeps in 1..=levels {
            let mut run = self.clone();
            for _ in 0..substeps {
                run.verlet(gravity, dt / f64::from(substeps));
            }
            let mut better: Vec<_> = run
                .bodies
                .iter()
                .map(|body| [body.position[0], body.position[1], body.velocity[0], body.velocity[1]])
                .collect();
            for (entry, fewer) in table.iter_mut().zip((1..substeps).rev()) {
                let gain = 1.0 / ((f64::from(substeps) / f64::from(fewer)).powi(2) - 1.0);
                let improve = |(new, old): (&[f64; 4], &[f64; 4])| {
                    std::array::from_fn(|part| new[part] + (new[part] - old[part]) * gain)
                };
                let next = better.iter().zip(&*entry).map(improve).collect();
                *entry = std::mem::replace(&mut better, next);
            }
            table.push(better);
        }
        let (best, second_best) = (table.swap_remove(table.len() - 1), &table[table.len() - 1]);
        let relative = |parts: std::ops::Range<usize>| {
            let pairs =
                best.iter().zip(second_best).flat_map(|(a, b)| parts.clone().map(|part| (a[part], b[part])));
            let (error, size) = pairs.fold((0.0, f64::MIN_POSITIVE), |(error, size), (a, b)| {
                (error + (a - b).powi(2), size + a * a)
            });
            (error / size).sqrt()
        };
        let error = relative(0..2) + relative(2..4);
        (best, error)
    }
}
