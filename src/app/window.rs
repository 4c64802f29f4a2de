//! The window and its event loop.

use std::time::Instant;

use nalgebra::Vector2;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};

use super::context::{self, WindowContext};
use super::display::Display;
use super::input::{self, Control};
use super::state::Screen;
use super::{App, GraphicsError};
use crate::render::gl::Target;
use crate::ui::theme;

/// Radians that the camera swings for a drag over the window's height.
const DRAG_TURN: f32 = 3.5;
const PIXELS_PER_WHEEL_STEP: f32 = 50.0;

/// Opens the window and returns when it closes. `size` is in physical pixels.
pub fn run_in_window(size: Option<[u32; 2]>, start: impl FnOnce() -> App) -> Result<(), GraphicsError> {
    let events = context::event_loop()?;
    let size = size.map_or(LogicalSize::new(1280, 720).into(), |size| PhysicalSize::<u32>::from(size).into());
    let mut host = Host { size, start: Some(start), shell: None, outcome: Ok(()) };
    events.run_app(&mut host).map_err(|error| GraphicsError::Window(error.to_string()))?;
    host.outcome
}

/// winit allows a window only once its loop runs.
struct Host<F> {
    size: Size,
    start: Option<F>,
    shell: Option<Shell>,
    outcome: Result<(), GraphicsError>,
}

impl<F: FnOnce() -> App> ApplicationHandler for Host<F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(start) = self.start.take() {
            self.outcome = Shell::open(events, self.size, start).map(|shell| self.shell = Some(shell));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(Err(error)) = self.shell.as_mut().map(|shell| shell.handle(&event)) {
            self.outcome = Err(error);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        match &mut self.shell {
            Some(shell) if self.outcome.is_ok() && !shell.app.quitting => shell.pace(),
            _ => events.exit(),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // GL must be shut down while the connection to the display is still open.
        self.shell = None;
    }
}

struct Shell {
    app: App,
    display: Display,
    egui_input: egui_winit::State,
    last_frame: Instant,
    /// Something has changed that the last frame does not show.
    stale: bool,
    occluded: bool,
    wants_screenshot: bool,
    cursor: PhysicalPosition<f64>,
    orbiting: bool,
    // Last, so that it outlives the GL objects above.
    context: WindowContext,
}

impl Shell {
    fn open(
        events: &ActiveEventLoop,
        size: Size,
        start: impl FnOnce() -> App,
    ) -> Result<Self, GraphicsError> {
        let attributes = Window::default_attributes().with_title("Space Elevator").with_inner_size(size);
        let context = WindowContext::new(attributes, |builder, template| {
            builder.build(events, template, WindowContext::plainest)
        })?;
        context.set_vsync(true);
        let display = Display::new(&context.gpu)?;
        let max_side = Some(context.gpu.max_texture_side() as usize);
        let egui_input = egui_winit::State::new(
            display.egui.clone(),
            egui::ViewportId::ROOT,
            events,
            None,
            None,
            max_side,
        );
        Ok(Self {
            app: start(),
            display,
            egui_input,
            last_frame: Instant::now(),
            stale: true,
            occluded: false,
            wants_screenshot: false,
            cursor: PhysicalPosition::default(),
            orbiting: false,
            context,
        })
    }

    /// In physical pixels; `None` while there is nothing to draw on.
    fn visible_size(&self) -> Option<[u32; 2]> {
        let size: [u32; 2] = self.context.window.inner_size().into();
        (!self.occluded && !size.contains(&0)).then_some(size)
    }

    /// Frames are paced by redraw requests, which a compositor holds back from a hidden window.
    fn pace(&self) {
        if (self.stale || self.app.is_moving()) && self.visible_size().is_some() {
            self.context.window.request_redraw();
        }
    }

    fn handle(&mut self, event: &WindowEvent) -> Result<(), GraphicsError> {
        if *event == WindowEvent::RedrawRequested {
            return self.visible_size().map_or(Ok(()), |size| self.draw(size));
        }
        self.stale = true;
        // In play the keys belong to the game alone, or Space would also press a button of the overlay.
        let game_key = self.app.screen == Screen::Playing
            && matches!(event, WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed());
        if !game_key {
            let _ = self.egui_input.on_window_event(&self.context.window, event);
        }
        match event {
            WindowEvent::CloseRequested => self.app.quitting = true,
            WindowEvent::Resized(_) => self.context.fit_surface(),
            WindowEvent::Occluded(occluded) => {
                self.occluded = *occluded;
                if *occluded {
                    self.app.pause();
                }
            }
            WindowEvent::Focused(false) => {
                self.orbiting = false;
                self.app.pause();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(event),
            _ => self.pointer(event),
        }
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        if let (PhysicalKey::Code(key), ElementState::Pressed, false) =
            (event.physical_key, event.state, event.repeat)
        {
            match input::control(key) {
                Some(Control::Fullscreen) => {
                    let window = &self.context.window;
                    window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
                }
                Some(Control::Screenshot) => self.wants_screenshot = true,
                Some(control) => self.app.press(control),
                None => {}
            }
        }
    }

    fn pointer(&mut self, event: &WindowEvent) {
        let on_scene = !self.display.egui.is_pointer_over_egui();
        let directors = self.app.session.stage.directors.iter_mut();
        match *event {
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. }
                if on_scene =>
            {
                self.app.press(Control::Drop);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                self.orbiting = state.is_pressed() && on_scene
            }
            WindowEvent::CursorMoved { position, .. } => {
                let moved =
                    Vector2::new(self.cursor.x - position.x, position.y - self.cursor.y).cast::<f32>();
                self.cursor = position;
                if self.orbiting {
                    let turn = moved * DRAG_TURN / self.context.window.inner_size().height.max(1) as f32;
                    directors.for_each(|director| director.orbit(turn));
                }
            }
            WindowEvent::MouseWheel { delta, .. } if on_scene => {
                let steps = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_WHEEL_STEP,
                };
                directors.for_each(|director| director.zoom(steps));
            }
            _ => {}
        }
    }

    fn draw(&mut self, size: [u32; 2]) -> Result<(), GraphicsError> {
        let now = Instant::now();
        self.app.advance((now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32());
        let window = &self.context.window;
        self.display.egui.set_zoom_factor(theme::pixels_per_point(size) / window.scale_factor() as f32);
        let target = Target::window(&self.context.gpu, size);
        let screen = self.app.screen;
        let output = self.display.draw(&mut self.app, self.egui_input.take_egui_input(window), &target)?;
        self.egui_input.handle_platform_output(window, output.platform);
        self.stale = output.wants_another || screen != self.app.screen;
        if std::mem::take(&mut self.wants_screenshot) {
            let folder = self.app.options.data_dir.clone().unwrap_or_default().join("screenshots");
            let stamp = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            let path = folder.join(format!("{stamp}.png"));
            let saved =
                std::fs::create_dir_all(folder).map_err(Into::into).and_then(|()| target.read().save(&path));
            self.app.announce(match saved {
                Ok(()) => format!("Saved {}", path.display()),
                Err(error) => format!("Could not save {}: {error}", path.display()),
            });
        }
        self.context.present()
    }
}
