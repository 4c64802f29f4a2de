//! A mass on a spring: Hooke's law, damping, and energy going back and forth.

use std::f64::consts::TAU;

use crate::demos::palette::{BLUE, DARK, GREY, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "spring",
    title: "Spring",
    summary: "Hooke's law, and energy passing back and forth.",
    guide: "Drag the ring to pull the block, and let go: the period is the same however far you pull. Make the mass four \
            times as large. Then add damping until it no longer swings past the middle.",
    parameters: &[
        Parameter::new("mass", "Mass m", "kg", [0.1, 1.0, 100.0]).logarithmic(),
        Parameter::new("stiffness", "Stiffness k", "N/m", [0.1, 10.0, 1000.0]).logarithmic(),
        Parameter::new("damping", "Damping c", "kg/s", [0.0, 0.0, 100.0]).logarithmic(),
        Parameter::new("stretch", "Pulled to", "m", [-2.0, 1.5, 2.0]),
    ],
    plots: &[
        Plot { title: "Position (m)", readouts: &["position"] },
        Plot { title: "Energy (J)", readouts: &["kinetic_energy", "spring_energy", "heat"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 4.3,
    start: |values| {
        Box::new(Spring { block: Block::at(values.get("stretch")), period: measure_period(values) })
    },
};

const WALL: f64 = -3.6;
const BLOCK_SIZE: f64 = 0.9;

#[derive(Clone, Copy)]
struct Block {
    /// The block's position is in x and its velocity in y.
    state: V2,
}

impl Block {
    fn at(position: f64) -> Self {
        Self { state: V2::new(position, 0.0) }
    }

    /// The quickest rate at which anything changes, in 1/s.
    fn fastest_rate(values: &Values) -> f64 {
        (values.get("stiffness") / values.get("mass")).sqrt().max(values.get("damping") / values.get("mass"))
    }

    /// Steps by classical Runge-Kutta, in as many parts as a stiff spring or heavy damping needs.
    fn swing(&mut self, values: &Values, seconds: f64) {
        let [mass, stiffness, damping] = ["mass", "stiffness", "damping"].map(|name| values.get(name));
        let rate = |state: V2| V2::new(state.y, -(stiffness * state.x + damping * state.y) / mass);
        let parts = (seconds * Self::fastest_rate(values) * 10.0).ceil();
        let step = seconds / parts;
        for _ in 0..parts as u32 {
            let first = rate(self.state);
            let second = rate(self.state + first * (step / 2.0));
            let third = rate(self.state + second * (step / 2.0));
            self.state += (first + (second + third) * 2.0 + rate(self.state + third * step)) * (step / 6.0);
        }
    }
}

/// Twice the time between two passes through the middle on a trial swing, or 0 if the block does not swing.
fn measure_period(values: &Values) -> f64 {
    let (mut block, step, mut passes) = (Block::at(1.0), 0.02 / Block::fastest_rate(values), Vec::new());
    for index in 0..10_000 {
        let before = block.state.x;
        block.swing(values, step);
        if (before > 0.0) != (block.state.x > 0.0) {
            passes.push((f64::from(index) + before / (before - block.state.x)) * step);
        }
        if let [first, second] = passes[..] {
            return 2.0 * (second - first);
        }
    }
    0.0
}

#[derive(Clone)]
struct Spring {
    block: Block,
    period: f64,
}

impl Spring {
    /// The kinetic energy, the energy in the spring, and the energy lost as heat.
    fn energies(&self, values: &Values) -> [f64; 3] {
        let stored = |stretch: f64| values.get("stiffness") * stretch * stretch / 2.0;
        let (kinetic, spring) =
            (values.get("mass") * self.block.state.y.powi(2) / 2.0, stored(self.block.state.x));
        [
            kinetic,
            spring,
            if values.is_on("damping") {
                (stored(values.get("stretch")) - kinetic - spring).max(0.0)
            } else {
                0.0
            },
        ]
    }
}

fn predicted_period(values: &Values) -> f64 {
    TAU / (values.get("stiffness") / values.get("mass")
        - (values.get("damping") / (2.0 * values.get("mass"))).powi(2))
    .sqrt()
}

impl Simulation for Spring {
    fn step(&mut self, values: &Values, seconds: f64) {
        self.block.swing(values, seconds);
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [kinetic, spring, heat] = self.energies(values);
        vec![
            Readout::new("period", "Period", "s", self.period).predicted(predicted_period(values)),
            Readout::new("position", "Position x", "m", self.block.state.x),
            Readout::new("velocity", "Velocity v", "m/s", self.block.state.y),
            Readout::new("kinetic_energy", "Kinetic", "J", kinetic),
            Readout::new("spring_energy", "In the spring", "J", spring),
            Readout::new("heat", "Heat", "J", heat),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([m, k, c], x) =
            (["mass", "stiffness", "damping"].map(|name| number(values.get(name))), self.block.state.x);
        let period = predicted_period(values);
        let period = match (values.is_on("damping"), period.is_finite()) {
            (false, _) => format!("T = 2π√(m/k) = 2π√({m} / {k}) = {} s", number(period)),
            (true, true) => {
                format!("T = 2π / √(k/m − (c/2m)²) = 2π / √({k}/{m} − ({c}/(2·{m}))²) = {} s", number(period))
            }
            (true, false) => format!("c = {c} is at least 2√(mk), so it does not swing"),
        };
        vec![
            format!("F = −k·x = −{k} · ({}) = {} N", number(x), number(-values.get("stiffness") * x)),
            period,
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (x, centre) = (self.block.state.x, V2::new(self.block.state.x, BLOCK_SIZE / 2.0));
        canvas.frame([WALL - 0.4, -0.7], [6.2, 2.9]);
        canvas.gradient([WALL - 0.3, -0.25], [3.0, 0.0], DARK, STEEL);
        canvas.rectangle(V2::new(WALL - 0.15, 1.0), [0.3, 2.0], 0.0, STEEL);
        for metres in -2..=2 {
            canvas.line([[metres.into(), 0.0], [metres.into(), -0.25]], 1.5, GREY);
            canvas.text([metres.into(), -0.25], format!("{} m", number(metres.into())), GREY, Anchor::Below);
        }
        canvas.dashed([[0.0, 0.0], [0.0, 2.5]], 1.0, GREY);
        canvas.text([0.0, 2.5], "rest length", GREY, Anchor::Above);

        let coil = (0..=240).map(|index| {
            let along = f64::from(index) / 240.0;
            let (sin, cos) = (along * 12.0 * TAU).sin_cos();
            V2::new(WALL + (x - BLOCK_SIZE / 2.0 - WALL) * along + 0.07 * (1.0 - cos), centre.y + 0.28 * sin)
        });
        canvas.line(coil, 2.5 + 0.4 * values.get("stiffness").log10() as f32, GREY);
        canvas.rectangle(centre, [BLOCK_SIZE; 2], 0.0, BLUE);
        canvas.rectangle(centre, [BLOCK_SIZE - 0.12; 2], 0.0, DARK.faded(0.55));
        canvas.text(centre, format!("{} kg", number(values.get("mass"))), WHITE, Anchor::Centre);
        canvas.gizmo(centre, 0.0);
        let natural_rate = (values.get("stiffness") / values.get("mass")).sqrt();
        canvas.arrow([x, 1.15], [-x * 0.8, 0.0], Quantity::Force, "F");
        canvas.arrow([x, 1.55], [self.block.state.y / natural_rate * 0.8, 0.0], Quantity::Velocity, "v");

        let energies = self.energies(values);
        let total = energies.iter().sum::<f64>().max(1e-12);
        for (index, (name, colour)) in
            [("kinetic", BLUE), ("spring", YELLOW), ("heat", VIOLET)].into_iter().enumerate()
        {
            let (left, height) = (3.6 + 0.85 * index as f64, 2.3 * energies[index] / total);
            canvas.gradient([left, 0.0], [left + 0.55, 2.3], DARK, DARK);
            canvas.gradient([left, 0.0], [left + 0.55, height], colour, colour);
            canvas.text([left + 0.275, 0.0], name, colour, Anchor::Below);
        }
        canvas.text([4.72, 2.3], format!("energy: {} J in all", number(total)), WHITE, Anchor::Above);
        let stretch = values.get("stretch");
        canvas.dashed([[stretch, 0.0], [stretch, 2.1]], 1.0, STEEL);
        canvas.handle([stretch, 2.1], |to| vec![("stretch", to.x)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
