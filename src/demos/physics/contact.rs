//! What a collision does to two bodies, found by stepping the squash and the rebound between them.

use crate::demos::{Law, State, V2, without_noise};

/// A spring between two bodies. The state is its force, and each body's change of velocity along it.
struct Bumper {
    masses: [f64; 2],
    closing_speed: f64,
    /// The angular frequency at which the two would swing on it.
    frequency: f64,
}

impl Bumper {
    fn closing(&self, state: State<3>) -> f64 {
        self.closing_speed + state.y - state.z
    }
}

impl Law<3> for Bumper {
    fn rate(&self, state: State<3>) -> State<3> {
        let [first, second] = self.masses;
        let stiffness = self.frequency.powi(2) * first * second / (first + second);
        State::<3>::new(stiffness * self.closing(state), -state.x / first, state.x / second)
    }

    fn longest_step(&self, _: State<3>) -> f64 {
        0.01 / self.frequency
    }
}

/// The velocities after two smooth bodies meet. `normal` is the unit vector from the first toward the second. The
/// spring is so stiff that they do not move meanwhile, and how stiff then makes no difference.
pub(super) fn collide(masses: [f64; 2], velocities: [V2; 2], normal: V2, restitution: f64) -> [V2; 2] {
    let squash =
        Bumper { masses, closing_speed: (velocities[0] - velocities[1]).dot(&normal), frequency: 1.0 };
    if squash.closing_speed <= 0.0 {
        return velocities;
    }
    let mut state = squash.advance_until(State::zeros(), 2.0, |state| squash.closing(state) < 0.0).state;
    if restitution > 1e-9 {
        // A spring that lets go with a stiffness of k/e² gives back e² of the energy that it took.
        let rebound = Bumper { frequency: 1.0 / restitution, ..squash };
        state = rebound.advance_until(state, 2.0, |state| state.x < 0.0).state;
    }
    [(velocities[0], state.y), (velocities[1], state.z)]
        .map(|(before, change)| before.zip_map(&(normal * change), |before, change| sum([before, change])))
}

/// A sum in which two parts that cancel leave exactly nothing.
pub(super) fn sum([first, second]: [f64; 2]) -> f64 {
    without_noise(first + second, 1e-5 * first.abs())
}
