//! The gallery of demos.

use egui::Ui;

use super::{DemoPage, LessonList};
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::demos::Demo;
use crate::ui::demo::{Gallery, GalleryAction};

pub(crate) struct GalleryPage(Gallery);

impl GalleryPage {
    /// Opens with the highlight on that demo's card, or on the first.
    pub(in crate::app) fn new(highlight: Option<&Demo>) -> Self {
        Self(Gallery::new(highlight))
    }
}

impl Screen for GalleryPage {
    fn name(&self) -> String {
        "gallery".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Some(match self.0.show(ui)? {
            GalleryAction::Back => Go::Back,
            GalleryAction::CopyLink => Go::Errand(Errand::CopyLink),
            GalleryAction::Lessons => Go::replace(LessonList::new(shared)),
            GalleryAction::Open(demo) => Go::replace(DemoPage::as_left(demo, shared)),
        })
    }

    fn is_of_classroom(&self) -> bool {
        true
    }
}
