//! A steady force beside a single impulse.

use super::glider::Glider;
use super::track::{self, CART_MIDDLE, LONGEST_ARROW, Rails};
use crate::demos::palette::{BLUE, FORCE, MOMENTUM, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, amount, factor,
    number,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "force-impulse",
    title: msg("Force and impulse"),
    summary: msg("A steady push keeps adding speed; one kick adds it once."),
    guide: msg(
        "Drag the force and the impulse, and watch the marks that each cart drops every half second. The \
         velocities are equal when F·t = J. See that the pushed cart catches up at exactly twice that time.",
    ),
    parameters: &[
        Parameter::mass("mass", msg("Mass m"), 2.0),
        Parameter::new("force", msg("Force F"), "N", [-1000.0, 5.0, 1000.0]),
        Parameter::new("impulse", msg("Impulse J"), "N·s", [-1000.0, 10.0, 1000.0]),
    ],
    plots: &[
        Plot { title: msg("Velocity (m/s)"), readouts: &["force_speed", "impulse_speed"] },
        Plot { title: msg("Displacement (m)"), readouts: &["force_distance", "impulse_distance"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 3.0,
    start: |values| {
        let carts = [0.0, values.get("impulse")].map(|impulse| Glider::new(values.get("mass"), impulse, 0.0));
        Box::new(ForceImpulse { carts, seconds: 0.0, marks: Vec::new() })
    },
};

const RAILS: [f64; 2] = [4.7, 0.7];
const MARK_SECONDS: f64 = 0.5;
const MOST_MARKS: usize = 40;

#[derive(Clone)]
struct ForceImpulse {
    /// The first cart is pushed and the second is kicked.
    carts: [Glider; 2],
    seconds: f64,
    marks: Vec<[f64; 2]>,
}

impl Simulation for ForceImpulse {
    fn step(&mut self, values: &Values, seconds: f64) {
        if self.marks.len() < MOST_MARKS && self.seconds + 1e-9 >= self.marks.len() as f64 * MARK_SECONDS {
            self.marks.push(self.carts.each_ref().map(|cart| cart.position));
        }
        self.carts[0].step(values.get("force"), seconds);
        self.carts[1].step(0.0, seconds);
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [acceleration, speed] = ["force", "impulse"].map(|name| values.get(name) / values.get("mass"));
        let ([pushed, kicked], t) = (&self.carts, self.seconds);
        vec![
            Readout::new("force_speed", msg("Pushed: velocity"), "m/s", pushed.velocity)
                .predicted(acceleration * t),
            Readout::new("force_distance", msg("Pushed: displacement"), "m", pushed.position)
                .predicted(acceleration * t * t / 2.0),
            Readout::new("impulse_speed", msg("Kicked: velocity"), "m/s", kicked.velocity).predicted(speed),
            Readout::new("impulse_distance", msg("Kicked: displacement"), "m", kicked.position)
                .predicted(speed * t),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([m, f, j], t) = (["mass", "force", "impulse"].map(|name| values.get(name)), self.seconds);
        let [acceleration, s, v] = [f / m, f / m * t * t / 2.0, j / m].map(number);
        let [a, m, f, j, t] = [f / m, m, f, j, t].map(factor);
        vec![
            tr!("Pushed: a = F / m = {f} / {m} = {acceleration} m/s²", f, m, acceleration),
            tr!("Pushed: s = ½at² = 0.5 × {a} × {t}² = {s} m", a, t, s),
            tr!("Kicked: v = J / m = {j} / {m} = {v} m/s", j, m, v),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of(self.carts.iter().zip(RAILS).map(|(cart, y)| [cart.position, y + CART_MIDDLE]))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let [mass, force, impulse] = ["mass", "force", "impulse"].map(|name| values.get(name));
        let track = Rails::new([0.0, 20.0], self.carts.iter().map(|cart| cart.position), 20.0);
        track.draw(canvas, &RAILS);
        // The pushed cart has twice the other's velocity when it catches up.
        let fastest = (2.0 * impulse.abs()).max(4.0 * force.abs()) / mass;
        canvas.fit_arrows(Quantity::Velocity, fastest, LONGEST_ARROW);
        canvas.fit_arrows(Quantity::Force, force, 1.8);
        canvas.fit_arrows(Quantity::Acceleration, force / mass, 1.8);
        canvas.fit_arrows(Quantity::Momentum, impulse, 1.8);
        for (lane, (title, colour)) in
            [(tr("Pushed all the way"), BLUE), (tr("Kicked once"), YELLOW)].into_iter().enumerate()
        {
            let (cart, y) = (&self.carts[lane], RAILS[lane]);
            let foot = V2::new(track.x(cart.position), y);
            canvas.heading([0.0, y + 2.6], title, Anchor::Right);
            for mark in &self.marks {
                canvas.dot([track.x(mark[lane]), y + 0.2], 4.0, colour.faded(0.7));
            }
            track::cart(canvas, foot, cart.position, colour, mass);
            canvas.sized_arrow(foot + V2::y() * 1.3, [cart.velocity, 0.0], Quantity::Velocity, "v");
        }
        let foot = V2::new(track.x(self.carts[0].position), RAILS[0]);
        canvas.sized_arrow(
            foot + V2::new(force.signum() * 0.75, CART_MIDDLE),
            [force, 0.0],
            Quantity::Force,
            "F",
        );
        canvas.sized_arrow(foot + V2::y() * 2.0, [force / mass, 0.0], Quantity::Acceleration, "a");
        let struck = V2::new(track.x(0.0) - impulse.signum() * 0.75, RAILS[1] + CART_MIDDLE);
        if impulse != 0.0 {
            let tail = struck - V2::x() * impulse * canvas.arrow_scale(Quantity::Momentum).length;
            canvas.glow(struck, 1.0, MOMENTUM.faded((1.0 - self.seconds).max(0.0)));
            canvas.arrow(tail, [impulse, 0.0], Quantity::Momentum, "J");
        }
        track::slider(canvas, 5.0, ("force", force), FORCE, format!("F = {}", amount(force, "N")));
        track::slider(
            canvas,
            15.0,
            ("impulse", impulse),
            MOMENTUM,
            format!("J = {}", amount(impulse, "N·s")),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn an_impulse_of_10_gives_2_kg_5_metres_a_second() {
        assert!((DEMO.measure(&[("mass", 2.0), ("impulse", 10.0)], 1.0)["impulse_speed"] - 5.0).abs() < 1e-5);
    }

    #[test]
    fn follows_newtons_second_law() {
        for case in cases(&DEMO, 20) {
            let ([mass, force, impulse], readouts) = (case.map(|each| each.1), DEMO.measure(&case, 1.234));
            assert_within(0.01, readouts["force_speed"], force / mass * 1.234);
            assert_within(0.01, readouts["force_distance"], force / mass * 1.234 * 1.234 / 2.0);
            assert_within(0.01, readouts["impulse_speed"], impulse / mass);
        }
    }
}
