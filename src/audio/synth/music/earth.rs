//! Earth: four chords in G major, on warm pads and plain plucked notes.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::{semitone_hz, step_hz};

pub(super) const SCORE: Score = Score { bars: CHORDS.len(), bar_seconds: BAR, add_bar };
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

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (chord, on_beat) = (&CHORDS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for step in chord.steps {
                clip.pad(Voice::swell(step_hz(step), 0.03, 1.4 * BAR).at(start));
            }
        }
        Layer::Bass => {
            for (beat, level) in [(0.0, 0.13), (3.0, 0.07), (4.0, 0.1)] {
                let voice = Voice::struck(semitone_hz(chord.root), level, 5.0 * BEAT);
                clip.pluck(voice.with_attack(0.06).at(on_beat(beat)));
            }
        }
        Layer::Arpeggio => {
            for (index, place) in [0, 1, 2, 1, 2, 0, 1, 2].repeat(2).into_iter().enumerate() {
                let (level, pan) = if index.is_multiple_of(2) { (0.05, -0.4) } else { (0.032, 0.4) };
                let voice = Voice::struck(2.0 * step_hz(chord.steps[place]), level, 1.2);
                clip.pluck(voice.with_attack(0.015).at(on_beat(index as f32 / 2.0)).panned(pan));
            }
        }
        // Its slow attack keeps it from being taken for the bell of a perfect drop.
        Layer::Melody => {
            for (beat, step) in chord.melody {
                let voice = Voice::struck(step_hz(step), 0.06, 4.5).with_attack(0.3).at(on_beat(beat));
                clip.pluck(voice);
                clip.echoes(voice, BEAT);
            }
        }
    }
}
