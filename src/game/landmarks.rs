//! The real altitudes that the sections of the climb stand for.

pub(crate) struct Landmark {
    /// Cubes up.
    pub height: u32,
    pub name: &'static str,
    pub kilometres: f32,
    pub fact: &'static str,
}

const fn landmark(height: u32, name: &'static str, kilometres: f32, fact: &'static str) -> Landmark {
    Landmark { height, name, kilometres, fact }
}

pub(crate) const LANDMARKS: [Landmark; 6] = [
    landmark(8, "Everest", 8.8, "The air on the summit has a third of the pressure at sea level."),
    landmark(16, "Kármán line", 100.0, "By convention, space begins here."),
    landmark(24, "ISS", 400.0, "The station laps Earth about every 90 minutes."),
    landmark(32, "Debris belt", 800.0, "Junk at this height can stay in orbit for centuries."),
    landmark(40, "GPS", 20_200.0, "Each GPS satellite circles Earth twice a day."),
    landmark(48, "Geostationary", 35_786.0, "One lap takes one day, so a satellite hangs over one spot."),
];

/// Straight between landmarks, and onward at the last stretch's rate.
pub(crate) fn altitude_km(height: u32) -> f32 {
    let next = LANDMARKS.iter().position(|landmark| landmark.height >= height).unwrap_or(LANDMARKS.len() - 1);
    let below =
        next.checked_sub(1).map_or((0, 0.0), |index| (LANDMARKS[index].height, LANDMARKS[index].kilometres));
    let share = (height - below.0) as f32 / (LANDMARKS[next].height - below.0) as f32;
    crate::math::lerp(below.1, LANDMARKS[next].kilometres, share)
}

#[cfg(test)]
mod tests {
    #[test]
    fn altitude_runs_through_the_landmarks_and_beyond() {
        assert_eq!([0, 4, 20, 48, 56].map(super::altitude_km), [0.0, 4.4, 250.0, 35_786.0, 51_372.0]);
    }
}
