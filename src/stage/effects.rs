//! What each event looks like: flashes, sparks, fragments, dust and rings. They have their own random stream, so
//! they cannot change a run.

use super::particles::{Particle, Particles};
use crate::game::{Burning, Event, EventKind, Outcome, RunView, TICK_SECONDS, stream};
use crate::math::Vec3;
use crate::math::random::Random;
use crate::math::trajectory::{Trajectory, triple};
use crate::render::{Ink, View};
use crate::scene::EmptyObject;

const TRAIL_PARTICLES_PER_SECOND: f32 = 90.0;
/// A cube that strikes faster than this, in cubes/s, has fallen further than any drop, and throws fragments.
const CRASH_SPEED: f32 = 9.0;
/// A meteor has hit something when its velocity jumps by more than this, in cubes/s.
const METEOR_JUMP: f32 = 3.0;
/// The station has docked once its collar is this near the top cube's centre.
const DOCKED_REACH: f32 = 0.6;

const FIRE: Ink = Ink::light(1.0, 0.48, 0.12);
const WHITE_HOT: Ink = Ink::light(1.0, 0.88, 0.66);
const DUST: Ink = Ink([0.42, 0.39, 0.35, 0.36]);
const GOLD: Ink = Ink::light(1.0, 0.85, 0.4);
const ZAP: Ink = Ink::light(0.4, 0.85, 1.0);
/// The colour of payload.
pub(super) const LOAD: Vec3 = Vec3::new(1.0, 0.72, 0.16);
const LOSS: Ink = Ink::light(1.0, 0.25, 0.2);
const ROCK: Vec3 = Vec3::new(0.36, 0.24, 0.17);
const METAL: Vec3 = Vec3::new(0.75, 0.77, 0.82);
const GLASS: Vec3 = Vec3::new(0.55, 0.85, 1.0);

/// A blow that shakes any camera that is near.
#[derive(Clone, Copy)]
pub(super) struct Jolt {
    pub position: Vec3,
    /// How hard the picture shakes, in half its heights.
    pub strength: f32,
}

pub(super) struct Effects {
    particles: Particles,
    /// The blows that have not yet shaken the cameras.
    pub jolts: Vec<Jolt>,
    /// The fraction of a trail particle carried over from the last frame.
    trail_owed: f32,
    /// For each player, the cube whose landing will ring.
    perfect_cube: [Option<u32>; 2],
    /// For each player, whether the station was still on its way in at the last frame.
    was_docking: [bool; 2],
    /// The velocity that each meteor with a body had at the last frame.
    meteors: Vec<(EmptyObject, Vec3)>,
}

impl Effects {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            particles: Particles::new(Random::new(seed, stream::DECORATION)),
            jolts: Vec::new(),
            trail_owed: 0.0,
            perfect_cube: [None; 2],
            was_docking: [false; 2],
            meteors: Vec::new(),
        }
    }

    pub(super) fn show_event(&mut self, run: RunView, event: &Event) {
        let at = event.position;
        let up = run.ground_of(event.player).up(at);
        let underside = at - up * 0.5;
        match event.kind {
            EventKind::Perfect { cube, .. } => self.perfect_cube[event.player] = Some(cube),
            EventKind::Impact { cube, speed } if self.perfect_cube[event.player] == Some(cube) => {
                self.perfect_cube[event.player] = None;
                self.land(underside, up, speed);
                self.ring_out(underside, up, 1.0);
            }
            // In a mission the speed is scaled up for the sound, and a landing is never a crash.
            EventKind::Impact { speed, .. } if speed > CRASH_SPEED && run.mission().is_none() => {
                self.crash(underside, up, METAL, (speed / 20.0).min(1.0));
            }
            EventKind::Impact { speed, .. } if speed > 2.0 => self.land(underside, up, speed),
            EventKind::Lost { .. } => self.particles.add(Particle::ring(at, up, [0.6, 2.2], LOSS, 0.6)),
            EventKind::Shattered { .. } => {
                self.crash(at, up, GLASS, 0.8);
                self.particles.burst(Particle::glow(at, [0.22, 0.06], ZAP, 0.9), 40, 7.0);
            }
            EventKind::Cracked { .. } => self.particles.burst(Particle::spark(at, ZAP, 0.5), 16, 6.0),
            EventKind::Welded | EventKind::Lit => {
                self.particles.burst(Particle::glow(at, [0.16, 0.04], GOLD, 0.7), 30, 5.0)
            }
            EventKind::Finished { outcome: Outcome::Won } if run.mission().is_some() => {
                self.particles.burst(Particle::glow(at, [0.25, 0.05], GOLD, 1.6), 90, 11.0);
            }
            EventKind::BurnedUp => self.explode(at),
            EventKind::Braced => {
                for place in run.site(event.player).loose_places() {
                    self.particles.add(Particle::ring(place, up, [1.9, 0.7], GOLD, 0.45));
                }
            }
            EventKind::Spilled { .. } => self.particles.burst(Particle::fragment(at, 0.14, LOAD), 24, 5.0),
            EventKind::Misfired => self.particles.burst(Particle::spark(at + up, ZAP, 0.4), 12, 4.0),
            EventKind::Anchored { cubes, .. } => {
                for storey in 0..cubes {
                    let ring =
                        Particle::ring(at - up * (cubes - 1 - storey) as f32, up, [0.7, 2.0], ZAP, 0.6);
                    self.particles.add(Particle { age: -0.06 * storey as f32, ..ring });
                }
                self.jolt(at, 0.018);
            }
            EventKind::Zapped { from, meteor } => {
                self.bolt(from, at);
                self.explode(at);
                self.particles.add(Particle::flash(at, 3.2, ZAP));
                self.particles.burst(
                    Particle::fragment(at, 0.15, if meteor { ROCK } else { METAL }),
                    14,
                    7.0,
                );
                self.jolt(from, 0.012);
            }
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, run: RunView, seconds: f32) {
        self.particles.advance(run.scene(), seconds);
        self.trail_meteors(run, seconds);
        self.show_meteor_hits(run, seconds);
        self.show_docking(run);
    }

    pub(super) fn draw(&self, view: &mut View, reduced_motion: bool) {
        self.particles.draw(view, reduced_motion);
    }

    fn trail_meteors(&mut self, run: RunView, seconds: f32) {
        self.trail_owed += seconds * TRAIL_PARTICLES_PER_SECOND;
        let (count, scene) = (self.trail_owed as u32, run.scene());
        self.trail_owed = self.trail_owed.fract();
        scene.each::<Burning>(run.blend, |object, _, place| {
            let [before, after] = [0.0, 1.0].map(|blend| scene.world_during(object, blend).position);
            let travel = (after - before) * (seconds / TICK_SECONDS);
            for index in 0..count {
                let position = place.position - travel * (index as f32 / count as f32);
                self.particles.burst(Particle::glow(position, [0.7, 0.12], FIRE.faded(0.55), 0.55), 1, 0.7);
            }
        });
    }

    /// No event tells of a meteor that hits the ground or the anchored tower, so a hit is told by its rebound.
    fn show_meteor_hits(&mut self, run: RunView, seconds: f32) {
        let (scene, earlier) = (run.scene(), std::mem::take(&mut self.meteors));
        for (meteor, _) in scene.all::<Burning>() {
            let Some(body) = scene.body_state(meteor) else { continue };
            self.meteors.push((meteor, body.velocity));
            let Some((_, before)) = earlier.iter().find(|(known, _)| *known == meteor) else { continue };
            let jump = body.velocity - before - scene.gravity_at(body.position) * seconds;
            if jump.norm() > METEOR_JUMP {
                let (away, radius) = (jump.normalize(), scene.world(meteor).scale.x);
                let size = (jump.norm() / 8.0).min(1.0) * (0.8 + 1.4 * radius);
                self.crash(body.position - away * radius, away, ROCK, size);
                self.explode(body.position);
            }
        }
    }

    fn show_docking(&mut self, run: RunView) {
        for (player, site) in run.sites().enumerate() {
            let Some(station) = site.station().filter(|_| site.has_won()) else { continue };
            let is_docking = (station.position - site.top()).norm() > DOCKED_REACH;
            if self.was_docking[player] && !is_docking {
                let (at, up) = (station.position, site.ground().up(station.position));
                self.land(at, up, CRASH_SPEED);
                self.ring_out(at, up, 2.2);
                self.jolt(at, 0.025);
            }
            self.was_docking[player] = is_docking;
        }
    }

    /// Two faces meet, and squeeze out dust and a few sparks.
    fn land(&mut self, at: Vec3, up: Vec3, speed: f32) {
        let force = speed.min(CRASH_SPEED) / CRASH_SPEED;
        self.particles.add(Particle::flash(at, 1.5 * force, WHITE_HOT.faded(0.6)));
        self.particles.splash(Particle::glow(at, [0.16, 0.5], DUST, 0.7), up, 0.55, 14, 3.2 * force);
        self.particles.splash(Particle::spark(at, WHITE_HOT, 0.35), up, 0.5, (10.0 * force) as u32, 8.0);
        let chip = Particle { velocity: up * 1.5, lifetime: 0.8, ..Particle::fragment(at, 0.05, METAL) };
        self.particles.splash(chip, up, 0.5, (7.0 * force) as u32, 3.0);
        self.jolt(at, 0.011 * force);
    }

    /// The golden rings of something that fits exactly.
    fn ring_out(&mut self, at: Vec3, up: Vec3, size: f32) {
        let ring = |reach: f32| Particle::ring(at, up, [0.7, reach * size], GOLD, 0.6 * size);
        self.particles.add(Particle::flash(at, 1.7 * size, GOLD.faded(0.7)));
        self.particles.add(ring(2.4));
        self.particles.add(Particle { age: -0.1, ..ring(1.7) });
        let count = (20.0 * size * size) as u32;
        self.particles.splash(Particle::spark(at, GOLD, 0.7 * size), up, 0.5, count, 7.0 * size);
    }

    /// A hard hit, which throws fragments of this `tint` toward `up`. A `size` of 1 is a cube's long fall.
    fn crash(&mut self, at: Vec3, up: Vec3, tint: Vec3, size: f32) {
        let (particles, reach) = (&mut self.particles, size.sqrt());
        let rising = |particle| Particle { velocity: up * 3.5 * reach, ..particle };
        particles.add(Particle::flash(at, 3.4 * size, WHITE_HOT.faded(1.3)));
        particles.add(Particle::ring(at, up, [0.5, 3.2 * size], WHITE_HOT.faded(0.6), 0.45));
        particles.splash(Particle::glow(at, [0.35 * size, 1.2 * size], DUST, 1.5), up, 0.4, 14, 5.0 * size);
        particles.burst(rising(Particle::spark(at, FIRE.faded(1.6), 0.7)), 26, 11.0 * reach);
        particles.burst(rising(Particle::fragment(at, 0.15 * size, tint)), 14, 5.0 * reach);
        self.jolt(at, 0.03 * size.min(1.5));
    }

    /// Three streams that fan out from the tower and meet on the target.
    fn bolt(&mut self, from: Vec3, to: Vec3) {
        const SPARKS: u32 = 80;
        for _ in 0..3 {
            let bend = self.particles.random.direction() * 5.0;
            let path = Trajectory::missile(triple(from), triple(to), triple(bend), 1.0);
            for along in (0..=SPARKS).map(|spark| spark as f32 / SPARKS as f32) {
                self.particles.add(Particle {
                    age: -0.06 * along,
                    ..Particle::glow(path.point(along), [0.3, 0.08], ZAP, 0.4)
                });
            }
        }
    }

    fn explode(&mut self, at: Vec3) {
        self.particles.add(Particle::glow(at, [1.0, 2.6], WHITE_HOT, 0.3));
        self.particles.burst(Particle::glow(at, [0.45, 0.1], FIRE, 0.8), 16, 5.0);
        self.particles.burst(Particle::spark(at, WHITE_HOT, 0.6), 14, 11.0);
    }

    fn jolt(&mut self, position: Vec3, strength: f32) {
        self.jolts.push(Jolt { position, strength });
    }
}
