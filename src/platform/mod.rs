//! All that the program asks of the machine that it runs on. Another platform replaces this module and no other.
//!
//! This is the lowest layer: it imports nothing from the rest of the crate.

mod cancel;
mod clock;
mod console;
mod data_folder;
pub(crate) mod files;
mod gl_context;
mod keyboard;
mod locations;
mod seed;
#[cfg(feature = "audio")]
mod sound_output;
mod task;
#[cfg(windows)]
mod windows_console;
#[cfg(feature = "audio")]
mod worker;

pub(crate) use cancel::{Cancellation, Cancelled};
pub(crate) use clock::{Instant, today};
pub(crate) use console::print_message;
pub(crate) use data_folder::{DataFolder, Lock};
pub(crate) use gl_context::{
    GLSL_HEADER, GlError, GlFunctions, GraphicsError, HeadlessContext, WindowContext, event_loop,
};
pub(crate) use keyboard::typed_characters;
pub(crate) use locations::default_data_dir;
#[cfg(target_os = "linux")]
pub(crate) use locations::{desktop_data_dir, program_path};
pub(crate) use seed::fresh_seed;
#[cfg(feature = "audio")]
pub(crate) use sound_output::{SoundOutput, SoundSource, SoundStatus};
pub(crate) use task::Task;
#[cfg(windows)]
pub(crate) use windows_console::{close_own_console, show_unprintable_error};
#[cfg(feature = "audio")]
pub(crate) use worker::Worker;
