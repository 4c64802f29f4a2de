//! Files that the page fetches while the game goes on, and the languages that decide which.

use std::borrow::Cow;
use std::task::Poll;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    /// It starts the download if that has not begun.
    #[wasm_bindgen(js_name = hasEnded)]
    fn has_ended(path: &str) -> bool;
    #[wasm_bindgen(js_name = downloaded)]
    fn downloaded(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub(crate) fn preferred_languages() -> Vec<String>;
}

/// A file in `assets`, by its path there. `scripts/make_site.py` must copy it.
#[derive(Clone, Copy)]
pub(crate) struct Asset(pub &'static str);

impl Asset {
    /// It is `None` if the download failed.
    pub(crate) fn poll(self) -> Poll<Option<Cow<'static, [u8]>>> {
        if has_ended(self.0) { Poll::Ready(downloaded(self.0).map(Cow::Owned)) } else { Poll::Pending }
    }
}

macro_rules! asset {
    ($path:literal) => {
        $crate::platform::Asset($path)
    };
}
pub(crate) use asset;
