//! Pluto and Charon: a slow waltz in D Dorian. Two music boxes face each other, and one answers the other.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::named_hz;

pub(super) const SCORE: Score = Score { bars: BARS.len(), bar_seconds: BAR, add_bar };
const BEAT: f32 = 1.0;
const BAR: f32 = 3.0 * BEAT;

struct Bar {
    bass: &'static str,
    chord: [&'static str; 2],
    /// What one music box plays. The other plays it backwards, and an octave lower.
    call: [&'static str; 2],
    melody: &'static str,
}

const BARS: [Bar; 10] = [
    Bar { bass: "D2", chord: ["D3", "F3"], call: ["A5", "D5"], melody: "A3" },
    Bar { bass: "G2", chord: ["D3", "G3"], call: ["B5", "D5"], melody: "B3" },
    Bar { bass: "D2", chord: ["D3", "A3"], call: ["A5", "F5"], melody: "D4" },
    Bar { bass: "A2", chord: ["C3", "A3"], call: ["E5", "A5"], melody: "C4" },
    Bar { bass: "F2", chord: ["F3", "A3"], call: ["C6", "A5"], melody: "F4" },
    Bar { bass: "C2", chord: ["E3", "G3"], call: ["G5", "C5"], melody: "E4" },
    Bar { bass: "G2", chord: ["D3", "G3"], call: ["B5", "G5"], melody: "D4" },
    Bar { bass: "D2", chord: ["D3", "F3"], call: ["D6", "A5"], melody: "F4" },
    Bar { bass: "G2", chord: ["D3", "B3"], call: ["G5", "D5"], melody: "D4" },
    Bar { bass: "A2", chord: ["C3", "G3"], call: ["A5", "E5"], melody: "C4" },
];

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (bar, on_beat) = (&BARS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for (note, pan) in bar.chord.into_iter().zip([-0.6, 0.6]) {
                clip.string(Voice::swell(named_hz(note), 0.04, 1.3 * BAR).at(start).panned(pan));
            }
        }
        Layer::Bass => {
            clip.pluck(Voice::struck(named_hz(bar.bass), 0.13, 1.2 * BAR).with_attack(0.04).at(start));
            for (note, beat) in bar.chord.into_iter().zip([1.0, 2.0]) {
                clip.pluck(Voice::struck(named_hz(note), 0.05, 1.2).with_attack(0.02).at(on_beat(beat)));
            }
        }
        Layer::Arpeggio => {
            let [first, second] = bar.call.map(named_hz);
            let notes =
                [(0.0, first, -0.8), (1.0, second, -0.8), (2.0, second / 2.0, 0.8), (2.5, first / 2.0, 0.8)];
            for (beat, hz, pan) in notes {
                clip.music_box(Voice::struck(hz, 0.05, 2.2).with_attack(0.006).at(on_beat(beat)).panned(pan));
            }
        }
        Layer::Melody => clip.pad(Voice::swell(named_hz(bar.melody), 0.03, 1.1 * BAR).at(start)),
    }
}
