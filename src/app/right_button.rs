//! The right mouse button, whose drag orbits the camera and whose click is an input like any other.

use nalgebra::Vector2;

/// A hand that means to click may still move the pointer this many logical pixels.
const CLICK_SLACK: f32 = 8.0;

#[derive(Default)]
pub(super) enum RightButton {
    #[default]
    Up,
    /// It may yet be a click, and the pointer is this far from where it was pressed.
    Down(Vector2<f32>),
    Dragging,
}

impl RightButton {
    pub(super) fn press(&mut self) {
        *self = Self::Down(Vector2::zeros());
    }

    /// Follows a move of the pointer in logical pixels, and returns whether that is part of a drag.
    pub(super) fn follow(&mut self, moved: Vector2<f32>) -> bool {
        if let Self::Down(offset) = self {
            *offset += moved;
            if offset.norm() > CLICK_SLACK {
                *self = Self::Dragging;
            }
        }
        matches!(self, Self::Dragging)
    }

    /// Returns whether it was a click.
    pub(super) fn release(&mut self) -> bool {
        matches!(std::mem::take(self), Self::Down(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of the moves drag, and whether letting go clicks.
    fn gesture<const N: usize>(moves: [f32; N]) -> ([bool; N], bool) {
        let mut button = RightButton::Up;
        button.press();
        (moves.map(|x| button.follow(Vector2::new(x, 0.0))), button.release())
    }

    #[test]
    fn a_shaky_click_never_orbits_and_a_drag_never_clicks_even_if_it_comes_back() {
        assert_eq!(gesture([3.0, -5.0, 4.0]), ([false; 3], true));
        assert_eq!(gesture([5.0, 5.0, -10.0]), ([false, true, true], false));
        assert!(!RightButton::Up.follow(Vector2::new(50.0, 0.0)) && !RightButton::Up.release());
    }
}
