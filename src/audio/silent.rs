//! What stands in for playback in a build without the `audio` feature.

use super::Sound;
use crate::game::mission::WorldId;

pub(crate) struct Audio;

impl Audio {
    pub(crate) fn open() -> std::io::Result<Self> {
        Ok(Self::silent())
    }

    pub(crate) fn silent() -> Self {
        Self
    }

    /// Whoever left sound out of the build needs no warning.
    pub(crate) fn follow_device(&mut self) -> Option<String> {
        None
    }

    pub(crate) fn play(&mut self, _sound: Sound) {}

    pub(crate) fn set_volumes(&mut self, _effects: f32, _music: f32) {}

    pub(crate) fn set_music(&mut self, _music: Option<(WorldId, f32)>) {}
}
