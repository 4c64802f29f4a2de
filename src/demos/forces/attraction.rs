//! Planets round a star that can be dragged.

use std::collections::VecDeque;

use super::orbit::{Orbit, STAR_RADIUS, Star};
use super::{mover::Mover, scenery};
use crate::demos::palette::{BLUE, GREY, RED, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, bearing, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "attraction",
    title: "Attraction",
    summary: "Planets fall round a star that you can drag.",
    guide: "The blue planet is fastest where the pull is strongest. Change its mass: the force changes, but the \
            orbit does not. Drag the star to upset the orbits, or launch fast enough to escape.",
    parameters: &[
        Parameter::new("star_mass", "Star's mass m₁", "kg", [0.1, 100.0, 100.0]).logarithmic().live(),
        Parameter::new("mass", "Planet's mass m₂", "kg", [0.1, 2.0, 100.0]).logarithmic(),
        Parameter::new("constant", "Constant G", "N·m²/kg²", [0.0, 1.0, 10.0]).live(),
        Parameter::new("radius", "Launch distance", "m", [1.0, 9.0, 12.0]),
        Parameter::new("launch_speed", "Launch speed", "m/s", [0.0, 2.2, 100.0]),
        Parameter::new("star_x", "Star x", "m", [-12.0, 0.0, 12.0]).live(),
        Parameter::new("star_y", "Star y", "m", [-6.0, 0.0, 6.0]).live(),
    ],
    plots: &[
        Plot { title: "Distance (m)", readouts: &["distance"] },
        Plot { title: "Force (N)", readouts: &["force"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 480.0,
    preview_seconds: 9.4,
    start: |values| Box::new(Planets::new(values)),
};

const TRAIL_POINTS: usize = 200;
const TRAIL_SECONDS: f64 = 0.03;

#[derive(Clone)]
struct Planets {
    /// The first planet is the one that the sliders launch and the readouts follow.
    planets: [Mover; 4],
    trail: VecDeque<[V2; 4]>,
    since_trail_point: f64,
    orbit: Orbit,
}

fn star_of(values: &Values) -> Star {
    Star {
        position: V2::new(values.get("star_x"), values.get("star_y")),
        strength: values.get("constant") * values.get("star_mass"),
    }
}

impl Planets {
    fn new(values: &Values) -> Self {
        let star = star_of(values);
        let launch = |mass, radius, degrees, speed| {
            Mover::new(mass, star.position + bearing(degrees) * radius, bearing(degrees + 90.0) * speed)
        };
        let circling =
            |mass, radius: f64, degrees| launch(mass, radius, degrees, (star.strength / radius).sqrt());
        let first = launch(values.get("mass"), values.get("radius"), 0.0, values.get("launch_speed"));
        let planets = [first, circling(0.5, 1.7, 90.0), circling(1.0, 3.4, 200.0), circling(3.0, 5.2, 300.0)];
        Self { planets, trail: VecDeque::new(), since_trail_point: 0.0, orbit: Orbit::new(star, first) }
    }
}

impl Simulation for Planets {
    fn step(&mut self, values: &Values, seconds: f64) {
        let (star, before) = (star_of(values), self.planets[0]);
        if star != self.orbit.star {
            self.orbit = Orbit::new(star, before);
        }
        for planet in &mut self.planets {
            planet.apply(star.pull(planet.mass, planet.halfway(seconds)));
            planet.advance(seconds);
        }
        self.orbit.follow(before.position, self.planets[0].position, seconds);
        self.since_trail_point += seconds;
        if self.since_trail_point >= TRAIL_SECONDS {
            self.since_trail_point = 0.0;
            if self.trail.len() == TRAIL_POINTS {
                self.trail.pop_front();
            }
            self.trail.push_back(self.planets.map(|planet| planet.position));
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (star, planet) = (star_of(values), self.planets[0]);
        vec![
            Readout::new("distance", "Distance r", "m", (planet.position - star.position).norm()),
            Readout::new("speed", "Speed v", "m/s", planet.velocity.norm()),
            Readout::new("force", "Force F", "N", star.pull(planet.mass, planet.position).norm()),
            Readout {
                predicted: self.orbit.kepler_period(),
                ..Readout::new("period", "Last lap's time", "s", self.orbit.period)
            },
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (star, planet) = (star_of(values), self.planets[0]);
        let (distance, force) =
            ((planet.position - star.position).norm(), star.pull(planet.mass, planet.position).norm());
        let [g, m1, m2, r, force, acceleration] = [
            values.get("constant"),
            values.get("star_mass"),
            planet.mass,
            distance,
            force,
            force / planet.mass,
        ]
        .map(number);
        vec![
            if distance < STAR_RADIUS {
                format!("Inside the star the pull fades: F = {force} N")
            } else {
                format!("F = G·m₁m₂ / r² = {g} × {m1} × {m2} / {r}² = {force} N")
            },
            format!("a = F / m₂ = {force} / {m2} = {acceleration} m/s²"),
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (star, first) = (star_of(values), self.planets[0]);
        canvas.frame([-7.0, -5.5], [values.get("radius").max(9.0) + 1.5, 5.5]);
        for place in scenery::drifting(160, V2::new(44.0, 24.0), V2::zeros()) {
            canvas.dot(place - V2::new(20.0, 12.0), 1.0, WHITE.faded(0.15 + 0.5 * place.x.fract()));
        }
        canvas.glow(star.position, 3.2, YELLOW.faded(0.5));
        canvas.ball(star.position, STAR_RADIUS, YELLOW);
        canvas.dashed([star.position, first.position], 1.0, GREY);
        canvas.text((star.position + first.position) / 2.0, "r", GREY, Anchor::Above);
        for (index, (planet, colour)) in self.planets.iter().zip([BLUE, GREY, RED, VIOLET]).enumerate() {
            canvas.trail(
                self.trail.iter().map(|places| places[index]).chain([planet.position]),
                2.5,
                colour.faded(if index == 0 { 1.0 } else { 0.5 }),
            );
            canvas.ball(planet.position, 0.26 * planet.mass.powf(0.2), colour);
            canvas.gizmo(planet.position, 0.0);
        }
        let force = star.pull(first.mass, first.position);
        canvas.arrow(
            first.position,
            force * 2.4 / force.norm().hypot(4.0),
            Quantity::Force,
            format!("F {} N", number(force.norm())),
        );
        scenery::velocity_arrow(canvas, first.position, first.velocity, 3.5, 5.0);
        let launch = star.position + V2::x() * values.get("radius");
        canvas.text(launch + V2::x() * 0.3, "launch", GREY, Anchor::Right);
        canvas.handle(star.position, |to| vec![("star_x", to.x), ("star_y", to.y)]);
        canvas.handle(launch, move |to| vec![("radius", to.x - star.position.x)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn the_pull_follows_the_inverse_square() {
        assert_within(1e-9, DEMO.measure(&[("radius", 5.0), ("mass", 3.0)], 0.0)["force"], 12.0);
    }

    #[test]
    fn a_lap_takes_the_time_that_kepler_gives() {
        for seed in 0..20 {
            let mut values = Values::defaults(DEMO.parameters);
            for (name, value) in
                any_settings(&DEMO, seed, ["star_mass", "mass", "constant", "radius", "star_x"])
            {
                values.set(name, value);
            }
            let circular = (star_of(&values).strength / values.get("radius")).sqrt();
            values.set("launch_speed", circular * (0.92 + 0.01 * seed as f64));
            let kepler = Planets::new(&values).orbit.kepler_period().unwrap();
            assert_within(
                0.01,
                DEMO.run_to(&values, 1.1 * kepler, |_, _| ()).readouts(&values)[3].measured,
                kepler,
            );
        }
    }
}
