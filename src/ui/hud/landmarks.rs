//! The real altitudes that the sections of the climb stand for.

use crate::words::msg;

pub(super) struct Landmark {
    pub name: &'static str,
    kilometres: f32,
    pub fact: &'static str,
}

const fn landmark(name: &'static str, kilometres: f32, fact: &'static str) -> Landmark {
    Landmark { name, kilometres, fact }
}

/// What stands at the top of each section, from the ground up.
const LANDMARKS: [Landmark; 6] = [
    landmark(msg("Everest"), 8.8, msg("The air on the summit has a third of the pressure at sea level.")),
    landmark(msg("Kármán line"), 100.0, msg("By convention, space begins here.")),
    landmark(msg("ISS"), 400.0, msg("The station laps Earth about every 90 minutes.")),
    landmark(msg("Debris belt"), 800.0, msg("Junk at this height can stay in orbit for centuries.")),
    landmark(msg("GPS"), 20_200.0, msg("Each GPS satellite circles Earth twice a day.")),
    landmark(
        msg("Geostationary"),
        35_786.0,
        msg("One lap takes one day, so a satellite hangs over one spot."),
    ),
];

/// The landmarks, laid along a tower whose sections are this many cubes tall.
#[derive(Clone, Copy)]
pub(super) struct Ladder {
    pub rung_cubes: u32,
}

impl Ladder {
    pub(super) fn landmark_at(self, height: u32) -> Option<&'static Landmark> {
        let rung =
            (height / self.rung_cubes).checked_sub(1).filter(|_| height.is_multiple_of(self.rung_cubes))?;
        LANDMARKS.get(rung as usize)
    }

    /// The altitude runs straight between landmarks, and onward at the last stretch's rate.
    pub(super) fn altitude_km(self, height: u32) -> f32 {
        let rungs = height as f32 / self.rung_cubes as f32;
        let next = (rungs as usize).min(LANDMARKS.len() - 1);
        let below = next.checked_sub(1).map_or(0.0, |index| LANDMARKS[index].kilometres);
        crate::math::lerp(below, LANDMARKS[next].kilometres, rungs - next as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn altitude_runs_through_the_landmarks_and_beyond() {
        for scale in [1, 3] {
            let ladder = Ladder { rung_cubes: 8 * scale };
            let altitudes = [0, 4, 20, 48, 56].map(|height| ladder.altitude_km(height * scale));
            assert_eq!(altitudes, [0.0, 4.4, 250.0, 35_786.0, 51_372.0]);
            let names =
                [0, 8, 9, 48, 56].map(|height| ladder.landmark_at(height * scale).map(|mark| mark.name));
            assert_eq!(names, [None, Some("Everest"), None, Some("Geostationary"), None]);
        }
    }
}
