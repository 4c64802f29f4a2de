//! What the page calls. It is to a browser what `cli` is to the desktop.
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::process::ExitCode;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{self, App, Language, Options, Reporter, Start};
use crate::game::Replay;
use crate::platform;
use crate::storage::Store;

/// Runs as the module is loaded, in the page and in each of its workers.
pub fn main() -> ExitCode {
    platform::report_panics();
    ExitCode::SUCCESS
}

fn options() -> Options {
    Options {
        data_dir: platform::default_data_dir(),
        system_languages: platform::preferred_languages(),
        ..Options::default()
    }
}

fn wanted_language() -> Option<&'static Language> {
    let options = options();
    Language::wanted(&options, &Store::peek_at_settings(options.data_dir.clone()))
}

/// What the page must download for the first screen to be in the user's language.
#[wasm_bindgen]
pub fn language_files() -> Vec<String> {
    let files = wanted_language().into_iter().flat_map(Language::files);
    files.map(|file| file.0.into()).collect()
}

/// Opens what `link` names on the page's canvas. With `events`, it logs what `--events` prints.
#[wasm_bindgen]
pub fn start(link: String, events: bool) {
    let options = Options { reporter: Reporter { enabled: events }, ..options() };
    if let Some(language) = wanted_language() {
        language.speak_early();
    }
    // A failure has been shown on the page, and there is no status to end with.
    app::run_in_window(None, || App::new(options, Start::Link(link))).ok();
}

/// What the `verify` command prints for the file of a replay.
#[wasm_bindgen]
pub fn verify(file: &[u8]) -> Result<String, String> {
    let replay = Replay::from_bytes(file).map_err(|cause| cause.to_string())?;
    let summary = replay.verify(|_| ()).map_err(|mismatch| mismatch.to_string())?;
    serde_json::to_string(&summary).map_err(|cause| cause.to_string())
}
