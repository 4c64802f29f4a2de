//! The page's canvas as a window, with a WebGL2 context.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};
use winit::application::ApplicationHandler;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use crate::platform::{GlFunctions, GraphicsError};

/// What every shader must start with on this platform.
// Not translated: this is shader source.
pub(crate) const GLSL_HEADER: &str =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2DShadow;\n";

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = findCanvas)]
    fn find_canvas() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = openContext)]
    fn open_context() -> Option<WebGl2RenderingContext>;
    #[wasm_bindgen(js_name = rendererName)]
    fn renderer_name(context: &WebGl2RenderingContext) -> String;
    #[wasm_bindgen(js_name = isContextLost)]
    fn is_context_lost() -> bool;
    #[wasm_bindgen(js_name = fitCanvas)]
    fn fit_canvas(width: u32, height: u32);
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = notePresented)]
    fn note_presented();
}

/// Returns at once, and the browser runs the loop. `handler` is given the means to wake it.
pub(crate) fn run_event_loop<H: ApplicationHandler + 'static>(
    handler: impl FnOnce(EventLoopProxy<()>) -> H,
) -> Result<(), GraphicsError> {
    let events = EventLoop::new().map_err(|error| GraphicsError::Window(error.to_string()))?;
    let handler = handler(events.create_proxy());
    events.spawn_app(handler);
    Ok(())
}

pub(crate) struct WindowContext {
    pub gl: GlFunctions,
    pub window: Window,
}

impl WindowContext {
    /// The page's style gives the canvas its size, so the attributes are not used.
    pub(crate) fn open(events: &ActiveEventLoop, _: WindowAttributes) -> Result<Self, GraphicsError> {
        // winit would swallow every key, F5 and Ctrl+V too. `typing.js` picks the ones to keep from the browser.
        // Not translated: the title is the name of the game.
        let attributes = Window::default_attributes()
            .with_title("Space Elevator")
            .with_canvas(Some(find_canvas()))
            .with_prevent_default(false);
        let window =
            events.create_window(attributes).map_err(|error| GraphicsError::Window(error.to_string()))?;
        Ok(Self { gl: load_functions()?, window })
    }

    /// Whether the browser has taken the context away, and with it every GL object.
    pub(crate) fn is_lost(&self) -> bool {
        is_context_lost()
    }

    pub(crate) fn renew(&mut self) -> Result<(), GraphicsError> {
        self.gl = load_functions()?;
        Ok(())
    }

    /// The whole page goes to full screen, since winit's way would leave out the field that takes typing.
    pub(crate) fn is_fullscreen(&self) -> bool {
        is_fullscreen()
    }

    pub(crate) fn set_fullscreen(&self, on: bool) {
        set_fullscreen(on);
    }

    /// A browser always waits for the monitor.
    pub(crate) fn set_vsync(&self, _on: bool) {}

    pub(crate) fn fit_surface(&self) {
        let size = self.window.inner_size();
        fit_canvas(size.width, size.height);
    }

    pub(crate) fn present(&self) -> Result<(), GraphicsError> {
        note_presented();
        Ok(())
    }
}

fn load_functions() -> Result<GlFunctions, GraphicsError> {
    let context = open_context().ok_or(GraphicsError::NoWebGl)?;
    let renderer = renderer_name(&context);
    Ok(GlFunctions::new(glow::Context::from_webgl2_context(context), renderer))
}
