//! The N-body demo's own controls and canvas, which the demo screen shows in place of the usual ones.

mod body_panel;
mod panel;
mod pointer;
mod sparks;
mod viewport;

use egui::{Painter, Response, Ui};
use viewport::OrbitsViewport;

use super::demo::{Overlay, Surroundings};
use crate::demos::nbody::{Edit, Follow, Framing, Orbits};
use crate::demos::{Limits, Timeline, Values};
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
            if matches!(viewport.framing.follow, Follow::Body(id) if absorbed.contains(&id)) {
                viewport.framing.follow = Follow::Body(body.id);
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

    pub(super) fn framing(&self) -> Framing {
        self.viewport.framing
    }

    /// Shows the panel's section on the whole system.
    pub(super) fn show_controls(
        &mut self,
        ui: &mut Ui,
        timeline: &mut Timeline,
        values: &mut Values,
        limits: &Limits,
    ) {
        if let Some(edit) = panel::show(ui, orbits_of(timeline), values, &mut self.viewport, limits) {
            self.apply(edit, timeline);
        }
    }

    /// Shows the panel's section on one body.
    pub(super) fn show_body(&mut self, ui: &mut Ui, timeline: &mut Timeline, limits: &Limits) {
        if let Some(edit) = body_panel::show(ui, orbits_of(timeline), &mut self.viewport, limits) {
            let is_new = matches!(edit, Edit::Add(_));
            self.apply(edit, timeline);
            if is_new && self.refusal.is_none() {
                self.viewport.selected = orbits_of(timeline).system.bodies().last().map(|body| body.id);
            }
        }
    }

    pub(super) fn show_canvas(
        &mut self,
        ui: &Ui,
        area: (&Response, &Painter),
        timeline: &mut Timeline,
        overlay: &mut Overlay,
        around: &Surroundings,
    ) {
        self.sparks.clear();
        if let Some(edit) = self.viewport.show(ui, area, timeline, (overlay, around), &mut self.sparks) {
            self.apply(edit, timeline);
            ui.request_repaint();
        }
    }

    fn apply(&mut self, edit: Edit, timeline: &mut Timeline) {
        let orbits = orbits_of(timeline);
        if matches!(edit, Edit::Delete(id) if self.viewport.framing.follow == Follow::Body(id)) {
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
