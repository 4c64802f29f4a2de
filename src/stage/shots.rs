//! Where the camera should be for each vantage.

use crate::game::{Game, Mode};
use crate::math::{Quat, Vec3, lerp, smoothstep, turn};

/// Across the shorter side of the picture, in radians.
pub(crate) const FIELD_OF_VIEW: f32 = 0.96;
/// Standing a little to one side shows two faces of each cube.
const THREE_QUARTER_YAW: f32 = -0.24;

/// A camera as its distance and bearing from what it looks at, which is what eases well.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub focus: Vec3,
    /// Its y is up in the picture, and the camera stands on its z side.
    pub frame: Quat,
    /// Above the frame's horizon, in radians.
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

    /// Fits the stretch of the tower's line between two distances from Earth's centre.
    fn spanning(frame: Quat, low: f32, high: f32, pitch: f32) -> Self {
        let distance = (high - low) / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        Self { focus: frame * Vec3::y() * ((low + high) / 2.0), frame, pitch, distance, rise: 0.0 }
    }
}

fn frame_and_radius(game: &Game, player: usize) -> (Quat, f32) {
    let orbit = &game.sites()[player].fleet.orbit;
    (game.scene().world(orbit.object).rotation * turn(Vec3::y(), THREE_QUARTER_YAW), orbit.radius)
}

/// The top of the tower and the coming satellite; once the run is over, the whole tower.
pub(crate) fn follow(game: &Game, player: usize) -> Shot {
    let ((frame, radius), earth) = (frame_and_radius(game, player), game.tuning().earth_radius);
    match game.mode() {
        Mode::Classic => Shot::spanning(frame, -earth * 1.25, radius + 4.2, 0.3),
        // Close enough to make out the model.
        Mode::Sandbox if game.tuning().block.is_some() => {
            Shot::spanning(frame, earth * 0.6, earth * 1.5, 0.45)
        }
        Mode::Sandbox => Shot::spanning(frame, -earth * 1.35, earth * 2.1, 0.5),
        _ if game.is_over() => {
            Shot::spanning(frame, earth - 4.0 - (radius - earth) * 0.22, radius + 7.0, 0.2)
        }
        _ => {
            // The higher the tower, the more steeply it looks down, so that Earth stays in the picture.
            let climb = smoothstep(-10.0, 38.0, radius - earth);
            let focus = frame * Vec3::y() * (radius - 1.3);
            Shot {
                focus,
                frame,
                pitch: lerp(0.22, 0.9, climb),
                distance: 12.0,
                rise: lerp(0.08, 0.24, climb),
            }
        }
    }
}

pub(crate) fn whole_earth(game: &Game, player: usize) -> Shot {
    let ((frame, radius), earth) = (frame_and_radius(game, player), game.tuning().earth_radius);
    let low = if game.mode() == Mode::Classic { radius } else { earth * 1.3 };
    Shot::spanning(frame * turn(Vec3::y(), -0.3), -low - 4.0, radius.max(earth * 1.4) + 8.0, 0.3)
}

pub(crate) fn from_satellite(game: &Game, player: usize, blend: f32) -> Shot {
    let place = game.scene().world_during(game.sites()[player].fleet.current().object, blend);
    let focus = place.position + place.rotation * Vec3::new(0.0, -2.5, 0.0);
    Shot { focus, frame: place.rotation * turn(Vec3::y(), -0.9), pitch: 0.8, distance: 8.5, rise: 0.0 }
}
