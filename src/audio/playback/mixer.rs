//! The kira tracks: one for effects and one for music, summed through the limiter.

use std::time::Duration;

use kira::backend::Renderer;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Tween};

use super::backend::Handover;
use super::limiter::Limiter;
use crate::audio::Sound;
use crate::audio::synth::{self, Clip, Layer};
use crate::game::mission::WorldId;

/// The number of frames that kira mixes at a time.
const BUFFER_FRAMES: usize = 128;
const VOLUME_FADE: Duration = Duration::from_millis(40);
const MUSIC_FADE: Duration = Duration::from_millis(1500);
const CROSSFADE: Duration = Duration::from_millis(2500);
/// How long a theme takes to go when it is in the way.
const CUT: Duration = Duration::from_millis(200);

/// Slider positions, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl Volumes {
    pub(crate) const FULL: Self = Self { effects: 1.0, music: 1.0 };
}

pub(crate) struct Mixer {
    /// The manager is kept only because it owns the main track.
    _manager: AudioManager<Handover>,
    effects: TrackHandle,
    music: TrackHandle,
    /// The theme last asked for. Until it has been composed, the layers may be those of another.
    wanted: WorldId,
    playing: Option<WorldId>,
    layers: Vec<(Layer, StaticSoundHandle)>,
    /// The layers of the theme before. kira frees a stopped sound when the track next starts one.
    leaving: Vec<(Layer, StaticSoundHandle)>,
    altitude: Option<f32>,
}

impl Mixer {
    /// The renderer gives the samples of whatever the mixer is told to play.
    pub(crate) fn new() -> (Self, Renderer) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: BUFFER_FRAMES,
            backend_settings: (),
        });
        let renderer = manager.backend_mut().0.take().expect("a new manager starts its backend");
        let mut add_track = || manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room");
        let (effects, mut music) = (add_track(), add_track());
        music.pause(Tween::default());
        let mixer = Self {
            _manager: manager,
            effects,
            music,
            wanted: WorldId::Earth,
            playing: None,
            layers: Vec::new(),
            leaving: Vec::new(),
            altitude: None,
        };
        (mixer, renderer)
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

    pub(crate) fn set_music(&mut self, music: Option<(WorldId, f32)>) {
        // kira skips a paused track altogether.
        match (self.altitude, music) {
            (None, Some((theme, _))) => {
                // After a silence, the last world's music must not come back while the next is being composed.
                if self.playing != Some(theme) {
                    self.stop_layers(Tween { duration: CUT, ..Tween::default() });
                }
                self.music.resume(music_fade(Easing::OutPowi(2)));
            }
            (Some(_), None) => self.music.pause(music_fade(Easing::InPowi(2))),
            _ => {}
        }
        self.wanted = music.map_or(self.wanted, |(theme, _)| theme);
        self.altitude = music.map(|(_, altitude)| altitude);
        self.balance_layers(music_fade(Easing::OutPowi(2)));
    }

    /// Starts a theme in place of the one that is playing, unless it is the same or is no longer wanted.
    pub(crate) fn start_layers(&mut self, theme: WorldId, layers: Vec<(Layer, Clip)>) {
        if theme != self.wanted || self.playing == Some(theme) {
            return;
        }
        // Copy all the samples before any layer starts, so that they start together.
        let loops: Vec<_> = layers
            .into_iter()
            .map(|(layer, clip)| (layer, sound_data(clip).loop_region(..).volume(Decibels::SILENCE)))
            .collect();
        // Fades are in decibels, and with these curves the two themes cross at about half power each.
        let crossfade = |easing| Tween { duration: CROSSFADE, easing, ..Tween::default() };
        let fade_in = match self.playing {
            Some(_) => crossfade(Easing::OutPowi(4)),
            None => music_fade(Easing::OutPowi(2)),
        };
        self.stop_layers(crossfade(Easing::InPowi(4)));
        for (layer, data) in loops {
            self.layers.extend(self.music.play(data).map(|handle| (layer, handle)));
        }
        self.playing = Some(theme);
        self.balance_layers(fade_in);
    }

    /// Fades out the theme that is playing. One that was still leaving is cut short, so that themes cannot pile up.
    fn stop_layers(&mut self, fade: Tween) {
        for (_, handle) in &mut self.leaving {
            handle.stop(Tween { duration: CUT, ..Tween::default() });
        }
        self.leaving = std::mem::take(&mut self.layers);
        for (_, handle) in &mut self.leaving {
            handle.stop(fade);
        }
        self.playing = None;
    }

    fn balance_layers(&mut self, fade: Tween) {
        let Some(altitude) = self.altitude.filter(|_| self.playing == Some(self.wanted)) else { return };
        for (layer, handle) in &mut self.layers {
            handle.set_volume(decibels(layer.volume_at(self.wanted, altitude)), fade);
        }
    }

    /// How many loops kira is holding on the music track.
    #[cfg(test)]
    pub(crate) fn loop_count(&self) -> usize {
        self.music.num_sounds()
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
