//! The recipe for each sound effect. Those of missions are in `building`.

use super::clip::{Clip, Voice};
use super::scale::{STEPS_PER_OCTAVE, semitone_hz, step_hz};
use super::{building, clamp_to_unit};
use crate::audio::Sound;

const SAMPLE_RATE: u32 = 48_000;
/// The speed, in cube lengths a second, above which a landing sounds no heavier.
const HARDEST_LANDING: f32 = 16.0;
/// The scale step, two octaves up, beyond which the notes would turn shrill.
const TOP_STEP: u32 = 10;

pub(crate) fn effect(sound: Sound) -> Clip {
    let mut clip = Clip::new(SAMPLE_RATE);
    match sound {
        Sound::Release => release(&mut clip),
        Sound::Landing { speed } => landing(&mut clip, clamp_to_unit(speed / HARDEST_LANDING)),
        Sound::Note { streak } => note(&mut clip, streak.saturating_sub(1)),
        Sound::Anchor => anchor(&mut clip),
        Sound::Warning => warning(&mut clip),
        Sound::Zap => zap(&mut clip),
        Sound::BurnUp => burn_up(&mut clip),
        Sound::Spare => arpeggio(&mut clip, Voice::struck(step_hz(5), 0.2, 0.6), &[8, 10], 0.07),
        Sound::Loss => loss(&mut clip),
        Sound::Defeat => defeat(&mut clip),
        Sound::Win => win(&mut clip),
        Sound::MenuMove => clip.pluck(Voice::struck(step_hz(5), 0.12, 0.07)),
        Sound::MenuPick => arpeggio(&mut clip, Voice::struck(step_hz(5), 0.16, 0.25), &[8], 0.06),
        Sound::Beep { last } => clip.reed(Voice::struck(step_hz(if last { 8 } else { 3 }), 0.42, 0.16)),
        Sound::Merge { size } => merge(&mut clip, clamp_to_unit(size)),
        Sound::Turn => building::turn(&mut clip),
        Sound::Choose => building::choose(&mut clip),
        Sound::Undo => building::undo(&mut clip),
        Sound::Weld => building::weld(&mut clip),
        Sound::Crack => building::crack(&mut clip),
        Sound::Shatter => building::shatter(&mut clip),
        Sound::Gust => building::gust(&mut clip),
        Sound::Quake => building::quake(&mut clip),
        Sound::Slide => building::slide(&mut clip),
        Sound::Beacon => building::beacon(&mut clip),
        Sound::Refused => building::refused(&mut clip),
        Sound::Star { number } => building::star(&mut clip, number),
    }
    clip
}

/// A latch, then a breath of air.
fn release(clip: &mut Clip) {
    clip.noise(Voice::struck(2600.0, 0.16, 0.03));
    clip.tone(Voice::struck(step_hz(3), 0.14, 0.08).gliding(0.6));
    clip.noise(Voice::struck(1500.0, 0.09, 0.3).with_attack(0.05).gliding(0.35));
}

fn landing(clip: &mut Clip, force: f32) {
    clip.thud(Voice::struck(180.0 - 90.0 * force, 0.65 * force.powf(0.7), 0.16 + 0.34 * force));
}

/// Past the top step, each note fades further into its lower octave, so that five notes on it is
/// back at the top step without having been heard to fall: a Shepard scale.
fn note(clip: &mut Clip, step: u32) {
    let beyond = step.saturating_sub(TOP_STEP) % STEPS_PER_OCTAVE as u32;
    let lowered = beyond as f32 / STEPS_PER_OCTAVE as f32;
    let voice = Voice::struck(step_hz((step.min(TOP_STEP) + beyond) as i32), 0.42, 1.6);
    let upper = voice.partial(1.0, 1.0 - lowered, 1.0);
    clip.bell(upper);
    clip.echoes(upper.with_attack(0.02), 0.14);
    if beyond > 0 {
        clip.bell(voice.partial(0.5, lowered, 1.0));
    }
    // A soft tonic underneath gives weight, and something to hear the rise against.
    clip.tone(Voice::struck(step_hz(-5), 0.12, 0.6).with_attack(0.01));
}

/// Two bolts go home and a chord lights up.
fn anchor(clip: &mut Clip) {
    clip.thud(Voice::struck(170.0, 0.3, 0.2));
    clip.thud(Voice::struck(98.0, 0.45, 0.6).at(0.11));
    for step in [-5, -2, 2] {
        clip.pad(Voice::struck(step_hz(step), 0.1, 2.2).with_attack(0.25).at(0.11));
    }
    arpeggio(clip, Voice::struck(step_hz(0), 0.15, 1.5).at(0.24), &[3, 5, 7], 0.09);
}

/// A tritone, the one interval here that is meant to jar.
fn warning(clip: &mut Clip) {
    for (start, semitones) in [(0.0, 7), (0.15, 1), (0.36, 7), (0.51, 1)] {
        clip.reed(Voice::struck(semitone_hz(semitones), 0.55, 0.32).with_attack(0.015).at(start));
    }
}

fn zap(clip: &mut Clip) {
    for (hz, pan) in [(2100.0, -0.5), (2170.0, 0.5)] {
        clip.reed(Voice::struck(hz, 0.2, 0.35).gliding(0.06).panned(pan));
    }
    clip.noise(Voice::struck(3500.0, 0.15, 0.15).gliding(0.3));
}

fn burn_up(clip: &mut Clip) {
    for (hz, pan) in [(2400.0, -0.6), (1900.0, 0.6)] {
        clip.noise(Voice::struck(hz, 0.16, 0.9).with_attack(0.05).gliding(0.15).panned(pan));
    }
    clip.noise(Voice::struck(170.0, 0.2, 0.7).with_attack(0.03));
}

fn loss(clip: &mut Clip) {
    clip.pluck(Voice::struck(step_hz(-1), 0.3, 0.3));
    clip.pluck(Voice::struck(step_hz(-3), 0.36, 0.7).gliding(0.75).at(0.13));
}

/// A phrase that falls to the relative minor.
fn defeat(clip: &mut Clip) {
    for (beat, step) in [2, 0, -1, -3].into_iter().enumerate() {
        clip.pluck(Voice::struck(step_hz(step), 0.28, 1.2).with_attack(0.015).at(0.28 * beat as f32));
    }
    for step in [-11, -6, -5] {
        clip.pad(Voice::struck(step_hz(step), 0.13, 2.6).with_attack(0.25).at(0.84));
    }
}

fn win(clip: &mut Clip) {
    arpeggio(clip, Voice::struck(step_hz(0), 0.22, 1.0), &[2, 3, 5, 7, 8], 0.11);
    arpeggio(clip, Voice::struck(step_hz(5), 0.16, 3.0).at(0.77), &[8, 10], 0.025);
    for step in [-10, -5, -2, 2] {
        clip.pad(Voice::struck(step_hz(step), 0.1, 3.6).with_attack(0.3).at(0.55));
    }
}

/// A drop of water, on the scale so that a crowd of them makes chords.
fn merge(clip: &mut Clip, size: f32) {
    let hz = step_hz(5 - (15.0 * size).round() as i32);
    let voice = Voice::struck(hz, 0.14 + 0.26 * size, 0.25 + 0.65 * size).with_attack(0.008);
    clip.pluck(voice);
    clip.tone(voice.partial(1.0, 0.4, 0.2).gliding(2.0));
}

/// The bell `first`, then others like it on later steps of the scale, `interval` seconds apart.
fn arpeggio(clip: &mut Clip, first: Voice, later_steps: &[i32], interval: f32) {
    clip.bell(first);
    for (index, &step) in (1_u8..).zip(later_steps) {
        let pan = if index.is_multiple_of(2) { -0.3 } else { 0.3 };
        let start = first.start + interval * f32::from(index);
        clip.bell(Voice { hz: step_hz(step), start, pan, ..first });
    }
}
