//! What stands in for playback in a build without the `audio` feature.

use super::{AudioError, Sound};

pub struct Audio;

impl Audio {
    /// Always succeeds: whoever left sound out of the build needs no warning.
    pub fn open() -> Result<Self, AudioError> {
        Ok(Self::silent())
    }

    pub fn silent() -> Self {
        Self
    }

    pub fn play(&mut self, _sound: Sound) {}

    pub fn set_volumes(&mut self, _effects: f32, _music: f32) {}

    pub fn set_music(&mut self, _altitude: Option<f32>) {}
}
