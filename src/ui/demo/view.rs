//! The two kinds of canvas.

use super::viewport::Viewport;
use crate::demos::nbody::Orbits;
use crate::demos::{Demo, Timeline};
use crate::ui::form::Device;
use crate::ui::nbody::OrbitsView;

/// Fills the panel and the canvas. The type of the demo's state decides which is used.
pub(super) enum View {
    /// The demo's parameters and readouts, and the shapes and handles that it draws.
    Shapes(Viewport),
    Orbits(OrbitsView),
}

impl View {
    pub(super) fn of(timeline: &Timeline) -> Self {
        match timeline.now().state::<Orbits>() {
            Some(orbits) => Self::Orbits(OrbitsView::new(orbits)),
            None => Self::Shapes(Viewport::default()),
        }
    }

    /// How to work the demo with `device`, the most needed first.
    pub(super) fn hints(&self, demo: &Demo, device: Device) -> &'static [&'static str] {
        match (self, device) {
            (_, Device::Gamepad) => &["The D-pad works the panel", "Start pauses", "the bumpers change demo"],
            (Self::Orbits(_), Device::Touch) => {
                &["Drag to throw a body", "tap one to edit it", "pinch to zoom", "two fingers pan"]
            }
            (Self::Orbits(_), _) => {
                &["Drag to throw a body", "click one to edit it", "right-drag to pan", "scroll to zoom"]
            }
            (Self::Shapes(_), Device::Touch) if demo.turnable => {
                &["Drag the rings", "drag to turn", "pinch to zoom", "two fingers pan", "double-tap to reset"]
            }
            (Self::Shapes(_), _) if demo.turnable => {
                &["Drag the rings", "drag to turn", "right-drag to pan", "scroll to zoom"]
            }
            (Self::Shapes(_), Device::Touch) => {
                &["Drag the rings", "pinch to zoom", "drag to pan", "double-tap to reset"]
            }
            (Self::Shapes(_), _) => &["Drag the rings", "drag to pan", "scroll to zoom"],
        }
    }
}
