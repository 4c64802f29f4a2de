//! Earlier runs, kept to compare with the present one.

use super::{Colour, History, Timeline, Values, palette};
use crate::words::{in_english, list_sign, tr};

const MOST_LEFT: usize = 5;

pub(crate) struct Trace {
    pub label: String,
    /// The label that it was given, which the user may have changed since.
    given_label: String,
    /// The given label as a table has it.
    in_english: String,
    /// One that the user kept has a colour, and is plotted and exported. One that a demo left by itself has none.
    pub colour: Option<Colour>,
    pub history: History,
}

impl Timeline {
    /// The traces that the user has kept, each with its colour.
    pub(crate) fn kept(&self) -> impl Iterator<Item = (&Trace, Colour)> {
        self.traces.iter().filter_map(|trace| Some((trace, trace.colour?)))
    }

    pub(crate) fn can_keep(&self) -> bool {
        self.free_colour().is_some() && (self.demo.is_still() || self.history().furthest > 0)
    }

    /// Keeps the run as far as it has gone, if there is a colour left for it.
    pub(crate) fn keep(&mut self) {
        let Some(colour) = self.free_colour() else { return };
        let values = self.values().clone();
        self.traces.retain(|trace| trace.colour.is_some() || trace.values() != &values);
        let trace = self.trace(Some(colour));
        // Beside a second run, the first is best named by how the two differ.
        if let [only] = &mut Vec::from_iter(self.traces.iter_mut().filter(|trace| trace.colour.is_some()))[..]
            && only.label == only.given_label
            && let Some(label) = label_beside(only.values(), &values)
        {
            only.in_english = in_english(|| label_beside(only.values(), &values)).unwrap_or_default();
            (only.label, only.given_label) = (label.clone(), label);
        }
        self.traces.push(trace);
    }

    /// Leaves the run as a faint trace, unless it has one.
    pub(super) fn leave_trace(&mut self) {
        if self.traces.iter().all(|trace| trace.values() != self.values()) {
            self.traces.push(self.trace(None));
        }
        let mut spare =
            self.traces.iter().filter(|trace| trace.colour.is_none()).count().saturating_sub(MOST_LEFT);
        self.traces.retain(|trace| trace.colour.is_some() || std::mem::take(&mut spare) == 0);
    }

    /// What sets the present run apart from the last one kept, or else from the defaults.
    pub(crate) fn label(&self) -> String {
        let defaults = Values::defaults(self.demo.parameters);
        let other = self.kept().last().map_or(&defaults, |(last, _)| last.values());
        label_beside(self.values(), other)
            .unwrap_or_else(|| tr!("Run {number}", number = self.kept().count() + 1))
    }

    fn trace(&self, colour: Option<Colour>) -> Trace {
        let mut history = self.history().clone();
        if self.is_batched() {
            // These may be large, and only the names of the bodies are needed of them.
            history.keyframes.drain(..history.keyframes.len() - 1);
        }
        Trace {
            label: self.label(),
            given_label: self.label(),
            in_english: in_english(|| self.label()),
            colour,
            history,
        }
    }

    fn free_colour(&self) -> Option<Colour> {
        palette::TRACES.into_iter().find(|&colour| self.kept().all(|(_, taken)| taken != colour))
    }
}

impl Trace {
    /// The label in English, unless it is the user's own.
    pub(super) fn exported_label(&self) -> String {
        String::from(if self.label == self.given_label { &self.in_english } else { &self.label })
    }

    fn values(&self) -> &Values {
        self.history.values_at(self.history.furthest)
    }
}

fn label_beside(values: &Values, other: &Values) -> Option<String> {
    let differences = values.differences(other);
    (!differences.is_empty()).then(|| differences[..differences.len().min(2)].join(list_sign()))
}
