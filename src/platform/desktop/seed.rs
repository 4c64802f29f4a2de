//! The one source of randomness that cannot be repeated.

use std::hash::{BuildHasher, RandomState};

/// A new seed at each call. It has at most nine digits, so it is easy to type and exact as a JavaScript number.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

#[cfg(test)]
mod tests {
    #[test]
    fn seeds_differ_and_have_at_most_nine_digits() {
        let seeds = [(); 8].map(|()| super::fresh_seed());
        assert!(seeds.iter().any(|&seed| seed != seeds[0]), "{seeds:?}");
        assert!(seeds.iter().all(|&seed| seed < 1_000_000_000), "{seeds:?}");
    }
}
