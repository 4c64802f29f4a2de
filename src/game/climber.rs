//! The cab that rides up the anchored part of the tower.

use super::TICK_SECONDS;
use super::tower::Tower;
use crate::assets::BuiltinModel;
use crate::math::{Vec3, ease_share};
use crate::scene::{Coordinate, EmptyObject, Graphic, Scene, Transform};

/// It parks this many cubes under the loose section, out of the way.
const HEADROOM: f32 = 1.0;
/// In cubes/s. The whole of Ascent's tower takes about five seconds.
const TOP_SPEED: f32 = 11.0;
/// In 1/s.
const BRAKING_RATE: f32 = 2.5;

pub(crate) struct Climber {
    object: EmptyObject,
    /// In cubes above the base.
    level: f32,
}

impl Climber {
    pub(crate) fn new(scene: &mut Scene, site: EmptyObject, base_altitude: f32) -> Self {
        let components = (Graphic::new(BuiltinModel::Climber), Coordinate::new(1.3));
        Self {
            object: scene.spawn("Climber", Some(site), Transform::at(Vec3::y() * base_altitude), components),
            level: 0.0,
        }
    }

    pub(crate) fn return_to_ground(&mut self) {
        self.level = 0.0;
    }

    pub(crate) fn advance(&mut self, scene: &mut Scene, tower: &Tower) {
        let to_go = (tower.anchored() as f32 - HEADROOM).max(0.0) - self.level;
        self.level += (to_go * ease_share(BRAKING_RATE, TICK_SECONDS)).min(TOP_SPEED * TICK_SECONDS);
        let position = tower.cable_at(scene, self.level);
        scene.set_world(self.object, Transform { position, ..scene.world(self.object) });
    }
}
