//! Words for what is shown only as a picture or a sign.

use crate::words::{msg, tr};

pub(crate) const BACK: &str = msg("Back");
pub(crate) const MORE: &str = msg("More");
pub(crate) const DELETE: &str = msg("Delete");
pub(crate) const MOVE_LEFT: &str = msg("Move left");
pub(crate) const MOVE_RIGHT: &str = msg("Move right");
pub(crate) const SLOWER: &str = msg("Slower");
pub(crate) const FASTER: &str = msg("Faster");
pub(crate) const PLAYBACK_SPEED: &str = msg("Playback speed");
pub(crate) const TIME: &str = msg("Time");
pub(crate) const SCENE: &str = msg("Scene");
pub(crate) const STAR_EARNED: &str = msg("Star earned");
pub(crate) const STAR_NOT_EARNED: &str = msg("Star not earned");
pub(crate) const HANDLE_KEYS: &str = msg("The arrow keys move it, in finer steps with Shift.");

pub(crate) fn stars(earned: u8) -> String {
    tr!("Stars: {earned} of 3", earned)
}

/// `values` are those that it sets.
pub(crate) fn handle(values: &str) -> String {
    tr!("Drag handle: {values}", values)
}

/// One of the handles of a thing that has several, counted from 0.
pub(crate) fn handle_of(thing: &str, index: usize) -> String {
    tr!("{thing}, handle {number}", thing, number = index + 1)
}

pub(crate) fn velocity_of(body: &str) -> String {
    tr!("Velocity of {body}", body)
}
