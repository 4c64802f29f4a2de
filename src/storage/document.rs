//! Versioned text files in the data folder, and what becomes of one that is damaged or from a newer release.
//!
//! A file is replaced only if all of it was read, or once it has been kept as `NAME.damaged-N`.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::Tree;
use crate::platform::{DataFolder, Lock, check_size};
use crate::words::tr;

/// A versioned text file in the data folder. The default value stands for a missing file.
pub(crate) trait Document: Default {
    const FILE_NAME: &str;
    const LARGEST_BYTES: u64;

    /// Adds a sentence to `warnings` for each part that was left out of a file that is otherwise good.
    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError>;
    fn to_text(&self) -> String;

    /// Comments deserve no warning, but [`Self::to_text`] does not write them back.
    fn has_comments(_text: &str) -> bool {
        false
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DocumentError {
    #[error("{}", tr!("it is damaged ({cause})", cause = .0))]
    Damaged(String),
    #[error("{}", tr("it is from a newer version of the game"))]
    Newer,
    #[error(
        "{}",
        tr!("the `mode` {id} is mistyped, or from a newer version of the game", id = format!("{:?}", .0))
    )]
    UnknownMode(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A file that could be read.
struct Stored<D> {
    document: D,
    warnings: Vec<String>,
    /// The file's bytes, if they hold anything that the document does not.
    partly_read: Option<Vec<u8>>,
}

/// Reads a document. Writes are atomic, so this takes the lock only to set a damaged file aside.
pub(super) fn load<D: Document>(folder: &DataFolder, warnings: &mut Vec<String>) -> Result<D, DocumentError> {
    let stored = match read(folder) {
        // Read it again under the lock: another copy of the game may have just replaced it with a good one.
        Err(damage @ DocumentError::Damaged(_)) => {
            read_or_set_aside(folder, &folder.lock().or(Err(damage))?, warnings)
        }
        result => result,
    };
    let Some(mut stored) = stored? else { return Ok(D::default()) };
    warnings.append(&mut stored.warnings);
    Ok(stored.document)
}

/// Reads a document that is about to be changed. It is `None` if the file is missing, or has just been set aside.
pub(super) fn load_to_change<D: Document>(
    folder: &DataFolder,
    lock: &Lock,
    warnings: &mut Vec<String>,
) -> Result<Option<D>, DocumentError> {
    Ok(read_or_set_aside(folder, lock, warnings)?.map(|stored| stored.document))
}

/// The document, if its file is there and nothing in it is left out.
pub(super) fn load_if_whole<D: Document>(folder: &DataFolder) -> Option<D> {
    let stored = read(folder).ok()??;
    stored.partly_read.is_none().then_some(stored.document)
}

/// Replaces the document's file, after keeping a copy of it if it cannot be read whole.
pub(super) fn save<D: Document>(
    folder: &DataFolder,
    lock: &Lock,
    document: &D,
    warnings: &mut Vec<String>,
) -> Result<(), DocumentError> {
    let (name, text) = (D::FILE_NAME, document.to_text());
    // An oversized file would be set aside when it is next read.
    check_size(text.len() as u64, D::LARGEST_BYTES)?;
    let stored = read_or_set_aside::<D>(folder, lock, warnings)?;
    // A save that keeps failing needs only one copy.
    let is_kept = |bytes: &[u8]| {
        kept_copies::<D>(folder)
            .any(|copy| folder.read(&copy, D::LARGEST_BYTES).is_ok_and(|kept| kept == bytes))
    };
    if let Some(bytes) = stored.and_then(|stored| stored.partly_read).filter(|bytes| !is_kept(bytes)) {
        let copy = name_for_copy::<D>(folder);
        folder.write(lock, &copy, &bytes)?;
        let path = folder.path_of(&copy);
        warnings.push(tr!(
            "Saving leaves out part of {file}, so it was first kept as {copy}.",
            file = name,
            copy = path.display()
        ));
    }
    Ok(folder.write(lock, name, text.as_bytes())?)
}

/// The names under which earlier files of this document have been kept.
pub(super) fn kept_copies<D: Document>(folder: &DataFolder) -> impl Iterator<Item = String> {
    folder.list("").into_iter().filter(|name| name.starts_with(&copy_prefix::<D>()))
}

/// Parses a JSON object whose `version` is from 1 to `newest`.
pub(super) fn parse_json<D: Document + DeserializeOwned>(
    text: &str,
    newest: u64,
    warnings: &mut Vec<String>,
) -> Result<D, DocumentError> {
    let tree = Tree::parse(text).map_err(DocumentError::Damaged)?;
    match tree.0.get("version").and_then(Value::as_u64) {
        Some(0) => return Err(DocumentError::Damaged(tr("there is no version 0").into())),
        Some(version) if version > newest => return Err(DocumentError::Newer),
        _ => {}
    }
    let (document, unknown_keys) = tree.read().map_err(DocumentError::Damaged)?;
    if let Some(first) = unknown_keys.first() {
        warnings.push(tr!(
            "In {file}, ignored unknown keys, of which the first is {key}.",
            file = D::FILE_NAME,
            key = format!("{first:?}")
        ));
    }
    Ok(document)
}

/// Takes in each of `theirs` that is not among `ours`, under another name if its own is taken.
pub(super) fn merge_texts(ours: &mut BTreeMap<String, String>, theirs: &BTreeMap<String, String>) {
    for (name, text) in theirs {
        let mut names = std::iter::once(name.clone()).chain((2..).map(|copy| format!("{name} ({copy})")));
        let name = names.find(|name| ours.get(name).is_none_or(|kept| kept == text));
        ours.insert(name.expect("the names have no end"), text.clone());
    }
}

/// Saves an edited text. What it replaces is kept too, under another name, unless the edit `started_from` that.
pub(super) fn keep_edit(
    texts: &mut BTreeMap<String, String>,
    name: &str,
    text: &str,
    started_from: impl Fn(&str) -> bool,
) {
    if let Some(other) = texts.insert(name.into(), text.into()).filter(|other| !started_from(other)) {
        merge_texts(texts, &[(name.into(), other)].into());
    }
}

/// The first of `numbered(1)`, `numbered(2)` and so on that no file has.
pub(super) fn first_unused_name(folder: &DataFolder, numbered: impl Fn(u32) -> String) -> String {
    (1..).map(numbered).find(|name| !folder.contains(name)).expect("the names have no end")
}

fn copy_prefix<D: Document>() -> String {
    format!("{}.damaged-", D::FILE_NAME)
}

fn name_for_copy<D: Document>(folder: &DataFolder) -> String {
    first_unused_name(folder, |number| format!("{}{number}", copy_prefix::<D>()))
}

fn read_or_set_aside<D: Document>(
    folder: &DataFolder,
    lock: &Lock,
    warnings: &mut Vec<String>,
) -> Result<Option<Stored<D>>, DocumentError> {
    match read(folder) {
        Err(DocumentError::Damaged(cause)) => {
            let (name, aside) = (D::FILE_NAME, name_for_copy::<D>(folder));
            folder.rename(lock, name, &aside)?;
            let path = folder.path_of(&aside);
            warnings.push(tr!(
                "{file} is damaged ({cause}) and was kept as {copy}.",
                file = name,
                cause,
                copy = path.display()
            ));
            Ok(None)
        }
        result => result,
    }
}

/// Returns `None` if there is no file.
fn read<D: Document>(folder: &DataFolder) -> Result<Option<Stored<D>>, DocumentError> {
    let bytes = match folder.read(D::FILE_NAME, D::LARGEST_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => {
            return match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                ErrorKind::FileTooLarge => Err(DocumentError::Damaged(error.to_string())),
                _ => Err(error.into()),
            };
        }
    };
    let ((text, _, has_bad_bytes), mut warnings) = (encoding_rs::UTF_8.decode(&bytes), Vec::new());
    let document = D::parse(&text, &mut warnings)?;
    let is_whole = warnings.is_empty() && !has_bad_bytes && !D::has_comments(&text);
    Ok(Some(Stored { document, warnings, partly_read: (!is_whole).then_some(bytes) }))
}
