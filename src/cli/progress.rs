//! The progress bar. It draws only on a terminal, and leaves nothing behind.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) fn bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear)
}
