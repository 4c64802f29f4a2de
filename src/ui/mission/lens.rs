//! Turns points on the pieces' front faces into places in the window, and back.

use egui::{Pos2, Rect, vec2};

use crate::assets::PIECE_DEPTH;
use crate::math::figure::Vec2;
use crate::render::Camera;

#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub camera: Camera,
    pub window: Rect,
}

impl Lens {
    pub(crate) fn place(self, point: Vec2) -> Option<Pos2> {
        let spot = self.camera.locate(point.push(PIECE_DEPTH / 2.0), self.window.aspect_ratio())?;
        Some(self.window.lerp_inside(vec2(spot.x, spot.y)))
    }

    pub(crate) fn point(self, place: Pos2) -> Option<Vec2> {
        let spot = (place - self.window.min) / self.window.size();
        Some(
            self.camera
                .point_at_depth(Vec2::new(spot.x, spot.y), self.window.aspect_ratio(), PIECE_DEPTH / 2.0)?
                .xy(),
        )
    }
}
