//! What stands round a run and takes no part in it: the Sun and the Moon, and the landmarks of the climb.

mod clouds;
mod heavens;
mod landmarks;
#[cfg(test)]
mod tests;

use landmarks::ClimbSite;

use crate::game::{Ground, RunView};
use crate::math::{Quat, Vec3, smoothstep, turn};
use crate::render::View;
use crate::scene::Transform;

/// The place that scenery is laid out round.
#[derive(Clone, Copy)]
struct Site {
    ground: Ground,
    /// Its y runs up the tower, and the opening camera stands on its z side.
    frame: Quat,
}

/// Adds the scenery round `player`'s site to a view that has its camera.
pub(super) fn add(view: &mut View, run: RunView, player: usize) {
    let scenario = run.scenario();
    // A mission has no plan of a site, and is built on +y of the first planet.
    let (planet, angle) = scenario.sites.get(player).map_or((0, 0.0), |plan| (plan.planet, plan.angle));
    let (site, globe) = (
        Site { ground: run.ground_of(player), frame: turn(Vec3::z(), angle) },
        scenario.planets[planet].globe,
    );
    heavens::add(view, site, globe);
    match (globe, run.mission(), scenario.climb.section_cubes.map(f32::from)) {
        (None, Some(_), _) => clouds::add(view, site, 0.8),
        (None, None, Some(section_cubes)) => {
            // The orbit eases after the top of the tower, so nothing that goes by it jumps as a cube lands.
            let climbed = run.site(player).orbit().radius - site.ground.radius - scenario.delivery.clearance;
            landmarks::add(view, ClimbSite { site, section_cubes }, climbed / section_cubes);
        }
        _ => {}
    }
}

impl Site {
    /// The upright place at `altitude`, at these angles to the right of the base and behind it.
    fn over(self, [right, behind]: [f32; 2], altitude: f32) -> Transform {
        let rotation = self.frame * turn(Vec3::z(), -right) * turn(Vec3::x(), -behind);
        Transform::at(self.ground.point(rotation * Vec3::y() * (self.ground.radius + altitude)))
            .rotated(rotation)
    }

    /// How much may be seen of scenery at `point`. It fades as the camera swings round, and is gone before it
    /// could stand in front of the tower or of the orbit, which lies in the plane z = 0.
    fn visibility(self, view: &View, point: Vec3) -> f32 {
        let level = |point| (self.frame.inverse() * self.ground.offset(point)).xz();
        let toward_eye = level(view.camera.eye).try_normalize(1e-3).unwrap_or_default();
        smoothstep(0.0, 1.5, -level(point).dot(&toward_eye)) * smoothstep(0.0, 0.2, toward_eye.y)
    }
}
