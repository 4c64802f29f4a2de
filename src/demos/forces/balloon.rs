//! A balloon rises through a wind of Perlin noise.

use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::{mover::Mover, scenery};
use crate::demos::palette::{GREY, VIOLET, WHITE, WOOD};
use crate::demos::{
    Anchor, Canvas, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation, V2, Values, number,
};

pub(crate) const DEMO: Demo = Demo {
    id: "balloon",
    title: "Balloon in the wind",
    summary: "Buoyancy against weight, in smoothly gusting air.",
    guide: "Drag the balloon's edge to find the volume at which buoyancy just carries the weight. Drag the wind's \
            arrow round: the balloon turns only slowly, because it keeps the velocity it had.",
    parameters: &[
        Parameter::new("volume", "Volume V", "m³", [0.1, 5.0, 100.0]).logarithmic().live(),
        Parameter::new("mass", "Total mass m", "kg", [0.1, 5.5, 100.0]).logarithmic(),
        Parameter::new("wind", "Mean wind", "N", [-50.0, 4.0, 50.0]).live(),
        Parameter::new("gusts", "Gusts", "N", [0.0, 25.0, 100.0]).live(),
        Parameter::new("speed_limit", "Speed limit", "m/s", [0.0, 3.0, 100.0]).live(),
        Parameter::new("gravity", "Gravity g", "m/s²", [0.0, GRAVITY, 30.0]).live(),
    ],
    plots: &[
        Plot { title: "Wind force (N)", readouts: &["wind_force"] },
        Plot { title: "Speed (m/s)", readouts: &["speed", "climb"] },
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
/// Above this height the view follows the balloon up.
const FOLLOW_HEIGHT: f64 = 1.6;
const STRING_LENGTH: f64 = 2.4;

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
            ("buoyancy", up * AIR_DENSITY * values.get("volume")),
            ("mg", -up * self.load.mass),
            ("wind", V2::x() * self.wind(values)),
        ]
    }
}

impl Simulation for Balloon {
    fn step(&mut self, values: &Values, seconds: f64) {
        for (_, force) in self.forces(values) {
            self.load.apply(force);
        }
        self.load.speed_limit = values.get("speed_limit");
        self.load.advance(seconds);
        if self.load.position.y < 0.0 {
            (self.load.position.y, self.load.velocity) = (0.0, V2::zeros());
        }
        self.blown += 8.0 * (self.wind(values) / 15.0).tanh() * seconds;
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (balloon, mut next) = (self.load, self.clone());
        next.step(values, STEP);
        let unhindered =
            next.load.position.y > 0.0 && next.load.velocity.norm() < values.get("speed_limit") - 1e-9;
        let lift = (AIR_DENSITY * values.get("volume") / balloon.mass - 1.0) * values.get("gravity");
        let acceleration = (next.load.velocity - balloon.velocity).y / STEP;
        vec![
            Readout::new("speed", "Speed", "m/s", balloon.velocity.norm()),
            Readout::new("climb", "Rate of climb", "m/s", balloon.velocity.y),
            Readout {
                predicted: unhindered.then_some(lift),
                ..Readout::new("acceleration", "Upward accel.", "m/s²", acceleration)
            },
            Readout::new("height", "Height", "m", balloon.position.y),
            Readout::new("wind_force", "Wind force", "N", self.wind(values)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([buoyancy, weight, wind], mass) = (self.forces(values).map(|(_, force)| force), self.load.mass);
        let [up, down, lift, mass, wind, limit] =
            [buoyancy.y, -weight.y, (buoyancy + weight).y / mass, mass, wind.x, values.get("speed_limit")]
                .map(number);
        vec![
            format!("Upward a = (ρVg − mg) / m = ({up} − {down}) / {mass} = {lift} m/s²"),
            format!("wind = mean + gusts × noise(t) = {wind} N; v + a·Δt is held to {limit} m/s"),
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (Mover { position, velocity, .. }, wind) = (self.load, self.wind(values));
        let load = V2::new(12.0 + 4.0 * (position.x / 4.0).tanh(), position.y.min(FOLLOW_HEIGHT));
        let (shift, gust) = (load - position, (wind / 15.0).tanh());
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
        scenery::force_arrows(canvas, centre, 2.4, &self.forces(values));
        scenery::velocity_arrow(canvas, load + V2::new(1.2, 0.25), velocity, 3.0, 2.0);
        canvas.text(load - V2::x() * 0.5, format!("{} m up", number(position.y)), WHITE, Anchor::Left);
        canvas.handle(centre - V2::x() * radius, move |to| {
            vec![("volume", (centre.x - to.x).max(0.0).powi(5))]
        });

        // The square root gives light winds room on a short scale.
        let (vane, mean) = (V2::new(4.0, 8.0), values.get("wind"));
        let reach = V2::x() * mean.abs().sqrt().copysign(mean) / 2.0;
        canvas.line([vane - V2::x() * 3.5, vane + V2::x() * 3.5], 1.0, GREY);
        canvas.arrow(vane, reach, Quantity::Force, "");
        canvas.text(vane + V2::y() * 0.3, format!("mean wind {} N", number(mean)), WHITE, Anchor::Above);
        canvas.handle(vane + reach, move |to| vec![("wind", 4.0 * (to.x - vane.x) * (to.x - vane.x).abs())]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{any_settings, assert_within};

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
