//! The game's own facing step, spread over a few seconds so that it can be watched.

use super::figures;
use crate::demos::palette::{BLUE, GREY, RED, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Colour, Demo, Metric, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, V3,
    Values, bearing, degrees_of, number, tuple, without_noise,
};
use crate::math::facing::{Facing, facing_error_deg};
use crate::math::{Quat, Vec3, turn};
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "satellite-facing",
    title: msg("Facing a satellite"),
    summary: msg("One quaternion turns a satellite to face straight up."),
    guide: msg(
        "Drag the satellite round the planet, or its arrow to tip it. It turns about the cross product of \
         its up and the wanted up, which is the shortest way. The game makes this whole turn in a single \
         tick.",
    ),
    parameters: &[
        Parameter::new("orbit_deg", msg("Place in orbit"), "°", [-360.0, 40.0, 360.0]),
        Parameter::new("tilt_deg", msg("Starting tilt"), "°", [-360.0, -150.0, 360.0]),
        Parameter::new("lean_deg", msg("Starting lean"), "°", [-360.0, -15.0, 360.0]),
        Parameter::new("turn_rate", msg("Turning speed"), "°/s", [1.0, 30.0, 360.0]).logarithmic(),
    ],
    plots: &[Plot { title: msg("Angle left to turn (°)"), readouts: &["error_deg"] }],
    turnable: true,
    step_seconds: 1.0 / 60.0,
    preview_seconds: 0.8,
    start: |values| Box::new(Satellite { orientation: first_orientation(values), seconds: 0.0 }),
};

const ORBIT_RADIUS: f64 = 3.6;
const ARROW_LENGTH: f64 = 2.0;
const OCEAN: Colour = Colour::rgb(52, 116, 200);

#[derive(Clone)]
struct Satellite {
    orientation: Quat,
    seconds: f64,
}

fn first_orientation(values: &Values) -> Quat {
    let radians = |name| values.get(name).to_radians() as f32;
    turn(Vec3::z(), radians("tilt_deg")) * turn(Vec3::x(), radians("lean_deg"))
}

/// The direction in which the satellite should point: straight away from the planet.
fn wanted_up(values: &Values) -> Vec3 {
    bearing(values.get("orbit_deg")).push(0.0).cast()
}

/// The angle to be turned at the start, worked out by spherical trigonometry with no quaternion.
fn first_error_deg(values: &Values) -> f64 {
    let apart_in_plane = values.get("tilt_deg") + 90.0 - values.get("orbit_deg");
    without_noise((bearing(apart_in_plane).x * bearing(values.get("lean_deg")).x).acos().to_degrees(), 180.0)
}

/// Writes components to three decimals, which hides single precision's noise and lets two quaternions fit on a line.
fn rounded<const N: usize>(parts: [f32; N]) -> String {
    tuple(&parts.map(|part| (f64::from(part) * 1e3).round() / 1e3))
}

/// Writes a quaternion with its real part first.
fn written(quaternion: Quat) -> String {
    rounded([quaternion.w, quaternion.i, quaternion.j, quaternion.k])
}

impl Satellite {
    fn facing(&self, values: &Values) -> Facing {
        Facing::between(self.orientation, wanted_up(values))
    }

    fn error_deg(&self, values: &Values) -> f64 {
        without_noise(facing_error_deg(self.orientation, wanted_up(values)).into(), 180.0)
    }

    fn draw_turn(&self, values: &Values, position: V3, canvas: &mut Canvas) {
        let (Facing { angle, axis }, up) = (self.facing(values), self.orientation * Vec3::y());
        // Once it faces the right way, the axis is only rounding error.
        if angle > 1e-3 {
            let along_arc = |share: f32| position + (turn(axis, angle * share) * up).cast() * 1.3;
            let arc = (0..=24_u8).map(|index| along_arc(f32::from(index) / 24.0));
            canvas.polygon(std::iter::once(position).chain(arc.clone()), RED.faded(0.2));
            canvas.line(arc, 2.0, RED);
            canvas.result(
                along_arc(0.5),
                format!("φ = {}°", number(self.error_deg(values))),
                RED,
                Anchor::Right,
            );
            canvas.arrow(position, axis.cast() * ARROW_LENGTH, Quantity::Other(VIOLET), tr("axis n"));
            canvas.arrow(
                position,
                wanted_up(values).cast() * ARROW_LENGTH,
                Quantity::Other(WHITE),
                tr_as("direction", "wanted up"),
            );
        }
        canvas.arrow(position, up.cast() * ARROW_LENGTH, Quantity::Other(YELLOW), tr_as("direction", "up"));
    }
}

impl Simulation for Satellite {
    fn step(&mut self, values: &Values, seconds: f64) {
        let (whole, most) = (self.facing(values), (values.get("turn_rate") * seconds).to_radians() as f32);
        self.orientation = Facing { angle: whole.angle.min(most), ..whole }.apply(self.orientation);
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        vec![
            Readout::new("error_deg", msg("Angle left φ"), "°", self.error_deg(values))
                .predicted((first_error_deg(values) - values.get("turn_rate") * self.seconds).max(0.0)),
            Readout::new("norm", msg("Length of q"), "", self.orientation.coords.norm().into())
                .predicted(1.0),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let facing = self.facing(values);
        let (angle, n) = (number(self.error_deg(values)), rounded(facing.axis.into()));
        let [r, q, rq] =
            [turn(facing.axis, facing.angle), self.orientation, facing.apply(self.orientation)].map(written);
        vec![
            if facing.angle > 1e-3 {
                tr!("Left to turn: φ = {angle}° about n = {n}, the direction of up × wanted up", angle, n)
            } else {
                tr!("Left to turn: φ = {angle}°", angle)
            },
            tr!("That turn as a quaternion: r = (cos ½φ, n sin ½φ) = {r}", r),
            tr!("It takes q = {q} to rq = {rq}", q, rq),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        let position = wanted_up(values).cast() * ORBIT_RADIUS;
        Track::of(
            [position + (self.orientation * Vec3::y()).cast() * ARROW_LENGTH, position]
                .map(|place: V3| place.map(|along| without_noise(along, ORBIT_RADIUS))),
        )
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (position, rotation) =
            (wanted_up(values).cast() * ORBIT_RADIUS, self.orientation.cast::<f64>().to_rotation_matrix());
        let (planet, reach) = (V3::new(1.5, 1.5, 0.3), V3::new(2.2, 2.0, 0.3));
        canvas.frame((position - reach).inf(&-planet), (position + reach).sup(&planet));
        canvas.metric = Metric::new(V2::zeros(), 1.0, "");
        canvas.dashed(Canvas::arc(V2::zeros(), ORBIT_RADIUS, 0.0, 360.0), 1.0, STEEL);
        canvas.glow(V3::zeros(), 2.3, BLUE.faded(0.5));
        canvas.ball(V3::zeros(), 1.4, OCEAN);
        canvas.dashed([position * 1.4 / ORBIT_RADIUS, position], 1.5, GREY);
        figures::satellite(canvas, |part| position + rotation * part);
        self.draw_turn(values, position, canvas);
        canvas.gizmo_3d(position, rotation);
        canvas.handle(position, |to| vec![("orbit_deg", degrees_of(to.xy()))]);
        canvas.handle(position + rotation * V3::y() * ARROW_LENGTH, move |to| {
            let up = to - position;
            vec![
                ("tilt_deg", degrees_of(up.xy()) - 90.0),
                ("lean_deg", up.z.atan2(up.xy().norm()).to_degrees()),
            ]
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn turns_right_round_from_exactly_upside_down() {
        let settings = [("orbit_deg", -90.0), ("tilt_deg", 0.0), ("lean_deg", 0.0), ("turn_rate", 60.0)];
        for (seconds, expected) in [(0.0, 180.0), (1.0, 120.0), (4.0, 0.0)] {
            assert!((DEMO.measure(&settings, seconds)["error_deg"] - expected).abs() < 0.01);
        }
    }

    #[test]
    fn the_error_falls_as_spherical_trigonometry_predicts() {
        let mut random = Random::new(1, 0);
        for _ in 0..100 {
            let mut values = Values::defaults(DEMO.parameters);
            for parameter in DEMO.parameters {
                values.set(parameter.name, random.range(parameter.min as f32, parameter.max as f32).into());
            }
            DEMO.run_to(&values, 1.0, |_, satellite| {
                let error = satellite.readouts(&values)[0];
                assert!((error.measured - error.predicted.unwrap()).abs() < 0.01, "{error:?}");
            });
        }
    }

    #[test]
    fn once_it_faces_up_no_rounding_error_is_shown() {
        let values = Values::defaults(DEMO.parameters);
        let satellite = DEMO.run_to(&values, 10.0, |_, _| ());
        assert_eq!(satellite.readouts(&values)[0].measured, 0.0);
        assert!(!satellite.formula(&values).concat().contains("×10"));
    }
}
