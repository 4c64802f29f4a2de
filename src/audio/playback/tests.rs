//! What comes out of kira, heard with no device.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use kira::backend::Renderer;

use super::backend::FIRST_SAMPLE_RATE as SAMPLE_RATE;
use super::limiter::CEILING;
use super::*;
use crate::platform::SoundSource;

/// A handle that believes it has a device, and sends its requests to `worker`.
fn audio_with(worker: Worker<Request>) -> Audio {
    Audio { worker: Some(worker), status: Some(SoundStatus::Playing), ..Audio::silent() }
}

struct TestMixer {
    mixer: Mixer,
    renderer: Renderer,
}

impl TestMixer {
    fn with_layers(layers: &[Layer]) -> Self {
        let (mut mixer, renderer) = Mixer::new();
        mixer.start_layers(
            WorldId::Earth,
            layers.iter().map(|&layer| (layer, layer.compose(WorldId::Earth))).collect(),
        );
        Self { mixer, renderer }
    }

    fn peak_over(&mut self, seconds: f32) -> f32 {
        let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
        self.renderer.fill(&mut samples, 2);
        samples.into_iter().map(f32::abs).max_by(f32::total_cmp).unwrap()
    }

    /// Hands over a theme that is one steady level, so that the output shows how much of each theme is heard.
    fn deliver(&mut self, theme: WorldId, level: f32) {
        let clip = Clip { sample_rate: SAMPLE_RATE, frames: vec![kira::Frame::from_mono(level); 1000] };
        self.mixer.start_layers(theme, vec![(Layer::Pad, clip)]);
    }

    fn playing(theme: WorldId, level: f32) -> Self {
        let mut output = Self::with_layers(&[]);
        output.mixer.set_music(Some((theme, 0.0)));
        output.deliver(theme, level);
        output.assert_settles_at(level);
        output
    }

    #[track_caller]
    fn assert_settles_at(&mut self, level: f32) {
        self.peak_over(1.0);
        let peak = self.settled_peak();
        assert!((peak - level).abs() < 0.001, "{peak}");
    }

    /// The peak once every fade has ended.
    fn settled_peak(&mut self) -> f32 {
        self.peak_over(2.0);
        self.peak_over(1.0)
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut output = TestMixer::with_layers(&Layer::ALL);
    output.mixer.set_music(Some((WorldId::Earth, 1.0)));
    output.settled_peak();
    for streak in 1..10 {
        for sound in [Sound::Landing { speed: 99.0 }, Sound::Note { streak }, Sound::Anchor, Sound::Zap] {
            output.mixer.play(sound);
        }
    }
    let peak = output.peak_over(2.0);
    assert!((peak - CEILING).abs() < 0.01, "{peak}");
}

#[test]
fn each_volume_acts_on_its_own_track() {
    let peak = |effects, music, sound: Option<Sound>| {
        let mut output = TestMixer::with_layers(&[Layer::Bass]);
        output.mixer.set_volumes(Volumes { effects, music });
        output.mixer.set_music(Some((WorldId::Earth, 1.0)));
        output.peak_over(2.0);
        if let Some(sound) = sound {
            output.mixer.play(sound);
        }
        output.peak_over(1.0)
    };
    let zap = Some(Sound::Zap);
    assert_eq!(peak(1.0, 0.0, None), 0.0);
    assert_eq!(peak(0.0, 1.0, zap), peak(1.0, 1.0, None));
    assert!((peak(0.5, 0.0, zap) / peak(1.0, 0.0, zap) - 0.25).abs() < 0.01);
    assert!((peak(1.0, 0.5, None) / peak(1.0, 1.0, None) - 0.25).abs() < 0.01);
}

#[test]
fn a_layer_eases_in_with_altitude_and_out_with_the_music() {
    let mut output = TestMixer::with_layers(&[Layer::Arpeggio]);
    output.mixer.set_music(Some((WorldId::Earth, 0.0)));
    assert_eq!(output.settled_peak(), 0.0);
    output.mixer.set_music(Some((WorldId::Earth, 1.0)));
    assert!(output.peak_over(0.1) < 0.002);
    assert!(output.settled_peak() > 0.02);
    output.mixer.set_music(None);
    assert!(output.peak_over(0.4) > 0.01);
    assert_eq!(output.settled_peak(), 0.0);
    output.mixer.set_music(Some((WorldId::Earth, 1.0)));
    assert!(output.settled_peak() > 0.02);
}

#[test]
fn a_frame_that_changes_nothing_sends_nothing() {
    let (sender, received) = mpsc::channel();
    let worker = Worker::start("test", move |_| sender.send(()).unwrap()).unwrap();
    let mut audio = audio_with(worker);
    for frame in 0..100 {
        audio.set_volumes(0.5, f32::NAN);
        audio.set_music(Some((WorldId::Earth, 0.5 + frame as f32 * 1e-5)));
    }
    drop(audio);
    let requests = [(); 3].map(|()| received.recv_timeout(Duration::from_secs(30)));
    assert_eq!(requests, [Ok(()), Ok(()), Err(RecvTimeoutError::Disconnected)]);
}

#[test]
fn a_theme_plays_on_until_the_next_is_ready_and_then_crossfades() {
    let mut output = TestMixer::playing(WorldId::Moon, 0.2);
    output.mixer.set_music(Some((WorldId::Mars, 0.0)));
    output.deliver(WorldId::Pluto, 0.8);
    output.assert_settles_at(0.2);
    output.deliver(WorldId::Mars, 0.3);
    let levels = Vec::from_iter((0..150).map(|_| output.peak_over(0.02)));
    assert!(levels.iter().all(|level| (0.19..0.4).contains(level)), "{levels:?}");
    assert!(levels.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "{levels:?}");
    output.deliver(WorldId::Mars, 0.8);
    output.assert_settles_at(0.3);
}

#[test]
fn the_last_theme_does_not_come_back_after_a_silence() {
    let mut output = TestMixer::playing(WorldId::Moon, 0.2);
    output.mixer.set_music(None);
    output.assert_settles_at(0.0);
    output.mixer.set_music(Some((WorldId::Mars, 0.0)));
    assert!(output.peak_over(2.0) < 0.001);
    output.deliver(WorldId::Mars, 0.3);
    output.assert_settles_at(0.3);
}

#[test]
fn quick_changes_do_not_pile_up_themes() {
    let mut output = TestMixer::playing(WorldId::Moon, 0.2);
    for theme in [WorldId::Mars, WorldId::Europa, WorldId::Asteroid].repeat(4) {
        output.mixer.set_music(Some((theme, 0.0)));
        output.deliver(theme, 0.1);
        output.peak_over(0.3);
        output.peak_over(0.01);
        assert!(output.mixer.loop_count() <= 2);
    }
    output.assert_settles_at(0.1);
    assert_eq!(output.mixer.loop_count(), 1);
}

#[test]
fn a_theme_is_composed_once_and_only_when_it_can_be_heard() {
    let (sender, composed) = mpsc::channel();
    let report = move |request| {
        if let Request::StartLayers(theme, _) = request {
            sender.send(theme).unwrap();
        }
    };
    let mut audio = audio_with(Worker::start("test", report).unwrap());
    let next = || composed.recv_timeout(Duration::from_secs(60));
    audio.set_volumes(1.0, 0.0);
    audio.set_music(Some((WorldId::Mars, 0.0)));
    assert!(audio.composing.is_none());
    audio.set_volumes(1.0, 1.0);
    audio.set_music(Some((WorldId::Moon, 0.0)));
    while audio.composing.is_some() {
        std::thread::sleep(Duration::from_millis(1));
        audio.set_music(Some((WorldId::Moon, 0.0)));
    }
    assert_eq!(next(), Ok(WorldId::Moon));
    audio.set_music(None);
    audio.set_music(Some((WorldId::Moon, 1.0)));
    assert!(audio.composing.is_none());
    drop(audio);
    assert_eq!(next(), Err(RecvTimeoutError::Disconnected));
}

#[test]
fn with_no_device_no_effect_is_saved_up_and_the_music_waits() {
    let (sender, effects) = mpsc::channel();
    let report = move |request| {
        if let Request::Play(sound) = request {
            sender.send(sound).unwrap();
        }
    };
    let mut audio = audio_with(Worker::start("test", report).unwrap());
    let unplugged = SoundStatus::NoDevice { reason: "unplugged".into() };
    for (status, sound, theme) in
        [(unplugged, Sound::Zap, None), (SoundStatus::Playing, Sound::Anchor, Some(WorldId::Moon))]
    {
        audio.status = Some(status);
        audio.play(sound);
        audio.set_music(Some((WorldId::Moon, 0.0)));
        assert_eq!(audio.ordered, theme);
    }
    assert!(effects.recv_timeout(Duration::from_secs(30)) == Ok(Sound::Anchor));
}
