//! Measurements of each theme's samples.

use std::sync::LazyLock;

use kira::Frame;

use super::{Layer, SAMPLE_RATE};
use crate::audio::synth::Clip;
use crate::audio::synth::tests::{peak, strength};
use crate::game::mission::WorldId;

/// Three octaves of MIDI notes from C3.
const NOTES: std::ops::Range<u8> = 48..84;

/// What the tests need of a theme, so that each is composed once and none is held in memory.
struct Measured {
    theme: WorldId,
    lengths: [usize; 4],
    peaks: [f32; 4],
    clicks: [bool; 4],
    /// The root mean square, at the lowest altitude and at the highest.
    loudness: [f32; 2],
    /// The share of the energy on each of `NOTES`, at the same two altitudes.
    notes: [Vec<f64>; 2],
}

static MEASURED: LazyLock<[Measured; 6]> = LazyLock::new(|| WorldId::ALL.map(measure));

fn measure(theme: WorldId) -> Measured {
    let layers = Layer::ALL.map(|layer| layer.compose(theme));
    let mixes = [0.0, 1.0].map(|altitude| mix(theme, &layers, altitude));
    Measured {
        theme,
        lengths: layers.each_ref().map(|clip| clip.frames.len()),
        peaks: layers.each_ref().map(|clip| peak(&clip.frames)),
        clicks: layers.each_ref().map(|clip| clicks_at_the_join(&clip.frames)),
        loudness: mixes
            .each_ref()
            .map(|mix| (mix.iter().map(|frame| frame.left.powi(2)).sum::<f32>() / mix.len() as f32).sqrt()),
        notes: mixes.each_ref().map(|mix| note_shares(mix)),
    }
}

fn mix(theme: WorldId, layers: &[Clip], altitude: f32) -> Vec<Frame> {
    let mut mix = vec![Frame::ZERO; layers[0].frames.len()];
    for (layer, clip) in Layer::ALL.iter().zip(layers) {
        let amplitude = layer.volume_at(theme, altitude).powi(2);
        mix.iter_mut().zip(&clip.frames).for_each(|(sum, &frame)| *sum += frame * amplitude);
    }
    mix
}

/// A click is a sharper bend in the wave than any in the run-up to it.
fn clicks_at_the_join(frames: &[Frame]) -> bool {
    let seam = [&frames[frames.len() - 500..], &frames[..2]].concat();
    let bends: Vec<Frame> = seam.windows(3).map(|three| three[0] - three[1] * 2.0 + three[2]).collect();
    let (before, across) = bends.split_at(bends.len() - 2);
    peak(across) > 1.5 * peak(before) + 1e-5
}

/// Listens to half a second in every second and a half.
fn note_shares(frames: &[Frame]) -> Vec<f64> {
    let windows = || frames.chunks_exact(SAMPLE_RATE as usize / 2).step_by(3);
    let energy = |note: u8| windows().map(|window| strength(window, SAMPLE_RATE, note.into())).sum::<f64>();
    let energies = Vec::from_iter(NOTES.map(energy));
    let total: f64 = energies.iter().sum();
    energies.iter().map(|energy| energy / total).collect()
}

#[test]
fn every_theme_loops_in_step_without_a_click_and_fits_its_memory() {
    for Measured { theme, lengths, clicks, .. } in &*MEASURED {
        assert_eq!(*lengths, [lengths[0]; 4], "{theme:?}");
        assert_eq!(*clicks, [false; 4], "{theme:?}");
        assert!(lengths.iter().sum::<usize>() * size_of::<Frame>() < 25_000_000, "{theme:?}");
    }
}

#[test]
fn every_theme_is_about_as_loud_as_earths_and_leaves_headroom() {
    for Measured { theme, peaks, loudness, .. } in &*MEASURED {
        assert!(peaks.iter().all(|peak| (0.02..0.25).contains(peak)), "{theme:?} peaks at {peaks:?}");
        let ratios = [0, 1].map(|altitude| loudness[altitude] / MEASURED[0].loudness[altitude]);
        assert!(ratios.iter().all(|ratio| (0.6..1.4).contains(ratio)), "{theme:?} is {ratios:?} of Earth");
    }
}

#[test]
fn every_theme_keeps_to_a_scale_that_holds_the_notes_of_the_effects() {
    // Pitch classes from C. A seven-note scale adds F or F sharp, and C or C sharp, to the effects' five.
    const EFFECTS: [u8; 5] = [7, 9, 11, 2, 4];
    for Measured { theme, notes, .. } in &*MEASURED {
        let shares = [[0, 5], [0, 6], [1, 6]].map(|added| {
            let in_scale = |note: u8| EFFECTS.contains(&(note % 12)) || added.contains(&(note % 12));
            NOTES.zip(&notes[1]).filter(|&(note, _)| in_scale(note)).map(|(_, share)| share).sum::<f64>()
        });
        assert!(shares.iter().any(|&share| share > 0.97), "{theme:?} has {shares:?} in the three scales");
    }
}

#[test]
fn any_two_themes_differ_in_length_and_in_notes_from_the_lowest_altitude() {
    for (index, one) in MEASURED.iter().enumerate() {
        for other in &MEASURED[..index] {
            let shared: f64 = one.notes[0].iter().zip(&other.notes[0]).map(|(a, b)| a.min(*b)).sum();
            assert!(shared < 0.7, "{:?} and {:?} share {shared}", one.theme, other.theme);
            assert_ne!(one.lengths, other.lengths);
        }
    }
}
