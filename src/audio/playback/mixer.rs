//! The kira tracks: one for effects and one for music, summed through the limiter.

use std::time::Duration;

use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Tween};

use super::limiter::Limiter;
use crate::audio::Sound;
use crate::audio::synth::{self, Clip, Layer};

/// The number of frames that kira mixes at a time.
const BUFFER_FRAMES: usize = 128;
const VOLUME_FADE: Duration = Duration::from_millis(40);
const MUSIC_FADE: Duration = Duration::from_millis(1500);

/// Slider positions, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl Volumes {
    pub(crate) const FULL: Self = Self { effects: 1.0, music: 1.0 };
}

pub(crate) struct Mixer<B: Backend> {
    /// The manager is kept only because dropping it closes the device.
    _manager: AudioManager<B>,
    effects: TrackHandle,
    music: TrackHandle,
    layers: Vec<(Layer, StaticSoundHandle)>,
    altitude: Option<f32>,
}

impl<B: Backend> Mixer<B> {
    pub(crate) fn new(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: BUFFER_FRAMES,
            backend_settings,
        })?;
        let mut add_track = || manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room");
        let (effects, mut music) = (add_track(), add_track());
        music.pause(Tween::default());
        Ok(Self { _manager: manager, effects, music, layers: Vec::new(), altitude: None })
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        // This fails only when the track is full, and then one more sound would not be heard.
        self.effects.play(sound_data(synth::effect(sound))).ok();
    }

    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        let fade = Tween { duration: VOLUME_FADE, ..Tween::default() };
        self.effects.set_volume(decibels(volumes.effects), fade);
        self.music.set_volume(decibels(volumes.music), fade);
    }

    pub(crate) fn set_music(&mut self, altitude: Option<f32>) {
        // kira skips a paused track altogether.
        match (self.altitude, altitude) {
            (None, Some(_)) => self.music.resume(music_fade(Easing::OutPowi(2))),
            (Some(_), None) => self.music.pause(music_fade(Easing::InPowi(2))),
            _ => {}
        }
        self.altitude = altitude;
        self.balance_layers();
    }

    pub(crate) fn start_layers(&mut self, layers: Vec<(Layer, Clip)>) {
        // Copy all the samples before any layer starts, so that they start together.
        let loops: Vec<_> = layers
            .into_iter()
            .map(|(layer, clip)| (layer, sound_data(clip).loop_region(..).volume(Decibels::SILENCE)))
            .collect();
        for (layer, data) in loops {
            self.layers.extend(self.music.play(data).map(|handle| (layer, handle)));
        }
        self.balance_layers();
    }

    fn balance_layers(&mut self) {
        let Some(altitude) = self.altitude else { return };
        for (layer, handle) in &mut self.layers {
            handle.set_volume(decibels(layer.volume_at(altitude)), music_fade(Easing::OutPowi(2)));
        }
    }
}

fn music_fade(easing: Easing) -> Tween {
    Tween { duration: MUSIC_FADE, easing, ..Tween::default() }
}

/// The amplitude is the square of `level`, which sounds more even along a slider than `level` itself.
fn decibels(level: f32) -> Decibels {
    Decibels((40.0 * level.log10()).max(Decibels::SILENCE.0))
}

fn sound_data(clip: Clip) -> StaticSoundData {
    StaticSoundData {
        sample_rate: clip.sample_rate,
        frames: clip.frames.into(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}
