//! The folder in which the game keeps the player's settings, best runs and exports.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::files;

/// The name of a file that is being written under the [`Lock`] starts with this.
const DRAFT_PREFIX: &str = ".space-elevator-saving-";

/// The player's data folder. A file in it is addressed by a relative name with `/` between folders, such as
/// `replays/best.replay`. Anyone may read, but a change takes the [`Lock`].
pub(crate) struct DataFolder(PathBuf);

/// Keeps other running copies of the game from changing the folder until it is dropped.
pub(crate) struct Lock {
    _file: File,
}

impl DataFolder {
    /// Touches nothing on disk: the folder is created when it is first locked.
    pub(crate) fn at(path: PathBuf) -> Self {
        Self(path)
    }

    /// Where the user can find the file called `name`.
    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.clone(), |path, step| path.join(step))
    }

    /// Waits until no other copy of the game holds the lock. The system releases the lock of a process that dies.
    pub(crate) fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().write(true).create(true).truncate(false).open(self.path_of("lock"))?;
        file.lock()?;
        Ok(Lock { _file: file })
    }

    /// Reads a whole file, or fails with [`io::ErrorKind::FileTooLarge`] if it is longer than `largest_bytes`.
    pub(crate) fn read(&self, name: &str, largest_bytes: u64) -> io::Result<Vec<u8>> {
        files::read_at_most(&self.path_of(name), largest_bytes)
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        files::exists(&self.path_of(name))
    }

    /// The bare names of the files in `subfolder`, in no particular order.
    pub(crate) fn list(&self, subfolder: &str) -> Vec<String> {
        files::list(&self.path_of(subfolder)).filter_map(|name| name.into_string().ok()).collect()
    }

    /// Replaces or creates a file atomically, so that a reader sees all of the old contents or all of the new.
    pub(crate) fn write(&self, _: &Lock, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_of(name);
        files::create_folders_for(&path)?;
        files::write_through_draft(&path, bytes, DRAFT_PREFIX)
    }

    /// Writes a file that is for the user and not for the game, such as a screenshot, and returns where it is.
    pub(crate) fn hand_over(&self, lock: &Lock, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        self.write(lock, name, bytes).map(|()| self.path_of(name))
    }

    /// The relative names of the files in `subfolder` that [`Self::write`] has not finished. Those that the holder of
    /// the lock finds never will be.
    pub(crate) fn drafts(&self, subfolder: &str) -> Vec<String> {
        let drafts = self.list(subfolder).into_iter().filter(|name| name.starts_with(DRAFT_PREFIX));
        drafts.map(|name| format!("{subfolder}/{name}")).collect()
    }

    pub(crate) fn rename(&self, _: &Lock, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path_of(name), self.path_of(new_name))
    }

    /// Removes a file. One that is gone already is no error.
    pub(crate) fn remove(&self, _: &Lock, name: &str) -> io::Result<()> {
        files::remove(&self.path_of(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_written_listed_renamed_read_and_removed_by_its_relative_name() {
        let parent = tempfile::TempDir::new().unwrap();
        let folder = DataFolder::at(parent.path().join("data"));
        assert_eq!(folder.list("notes"), [""; 0]);
        let lock = folder.lock().unwrap();
        folder.write(&lock, "notes/a", b"four").unwrap();
        assert_eq!(folder.list("notes"), ["a"]);
        folder.rename(&lock, "notes/a", "b").unwrap();
        assert_eq!(folder.read("b", 4).unwrap(), b"four");
        assert_eq!(folder.read("b", 3).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
        folder.remove(&lock, "b").unwrap();
        assert!(!folder.contains("b") && folder.remove(&lock, "b").is_ok());
    }
}
