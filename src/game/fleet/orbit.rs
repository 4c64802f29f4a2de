//! An orbit's plane and radius, and a satellite's place in it.

use crate::game::tower::Tower;
use crate::game::world::World;
use crate::game::{TICK_SECONDS, props};
use crate::math::facing::{face, facing_error_deg};
use crate::math::{Quat, Vec3, ease_share, smoothstep, turn};
use crate::scene::{EmptyObject, Scene, Transform};

/// How quickly the orbit follows the top of the tower, in 1/s.
const FOLLOW_RATE: f32 = 3.5;
const LOADING_SECONDS: f32 = 0.25;

pub struct Satellite {
    pub object: EmptyObject,
    dish: EmptyObject,
    /// The cube that it carries.
    pub cargo: Option<EmptyObject>,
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
    pub fn load(&mut self, world: &mut World, tower: &Tower) {
        let climb = tower.height() as f32 / world.tuning.goal.unwrap_or(48) as f32;
        self.cargo = Some(props::cargo(&mut world.scene, self.object, props::block_tint(climb)));
        self.cargo_tick = world.tick;
    }

    /// Lets go of the cube, which becomes an object of its own.
    pub fn unload(&mut self, world: &mut World) -> Option<EmptyObject> {
        let cargo = self.cargo.take()?;
        self.cargo_tick = world.tick;
        world.scene.reparent(cargo, None).expect("the top of the tree is nobody's descendant");
        Some(cargo)
    }

    pub fn seconds_since_handling(&self, world: &World) -> f32 {
        world.seconds_since(self.cargo_tick)
    }
}

/// Satellites are children of this object, in its xy plane. Its y axis runs up the tower.
pub struct Orbit {
    pub object: EmptyObject,
    /// From Earth's centre to a carried cube's.
    pub radius: f32,
    pub worst_facing_deg: f32,
}

impl Orbit {
    pub fn new(world: &mut World, site: EmptyObject, tower: &Tower) -> Self {
        let object = world.scene.spawn("Orbit", Some(site), Transform::default(), ());
        Self { object, radius: wanted_radius(world, tower), worst_facing_deg: 0.0 }
    }

    pub fn follow(&mut self, world: &World, tower: &Tower) {
        self.radius += (wanted_radius(world, tower) - self.radius) * ease_share(FOLLOW_RATE, TICK_SECONDS);
    }

    /// The angle in this plane of a point in the world.
    pub fn angle_of(&self, scene: &Scene, point: Vec3) -> f32 {
        let local = scene.world(self.object).rotation.inverse() * point;
        libm::atan2f(local.x, local.y)
    }

    pub fn launch(&self, world: &mut World, angle: f32) -> Satellite {
        let place = self.placement(Quat::identity(), angle, 0.0);
        let (object, dish) = props::satellite(&mut world.scene, self.object, place);
        Satellite { object, dish, cargo: None, cargo_tick: world.tick, angle, angular_speed: 0.0, pass: 0 }
    }

    /// Puts a satellite at its angle, `lift` above the orbit, facing Earth.
    pub fn fly(&mut self, world: &mut World, satellite: &Satellite, lift: f32, size: f32) {
        let loaded = smoothstep(-0.05, LOADING_SECONDS, satellite.seconds_since_handling(world));
        let scene = &mut world.scene;
        let orientation = scene.local(satellite.object).rotation;
        scene.set_local(satellite.object, self.placement(orientation, satellite.angle, lift).sized(size));
        scene.edit_local(satellite.dish, |dish| {
            dish.rotation = turn(Vec3::y(), 0.9 * libm::sinf(world.tick as f32 * TICK_SECONDS * 0.7));
        });
        if let Some(cargo) = satellite.cargo {
            scene.edit_local(cargo, |cargo| cargo.scale = Vec3::repeat(loaded));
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
