//! A salvo that fans out and converges, worked out in a frame that points at the target.

use nalgebra::Matrix3;

use super::flight::Flight;
use super::ground;
use super::models::{self, Pose};
use crate::Trajectory;
use crate::demos::palette::{BLUE, GREY, RED, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Canvas, Clock, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V3, Values, bearing, factor,
    tuple,
};
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "missiles",
    title: msg("Missile salvo"),
    summary: msg("Missiles fan out, then all converge on one target."),
    guide: msg(
        "Drag the target anywhere, even straight overhead: the frame turns to face it and every missile \
         still arrives on time. Follow the yellow missile, whose side and up offsets grow and then return \
         to 0. Widen the fan to 360° for a full ring.",
    ),
    parameters: &[
        Parameter::new("target_x", msg("Target x"), "m", [-100.0, 40.0, 100.0]),
        Parameter::new("target_y", msg("Target y"), "m", [-100.0, 6.0, 100.0]),
        Parameter::new("target_z", msg("Target z"), "m", [-100.0, -4.0, 100.0]),
        Parameter::new("flight_time", msg("Flight time T"), "s", [0.1, 3.0, 20.0]),
        Parameter::new("count", msg("Missiles"), "", [1.0, 7.0, 24.0]).whole(),
        Parameter::new("spread", msg("Sideways speed"), "m/s", [0.0, 13.0, 100.0]),
        Parameter::new("forward_speed", msg("Forward velocity"), "m/s", [-100.0, 8.0, 100.0]),
        Parameter::new("fan_deg", msg("Fan angle"), "°", [0.0, 200.0, 360.0]),
    ],
    plots: &[
        Plot { title: msg("Offsets in the frame (m)"), readouts: &["side", "up"] },
        Plot { title: msg("Position (m)"), readouts: &["x", "y", "z"] },
    ],
    turnable: true,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 1.9,
    start: |values| Box::new(Salvo::new(values)),
};

const TARGET: [&str; 3] = ["target_x", "target_y", "target_z"];

/// The missiles in flight. There is always at least one, and the first is the one that is measured.
#[derive(Clone)]
struct Salvo(Vec<Flight>);

/// The matrix whose columns are side, up and forward. It takes the frame's coordinates to the world's.
fn to_world(values: &Values) -> Matrix3<f64> {
    Trajectory::missile_frame([0.0; 3], values.vector(TARGET).into()).into()
}

/// A missile's first velocity in the frame.
fn launch(index: usize, values: &Values) -> V3 {
    let count = values.get("count");
    // Starting a third of the way round gives the first missile both a side and an up offset to show.
    let slot = (index as f64 + (count / 3.0).floor()) % count;
    let across = bearing(90.0 - values.get("fan_deg") * ((slot + 0.5) / count - 0.5));
    (across * values.get("spread")).push(values.get("forward_speed"))
}

/// The first missile's acceleration in the frame, by the formula.
fn acceleration(values: &Values) -> V3 {
    let time = values.get("flight_time");
    2.0 * (V3::z() * values.vector(TARGET).norm() - launch(0, values) * time) / time.powi(2)
}

impl Salvo {
    fn new(values: &Values) -> Self {
        let (target, time) = (values.vector(TARGET).into(), values.get("flight_time"));
        let path = |index| Trajectory::missile([0.0; 3], target, launch(index, values).into(), time);
        Self((0..values.count("count")).map(|index| Flight::new(path(index), time)).collect())
    }

    /// The frame's axes at the launcher, and the way along them to the first missile.
    fn draw_frame(&self, values: &Values, canvas: &mut Canvas, unit: f64) {
        let (axes, place) = (to_world(values), self.0[0].position);
        let local = axes.transpose() * place;
        let (abreast, beside) = (axes * V3::z() * local.z, axes * V3::new(local.x, 0.0, local.z));
        canvas.dashed([V3::zeros(), values.vector(TARGET)], 1.5, WHITE.faded(0.7));
        canvas.line([abreast, beside], 2.0, BLUE);
        canvas.line([beside, place], 2.0, YELLOW);
        canvas.dot(abreast, 3.0, WHITE);
        for (axis, name, colour) in [
            (V3::x(), tr_as("direction", "side"), BLUE),
            (V3::y(), tr_as("direction", "up"), YELLOW),
            (V3::z(), tr_as("direction", "forward"), VIOLET),
        ] {
            canvas.arrow(V3::zeros(), axes * axis * 3.6 * unit, Quantity::Other(colour), name);
        }
    }
}

impl Simulation for Salvo {
    fn step(&mut self, _: &Values, seconds: f64) {
        for flight in &mut self.0 {
            flight.advance(seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (place, time, axes) = (self.0[0].position, self.0[0].time, to_world(values));
        let planned = launch(0, values) * time + acceleration(values) * time * time / 2.0;
        let (local, predicted, target) = (axes.transpose() * place, axes * planned, values.vector(TARGET));
        let furthest = self.0.iter().map(|flight| (flight.position - target).norm()).fold(0.0, f64::max);
        vec![
            Readout::new("x", "x", "m", place.x).predicted(predicted.x),
            Readout::new("y", "y", "m", place.y).predicted(predicted.y),
            Readout::new("z", "z", "m", place.z).predicted(predicted.z),
            Readout::new("side", msg("Side offset"), "m", local.x).predicted(planned.x),
            Readout::new("up", msg("Up offset"), "m", local.y).predicted(planned.y),
            Readout::new("forward", msg("Forward"), "m", local.z).predicted(planned.z),
            Readout::new("to_target", msg("Furthest to go"), "m", furthest),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let place = self.0[0].position;
        let [side, up, forward] = <[f64; 3]>::from(to_world(values).transpose() * place).map(factor);
        let [u, a, position] = [launch(0, values), acceleration(values), place].map(|vector| tuple(&vector));
        vec![
            tr!("Along (side, up, forward) it is launched at u = {u} m/s", u),
            tr!("To reach the target at d in time T, a = 2(d − uT)/T² = {a} m/s²", a),
            tr!(
                "position = {side} × side + {up} × up + {forward} × forward = {position} m",
                side,
                up,
                forward,
                position
            ),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([self.0[0].position, values.vector(TARGET)])
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.0[0].clock())
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (target, first) = (values.vector(TARGET), &self.0[0]);
        let unit = ground::frame_and_draw(canvas, self.0.iter().flat_map(Flight::whole_path));
        for flight in &self.0 {
            ground::shadow(canvas, flight, 0.2 * unit);
        }
        for flight in &self.0[1..] {
            canvas.trail(flight.flown(), 7.0, GREY.faded(0.25));
            canvas.trail(flight.flown(), 2.0, WHITE.faded(0.7));
        }
        ground::flight_path(canvas, first, 3.5, YELLOW);
        models::launcher(
            canvas,
            self.0.iter().map(|flight| (flight.path.velocity(0.0).into(), RED)),
            0.8 * unit,
        );
        models::target(canvas, target, 0.9 * unit, first.has_arrived());
        self.draw_frame(values, canvas, unit);
        first.fit_arrows(canvas, Quantity::Velocity, 6.0 * unit);
        first.fit_arrows(canvas, Quantity::Acceleration, 5.0 * unit);
        if !first.has_arrived() {
            for (index, flight) in self.0.iter().enumerate().rev() {
                let pose = Pose::new(flight.position, flight.velocity, 1.6 * unit);
                models::missile(canvas, pose, if index == 0 { YELLOW } else { RED });
            }
            first.draw_arrows(canvas);
        }
        ground::place_handles(canvas, TARGET, target);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.0[0].has_arrived()
    }
}

#[cfg(test)]
mod tests {
    use super::{DEMO, V3};
    use crate::demos::testing::{any_settings, assert_close};

    #[test]
    fn is_on_the_target_from_the_flight_time_on_also_straight_up_down_or_at_the_origin() {
        for [x, y, z] in [[7.0, -3.0, 100.0], [0.0, 100.0, 0.0], [0.0, -100.0, 0.0], [0.0; 3]] {
            for seconds in [1.234, 5.0] {
                let settings = [("target_x", x), ("target_y", y), ("target_z", z), ("flight_time", 1.234)];
                let end = DEMO.measure(&settings, seconds);
                assert!((V3::new(end["x"], end["y"], end["z"]) - V3::new(x, y, z)).norm() < 1e-9, "{end:?}");
            }
        }
    }

    #[test]
    fn swings_a_quarter_of_u_t_wide_midway_and_every_missile_arrives() {
        for seed in 0..40 {
            let names =
                ["target_x", "target_y", "target_z", "flight_time", "spread", "forward_speed", "fan_deg"];
            let settings = any_settings(&DEMO, seed, names);
            let [x, y, z, time, spread, forward, _] = settings.map(|setting| setting.1);
            let (midway, target) = (DEMO.measure(&settings, time / 2.0), V3::new(x, y, z));
            let place = V3::new(midway["x"], midway["y"], midway["z"]);
            assert_close(place.cross(&target.normalize()).norm(), spread * time / 4.0);
            assert_close(midway["forward"], (target.norm() + forward * time) / 4.0);
            assert_close(DEMO.measure(&settings, time)["to_target"], 0.0);
        }
    }
}
