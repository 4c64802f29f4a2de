//! Making an OpenGL 3.3 core context, with a window or without one.
#![allow(unsafe_code)]

use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};

use glow::HasContext;
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributes, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version,
};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::platform::{GlFunctions, GraphicsError};
use crate::words::tr;

/// What every shader must start with on this platform.
// Not translated: this is shader source.
pub(crate) const GLSL_HEADER: &str = "#version 330 core\n";

fn no_opengl(cause: impl ToString) -> GraphicsError {
    GraphicsError::NoOpenGl(cause.to_string())
}

fn core_3_3(window: Option<RawWindowHandle>) -> ContextAttributes {
    ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core)
        .build(window)
}

/// # Safety
/// A context of `display` must be current on this thread for as long as the result, or anything made from it,
/// lives.
unsafe fn load_functions(display: &impl GlDisplay) -> Result<GlFunctions, GraphicsError> {
    // SAFETY: the caller promises that the context is current.
    let functions =
        unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    let (major, minor) = (functions.version().major, functions.version().minor);
    if (major, minor) < (3, 3) {
        return Err(no_opengl(tr!("it has {version}", version = format!("{major}.{minor}"))));
    }
    // SAFETY: as above.
    let renderer = unsafe {
        // WebGL always lets a shader size its points.
        functions.enable(glow::PROGRAM_POINT_SIZE);
        functions.get_parameter_string(glow::RENDERER)
    };
    Ok(GlFunctions::new(functions, renderer))
}

/// A window with its context current. Whatever uses `gl` must be dropped first.
pub(crate) struct WindowContext {
    pub gl: GlFunctions,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    pub window: Window,
}

impl WindowContext {
    pub(crate) fn open(
        events: &ActiveEventLoop,
        attributes: WindowAttributes,
    ) -> Result<Self, GraphicsError> {
        Self::open_with(attributes, |builder, template| builder.build(events, template, plainest_config))
    }

    /// `build` calls [`DisplayBuilder::build`], which takes an event loop that is running or one that is not.
    fn open_with(
        attributes: WindowAttributes,
        build: impl FnOnce(
            DisplayBuilder,
            ConfigTemplateBuilder,
        ) -> Result<(Option<Window>, Config), Box<dyn std::error::Error>>,
    ) -> Result<Self, GraphicsError> {
        let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
        let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(24);
        let (window, config) = catch_no_config(|| build(builder, template))?.map_err(no_opengl)?;
        let window = window.ok_or_else(|| GraphicsError::Window(tr("no window was made").into()))?;
        let handle = window.window_handle().map_err(no_opengl)?.as_raw();
        let surface_attributes = window.build_surface_attributes(Default::default()).map_err(no_opengl)?;
        let display = config.display();
        // SAFETY: the handle is that of `window`, which this struct drops after the context and the surface.
        // The context stays current on this thread, and `gl` is dropped before it.
        unsafe {
            let context = display.create_context(&config, &core_3_3(Some(handle))).map_err(no_opengl)?;
            let surface = display.create_window_surface(&config, &surface_attributes).map_err(no_opengl)?;
            let context = context.make_current(&surface).map_err(no_opengl)?;
            Ok(Self { gl: load_functions(&display)?, context, surface, window })
        }
    }

    /// Whether the driver has taken the context away. Only a browser does.
    pub(crate) fn is_lost(&self) -> bool {
        false
    }

    /// Fetches the functions afresh, after the context has been lost and has come back.
    pub(crate) fn renew(&mut self) -> Result<(), GraphicsError> {
        Ok(())
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    pub(crate) fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    pub(crate) fn set_vsync(&self, on: bool) {
        let interval = if on { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
        // A driver that has no such control still draws.
        let _ = self.surface.set_swap_interval(&self.context, interval);
    }

    /// Resizes the surface to match the window, unless the window has no width or no height.
    pub(crate) fn fit_surface(&self) {
        self.window.resize_surface(&self.surface, &self.context);
    }

    pub(crate) fn present(&self) -> Result<(), GraphicsError> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context).map_err(|error| GraphicsError::Window(error.to_string()))
    }
}

/// The window itself needs no multisampling, and one with alpha would show the desktop through it.
fn plainest_config(configs: Box<dyn Iterator<Item = Config> + '_>) -> Config {
    configs
        .min_by_key(|config| (config.num_samples(), config.supports_transparency() == Some(true)))
        .unwrap_or_else(|| panic::resume_unwind(Box::new(NoConfig)))
}

/// EGL and WGL give an empty list when no config matches, but glutin-winit lets its picker return only a config.
/// So [`plainest_config`] unwinds with this, which unlike a panic prints nothing.
struct NoConfig;

/// Runs `build`, and turns [`NoConfig`] into an error.
fn catch_no_config<T>(build: impl FnOnce() -> T) -> Result<T, GraphicsError> {
    panic::catch_unwind(AssertUnwindSafe(build)).map_err(|cause| match cause.downcast::<NoConfig>() {
        Ok(_) => no_opengl(tr("it has no format for a window with 8-bit colour and 24-bit depth")),
        Err(other) => panic::resume_unwind(other),
    })
}

/// A current context with nothing on screen. Whatever uses `gl` must be dropped first.
pub(crate) struct HeadlessContext {
    pub gl: GlFunctions,
    _owner: Box<dyn std::any::Any>,
}

impl HeadlessContext {
    #[cfg(target_os = "linux")]
    pub(crate) fn new() -> Result<Self, GraphicsError> {
        let devices = glutin::api::egl::device::Device::query_devices().map_err(no_opengl)?;
        let mut outcome = Err(no_opengl(tr("EGL lists no device")));
        for device in devices {
            outcome = outcome.or_else(|_| Self::on_device(&device));
        }
        outcome
    }

    #[cfg(target_os = "linux")]
    fn on_device(device: &glutin::api::egl::device::Device) -> Result<Self, GraphicsError> {
        let template =
            ConfigTemplateBuilder::new().with_surface_type(glutin::config::ConfigSurfaceTypes::empty());
        // SAFETY: no native handle is involved. The context stays current on this thread, and `gl` is
        // dropped before it.
        unsafe {
            let display = glutin::api::egl::display::Display::with_device(device, None).map_err(no_opengl)?;
            let config = display.find_configs(template.build()).map_err(no_opengl)?.next();
            let config = config.ok_or_else(|| no_opengl(tr("EGL has no config")))?;
            let context = display.create_context(&config, &core_3_3(None)).map_err(no_opengl)?;
            let context = context.make_current_surfaceless().map_err(no_opengl)?;
            Ok(Self { gl: load_functions(&display)?, _owner: Box::new(context) })
        }
    }

    /// Without EGL, a hidden window holds the context.
    #[cfg(not(target_os = "linux"))]
    pub(crate) fn new() -> Result<Self, GraphicsError> {
        let events = super::event_loop::connect()?;
        let hidden = WindowContext::open_with(
            Window::default_attributes().with_visible(false),
            |builder, template| builder.build(&events, template, plainest_config),
        )?;
        Ok(Self { gl: hidden.gl.clone(), _owner: Box::new((hidden, events)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_list_of_configs_is_an_error_that_names_what_is_needed() {
        let error = catch_no_config(|| plainest_config(Box::new(std::iter::empty()))).unwrap_err();
        assert!(
            matches!(&error, GraphicsError::NoOpenGl(cause) if cause.contains("24-bit depth")),
            "{error}"
        );
    }
}
