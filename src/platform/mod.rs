//! All that the program asks of the machine that it runs on.
//!
//! `desktop` and `web` offer the same names, and the build takes one of them. This is the lowest layer: of
//! the rest of the crate, it imports only `words`.

pub(crate) mod as_bytes;
mod cancel;
mod graphics;
mod host_event;
#[cfg(feature = "audio")]
mod sound;
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod system;
mod task;

pub(crate) use cancel::{Cancellation, Cancelled};
pub(crate) use graphics::{GlError, GlFunctions, GraphicsError};
pub(crate) use host_event::{HostEvent, Visit};
#[cfg(feature = "audio")]
pub(crate) use sound::{SoundSource, SoundStatus};
pub(crate) use system::*;
pub(crate) use task::{Job, Parcel, Task, take_if_done, take_if_ended};

use crate::words::tr;

/// Fails as a read would, if a file of this many `bytes` is over its limit.
pub(crate) fn check_size(bytes: u64, largest_bytes: u64) -> std::io::Result<()> {
    if bytes > largest_bytes {
        let cause = tr!("it is over the limit of {size}", size = indicatif::BinaryBytes(largest_bytes));
        return Err(std::io::Error::new(std::io::ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}
