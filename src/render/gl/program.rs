//! Shader programs.
//!
//! Not translated: shader source.

use std::collections::HashMap;

use glow::HasContext;

use super::{GlError, Gpu};
use crate::platform::GLSL_HEADER;

pub(crate) struct Program {
    gpu: Gpu,
    id: glow::Program,
    /// Every uniform that the source declares. One that the compiler found no use for has no location.
    uniforms: HashMap<String, Option<glow::UniformLocation>>,
}

impl Program {
    /// `source` holds both stages, told apart by `#ifdef VERTEX`. `samplers` gives the texture unit that each
    /// named sampler reads.
    ///
    /// # Panics
    /// If `source` does not declare one of the `samplers`.
    pub(crate) fn new(gpu: &Gpu, source: &str, samplers: &[(&str, u32)]) -> Result<Self, GlError> {
        let gl = &gpu.gl;
        unsafe {
            let mut program = Self { gpu: gpu.clone(), id: gl.create_program()?, uniforms: HashMap::new() };
            let mut log = String::new();
            for (kind, stage) in [(glow::VERTEX_SHADER, "VERTEX"), (glow::FRAGMENT_SHADER, "FRAGMENT")] {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, &format!("{GLSL_HEADER}#define {stage}\n{source}"));
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(program.id, shader);
                // This only marks the shader, which the driver frees along with the program.
                gl.delete_shader(shader);
            }
            gl.link_program(program.id);
            if !gl.get_program_link_status(program.id) {
                return Err(GlError(log + &gl.get_program_info_log(program.id)));
            }
            for name in declared_uniforms(source) {
                program.uniforms.insert(name.into(), gl.get_uniform_location(program.id, name));
            }
            program.activate();
            for &(name, unit) in samplers {
                gl.uniform_1_i32(program.location(name), unit as i32);
            }
            Ok(program)
        }
    }

    /// Sets a `vec4` uniform.
    ///
    /// # Panics
    /// If the source does not declare `name`.
    pub(crate) fn set(&self, name: &str, value: [f32; 4]) {
        self.activate();
        unsafe { self.gpu.gl.uniform_4_f32_slice(self.location(name), &value) }
    }

    fn location(&self, name: &str) -> Option<&glow::UniformLocation> {
        self.uniforms
            .get(name)
            .unwrap_or_else(|| panic!("the shader declares no uniform called {name}"))
            .as_ref()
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

/// The names in the lines of the form `uniform TYPE NAME;`. The driver cannot be asked, because it answers the
/// same for a misspelt uniform as for one that it has optimised away.
fn declared_uniforms(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let (declaration, _) = line.trim_start().strip_prefix("uniform ")?.split_once(';')?;
        declaration.split_whitespace().last()
    })
}
