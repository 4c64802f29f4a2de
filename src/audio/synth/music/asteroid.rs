//! The asteroid: A Mixolydian in seven. A marimba goes round from ear to ear as the rock spins, over a small organ.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::named_hz;

pub(super) const SCORE: Score = Score { bars: BARS.len(), bar_seconds: BAR, add_bar };
const BEAT: f32 = 0.54;
const BAR: f32 = 7.0 * BEAT;
/// The half beat and the place in the chord of each stroke of the marimba.
const STROKES: [(u8, usize); 9] = [(0, 0), (2, 1), (3, 2), (5, 1), (7, 0), (9, 2), (10, 1), (11, 2), (13, 1)];

struct Bar {
    bass: &'static str,
    chord: [&'static str; 3],
    /// The beat and the name of each note.
    melody: &'static [(f32, &'static str)],
}

const BARS: [Bar; 8] = [
    Bar { bass: "A2", chord: ["A3", "C#4", "E4"], melody: &[(0.0, "E5"), (3.5, "A5")] },
    Bar { bass: "A2", chord: ["A3", "E4", "B4"], melody: &[(1.0, "G5"), (3.5, "E5")] },
    Bar { bass: "G2", chord: ["G3", "D4", "A4"], melody: &[(0.0, "D5"), (2.5, "E5"), (3.5, "B4")] },
    Bar { bass: "D2", chord: ["A3", "D4", "F#4"], melody: &[(0.0, "A4")] },
    Bar { bass: "A2", chord: ["A3", "C#4", "E4"], melody: &[(0.0, "C#5"), (3.5, "E5")] },
    Bar { bass: "E2", chord: ["G3", "B3", "E4"], melody: &[(1.0, "G5"), (3.5, "B5")] },
    Bar { bass: "G2", chord: ["G3", "D4", "B4"], melody: &[(0.0, "A5"), (2.5, "G5"), (3.5, "D5")] },
    Bar { bass: "A2", chord: ["A3", "E4", "A4"], melody: &[(0.0, "E5")] },
];

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (bar, on_beat) = (&BARS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for (note, pan) in bar.chord.into_iter().zip([0.0, -0.5, 0.5]) {
                clip.organ(Voice::swell(named_hz(note), 0.026, 1.2 * BAR).at(start).panned(pan));
            }
        }
        Layer::Bass => {
            for (beat, ratio, level) in [(0.0, 1.0, 0.14), (3.5, 1.0, 0.1), (5.5, 1.5, 0.07)] {
                let voice = Voice::struck(ratio * named_hz(bar.bass), level, 1.8).with_attack(0.02);
                clip.marimba(voice.at(on_beat(beat)));
            }
        }
        Layer::Arpeggio => {
            for (half_beat, place) in STROKES {
                let beat = f32::from(half_beat) / 2.0;
                let level = if place == 0 { 0.1 } else { 0.065 };
                let pan = 0.7 * (std::f32::consts::TAU * beat * BEAT / BAR).sin();
                let voice = Voice::struck(named_hz(bar.chord[place]), level, 0.8).with_attack(0.006);
                clip.marimba(voice.at(on_beat(beat)).panned(pan));
            }
        }
        Layer::Melody => {
            for &(beat, note) in bar.melody {
                let voice = Voice::struck(named_hz(note), 0.055, 2.6).with_attack(0.12).at(on_beat(beat));
                clip.organ(voice);
                clip.echoes(voice, 1.5 * BEAT);
            }
        }
    }
}
