//! Our solver against `particular`'s parallel Barnes-Hut, on the same bodies and cores, in one run.

#![expect(clippy::print_stdout, reason = "a benchmark may panic if it cannot print its table")]

use std::time::Instant;

use particular::prelude::*;
use space_elevator::nbody::{Body, Integrator, System};
use ultraviolet::Vec2;

#[path = "../src/nbody/scatter.rs"]
mod scatter;

const THETA: f32 = 0.5;
const ROUNDS: usize = 9;
const SAMPLES: usize = 500;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// In percent, against exact sums.
fn rms_error(bodies: &[Body], found: impl Fn(usize) -> [f64; 2]) -> f64 {
    let (mut error, mut size) = (0.0, 0.0);
    for (index, body) in bodies.iter().enumerate().take(SAMPLES) {
        let mut exact = [0.0; 2];
        for other in bodies {
            let [dx, dy] = [0, 1].map(|axis| other.position[axis] - body.position[axis]);
            let pull = other.mass / (dx * dx + dy * dy + scatter::SOFTENING.powi(2)).powf(1.5);
            exact = [exact[0] + pull * dx, exact[1] + pull * dy];
        }
        error += (found(index)[0] - exact[0]).powi(2) + (found(index)[1] - exact[1]).powi(2);
        size += exact[0].powi(2) + exact[1].powi(2);
    }
    100.0 * (error / size).sqrt()
}

fn system(bodies: Vec<Body>) -> System {
    System::new(1.0, scatter::SOFTENING, bodies).expect("the scene is valid")
}

/// A whole step of no length, so that every round sees the same bodies.
fn step_time(system: &mut System) -> f64 {
    milliseconds(|| system.step(0.0, Integrator::Verlet).expect("softened bodies never meet"))
}

fn main() {
    println!(
        "| 100,000 bodies | ours | RMS error | particular | RMS error | times faster |\n| --- | --- | --- | --- | --- | --- |"
    );
    for (name, bodies) in [("disc", scatter::disc(100_000)), ("clusters", scatter::clusters(100_000))] {
        let point = |body: &Body| {
            PointMass::new(Vec2::from(body.position.map(|along| along as f32)), body.mass as f32)
        };
        let points: Vec<_> = bodies.iter().map(point).collect();
        let (mut ours, mut theirs) = (system(bodies.clone()), Vec::new());
        let mut peer = parallel::BarnesHutSoftened { theta: THETA, softening: scatter::SOFTENING as f32 };
        // Turn about, so that a busy moment falls on both.
        let round = |_| {
            (
                step_time(&mut ours),
                milliseconds(|| {
                    theirs = peer.compute(ParticleSystem::with(&points, &ParticleTree::from(&points[..])))
                }),
            )
        };
        let (our_times, their_times) = (0..ROUNDS).map(round).unzip();
        let (our_ms, their_ms) = (median(our_times), median(their_times));
        let our_error = rms_error(&bodies, |index| ours.accelerations()[index]);
        let their_error = rms_error(&bodies, |index| [theirs[index].x.into(), theirs[index].y.into()]);
        println!(
            "| {name} | {our_ms:.1} ms | {our_error:.2}% | {their_ms:.0} ms | {their_error:.2}% | {:.1} |",
            their_ms / our_ms
        );
    }
    let mut systems = [10_000, 100_000, 1_000_000].map(|count| system(scatter::disc(count)));
    // Each round steps a million bodies at each size, so that all sizes take turns of about the same length.
    let mean_step = |system: &mut System| {
        let steps = 1_000_000 / system.bodies().len();
        (0..steps).map(|_| step_time(system)).sum::<f64>() / steps as f64
    };
    let rounds: Vec<_> = (0..ROUNDS).map(|_| systems.each_mut().map(mean_step)).collect();
    let [first, second] =
        [0, 1].map(|size| median(rounds.iter().map(|times| times[size + 1] / times[size]).collect()));
    println!("\nTen times the bodies: {first:.1} times the time from 10,000, and {second:.1} from 100,000.");
}
