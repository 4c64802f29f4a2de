//! A rose and a spiral: paths given by a radius that changes as the angle turns.

use std::f64::consts::TAU;

use super::flight::Flight;
use super::ground::{self, level_arc, on_ground};
use super::models::{self, Pose};
use crate::Trajectory;
use crate::demos::palette::{BLUE, GREY, RED, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Clock, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V3,
    Values, factor, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "curves",
    title: msg("Roses and spirals"),
    summary: msg("Turn the angle, vary the radius, and a pattern appears."),
    guide: msg(
        "Watch the shadow draw the flat curve while the rocket climbs. On the rose, r is negative for every \
         other petal, so the shadow is opposite the arm that shows θ. Drag the rim to change the size and \
         the top of the mast to change the climb, then try the spiral.",
    ),
    parameters: &[
        Parameter::choice("curve", msg("Curve"), &CURVE_OPTIONS, ROSE),
        Parameter::new("size", msg("Size"), "m", [0.0, 10.0, 100.0]),
        Parameter::new("turns", msg("Spiral turns"), "", [0.0, 3.0, 10.0]).only_with("curve", &[SPIRAL]),
        Parameter::new("flight_time", msg("Flight time T"), "s", [0.5, 8.0, 30.0]),
        Parameter::new("rise", msg("Upward velocity"), "m/s", [-20.0, 0.5, 20.0]),
    ],
    plots: &[
        Plot { title: msg("Position (m)"), readouts: &["x", "y", "z"] },
        Plot { title: msg("Radius (m)"), readouts: &["radius"] },
    ],
    turnable: true,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 7.45,
    start: |values| Box::new(Curve::new(values)),
};

const CURVE_OPTIONS: [ChoiceOption; 2] =
    [ChoiceOption::new("rose", msg("rose")), ChoiceOption::new("spiral", msg("spiral"))];
const ROSE: usize = 0;
const SPIRAL: usize = 1;

#[derive(Clone)]
struct Curve(Flight);

/// The motion in polar coordinates, by the formulas. Angles are in radians.
struct Polar {
    angle: f64,
    turn_rate: f64,
    radius: f64,
    outward_speed: f64,
}

impl Curve {
    fn new(values: &Values) -> Self {
        let [size, turns, time, rise] = ["size", "turns", "flight_time", "rise"].map(|name| values.get(name));
        let path = match values.choice("curve") {
            ROSE => Trajectory::rose([0.0; 3], size, time, rise),
            _ => Trajectory::spiral([0.0; 3], size, turns, time, rise),
        };
        Self(Flight::new(path, time))
    }

    fn polar(&self, values: &Values) -> Polar {
        let (is_rose, size) = (values.choice("curve") == ROSE, values.get("size"));
        let turn_rate = TAU * if is_rose { 1.0 } else { values.get("turns") } / self.0.duration;
        let angle = turn_rate * self.0.time;
        let (radius, outward_speed) = if is_rose {
            (size * (2.0 * angle).cos(), -2.0 * turn_rate * size * (2.0 * angle).sin())
        } else {
            (size * self.0.time / self.0.duration, size / self.0.duration)
        };
        Polar { angle, turn_rate, radius, outward_speed }
    }

    /// Polar graph paper on the ground, with the angle and the radius of this moment.
    fn draw_dial(&self, values: &Values, canvas: &mut Canvas) {
        let (centre, size, polar) = (V3::zeros(), values.get("size"), self.polar(values));
        canvas.polygon(level_arc(centre, size, 0.0, 360.0), BLUE.faded(0.1));
        for share in [0.5, 1.0] {
            canvas.line(level_arc(centre, share * size, 0.0, 360.0), 1.0, GREY.faded(0.6));
        }
        let degrees = polar.angle.to_degrees() % 360.0;
        let outward = |angle: f64| V3::new(angle.cos(), 0.0, angle.sin());
        let sector = || level_arc(centre, 0.24 * size, 0.0, degrees);
        canvas.polygon(std::iter::once(centre).chain(sector()), WHITE.faded(0.15));
        canvas.line(sector(), 1.5, WHITE);
        canvas.dashed([centre, outward(polar.angle) * size], 1.5, WHITE);
        let label = format!("θ = {}°", number(polar.angle.to_degrees()));
        canvas.result(outward(polar.angle) * size, label, WHITE, Anchor::Below);
    }
}

impl Simulation for Curve {
    fn step(&mut self, _: &Values, seconds: f64) {
        self.0.advance(seconds);
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (place, polar, rise) = (self.0.position, self.polar(values), values.get("rise"));
        let speed = V3::new(polar.outward_speed, polar.radius * polar.turn_rate, rise).norm();
        vec![
            Readout::new("x", "x", "m", place.x).predicted(polar.radius * polar.angle.cos()),
            Readout::new("y", "y", "m", place.y).predicted(rise * self.0.time),
            Readout::new("z", "z", "m", place.z).predicted(polar.radius * polar.angle.sin()),
            Readout::new("radius", msg("Radius |r|"), "m", on_ground(place).norm())
                .predicted(polar.radius.abs()),
            Readout::new("speed", msg("Speed"), "m/s", self.0.velocity.norm()).predicted(speed),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let polar = self.polar(values);
        let [size, turns, degrees] =
            [values.get("size"), values.get("turns"), polar.angle.to_degrees()].map(factor);
        let radius = number(polar.radius);
        let law = match values.choice("curve") {
            ROSE => {
                tr!("r = size × cos 2θ = {size} × cos(2 × {degrees}°) = {radius} m", size, degrees, radius)
            }
            _ if turns == "0" => tr!("With no turns, r = size × t/T = {radius} m", radius),
            _ => tr!(
                "r = size × θ/(turns × 360°) = {size} × {degrees}°/({turns} × 360°) = {radius} m",
                size,
                degrees,
                turns,
                radius
            ),
        };
        vec![
            law,
            tr!(
                "position = (r cos θ, upward velocity × t, r sin θ) = {position} m",
                position = tuple(&self.0.position)
            ),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.0.position])
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.0.clock())
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (flight, size, place) = (&self.0, values.get("size"), self.0.position);
        let (top, duration) = (V3::y() * values.get("rise") * flight.duration, flight.duration);
        let unit =
            ground::frame_and_draw(canvas, [V3::new(size, 0.0, size), V3::new(-size, 0.0, -size), top]);
        // The scene is round, so the corners of its box need not be in view.
        let inset = V3::new(1.0, 0.0, 1.0) * 0.18 * size;
        canvas.frame(canvas.bounds[0] + inset, canvas.bounds[1] - inset);
        self.draw_dial(values, canvas);
        ground::shadow(canvas, flight, 0.3 * unit);
        models::pad(canvas, 0.5 * unit);
        canvas.line([V3::zeros(), top], 3.0, GREY);
        canvas.arrow(V3::zeros(), on_ground(place), Quantity::Other(YELLOW), "r");
        ground::plumb_line(canvas, place);
        ground::flight_path(canvas, flight, 4.0, BLUE);
        models::missile(canvas, Pose::new(place, flight.velocity, 2.2 * unit), RED);
        flight.fit_arrows(canvas, Quantity::Velocity, 6.0 * unit);
        flight.fit_arrows(canvas, Quantity::Acceleration, 5.0 * unit);
        flight.draw_arrows(canvas);
        canvas.level_handle(V3::x() * size, |to| vec![("size", on_ground(to).norm())]);
        canvas.handle(top, move |to| vec![("rise", to.y / duration)]);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.0.has_arrived()
    }
}

#[cfg(test)]
mod tests {
    use super::{DEMO, TAU};
    use crate::demos::testing::{any_settings, assert_close};

    #[test]
    fn the_rose_has_four_petals_that_meet_at_the_centre() {
        for (seconds, x, z) in [(0.0, 10.0, 0.0), (2.0, 0.0, -10.0), (4.0, -10.0, 0.0), (6.0, 0.0, 10.0)] {
            let tip = DEMO.measure(&[], seconds);
            assert_close(tip["x"], x);
            assert_close(tip["z"], z);
            assert_close(DEMO.measure(&[], seconds + 1.0)["radius"], 0.0);
        }
    }

    #[test]
    fn both_curves_follow_their_polar_equations() {
        for seed in 0..40 {
            let settings = any_settings(&DEMO, seed, ["size", "turns", "flight_time", "rise"]);
            let [size, turns, time, rise] = settings.map(|setting| setting.1);
            let share = seed as f64 / 40.0;
            let rose = DEMO.measure(&settings, share * time);
            assert_close(rose["x"], size / 2.0 * ((TAU * share).cos() + (3.0 * TAU * share).cos()));
            assert_close(rose["y"], rise * share * time);
            let spiral = DEMO.measure(&[&settings[..], &[("curve", 1.0)]].concat(), share * time);
            let angle = TAU * turns * share;
            assert_close(spiral["z"], size * share * angle.sin());
            assert_close(spiral["speed"], (size / time * angle.hypot(1.0)).hypot(rise));
        }
    }
}
