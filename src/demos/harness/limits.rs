//! What a lesson keeps a student from changing or seeing.

/// By default, nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Limits {
    /// The names of parameters, and perhaps [`Self::SYSTEM`].
    pub locked: Vec<&'static str>,
    /// The names of readouts, and perhaps [`Self::FORMULA`] and [`Self::LABELS`].
    pub hidden: Vec<&'static str>,
    /// Whether time stands still at the start.
    pub holds_time: bool,
}

impl Limits {
    /// The bodies and laws of the N-body demo.
    pub(crate) const SYSTEM: &str = "system";
    pub(crate) const FORMULA: &str = "formula";
    /// Whatever in the picture gives a result away.
    pub(crate) const LABELS: &str = "labels";

    pub(crate) fn locks(&self, name: &str) -> bool {
        self.locked.contains(&name)
    }

    pub(crate) fn hides(&self, name: &str) -> bool {
        self.hidden.contains(&name)
    }
}
