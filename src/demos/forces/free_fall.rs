//! Galileo's tower: a light ball and a heavy one fall together.

use super::scenery;
use crate::demos::palette::{DARK, GREY, SERIES, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Clock, Colour, Demo, Law, Metric, Parameter, Plot, Quantity, Readout, Simulation, State,
    Track, V2, Values, amount, factor, number,
};
use crate::math::round_step;
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "free-fall",
    title: msg("Free fall"),
    summary: msg("A light ball and a heavy ball land together."),
    guide: msg(
        "Make one ball a thousand times heavier: its weight grows, but so does the mass to be moved. The \
         strobe's gaps grow as 1, 3, 5, 7. Drag the tower taller, then let the air in and see the balls \
         part.",
    ),
    parameters: &[
        Parameter::mass("m1", msg("Mass m₁"), 1.0),
        Parameter::mass("m2", msg("Mass m₂"), 10.0),
        Parameter::new("height", msg("Height h"), "m", [0.5, 100.0, 500.0]).logarithmic(),
        Parameter::gravity(0.0, 30.0),
        Parameter::switch("air", msg("Air resistance"), false),
    ],
    plots: &[
        Plot { title: msg("Fallen (m)"), readouts: &["fallen1", "fallen2"] },
        Plot { title: msg("Speed (m/s)"), readouts: &["speed1", "speed2"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 3.5,
    start: |values| Box::new(Tower::new(values)),
};

/// ½ρA·Cd for a ball 20 cm across, in kg/m.
const AIR_DRAG: f64 = 0.009;
/// A fall that takes longer than this, in seconds, has no time.
const LONGEST_FALL: f64 = 1e12;
const MOST_FLASHES: usize = 30;
const BALL_COLUMNS: [f64; 2] = [11.0, 17.5];

#[derive(Clone, Copy)]
struct Ball {
    mass: f64,
    gravity: f64,
    /// The drag at 1 m/s.
    drag_factor: f64,
    fallen: f64,
    /// It keeps its landing speed once it is down.
    speed: f64,
    /// How long it has been in the air.
    seconds: f64,
    has_landed: bool,
}

/// The state is the distance fallen and the speed.
impl Law<2> for Ball {
    fn rate(&self, state: State<2>) -> State<2> {
        [state.y, self.gravity - self.drag_factor * state.y * state.y / self.mass].into()
    }

    fn longest_step(&self, _: State<2>) -> f64 {
        // A share of the time that it takes to near its terminal speed, or to fall about ten metres.
        0.15 * ((self.mass / self.drag_factor).min(1000.0) / self.gravity.abs()).sqrt()
    }
}

impl Ball {
    fn after(self, seconds: f64, height: f64) -> Self {
        if self.has_landed {
            return self;
        }
        let end = self.advance_until([self.fallen, self.speed].into(), seconds, |state| state.x > height);
        let fallen = if end.is_past { height } else { end.state.x };
        Self {
            fallen,
            speed: end.state.y,
            seconds: self.seconds + end.elapsed,
            has_landed: end.is_past,
            ..self
        }
    }

    fn drag(self) -> f64 {
        self.drag_factor * self.speed * self.speed
    }
}

#[derive(Clone)]
struct Tower {
    balls: [Ball; 2],
    /// The first ball's, from a trial.
    fall_time: Option<f64>,
    /// How far each had fallen at each flash of the strobe.
    flashes: Vec<[f64; 2]>,
}

/// The time of the fall without air. It is infinite without gravity.
fn vacuum_time(values: &Values) -> f64 {
    (2.0 * values.get("height") / values.get("gravity")).sqrt()
}

fn flash_seconds(values: &Values) -> f64 {
    round_step(vacuum_time(values).min(100.0) / 8.0)
}

/// The drawn tower grows with the logarithm of its height, so that every height fills the scene.
fn drawn_height(values: &Values) -> f64 {
    6.6 + values.get("height").log10()
}

fn metric(values: &Values) -> Metric {
    Metric::new([BALL_COLUMNS[0], 0.0], values.get("height") / drawn_height(values), "m")
}

impl Tower {
    fn new(values: &Values) -> Self {
        let balls = ["m1", "m2"].map(|mass| Ball {
            mass: values.get(mass),
            gravity: values.get("gravity"),
            drag_factor: if values.is_on("air") { AIR_DRAG } else { 0.0 },
            fallen: 0.0,
            speed: 0.0,
            seconds: 0.0,
            has_landed: false,
        });
        let trial = balls[0].after(LONGEST_FALL, values.get("height"));
        Self { balls, fall_time: trial.has_landed.then_some(trial.seconds), flashes: Vec::new() }
    }

    /// The time, which stops at the last landing.
    fn seconds(&self) -> f64 {
        self.balls[0].seconds.max(self.balls[1].seconds)
    }
}

impl Simulation for Tower {
    fn step(&mut self, values: &Values, seconds: f64) {
        let after = |seconds| self.balls.map(|ball| ball.after(seconds, values.get("height")));
        let to_flash = (self.flashes.len() + 1) as f64 * flash_seconds(values) - self.seconds();
        if to_flash <= seconds + 1e-9 && self.flashes.len() < MOST_FLASHES {
            let lit = after(to_flash);
            self.flashes.extend(lit.iter().any(|ball| !ball.has_landed).then(|| lit.map(|ball| ball.fallen)));
        }
        self.balls = after(seconds);
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let gravity = values.get("gravity");
        let distance = (gravity * self.seconds().powi(2) / 2.0).min(values.get("height"));
        let speed = (2.0 * gravity * distance).sqrt();
        let in_vacuum = |value| (!values.is_on("air")).then_some(value);
        let [first, second] = self.balls;
        vec![
            Readout::new("fallen1", msg("Fallen s₁"), "m", first.fallen).predicted(in_vacuum(distance)),
            Readout::new("fallen2", msg("Fallen s₂"), "m", second.fallen).predicted(in_vacuum(distance)),
            Readout::new("speed1", msg("Speed v₁"), "m/s", first.speed).predicted(in_vacuum(speed)),
            Readout::new("speed2", msg("Speed v₂"), "m/s", second.speed).predicted(in_vacuum(speed)),
            Readout::if_any("fall_time", msg("Time of fall t₁"), "s", self.fall_time)
                .predicted(in_vacuum(vacuum_time(values))),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (g, t) = (values.get("gravity"), self.seconds());
        if values.is_on("air") {
            let line = |(ball, index): (Ball, char)| {
                let [a, t, v] = [g - ball.drag() / ball.mass, ball.seconds, ball.speed].map(number);
                let [g, drag, m] = [g, ball.drag(), ball.mass].map(factor);
                if ball.has_landed {
                    tr!("m{index} landed after {t} s, at {v} m/s", index, t, v)
                } else {
                    tr!(
                        "a{index} = g − drag / m{index} = {g} − {drag} / {m} = {a} m/s²",
                        index,
                        g,
                        drag,
                        m,
                        a
                    )
                }
            };
            return self.balls.into_iter().zip(['₁', '₂']).map(line).collect();
        }
        let ([m1, m2], [a, s]) = (self.balls.map(|ball| ball.mass), [g, g * t * t / 2.0].map(number));
        let [w1, w2, m1, m2, g, t] = [m1 * g, m2 * g, m1, m2, g, t].map(factor);
        vec![
            tr!("In the fall, a = mg / m = {w1} / {m1} = {w2} / {m2} = {a} m/s²", w1, m1, w2, m2, a),
            tr!("s = ½gt² = ½ × {g} × {t}² = {s} m", g, t, s),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        let across = |x: f64| (x - BALL_COLUMNS[0]) * metric(values).scale;
        Track::of(
            self.balls
                .iter()
                .zip(BALL_COLUMNS)
                .map(|(ball, x)| [across(x), values.get("height") - ball.fallen]),
        )
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::in_seconds(self.seconds()))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (height, top, gravity) = (values.get("height"), drawn_height(values), values.get("gravity"));
        let level = |fallen: f64| top * (1.0 - fallen / height);
        canvas.metric = metric(values);
        canvas.fit_arrows(Quantity::Force, self.balls[0].mass.max(self.balls[1].mass) * gravity, 2.4);
        canvas.fit_arrows(Quantity::Velocity, (2.0 * gravity * height).sqrt(), 2.4);
        canvas.frame([0.0, -0.6], [scenery::SCENE_SIZE[0], 10.0]);
        scenery::sky(canvas);
        scenery::clouds(canvas, 12, V2::x() * self.seconds() * 0.1);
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
                canvas.text([7.0, level(depth)], amount(depth, "m"), WHITE, Anchor::Left);
            }
        }
        let mut last_labelled = f64::INFINITY;
        for (index, flash) in self.flashes.iter().enumerate() {
            let y = level(flash[1]);
            if last_labelled - y > 0.6 {
                last_labelled = y;
                canvas.dashed([[7.4, y], [20.2, y]], 1.0, GREY.faded(0.5));
                let [time, fallen] = [(index + 1) as f64 * flash_seconds(values), flash[1]].map(number);
                canvas.result([20.2, y], tr!("{time} s: {fallen} m", time, fallen), SERIES[1], Anchor::Right);
            }
        }
        for (index, ball) in self.balls.into_iter().enumerate() {
            let (x, colour, radius) =
                (BALL_COLUMNS[index], SERIES[index], (0.28 * ball.mass.powf(0.15)).clamp(0.15, 0.6));
            let at = |fallen: f64| V2::new(x, level(fallen) + radius);
            for depth in self.flashes.iter().map(|flash| flash[index]).chain([0.0]) {
                canvas.disc(at(depth), radius, colour.faded(0.35));
            }
            let centre = at(ball.fallen);
            canvas.ball(centre, radius, colour);
            canvas.gizmo(centre, 0.0);
            canvas.text(at(0.0) + V2::x() * radius, amount(ball.mass, "kg"), colour, Anchor::Right);
            if !ball.has_landed {
                for (name, up) in [("mg", -ball.mass * gravity), (msg_as("force", "drag"), ball.drag())] {
                    scenery::force_from_edge(canvas, centre, radius, (name, V2::y() * up));
                }
                canvas.sized_arrow(centre - V2::x() * 2.2, -V2::y() * ball.speed, Quantity::Velocity, "v");
            }
        }
        canvas.handle([7.0, top], |to| vec![("height", 10_f64.powf(to.y - 6.6))]);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.balls.iter().all(|ball| ball.has_landed)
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
    use super::*;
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
    fn the_time_of_fall_is_known_from_the_start_with_or_without_air() {
        for seed in 0..40 {
            let settings = any_settings(&DEMO, seed, ["m1", "height", "gravity", "air"]);
            let [mass, height, gravity, air] = settings.map(|setting| setting.1);
            // This is acosh(exp(depth)), in a form that cannot overflow.
            let depth = height * AIR_DRAG / mass;
            let in_air =
                (depth + (-(-2.0 * depth).exp_m1()).sqrt().ln_1p()) * (mass / AIR_DRAG / gravity).sqrt();
            let expected = if air == 0.0 { (2.0 * height / gravity).sqrt() } else { in_air };
            assert_within(1e-4, DEMO.measure(&settings, 0.0)["fall_time"], expected);
        }
        assert_eq!(DEMO.measure(&[("gravity", 0.0)], 1.0)["fall_time"], 0.0);
    }

    #[test]
    fn the_clock_stops_at_the_landing_and_the_formula_counts_the_air() {
        let values = Values::defaults(DEMO.parameters);
        assert_within(1e-5, DEMO.run_to(&values, 9.0, |_, _| ()).clock().unwrap().now, 4.51524);
        let values = Values::parse(DEMO.parameters, &["air=on"]).unwrap();
        let line = DEMO.run_to(&values, 3.0, |_, _| ()).formula(&values).remove(0);
        assert_eq!(line, "a₁ = g − drag / m₁ = 9.81 − 4.974 / 1 = 4.836 m/s²");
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
