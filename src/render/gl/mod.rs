//! Owning wrappers for OpenGL objects. Each frees itself, and each draw carries its own state.
//!
//! The `unsafe` blocks here all rest on one fact: a [`Gpu`] is made only for a context that is current
//! on this thread and outlives it, and neither it nor anything made from it can leave the thread.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[cfg(all(test, target_os = "linux"))]
mod audit;
mod geometry;
mod program;
mod target;
mod texture;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use geometry::{Buffer, Geometry, Topology};
use glow::HasContext;
pub(crate) use program::Program;
pub(crate) use target::{Attachments, Target, Viewport};
pub(crate) use texture::Texture;

pub(crate) use crate::platform::GlError;
use crate::platform::GlFunctions;

/// The current GL context.
#[derive(Clone)]
pub(crate) struct Gpu {
    gl: Arc<glow::Context>,
    renderer: Rc<str>,
    draw_calls: Rc<Cell<u32>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Ignore,
    Test,
    TestAndWrite,
}

/// What is drawn of each triangle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Faces {
    Front,
    Both,
    /// Both sides are drawn, a little away from the eye, so that lines on the surface show.
    Recessed,
    /// Only its edges, of geometry that has been [`Geometry::outline`]d.
    Edges,
}

/// All the state that a draw depends on. Nothing is assumed from the last one, which may be egui's.
#[derive(Clone, Copy)]
pub(crate) struct DrawState {
    pub depth: Depth,
    /// Whether to blend with what is there. Alpha is premultiplied, so an alpha of zero adds light.
    pub blend: bool,
    pub faces: Faces,
}

impl DrawState {
    pub(crate) const SOLID: Self = Self { depth: Depth::TestAndWrite, blend: false, faces: Faces::Front };
    pub(crate) const BACKDROP: Self = Self { depth: Depth::Ignore, faces: Faces::Both, ..Self::SOLID };
    pub(crate) const OVERLAY: Self = Self { blend: true, ..Self::BACKDROP };
}

impl Gpu {
    /// The context that `functions` belongs to must outlive the result and everything made from it.
    pub(crate) fn new(functions: &GlFunctions) -> Self {
        Self {
            gl: functions.shared(),
            renderer: functions.renderer.as_str().into(),
            draw_calls: Rc::default(),
        }
    }

    /// The bare GL functions, which egui's painter needs.
    pub(crate) fn shared_context(&self) -> Arc<glow::Context> {
        self.gl.clone()
    }

    /// The driver's name for itself.
    pub(crate) fn renderer(&self) -> String {
        self.renderer.to_string()
    }

    /// Starts the drawing that has been asked for so far.
    pub(crate) fn flush(&self) {
        unsafe { self.gl.flush() }
    }

    /// Waits until all that has been asked for is drawn.
    pub(crate) fn finish(&self) {
        unsafe { self.gl.finish() }
    }

    pub(crate) fn max_texture_side(&self) -> u32 {
        unsafe { self.gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) as u32 }
    }

    /// The number of draw calls since this was last called.
    pub(crate) fn take_draw_calls(&self) -> u32 {
        self.draw_calls.take()
    }

    fn draw_with(&self, state: DrawState, draw: impl FnOnce()) {
        self.draw_calls.set(self.draw_calls.get() + 1);
        self.set_enabled(glow::DEPTH_TEST, state.depth != Depth::Ignore);
        self.set_enabled(glow::BLEND, state.blend);
        self.set_enabled(glow::CULL_FACE, state.faces == Faces::Front);
        self.set_enabled(glow::POLYGON_OFFSET_FILL, state.faces == Faces::Recessed);
        unsafe {
            self.gl.depth_mask(state.depth == Depth::TestAndWrite);
            self.gl.polygon_offset(1.0, 4.0);
            self.gl.depth_func(glow::LEQUAL);
            self.gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        }
        draw();
    }

    fn set_enabled(&self, capability: u32, on: bool) {
        unsafe { if on { self.gl.enable(capability) } else { self.gl.disable(capability) } }
    }
}
