//! The orbit that two bodies would keep if all the others were gone.

use std::f64::consts::TAU;

use super::Orbits;
use crate::demos::V2;
use crate::nbody::Body;

#[derive(Clone, Copy)]
pub(crate) struct KeplerOrbit {
    pub distance: f64,
    /// The speed of one as seen from the other.
    pub speed: f64,
    /// There is none if they will part for good.
    pub period: Option<f64>,
    /// There is none if they do not attract.
    pub eccentricity: Option<f64>,
}

impl KeplerOrbit {
    pub(super) fn of(body: &Body, host: &Body, g: f64) -> Self {
        let offset = V2::from(body.position) - V2::from(host.position);
        let velocity = V2::from(body.velocity) - V2::from(host.velocity);
        let (pull, distance, speed) = (g * (body.mass + host.mass), offset.norm(), velocity.norm());
        let semi_major = 1.0 / (2.0 / distance - speed * speed / pull);
        let toward_nearest =
            offset * (speed * speed / pull - 1.0 / distance) - velocity * offset.dot(&velocity) / pull;
        let finite = |value: f64| Some(value).filter(|value| value.is_finite());
        let period = finite(TAU * (semi_major.powi(3) / pull).sqrt());
        // What the steps add to a circle's eccentricity is far less than this.
        let eccentricity = finite((toward_nearest.norm() * 1e5).round() / 1e5);
        Self { distance, speed, period, eccentricity }
    }
}

impl Orbits {
    /// What `body` goes round, and how. Of the bodies that are no lighter, that is the one whose pull changes most
    /// across the distance between them, which for the Moon is Earth. The heaviest of all has the choice of all.
    pub(crate) fn host_of(&self, body: &Body) -> Option<(Body, KeplerOrbit)> {
        let others = || self.system.bodies().iter().filter(|other| other.id != body.id && other.mass > 0.0);
        let tide =
            |other: &Body| other.mass / (V2::from(other.position) - V2::from(body.position)).norm().powi(3);
        let by_tide = |a: &&Body, b: &&Body| tide(a).total_cmp(&tide(b));
        let host = others()
            .filter(|other| other.mass >= body.mass)
            .max_by(by_tide)
            .or_else(|| others().max_by(by_tide))?;
        Some((*host, KeplerOrbit::of(body, host, self.system.g())))
    }
}
