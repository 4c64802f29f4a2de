//! Mars: E Phrygian at a walk. A lute in threes and a two, over a reed drone, wind and a hand drum.

use super::{Layer, Score};
use crate::audio::synth::clip::{Clip, Voice};
use crate::audio::synth::scale::named_hz;

pub(super) const SCORE: Score = Score { bars: BARS.len(), bar_seconds: BAR, add_bar };
const BEAT: f32 = 0.65;
const BAR: f32 = 8.0 * BEAT;
/// The beat, the place in the bar's notes and the level of each stroke of the lute.
const STROKES: [(f32, usize, f32); 8] = [
    (0.0, 0, 0.09),
    (1.5, 1, 0.06),
    (3.0, 2, 0.07),
    (4.0, 0, 0.08),
    (5.5, 1, 0.06),
    (6.5, 3, 0.04),
    (7.0, 2, 0.06),
    (7.5, 1, 0.04),
];

struct Bar {
    drone: [&'static str; 2],
    lute: [&'static str; 4],
    /// The beat and the name of each note.
    melody: &'static [(f32, &'static str)],
}

const BARS: [Bar; 6] = [
    Bar { drone: ["E3", "B3"], lute: ["E3", "B3", "E4", "F4"], melody: &[(1.0, "B4"), (4.0, "E5")] },
    Bar { drone: ["F3", "C4"], lute: ["F3", "C4", "A3", "D4"], melody: &[(0.0, "D5"), (3.0, "A4")] },
    Bar { drone: ["E3", "B3"], lute: ["E3", "B3", "G4", "A4"], melody: &[(0.0, "B4")] },
    Bar { drone: ["D3", "A3"], lute: ["D3", "A3", "D4", "E4"], melody: &[(1.0, "A4"), (4.0, "D5")] },
    Bar {
        drone: ["F3", "A3"],
        lute: ["F3", "C4", "F4", "G4"],
        melody: &[(0.0, "C5"), (3.0, "A4"), (5.5, "F4")],
    },
    Bar { drone: ["E3", "B3"], lute: ["E3", "B3", "E4", "F4"], melody: &[(0.5, "E4")] },
];

fn add_bar(clip: &mut Clip, layer: Layer, index: usize, start: f32) {
    let (bar, on_beat) = (&BARS[index], |beat: f32| start + beat * BEAT);
    match layer {
        Layer::Pad => {
            for (note, pan) in bar.drone.into_iter().zip([-0.4, 0.4]) {
                clip.reed(Voice::swell(named_hz(note), 0.042, 1.2 * BAR).at(start).panned(pan));
            }
            let (glide, pan) = if index.is_multiple_of(2) { (1.6, -0.7) } else { (0.7, 0.7) };
            let wind = Voice::swell(380.0 + 45.0 * index as f32, 0.022, 1.5 * BAR);
            clip.noise(wind.gliding(glide).at(start).panned(pan));
        }
        Layer::Bass => {
            let root = Voice::struck(named_hz(bar.drone[0]) / 2.0, 0.11, BAR);
            clip.pluck(root.with_attack(0.08).at(start));
            for (beat, level) in [(0.0, 0.07), (3.0, 0.04), (4.0, 0.06), (7.0, 0.03)] {
                clip.thud(Voice::struck(110.0, level, 0.45).with_attack(0.015).at(on_beat(beat)));
            }
        }
        Layer::Arpeggio => {
            for (beat, place, level) in STROKES {
                let voice = Voice::struck(named_hz(bar.lute[place]), level, 1.8).with_attack(0.008);
                clip.string(voice.at(on_beat(beat)).panned(0.2 * place as f32 - 0.3));
            }
        }
        Layer::Melody => {
            for &(beat, note) in bar.melody {
                clip.flute(Voice::swell(named_hz(note), 0.045, 3.2 * BEAT).at(on_beat(beat)));
            }
        }
    }
}
