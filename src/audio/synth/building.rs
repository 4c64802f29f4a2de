//! The recipes for the sounds of a mission: handling a piece, its materials, and what the world does to it.

use super::clip::{Clip, Voice};
use super::scale::step_hz;

/// Three teeth of a ratchet, and the pawl dropping home.
pub(super) fn turn(clip: &mut Clip) {
    for (start, hz) in [(0.0, 1900.0), (0.028, 2200.0), (0.056, 2500.0)] {
        clip.noise(Voice::struck(hz, 0.2, 0.022).at(start));
    }
    clip.marimba(Voice::struck(step_hz(3), 0.13, 0.06).at(0.075));
}

pub(super) fn choose(clip: &mut Clip) {
    clip.marimba(Voice::struck(step_hz(1), 0.18, 0.12));
    clip.marimba(Voice::struck(step_hz(4), 0.15, 0.16).at(0.045));
}

/// Notes that swell as if played backwards, over the whirr of a tape.
pub(super) fn undo(clip: &mut Clip) {
    for (start, step) in [(0.0, 7), (0.05, 5), (0.1, 3), (0.15, 0)] {
        clip.pluck(Voice::swell(step_hz(step), 0.13, 0.08).at(start));
    }
    clip.noise(Voice::swell(700.0, 0.08, 0.24).gliding(4.0));
}

/// An arc spits, and the joint rings.
pub(super) fn weld(clip: &mut Clip) {
    for (start, hz) in [(0.0, 4200.0), (0.04, 5100.0), (0.11, 3700.0), (0.15, 4700.0), (0.22, 4000.0)] {
        clip.noise(Voice::struck(hz, 0.15, 0.09).at(start));
    }
    clip.string(Voice::swell(step_hz(-10), 0.1, 0.3));
    clip.bell(Voice::struck(step_hz(3), 0.16, 0.5).at(0.26));
}

/// One sharp snap, and the split running on.
pub(super) fn crack(clip: &mut Clip) {
    for (start, hz, level) in
        [(0.0, 3400.0, 0.42), (0.035, 5200.0, 0.2), (0.09, 4300.0, 0.24), (0.12, 5800.0, 0.1)]
    {
        clip.noise(Voice::struck(hz, level, 0.035).at(start));
    }
    clip.icicle(Voice::struck(step_hz(12), 0.08, 0.2));
}

/// A burst, then shards that land ever further apart.
pub(super) fn shatter(clip: &mut Clip) {
    clip.thud(Voice::struck(210.0, 0.16, 0.14));
    for (hz, pan) in [(5200.0, -0.5), (3900.0, 0.5)] {
        clip.noise(Voice::struck(hz, 0.22, 0.5).gliding(0.6).panned(pan));
    }
    for (index, step) in (1_u8..).zip([14, 11, 16, 12, 15, 10, 13, 16, 11, 14]) {
        let (count, pan) = (f32::from(index), if index.is_multiple_of(2) { -0.6 } else { 0.6 });
        let shard = Voice::struck(step_hz(step), 0.1 - 0.007 * count, 0.22);
        clip.icicle(shard.at(0.02 * count + 0.004 * count * count).panned(pan));
    }
}

pub(super) fn gust(clip: &mut Clip) {
    clip.noise(Voice::swell(320.0, 0.2, 1.4).gliding(2.8).panned(-0.5));
    clip.noise(Voice::swell(950.0, 0.2, 1.5).gliding(0.35).at(0.5).panned(0.5));
    clip.noise(Voice::swell(160.0, 0.14, 2.0));
}

/// The knocks and the upper band carry the rumble on speakers too small for the lower.
pub(super) fn quake(clip: &mut Clip) {
    clip.noise(Voice::swell(55.0, 0.36, 2.0));
    clip.noise(Voice::struck(150.0, 0.26, 2.0).with_attack(0.25).gliding(0.6));
    for (start, hz, pan) in [(0.15, 95.0, -0.4), (0.5, 80.0, 0.5), (0.72, 105.0, -0.2), (1.2, 75.0, 0.3)] {
        clip.thud(Voice::struck(hz, 0.14, 0.4).with_attack(0.02).at(start).panned(pan));
    }
}

/// A motor spins up, runs and stops. Its two hums beat against each other like gears.
pub(super) fn slide(clip: &mut Clip) {
    let hz = step_hz(-10);
    clip.string(Voice::swell(hz / 2.0, 0.08, 0.25).gliding(2.0));
    clip.string(Voice::swell(hz, 0.12, 0.85).at(0.1));
    clip.reed(Voice::swell(step_hz(-9), 0.03, 0.85).at(0.1));
    clip.noise(Voice::swell(800.0, 0.05, 0.95));
    clip.thud(Voice::struck(150.0, 0.1, 0.12).at(0.88));
}

pub(super) fn beacon(clip: &mut Clip) {
    for (start, step) in [(0.0, 6), (0.09, 9)] {
        let voice = Voice::struck(step_hz(step), 0.22, 1.4).at(start);
        clip.celesta(voice);
        clip.echoes(voice.with_attack(0.02), 0.18);
    }
}

/// The three stars spell a rising chord, and the last brings the whole of it.
pub(super) fn star(clip: &mut Clip, number: u8) {
    let step = match number {
        0 | 1 => 5,
        2 => 7,
        _ => 8,
    };
    let voice = Voice::struck(step_hz(step), 0.32, 1.2);
    clip.bell(voice);
    clip.echoes(voice.with_attack(0.02), 0.12);
    if number >= 3 {
        clip.bell(Voice::struck(step_hz(10), 0.18, 1.8).at(0.14));
        for step in [-5, -2, 2] {
            clip.pad(Voice::struck(step_hz(step), 0.06, 2.0).with_attack(0.2).at(0.1));
        }
    }
}

/// Two low, dull notes, like a shake of the head.
pub(super) fn refused(clip: &mut Clip) {
    for (start, step) in [(0.0, -3), (0.11, -4)] {
        clip.pluck(Voice::struck(step_hz(step), 0.2, 0.16).with_attack(0.012).at(start));
    }
}
