//! A browser. What is easier said in JavaScript is in `assets/web/release`, and each file here wraps its part of that.
#![warn(dead_code)]

pub(super) mod background;
mod clock;
mod console;
mod data_folder;
pub(crate) mod files;
mod gl_context;
mod host;
#[cfg(feature = "audio")]
mod sound_output;
#[cfg(feature = "audio")]
mod worker;

pub(crate) use clock::{Instant, fresh_seed, today};
pub(crate) use console::{print_line, print_message, report_panics, show_failure};
pub(crate) use data_folder::{DataFolder, Lock, default_data_dir};
pub(crate) use gl_context::{GLSL_HEADER, WindowContext, run_event_loop};
pub(crate) use host::{Host, typed_characters};
#[cfg(feature = "audio")]
pub(crate) use sound_output::SoundOutput;
#[cfg(feature = "audio")]
pub(crate) use worker::Worker;

/// The window is the browser's.
pub(crate) const OWNS_WINDOW: bool = false;

/// The bytes of a file in `assets` that is fetched only when it is needed. Use it within a task, and have
/// `scripts/make_site.py` copy the file.
macro_rules! large_asset {
    ($($path:expr),+) => {
        std::borrow::Cow::<[u8]>::Owned($crate::platform::files::fetch_asset(concat!($($path),+)))
    };
}
pub(crate) use large_asset;

mod downloads;
pub(crate) use downloads::{Asset, asset, preferred_languages};
