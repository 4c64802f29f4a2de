//! Sound effects and music, synthesised here and played through kira. See `docs/sound.md`.
//!
//! Without the `audio` feature, [`Audio`] has the same interface and does nothing.

mod cues;
#[cfg(feature = "audio")]
mod playback;
#[cfg(not(feature = "audio"))]
mod silent;
mod sound;
#[cfg(feature = "audio")]
mod synth;

pub(crate) use cues::music_of_run;
#[cfg(feature = "audio")]
pub(crate) use playback::Audio;
#[cfg(not(feature = "audio"))]
pub(crate) use silent::Audio;
pub(crate) use sound::Sound;
