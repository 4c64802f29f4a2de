//! What every demo shows is true, at its defaults, at the ends of its ranges and at seeded random settings.

mod arrows;
mod expression;
mod lines;
mod rough;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::testing::any_settings;
use super::{Canvas, Demo, Parameter, Simulation, Values, all};

const RANDOM_CASES: u64 = 24;
/// The seconds that pass before each look at a run.
const WAITS: [f64; 3] = [0.0, 0.4, 2.3];

/// One demo at one moment.
struct Scene {
    demo: &'static Demo,
    values: Values,
    seconds: f64,
    simulation: Box<dyn Simulation>,
}

impl Scene {
    fn drawn(&self, hides_results: bool) -> Canvas {
        let mut canvas = Canvas { hides_results, ..Canvas::default() };
        self.simulation.draw(&self.values, &mut canvas);
        canvas
    }
}

fn settings(demo: &Demo) -> Vec<Values> {
    let with = |pick: &dyn Fn(u64, &Parameter) -> f64| {
        let mut values = Values::defaults(demo.parameters);
        for (parameter, index) in demo.parameters.iter().zip(0..) {
            values.set(parameter.name, pick(index, parameter));
        }
        values
    };
    let mut cases = vec![with(&|_, each| each.default), with(&|_, each| each.min), with(&|_, each| each.max)];
    for one in demo.parameters {
        let options = (0..one.options().len()).map(|option| option as f64);
        for value in [one.min, 0.0, one.max].into_iter().chain(options) {
            let values = with(&|_, each| if each == one { value } else { each.default });
            if !cases.contains(&values) {
                cases.push(values);
            }
        }
    }
    let random = |case: u64| with(&|index, each| any_settings(demo, 100 * case + index, [each.name])[0].1);
    cases.extend((0..RANDOM_CASES).map(random));
    cases
}

/// The N-body demo is left out: it draws its own canvas, and its largest systems are slow to step.
fn scenes() -> &'static [Scene] {
    static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(|| {
        let mut scenes = Vec::new();
        for demo in all().filter(|demo| demo.id != "nbody") {
            for values in settings(demo) {
                let (mut simulation, mut seconds) = ((demo.start)(&values), 0.0);
                for &wait in &WAITS[..if demo.is_still() { 1 } else { WAITS.len() }] {
                    (simulation, seconds) =
                        (demo.run_on(simulation, &values, wait, |_, _| ()), seconds + wait);
                    scenes.push(Scene {
                        demo,
                        values: values.clone(),
                        seconds,
                        simulation: simulation.clone_simulation(),
                    });
                }
            }
        }
        scenes
    });
    &SCENES
}

/// The first few faults of each demo, so that one run names every demo that has any.
#[derive(Default)]
struct Faults(BTreeMap<&'static str, Vec<String>>);

impl Faults {
    fn check(&mut self, is_right: bool, scene: &Scene, what: &str) {
        let found = self.0.entry(scene.demo.id).or_default();
        if !is_right && found.len() < 4 && !found.iter().any(|fault| fault.contains(what)) {
            let settings: Vec<_> =
                scene.values.assignments().iter().map(|(name, value)| format!("{name}={value}")).collect();
            found.push(format!(
                "{}: \"{what}\" at {} s with [{}]",
                scene.demo.id,
                scene.seconds,
                settings.join(" ")
            ));
        }
    }

    #[track_caller]
    fn assert_none(self) {
        let faults: Vec<_> = self.0.into_values().flatten().collect();
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}
