//! The page around the canvas: its address, its picker and downloads, the clipboard, typing, and narration.

use egui::{Event, ImeEvent, OutputCommand};
use serde::Deserialize;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::KeyCode;
use winit::window::Window;

use crate::platform::{HostEvent, Visit};

#[wasm_bindgen(raw_module = "./events.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWaker)]
    fn set_waker(wake: Option<&Closure<dyn Fn()>>);
    /// The JSON of a [`PageEvent`].
    #[wasm_bindgen(js_name = nextEvent)]
    fn next_event() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    pub(super) fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    fn site() -> String;
    #[wasm_bindgen(js_name = showAddress)]
    fn show_address(fragment: &str, is_new: bool);
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = offerLabels)]
    fn offer_labels(labels: &str);
    #[wasm_bindgen(js_name = wantsLabels)]
    fn wants_labels() -> bool;
}

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = prefersTouch)]
    fn prefers_touch() -> bool;
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(is_typing: bool);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = typedBy)]
    fn typed_by(code: &str) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./narration.js")]
extern "C" {
    fn narrate(line: &str);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(code: &str);
}

/// As `events.js` writes it.
#[derive(Deserialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
enum PageEvent {
    File(String),
    Link(String),
    Message(String),
    Text(String),
    Composing(String),
    Composed(String),
    Paste(String),
    Copy,
    Cut,
    Closing,
}

pub(crate) struct Host {
    pub takes_drops: bool,
    /// The language that the page says it is in.
    language: &'static str,
    _waker: Closure<dyn Fn()>,
}

impl Host {
    pub(crate) fn new(_: &ActiveEventLoop, proxy: EventLoopProxy<()>) -> Self {
        // Sending fails only once the loop has ended.
        let waker = Closure::new(move || proxy.send_event(()).unwrap_or_default());
        set_waker(Some(&waker));
        Self { takes_drops: !prefers_touch(), language: "", _waker: waker }
    }

    /// AccessKit has no adapter for a page.
    pub(crate) fn offer_tree(&self, _: &ActiveEventLoop, _: &Window, _: &mut egui_winit::State) {}

    pub(crate) fn wants_tree(&self) -> bool {
        false
    }

    /// Has a screen reader say `lines`, in the language that is spoken.
    pub(crate) fn narrate(&mut self, lines: impl FnOnce() -> Vec<String>) {
        let language = crate::words::spoken_code();
        if std::mem::replace(&mut self.language, language) != language {
            set_language(language);
        }
        for line in lines() {
            narrate(&line);
        }
    }

    pub(crate) fn prefers_touch(&self) -> bool {
        prefers_touch()
    }

    pub(crate) fn next_event(&mut self) -> Option<HostEvent> {
        Some(match serde_json::from_str(&next_event()?).expect("the page's events are those listed") {
            PageEvent::File(path) => HostEvent::File(path.into()),
            PageEvent::Link(link) => HostEvent::Link(link),
            PageEvent::Message(message) => HostEvent::Message(message),
            PageEvent::Text(text) => HostEvent::Typed(Event::Text(text)),
            PageEvent::Composing(text) => {
                HostEvent::Typed(Event::Ime(ImeEvent::Preedit { text, active_range_chars: None }))
            }
            PageEvent::Composed(text) => HostEvent::Typed(Event::Ime(ImeEvent::Commit(text))),
            PageEvent::Paste(text) => HostEvent::Typed(Event::Paste(text)),
            PageEvent::Copy => HostEvent::Typed(Event::Copy),
            PageEvent::Cut => HostEvent::Typed(Event::Cut),
            PageEvent::Closing => HostEvent::Closing,
        })
    }

    /// Any files may be picked, since a model comes with its textures and phones grey out endings that they do
    /// not know.
    pub(crate) fn pick_file(&mut self, _: &Window, _endings: &[&str]) {
        pick_files();
    }

    pub(crate) fn save_file(&mut self, _: &Window, name: &str, bytes: Vec<u8>) {
        download(name, &bytes);
    }

    pub(crate) fn site(&self) -> String {
        site()
    }

    pub(crate) fn show_address(&self, fragment: &str, visit: Visit) {
        show_address(fragment, visit == Visit::New);
    }

    /// `labels` gives the frame's text as JSON, by which the browser tests find what to press.
    pub(crate) fn follow_frame(&self, output: &egui::PlatformOutput, labels: impl FnOnce() -> String) {
        set_typing(output.ime.is_some());
        for command in &output.commands {
            if let OutputCommand::CopyText(text) = command {
                copy_text(text);
            }
        }
        if wants_labels() {
            offer_labels(&labels());
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        set_waker(None);
    }
}

/// What each of `keys` types by itself, in a browser that tells.
pub(crate) fn typed_characters(
    _: &ActiveEventLoop,
    keys: impl Iterator<Item = KeyCode>,
) -> Vec<(KeyCode, char)> {
    // winit names these keys as the web does.
    keys.filter_map(|key| Some((key, typed_by(&format!("{key:?}"))?.chars().next()?))).collect()
}
