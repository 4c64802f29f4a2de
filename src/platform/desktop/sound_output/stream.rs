//! One stream to the default device, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::connection::{Health, Stream};
use crate::platform::SoundSource;

pub(super) struct DeviceStream {
    _stream: cpal::Stream,
    has_played: Arc<AtomicBool>,
    is_broken: Arc<AtomicBool>,
}

impl DeviceStream {
    /// The error is the reason, worded to go inside a sentence.
    pub(super) fn open(source: &Arc<Mutex<impl SoundSource>>) -> Result<Self, String> {
        // Without this handler, ALSA prints lines of its own about each device that it cannot find.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        Self::play(Arc::clone(source)).map_err(|error| error.to_string().trim_end_matches('.').to_owned())
    }

    fn play(source: Arc<Mutex<impl SoundSource>>) -> Result<Self, cpal::Error> {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?.config();
        if let Ok(mut source) = source.lock() {
            source.set_sample_rate(config.sample_rate);
        }
        let (has_played, is_broken) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
        let (played, broken) = (Arc::clone(&has_played), Arc::clone(&is_broken));
        let fill = move |samples: &mut [f32], _: &_| {
            played.store(true, Ordering::Relaxed);
            // This never waits, since there is one stream at a time and nothing else takes the lock while it plays.
            match source.lock() {
                Ok(mut source) => source.fill(samples, config.channels),
                Err(_) => samples.fill(0.0),
            }
        };
        let note_error = move |error: cpal::Error| {
            // A stream goes on after a glitch, or after the system has moved it to another device.
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
            {
                broken.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, note_error, None)?;
        stream.play()?;
        Ok(Self { _stream: stream, has_played, is_broken })
    }
}

impl Stream for DeviceStream {
    fn take_health(&mut self) -> Health {
        if self.is_broken.load(Ordering::Relaxed) {
            Health::Broken
        } else if self.has_played.swap(false, Ordering::Relaxed) {
            Health::Playing
        } else {
            Health::Idle
        }
    }
}
