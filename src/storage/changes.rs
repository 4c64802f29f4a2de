//! Changes that wait to be made to a document.

use super::document::{self, Document, DocumentError};
use crate::platform::DataFolder;

/// Each is made to whatever the file holds at the time, so that two copies of the game lose nothing of each other's.
#[derive(Default)]
pub(super) struct Changes<D>(Vec<Box<Change<D>>>);

type Change<D> = dyn Fn(&mut D) + Send;

impl<D: Document + Clone + PartialEq> Changes<D> {
    pub(super) fn add(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        self.0.push(Box::new(change));
    }

    pub(super) fn made_to(&self, mut document: D) -> D {
        for change in &self.0 {
            change(&mut document);
        }
        document
    }

    /// Makes them to the file, and forgets them if that succeeds.
    pub(super) fn save(
        &mut self,
        folder: &DataFolder,
        warnings: &mut Vec<String>,
    ) -> Result<(), DocumentError> {
        if !self.0.is_empty() {
            let lock = folder.lock()?;
            let before: D = document::load_to_change(folder, &lock, warnings)?.unwrap_or_default();
            let after = self.made_to(before.clone());
            if after != before {
                document::save(folder, &lock, &after, warnings)?;
            }
            self.0.clear();
        }
        Ok(())
    }
}
