//! Planets round a star that can be dragged.

use std::cell::Cell;
use std::collections::VecDeque;
use std::f64::consts::TAU;

use super::scenery;
use crate::demos::orbit::{Body, PointMass};
use crate::demos::palette::{BLUE, GREY, RED, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Law, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, bearing,
    number, number_of_any_size,
};
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "attraction",
    title: msg("Attraction"),
    summary: msg("Planets fall round a star that you can drag."),
    guide: msg(
        "The blue planet is fastest where the pull is strongest. Change its mass: the force changes, but \
         the orbit does not. Drag the star to upset the orbits, or launch fast enough to escape.",
    ),
    parameters: &[
        Parameter::mass("star_mass", msg("Star's mass m₁"), 100.0).live(),
        Parameter::mass("mass", msg("Planet's mass m₂"), 2.0),
        Parameter::new("constant", msg("Constant G"), "N·m²/kg²", [0.0, 1.0, 10.0]).live().with_examples(&[
            (msg("Toy G"), &[("constant", 1.0)]),
            (msg("Real G"), &[("constant", 6.674e-11)]),
        ]),
        Parameter::new("radius", msg("Launch distance"), "m", [1.0, 9.0, 12.0]),
        Parameter::new("launch_speed", msg("Launch speed"), "m/s", [0.0, 2.2, 100.0]),
        Parameter::new("star_x", msg("Star x"), "m", [-12.0, 0.0, 12.0]).live(),
        Parameter::new("star_y", msg("Star y"), "m", [-6.0, 0.0, 6.0]).live(),
    ],
    plots: &[
        Plot { title: msg("Distance (m)"), readouts: &["distance"] },
        Plot { title: msg("Force (N)"), readouts: &["force"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 480.0,
    preview_seconds: 9.4,
    start: |values| Box::new(Planets::new(values)),
};

const TRAIL_POINTS: usize = 200;
const TRAIL_SECONDS: f64 = 0.03;
/// A planet that comes this near to the star's centre has fallen in.
const CORE: f64 = 1e-4;
/// A pass as near as this looks like a hit, and so needs explaining.
const CLOSE: f64 = 0.7;
/// The most parts that one step of one planet may be cut into.
const MOST_SUBSTEPS: u32 = 3000;

#[derive(Clone, Copy, PartialEq)]
struct Star {
    position: V2,
    gravity: PointMass,
}

fn star_of(values: &Values) -> Star {
    Star {
        position: V2::new(values.get("star_x"), values.get("star_y")),
        gravity: PointMass { strength: values.get("constant") * values.get("star_mass") },
    }
}

#[derive(Clone, Copy)]
struct Planet {
    mass: f64,
    star: Star,
    /// Its place is measured from the star, and its angle from the start of the lap.
    body: Body,
    /// What Kepler's third law gave when the star last changed.
    kepler_period: Option<f64>,
    lap_seconds: f64,
    last_lap: Option<f64>,
    /// Why it can be followed no further.
    stop: Option<&'static str>,
}

impl Planet {
    fn new(mass: f64, star: Star, body: Body) -> Self {
        let kepler_period = star.gravity.period(body).filter(|_| star.gravity.closest(body) > CORE);
        Self { mass, star, body, kepler_period, lap_seconds: 0.0, last_lap: None, stop: None }
    }

    /// The planet round a star that may have been moved or changed, which starts its lap again.
    fn round(self, star: Star) -> Self {
        if star == self.star || self.stop.is_some() {
            return Self { star, ..self };
        }
        let offset = self.position() - star.position;
        if offset.norm() < CORE {
            return Self { star, body: Body::launched(CORE, 0.0), stop: Some(FELL_IN), ..self };
        }
        Self::new(self.mass, star, Body::new(offset, self.body.velocity()))
    }

    fn advance(&mut self, mut seconds: f64) {
        let substeps = Cell::new(0);
        while seconds > 0.0 && self.stop.is_none() {
            let end = self.star.gravity.advance_until(self.body.0, seconds, |state| {
                substeps.set(substeps.get() + 1);
                substeps.get() > MOST_SUBSTEPS
                    || Body(state).distance() < CORE
                    || Body(state).swept_angle() > TAU
            });
            (self.body, seconds) = (Body(end.state), seconds - end.elapsed);
            self.lap_seconds += end.elapsed;
            if !end.is_past {
                break;
            } else if self.body.distance() < CORE * 1.001 {
                self.stop = Some(FELL_IN);
            } else if substeps.get() > MOST_SUBSTEPS {
                self.stop = Some(TOO_FAST);
            } else {
                (self.last_lap, self.lap_seconds) = (Some(self.lap_seconds), 0.0);
                self.body = self.body.counted_afresh();
            }
        }
    }

    fn position(self) -> V2 {
        self.star.position + self.body.place()
    }

    fn force(self) -> V2 {
        self.star.gravity.pull(self.body.place()) * self.mass
    }
}

const FELL_IN: &str = msg("The planet fell straight into the star's centre, and stops there");
const TOO_FAST: &str = msg("The planet whirls round too fast to follow, so it is stopped here");

/// The radius that a planet is drawn with.
fn size(mass: f64) -> f64 {
    (0.26 * mass.powf(0.2)).clamp(0.12, 0.65)
}

/// As [`crate::demos::factor`], for the tiny values that the real G gives.
fn small_factor(value: f64) -> String {
    let written = number_of_any_size(value);
    if written.contains('×') { format!("({written})") } else { written }
}

#[derive(Clone)]
struct Planets {
    /// The first planet is the one that the sliders launch and the readouts follow.
    planets: [Planet; 4],
    trail: VecDeque<[V2; 4]>,
    since_trail_point: f64,
}

impl Planets {
    fn new(values: &Values) -> Self {
        let star = star_of(values);
        let launch = |mass, radius, degrees, speed| {
            Planet::new(mass, star, Body::new(bearing(degrees) * radius, bearing(degrees + 90.0) * speed))
        };
        let circling =
            |mass, radius, degrees| launch(mass, radius, degrees, star.gravity.circular_speed(radius));
        let first = launch(values.get("mass"), values.get("radius"), 0.0, values.get("launch_speed"));
        let planets = [first, circling(0.5, 1.7, 90.0), circling(1.0, 3.4, 200.0), circling(3.0, 5.2, 300.0)];
        Self { planets, trail: VecDeque::new(), since_trail_point: 0.0 }
    }

    /// The planets round the star as it is now, which may have changed since the last step.
    fn present(&self, values: &Values) -> [Planet; 4] {
        let star = star_of(values);
        self.planets.map(|planet| planet.round(star))
    }
}

impl Simulation for Planets {
    fn step(&mut self, values: &Values, seconds: f64) {
        self.planets = self.present(values);
        for planet in &mut self.planets {
            planet.advance(seconds);
        }
        self.since_trail_point += seconds;
        if self.since_trail_point >= TRAIL_SECONDS {
            self.since_trail_point = 0.0;
            if self.trail.len() == TRAIL_POINTS {
                self.trail.pop_front();
            }
            self.trail.push_back(self.planets.map(Planet::position));
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [planet, ..] = self.present(values);
        let moving = |value| planet.stop.is_none().then_some(value);
        vec![
            Readout::new("distance", msg("Distance r"), "m", planet.body.distance()),
            Readout::if_any("speed", msg("Speed v"), "m/s", moving(planet.body.speed())).of_any_size(),
            Readout::if_any("force", msg("Force F"), "N", moving(planet.force().norm())).of_any_size(),
            Readout::if_any("period", msg("Last lap's time"), "s", planet.last_lap)
                .predicted(planet.kepler_period),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [planet @ Planet { mass, body, star, .. }, ..] = self.present(values);
        if let Some(reason) = planet.stop {
            return vec![tr(reason).into()];
        }
        let (force, closest) = (planet.force().norm(), star.gravity.closest(body));
        let [g, m1, m2, r, f] =
            [values.get("constant"), values.get("star_mass"), mass, body.distance(), force].map(small_factor);
        let [force, a] = [force, force / mass].map(number_of_any_size);
        let mut lines = vec![
            tr!("F = G·m₁m₂ / r² = {g} × {m1} × {m2} / {r}² = {force} N", g, m1, m2, r, force),
            tr!("a = F / m₂ = {f} / {m2} = {a} m/s²", f, m2, a),
        ];
        if (CORE..CLOSE).contains(&closest) {
            lines.push(tr!(
                "The star is a point mass: a path {distance} m from it swings round it",
                distance = number(closest)
            ));
        }
        lines
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([self.present(values)[0].position(), star_of(values).position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (star, planets @ [first, ..]) = (star_of(values), self.present(values));
        canvas.frame([-7.0, -5.5], [values.get("radius").max(9.0) + 1.5, 5.5]);
        for place in scenery::drifting(160, V2::new(44.0, 24.0), V2::zeros()) {
            canvas.dot(place - V2::new(20.0, 12.0), 1.0, WHITE.faded(0.15 + 0.5 * place.x.fract()));
        }
        canvas.glow(star.position, 3.2, YELLOW.faded(0.5));
        canvas.glow(star.position, CLOSE, YELLOW);
        canvas.dot(star.position, 3.0, WHITE);
        canvas.dashed([star.position, first.position()], 1.0, GREY);
        canvas.text((star.position + first.position()) / 2.0, "r", GREY, Anchor::Above);
        for (index, (planet, colour)) in planets.iter().zip([BLUE, GREY, RED, VIOLET]).enumerate() {
            canvas.trail(
                self.trail.iter().map(|places| places[index]).chain([planet.position()]),
                2.5,
                colour.faded(if index == 0 { 1.0 } else { 0.5 }),
            );
            canvas.ball(planet.position(), size(planet.mass), colour);
            canvas.gizmo(planet.position(), 0.0);
        }
        let (radius, force) = (values.get("radius"), first.force());
        let launch_force = star.gravity.strength * first.mass / (radius * radius);
        canvas.fit_arrows(Quantity::Force, launch_force, 1.8);
        canvas.fit_arrows(
            Quantity::Velocity,
            values.get("launch_speed").max(star.gravity.circular_speed(radius)),
            2.2,
        );
        canvas.longest_arrow = Some(4.0);
        if first.stop.is_none() {
            let label = if canvas.hides_results {
                "F".into()
            } else {
                tr!("F {force} N", force = number_of_any_size(force.norm()))
            };
            canvas.arrow(first.position(), force, Quantity::Force, label);
            canvas.sized_arrow(first.position(), first.body.velocity(), Quantity::Velocity, "v");
        }
        let launch = star.position + V2::x() * radius;
        canvas.text(launch + V2::x() * 0.3, tr_as("starting place", "launch"), GREY, Anchor::Right);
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
    fn a_planet_swings_close_round_the_point_mass_in_keplers_time() {
        assert_within(1e-4, DEMO.measure(&[("launch_speed", 0.1)], 6.5)["period"], 6.00194);
        let values = Values::parse(DEMO.parameters, &["launch_speed=0.1"]).unwrap();
        let start = Planets::new(&values);
        assert!(start.formula(&values)[2].contains("point mass") && !start.readouts(&values)[3].has_value);
    }

    #[test]
    fn a_planet_that_cannot_be_followed_stops_and_says_why() {
        let values = Values::parse(DEMO.parameters, &["launch_speed=0"]).unwrap();
        assert_eq!(DEMO.run_to(&values, 3.5, |_, _| ()).formula(&values), [FELL_IN]);
        // A heavy star is dragged up to the planet.
        let mut values = Values::parse(DEMO.parameters, &["star_mass=100000", "launch_speed=100"]).unwrap();
        let start = (DEMO.start)(&values);
        values.set("star_x", 8.95);
        assert_eq!(DEMO.run_on(start, &values, 0.1, |_, _| ()).formula(&values), [TOO_FAST]);
    }

    #[test]
    fn the_real_constant_is_shown_in_full() {
        let values = Values::parse(DEMO.parameters, &["constant=6.674e-11"]).unwrap();
        let line = Planets::new(&values).formula(&values).remove(0);
        assert!(line.ends_with("(6.674×10⁻¹¹) × 100 × 2 / 9² = 1.648×10⁻¹⁰ N"), "{line}");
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
            // The lightest stars take hours over a lap.
            values.set("star_mass", values.get("star_mass").max(10.0));
            let circular = star_of(&values).gravity.circular_speed(values.get("radius"));
            values.set("launch_speed", circular * (0.2 + 0.05 * seed as f64));
            let kepler = Planets::new(&values).planets[0].kepler_period.unwrap();
            assert_within(
                1e-4,
                DEMO.run_to(&values, 1.1 * kepler, |_, _| ()).readouts(&values)[3].measured,
                kepler,
            );
        }
    }
}
