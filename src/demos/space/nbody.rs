//! The N-body demo's state and figures. In the window it has a screen of its own, `ui::nbody`.

use super::presets::{self, Preset};
use crate::demos::palette::SERIES;
use crate::demos::{Canvas, ChoiceOption, Demo, Parameter, Plot, Readout, Simulation, V2, Values, number};
use crate::nbody::{Body, Integrator, Merge, System};

/// Of one adaptive step. Any more, and playback would seem to have hung.
const MOST_PARTS: f64 = 1e6;

pub(crate) const DEMO: Demo = Demo {
    id: "nbody",
    title: "N-body gravity",
    summary: "From three bodies to two galaxies of 100,000 stars.",
    guide: "Drag on empty space to throw in a body, and click one to edit or follow it. Switch to Euler and watch the \
            energy drift. Then let two galaxies collide.",
    parameters: &[
        Parameter::choice("preset", "Preset", &presets::OPTIONS, 3),
        Parameter::new("stars", "Stars in galaxies", "", [1000.0, 20_000.0, 100_000.0]).whole(),
        Parameter::choice("integrator", "Integrator", &INTEGRATOR_OPTIONS, 0).live(),
        Parameter::new("step_factor", "Step size", "×", [0.1, 1.0, 100.0]).logarithmic().live(),
    ],
    plots: &[
        Plot { title: "Energy", readouts: &["energy", "merge_loss"] },
        Plot { title: "Integrator's drift (ppm)", readouts: &["drift_ppm"] },
        Plot { title: "Momentum", readouts: &["momentum", "angular_momentum"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 60.0,
    preview_seconds: 5.2,
    start: |values| Box::new(Orbits::start(values)),
};

const INTEGRATOR_OPTIONS: [ChoiceOption; 4] = [
    ChoiceOption::new("verlet", "Verlet"),
    ChoiceOption::new("euler", "Euler"),
    ChoiceOption::new("symplectic4", "symplectic, order 4"),
    ChoiceOption::new("adaptive", "adaptive"),
];
/// The index of the adaptive integrator among those options.
pub(super) const ADAPTIVE: usize = 3;
/// The integrator for each of those options.
const INTEGRATORS: [Integrator; 4] =
    [Integrator::Verlet, Integrator::Euler, Integrator::Symplectic4, Integrator::Adaptive];

/// Massless bodies alone give their mean position.
pub(crate) fn centre_of_mass(bodies: &[Body]) -> V2 {
    let weight = |body: &Body| body.mass + 1e-300;
    bodies.iter().map(|body| V2::from(body.position) * weight(body)).sum::<V2>()
        / bodies.iter().map(weight).sum::<f64>().max(1e-300)
}

#[derive(Clone)]
pub(crate) struct Orbits {
    pub system: System,
    pace: f64,
    steps: u32,
    pub reach: f64,
    /// It is no preset.
    pub is_from_file: bool,
    /// The total energy at the start or the last edit, with merge losses added back.
    baseline: f64,
    /// Those of the last step of the demo.
    pub merges: Vec<Merge>,
    /// Why it stopped.
    pub fault: Option<String>,
}

impl Orbits {
    pub(crate) fn start(values: &Values) -> Self {
        Self::new(presets::preset(values.choice("preset"), values.count("stars")))
    }

    pub(crate) fn open(system: System) -> Self {
        Self { is_from_file: true, ..Self::new(Preset::fitting(system)) }
    }

    fn new(Preset { system, pace, steps, reach }: Preset) -> Self {
        Self {
            baseline: system.energy(),
            system,
            pace,
            steps,
            reach,
            is_from_file: false,
            merges: Vec::new(),
            fault: None,
        }
    }

    /// The system's time for each second of playback.
    pub(crate) fn pace(&self) -> f64 {
        self.pace
    }

    /// As [`System::edit`]. Drift is counted afresh from here.
    pub(crate) fn edit(
        &mut self,
        edit: impl FnOnce(&mut f64, &mut f64, &mut Vec<Body>),
    ) -> Result<(), crate::nbody::Error> {
        self.system.edit(edit)?;
        (self.baseline, self.fault) = (self.system.energy() + self.system.energy_lost_in_merges, None);
        Ok(())
    }

    /// Up to `count` bodies, heaviest first.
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

    /// Where `body` would go in `seconds` of playback, among the heaviest others. It stands in for the one with
    /// its id, if `replaces`. The path is as seen from the body `relative_to`.
    pub(crate) fn predict(
        &self,
        body: Body,
        replaces: bool,
        relative_to: Option<u32>,
        seconds: f64,
    ) -> Vec<V2> {
        const POINTS: u32 = 240;
        const STEPS_PER_POINT: u32 = 12;
        let mut cast = self.heaviest(10);
        cast.retain(|other| !(replaces && other.id == body.id));
        let anchor = cast.iter().position(|other| Some(other.id) == relative_to);
        let (count, home) = (cast.len() + 1, anchor.map_or(V2::zeros(), |index| cast[index].position.into()));
        cast.push(body);
        let Ok(mut system) = System::new(self.system.g(), self.system.softening(), cast) else {
            return Vec::new();
        };
        system.collisions = self.system.collisions;
        let (dt, mut path) =
            (seconds * self.pace / f64::from(POINTS * STEPS_PER_POINT), vec![body.position.into()]);
        // It ends at the first merge.
        while path.len() < POINTS as usize
            && (0..STEPS_PER_POINT)
                .all(|_| system.step(dt, Integrator::Verlet).is_ok() && system.bodies().len() == count)
        {
            let place = |index: usize| V2::from(system.bodies()[index].position);
            path.push(place(count - 1) + anchor.map_or(V2::zeros(), |index| home - place(index)));
        }
        path
    }
}

impl Simulation for Orbits {
    fn step(&mut self, values: &Values, seconds: f64) {
        let integrator = INTEGRATORS[values.choice("integrator")];
        // The adaptive one chooses its own steps.
        let steps = if integrator == Integrator::Adaptive {
            1.0
        } else {
            (f64::from(self.steps) / values.get("step_factor")).ceil()
        };
        self.merges.clear();
        for _ in 0..if self.fault.is_none() { steps as u32 } else { 0 } {
            if let Err(fault) = self.system.step_within(MOST_PARTS, seconds * self.pace / steps, integrator) {
                return self.fault = Some(fault.to_string());
            }
            self.merges.append(&mut self.system.merges);
        }
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.fault.is_some()
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let (bodies, energy, lost) =
            (self.system.bodies(), self.system.energy(), self.system.energy_lost_in_merges);
        let momentum = bodies.iter().map(|body| V2::from(body.velocity) * body.mass).sum::<V2>();
        let angular = bodies
            .iter()
            .map(|body| V2::from(body.position).perp(&V2::from(body.velocity)) * body.mass)
            .sum();
        vec![
            Readout::new("bodies", "Bodies", "", bodies.len() as f64),
            Readout::new("system_time", "Time", "", self.system.time),
            Readout::new("energy", "Energy", "", energy).predicted(self.baseline - lost),
            Readout::new("merge_loss", "Lost in merges", "", lost),
            Readout::new(
                "drift_ppm",
                "Drift",
                "ppm",
                1e6 * (energy + lost - self.baseline) / self.baseline.abs().max(f64::MIN_POSITIVE),
            ),
            Readout::new("momentum", "Momentum", "", momentum.norm()),
            Readout::new("angular_momentum", "Angular momentum", "", angular),
        ]
    }

    fn formula(&self, _: &Values) -> Vec<String> {
        let (g, kinetic) =
            (number(self.system.g()), self.system.bodies().iter().map(Body::kinetic_energy).sum());

        vec![
            if self.system.g() == presets::SOLAR_G {
                format!("F₁₂ = G·m₁m₂·(r₂ − r₁) / r³, with G = {g}, in AU, years and solar masses")
            } else {
                format!("F₁₂ = G·m₁m₂·(r₂ − r₁) / r³, with G = {g}")
            },
            format!("E = Σ½mv² − Σ G·m₁m₂ / r, where Σ½mv² = {}", number(kinetic)),
        ]
    }

    /// The gallery's picture: the heaviest bodies and where they are going.
    fn draw(&self, _: &Values, canvas: &mut Canvas) {
        canvas.frame([-1.5 * self.reach, -0.7 * self.reach], [1.5 * self.reach, 0.7 * self.reach]);
        for (body, colour) in self.heaviest(3).into_iter().zip(SERIES) {
            canvas.trail(self.predict(body, true, None, 2.0).into_iter().rev(), 4.0, colour);
            canvas.glow(body.position, 0.3 * self.reach, colour.faded(0.6));
            canvas.ball(body.position, 0.07 * self.reach, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(preset: &str, seconds: f64) -> Orbits {
        let values = Values::parse(DEMO.parameters, &[&format!("preset={preset}"), "stars=3000"]).unwrap();
        let mut orbits = Orbits::start(&values);
        (0..(seconds * 60.0) as u32).for_each(|_| orbits.step(&values, DEMO.step_seconds));
        orbits
    }

    fn between(orbits: &Orbits, a: usize, b: usize) -> V2 {
        V2::from(orbits.system.bodies()[b].position) - V2::from(orbits.system.bodies()[a].position)
    }

    #[test]
    fn every_preset_keeps_its_energy_once_merges_are_counted() {
        for (index, name) in presets::OPTIONS.map(|option| option.id).iter().enumerate() {
            let readouts = DEMO.measure(&[("preset", index as f64), ("stars", 3000.0)], 0.8);
            assert!(readouts["drift_ppm"].abs() < 5000.0, "{name}: {readouts:?}");
            assert_eq!(readouts["merge_loss"] != 0.0, *name == "accretion");
        }
    }

    #[test]
    fn earth_is_back_in_a_year_with_its_moon() {
        let orbits = after("sun-earth-moon", 1.0 / 0.06 + 0.001);
        assert!((between(&orbits, 0, 1) - V2::new(0.9833, 0.0)).norm() < 0.01);
        assert!((0.0022..0.0029).contains(&between(&orbits, 1, 2).norm()));
    }

    #[test]
    fn l4_stays_60_degrees_ahead_and_l1_is_lost() {
        let orbits = after("lagrange", 20.0);
        let angle_to = |tracer| between(&orbits, 0, 1).angle(&between(&orbits, 0, tracer)).to_degrees();
        assert!((angle_to(5) - 60.0).abs() < 0.5 && angle_to(2) > 1.0);
    }

    #[test]
    fn the_slingshot_frees_a_bound_probe() {
        let energy = |orbits: Orbits| {
            V2::from(orbits.system.bodies()[2].velocity).norm_squared() / 2.0
                - 1.0 / between(&orbits, 0, 2).norm()
        };
        assert!(energy(after("slingshot", 0.0)) < 0.0 && energy(after("slingshot", 8.0)) > 0.0);
    }

    #[test]
    fn the_predicted_path_is_where_the_body_goes() {
        let (now, later) = (after("figure-eight", 0.0), after("figure-eight", 2.0));
        let path = now.predict(now.system.bodies()[0], true, None, 4.0);
        assert!((path[120] - V2::from(later.system.bodies()[0].position)).norm() < 1e-4);
    }
}
