//! A backup: the player's settings, best runs and progress with their replays, their classroom and their workshop, in one file.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::{Document, DocumentError};
use super::json::Tree;
use super::records::ReplayName;
use super::scores::Scores;
use super::text_files::read_bytes;
use super::{Classroom, Progress, Settings, Workshop};
use crate::platform::check_size;
use crate::words::tr;

const VERSION: u64 = 3;
const LARGEST_BYTES: u64 = 256 << 20;

pub(crate) struct Backup {
    pub(super) settings: Settings,
    pub(super) scores: Scores,
    pub(super) progress: Progress,
    pub(super) classroom: Classroom,
    pub(super) workshop: Workshop,
    /// The bytes of each replay's file.
    pub(super) replays: BTreeMap<ReplayName, Vec<u8>>,
}

/// Each document is there as its own format has it, with its own version.
#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    /// The text of `settings.toml`.
    settings: String,
    scores: Value,
    progress: Value,
    /// Version 1 has none.
    classroom: Option<Value>,
    /// Versions 1 and 2 have none.
    workshop: Option<Value>,
    /// The bytes of each replay's file, in base 64.
    replays: BTreeMap<ReplayName, String>,
}

impl Backup {
    pub(crate) const ENDING: &str = "backup";

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let file = File {
            version: VERSION,
            settings: self.settings.to_text(),
            scores: serde_json::to_value(&self.scores).expect("scores are plain data"),
            progress: serde_json::to_value(&self.progress).expect("progress is plain data"),
            classroom: Some(serde_json::to_value(&self.classroom).expect("the classroom is plain data")),
            workshop: Some(serde_json::to_value(&self.workshop).expect("the workshop is plain data")),
            replays: self
                .replays
                .iter()
                .map(|(name, bytes)| (name.clone(), STANDARD.encode(bytes)))
                .collect(),
        };
        serde_json::to_vec_pretty(&file).expect("a backup is plain data")
    }

    /// Takes a file only if all of it can be read, so that an import never drops a part unnoticed.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let tree = Tree::parse(&encoding_rs::UTF_8.decode(bytes).0)?;
        match tree.0.get("version").and_then(Value::as_u64) {
            Some(1..=VERSION) => {}
            Some(1..) => return Err(DocumentError::Newer.to_string()),
            _ => return Err(tr("it is not a backup").into()),
        }
        let (file, unknown_keys) = tree.read::<File>()?;
        if let Some(key) = unknown_keys.first() {
            return Err(tr!("it has the unknown key {key}", key = format!("{key:?}")));
        }
        let decode = |(name, text): (ReplayName, String)| match STANDARD.decode(text) {
            Ok(bytes) => Ok((name, bytes)),
            Err(cause) => Err(tr!("{file} is damaged ({cause})", file = name.in_folder(), cause)),
        };
        Ok(Self {
            settings: whole(&file.settings)?,
            scores: whole(&file.scores.to_string())?,
            progress: whole(&file.progress.to_string())?,
            classroom: whole_if_there(file.classroom)?,
            workshop: whole_if_there(file.workshop)?,
            replays: file.replays.into_iter().map(decode).collect::<Result<_, _>>()?,
        })
    }
}

fn whole_if_there<D: Document>(document: Option<Value>) -> Result<D, String> {
    document.map_or(Ok(D::default()), |document| whole(&document.to_string()))
}

fn whole<D: Document>(text: &str) -> Result<D, String> {
    let mut warnings = Vec::new();
    let document = check_size(text.len() as u64, D::LARGEST_BYTES)
        .map_err(DocumentError::from)
        .and_then(|()| D::parse(text, &mut warnings))
        .map_err(|cause| tr!("in its {file}, {cause}", file = D::FILE_NAME, cause))?;
    match warnings.first() {
        Some(warning) => {
            Err(tr!("part of it would be left out ({cause})", cause = warning.trim_end_matches(['.', '。'])))
        }
        None => Ok(document),
    }
}

/// The bytes of a backup's file. The error is one sentence that names it.
pub(crate) fn read_backup_bytes(path: &Path) -> Result<Vec<u8>, String> {
    read_bytes(path, LARGEST_BYTES)
}
