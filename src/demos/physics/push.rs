//! A crate pushed along a slope, against static and kinetic friction.

use super::track::mass_label;
use crate::demos::palette::{DARK, FORCE, GREY, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Law, Metric, Parameter, Plot, Quantity, Readout, Simulation, State, Track, V2,
    Values, amount, bearing, factor, number, without_noise,
};
use crate::math::round_step;
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "push",
    title: msg("Push a crate"),
    summary: msg("It takes more to start a crate than to keep it going."),
    guide: msg(
        "Drag the ring under the graph to change the push while the crate moves. Static friction matches \
         your push up to a limit, and then the weaker kinetic friction takes over. With no push, tilt the \
         slope until the crate slips: there tan θ is the static μ.",
    ),
    parameters: &[
        Parameter::mass("mass", msg("Mass m"), 10.0),
        Parameter::new("force", msg("Push F"), "N", [-20_000.0, 60.0, 20_000.0]).live(),
        Parameter::new("mu_static", msg("Static μ"), "", [0.0, 0.5, 2.0]),
        Parameter::new("mu_kinetic", msg("Kinetic μ"), "", [0.0, 0.3, 2.0]).with_examples(&[
            (msg("Wood on wood"), &[("mu_static", 0.5), ("mu_kinetic", 0.3)]),
            (msg("Rubber on concrete"), &[("mu_static", 1.0), ("mu_kinetic", 0.7)]),
            (msg("Ice on ice"), &[("mu_static", 0.1), ("mu_kinetic", 0.03)]),
        ]),
        Parameter::new("slope_deg", msg("Slope θ"), "°", [0.0, 0.0, 90.0]),
        Parameter::gravity(0.0, 100.0),
    ],
    plots: &[
        Plot { title: msg("Velocity (m/s)"), readouts: &["velocity"] },
        Plot { title: msg("Friction (N)"), readouts: &["friction"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 1.5,
    start: |_| Box::new(Crate { state: V2::zeros() }),
};

const SIZE: [f64; 2] = [1.7, 1.2];

/// The forces on the crate, in newtons.
struct Forces {
    mass: f64,
    push: f64,
    /// The part of the weight that acts down the slope.
    pull: f64,
    normal: f64,
    /// The most that friction can hold. A crate that kinetic friction would stop at once does not start either.
    grip: f64,
    kinetic: f64,
}

impl Forces {
    fn new(values: &Values) -> Self {
        let [mass, push, held, sliding] =
            ["mass", "force", "mu_static", "mu_kinetic"].map(|name| values.get(name));
        let weight = bearing(values.get("slope_deg")) * mass * values.get("gravity");
        let (normal, pull) = (weight.x, weight.y);
        Self { mass, push, pull, normal, grip: held.max(sliding) * normal, kinetic: sliding * normal }
    }

    /// The uphill force without friction.
    fn drive(&self) -> f64 {
        self.push - self.pull
    }

    /// The way that a crate at this velocity slides: 1 uphill, −1 downhill, or 0 if it holds.
    fn way(&self, velocity: f64) -> f64 {
        if velocity != 0.0 {
            velocity.signum()
        } else if self.drive().abs() > self.grip + 1e-12 * (self.pull + self.grip) {
            self.drive().signum()
        } else {
            0.0
        }
    }

    /// Uphill is positive.
    fn friction(&self, way: f64) -> f64 {
        if way == 0.0 { -self.drive() } else { -way * self.kinetic }
    }

    fn law(&self, way: f64) -> Slide {
        Slide { force: self.drive() + self.friction(way), mass: self.mass }
    }
}

/// Motion under a steady force. The state is the displacement and the velocity.
struct Slide {
    force: f64,
    mass: f64,
}

impl Law<2> for Slide {
    fn rate(&self, state: State<2>) -> State<2> {
        V2::new(state.y, self.force / self.mass)
    }

    fn longest_step(&self, _: State<2>) -> f64 {
        f64::INFINITY
    }
}

#[derive(Clone)]
struct Crate {
    /// The displacement up the slope is in x and the velocity in y.
    state: V2,
}

impl Crate {
    /// The velocity that a trial second under the present forces adds.
    fn acceleration(&self, forces: &Forces) -> f64 {
        forces.law(forces.way(self.state.y)).advance(V2::zeros(), 1.0).y
    }

    /// What the acceleration leaves unexplained by the push and the weight. Uphill is positive.
    fn friction(&self, forces: &Forces) -> f64 {
        without_noise(forces.mass * self.acceleration(forces) - forces.drive(), 1e-9 * forces.drive().abs())
    }

    /// The view follows the crate, so the slope's marks slide past it.
    fn draw_slope(&self, degrees: f64, reach: f64, canvas: &mut Canvas) {
        let (uphill, out) = (bearing(degrees), bearing(degrees + 90.0));
        let at = |along: f64, depth: f64| uphill * along - out * (SIZE[1] / 2.0 + depth);
        let (solid, clear) = (STEEL.faded(0.8), STEEL.faded(0.0));
        canvas.shaded([
            (at(-reach, 0.0), solid),
            (at(reach, 0.0), solid),
            (at(reach, 1.3), clear),
            (at(-reach, 1.3), clear),
        ]);
        canvas.line([at(-reach, 0.0), at(reach, 0.0)], 2.5, GREY);
        for metres in (-6..=6).map(|mark| self.state.x.round() + f64::from(mark)) {
            let along = metres - self.state.x;
            if along.abs() < reach {
                canvas.line([at(along, 0.0), at(along, 0.25)], 1.5, GREY);
                if metres % 2.0 == 0.0 && !canvas.hides_results {
                    canvas.text(at(along, 0.6), amount(metres, "m"), GREY, Anchor::Centre);
                }
            }
        }
        let foot = at(-reach, 0.0);
        if degrees > 0.0 {
            canvas.dashed([foot, foot + V2::x() * 2.0], 1.0, GREY);
            canvas.angle(foot, 1.6, [0.0, degrees], format!("θ = {}°", number(degrees)), WHITE);
        }
        canvas.handle(at(reach, 0.0), move |to| {
            let lean = (SIZE[1] / 2.0).atan2(reach);
            vec![("slope_deg", ((to.y.atan2(to.x) + lean).to_degrees() * 2.0).round() / 2.0)]
        });
    }

    /// The friction that each push meets in a crate at rest, with a dot for the crate as it is.
    fn draw_graph(&self, forces: &Forces, [left, right]: [f64; 2], canvas: &mut Canvas) {
        let (bottom, top, middle) = (-1.3, 2.3, left.midpoint(right));
        let widest = round_step((1.4 * (forces.pull + forces.grip)).max(forces.mass));
        let per_newton = V2::new((right - middle) / widest, (top - bottom) / (1.25 * forces.grip).max(1e-9));
        let at = |push: f64, friction: f64| {
            V2::new(middle, bottom) + per_newton.component_mul(&V2::new(push, friction))
        };
        let push = forces.push.clamp(-widest, widest);
        canvas.gradient([left, bottom], [right, top], DARK, DARK.faded(0.5));
        canvas.line([[middle, bottom], [middle, top]], 1.0, STEEL);
        canvas.line([[left, bottom], [right, bottom]], 5.0, STEEL);
        canvas.line([at(0.0, 0.0), at(push, 0.0)], 5.0, FORCE);
        canvas.text([middle, top], tr("friction against push"), WHITE, Anchor::Above);
        canvas.text(
            [middle, bottom - 0.8],
            format!("F = {}", amount(forces.push, "N")),
            FORCE,
            Anchor::Below,
        );
        for end in [-widest, widest] {
            canvas.text(at(0.9 * end, 0.0) - V2::y() * 0.2, amount(end, "N"), GREY, Anchor::Below);
        }
        if !canvas.hides_results {
            let Forces { pull, grip, kinetic, .. } = *forces;
            canvas.line([at(pull - grip, grip), at(pull, 0.0), at(pull + grip, grip)], 2.5, YELLOW);
            for side in [-1.0, 1.0] {
                canvas.dashed([at(pull + side * grip, grip), at(pull + side * grip, kinetic)], 1.0, GREY);
                canvas.line([at(pull + side * grip, kinetic), at(side * widest, kinetic)], 2.5, WHITE);
            }
            canvas.text(at(pull + grip, grip), tr_as("friction", "static"), YELLOW, Anchor::Above);
            canvas.text(
                at(-widest, kinetic) + V2::y() * 0.3,
                tr_as("friction", "kinetic"),
                WHITE,
                Anchor::Right,
            );
            if push == forces.push {
                canvas.dot(at(push, self.friction(forces).abs()), 6.0, FORCE);
            }
        }
        let notch = widest / 100.0;
        canvas.handle(at(push, 0.0), move |to| {
            vec![("force", ((to.x - middle) / per_newton.x / notch).round() * notch)]
        });
    }
}

impl Simulation for Crate {
    fn step(&mut self, values: &Values, seconds: f64) {
        let forces = Forces::new(values);
        let way = forces.way(self.state.y);
        let reached = forces.law(way).advance_until(self.state, seconds, |state| state.y * way < 0.0);
        self.state = reached.state;
        if reached.is_past {
            // It has come to a stop, where it holds or sets off the other way.
            self.state =
                forces.law(forces.way(0.0)).advance(V2::x() * self.state.x, seconds - reached.elapsed);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let forces = Forces::new(values);
        let friction = forces.friction(forces.way(self.state.y));
        vec![
            Readout::new("acceleration", msg("Acceleration"), "m/s²", self.acceleration(&forces))
                .predicted((forces.drive() + friction) / forces.mass),
            Readout::new("normal_force", msg("Normal force"), "N", forces.normal),
            Readout::new("friction", msg("Size of friction"), "N", self.friction(&forces).abs())
                .predicted(friction.abs()),
            Readout::new("velocity", msg("Velocity"), "m/s", self.state.y),
            Readout::new("displacement", msg("Displacement"), "m", self.state.x),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let forces = Forces::new(values);
        let [m, g, held, sliding] =
            ["mass", "gravity", "mu_static", "mu_kinetic"].map(|name| factor(values.get(name)));
        let (way, angle, n) =
            (forces.way(self.state.y), number(values.get("slope_deg")), factor(forces.normal));
        let [r, grip, needed, f] =
            [forces.normal, forces.grip, forces.drive().abs(), forces.kinetic].map(number);
        let normal = tr!("Normal force R = mg·cos θ = {m} × {g} × cos({angle}°) = {r} N", m, g, angle, r);
        if way == 0.0 {
            let limit = if values.get("mu_kinetic") > values.get("mu_static") {
                tr!(
                    "Kinetic μ is the greater here, so the limit is μR = {sliding} × {n} = {grip} N",
                    sliding,
                    n,
                    grip
                )
            } else {
                tr!("The limit of static friction is μR = {held} × {n} = {grip} N", held, n, grip)
            };
            return vec![normal, limit, tr!("Friction of {needed} N is enough, so the crate holds", needed)];
        }
        let [push, pull, kinetic] = [forces.push, forces.pull, forces.kinetic].map(factor);
        let sign = if way > 0.0 { '−' } else { '+' };
        let a = number((forces.drive() + forces.friction(way)) / forces.mass);
        let law = if values.is_on("slope_deg") {
            tr!(
                "a = (F − mg·sin θ {sign} f) / m = ({push} − {pull} {sign} {kinetic}) / {m} = {a} m/s²",
                sign,
                push,
                pull,
                kinetic,
                m,
                a
            )
        } else {
            tr!(
                "a = (F {sign} f) / m = ({push} {sign} {kinetic}) / {m} = {a} m/s²",
                sign,
                push,
                kinetic,
                m,
                a
            )
        };
        vec![normal, tr!("Kinetic friction f = μR = {sliding} × {n} = {f} N", sliding, n, f), law]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([bearing(values.get("slope_deg")) * self.state.x])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (forces, degrees, gravity) =
            (Forces::new(values), values.get("slope_deg"), values.get("gravity"));
        let (uphill, out, weight) = (bearing(degrees), bearing(degrees + 90.0), forces.mass * gravity);
        let (reach, graph) = if canvas.is_narrow { (3.2, [4.2, 8.4]) } else { (5.2, [6.8, 12.8]) };
        let height = (reach * uphill.y + 0.9).max(3.5);
        canvas.frame([-reach - 0.4, -height], [graph[1] + 0.4, height]);
        canvas.metric = Metric::new(-uphill * self.state.x, 1.0, "m");
        self.draw_slope(degrees, reach, canvas);
        self.draw_graph(&forces, graph, canvas);

        let at = |along: f64, up: f64| uphill * along * SIZE[0] / 2.0 + out * up * SIZE[1] / 2.0;
        canvas.rectangle(V2::zeros(), SIZE, degrees, WOOD);
        canvas.rectangle(V2::zeros(), SIZE.map(|side| side - 0.25), degrees, DARK.faded(0.35));
        canvas.text(V2::zeros(), mass_label(forces.mass), WHITE, Anchor::Centre);
        canvas.gizmo(V2::zeros(), degrees);
        let (friction, acceleration) = (self.friction(&forces), self.acceleration(&forces));
        canvas.longest_arrow = Some(3.0);
        canvas.fit_arrows(Quantity::Force, weight.max(forces.push.abs()), 2.3);
        canvas.fit_arrows(Quantity::Velocity, 10.0, 2.5);
        canvas.fit_arrows(Quantity::Acceleration, gravity.max(forces.push.abs() / forces.mass), 3.0);
        canvas.sized_arrow(at(0.0, -1.0), [0.0, -weight], Quantity::Force, tr_as("force", "weight"));
        canvas.sized_arrow(at(0.0, 1.0), out * forces.normal, Quantity::Force, tr_as("force", "normal"));
        canvas.sized_arrow(
            at(forces.push.signum(), 0.3),
            uphill * forces.push,
            Quantity::Force,
            tr_as("force", "push"),
        );
        canvas.sized_arrow(
            at(friction.signum(), -0.7),
            uphill * friction,
            Quantity::Force,
            tr_as("force", "friction"),
        );
        canvas.arrow(at(0.5 * self.state.y.signum(), 1.7), uphill * self.state.y, Quantity::Velocity, "v");
        if !canvas.hides_results {
            canvas.arrow(
                at(0.5 * acceleration.signum(), 2.7),
                uphill * acceleration,
                Quantity::Acceleration,
                "a",
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};
    use crate::math::random::Random;

    #[test]
    fn ten_kilograms_hold_at_49_newtons_and_slide_at_50() {
        let (held, sliding) = (DEMO.measure(&[("force", 49.0)], 2.0), DEMO.measure(&[("force", 50.0)], 0.0));
        assert_eq!([held["acceleration"], held["displacement"], held["friction"]], [0.0, 0.0, 49.0]);
        assert_within(1e-9, sliding["acceleration"], 2.057);
        assert_within(1e-9, sliding["normal_force"], 98.1);
    }

    #[test]
    fn any_crate_holds_or_slides_as_the_closed_form_says() {
        for seed in 0..100 {
            let case = any_settings(&DEMO, seed, ["mass", "mu_static", "mu_kinetic", "slope_deg"]);
            let [mass, held, sliding, degrees] = case.map(|each| each.1);
            let force = (mass * f64::from(Random::new(seed, 1).range(-25.0, 25.0))).clamp(-2e4, 2e4);
            let (sin, cos) = degrees.to_radians().sin_cos();
            let drive = force / mass - 9.81 * sin;
            let slides = drive.abs() > held.max(sliding) * 9.81 * cos;
            let expected = if slides { drive - drive.signum() * sliding * 9.81 * cos } else { 0.0 };
            let readouts = DEMO.measure(&[&case[..], &[("force", force)]].concat(), 1.0);
            assert_within(1e-6, readouts["acceleration"], expected);
            assert_within(1e-6, readouts["displacement"], expected / 2.0);
        }
    }

    #[test]
    fn a_crate_that_is_let_go_slides_to_a_stop_and_stays() {
        let mut values = Values::defaults(DEMO.parameters);
        values.set("force", 0.0);
        let mut sliding = Crate { state: V2::new(0.0, 3.0) };
        (0..20).for_each(|_| sliding.step(&values, 0.1));
        assert_eq!(sliding.state.y, 0.0);
        assert_within(1e-9, sliding.state.x, 9.0 / (2.0 * 0.3 * 9.81));
    }
}
