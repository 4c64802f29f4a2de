//! The window's frames, drawn into memory.

use image::RgbaImage;

use super::App;
use super::display::Display;
use crate::platform::{GraphicsError, HeadlessContext};
use crate::render::gl::{Attachments, Gpu, Target};

pub(crate) struct Offscreen {
    gpu: Gpu,
    display: Display,
    target: Target,
    /// The interface's clock.
    seconds: f64,
    // The context is the last field, so that it outlives the GL objects above.
    _context: HeadlessContext,
}

impl Offscreen {
    pub(crate) fn new(size: [u32; 2]) -> Result<Self, GraphicsError> {
        let context = HeadlessContext::new()?;
        let gpu = Gpu::new(&context.gl);
        let (display, target) =
            (Display::new(&gpu, true)?, Target::new(&gpu, size, Attachments::ColourAndDepth)?);
        Ok(Self { gpu, display, target, seconds: 0.0, _context: context })
    }

    pub(super) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.target.size
    }

    /// Draws a frame, `seconds` after the last.
    pub(super) fn draw(&mut self, app: &mut App, seconds: f32) -> Result<(), GraphicsError> {
        self.seconds += f64::from(seconds);
        let pixels = egui::Vec2::from(self.target.size.map(|side| side as f32));
        let scale = app.zoom(pixels);
        let points = pixels / scale;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points)),
            time: Some(self.seconds),
            predicted_dt: seconds,
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        self.display.draw(app, input, &self.target).map(drop)
    }

    pub(crate) fn picture(&mut self, app: &mut App) -> Result<RgbaImage, GraphicsError> {
        // egui measures a new panel in one frame, places it in the next and then fades it in.
        for _ in 0..4 {
            self.draw(app, 1.0)?;
        }
        Ok(self.target.read())
    }
}
