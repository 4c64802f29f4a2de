//! Arrows, their key, and the axis gizmos.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};
use nalgebra::Rotation3;

use super::{CanvasPainter, GROUND, Label, colour};
use crate::demos::{
    Anchor, Arrow, Canvas, Colour, Quantity, Shape, V2, V3, number_of_any_size, palette, with_unit,
};
use crate::math::round_step;
use crate::ui::theme::{self, NIGHT};
use crate::ui::workbench::CAPTION_TYPE;

const AXES: [(&str, Colour); 3] =
    [("x", Colour::rgb(255, 60, 60)), ("y", Colour::rgb(60, 255, 60)), ("z", Colour::rgb(90, 130, 255))];
/// An arrow in the key is the first of a round size that is at least this many points long.
const LEAST_KEY_LENGTH: f64 = 24.0;
/// A shorter arrow has no room for a break.
const LEAST_BROKEN_LENGTH: f32 = 34.0;

/// The colour, the width of the shaft and the length of the head.
fn style(quantity: Quantity) -> (Colour, f32, f32) {
    match quantity {
        Quantity::Velocity => (palette::VELOCITY, 2.5, 13.0),
        Quantity::Force => (palette::FORCE, 5.0, 17.0),
        Quantity::Acceleration => (palette::ACCELERATION, 2.5, 11.0),
        Quantity::Momentum => (palette::MOMENTUM, 4.0, 15.0),
        Quantity::Other(ink) => (ink, 2.5, 13.0),
    }
}

/// How far a ray goes before it leaves `rect`.
fn room_along(rect: Rect, from: Pos2, along: Vec2) -> f32 {
    let to_edge = |axis: usize| {
        ((if along[axis] > 0.0 { rect.max } else { rect.min }[axis] - from[axis]) / along[axis]).abs()
    };
    to_edge(0).min(to_edge(1))
}

impl CanvasPainter<'_> {
    pub(super) fn arrow(&mut self, arrow: &Arrow) {
        let [from, mut to] = [arrow.from, arrow.to].map(|end| self.projection.to_screen(end));
        let (view, along, mut is_broken) = (self.projection.rect, (to - from).normalized(), arrow.is_broken);
        // The tip of any other arrow marks a place, so it must not move.
        if !matches!(arrow.quantity, Quantity::Other(_))
            && view.shrink(8.0).contains(from)
            && !view.contains(to)
        {
            let room = room_along(view.shrink(8.0), from, along).max(LEAST_BROKEN_LENGTH);
            if room < from.distance(to) {
                (to, is_broken) = (from + along * room, true);
            }
        }
        if from.distance(to) >= 3.0 {
            self.depth = self.depth_of([arrow.from, arrow.to]);
            self.arrow_between([from, to], arrow.quantity, is_broken);
            let anchor = Anchor::toward(V2::new(along.x.into(), (-along.y).into()));
            let (text, colour) = (arrow.label.clone(), colour(style(arrow.quantity).0));
            self.labels.push(Label { at: to + along * 8.0, text, size: 15.0, colour, anchor });
        }
    }

    fn arrow_between(&mut self, [mut from, to]: [Pos2; 2], quantity: Quantity, is_broken: bool) {
        let (length, along, (ink, width, head)) =
            (from.distance(to), (to - from).normalized(), style(quantity));
        let (ink, head) =
            (colour(ink), (head * self.line_scale).min(length * if is_broken { 0.4 } else { 0.7 }));
        let is_dashed = quantity == Quantity::Acceleration;
        if is_broken {
            let [near, far] =
                [-4.0, 4.0].map(|side| from + along * ((length - head) * 0.6 + side * self.line_scale));
            self.line(vec![from, near], width, ink, is_dashed);
            for end in [near, far] {
                let slash = (along.rot90() * 8.0 + along * 3.0) * self.line_scale;
                self.line(vec![end - slash, end + slash], 2.0, ink, false);
            }
            from = far;
        }
        let barbs = |tip: Pos2| {
            vec![tip - (along + along.rot90() * 0.5) * head, tip, tip - (along - along.rot90() * 0.5) * head]
        };
        if matches!(quantity, Quantity::Force | Quantity::Other(_)) {
            self.line(vec![from, to - along * head * 0.9], width, ink, false);
            self.fill(barbs(to).into_iter().map(|corner| (corner, ink)).collect());
        } else {
            self.line(vec![from, to], width, ink, is_dashed);
            self.line(barbs(to), width, ink, false);
        }
        if is_dashed {
            self.line(barbs(to - along * head * 0.6), width, ink, false);
        }
    }

    /// Shows the scale of each kind of arrow that is on the canvas, along its bottom edge.
    pub(crate) fn paint_key(&mut self, canvas: &Canvas) {
        let is_drawn = |kind| {
            canvas.shapes.iter().any(|shape| matches!(shape, Shape::Arrow(arrow) if arrow.quantity == kind))
        };
        let view = self.projection.rect;
        let mut start = view.left_bottom() + vec2(10.0, -14.0);
        for &(kind, scale) in
            canvas.arrow_scales.iter().filter(|(kind, _)| !canvas.hides_results && is_drawn(*kind))
        {
            let points_per_unit = scale.length * self.projection.scale;
            let size = round_step(LEAST_KEY_LENGTH / points_per_unit);
            let (words, ink) = (with_unit(&number_of_any_size(size), scale.unit), colour(style(kind).0));
            let words = self.painter.layout_no_wrap(words, theme::body(CAPTION_TYPE), ink);
            let length = (size * points_per_unit) as f32;
            if start.x + length + words.size().x + 12.0 > view.right() {
                start = egui::pos2(view.left() + 10.0, start.y - 22.0);
            }
            let tip = start + vec2(length, 0.0);
            let place = Align2::LEFT_CENTER.anchor_size(tip + vec2(5.0, 0.0), words.size());
            let plate = place.with_min_x(start.x).expand2(vec2(5.0, 3.0));
            self.painter.rect_filled(plate, 5, NIGHT.gamma_multiply(0.9));
            self.painter.galley(place.min, words, ink);
            self.room.reserve(plate);
            self.depth = GROUND;
            self.arrow_between([start, tip], kind, false);
            start.x = plate.right() + 9.0;
        }
        self.flush();
    }

    pub(super) fn gizmo(&mut self, origin: V3, rotation: Rotation3<f64>) {
        if !self.gizmos {
            return;
        }
        let first_piece = self.pieces.len();
        for (axis, (name, ink)) in AXES.into_iter().enumerate() {
            let to = origin + rotation * V3::ith(axis, 52.0 / self.projection.scale);
            let at = self.projection.to_screen(origin);
            if at.distance(self.projection.to_screen(to)) < 3.0 {
                // An axis that points at the viewer is drawn as a ring.
                self.add(egui::epaint::CircleShape {
                    center: at,
                    radius: 6.0,
                    fill: NIGHT,
                    stroke: Stroke::new(2.0, colour(ink)),
                });
                let at = at + vec2(-6.0, 10.0);
                self.labels.push(Label {
                    at,
                    text: name.into(),
                    size: 15.0,
                    colour: colour(ink),
                    anchor: Anchor::Left,
                });
            }
            self.arrow(&Arrow {
                from: origin,
                to,
                quantity: Quantity::Other(ink),
                label: name.into(),
                is_broken: false,
            });
        }
        // A gizmo is seen through the body that it belongs to.
        for (depth, _) in &mut self.pieces[first_piece..] {
            *depth = i32::MAX;
        }
    }
}
