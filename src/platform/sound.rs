//! What the sound output plays, and what it says of itself.

/// What the device plays. It outlasts any one device, so the sound goes on from where it stopped.
pub(crate) trait SoundSource: Send + 'static {
    /// Is called before each device starts to play.
    fn set_sample_rate(&mut self, sample_rate: u32);

    /// Writes the next frames, each with one sample for each channel.
    fn fill(&mut self, samples: &mut [f32], channels: u16);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SoundStatus {
    Playing,
    NoDevice { reason: String },
}
