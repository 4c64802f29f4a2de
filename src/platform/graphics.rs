//! What a GL context gives the renderer, and why there may be none.

use std::marker::PhantomData;
use std::sync::Arc;

use crate::words::tr;

/// The GL functions of a context that is current on this thread. Only `platform` can make one, and it cannot
/// leave the thread.
#[derive(Clone)]
pub(crate) struct GlFunctions {
    functions: Arc<glow::Context>,
    /// The driver's name for itself.
    pub renderer: String,
    _not_send: PhantomData<*const ()>,
}

impl GlFunctions {
    #[allow(clippy::arc_with_non_send_sync, reason = "egui's painter takes an Arc, in a browser too")]
    pub(super) fn new(functions: glow::Context, renderer: String) -> Self {
        Self { functions: Arc::new(functions), renderer, _not_send: PhantomData }
    }

    pub(crate) fn shared(&self) -> Arc<glow::Context> {
        self.functions.clone()
    }
}

/// Why the program cannot draw.
#[derive(Debug, thiserror::Error)]
pub(crate) enum GraphicsError {
    #[error(
        "{}",
        tr(
            "there is no display to open a window on; start from a desktop session, or set DISPLAY or WAYLAND_DISPLAY"
        )
    )]
    NoDisplay,
    #[cfg(target_os = "linux")]
    #[error(
        "{}",
        tr("the keyboard library libxkbcommon-x11 is missing; install it with your package manager")
    )]
    NoKeyboardLibrary,
    #[error("{}", tr!("OpenGL 3.3 is needed and the graphics driver does not offer it ({cause})", cause = .0))]
    NoOpenGl(String),
    #[cfg(target_family = "wasm")]
    #[error(
        "{}",
        tr(
            "this browser does not offer WebGL2; update it, or turn on graphics acceleration in its settings"
        )
    )]
    NoWebGl,
    #[error("{}", tr!("the window system failed: {cause}", cause = .0))]
    Window(String),
    #[error(transparent)]
    Gl(#[from] GlError),
}

/// The driver would not make a GL object, such as a texture or a shader program.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("the graphics driver refused: {cause}", cause = .0))]
pub(crate) struct GlError(pub String);

impl From<String> for GlError {
    fn from(message: String) -> Self {
        Self(message)
    }
}
