//! Pitches. The effects keep to G major pentatonic, which every theme's mode holds, so that none clashes.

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

/// The frequency of a note written as a letter, perhaps a sharp, and an octave, such as `C4` or `F#5`.
pub(crate) fn named_hz(name: &str) -> f32 {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const G4_ABOVE_C0: i32 = 55;
    let (letter, octave) = name.split_at(name.len() - 1);
    let place = NAMES.iter().position(|&known| known == letter).expect("a score names only real notes");
    let octave: i32 = octave.parse().expect("a note's name ends in its octave");
    semitone_hz(12 * octave + place as i32 - G4_ABOVE_C0)
}
