//! A cannonball's flight from ground level, with and without air.

use crate::demos::palette::{BLUE, DARK, GRASS, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{
    Anchor, Canvas, Colour, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation, V2, V3, Values,
    bearing, degrees_of, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "cannon",
    title: "Cannon",
    summary: "Aim at a target. Which angle throws farthest?",
    guide: "Drag the ring at the muzzle to aim and let go to fire; earlier shots stay. Find the two angles that hit the \
            target at one speed. Then add air drag, and see the best angle fall below 45°.",
    parameters: &[
        Parameter::new("speed", "Speed v", "m/s", [0.0, 10.0, 100.0]),
        Parameter::new("angle_deg", "Angle θ", "°", [-360.0, 45.0, 360.0]),
        Parameter::new("gravity", "Gravity g", "m/s²", [0.0, GRAVITY, 100.0]),
        Parameter::new("air_drag", "Air drag k", "1/m", [0.0, 0.0, 0.5]),
        Parameter::new("target", "Target at", "m", [-1000.0, 9.0, 1000.0]).live(),
    ],
    plots: &[
        Plot { title: "Position (m)", readouts: &["x", "y"] },
        Plot { title: "Velocity (m/s)", readouts: &["vx", "vy"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 1.0,
    start: |values| Box::new(Cannon::fire(values)),
};

/// With no gravity a shot never lands; it is followed for this long.
const WEIGHTLESS_SECONDS: f64 = 10.0;
/// The trial shot takes at least this many steps, however short or long its flight.
const TRIAL_STEPS: f64 = 2000.0;
const PATH_POINTS: usize = 120;
const TARGET_HALF_WIDTH: f64 = 0.5;

#[derive(Clone, Copy)]
struct Ball {
    position: V2,
    velocity: V2,
    seconds: f64,
    highest: f64,
    landed: bool,
}

impl Ball {
    fn acceleration(values: &Values, velocity: V2) -> V2 {
        -V2::y() * values.get("gravity") - velocity * velocity.norm() * values.get("air_drag")
    }

    /// Steps by the midpoint method, which is exact without air. The step is cut short at the ground.
    fn fly(&mut self, values: &Values, seconds: f64) {
        if self.landed {
            return;
        }
        let midway = self.velocity + Self::acceleration(values, self.velocity) * (seconds / 2.0);
        let (pull, rise) = (Self::acceleration(values, midway), self.velocity.y);
        let height_after = |time: f64| self.position.y + rise * time + pull.y * time * time / 2.0;
        self.landed = height_after(seconds) < 0.0;
        let mut time = seconds;
        if self.landed {
            let root = (rise * rise - 2.0 * pull.y * self.position.y).max(0.0).sqrt();
            time = if rise > 0.0 {
                (rise + root) / -pull.y
            } else {
                2.0 * self.position.y / (root - rise).max(f64::MIN_POSITIVE)
            };
        }
        let turning_point = if pull.y < 0.0 { (rise / -pull.y).clamp(0.0, time) } else { time };
        self.highest = self.highest.max(height_after(turning_point));
        self.position += self.velocity * time + pull * (time * time / 2.0);
        self.position.y = self.position.y.max(0.0);
        self.velocity += pull * time;
        self.seconds += time;
    }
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
        let (speed, gravity) = (values.get("speed"), values.get("gravity"));
        let velocity = bearing(values.get("angle_deg")) * speed;
        let ball = Ball { position: V2::zeros(), velocity, seconds: 0.0, highest: 0.0, landed: false };
        let longest =
            if gravity > 1e-6 { 2.0 * velocity.y.abs().max(1e-9) / gravity } else { WEIGHTLESS_SECONDS };
        let (mut outcome, mut path) = (ball, vec![(0.0, ball.position)]);
        while !outcome.landed && outcome.seconds < if gravity > 1e-6 { longest * 1.01 } else { longest } {
            let drag_time = 0.01 / (values.get("air_drag") * outcome.velocity.norm());
            outcome.fly(values, (longest / TRIAL_STEPS).min(drag_time));
            path.push((outcome.seconds, outcome.position));
        }
        let path = path.iter().step_by(path.len().div_ceil(PATH_POINTS)).copied().collect();
        Self { ball, outcome, path }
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
        self.ball.fly(values, seconds);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.ball.landed || (!self.outcome.landed && self.ball.seconds >= WEIGHTLESS_SECONDS)
    }

    fn trace(&self) -> Option<Vec<V3>> {
        self.ball.landed.then(|| self.flown().map(|point| point.push(0.0)).collect())
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (launch, gravity) =
            (bearing(values.get("angle_deg")) * values.get("speed"), values.get("gravity"));
        // The closed forms hold only without air.
        let time = if values.is_on("air_drag") { f64::NAN } else { 2.0 * launch.y.max(0.0) / gravity };
        vec![
            Readout::new("flight_time", "Flight time", "s", self.outcome.seconds).predicted(time),
            Readout::new("range", "Range", "m", self.outcome.position.x).predicted(launch.x * time),
            Readout::new("apex", "Apex", "m", self.outcome.highest).predicted(launch.y * time / 4.0),
            Readout::new("x", "x", "m", self.ball.position.x),
            Readout::new("y", "y", "m", self.ball.position.y),
            Readout::new("vx", "vx", "m/s", self.ball.velocity.x),
            Readout::new("vy", "vy", "m/s", self.ball.velocity.y),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [v, angle, g, k] =
            ["speed", "angle_deg", "gravity", "air_drag"].map(|name| number(values.get(name)));
        let readouts = self.readouts(values);
        match [0, 1].map(|index| readouts[index].predicted.map(number)) {
            [Some(time), Some(range)] => vec![
                format!("T = 2v·sin θ / g = 2 · {v} · sin {angle}° / {g} = {time} s"),
                format!("R = v·cos θ · T = {v} · cos {angle}° · {time} = {range} m"),
            ],
            _ if self.outcome.landed => vec![
                format!("a = g − k·|v|·v, with g = {g} downward and k = {k}"),
                "With air there is no closed form, so the flight is stepped.".into(),
            ],
            _ => vec![
                format!("a = g − k·|v|·v, with g = {g} and k = {k}"),
                format!("It never lands. The figures are for the first {WEIGHTLESS_SECONDS} s."),
            ],
        }
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (target, angle, speed) = (values.get("target"), values.get("angle_deg"), values.get("speed"));
        let (left, right) =
            (self.outcome.position.x.min(target).min(0.0), self.outcome.position.x.max(target).max(0.0));
        // Props are sized in this unit, so that they look the same for any shot.
        let unit = ((right - left) / 14.0).max(self.outcome.highest / 5.0).max(0.2);
        canvas.frame(
            [left - 1.6 * unit, -1.2 * unit],
            [right + 1.6 * unit, self.outcome.highest.max(3.0 * unit) + 1.4 * unit],
        );
        let far = 80.0 * unit;
        canvas.gradient(
            [left - far, 0.0],
            [right + far, 7.0 * unit],
            Colour::rgb(40, 72, 124),
            DARK.faded(0.0),
        );
        canvas.gradient([left - far, -2.5 * unit], [right + far, 0.0], DARK.faded(0.0), GRASS);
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
            if hit { "Hit!" } else { "target" },
            if hit { YELLOW } else { GREY },
            Anchor::Below,
        );

        let aim = bearing(angle);
        canvas.angle(V2::zeros(), 1.5 * unit, [0.0, angle], format!("θ = {}°", number(angle)), GREY);
        canvas.rectangle(aim * 0.35 * unit, [1.4 * unit, 0.42 * unit], angle, STEEL);
        canvas.rectangle(aim * unit, [0.16 * unit, 0.54 * unit], angle, GREY);
        canvas.line(Canvas::arc(V2::zeros(), 0.4 * unit, 0.0, 360.0), 5.0, WOOD);
        for spoke in [0.0, 60.0, 120.0].map(bearing) {
            canvas.line([spoke * 0.4 * unit, spoke * -0.4 * unit], 3.0, WOOD);
        }

        let Ball { position, velocity, .. } = self.ball;
        canvas.line(self.flown(), 2.5, BLUE);
        let per_speed = 2.0 * unit / speed.max(1e-9);
        canvas.dashed(
            [V2::x() * velocity.x, velocity, V2::y() * velocity.y]
                .map(|corner| position + corner * per_speed),
            1.0,
            GREY,
        );
        canvas.arrow(position, V2::x() * velocity.x * per_speed, Quantity::Velocity, "vx");
        canvas.arrow(position, V2::y() * velocity.y * per_speed, Quantity::Velocity, "vy");
        canvas.arrow(position, velocity * per_speed, Quantity::Velocity, "v");
        let pull = (Ball::acceleration(values, velocity) / GRAVITY).cap_magnitude(2.0);
        canvas.arrow(position - V2::x() * 0.3 * unit, pull * unit, Quantity::Acceleration, "a");
        canvas.ball(position, 0.18 * unit, WHITE);
        canvas.gizmo(position, degrees_of(velocity));
        let reach = 2.2 * unit;
        canvas.dashed([aim * 1.1 * unit, aim * reach], 1.0, GREY);
        canvas.handle(aim * reach, move |to| {
            vec![("angle_deg", degrees_of(to.xy())), ("speed", speed.max(1.0) * to.norm() / reach)]
        });
        canvas.handle([target, 1.2 * unit], |to| vec![("target", to.x)]);
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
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
}
