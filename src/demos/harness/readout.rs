//! One figure that a demo reports.

use serde::{Deserialize, Serialize};

use super::{NO_VALUE, heading, number, number_of_any_size};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notation {
    Everyday,
    /// The units are the user's, so no size is too small to show.
    AnySize,
    /// The value is the index of one of these.
    Words(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readout {
    /// The readout's field in the output of `measure`. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// The value found by stepping the simulation. It never comes from the formula.
    pub measured: f64,
    /// The value that the closed form gives, where there is one.
    pub predicted: Option<f64>,
    /// Whether there is a closed form, even if it gives nothing just now.
    pub has_formula: bool,
    /// Where there is no such figure, the window shows a dash, and only `measure` gives `measured`.
    pub has_value: bool,
    pub notation: Notation,
}

/// The numbers of a [`Readout`], whose words are the same at every step.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub measured: Option<f64>,
    pub predicted: Option<f64>,
}

impl Readout {
    pub(crate) fn new(name: &'static str, label: &'static str, unit: &'static str, measured: f64) -> Self {
        Self {
            name,
            label,
            unit,
            measured,
            predicted: None,
            has_formula: false,
            has_value: true,
            notation: Notation::Everyday,
        }
    }

    /// A figure that a run may not have, such as the period of something that never comes back.
    pub(crate) fn if_any(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        measured: Option<f64>,
    ) -> Self {
        Self { has_value: measured.is_some(), ..Self::new(name, label, unit, measured.unwrap_or(0.0)) }
    }

    /// Adds a prediction, unless there is none, or it is infinite or not a number.
    pub(crate) fn predicted(self, value: impl Into<Option<f64>>) -> Self {
        Self { predicted: value.into().filter(|value| value.is_finite()), has_formula: true, ..self }
    }

    pub(crate) fn of_any_size(self) -> Self {
        Self { notation: Notation::AnySize, ..self }
    }

    pub(crate) fn in_words(self, words: &'static [&'static str]) -> Self {
        Self { notation: Notation::Words(words), ..self }
    }

    pub(crate) fn value(&self) -> Option<f64> {
        self.has_value.then_some(self.measured)
    }

    pub(crate) fn heading(&self) -> String {
        heading(tr(self.label), self.unit)
    }

    /// One of its values, as it is shown.
    pub(crate) fn written(&self, value: Option<f64>) -> String {
        match (value, self.notation) {
            (None, _) => NO_VALUE.into(),
            (Some(value), Notation::Everyday) => number(value),
            (Some(value), Notation::AnySize) => number_of_any_size(value),
            (Some(index), Notation::Words(words)) => {
                words.get(index as usize).map_or(NO_VALUE, |word| tr(word)).into()
            }
        }
    }

    pub(super) fn reading(&self) -> Reading {
        Reading { measured: self.value(), predicted: self.predicted }
    }

    pub(super) fn with_reading(&self, reading: Reading) -> Self {
        Self {
            measured: reading.measured.unwrap_or(0.0),
            has_value: reading.measured.is_some(),
            predicted: reading.predicted,
            ..*self
        }
    }
}
