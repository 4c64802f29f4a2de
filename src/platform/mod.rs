//! All that the program asks of the machine that it runs on. Another platform replaces this module and no other.
//!
//! This is the lowest layer: it imports nothing from the rest of the crate.

mod clock;
mod data_folder;
pub(crate) mod files;
mod gl_context;
mod locations;
mod seed;
mod task;
#[cfg(feature = "audio")]
mod worker;

pub(crate) use clock::{Instant, today};
pub(crate) use data_folder::{DataFolder, Lock};
pub(crate) use gl_context::{
    GLSL_HEADER, GlError, GlFunctions, GraphicsError, HeadlessContext, WindowContext, event_loop,
};
pub(crate) use locations::default_data_dir;
#[cfg(target_os = "linux")]
pub(crate) use locations::{desktop_data_dir, program_path};
pub(crate) use seed::fresh_seed;
pub(crate) use task::Task;
#[cfg(feature = "audio")]
pub(crate) use worker::Worker;
