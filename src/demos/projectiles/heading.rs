//! Turning a projectile along its path by looking a moment ahead.

use super::flight::Flight;
use super::ground::{self, on_ground};
use super::models::{self, Pose};
use crate::Trajectory;
use crate::demos::palette::{BLUE, GREY, VIOLET, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Clock, Colour, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track,
    V3, Values, degrees_between, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "heading",
    title: msg("Flying swords"),
    summary: msg("Point along a path by looking a moment ahead."),
    guide: msg(
        "Both swords fly the same path, but only one follows a game's rule and turns toward where it will \
         be a step Δt later. Lengthen the step and watch its heading h part from its velocity v. Halve a \
         short step and the error halves too; it is greatest where the path bends fastest.",
    ),
    parameters: &[
        Parameter::choice("path", msg("Path"), &PATH_OPTIONS, PARABOLA),
        Parameter::new("step", msg("Step Δt"), "s", [0.001, 0.02, 1.0]).logarithmic().live(),
        Parameter::new("size", msg("Size"), "m", [1.0, 8.0, 100.0]),
        Parameter::new("height", msg("Height"), "m", [0.0, 7.0, 100.0]),
        Parameter::new("flight_time", msg("Flight time T"), "s", [0.5, 4.0, 30.0]),
    ],
    plots: &[
        Plot { title: msg("Heading error (°)"), readouts: &["error_deg"] },
        Plot { title: msg("Error without turning (°)"), readouts: &["unturned_error_deg"] },
    ],
    turnable: true,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 2.9,
    start: |values| Box::new(Swords::new(values)),
};

const PATH_OPTIONS: [ChoiceOption; 5] = [
    ChoiceOption::new("straight", msg("straight")),
    ChoiceOption::new("parabola", msg("parabola")),
    ChoiceOption::new("missile", msg("missile")),
    ChoiceOption::new("rose", msg("rose")),
    ChoiceOption::new("spiral", msg("spiral")),
];
const STRAIGHT: usize = 0;
const PARABOLA: usize = 1;
const MISSILE: usize = 2;
const ROSE: usize = 3;
const SPIRAL_TURNS: f64 = 2.0;
/// How far each path's middle is from the origin, in sizes.
const LANE_OFFSET: f64 = 1.2;
/// The way that the sword which never turns points.
const FIXED_HEADING: V3 = V3::new(1.0, 0.0, 0.0);

#[derive(Clone)]
struct Swords {
    unturned: Flight,
    turned: Flight,
}

/// The chosen path, laid out about a point on the x axis.
fn flight(values: &Values, middle: f64) -> Flight {
    let [size, height, time] = ["size", "height", "flight_time"].map(|name| values.get(name));
    let (start, centre, end) = ([middle - size, 0.0, 0.0], [middle, 0.0, 0.0], [middle + size, 0.0, 0.0]);
    let path = match values.choice("path") {
        STRAIGHT => Trajectory::straight(start, [2.0 * size / time, height / time, 0.0]),
        PARABOLA => Trajectory::parabola(start, end, [0.0, -8.0 * height / time.powi(2), 0.0], time),
        MISSILE => Trajectory::missile(start, end, [-2.0 * size / time, 4.0 * height / time, 0.0], time),
        ROSE => Trajectory::rose(centre, size, time, height / time),
        _ => Trajectory::spiral(centre, size, SPIRAL_TURNS, time, height / time),
    };
    Flight::new(path, time)
}

/// A sword with its trail, and faint copies where it has been.
fn draw_sword(
    canvas: &mut Canvas,
    flight: &Flight,
    heading: impl Fn(f64) -> V3,
    length: f64,
    colour: Colour,
) {
    const COPIES: u32 = 7;
    let pose = |time| Pose::new(flight.planned(time), heading(time), length);
    ground::shadow(canvas, flight, 0.08 * length);
    ground::plumb_line(canvas, flight.position);
    ground::flight_path(canvas, flight, 2.5, colour);
    for time in (1..COPIES).map(|copy| flight.duration * f64::from(copy) / f64::from(COPIES)) {
        if time < flight.time - 0.06 * flight.duration {
            models::sword(canvas, pose(time), 0.3);
        }
    }
    let now = Pose::new(flight.position, heading(flight.time), length);
    models::sword(canvas, now, 1.0);
    now.gizmo(canvas);
}

impl Swords {
    fn new(values: &Values) -> Self {
        let offset = LANE_OFFSET * values.get("size");
        Self { unturned: flight(values, -offset), turned: flight(values, offset) }
    }

    /// The direction from where the turned sword is to where it will be a step later.
    fn heading(&self, values: &Values) -> V3 {
        (self.turned.ahead(values.get("step")) - self.turned.position)
            .try_normalize(0.0)
            .unwrap_or(FIXED_HEADING)
    }

    fn error_deg(&self, values: &Values) -> f64 {
        degrees_between(self.heading(values), self.turned.velocity)
    }
}

impl Simulation for Swords {
    fn step(&mut self, _: &Values, seconds: f64) {
        self.unturned.advance(seconds);
        self.turned.advance(seconds);
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let planned_velocity = |later: f64| V3::from(self.turned.path.velocity(self.turned.time + later));
        let mut error = Readout::new("error_deg", msg("Heading error"), "°", self.error_deg(values));
        if values.choice("path") < ROSE {
            // Under a steady acceleration, a chord is parallel to the velocity halfway along it.
            let midway = planned_velocity(values.get("step") / 2.0);
            error = error.predicted(degrees_between(planned_velocity(0.0), midway));
        }
        vec![
            error,
            Readout::new(
                "unturned_error_deg",
                msg("Without turning"),
                "°",
                degrees_between(FIXED_HEADING, self.turned.velocity),
            ),
            Readout::new("speed", msg("Speed"), "m/s", self.turned.velocity.norm())
                .predicted(planned_velocity(0.0).norm()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [step, error] = [values.get("step"), self.error_deg(values)].map(number);
        let tangent = self.turned.velocity.try_normalize(0.0).unwrap_or_default();
        vec![
            tr!(
                "h points to where the sword will be {step} s later: h = {h}",
                step,
                h = tuple(&self.heading(values))
            ),
            tr!(
                "The velocity v points along {direction}, which is {error}° from h",
                direction = tuple(&tangent),
                error
            ),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.turned.position, self.unturned.position])
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.turned.clock())
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (size, height, turned) = (values.get("size"), values.get("height"), &self.turned);
        let (offset, place) = (LANE_OFFSET * size, turned.position);
        let (mast, rim) = (V3::y() * height, V3::x() * (offset + size));
        let unit = ground::frame_and_draw(
            canvas,
            turned.whole_path().into_iter().chain(self.unturned.whole_path()).chain([mast, rim]),
        );
        // This leaves room for the headings above the paths.
        canvas.bounds[1].y += 0.5 * unit;
        ground::plumb_line(canvas, mast);
        draw_sword(canvas, &self.unturned, |_| FIXED_HEADING, 2.6 * unit, VIOLET);
        let heading = |time| turned.path.heading(time, values.get("step")).map_or(FIXED_HEADING, V3::from);
        draw_sword(canvas, turned, heading, 2.6 * unit, BLUE);
        canvas.heading([-offset, height + 1.1 * unit, 0.0], tr("Never turned"), Anchor::Above);
        canvas.heading([offset, height + 1.1 * unit, 0.0], tr("Turned along h"), Anchor::Above);

        let ahead = turned.ahead(values.get("step"));
        canvas.dashed([place, ahead], 1.0, YELLOW);
        canvas.dot(ahead, 3.0, YELLOW);
        turned.fit_arrows(canvas, Quantity::Velocity, 6.0 * unit);
        canvas.sized_arrow(place, turned.velocity, Quantity::Velocity, "v");
        canvas.arrow(place, self.heading(values) * 1.5 * unit, Quantity::Other(YELLOW), "h");
        canvas.text(mast + V3::y() * 0.3 * unit, tr("height"), GREY, Anchor::Above);
        canvas.text(rim + V3::x() * 0.4 * unit, tr("size"), GREY, Anchor::Right);
        canvas.handle(mast, |to| vec![("height", to.y)]);
        canvas.level_handle(rim, |to| vec![("size", on_ground(to).norm() / (1.0 + LANE_OFFSET))]);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.turned.has_arrived()
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{any_settings, assert_close};

    #[test]
    fn the_error_is_nil_on_a_straight_path_and_halves_with_the_step_on_every_other() {
        let error = |path, step| DEMO.measure(&[("path", path), ("step", step)], 1.3)["error_deg"];
        assert_close(error(0.0, 0.02), 0.0);
        for path in [1.0, 2.0, 3.0, 4.0] {
            assert!((error(path, 0.004) / error(path, 0.002) - 2.0).abs() < 0.02, "path {path}");
        }
    }

    #[test]
    fn on_a_parabola_the_error_is_the_angle_between_the_two_slopes() {
        for seed in 0..60 {
            let settings = any_settings(&DEMO, seed, ["step", "size", "height", "flight_time"]);
            let [step, size, height, time] = settings.map(|setting| setting.1);
            let share = seed as f64 / 60.0;
            let tangent = 2.0 * height / size * (1.0 - 2.0 * share);
            let chord = tangent - 2.0 * height / size * step / time;
            let measured = DEMO.measure(&settings, share * time);
            assert_close(measured["error_deg"], (tangent.atan() - chord.atan()).to_degrees());
            assert_close(measured["unturned_error_deg"], tangent.atan().abs().to_degrees());
        }
    }
}
