//! A balloon rises through a wind of Perlin noise.

use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::{mover::Mover, scenery};
use crate::demos::palette::{GREY, STEEL, VIOLET, WHITE, WOOD};
use crate::demos::{
    Anchor, Canvas, Demo, Metric, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, factor,
    number, without_noise,
};
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "balloon",
    title: msg("Balloon in the wind"),
    summary: msg("Buoyancy against weight, in smoothly gusting air."),
    guide: msg(
        "Drag the balloon's edge to find the volume at which buoyancy just carries the weight. Slide the \
         mean wind the other way: the balloon turns only slowly, because it keeps the velocity it had. The \
         speed limit is a game's rule that stands in for the air's drag, and is drawn as the force that it \
         amounts to.",
    ),
    parameters: &[
        Parameter::new("volume", msg("Volume V"), "m³", [0.1, 5.0, 100.0]).logarithmic().live(),
        Parameter::mass("mass", msg("Total mass m"), 5.5),
        Parameter::new("wind", msg("Mean wind"), "N", [-50.0, 4.0, 50.0]).live(),
        Parameter::new("gusts", msg("Gusts"), "N", [0.0, 25.0, 100.0]).live(),
        Parameter::new("speed_limit", msg("Game's speed limit"), "m/s", [0.0, 3.0, 100.0]).live(),
        Parameter::gravity(0.0, 30.0).live(),
    ],
    plots: &[
        Plot { title: msg("Wind force (N)"), readouts: &["wind_force"] },
        Plot { title: msg("Speed and rate of climb (m/s)"), readouts: &["speed", "climb"] },
    ],
    turnable: false,
    step_seconds: STEP,
    preview_seconds: 1.6,
    start: |values| {
        Box::new(Balloon {
            load: Mover::new(values.get("mass"), V2::zeros(), V2::zeros()),
            seconds: 0.0,
            blown: 0.0,
        })
    },
};

const STEP: f64 = 1.0 / 120.0;
/// The density of air, in kg/m³.
const AIR_DENSITY: f64 = 1.2;
const GUSTS_PER_SECOND: f32 = 0.4;
/// Above this height, or this far to one side, the view follows the balloon.
const FOLLOW_HEIGHT: f64 = 1.6;
const FOLLOW_WIDTH: f64 = 4.0;
const STRING_LENGTH: f64 = 2.4;
/// The names of the two forces that can hold the load back.
const GROUND: &str = msg_as("force", "ground");
const SPEED_LIMIT: &str = msg_as("force", "speed limit");

#[derive(Clone)]
struct Balloon {
    /// The whole mass moves as one point, at the load that hangs below the balloon. The ground is at 0.
    load: Mover,
    seconds: f64,
    /// How far the wind's streaks have moved.
    blown: f64,
}

impl Balloon {
    fn wind(&self, values: &Values) -> f64 {
        let mut noise = FastNoiseLite::with_seed(7);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(GUSTS_PER_SECOND));
        // The line sampled runs between the rows of the lattice, on which the noise is often flat.
        values.get("wind") + values.get("gusts") * f64::from(noise.get_noise_2d(self.seconds as f32, 0.9))
    }

    fn forces(&self, values: &Values) -> [(&'static str, V2); 3] {
        let up = V2::y() * values.get("gravity");
        [
            (msg_as("force", "buoyancy"), up * AIR_DENSITY * values.get("volume")),
            ("mg", -up * self.load.mass),
            (msg_as("force", "wind"), V2::x() * self.wind(values)),
        ]
    }

    /// The load after a step, and the force with which the ground or the speed limit held it back, if one did.
    fn moved(&self, values: &Values, seconds: f64) -> (Mover, Option<(&'static str, V2)>) {
        let mut load = self.load;
        for (_, force) in self.forces(values) {
            load.apply(force);
        }
        let free = load.velocity_after(seconds);
        load.speed_limit = values.get("speed_limit");
        load.advance(seconds);
        let holder = if load.position.y < 0.0 {
            (load.position.y, load.velocity) = (0.0, V2::zeros());
            Some(GROUND)
        } else {
            (free.norm() > load.speed_limit).then_some(SPEED_LIMIT)
        };
        (load, holder.map(|name| (name, (load.velocity - free) * load.mass / seconds)))
    }

    fn upward_acceleration(&self, next: Mover) -> f64 {
        without_noise((next.velocity - self.load.velocity).y, 1e-9 * next.velocity.norm()) / STEP
    }
}

impl Simulation for Balloon {
    fn step(&mut self, values: &Values, seconds: f64) {
        self.load = self.moved(values, seconds).0;
        self.blown += 8.0 * (self.wind(values) / 15.0).tanh() * seconds;
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (balloon, (next, hold)) = (self.load, self.moved(values, STEP));
        let unhindered = next.position.y > 0.0 && hold.is_none();
        let lift = (AIR_DENSITY * values.get("volume") / balloon.mass - 1.0) * values.get("gravity");
        vec![
            Readout::new("speed", msg("Speed"), "m/s", balloon.velocity.norm()),
            Readout::new("climb", msg("Rate of climb"), "m/s", balloon.velocity.y),
            Readout::new("acceleration", msg("Upward acceleration"), "m/s²", self.upward_acceleration(next))
                .predicted(unhindered.then_some(lift)),
            Readout::new("height", msg("Height"), "m", balloon.position.y),
            Readout::new("wind_force", msg("Wind force"), "N", self.wind(values)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([buoyancy, weight, wind], (next, hold)) =
            (self.forces(values).map(|(_, force)| force), self.moved(values, STEP));
        let [up, down, mass, mean, gust] =
            [buoyancy.y, -weight.y, next.mass, values.get("wind"), wind.x - values.get("wind")].map(factor);
        let [a, wind, limit] =
            [self.upward_acceleration(next), wind.x, values.get("speed_limit")].map(number);
        vec![
            match hold.map(|(name, force)| (name, factor(force.y))) {
                None => {
                    tr!("Upward a = (ρVg − mg) / m = ({up} − {down}) / {mass} = {a} m/s²", up, down, mass, a)
                }
                Some((GROUND, held)) => tr!(
                    "Upward a = (ρVg − mg + ground) / m = ({up} − {down} + {held}) / {mass} = {a} m/s²",
                    up,
                    down,
                    held,
                    mass,
                    a
                ),
                Some((_, held)) => tr!(
                    "Upward a = (ρVg − mg + speed limit) / m = ({up} − {down} + {held}) / {mass} = {a} m/s²",
                    up,
                    down,
                    held,
                    mass,
                    a
                ),
            },
            tr!("wind = mean + gust = {mean} + {gust} = {wind} N", mean, gust, wind),
            tr!("A game's rule, not physics: a force keeps the speed from passing {limit} m/s", limit),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.load.position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (Mover { position, velocity, .. }, wind) = (self.load, self.wind(values));
        let load =
            V2::new(12.0 + position.x.clamp(-FOLLOW_WIDTH, FOLLOW_WIDTH), position.y.min(FOLLOW_HEIGHT));
        let (shift, gust) = (load - position, (wind / 15.0).tanh());
        canvas.metric = Metric::new(shift, 1.0, "m");
        canvas.frame([0.0, -0.6], [scenery::SCENE_SIZE[0], 9.4]);
        scenery::sky(canvas);
        scenery::clouds(canvas, 22, shift);
        scenery::meadow(canvas, shift.y);
        scenery::wind_streaks(
            canvas,
            V2::zeros(),
            V2::from(scenery::SCENE_SIZE),
            shift + V2::x() * self.blown,
            2.5 * gust,
        );

        let radius = values.get("volume").powf(0.2);
        let knot = load + V2::new(0.7 * gust, STRING_LENGTH);
        let centre = knot + V2::y() * radius * 1.25;
        let sway =
            |share: f64| V2::x() * 0.4 * share * (1.0 - share) * (share * 9.0 + self.seconds * 4.0).sin();
        canvas.line(
            (0..=20).map(|step| f64::from(step) / 20.0).map(|share| load.lerp(&knot, share) + sway(share)),
            1.5,
            WHITE,
        );
        canvas.rectangle(load + V2::y() * 0.25, [0.7, 0.5], 0.0, WOOD);
        canvas.polygon([knot, knot + V2::new(0.15, -0.2), knot + V2::new(-0.15, -0.2)], VIOLET);
        canvas.polygon(
            [knot, centre + V2::new(0.6, -0.78) * radius, centre + V2::new(-0.6, -0.78) * radius],
            VIOLET.faded(0.7),
        );
        canvas.ball(centre, radius, VIOLET);
        canvas.gizmo(centre, 0.0);
        let (forces, mean) = (self.forces(values), values.get("wind"));
        let greatest = forces[0].1.y.max(-forces[1].1.y).max(mean.abs() + values.get("gusts"));
        canvas.fit_arrows(Quantity::Force, greatest, 3.2);
        canvas.fit_arrows(Quantity::Velocity, values.get("speed_limit").min(20.0), 3.0);
        canvas.longest_arrow = Some(4.0);
        for force in forces {
            scenery::force_from_edge(canvas, centre, radius, force);
        }
        if let Some(force) = self.moved(values, STEP).1 {
            scenery::force_from_edge(canvas, load + V2::y() * 0.25, 0.4, force);
        }
        canvas.sized_arrow(load + V2::new(1.6, 0.25), velocity, Quantity::Velocity, "v");
        canvas.result([20.5, 8.6], tr!("{height} m up", height = number(position.y)), WHITE, Anchor::Right);
        canvas.handle(centre - V2::x() * radius, move |to| {
            vec![("volume", (centre.x - to.x).max(0.0).powi(5))]
        });

        let (middle, per_newton) = (V2::new(4.0, 8.0), 0.06);
        let knob = middle + V2::x() * mean * per_newton;
        canvas.line([-50.0, 50.0].map(|end| middle + V2::x() * end * per_newton), 4.0, STEEL);
        canvas.line([-0.2, 0.2].map(|up| middle + V2::y() * up), 1.5, GREY);
        canvas.line([middle, knob], 4.0, WHITE);
        canvas.text(
            middle + V2::y() * 0.3,
            tr!("mean wind {force} N", force = number(mean)),
            WHITE,
            Anchor::Above,
        );
        canvas.handle(knob, move |to| vec![("wind", (to.x - middle.x) / per_newton)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};

    #[test]
    fn the_forces_that_are_shown_give_the_acceleration_that_is_measured() {
        for (setting, holder) in [("mass=5.5", "speed limit"), ("mass=20", "ground")] {
            let values = Values::parse(DEMO.parameters, &[setting]).unwrap();
            let end = DEMO.run_to(&values, 8.0, |_, _| ());
            let (line, measured) = (end.formula(&values).remove(0), end.readouts(&values)[2].measured);
            assert!(
                line.contains(holder) && line.ends_with(&format!("= {} m/s²", number(measured))),
                "{line}"
            );
            let balloon: &Balloon = (&*end as &dyn std::any::Any).downcast_ref().unwrap();
            let forces = balloon.forces(&values).into_iter().chain(balloon.moved(&values, STEP).1);
            let sum: f64 = forces.map(|(_, force)| force.y).sum();
            assert!((sum / balloon.load.mass - measured).abs() < 1e-9);
        }
    }

    #[test]
    fn velocity_carries_over_between_steps() {
        for seed in 0..60 {
            let settings = any_settings(&DEMO, seed, ["volume", "mass", "gravity"]);
            let [volume, mass, gravity] = settings.map(|setting| setting.1);
            let calm = [&settings[..], &[("wind", 0.0), ("gusts", 0.0), ("speed_limit", 100.0)]].concat();
            let climb = (AIR_DENSITY * volume / mass - 1.0) * gravity * 0.5;
            assert_within(0.01, DEMO.measure(&calm, 0.5)["climb"], climb.clamp(0.0, 100.0));
        }
    }

    #[test]
    fn the_speed_limit_holds_at_each_step_and_gusts_are_smooth() {
        let (values, mut fastest, mut winds) = (Values::defaults(DEMO.parameters), 0.0_f64, Vec::new());
        DEMO.run_to(&values, 30.0, |_, flight| {
            let readouts = flight.readouts(&values);
            fastest = fastest.max(readouts[0].measured);
            winds.push(readouts[4].measured);
        });
        assert_within(1e-9, fastest, 3.0);
        assert!(winds.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.5));
        assert!(winds.iter().any(|wind| (wind - winds[0]).abs() > 5.0));
    }
}
