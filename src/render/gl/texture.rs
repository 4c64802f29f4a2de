//! Images on the GPU, for shaders to sample or for targets to draw into.

use std::borrow::Cow;

use glow::HasContext;
use image::RgbaImage;

use super::{GlError, Gpu};

pub(crate) struct Texture {
    gpu: Gpu,
    pub(super) id: glow::Texture,
}

impl Texture {
    /// Makes a mipmapped, repeating texture. Shaders decode the sRGB themselves, as software renderers are
    /// far slower at filtering sRGB formats.
    pub(crate) fn from_image(gpu: &Gpu, image: &RgbaImage) -> Result<Self, GlError> {
        let image = within_limit(image, gpu.max_texture_side());
        let (gl, width, height) = (&gpu.gl, image.width() as i32, image.height() as i32);
        let texture = Self { gpu: gpu.clone(), id: unsafe { gl.create_texture() }? };
        texture.bind(0);
        unsafe {
            let pixels = glow::PixelUnpackData::Slice(Some(image.as_raw()));
            let format = glow::RGBA8 as i32;
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                format,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
            gl.generate_mipmap(glow::TEXTURE_2D);
            gl.tex_parameter_i32(
                glow::TEXTURE_2D,
                glow::TEXTURE_MIN_FILTER,
                glow::LINEAR_MIPMAP_NEAREST as i32,
            );
        }
        Ok(texture)
    }

    /// Makes a texture for a target to draw into. It is RGBA8, or with `depth` a depth texture that shadow
    /// samplers compare with.
    pub(super) fn blank(gpu: &Gpu, size: [u32; 2], depth: bool) -> Result<Self, GlError> {
        let (gl, [width, height]) = (&gpu.gl, size.map(|side| side as i32));
        let texture = Self { gpu: gpu.clone(), id: unsafe { gl.create_texture() }? };
        let (storage, format, kind, compare) = if depth {
            (
                glow::DEPTH_COMPONENT16,
                glow::DEPTH_COMPONENT,
                glow::UNSIGNED_SHORT,
                glow::COMPARE_REF_TO_TEXTURE,
            )
        } else {
            (glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE, glow::NONE)
        };
        texture.bind(0);
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                storage as i32,
                width,
                height,
                0,
                format,
                kind,
                glow::PixelUnpackData::Slice(None),
            );
            for (name, value) in [
                (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_COMPARE_MODE, compare),
            ] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32);
            }
            gl.bind_texture(glow::TEXTURE_2D, None);
        }
        Ok(texture)
    }

    pub(crate) fn bind(&self, unit: u32) {
        unsafe {
            self.gpu.gl.active_texture(glow::TEXTURE0 + unit);
            self.gpu.gl.bind_texture(glow::TEXTURE_2D, Some(self.id));
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        unsafe { self.gpu.gl.delete_texture(self.id) }
    }
}

/// Scales down an image that is larger than the driver allows.
fn within_limit(image: &RgbaImage, limit: u32) -> Cow<'_, RgbaImage> {
    if image.width().max(image.height()) <= limit {
        return Cow::Borrowed(image);
    }
    Cow::Owned(image::imageops::thumbnail(image, image.width().min(limit), image.height().min(limit)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_oversized_image_is_scaled_to_the_limit() {
        let image = RgbaImage::from_pixel(64, 8, image::Rgba([10, 20, 30, 40]));
        assert_eq!(*within_limit(&image, 16), RgbaImage::from_pixel(16, 8, image::Rgba([10, 20, 30, 40])));
        assert_eq!(*within_limit(&image, 64), image);
    }
}
