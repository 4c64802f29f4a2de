//! Measurements of the samples themselves.

use std::f64::consts::TAU;

use kira::Frame;

use super::{Clip, effect};
use crate::audio::Sound::{self, *};

fn every_sound() -> Vec<Sound> {
    let mut sounds =
        vec![Release, Anchor, Warning, Zap, BurnUp, Spare, Loss, Defeat, Win, MenuMove, MenuPick];
    sounds.extend([1.0, 6.0, 16.0, f32::INFINITY].map(|speed| Landing { speed }));
    sounds.extend((0..=16).chain([1000, u32::MAX]).map(|streak| Note { streak }));
    sounds.extend([false, true].map(|last| Beep { last }));
    sounds.extend([0.0, 0.5, 1.0, f32::NAN].map(|size| Merge { size }));
    sounds.extend([Turn, Choose, Undo, Weld, Crack, Shatter, Gust, Quake, Slide, Beacon, Refused]);
    sounds.extend([0, 1, 2, 3, u8::MAX].map(|number| Star { number }));
    sounds
}

pub(super) fn peak(frames: &[Frame]) -> f32 {
    frames.iter().flat_map(|frame| [frame.left.abs(), frame.right.abs()]).max_by(f32::total_cmp).unwrap()
}

fn energy(sound: Sound) -> f32 {
    effect(sound).frames.iter().map(|frame| frame.left.powi(2)).sum()
}

/// The energy at the pitch of a MIDI note number, by Goertzel's recurrence for one bin of a Fourier transform.
pub(super) fn strength(frames: &[Frame], sample_rate: u32, note: f64) -> f64 {
    let turn = TAU * 440.0 * ((note - 69.0) / 12.0).exp2() / f64::from(sample_rate);
    let coefficient = 2.0 * turn.cos();
    let (last, before) = frames
        .iter()
        .fold((0.0, 0.0), |(a, b), frame| (f64::from(frame.left + frame.right) + coefficient * a - b, a));
    last * last + before * before - coefficient * last * before
}

/// The strongest frequency in the first 0.1 s, to the nearest cent, as a MIDI note number.
fn pitch(sound: Sound) -> f64 {
    let Clip { sample_rate, frames } = effect(sound);
    let strength =
        |cents: i32| strength(&frames[..sample_rate as usize / 10], sample_rate, f64::from(cents) / 100.0);
    let strongest = |cents: Vec<i32>| {
        cents.into_iter().map(|cents| (cents, strength(cents))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    };
    let rough = strongest((3000..12_000).step_by(10).collect());
    f64::from(strongest((rough - 10..rough + 10).collect())) / 100.0
}

#[test]
fn a_streak_climbs_the_pentatonic_scale_in_equal_temperament() {
    for (streak, expected) in (1..).zip([67, 69, 71, 74, 76, 79, 81, 83, 86, 88, 91, 93]) {
        let measured = pitch(Note { streak });
        assert!((measured - f64::from(expected)).abs() < 0.04, "streak {streak} is note {measured}");
    }
}

#[test]
fn a_long_streak_keeps_moving_in_key_and_never_turns_shrill() {
    for (streak, pitch_class) in (996..=1000).zip([7.0, 9.0, 11.0, 2.0, 4.0]) {
        let measured = pitch(Note { streak });
        assert!((measured % 12.0 - pitch_class).abs() < 0.04 && measured < 96.0, "{streak}: {measured}");
    }
}

#[test]
fn every_sound_is_audible_and_leaves_headroom() {
    for sound in every_sound() {
        let peak = peak(&effect(sound).frames);
        assert!((0.05..0.75).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
fn no_sound_clicks_at_either_end() {
    for sound in every_sound() {
        let frames = effect(sound).frames;
        let ends = [peak(&frames[..3]), peak(&frames[frames.len() - 3..])];
        assert!(ends.iter().all(|&end| end < 0.001), "{sound:?} starts and ends at {ends:?}");
    }
}

#[test]
fn a_faster_landing_is_louder_and_deeper() {
    let landings = [1.0, 3.0, 6.0, 12.0].map(|speed| Landing { speed });
    assert!(landings.map(energy).is_sorted_by(|slow, fast| 2.0 * slow < *fast));
    assert!(pitch(landings[3]) < pitch(landings[0]) - 3.0);
}

#[test]
fn the_last_beep_is_higher_and_a_bigger_merge_is_deeper() {
    assert!(pitch(Beep { last: true }) > pitch(Beep { last: false }) + 5.0);
    assert!(pitch(Merge { size: 0.9 }) < pitch(Merge { size: 0.1 }) - 12.0);
}

#[test]
fn the_stars_rise_and_a_missions_notes_are_in_key() {
    assert_eq!([1, 2, 3].map(|number| pitch(Star { number }).round()), [79.0, 83.0, 86.0]);
    for sound in [Choose, Undo, Beacon, Refused] {
        let note = pitch(sound).round();
        assert!([7.0, 9.0, 11.0, 2.0, 4.0].contains(&(note % 12.0)), "{sound:?} is note {note}");
    }
}

#[test]
fn handling_a_piece_is_brief_and_the_worlds_sounds_last() {
    for (sound, expected) in
        [(Turn, 0.15), (Choose, 0.2), (Undo, 0.25), (Slide, 1.0), (Gust, 2.0), (Quake, 2.0)]
    {
        let Clip { sample_rate, frames } = effect(sound);
        let seconds = frames.len() as f32 / sample_rate as f32;
        assert!((seconds - expected).abs() < 0.05, "{sound:?} lasts {seconds} s");
    }
}

#[test]
fn notes_are_named_as_musicians_name_them() {
    for (name, hz) in [("A4", 440.0), ("C4", 261.63), ("B1", 61.74), ("F#5", 739.99)] {
        assert!((super::scale::named_hz(name) - hz).abs() < 0.01, "{name}");
    }
}
