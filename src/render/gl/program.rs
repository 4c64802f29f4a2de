//! Shader programs.

use glow::HasContext;

use super::{GlError, Gpu};
use crate::platform::GLSL_HEADER;

pub(crate) struct Program {
    gpu: Gpu,
    id: glow::Program,
}

impl Program {
    /// `source` holds both stages, told apart by `#ifdef VERTEX`. `samplers` are given texture units in order.
    pub(crate) fn new(gpu: &Gpu, source: &str, samplers: &[&str]) -> Result<Self, GlError> {
        let gl = &gpu.gl;
        unsafe {
            let program = Self { gpu: gpu.clone(), id: gl.create_program()? };
            let mut log = String::new();
            for (kind, stage) in [(glow::VERTEX_SHADER, "VERTEX"), (glow::FRAGMENT_SHADER, "FRAGMENT")] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, &format!("{GLSL_HEADER}#define {stage}\n{source}"));
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(program.id, shader);
                // Only marks it: it goes when the program does.
                gl.delete_shader(shader);
            }
            gl.link_program(program.id);
            if !gl.get_program_link_status(program.id) {
                return Err(GlError(log + &gl.get_program_info_log(program.id)));
            }
            program.activate();
            for (unit, name) in samplers.iter().enumerate() {
                gl.uniform_1_i32(gl.get_uniform_location(program.id, name).as_ref(), unit as i32);
            }
            Ok(program)
        }
    }

    /// Sets a `vec4` uniform.
    pub(crate) fn set(&self, name: &str, value: [f32; 4]) {
        self.activate();
        unsafe {
            self.gpu.gl.uniform_4_f32_slice(self.gpu.gl.get_uniform_location(self.id, name).as_ref(), &value)
        }
    }

    pub(super) fn activate(&self) {
        unsafe { self.gpu.gl.use_program(Some(self.id)) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe { self.gpu.gl.delete_program(self.id) }
    }
}
