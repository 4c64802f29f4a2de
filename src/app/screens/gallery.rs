//! The gallery of demos.

use egui::Ui;

use super::DemoPage;
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::demos::{Demo, Values};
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
            GalleryAction::Open(demo) => {
                Go::replace(DemoPage::new(demo, Values::defaults(demo.parameters), shared))
            }
        })
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }
}
