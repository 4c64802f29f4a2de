//! Stepping a state whose rate of change is known, by the classical Runge-Kutta method.

use nalgebra::SVector;

pub(crate) type State<const N: usize> = SVector<f64, N>;

/// A law of motion.
pub(crate) trait Law<const N: usize> {
    /// How fast each part of the state is changing.
    fn rate(&self, state: State<N>) -> State<N>;

    /// The longest step that follows the motion closely from here.
    fn longest_step(&self, state: State<N>) -> f64;

    /// Lets `time` pass, in as many steps as that needs.
    fn advance(&self, state: State<N>, time: f64) -> State<N> {
        self.advance_until(state, time, |_| false).state
    }

    /// Lets at most `time` pass, and stops at the moment that the state first `is_past` something.
    fn advance_until(
        &self,
        mut state: State<N>,
        time: f64,
        is_past: impl Fn(State<N>) -> bool,
    ) -> Reached<N> {
        let mut elapsed = 0.0;
        while elapsed < time {
            let step = self.longest_step(state).min(time - elapsed);
            let next = runge_kutta(self, state, step);
            if is_past(next) {
                let (mut early, mut late) = (0.0, step);
                for _ in 0..60 {
                    let middle = f64::midpoint(early, late);
                    *(if is_past(runge_kutta(self, state, middle)) { &mut late } else { &mut early }) =
                        middle;
                }
                return Reached {
                    state: runge_kutta(self, state, early),
                    elapsed: elapsed + early,
                    is_past: true,
                };
            }
            (state, elapsed) = (next, if step == time - elapsed { time } else { elapsed + step });
        }
        Reached { state, elapsed, is_past: false }
    }
}

pub(crate) struct Reached<const N: usize> {
    pub state: State<N>,
    pub elapsed: f64,
    /// Whether it stopped for the event, and not because the time was up.
    pub is_past: bool,
}

fn runge_kutta<const N: usize>(law: &(impl Law<N> + ?Sized), state: State<N>, step: f64) -> State<N> {
    let first = law.rate(state);
    let second = law.rate(state + first * (step / 2.0));
    let third = law.rate(state + second * (step / 2.0));
    state + (first + (second + third) * 2.0 + law.rate(state + third * step)) * (step / 6.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Growth;

    impl Law<1> for Growth {
        fn rate(&self, state: State<1>) -> State<1> {
            state
        }

        fn longest_step(&self, _: State<1>) -> f64 {
            0.007
        }
    }

    #[test]
    fn growth_reaches_e_in_a_second_and_doubles_in_ln_2() {
        assert!((Growth.advance([1.0].into(), 1.0).x - std::f64::consts::E).abs() < 1e-9);
        let doubled = Growth.advance_until([1.0].into(), 1.0, |state| state.x > 2.0);
        assert!(doubled.is_past && (doubled.elapsed - std::f64::consts::LN_2).abs() < 1e-9);
    }
}
