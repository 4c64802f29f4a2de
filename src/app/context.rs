//! Making an OpenGL 3.3 core context, with a window or without one.
#![allow(unsafe_code)]

use std::num::NonZeroU32;

use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributes, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version,
};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use super::GraphicsError;
use crate::render::gl::Gpu;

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
/// As for [`Gpu::new`].
unsafe fn load(display: &impl GlDisplay) -> Result<Gpu, GraphicsError> {
    // SAFETY: passed on to the caller.
    let gpu = unsafe { Gpu::new(|name| display.get_proc_address(name)) };
    match gpu.version() {
        (major, minor) if (major, minor) < (3, 3) => Err(no_opengl(format!("it has {major}.{minor}"))),
        _ => Ok(gpu),
    }
}

pub(crate) fn event_loop() -> Result<EventLoop<()>, GraphicsError> {
    // winit panics without this library.
    #[cfg(target_os = "linux")]
    if std::env::var_os("WAYLAND_DISPLAY").is_none()
        && std::env::var_os("DISPLAY").is_some()
        && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
    {
        return Err(GraphicsError::NoKeyboardLibrary);
    }
    EventLoop::new().map_err(|_| GraphicsError::NoDisplay)
}

/// A window with its context current. Whatever uses `gpu` must be dropped first.
pub(crate) struct WindowContext {
    pub gpu: Gpu,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    pub window: Window,
}

impl WindowContext {
    /// `build` is [`DisplayBuilder::build`] on whichever event loop the caller has.
    pub(crate) fn new(
        attributes: WindowAttributes,
        build: impl FnOnce(
            DisplayBuilder,
            ConfigTemplateBuilder,
        ) -> Result<(Option<Window>, Config), Box<dyn std::error::Error>>,
    ) -> Result<Self, GraphicsError> {
        let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
        let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(24);
        let (window, config) = build(builder, template).map_err(no_opengl)?;
        let window = window.ok_or_else(|| GraphicsError::Window("no window was made".into()))?;
        let handle = window.window_handle().map_err(no_opengl)?.as_raw();
        let surface_attributes = window.build_surface_attributes(Default::default()).map_err(no_opengl)?;
        let display = config.display();
        // SAFETY: the handle is that of `window`, which this struct drops after the context and the surface.
        // The context stays current on this thread, and `gpu` is dropped before it.
        unsafe {
            let context = display.create_context(&config, &core_3_3(Some(handle))).map_err(no_opengl)?;
            let surface = display.create_window_surface(&config, &surface_attributes).map_err(no_opengl)?;
            let context = context.make_current(&surface).map_err(no_opengl)?;
            Ok(Self { gpu: load(&display)?, context, surface, window })
        }
    }

    /// The window itself needs no multisampling, and one with alpha would show the desktop through it.
    pub(crate) fn plainest(configs: Box<dyn Iterator<Item = Config> + '_>) -> Config {
        configs
            .min_by_key(|config| (config.num_samples(), config.supports_transparency() == Some(true)))
            .expect("glutin reports an error when no config matches")
    }

    pub(crate) fn set_vsync(&self, on: bool) {
        let interval = if on { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
        // A driver that has no such control still draws.
        let _ = self.surface.set_swap_interval(&self.context, interval);
    }

    /// Does nothing while a side is 0.
    pub(crate) fn fit_surface(&self) {
        self.window.resize_surface(&self.surface, &self.context);
    }

    pub(crate) fn present(&self) -> Result<(), GraphicsError> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context).map_err(|error| GraphicsError::Window(error.to_string()))
    }
}

/// A current context with nothing on screen. Whatever uses `gpu` must be dropped first.
pub(crate) struct HeadlessContext {
    pub gpu: Gpu,
    _owner: Box<dyn std::any::Any>,
}

impl HeadlessContext {
    #[cfg(target_os = "linux")]
    pub(crate) fn new() -> Result<Self, GraphicsError> {
        let devices = glutin::api::egl::device::Device::query_devices().map_err(no_opengl)?;
        let mut outcome = Err(no_opengl("EGL lists no device"));
        for device in devices {
            outcome = outcome.or_else(|_| Self::on_device(&device));
        }
        outcome
    }

    #[cfg(target_os = "linux")]
    fn on_device(device: &glutin::api::egl::device::Device) -> Result<Self, GraphicsError> {
        let template =
            ConfigTemplateBuilder::new().with_surface_type(glutin::config::ConfigSurfaceTypes::empty());
        // SAFETY: no native handle is involved. The context stays current on this thread, and `gpu` is
        // dropped before it.
        unsafe {
            let display = glutin::api::egl::display::Display::with_device(device, None).map_err(no_opengl)?;
            let config = display.find_configs(template.build()).map_err(no_opengl)?.next();
            let config = config.ok_or_else(|| no_opengl("EGL has no config"))?;
            let context = display.create_context(&config, &core_3_3(None)).map_err(no_opengl)?;
            let context = context.make_current_surfaceless().map_err(no_opengl)?;
            Ok(Self { gpu: load(&display)?, _owner: Box::new(context) })
        }
    }

    /// Without EGL, a hidden window holds the context.
    #[cfg(not(target_os = "linux"))]
    pub(crate) fn new() -> Result<Self, GraphicsError> {
        let events = event_loop()?;
        let hidden =
            WindowContext::new(Window::default_attributes().with_visible(false), |builder, template| {
                builder.build(&events, template, WindowContext::plainest)
            })?;
        Ok(Self { gpu: hidden.gpu.clone(), _owner: Box::new((hidden, events)) })
    }
}
