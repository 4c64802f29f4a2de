//! Three balls on ramps, under wind, weight and friction.

use nalgebra::Rotation2;

use super::{mover::Mover, scenery};
use crate::demos::palette::{DARK, GREY, SERIES, WHITE, WOOD};
use crate::demos::{
    Anchor, Canvas, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, bearing,
    degrees_of, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "movers",
    title: "Adding up forces",
    summary: "Wind, weight and friction on balls of three masses.",
    guide: "Switch the wind off: weight and friction both grow with mass, so the balls keep level. Switch it on, \
            and the same push moves the lightest most. Tilt the ramps until friction can hold no longer.",
    parameters: &[
        Parameter::switch("wind_on", "Wind", true).live(),
        Parameter::switch("weight_on", "Weight", true).live(),
        Parameter::switch("friction_on", "Friction", true).live(),
        Parameter::new("wind", "Wind force", "N", [-100.0, 2.0, 100.0]).live(),
        Parameter::new("mu", "Friction μ", "", [0.0, 0.35, 1.5]).live(),
        Parameter::new("slope_deg", "Slope θ", "°", [-45.0, 3.0, 45.0]).live(),
        Parameter::new("speed", "Starting speed", "m/s", [0.0, 7.0, 100.0]),
        Parameter::new("m1", "Mass m₁", "kg", [0.1, 1.0, 100.0]).logarithmic(),
        Parameter::new("m2", "Mass m₂", "kg", [0.1, 2.0, 100.0]).logarithmic(),
        Parameter::new("m3", "Third mass", "kg", [0.1, 5.0, 100.0]).logarithmic(),
        Parameter::new("gravity", "Gravity g", "m/s²", [0.0, GRAVITY, 30.0]).live(),
    ],
    plots: &[Plot { title: "Velocity (m/s)", readouts: &["v1", "v2", "v3"] }],
    turnable: false,
    step_seconds: STEP,
    preview_seconds: 1.6,
    start: |values| {
        let ball = |mass| Mover::new(values.get(mass), V2::x() * START, V2::x() * values.get("speed"));
        Box::new(Ramps { balls: ["m1", "m2", "m3"].map(ball), blown: 0.0 })
    },
};

const STEP: f64 = 1.0 / 240.0;
/// Where a ball starts and where the bumpers are, in metres from a ramp's middle.
const START: f64 = -10.0;
const END: f64 = 12.0;
const LANE_GAP: f64 = 4.1;
const BUMPER_BOUNCE: f64 = 0.4;

#[derive(Clone)]
struct Ramps {
    /// Each ball moves in its ramp's own axes: x along the ramp, and y out of it.
    balls: [Mover; 3],
    /// How far the wind's streaks have moved.
    blown: f64,
}

/// The wind, gravity and μ in effect, each 0 when switched off.
fn switched(values: &Values) -> [f64; 3] {
    [("wind", "wind_on"), ("gravity", "weight_on"), ("mu", "friction_on")]
        .map(|(amount, switch)| values.get(amount) * values.get(switch))
}

fn apply_forces(ball: &mut Mover, values: &Values, seconds: f64) -> [(&'static str, V2); 4] {
    let [wind, gravity, mu] = switched(values);
    let weight = ball.apply(bearing(values.get("slope_deg") - 90.0) * ball.mass * gravity);
    let (normal, wind) = (ball.apply(V2::y() * -weight.y), ball.apply(V2::x() * wind));
    [("mg", weight), ("N", normal), ("wind", wind), ("friction", ball.apply_friction(mu * normal.y, seconds))]
}

fn step_ball(ball: &mut Mover, values: &Values, seconds: f64) {
    apply_forces(ball, values, seconds);
    ball.advance(seconds);
    if ball.position.x.abs() >= END {
        ball.position.x = END.copysign(ball.position.x);
        // A ball that only leans on the bumper must not chatter.
        ball.velocity *= if ball.velocity.norm() > 0.5 { -BUMPER_BOUNCE } else { 0.0 };
    }
}

impl Simulation for Ramps {
    fn step(&mut self, values: &Values, seconds: f64) {
        for ball in &mut self.balls {
            step_ball(ball, values, seconds);
        }
        self.blown += 6.0 * (switched(values)[0] / 5.0).tanh() * seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let ([first, second, third], [wind, gravity, mu]) = (self.balls, switched(values));
        let mut next = first;
        step_ball(&mut next, values, STEP);
        let slope = bearing(values.get("slope_deg"));
        let (drive, grip) = (wind / first.mass + gravity * slope.y, mu * gravity * slope.x);
        let friction =
            if first.velocity.x == 0.0 { drive.clamp(-grip, grip) } else { grip.copysign(first.velocity.x) };
        let acceleration =
            Readout::new("a1", "Acceleration a₁", "m/s²", (next.velocity - first.velocity).x / STEP);
        vec![
            Readout::new("v1", "Velocity v₁", "m/s", first.velocity.x),
            Readout::new("v2", "Velocity v₂", "m/s", second.velocity.x),
            Readout::new("v3", "Third velocity", "m/s", third.velocity.x),
            if next.position.x.abs() < END { acceleration.predicted(drive - friction) } else { acceleration },
            Readout::new("s1", "Displacement s₁", "m", first.position.x - START),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let mut ball = self.balls[0];
        let [weight, _, wind, friction] = apply_forces(&mut ball, values, STEP).map(|(_, force)| force.x);
        let sum = wind + weight + friction;
        let [wind, weight, friction, sum, mass, acceleration] =
            [wind, weight, friction, sum, ball.mass, sum / ball.mass].map(number);
        vec![
            format!("ΣF = wind + mg·sin θ + friction = {wind} + ({weight}) + ({friction}) = {sum} N"),
            format!("a₁ = ΣF / m₁ = {sum} / {mass} = {acceleration} m/s²"),
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let slope = values.get("slope_deg");
        let (turn, drop) = (Rotation2::new(-slope.to_radians()), END * bearing(slope).y.abs());
        let (least, greatest) =
            (V2::new(-END - 2.0, -LANE_GAP - drop - 1.0), V2::new(END + 2.0, LANE_GAP + drop + 2.0));
        canvas.frame(least, greatest);
        scenery::wind_streaks(
            canvas,
            least,
            greatest - least,
            V2::x() * self.blown,
            2.0 * (switched(values)[0] / 5.0).tanh(),
        );
        for (lane, (mut ball, colour)) in self.balls.into_iter().zip(SERIES).enumerate() {
            let on_ramp =
                |along: f64, up: f64| turn * V2::new(along, up) + V2::y() * LANE_GAP * (1.0 - lane as f64);
            let (radius, along) = (0.45 * ball.mass.powf(0.15), ball.position.x);
            canvas.rectangle(on_ramp(0.0, -0.18), [2.0 * (END + radius) + 0.6, 0.36], -slope, WOOD);
            for metre in -12..=12 {
                canvas.line([0.0, -0.2].map(|up| on_ramp(metre.into(), up)), 1.0, DARK);
            }
            for end in [-1.0, 1.0] {
                canvas.rectangle(on_ramp(end * (END + radius + 0.15), 0.4), [0.3, 0.8], -slope, GREY);
            }
            let (centre, spin) = (on_ramp(along, radius), -(along / radius).to_degrees());
            canvas.trail(
                (0..=8).map(|eighth| on_ramp(START + (along - START) * f64::from(eighth) / 8.0, radius)),
                3.0,
                colour.faded(0.5),
            );
            canvas.ball(centre, radius, colour);
            canvas.dot(centre + bearing(spin) * radius * 0.65, 2.5, DARK);
            let weight = ball.mass * switched(values)[1];
            let caption = format!("{} kg, mg {} N", number(ball.mass), number(weight));
            canvas.text(on_ramp(-END - 0.8, -1.0), caption, colour, Anchor::Right);
            let forces = apply_forces(&mut ball, values, STEP).map(|(name, force)| (name, turn * force));
            // Weight and the normal force dwarf the others, so they have a scale of their own.
            for (name, force) in &forces[..2] {
                canvas.arrow(centre, force / forces[0].1.norm().max(1e-9), Quantity::Force, *name);
            }
            scenery::force_arrows(canvas, centre, 1.6, &forces[2..]);
            scenery::velocity_arrow(canvas, on_ramp(along + 0.9, 1.35), turn * ball.velocity, 3.5, 6.0);
            canvas.gizmo(centre, spin);
        }
        let grip = turn * V2::x() * (END + 1.4);
        canvas.text(grip - V2::y() * 0.4, format!("θ = {}°", number(slope)), WHITE, Anchor::Below);
        canvas.handle(grip, |to| vec![("slope_deg", -degrees_of(to.xy()))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn friction_stops_a_ball_and_never_reverses_it() {
        let mut values = Values::defaults(DEMO.parameters);
        for name in ["wind_on", "slope_deg"] {
            values.set(name, 0.0);
        }
        let end = DEMO.run_to(&values, 5.0, |_, ramps| {
            assert!(ramps.readouts(&values)[..3].iter().all(|velocity| velocity.measured >= 0.0))
        });
        let end = end.readouts(&values);
        assert_eq!(end[0].measured, 0.0);
        assert_within(0.001, end[4].measured, 49.0 / (2.0 * 0.35 * GRAVITY));
    }

    #[test]
    fn velocity_changes_by_the_sum_of_forces_over_mass() {
        for seed in 0..100 {
            let settings = any_settings(&DEMO, seed, ["wind", "mu", "slope_deg", "m1", "gravity"]);
            let [wind, mu, slope, mass, gravity] = settings.map(|setting| setting.1);
            let velocity = DEMO.measure(&[&settings[..], &[("speed", 100.0)]].concat(), 0.05)["v1"];
            let expected = wind / mass + gravity * (bearing(slope).y - mu * bearing(slope).x);
            assert_within(0.01, (velocity - 100.0) / 0.05, expected);
        }
    }
}
