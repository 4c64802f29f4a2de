//! The numbered grid.

use egui::{Align2, Stroke, vec2};

use super::{CanvasPainter, GROUND};
use crate::demos::V3;
use crate::math::round_step;
use crate::ui::theme::EDGE;

impl CanvasPainter<'_> {
    pub(super) fn grid(&mut self, [least, greatest]: [V3; 2]) {
        let (projection, flat) = (self.projection, self.projection.is_flat());
        let pitch = round_step(56.0 * f64::from(self.line_scale) / projection.scale);
        let reach = V3::new(projection.rect.width().into(), projection.rect.height().into(), 0.0)
            / (2.0 * projection.scale);
        let (least, greatest, axes) = if flat {
            ((projection.centre - reach).xy().push(0.0), (projection.centre + reach).xy().push(0.0), [0, 1])
        } else {
            let ground = |corner: V3, round: fn(f64) -> f64| {
                V3::new(round(corner.x / pitch), 0.0, round(corner.z / pitch)) * pitch
            };
            (ground(least, f64::floor), ground(greatest, f64::ceil), [0, 2])
        };
        self.depth = GROUND;
        if !flat {
            let corners =
                [least, V3::new(greatest.x, 0.0, least.z), greatest, V3::new(least.x, 0.0, greatest.z)];
            self.fill(corners.map(|corner| (projection.to_screen(corner), EDGE.gamma_multiply(0.25))).into());
        }
        for axis in axes {
            for index in ((least[axis] / pitch - 1e-9).ceil() as i64
                ..=(greatest[axis] / pitch + 1e-9).floor() as i64)
                .take(200)
            {
                let [from, to] = [least, greatest].map(|mut end| {
                    end[axis] = index as f64 * pitch;
                    projection.to_screen(end)
                });
                self.add(egui::Shape::line_segment(
                    [from, to],
                    Stroke::new(1.0, EDGE.gamma_multiply(if index == 0 { 1.0 } else { 0.4 })),
                ));
                let (at, align) = match (flat, axis) {
                    (true, 0) => (to + vec2(3.0, 3.5), Align2::LEFT_TOP),
                    (true, _) => (from + vec2(3.5, -1.0), Align2::LEFT_BOTTOM),
                    (false, _) => (to + (to - from).normalized() * 12.0, Align2::CENTER_CENTER),
                };
                self.grid_numbers.push((index as f64 * pitch, at, align));
            }
        }
    }
}
