//! The pieces of music that can be asked for.

/// Each world has a piece of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Earth,
    Moon,
    Mars,
    Europa,
    Asteroid,
    Pluto,
}
