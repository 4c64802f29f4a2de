//! The progress bar. It draws only on a terminal, and leaves nothing behind.

use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) fn bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear)
}

/// Shows a spinner while `read` runs, since it cannot say how far along it is.
pub(crate) fn while_reading<T>(file: &Path, read: impl FnOnce(&Path) -> T) -> T {
    let message = format!("reading {}", file.display());
    let spinner = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    read(file)
}
