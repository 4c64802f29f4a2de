//! How numbers and vectors are written for people.

/// A number for people: four significant figures and a true minus sign.
pub(crate) fn number(value: f64) -> String {
    if value.abs() >= 1e7 {
        return format!("{value:.3e}").replace('-', "−");
    }
    let decimals = (3.0 - value.abs().max(0.01).log10().floor()).max(0.0) as usize;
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
