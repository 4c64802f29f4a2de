//! Versioned text files in the data folder, and what becomes of one that is damaged or from a newer release.

use std::io::{self, ErrorKind};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::platform::{DataFolder, Lock, files};

/// A versioned text file in the data folder. The default value stands for a missing file.
pub(crate) trait Document: Default {
    const FILE_NAME: &str;
    const LARGEST_BYTES: u64;

    /// Adds a sentence to `warnings` for each part that was left out of a file that is otherwise good.
    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError>;
    fn to_text(&self) -> String;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DocumentError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Reads a document. Writes are atomic, so this takes the lock only to set a damaged file aside.
pub(super) fn load<D: Document>(folder: &DataFolder, warnings: &mut Vec<String>) -> Result<D, DocumentError> {
    let mut parse_warnings = Vec::new();
    match read(folder, &mut parse_warnings) {
        Ok(document) => {
            warnings.append(&mut parse_warnings);
            Ok(document)
        }
        // Read it again under the lock: another copy of the game may have just replaced it with a good one.
        Err(damage @ DocumentError::Damaged(_)) => {
            load_to_change(folder, &folder.lock().or(Err(damage))?, warnings)
        }
        Err(error) => Err(error),
    }
}

/// Reads a document, and succeeds only if its file may be replaced. A damaged file is first set aside.
pub(super) fn load_to_change<D: Document>(
    folder: &DataFolder,
    lock: &Lock,
    warnings: &mut Vec<String>,
) -> Result<D, DocumentError> {
    match read(folder, &mut Vec::new()) {
        Err(DocumentError::Damaged(cause)) => {
            let name = D::FILE_NAME;
            let aside = first_unused_name(folder, |number| format!("{name}.damaged-{number}"));
            folder.rename(lock, name, &aside)?;
            let path = folder.path_of(&aside);
            warnings.push(format!("{name} is damaged ({cause}) and was kept as {}.", path.display()));
            Ok(D::default())
        }
        result => result,
    }
}

/// Refuses to write a file that would be set aside as oversized when it is next read.
pub(super) fn save<D: Document>(folder: &DataFolder, lock: &Lock, document: &D) -> io::Result<()> {
    let text = document.to_text();
    files::check_size(text.len() as u64, D::LARGEST_BYTES)?;
    folder.write(lock, D::FILE_NAME, text.as_bytes())
}

/// Parses a JSON object whose `version` is from 1 to `newest`.
pub(super) fn parse_json<D: DeserializeOwned>(text: &str, newest: u64) -> Result<D, DocumentError> {
    /// The part of the file that every version has in common.
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let damaged = |error: serde_json::Error| DocumentError::Damaged(error.to_string());
    match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
        0 => Err(DocumentError::Damaged("there is no version 0".into())),
        version if version > newest => Err(DocumentError::Newer),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// The first of `numbered(1)`, `numbered(2)` and so on that no file has.
pub(super) fn first_unused_name(folder: &DataFolder, numbered: impl Fn(u32) -> String) -> String {
    (1..).map(numbered).find(|name| !folder.contains(name)).expect("the names have no end")
}

fn read<D: Document>(folder: &DataFolder, warnings: &mut Vec<String>) -> Result<D, DocumentError> {
    match folder.read(D::FILE_NAME, D::LARGEST_BYTES) {
        Ok(bytes) => D::parse(&encoding_rs::UTF_8.decode(&bytes).0, warnings),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(D::default()),
            ErrorKind::FileTooLarge => Err(DocumentError::Damaged(error.to_string())),
            _ => Err(error.into()),
        },
    }
}
