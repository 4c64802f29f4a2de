//! What the player reads, in their language. `docs/languages.md` describes the catalogues.
//!
//! The source is written in English, and that is the key to each translation:
//!
//! | for | write |
//! | --- | --- |
//! | fixed text | `tr("Paused")`, or `tr_as("verb", "Drop")` where the same English has two meanings |
//! | a sentence with values | `tr!("Saved {name}", name)`, or `tr!("Now {height}", height = fixed(top, 1))` |
//! | a sentence with a count | `trn!(lost, "{count} cube lost", "{count} cubes lost")` |
//! | a constant | `msg("Pendulum")`, which only marks it, and `tr(title)` where it is shown |

mod catalogue;
mod numerals;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fmt::{Display, Write};

pub(crate) use self::catalogue::Catalogue;
pub(crate) use self::numerals::{decimal, decimal_sign, fixed, grouped, list_sign};

thread_local! {
    /// It is English until a window or a picture sets it, so the commands' results never change with the language.
    static SPOKEN: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// Sets this thread's language. `None` is English.
pub(crate) fn speak(catalogue: Option<&'static Catalogue>) {
    SPOKEN.set(catalogue);
}

pub(crate) fn spoken() -> Option<&'static Catalogue> {
    SPOKEN.get()
}

pub(crate) fn spoken_code() -> &'static str {
    spoken().map_or("en", |catalogue| &catalogue.code)
}

/// For files and links, which are the same in every language.
pub(crate) fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let before = SPOKEN.take();
    let written = write();
    speak(before);
    written
}

/// What the catalogue lacks stays in English.
pub(crate) fn tr(english: &str) -> &str {
    tr_as("", english)
}

pub(crate) fn tr_as<'a>(context: &str, english: &'a str) -> &'a str {
    spoken().and_then(|catalogue| catalogue.find(context, english)).unwrap_or(english)
}

pub(crate) const fn msg(english: &'static str) -> &'static str {
    english
}

pub(crate) const fn msg_as(_context: &str, english: &'static str) -> &'static str {
    english
}

/// The form of a sentence that goes with a count.
pub(crate) fn plural(count: impl TryInto<u64>, one: &'static str, many: &'static str) -> &'static str {
    let count = count.try_into().unwrap_or(0);
    let english = if count == 1 { one } else { many };
    spoken().and_then(|catalogue| catalogue.find_plural(one, count)).unwrap_or(english)
}

/// Puts each value in place of its name in braces. Braces within a value, which may be a user's text, stay as they are.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = template.split('{');
    let mut filled = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let known = part.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, rest))
        });
        match known {
            Some((value, rest)) => write!(filled, "{value}{rest}"),
            None => write!(filled, "{{{part}"),
        }
        .expect("a string takes any text");
    }
    filled
}

macro_rules! named {
    ($name:ident) => {
        (stringify!($name), &$name as &dyn std::fmt::Display)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value as &dyn std::fmt::Display)
    };
}

macro_rules! with_values {
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::words::fill($crate::words::tr($english), &[$($crate::words::named!($name $(= $value)?)),+])
    };
}

macro_rules! with_count {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $count;
        let template = $crate::words::plural(count, $one, $many);
        $crate::words::fill(template, &[$($crate::words::named!($name $(= $value)?),)* ("count", &count)])
    }};
}

pub(crate) use {named, with_count as trn, with_values as tr};
