//! The player's data folder, as keys of the browser's local storage. A value has one character for each byte.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use wasm_bindgen::prelude::wasm_bindgen;

use super::host::download;
use crate::platform::check_size;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readItem)]
    fn read_item(key: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = listKeys)]
    fn list_keys() -> Vec<String>;
    /// Gives the reason if it fails.
    #[wasm_bindgen(js_name = writeItem)]
    fn write_item(key: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(js_name = removeItem)]
    fn remove_item(key: &str);
}

/// Other sites may share the origin, and so its storage.
pub(crate) fn default_data_dir() -> Option<PathBuf> {
    Some("space-elevator".into())
}

pub(crate) struct DataFolder(PathBuf);

/// Local storage has no lock. Each write is whole, and a save reads and merges within the same turn of the page.
pub(crate) struct Lock;

impl DataFolder {
    pub(crate) fn at(path: PathBuf) -> Self {
        Self(path)
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.0.display())
    }

    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        name.into()
    }

    pub(crate) fn lock(&self) -> io::Result<Lock> {
        Ok(Lock)
    }

    /// Storage that is blocked reads as empty. The page warns of that once, at the start.
    pub(crate) fn read(&self, name: &str, largest_bytes: u64) -> io::Result<Vec<u8>> {
        let bytes = read_item(&self.key(name)).ok_or(ErrorKind::NotFound)?;
        check_size(bytes.len() as u64, largest_bytes).map(|()| bytes)
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        list_keys().contains(&self.key(name))
    }

    pub(crate) fn list(&self, subfolder: &str) -> Vec<String> {
        let prefix = format!("{}/", self.key(subfolder).trim_end_matches('/'));
        let name_of =
            |key: String| key.strip_prefix(&prefix).filter(|name| !name.contains('/')).map(String::from);
        list_keys().into_iter().filter_map(name_of).collect()
    }

    pub(crate) fn write(&self, _: &Lock, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_item(&self.key(name), bytes).map_or(Ok(()), |reason| Err(io::Error::other(reason)))
    }

    /// Gives the user a file as a download, and returns its name.
    pub(crate) fn hand_over(&self, _: &Lock, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let file_name = name.rsplit('/').next().unwrap_or(name);
        download(file_name, bytes);
        Ok(file_name.into())
    }

    /// A write is never half done.
    pub(crate) fn drafts(&self, _subfolder: &str) -> Vec<String> {
        Vec::new()
    }

    pub(crate) fn rename(&self, lock: &Lock, name: &str, new_name: &str) -> io::Result<()> {
        self.write(lock, new_name, &self.read(name, u64::MAX)?)?;
        self.remove(lock, name)
    }

    pub(crate) fn remove(&self, _: &Lock, name: &str) -> io::Result<()> {
        remove_item(&self.key(name));
        Ok(())
    }
}
