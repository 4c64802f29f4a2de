//! How numbers and vectors are written for people.

/// A number for people: four significant figures and a true minus sign. A demo's quantities are of everyday size,
/// so five decimals are the most, and what rounding has left of a zero reads as 0.
pub(crate) fn number(value: f64) -> String {
    if value.abs() >= 1e7 { scientific(value) } else { decimal(value, 5.0) }
}

/// As [`number`], for a quantity in units that the user chose, where no size is too small to matter.
pub(crate) fn number_of_any_size(value: f64) -> String {
    if value == 0.0 || (1e-3..1e7).contains(&value.abs()) { decimal(value, 6.0) } else { scientific(value) }
}

/// 6.674×10⁻¹¹
fn scientific(value: f64) -> String {
    let written = format!("{value:.3e}");
    let Some((mantissa, exponent)) = written.split_once('e') else { return written };
    let raised = |digit: char| digit.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    let exponent: String = exponent.chars().map(|digit| raised(digit).unwrap_or('⁻')).collect();
    format!("{}×10{exponent}", mantissa.trim_end_matches('0').trim_end_matches('.').replace('-', "−"))
}

fn decimal(value: f64, most_decimals: f64) -> String {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, most_decimals) as usize;
    let digits = format!("{:.decimals$}", value.abs());
    let digits =
        if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    format!("{}{digits}", if value < 0.0 && digits != "0" { "−" } else { "" })
}

/// Components in brackets: (1, −0.5).
pub(crate) fn tuple<'a>(components: impl IntoIterator<Item = &'a f64>) -> String {
    format!("({})", components.into_iter().copied().map(number).collect::<Vec<_>>().join(", "))
}

/// A number to follow an operator, in brackets if it is negative.
pub(crate) fn factor(value: f64) -> String {
    let written = number(value);
    if written.starts_with('−') { format!("({written})") } else { written }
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
        assert_eq!([std::f64::consts::FRAC_PI_2.cos(), -1e-9, 9.999_9e7].map(number), ["0", "0", "1×10⁸"]);
    }
}
