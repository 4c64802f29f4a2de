//! Where the camera should be for each vantage.

use super::mission_shot::framing;
use crate::game::{Framing, RunView, SiteView};
use crate::math::{Quat, Vec3, lerp, smoothstep, turn};

/// The angle across the shorter side of the picture, in radians.
pub(crate) const FIELD_OF_VIEW: f32 = 0.96;
/// Standing a little to one side shows two faces of each cube.
const THREE_QUARTER_YAW: f32 = -0.24;

/// A camera as its distance and bearing from what it looks at, which is what eases well.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub focus: Vec3,
    /// Its y is up in the picture, and the camera stands on its z side.
    pub frame: Quat,
    /// How far the camera is above the frame's horizon, in radians.
    pub pitch: f32,
    pub distance: f32,
    /// How far above the picture's middle the focus sits; 1 is the top edge.
    pub rise: f32,
}

impl Shot {
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(&other.focus, share),
            frame: self.frame.try_slerp(&other.frame, share, 1e-6).unwrap_or(other.frame),
            pitch: lerp(self.pitch, other.pitch, share),
            distance: lerp(self.distance, other.distance, share),
            rise: lerp(self.rise, other.rise, share),
        }
    }

    /// Fits the stretch of the tower's line between two distances from the planet's centre.
    fn spanning(site: SiteView, frame: Quat, [low, high]: [f32; 2], pitch: f32) -> Self {
        let distance = (high - low) / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let focus = site.ground().point(frame * Vec3::y() * ((low + high) / 2.0));
        Self { focus, frame, pitch, distance, rise: 0.0 }
    }
}

fn three_quarter_frame(site: SiteView) -> Quat {
    site.orbit().frame * turn(Vec3::y(), THREE_QUARTER_YAW)
}

/// The shot that the scenario asks for.
pub(crate) fn follow(run: RunView, player: usize) -> Shot {
    if let Some(mission) = run.mission() {
        return framing(mission);
    }
    let site = run.site(player);
    let (frame, orbit, planet) = (three_quarter_frame(site), site.orbit().radius, site.ground().radius);
    let (stretch, pitch) = match run.scenario().look.framing {
        Framing::Orbit => ([-planet * 1.25, orbit + 4.2], 0.3),
        Framing::Surface => ([planet * 0.6, planet * 1.5], 0.45),
        Framing::Planet => ([-planet * 1.35, planet * 2.1], 0.5),
        Framing::Summit if run.is_over => ([planet - 4.0 - (orbit - planet) * 0.22, orbit + 7.0], 0.2),
        Framing::Summit => {
            // The higher the tower, the more steeply it looks down, so that the planet stays in the picture.
            let climb = smoothstep(-10.0, 38.0, orbit - planet);
            let focus = site.ground().point(frame * Vec3::y() * (orbit - 1.3));
            let (pitch, rise) = (lerp(0.22, 0.9, climb), lerp(0.08, 0.24, climb));
            return Shot { focus, frame, pitch, distance: 12.0, rise };
        }
    };
    Shot::spanning(site, frame, stretch, pitch)
}

pub(crate) fn whole_planet(run: RunView, player: usize) -> Shot {
    if let Some(near) = run.mission().map(framing) {
        let (planet, focus) = (run.ground_of(player).radius, near.focus / 2.0);
        return Shot { focus, distance: near.distance + 2.6 * planet, ..near };
    }
    let site = run.site(player);
    let (orbit, planet) = (site.orbit().radius, site.ground().radius);
    let low = if run.scenario().look.framing == Framing::Orbit { orbit } else { planet * 1.3 };
    let frame = three_quarter_frame(site) * turn(Vec3::y(), -0.3);
    Shot::spanning(site, frame, [-low - 4.0, orbit.max(planet * 1.4) + 8.0], 0.3)
}

pub(crate) fn from_satellite(run: RunView, player: usize) -> Shot {
    if let Some(level) = run.mission().map(framing) {
        return Shot { pitch: 0.75, frame: turn(Vec3::y(), -0.5), ..level };
    }
    let place = run.site(player).satellite();
    let focus = place.position + place.rotation * Vec3::new(0.0, -2.5, 0.0);
    Shot { focus, frame: place.rotation * turn(Vec3::y(), -0.9), pitch: 0.8, distance: 8.5, rise: 0.0 }
}
