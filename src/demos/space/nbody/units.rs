//! The units of a system, which its constant of gravitation gives away.

use std::f64::consts::TAU;

use crate::words::msg;

/// The constant of gravitation in astronomical units, years and solar masses.
pub(super) const SOLAR_G: f64 = TAU * TAU;

#[derive(Clone, Copy)]
pub(crate) struct Units {
    pub length: &'static str,
    pub time: &'static str,
    pub mass: &'static str,
    pub speed: &'static str,
    pub density: &'static str,
    /// The law of gravity with all of them in words, to be translated and filled in.
    pub law: &'static str,
}

// Not translated: a unit is translated where it is shown.
const KNOWN: [(f64, Units); 4] = [
    (
        SOLAR_G,
        Units::new(
            ["AU", "years", "Suns", "AU/year", "Suns/AU³"],
            msg("F = {law}, with G = {g}, in AU, years and Suns"),
        ),
    ),
    (
        2.959e-4,
        Units::new(
            ["AU", "days", "Suns", "AU/day", "Suns/AU³"],
            msg("F = {law}, with G = {g}, in AU, days and Suns"),
        ),
    ),
    (
        6.674e-11,
        Units::new(
            ["m", "s", "kg", "m/s", "kg/m³"],
            msg("F = {law}, with G = {g}, in metres, seconds and kilograms"),
        ),
    ),
    (
        6.674e-20,
        Units::new(
            ["km", "s", "kg", "km/s", "kg/km³"],
            msg("F = {law}, with G = {g}, in kilometres, seconds and kilograms"),
        ),
    ),
];

impl Units {
    const fn new([length, time, mass, speed, density]: [&'static str; 5], law: &'static str) -> Self {
        Self { length, time, mass, speed, density, law }
    }

    pub(crate) fn where_g_is(g: f64) -> Self {
        let known = KNOWN.into_iter().find(|(known, _)| (g / known - 1.0).abs() < 2e-3);
        known.map_or(
            Self::new(["units"; 5], msg("F = {law}, with G = {g}, in units of the system's own")),
            |(_, units)| units,
        )
    }
}
