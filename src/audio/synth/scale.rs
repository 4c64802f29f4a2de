//! The one key that everything is in, G major, so that no effect clashes with the music.

/// The notes G, A, B, D and E, in semitones above the tonic.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
pub(crate) const STEPS_PER_OCTAVE: i32 = PENTATONIC.len() as i32;

/// The equal-tempered frequency this many semitones above G4.
pub(crate) fn semitone_hz(semitones: i32) -> f32 {
    const A4_HZ: f32 = 440.0;
    const A4_SEMITONES: i32 = 2;
    A4_HZ * ((semitones - A4_SEMITONES) as f32 / 12.0).exp2()
}

/// The frequency this many steps up the pentatonic scale from G4.
pub(crate) fn step_hz(step: i32) -> f32 {
    let octave = step.div_euclid(STEPS_PER_OCTAVE);
    semitone_hz(12 * octave + PENTATONIC[step.rem_euclid(STEPS_PER_OCTAVE) as usize])
}
