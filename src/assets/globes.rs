//! The worlds other than Earth.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Globe {
    Moon,
    Mars,
    Europa,
    Jupiter,
    Asteroid,
    Pluto,
    Charon,
}
