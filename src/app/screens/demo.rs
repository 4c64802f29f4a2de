//! A demo by itself, with the set-ups that have been saved of it.

use egui::Ui;
use winit::keyboard::KeyCode;

use super::{GalleryPage, LessonEditor};
use crate::app::link::{self, Link, TooLarge};
use crate::app::open_demo::OpenDemo;
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::app::{Options, Start};
use crate::demos::{Demo, SetUp};
use crate::storage::{Input, PadButton, read_system};
use crate::ui::demo::{DemoAction, DemoScreen, FileAction, Saved};
use crate::words::{msg_as, tr};

pub(crate) struct DemoPage {
    pub(in crate::app) open: OpenDemo,
    saved: Vec<Saved>,
}

/// What the classroom's file keeps a set-up under. Each demo has names of its own.
fn key_of(demo: &Demo, name: &str) -> String {
    format!("{}/{name}", demo.id)
}

fn keep_set_up(key: String, link: &Link, shared: &mut Shared) {
    let link = link.to_string();
    shared.store.change_classroom(move |classroom| drop(classroom.set_ups.insert(key.clone(), link.clone())));
}

impl DemoPage {
    /// Starts `set_up`, beside any traces that the demo was left with.
    pub(in crate::app) fn new(set_up: &SetUp, shared: &mut Shared) -> Self {
        let mut left = shared.left_demos.remove(set_up.demo.id);
        if let Some(screen) = &mut left {
            screen.open(set_up);
        }
        Self::showing(left.unwrap_or_else(|| DemoScreen::new(set_up)), shared)
    }

    /// The demo as it was left, or with its defaults if it has not been open.
    pub(in crate::app) fn as_left(demo: &'static Demo, shared: &mut Shared) -> Self {
        Self::showing(
            shared.left_demos.remove(demo.id).unwrap_or_else(|| DemoScreen::new(&SetUp::of(demo))),
            shared,
        )
    }

    fn showing(screen: DemoScreen, shared: &mut Shared) -> Self {
        let mut page = Self { open: OpenDemo::new(screen, shared), saved: Vec::new() };
        page.list_saved(shared);
        page
    }

    fn list_saved(&mut self, shared: &mut Shared) {
        let (demo, prefix) = (self.open.demo(), key_of(self.open.demo(), ""));
        let names = shared
            .store
            .classroom()
            .set_ups
            .into_keys()
            .filter_map(|key| key.strip_prefix(&prefix).map(String::from));
        let files = if demo.takes_system() { shared.store.exported("json") } else { Vec::new() };
        let saved = |is_file| move |name| Saved { name, is_file };
        self.saved = names.map(saved(false)).chain(files.into_iter().map(saved(true))).collect();
    }

    fn save_set_up(&mut self, shared: &mut Shared) {
        let (name, mut set_up) =
            (self.open.screen.tools.name.trim().to_owned(), self.open.screen.set_up(true));
        if name.is_empty() {
            return shared.announce(tr("Type a name for the set-up first.").into());
        }
        if let Some(system) = &mut set_up.system {
            system.name = Some(name.clone());
        }
        match (Link::to_demo(&set_up), &set_up.system) {
            (Ok(link), _) => {
                keep_set_up(key_of(set_up.demo, &name), &link, shared);
                shared.announce(tr!("Saved “{name}”.", name));
            }
            (Err(TooLarge), system) => {
                shared.export(
                    &name,
                    "json",
                    system.as_ref().map(|system| system.to_text()).unwrap_or_default().as_bytes(),
                );
            }
        }
    }

    fn open_saved(&mut self, index: usize, shared: &mut Shared) -> Result<(), String> {
        let Saved { name, is_file } = &self.saved[index];
        let set_up = if *is_file {
            SetUp::of_system(
                read_system(&shared.store.exported_path(name))?,
                self.open.timeline().values().clone(),
            )
        } else {
            let link =
                shared.store.classroom().set_ups.remove(&key_of(self.open.demo(), name)).unwrap_or_default();
            match link::read(&link, &mut Options::default())? {
                Start::Demo(set_up) if set_up.demo.id == self.open.demo().id => set_up,
                _ => return Err(tr!("“{name}” is no longer a set-up of this demo.", name)),
            }
        };
        self.open.screen.tools.name = if *is_file { String::new() } else { name.clone() };
        self.open.screen.open(&set_up);
        Ok(())
    }

    fn act_on_file(&mut self, action: FileAction, shared: &mut Shared) {
        match action {
            FileAction::SaveSetUp => self.save_set_up(shared),
            FileAction::OpenSaved(index) => {
                self.open_saved(index, shared).unwrap_or_else(|cause| shared.announce(cause))
            }
            FileAction::DeleteSaved(index) => {
                let key = key_of(self.open.demo(), &self.saved[index].name);
                shared.store.change_classroom(move |classroom| drop(classroom.set_ups.remove(&key)));
            }
            FileAction::ExportCsv | FileAction::ExportSystem => {}
        }
    }

    fn open_neighbour(&self, offset: isize, shared: &mut Shared) -> Go {
        Go::replace(Self::as_left(self.open.demo().neighbour(offset), shared))
    }
}

impl Screen for DemoPage {
    fn name(&self) -> String {
        self.open.demo().id.into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let go = self.open.show(ui, shared, &self.saved, None)?.unwrap_or_else(|action| match action {
            DemoAction::Back => self.back(shared),
            DemoAction::OpenNeighbour(offset) => self.open_neighbour(offset, shared),
            DemoAction::CopyLink => Go::Errand(Errand::CopyLink),
            DemoAction::PickFile => Go::Errand(Errand::OpenFile),
            DemoAction::MakeLesson => {
                Go::replace(LessonEditor::starting_from(self.open.screen.starting_set_up(), shared))
            }
            DemoAction::File(action) => {
                self.act_on_file(action, shared);
                Go::Stay
            }
            DemoAction::ToggleGizmos | DemoAction::ToggleDaylight | DemoAction::SavePicture => Go::Stay,
        });
        self.list_saved(shared);
        Some(go)
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_demo(&self.open.screen.set_up(false)))
    }

    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        match input {
            Input::Key(KeyCode::PageDown) | Input::Pad(PadButton::RightShoulder) => {
                Some(self.open_neighbour(1, shared))
            }
            Input::Key(KeyCode::PageUp) | Input::Pad(PadButton::LeftShoulder) => {
                Some(self.open_neighbour(-1, shared))
            }
            _ => self.open.press(input, shared),
        }
    }

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::replace(GalleryPage::new(Some(self.open.demo())))
    }

    /// A system that was built by hand outlasts the program, whether or not it was saved.
    fn leave(&mut self, shared: &mut Shared) {
        let is_built = self.open.orbits().is_some_and(|orbits| orbits.is_edited);
        if let Some(Ok(link)) = is_built.then(|| Link::to_demo(&self.open.screen.set_up(true))) {
            keep_set_up(
                key_of(self.open.demo(), msg_as("saved set-up", "The last system that you changed")),
                &link,
                shared,
            );
        }
    }

    fn put_by(self: Box<Self>, shared: &mut Shared) {
        shared.left_demos.insert(self.open.demo().id, self.open.screen);
    }

    fn demo(&self) -> Option<&OpenDemo> {
        Some(&self.open)
    }

    fn demo_mut(&mut self) -> Option<&mut OpenDemo> {
        Some(&mut self.open)
    }
}
