//! Where the system keeps programs and their data.

use std::path::PathBuf;

/// Where the player's data folder is unless `--data-dir` says otherwise. `None` if the user has no home folder.
pub(crate) fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "space-elevator").map(|folders| folders.data_dir().into())
}

/// The folder in which the desktop looks for this user's menu entries and icons.
#[cfg(target_os = "linux")]
pub(crate) fn desktop_data_dir() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().into())
}

/// The path of the running program.
#[cfg(target_os = "linux")]
pub(crate) fn program_path() -> std::io::Result<PathBuf> {
    std::env::current_exe()
}
