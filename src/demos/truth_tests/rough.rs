//! Arithmetic on numbers that have been rounded, which keeps track of how far the truth may be from each result.

use std::ops::{Add, Mul, Neg};

#[derive(Clone, Copy, Debug)]
pub(super) struct Rough {
    pub value: f64,
    /// The true value is no further from `value` than this. It is infinite where nothing can be said.
    slack: f64,
}

impl Rough {
    pub(super) fn exact(value: f64) -> Self {
        Self { value, slack: 1e-12 * value.abs() }
    }

    /// A number as it is shown: to four figures, and as 0 when it is under 10⁻⁹.
    pub(super) fn shown(value: f64) -> Self {
        let slack =
            if value == 0.0 { 1e-9 } else { 0.5001 * 10.0_f64.powf(value.abs().log10().floor() - 3.0) };
        Self { value, slack }
    }

    pub(super) fn agrees_with(self, other: Self) -> bool {
        let slack = self.slack + other.slack;
        !slack.is_finite() || (self.value - other.value).abs() <= slack
    }

    /// Applies a function that only rises or only falls, apart from a turn at 0.
    pub(super) fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let value = function(self.value);
        let ends =
            [self.value - self.slack, self.value + self.slack].map(|end| (function(end) - value).abs());
        Self {
            value,
            slack: if self.slack.is_finite() { ends[0].max(ends[1]).max(0.0) } else { f64::INFINITY },
        }
    }

    /// Applies a function that is never steeper than 1, as a sine is.
    pub(super) fn map_gently(self, function: impl Fn(f64) -> f64) -> Self {
        Self { value: function(self.value), slack: self.slack + 1e-15 }
    }

    pub(super) fn recip(self) -> Self {
        if self.value.abs() > self.slack {
            self.map(f64::recip)
        } else {
            Self { value: 0.0, slack: f64::INFINITY }
        }
    }

    /// The nearest number within these limits, if rounding can explain its being outside them.
    pub(super) fn within(self, least: f64, greatest: f64, function: impl Fn(f64) -> f64) -> Self {
        let is_near = (self.value - self.value.clamp(least, greatest)).abs() <= self.slack;
        if is_near {
            self.map(|value| function(value.clamp(least, greatest)))
        } else {
            Self { value: f64::NAN, slack: 0.0 }
        }
    }
}

impl Add for Rough {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, slack: self.slack + other.slack }
    }
}

impl Mul for Rough {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let slack = self.value.abs() * other.slack + (other.value.abs() + other.slack) * self.slack;
        Self { value: self.value * other.value, slack }
    }
}

impl Neg for Rough {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}
