//! What is drawn into: the window, or an image in memory.

use glow::HasContext;
use image::RgbaImage;

use super::{GlError, Gpu};

/// A rectangle of a target, in physical pixels from its bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub origin: [u32; 2],
    pub size: [u32; 2],
}

pub struct Target {
    gpu: Gpu,
    /// `None` is the window.
    id: Option<glow::Framebuffer>,
    attachments: Vec<glow::Renderbuffer>,
    pub size: [u32; 2],
}

impl Target {
    pub fn window(gpu: &Gpu, size: [u32; 2]) -> Self {
        Self { gpu: gpu.clone(), id: None, attachments: Vec::new(), size }
    }

    /// RGBA8 with depth, like a window.
    pub fn offscreen(gpu: &Gpu, size: [u32; 2]) -> Result<Self, GlError> {
        let gl = &gpu.gl;
        let mut target = Self::window(gpu, size);
        unsafe {
            target.id = Some(gl.create_framebuffer()?);
            gl.bind_framebuffer(glow::FRAMEBUFFER, target.id);
            for (slot, format) in
                [(glow::COLOR_ATTACHMENT0, glow::RGBA8), (glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24)]
            {
                let buffer = gl.create_renderbuffer()?;
                target.attachments.push(buffer);
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.renderbuffer_storage(glow::RENDERBUFFER, format, size[0] as i32, size[1] as i32);
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, slot, glow::RENDERBUFFER, Some(buffer));
            }
            if gl.check_framebuffer_status(glow::FRAMEBUFFER) != glow::FRAMEBUFFER_COMPLETE {
                return Err(GlError(format!("no image of {}×{} pixels", size[0], size[1])));
            }
        }
        Ok(target)
    }

    pub fn whole(&self) -> Viewport {
        Viewport { origin: [0, 0], size: self.size }
    }

    /// Directs the draws that follow into `viewport`.
    pub fn bind(&self, viewport: Viewport) {
        let ([x, y], [width, height]) = (viewport.origin.map(|n| n as i32), viewport.size.map(|n| n as i32));
        self.gpu.switch(glow::SCISSOR_TEST, viewport != self.whole());
        unsafe {
            self.gpu.gl.bind_framebuffer(glow::FRAMEBUFFER, self.id);
            self.gpu.gl.viewport(x, y, width, height);
            self.gpu.gl.scissor(x, y, width, height);
        }
    }

    /// To black and the greatest depth.
    pub fn clear(&self) {
        self.bind(self.whole());
        unsafe {
            self.gpu.gl.depth_mask(true);
            self.gpu.gl.clear_color(0.0, 0.0, 0.0, 1.0);
            self.gpu.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    pub fn read(&self) -> RgbaImage {
        let [width, height] = self.size;
        let mut image = RgbaImage::new(width, height);
        self.bind(self.whole());
        unsafe {
            let pixels = glow::PixelPackData::Slice(Some(&mut image));
            self.gpu.gl.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
        }
        image::imageops::flip_vertical_in_place(&mut image);
        image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        image
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        unsafe {
            self.attachments.iter().for_each(|&buffer| self.gpu.gl.delete_renderbuffer(buffer));
            self.id.into_iter().for_each(|id| self.gpu.gl.delete_framebuffer(id));
        }
    }
}
