//! `settings.toml`. People edit it, so a mistake costs only the value that it is in.

use serde::Deserialize;
use serde_json::Value;
use toml::Table;

use super::Settings;
use super::document::{Document, DocumentError};
use super::json::Tree;
use crate::words::tr;

const VERSION: u64 = 1;
/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_MISTYPED_LINES: usize = 8;

impl Document for Settings {
    const FILE_NAME: &str = "settings.toml";
    const LARGEST_BYTES: u64 = 64 << 10;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        // No key or value depends on its case. No-break spaces come with text pasted from the web.
        let text = text.to_lowercase().replace('\u{a0}', " ").replace("\r\n", "\n").replace('\r', "\n");
        let Tree(file) = Tree::deserialize(parse_around_typos(text, warnings)?)
            .map_err(|error| DocumentError::Damaged(error.message().into()))?;
        let mut settings = Self::default();
        // A save writes every key, and this one came with the right click.
        let knows_right_click = file.get("graphics").is_some_and(|table| table.get("fullscreen").is_some());
        // Values gather in a tree, so that two controls that claim one input are settled with both in view.
        let mut accepted = settings.to_tree();
        for (path, value) in leaves(file) {
            let outcome = match (path == ["version"], value.as_u64()) {
                (true, Some(VERSION)) => continue,
                (true, Some(version)) if version > VERSION => return Err(DocumentError::Newer),
                (true, _) => Err(tr!("expected {version}", version = VERSION)),
                (false, _) => with_value(&accepted, &path, value.clone()),
            };
            match outcome {
                Ok(changed) => (accepted, settings) = changed,
                Err(cause) => {
                    let (file, key) = (Self::FILE_NAME, path.join("."));
                    warnings.push(tr!(
                        "In {file}, ignored {key} = {value} ({cause}).",
                        file,
                        key,
                        value,
                        cause
                    ));
                }
            }
        }
        if !knows_right_click {
            settings.bindings.renew_zap();
        }
        Ok(settings)
    }

    fn to_text(&self) -> String {
        format!("version = {VERSION}\n{}", toml::to_string(self).expect("settings are plain data"))
    }

    fn has_comments(text: &str) -> bool {
        text.contains('#')
    }
}

impl Settings {
    /// These settings, with each value that differs between `before` and `after` as it is in `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let unchanged = leaves(before.to_tree());
        let mut changes = leaves(after.to_tree()).into_iter().filter(|leaf| !unchanged.contains(leaf));
        let merged = changes.try_fold((self.to_tree(), self.clone()), |(tree, _), (path, value)| {
            with_value(&tree, &path, value)
        });
        merged.map_or_else(|_| after.clone(), |(_, settings)| settings)
    }

    fn to_tree(&self) -> Value {
        serde_json::to_value(self).expect("settings are plain data")
    }
}

/// Parses `text`, leaving out with a warning each assignment that is not TOML, such as `master_percent = 80%`.
fn parse_around_typos(mut text: String, warnings: &mut Vec<String>) -> Result<Table, DocumentError> {
    loop {
        let error = match text.parse::<Table>() {
            Ok(table) => return Ok(table),
            Err(error) => error,
        };
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let number = before.matches('\n').count() + 1;
        if !line.contains('=') || warnings.len() >= MOST_MISTYPED_LINES {
            return Err(DocumentError::Damaged(tr!(
                "line {line}: {problem}",
                line = number,
                problem = error.message()
            )));
        }
        let (file, assignment, cause) = (Settings::FILE_NAME, line.trim(), error.message());
        warnings.push(tr!(
            "In {file}, ignored line {number}, {assignment} ({cause}).",
            file,
            number,
            assignment,
            cause
        ));
        text.replace_range(start..start + line.len(), "");
    }
}

/// Each value that is not a table, with the keys that lead to it.
fn leaves(tree: Value) -> Vec<(Vec<String>, Value)> {
    let Value::Object(table) = tree else { return vec![(Vec::new(), tree)] };
    let mut found = Vec::new();
    for (key, value) in table {
        found
            .extend(leaves(value).into_iter().map(|(path, leaf)| ([vec![key.clone()], path].concat(), leaf)));
    }
    found
}

/// `tree` with one value replaced, and the settings that it then stands for.
fn with_value(tree: &Value, path: &[String], value: Value) -> Result<(Value, Settings), String> {
    let mut tree = tree.clone();
    let slot = path
        .iter()
        .try_fold(&mut tree, |node, key| node.get_mut(key))
        .ok_or(tr("there is no such setting"))?;
    if slot.is_number() && value.as_f64().is_none_or(|number| number.fract() != 0.0) {
        return Err(tr("expected a whole number, without quotes").into());
    }
    // Every numeric setting is a byte and none may be 255. Putting 255 in place of a number that overflows
    // makes the message give the setting's own range, not "expected u8".
    let overflows = slot.is_number() && value.as_u64().is_none_or(|number| u8::try_from(number).is_err());
    *slot = if overflows { u8::MAX.into() } else { value };
    let settings = Settings::deserialize(&tree).map_err(|error| error.to_string())?;
    settings.check()?;
    Ok((tree, settings))
}
