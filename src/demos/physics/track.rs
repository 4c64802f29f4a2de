//! Carts on rails, drawn in a scene of fixed size so that they stay large however far they go.

use crate::demos::palette::{DARK, GREY, STEEL, WHITE};
use crate::demos::{Anchor, Canvas, Colour, Quantity, V2, bearing, number};
use crate::math::round_step;

pub(crate) const CART_LENGTH: f64 = 1.5;
/// The height of a cart's middle above its rail.
pub(crate) const CART_MIDDLE: f64 = 0.6;
const SCENE_SIZE: [f64; 2] = [20.0, 9.6];
/// The gap between the end of a rail and the last metre mark, which leaves room for a cart and its arrow.
const MARGIN: f64 = 2.6;

/// The stretch of the line that is in view.
pub(crate) struct Track {
    metres: [f64; 2],
    rail_length: f64,
}

/// An arrow's length grows as the square root of its value, so that 1 and 100 can both be seen.
pub(crate) fn arrow_length(value: f64, unit_length: f64) -> f64 {
    value.signum() * value.abs().sqrt() * unit_length
}

/// An arrow above the lanes whose tip sets a parameter. It stays put while the carts move.
pub(crate) fn parameter_arrow(
    canvas: &mut Canvas,
    x: f64,
    (name, value): (&'static str, f64),
    most: f64,
    quantity: Quantity,
    label: String,
) {
    const REACH: f64 = 3.6;
    let (from, unit_length) = (V2::new(x, 8.7), REACH / most.sqrt());
    let vector = V2::x() * arrow_length(value, unit_length);
    canvas.line([from - V2::x() * REACH, from + V2::x() * REACH], 2.0, STEEL.faded(0.6));
    canvas.dot(from, 3.0, GREY);
    canvas.arrow(from, vector, quantity, "");
    canvas.text(from + V2::y() * 0.25, label, WHITE, Anchor::Above);
    canvas.handle(from + vector, move |to| {
        let root = (to.x - x) / unit_length;
        vec![(name, (root * root.abs() * 10.0).round() / 10.0)]
    });
}

impl Track {
    /// Shows at least `metres`, and draws back to keep all `positions` in view.
    pub(crate) fn new(metres: [f64; 2], positions: impl IntoIterator<Item = f64>, rail_length: f64) -> Self {
        let metres = positions.into_iter().fold(metres, |[least, most], at| [least.min(at), most.max(at)]);
        Self { metres, rail_length }
    }

    pub(crate) fn x(&self, metres: f64) -> f64 {
        let [least, most] = self.metres;
        MARGIN + (metres - least) / (most - least) * (self.rail_length - 2.0 * MARGIN)
    }

    /// Frames the scene and draws a rail at each height, with the metres numbered under the last.
    pub(crate) fn draw(&self, canvas: &mut Canvas, heights: &[f64]) {
        canvas.frame([-0.2, -0.6], [SCENE_SIZE[0] + 0.2, SCENE_SIZE[1]]);
        let [least, most] = self.metres;
        let spacing = round_step((most - least) * 1.8 / (self.rail_length - 2.0 * MARGIN));
        for &y in heights {
            canvas.gradient([0.0, y], [self.rail_length, y + 1.2], STEEL.faded(0.22), STEEL.faded(0.0));
            canvas.gradient([0.0, y - 0.22], [self.rail_length, y], DARK, STEEL);
            canvas.line([[0.0, y], [self.rail_length, y]], 2.0, GREY);
            for mark in (least / spacing).floor() as i64 - 1..=(most / spacing).ceil() as i64 + 1 {
                let metres = mark as f64 * spacing;
                let x = self.x(metres);
                if (0.4..self.rail_length - 0.4).contains(&x) {
                    canvas.line([[x, y], [x, y - 0.22]], 2.0, WHITE);
                    if heights.last() == Some(&y) {
                        canvas.text([x, y - 0.22], format!("{} m", number(metres)), GREY, Anchor::Below);
                    }
                }
            }
        }
    }
}

/// A cart whose wheels stand on `foot` and have rolled `metres`.
pub(crate) fn cart(canvas: &mut Canvas, foot: V2, metres: f64, colour: Colour, label: String) {
    let (middle, half) = (foot + V2::y() * CART_MIDDLE, CART_LENGTH / 2.0);
    let outline =
        [[-half, -0.35], [half, -0.35], [half, 0.2], [half - 0.15, 0.35], [0.15 - half, 0.35], [-half, 0.2]];
    canvas.polygon(outline.map(|corner| middle + V2::from(corner)), colour);
    canvas.rectangle(middle - V2::y() * 0.28, [CART_LENGTH, 0.14], 0.0, DARK.faded(0.35));
    for side in [-0.45, 0.45] {
        let (axle, spoke) = (foot + V2::new(side, 0.19), bearing(-metres.to_degrees() / 0.19) * 0.17);
        canvas.disc(axle, 0.19, DARK);
        canvas.line(Canvas::arc(axle, 0.18, 0.0, 360.0), 2.0, WHITE);
        canvas.line([axle - spoke, axle + spoke], 1.5, GREY);
    }
    canvas.text(middle + V2::y() * 0.06, label, WHITE, Anchor::Centre);
    canvas.gizmo(middle, 0.0);
}

/// A velocity arrow, no longer than the room beside a cart.
pub(crate) fn velocity_arrow(canvas: &mut Canvas, from: V2, speed: f64) {
    let vector = V2::x() * arrow_length(speed, 0.6).clamp(-2.2, 2.2);
    canvas.arrow(from, vector, Quantity::Velocity, "v");
}
