//! Numbers as messages show them.

use crate::words::decimal;

/// Writes `value` to seven significant digits, with an exponent where `{}` would print a long row of zeros.
pub(crate) fn brief(value: impl Into<f64>) -> String {
    let value = value.into();
    let rounded: f64 = format!("{value:.6e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..1e7).contains(&rounded.abs()) {
        decimal(rounded)
    } else {
        decimal(format_args!("{rounded:e}"))
    }
}

#[cfg(test)]
mod tests {
    use super::brief;

    #[test]
    fn a_number_of_any_size_is_short() {
        let plain = [0.0, -2.5, 0.001, 0.1 + 0.2, 2_000_001.0, f64::from(0.1_f32)];
        assert_eq!(plain.map(brief), ["0", "-2.5", "0.001", "0.3", "2000001", "0.1"]);
        let extreme = [1e-300, -6.674e-11, 123_456_789.0, f64::MAX, f64::INFINITY, f64::NAN];
        assert_eq!(extreme.map(brief), ["1e-300", "-6.674e-11", "1.234568e8", "1.797693e308", "inf", "NaN"]);
    }
}
