//! Documents whose entries each have a replay, and how the two are saved together.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, DocumentError};
use super::replay_file;
use crate::platform::DataFolder;
use crate::words::tr;

pub(super) const REPLAYS: &str = "replays";

/// A document of a player's best results, each of which names a file in the replay folder.
pub(super) trait Records: Document + Clone + PartialEq {
    /// Takes in the entries of `other` that earn a place, and drops those that they displace.
    fn merge(&mut self, other: &Self);
    fn replays(&self) -> impl Iterator<Item = &ReplayName>;
    /// Whether this document gives its replays names of this [`ReplayName::kind`].
    fn is_replay_kind(kind: &str) -> bool;

    fn has_replay(&self, name: &ReplayName) -> bool {
        self.replays().any(|listed| listed == name)
    }
}

/// A bare file name, so that reading or deleting it cannot reach outside the replay folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ReplayName(String);

impl ReplayName {
    /// `kind` is a word of the game's own, and never text from a file or a player.
    pub(super) fn new(kind: &str, hash: u64) -> Self {
        Self(format!("{kind}-{hash:016x}.replay"))
    }

    /// The word that the name starts with, if it has exactly the form that [`Self::new`] gives.
    pub(super) fn kind(&self) -> Option<&str> {
        let (kind, hash) = self.0.strip_suffix(".replay")?.rsplit_once('-')?;
        (Self::new(kind, u64::from_str_radix(hash, 16).ok()?) == *self).then_some(kind)
    }

    /// The file's name within the data folder.
    pub(super) fn in_folder(&self) -> String {
        format!("{REPLAYS}/{}", self.0)
    }
}

impl TryFrom<String> for ReplayName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.strip_suffix(".replay") {
            Some(stem) if stem.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') => {
                Ok(Self(name))
            }
            _ => Err(tr!("{name} is not the name of a replay", name = format!("{name:?}"))),
        }
    }
}

/// Entries and their replays that are not on disk yet. They wait here until a save succeeds.
#[derive(Default)]
pub(super) struct Unsaved<R> {
    records: R,
    /// The bytes of each replay's file.
    replays: BTreeMap<ReplayName, Vec<u8>>,
}

impl<R: Records> Unsaved<R> {
    /// Adds `entries`. `replay_of` gives the file of each one's replay, if there is one.
    pub(super) fn add(&mut self, entries: &R, replay_of: impl Fn(&ReplayName) -> Option<Vec<u8>>) {
        self.replays.extend(entries.replays().filter_map(|name| Some((name.clone(), replay_of(name)?))));
        self.records.merge(entries);
        self.replays.retain(|name, _| self.records.has_replay(name));
    }

    /// What `saved` will be once these entries are in it.
    pub(super) fn over(&self, mut saved: R) -> R {
        saved.merge(&self.records);
        saved
    }

    pub(super) fn replay(&self, name: &ReplayName) -> Option<&[u8]> {
        self.replays.get(name).map(Vec::as_slice)
    }

    /// Merges the entries into the file, and forgets them if that succeeds.
    pub(super) fn save(
        &mut self,
        folder: &DataFolder,
        warnings: &mut Vec<String>,
    ) -> Result<(), DocumentError> {
        if self.records != R::default() {
            self.write(folder, warnings)?;
            *self = Self::default();
        }
        Ok(())
    }

    /// The order of the steps means that, whenever the process dies, every listed entry has its replay.
    fn write(&self, folder: &DataFolder, warnings: &mut Vec<String>) -> Result<(), DocumentError> {
        let lock = folder.lock()?;
        let before: R = document::load_to_change(folder, &lock, warnings)?.unwrap_or_default();
        let after = self.over(before.clone());
        if after == before {
            return Ok(());
        }
        for (name, bytes) in self.replays.iter().filter(|(name, _)| after.has_replay(name)) {
            match replay_file::check_size(bytes) {
                Ok(()) => folder.write(&lock, &name.in_folder(), bytes)?,
                // Trying again would never help, and would hold up every later entry.
                Err(cause) => warnings.push(tr!("The result was saved without its replay: {cause}.", cause)),
            }
        }
        document::save(folder, &lock, &after, warnings)?;
        for name in before.replays().filter(|name| !after.has_replay(name)) {
            // A replay that cannot be removed only takes up room.
            folder.remove(&lock, &name.in_folder()).ok();
        }
        Ok(())
    }
}
