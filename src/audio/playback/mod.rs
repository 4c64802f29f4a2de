//! The game's handle on sound. It only posts requests, so a frame never waits for synthesis.

mod composer;
mod limiter;
mod mixer;
#[cfg(test)]
mod tests;
mod throttle;

use kira::DefaultBackend;
use kira::backend::cpal::CpalBackendSettings;

use super::synth::{Clip, Layer, clamp_to_unit};
use super::{AudioError, Sound};
use crate::game::mission::WorldId;
use crate::platform::{Instant, Worker};
use composer::Composer;
use mixer::{Mixer, Volumes};
use throttle::Throttle;

/// Altitude is rounded to this many steps, so that most frames have nothing new to send.
const ALTITUDE_STEPS: f32 = 100.0;

enum Request {
    Play(Sound),
    SetVolumes(Volumes),
    SetMusic(Option<(WorldId, f32)>),
    StartLayers(WorldId, Vec<(Layer, Clip)>),
}

/// Plays effects and music. Dropping it closes the device.
pub(crate) struct Audio {
    /// The worker owns the mixer and the device. There is none while the game is silent.
    worker: Option<Worker<Request>>,
    throttle: Throttle,
    volumes: Volumes,
    music: Option<(WorldId, f32)>,
    /// It is started when music is first wanted.
    composer: Option<Composer>,
    /// The theme that the mixer has or will be sent. It is forgotten when another is wanted.
    ordered: Option<WorldId>,
}

impl Audio {
    /// Opens the default output device, at full volume and with no music.
    pub(crate) fn open() -> Result<Self, AudioError> {
        // Without this handler, ALSA prints lines of its own about each device that it cannot find.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let mut mixer = Mixer::new(CpalBackendSettings::default()).map_err(AudioError::from_cause)?;
        let worker = Worker::start("sound", move |request| handle_request(&mut mixer, request))
            .map_err(AudioError::from_cause)?;
        Ok(Self { worker: Some(worker), ..Self::silent() })
    }

    pub(crate) fn silent() -> Self {
        Self {
            worker: None,
            throttle: Throttle::default(),
            volumes: Volumes::FULL,
            music: None,
            composer: None,
            ordered: None,
        }
    }

    /// Plays `sound`, unless one like it has only just begun.
    pub(crate) fn play(&mut self, sound: Sound) {
        if self.volumes.effects > 0.0 && self.throttle.admits(sound, Instant::now()) {
            self.send(Request::Play(sound));
        }
    }

    /// Sets the two volumes, each from 0 to 1. It is cheap to call every frame.
    pub(crate) fn set_volumes(&mut self, effects: f32, music: f32) {
        let volumes = Volumes { effects: clamp_to_unit(effects), music: clamp_to_unit(music) };
        if volumes != self.volumes {
            self.volumes = volumes;
            self.send(Request::SetVolumes(volumes));
        }
    }

    /// Plays a theme, which gains layers as the altitude goes from 0 to 1. Another theme crossfades with it, and
    /// `None` fades it out. It is cheap to call every frame.
    pub(crate) fn set_music(&mut self, music: Option<(WorldId, f32)>) {
        let rounded = |altitude| (clamp_to_unit(altitude) * ALTITUDE_STEPS).round() / ALTITUDE_STEPS;
        let music = music.map(|(theme, altitude)| (theme, rounded(altitude)));
        if music != self.music {
            self.music = music;
            self.send(Request::SetMusic(music));
        }
        if let Some((theme, _)) = music
            && self.ordered != Some(theme)
        {
            self.ordered = None;
            if self.volumes.music > 0.0 {
                self.order(theme);
            }
        }
    }

    fn order(&mut self, theme: WorldId) {
        self.ordered = Some(theme);
        if self.composer.is_none() {
            // If the system cannot start another worker, the game goes on without music.
            self.composer = self.worker.clone().and_then(|worker| Composer::start(worker).ok());
        }
        if let Some(composer) = &self.composer {
            composer.order(theme);
        }
    }

    fn send(&self, request: Request) {
        if let Some(worker) = &self.worker {
            worker.send(request);
        }
    }
}

impl AudioError {
    fn from_cause(cause: impl ToString) -> Self {
        Self { reason: cause.to_string().trim_end_matches('.').to_owned() }
    }
}

fn handle_request(mixer: &mut Mixer<DefaultBackend>, request: Request) {
    match request {
        Request::Play(sound) => mixer.play(sound),
        Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
        Request::SetMusic(music) => mixer.set_music(music),
        Request::StartLayers(theme, layers) => mixer.start_layers(theme, layers),
    }
}
