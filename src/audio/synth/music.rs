//! The music: four loops of one length over the same four chords.

use super::clamp_to_unit;
use super::clip::{Clip, Voice};
use super::scale::{semitone_hz, step_hz};

/// The music has no high partials, so half the usual rate loses nothing and halves the memory.
const SAMPLE_RATE: u32 = 24_000;
/// The length of a beat in seconds.
const BEAT: f32 = 0.75;
const BAR: f32 = 8.0 * BEAT;

/// The harmony and the tune of one bar.
struct Chord {
    /// The bass note, in semitones from G4.
    root: i32,
    /// The chord's notes are steps of the pentatonic scale, so that any note of a streak fits any bar.
    steps: [i32; 3],
    /// The beat and the step of each note.
    melody: [(f32, i32); 3],
}

/// The chords are G, E minor 7, C major 7 and D suspended.
const CHORDS: [Chord; 4] = [
    Chord { root: -24, steps: [-5, -2, 2], melody: [(0.0, 7), (3.0, 8), (5.0, 6)] },
    Chord { root: -27, steps: [-3, -1, 0], melody: [(0.0, 5), (3.0, 7), (6.0, 4)] },
    Chord { root: -19, steps: [-5, -1, 2], melody: [(1.0, 9), (3.0, 8), (5.0, 7)] },
    Chord { root: -17, steps: [-4, -2, 1], melody: [(0.0, 6), (4.0, 4), (6.0, 3)] },
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Layer {
    Pad,
    Bass,
    Arpeggio,
    Melody,
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Pad, Self::Bass, Self::Arpeggio, Self::Melody];

    /// How much of the layer is heard, from 0 to 1, at an altitude from 0 to 1.
    pub(crate) fn volume_at(self, altitude: f32) -> f32 {
        const FADE_SPAN: f32 = 0.2;
        let entry = match self {
            Self::Pad => return 1.0,
            Self::Bass => 0.05,
            Self::Arpeggio => 0.3,
            Self::Melody => 0.6,
        };
        clamp_to_unit((altitude - entry) / FADE_SPAN)
    }

    pub(crate) fn compose(self) -> Clip {
        let mut clip = Clip::new(SAMPLE_RATE);
        for (bar, chord) in CHORDS.iter().enumerate() {
            self.add_bar(&mut clip, chord, bar as f32 * BAR);
        }
        clip.into_loop(CHORDS.len() as f32 * BAR)
    }

    fn add_bar(self, clip: &mut Clip, chord: &Chord, start: f32) {
        let on_beat = |beat: f32| start + beat * BEAT;
        match self {
            Self::Pad => {
                for step in chord.steps {
                    clip.pad(Voice::swell(step_hz(step), 0.03, 1.4 * BAR).at(start));
                }
            }
            Self::Bass => {
                for (beat, level) in [(0.0, 0.13), (3.0, 0.07), (4.0, 0.1)] {
                    let voice = Voice::struck(semitone_hz(chord.root), level, 5.0 * BEAT);
                    clip.pluck(voice.with_attack(0.06).at(on_beat(beat)));
                }
            }
            Self::Arpeggio => {
                for (index, place) in [0, 1, 2, 1, 2, 0, 1, 2].repeat(2).into_iter().enumerate() {
                    let (level, pan) = if index.is_multiple_of(2) { (0.05, -0.4) } else { (0.032, 0.4) };
                    let voice = Voice::struck(2.0 * step_hz(chord.steps[place]), level, 1.2);
                    clip.pluck(voice.with_attack(0.015).at(on_beat(index as f32 / 2.0)).panned(pan));
                }
            }
            // Its slow attack keeps it from being taken for the bell of a perfect drop.
            Self::Melody => {
                for (beat, step) in chord.melody {
                    let voice = Voice::struck(step_hz(step), 0.06, 4.5).with_attack(0.3).at(on_beat(beat));
                    clip.pluck(voice);
                    clip.echoes(voice, BEAT);
                }
            }
        }
    }
}
