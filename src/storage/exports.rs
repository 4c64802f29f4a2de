//! Screenshots and exports, which are saved for the user and each get a new name.

use std::error::Error;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

use super::{Store, document};
use crate::platform;
use crate::words::tr;

pub(super) const EXPORTS: &str = "exports";
pub(super) const SCREENSHOTS: &str = "screenshots";

impl Store {
    /// Saves `picture` under a new name in the screenshots folder, and returns its path.
    pub(crate) fn save_screenshot(&mut self, picture: &RgbaImage) -> Option<PathBuf> {
        self.save_new(SCREENSHOTS, "", "png", &png_of(picture))
    }

    /// Saves a file in the exports folder, under a new name that starts with the letters and digits of `name`.
    pub(crate) fn export(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Option<PathBuf> {
        let name = String::from_iter(name.chars().take(50));
        let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        self.save_new(EXPORTS, &String::from_iter(words.map(|word| format!("{word}-"))), extension, bytes)
    }

    pub(crate) fn export_picture(&mut self, name: &str, picture: &RgbaImage) -> Option<PathBuf> {
        self.export(name, "png", &png_of(picture))
    }

    /// The names of the files in the exports folder with this extension, newest first.
    pub(crate) fn exported(&self, extension: &str) -> Vec<String> {
        let mut names = self.folder.as_ref().map(|folder| folder.list(EXPORTS)).unwrap_or_default();
        names.retain(|name| {
            Path::new(name).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        });
        names.sort_by(|a, b| b.cmp(a));
        names
    }

    pub(crate) fn exported_path(&self, name: &str) -> PathBuf {
        self.folder.as_ref().map(|folder| folder.path_of(EXPORTS).join(name)).unwrap_or_default()
    }

    fn save_new(&mut self, subfolder: &str, prefix: &str, extension: &str, bytes: &[u8]) -> Option<PathBuf> {
        let save = || -> Result<PathBuf, Box<dyn Error>> {
            let folder = self.folder.as_ref().ok_or(tr("there is no data folder"))?;
            let (lock, today) = (folder.lock()?, platform::today());
            let name = document::first_unused_name(folder, |number| {
                format!("{subfolder}/{prefix}{today}-{number:03}.{extension}")
            });
            Ok(folder.hand_over(&lock, &name, bytes)?)
        };
        match save() {
            Ok(path) => Some(path),
            Err(error) => {
                self.warnings.push(tr!(
                    "Could not save to {folder}: {cause}.",
                    folder = subfolder,
                    cause = error
                ));
                None
            }
        }
    }
}

fn png_of(picture: &RgbaImage) -> Vec<u8> {
    let mut png = Vec::new();
    picture.write_to(&mut Cursor::new(&mut png), ImageFormat::Png).expect("a window has pixels");
    png
}
