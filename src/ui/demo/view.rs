//! The two kinds of canvas.

use super::viewport::Viewport;
use crate::demos::nbody::Orbits;
use crate::demos::{Demo, Limits, Timeline};
use crate::ui::form::Device;
use crate::ui::nbody::OrbitsView;
use crate::words::tr;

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
    pub(super) fn hints(&self, demo: &Demo, device: Device, limits: &Limits) -> Vec<&'static str> {
        let (is_locked, changes) = match self {
            Self::Shapes(viewport) => (!viewport.has_handles, ..1),
            Self::Orbits(_) => (limits.locks(Limits::SYSTEM), ..2),
        };
        let mut hints = self.all_hints(demo, device);
        match device {
            Device::Gamepad => {}
            _ if is_locked => drop(hints.drain(changes)),
            Device::Touch => {}
            Device::Keys | Device::Pointer => hints.push(tr("Tab and the arrows work too")),
        }
        hints
    }

    /// Those that change the demo come first.
    fn all_hints(&self, demo: &Demo, device: Device) -> Vec<&'static str> {
        match (self, device) {
            (_, Device::Gamepad) => {
                vec![tr("The D-pad works the panel"), tr("Start pauses"), tr("the bumpers change demo")]
            }
            (Self::Orbits(_), Device::Touch) => {
                vec![
                    tr("Drag to throw a body"),
                    tr("tap one to edit it"),
                    tr("pinch to zoom"),
                    tr("two fingers pan"),
                ]
            }
            (Self::Orbits(_), _) => {
                vec![
                    tr("Drag to throw a body"),
                    tr("click one to edit it"),
                    tr("right-drag to pan"),
                    tr("scroll to zoom"),
                ]
            }
            (Self::Shapes(_), Device::Touch) if demo.turnable => {
                vec![
                    tr("Drag the rings"),
                    tr("drag to turn"),
                    tr("pinch to zoom"),
                    tr("two fingers pan"),
                    tr("double-tap to reset"),
                ]
            }
            (Self::Shapes(_), _) if demo.turnable => {
                vec![tr("Drag the rings"), tr("drag to turn"), tr("right-drag to pan"), tr("scroll to zoom")]
            }
            (Self::Shapes(_), Device::Touch) => {
                vec![tr("Drag the rings"), tr("pinch to zoom"), tr("drag to pan"), tr("double-tap to reset")]
            }
            (Self::Shapes(_), _) => vec![tr("Drag the rings"), tr("drag to pan"), tr("scroll to zoom")],
        }
    }
}
