//! The systems that the N-body demo starts from.

use std::f64::consts::TAU;

use super::units::SOLAR_G;
use crate::demos::{ChoiceOption, V2, bearing};
use crate::math::random::Random;
use crate::nbody::{Body, Integrator, System};
use crate::words::{msg, msg_as};

/// The options of the `preset` parameter, in the order that [`preset`] numbers them.
pub(crate) const OPTIONS: [ChoiceOption; 10] = [
    ChoiceOption::new("sun-earth-moon", msg("Sun, Earth and Moon")),
    ChoiceOption::new("solar-system", msg("solar system")),
    ChoiceOption::new("binary", msg("binary star")),
    ChoiceOption::new("figure-eight", msg("figure eight")),
    ChoiceOption::new("lagrange", msg("Lagrange points")),
    ChoiceOption::new("slingshot", msg("slingshot")),
    // Only the adaptive integrator gets through the close passes of this one.
    ChoiceOption::new("pythagorean", msg("Pythagorean problem"))
        .suggesting("integrator", super::ADAPTIVE as f64),
    ChoiceOption::new("accretion", msg("accretion disc")),
    ChoiceOption::new("galaxies", msg("galaxies")),
    ChoiceOption::new("empty", msg("empty: build your own")),
];
/// The options whose size the `stars` parameter sets.
pub(super) const WITH_STARS: &[usize] = &[7, 8];

/// A system, and how to show it.
pub(crate) struct Preset {
    pub system: System,
    /// How much of the system's own time passes in a second of playback.
    pub pace: f64,
    /// How many steps the integrator takes for each step of the demo.
    pub substeps: u32,
    /// Half the shorter side of the first view.
    pub reach: f64,
}

/// Builds the preset at `index`. The galaxies have `stars` stars, and the accretion disc a tenth as many rocks.
pub(crate) fn preset(index: usize, stars: usize) -> Preset {
    match index {
        0 => sun_earth_moon(),
        1 => solar_system(),
        2 => binary(),
        3 => figure_eight(),
        4 => lagrange(),
        5 => slingshot(),
        6 => pythagorean(),
        7 => accretion(stars / 10),
        8 => galaxies(stars),
        _ => {
            Preset { system: assemble(SOLAR_G, 0.0, &[], Vec::new()), pace: 0.25, substeps: 100, reach: 2.0 }
        }
    }
}

impl Preset {
    /// Judges pace and view from the system's own size and mass.
    pub(crate) fn fitting(system: System) -> Self {
        let (bodies, centre) = (system.bodies(), super::centre_of_mass(system.bodies()));
        let spread = bodies.iter().map(|body| (V2::from(body.position) - centre).norm_squared()).sum::<f64>()
            / bodies.len() as f64;
        let usable = |value: f64| if value.is_normal() { value } else { 1.0 };
        let (size, mass) = (usable(spread.sqrt()), bodies.iter().map(|body| body.mass).sum::<f64>());
        let substeps = (2000 / bodies.len().max(1)).clamp(1, 200) as u32;
        Self {
            pace: usable((size.powi(3) / (system.g() * mass)).sqrt()) * if substeps > 1 { 2.0 } else { 0.5 },
            substeps,
            reach: 2.2 * size,
            system,
        }
    }
}

/// Puts the centre of mass at rest at the origin. Names go to the first bodies.
fn assemble(g: f64, softening: f64, names: &[&str], mut bodies: Vec<Body>) -> System {
    let mass: f64 = bodies.iter().map(|body| body.mass).sum();
    let drift = bodies.iter().map(|body| V2::from(body.velocity) * body.mass).sum::<V2>() / mass;
    let centre = super::centre_of_mass(&bodies);
    for body in &mut bodies {
        (body.position, body.velocity) =
            ((V2::from(body.position) - centre).into(), (V2::from(body.velocity) - drift).into());
    }
    let mut system = System::new(g, softening, bodies).expect("the presets are valid");
    system.names = (0..).zip(names.iter().map(|&name| name.into())).collect();
    system
}

fn ball(mass: f64, radius: f64, body: Body) -> Body {
    Body { mass, density: Some(mass / (2.0 / 3.0 * TAU * radius.powi(3))), ..body }
}

fn at_rest(mass: f64) -> Body {
    Body::new(mass, [0.0; 2], [0.0; 2])
}

/// A massless body at the near point of an anticlockwise orbit about `host`, whose pull is `gm`.
fn orbiting(host: &Body, gm: f64, semi_major: f64, eccentricity: f64, degrees: f64) -> Body {
    let distance = semi_major * (1.0 - eccentricity);
    let velocity = bearing(degrees + 90.0) * (gm * (1.0 + eccentricity) / distance).sqrt();
    Body::new(
        0.0,
        (V2::from(host.position) + bearing(degrees) * distance).into(),
        (V2::from(host.velocity) + velocity).into(),
    )
}

const KILOMETRE: f64 = 1.0 / 149_597_871.0;

fn sun() -> Body {
    ball(1.0, 695_700.0 * KILOMETRE, at_rest(1.0))
}

fn sun_earth_moon() -> Preset {
    let earth = ball(3.003e-6, 6371.0 * KILOMETRE, orbiting(&sun(), SOLAR_G, 1.0, 0.0167, 0.0));
    let moon = ball(
        3.694e-8,
        1737.0 * KILOMETRE,
        orbiting(&earth, SOLAR_G * 3.04e-6, 384_400.0 * KILOMETRE, 0.055, 90.0),
    );
    Preset {
        system: assemble(
            SOLAR_G,
            0.0,
            &[
                msg_as("celestial body", "Sun"),
                msg_as("celestial body", "Earth"),
                msg_as("celestial body", "Moon"),
            ],
            vec![sun(), earth, moon],
        ),
        pace: 0.06,
        substeps: 20,
        reach: 1.2,
    }
}

fn solar_system() -> Preset {
    // Each row has a planet's mass, radius in km, semi-major axis, eccentricity and longitude of perihelion.
    const PLANETS: [(&str, [f64; 5]); 8] = [
        (msg_as("celestial body", "Mercury"), [1.660e-7, 2440.0, 0.387, 0.206, 77.5]),
        (msg_as("celestial body", "Venus"), [2.448e-6, 6052.0, 0.723, 0.007, 131.6]),
        (msg_as("celestial body", "Earth"), [3.003e-6, 6371.0, 1.0, 0.017, 102.9]),
        (msg_as("celestial body", "Mars"), [3.227e-7, 3390.0, 1.524, 0.093, 336.1]),
        (msg_as("celestial body", "Jupiter"), [9.548e-4, 69_911.0, 5.203, 0.048, 14.7]),
        (msg_as("celestial body", "Saturn"), [2.859e-4, 58_232.0, 9.537, 0.054, 92.6]),
        (msg_as("celestial body", "Uranus"), [4.366e-5, 25_362.0, 19.19, 0.047, 171.0]),
        (msg_as("celestial body", "Neptune"), [5.151e-5, 24_622.0, 30.07, 0.009, 45.0]),
    ];
    let planets = PLANETS.map(|(_, [mass, radius, a, e, longitude])| {
        ball(mass, radius * KILOMETRE, orbiting(&sun(), SOLAR_G, a, e, longitude))
    });
    let names: Vec<_> =
        std::iter::once(msg_as("celestial body", "Sun")).chain(PLANETS.map(|(name, _)| name)).collect();
    Preset {
        system: assemble(SOLAR_G, 0.0, &names, [&[sun()][..], &planets].concat()),
        pace: 0.4,
        substeps: 40,
        reach: 2.4,
    }
}

fn binary() -> Preset {
    let first = ball(1.0, 0.07, at_rest(1.0));
    let second = ball(0.6, 0.05, orbiting(&first, 1.6, 1.0, 0.1, 0.0));
    let pair = Body::new(
        1.6,
        (V2::from(second.position) * 0.6 / 1.6).into(),
        (V2::from(second.velocity) * 0.6 / 1.6).into(),
    );
    let planets = [
        orbiting(&first, 1.0, 0.22, 0.0, 180.0),
        orbiting(&pair, 1.6, 2.9, 0.0, 100.0),
        orbiting(&pair, 1.6, 4.2, 0.1, 250.0),
    ];
    let bodies = [[first, second].as_slice(), &planets.map(|planet| ball(1e-4, 0.012, planet))].concat();
    Preset {
        system: assemble(
            1.0,
            0.0,
            &[
                msg_as("celestial body", "Star A"),
                msg_as("celestial body", "Star B"),
                msg_as("celestial body", "inner"),
                msg_as("celestial body", "middle"),
                msg_as("celestial body", "outer"),
            ],
            bodies,
        ),
        pace: 2.0,
        substeps: 40,
        reach: 3.6,
    }
}

/// Chenciner and Montgomery's orbit, from Simó's initial values.
fn figure_eight() -> Preset {
    let (position, velocity) = (V2::new(0.970_004_36, -0.243_087_53), V2::new(0.466_203_685, 0.432_365_73));
    let states = [(position, velocity), (-position, velocity), (V2::zeros(), -2.0 * velocity)];
    let bodies =
        states.map(|(position, velocity)| ball(1.0, 0.04, Body::new(1.0, position.into(), velocity.into())));
    Preset {
        system: assemble(1.0, 0.0, &["A", "B", "C"], bodies.into()),
        pace: 1.0,
        substeps: 20,
        reach: 0.8,
    }
}

/// A tracer at each of the five points. L4 and L5 keep theirs; the others are unstable and lose them.
fn lagrange() -> Preset {
    const RATIO: f64 = 0.005;
    let hill = (RATIO / 3.0).cbrt();
    let turning = |mass, distance: f64, degrees| {
        Body::new(mass, (bearing(degrees) * distance).into(), (bearing(degrees + 90.0) * distance).into())
    };
    let points = [
        (1.0 - hill * (1.0 - hill / 3.0), 0.0),
        (1.0 + hill * (1.0 + hill / 3.0), 0.0),
        (1.0 - 7.0 * RATIO / 12.0, 180.0),
        (1.0, 60.0),
        (1.0, -60.0),
    ];
    let mut bodies = vec![ball(1.0 - RATIO, 0.06, at_rest(1.0)), ball(RATIO, 0.01, turning(RATIO, 1.0, 0.0))];
    bodies.extend(points.map(|(distance, degrees)| turning(0.0, distance, degrees)));
    Preset {
        system: assemble(
            1.0,
            1e-3,
            &[
                msg_as("celestial body", "Star"),
                msg_as("celestial body", "Planet"),
                "L1",
                "L2",
                "L3",
                "L4",
                "L5",
            ],
            bodies,
        ),
        pace: 1.0,
        substeps: 40,
        reach: 1.3,
    }
}

/// A probe that a planet throws free. It is laid out at the closest approach and run backward from there.
fn slingshot() -> Preset {
    let star = ball(1.0, 0.08, at_rest(1.0));
    let planet = ball(0.01, 0.02, orbiting(&star, 1.0, 2.0, 0.0, 0.0));
    let probe = Body::new(0.0, [2.0, -0.05], [0.8, planet.velocity[1]]);
    let mut system = assemble(
        1.0,
        0.0,
        &[
            msg_as("celestial body", "Star"),
            msg_as("celestial body", "Planet"),
            msg_as("celestial body", "Probe"),
        ],
        vec![star, planet, probe],
    );
    let reverse = |_: &mut f64, _: &mut f64, bodies: &mut Vec<Body>| {
        for body in bodies {
            body.velocity = body.velocity.map(|along| -along);
        }
    };
    let rewound = system
        .edit(reverse)
        .and_then(|()| system.step(3.4, Integrator::Adaptive))
        .and_then(|()| system.edit(reverse));
    rewound.expect("the probe hits nothing");
    system.time = 0.0;
    Preset { system, pace: 0.8, substeps: 60, reach: 2.6 }
}

/// Burrau's problem: masses 3, 4 and 5 at rest, each opposite the side of that length.
fn pythagorean() -> Preset {
    let bodies = [(3.0, [1.0, 3.0]), (4.0, [-2.0, -1.0]), (5.0, [1.0, -1.0])]
        .map(|(mass, position)| Body::new(mass, position, [0.0; 2]));
    Preset {
        system: assemble(1.0, 0.0, &["3", "4", "5"], bodies.into()),
        pace: 1.5,
        substeps: 100,
        reach: 3.6,
    }
}

fn accretion(rocks: usize) -> Preset {
    let (star, mut random) = (ball(1.0, 0.07, at_rest(1.0)), Random::new(1, 0));
    let mut number = |low, high| f64::from(random.range(low, high));
    let rock = |_| {
        ball(
            0.02 / rocks as f64,
            0.07 / (rocks as f64).sqrt(),
            orbiting(&star, 1.0, number(0.5, 1.8), number(0.0, 0.06), number(0.0, 360.0)),
        )
    };
    let bodies = std::iter::once(star).chain((0..rocks).map(rock)).collect();
    Preset {
        system: assemble(1.0, 0.01, &[msg_as("celestial body", "Star")], bodies),
        pace: 0.7,
        substeps: 1,
        reach: 1.9,
    }
}

/// Two spiral discs round heavy cores, on a close pass in the direction of their spin, which draws out tails.
fn galaxies(stars: usize) -> Preset {
    const SOFTENING: f64 = 0.12;
    const DISC_MASS: f64 = 0.15;
    const SCALE_LENGTH: f64 = 0.36;
    let cores = [1.0, -1.0].map(|side| Body::new(1.0, [1.1 * side, -2.2 * side], [0.22 * side, 0.2 * side]));
    let (mut random, mut bodies, each) = (Random::new(2, 0), cores.to_vec(), (stars - 2) / 2);
    for core in cores {
        for index in 0..each {
            // The sum of two exponential numbers is spread as the radii of an exponential disc.
            let scaled =
                std::iter::repeat_with(|| -f64::from(random.range(1e-6, 1.0) * random.range(1e-6, 1.0)).ln())
                    .find(|&scaled| (0.05..4.6).contains(&scaled));
            let (scaled, arm) = (scaled.unwrap_or(1.0), 180.0 * (index % 2) as f64);
            let (radius, within) =
                (scaled * SCALE_LENGTH, 1.0 + DISC_MASS * (1.0 - (1.0 + scaled) * (-scaled).exp()));
            let degrees = arm - 150.0 * radius.ln() + f64::from(random.normal(38.0));
            let pull = within
                * (radius / radius.hypot(SOFTENING)).powi(3)
                * (1.0 + f64::from(random.normal(0.06))).abs();
            bodies
                .push(Body { mass: DISC_MASS / each as f64, ..orbiting(&core, pull, radius, 0.0, degrees) });
        }
    }
    Preset { system: assemble(1.0, SOFTENING, &[], bodies), pace: 1.5, substeps: 1, reach: 3.8 }
}
