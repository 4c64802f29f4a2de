//! A pendulum on a light rod, beside the one that the small-angle rule describes.

use std::f64::consts::TAU;

use crate::demos::palette::{BLUE, GREY, STEEL, VIOLET, WHITE};
use crate::demos::{
    Anchor, Canvas, Demo, Law, Parameter, Plot, Quantity, Readout, Simulation, State, Track, V2, Values,
    amount, bearing, factor, number,
};
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "pendulum",
    title: msg("Pendulum"),
    summary: msg("The textbook's period is only right for small swings."),
    guide: msg(
        "Drag the ring on the arc to lift the bob, and let go. The violet ghost follows the small-angle \
         rule: it keeps pace at 10° and runs ahead at 90°. Which of the length, the mass and gravity change \
         the period?",
    ),
    parameters: &[
        Parameter::new("length", msg("Length L"), "m", [0.01, 1.0, 100.0]).logarithmic(),
        Parameter::new("amplitude_deg", msg("Let go from θ₀"), "°", [0.0, 60.0, 179.0]),
        Parameter::gravity(0.01, 100.0),
        Parameter::mass("mass", msg("Mass m"), 1.0),
    ],
    plots: &[
        Plot { title: msg("Angle (°)"), readouts: &["angle_deg"] },
        Plot { title: msg("Energy (J)"), readouts: &["kinetic_energy", "potential_energy"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 4.65,
    start: |values| {
        let (laws, amplitude) = (Swing::both(values), values.get("amplitude_deg").to_radians());
        let periods = laws.map(|law| law.measure_period(amplitude));
        Box::new(Pendulum { states: [V2::x() * amplitude; 2], periods })
    },
};

/// The state is the angle from straight down and its rate, in radians.
#[derive(Clone, Copy)]
struct Swing {
    /// √(g/L)
    frequency: f64,
    /// Whether sin θ is taken to be θ.
    is_small_angle: bool,
}

impl Law<2> for Swing {
    fn rate(&self, state: State<2>) -> State<2> {
        V2::new(state.y, -self.frequency.powi(2) * if self.is_small_angle { state.x } else { state.x.sin() })
    }

    fn longest_step(&self, _: State<2>) -> f64 {
        0.01 / self.frequency
    }
}

impl Swing {
    /// The true law, and the ghost's.
    fn both(values: &Values) -> [Self; 2] {
        let frequency = (values.get("gravity") / values.get("length")).sqrt();
        [false, true].map(|is_small_angle| Self { frequency, is_small_angle })
    }

    /// Four times a trial fall to the bottom. A bob that hangs still is given the least of nudges.
    fn measure_period(&self, amplitude: f64) -> f64 {
        let start = V2::x() * amplitude.max(1e-9);
        4.0 * self.advance_until(start, 10.0 / self.frequency, |state| state.x < 0.0).elapsed
    }
}

fn small_angle_period(values: &Values) -> f64 {
    TAU * (values.get("length") / values.get("gravity")).sqrt()
}

/// The true period over the small-angle one: 1 over the arithmetic-geometric mean of 1 and cos(θ₀/2).
fn lengthening(values: &Values) -> f64 {
    let start = (1.0, bearing(values.get("amplitude_deg") / 2.0).x);
    1.0 / (0..10).fold(start, |(a, b), _| (f64::midpoint(a, b), (a * b).sqrt())).0
}

/// The unit vector from the pivot to a bob at this angle.
fn outward(radians: f64) -> V2 {
    V2::new(radians.sin(), -radians.cos())
}

#[derive(Clone)]
struct Pendulum {
    /// The bob and its ghost, in the order of [`Swing::both`].
    states: [V2; 2],
    periods: [f64; 2],
}

impl Pendulum {
    /// The kinetic energy, and the potential energy above the lowest point.
    fn energies(&self, values: &Values) -> [f64; 2] {
        let ([length, gravity, mass], bob) =
            (["length", "gravity", "mass"].map(|name| values.get(name)), self.states[0]);
        [mass * (length * bob.y).powi(2) / 2.0, 2.0 * mass * gravity * length * (bob.x / 2.0).sin().powi(2)]
    }

    fn draw_arrows(&self, values: &Values, radius: f64, canvas: &mut Canvas) {
        let ([length, gravity, mass], bob) =
            (["length", "gravity", "mass"].map(|name| values.get(name)), self.states[0]);
        let (out, drop) = (outward(bob.x), 1.0 - bearing(values.get("amplitude_deg")).x);
        let (centre, along) = (out * length, V2::new(-out.y, out.x));
        let tension = mass * (length * bob.y * bob.y - gravity * out.y);
        // Both the speed and the tension are greatest at the bottom.
        canvas.fit_arrows(Quantity::Force, mass * gravity * (1.0 + 2.0 * drop), 0.7 * length);
        canvas.fit_arrows(Quantity::Velocity, (2.0 * gravity * length * drop).sqrt(), 0.7 * length);
        canvas.sized_arrow(centre - V2::y() * radius, [0.0, -mass * gravity], Quantity::Force, "mg");
        canvas.sized_arrow(
            centre - out * radius * tension.signum(),
            -out * tension,
            Quantity::Force,
            tr_as("force", "rod"),
        );
        canvas.arrow(
            centre + along * radius * bob.y.signum(),
            along * length * bob.y,
            Quantity::Velocity,
            "v",
        );
    }
}

impl Simulation for Pendulum {
    fn step(&mut self, values: &Values, seconds: f64) {
        for (state, law) in self.states.iter_mut().zip(Swing::both(values)) {
            *state = law.advance(*state, seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let ([kinetic, potential], simple, bob) =
            (self.energies(values), small_angle_period(values), self.states[0]);
        vec![
            Readout::new("period", msg("Period T"), "s", self.periods[0])
                .predicted(simple * lengthening(values)),
            Readout::new("small_angle_period", msg("Small-angle period T₀"), "s", self.periods[1])
                .predicted(simple),
            Readout::new("angle_deg", msg("Angle θ"), "°", bob.x.to_degrees()),
            Readout::new("speed", msg("Speed"), "m/s", values.get("length") * bob.y.abs()),
            Readout::new("kinetic_energy", msg("Kinetic"), "J", kinetic),
            Readout::new("potential_energy", msg("Potential"), "J", potential),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (simple, longer) = (small_angle_period(values), lengthening(values));
        let [length, g, k, small] = [values.get("length"), values.get("gravity"), longer, simple].map(factor);
        let [angle, period] = [values.get("amplitude_deg"), simple * longer].map(number);
        vec![
            tr!(
                "Small swings: T₀ = 2π√(L / g) = 2π × √({length} / {g}) = {period} s",
                length,
                g,
                period = number(simple)
            ),
            tr!("A swing from {angle}°: T = {k} × T₀ = {k} × {small} = {period} s", angle, k, small, period),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([outward(self.states[0].x) * values.get("length")])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (length, amplitude) = (values.get("length"), values.get("amplitude_deg"));
        let (pivot, release) = (V2::zeros(), outward(amplitude.to_radians()));
        let at = |x: f64, y: f64| [x * length, y * length];
        let (top, bars) =
            (release.y.max(0.0) + 0.25, if canvas.is_narrow { [1.25, 2.45] } else { [1.7, 2.8] });
        canvas.frame(at(-1.5, -1.55), at(bars[1], top));
        let [kinetic, potential] = self.energies(values);
        canvas.energy_bars(
            at(bars[0], -1.2),
            at(bars[1], top - 0.3),
            &[(tr_as("energy", "kinetic"), kinetic), (tr_as("energy", "potential"), potential)],
        );

        canvas.dashed(Canvas::arc(pivot, length, -90.0 - amplitude, amplitude - 90.0), 1.0, STEEL);
        canvas.dashed([at(0.0, 0.0), at(0.0, -1.0)], 1.0, STEEL);
        canvas.polygon([at(0.0, -0.02), at(0.12, 0.1), at(-0.12, 0.1)], STEEL);
        let radius = length * (0.075 + 0.008 * values.get("mass").log10());
        let [bob, ghost] = self.states.map(|state| outward(state.x) * length);
        canvas.dashed([pivot, ghost], 1.5, VIOLET.faded(0.7));
        canvas.disc(ghost, radius, VIOLET.faded(0.45));
        canvas.text(at(-1.45, top - 0.1), tr("ghost: small-angle rule"), VIOLET, Anchor::Right);
        canvas.angle(pivot, 0.22 * length, [-90.0, self.states[0].x.to_degrees() - 90.0], "θ", GREY);
        canvas.line([pivot, bob], 2.5, GREY);
        canvas.dot(pivot, 4.0, WHITE);
        canvas.ball(bob, radius, BLUE);
        canvas.gizmo(bob, self.states[0].x.to_degrees());
        self.draw_arrows(values, radius, canvas);

        canvas.handle(release * length, |to| {
            vec![("amplitude_deg", to.x.abs().atan2(-to.y).to_degrees().round())]
        });
        canvas.line([at(-1.3, 0.0), at(-1.3, -1.0)], 4.0, STEEL);
        canvas.text(at(-1.32, -0.5), format!("L = {}", amount(length, "m")), GREY, Anchor::Left);
        canvas.handle(at(-1.3, -1.0), |to| vec![("length", (-to.y * 100.0).round() / 100.0)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn a_metre_from_90_degrees() {
        let readouts = DEMO.measure(&[("amplitude_deg", 90.0)], 0.0);
        assert_within(1e-5, readouts["period"], 2.36784);
        assert_within(1e-5, readouts["small_angle_period"], 2.00607);
    }

    #[test]
    fn any_swing_has_the_exact_period_and_keeps_its_energy() {
        let widest = [("length", 0.01), ("amplitude_deg", 179.0), ("gravity", 100.0), ("mass", 1.0)];
        for case in cases(&DEMO, 40).chain([widest]) {
            let ([length, degrees, gravity, mass], readouts) =
                (case.map(|each| each.1), DEMO.measure(&case, 2.0));
            let mut values = Values::defaults(DEMO.parameters);
            values.set("amplitude_deg", degrees);
            assert_within(1e-5, readouts["period"], TAU * (length / gravity).sqrt() * lengthening(&values));
            let energy = mass * gravity * length * (1.0 - degrees.to_radians().cos());
            assert_within(1e-6, readouts["kinetic_energy"] + readouts["potential_energy"], energy);
        }
    }
}
