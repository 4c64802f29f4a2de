//! The open window: it hands the platform's events to the `App`, and paces and draws its frames.

use std::time::Duration;

use nalgebra::Vector2;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::display::Display;
use super::errands::Address;
#[cfg(feature = "gamepad")]
use super::gamepads::Gamepads;
use super::input::WindowRequest;
use super::keystroke::Keystroke;
use super::right_button::RightButton;
use super::screen::Layer;
use super::window_shape::{self, FullscreenSync};
use super::{App, GraphicsError};
use crate::audio::Audio;
use crate::platform::{self, Host, HostEvent, Instant, WindowContext};
use crate::render::gl::{Gpu, Target};
use crate::storage::{Input, KeyLabels};
use crate::ui::access::Narrator;
use crate::ui::form::Device;
use crate::ui::labels;
use crate::words::tr;

/// Radians that the camera swings for a drag over the window's height.
const DRAG_TURN: f32 = 3.5;
const PIXELS_PER_WHEEL_STEP: f32 = 50.0;
/// Gamepads and sound devices do not wake the event loop when they come or go, so it looks this often.
const DEVICE_POLL: Duration = Duration::from_millis(500);
/// While things move, a screen reader gets a new tree only this often. It falls behind if a clock changes every frame.
const TREE_INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct Shell {
    pub app: App,
    gpu: Gpu,
    display: Display,
    egui_input: egui_winit::State,
    host: Host,
    narrator: Narrator,
    /// When the screen reader last got a tree. It is `None` while none is listening.
    last_tree: Option<Instant>,
    address: Address,
    /// A key, a button or a finger has come up since the address was last worked out.
    address_is_stale: bool,
    audio: Audio,
    #[cfg(feature = "gamepad")]
    gamepads: Option<Gamepads>,
    last_frame: Instant,
    /// Something has changed that the last frame does not show.
    stale: bool,
    drawn_size: [u32; 2],
    /// The setting that the driver was last given.
    vsync: Option<bool>,
    occluded: bool,
    has_had_focus: bool,
    wants_screenshot: bool,
    cursor: PhysicalPosition<f64>,
    right_button: RightButton,
    modifiers: ModifiersState,
    fullscreen: FullscreenSync,
    // Last, so that it outlives the GL objects above.
    context: WindowContext,
}

impl Shell {
    pub(super) fn open(
        events: &ActiveEventLoop,
        host: Host,
        size: Option<[u32; 2]>,
        start: impl FnOnce() -> App,
    ) -> Result<Self, GraphicsError> {
        let context =
            WindowContext::open(events, window_shape::attributes(events, size).with_visible(false))?;
        let gpu = Gpu::new(&context.gl);
        let display = Display::new(&gpu, false)?;
        let mut egui_input = egui_input(&display, &context, &gpu);
        host.offer_tree(events, &context.window, &mut egui_input);
        context.window.set_visible(true);
        let mut app = start();
        app.shared.window_takes_files = host.takes_drops;
        if host.prefers_touch() {
            app.shared.device = Device::Touch;
        }
        // A page may fill the screen only in answer to a press.
        app.shared.settings.graphics.fullscreen &= platform::OWNS_WINDOW;
        app.shared.key_labels =
            KeyLabels::new(&platform::typed_characters(events, KeyLabels::varying_keys()));
        let audio = if app.shared.options.mute { Ok(Audio::silent()) } else { Audio::open() };
        Ok(Self {
            audio: audio.unwrap_or_else(|error| {
                app.shared.announce(tr!("Sound is off ({error}).", error));
                Audio::silent()
            }),
            #[cfg(feature = "gamepad")]
            gamepads: Gamepads::open().map_err(|message| app.shared.announce(message)).ok(),
            app,
            gpu,
            display,
            egui_input,
            host,
            narrator: Narrator::default(),
            last_tree: None,
            address: Address::default(),
            address_is_stale: true,
            last_frame: Instant::now(),
            stale: true,
            drawn_size: [0; 2],
            vsync: None,
            occluded: false,
            has_had_focus: false,
            wants_screenshot: false,
            cursor: PhysicalPosition::default(),
            right_button: RightButton::Up,
            modifiers: ModifiersState::empty(),
            fullscreen: FullscreenSync::default(),
            context,
        })
    }

    /// The size in physical pixels, or `None` while there is nothing to draw on.
    fn visible_size(&self) -> Option<[u32; 2]> {
        let size: [u32; 2] = self.context.window.inner_size().into();
        (!self.occluded
            && !self.context.is_lost()
            && !self.display.is_released()
            && self.context.window.is_minimized() != Some(true)
            && !size.contains(&0))
        .then_some(size)
    }

    /// Takes in what the desktop or the page has to tell, and follows the loss and return of the GL context.
    pub(super) fn follow_host(&mut self) -> Result<(), GraphicsError> {
        while let Some(event) = self.host.next_event() {
            (self.stale, self.address_is_stale) = (true, true);
            match event {
                HostEvent::File(path) => self.app.take_file(&path),
                HostEvent::Link(link) => {
                    self.address = Address::default();
                    self.app.open_link(link);
                }
                HostEvent::Typed(event) => self.egui_input.egui_input_mut().events.push(event),
                HostEvent::Message(message) => self.app.shared.announce(message),
                HostEvent::Closing => self.app.shared.quitting = true,
            }
        }
        self.stale |= self.narrator.wants_tree() || self.host.wants_tree() != self.last_tree.is_some();
        match (self.context.is_lost(), self.display.is_released()) {
            (true, false) => {
                self.display.release();
                self.app.pause();
            }
            (false, true) => {
                self.context.renew()?;
                self.gpu = Gpu::new(&self.context.gl);
                // egui's fonts and pictures were textures too, so it starts afresh.
                self.display = Display::new(&self.gpu, false)?;
                (self.egui_input, self.stale) = (egui_input(&self.display, &self.context, &self.gpu), true);
            }
            _ => {}
        }
        Ok(())
    }

    /// Frames are paced by redraw requests, which a compositor holds back from a hidden window.
    pub(super) fn pace(&mut self) -> ControlFlow {
        let poll_again = self.poll_gamepads();
        self.fullscreen.update(&self.context, &mut self.app.shared.settings.graphics.fullscreen);
        let hidden = self.visible_size().is_none();
        self.app.play_sounds(&mut self.audio, hidden);
        // The bot behind the menus rests while the user is in another window. A demo goes on.
        let watched = !self.has_had_focus
            || self.context.window.has_focus()
            || self.app.stack.base().session().is_none();
        if !hidden && (self.stale || (watched && self.app.stack.is_moving()) || self.app.needs_frames()) {
            let due = self.last_frame
                + Duration::from_secs(1)
                    .checked_div(self.app.shared.settings.graphics.frame_cap.into())
                    .unwrap_or_default();
            if Instant::now() < due {
                return ControlFlow::WaitUntil(due);
            }
            self.context.window.request_redraw();
        }
        ControlFlow::wait_duration(poll_again.unwrap_or(DEVICE_POLL))
    }

    /// While a gamepad is connected, this returns how soon to look again.
    #[cfg(feature = "gamepad")]
    fn poll_gamepads(&mut self) -> Option<Duration> {
        /// A full push turns or zooms by this many radians, or wheel steps, a second.
        const STICK_RATE: f32 = 2.2;
        for (button, player) in self.gamepads.as_mut()?.poll(self.context.window.has_focus()) {
            self.press(Input::Pad(button), player);
        }
        let gamepads = self.gamepads.as_mut()?;
        let travel = gamepads.take_right_stick_travel() * STICK_RATE;
        let (pads, held) = (&gamepads.pads, &mut self.app.shared.held);
        held.inputs.retain(|input| !matches!(input, Input::Pad(_)));
        held.inputs.extend(pads.held_buttons().map(Input::Pad));
        held.stick = pads.left_stick_x();
        self.stale |= travel != Vector2::zeros();
        if pads.is_right_stick_pressed_in() {
            self.app.stack.base_mut().move_camera(Vector2::zeros(), travel.y * 3.0);
        } else {
            self.app.stack.base_mut().move_camera(travel, 0.0);
        }
        pads.any_connected().then_some(Duration::from_millis(16))
    }

    #[cfg(not(feature = "gamepad"))]
    fn poll_gamepads(&mut self) -> Option<Duration> {
        None
    }

    pub(super) fn handle(&mut self, event: &WindowEvent) -> Result<(), GraphicsError> {
        if *event == WindowEvent::RedrawRequested {
            let drawn = self.visible_size().map_or(Ok(()), |size| self.draw(size));
            // A context that is lost in mid-frame refuses everything, until it comes back.
            return drawn.or_else(|error| if self.context.is_lost() { Ok(()) } else { Err(error) });
        }
        self.stale = true;
        self.address_is_stale |= ends_an_action(event);
        if self.takes_shortcut(event) {
            return Ok(());
        }
        let change = changed_input(event);
        if let Some((input, state)) = change {
            let held = &mut self.app.shared.held.inputs;
            held.retain(|&other| other != input);
            held.extend(state.is_pressed().then_some(input));
        }
        let pressed = change.filter(|(_, state)| state.is_pressed()).map(|(input, _)| input);
        if pressed.is_none_or(|input| !self.app.claims(input)) {
            let _ = self.egui_input.on_window_event(&self.context.window, event);
        }
        let on_scene = !self.display.egui.is_pointer_over_egui() || self.app.claims(Input::LeftClick);
        match (pressed, event) {
            // A key that was already down when focus came, or is being held, is not a new press.
            (_, WindowEvent::KeyboardInput { event, is_synthetic, .. }) if event.repeat || *is_synthetic => {}
            (Some(input), _) if on_scene || matches!(input, Input::Key(_)) => self.press(input, 0),
            _ => {}
        }
        match event {
            WindowEvent::CloseRequested => self.app.shared.quitting = true,
            WindowEvent::DroppedFile(path) => self.app.take_file(path),
            WindowEvent::Resized(_) => self.context.fit_surface(),
            WindowEvent::Occluded(occluded) => {
                self.occluded = *occluded;
                if *occluded {
                    self.app.pause();
                    // A phone may end a hidden page without a word.
                    self.app.stack.top_mut().save_work(&mut self.app.shared);
                    self.app.shared.save_draft();
                    self.app.shared.save();
                }
            }
            WindowEvent::Touch(_) => self.app.shared.device = Device::Touch,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(true) => self.has_had_focus = true,
            // Some window systems start a window unfocused, which is no reason to pause.
            WindowEvent::Focused(false) if self.has_had_focus => {
                self.right_button = RightButton::Up;
                self.app.shared.held.inputs.clear();
                self.app.pause();
            }
            _ => self.pointer(event, on_scene),
        }
        Ok(())
    }

    /// Answers a key that is pressed as part of a shortcut, and returns whether `event` is one.
    fn takes_shortcut(&mut self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event: stroke, is_synthetic: false, .. } = event else {
            return false;
        };
        let (PhysicalKey::Code(key), ElementState::Pressed) = (stroke.physical_key, stroke.state) else {
            return false;
        };
        let shared = &mut self.app.shared;
        match Keystroke::of(key, self.modifiers, &shared.held.inputs, &shared.settings.bindings) {
            Keystroke::Fullscreen => shared.settings.graphics.fullscreen ^= !stroke.repeat,
            // A text field has shortcuts of its own, and `App::press` leaves its keys alone.
            _ if shared.focus.typing => return false,
            // A shortcut's key goes on repeating if its modifier is let go first.
            Keystroke::Plain => return stroke.repeat && !shared.held.inputs.contains(&Input::Key(key)),
            // egui turns V into a paste, which may be of a link. The others are the editor's undo and redo, which
            // on some layouts lie where W or / does.
            Keystroke::OtherShortcut
                if matches!(
                    key,
                    KeyCode::KeyV | KeyCode::KeyZ | KeyCode::KeyY | KeyCode::KeyW | KeyCode::Slash
                ) =>
            {
                let _ = self.egui_input.on_window_event(&self.context.window, event);
            }
            Keystroke::OtherShortcut => {}
        }
        true
    }

    fn press(&mut self, input: Input, gamepad: usize) {
        self.stale = true;
        if !self.app.stack.is_moving() {
            // Time spent paused is not owed to the run that this press may resume.
            self.last_frame = Instant::now();
        }
        match self.app.press(input, gamepad) {
            Some(WindowRequest::Screenshot) => self.wants_screenshot = true,
            None => {}
        }
    }

    fn pointer(&mut self, event: &WindowEvent, on_scene: bool) {
        match *event {
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                if state.is_pressed() && on_scene {
                    self.right_button.press();
                } else if self.right_button.release() {
                    self.press(Input::RightClick, 0);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let moved =
                    Vector2::new(self.cursor.x - position.x, position.y - self.cursor.y).cast::<f32>();
                self.cursor = position;
                if moved != Vector2::zeros() && self.app.shared.device == Device::Touch {
                    self.app.shared.device = Device::Pointer;
                }
                if self.right_button.follow(moved / self.context.window.scale_factor() as f32) {
                    let turn = moved * DRAG_TURN / self.context.window.inner_size().height.max(1) as f32;
                    self.app.stack.base_mut().move_camera(turn, 0.0);
                }
            }
            WindowEvent::MouseWheel { delta, .. } if on_scene => {
                let steps = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_WHEEL_STEP,
                };
                match self.app.stack.top().layer() {
                    Layer::Whole => self.app.stack.top_mut().wheel(steps),
                    Layer::Over | Layer::Pausing => {
                        self.app.stack.base_mut().move_camera(Vector2::zeros(), steps)
                    }
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, size: [u32; 2]) -> Result<(), GraphicsError> {
        let now = Instant::now();
        self.app.advance((now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32());
        let (window, vsync) = (&self.context.window, self.app.shared.settings.graphics.vsync);
        if self.vsync.replace(vsync) != Some(vsync) {
            self.context.set_vsync(vsync);
        }
        self.display.density = window.scale_factor() as f32;
        let logical = egui::Vec2::from(size.map(|side| side as f32)) / self.display.density;
        self.display.egui.set_zoom_factor(self.app.zoom(logical));
        let is_too_soon =
            self.app.stack.is_moving() && self.last_tree.is_some_and(|last| now - last < TREE_INTERVAL);
        if !is_too_soon {
            self.last_tree = self.host.wants_tree().then_some(now);
        }
        if self.last_tree == Some(now) || self.narrator.wants_tree() {
            self.display.egui.enable_accesskit();
        } else {
            self.display.egui.disable_accesskit();
        }
        let target = Target::window(&self.gpu, size);
        let output = self.display.draw(&mut self.app, self.egui_input.take_egui_input(window), &target)?;
        self.host.follow_frame(&output.platform, || {
            labels::to_json(&output.texts, self.display.egui.zoom_factor())
        });
        self.host
            .narrate(|| self.narrator.follow(&self.display.egui, output.platform.accesskit_update.as_ref()));
        self.egui_input.handle_platform_output(window, output.platform);
        self.app.run_errands(&mut self.host, window, &self.display.egui, &target);
        if (std::mem::take(&mut self.address_is_stale)
            | std::mem::take(&mut self.app.shared.has_changed_screen))
            && let Some((fragment, visit)) = self.address.follow(&self.app)
        {
            self.host.show_address(&fragment, visit);
        }
        // egui places a panel by its size in the frame before, so a new size takes two frames.
        let resized = std::mem::replace(&mut self.drawn_size, size) != size;
        self.stale = output.wants_another || resized;
        if std::mem::take(&mut self.wants_screenshot) {
            let path = self.app.shared.store.save_screenshot(&target.read());
            self.app.shared.announce_saved(path);
        }
        self.context.present()
    }
}

fn egui_input(display: &Display, context: &WindowContext, gpu: &Gpu) -> egui_winit::State {
    let (egui, max_side) = (display.egui.clone(), Some(gpu.max_texture_side() as usize));
    let mut input =
        egui_winit::State::new(egui, egui::ViewportId::ROOT, &context.window, None, None, max_side);
    input.egui_input_mut().focused = context.window.has_focus();
    // A page hears of copying and pasting from the browser.
    input.set_clipboard_shortcuts(platform::OWNS_WINDOW);
    input
}

/// Browsers limit how often a page may change its address, so that waits until a drag is over.
fn ends_an_action(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::Touch(touch) => touch.phase == TouchPhase::Ended,
        _ => changed_input(event).is_some_and(|(_, state)| !state.is_pressed()),
    }
}

/// The key or button that has gone down or come up.
fn changed_input(event: &WindowEvent) -> Option<(Input, ElementState)> {
    match *event {
        WindowEvent::KeyboardInput {
            event: KeyEvent { physical_key: PhysicalKey::Code(key), state, .. },
            ..
        } => Some((Input::Key(key), state)),
        WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => Some((Input::LeftClick, state)),
        WindowEvent::MouseInput { state, button: MouseButton::Middle, .. } => {
            Some((Input::MiddleClick, state))
        }
        _ => None,
    }
}
