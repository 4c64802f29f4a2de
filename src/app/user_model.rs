//! A user's model, ready for the viewer and for free play.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::assets::ImportedMesh;
use crate::assets::obj::Facts;
use crate::platform::Cancellation;
use crate::stage::Block;
use crate::storage::read_model;

#[derive(Serialize, Deserialize)]
pub(crate) struct UserModel {
    pub file_name: String,
    pub facts: Facts,
    pub block: Block,
}

impl UserModel {
    /// The error is one sentence that starts with the file's name.
    pub(crate) fn read(path: &Path, cancellation: &Cancellation) -> Result<Arc<Self>, String> {
        let (model, facts) = read_model(path, cancellation)?;
        let with_path = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
        let mesh = Arc::new(
            ImportedMesh::new_unless_cancelled(model, cancellation).map_err(|cause| with_path(&cause))?,
        );
        let block = Block::of_model(mesh).map_err(|cause| with_path(&cause))?;
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Arc::new(Self { file_name, facts, block }))
    }
}
