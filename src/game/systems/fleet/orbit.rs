//! An orbit's plane and radius, which follow the top of the tower.

use std::f32::consts::FRAC_PI_2;

use crate::game::tower::Tower;
use crate::game::world::World;
use crate::game::{Ground, TICK_SECONDS};
use crate::math::facing::face;
use crate::math::{Quat, Vec3, ease_share, smoothstep, turn};
use crate::scene::{EmptyObject, Scene, Transform};

/// A retreat grows to this in one second, by when the satellites have shrunk out of sight.
pub(super) const FULL_RETREAT: f32 = 3.0;

/// Satellites are children of its object, in the xy plane. The y axis runs up the tower.
#[derive(Clone)]
pub(in crate::game) struct Orbit {
    pub object: EmptyObject,
    /// The distance from the planet's centre to a carried piece's.
    pub radius: f32,
    /// How far satellites have withdrawn, once they are no longer needed.
    pub(super) retreat: Option<f32>,
    site_rotation: Quat,
    /// The direction of the top of the tower, in the site's frame.
    axis: Vec3,
    /// Quarter turns about the axis, now and once the turn under way is over.
    heading: f32,
    quarter_turns: u32,
}

impl Orbit {
    pub(super) fn new(world: &mut World, root: EmptyObject, ground: Ground, tower: &Tower) -> Self {
        Self {
            // Not translated: an object's name in the inspector's tree.
            object: world.scene.spawn("Orbit", Some(root), Transform::default(), ()),
            radius: wanted_radius(world, ground.offset(world.position(tower.top()))),
            retreat: None,
            site_rotation: world.scene.world(root).rotation,
            axis: Vec3::y(),
            heading: 0.0,
            quarter_turns: 0,
        }
    }

    /// Eases toward its clearance over the top piece, which is at `top` from the planet's centre.
    pub(super) fn follow(&mut self, world: &World, top: Vec3) {
        self.radius +=
            (wanted_radius(world, top) - self.radius) * ease_share(world.rules().follow_rate, TICK_SECONDS);
        self.retreat = self.retreat.map(|retreat| (retreat + FULL_RETREAT * TICK_SECONDS).min(FULL_RETREAT));
    }

    /// Keeps the plane through the top piece however the tower leans, and turns it about the tower.
    pub(super) fn swing(&mut self, world: &mut World, top: Vec3) {
        let wanted_axis = self.site_rotation.inverse() * top.normalize();
        self.axis =
            self.axis.lerp(&wanted_axis, ease_share(world.rules().follow_rate, TICK_SECONDS)).normalize();
        self.heading = (self.heading + TICK_SECONDS / world.scenario.climb.anchor_seconds)
            .min(self.quarter_turns as f32);
        let quarters = (self.heading.floor() % 4.0) + smoothstep(0.0, 1.0, self.heading.fract());
        let rotation = face(turn(Vec3::y(), quarters * FRAC_PI_2), self.axis);
        world.scene.set_local(self.object, Transform::default().rotated(rotation));
    }

    pub(super) fn start_quarter_turn(&mut self) {
        self.quarter_turns += 1;
    }

    pub(in crate::game) fn is_turning(&self) -> bool {
        self.heading < self.quarter_turns as f32
    }

    /// The angle in this plane of the point at `offset` from the planet's centre.
    pub(in crate::game) fn angle_of(&self, scene: &Scene, offset: Vec3) -> f32 {
        let local = scene.world(self.object).rotation.inverse() * offset;
        libm::atan2f(local.x, local.y)
    }
}

fn wanted_radius(world: &World, top: Vec3) -> f32 {
    top.norm() + 0.5 + world.scenario.delivery.clearance
}
