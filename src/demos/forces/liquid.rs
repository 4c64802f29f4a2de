//! Balls dropped into a bottomless liquid reach a terminal speed.

use std::f64::consts::PI;

use super::{mover::Mover, scenery};
use crate::demos::palette::{BLUE, GREY, SERIES, STEEL, WHITE};
use crate::demos::{
    Anchor, Canvas, Colour, Demo, Metric, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values,
    amount, factor, number,
};
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "liquid",
    title: msg("Sinking in a liquid"),
    summary: msg("Drag grows with speed until it balances the weight."),
    guide: msg(
        "Watch the drag arrow settle until it matches the weight. Four times the mass sinks only twice as \
         fast, and the drop height makes no difference in the end. Switch buoyancy on and see which ball \
         floats.",
    ),
    parameters: &[
        Parameter::mass("mass", msg("Mass m"), 10.0),
        Parameter::new("density", msg("Liquid's density ρ"), "kg/m³", [1.0, 1000.0, 14000.0])
            .logarithmic()
            .live(),
        Parameter::new("area", msg("Area A"), "m²", [0.001, 0.05, 10.0]).logarithmic(),
        Parameter::new("drag_coefficient", msg("Drag coefficient Cd"), "", [0.0, 0.47, 5.0]).live(),
        Parameter::new("height", msg("Drop height"), "m", [0.0, 1.5, 3.0]),
        Parameter::gravity(0.0, 30.0).live(),
        Parameter::switch("buoyancy", msg("Buoyancy"), false).live(),
    ],
    plots: &[Plot { title: msg("Speed (m/s)"), readouts: &["speed", "light_speed", "heavy_speed"] }],
    turnable: false,
    step_seconds: STEP,
    preview_seconds: 1.15,
    start: |values| {
        let ball =
            |share| Mover::new(values.get("mass") * share, V2::y() * values.get("height"), V2::zeros());
        Box::new(Tanks { balls: MASS_SHARES.map(ball) })
    },
};

const STEP: f64 = 1.0 / 240.0;
const MASS_SHARES: [f64; 3] = [1.0, 0.25, 4.0];
const TANK_MIDDLES: [f64; 3] = [0.0, -7.0, 7.0];
const HALF_WIDTH: f64 = 3.2;
const VIEW: [f64; 2] = [-5.5, 3.5];
/// Below this depth a tank's view follows its ball down.
const FOLLOW_DEPTH: f64 = 1.8;

#[derive(Clone)]
struct Tanks {
    /// A position is that of the ball's underside. The surface is at 0.
    balls: [Mover; 3],
}

fn radius(values: &Values) -> f64 {
    (values.get("area") / PI).sqrt()
}

/// The factor ½ρA·Cd, which times the square of the speed gives the drag.
fn drag_factor(values: &Values) -> f64 {
    values.get("density") * values.get("area") * values.get("drag_coefficient") / 2.0
}

/// The buoyancy of a ball that is wholly under the surface.
fn full_buoyancy(values: &Values) -> f64 {
    let volume = 4.0 / 3.0 * values.get("area") * radius(values);
    values.get("buoyancy") * values.get("density") * volume * values.get("gravity")
}

/// The speed at which drag balances the load. It is not finite for a ball that floats, or without drag.
fn terminal_speed(mass: f64, values: &Values) -> f64 {
    ((mass * values.get("gravity") - full_buoyancy(values)) / drag_factor(values)).sqrt()
}

/// 1 for a ball that has reached the liquid, and 0 for one above it.
fn wetness(ball: Mover) -> f64 {
    if ball.position.y <= 0.0 { 1.0 } else { 0.0 }
}

/// How far the view of a ball's tank has moved down.
fn scroll(ball: Mover) -> f64 {
    (-ball.position.y - FOLLOW_DEPTH).max(0.0)
}

/// Applies the forces of a step, and returns those that act at its start.
fn apply_forces(ball: &mut Mover, values: &Values, seconds: f64) -> [(&'static str, V2); 3] {
    let (weight, wet) = (ball.apply(-V2::y() * ball.mass * values.get("gravity")), wetness(*ball));
    // Buoyancy builds up over the ball's height like a spring. Solving for the depth at the end of the step
    // keeps a light, wide ball steady.
    let full = wet * full_buoyancy(values);
    let (stiffness, depth) =
        (full / (2.0 * radius(values)), -(ball.position + ball.velocity_after(seconds) * seconds).y);
    let lift = stiffness * depth / (1.0 + stiffness * seconds * seconds / ball.mass);
    let buoyancy = ball.apply(V2::y() * lift.clamp(0.0, full));
    let factor = wet * drag_factor(values);
    ball.apply_drag(factor, seconds);
    [
        ("mg", weight),
        (msg_as("force", "buoyancy"), buoyancy),
        (msg_as("force", "drag"), -ball.velocity * ball.velocity.norm() * factor),
    ]
}

impl Simulation for Tanks {
    fn step(&mut self, values: &Values, seconds: f64) {
        for ball in &mut self.balls {
            apply_forces(ball, values, seconds);
            ball.advance(seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let names = [
            ("speed", msg("Speed → terminal")),
            ("light_speed", msg("Speed with m / 4")),
            ("heavy_speed", msg("Speed with 4m")),
        ];
        let speeds = names.into_iter().zip(self.balls).map(|((name, label), ball)| {
            Readout::new(name, label, "m/s", ball.velocity.norm())
                .predicted(terminal_speed(ball.mass, values))
        });
        speeds
            .chain([Readout::new("depth", msg("Depth, − if above"), "m", -self.balls[0].position.y)])
            .collect()
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (ball, drag_factor) = (self.balls[0], drag_factor(values));
        let (speed, load) = (ball.velocity.norm(), ball.mass * values.get("gravity") - full_buoyancy(values));
        let [drag, terminal] = [drag_factor * speed * speed, terminal_speed(ball.mass, values)].map(number);
        let [k, v, net] = [drag_factor, speed, load].map(factor);
        let weight = if values.is_on("buoyancy") { "(mg − ρVg)" } else { "mg" };
        vec![
            if wetness(ball) == 0.0 {
                tr!(
                    "Above the liquid there is no drag, so a = g = {g} m/s²",
                    g = number(values.get("gravity"))
                )
            } else {
                tr!("drag = ½ρA·Cd·v² = {k} × {v}² = {drag} N", k, v, drag)
            },
            if load < 0.0 {
                tr("The middle ball floats: its weight is less than that of its own volume of the liquid")
                    .into()
            } else if drag_factor == 0.0 {
                tr("With no drag there is no terminal speed").into()
            } else {
                tr!(
                    "Terminal speed = √({weight} / (½ρA·Cd)) = √({net} / {k}) = {terminal} m/s",
                    weight,
                    net,
                    k,
                    terminal
                )
            },
        ]
    }

    // Each tank's view moves by itself, so only the middle one can be measured from the surface.
    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.balls[0].position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        canvas.frame([-11.2, VIEW[0] - 0.2], [10.6, VIEW[1] + 0.8]);
        canvas.metric = Metric::new([0.0, scroll(self.balls[0])], 1.0, "m");
        let (mass, gravity) = (values.get("mass"), values.get("gravity"));
        let entry_speed = (2.0 * gravity * values.get("height")).sqrt();
        canvas.fit_arrows(Quantity::Force, mass * gravity, 0.74);
        canvas.fit_arrows(Quantity::Velocity, terminal_speed(mass, values).max(entry_speed).min(50.0), 2.6);
        canvas.longest_arrow = Some(3.4);
        for ((mut ball, middle), colour) in self.balls.into_iter().zip(TANK_MIDDLES).zip(SERIES) {
            let (scroll, size) = (scroll(ball), radius(values).max(0.35));
            draw_tank(canvas, middle, scroll);
            let centre = V2::new(middle, ball.position.y + radius(values) + scroll);
            for bubble in 1..14 {
                let spread = scenery::scatter(bubble);
                let place = centre + V2::new(spread.x - 0.5, spread.y * ball.velocity.norm().min(3.0));
                if place.y < scroll {
                    canvas.line(
                        Canvas::arc(place, 0.04 + 0.07 * spread.y, 0.0, 360.0),
                        1.0,
                        WHITE.faded(0.5),
                    );
                }
            }
            canvas.ball(centre, size, colour);
            canvas.gizmo(centre, 0.0);
            canvas.text([middle, VIEW[1]], amount(ball.mass, "kg"), colour, Anchor::Above);
            // Buoyancy and drag may both point up, so they stand side by side.
            let apart = if values.is_on("buoyancy") { 0.25 } else { 0.0 };
            for (force, aside) in apply_forces(&mut ball, values, STEP).into_iter().zip([0.0, -apart, apart])
            {
                scenery::force_from_edge(canvas, centre + V2::x() * aside, size, force);
            }
            canvas.sized_arrow(centre + V2::x() * 2.1, ball.velocity, Quantity::Velocity, "v");
        }
        let (post, height) = (TANK_MIDDLES[1] - HALF_WIDTH - 0.5, values.get("height"));
        canvas.line([[post, 0.0], [post, 3.0]], 3.0, STEEL);
        canvas.text(
            [post + 0.4, height],
            tr!("drop {height} m", height = number(height)),
            WHITE,
            Anchor::Right,
        );
        canvas.handle([post, height], |to| vec![("height", to.y)]);
    }
}

/// A window on a tank whose surface has risen by `scroll`.
fn draw_tank(canvas: &mut Canvas, middle: f64, scroll: f64) {
    let (left, right, [bottom, top]) = (middle - HALF_WIDTH, middle + HALF_WIDTH, VIEW);
    let surface = scroll.min(top);
    canvas.gradient([left, surface], [right, top], STEEL.faded(0.25), STEEL.faded(0.05));
    canvas.gradient([left, bottom], [right, surface], Colour::rgb(10, 36, 84), Colour::rgb(24, 96, 150));
    if scroll < top {
        let ripple = |x: f64| [x, surface + 0.04 * (x * 5.0).sin()];
        canvas.line((0..=64).map(|step| ripple(left + 0.1 * f64::from(step))), 3.0, BLUE);
    }
    for speck in scenery::drifting(30, V2::new(right - left, top - bottom), V2::y() * scroll) {
        if bottom + speck.y < surface {
            canvas.dot(V2::new(left, bottom) + speck, 1.5, WHITE.faded(0.3));
        }
    }
    let first_mark = ((scroll - top) / 2.0).ceil().max(1.0) * 2.0;
    for depth in (0..5).map(|mark| first_mark + 2.0 * f64::from(mark)).filter(|depth| scroll - depth > bottom)
    {
        canvas.line([[left, scroll - depth], [left + 0.25, scroll - depth]], 1.5, GREY);
        canvas.text([left + 0.2, scroll - depth], amount(depth, "m"), GREY, Anchor::Right);
    }
    for wall in [left, right] {
        canvas.line([[wall, bottom], [wall, top]], 2.0, GREY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::GRAVITY;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn the_three_weights_are_drawn_in_proportion_and_there_is_no_drag_in_the_air() {
        let (values, mut canvas) = (Values::defaults(DEMO.parameters), Canvas::default());
        let tanks = DEMO.run_to(&values, 0.3, |_, _| ());
        tanks.draw(&values, &mut canvas);
        let weights = scenery::arrow_lengths(&canvas, "mg");
        for (weight, share) in weights.iter().zip(MASS_SHARES) {
            assert_within(1e-9, weight / weights[0], share);
        }
        assert!(tanks.formula(&values)[0].contains("no drag"));
    }

    #[test]
    fn settles_at_the_terminal_speed() {
        for seed in 0..30 {
            let mut settings = any_settings(&DEMO, seed, ["mass", "density", "area", "drag_coefficient"]);
            // Tonnes would take hours to settle.
            settings[0].1 = settings[0].1.min(100.0);
            let [mass, density, area, coefficient] = settings.map(|setting| setting.1);
            let terminal = (2.0 * mass * GRAVITY / (density * area * coefficient)).sqrt();
            assert_within(0.01, DEMO.measure(&settings, 2.0 + 4.0 * terminal / GRAVITY)["speed"], terminal);
        }
    }

    #[test]
    fn the_strongest_drag_never_bounces_a_ball() {
        let (mut values, mut deepest) = (Values::defaults(DEMO.parameters), f64::MIN);
        for (name, value) in [("mass", 0.1), ("density", 14000.0), ("area", 10.0), ("drag_coefficient", 5.0)]
        {
            values.set(name, value);
        }
        DEMO.run_to(&values, 3.0, |_, tanks| {
            let depth = tanks.readouts(&values)[3].measured;
            assert!(depth > deepest);
            deepest = depth;
        });
    }

    #[test]
    fn a_light_ball_floats_when_buoyancy_is_on() {
        let readouts = DEMO.measure(&[("buoyancy", 1.0), ("mass", 2.0)], 60.0);
        assert!((0.0..0.25).contains(&readouts["depth"]) && readouts["speed"] < 0.05, "{readouts:?}");
    }
}
