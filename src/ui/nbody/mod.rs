//! The N-body demo's own controls and canvas, which the demo screen shows in place of the usual ones.

mod panel;
mod pointer;
mod sparks;
mod viewport;

use egui::{Painter, Response, Ui};
use viewport::{Follow, OrbitsViewport};

use super::demo::DemoAction;
use crate::demos::nbody::{Edit, Orbits};
use crate::demos::{Timeline, Values};
use crate::nbody::Merge;
use crate::render::Spark;

pub(super) struct OrbitsView {
    viewport: OrbitsViewport,
    /// The bodies as last laid out, for the renderer to draw under the interface.
    pub sparks: Vec<Spark>,
    /// Why the last edit was refused, if it was.
    pub refusal: Option<String>,
}

/// The present state of a timeline that an [`OrbitsView`] was made for.
fn orbits_of(timeline: &Timeline) -> &Orbits {
    timeline.now().state().expect("a demo's state keeps its type")
}

impl OrbitsView {
    pub(super) fn new(orbits: &Orbits) -> Self {
        Self { viewport: OrbitsViewport::new(orbits), sparks: Vec::new(), refusal: None }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.viewport.drag.is_some()
    }

    /// Moves the selection and the camera from each absorbed body to the one that absorbed it.
    pub(super) fn follow_merges(&mut self, merges: &[Merge]) {
        let viewport = &mut self.viewport;
        for Merge { body, absorbed, .. } in merges {
            if matches!(viewport.follow, Follow::Body(id) if absorbed.contains(&id)) {
                viewport.follow = Follow::Body(body.id);
            }
            if viewport.selected.is_some_and(|id| absorbed.contains(&id)) {
                viewport.selected = Some(body.id);
            }
        }
    }

    /// The id of the body that the panel edits.
    pub(super) fn selected(&self) -> Option<u32> {
        self.viewport.selected
    }

    /// Shows the panel's section on the whole system.
    pub(super) fn show_controls(
        &mut self,
        ui: &mut Ui,
        timeline: &mut Timeline,
        values: &mut Values,
        saved_systems: &[String],
    ) -> Option<DemoAction> {
        if let Some(edit) = panel::system(ui, timeline, values, &mut self.viewport) {
            self.apply(edit, timeline);
        }
        panel::files(ui, saved_systems)
    }

    /// Shows the panel's section on one body.
    pub(super) fn show_body(&mut self, ui: &mut Ui, timeline: &mut Timeline) {
        if let Some(edit) = panel::body(ui, orbits_of(timeline), &mut self.viewport) {
            self.apply(edit, timeline);
        }
    }

    pub(super) fn show_canvas(
        &mut self,
        ui: &Ui,
        area: (&Response, &Painter),
        timeline: &mut Timeline,
        gizmos: bool,
    ) {
        self.sparks.clear();
        if let Some(edit) = self.viewport.show(ui, area, timeline, gizmos, &mut self.sparks) {
            self.apply(edit, timeline);
            ui.request_repaint();
        }
    }

    fn apply(&mut self, edit: Edit, timeline: &mut Timeline) {
        let orbits = orbits_of(timeline);
        if matches!(edit, Edit::Delete(id) if self.viewport.follow == Follow::Body(id)) {
            self.viewport.start_following(Follow::Nothing, orbits);
        }
        match orbits.edited(edit) {
            Ok(edited) => {
                timeline.replace_state(edited);
                self.refusal = None;
            }
            Err(error) => self.refusal = Some(error.to_string()),
        }
    }
}
