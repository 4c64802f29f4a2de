//! The same two carts colliding with three coefficients of restitution.

use super::track::{self, CART_LENGTH, Track};
use crate::demos::palette::{BLUE, GREY, RED, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, number,
};
use crate::physics::{PlanarBox, Rigidbody3D, RigidbodyWorld};

pub(crate) const DEMO: Demo = Demo {
    id: "collisions",
    title: "Collisions",
    summary: "Momentum always survives a crash. Energy may not.",
    guide: "Drag the two starting velocities and change the masses. The total momentum is the same in every lane, \
            before and after. Lower the restitution and watch the middle lane's energy go.",
    parameters: &[
        Parameter::new("m1", "Mass m₁", "kg", [0.1, 2.0, 100.0]).logarithmic(),
        Parameter::new("m2", "Mass m₂", "kg", [0.1, 2.0, 100.0]).logarithmic(),
        Parameter::new("u1", "Velocity u₁", "m/s", [-100.0, 2.0, 100.0]),
        Parameter::new("u2", "Velocity u₂", "m/s", [-100.0, 0.0, 100.0]),
        Parameter::new("restitution", "Restitution e", "", [0.0, 0.5, 1.0]),
    ],
    plots: &[
        Plot { title: "Velocity (m/s)", readouts: &["v1", "v2"] },
        Plot { title: "Kinetic energy (J)", readouts: &["energy"] },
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
/// The most metres that the carts may close in a step. With more, they would sink into each other.
const MOST_APPROACH: f64 = 0.015;

/// Two carts. Their world moves with the centre of mass, which keeps f32 positions small until they have met.
#[derive(Clone)]
struct Lane {
    world: RigidbodyWorld,
    carts: [Rigidbody3D; 2],
    restitution: f64,
    frame_velocity: f64,
    frame_position: f64,
    met: bool,
}

impl Lane {
    fn new(values: &Values, restitution: f64) -> Self {
        let [m1, m2, u1, u2] = ["m1", "m2", "u1", "u2"].map(|name| values.get(name));
        let (mut world, frame_velocity) = (RigidbodyWorld::planar(), (m1 * u1 + m2 * u2) / (m1 + m2));
        let carts = [(-1.0, m1, u1), (1.0, m2, u2)].map(|(side, mass, velocity)| {
            let centre = V2::x() * side * (GAP + CART_LENGTH) / 2.0;
            let cart = world
                .insert_planar(PlanarBox { restitution, ..PlanarBox::new(centre, [CART_LENGTH, 1.0], mass) });
            world.apply_impulse(cart, V2::x() * mass * (velocity - frame_velocity));
            cart
        });
        Self { world, carts, restitution, frame_velocity, frame_position: 0.0, met: false }
    }

    fn velocities(&self) -> [f64; 2] {
        self.carts.map(|cart| self.frame_velocity + self.world.planar_state(cart).velocity.x)
    }

    /// Where the two facing ends are.
    fn bumpers(&self) -> [f64; 2] {
        let [left, right] =
            self.carts.map(|cart| self.frame_position + self.world.planar_state(cart).position.x);
        [left + CART_LENGTH / 2.0, right - CART_LENGTH / 2.0]
    }

    fn step(&mut self, seconds: f64) {
        let (before, [left, right]) = (self.velocities(), self.bumpers());
        let approach = (before[0] - before[1]) * seconds;
        let parts =
            if right - left < 2.0 * approach { (approach / MOST_APPROACH).ceil().max(1.0) } else { 1.0 };
        for _ in 0..parts as u32 {
            self.world.step_by(seconds / parts, &[]);
        }
        self.frame_position += self.frame_velocity * seconds;
        self.met |= self.velocities() != before;
    }
}

/// The velocities after a collision, in closed form.
fn outcome(values: &Values) -> [f64; 2] {
    let [m1, m2, u1, u2, e] = ["m1", "m2", "u1", "u2", "restitution"].map(|name| values.get(name));
    [-m2, m1].map(|other| (m1 * u1 + m2 * u2 + other * e * (u1 - u2)) / (m1 + m2))
}

fn momenta(values: &Values, [v1, v2]: [f64; 2]) -> [f64; 2] {
    [values.get("m1") * v1, values.get("m2") * v2]
}

fn energies(values: &Values, [v1, v2]: [f64; 2]) -> [f64; 2] {
    momenta(values, [v1 * v1 / 2.0, v2 * v2 / 2.0])
}

fn total([first, second]: [f64; 2]) -> f64 {
    first + second
}

/// The two carts' shares laid end to end from `zero`, with a line where the total stood at the start.
fn bar(canvas: &mut Canvas, zero: V2, scale: f64, shares: [f64; 2], at_start: f64) {
    let x = |value: f64| zero.x + value * scale;
    canvas.gradient([15.4, zero.y - 0.2], [20.0, zero.y + 0.2], STEEL.faded(0.3), STEEL.faded(0.3));
    canvas.gradient([x(0.0), zero.y], [x(shares[0]), zero.y + 0.2], BLUE, BLUE);
    canvas.gradient([x(shares[0]), zero.y - 0.2], [x(total(shares)), zero.y], YELLOW, YELLOW);
    for (value, colour) in [(0.0, GREY), (at_start, WHITE)] {
        canvas.line([[x(value), zero.y - 0.26], [x(value), zero.y + 0.26]], 2.0, colour);
    }
}

#[derive(Clone)]
struct Collisions {
    lanes: [Lane; 3],
}

impl Simulation for Collisions {
    fn step(&mut self, _: &Values, seconds: f64) {
        for lane in &mut self.lanes {
            lane.step(seconds);
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (measured, before) = (self.lanes[1].velocities(), [values.get("u1"), values.get("u2")]);
        let predicted = if self.lanes[1].met { outcome(values) } else { before };
        vec![
            Readout::new("v1", "Velocity v₁", "m/s", measured[0]).predicted(predicted[0]),
            Readout::new("v2", "Velocity v₂", "m/s", measured[1]).predicted(predicted[1]),
            Readout::new("momentum", "Momentum", "kg·m/s", total(momenta(values, measured)))
                .predicted(total(momenta(values, before))),
            Readout::new("energy", "Kinetic energy", "J", total(energies(values, measured)))
                .predicted(total(energies(values, predicted))),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([u1, u2, e], [v1, v2]) =
            (["u1", "u2", "restitution"].map(|name| values.get(name)), outcome(values));
        let [e, closing, v1, v2] = [e, u1 - u2, v1, v2].map(number);
        vec![
            format!("m₁v₁ + m₂v₂ = m₁u₁ + m₂u₂ = {} kg·m/s", number(total(momenta(values, [u1, u2])))),
            if u1 > u2 {
                format!("v₂ − v₁ = e·(u₁ − u₂) = {e}·{closing}, so v₁ = {v1}, v₂ = {v2}")
            } else {
                format!("v₂ − v₁ = e·(u₁ − u₂) = {e}·{closing}, but they never meet")
            },
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (before, masses) = ([values.get("u1"), values.get("u2")], [values.get("m1"), values.get("m2")]);
        let track = Track::new([-2.0, 5.0], self.lanes.iter().flat_map(Lane::bumpers), 15.0);
        let (momentum, energy) = (total(momenta(values, before)), total(energies(values, before)));
        // No share of the momentum can pass this, whatever becomes of the energy.
        let most_momentum = (2.0 * total(masses) * energy).sqrt().max(1e-9);
        track.draw(canvas, &RAILS);
        for ((lane, y), title) in
            self.lanes.iter().zip(RAILS).zip(["Elastic", "Inelastic", "Perfectly inelastic"])
        {
            let (velocities, bumpers) = (lane.velocities(), lane.bumpers());
            canvas.text(
                [0.0, y + 1.85],
                format!("{title}, e = {}", number(lane.restitution)),
                WHITE,
                Anchor::Right,
            );
            if lane.met {
                canvas.glow(
                    [track.x(bumpers[0]), y + 0.6],
                    0.9,
                    RED.faded((0.7 - bumpers[1] + bumpers[0]).max(0.0)),
                );
            }
            for (index, (side, colour)) in [(-0.5, BLUE), (0.5, YELLOW)].into_iter().enumerate() {
                let foot = V2::new(track.x(bumpers[index]) + side * CART_LENGTH, y);
                track::cart(canvas, foot, bumpers[index], colour, format!("{} kg", number(masses[index])));
                track::velocity_arrow(canvas, foot + V2::y() * 1.25, velocities[index]);
            }
            let (momenta, energies) = (momenta(values, velocities), energies(values, velocities));
            bar(canvas, V2::new(17.7, y + 1.25), 2.3 / most_momentum, momenta, momentum);
            bar(canvas, V2::new(15.4, y), 4.6 / energy.max(1e-9), energies, energy);
            canvas.text(
                [15.3, y + 1.8],
                format!("p = {} kg·m/s", number(total(momenta))),
                GREY,
                Anchor::Right,
            );
            canvas.text(
                [15.3, y + 0.55],
                format!("Energy = {} J", number(total(energies))),
                GREY,
                Anchor::Right,
            );
        }
        for (x, name, symbol) in [(5.0, "u1", "u₁"), (15.0, "u2", "u₂")] {
            let label = format!("{symbol} = {} m/s", number(values.get(name)));
            track::parameter_arrow(canvas, x, (name, values.get(name)), 100.0, Quantity::Velocity, label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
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
            assert_within(0.01, readouts["momentum"], m1 * u1 + m2 * u2);
            assert_within(0.01, readouts["v2"] - readouts["v1"], parting);
        }
    }
}
