//! A cannonball's flight from the ground or a cliff, with and without air.

use crate::demos::palette::{BLUE, DARK, GRASS, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{
    Anchor, Canvas, Clock, Colour, Demo, Law, Parameter, Plot, Quantity, Readout, Simulation, State, Track,
    V2, Values, amount, bearing, degrees_of, factor, number,
};
use crate::math::round_step;
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "cannon",
    title: msg("Cannon"),
    summary: msg("Aim at a target. Which angle throws farthest?"),
    guide: msg(
        "Drag the ring at the muzzle to aim and let go to fire; earlier shots stay. Find the two angles \
         that hit the target at one speed. Then raise a cliff or add air drag, and see the best angle fall \
         below 45°.",
    ),
    parameters: &[
        Parameter::new("speed", msg("Speed v"), "m/s", [0.0, 10.0, 100.0]),
        Parameter::new("angle_deg", msg("Angle θ"), "°", [-360.0, 45.0, 360.0]),
        Parameter::gravity(0.0, 100.0),
        Parameter::new("air_drag", msg("Air drag k"), msg_as("unit", "per m"), [0.0, 0.0, 0.5]),
        Parameter::new("target", msg("Target at"), "m", [-1000.0, 9.0, 1000.0]).live(),
        Parameter::new("height", msg("Height h"), "m", [0.0, 0.0, 1000.0]),
    ],
    plots: &[
        Plot { title: msg("Position (m)"), readouts: &["x", "y"] },
        Plot { title: msg("Velocity (m/s)"), readouts: &["vx", "vy"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 1.0,
    start: |values| Box::new(Cannon::fire(values)),
};

/// With no gravity a shot never lands; it is followed for this long.
const WEIGHTLESS_SECONDS: f64 = 10.0;
/// Gravity of no more than this many m/s² counts as none.
const LEAST_GRAVITY: f64 = 1e-6;
const PATH_POINTS: u32 = 160;
const TARGET_HALF_WIDTH: f64 = 0.5;
const ROCK: Colour = Colour::rgb(104, 92, 88);

/// The state is the position followed by the velocity.
struct Flight {
    gravity: f64,
    drag: f64,
}

impl Flight {
    fn new(values: &Values) -> Self {
        Self { gravity: values.get("gravity"), drag: values.get("air_drag") }
    }

    fn acceleration(&self, velocity: V2) -> V2 {
        -V2::y() * self.gravity - velocity * velocity.norm() * self.drag
    }
}

impl Law<4> for Flight {
    fn rate(&self, state: State<4>) -> State<4> {
        let pull = self.acceleration(V2::new(state.z, state.w));
        State::<4>::new(state.z, state.w, pull.x, pull.y)
    }

    /// Without air a step of any length is exact.
    fn longest_step(&self, state: State<4>) -> f64 {
        0.05 / (self.drag * V2::new(state.z, state.w).norm() + (self.drag * self.gravity).sqrt()).abs()
    }
}

#[derive(Clone, Copy)]
struct Ball {
    position: V2,
    velocity: V2,
    seconds: f64,
    highest: f64,
    landed: bool,
}

impl Ball {
    /// Flies for `seconds`, or to the ground if that comes first.
    fn fly(&mut self, flight: &Flight, mut seconds: f64) {
        if self.landed {
            return;
        }
        let mut state = State::<4>::new(self.position.x, self.position.y, self.velocity.x, self.velocity.y);
        if self.velocity.y > 0.0 {
            let top = flight.advance_until(state, seconds, |state| state.w < 0.0);
            (state, seconds) = (top.state, seconds - top.elapsed);
            (self.highest, self.seconds) = (self.highest.max(state.y), self.seconds + top.elapsed);
        }
        let end = flight.advance_until(state, seconds, |state| state.y < 0.0);
        self.position = V2::new(end.state.x, if end.is_past { 0.0 } else { end.state.y });
        self.velocity = V2::new(end.state.z, end.state.w);
        (self.seconds, self.landed) = (self.seconds + end.elapsed, end.is_past);
    }
}

fn launch(values: &Values) -> V2 {
    bearing(values.get("angle_deg")) * values.get("speed")
}

#[derive(Clone)]
struct Cannon {
    ball: Ball,
    /// The same shot flown to its end beforehand, so that its figures can be read at any time.
    outcome: Ball,
    path: Vec<(f64, V2)>,
}

impl Cannon {
    fn fire(values: &Values) -> Self {
        let (flight, height) = (Flight::new(values), values.get("height"));
        let ball = Ball {
            position: V2::y() * height,
            velocity: launch(values),
            seconds: 0.0,
            highest: height,
            landed: false,
        };
        let mut outcome = ball;
        if flight.gravity > LEAST_GRAVITY {
            while !outcome.landed {
                outcome.fly(&flight, outcome.seconds.max(1.0));
            }
        } else {
            outcome.fly(&flight, WEIGHTLESS_SECONDS);
        }
        // The points are closest at the start, where air bends the path most.
        let mut marker = ball;
        let path = (0..PATH_POINTS).map(|index| {
            let share = f64::from(index) / f64::from(PATH_POINTS);
            marker.fly(&flight, outcome.seconds * share * share - marker.seconds);
            (marker.seconds, marker.position)
        });
        Self { ball, outcome, path: path.collect() }
    }

    /// The flight time, the range and the apex in closed form, which holds only for a fall without air.
    fn predicted(&self, values: &Values) -> Option<[f64; 3]> {
        let (launch, [gravity, height]) =
            (launch(values), ["gravity", "height"].map(|name| values.get(name)));
        let time = (launch.y + (launch.y * launch.y + 2.0 * gravity * height).sqrt()) / gravity;
        let apex = height + launch.y.max(0.0).powi(2) / (2.0 * gravity);
        (gravity > 0.0 && self.outcome.landed && !values.is_on("air_drag")).then_some([
            time,
            launch.x * time,
            apex,
        ])
    }

    /// The range and the apex that the view must hold. They are rounded up where they would give an answer away.
    fn extent(&self, canvas: &Canvas) -> [f64; 2] {
        let rounded = |metres: f64| round_step(1.1 * metres.abs().max(1.0)).copysign(metres);
        let extent = [self.outcome.position.x, self.outcome.highest];
        if canvas.hides_results { extent.map(rounded) } else { extent }
    }

    fn flown(&self) -> impl Iterator<Item = V2> {
        self.path
            .iter()
            .take_while(|(seconds, _)| *seconds < self.ball.seconds)
            .map(|&(_, position)| position)
            .chain([self.ball.position])
    }
}

impl Simulation for Cannon {
    fn step(&mut self, values: &Values, seconds: f64) {
        self.ball.fly(&Flight::new(values), seconds);
        if self.ball.landed && self.outcome.landed {
            // The trial took other steps, and the two must not differ even in their last figures.
            self.ball = self.outcome;
        }
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.ball.landed || (!self.outcome.landed && self.ball.seconds >= WEIGHTLESS_SECONDS)
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.ball.position])
    }

    fn leaves_trace(&self) -> bool {
        true
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock::in_seconds(self.ball.seconds))
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [time, range, apex] = self.predicted(values).map_or([None; 3], |figures| figures.map(Some));
        // A shot that does not land has no flight time or range, though `measure` gives those of its first seconds.
        let at_landing = |readout| Readout { has_value: self.outcome.landed, ..readout };
        vec![
            at_landing(
                Readout::new("flight_time", msg("Flight time"), "s", self.outcome.seconds).predicted(time),
            ),
            at_landing(
                Readout::new("range", msg("Range along x"), "m", self.outcome.position.x).predicted(range),
            ),
            Readout::new("apex", msg("Greatest height"), "m", self.outcome.highest).predicted(apex),
            Readout::new("x", "x", "m", self.ball.position.x),
            Readout::new("y", "y", "m", self.ball.position.y),
            Readout::new("vx", "vx", "m/s", self.ball.velocity.x),
            Readout::new("vy", "vy", "m/s", self.ball.velocity.y),
            Readout::new("speed", msg("Speed"), "m/s", self.ball.velocity.norm()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [v, g, k, h] = ["speed", "gravity", "air_drag", "height"].map(|name| factor(values.get(name)));
        let (angle, rise) = (number(values.get("angle_deg")), launch(values).y);
        let Some([time, range, _]) = self.predicted(values) else {
            let cause = if values.is_on("air_drag") {
                tr!("Gravity pulls down at {g} m/s², and the air slows the ball by {k} × speed²", g, k)
            } else {
                tr("With next to no gravity and no air, the ball keeps its velocity").into()
            };
            let end = if self.outcome.landed {
                tr!("Followed step by step, it lands after {time} s", time = number(self.outcome.seconds))
            } else {
                tr!("It has not landed after {time} s", time = number(WEIGHTLESS_SECONDS))
            };
            return vec![cause, end];
        };
        let (u, t, [up, time, range]) = (factor(rise), factor(time), [rise, time, range].map(number));
        let upward = tr!("Upward: u = v·sin θ = {v} × sin({angle}°) = {up} m/s", v, angle, up);
        let across = tr!("R = v·cos θ × T = {v} × cos({angle}°) × {t} = {range} m", v, angle, t, range);
        if values.is_on("height") {
            let fall = tr!(
                "T = (u + √(u² + 2gh)) / g = ({u} + √({u}² + 2 × {g} × {h})) / {g} = {time} s",
                u,
                g,
                h,
                time
            );
            vec![upward, fall, across]
        } else if rise > 0.0 {
            vec![
                tr!("T = 2v·sin θ / g = 2 × {v} × sin({angle}°) / {g} = {time} s", v, angle, g, time),
                across,
            ]
        } else {
            vec![upward, tr("It starts on the ground and does not rise, so it lands at once").into()]
        }
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let [target, angle, speed, height] =
            ["target", "angle_deg", "speed", "height"].map(|name| values.get(name));
        let ([range, apex], pivot, aim) = (self.extent(canvas), V2::y() * height, bearing(angle));
        let (left, right) = (range.min(target).min(0.0), range.max(target).max(0.0));
        // Props are sized in this unit, so that they look the same for any shot.
        let unit = ((right - left) / 14.0).max(apex / 5.0).max(0.2);
        let top = (apex.max(3.0 * unit) + 1.4 * unit).max(height + (2.2 * aim.y + 0.5) * unit);
        canvas.frame([left - 2.4 * unit, -2.2 * unit], [right + 2.4 * unit, top]);
        let far = 80.0 * unit;
        canvas.gradient(
            [left - far, 0.0],
            [right + far, 7.0 * unit],
            Colour::rgb(40, 72, 124),
            DARK.faded(0.0),
        );
        canvas.gradient([left - far, -3.5 * unit], [right + far, 0.0], DARK.faded(0.0), GRASS);
        // The cliff is behind the cannon, whichever way that faces.
        let behind = if aim.x < 0.0 { 1.0 } else { -1.0 };
        if height > 0.0 {
            let back = behind * (far + right - left);
            canvas.gradient([back, 0.0], [0.0, height], ROCK.faded(0.45), ROCK);
            canvas.line([[back, height], [0.0, height]], 5.0, GRASS);
            canvas.text(
                [0.0, height / 2.0],
                format!("h = {}", amount(height, "m")),
                WHITE,
                Anchor::toward(V2::x() * behind),
            );
        }
        canvas.grid();

        let hit = self.ball.landed && (self.ball.position.x - target).abs() <= TARGET_HALF_WIDTH;
        for (share, colour) in [(1.0, RED), (0.6, WHITE), (0.25, RED)] {
            canvas.rectangle(
                V2::new(target, 0.0),
                [2.0 * TARGET_HALF_WIDTH * share, 0.16 * unit],
                0.0,
                colour,
            );
        }
        canvas.line([[target, 0.0], [target, 1.2 * unit]], 2.0, WHITE);
        canvas.polygon(
            [[target, 1.2 * unit], [target + 0.6 * unit, unit], [target, 0.8 * unit]],
            if hit { YELLOW } else { RED },
        );
        canvas.text(
            [target, -0.2 * unit],
            if hit { tr("Hit!") } else { tr("target") },
            if hit { YELLOW } else { GREY },
            Anchor::Below,
        );

        canvas.angle(pivot, 1.5 * unit, [0.0, angle], format!("θ = {}°", number(angle)), GREY);
        canvas.rectangle(pivot + aim * 0.35 * unit, [1.4 * unit, 0.42 * unit], angle, STEEL);
        canvas.rectangle(pivot + aim * unit, [0.16 * unit, 0.54 * unit], angle, GREY);
        canvas.line(Canvas::arc(pivot, 0.4 * unit, 0.0, 360.0), 5.0, WOOD);
        for spoke in [0.0, 60.0, 120.0].map(bearing) {
            canvas.line([pivot + spoke * 0.4 * unit, pivot - spoke * 0.4 * unit], 3.0, WOOD);
        }

        let (Ball { position, velocity, landed, .. }, flight) = (self.ball, Flight::new(values));
        let pull = if flight.gravity > 0.0 { flight.gravity } else { flight.drag * speed * speed };
        canvas.fit_arrows(Quantity::Velocity, speed.max(self.outcome.velocity.norm()), 2.6 * unit);
        canvas.fit_arrows(Quantity::Acceleration, pull, 1.2 * unit);
        canvas.longest_arrow = Some(3.0 * unit);
        canvas.line(self.flown(), 2.5, BLUE);
        if height > 0.0 && launch(values).y == 0.0 && flight.drag == 0.0 {
            // A ball that is dropped as this one is fired stays level with it.
            let dropped = V2::new(-behind * 0.4 * unit, position.y);
            canvas.dashed([dropped, position], 1.0, GREY);
            canvas.ball(dropped, 0.18 * unit, YELLOW);
        }
        let parts = [V2::x() * velocity.x, velocity, V2::y() * velocity.y];
        let per_speed = canvas.arrow_scale(Quantity::Velocity).length;
        canvas.dashed(parts.map(|corner| position + corner * per_speed), 1.0, GREY);
        if velocity.x != 0.0 && velocity.y != 0.0 {
            canvas.arrow(position, parts[0], Quantity::Velocity, "vx");
            canvas.arrow(position, parts[2], Quantity::Velocity, "vy");
        }
        canvas.sized_arrow(position, velocity, Quantity::Velocity, "v");
        if !landed {
            canvas.arrow(
                position - V2::x() * 0.3 * unit,
                flight.acceleration(velocity),
                Quantity::Acceleration,
                "a",
            );
        }
        canvas.ball(position, 0.18 * unit, WHITE);
        canvas.gizmo(position, degrees_of(velocity));
        let reach = 2.2 * unit;
        canvas.dashed([pivot + aim * 1.1 * unit, pivot + aim * reach], 1.0, GREY);
        canvas.handle(pivot + aim * reach, move |to| {
            let pulled = to.xy() - pivot;
            vec![("angle_deg", degrees_of(pulled)), ("speed", speed.max(1.0) * pulled.norm() / reach)]
        });
        canvas.handle([target, 1.2 * unit], |to| vec![("target", to.x)]);
        canvas.handle([behind * 1.3 * unit, height], |to| vec![("height", (to.y * 10.0).round() / 10.0)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};
    use crate::math::random::Random;

    #[test]
    fn ten_metres_a_second_at_45_degrees() {
        let readouts = DEMO.measure(&[("speed", 10.0), ("angle_deg", 45.0)], 3.0);
        for (name, expected) in
            [("flight_time", 1.44160), ("range", 10.19368), ("x", 10.19368), ("apex", 2.54842)]
        {
            assert!((readouts[name] - expected).abs() < 1e-5, "{name} is {}", readouts[name]);
        }
    }

    #[test]
    fn any_shot_agrees_with_the_closed_form() {
        let mut random = Random::new(1, 0);
        for _ in 0..60 {
            let [v, angle, g] = [
                10_f32.powf(random.range(-2.0, 2.0)),
                random.range(0.01, 179.99),
                10_f32.powf(random.range(-3.0, 2.0)),
            ]
            .map(f64::from);
            let (readouts, sin) = (
                DEMO.measure(&[("speed", v), ("angle_deg", angle), ("gravity", g)], 0.0),
                angle.to_radians().sin(),
            );
            let range = v * v * (2.0 * angle).to_radians().sin() / g;
            for (name, expected) in [
                ("flight_time", 2.0 * v * sin / g),
                ("range", range),
                ("apex", (v * sin).powi(2) / (2.0 * g)),
            ] {
                assert!((readouts[name] / expected - 1.0).abs() < 1e-3, "{name} at {v}, {angle}, {g}");
            }
        }
    }

    #[test]
    fn straight_up_through_air_peaks_at_the_textbook_height() {
        let apex = DEMO.measure(&[("speed", 60.0), ("angle_deg", 90.0), ("air_drag", 0.05)], 0.0)["apex"];
        assert!((apex / ((1.0 + 0.05 * 3600.0 / 9.81_f64).ln() / 0.1) - 1.0).abs() < 1e-3);
    }

    #[test]
    fn a_level_shot_from_20_metres() {
        let readouts = DEMO.measure(&[("angle_deg", 0.0), ("height", 20.0)], 3.0);
        for (name, expected) in
            [("flight_time", 2.01928), ("range", 20.1928), ("apex", 20.0), ("speed", 22.1901)]
        {
            assert_within(1e-5, readouts[name], expected);
        }
    }

    #[test]
    fn any_shot_from_a_cliff_agrees_with_the_closed_form() {
        for seed in 0..60 {
            let case = any_settings(&DEMO, seed, ["speed", "angle_deg", "gravity", "height"]);
            let ([v, angle, g, h], readouts) = (case.map(|each| each.1), DEMO.measure(&case, 0.0));
            let (sin, cos) = angle.to_radians().sin_cos();
            let time = (v * sin + (v * v * sin * sin + 2.0 * g * h).sqrt()) / g;
            assert_within(1e-6, readouts["flight_time"], time);
            assert_within(1e-6, readouts["range"], v * cos * time);
            assert_within(1e-6, readouts["apex"], h + (v * sin).max(0.0).powi(2) / (2.0 * g));
        }
    }

    #[test]
    fn the_ball_lands_at_the_range_in_thick_air() {
        let settings = [("speed", 100.0), ("angle_deg", 120.0), ("air_drag", 0.5)];
        let end = DEMO.measure(&settings, 10.0);
        assert_eq!(end["x"], end["range"]);
        assert_within(1e-3, end["range"], -4.815);
        assert_within(1e-5, DEMO.measure(&settings, end["flight_time"] - 1e-5)["x"], end["range"]);
    }

    #[test]
    fn a_shot_into_the_ground_says_that_it_lands_at_once() {
        let values = Values::parse(DEMO.parameters, &["angle_deg=-30"]).unwrap();
        let cannon = DEMO.run_to(&values, 1.0, |_, _| ());
        assert!(cannon.formula(&values)[0].ends_with("10 × sin(−30°) = −5 m/s"));
        assert_eq!(cannon.clock(), Some(Clock::in_seconds(0.0)));
    }
}
