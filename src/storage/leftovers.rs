//! Clearing what an interrupted save has left in the data folder.

use std::collections::HashSet;
use std::io;

use super::Progress;
use super::document;
use super::exports::{EXPORTS, SCREENSHOTS};
use super::records::{REPLAYS, Records, ReplayName};
use super::scores::Scores;
use crate::platform::DataFolder;

/// Removes unfinished files, and replays that no record lists.
pub(super) fn clear(folder: &DataFolder) -> io::Result<()> {
    // Taking the lock would create the folder.
    if find(folder).is_empty() {
        return Ok(());
    }
    // What was found may have been another copy's save under way. With the lock held, none is.
    let lock = folder.lock()?;
    find(folder).iter().try_for_each(|name| folder.remove(&lock, name))
}

fn find(folder: &DataFolder) -> Vec<String> {
    let drafts =
        ["", REPLAYS, SCREENSHOTS, EXPORTS].into_iter().flat_map(|subfolder| folder.drafts(subfolder));
    drafts.chain(orphans::<Scores>(folder)).chain(orphans::<Progress>(folder)).collect()
}

/// The replays that are named as `R` names its own, and that it does not list. There are none unless the list is
/// sure to be complete: a damaged file may be mended and put back, and then needs its replays.
fn orphans<R: Records>(folder: &DataFolder) -> Vec<String> {
    let is_complete = document::kept_copies::<R>(folder).next().is_none();
    let Some(records) = document::load_if_whole::<R>(folder).filter(|_| is_complete) else {
        return Vec::new();
    };
    let listed: HashSet<_> = records.replays().collect();
    let names = folder.list(REPLAYS).into_iter().filter_map(|name| ReplayName::try_from(name).ok());
    let orphans = names.filter(|name| name.kind().is_some_and(R::is_replay_kind) && !listed.contains(name));
    orphans.map(|name| name.in_folder()).collect()
}
