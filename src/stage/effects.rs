//! Sparks, dust, rings and trails. They have their own random stream, so they cannot change a run.

use crate::game::{Burning, Event, EventKind, Outcome, RunView, stream};
use crate::math::random::Random;
use crate::math::trajectory::{Trajectory, triple};
use crate::math::{Vec3, lerp};
use crate::render::{Ink, Layer};
use crate::scene::Scene;

const MAX_PARTICLES: usize = 1500;
const TRAIL_PARTICLES_PER_SECOND: f32 = 90.0;

const FIRE: Ink = Ink::light(1.0, 0.48, 0.12);
const DUST: Ink = Ink([0.4, 0.39, 0.38, 0.4]);
const GOLD: Ink = Ink::light(1.0, 0.85, 0.4);
const ZAP: Ink = Ink::light(0.4, 0.85, 1.0);
const LOSS: Ink = Ink::light(1.0, 0.25, 0.2);

#[derive(Clone, Copy)]
enum Form {
    Glow,
    /// A ring round this axis.
    Ring(Vec3),
}

#[derive(Clone, Copy)]
struct Particle {
    form: Form,
    position: Vec3,
    velocity: Vec3,
    /// Its radius at birth and at death.
    radius: [f32; 2],
    ink: Ink,
    /// Its age is negative while it waits to appear.
    age: f32,
    lifetime: f32,
}

impl Particle {
    fn glow(position: Vec3, radius: [f32; 2], ink: Ink, lifetime: f32) -> Self {
        Self { form: Form::Glow, position, velocity: Vec3::zeros(), radius, ink, age: 0.0, lifetime }
    }

    fn ring(position: Vec3, up: Vec3, radius: [f32; 2], ink: Ink, lifetime: f32) -> Self {
        Self { form: Form::Ring(up), ..Self::glow(position, radius, ink, lifetime) }
    }
}

pub(crate) struct Effects {
    random: Random,
    particles: Vec<Particle>,
    /// The fraction of a trail particle carried over from the last frame.
    trail_owed: f32,
    /// For each player, the cube whose landing will ring.
    perfect_cube: [Option<u32>; 2],
}

impl Effects {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed, stream::DECORATION),
            particles: Vec::new(),
            trail_owed: 0.0,
            perfect_cube: [None; 2],
        }
    }

    pub(crate) fn show_event(&mut self, run: RunView, event: &Event) {
        let at = event.position;
        let up = run.ground_of(event.player).up(at);
        let underside = at - up * 0.5;
        match event.kind {
            EventKind::Perfect { cube, .. } => self.perfect_cube[event.player] = Some(cube),
            EventKind::Impact { cube, .. } if self.perfect_cube[event.player] == Some(cube) => {
                self.perfect_cube[event.player] = None;
                self.add(Particle::ring(underside, up, [0.7, 2.4], GOLD, 0.6));
                self.add(Particle { age: -0.1, ..Particle::ring(underside, up, [0.7, 1.7], GOLD, 0.5) });
                self.burst(Particle::glow(underside, [0.14, 0.04], GOLD, 0.7), 22, 4.5);
            }
            EventKind::Impact { speed, .. } if speed > 2.0 => {
                self.burst(Particle::glow(underside, [0.2, 0.55], DUST, 0.7), 10, speed.min(8.0) * 0.45);
            }
            EventKind::Lost { .. } => self.add(Particle::ring(at, up, [0.6, 2.2], LOSS, 0.6)),
            EventKind::Shattered { .. } => self.burst(Particle::glow(at, [0.22, 0.06], ZAP, 0.9), 60, 7.0),
            EventKind::Cracked { .. } => self.burst(Particle::glow(at, [0.12, 0.04], ZAP, 0.5), 16, 4.0),
            EventKind::Welded | EventKind::Lit => {
                self.burst(Particle::glow(at, [0.16, 0.04], GOLD, 0.7), 30, 5.0)
            }
            EventKind::Finished { outcome: Outcome::Won } if run.mission().is_some() => {
                self.burst(Particle::glow(at, [0.25, 0.05], GOLD, 1.6), 90, 11.0);
            }
            EventKind::BurnedUp => self.explode(at),
            EventKind::Anchored { .. } => {
                let scenario = run.scenario();
                let storeys = scenario.climb.section_cubes.unwrap_or(scenario.climb_cubes());
                for storey in 0..storeys {
                    let ring =
                        Particle::ring(at - up * f32::from(storeys - 1 - storey), up, [0.7, 2.0], ZAP, 0.6);
                    self.add(Particle { age: -0.06 * f32::from(storey), ..ring });
                }
            }
            EventKind::Zapped { from, .. } => {
                self.bolt(from, at);
                self.explode(at);
            }
            _ => {}
        }
    }

    pub(crate) fn advance(&mut self, scene: &Scene, blend: f32, seconds: f32) {
        self.particles.retain_mut(|particle| {
            particle.age += seconds;
            particle.position += particle.velocity * seconds;
            particle.velocity *= (-2.5 * seconds).exp();
            particle.age < particle.lifetime
        });
        self.trail_owed += seconds * TRAIL_PARTICLES_PER_SECOND;
        let count = self.trail_owed as u32;
        self.trail_owed = self.trail_owed.fract();
        scene.each::<Burning>(blend, |object, _, place| {
            let travel = (scene.world_during(object, 1.0).position
                - scene.world_during(object, 0.0).position)
                * (seconds / crate::game::TICK_SECONDS);
            for index in 0..count {
                let position = place.position - travel * (index as f32 / count as f32);
                self.burst(Particle::glow(position, [0.7, 0.12], FIRE.faded(0.55), 0.55), 1, 0.7);
            }
        });
    }

    pub(crate) fn sketch(&self, layer: &mut Layer) {
        for particle in self.particles.iter().filter(|particle| particle.age >= 0.0) {
            let left = 1.0 - particle.age / particle.lifetime;
            let (radius, ink) =
                (lerp(particle.radius[1], particle.radius[0], left * left), particle.ink.faded(left));
            match particle.form {
                Form::Glow => layer.glow(particle.position, radius, ink),
                Form::Ring(up) => layer.ring(particle.position, up, radius, 1.0 + 4.0 * left, ink),
            }
        }
    }

    /// Three streams that fan out from the tower and meet on the target.
    fn bolt(&mut self, from: Vec3, to: Vec3) {
        const SPARKS: u32 = 45;
        for _ in 0..3 {
            let path =
                Trajectory::missile(triple(from), triple(to), triple(self.random.direction() * 5.0), 1.0);
            for along in (0..=SPARKS).map(|spark| spark as f32 / SPARKS as f32) {
                self.add(Particle {
                    age: -0.06 * along,
                    ..Particle::glow(path.point(along), [0.3, 0.08], ZAP, 0.4)
                });
            }
        }
    }

    fn explode(&mut self, at: Vec3) {
        self.add(Particle::glow(at, [1.0, 2.6], Ink::light(1.0, 0.85, 0.6), 0.3));
        self.burst(Particle::glow(at, [0.3, 0.05], FIRE, 0.8), 26, 6.0);
    }

    /// Copies of `model` thrown in all directions.
    fn burst(&mut self, model: Particle, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = self.random.direction() * speed * self.random.range(0.4, 1.0);
            let lifetime = model.lifetime * self.random.range(0.6, 1.0);
            self.add(Particle { velocity, lifetime, ..model });
        }
    }

    fn add(&mut self, particle: Particle) {
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }
}
