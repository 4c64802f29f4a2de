//! The demo gallery, and the screen that every demo runs in.

mod formula;
mod gallery;
mod instruments;
mod nudge;
mod overlay;
mod paint;
pub(super) mod panel;
mod playback_bar;
mod plots;
mod projection;
mod screen;
mod stopwatch;
mod tools;
mod view;
mod viewport;

pub(crate) use gallery::{Gallery, GalleryAction, paint_thumbnail};
pub(super) use overlay::{Overlay, draw_traces};
pub(super) use paint::CanvasPainter;
pub(super) use projection::Projection;
pub(crate) use screen::{Aside, DemoAction, DemoScreen, FileAction, Surroundings};
pub(crate) use tools::Saved;
