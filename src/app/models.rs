//! Users' models: reading one, viewing it, and making it Sandbox's block.

use std::path::Path;
use std::sync::Arc;

use egui::Ui;

use super::App;
use crate::assets::ImportedMesh;
use crate::assets::obj::Facts;
use crate::game::Mode;
use crate::stage::{Block, Turntable};
use crate::storage::read_model;
use crate::ui::{Action, Screen, viewer};

pub(crate) struct UserModel {
    /// Of its file.
    pub name: String,
    pub facts: Facts,
    mesh: Arc<ImportedMesh>,
    pub block: Block,
}

impl UserModel {
    /// The error is one sentence that starts with the file's name.
    pub(crate) fn read(path: &Path) -> Result<Arc<Self>, String> {
        let (model, facts) = read_model(path)?;
        let mesh = Arc::new(ImportedMesh::new(model));
        let block = Block::of_model(mesh.clone()).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Arc::new(Self { name, facts, mesh, block }))
    }
}

pub(super) struct Viewer {
    pub model: Arc<UserModel>,
    pub turntable: Turntable,
}

impl App {
    pub(super) fn view(&mut self, model: Arc<UserModel>) {
        self.viewer = Some(Viewer { turntable: Turntable::new(model.mesh.clone(), &model.facts), model });
        self.show(Screen::Viewer);
    }

    /// Starts Sandbox afresh, with `None` for cubes.
    pub(super) fn play_with(&mut self, block: Option<Arc<UserModel>>) {
        self.options.block = block;
        self.play(Mode::Sandbox);
    }

    pub(super) fn show_viewer(&mut self, ui: &mut Ui) -> Option<Action> {
        let Viewer { model, turntable } = self.viewer.as_mut()?;
        viewer::show(ui, &model.name, &model.facts, turntable, self.debug.gizmos)
    }
}
