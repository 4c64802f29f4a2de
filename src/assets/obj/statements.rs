//! The syntax that OBJ and MTL files share: a keyword and its arguments, on a line or continued over several.

use std::borrow::Cow;

use super::problems::quoted;
use crate::words::tr;

/// The limit on the size of a number keeps it well inside the range of single precision.
const LARGEST_NUMBER: f64 = 1e30;

pub(super) struct Statement<'a> {
    /// The line on which the statement starts, counting from 1.
    pub line: usize,
    text: Cow<'a, str>,
}

/// Splits `text` into statements, leaving out empty lines and whole-line comments.
pub(super) fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // Old exporters end the file with NULs or a Ctrl-Z, and joined files have a byte order mark in the middle.
    let mut lines = lines
        .map(|line| line.trim_end_matches(['\0', '\x1a']).trim_start_matches('\u{feff}').trim())
        .zip(1..);
    std::iter::from_fn(move || {
        let (first, line) = lines.find(|(text, _)| !text.is_empty() && !text.starts_with('#'))?;
        let (mut text, mut last) = (Cow::Borrowed(first), first);
        while last.ends_with('\\') && !last.contains('#') {
            last = lines.next().map_or("", |(next, _)| next);
            text.to_mut().pop();
            text.to_mut().extend([" ", last]);
        }
        Some(Statement { line, text })
    })
}

impl Statement<'_> {
    /// The statement's first word, in lower case.
    pub(super) fn keyword(&self) -> Cow<'_, str> {
        match first_word(&self.text).0 {
            word if word.contains(char::is_uppercase) => word.to_lowercase().into(),
            word => word.into(),
        }
    }

    /// All that follows the keyword. A `#` may be part of a name, so any comment is still there.
    pub(super) fn rest(&self) -> &str {
        first_word(&self.text).1
    }

    /// The arguments before any comment.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        let rest = self.rest();
        // Old Windows programs write NaN as `1.#IND`.
        let comment = rest.match_indices('#').find(|&(at, _)| !rest[..at].ends_with("1."));
        rest[..comment.map_or(rest.len(), |(at, _)| at)].split_whitespace()
    }

    pub(super) fn is_binary(&self) -> bool {
        self.text.contains('\0')
    }
}

/// The first word and what follows it, both trimmed.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub(super) fn number(word: &str) -> Result<f64, String> {
    match word.parse::<f64>() {
        Ok(value) if value.abs() <= LARGEST_NUMBER => Ok(value),
        Ok(value) if value.is_finite() => Err(tr!(
            "{text} is over the limit of {most}",
            text = quoted(word),
            most = format!("{LARGEST_NUMBER:e}")
        )),
        Err(_) if word.contains(',') => Err(tr!(
            "{text} has a comma; numbers take a decimal point, with spaces between them",
            text = quoted(word)
        )),
        _ => Err(tr!("{text} is not a finite number", text = quoted(word))),
    }
}

/// Whether `word` is NaN or infinity as some C library prints it, such as `-nan(ind)` or `1.#INF00`.
pub(super) fn is_non_finite(word: &str) -> bool {
    let start = word.trim_start_matches(['+', '-']).get(..3).unwrap_or_default();
    ["nan", "inf", "1.#"].iter().any(|known| start.eq_ignore_ascii_case(known))
}

/// Full brightness among colours whose brightest channel is this: 1, or 255 as scanners write it.
pub(super) fn full_brightness(brightest: f64) -> f64 {
    if brightest > 16.0 { 255.0 } else { 1.0 }
}
