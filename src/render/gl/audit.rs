//! Asking the driver what the tests need to know.
//!
//! Not translated: OpenGL's errors.

use std::num::NonZeroU32;

use glow::HasContext;

use super::Gpu;

/// A context that has been lost reports an error for ever, so only this many flags are read.
const MOST_ERROR_FLAGS: usize = 64;

impl Gpu {
    /// Counts the textures, buffers, framebuffers, renderbuffers, programs and shaders that exist, whoever made
    /// them.
    pub(crate) fn live_objects(&self) -> usize {
        let gl = &self.gl;
        let kinds = |name| unsafe {
            [
                gl.is_texture(glow::NativeTexture(name)),
                gl.is_buffer(glow::NativeBuffer(name)),
                gl.is_framebuffer(glow::NativeFramebuffer(name)),
                gl.is_renderbuffer(glow::NativeRenderbuffer(name)),
                gl.is_program(glow::NativeProgram(name)),
                gl.is_shader(glow::NativeShader(name)),
            ]
        };
        (1..50_000).filter_map(NonZeroU32::new).flat_map(kinds).filter(|&alive| alive).count()
    }

    /// Starts the debug log, and returns its warnings and errors since the last call. Without the extension,
    /// as on macOS, there are only the error flags.
    pub(crate) fn take_errors(&self) -> Vec<String> {
        unsafe {
            let flags =
                (0..MOST_ERROR_FLAGS).map(|_| self.gl.get_error()).take_while(|&flag| flag != glow::NO_ERROR);
            let mut errors: Vec<_> = flags.map(|flag| format!("error {flag:#x}")).collect();
            if self.gl.supports_debug() {
                self.gl.enable(glow::DEBUG_OUTPUT);
                let (any, notes) = (glow::DONT_CARE, glow::DEBUG_SEVERITY_NOTIFICATION);
                self.gl.debug_message_control(any, any, any, &[], true);
                self.gl.debug_message_control(any, any, notes, &[], false);
                let waiting = self.gl.get_parameter_i32(glow::DEBUG_LOGGED_MESSAGES) as u32;
                errors.extend((0..waiting).map(|_| format!("{:?}", self.gl.get_debug_message_log(1))));
            }
            errors
        }
    }
}
