//! Where each press goes: to the menus, to the run, or to the window.

use nalgebra::Vector2;
use winit::keyboard::KeyCode;

use super::App;
use crate::demos::PlaybackAction;
use crate::storage::{Control, Input, PadButton};
use crate::ui::demo::DemoAction;
use crate::ui::{Action, Screen};

/// On a gamepad, drop and zap are also the menus' yes and no, so the results ignore them for this long.
const RESULTS_GUARD_SECONDS: f32 = 0.8;

/// What only the window can do.
pub(crate) enum WindowRequest {
    Fullscreen,
    Screenshot,
}

/// The key that a gamepad button stands for in menus.
fn menu_key(button: PadButton) -> Option<egui::Key> {
    Some(match button {
        PadButton::Up => egui::Key::ArrowUp,
        PadButton::Down => egui::Key::ArrowDown,
        PadButton::Left => egui::Key::ArrowLeft,
        PadButton::Right => egui::Key::ArrowRight,
        PadButton::South => egui::Key::Enter,
        _ => return None,
    })
}

/// Whether it moves or presses a menu's highlight.
fn works_menus(input: Input) -> bool {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
    match input {
        Input::Key(key) => matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter),
        Input::Pad(button) => menu_key(button).is_some(),
        _ => false,
    }
}

fn tap(key: egui::Key) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    })
}

impl App {
    /// Whether the interface should see this press. In play the keys belong to the run, or Space would also
    /// press whichever button has the highlight.
    pub(super) fn is_for_interface(&self, input: Input) -> bool {
        match (self.screen, input) {
            // Whoever is still tapping the drop key should get to see the results.
            (Screen::Controls(Some(_)), _) | (Screen::Results, Input::Key(KeyCode::Space)) => false,
            (_, Input::Pad(_)) if !works_menus(input) => false,
            (Screen::Playing, _) if works_menus(input) => self.session.has_tools(),
            (Screen::Playing, Input::Key(_)) => false,
            (Screen::Demo, Input::Key(KeyCode::Space)) => self.typing,
            _ => true,
        }
    }

    /// `gamepad` counts connected gamepads from 0; the second one belongs to the second player.
    pub(super) fn press(&mut self, input: Input, gamepad: usize) -> Option<WindowRequest> {
        let escape = input == Input::Key(KeyCode::Escape);
        if let Screen::Controls(Some(control)) = self.screen {
            if !escape && input != Input::Pad(PadButton::Start) {
                self.rebind(control, input);
            }
            self.act(Action::Back);
            return None;
        }
        if matches!((self.screen, input), (Screen::Results, Input::Pad(_)))
            && self.seconds_on_screen < RESULTS_GUARD_SECONDS
        {
            return None;
        }
        if self.typing && matches!(input, Input::Key(_)) {
            return None;
        }
        if self.screen != Screen::Playing && (escape || input == Input::Pad(PadButton::East)) {
            self.act(Action::Back);
            return None;
        }
        self.demo_key(input);
        if self.is_for_interface(input) {
            match input {
                Input::Pad(button) => {
                    self.menu_keys.extend(tap(menu_key(button)?));
                    return None;
                }
                // Whatever else these are bound to, in a menu they only work the menu.
                Input::Key(KeyCode::Space | KeyCode::Tab) => return None,
                _ if works_menus(input) => return None,
                _ => {}
            }
        }
        // Esc pauses even if it has been rebound, so that there is always a way out.
        let control = self.settings.bindings.control(input).or(escape.then_some(Control::Pause))?;
        self.control(control, gamepad)
    }

    fn demo_key(&mut self, input: Input) {
        let Some(demo) = &mut self.exhibit else { return };
        match input {
            Input::Key(KeyCode::PageDown) | Input::Pad(PadButton::RightShoulder) => {
                self.act_on_demo(DemoAction::OpenNeighbour(1))
            }
            Input::Key(KeyCode::PageUp) | Input::Pad(PadButton::LeftShoulder) => {
                self.act_on_demo(DemoAction::OpenNeighbour(-1))
            }
            Input::Key(KeyCode::Space) | Input::Pad(PadButton::Start) => {
                demo.control_playback(PlaybackAction::Toggle)
            }
            Input::Pad(_) if self.highlighted.is_none() => self.menu_keys.extend(tap(egui::Key::Tab)),
            _ if self.settings.bindings.control(input) == Some(Control::Restart) => {
                demo.control_playback(PlaybackAction::Reset)
            }
            _ => {}
        }
    }

    fn rebind(&mut self, control: Control, input: Input) {
        let bindings = &mut self.settings.bindings;
        if bindings.control(input) == Some(control) {
            bindings.unbind(control, input);
        } else {
            let owner = bindings.control(input);
            bindings.bind(control, input);
            owner.into_iter().for_each(|owner| {
                self.announce(format!("{} was taken from {}.", input.caption(), owner.title()))
            });
        }
    }

    fn control(&mut self, control: Control, gamepad: usize) -> Option<WindowRequest> {
        match (control, self.screen) {
            (Control::Fullscreen, _) => return Some(WindowRequest::Fullscreen),
            (Control::Screenshot, _) => return Some(WindowRequest::Screenshot),
            (Control::Gizmos, _) => self.act(Action::ToggleGizmos),
            (Control::Overlay, _) => self.debug.overlay ^= true,
            (Control::Drop, Screen::Playing) if self.session.as_live().is_none() => {
                self.act(Action::ToggleFrozen)
            }
            (Control::Drop | Control::Zap | Control::Drop2 | Control::Zap2, Screen::Playing) => {
                self.button(control, gamepad)
            }
            (Control::Camera, Screen::Playing | Screen::Results) => {
                self.session.stage.directors.iter_mut().for_each(|director| director.next_vantage());
            }
            (Control::Pause, Screen::Playing | Screen::Paused) => self.act(Action::Back),
            (Control::Restart, Screen::Playing | Screen::Paused | Screen::Results) => {
                self.act(Action::Restart)
            }
            _ => {}
        }
        None
    }

    fn button(&mut self, control: Control, gamepad: usize) {
        let two_people = self.session.game.sites().len() == 2 && self.options.opponent.is_none();
        let second = matches!(control, Control::Drop2 | Control::Zap2);
        if second && !two_people {
            return;
        }
        self.command(|command| {
            let buttons = &mut command.players[usize::from(second || (two_people && gamepad == 1))];
            *(if matches!(control, Control::Drop | Control::Drop2) {
                &mut buttons.drop
            } else {
                &mut buttons.zap
            }) = true;
        });
    }

    /// Swings the camera by radians and zooms it by wheel steps.
    pub(super) fn move_camera(&mut self, swing: Vector2<f32>, zoom: f32) {
        if let Some(viewer) = &mut self.viewer {
            return viewer.turntable.move_camera(swing, zoom);
        }
        for director in &mut self.session.stage.directors {
            director.orbit(swing);
            director.zoom(zoom);
        }
    }
}
