//! The demo gallery, and the screen that every demo runs in.

mod formula;
mod gallery;
mod paint;
pub(super) mod panel;
mod playback_bar;
mod plots;
mod projection;
mod screen;
mod viewport;

pub(crate) use gallery::{Gallery, GalleryAction};
pub(super) use paint::CanvasPainter;
pub(super) use projection::Projection;
pub(crate) use screen::{DemoAction, DemoScreen, FileAction};
