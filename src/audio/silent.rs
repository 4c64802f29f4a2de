//! What stands in for playback in a build without the `audio` feature.

use super::{AudioError, Sound};
use crate::game::mission::WorldId;

pub(crate) struct Audio;

impl Audio {
    /// This always succeeds, since whoever left sound out of the build needs no warning.
    pub(crate) fn open() -> Result<Self, AudioError> {
        Ok(Self::silent())
    }

    pub(crate) fn silent() -> Self {
        Self
    }

    pub(crate) fn play(&mut self, _sound: Sound) {}

    pub(crate) fn set_volumes(&mut self, _effects: f32, _music: f32) {}

    pub(crate) fn set_music(&mut self, _music: Option<(WorldId, f32)>) {}
}
