//! The N-body demo: its state and its readouts.

mod edits;
mod kepler_orbit;
mod presets;
mod saving;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use edits::{Edit, Laws};
pub(crate) use kepler_orbit::KeplerOrbit;
use presets::Preset;
pub(crate) use saving::{Follow, Framing, timeline_from};
pub(crate) use units::Units;

use crate::demos::palette::SERIES;
use crate::demos::{
    Canvas, ChoiceOption, Clock, Demo, Moment, Parameter, Plot, Readout, Simulation, Spacing, Track, V2,
    Values, number_of_any_size,
};
use crate::nbody::{Body, Encounters, Integrator, Merge, System, SystemFields};
use crate::words::{fill, msg, tr, tr_as};

/// The most parts that one adaptive step may be cut into. With more, playback would seem to have hung.
const MOST_PARTS: f64 = 1e6;
/// The timeline gets one step further between keyframes for each this many bodies. That holds a minute of
/// keyframes to about 800,000 bodies in all.
const BODIES_PER_KEYFRAME_STEP: usize = 222;
/// A system of this many bodies or more is a crowd.
const CROWD: usize = 5000;
/// At most this many of the heaviest bodies get a colour, a name and a track of their own.
const MOST_NOTABLE: usize = 12;
/// Among more bodies than this, close encounters are too common to list.
const MOST_WATCHED: usize = 50;
const MOST_ENCOUNTERS: usize = 8;

pub(crate) const DEMO: Demo = Demo {
    id: "nbody",
    title: msg("N-body gravity"),
    summary: msg("From three bodies to two galaxies of 100,000 stars."),
    guide: msg(
        "Drag on empty space to throw in a body, and pick one to edit or follow it. Build a binary star from the \
            empty preset, or let two galaxies collide. Switch to Euler and watch the energy drift.",
    ),
    parameters: &[
        Parameter::choice("preset", msg("Preset"), &presets::OPTIONS, 3),
        Parameter::new("stars", msg("Stars in galaxies"), "", [1000.0, 20_000.0, 100_000.0])
            .whole()
            .only_with("preset", presets::WITH_STARS),
        Parameter::choice("integrator", msg("Stepping rule"), &INTEGRATOR_OPTIONS, 0).live(),
        Parameter::new("step_factor", msg("Step size"), "×", [0.1, 1.0, 100.0]).logarithmic().live(),
    ],
    plots: &[
        Plot { title: msg("Energy"), readouts: &["energy", "merge_loss"] },
        Plot { title: msg("Error in energy (ppm)"), readouts: &["drift_ppm"] },
        Plot { title: msg("Momentum"), readouts: &["momentum", "angular_momentum"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 60.0,
    preview_seconds: 5.2,
    start: |values| Box::new(Orbits::start(values)),
};

const INTEGRATOR_OPTIONS: [ChoiceOption; 4] = [
    ChoiceOption::new("verlet", msg("Verlet")),
    ChoiceOption::new("euler", msg("Euler")),
    ChoiceOption::new("symplectic4", msg("symplectic, order 4")),
    ChoiceOption::new("adaptive", msg("adaptive")),
];
/// The index of the adaptive integrator among those options.
const ADAPTIVE: usize = 3;
/// The integrator for each of those options.
const INTEGRATORS: [Integrator; 4] =
    [Integrator::Verlet, Integrator::Euler, Integrator::Symplectic4, Integrator::Adaptive];

/// The merges of bodies in the steps that led to these moments, in order.
pub(crate) fn merges_in(moments: &[Moment]) -> Vec<Merge> {
    moments.iter().filter_map(Moment::state::<Orbits>).flat_map(|orbits| orbits.merges.clone()).collect()
}

/// If no body has any mass, this is their mean position.
pub(crate) fn centre_of_mass(bodies: &[Body]) -> V2 {
    let weight = |body: &Body| body.mass + 1e-300;
    bodies.iter().map(|body| V2::from(body.position) * weight(body)).sum::<V2>()
        / bodies.iter().map(weight).sum::<f64>().max(1e-300)
}

/// The sum of `terms`, or 0 if they cancel but for rounding.
fn total(terms: impl Iterator<Item = f64>) -> f64 {
    let (sum, size) = terms.fold((0.0, 0.0), |(sum, size), term| (sum + term, size + term.abs()));
    if sum.abs() > 1e-11 * size { sum } else { 0.0 }
}

/// The N-body demo's state. The demo screen gives a state of this type a panel and a canvas of its own.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Orbits {
    #[serde(with = "SystemFields")]
    pub system: System,
    /// How much of the system's own time passes in a second of playback.
    pub pace: f64,
    /// How many steps the integrator takes for each step of the demo, at a step size of 1×.
    substeps: u32,
    /// The view that it opens with.
    pub framing: Framing,
    /// What the user has called the system.
    pub name: Option<String>,
    /// Whether the system was read from a file. Otherwise it began as a preset.
    pub is_from_file: bool,
    /// Whether the user has changed a body or a law.
    pub is_edited: bool,
    /// The total energy at the start or the last edit, with merge losses added back.
    baseline: f64,
    /// The merges that happened in the demo's last step.
    merges: Vec<Merge>,
    /// Why a step failed. No more are taken after that.
    fault: Option<String>,
}

impl Orbits {
    fn start(values: &Values) -> Self {
        Self::new(presets::preset(values.choice("preset"), values.count("stars")))
    }

    fn new(Preset { mut system, pace, substeps, reach }: Preset) -> Self {
        system.encounters = (system.bodies().len() <= MOST_WATCHED).then(|| Encounters::within(reach / 10.0));
        Self {
            framing: Framing {
                follow: Follow::Nothing,
                offset: centre_of_mass(system.bodies()).into(),
                reach,
            },
            name: None,
            baseline: system.energy(),
            system,
            pace,
            substeps,
            is_from_file: false,
            is_edited: false,
            merges: Vec::new(),
            fault: None,
        }
    }

    /// Whether there are too many bodies to treat one by one.
    pub(crate) fn is_crowd(&self) -> bool {
        self.system.bodies().len() >= CROWD
    }

    pub(crate) fn body(&self, id: u32) -> Option<&Body> {
        // Ids rise along the list, whatever has merged or been added.
        let bodies = self.system.bodies();
        bodies.binary_search_by_key(&id, |body| body.id).ok().map(|index| &bodies[index])
    }

    fn kinetic_energy(&self) -> f64 {
        self.system.bodies().iter().map(Body::kinetic_energy).sum()
    }

    /// Whether it holds work of the user's, which no preset would give back.
    pub(crate) fn is_own(&self) -> bool {
        self.is_from_file || self.is_edited
    }

    pub(crate) fn units(&self) -> Units {
        Units::where_g_is(self.system.g())
    }

    /// The body's name as it is shown, if it has one. The presets' names are kept in English, for the files.
    pub(crate) fn given_name(&self, id: u32) -> Option<&str> {
        self.system.names.get(&id).map(|name| tr_as("celestial body", name))
    }

    pub(crate) fn name_of(&self, id: u32) -> String {
        self.given_name(id).map_or_else(|| tr!("Body {number}", number = id + 1), String::from)
    }

    /// The heaviest bodies, heaviest first. Among many, only those well above a typical mass count.
    pub(crate) fn notable(&self) -> Vec<Body> {
        let (bodies, mut notable) = (self.system.bodies(), self.heaviest(MOST_NOTABLE));
        if bodies.len() > MOST_NOTABLE {
            let typical_mass = bodies[bodies.len() / 2].mass;
            notable.retain(|body| body.mass > 3.0 * typical_mass);
        }
        notable
    }

    /// The `count` heaviest bodies, heaviest first, or all of them if there are fewer.
    pub(crate) fn heaviest(&self, count: usize) -> Vec<Body> {
        let mut heaviest: Vec<Body> = Vec::new();
        for body in self.system.bodies() {
            if heaviest.len() < count || heaviest[count - 1].mass < body.mass {
                heaviest.insert(heaviest.partition_point(|other| other.mass >= body.mass), *body);
                heaviest.truncate(count);
            }
        }
        heaviest
    }

    /// Where `body` would go in `seconds` of playback, among the ten heaviest bodies. If `replaces` is true, it
    /// stands in for the one with its id. The path is as seen from what the view follows.
    pub(crate) fn predict(&self, body: Body, replaces: bool, seen_from: Follow, seconds: f64) -> Vec<V2> {
        const POINTS: u32 = 240;
        const STEPS_PER_POINT: u32 = 12;
        let mut bodies = self.heaviest(10);
        bodies.retain(|other| !(replaces && other.id == body.id));
        let (observer, count) =
            (bodies.iter().position(|other| Follow::Body(other.id) == seen_from), bodies.len() + 1);
        let observer_among = |bodies: &[Body]| match seen_from {
            Follow::CentreOfMass => centre_of_mass(bodies),
            _ => observer.map_or(V2::zeros(), |index| bodies[index].position.into()),
        };
        bodies.push(body);
        let observer_start = observer_among(&bodies);
        let Ok(mut system) = System::new(self.system.g(), self.system.softening(), bodies) else {
            return Vec::new();
        };
        system.collisions = self.system.collisions;
        let (dt, mut path) =
            (seconds * self.pace / f64::from(POINTS * STEPS_PER_POINT), vec![body.position.into()]);
        // The path ends at the first merge.
        while path.len() < POINTS as usize
            && (0..STEPS_PER_POINT)
                .all(|_| system.step(dt, Integrator::Verlet).is_ok() && system.bodies().len() == count)
        {
            path.push(
                V2::from(system.bodies()[count - 1].position) + observer_start
                    - observer_among(system.bodies()),
            );
        }
        path
    }
}

impl Simulation for Orbits {
    fn step(&mut self, values: &Values, seconds: f64) {
        let integrator = INTEGRATORS[values.choice("integrator")];
        // The adaptive integrator chooses its own steps.
        let substeps = if integrator == Integrator::Adaptive {
            1.0
        } else {
            (f64::from(self.substeps) / values.get("step_factor")).ceil()
        };
        self.merges.clear();
        if self.fault.is_some() {
            return;
        }
        for _ in 0..substeps as u32 {
            if let Err(fault) =
                self.system.step_within(MOST_PARTS, seconds * self.pace / substeps, integrator)
            {
                self.fault = Some(fault.to_string());
                return;
            }
            self.merges.append(&mut self.system.merges);
        }
        if let Some(log) = &mut self.system.encounters {
            log.keep_latest(MOST_ENCOUNTERS);
        }
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock { now: self.system.time, pace: self.pace, unit: self.units().time })
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        self.notable()
            .iter()
            .map(|body| Track { id: body.id, place: V2::from(body.position).push(0.0) })
            .collect()
    }

    fn exported_track(&self, id: u32) -> Option<(String, &'static str)> {
        Some((self.name_of(id), self.units().length))
    }

    fn batching(&self) -> Option<Spacing> {
        Some(Spacing {
            keyframe_steps: (self.system.bodies().len() / BODIES_PER_KEYFRAME_STEP).max(1) as u64,
            // In a crowd the energy costs as much as a step, so it is read less often.
            sample_steps: if self.is_crowd() { 8 } else { 1 },
        })
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let (bodies, energy, lost) =
            (self.system.bodies(), self.system.energy(), self.system.energy_lost_in_merges);
        let momenta =
            || bodies.iter().map(|body| (V2::from(body.position), V2::from(body.velocity) * body.mass));
        let momentum = [0, 1].map(|axis| total(momenta().map(|(_, momentum)| momentum[axis])));
        let momentum = V2::from(momentum).norm();
        let angular = total(momenta().map(|(position, momentum)| position.perp(&momentum)));
        // In an escape with no energy to spare the total is zero, and an error is no share of that.
        let drift = (self.baseline.abs() > 1e-11 * self.kinetic_energy())
            .then(|| 1e6 * (energy + lost - self.baseline) / self.baseline.abs());
        let units = self.units();
        let pair = match self.heaviest(2)[..] {
            [first, second] => Some(KeplerOrbit::of(&second, &first, self.system.g())),
            _ => None,
        };
        let of_pair = |name, label, unit, value| Readout::if_any(name, label, unit, value).of_any_size();
        vec![
            Readout::new("bodies", msg("Bodies"), "", bodies.len() as f64),
            Readout::new("system_time", msg("Time passed"), units.time, self.system.time).of_any_size(),
            Readout::new("energy", msg("Energy"), "", energy).of_any_size().predicted(self.baseline - lost),
            Readout::new("merge_loss", msg("Lost in merges"), "", lost).of_any_size(),
            Readout::if_any("drift_ppm", msg("Error in energy"), "ppm", drift),
            Readout::new("momentum", msg("Momentum"), "", momentum).of_any_size(),
            Readout::new("angular_momentum", msg("Angular momentum"), "", angular).of_any_size(),
            of_pair(
                "pair_distance",
                msg("Two heaviest: apart"),
                units.length,
                pair.map(|pair| pair.distance),
            ),
            of_pair("pair_period", msg("Their period"), units.time, pair.and_then(|pair| pair.period)),
            Readout::if_any(
                "pair_eccentricity",
                msg("Their eccentricity"),
                "",
                pair.and_then(|pair| pair.eccentricity),
            ),
        ]
    }

    fn formula(&self, _: &Values) -> Vec<String> {
        let [g, kinetic, softening] =
            [self.system.g(), self.kinetic_energy(), self.system.softening()].map(number_of_any_size);
        let (law, energy) = match self.system.softening() {
            0.0 => ("G·m₁m₂ / r²", format!("E = Σ½mv² − Σ G·m₁m₂ / r; Σ½mv² = {kinetic}")),
            _ => (
                "G·m₁m₂·r / s³",
                tr!(
                    "E = Σ½mv² − Σ G·m₁m₂ / s, and s is √(r² + {softening}²); Σ½mv² = {kinetic}",
                    softening,
                    kinetic
                ),
            ),
        };
        vec![fill(tr(self.units().law), &[("law", &law), ("g", &g)]), energy]
    }

    /// Draws only the gallery's thumbnail: the heaviest bodies and where they are going.
    fn draw(&self, _: &Values, canvas: &mut Canvas) {
        let reach = self.framing.reach;
        canvas.frame([-1.5 * reach, -0.7 * reach], [1.5 * reach, 0.7 * reach]);
        for (body, colour) in self.heaviest(3).into_iter().zip(SERIES) {
            canvas.trail(self.predict(body, true, Follow::Nothing, 2.0).into_iter().rev(), 4.0, colour);
            canvas.glow(body.position, 0.3 * reach, colour.faded(0.6));
            canvas.ball(body.position, 0.07 * reach, colour);
        }
    }
}
