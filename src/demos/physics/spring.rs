//! A mass on a spring: Hooke's law, damping, and energy going back and forth.

use std::f64::consts::TAU;

use super::track::mass_label;
use crate::demos::palette::{BLUE, DARK, GREY, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Law, Parameter, Plot, Quantity, Readout, Simulation, State, Track, V2, Values,
    amount, factor, number,
};
use crate::math::round_step;
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "spring",
    title: msg("Spring"),
    summary: msg("Hooke's law, and energy passing back and forth."),
    guide: msg(
        "Drag the ring to pull the block, and let go: the period is the same however far you pull. Make the \
         mass four times as large. Then hang it up, or add damping until it no longer swings past the \
         middle.",
    ),
    parameters: &[
        Parameter::mass("mass", msg("Mass m"), 1.0),
        Parameter::new("stiffness", msg("Stiffness k"), "N/m", [0.1, 10.0, 100_000.0]).logarithmic(),
        Parameter::new("damping", msg("Damping c"), "kg/s", [0.0, 0.0, 100.0]).logarithmic(),
        Parameter::new("stretch", msg("Pulled to"), "m", [-2.0, 1.5, 2.0]),
        Parameter::switch("hanging", msg("Hanging"), false).with_examples(&[(
            msg("50 g on 5 N/m"),
            &[("hanging", 1.0), ("mass", 0.05), ("stiffness", 5.0), ("stretch", 0.05)],
        )]),
        Parameter::gravity(0.0, 100.0).only_with("hanging", &[1]),
    ],
    plots: &[
        Plot { title: msg("Position (m)"), readouts: &["position"] },
        Plot { title: msg("Energy (J)"), readouts: &["kinetic_energy", "spring_energy", "heat"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 4.3,
    start: |values| {
        let law = Hooke::new(values);
        Box::new(Spring {
            state: V2::new(values.get("stretch"), 0.0),
            period: law.measure_period(),
            rest_stretch: values.is_on("hanging").then(|| law.settle(values.get("gravity"))),
        })
    },
};

/// The state is the block's position and its velocity, both in the direction that stretches the spring.
#[derive(Clone, Copy)]
struct Hooke {
    mass: f64,
    stiffness: f64,
    damping: f64,
    gravity: f64,
}

impl Law<2> for Hooke {
    fn rate(&self, state: State<2>) -> State<2> {
        V2::new(state.y, self.gravity - (self.stiffness * state.x + self.damping * state.y) / self.mass)
    }

    fn longest_step(&self, _: State<2>) -> f64 {
        0.05 / self.frequency().max(0.1 * self.damping / self.mass)
    }
}

impl Hooke {
    /// The motion about the rest point, where a hanging block's weight is already balanced.
    fn new(values: &Values) -> Self {
        let [mass, stiffness, damping] = ["mass", "stiffness", "damping"].map(|name| values.get(name));
        Self { mass, stiffness, damping, gravity: 0.0 }
    }

    /// In radians a second, without damping.
    fn frequency(&self) -> f64 {
        (self.stiffness / self.mass).sqrt()
    }

    /// Twice the time between two passes through the middle on a trial swing, if the block swings.
    fn measure_period(&self) -> Option<f64> {
        let patience = 5000.0 * self.longest_step(V2::x());
        let first = self.advance_until(V2::x(), patience, |state| state.x < 0.0);
        let second = self.advance_until(first.state, patience, |state| state.x > 0.0);
        (first.is_past && second.is_past).then_some(2.0 * second.elapsed)
    }

    /// How far the block sinks when it is hung on the slack spring, with the damping that calms it soonest.
    fn settle(&self, gravity: f64) -> f64 {
        let calmed = Self { damping: 2.0 * self.mass * self.frequency(), gravity, ..*self };
        calmed.advance(V2::zeros(), 40.0 / self.frequency()).x
    }

    fn predicted_period(&self) -> f64 {
        TAU / (self.stiffness / self.mass - (self.damping / (2.0 * self.mass)).powi(2)).sqrt()
    }
}

#[derive(Clone)]
struct Spring {
    /// The position from the rest point is in x and the velocity in y.
    state: V2,
    period: Option<f64>,
    /// Only a hanging spring has one.
    rest_stretch: Option<f64>,
}

/// The coil from its fixed end to the block, and the block, which is `size` across.
fn draw_coil_and_block(values: &Values, canvas: &mut Canvas, [fixed, centre]: [V2; 2], size: f64) {
    let along = (centre - fixed).normalize();
    let (end, across) = (centre - along * size / 2.0, V2::new(-along.y, along.x));
    let coil = (0..=240).map(|index| {
        let share = f64::from(index) / 240.0;
        let (sin, cos) = (share * 12.0 * TAU).sin_cos();
        fixed.lerp(&end, share) + (along * 0.08 * (1.0 - cos) + across * 0.3 * sin) * size
    });
    canvas.line(coil, 2.0 + 0.3 * values.get("stiffness").log10() as f32, GREY);
    canvas.rectangle(centre, [size; 2], 0.0, BLUE);
    canvas.rectangle(centre, [0.87 * size; 2], 0.0, DARK.faded(0.55));
    canvas.text(centre, mass_label(values.get("mass")), WHITE, Anchor::Centre);
    canvas.gizmo(centre, 0.0);
}

impl Spring {
    /// The kinetic energy, the potential energy above that at the rest point, and the energy lost as heat.
    fn energies(&self, values: &Values) -> [f64; 3] {
        let stored = |stretch: f64| values.get("stiffness") * stretch * stretch / 2.0;
        let (kinetic, spring) = (values.get("mass") * self.state.y.powi(2) / 2.0, stored(self.state.x));
        let lost = (stored(values.get("stretch")) - kinetic - spring).max(0.0);
        [kinetic, spring, if values.is_on("damping") { lost } else { 0.0 }]
    }

    fn draw_energies(&self, values: &Values, canvas: &mut Canvas, least: [f64; 2], greatest: [f64; 2]) {
        let [kinetic, stored, heat] = self.energies(values);
        canvas.energy_bars(
            least,
            greatest,
            &[
                (tr_as("energy", "kinetic"), kinetic),
                (tr_as("energy", "stored"), stored),
                (tr_as("energy", "heat"), heat),
            ],
        );
    }

    fn draw_level(&self, values: &Values, canvas: &mut Canvas) {
        let (law, stretch, x) = (Hooke::new(values), values.get("stretch"), self.state.x);
        // Props are sized in this unit, so that a short pull fills the view as a long one does.
        let unit = if stretch == 0.0 { 1.0 } else { round_step(stretch.abs().max(1e-3)) / 2.0 };
        let at = |x: f64, y: f64| [x * unit, y * unit];
        if canvas.is_narrow {
            canvas.frame(at(-4.0, -1.2), at(3.2, 4.9));
            self.draw_energies(values, canvas, at(-3.9, 3.1), at(0.0, 4.3));
        } else {
            canvas.frame(at(-4.0, -0.9), at(6.4, 2.9));
            self.draw_energies(values, canvas, at(3.5, 0.0), at(6.2, 2.3));
        }
        canvas.gradient(at(-3.9, -0.25), at(3.0, 0.0), DARK, STEEL);
        canvas.gradient(at(-3.9, 0.0), at(-3.6, 2.0), STEEL, STEEL);
        for mark in (-2..=2).map(f64::from) {
            canvas.line([at(mark, 0.0), at(mark, -0.25)], 1.5, GREY);
            canvas.text(at(mark, -0.25), amount(mark * unit, "m"), GREY, Anchor::Below);
        }
        canvas.dashed([at(0.0, 0.0), at(0.0, 2.2)], 1.0, GREY);
        canvas.text(at(0.0, 2.2), tr("rest point"), GREY, Anchor::Above);
        draw_coil_and_block(values, canvas, [at(-3.6, 0.45).into(), V2::new(x, 0.45 * unit)], 0.9 * unit);
        canvas.fit_arrows(Quantity::Force, law.stiffness * stretch, 1.8 * unit);
        canvas.fit_arrows(Quantity::Velocity, law.frequency() * stretch, 1.8 * unit);
        canvas.sized_arrow([x, 1.15 * unit], [-law.stiffness * x, 0.0], Quantity::Force, "F");
        canvas.sized_arrow([x, 1.6 * unit], [self.state.y, 0.0], Quantity::Velocity, "v");
        canvas.dashed([[stretch, 0.0], [stretch, 2.0 * unit]], 1.0, STEEL);
        canvas.handle([stretch, 2.0 * unit], |to| vec![("stretch", to.x)]);
    }

    /// The rest point is at the origin, and a positive position is below it.
    fn draw_hanging(&self, values: &Values, canvas: &mut Canvas, rest: f64) {
        let (law, stretch, y) = (Hooke::new(values), values.get("stretch"), -self.state.x);
        let sag = if canvas.hides_results { round_step(1.1 * rest.max(1e-3)) } else { rest };
        let (above, below) = (sag.max(stretch.abs()), stretch.abs());
        let unit = (above + below).max(1e-3) / 2.6;
        let (ceiling, floor) = (above + 1.3 * unit, -below - 1.2 * unit);
        let bars = if canvas.is_narrow { [1.9, 5.2] } else { [3.6, 6.6] }.map(|x| x * unit);
        canvas.frame([-3.4 * unit, floor], [bars[1], ceiling + 0.3 * unit]);
        self.draw_energies(values, canvas, [bars[0], floor + 0.9 * unit], [bars[1], ceiling - 0.6 * unit]);
        canvas.gradient([-1.6 * unit, ceiling], [1.6 * unit, ceiling + 0.25 * unit], STEEL, DARK);
        let mut level = |y: f64, label: String, colour| {
            canvas.dashed([[-1.7 * unit, y], [0.5 * unit, y]], 1.0, colour);
            canvas.text([-1.8 * unit, y], label, colour, Anchor::Left);
        };
        level(0.0, tr("rest point").into(), GREY);
        level(-stretch, format!("x = {}", amount(stretch, "m")), GREY);
        if !canvas.hides_results && rest > 0.0 {
            canvas.dashed([[-1.7 * unit, rest], [0.5 * unit, rest]], 1.0, YELLOW);
            canvas.text([-1.8 * unit, rest], tr("with no load"), YELLOW, Anchor::Left);
            canvas.line([[-1.5 * unit, 0.0], [-1.5 * unit, rest]], 2.0, YELLOW);
            canvas.text([-1.6 * unit, rest / 2.0], amount(rest, "m"), YELLOW, Anchor::Left);
        }
        draw_coil_and_block(values, canvas, [V2::y() * ceiling, V2::y() * y], 0.8 * unit);
        canvas.fit_arrows(Quantity::Force, law.stiffness * (rest + below), 1.8 * unit);
        canvas.fit_arrows(Quantity::Velocity, law.frequency() * stretch, 1.2 * unit);
        canvas.sized_arrow(
            [0.6 * unit, y],
            [0.0, law.stiffness * (rest - y)],
            Quantity::Force,
            tr_as("force", "spring"),
        );
        canvas.sized_arrow(
            [0.0, y - 0.4 * unit],
            [0.0, -law.mass * values.get("gravity")],
            Quantity::Force,
            "mg",
        );
        canvas.arrow([-0.7 * unit, y], [0.0, -self.state.y], Quantity::Velocity, "v");
        canvas.handle([-1.2 * unit, -stretch], |to| vec![("stretch", -to.y)]);
    }
}

impl Simulation for Spring {
    fn step(&mut self, values: &Values, seconds: f64) {
        // A swing that has died away is left alone, since the very smallest numbers are slow to work with.
        if self.state.amax() > 1e-100 {
            self.state = Hooke::new(values).advance(self.state, seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (law, [kinetic, spring, heat]) = (Hooke::new(values), self.energies(values));
        let [position, velocity, stored] = match self.rest_stretch {
            Some(_) => {
                [msg("Position x, downward"), msg("Velocity v, downward"), msg("Stored: spring and height")]
            }
            None => [msg("Position x"), msg("Velocity v"), msg("Stored in the spring")],
        };
        vec![
            Readout::if_any("period", msg("Period"), "s", self.period).predicted(law.predicted_period()),
            Readout::new("position", position, "m", self.state.x),
            Readout::new("velocity", velocity, "m/s", self.state.y),
            Readout::new("kinetic_energy", msg("Kinetic"), "J", kinetic),
            Readout::new("spring_energy", stored, "J", spring),
            Readout::new("heat", msg("Heat"), "J", heat),
            Readout::if_any("rest_stretch", msg("Stretch at rest"), "m", self.rest_stretch)
                .predicted(self.rest_stretch.map(|_| law.mass * values.get("gravity") / law.stiffness)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (law, x) = (Hooke::new(values), self.state.x);
        let [m, k, c, g] = [law.mass, law.stiffness, law.damping, values.get("gravity")].map(factor);
        let period = law.predicted_period();
        let period = match (values.is_on("damping"), period.is_finite().then(|| number(period))) {
            (false, Some(period)) => tr!("T = 2π√(m / k) = 2π × √({m} / {k}) = {period} s", m, k, period),
            (true, Some(period)) => {
                tr!(
                    "T = 2π / √(k/m − (c/(2m))²) = 2π / √({k} / {m} − ({c} / (2 × {m}))²) = {period} s",
                    k,
                    m,
                    c,
                    period
                )
            }
            (_, None) => tr("The damping c is at least 2√(mk), so it does not swing").into(),
        };
        let force =
            tr!("F = −k·x = −{k} × {x} = {force} N", k, x = factor(x), force = number(-law.stiffness * x));
        if self.rest_stretch.is_none() {
            return vec![force, period];
        }
        let rest = number(law.mass * values.get("gravity") / law.stiffness);
        vec![
            tr!("Stretch at rest = mg / k = {m} × {g} / {k} = {rest} m", m, g, k, rest),
            tr!("Spring and weight together: {force}", force),
            period,
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([if self.rest_stretch.is_some() { -V2::y() } else { V2::x() } * self.state.x])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        match self.rest_stretch {
            Some(rest) => self.draw_hanging(values, canvas, rest),
            None => self.draw_level(values, canvas),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};
    use crate::math::random::Random;

    #[test]
    fn period_and_motion_agree_with_the_closed_form_for_any_mass_and_stiffness() {
        let mut random = Random::new(1, 0);
        for _ in 0..40 {
            let [mass, stiffness] =
                [random.range(-1.0, 2.0), random.range(-1.0, 3.0)].map(|power| 10_f64.powf(power.into()));
            let (readouts, rate) =
                (DEMO.measure(&[("mass", mass), ("stiffness", stiffness)], 2.0), (stiffness / mass).sqrt());
            assert!((readouts["period"] * rate / TAU - 1.0).abs() < 1e-3);
            assert!((readouts["position"] - 1.5 * (2.0 * rate).cos()).abs() < 1e-3);
        }
    }

    #[test]
    fn damping_lengthens_the_period_and_then_ends_the_swing() {
        let period = |damping| {
            DEMO.measure(&[("mass", 1.0), ("stiffness", 25.0), ("damping", damping)], 0.0)["period"]
        };
        assert!((period(6.0) - TAU / 4.0).abs() < 1e-3);
        assert_eq!(period(11.0), 0.0);
    }

    #[test]
    fn any_hanging_mass_rests_at_mg_over_k_and_keeps_its_period() {
        for seed in 0..40 {
            let case = any_settings(&DEMO, seed, ["mass", "stiffness", "gravity"]);
            let [mass, stiffness, gravity] = case.map(|each| each.1);
            let readouts = DEMO.measure(&[&case[..], &[("hanging", 1.0)]].concat(), 0.0);
            assert_within(1e-6, readouts["rest_stretch"], mass * gravity / stiffness);
            assert_within(1e-6, readouts["period"], TAU * (mass / stiffness).sqrt());
        }
    }

    #[test]
    fn an_overdamped_level_spring_has_no_period_and_no_stretch_at_rest() {
        let values = Values::parse(DEMO.parameters, &["damping=100"]).unwrap();
        let readouts = (DEMO.start)(&values).readouts(&values);
        assert_eq!([readouts[0].value(), readouts[6].value()], [None; 2]);
    }
}
