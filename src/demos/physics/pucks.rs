//! Two smooth pucks that collide at an angle: momentum is kept along x and along y.

use super::contact::{collide, sum};
use super::track::mass_label;
use crate::demos::palette::{BLUE, DARK, GREY, RED, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, amount,
    degrees_of, factor, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "pucks",
    title: msg("Pucks at an angle"),
    summary: msg("A glancing crash: momentum adds up as arrows."),
    guide: msg(
        "Drag the ring on the left for a fuller or a more glancing hit. The two momenta, tip to tail, \
         always add up to the one before the crash. Equal pucks with e = 1 part at a right angle; see what \
         spoils that.",
    ),
    parameters: &[
        Parameter::mass("m1", msg("Mass m₁"), 1.0),
        Parameter::mass("m2", msg("Mass m₂"), 1.0),
        Parameter::new("speed", msg("Speed u"), "m/s", [0.0, 2.0, 100.0]),
        Parameter::new("offset", msg("Off centre by"), "", [-1.0, 0.5, 1.0]),
        Parameter::new("restitution", msg("Bounciness e"), "", [0.0, 1.0, 1.0]),
    ],
    plots: &[
        Plot { title: msg("Velocity (m/s)"), readouts: &["v1x", "v2x", "v1y", "v2y"] },
        Plot { title: msg("Total momentum (kg·m/s)"), readouts: &["momentum_x", "momentum_y"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 1.9,
    start: |values| {
        let (positions, velocities) = (starts(values), [V2::x() * values.get("speed"), V2::zeros()]);
        Box::new(Pucks { positions, velocities, met_at: None })
    },
};

/// The sum of the radii, and how far back along x the first puck starts, in metres.
const TOUCHING: f64 = 0.8;
const RUN_UP: f64 = 2.5;
/// Half the length and half the width of the table.
const TABLE: [f64; 2] = [3.8, 2.4];

fn starts(values: &Values) -> [V2; 2] {
    [-V2::x() * RUN_UP, V2::y() * values.get("offset") * TOUCHING]
}

fn masses(values: &Values) -> [f64; 2] {
    [values.get("m1"), values.get("m2")]
}

/// The heavier puck is the larger, though never by so much that the other is lost.
fn radii(values: &Values) -> [f64; 2] {
    let [first, second] = masses(values).map(f64::cbrt);
    let share = (first / (first + second)).clamp(0.3, 0.7);
    [share * TOUCHING, (1.0 - share) * TOUCHING]
}

/// The velocities after the collision, in closed form.
fn outcome(values: &Values) -> [V2; 2] {
    let ([m1, m2], [u, offset, e]) =
        (masses(values), ["speed", "offset", "restitution"].map(|name| values.get(name)));
    let normal = V2::new((1.0 - offset * offset).sqrt(), offset);
    let change = normal * (1.0 + e) * u * normal.x / (m1 + m2);
    [V2::new(sum([u, -change.x * m2]), -change.y * m2), change * m1]
}

fn momenta(values: &Values, [v1, v2]: [V2; 2]) -> [V2; 2] {
    [v1 * values.get("m1"), v2 * values.get("m2")]
}

/// The angle between two paths, if both pucks move.
fn angle_between([v1, v2]: [V2; 2]) -> Option<f64> {
    (v1 != V2::zeros() && v2 != V2::zeros()).then(|| v1.perp(&v2).abs().atan2(v1.dot(&v2)).to_degrees())
}

#[derive(Clone)]
struct Pucks {
    positions: [V2; 2],
    velocities: [V2; 2],
    /// Where the two centres were at the collision.
    met_at: Option<[V2; 2]>,
}

impl Pucks {
    fn coast(&mut self, seconds: f64) {
        self.positions = [0, 1].map(|puck| self.positions[puck] + self.velocities[puck] * seconds);
    }

    /// The time until the rims touch, if they are going to.
    fn time_to_touch(&self) -> Option<f64> {
        let (apart, closing) =
            (self.positions[1] - self.positions[0], self.velocities[0] - self.velocities[1]);
        let direction = closing.try_normalize(0.0).filter(|_| self.met_at.is_none())?;
        let overlap = TOUCHING.powi(2) - apart.perp(&direction).powi(2);
        (overlap > 0.0).then(|| (apart.dot(&direction) - overlap.sqrt()) / closing.norm())
    }

    fn draw_table(&self, values: &Values, canvas: &mut Canvas) {
        let ([x, y], starts) = (TABLE, starts(values));
        canvas.gradient([-x, -y], [x, y], STEEL.faded(0.2), STEEL.faded(0.35));
        canvas.line([[-x, -y], [x, -y], [x, y], [-x, y], [-x, -y]], 1.5, STEEL);
        canvas.dashed([[-x, 0.0], [x, 0.0]], 1.0, STEEL);
        if let Some(met) = self.met_at {
            canvas.glow(met[0].lerp(&met[1], radii(values)[0] / TOUCHING), 0.3, RED.faded(0.6));
        }
        let reached = outcome(values).map(|velocity| velocity.norm());
        canvas.fit_arrows(Quantity::Velocity, values.get("speed").max(reached[1]), 1.3);
        for (index, (colour, name)) in [(BLUE, "v₁"), (YELLOW, "v₂")].into_iter().enumerate() {
            let (centre, velocity, radius) =
                (self.positions[index], self.velocities[index], radii(values)[index]);
            if let Some(met) = self.met_at.map(|met| met[index]) {
                canvas.line([starts[index], met, centre], 2.0, colour.faded(0.6));
                canvas.dashed(Canvas::arc(met, radius, 0.0, 360.0), 1.0, colour.faded(0.6));
                if !canvas.hides_results && (centre - met).norm() > 1.0 && velocity.y != 0.0 {
                    let degrees = degrees_of(velocity);
                    canvas.angle(met, 0.9, [0.0, degrees], amount(degrees.abs(), "°"), colour);
                }
            } else {
                canvas.line([starts[index], centre], 2.0, colour.faded(0.6));
            }
            canvas.disc(centre, radius, colour);
            canvas.disc(centre, 0.85 * radius, DARK.faded(0.6));
            canvas.text(centre, mass_label(masses(values)[index]), WHITE, Anchor::Centre);
            canvas.gizmo(centre, 0.0);
            let rim = centre + velocity.try_normalize(0.0).unwrap_or_default() * radius;
            canvas.sized_arrow(rim, velocity, Quantity::Velocity, name);
        }
        let rail = 0.4 - x;
        canvas.line([[rail, -TOUCHING], [rail, TOUCHING]], 5.0, STEEL);
        canvas.line([[rail, 0.0], [rail, starts[1].y]], 5.0, YELLOW);
        canvas.dashed([V2::new(rail, starts[1].y), starts[1]], 1.0, YELLOW.faded(0.4));
        canvas.handle([rail, starts[1].y], |to| vec![("offset", (to.y / TOUCHING * 100.0).round() / 100.0)]);
    }

    /// The two momenta tip to tail, beside the total that they must reach.
    fn draw_momenta(&self, values: &Values, [left, right]: [f64; 2], canvas: &mut Canvas) {
        let ([m1, m2], [p1, p2]) = (masses(values), momenta(values, self.velocities));
        let before = m1 * values.get("speed");
        // A heavy second puck can take up to twice the momentum, and send the first one back.
        let widest = (before * (2.0 * m2 / (m1 + m2)).max(1.0)).max(1e-12);
        let scale = (right - left) / widest;
        let tail = V2::x() * (right - before * scale);
        canvas.scale_arrows(Quantity::Momentum, scale);
        canvas.text([left.midpoint(right), TABLE[1]], tr("momentum, tip to tail"), WHITE, Anchor::Below);
        if self.met_at.is_none() {
            return canvas.sized_arrow(tail, p1, Quantity::Momentum, "p₁");
        }
        let (corner, tip) = (tail + p1 * scale, V2::x() * right);
        canvas.polygon([tail, corner, tip], STEEL.faded(0.3));
        canvas.dashed([tail, tip], 2.0, WHITE);
        let away = if p1.y > 0.0 { Anchor::Below } else { Anchor::Above };
        canvas.result(
            tail.lerp(&tip, 0.5),
            tr!("before: {momentum}", momentum = amount(before, "kg·m/s")),
            GREY,
            away,
        );
        canvas.arrow(tail, p1, Quantity::Momentum, "");
        canvas.arrow(corner, p2, Quantity::Momentum, "");
        canvas.text(tail.lerp(&corner, 0.5), "p₁", BLUE, Anchor::Left);
        canvas.text(corner.lerp(&tip, 0.5), "p₂", YELLOW, Anchor::Right);
    }
}

impl Simulation for Pucks {
    fn step(&mut self, values: &Values, seconds: f64) {
        let Some(wait) = self.time_to_touch().filter(|&wait| wait <= seconds) else {
            return self.coast(seconds);
        };
        self.coast(wait);
        let normal = (self.positions[1] - self.positions[0]).normalize();
        self.velocities = collide(masses(values), self.velocities, normal, values.get("restitution"));
        self.met_at = Some(self.positions);
        self.coast(seconds - wait);
    }

    /// The run ends as a puck nears the table's edge.
    fn is_finished(&self, _: &Values) -> bool {
        self.positions.iter().any(|at| at.x.abs() > TABLE[0] - 0.9 || at.y.abs() > TABLE[1] - 0.7)
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (before, [v1, v2]) = ([V2::x() * values.get("speed"), V2::zeros()], self.velocities);
        let expected = if self.met_at.is_some() { outcome(values) } else { before };
        let ([p1, p2], [q1, q2]) = (momenta(values, [v1, v2]), momenta(values, expected));
        vec![
            Readout::new("v1x", msg("v₁ along x"), "m/s", v1.x).predicted(expected[0].x),
            Readout::new("v1y", msg("v₁ along y"), "m/s", v1.y).predicted(expected[0].y),
            Readout::new("v2x", msg("v₂ along x"), "m/s", v2.x).predicted(expected[1].x),
            Readout::new("v2y", msg("v₂ along y"), "m/s", v2.y).predicted(expected[1].y),
            Readout::new("momentum_x", msg("Total p along x"), "kg·m/s", sum([p1.x, p2.x]))
                .predicted(momenta(values, before)[0].x),
            Readout::new("momentum_y", msg("Total p along y"), "kg·m/s", sum([p1.y, p2.y])).predicted(0.0),
            Readout::new("p1", msg("Size of p₁"), "kg·m/s", p1.norm()).predicted(q1.norm()),
            Readout::new("p2", msg("Size of p₂"), "kg·m/s", p2.norm()).predicted(q2.norm()),
            Readout::new("energy", msg("Kinetic energy"), "J", (p1.dot(&v1) + p2.dot(&v2)) / 2.0)
                .predicted((q1.dot(&expected[0]) + q2.dot(&expected[1])) / 2.0),
            Readout::if_any("angle_deg", msg("Angle between paths"), "°", angle_between([v1, v2]))
                .predicted(angle_between(expected)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([m1, u], [p1, p2]) =
            (["m1", "speed"].map(|name| values.get(name)), momenta(values, outcome(values)));
        let (p, [mass, speed]) = (number(m1 * u), [m1, u].map(factor));
        let before = tr!("Before: p = m₁u = {mass} × {speed} = {p} kg·m/s", mass, speed, p);
        if u == 0.0 || values.get("offset").abs() == 1.0 {
            return vec![before, tr("The first puck does not hit the second, so nothing changes").into()];
        }
        vec![
            before,
            tr!("After: p₁ is {p1} and p₂ is {p2} kg·m/s", p1 = tuple(&p1), p2 = tuple(&p2)),
            tr!("Together they are still {p} kg·m/s along x, and 0 along y", p),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of(self.positions)
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let diagram = if canvas.is_narrow { [4.3, 6.7] } else { [5.2, 9.0] };
        canvas.frame([-TABLE[0] - 0.2, -TABLE[1] - 0.6], [diagram[1] + 0.5, TABLE[1] + 0.2]);
        self.draw_table(values, canvas);
        self.draw_momenta(values, diagram, canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn equal_elastic_pucks_meet_within_3_seconds_and_part_at_a_right_angle() {
        for offset in [-0.999, -0.5, 0.01, 0.8] {
            assert_within(1e-6, DEMO.measure(&[("speed", 1.0), ("offset", offset)], 3.0)["angle_deg"], 90.0);
        }
    }

    #[test]
    fn a_full_hit_hands_everything_over_and_a_graze_nothing() {
        let [full, graze] = [0.0, 1.0].map(|offset| DEMO.measure(&[("offset", offset)], 3.0));
        assert_eq!([full["v1x"], full["angle_deg"], graze["v1x"], graze["v2x"]], [0.0, 0.0, 2.0, 0.0]);
    }

    #[test]
    fn any_collision_agrees_with_the_closed_form() {
        for case in cases(&DEMO, 60) {
            let [m1, m2, u, sin, e] = case.map(|each| each.1);
            let (readouts, cos) = (DEMO.measure(&case, 3.0 / u), (1.0 - sin * sin).sqrt());
            let impulse = (1.0 + e) * u * cos * m1 * m2 / (m1 + m2);
            assert_within(1e-6, readouts["v1x"], u - impulse * cos / m1);
            assert_within(1e-6, readouts["v1y"], -impulse * sin / m1);
            assert_within(1e-6, readouts["v2x"], impulse * cos / m2);
            assert_within(1e-6, readouts["v2y"], impulse * sin / m2);
            assert_eq!(readouts["momentum_y"], 0.0);
        }
    }
}
