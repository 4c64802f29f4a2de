//! A demo, and the keys that work it.

use egui::Ui;
use winit::keyboard::KeyCode;

use super::GalleryPage;
use crate::app::input::tap;
use crate::app::link::{Link, TooLarge};
use crate::app::open_demo::OpenDemo;
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::demos::{Demo, PlaybackAction, Values};
use crate::nbody::System;
use crate::render::Spark;
use crate::storage::{Control, Input, PadButton};
use crate::ui::demo::DemoAction;

pub(crate) struct DemoPage(pub(in crate::app) OpenDemo);

impl DemoPage {
    pub(in crate::app) fn new(demo: &'static Demo, values: Values, shared: &Shared) -> Self {
        Self(OpenDemo::new(demo, values, &shared.store, shared.options.reporter))
    }

    /// Opens the N-body demo on a system from a file.
    pub(in crate::app) fn with_system(system: System, values: Values, shared: &Shared) -> Self {
        Self(OpenDemo::with_system(system, values, &shared.store, shared.options.reporter))
    }

    fn open_neighbour(&self, offset: isize, shared: &Shared) -> Go {
        let demo = self.0.demo().neighbour(offset);
        Go::replace(Self::new(demo, Values::defaults(demo.parameters), shared))
    }
}

impl Screen for DemoPage {
    fn name(&self) -> String {
        self.0.demo().id.into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let gizmos_key = shared.prompter().name(Control::Gizmos);
        match self.0.show(ui, shared.debug.gizmos, &gizmos_key)? {
            DemoAction::Back => return Some(self.back(shared)),
            DemoAction::OpenNeighbour(offset) => return Some(self.open_neighbour(offset, shared)),
            DemoAction::ToggleGizmos => shared.debug.gizmos ^= true,
            DemoAction::CopyLink => return Some(Go::Errand(Errand::CopyLink)),
            DemoAction::PickFile => return Some(Go::Errand(Errand::OpenFile)),
            DemoAction::File(action) => {
                if let Some(message) = self.0.act_on_file(action, &mut shared.store) {
                    shared.announce(message);
                }
            }
        }
        Some(Go::Stay)
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_demo(self.0.timeline()))
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        shared.sounds.extend(self.0.advance(seconds));
        None
    }

    fn step(&mut self, _: &mut Shared) -> Option<Go> {
        self.0.step();
        None
    }

    fn is_moving(&self) -> bool {
        self.0.is_moving()
    }

    /// Space stops and starts the demo, and must not also press the highlighted button.
    fn claims(&self, input: Input, shared: &Shared) -> bool {
        input == Input::Key(KeyCode::Space) && !shared.focus.typing
    }

    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        match input {
            Input::Key(KeyCode::PageDown) | Input::Pad(PadButton::RightShoulder) => {
                Some(self.open_neighbour(1, shared))
            }
            Input::Key(KeyCode::PageUp) | Input::Pad(PadButton::LeftShoulder) => {
                Some(self.open_neighbour(-1, shared))
            }
            Input::Key(KeyCode::Space) | Input::Pad(PadButton::Start) => {
                self.0.control_playback(PlaybackAction::Toggle);
                Some(Go::Stay)
            }
            // A gamepad has no pointer, so its first press gives the panel a highlight to move.
            Input::Pad(button) if button != PadButton::East && shared.focus.highlighted.is_none() => {
                shared.focus.pad_keys.extend(tap(egui::Key::Tab));
                None
            }
            _ => None,
        }
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        if control == Control::Restart {
            self.0.control_playback(PlaybackAction::Reset);
        }
        None
    }

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::replace(GalleryPage::new(Some(self.0.demo())))
    }

    fn sparks(&self) -> &[Spark] {
        self.0.sparks()
    }
}
