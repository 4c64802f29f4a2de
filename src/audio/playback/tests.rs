//! What comes out of kira, heard through a backend with no device.

use std::convert::Infallible;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use kira::backend::{Backend, Renderer};

use super::limiter::CEILING;
use super::*;

const SAMPLE_RATE: u32 = 48_000;

/// Hands kira's renderer to the test. kira's own mock backend keeps its output private.
struct TestBackend(Sender<Renderer>);

impl Backend for TestBackend {
    type Settings = Sender<Renderer>;
    type Error = Infallible;

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(sender), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0.send(renderer).unwrap();
        Ok(())
    }
}

struct TestMixer {
    mixer: Mixer<TestBackend>,
    renderer: Renderer,
}

impl TestMixer {
    fn with_layers(layers: &[Layer]) -> Self {
        let (sender, receiver) = mpsc::channel();
        let Ok(mut mixer) = Mixer::new(sender);
        mixer.start_layers(layers.iter().map(|&layer| (layer, layer.compose())).collect());
        Self { mixer, renderer: receiver.try_recv().unwrap() }
    }

    fn peak_over(&mut self, seconds: f32) -> f32 {
        let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
        self.renderer.on_start_processing();
        self.renderer.process(&mut samples, 2);
        samples.into_iter().map(f32::abs).max_by(f32::total_cmp).unwrap()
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
    output.mixer.set_music(Some(1.0));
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
        output.mixer.set_music(Some(1.0));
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
    output.mixer.set_music(Some(0.0));
    assert_eq!(output.settled_peak(), 0.0);
    output.mixer.set_music(Some(1.0));
    assert!(output.peak_over(0.1) < 0.002);
    assert!(output.settled_peak() > 0.02);
    output.mixer.set_music(None);
    assert!(output.peak_over(0.4) > 0.01);
    assert_eq!(output.settled_peak(), 0.0);
    output.mixer.set_music(Some(1.0));
    assert!(output.settled_peak() > 0.02);
}

#[test]
fn a_frame_that_changes_nothing_sends_nothing() {
    let (sender, received) = mpsc::channel();
    let worker = Worker::start("test", move |_| sender.send(()).unwrap()).unwrap();
    let mut audio = Audio { worker: Some(worker), ..Audio::silent() };
    for frame in 0..100 {
        audio.set_volumes(0.5, f32::NAN);
        audio.set_music(Some(0.5 + frame as f32 * 1e-5));
    }
    drop(audio);
    let requests = [(); 3].map(|()| received.recv_timeout(Duration::from_secs(30)));
    assert_eq!(requests, [Ok(()), Ok(()), Err(RecvTimeoutError::Disconnected)]);
}
