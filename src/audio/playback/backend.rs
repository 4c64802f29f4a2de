//! Joins kira to the platform's sound output. kira's own backend stays silent for good once the last device has gone.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use crate::platform::SoundSource;

/// kira mixes at this rate until a device has named its own.
pub(super) const FIRST_SAMPLE_RATE: u32 = 48_000;

/// A backend that opens no device, and only holds kira's renderer until it is taken.
pub(super) struct Handover(pub Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), FIRST_SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl SoundSource for Renderer {
    fn set_sample_rate(&mut self, sample_rate: u32) {
        self.on_change_sample_rate(sample_rate);
    }

    fn fill(&mut self, samples: &mut [f32], channels: u16) {
        self.on_start_processing();
        self.process(samples, channels);
    }
}
