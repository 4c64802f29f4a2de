//! What a mission's file may hold, and so what the editor offers.

use std::ops::RangeInclusive;

pub(crate) const FILE_BYTES: usize = 64 << 10;
pub(crate) const TITLE_LETTERS: usize = 60;
pub(crate) const LINE_LETTERS: usize = 240;
pub(crate) const PIECES: usize = 40;
/// The most pads, girders, beacons and meteors, each.
pub(crate) const FIXTURES: usize = 12;

pub(crate) const HEIGHTS: RangeInclusive<f32> = -1.0..=28.0;
pub(crate) const PAD_HEIGHTS: RangeInclusive<f32> = -0.5..=20.0;
/// The heights of a goal's and a feat's lines.
pub(crate) const LEVELS: RangeInclusive<f32> = 0.5..=28.0;
/// The sides of pads and girders.
pub(crate) const LENGTHS: RangeInclusive<f32> = 0.3..=14.0;
pub(crate) const SLOPES: RangeInclusive<f32> = -60.0..=60.0;
pub(crate) const STIFFNESSES: RangeInclusive<f32> = 5.0..=1000.0;
pub(crate) const SLIDES: RangeInclusive<f32> = -6.0..=6.0;
pub(crate) const METEOR_ANGLES: RangeInclusive<f32> = -80.0..=80.0;
pub(crate) const METEOR_MASSES: RangeInclusive<f32> = 0.05..=5.0;
pub(crate) const GUSTS: RangeInclusive<f32> = -3.0..=3.0;
pub(crate) const QUAKES: RangeInclusive<f32> = 0.0..=3.0;
pub(crate) const GAPS: RangeInclusive<f32> = 4.0..=24.0;
pub(crate) const MODEL_SIZES: RangeInclusive<f32> = 1.0..=5.0;
