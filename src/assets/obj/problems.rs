//! What can be wrong with a model: faults that stop it loading, and warnings that do not.

use crate::fields::excerpt;
use crate::platform::Cancelled;
use crate::words::tr;

/// Warnings beyond this many are left out.
pub(super) const MOST_WARNINGS: usize = 50;
/// The most characters of a word or name that a message quotes.
const LONGEST_QUOTE: usize = 120;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadObj {
    #[error("{}", tr!("it is not a Wavefront OBJ model: line {line} holds binary data, not text", line))]
    Binary { line: usize },
    #[error("{}", tr("it is not a Wavefront OBJ model: it has no vertices and no faces"))]
    Foreign,
    #[error("{}", tr("it has no faces; export it as a mesh, not as points, lines or curves"))]
    NoFaces,
    #[error("{}", tr("none of its faces has any area"))]
    NoArea,
    #[error("{}", tr!("line {line}: {problem}", line, problem = cause))]
    AtLine { line: usize, cause: String },
    #[error(
        "{}",
        tr("it is over the limit for faces that cross themselves; export it with its faces as triangles")
    )]
    TooTangled,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Default)]
pub(super) struct Warnings {
    /// Each warning, with the line where it first applied if it has one.
    kept: Vec<(Option<usize>, String)>,
    overflowed: bool,
}

impl Warnings {
    /// Adds a warning, unless the same one has been given already for any line.
    pub(super) fn add(&mut self, line: Option<usize>, text: impl Into<String>) {
        let text = text.into();
        if self.kept.iter().any(|(_, kept)| *kept == text) {
            return;
        }
        if self.kept.len() < MOST_WARNINGS { self.kept.push((line, text)) } else { self.overflowed = true }
    }

    pub(super) fn into_lines(self) -> Vec<String> {
        let lines = self.kept.into_iter().map(|(line, text)| match line {
            Some(line) => tr!("line {line}: {problem}", line, problem = text),
            None => text,
        });
        lines.chain(self.overflowed.then(|| tr("there are more warnings than these").into())).collect()
    }
}

pub(super) fn quoted(text: &str) -> String {
    excerpt(text, LONGEST_QUOTE)
}
