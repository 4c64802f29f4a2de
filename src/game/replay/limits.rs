//! The ranges that a replay's tuning must keep to.

use crate::game::tuning::{ChainTuning, Traffic, Tuning};

impl Tuning {
    /// Refuses a tuning read from a file if a run with it could panic or hang.
    pub(super) fn check(&self) -> Result<(), String> {
        let hazards = &self.hazards;
        let traffic = match self.traffic {
            Traffic::Circling(circling) => {
                vec![("lap_seconds", circling.lap_seconds), ("reload_seconds", circling.reload_seconds)]
            }
            Traffic::Chain(ChainTuning { pass_seconds, speeds, ramp_cubes }) => {
                vec![
                    ("pass_seconds", pass_seconds),
                    ("speeds", speeds[0]),
                    ("speeds", speeds[1]),
                    ("ramp_cubes", ramp_cubes),
                ]
            }
        };
        let amounts = [
            ("earth_radius", self.earth_radius),
            ("gravity", self.gravity),
            ("contact_frequency", self.solver.contact_frequency),
            ("narrow_width", self.narrow_width),
            ("heavy_density", self.heavy_density),
            ("clearance", self.clearance),
            ("adrift_seconds", self.adrift_seconds),
            ("fade_seconds", self.fade_seconds),
            ("shower_seconds", self.shower_seconds.unwrap_or(1.0)),
            ("anchor_seconds", self.anchor_seconds),
            ("debris_seconds", hazards.debris_seconds),
            ("warning_seconds", hazards.warning_seconds),
            ("meteor_gap_seconds", hazards.meteor_gap_seconds[0]),
            ("meteor_gap_seconds", hazards.meteor_gap_seconds[1]),
            ("meteor_speed", hazards.meteor_speed),
        ];
        let shares = [
            ("earth_restitution", self.earth_restitution),
            ("cube_friction", self.cube_friction),
            ("cube_angular_damping", self.cube_angular_damping),
            ("sleep_speed", self.solver.sleep_speed),
            ("perfect_window", self.perfect_window),
        ];
        let counts = [
            ("iterations", self.solver.iterations.into()),
            ("sweeps", self.solver.sweeps.into()),
            ("section_cubes", self.section_cubes.unwrap_or(1).into()),
            ("sections", self.sections.len() as f32),
            ("debris_per_spare", hazards.debris_per_spare.into()),
            ("attack_streak", hazards.attack_streak.into()),
        ];
        let groups: [(&[(&str, f32)], _); 6] = [
            (&amounts, 0.1..=1000.0),
            (&traffic, 0.1..=1000.0),
            (&shares, 0.0..=4.0),
            (&counts, 1.0..=32.0),
            (&[("earth_corners", self.earth_corners.into())], 12.0..=10_000.0),
            (&[("goal", self.goal.unwrap_or(1).into())], 1.0..=10_000.0),
        ];
        for (values, range) in groups {
            if let Some((name, value)) = values.iter().find(|(_, value)| !range.contains(value)) {
                return Err(format!("{name} is {value}, outside {} to {}", range.start(), range.end()));
            }
        }
        Ok(())
    }
}
