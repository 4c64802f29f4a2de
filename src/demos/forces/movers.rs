//! Three blocks on ramps, under wind, weight and friction.

use nalgebra::Rotation2;

use super::{mover::Mover, scenery};
use crate::demos::palette::{DARK, GREY, SERIES, WHITE, WOOD};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, amount, bearing,
    degrees_of, factor, number, without_noise,
};
use crate::words::{msg, msg_as, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "movers",
    title: msg("Adding up forces"),
    summary: msg("Wind, weight and friction on blocks of three masses."),
    guide: msg(
        "Switch the wind off: weight and friction both grow with mass, so the blocks keep level. Switch it \
         on, and the same push along each ramp moves the lightest most. Tilt the ramps until friction can \
         hold no longer.",
    ),
    parameters: &[
        Parameter::switch("wind_on", msg("Wind"), true).live(),
        Parameter::switch("weight_on", msg("Weight"), true).live(),
        Parameter::switch("friction_on", msg("Friction"), true).live(),
        Parameter::new("wind", msg("Wind force"), "N", [-100.0, 2.0, 100.0]).live(),
        Parameter::new("mu", msg("Friction μ"), "", [0.0, 0.35, 1.5]).live(),
        Parameter::new("slope_deg", msg("Slope θ"), "°", [-45.0, 3.0, 45.0]).live(),
        Parameter::new("speed", msg("Starting speed"), "m/s", [0.0, 7.0, 100.0]),
        Parameter::mass("m1", msg("Mass m₁"), 1.0),
        Parameter::mass("m2", msg("Mass m₂"), 2.0),
        Parameter::mass("m3", msg("Mass m₃"), 5.0),
        Parameter::gravity(0.0, 30.0).live(),
    ],
    plots: &[Plot { title: msg("Velocity (m/s)"), readouts: &["v1", "v2", "v3"] }],
    turnable: false,
    step_seconds: STEP,
    preview_seconds: 1.6,
    start: |values| {
        let block = |mass| Mover::new(values.get(mass), V2::x() * START, V2::x() * values.get("speed"));
        Box::new(Ramps { blocks: ["m1", "m2", "m3"].map(block), blown: 0.0 })
    },
};

const STEP: f64 = 1.0 / 240.0;
/// Where a block starts and where the bumpers are, in metres from a ramp's middle.
const START: f64 = -10.0;
const END: f64 = 12.0;
const LANE_GAP: f64 = 4.1;
const BUMPER_BOUNCE: f64 = 0.4;

#[derive(Clone)]
struct Ramps {
    /// Each block moves in its ramp's own axes: x along the ramp, and y out of it.
    blocks: [Mover; 3],
    /// How far the wind's streaks have moved.
    blown: f64,
}

/// The wind, gravity and μ in effect, each 0 when switched off.
fn switched(values: &Values) -> [f64; 3] {
    [("wind", "wind_on"), ("gravity", "weight_on"), ("mu", "friction_on")]
        .map(|(amount, switch)| values.get(amount) * values.get(switch))
}

/// Returns the forces that acted during the step.
fn step_block(block: &mut Mover, values: &Values, seconds: f64) -> [(&'static str, V2); 5] {
    let ([wind, gravity, mu], before) = (switched(values), block.velocity);
    let weight = block.apply(bearing(values.get("slope_deg") - 90.0) * block.mass * gravity);
    let (normal, wind) = (block.apply(V2::y() * -weight.y), block.apply(V2::x() * wind));
    let (friction, mut bumper) = (block.apply_friction(mu * normal.y, seconds), V2::zeros());
    block.advance(seconds);
    if block.position.x.abs() >= END {
        let free = block.velocity;
        block.position.x = END.copysign(block.position.x);
        // A block that only leans on the bumper must not chatter, however hard it is pushed.
        let bounces = free.norm() > (2.0 * (free - before).norm()).max(0.5);
        block.velocity *= if bounces { -BUMPER_BOUNCE } else { 0.0 };
        bumper.x = (block.velocity - free).x * block.mass / seconds;
    }
    [
        ("mg", weight),
        (msg_as("force", "normal"), normal),
        (msg_as("force", "wind"), wind),
        (msg_as("force", "friction"), friction),
        (msg_as("force", "bumper"), bumper),
    ]
}

/// The place that is `along` a lane's ramp and `up` from it.
fn on_ramp(values: &Values, lane: usize, along: f64, up: f64) -> V2 {
    tilt(values) * V2::new(along, up) + V2::y() * LANE_GAP * (1.0 - lane as f64)
}

fn tilt(values: &Values) -> Rotation2<f64> {
    Rotation2::new(-values.get("slope_deg").to_radians())
}

/// Half the side of a block as it is drawn.
fn half_side(block: Mover) -> f64 {
    (0.38 * block.mass.powf(0.15)).clamp(0.2, 0.7)
}

impl Simulation for Ramps {
    fn step(&mut self, values: &Values, seconds: f64) {
        for block in &mut self.blocks {
            step_block(block, values, seconds);
        }
        self.blown += 6.0 * (switched(values)[0] / 5.0).tanh() * seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let ([first, second, third], [wind, gravity, mu]) = (self.blocks, switched(values));
        let mut next = first;
        step_block(&mut next, values, STEP);
        let slope = bearing(values.get("slope_deg"));
        let (drive, grip) = (wind / first.mass + gravity * slope.y, mu * gravity * slope.x);
        let friction =
            if first.velocity.x == 0.0 { drive.clamp(-grip, grip) } else { grip.copysign(first.velocity.x) };
        let acceleration =
            Readout::new("a1", msg("Acceleration a₁"), "m/s²", (next.velocity - first.velocity).x / STEP);
        vec![
            Readout::new("v1", msg("Velocity v₁"), "m/s", first.velocity.x),
            Readout::new("v2", msg("Velocity v₂"), "m/s", second.velocity.x),
            Readout::new("v3", msg("Velocity v₃"), "m/s", third.velocity.x),
            if next.position.x.abs() < END { acceleration.predicted(drive - friction) } else { acceleration },
            Readout::new("s1", msg("Displacement s₁"), "m", first.position.x - START),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let mut block = self.blocks[0];
        let [weight, _, wind, friction, bumper] =
            step_block(&mut block, values, STEP).map(|(_, force)| force.x);
        let sum = without_noise(wind + weight + friction + bumper, 1e-6 * (wind.abs() + weight.abs()));
        let (is_free, [net, a]) = (bumper == 0.0, [sum, sum / block.mass].map(number));
        let [wind, weight, friction, stop, force, mass] =
            [wind, weight, friction, bumper, sum, block.mass].map(factor);
        vec![
            if is_free {
                tr!(
                    "ΣF = wind + mg sin θ + friction = {wind} + {weight} + {friction} = {net} N",
                    wind,
                    weight,
                    friction,
                    net
                )
            } else {
                tr!(
                    "ΣF = wind + mg sin θ + friction + bumper = {wind} + {weight} + {friction} + {stop} = {net} N",
                    wind,
                    weight,
                    friction,
                    stop,
                    net
                )
            },
            tr!("a₁ = ΣF / m₁ = {force} / {mass} = {a} m/s²", force, mass, a),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        let centre =
            |(lane, block): (usize, Mover)| on_ramp(values, lane, block.position.x, half_side(block));
        Track::of(self.blocks.into_iter().enumerate().map(centre))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let slope = values.get("slope_deg");
        let (turn, drop) = (tilt(values), END * bearing(slope).y.abs());
        let (least, greatest) =
            (V2::new(-END - 2.0, -LANE_GAP - drop - 2.4), V2::new(END + 2.0, LANE_GAP + drop + 2.2));
        canvas.frame(least, greatest);
        scenery::wind_streaks(
            canvas,
            least,
            greatest - least,
            V2::x() * self.blown,
            2.0 * (switched(values)[0] / 5.0).tanh(),
        );
        // The scale suits the middle mass, since one that fitted the heaviest would hide the others' friction.
        let ([wind, gravity, _], mut masses) = (switched(values), self.blocks.map(|block| block.mass));
        masses.sort_by(f64::total_cmp);
        canvas.fit_arrows(Quantity::Force, (masses[1] * gravity).max(wind.abs()), 1.7);
        canvas.fit_arrows(Quantity::Velocity, values.get("speed").max(10.0), 3.5);
        for (lane, (block, colour)) in self.blocks.into_iter().zip(SERIES).enumerate() {
            let on_ramp = |along: f64, up: f64| on_ramp(values, lane, along, up);
            let (radius, along) = (half_side(block), block.position.x);
            canvas.rectangle(on_ramp(0.0, -0.18), [2.0 * (END + radius) + 0.6, 0.36], -slope, WOOD);
            for metre in -12..=12 {
                canvas.line([0.0, -0.2].map(|up| on_ramp(metre.into(), up)), 1.0, DARK);
            }
            for end in [-1.0, 1.0] {
                canvas.rectangle(on_ramp(end * (END + radius + 0.15), 0.4), [0.3, 0.8], -slope, GREY);
            }
            let centre = on_ramp(along, radius);
            canvas.trail(
                (0..=8).map(|eighth| on_ramp(START + (along - START) * f64::from(eighth) / 8.0, radius)),
                3.0,
                colour.faded(0.5),
            );
            canvas.rectangle(centre, [2.0 * radius; 2], -slope, colour);
            let [(_, weight), (_, normal), wind, friction, bumper] = step_block(&mut { block }, values, STEP);
            // Weight and the normal force point at the next lanes, so their sizes go in the caption.
            let [mass, down, up] = [block.mass, weight.norm(), normal.y].map(number);
            let caption = if canvas.hides_results || canvas.is_narrow {
                amount(block.mass, "kg")
            } else {
                tr!("{mass} kg, mg {down} N, normal {up} N", mass, down, up)
            };
            canvas.text(on_ramp(-END - 0.8, -1.3), caption, colour, Anchor::Right);
            canvas.longest_arrow = Some(2.1);
            for (name, force, side, named_in) in
                [("mg", weight, -1.0, 2), (msg_as("force", "normal"), normal, 1.0, 0)]
            {
                let from = on_ramp(along + side * radius / 2.0, radius + side * radius);
                canvas.arrow(
                    from,
                    turn * force,
                    Quantity::Force,
                    if lane == named_in { tr_as("force", name) } else { "" },
                );
            }
            // Each force along the ramp has its own height on the block, so that none hides another.
            for ((name, force), height) in [(wind, 1.8), (friction, 0.7), (bumper, 1.25)] {
                scenery::force_from_edge(
                    canvas,
                    on_ramp(along, radius * height),
                    radius,
                    (name, turn * force),
                );
            }
            canvas.longest_arrow = Some(6.0);
            let beside = on_ramp(along + 2.2_f64.copysign(block.velocity.x), 1.5);
            canvas.sized_arrow(beside, turn * block.velocity, Quantity::Velocity, "v");
            canvas.gizmo(centre, -slope);
        }
        let grip = turn * V2::x() * (END + 1.4);
        canvas.text(grip - V2::y() * 0.4, format!("θ = {}°", number(slope)), WHITE, Anchor::Below);
        canvas.handle(grip, |to| vec![("slope_deg", -degrees_of(to.xy()))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::GRAVITY;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn every_force_on_every_block_is_drawn_to_one_scale() {
        let (values, mut canvas) = (Values::defaults(DEMO.parameters), Canvas::default());
        (DEMO.start)(&values).draw(&values, &mut canvas);
        let (forces, frictions) =
            (scenery::arrow_lengths(&canvas, ""), scenery::arrow_lengths(&canvas, "friction"));
        // The first arrow is the first block's weight.
        assert_within(1e-9, frictions[0] / forces[0], 0.35 * bearing(3.0).x);
        assert_within(1e-9, frictions[2] / frictions[0], 5.0);
    }

    #[test]
    fn a_bumper_holds_a_block_still_and_is_in_the_sum() {
        for mass in ["m1=1", "m1=0.001"] {
            let values = Values::parse(DEMO.parameters, &["wind=20", "mu=0", "slope_deg=0", mass]).unwrap();
            let end = DEMO.run_to(&values, 10.0, |_, _| ());
            assert!(end.formula(&values)[0].ends_with("bumper = 20 + 0 + 0 + (−20) = 0 N"));
            assert_eq!([0, 3].map(|index| end.readouts(&values)[index].measured), [0.0; 2]);
        }
    }

    #[test]
    fn friction_stops_a_block_and_never_reverses_it() {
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
            // The run is too short for even the lightest block to stop or to reach a bumper.
            let velocity = DEMO.measure(&[&settings[..], &[("speed", 100.0)]].concat(), 5e-4)["v1"];
            let expected = wind / mass + gravity * (bearing(slope).y - mu * bearing(slope).x);
            assert_within(0.01, (velocity - 100.0) / 5e-4, expected);
        }
    }
}
