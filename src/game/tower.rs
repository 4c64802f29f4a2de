//! One player's cubes, from release until they are anchored or have faded.
//!
//! A cube is adrift, standing or fallen. Only those that stand in an unbroken column on the base
//! count toward the height.

use super::score::Scorer;
use super::world::World;
use super::{EventKind, TICK_SECONDS, ticks};
use crate::math::{Quat, Vec3, facing::face};
use crate::physics::{BodySpec, BodyState, ColliderId, Contact, GravityDependent, Pose, Shape};
use crate::scene::{EmptyObject, Graphic, Scene};

/// Below this speed, in cubes or radians a second, a cube counts as still.
const STILL_SPEED: f32 = 0.25;
/// Longer than the top of any bounce.
const SETTLE_SECONDS: f32 = 0.1;
/// Gentler touches are not worth an event.
const AUDIBLE_SPEED: f32 = 0.8;
/// How far a perfect drop may be drawn onto its seat, and an anchored cube onto the one below.
const SEATING_REACH: f32 = 0.2;
const TRUING_REACH: f32 = 0.015;

struct Cube {
    number: u32,
    object: EmptyObject,
    collider: ColliderId,
    /// When it became adrift, standing or fallen.
    since: u64,
    still_ticks: u64,
    /// The cube that a perfect drop is falling onto.
    seat: Option<EmptyObject>,
}

impl Cube {
    fn state(&self, scene: &Scene) -> BodyState {
        scene.body_state(self.object).expect("a released cube has a body")
    }
}

pub(crate) struct Tower {
    player: usize,
    /// The base, then each anchored cube.
    fixed: Vec<EmptyObject>,
    /// The loose section, bottom first.
    standing: Vec<Cube>,
    adrift: Vec<Cube>,
    fallen: Vec<Cube>,
    pub scorer: Scorer,
    /// Every start of a contact between a cube and Earth, repeats included.
    pub earth_contacts: u32,
}

impl Tower {
    pub(crate) fn new(player: usize, base: EmptyObject) -> Self {
        Self {
            player,
            fixed: vec![base],
            standing: Vec::new(),
            adrift: Vec::new(),
            fallen: Vec::new(),
            scorer: Scorer::default(),
            earth_contacts: 0,
        }
    }

    pub(crate) fn height(&self) -> u32 {
        self.anchored() + self.loose()
    }

    pub(crate) fn anchored(&self) -> u32 {
        self.fixed.len() as u32 - 1
    }

    /// The highest fixed cube.
    pub(crate) fn foundation(&self) -> EmptyObject {
        self.fixed[self.fixed.len() - 1]
    }

    /// The middle of the anchored part, `level` cubes above the base.
    pub(crate) fn cable_at(&self, scene: &Scene, level: f32) -> Vec3 {
        let centre = |index: usize| scene.world(self.fixed[index.min(self.fixed.len() - 1)]).position;
        centre(level as usize).lerp(&centre(level as usize + 1), level.fract())
    }

    /// How near the loose section is to toppling along `direction`: 0 is balanced and ±1 is the brink.
    /// It is the worst, over the joints, of how far the weight above is off the area that they share.
    pub(crate) fn lean(&self, scene: &Scene, direction: Vec3) -> f32 {
        let (mut mass, mut moment, mut worst) = (0.0, 0.0, 0.0_f32);
        for (index, cube) in self.standing.iter().enumerate().rev() {
            let support = index.checked_sub(1).map_or(self.foundation(), |below| self.standing[below].object);
            let span = |object| {
                let place = scene.world(object);
                (
                    place.position.dot(&direction) - place.scale.x / 2.0,
                    place.position.dot(&direction) + place.scale.x / 2.0,
                )
            };
            let (state, upper, lower) = (cube.state(scene), span(cube.object), span(support));
            mass += state.mass;
            moment += state.mass * state.position.dot(&direction);
            let (left, right) = (upper.0.max(lower.0), upper.1.min(lower.1));
            let lean = (2.0 * moment / mass - left - right) / (right - left).max(0.01);
            worst = if lean.abs() > worst.abs() { lean } else { worst };
        }
        worst.clamp(-1.0, 1.0)
    }

    /// Whether no cube is still on its way down to the top one.
    pub(crate) fn is_top_clear(&self, scene: &Scene) -> bool {
        let top = scene.world(self.top()).position;
        let overhead = top + top.normalize() * 1.8;
        self.adrift.iter().all(|cube| (cube.state(scene).position - overhead).norm() > 1.3)
    }

    /// Standing cubes that are not anchored.
    pub(crate) fn loose(&self) -> u32 {
        self.standing.len() as u32
    }

    pub(crate) fn in_the_air(&self) -> u32 {
        self.adrift.len() as u32
    }

    /// The cube that the next one should land on.
    pub(crate) fn top(&self) -> EmptyObject {
        self.standing.last().map_or(self.foundation(), |cube| cube.object)
    }

    /// Whether the loose section has been still for `seconds`.
    pub(crate) fn is_still(&self, seconds: f32) -> bool {
        self.standing.iter().all(|cube| cube.still_ticks >= ticks(seconds))
    }

    /// Lets a cube fall from where it is. A `perfect` one will land flush. Returns its number.
    pub(crate) fn release(
        &mut self,
        world: &mut World,
        object: EmptyObject,
        body: BodySpec,
        perfect: bool,
    ) -> u32 {
        let number = self.scorer.credit();
        world.scene.rename(object, format!("Cube {number}"));
        world.scene.add(object, GravityDependent);
        let collider = world.scene.add_body(object, body).collider;
        let seat = perfect.then(|| self.top());
        self.adrift.push(Cube { number, object, collider, since: world.tick, still_ticks: 0, seat });
        world.emit(self.player, world.scene.world(object).position, EventKind::Spawned { cube: number });
        number
    }

    /// Fixes the lowest `count` loose cubes for good.
    pub(crate) fn anchor(&mut self, world: &mut World, count: u32) {
        let scene = &mut world.scene;
        let up = scene.world(self.fixed[0]).position;
        for cube in self.standing.drain(..count as usize) {
            scene.remove::<GravityDependent>(cube.object);
            // Levelled and trued too, or the solver's faint errors would add up over hundreds of sections.
            let mut place = scene.world(cube.object);
            let nearest_up = upright(place.rotation, up);
            place.rotation = face(nearest_up, up) * nearest_up.inverse() * place.rotation;
            let flush = scene.world(self.fixed[self.fixed.len() - 1]).position + up.normalize();
            if (place.position - flush).norm() < TRUING_REACH {
                place.position = flush;
            }
            scene.set_world(cube.object, place);
            // A new body, because rapier goes on stepping one whose type is merely changed to fixed.
            let shape = Shape::cuboid(place.scale);
            scene.add_body(
                cube.object,
                BodySpec { friction: world.tuning.cube_friction, ..BodySpec::fixed(shape) },
            );
            if let Some(graphic) = scene.get_mut::<Graphic>(cube.object) {
                graphic.material.lights = 1.0;
            }
            self.fixed.push(cube.object);
        }
    }

    /// Sets down each perfect drop that would land in the coming step, so that no bounce can shift it.
    pub(crate) fn seat_perfect_drops(&mut self, world: &mut World) {
        for cube in &mut self.adrift {
            let Some(below) = cube.seat.and_then(|seat| world.scene.body_state(seat)) else { continue };
            let (state, square) = (cube.state(&world.scene), upright(below.rotation, below.position));
            let up = square * Vec3::y();
            let (rest, speed) = (below.position + up, state.velocity.norm());
            if (state.position - rest).dot(&up) > 2.0 * speed * TICK_SECONDS {
                continue;
            }
            cube.seat = None;
            // A tower that has been knocked aside in the meantime is left to physics.
            if (state.position - rest).norm() < SEATING_REACH {
                world.scene.place_body(cube.object, Pose::from_parts(rest.into(), square), below.velocity);
                world.emit(self.player, rest, EventKind::Impact { cube: cube.number, speed });
            }
        }
    }

    /// Follows a physics step.
    pub(crate) fn update(&mut self, world: &mut World, contacts: &[Contact]) {
        for contact in contacts {
            self.feel(world, contact);
        }
        for cube in self.standing.iter_mut().chain(&mut self.adrift) {
            let state = cube.state(&world.scene);
            let still = state.velocity.norm() < STILL_SPEED && state.spin.norm() < STILL_SPEED;
            cube.still_ticks = if still { cube.still_ticks + 1 } else { 0 };
        }
        self.shed_toppled(world);
        self.take_in_settled(&world.scene);
        let patience = world.tuning.adrift_seconds;
        while let Some(cube) = self.adrift.iter().find(|cube| world.seconds_since(cube.since) > patience) {
            self.charge(world, cube.collider);
        }
        self.fade_fallen(world);
    }

    fn feel(&mut self, world: &mut World, contact: &Contact) {
        let mut cubes = self.adrift.iter().chain(&self.fallen).chain(&self.standing);
        let Some((cube, other)) = cubes.find_map(|cube| Some((cube, contact.other_than(cube.collider)?)))
        else {
            return;
        };
        if contact.speed > AUDIBLE_SPEED {
            let impact = EventKind::Impact { cube: cube.number, speed: contact.speed };
            world.emit(self.player, cube.state(&world.scene).position, impact);
        }
        if other == world.earth_collider {
            self.earth_contacts += 1;
            self.charge(world, cube.collider);
        }
    }

    fn charge(&mut self, world: &mut World, collider: ColliderId) {
        if !self.scorer.charge(collider) {
            return;
        }
        for cubes in [&mut self.adrift, &mut self.standing] {
            for cube in cubes.extract_if(.., |cube| cube.collider == collider) {
                world.emit(
                    self.player,
                    cube.state(&world.scene).position,
                    EventKind::Lost { cube: cube.number },
                );
                self.fallen.push(Cube { since: world.tick, ..cube });
            }
        }
    }

    /// Everything from the first break in the column upward is adrift again.
    fn shed_toppled(&mut self, world: &World) {
        let mut below = world.scene.world(self.foundation()).position;
        let intact = self.standing.iter().take_while(|cube| {
            let position = cube.state(&world.scene).position;
            sits_on(position, std::mem::replace(&mut below, position))
        });
        let toppled = self.standing.split_off(intact.count());
        self.adrift.extend(toppled.into_iter().map(|cube| Cube { since: world.tick, ..cube }));
    }

    fn take_in_settled(&mut self, scene: &Scene) {
        loop {
            let top = scene.world(self.top()).position;
            let settled = |cube: &Cube| {
                cube.still_ticks >= ticks(SETTLE_SECONDS) && sits_on(cube.state(scene).position, top)
            };
            let Some(index) = self.adrift.iter().position(settled) else { return };
            self.standing.push(self.adrift.remove(index));
        }
    }

    fn fade_fallen(&mut self, world: &mut World) {
        self.fallen.retain(|cube| {
            let seconds_left = world.tuning.fade_seconds - world.seconds_since(cube.since);
            if seconds_left <= 0.0 {
                world.scene.despawn(cube.object);
            } else if let Some(graphic) = world.scene.get_mut::<Graphic>(cube.object) {
                graphic.material.opacity = seconds_left.min(1.0);
            }
            seconds_left > 0.0
        });
    }
}

/// A cube's rotation, relabelled so that y comes out of whichever face is nearest to `up`.
pub(crate) fn upright(rotation: Quat, up: Vec3) -> Quat {
    let local_up = rotation.inverse() * up;
    let axis = local_up.iamax();
    rotation * face(Quat::identity(), Vec3::ith(axis, local_up[axis].signum()))
}

/// Whether a cube centred at `upper` is the next storey on one centred at `lower`.
fn sits_on(upper: Vec3, lower: Vec3) -> bool {
    let (step, up) = (upper - lower, lower.normalize());
    let rise = step.dot(&up);
    (0.55..1.25).contains(&rise) && (step - up * rise).norm() < 0.9
}
