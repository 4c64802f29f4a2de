//! One frame of the interface: the top screen, and what lies over every screen.

use egui::Ui;

use super::App;
use super::report::AppEvent;
use super::screen::Layer;
use super::shared::Shared;
use crate::audio::Sound;
use crate::ui::form::{self, Form};
use crate::ui::inspector::{self, Inspection, Timings};
use crate::ui::{hud, theme};

const FADE_SECONDS: f32 = 0.25;

impl App {
    /// Logical pixels for each point of the interface, in a window of `size` logical pixels.
    pub(super) fn zoom(&self, size: egui::Vec2) -> f32 {
        form::zoom(size, f32::from(self.shared.settings.access.ui_scale_percent) / 100.0)
    }

    pub(super) fn interface(&mut self, ui: &mut Ui) {
        Form::set_device(ui, self.shared.device);
        let gizmos_before = self.shared.debug.gizmos;
        if let Some(session) = self.session_mut() {
            session.stage.edit_room(|room| room.aspect = ui.content_rect().aspect_ratio());
        }
        if let (Layer::Pausing, Some(session)) = (self.stack.top().layer(), self.stack.base().session()) {
            session.draw_hud(ui, &self.shared);
        }
        let chosen = self.stack.top_mut().show(ui, &mut self.shared);
        self.show_inspector(ui);
        fade_in(ui, &self.shared);
        let reading =
            self.reading.as_ref().map(|reading| format!("Reading {}… Esc cancels", reading.file_name));
        if let Some((message, opacity)) =
            reading.as_deref().map(|text| (text, 1.0)).or(self.shared.notices.current())
        {
            hud::notice(&ui.debug_painter(), ui.content_rect(), message, opacity);
        }
        follow_focus(ui, &mut self.shared, chosen.is_some());
        if self.shared.debug.gizmos != gizmos_before {
            self.report_gizmos();
        }
        if let Some(go) = chosen {
            // This frame still shows things as they were before the choice.
            ui.ctx().request_repaint();
            self.go(go);
        }
    }

    pub(super) fn report_gizmos(&self) {
        self.shared.report(self.stack.run(), AppEvent::Gizmos { on: self.shared.debug.gizmos });
    }

    fn show_inspector(&mut self, ui: &Ui) {
        let debug = &mut self.shared.debug;
        let inspected = self.stack.base_mut().session_mut().filter(|session| !session.is_backdrop);
        let Some(session) = inspected else { return };
        let reach = if debug.overlay { inspector::REACH } else { 0.0 };
        session.stage.edit_room(|room| room.covered_left = reach / ui.content_rect().width());
        if !debug.overlay {
            return;
        }
        let timings = Timings { tick_ms: session.tick_ms, ..self.timings };
        match inspector::show(ui, session.game().view().scene(), timings, debug) {
            Some(Inspection::GizmosOnEveryPart(on)) => {
                (debug.on_every_part, debug.gizmos) = (on, debug.gizmos || on)
            }
            Some(Inspection::Select(object)) => debug.selected = Some(object),
            Some(Inspection::SetGizmo(object, gizmo)) => session.game_mut().set_gizmo(object, gizmo),
            None => {}
        }
    }
}

/// Brightens the picture from black after each cut.
fn fade_in(ui: &Ui, shared: &Shared) {
    let cuts = shared.cuts as f32;
    let still_dark = cuts - ui.animate_value_with_time(egui::Id::unique("cuts"), cuts, FADE_SECONDS);
    if still_dark > 0.0 && !shared.settings.access.reduced_motion {
        let veil = theme::NIGHT.gamma_multiply(still_dark.min(1.0).powi(2));
        ui.debug_painter().rect_filled(ui.content_rect(), 0, veil);
    }
}

/// Notes what has the keyboard, and sounds a choice or a move of the highlight.
fn follow_focus(ui: &Ui, shared: &mut Shared, chosen: bool) {
    shared.focus.typing = ui.text_edit_focused() || ui.any_popup_open();
    let highlighted = ui.memory(|memory| memory.focused());
    let before = std::mem::replace(&mut shared.focus.highlighted, highlighted);
    if chosen {
        shared.sounds.push(Sound::MenuPick);
    } else if before.zip(highlighted).is_some_and(|(before, now)| before != now) {
        shared.sounds.push(Sound::MenuMove);
    }
}
