//! Linux, macOS and Windows.

pub(super) mod background;
mod clock;
mod console;
mod data_folder;
mod event_loop;
pub(crate) mod files;
mod gl_context;
mod host;
mod keyboard;
mod locations;
mod screen_reader;
mod seed;
#[cfg(feature = "audio")]
mod sound_output;
#[cfg(windows)]
mod windows_console;
#[cfg(feature = "audio")]
mod worker;

pub(crate) use clock::{Instant, today};
pub(crate) use console::{print_line, print_message};
pub(crate) use data_folder::{DataFolder, Lock};
pub(crate) use event_loop::{run_event_loop, show_failure};
pub(crate) use gl_context::{GLSL_HEADER, HeadlessContext, WindowContext};
pub(crate) use host::Host;
pub(crate) use keyboard::typed_characters;
pub(crate) use locations::default_data_dir;
#[cfg(target_os = "linux")]
pub(crate) use locations::{desktop_data_dir, program_path};
pub(crate) use seed::fresh_seed;
#[cfg(feature = "audio")]
pub(crate) use sound_output::SoundOutput;
#[cfg(feature = "audio")]
pub(crate) use worker::Worker;

/// Whether the program has a window of its own, which it may close, put in full screen unasked, and free from
/// the monitor's refresh.
pub(crate) const OWNS_WINDOW: bool = true;

/// The bytes of a file in `assets` that a browser fetches only when it is needed. Use it within a task.
macro_rules! large_asset {
    ($($path:expr),+) => {
        std::borrow::Cow::<[u8]>::Borrowed(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($path),+)))
    };
}
pub(crate) use large_asset;

/// A file in `assets` that a browser fetches only when it is first asked for. Here it is built in.
#[derive(Clone, Copy)]
pub(crate) struct Asset(pub &'static [u8]);

impl Asset {
    /// It is `None` if the download failed.
    pub(crate) fn poll(self) -> std::task::Poll<Option<std::borrow::Cow<'static, [u8]>>> {
        std::task::Poll::Ready(Some(self.0.into()))
    }
}

macro_rules! asset {
    ($path:literal) => {
        $crate::platform::Asset(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)))
    };
}
pub(crate) use asset;

/// The user's languages, such as `ko-KR`, with the most wanted first.
pub(crate) fn preferred_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
