//! Three ways to the same target: straight, under gravity, and with an acceleration on each axis.

use super::flight::{Flight, vector_values};
use super::{ground, models};
use crate::Trajectory;
use crate::demos::palette::{BLUE, VIOLET, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Clock, Colour, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track,
    V3, Values, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "shots",
    title: msg("Three shots"),
    summary: msg("Straight, lobbed or steered: three ways to one target."),
    guide: msg(
        "Drag the target or its foot: all three shots still arrive together. Drag the tip of the launch \
         velocity u and see the per-axis shot bend back. Then switch off Aim and choose its acceleration \
         yourself.",
    ),
    parameters: &[
        Parameter::choice("shot", msg("Follow"), &SHOT_OPTIONS, PER_AXIS).live(),
        Parameter::new("target_x", msg("Target x"), "m", [-100.0, 24.0, 100.0]),
        Parameter::new("target_y", msg("Target y"), "m", [-100.0, 3.0, 100.0]),
        Parameter::new("target_z", msg("Target z"), "m", [-100.0, 0.0, 100.0]),
        Parameter::new("flight_time", msg("Flight time T"), "s", [0.2, 2.0, 20.0]),
        Parameter::gravity(0.0, 50.0),
        Parameter::new("vx", msg("Per-axis u, x"), "m/s", [-100.0, 18.0, 100.0]),
        Parameter::new("vy", msg("Per-axis u, y"), "m/s", [-100.0, 2.0, 100.0]),
        Parameter::new("vz", msg("Per-axis u, z"), "m/s", [-100.0, 12.0, 100.0]),
        Parameter::switch("aim", msg("Aim"), true),
        Parameter::new("ax", msg("Per-axis a, x"), "m/s²", [-100.0, -4.0, 100.0]).only_with("aim", &[0]),
        Parameter::new("ay", msg("Per-axis a, y"), "m/s²", [-100.0, 0.0, 100.0]).only_with("aim", &[0]),
        Parameter::new("az", msg("Per-axis a, z"), "m/s²", [-100.0, -6.0, 100.0]).only_with("aim", &[0]),
    ],
    plots: &[
        Plot { title: msg("Position (m)"), readouts: &["x", "y", "z"] },
        Plot { title: msg("Speed (m/s)"), readouts: &["speed"] },
    ],
    turnable: true,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 1.3,
    start: |values| Box::new(Shots::new(values)),
};

const SHOT_OPTIONS: [ChoiceOption; 3] = [
    ChoiceOption::new("straight", msg("straight")),
    ChoiceOption::new("parabola", msg("parabola")),
    ChoiceOption::new("per-axis", msg("per-axis")),
];
const COLOURS: [Colour; 3] = [BLUE, YELLOW, VIOLET];
const STRAIGHT: usize = 0;
const PARABOLA: usize = 1;
const PER_AXIS: usize = 2;
const TARGET: [&str; 3] = ["target_x", "target_y", "target_z"];
const LAUNCH: [&str; 3] = ["vx", "vy", "vz"];

#[derive(Clone)]
struct Shots([Flight; 3]);

/// A shot's first velocity and its acceleration, by the formulas.
fn plan(shot: usize, values: &Values) -> (V3, V3) {
    let (target, time, launch) = (values.vector(TARGET), values.get("flight_time"), values.vector(LAUNCH));
    let gravity = -V3::y() * values.get("gravity");
    match shot {
        STRAIGHT => (target / time, V3::zeros()),
        PARABOLA => (target / time - gravity * time / 2.0, gravity),
        _ if values.is_on("aim") => (launch, 2.0 * (target - launch * time) / time.powi(2)),
        _ => (launch, values.vector(["ax", "ay", "az"])),
    }
}

impl Shots {
    fn new(values: &Values) -> Self {
        let (target, time) = (values.vector(TARGET), values.get("flight_time"));
        let (launch, acceleration) = plan(PER_AXIS, values);
        let paths = [
            Trajectory::straight([0.0; 3], (target / time).into()),
            Trajectory::parabola([0.0; 3], target.into(), [0.0, -values.get("gravity"), 0.0], time),
            Trajectory::accelerated([0.0; 3], launch.into(), acceleration.into()),
        ];
        Self(paths.map(|path| Flight::new(path, time)))
    }

    fn followed(&self, values: &Values) -> &Flight {
        &self.0[values.choice("shot")]
    }
}

impl Simulation for Shots {
    fn step(&mut self, _: &Values, seconds: f64) {
        for flight in &mut self.0 {
            flight.advance(seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (flight, (u, a)) = (self.followed(values), plan(values.choice("shot"), values));
        let (place, measured, t) = (flight.position, flight.measured_acceleration(), flight.time);
        let predicted = u * t + a * t * t / 2.0;
        vec![
            Readout::new("x", "x", "m", place.x).predicted(predicted.x),
            Readout::new("y", "y", "m", place.y).predicted(predicted.y),
            Readout::new("z", "z", "m", place.z).predicted(predicted.z),
            Readout::new("speed", msg("Speed"), "m/s", flight.velocity.norm()).predicted((u + a * t).norm()),
            Readout::new("acceleration_x", msg("a along x"), "m/s²", measured.x).predicted(a.x),
            Readout::new("acceleration_y", msg("a along y"), "m/s²", measured.y).predicted(a.y),
            Readout::new("acceleration_z", msg("a along z"), "m/s²", measured.z).predicted(a.z),
            Readout::new("to_target", msg("To the target"), "m", (place - values.vector(TARGET)).norm()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (flight, (u, a)) = (self.followed(values), plan(values.choice("shot"), values));
        let ([u, a, position], t) =
            ([u, a, flight.position].map(|vector| tuple(&vector)), number(flight.time));
        let launch = match values.choice("shot") {
            STRAIGHT => tr!("u = d/T = {u} m/s, a = 0", u),
            PARABOLA => tr!("u = d/T − ½aT = {u} m/s, a = {a} m/s²", u, a),
            _ if values.is_on("aim") => tr!("a = 2(d − uT)/T² = {a} m/s², to reach the target at d", a),
            _ => tr!("u = {u} m/s, a = {a} m/s²", u, a),
        };
        vec![launch, tr!("position = ut + ½at² = {position} m at t = {t} s", position, t)]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of(self.0.iter().map(|flight| flight.position).chain([values.vector(TARGET)]))
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.0[STRAIGHT].clock())
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (target, followed) = (values.vector(TARGET), self.followed(values));
        // Velocities are drawn as the distance that they cover in this time.
        let arrow_seconds = followed.duration / 5.0;
        let launch_tip = values.vector(LAUNCH) * arrow_seconds;
        let unit = ground::frame_and_draw(
            canvas,
            self.0.iter().flat_map(Flight::whole_path).chain([target, launch_tip]),
        );
        for flight in &self.0 {
            ground::shadow(canvas, flight, 0.3 * unit);
        }
        let hit = self.0[STRAIGHT].has_arrived();
        models::target(canvas, target, 0.9 * unit, hit);
        for ((flight, option), colour) in self.0.iter().zip(SHOT_OPTIONS).zip(COLOURS) {
            ground::flight_path(canvas, flight, 3.5, colour);
            canvas.text(flight.planned(0.4 * flight.duration), tr(option.caption), colour, Anchor::Above);
        }
        models::launcher(canvas, (0..3).map(|shot| (plan(shot, values).0, COLOURS[shot])), unit);
        for (flight, colour) in self.0.iter().zip(COLOURS) {
            ground::plumb_line(canvas, flight.position);
            canvas.glow(flight.position, 0.8 * unit, colour.faded(0.5));
            canvas.ball(flight.position, 0.3 * unit, colour);
            models::Pose::new(flight.position, flight.velocity, unit).gizmo(canvas);
        }
        canvas.scale_arrows(Quantity::Velocity, arrow_seconds);
        followed.fit_arrows(canvas, Quantity::Acceleration, 5.0 * unit);
        canvas.arrow(V3::zeros(), values.vector(LAUNCH), Quantity::Velocity, tr("per-axis u"));
        if !hit {
            followed.draw_arrows(canvas);
        }
        ground::place_handles(canvas, TARGET, target);
        canvas.handle(launch_tip, move |to| vector_values(LAUNCH, to / arrow_seconds));
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.0[STRAIGHT].has_arrived()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_close};

    #[test]
    fn returns_to_zero_with_minus_two_v_over_t_and_reaches_d_with_the_general_rule() {
        let shared = [("vx", 3.0), ("vz", 10.0), ("flight_time", 4.0), ("target_x", 20.0), ("target_z", 0.0)];
        let by_hand = [("aim", 0.0), ("ax", 1.0), ("az", -5.0)];
        for settings in [shared.to_vec(), [&shared[..], &by_hand].concat()] {
            let end = DEMO.measure(&settings, 4.0);
            for (name, expected) in
                [("x", 20.0), ("z", 0.0), ("acceleration_x", 1.0), ("acceleration_z", -5.0)]
            {
                assert_close(end[name], expected);
            }
        }
    }

    #[test]
    fn each_shot_passes_its_own_midpoint_and_ends_on_the_target() {
        for seed in 0..40 {
            let settings =
                any_settings(&DEMO, seed, ["target_x", "target_y", "flight_time", "gravity", "vy"]);
            let [x, y, time, gravity, launch] = settings.map(|setting| setting.1);
            let midway = [y / 2.0, y / 2.0 + gravity * time * time / 8.0, (y + launch * time) / 4.0];
            for (shot, height) in [0.0, 1.0, 2.0].into_iter().zip(midway) {
                let settings = [&settings[..], &[("shot", shot)]].concat();
                assert_close(DEMO.measure(&settings, time / 2.0)["y"], height);
                let end = DEMO.measure(&settings, time + 0.5);
                assert_close(end["x"], x);
                assert_close(end["to_target"], 0.0);
            }
        }
    }

    #[test]
    fn a_shot_that_is_knocked_off_course_no_longer_agrees_with_its_prediction() {
        let values = Values::defaults(DEMO.parameters);
        let mut shots = Shots::new(&values);
        shots.0[PER_AXIS].velocity.x += 1.0;
        let x = DEMO.run_on(Box::new(shots), &values, 1.5, |_, _| ()).readouts(&values)[0];
        assert_close(x.measured - x.predicted.unwrap(), 1.5);
    }

    #[test]
    fn the_clock_stops_on_arrival() {
        let shots = DEMO.run_to(&Values::defaults(DEMO.parameters), 5.0, |_, _| ());
        assert_eq!(shots.clock(), Some(Clock::in_seconds(2.0)));
    }
}
