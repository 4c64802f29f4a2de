//! The text on a canvas, which is painted last.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::{BACKGROUND, CanvasPainter, is_narrow};
use crate::demos::{Anchor, number};
use crate::ui::theme::{self, MUTED};
use crate::ui::workbench::{BODY_TYPE, CAPTION_TYPE};

pub(super) struct Label {
    pub at: Pos2,
    pub text: String,
    pub size: f32,
    pub colour: Color32,
    pub anchor: Anchor,
}

impl CanvasPainter<'_> {
    /// Adds a label that has first pick of places.
    pub(crate) fn reading(&mut self, at: Pos2, text: String, colour: Color32, anchor: Anchor) {
        self.labels.insert(0, Label { at, text, size: 16.0, colour, anchor });
    }

    /// Keeps labels off something else that is drawn here.
    pub(crate) fn reserve(&mut self, place: Rect) {
        self.room.reserve(place);
    }

    /// Ends a picture that is too small to read. A dash stands for each centred label, such as a number in a matrix.
    pub(crate) fn finish_with_dashes(self) {
        for label in self.labels.iter().filter(|label| matches!(label.anchor, Anchor::Centre)) {
            let dash = Rect::from_center_size(label.at, vec2(5.0, 2.0));
            self.painter.rect_filled(dash, 1, label.colour);
        }
    }

    /// Each label takes the free place nearest to where it was wanted, and the grid's numbers what is left.
    pub(crate) fn finish(mut self) {
        let canvas = self.projection.rect;
        let room = &mut self.room;
        let is_in_view = |label: &Label| !label.text.is_empty() && canvas.expand(27.0).contains(label.at);
        for label in self.labels.drain(..).filter(is_in_view) {
            let (align, gap) = match label.anchor {
                Anchor::Centre => (Align2::CENTER_CENTER, Vec2::ZERO),
                Anchor::Above => (Align2::CENTER_BOTTOM, vec2(0.0, -4.0)),
                Anchor::Below => (Align2::CENTER_TOP, vec2(0.0, 4.0)),
                Anchor::Left => (Align2::RIGHT_CENTER, vec2(-6.0, 0.0)),
                Anchor::Right => (Align2::LEFT_CENTER, vec2(6.0, 0.0)),
            };
            let size = if is_narrow(canvas) { (0.8 * label.size).round().max(BODY_TYPE) } else { label.size };
            let galley =
                self.painter.layout(label.text, theme::body(size), label.colour, canvas.width() - 8.0);
            let Some(rect) = room.take_near(align.anchor_size(label.at + gap, galley.size())) else {
                continue;
            };
            let plate = BACKGROUND.gamma_multiply(0.9 * f32::from(label.colour.a()) / 255.0);
            self.painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 4, plate);
            self.painter.galley(rect.min, galley, label.colour);
        }
        for (value, at, align) in self.grid_numbers.drain(..) {
            let galley = self.painter.layout_no_wrap(number(value), theme::body(CAPTION_TYPE), MUTED);
            if let Some(rect) = room.take(align.anchor_size(at, galley.size())) {
                self.painter.rect_filled(rect, 3, BACKGROUND.gamma_multiply(0.8));
                self.painter.galley(rect.min, galley, MUTED);
            }
        }
    }
}
