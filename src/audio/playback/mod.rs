//! The game's handle on sound. It only posts requests, so a frame never waits for synthesis.

mod limiter;
mod mixer;
#[cfg(test)]
mod tests;
mod throttle;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use kira::DefaultBackend;
use kira::backend::cpal::CpalBackendSettings;

use super::synth::{Clip, Layer, unit};
use super::{AudioError, Sound};
use mixer::{Mixer, Volumes};
use throttle::Throttle;

/// Altitude is rounded to this many steps, so that most frames have nothing new to send.
const ALTITUDE_STEPS: f32 = 100.0;

enum Request {
    Play(Sound),
    SetVolumes(Volumes),
    SetMusic(Option<f32>),
    StartLayers(Vec<(Layer, Clip)>),
}

/// Plays effects and music. Dropping it closes the device.
pub(crate) struct Audio {
    /// `None` when silent.
    requests: Option<Sender<Request>>,
    throttle: Throttle,
    volumes: Volumes,
    altitude: Option<f32>,
    music_ordered: bool,
}

impl Audio {
    /// Opens the default output device, at full volume and with no music.
    pub(crate) fn open() -> Result<Self, AudioError> {
        // Or ALSA prints lines of its own about each device that it cannot find.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let mixer = Mixer::new(CpalBackendSettings::default()).map_err(AudioError::because)?;
        let (requests, inbox) = mpsc::channel();
        thread::Builder::new()
            .name("sound".into())
            .spawn(move || serve(mixer, inbox))
            .map_err(AudioError::because)?;
        Ok(Self { requests: Some(requests), ..Self::silent() })
    }

    pub(crate) fn silent() -> Self {
        Self {
            requests: None,
            throttle: Throttle::default(),
            volumes: Volumes::FULL,
            altitude: None,
            music_ordered: false,
        }
    }

    /// Plays `sound`, unless one like it has only just begun.
    pub(crate) fn play(&mut self, sound: Sound) {
        if self.volumes.effects > 0.0 && self.throttle.admits(sound, Instant::now()) {
            self.send(Request::Play(sound));
        }
    }

    /// Each runs from 0 to 1. Cheap to call every frame.
    pub(crate) fn set_volumes(&mut self, effects: f32, music: f32) {
        let volumes = Volumes { effects: unit(effects), music: unit(music) };
        if volumes != self.volumes {
            self.volumes = volumes;
            self.send(Request::SetVolumes(volumes));
        }
    }

    /// The music gains layers as `altitude` goes from 0 to 1; `None` fades it out. Cheap to call every frame.
    pub(crate) fn set_music(&mut self, altitude: Option<f32>) {
        let altitude = altitude.map(|altitude| (unit(altitude) * ALTITUDE_STEPS).round() / ALTITUDE_STEPS);
        if altitude != self.altitude {
            self.altitude = altitude;
            self.send(Request::SetMusic(altitude));
        }
        if altitude.is_some() && self.volumes.music > 0.0 && !self.music_ordered {
            self.music_ordered = true;
            self.order_music();
        }
    }

    /// Composes on a thread of its own, so that effects do not queue behind the music.
    fn order_music(&self) {
        let Some(requests) = self.requests.clone() else { return };
        let compose = move || {
            let layers = Layer::ALL.map(|layer| (layer, layer.compose()));
            requests.send(Request::StartLayers(layers.into())).ok();
        };
        // With no thread to spare, the game goes on without music.
        thread::Builder::new().name("composer".into()).spawn(compose).ok();
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // If the sound thread has died, the game goes on in silence.
            requests.send(request).ok();
        }
    }
}

impl AudioError {
    fn because(cause: impl ToString) -> Self {
        Self { reason: cause.to_string().trim_end_matches('.').to_owned() }
    }
}

/// Runs until the `Audio` is dropped.
fn serve(mut mixer: Mixer<DefaultBackend>, inbox: Receiver<Request>) {
    for request in inbox {
        match request {
            Request::Play(sound) => mixer.play(sound),
            Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
            Request::SetMusic(altitude) => mixer.set_music(altitude),
            Request::StartLayers(layers) => mixer.start_layers(layers),
        }
    }
}
