//! How numbers and vectors are written for people.

use super::units::{self, unit_of_one};
use crate::words::{decimal, list_sign};

/// What stands for a figure that has no value.
pub(crate) const NO_VALUE: &str = "—";
pub(super) const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// A result for people: four significant figures and a true minus sign. What rounding has left of a zero reads as 0.
pub(crate) fn number(value: f64) -> String {
    number_of_any_size(if value.abs() < 1e-9 { 0.0 } else { value })
}

/// As [`number`], for a value that the user chose or that is in their units, where no size is too small to matter.
pub(crate) fn number_of_any_size(value: f64) -> String {
    let is_moderate = value == 0.0 || (1e-3..1e7).contains(&value.abs());
    decimal(if is_moderate { positional(value) } else { scientific(value) })
}

/// A number that has been written, with its unit: 12 m/s, 45°.
pub(crate) fn with_unit(written: &str, unit: &str) -> String {
    let gap = if matches!(unit, "" | "°" | "×") { "" } else { " " };
    format!("{written}{gap}{}", if written == "1" { unit_of_one(unit) } else { units::unit(unit) })
}

/// A result with its unit.
pub(crate) fn amount(value: f64, unit: &str) -> String {
    with_unit(&number(value), unit)
}

/// A label that has been translated, with its unit in brackets, to head a row or a column.
pub(crate) fn heading(label: &str, unit: &str) -> String {
    if unit.is_empty() { label.into() } else { format!("{label} ({})", units::unit(unit)) }
}

/// Drops the noise from a result that was worked out in single precision, at about this `size`.
pub(crate) fn without_noise(value: f64, size: f64) -> f64 {
    if value.abs() < 1e-5 * size { 0.0 } else { value }
}

/// 6.674×10⁻¹¹
fn scientific(value: f64) -> String {
    let written = format!("{value:.3e}");
    let Some((mantissa, exponent)) = written.split_once('e') else { return written };
    let raised = |digit: char| digit.to_digit(10).map(|digit| RAISED_DIGITS[digit as usize]);
    let exponent: String = exponent.chars().map(|digit| raised(digit).unwrap_or('⁻')).collect();
    format!("{}×10{exponent}", mantissa.trim_end_matches('0').trim_end_matches('.').replace('-', "−"))
}

fn positional(value: f64) -> String {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 6.0) as usize;
    let digits = format!("{:.decimals$}", value.abs());
    let digits =
        if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    format!("{}{digits}", if value < 0.0 && digits != "0" { "−" } else { "" })
}

/// Components in brackets: (1, −0.5).
pub(crate) fn tuple<'a>(components: impl IntoIterator<Item = &'a f64>) -> String {
    format!("({})", components.into_iter().copied().map(number).collect::<Vec<_>>().join(list_sign()))
}

/// A number to stand beside an operator or under a power, in brackets unless it is plain digits.
pub(crate) fn factor(value: f64) -> String {
    let written = number(value);
    if written.contains(['−', '×']) { format!("({written})") } else { written }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_in_the_users_units_keeps_four_figures_at_any_size() {
        let values = [6.674e-11, -3.003e-6, 0.001_234_4, 0.0, 1022.0, 5.972e24, 1e-100];
        assert_eq!(
            values.map(number_of_any_size),
            ["6.674×10⁻¹¹", "−3.003×10⁻⁶", "0.001234", "0", "1022", "5.972×10²⁴", "1×10⁻¹⁰⁰"]
        );
        assert_eq!(
            [std::f64::consts::FRAC_PI_2.cos(), -4.9e-6, 9.999_9e7].map(number),
            ["0", "−4.9×10⁻⁶", "1×10⁸"]
        );
    }
}
