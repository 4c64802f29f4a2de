//! What is drawn into: the window, or images in memory.
//!
//! Not translated: OpenGL's errors.

use glow::HasContext;
use image::RgbaImage;

use super::{GlError, Gpu, Texture};

/// A rectangle of a target, in physical pixels from its bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub origin: [u32; 2],
    pub size: [u32; 2],
}

/// What a target in memory holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Attachments {
    /// RGBA8 that a later pass can sample.
    Colour,
    ColourAndDepth,
    /// Colour and depth with this many samples, or as many as the driver has. It can only be copied from.
    Multisampled(u32),
    /// Depth that a later pass can compare with.
    Shadow,
}

pub(crate) struct Target {
    gpu: Gpu,
    /// The framebuffer, or `None` for the window's own.
    id: Option<glow::Framebuffer>,
    buffers: Vec<glow::Renderbuffer>,
    texture: Option<Texture>,
    pub size: [u32; 2],
}

impl Target {
    pub(crate) fn window(gpu: &Gpu, size: [u32; 2]) -> Self {
        Self { gpu: gpu.clone(), id: None, buffers: Vec::new(), texture: None, size }
    }

    pub(crate) fn new(gpu: &Gpu, size: [u32; 2], attachments: Attachments) -> Result<Self, GlError> {
        let (gl, mut target) = (&gpu.gl, Self::window(gpu, size));
        unsafe {
            target.id = Some(gl.create_framebuffer()?);
            gl.bind_framebuffer(glow::FRAMEBUFFER, target.id);
            match attachments {
                Attachments::Colour => target.attach_texture(glow::COLOR_ATTACHMENT0)?,
                Attachments::ColourAndDepth => {
                    target.attach_texture(glow::COLOR_ATTACHMENT0)?;
                    target.attach_buffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24, 0)?;
                }
                Attachments::Multisampled(samples) => {
                    let samples = gl.get_parameter_i32(glow::MAX_SAMPLES).min(samples as i32);
                    target.attach_buffer(glow::COLOR_ATTACHMENT0, glow::RGBA8, samples)?;
                    target.attach_buffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24, samples)?;
                }
                Attachments::Shadow => {
                    target.attach_texture(glow::DEPTH_ATTACHMENT)?;
                    gl.draw_buffers(&[glow::NONE]);
                    gl.read_buffer(glow::NONE);
                }
            }
            if gl.check_framebuffer_status(glow::FRAMEBUFFER) != glow::FRAMEBUFFER_COMPLETE {
                return Err(GlError(format!("no image of {}×{} pixels", size[0], size[1])));
            }
        }
        Ok(target)
    }

    fn attach_texture(&mut self, slot: u32) -> Result<(), GlError> {
        let texture =
            self.texture.insert(Texture::blank(&self.gpu, self.size, slot == glow::DEPTH_ATTACHMENT)?);
        unsafe {
            self.gpu.gl.framebuffer_texture_2d(glow::FRAMEBUFFER, slot, glow::TEXTURE_2D, Some(texture.id), 0)
        }
        Ok(())
    }

    fn attach_buffer(&mut self, slot: u32, format: u32, samples: i32) -> Result<(), GlError> {
        let (gl, [width, height]) = (&self.gpu.gl, self.size.map(|side| side as i32));
        unsafe {
            let buffer = gl.create_renderbuffer()?;
            self.buffers.push(buffer);
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
            gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, width, height);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, slot, glow::RENDERBUFFER, Some(buffer));
        }
        Ok(())
    }

    pub(crate) fn whole(&self) -> Viewport {
        Viewport { origin: [0, 0], size: self.size }
    }

    /// Directs the draws that follow into `viewport`.
    pub(crate) fn bind(&self, viewport: Viewport) {
        let ([x, y], [width, height]) = (viewport.origin.map(|n| n as i32), viewport.size.map(|n| n as i32));
        self.gpu.set_enabled(glow::SCISSOR_TEST, viewport != self.whole());
        unsafe {
            self.gpu.gl.bind_framebuffer(glow::FRAMEBUFFER, self.id);
            self.gpu.gl.viewport(x, y, width, height);
            self.gpu.gl.scissor(x, y, width, height);
        }
    }

    /// Lets the draws that follow sample what was drawn here.
    pub(crate) fn bind_as_texture(&self, unit: u32) {
        self.texture.as_ref().expect("the target has a texture").bind(unit);
    }

    /// Binds the whole target, and clears it to the colour of empty space and the greatest depth.
    pub(crate) fn clear(&self) {
        self.bind(self.whole());
        unsafe {
            self.gpu.gl.depth_mask(true);
            self.gpu.gl.clear_color(0.032, 0.039, 0.072, 1.0);
            self.gpu.gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// Averages the samples into `other`, which must be of the same size.
    pub(crate) fn resolve_into(&self, other: &Self) {
        let [width, height] = self.size.map(|side| side as i32);
        other.bind(other.whole());
        unsafe {
            self.gpu.gl.bind_framebuffer(glow::READ_FRAMEBUFFER, self.id);
            self.gpu.gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    pub(crate) fn read(&self) -> RgbaImage {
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
        for pixel in image.pixels_mut() {
            pixel[3] = u8::MAX;
        }
        image
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        unsafe {
            for &buffer in &self.buffers {
                self.gpu.gl.delete_renderbuffer(buffer);
            }
            if let Some(id) = self.id {
                self.gpu.gl.delete_framebuffer(id);
            }
        }
    }
}
