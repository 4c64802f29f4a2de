//! Carts on rails, drawn in a scene of fixed size so that they stay large however far they go.

use crate::demos::palette::{DARK, GREY, STEEL, WHITE};
use crate::demos::{Anchor, Canvas, Colour, Metric, V2, amount, bearing};
use crate::math::round_step;

/// From these masses on, a cart is drawn as a car, and as a lorry.
const CAR_KG: f64 = 500.0;
const LORRY_KG: f64 = 3500.0;
pub(crate) const CART_LENGTH: f64 = 1.5;
/// The height of a cart's middle above its rail.
pub(crate) const CART_MIDDLE: f64 = 0.6;
/// The room that there is for an arrow beside a cart.
pub(crate) const LONGEST_ARROW: f64 = 2.6;
const SCENE_SIZE: [f64; 2] = [20.0, 9.6];
/// The gap between the end of a rail and the last metre mark, which leaves room for a cart and its arrow.
const MARGIN: f64 = 2.6;

/// The stretch of the line that is in view.
pub(crate) struct Rails {
    metres: [f64; 2],
    rail_length: f64,
}

/// A slider above the lanes that sets a parameter. It is finer near its middle, so that 1 and 100 can both be set.
pub(crate) fn slider(
    canvas: &mut Canvas,
    x: f64,
    (name, value): (&'static str, f64),
    colour: Colour,
    label: String,
) {
    const REACH: f64 = 3.6;
    let (middle, unit_length) = (V2::new(x, 8.7), REACH / value.abs().max(100.0).sqrt());
    let knob = middle + V2::x() * value.signum() * value.abs().sqrt() * unit_length;
    canvas.line([middle - V2::x() * REACH, middle + V2::x() * REACH], 5.0, STEEL.faded(0.6));
    canvas.line([middle, knob], 5.0, colour);
    canvas.line([middle - V2::y() * 0.18, middle + V2::y() * 0.18], 1.5, GREY);
    canvas.text(middle + V2::y() * 0.25, label, WHITE, Anchor::Above);
    canvas.handle(knob, move |to| {
        let root = (to.x - x) / unit_length;
        vec![(name, (root * root.abs() * 10.0).round() / 10.0)]
    });
}

impl Rails {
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
        let scale = (most - least) / (self.rail_length - 2.0 * MARGIN);
        canvas.metric = Metric { is_along_x: true, ..Metric::new([self.x(0.0), 0.0], scale, "m") };
        canvas.longest_arrow = Some(LONGEST_ARROW);
        let spacing = round_step(scale * if canvas.is_narrow { 3.2 } else { 1.8 });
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
                        canvas.text([x, y - 0.22], amount(metres, "m"), GREY, Anchor::Below);
                    }
                }
            }
        }
    }
}

/// A cart whose wheels stand on `foot` and have rolled `metres`.
pub(crate) fn cart(canvas: &mut Canvas, foot: V2, metres: f64, colour: Colour, mass: f64) {
    let (middle, half) = (foot + V2::y() * CART_MIDDLE, CART_LENGTH / 2.0);
    let outline =
        [[-half, -0.35], [half, -0.35], [half, 0.2], [half - 0.15, 0.35], [0.15 - half, 0.35], [-half, 0.2]];
    canvas.polygon(outline.map(|corner| middle + V2::from(corner)), colour);
    let roof: &[[f64; 2]] = match mass {
        LORRY_KG.. => &[[-half, 0.2], [0.3, 0.2], [0.3, 0.8], [-half, 0.8]],
        CAR_KG.. => &[[-0.5, 0.3], [0.45, 0.3], [0.22, 0.58], [-0.32, 0.58]],
        _ => &[],
    };
    canvas.polygon(roof.iter().map(|&corner| middle + V2::from(corner)), colour.faded(0.75));
    canvas.rectangle(middle - V2::y() * 0.28, [CART_LENGTH, 0.14], 0.0, DARK.faded(0.35));
    for side in [-0.45, 0.45] {
        let (axle, spoke) = (foot + V2::new(side, 0.19), bearing(-metres.to_degrees() / 0.19) * 0.17);
        canvas.disc(axle, 0.19, DARK);
        canvas.line(Canvas::arc(axle, 0.18, 0.0, 360.0), 2.0, WHITE);
        canvas.line([axle - spoke, axle + spoke], 1.5, GREY);
    }
    canvas.text(middle + V2::y() * 0.06, mass_label(mass), WHITE, Anchor::Centre);
    canvas.gizmo(middle, 0.0);
}

/// A mass in the unit that is shortest to write on a body.
pub(crate) fn mass_label(kilograms: f64) -> String {
    match kilograms {
        ..0.1 => amount(kilograms * 1000.0, "g"),
        ..1000.0 => amount(kilograms, "kg"),
        _ => amount(kilograms / 1000.0, "t"),
    }
}
