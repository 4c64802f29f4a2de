//! The window's frames, drawn into memory.

use image::RgbaImage;

use super::context::HeadlessContext;
use super::display::Display;
use super::{App, GraphicsError};
use crate::render::gl::Target;

pub struct Offscreen {
    display: Display,
    target: Target,
    frames: u32,
    // Last, so that it outlives the GL objects above.
    _context: HeadlessContext,
}

impl Offscreen {
    pub fn new(size: [u32; 2]) -> Result<Self, GraphicsError> {
        let context = HeadlessContext::new()?;
        let (display, target) = (Display::new(&context.gpu)?, Target::offscreen(&context.gpu, size)?);
        Ok(Self { display, target, frames: 0, _context: context })
    }

    pub fn draw(&mut self, app: &mut App) -> Result<(), GraphicsError> {
        self.frames += 1;
        let scale = app.pixels_per_point(self.target.size);
        let points = egui::Vec2::from(self.target.size.map(|side| side as f32)) / scale;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points)),
            time: Some(self.frames.into()),
            predicted_dt: 1.0,
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        self.display.draw(app, input, &self.target).map(drop)
    }

    pub fn picture(&mut self, app: &mut App) -> Result<RgbaImage, GraphicsError> {
        // egui measures a new panel in one frame, places it in the next and then fades it in.
        for _ in 0..4 {
            self.draw(app)?;
        }
        Ok(self.target.read())
    }
}
