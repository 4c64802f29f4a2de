//! Galileo's tower: a light ball and a heavy one fall together.

use super::{mover::Mover, scenery};
use crate::demos::palette::{DARK, GREY, SERIES, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Colour, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "free-fall",
    title: "Free fall",
    summary: "A light ball and a heavy ball land together.",
    guide: "Make one ball a thousand times heavier: its weight grows, but so does the mass to be moved. The \
            strobe's gaps grow as 1, 3, 5, 7. Drag the tower taller, then let the air in and see the balls part.",
    parameters: &[
        Parameter::new("m1", "Mass m₁", "kg", [0.1, 1.0, 100.0]).logarithmic(),
        Parameter::new("m2", "Mass m₂", "kg", [0.1, 10.0, 100.0]).logarithmic(),
        Parameter::new("height", "Height", "m", [5.0, 100.0, 500.0]).logarithmic(),
        Parameter::new("gravity", "Gravity g", "m/s²", [0.0, GRAVITY, 30.0]),
        Parameter::switch("air", "Air resistance", false),
    ],
    plots: &[
        Plot { title: "Fallen (m)", readouts: &["fallen1", "fallen2"] },
        Plot { title: "Speed (m/s)", readouts: &["speed1", "speed2"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 3.5,
    start: |values| {
        let balls = ["m1", "m2"].map(|mass| Mover::new(values.get(mass), V2::zeros(), V2::zeros()));
        Box::new(Tower { balls, seconds: 0.0, flashes: Vec::new() })
    },
};

/// ½ρA·Cd for a ball 20 cm across, in kg/m.
const AIR_DRAG: f64 = 0.009;
const FLASH_SECONDS: f64 = 1.0;
const MOST_FLASHES: usize = 30;
const BALL_COLUMNS: [f64; 2] = [11.0, 17.5];

#[derive(Clone)]
struct Tower {
    /// The balls start at the origin, and keep their landing speed once they are down.
    balls: [Mover; 2],
    seconds: f64,
    /// How far each had fallen at each flash of the strobe.
    flashes: Vec<[f64; 2]>,
}

fn fallen(ball: Mover) -> f64 {
    ball.position.y.abs()
}

impl Simulation for Tower {
    fn step(&mut self, values: &Values, seconds: f64) {
        let height = values.get("height");
        for ball in self.balls.iter_mut().filter(|ball| fallen(**ball) < height) {
            let before = *ball;
            ball.apply(-V2::y() * ball.mass * values.get("gravity"));
            ball.apply_drag(AIR_DRAG * values.get("air"), seconds);
            ball.advance(seconds);
            if fallen(*ball) > height {
                // It landed part of the way through the step.
                let share = (height - fallen(before)) / (fallen(*ball) - fallen(before));
                (ball.position.y, ball.velocity) = (-height, before.velocity.lerp(&ball.velocity, share));
            }
        }
        self.seconds += seconds;
        let flash_due = self.seconds + 1e-9 >= (self.flashes.len() + 1) as f64 * FLASH_SECONDS;
        if flash_due && self.flashes.len() < MOST_FLASHES && !self.is_finished(values) {
            self.flashes.push(self.balls.map(fallen));
        }
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let gravity = values.get("gravity");
        let distance = (gravity * self.seconds.powi(2) / 2.0).min(values.get("height"));
        let speed = (2.0 * gravity * distance).sqrt();
        let in_vacuum =
            |readout: Readout, value| if values.is_on("air") { readout } else { readout.predicted(value) };
        let [first, second] = self.balls;
        vec![
            in_vacuum(Readout::new("fallen1", "Fallen s₁", "m", fallen(first)), distance),
            in_vacuum(Readout::new("fallen2", "Fallen s₂", "m", fallen(second)), distance),
            in_vacuum(Readout::new("speed1", "Speed v₁", "m/s", first.velocity.norm()), speed),
            in_vacuum(Readout::new("speed2", "Speed v₂", "m/s", second.velocity.norm()), speed),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (g, [m1, m2]) = (values.get("gravity"), self.balls.map(|ball| ball.mass));
        let t = self.seconds.min((2.0 * values.get("height") / g).sqrt());
        let [w1, w2, m1, m2, s, g, t] = [m1 * g, m2 * g, m1, m2, g * t * t / 2.0, g, t].map(number);
        vec![
            format!("Without air, a = mg / m = {w1} / {m1} = {w2} / {m2} = {g} m/s²"),
            format!("s = ½gt² = ½ × {g} × {t}² = {s} m"),
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        // The drawn tower grows with the logarithm of its height, so that every height fills the scene.
        let height = values.get("height");
        let top = 6.6 + height.log10();
        let level = |fallen: f64| top * (1.0 - fallen / height);
        canvas.frame([0.0, -0.6], [scenery::SCENE_SIZE[0], 10.0]);
        scenery::sky(canvas);
        scenery::clouds(canvas, 12, V2::x() * self.seconds * 0.1);
        scenery::meadow(canvas, 0.0);
        draw_tower(canvas, top);
        canvas.line([[7.0, 0.0], [7.0, top]], 2.0, WHITE);
        for tick in 0..=20 {
            let depth = height * f64::from(tick) / 20.0;
            canvas.line(
                [[7.0, level(depth)], [if tick % 4 == 0 { 7.4 } else { 7.2 }, level(depth)]],
                1.0,
                WHITE,
            );
            if tick % 4 == 0 {
                canvas.text([7.0, level(depth)], format!("{} m", number(depth)), WHITE, Anchor::Left);
            }
        }
        let mut last_labelled = f64::INFINITY;
        for (index, flash) in self.flashes.iter().enumerate() {
            let y = level(flash[1]);
            if last_labelled - y > 0.6 {
                last_labelled = y;
                canvas.dashed([[7.4, y], [20.2, y]], 1.0, GREY.faded(0.5));
                canvas.text(
                    [20.2, y],
                    format!("{} s: {} m", index + 1, number(flash[1])),
                    WHITE,
                    Anchor::Right,
                );
            }
        }
        for (index, ball) in self.balls.into_iter().enumerate() {
            let (x, colour, radius) = (BALL_COLUMNS[index], SERIES[index], 0.28 * ball.mass.powf(0.15));
            let at = |fallen: f64| V2::new(x, level(fallen) + radius);
            for depth in self.flashes.iter().map(|flash| flash[index]).chain([0.0]) {
                canvas.disc(at(depth), radius, colour.faded(0.35));
            }
            let centre = at(fallen(ball));
            canvas.ball(centre, radius, colour);
            canvas.gizmo(centre, 0.0);
            canvas.text(
                at(0.0) + V2::x() * radius,
                format!("{} kg", number(ball.mass)),
                colour,
                Anchor::Right,
            );
            if fallen(ball) < height {
                let weight = ball.mass * values.get("gravity");
                let length = 2.0 * weight / weight.hypot(20.0);
                canvas.arrow(centre, -V2::y() * length, Quantity::Force, format!("mg {} N", number(weight)));
                scenery::velocity_arrow(canvas, centre - V2::x() * 1.7, ball.velocity, 2.0, 25.0);
            }
        }
        canvas.handle([7.0, top], |to| vec![("height", 10_f64.powf(to.y - 6.6))]);
    }

    fn is_finished(&self, values: &Values) -> bool {
        self.balls.iter().all(|ball| fallen(*ball) >= values.get("height"))
    }
}

fn draw_tower(canvas: &mut Canvas, top: f64) {
    let (lit, shade, storey) = (Colour::rgb(206, 196, 176), Colour::rgb(128, 124, 128), top / 7.0);
    canvas.shaded([([1.4, 0.0], lit), ([4.6, 0.0], shade), ([4.6, top], shade), ([1.4, top], lit)]);
    for floor in (0..7).map(|floor| f64::from(floor) * storey) {
        canvas.rectangle(V2::new(3.0, floor + storey), [3.6, 0.14], 0.0, lit);
        for x in [1.95, 2.65, 3.35, 4.05] {
            let sills = [0.2, -0.2].map(|side| V2::new(x - side, floor + 0.15));
            let arch = Canvas::arc(V2::new(x, floor + storey * 0.6), 0.2, 0.0, 180.0);
            canvas.polygon(arch.chain(sills), DARK);
        }
    }
    canvas.polygon([[1.7, top], [4.3, top], [3.0, top + 0.8]], YELLOW.faded(0.7));
    canvas.line([[4.8, top], [BALL_COLUMNS[1] + 0.6, top]], 3.0, STEEL);
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn both_fall_the_textbook_distance_unless_there_is_air() {
        for name in ["fallen1", "fallen2"] {
            assert_within(1e-6, DEMO.measure(&[], 1.0)[name], 4.905);
            assert_within(1e-6, DEMO.measure(&[], 3.0)[name], 44.145);
        }
        let in_air = DEMO.measure(&[("air", 1.0)], 3.0);
        assert!(in_air["fallen1"] + 1.0 < in_air["fallen2"]);
    }

    #[test]
    fn distance_and_speed_follow_the_closed_form() {
        for seed in 0..60 {
            let settings = any_settings(&DEMO, seed, ["m1", "m2", "height", "gravity"]);
            let (readouts, [.., height, gravity]) =
                (DEMO.measure(&settings, 2.0), settings.map(|setting| setting.1));
            let distance = height.min(2.0 * gravity);
            assert_within(0.001, readouts["fallen1"], distance);
            assert_within(0.001, readouts["speed2"], (2.0 * gravity * distance).sqrt());
        }
    }
}
