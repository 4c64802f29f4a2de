//! The signs within numbers, which differ from one language to the next.

use std::fmt::Display;

use super::tr_as;

pub(crate) fn decimal_sign() -> &'static str {
    tr_as("decimal sign", ".")
}

/// What stands between numbers in a list, such as a vector's components.
pub(crate) fn list_sign() -> &'static str {
    if decimal_sign() == "," { "; " } else { ", " }
}

/// A number as Rust writes it, but with the language's decimal sign.
pub(crate) fn decimal(number: impl Display) -> String {
    number.to_string().replace('.', decimal_sign())
}

/// A number with so many digits after its decimal sign.
pub(crate) fn fixed(number: impl Into<f64>, places: usize) -> String {
    decimal(format_args!("{:.places$}", number.into()))
}

/// A count with a sign between its thousands.
pub(crate) fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string().replace(',', tr_as("sign between thousands", ","))
}
