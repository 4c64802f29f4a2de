//! Reading a user's model for the `inspect` and `view` commands and the `--block` flag.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Failure, print_json, progress, wrong_call};
use crate::app::UserModel;
use crate::game::{Mode, Scenario};
use crate::platform::{Cancellation, print_message};
use crate::storage::read_model;

#[derive(clap::Args)]
pub(crate) struct BlockChoice {
    /// For sandbox: drop this model in place of cubes
    #[arg(long, value_name = "FILE.obj")]
    block: Option<PathBuf>,
}

impl BlockChoice {
    pub(crate) fn read(&self, mode: Option<Mode>) -> Result<Option<Arc<UserModel>>, Failure> {
        if self.block.is_some() && !mode.is_some_and(|mode| Scenario::of(mode).free_play) {
            wrong_call("--block is only for sandbox".into());
        }
        self.block.as_deref().map(read).transpose()
    }
}

pub(crate) fn read(file: &Path) -> Result<Arc<UserModel>, Failure> {
    let model = progress::while_reading(file, |file| UserModel::read(file, &Cancellation::default()))?;
    for warning in &model.facts.warnings {
        print_message(format!("warning: {}: {warning}", file.display()));
    }
    Ok(model)
}

pub(crate) fn inspect(file: &Path) -> Result<(), Failure> {
    let (_, facts) = progress::while_reading(file, |file| read_model(file, &Cancellation::default()))?;
    print_json(&facts)
}
