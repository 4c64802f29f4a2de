//! The station that waits at the goal and docks with a finished tower.

use super::TICK_SECONDS;
use crate::assets::BuiltinModel;
use crate::math::{Vec3, ease_share, turn};
use crate::scene::{Coordinate, EmptyObject, Graphic, Scene, Transform};

/// It waits behind the orbit's plane and to one side, so satellites pass clear of it.
const BERTH: Vec3 = Vec3::new(5.5, 0.0, -5.5);
/// In 1/s.
const DOCKING_RATE: f32 = 2.2;

pub(crate) struct Station {
    object: EmptyObject,
    /// The cube that it docks on.
    port: Option<EmptyObject>,
}

impl Station {
    /// `altitude` is from Earth's centre; `heading` is that of the orbit on the last stretch.
    pub(crate) fn new(scene: &mut Scene, site: EmptyObject, altitude: f32, heading: f32) -> Self {
        let heading = turn(Vec3::y(), heading);
        let place =
            Transform::at(heading * BERTH + Vec3::y() * altitude).rotated(heading * turn(Vec3::y(), -0.35));
        let components = (Graphic::new(BuiltinModel::Station), Coordinate::new(2.0));
        Self { object: scene.spawn("Station", Some(site), place, components), port: None }
    }

    pub(crate) fn dock(&mut self, cube: EmptyObject) {
        self.port = Some(cube);
    }

    pub(crate) fn advance(&self, scene: &mut Scene) {
        let Some(port) = self.port else { return };
        let mut place = scene.world(self.object);
        let target = scene.world(port).point(Vec3::y() * 0.45);
        place.position = place.position.lerp(&target, ease_share(DOCKING_RATE, TICK_SECONDS));
        scene.set_world(self.object, place);
    }
}
