//! `settings.toml`. People edit it, so a mistake costs only the value that it is in.

use toml::{Table, Value};

use super::Settings;
use super::document::{Document, DocumentError};

const VERSION: i64 = 1;
/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_MISTYPED_LINES: usize = 8;

impl Document for Settings {
    const FILE_NAME: &str = "settings.toml";
    const LARGEST_BYTES: u64 = 64 << 10;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        // No key or value depends on its case. No-break spaces come with text pasted from the web.
        let mut file = parse_around_typos(text.to_lowercase().replace('\u{a0}', " "), warnings)?;
        let file_name = Self::FILE_NAME;
        match file.remove("version") {
            None | Some(Value::Integer(VERSION)) => {}
            Some(Value::Integer(version)) if version > VERSION => return Err(DocumentError::Newer),
            Some(other) => {
                warnings.push(format!("In {file_name}, ignored version = {other} (expected {VERSION})."))
            }
        }
        let mut accepted = Value::try_from(Self::default()).expect("settings are plain data");
        let mut settings = Self::default();
        // A save writes every key, and this one came with the right click.
        let knows_right_click = file.get("graphics").is_some_and(|table| table.get("fullscreen").is_some());
        for (path, value) in leaves(file) {
            match with_value(&accepted, &path, value.clone()) {
                Ok(changed) => (accepted, settings) = changed,
                Err(cause) => {
                    let key = path.join(".");
                    warnings.push(format!("In {file_name}, ignored {key} = {value} ({cause})."));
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
            return Err(DocumentError::Damaged(format!("line {number}: {}", error.message())));
        }
        let (file_name, assignment, cause) = (Settings::FILE_NAME, line.trim(), error.message());
        warnings.push(format!("In {file_name}, ignored line {number}, {assignment} ({cause})."));
        text.replace_range(start..start + line.len(), "");
    }
}

/// Each value that is not a table, with the keys that lead to it.
fn leaves(table: Table) -> Vec<(Vec<String>, Value)> {
    let mut found = Vec::new();
    for (key, value) in table {
        let below = match value {
            Value::Table(section) => leaves(section),
            leaf => vec![(Vec::new(), leaf)],
        };
        found.extend(below.into_iter().map(|(path, leaf)| ([vec![key.clone()], path].concat(), leaf)));
    }
    found
}

/// `tree` with one value replaced, and the settings that it then stands for.
fn with_value(tree: &Value, path: &[String], value: Value) -> Result<(Value, Settings), String> {
    let mut tree = tree.clone();
    let slot =
        path.iter().try_fold(&mut tree, |node, key| node.get_mut(key)).ok_or("there is no such setting")?;
    // Every numeric setting is a byte and none may be 255. Putting 255 in place of a number that overflows
    // makes the message give the setting's own range, not "expected u8".
    let overflows =
        slot.is_integer() && value.as_integer().is_some_and(|number| u8::try_from(number).is_err());
    *slot = if overflows { u8::MAX.into() } else { value };
    let settings: Settings = tree.clone().try_into().map_err(|error| error.message().to_owned())?;
    settings.check()?;
    Ok((tree, settings))
}
