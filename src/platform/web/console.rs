//! The browser's console, and the sentence that the page shows when the program cannot go on.

use std::fmt::Display;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::GraphicsError;
use crate::words::tr;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
    #[wasm_bindgen(js_namespace = console)]
    fn info(line: &str);
}

#[wasm_bindgen(raw_module = "./cover.js")]
extern "C" {
    fn fail(sentence: &str);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(details: &str);
}

/// Stands in for standard output.
pub(crate) fn print_line(line: &str) {
    log(line);
}

/// Stands in for standard error.
pub(crate) fn print_message(message: impl Display) {
    info(&message.to_string());
}

pub(crate) fn show_failure(failure: &GraphicsError) {
    fail(&tr!("Space Elevator cannot run, because {cause}.", cause = failure));
}

pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}
