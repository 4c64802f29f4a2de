//! The short-lived things that effects are made of, and how each moves and is drawn.

use crate::assets::Primitive;
use crate::math::random::Random;
use crate::math::{Vec3, lerp, turn};
use crate::render::{Ink, View};
use crate::scene::{Graphic, Scene, Transform};

const MAX_PARTICLES: usize = 1500;
/// How quickly glows and sparks slow down, in 1/s.
const DRAG: f32 = 2.5;
/// A spark's streak is the way that it covers in this time.
const STREAK_SECONDS: f32 = 0.07;
/// With reduced motion a flash keeps only this share of its brightness.
const GENTLE_FLASH: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ParticleKind {
    Glow,
    /// A glow that nothing hides.
    Flash,
    /// A ring round this axis.
    Ring(Vec3),
    /// A streak, whose radius is half its width in pixels.
    Spark,
    /// A solid chip that falls, and tumbles about this axis. Its ink is its tint.
    Fragment(Vec3),
}

#[derive(Clone, Copy)]
pub(super) struct Particle {
    pub kind: ParticleKind,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Its radius at birth and at death.
    pub radius: [f32; 2],
    pub ink: Ink,
    /// Its age is negative while it waits to appear.
    pub age: f32,
    pub lifetime: f32,
}

impl Particle {
    pub(super) fn glow(position: Vec3, radius: [f32; 2], ink: Ink, lifetime: f32) -> Self {
        Self { kind: ParticleKind::Glow, position, velocity: Vec3::zeros(), radius, ink, age: 0.0, lifetime }
    }

    pub(super) fn flash(position: Vec3, radius: f32, ink: Ink) -> Self {
        Self { kind: ParticleKind::Flash, ..Self::glow(position, [radius * 0.7, radius], ink, 0.22) }
    }

    pub(super) fn ring(position: Vec3, up: Vec3, radius: [f32; 2], ink: Ink, lifetime: f32) -> Self {
        Self { kind: ParticleKind::Ring(up), ..Self::glow(position, radius, ink, lifetime) }
    }

    pub(super) fn spark(position: Vec3, ink: Ink, lifetime: f32) -> Self {
        Self { kind: ParticleKind::Spark, ..Self::glow(position, [1.6, 0.5], ink, lifetime) }
    }

    pub(super) fn fragment(position: Vec3, radius: f32, tint: Vec3) -> Self {
        let ink = Ink::solid(tint.x, tint.y, tint.z);
        Self { kind: ParticleKind::Fragment(Vec3::y()), ..Self::glow(position, [radius, 0.0], ink, 1.5) }
    }

    fn draw(&self, view: &mut View, reduced_motion: bool) {
        let Self { position, radius: [first, last], .. } = *self;
        let left = 1.0 - self.age / self.lifetime;
        let (radius, ink) = (lerp(last, first, left * left), self.ink.faded(left));
        let layer = &mut view.sketch.in_world;
        match self.kind {
            ParticleKind::Glow => layer.glow(position, radius, ink),
            ParticleKind::Flash => {
                let ink = ink.faded(if reduced_motion { GENTLE_FLASH } else { 1.0 });
                view.sketch.on_top.glow(position, radius, ink);
            }
            ParticleKind::Ring(up) => layer.ring(position, up, radius, 1.0 + 4.0 * left, ink),
            ParticleKind::Spark => {
                layer.taper([position, position - self.velocity * STREAK_SECONDS], [2.0 * radius, 0.0], ink);
            }
            ParticleKind::Fragment(axis) => {
                // It keeps its size until near the end, and then shrinks away.
                let size = Vec3::new(2.0, 0.6, 1.4) * lerp(last, first, (3.0 * left).min(1.0));
                let place = Transform::at(position).rotated(turn(axis, 1.0 + 9.0 * self.age)).scaled(size);
                let tint = Vec3::from_column_slice(&self.ink.0[..3]);
                view.draw_list.push((Graphic::tinted(Primitive::Cube, tint), place));
            }
        }
    }
}

pub(super) struct Particles {
    pub random: Random,
    live: Vec<Particle>,
}

impl Particles {
    pub(super) fn new(random: Random) -> Self {
        Self { random, live: Vec::new() }
    }

    pub(super) fn add(&mut self, particle: Particle) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(particle);
        }
    }

    /// Copies of `model` thrown in all directions, on top of its own velocity.
    pub(super) fn burst(&mut self, model: Particle, count: u32, speed: f32) {
        for _ in 0..count {
            let direction = self.random.direction();
            self.throw(model, direction * speed);
        }
    }

    /// Copies of `model` thrown outward from a circle round `up`, as from between two faces that meet.
    pub(super) fn splash(&mut self, model: Particle, up: Vec3, radius: f32, count: u32, speed: f32) {
        for _ in 0..count {
            let direction = self.random.direction();
            let Some(outward) = direction.cross(&up).try_normalize(1e-3) else { continue };
            let start = Particle { position: model.position + outward * radius, ..model };
            self.throw(start, (outward + direction * 0.25) * speed);
        }
    }

    fn throw(&mut self, model: Particle, most_velocity: Vec3) {
        let mut particle = Particle {
            velocity: model.velocity + most_velocity * self.random.range(0.4, 1.0),
            lifetime: model.lifetime * self.random.range(0.6, 1.0),
            ..model
        };
        if let ParticleKind::Fragment(axis) = &mut particle.kind {
            *axis = self.random.direction();
            particle.radius[0] *= self.random.range(0.4, 1.0);
        }
        self.add(particle);
    }

    pub(super) fn advance(&mut self, scene: &Scene, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.age += seconds;
            particle.position += particle.velocity * seconds;
            match particle.kind {
                ParticleKind::Fragment(_) => {
                    particle.velocity += scene.gravity_at(particle.position) * seconds
                }
                _ => particle.velocity *= (-DRAG * seconds).exp(),
            }
            particle.age < particle.lifetime
        });
    }

    pub(super) fn draw(&self, view: &mut View, reduced_motion: bool) {
        for particle in self.live.iter().filter(|particle| particle.age >= 0.0) {
            particle.draw(view, reduced_motion);
        }
    }
}
