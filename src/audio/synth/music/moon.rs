//! The Moon: C Lydian in a very slow six. A celesta makes long, weightless leaps, and echoes fill the silence.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::named_hz;

pub(super) const SCORE: Score = Score { bars: BARS.len(), bar_seconds: BAR, add_bar };
const BEAT: f32 = 1.2;
const BAR: f32 = 6.0 * BEAT;

struct Bar {
    bass: &'static str,
    chord: [&'static str; 3],
    /// The notes on which the leap takes off, rises, hangs and lands.
    leap: [&'static str; 4],
    melody: [&'static str; 2],
}

const BARS: [Bar; 4] = [
    Bar { bass: "C2", chord: ["C3", "G3", "E4"], leap: ["C4", "G4", "E5", "B4"], melody: ["G5", "E5"] },
    Bar { bass: "C2", chord: ["C3", "A3", "F#4"], leap: ["D4", "A4", "F#5", "D5"], melody: ["A5", "D5"] },
    Bar { bass: "A2", chord: ["C3", "G3", "E4"], leap: ["E4", "B4", "G5", "E5"], melody: ["B5", "G5"] },
    Bar { bass: "D2", chord: ["D3", "A3", "F#4"], leap: ["D4", "A4", "E5", "F#4"], melody: ["A5", "D5"] },
];

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (bar, on_beat) = (&BARS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for (note, pan) in bar.chord.into_iter().zip([0.0, -0.6, 0.6]) {
                clip.tone(Voice::swell(named_hz(note), 0.04, 1.15 * BAR).at(start).panned(pan));
            }
        }
        Layer::Bass => {
            clip.pluck(Voice::struck(named_hz(bar.bass), 0.14, 1.2 * BAR).with_attack(0.2).at(start))
        }
        Layer::Arpeggio => {
            for (note, beat) in bar.leap.into_iter().zip([0.0, 0.5, 1.5, 4.0]) {
                let voice = Voice::struck(named_hz(note), 0.07, 3.2).with_attack(0.01).at(on_beat(beat));
                clip.celesta(voice.panned(0.2 * beat - 0.4));
                clip.echoes(voice, 0.75 * BEAT);
            }
        }
        Layer::Melody => {
            for (note, beat) in bar.melody.into_iter().zip([1.5, 4.0]) {
                let voice = Voice::swell(named_hz(note), 0.028, 2.5 * BEAT).at(on_beat(beat));
                clip.tone(voice);
                clip.echoes(voice, BEAT);
            }
        }
    }
}
