//! An orbit's plane and radius, and a satellite's place in it.

use std::f32::consts::FRAC_PI_2;

use crate::game::props::Block;
use crate::game::tower::Tower;
use crate::game::world::World;
use crate::game::{TICK_SECONDS, props};
use crate::math::facing::{face, facing_error_deg};
use crate::math::{Quat, Vec3, ease_share, smoothstep, turn};
use crate::scene::{EmptyObject, Scene, Transform};

/// How quickly the orbit follows the top of the tower, in 1/s.
const FOLLOW_RATE: f32 = 3.5;
const RETREAT_DISTANCE: f32 = 3.0;
const LOADING_SECONDS: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Cargo {
    pub object: EmptyObject,
    pub block: Block,
}

pub(crate) struct Satellite {
    pub object: EmptyObject,
    dish: EmptyObject,
    pub cargo: Option<Cargo>,
    /// When it was last loaded or unloaded.
    cargo_tick: u64,
    /// From the orbit's y axis toward its x axis, in radians.
    pub angle: f32,
    /// In radians a second.
    pub angular_speed: f32,
    /// Counts passes over the tower, so that each can be told from the next.
    pub pass: u64,
}

impl Satellite {
    pub(crate) fn load(&mut self, world: &mut World, tower: &Tower, block: Block) {
        let climb = tower.height() as f32 / f32::from(world.tuning.goal.unwrap_or(48));
        let object =
            props::cargo(&mut world.scene, &world.tuning, self.object, block, props::block_tint(climb));
        self.cargo = Some(Cargo { object, block });
        self.cargo_tick = world.tick;
    }

    /// Lets go of the cube, which becomes an object of its own.
    pub(crate) fn unload(&mut self, world: &mut World) -> Option<EmptyObject> {
        let cargo = self.cargo.take()?.object;
        self.cargo_tick = world.tick;
        world.scene.reparent(cargo, None).expect("the top of the tree is nobody's descendant");
        Some(cargo)
    }

    pub(crate) fn discard(&mut self, world: &mut World) {
        if let Some(cargo) = self.unload(world) {
            world.scene.despawn(cargo);
        }
    }

    pub(crate) fn seconds_since_handling(&self, world: &World) -> f32 {
        world.seconds_since(self.cargo_tick)
    }
}

/// Satellites are children of this object, in its xy plane. Its y axis runs up the tower.
pub(crate) struct Orbit {
    pub object: EmptyObject,
    /// From Earth's centre to a carried cube's.
    pub radius: f32,
    pub worst_facing_deg: f32,
    /// The direction of the top of the tower, in the site's frame.
    axis: Vec3,
    /// Quarter turns about the axis, now and once the turn under way is over.
    heading: f32,
    quarter_turns: u32,
    /// How far satellites have withdrawn, once they are no longer needed.
    pub retreat: Option<f32>,
}

impl Orbit {
    pub(crate) fn new(world: &mut World, site: EmptyObject, tower: &Tower) -> Self {
        let object = world.scene.spawn("Orbit", Some(site), Transform::default(), ());
        Self {
            object,
            radius: wanted_radius(world, tower),
            worst_facing_deg: 0.0,
            axis: Vec3::y(),
            heading: 0.0,
            quarter_turns: 0,
            retreat: None,
        }
    }

    pub(crate) fn follow(&mut self, world: &World, tower: &Tower) {
        self.radius += (wanted_radius(world, tower) - self.radius) * ease_share(FOLLOW_RATE, TICK_SECONDS);
        self.retreat = self.retreat.map(|retreat| (retreat + 3.0 * TICK_SECONDS).min(RETREAT_DISTANCE));
    }

    pub(crate) fn start_quarter_turn(&mut self) {
        self.quarter_turns += 1;
    }

    pub(crate) fn is_turning(&self) -> bool {
        self.heading < self.quarter_turns as f32
    }

    /// Keeps the plane through the top cube however the tower leans, and turns it about the tower.
    pub(crate) fn track(&mut self, world: &mut World, tower: &Tower) {
        let scene = &mut world.scene;
        let site = scene.parent(self.object).map(|site| scene.world(site).rotation).unwrap_or_default();
        let top = site.inverse() * scene.world(tower.top()).position.normalize();
        self.axis = self.axis.lerp(&top, ease_share(FOLLOW_RATE, TICK_SECONDS)).normalize();
        self.heading =
            (self.heading + TICK_SECONDS / world.tuning.anchor_seconds).min(self.quarter_turns as f32);
        let quarters = (self.heading.floor() % 4.0) + smoothstep(0.0, 1.0, self.heading.fract());
        let rotation = face(turn(Vec3::y(), quarters * FRAC_PI_2), self.axis);
        scene.set_local(self.object, Transform::default().rotated(rotation));
    }

    /// The angle in this plane of a point in the world.
    pub(crate) fn angle_of(&self, scene: &Scene, point: Vec3) -> f32 {
        let local = scene.world(self.object).rotation.inverse() * point;
        libm::atan2f(local.x, local.y)
    }

    pub(crate) fn launch(&self, world: &mut World, angle: f32) -> Satellite {
        let place = self.placement(Quat::identity(), angle, 0.0);
        let (object, dish) = props::satellite(&mut world.scene, self.object, place);
        Satellite { object, dish, cargo: None, cargo_tick: world.tick, angle, angular_speed: 0.0, pass: 0 }
    }

    /// Puts a satellite at its angle, `lift` above the orbit, facing Earth.
    pub(crate) fn fly(&mut self, world: &mut World, satellite: &Satellite, lift: f32, size: f32) {
        let loaded = smoothstep(-0.05, LOADING_SECONDS, satellite.seconds_since_handling(world));
        let retreat = self.retreat.unwrap_or(0.0);
        let (lift, size) = (lift + retreat * retreat, (size * (1.0 - retreat / RETREAT_DISTANCE)).max(1e-3));
        let scene = &mut world.scene;
        let orientation = scene.local(satellite.object).rotation;
        scene.set_local(satellite.object, self.placement(orientation, satellite.angle, lift).sized(size));
        scene.edit_local(satellite.dish, |dish| {
            dish.rotation = turn(Vec3::y(), 0.9 * libm::sinf(world.tick as f32 * TICK_SECONDS * 0.7));
        });
        if let Some(cargo) = satellite.cargo {
            scene.edit_local(cargo.object, |place| place.scale = cargo.block.size(&world.tuning) * loaded);
        }
        let placed = scene.world(satellite.object);
        self.worst_facing_deg = self.worst_facing_deg.max(facing_error_deg(placed.rotation, placed.position));
    }

    fn placement(&self, orientation: Quat, angle: f32, lift: f32) -> Transform {
        let (sin, cos) = libm::sincosf(angle);
        let up = Vec3::new(sin, cos, 0.0);
        Transform::at(up * (self.radius + props::CARGO_DROP + lift)).rotated(face(orientation, up))
    }
}

fn wanted_radius(world: &World, tower: &Tower) -> f32 {
    world.scene.world(tower.top()).position.norm() + 0.5 + world.tuning.clearance
}
