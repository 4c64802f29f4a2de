//! Connects the gallery and the open demo to the rest of the program.

use egui::Ui;

use super::App;
use super::exhibit::OpenDemo;
use crate::demos::{Demo, Values};
use crate::nbody::System;
use crate::ui::demo::{DemoAction, Gallery, GalleryAction};
use crate::ui::{Action, Screen};

impl App {
    pub(super) fn open_demo(&mut self, demo: &'static Demo, values: Values) {
        self.enter_demo(OpenDemo::new(demo, values, &self.store, self.options.reporter));
    }

    pub(super) fn open_system(&mut self, system: System) {
        match &mut self.exhibit {
            Some(open) if open.orbits().is_some() => open.replace_system(system),
            _ => self.enter_demo(OpenDemo::with_system(system, &self.store, self.options.reporter)),
        }
    }

    fn enter_demo(&mut self, open: OpenDemo) {
        self.leave_run();
        self.gallery = Gallery::new(Some(open.demo()));
        self.exhibit = Some(open);
        self.show(Screen::Demo);
    }

    pub(super) fn act_on_demo(&mut self, action: DemoAction) {
        let Some(open) = &mut self.exhibit else { return };
        match action {
            DemoAction::Back => self.act(Action::Back),
            DemoAction::ToggleGizmos => self.act(Action::ToggleGizmos),
            DemoAction::OpenNeighbour(offset) => {
                let demo = open.demo().neighbour(offset);
                self.open_demo(demo, Values::defaults(demo.parameters));
            }
            DemoAction::File(action) => {
                if let Some(message) = open.act_on_file(action, &mut self.store) {
                    self.announce(message);
                }
            }
        }
    }

    pub(super) fn show_gallery(&mut self, ui: &mut Ui) -> Option<Action> {
        Some(match self.gallery.show(ui)? {
            GalleryAction::Back => Action::Back,
            GalleryAction::Open(demo) => Action::OpenDemo(demo.index()),
        })
    }

    pub(super) fn show_demo(&mut self, ui: &mut Ui) -> Option<Action> {
        self.exhibit.as_mut()?.show(ui, self.debug.gizmos).map(Action::Demo)
    }
}
