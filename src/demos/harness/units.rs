//! The units that the demos use. Each is known by its English, and translated only where it is shown.

use crate::words::{msg_as, tr_as};

/// Every unit that has a letter in it. A word has a singular, which goes with exactly 1, and one form for every other
/// number. A language whose nouns have more forms than that should give an abbreviation.
const UNITS: &[&str] = &[
    msg_as("unit", "m"),
    msg_as("unit", "km"),
    msg_as("unit", "AU"),
    msg_as("unit", "m²"),
    msg_as("unit", "m³"),
    msg_as("unit", "AU²"),
    msg_as("unit", "s"),
    msg_as("unit", "h"),
    msg_as("unit", "years"),
    msg_as("unit", "year"),
    msg_as("unit", "days"),
    msg_as("unit", "day"),
    msg_as("unit", "kg"),
    msg_as("unit", "g"),
    msg_as("unit", "t"),
    msg_as("unit", "Suns"),
    msg_as("unit", "Sun"),
    msg_as("unit", "m/s"),
    msg_as("unit", "km/s"),
    msg_as("unit", "AU/year"),
    msg_as("unit", "AU/day"),
    msg_as("unit", "m/s²"),
    msg_as("unit", "°/s"),
    msg_as("unit", "N"),
    msg_as("unit", "kN"),
    msg_as("unit", "N/m"),
    msg_as("unit", "N/kg"),
    msg_as("unit", "N·m"),
    msg_as("unit", "N·s"),
    msg_as("unit", "N·m²/kg²"),
    msg_as("unit", "J"),
    msg_as("unit", "GPa"),
    msg_as("unit", "kg/s"),
    msg_as("unit", "kg·m/s"),
    msg_as("unit", "kg/m³"),
    msg_as("unit", "kg/km³"),
    msg_as("unit", "Suns/AU³"),
    msg_as("unit", "ppm"),
    msg_as("unit", "units"),
    msg_as("unit", "unit"),
    msg_as("unit", "per m"),
    msg_as("unit", "per s"),
    msg_as("unit", "m as seen"),
];

/// A unit as the language writes it.
pub(crate) fn unit(english: &str) -> &str {
    if UNITS.contains(&english) { tr_as("unit", english) } else { english }
}

/// The form of a unit that goes with exactly 1, as the language writes it.
pub(super) fn unit_of_one(english: &str) -> &str {
    let is_a_word = english.len() > 3 && english.chars().all(char::is_alphabetic);
    unit(english.strip_suffix('s').filter(|_| is_a_word).unwrap_or(english))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::nbody::Units;
    use crate::demos::{Canvas, SetUp, all};

    #[test]
    fn every_unit_in_use_is_listed_for_translation() {
        let mut used = Vec::new();
        for demo in all() {
            let (timeline, mut canvas) = (SetUp::of(demo).timeline(), Canvas::default());
            timeline.simulation().draw(timeline.values(), &mut canvas);
            used.extend(demo.parameters.iter().map(|parameter| parameter.unit));
            used.extend(demo.readouts().iter().map(|readout| readout.unit));
            used.extend(canvas.arrow_scales.iter().map(|(_, scale)| scale.unit));
            used.extend([timeline.clock().unit, canvas.metric.unit]);
        }
        for g in [39.478, 2.959e-4, 6.674e-11, 6.674e-20, 1.0] {
            let Units { length, time, mass, speed, density, .. } = Units::where_g_is(g);
            used.extend([length, time, mass, speed, density]);
        }
        used.extend(used.clone().into_iter().map(unit_of_one));
        used.retain(|unit| unit.contains(char::is_alphabetic) && !UNITS.contains(unit));
        assert!(used.is_empty(), "{used:?} are not listed");
    }
}
