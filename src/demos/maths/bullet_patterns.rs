//! Six ways to aim a turret, each a rule for θ in v = speed·(cos θ, sin θ).

use super::figures;
use crate::demos::palette::{BLUE, DARK, GREY, RED, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Colour, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2,
    Values, bearing, factor, number, tuple,
};
use crate::words::{msg, msg_as, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "bullet-patterns",
    title: msg("Bullet patterns"),
    summary: msg("Spirals, fans and rings, all from sine and cosine."),
    guide: msg(
        "Drag the ship through the gaps without being hit. Every bullet flies straight: only the angle of \
         firing changes. Pick one pattern, then change the turning rate and see what it does to the shape.",
    ),
    parameters: &[
        Parameter::choice("pattern", msg("Pattern"), &PATTERN_OPTIONS, 0),
        Parameter::new("speed", msg("Bullet speed"), "m/s", [0.5, 1.5, 100.0]).logarithmic(),
        Parameter::new("fire_rate", msg("Firing rate"), msg_as("unit", "per s"), [1.0, 16.0, 40.0]),
        Parameter::new("turn_rate", msg("Turning rate ω"), "°/s", [-360.0, 240.0, 360.0])
            .only_with("pattern", &[0, 1, 2, 6]),
        Parameter::new("ship_x", msg("Ship x"), "m", [-9.5, -3.3, 9.5]).live(),
        Parameter::new("ship_y", msg("Ship y"), "m", [-4.7, 0.0, 4.7]).live(),
    ],
    plots: &[Plot { title: msg("Bullets in flight, and hits"), readouts: &["bullets", "hits"] }],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 3.2,
    start: |values| Box::new(Battle { turrets: turrets(values.choice("pattern")), ..Battle::default() }),
};

/// Half the arena's width and height.
const ARENA: V2 = V2::new(10.0, 5.2);
/// When all six fire, this range keeps their patterns apart.
const SHORT_RANGE: f64 = 2.5;
const SHIP_RADIUS: f64 = 0.35;
/// The first option fires every pattern. The others are in the order of `PATTERNS`.
const PATTERN_OPTIONS: [ChoiceOption; 7] = [
    ChoiceOption::new("all", msg("all")),
    ChoiceOption::new("spiral", msg("spiral")),
    ChoiceOption::new("sweep", msg("sweep")),
    ChoiceOption::new("fan", msg("fan")),
    ChoiceOption::new("ring", msg("ring")),
    ChoiceOption::new("bursts", msg("bursts")),
    ChoiceOption::new("twist", msg("twist")),
];

struct Pattern {
    title: &'static str,
    /// Writes the pattern's line of the formula, given the present aim in degrees.
    formula: fn(&str) -> String,
    colour: Colour,
    /// `[3, 10]` means that the turret fires on the first three of every ten beats of the firing rate.
    rhythm: [u64; 2],
    /// Gives the angle at which the turret points, from ωt. Both are in degrees.
    aim: fn(f64) -> f64,
    /// The angle of each bullet from the aim.
    spread: &'static [f64],
}

const EIGHT_WAYS: &[f64] = &[0.0, 45.0, 90.0, 135.0, 180.0, 225.0, 270.0, 315.0];
const GAPPED_RING: &[f64] =
    &[0.0, 15.0, 30.0, 45.0, 60.0, 120.0, 135.0, 150.0, 165.0, 180.0, 240.0, 255.0, 270.0, 285.0, 300.0];

const PATTERNS: [Pattern; 6] = [
    Pattern {
        title: msg_as("bullet pattern", "Spiral"),
        formula: |aim| tr!("Spiral: θ = ωt, now aimed at {aim}°", aim),
        colour: BLUE,
        rhythm: [1, 1],
        aim: |turn| turn,
        spread: &[0.0],
    },
    Pattern {
        title: msg_as("bullet pattern", "Sweep"),
        formula: |aim| tr!("Sweep: θ = 270° + 60° × sin ωt, now aimed at {aim}°", aim),
        colour: YELLOW,
        rhythm: [1, 1],
        aim: |turn| 60.0 * bearing(turn).y - 90.0,
        spread: &[0.0],
    },
    Pattern {
        title: msg_as("bullet pattern", "Fan"),
        formula: |aim| tr!("Fan: a bullet every 20°, up to 60° either side of θ = {aim}°", aim),
        colour: VIOLET,
        rhythm: [1, 5],
        aim: |_| -90.0,
        spread: &[-60.0, -40.0, -20.0, 0.0, 20.0, 40.0, 60.0],
    },
    Pattern {
        title: msg_as("bullet pattern", "Ring with gaps"),
        formula: |aim| tr!("Ring with gaps: a bullet every 15° from θ = {aim}°, but for three gaps", aim),
        colour: RED,
        rhythm: [1, 8],
        aim: |_| 0.0,
        spread: GAPPED_RING,
    },
    Pattern {
        title: msg_as("bullet pattern", "Eight-way bursts"),
        formula: |aim| tr!("Eight-way bursts: a bullet every 45° from θ = {aim}°", aim),
        colour: WHITE,
        rhythm: [3, 10],
        aim: |_| 0.0,
        spread: EIGHT_WAYS,
    },
    Pattern {
        title: msg_as("bullet pattern", "Twisting bursts"),
        formula: |aim| tr!("Twisting bursts: a bullet every 45° from θ = ωt/3, now aimed at {aim}°", aim),
        colour: BLUE,
        rhythm: [5, 12],
        aim: |turn| turn / 3.0,
        spread: EIGHT_WAYS,
    },
];

#[derive(Clone, Copy)]
struct Turret {
    pattern: &'static Pattern,
    position: V2,
    range: f64,
}

fn turrets(choice: usize) -> Vec<Turret> {
    let one_of_six = |(index, pattern): (usize, _)| Turret {
        pattern,
        position: V2::new([-6.6, 0.0, 6.6][index % 3], [2.6, -2.6][index / 3]),
        range: SHORT_RANGE,
    };
    match choice {
        0 => PATTERNS.iter().enumerate().map(one_of_six).collect(),
        _ => vec![Turret { pattern: &PATTERNS[choice - 1], position: V2::zeros(), range: ARENA.norm() }],
    }
}

#[derive(Clone)]
struct Bullet {
    turret: Turret,
    position: V2,
    velocity: V2,
}

#[derive(Clone, Default)]
struct Battle {
    turrets: Vec<Turret>,
    bullets: Vec<Bullet>,
    seconds: f64,
    beats: u64,
    hits: u32,
    /// The brightness of the ship's red glow, which falls from 1 to 0 after a hit.
    flash: f64,
}

fn ship(values: &Values) -> V2 {
    V2::new(values.get("ship_x"), values.get("ship_y"))
}

impl Battle {
    /// Bullets start behind the turret by the `wait` until they are due, so that their spacing is exact.
    fn fire(&mut self, values: &Values, due: f64) {
        let wait = due - self.seconds;
        for &turret in &self.turrets {
            let Pattern { rhythm: [firing, period], aim, spread, .. } = turret.pattern;
            if self.beats % period < *firing {
                self.bullets.extend(spread.iter().map(|offset| {
                    let velocity = bearing(aim(values.get("turn_rate") * due) + offset) * values.get("speed");
                    Bullet { turret, position: turret.position - velocity * wait, velocity }
                }));
            }
        }
        self.beats += 1;
    }

    fn aim(&self, turret: &Turret, values: &Values) -> f64 {
        (turret.pattern.aim)(values.get("turn_rate") * self.seconds).rem_euclid(360.0)
    }
}

impl Simulation for Battle {
    fn step(&mut self, values: &Values, seconds: f64) {
        let due = self.beats as f64 / values.get("fire_rate");
        if due < self.seconds + seconds {
            self.fire(values, due);
        }
        self.seconds += seconds;
        self.flash = (self.flash - 3.0 * seconds).max(0.0);
        let ship = ship(values);
        self.bullets.retain_mut(|bullet| {
            // The nearest point of the whole stride is tested, so that a fast bullet cannot jump over the ship.
            let nearest = (ship - bullet.position).dot(&bullet.velocity) / bullet.velocity.norm_squared();
            if (bullet.position + bullet.velocity * nearest.clamp(0.0, seconds) - ship).norm() < SHIP_RADIUS {
                (self.hits, self.flash) = (self.hits + 1, 1.0);
                return false;
            }
            bullet.position += bullet.velocity * seconds;
            bullet.position.abs() < ARENA
                && (bullet.position - bullet.turret.position).norm() < bullet.turret.range
        });
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        vec![
            Readout::new("bullets", msg("Bullets in flight"), "", self.bullets.len() as f64),
            Readout::new("hits", msg("Hits on the ship"), "", self.hits.into()),
            Readout::new("aim_deg", msg("Aim θ"), "°", self.aim(&self.turrets[0], values)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (aim, speed) = (self.aim(&self.turrets[0], values), values.get("speed"));
        vec![
            (self.turrets[0].pattern.formula)(&number(aim)),
            tr!(
                "v = {speed} × (cos {aim}°, sin {aim}°) = {v} m/s",
                speed = factor(speed),
                aim = factor(aim),
                v = tuple(&(bearing(aim) * speed))
            ),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([ship(values), self.turrets[0].position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        canvas.frame(-ARENA - V2::y() * 1.2, ARENA + V2::y() * 0.6);
        canvas.gradient((-ARENA).into(), ARENA.into(), DARK, STEEL.faded(0.25));
        for Bullet { turret, position, velocity } in &self.bullets {
            let colour = turret.pattern.colour;
            canvas.line([position - velocity.normalize() * 0.25, *position], 2.0, colour.faded(0.35));
            canvas.dot(*position, 3.0, colour);
        }
        for turret in &self.turrets {
            figures::turret(canvas, turret.position, self.aim(turret, values), turret.pattern.colour);
            let caption = V2::new(turret.position.x, ARENA.y.copysign(turret.position.y));
            canvas.text(
                caption,
                tr_as("bullet pattern", turret.pattern.title),
                GREY,
                Anchor::toward(V2::y() * caption.y),
            );
        }
        let first = &self.turrets[0];
        canvas.fit_arrows(Quantity::Velocity, values.get("speed"), SHORT_RANGE);
        let velocity = bearing(self.aim(first, values)) * values.get("speed");
        canvas.sized_arrow(first.position, velocity, Quantity::Velocity, "v");
        canvas.glow(ship(values), 1.3, RED.faded(self.flash));
        figures::ship(canvas, ship(values), if self.flash > 0.0 { RED } else { WHITE });
        canvas.handle(ship(values), |to| vec![("ship_x", to.x), ("ship_y", to.y)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn each_pattern_fires_its_own_number_of_bullets() {
        let fired = |pattern: f64| DEMO.measure(&[("pattern", pattern)], 0.99)["bullets"];
        assert_eq!([1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(fired), [16.0, 16.0, 28.0, 30.0, 48.0, 72.0]);
        assert_eq!(fired(0.0), 210.0);
    }

    #[test]
    fn a_ship_in_the_line_of_fire_takes_each_bullet_that_has_had_time_to_arrive() {
        let mut random = Random::new(1, 0);
        for _ in 0..30 {
            let [speed, rate] = [random.range(0.5, 100.0), random.range(1.0, 40.0)].map(f64::from);
            let settings = [
                ("pattern", 1.0),
                ("turn_rate", 0.0),
                ("ship_x", 2.0),
                ("speed", speed),
                ("fire_rate", rate),
            ];
            let hits = DEMO.measure(&[&settings[..], &[("ship_y", 0.0)]].concat(), 5.0)["hits"];
            assert_eq!(hits, ((5.0 - (2.0 - SHIP_RADIUS) / speed) * rate).ceil(), "{settings:?}");
        }
    }
}
