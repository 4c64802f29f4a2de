//! The units of a system, which its constant of gravitation gives away.

use std::f64::consts::TAU;

/// The constant of gravitation in astronomical units, years and solar masses.
pub(super) const SOLAR_G: f64 = TAU * TAU;

#[derive(Clone, Copy)]
pub(crate) struct Units {
    pub length: &'static str,
    pub time: &'static str,
    pub mass: &'static str,
    pub speed: &'static str,
    /// All of them, in words.
    pub all: &'static str,
}

const KNOWN: [(f64, Units); 4] = [
    (SOLAR_G, Units::new(["AU", "years", "Suns", "AU/year"], "AU, years and Suns")),
    (2.959e-4, Units::new(["AU", "days", "Suns", "AU/day"], "AU, days and Suns")),
    (6.674e-11, Units::new(["m", "s", "kg", "m/s"], "metres, seconds and kilograms")),
    (6.674e-20, Units::new(["km", "s", "kg", "km/s"], "kilometres, seconds and kilograms")),
];

impl Units {
    const fn new([length, time, mass, speed]: [&'static str; 4], all: &'static str) -> Self {
        Self { length, time, mass, speed, all }
    }

    pub(super) fn where_g_is(g: f64) -> Self {
        let known = KNOWN.into_iter().find(|(known, _)| (g / known - 1.0).abs() < 2e-3);
        known.map_or(Self::new(["units"; 4], "units of the system's own"), |(_, units)| units)
    }
}
