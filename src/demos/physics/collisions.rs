//! The same two carts colliding with three coefficients of restitution.

use super::contact::{collide, sum};
use super::track::{self, CART_LENGTH, CART_MIDDLE, LONGEST_ARROW, Rails};
use crate::demos::palette::{BLUE, GREY, RED, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, amount, factor,
    number,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "collisions",
    title: msg("Collisions"),
    summary: msg("Momentum always survives a crash. Energy may not."),
    guide: msg(
        "Drag the two starting velocities and change the masses. The total momentum is the same in every \
         lane, before and after. Lower the bounciness e (the coefficient of restitution) and watch the \
         middle lane's energy go.",
    ),
    parameters: &[
        Parameter::mass("m1", msg("Mass m₁"), 2.0),
        Parameter::mass("m2", msg("Mass m₂"), 2.0).with_examples(&[
            (msg("Equal carts"), &[("m1", 2.0), ("m2", 2.0), ("u1", 2.0), ("u2", 0.0)]),
            (msg("Car and lorry"), &[("m1", 1000.0), ("m2", 9000.0), ("u1", 20.0), ("u2", 0.0)]),
        ]),
        Parameter::new("u1", msg("Velocity u₁"), "m/s", [-100.0, 2.0, 100.0]),
        Parameter::new("u2", msg("Velocity u₂"), "m/s", [-100.0, 0.0, 100.0]),
        Parameter::new("restitution", msg("Bounciness e"), "", [0.0, 0.5, 1.0]),
    ],
    plots: &[
        Plot { title: msg("Velocity (m/s)"), readouts: &["v1", "v2"] },
        Plot { title: msg("Momentum (kg·m/s)"), readouts: &["p1", "p2", "momentum"] },
        Plot { title: msg("Kinetic energy (J)"), readouts: &["energy"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 2.6,
    start: |values| {
        Box::new(Collisions { lanes: [1.0, values.get("restitution"), 0.0].map(|e| Lane::new(values, e)) })
    },
};

const RAILS: [f64; 3] = [5.9, 3.2, 0.5];
/// The distance between the bumpers at the start, in metres.
const GAP: f64 = 2.5;

#[derive(Clone)]
struct Lane {
    /// Where the carts' two facing ends are.
    bumpers: [f64; 2],
    velocities: [f64; 2],
    restitution: f64,
    met: bool,
}

impl Lane {
    fn new(values: &Values, restitution: f64) -> Self {
        Self { bumpers: [-GAP / 2.0, GAP / 2.0], velocities: starting(values), restitution, met: false }
    }

    fn coast(&mut self, seconds: f64) {
        self.bumpers = [0, 1].map(|cart| self.bumpers[cart] + self.velocities[cart] * seconds);
    }

    fn step(&mut self, values: &Values, seconds: f64) {
        let (gap, closing) = (self.bumpers[1] - self.bumpers[0], self.velocities[0] - self.velocities[1]);
        if self.met || closing <= 0.0 || gap > closing * seconds {
            return self.coast(seconds);
        }
        self.coast(gap / closing);
        let (masses, before) =
            ([values.get("m1"), values.get("m2")], self.velocities.map(|each| V2::x() * each));
        self.velocities = collide(masses, before, V2::x(), self.restitution).map(|after| after.x);
        self.met = true;
        self.coast(seconds - gap / closing);
    }

    fn title(&self) -> String {
        let e = number(self.restitution);
        match self.restitution {
            1.0 => tr!("Elastic, e = {e}", e),
            0.0 => tr!("Perfectly inelastic, e = {e}", e),
            _ => tr!("Inelastic, e = {e}", e),
        }
    }
}

fn starting(values: &Values) -> [f64; 2] {
    [values.get("u1"), values.get("u2")]
}

/// The velocities after a collision, in closed form.
fn outcome(values: &Values, e: f64) -> [f64; 2] {
    let [m1, m2, u1, u2] = ["m1", "m2", "u1", "u2"].map(|name| values.get(name));
    [-m2, m1].map(|other| (m1 * u1 + m2 * u2 + other * e * (u1 - u2)) / (m1 + m2))
}

fn momenta(values: &Values, [v1, v2]: [f64; 2]) -> [f64; 2] {
    [values.get("m1") * v1, values.get("m2") * v2]
}

fn energies(values: &Values, [v1, v2]: [f64; 2]) -> [f64; 2] {
    momenta(values, [v1 * v1 / 2.0, v2 * v2 / 2.0])
}

/// The two carts' shares laid end to end from `zero`, with a line where the total stood at the start.
fn bar(canvas: &mut Canvas, zero: V2, scale: f64, shares: [f64; 2], at_start: f64) {
    let x = |value: f64| zero.x + value * scale;
    canvas.gradient([15.4, zero.y - 0.2], [20.0, zero.y + 0.2], STEEL.faded(0.3), STEEL.faded(0.3));
    canvas.gradient([x(0.0), zero.y], [x(shares[0]), zero.y + 0.2], BLUE, BLUE);
    canvas.gradient([x(shares[0]), zero.y - 0.2], [x(sum(shares)), zero.y], YELLOW, YELLOW);
    for (value, colour) in [(0.0, GREY), (at_start, WHITE)] {
        canvas.line([[x(value), zero.y - 0.26], [x(value), zero.y + 0.26]], 2.0, colour);
    }
}

#[derive(Clone)]
struct Collisions {
    lanes: [Lane; 3],
}

impl Simulation for Collisions {
    fn step(&mut self, values: &Values, seconds: f64) {
        for lane in &mut self.lanes {
            lane.step(values, seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (lane, before) = (&self.lanes[1], starting(values));
        let (measured, predicted) =
            (lane.velocities, if lane.met { outcome(values, lane.restitution) } else { before });
        let ([p1, p2], expected) = (momenta(values, measured), momenta(values, predicted));
        let gained = |[_, v2]: [f64; 2]| values.get("m2") * (v2 - before[1]);
        vec![
            Readout::new("v1", msg("Velocity v₁"), "m/s", measured[0]).predicted(predicted[0]),
            Readout::new("v2", msg("Velocity v₂"), "m/s", measured[1]).predicted(predicted[1]),
            Readout::new("momentum", msg("Total momentum"), "kg·m/s", sum(momenta(values, measured)))
                .predicted(sum(momenta(values, before))),
            Readout::new("energy", msg("Kinetic energy"), "J", sum(energies(values, measured)))
                .predicted(sum(energies(values, predicted))),
            Readout::new("p1", msg("Momentum p₁"), "kg·m/s", p1).predicted(expected[0]),
            Readout::new("p2", msg("Momentum p₂"), "kg·m/s", p2).predicted(expected[1]),
            Readout::new("impulse", msg("Impulse on cart 2"), "N·s", gained(measured))
                .predicted(gained(predicted)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([u1, u2], e) = (starting(values), values.get("restitution"));
        let [m1, m2, first, second] = [values.get("m1"), values.get("m2"), u1, u2].map(factor);
        let momentum = number(sum(momenta(values, [u1, u2])));
        let mut lines = vec![tr!(
            "m₁v₁ + m₂v₂ = m₁u₁ + m₂u₂ = {m1} × {first} + {m2} × {second} = {momentum} kg·m/s",
            m1,
            first,
            m2,
            second,
            momentum
        )];
        if u1 > u2 {
            let ([v1, v2], parting) = (outcome(values, e).map(number), number(e * (u1 - u2)));
            let [e, closing] = [e, u1 - u2].map(factor);
            lines.push(tr!(
                "After the crash: v₂ − v₁ = e·(u₁ − u₂) = {e} × {closing} = {parting} m/s",
                e,
                closing,
                parting
            ));
            lines.push(tr!("So v₁ becomes {v1} m/s and v₂ becomes {v2} m/s", v1, v2));
        } else {
            lines.push(tr("u₁ is not above u₂, so the carts never meet").into());
        }
        lines
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of(self.lanes[1].bumpers.map(|x| [x, RAILS[1] + CART_MIDDLE]))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (before, masses) = (starting(values), [values.get("m1"), values.get("m2")]);
        let track = Rails::new([-2.0, 5.0], self.lanes.iter().flat_map(|lane| lane.bumpers), 15.0);
        let (momentum, energy) = (sum(momenta(values, before)), sum(energies(values, before)));
        // No share of the momentum can pass this, whatever becomes of the energy.
        let most_momentum = (2.0 * sum(masses) * energy).sqrt().max(1e-9);
        track.draw(canvas, &RAILS);
        let reached = if before[0] > before[1] { outcome(values, 1.0) } else { before };
        let fastest = before.into_iter().chain(reached).map(f64::abs).fold(0.0, f64::max);
        canvas.fit_arrows(Quantity::Velocity, fastest, 0.8 * LONGEST_ARROW);
        for (index, (lane, y)) in self.lanes.iter().zip(RAILS).enumerate() {
            let Lane { velocities, bumpers, .. } = *lane;
            let title = if index == 1 { tr!("Yours: {kind}", kind = lane.title()) } else { lane.title() };
            canvas.text([0.0, y + 2.0], title, if index == 1 { WHITE } else { GREY }, Anchor::Right);
            if lane.met {
                canvas.glow(
                    [track.x(bumpers[0]), y + 0.6],
                    0.9,
                    RED.faded((0.7 - bumpers[1] + bumpers[0]).max(0.0)),
                );
            }
            for (index, (side, colour, name)) in
                [(-0.5, BLUE, "v₁"), (0.5, YELLOW, "v₂")].into_iter().enumerate()
            {
                let foot = V2::new(track.x(bumpers[index]) + side * CART_LENGTH, y);
                track::cart(canvas, foot, bumpers[index], colour, masses[index]);
                // Each cart's arrow has its own height, so that the two never cover each other.
                let tail = foot + V2::y() * (1.3 - 0.3 * side);
                canvas.arrow(tail, [velocities[index], 0.0], Quantity::Velocity, name);
            }
            let (momenta, energies) = (momenta(values, velocities), energies(values, velocities));
            bar(canvas, V2::new(17.7, y + 1.25), 2.3 / most_momentum, momenta, momentum);
            bar(canvas, V2::new(15.4, y), 4.6 / energy.max(1e-9), energies, energy);
            canvas.result(
                [15.3, y + 1.8],
                format!("p = {}", amount(sum(momenta), "kg·m/s")),
                GREY,
                Anchor::Right,
            );
            canvas.result(
                [15.3, y + 0.55],
                tr!("Energy = {energy} J", energy = number(sum(energies))),
                GREY,
                Anchor::Right,
            );
        }
        for (x, name, symbol, colour) in [(5.0, "u1", "u₁", BLUE), (15.0, "u2", "u₂", YELLOW)] {
            let label = format!("{symbol} = {}", amount(values.get(name), "m/s"));
            track::slider(canvas, x, (name, values.get(name)), colour, label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn equal_masses_share_as_the_textbook_says_fast_or_slow() {
        for u1 in [10.0, 1.0] {
            let readouts = DEMO
                .measure(&[("m1", 1.0), ("m2", 1.0), ("u1", u1), ("u2", 0.0), ("restitution", 0.375)], 3.0);
            assert!(
                (readouts["v1"] / u1 - 0.3125).abs() + (readouts["v2"] / u1 - 0.6875).abs() < 1e-4,
                "{readouts:?}"
            );
        }
    }

    #[test]
    fn keeps_momentum_and_parts_at_e_times_the_closing_speed() {
        for case in cases(&DEMO, 40) {
            let ([m1, m2, u1, u2, e], readouts) = (case.map(|each| each.1), DEMO.measure(&case, 3.0));
            let parting = if u1 > u2 { e * (u1 - u2) } else { u2 - u1 };
            assert_within(1e-6, readouts["momentum"], m1 * u1 + m2 * u2);
            assert_within(1e-6, readouts["v2"] - readouts["v1"], parting);
        }
    }

    #[test]
    fn a_car_that_sticks_to_a_lorry_hands_it_nine_tenths_of_its_momentum() {
        let readouts =
            DEMO.measure(&[("m1", 1000.0), ("m2", 9000.0), ("u1", 20.0), ("restitution", 0.0)], 1.0);
        for (name, expected) in [("v1", 2.0), ("p1", 2000.0), ("p2", 18_000.0), ("impulse", 18_000.0)] {
            assert_within(1e-6, readouts[name], expected);
        }
    }

    #[test]
    fn a_gram_bounces_off_100_tonnes_and_moves_them() {
        let readouts = DEMO.measure(&[("m1", 0.001), ("m2", 1e5), ("restitution", 1.0)], 3.0);
        assert_within(1e-6, readouts["v1"], -2.0);
        assert_within(1e-6, readouts["v2"], 4e-8);
    }

    #[test]
    fn the_words_are_true_of_an_elastic_crash() {
        let values = Values::parse(DEMO.parameters, &["restitution=1", "u1=6"]).unwrap();
        assert_eq!(Lane::new(&values, 1.0).title(), "Elastic, e = 1");
        assert!((DEMO.start)(&values).formula(&values)[1].ends_with("= 1 × 6 = 6 m/s"));
    }
}
