//! A crate on a slope, with a game engine's rules for making one μ of two: it holds until mg·sin θ outgrows μmg·cos θ.

use crate::demos::palette::{BLUE, DARK, FORCE, GRASS, GREY, RED, STEEL, WHITE, WOOD};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Colour, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation,
    Track, V2, Values, bearing, degrees_of, factor, number, without_noise,
};
use crate::physics::{Freedom, FrictionRule, PlanarBox, Rigidbody3D, RigidbodyWorld};
use crate::words::{msg, msg_as, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "friction",
    title: msg("Friction in a game engine"),
    summary: msg("A game's rule for grip. Tilt the ramp until the crate slips."),
    guide: msg(
        "Drag the top of the ramp to find the angle at which the crate slips. A game engine gives each \
         material a μ and combines the two by a rule, which is not physics. A real μ is measured for the \
         pair of surfaces, as in the demo \"Push a crate\".",
    ),
    parameters: &[
        Parameter::new("slope_deg", msg("Slope θ"), "°", [0.0, 25.0, 90.0]),
        Parameter::new("mu_block", msg("Crate's μ₁"), "", [0.0, 0.3, 2.0]),
        Parameter::new("mu_slope", msg("Slope's μ₂"), "", [0.0, 0.5, 2.0]),
        Parameter::choice("combine", msg("The game's rule"), &COMBINE_OPTIONS, 0),
        Parameter::mass("mass", msg("Mass m"), 5.0),
    ],
    plots: &[
        Plot { title: msg("Speed (m/s)"), readouts: &["speed"] },
        Plot { title: msg("Distance (m)"), readouts: &["distance"] },
    ],
    turnable: false,
    step_seconds: STEP,
    preview_seconds: 1.6,
    start: |values| Box::new(Friction::new(values)),
};

const COMBINE_OPTIONS: [ChoiceOption; 2] =
    [ChoiceOption::new("min", msg("the lesser μ")), ChoiceOption::new("geometric", "√(μ₁ × μ₂)")];
const STEP: f64 = 1.0 / 120.0;
/// The ramp's length, the crate's size, and how far the crate slides to reach the bottom, all in metres.
const RAMP: f64 = 11.0;
const CRATE: [f64; 2] = [1.7, 1.3];
const RUN: f64 = 8.0;
/// An acceleration below this many m/s² is only the solver's rounding.
const LEAST_ACCELERATION: f64 = 2e-5;
const MATERIALS: [(&str, f64, Colour); 4] = [
    (msg_as("material", "Ice"), 0.05, BLUE),
    (msg_as("material", "Wood"), 0.3, WOOD),
    (msg_as("material", "Steel"), 0.5, GREY),
    (msg_as("material", "Rubber"), 1.0, RED),
];

/// The world's x runs down the slope, so the ramp is level in it and the weight is tilted.
#[derive(Clone)]
struct Friction {
    world: RigidbodyWorld,
    block: Rigidbody3D,
    weight: V2,
    seconds: f64,
    /// The acceleration is measured on a copy that is run ahead, so that it is known from the start.
    acceleration: f64,
}

fn combined(values: &Values) -> f64 {
    let (block, slope) = (values.get("mu_block"), values.get("mu_slope"));
    [block.min(slope), (block * slope).sqrt()][values.choice("combine")]
}

/// The pull down the slope and the most that friction can give, each per kilogram.
fn pull_and_grip(values: &Values) -> [f64; 2] {
    let slope = bearing(values.get("slope_deg")) * GRAVITY;
    [slope.y, combined(values) * slope.x]
}

fn colour_of(mu: f64) -> Colour {
    MATERIALS
        .into_iter()
        .min_by(|a, b| (a.1 - mu).abs().total_cmp(&(b.1 - mu).abs()))
        .map_or(WOOD, |nearest| nearest.2)
}

impl Friction {
    fn new(values: &Values) -> Self {
        let (mut world, mass) = (RigidbodyWorld::planar(), values.get("mass"));
        let friction_rule = [FrictionRule::Min, FrictionRule::GeometricMean][values.choice("combine")];
        let surface = |name, y, size| PlanarBox {
            friction: values.get(name),
            friction_rule,
            ..PlanarBox::new(V2::y() * y, size, mass)
        };
        world.insert_planar(PlanarBox {
            freedom: Freedom::Fixed,
            ..surface("mu_slope", -0.5, [2.0 * RAMP, 1.0])
        });
        let block = world.insert_planar(surface("mu_block", CRATE[1] / 2.0, CRATE));
        let weight = bearing(values.get("slope_deg") - 90.0) * mass * GRAVITY;
        // The crate is held while its weight settles onto the ramp.
        for _ in 0..10 {
            world.step_by(STEP, &[(block, V2::y() * weight.y, V2::zeros())]);
        }
        let start = Self { world, block, weight, seconds: 0.0, acceleration: 0.0 };
        let mut ahead = start.clone();
        let [early, late] = [10, 30].map(|steps| {
            for _ in 0..steps {
                ahead.step(values, STEP);
            }
            ahead.motion()[1]
        });
        let acceleration = (late - early) / (30.0 * STEP);
        Self { acceleration: if acceleration < LEAST_ACCELERATION { 0.0 } else { acceleration }, ..start }
    }

    /// The distance and the speed down the slope. A crate that holds only trembles with the solver's rounding.
    fn travel(&self) -> [f64; 2] {
        if self.acceleration > 0.0 { self.motion().map(|each| each.max(0.0)) } else { [0.0; 2] }
    }

    fn motion(&self) -> [f64; 2] {
        let state = self.world.planar_state(self.block);
        [state.position.x, state.velocity.x]
    }

    /// What the acceleration leaves unexplained of the pull down the slope.
    fn friction(&self, values: &Values) -> f64 {
        let net_force = values.get("mass") * self.acceleration;
        without_noise(self.weight.x - net_force, 10.0 * net_force)
    }

    fn centre(&self, values: &Values) -> V2 {
        let degrees = values.get("slope_deg");
        bearing(180.0 - degrees) * (RUN + CRATE[0] / 2.0 - self.travel()[0])
            + bearing(90.0 - degrees) * CRATE[1] / 2.0
    }
}

/// A scale of materials for each surface, with a marker to drag along it.
fn draw_materials(values: &Values, canvas: &mut Canvas) {
    let (zero, height) = (0.4, 4.6);
    for (name, mu, colour) in MATERIALS {
        canvas.line([[2.0, zero + mu * height], [4.6, zero + mu * height]], 2.0, colour.faded(0.6));
        canvas.text(
            [4.7, zero + mu * height],
            format!("{} {}", tr_as("material", name), number(mu)),
            colour,
            Anchor::Right,
        );
    }
    for (x, name, label) in [(2.4, "mu_block", tr("Crate")), (4.2, "mu_slope", tr("Slope"))] {
        let (mu, top) = (values.get(name), zero + height * values.get(name).max(1.2));
        canvas.line([[x, zero], [x, top]], 6.0, STEEL);
        canvas.line([[x, zero], [x, zero + mu * height]], 6.0, colour_of(mu));
        canvas.text([x, zero - 0.3], label, WHITE, Anchor::Below);
        canvas.text([x, top + 0.2], format!("μ {}", number(mu)), WHITE, Anchor::Above);
        canvas.handle([x, zero + mu * height], move |to| {
            vec![(name, ((to.y - zero) / height * 20.0).round() / 20.0)]
        });
    }
}

impl Simulation for Friction {
    fn step(&mut self, values: &Values, seconds: f64) {
        if !self.is_finished(values) {
            self.world.step_by(seconds, &[(self.block, self.weight, V2::zeros())]);
            self.seconds += seconds;
        }
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.motion()[0] >= RUN
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let ([pull, grip], mass, t) = (pull_and_grip(values), values.get("mass"), self.seconds);
        let [distance, speed] = self.travel();
        let predicted = (pull - grip).max(0.0);
        vec![
            Readout::new("acceleration", msg("Acceleration"), "m/s²", self.acceleration).predicted(predicted),
            Readout::new("speed", msg("Speed"), "m/s", speed).predicted(predicted * t),
            Readout::new("distance", msg("Distance"), "m", distance).predicted(predicted * t * t / 2.0),
            Readout::new("friction", msg("Friction force"), "N", self.friction(values))
                .predicted(mass * pull.min(grip)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([pull, grip], mu) = (pull_and_grip(values), combined(values));
        let [block, slope] = ["mu_block", "mu_slope"].map(|name| factor(values.get(name)));
        let (slides, mu) = (pull > grip, number(mu));
        let [pull, grip] = [pull, grip].map(|each| number(each * values.get("mass")));
        vec![
            match values.choice("combine") {
                0 => tr!(
                    "A game engine's rule: μ = the lesser of {block} and {slope} = {mu}",
                    block,
                    slope,
                    mu
                ),
                _ => tr!("A game engine's rule: μ = √({block} × {slope}) = {mu}", block, slope, mu),
            },
            if slides {
                tr!("mg·sin θ is {pull} N and μmg·cos θ is {grip} N, so it slides", pull, grip)
            } else {
                tr!("mg·sin θ is {pull} N and μmg·cos θ is {grip} N, so it holds", pull, grip)
            },
            tr("A real μ belongs to the pair of surfaces: see \"Push a crate\".").into(),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([self.centre(values)])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (degrees, weight) = (values.get("slope_deg"), values.get("mass") * GRAVITY);
        let (uphill, out, surface) =
            (bearing(180.0 - degrees), bearing(90.0 - degrees), colour_of(values.get("mu_slope")));
        let (top, centre) = (uphill * RAMP, self.centre(values));
        let scale_top = 1.4 + 4.6 * values.get("mu_block").max(values.get("mu_slope"));
        canvas.frame([-RAMP - 0.6, -2.0], [7.4, (top.y + 2.4).max(scale_top).max(7.0)]);
        canvas.gradient([-RAMP - 0.6, -1.4], [1.0, 0.0], GRASS.faded(0.0), GRASS);
        canvas.shaded([(V2::zeros(), STEEL.faded(0.5)), (top, STEEL.faded(0.7)), (V2::x() * top.x, DARK)]);
        canvas.rectangle(top / 2.0 - out * 0.1, [RAMP, 0.2], -degrees, surface);
        if !canvas.hides_results {
            let slips = combined(values).atan().to_degrees();
            let end = bearing(180.0 - slips) * RAMP;
            canvas.dashed([V2::zeros(), end], 1.5, GREY);
            canvas.text(end * 0.93, tr!("slips past {angle}°", angle = number(slips)), GREY, Anchor::Below);
        }
        canvas.angle(V2::zeros(), 2.0, [180.0 - degrees, 180.0], format!("θ = {}°", number(degrees)), WHITE);

        canvas.rectangle(centre, CRATE, -degrees, colour_of(values.get("mu_block")));
        let corner = |along: f64, up: f64| centre + uphill * along * 0.72 + out * up * 0.52;
        let braces = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, 1.0)];
        canvas.line(braces.map(|(along, up)| corner(along, up)), 2.5, DARK.faded(0.45));
        canvas.gizmo(centre, -degrees);
        canvas.fit_arrows(Quantity::Force, weight, 3.2);
        canvas.fit_arrows(Quantity::Velocity, 10.0, 3.5);
        canvas.fit_arrows(Quantity::Acceleration, GRAVITY, 5.0);
        // The dashes split the weight into its parts into the slope and along it.
        let scale = canvas.arrow_scale(Quantity::Force).length;
        let pressed = centre + out * self.weight.y * scale;
        canvas.dashed([centre, pressed, centre - V2::y() * weight * scale], 1.0, FORCE.faded(0.7));
        canvas.sized_arrow(centre, [0.0, -weight], Quantity::Force, "mg");
        canvas.sized_arrow(centre, out * -self.weight.y, Quantity::Force, tr_as("force", "normal"));
        canvas.sized_arrow(
            corner(1.18, -0.9),
            uphill * self.friction(values),
            Quantity::Force,
            tr_as("force", "friction"),
        );
        canvas.arrow(corner(-1.18, -0.2), -uphill * self.travel()[1], Quantity::Velocity, "v");
        canvas.arrow(corner(-1.18, 1.2), -uphill * self.acceleration, Quantity::Acceleration, "a");
        canvas.handle(top, |to| vec![("slope_deg", degrees_of(V2::new(-to.x, to.y)))]);
        draw_materials(values, canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn slips_at_the_angle_of_each_rule() {
        for (rule, degrees) in [(0.0, 16.699), (1.0, 21.171)] {
            let at = |slope| {
                DEMO.measure(
                    &[("mu_block", 0.3), ("mu_slope", 0.5), ("combine", rule), ("slope_deg", slope)],
                    0.0,
                )["acceleration"]
            };
            assert_eq!([at(0.0), at(degrees - 0.002)], [0.0; 2]);
            assert!(at(degrees + 0.002) > 0.0);
        }
    }

    #[test]
    fn accelerates_by_the_pull_less_the_grip() {
        for case in cases(&DEMO, 100) {
            let ([degrees, block, slope, rule, _], readouts) =
                (case.map(|each| each.1), DEMO.measure(&case, 1.0));
            let mu = if rule == 0.0 { block.min(slope) } else { (block * slope).sqrt() };
            let expected = 9.81 * (degrees.to_radians().sin() - mu * degrees.to_radians().cos()).max(0.0);
            assert_within(0.01, readouts["acceleration"], expected);
            assert_within(0.01, readouts["speed"], expected);
            assert_within(0.01, readouts["distance"], expected / 2.0);
        }
    }
}
