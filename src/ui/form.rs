//! The shape of the window and the device in use, which together decide how each screen is laid out.

use egui::{Context, Id, Vec2, vec2};

/// In a window at least this large, in logical pixels, the interface grows with the window.
const FULL_SIZE: Vec2 = vec2(1000.0, 720.0);
/// Every screen fits in this many points, and in the same on its side.
const LEAST_SIZE: Vec2 = vec2(360.0, 640.0);

/// What the player last used. Prompts name it, and a finger gets buttons on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keys,
    Pointer,
    Gamepad,
    Touch,
}

/// The three arrangements of the game's screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A monitor or a tablet on its side, with room for panels round the picture.
    Wide,
    /// Panels lie above and below the picture.
    Upright,
    /// A phone on its side, or a small window. Panels lie to the left and right.
    Sideways,
}

#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// The window's size in points.
    pub size: Vec2,
    pub device: Device,
}

impl Form {
    /// The least width and height of anything that a finger must hit.
    pub(crate) const TOUCH_TARGET: f32 = 44.0;

    pub(crate) fn of(context: &Context) -> Self {
        let device = context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        Self { size: context.content_rect().size(), device }
    }

    pub(crate) fn set_device(context: &Context, device: Device) {
        context.data_mut(|data| data.insert_temp(Id::NULL, device));
    }

    /// Whether there is no room for a panel beside the picture, as on an upright phone.
    pub(crate) fn is_narrow(self) -> bool {
        self.size.x < 640.0
    }

    /// Whether there is room for few rows, as on a phone on its side.
    pub(crate) fn is_short(self) -> bool {
        self.size.y < 520.0
    }

    pub(crate) fn shape(self) -> Shape {
        if self.is_narrow() || self.size.y > self.size.x {
            Shape::Upright
        } else if self.is_short() || self.size.x < 950.0 {
            Shape::Sideways
        } else {
            Shape::Wide
        }
    }

    pub(crate) fn is_compact(self) -> bool {
        self.shape() != Shape::Wide
    }

    /// How far gauges and buttons stay from the window's edge.
    pub(crate) fn edge(self) -> f32 {
        if self.is_compact() { 8.0 } else { 18.0 }
    }

    pub(crate) fn is_touch(self) -> bool {
        self.device == Device::Touch
    }

    /// The height of a control that is `usual` points high under a pointer.
    pub(crate) fn target(self, usual: f32) -> f32 {
        if self.is_touch() { usual.max(Self::TOUCH_TARGET) } else { usual }
    }
}

/// Logical pixels for each point, in a window of `size` logical pixels. A small window reflows instead of
/// shrinking, so text keeps its size, and `chosen_scale` enlarges it as far as leaves the least size of layout.
pub(crate) fn zoom(size: Vec2, chosen_scale: f32) -> f32 {
    // In steps, so that dragging the window's edge does not redraw the font at every size.
    let stepped = |zoom: f32| (zoom * 20.0).floor().max(4.0) / 20.0;
    let grown = stepped((size / FULL_SIZE).min_elem()).max(1.0);
    let most = stepped((vec2(size.min_elem(), size.max_elem()) / LEAST_SIZE).min_elem());
    (grown * chosen_scale).min(most)
}

/// A phone's keyboard makes the window short. The interface is zoomed for the window as it was, so that the number
/// being typed does not shrink.
#[derive(Default)]
pub(crate) struct Keyboard {
    whole_window: Vec2,
    is_up: bool,
}

impl Keyboard {
    /// The size that a window of `size` has without the keyboard, which lingers after the typing ends.
    pub(crate) fn whole_window(&mut self, size: Vec2, is_typed_on: bool) -> Vec2 {
        let is_shorter = size.x == self.whole_window.x && size.y < self.whole_window.y;
        self.is_up = is_shorter && (is_typed_on || self.is_up);
        if !self.is_up {
            self.whole_window = size;
        }
        self.whole_window
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_never_under_a_pixel_on_a_phone_and_a_chosen_scale_leaves_a_phones_room() {
        let cases = [
            ((360.0, 640.0), 1.0, 1.0),
            ((760.0, 390.0), 1.0, 1.0),
            ((360.0, 640.0), 1.5, 1.0),
            ((1024.0, 768.0), 1.5, 1.5),
            ((1920.0, 1080.0), 1.0, 1.5),
            ((320.0, 180.0), 1.0, 0.5),
        ];
        for (size, chosen_scale, expected) in cases {
            assert_eq!(zoom(size.into(), chosen_scale), expected, "{size:?} at {chosen_scale}");
        }
    }
}
