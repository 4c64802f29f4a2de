//! Europa: B minor in five. Drops fall on ice, over rubbed glass and a bass that swells like a tide.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::named_hz;

pub(super) const SCORE: Score = Score { bars: BARS.len(), bar_seconds: BAR, add_bar };
const BEAT: f32 = 0.9;
const BAR: f32 = 5.0 * BEAT;

struct Bar {
    bass: &'static str,
    chord: [&'static str; 3],
    drops: [&'static str; 5],
    melody: &'static str,
}

const BARS: [Bar; 6] = [
    Bar { bass: "B1", chord: ["B3", "F#4", "D5"], drops: ["B5", "F#5", "D5", "C#5", "B4"], melody: "F#4" },
    Bar { bass: "G2", chord: ["B3", "G4", "D5"], drops: ["A5", "G5", "D5", "B4", "A4"], melody: "D4" },
    Bar { bass: "E2", chord: ["B3", "G4", "E5"], drops: ["B5", "G5", "E5", "D5", "B4"], melody: "E4" },
    Bar { bass: "B1", chord: ["B3", "F#4", "D5"], drops: ["D6", "B5", "F#5", "E5", "D5"], melody: "B4" },
    Bar { bass: "D2", chord: ["A3", "F#4", "D5"], drops: ["A5", "F#5", "E5", "D5", "A4"], melody: "A4" },
    Bar { bass: "F#2", chord: ["A3", "F#4", "C#5"], drops: ["A5", "E5", "C#5", "B4", "A4"], melody: "C#4" },
];

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (bar, on_beat) = (&BARS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for (note, level) in bar.chord.into_iter().zip([0.034, 0.026, 0.016]) {
                clip.glass(Voice::swell(named_hz(note), level, 1.25 * BAR).at(start));
            }
        }
        Layer::Bass => clip.pluck(Voice::swell(named_hz(bar.bass), 0.065, 1.1 * BAR).at(start)),
        Layer::Arpeggio => {
            let beats =
                if index.is_multiple_of(2) { [0.0, 0.25, 0.5, 2.0, 3.0] } else { [0.0, 1.0, 3.0, 3.25, 3.5] };
            for ((note, beat), pan) in bar.drops.into_iter().zip(beats).zip([0.7, -0.5, 0.3, -0.7, 0.0]) {
                let voice = Voice::struck(named_hz(note), 0.045, 1.5).with_attack(0.006).at(on_beat(beat));
                clip.icicle(voice.panned(pan));
                clip.echoes(voice, 0.5 * BEAT);
            }
        }
        Layer::Melody => {
            let voice = Voice::swell(named_hz(bar.melody), 0.04, 4.0 * BEAT).at(on_beat(1.0));
            clip.reed(voice);
            clip.echoes(voice, BEAT);
        }
    }
}
