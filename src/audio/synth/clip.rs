//! A stereo buffer, and the two things that are mixed into it: sine tones and filtered noise.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use kira::Frame;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::platform::as_bytes;

/// How a voice's loudness moves, in seconds. It starts and ends at zero, so it cannot click.
#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    /// The loudness rises over `attack`, then dies away until `length`.
    Struck { attack: f32, length: f32 },
    /// The loudness swells and fades evenly over `length`.
    Swell { length: f32 },
}

impl Envelope {
    fn length(self) -> f32 {
        let (Self::Struck { length, .. } | Self::Swell { length }) = self;
        length
    }

    fn gain(self, time: f32) -> f32 {
        let progress = time / self.length();
        match self {
            Self::Struck { attack, .. } => {
                let rise = (time / attack).min(1.0);
                rise * rise * (3.0 - 2.0 * rise) * (-4.5 * progress).exp() * (1.0 - progress * progress)
            }
            Self::Swell { .. } => (PI * progress).sin(),
        }
    }
}

/// One tone or one band of noise.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub start: f32,
    pub hz: f32,
    /// The last frequency as a multiple of the first.
    pub glide: f32,
    pub level: f32,
    /// Where the voice is heard, from −1 on the left to 1 on the right.
    pub pan: f32,
    pub envelope: Envelope,
}

impl Voice {
    pub(crate) fn struck(hz: f32, level: f32, length: f32) -> Self {
        let envelope = Envelope::Struck { attack: 0.003, length };
        Self { start: 0.0, hz, glide: 1.0, level, pan: 0.0, envelope }
    }

    pub(crate) fn swell(hz: f32, level: f32, length: f32) -> Self {
        Self { envelope: Envelope::Swell { length }, ..Self::struck(hz, level, length) }
    }

    pub(crate) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn gliding(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub(crate) fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub(crate) fn with_attack(self, attack: f32) -> Self {
        Self { envelope: Envelope::Struck { attack, length: self.envelope.length() }, ..self }
    }

    /// A voice whose frequency, level and length are these multiples of this one's.
    pub(crate) fn partial(self, ratio: f32, level: f32, length: f32) -> Self {
        let length = length * self.envelope.length();
        let envelope = match self.envelope {
            Envelope::Struck { attack, .. } => Envelope::Struck { attack, length },
            Envelope::Swell { .. } => Envelope::Swell { length },
        };
        Self { hz: self.hz * ratio, level: self.level * level, envelope, ..self }
    }
}

/// Samples, which grow to hold whatever is added.
#[derive(Serialize, Deserialize)]
pub(crate) struct Clip {
    pub sample_rate: u32,
    #[serde(serialize_with = "pack_frames", deserialize_with = "unpack_frames")]
    pub frames: Vec<Frame>,
}

fn pack_frames<S: Serializer>(frames: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
    as_bytes::serialize(&Vec::from_iter(frames.iter().map(|frame| [frame.left, frame.right])), serializer)
}

fn unpack_frames<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
    let pairs: Vec<[f32; 2]> = as_bytes::deserialize(deserializer)?;
    Ok(pairs.into_iter().map(|[left, right]| Frame::new(left, right)).collect())
}

impl Clip {
    pub(crate) fn new(sample_rate: u32) -> Self {
        Self { sample_rate, frames: Vec::new() }
    }

    pub(crate) fn tone(&mut self, voice: Voice) {
        let mut turns = 0.0_f32;
        self.mix(voice, |turns_per_frame| {
            turns += turns_per_frame;
            if turns >= 1.0 {
                turns -= 1.0;
            }
            (TAU * turns).sin()
        });
    }

    /// Noise in a band around the voice's frequency, about as loud as a tone of the same level.
    pub(crate) fn noise(&mut self, voice: Voice) {
        const DAMPING: f32 = 0.7;
        let mut random = Pcg32::seed_from_u64(voice.hz.to_bits().into());
        let (mut low, mut band, mut softened) = (0.0, 0.0, 0.0);
        // A state-variable filter, then one more pole to take off the hiss.
        self.mix(voice, |turns_per_frame| {
            let rate = 2.0 * (PI * turns_per_frame).sin();
            low += rate * band;
            band += rate * (random.random_range(-1.0..1.0) - low - DAMPING * band);
            softened += rate * (band - softened);
            softened / rate.sqrt()
        });
    }

    /// Makes a seamless loop: whatever rings on past `length` seconds is heard over the start.
    pub(crate) fn into_loop(mut self, length: f32) -> Self {
        let count = self.frames_in(length);
        self.grow_to(count);
        for (index, frame) in self.frames.split_off(count).into_iter().enumerate() {
            self.frames[index % count] += frame;
        }
        self
    }

    /// Adds a voice to the clip. `wave` is given the current frequency, in turns a frame, and returns the next
    /// sample.
    fn mix(&mut self, voice: Voice, mut wave: impl FnMut(f32) -> f32) {
        let (first, count) = (self.frames_in(voice.start), self.frames_in(voice.envelope.length()));
        self.grow_to(first + count);
        let frame_time = 1.0 / self.sample_rate as f32;
        let (right, left) = ((voice.pan + 1.0) * FRAC_PI_4).sin_cos();
        let placed = Frame::new(left, right) * voice.level;
        let glide_per_frame = voice.glide.powf(1.0 / count as f32);
        let mut turns_per_frame = voice.hz * frame_time;
        for (index, frame) in self.frames[first..first + count].iter_mut().enumerate() {
            *frame += placed * (wave(turns_per_frame) * voice.envelope.gain(index as f32 * frame_time));
            turns_per_frame *= glide_per_frame;
        }
    }

    fn frames_in(&self, seconds: f32) -> usize {
        (seconds * self.sample_rate as f32).round() as usize
    }

    fn grow_to(&mut self, count: usize) {
        self.frames.resize(count.max(self.frames.len()), Frame::ZERO);
    }
}
