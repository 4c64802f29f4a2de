//! The files that the user last picked or dropped, as a folder. Only a worker may wait for a read, so these work
//! only within a task.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::check_size;
use crate::words::tr;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = offeredPaths)]
    fn offered_paths() -> Vec<String>;
    #[wasm_bindgen(js_name = offeredSize)]
    fn offered_size(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = readOffered)]
    fn read_offered(path: &str) -> Option<Vec<u8>>;
    /// A download that fails ends the task, and the page says so.
    #[wasm_bindgen(js_name = fetchAsset)]
    pub(crate) fn fetch_asset(path: &str) -> Vec<u8>;
}

/// `path` with no `.` or `..` in it. Nothing lies above the folder.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for step in path.components() {
        match step {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => drop(plain.pop()),
            _ => {}
        }
    }
    plain
}

pub(crate) fn read_at_most(path: &Path, largest_bytes: u64) -> io::Result<Vec<u8>> {
    let path = plain(path).to_string_lossy().into_owned();
    check_size(offered_size(&path).ok_or(ErrorKind::NotFound)? as u64, largest_bytes)?;
    read_offered(&path).ok_or_else(|| io::Error::other(tr("the browser could not read it")))
}

pub(crate) use read_at_most as read_regular_at_most;

pub(crate) fn list(folder: &Path) -> impl Iterator<Item = OsString> + use<> {
    let folder = plain(folder);
    let name_of = |path: String| Some(Path::new(&path).strip_prefix(&folder).ok()?.iter().next()?.to_owned());
    std::collections::BTreeSet::from_iter(offered_paths().into_iter().filter_map(name_of)).into_iter()
}

pub(crate) fn exists(path: &Path) -> bool {
    let path = plain(path);
    offered_paths().iter().any(|offered| Path::new(offered).starts_with(&path))
}

pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(Path::new("/").join(path))
}

/// A page has no `--record`, and saves by download.
pub(crate) fn write_atomically(_: &Path, _: &[u8]) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
