//! The game's handle on sound. It only posts requests, so a frame never waits for synthesis.

mod backend;
mod limiter;
mod mixer;
#[cfg(test)]
mod tests;
mod throttle;

use super::Sound;
use super::synth::{Clip, Layer, clamp_to_unit};
use crate::game::mission::WorldId;
use crate::platform::{Instant, Job, SoundOutput, SoundStatus, Task, Worker, take_if_ended};
use mixer::{Mixer, Volumes};
use throttle::Throttle;

use crate::words::tr;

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
    /// The worker owns the mixer. There is no worker and no output while the game is muted.
    worker: Option<Worker<Request>>,
    output: Option<SoundOutput>,
    /// It is unknown until the output has first looked for a device.
    status: Option<SoundStatus>,
    throttle: Throttle,
    volumes: Volumes,
    music: Option<(WorldId, f32)>,
    /// The layers of the ordered theme, while they are being composed. Effects do not queue behind them.
    composing: Option<Task<Vec<(Layer, Clip)>>>,
    /// The theme that the mixer has or will be sent. It is forgotten when another is wanted.
    ordered: Option<WorldId>,
}

impl Audio {
    /// Plays on the default device whenever there is one, at full volume and with no music. It fails only if the
    /// system cannot start a thread.
    pub(crate) fn open() -> std::io::Result<Self> {
        let (mut mixer, renderer) = Mixer::new();
        let worker = Worker::start("sound", move |request| handle_request(&mut mixer, request))?;
        Ok(Self { worker: Some(worker), output: Some(SoundOutput::start(renderer)?), ..Self::silent() })
    }

    pub(crate) fn silent() -> Self {
        Self {
            worker: None,
            output: None,
            status: None,
            throttle: Throttle::default(),
            volumes: Volumes::FULL,
            music: None,
            composing: None,
            ordered: None,
        }
    }

    /// Notices a device going or coming, and returns what to tell the user. It is cheap to call every frame.
    pub(crate) fn follow_device(&mut self) -> Option<String> {
        let status = self.output.as_ref()?.next_change()?;
        let message = match &status {
            SoundStatus::NoDevice { reason } => {
                Some(tr!("Sound is off because no audio output could be opened ({reason}).", reason))
            }
            SoundStatus::Playing => self.status.is_some().then(|| tr("Sound is on again.").into()),
        };
        self.status = Some(status);
        message
    }

    /// With no device the mixer stands still, so effects that were sent to it would all sound when one came.
    fn has_device(&self) -> bool {
        self.status == Some(SoundStatus::Playing)
    }

    /// Plays `sound`, unless one like it has only just begun.
    pub(crate) fn play(&mut self, sound: Sound) {
        if self.has_device() && self.volumes.effects > 0.0 && self.throttle.admits(sound, Instant::now()) {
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
            self.ordered = (self.has_device() && self.volumes.music > 0.0).then_some(theme);
            // An earlier order is given up, so that hurrying through the worlds piles up no work.
            self.composing = self.ordered.map(|theme| Task::start(theme, compose));
        }
        if let Some((theme, layers)) = self.ordered.zip(take_if_ended(&mut self.composing).flatten()) {
            self.send(Request::StartLayers(theme, layers));
        }
    }

    fn send(&self, request: Request) {
        if let Some(worker) = &self.worker {
            worker.send(request);
        }
    }
}

fn compose(theme: WorldId, job: &Job) -> Vec<(Layer, Clip)> {
    let wanted = Layer::ALL.into_iter().take_while(|_| job.cancellation.check().is_ok());
    wanted.map(|layer| (layer, layer.compose(theme))).collect()
}

fn handle_request(mixer: &mut Mixer, request: Request) {
    match request {
        Request::Play(sound) => mixer.play(sound),
        Request::SetVolumes(volumes) => mixer.set_volumes(volumes),
        Request::SetMusic(music) => mixer.set_music(music),
        Request::StartLayers(theme, layers) => mixer.start_layers(theme, layers),
    }
}
