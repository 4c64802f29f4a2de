//! One frame of the interface: the top screen, and what lies over every screen.

use egui::Ui;

use super::App;
use super::report::AppEvent;
use super::screen::Layer;
use super::session::Session;
use super::shared::Shared;
use crate::audio::Sound;
use crate::stage::Room;
use crate::ui::access;
use crate::ui::form::{self, Form, Shape};
use crate::ui::inspector::{self, Inspection, Timings};
use crate::ui::{captions, daylight, hud, mission, space, theme, touch};
use crate::words::tr;

const FADE_SECONDS: f32 = 0.25;

impl App {
    /// Logical pixels for each point of the interface, in a window of `size` logical pixels.
    pub(super) fn zoom(&mut self, size: egui::Vec2) -> f32 {
        let is_typed_on = self.shared.focus.typing && self.shared.device == form::Device::Touch;
        let size = self.keyboard.whole_window(size, is_typed_on);
        form::zoom(size, f32::from(self.shared.settings.access.ui_scale_percent) / 100.0)
    }

    pub(super) fn interface(&mut self, ui: &mut Ui) {
        self.shared.follow_language();
        self.shared.language.supply_fonts(ui);
        Form::set_device(ui, self.shared.device);
        theme::suit_device(ui);
        daylight::switch(ui, self.shared.settings.access.light_theme && self.stack.top().is_of_classroom());
        space::clear(ui);
        access::start_frame(ui);
        let gizmos_before = self.shared.debug.gizmos;
        self.follow_fingers(ui);
        // This comes first, so that the HUD keeps clear of it.
        self.show_inspector(ui);
        let chosen = self.stack.top_mut().show(ui, &mut self.shared);
        if let (Layer::Pausing, Some(session)) = (self.stack.top().layer(), self.stack.base().session()) {
            session.hud.draw_paused(ui, session.runs().run, &session.stage);
        }
        self.show_notice(ui);
        self.name_screen(ui);
        access::note_painted(ui);
        self.fit_cameras(ui);
        fade_in(ui, &self.shared);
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

    fn follow_fingers(&mut self, ui: &Ui) {
        let (gesture, window) = (touch::follow(ui), ui.content_rect());
        if self.stack.top().layer() == Layer::Whole {
            self.stack.top_mut().touch(gesture, window, &mut self.shared);
        } else if let Some(session) = self.session_mut() {
            session.follow_fingers(gesture, window);
        }
    }

    /// Tells each camera what this frame's panels have left of its picture.
    fn fit_cameras(&mut self, ui: &Ui) {
        let is_under_menu = self.stack.top().layer() != Layer::Whole;
        let Some(Session { stage, .. }) = self.session_mut() else { return };
        stage.is_stacked = Form::of(ui).shape() == Shape::Upright;
        let areas = hud::pane_areas(ui, stage);
        for (director, area) in stage.directors.iter_mut().zip(areas) {
            let room = space::room(ui, area);
            // A menu that asks for no room leaves the picture as it found it.
            let stays = is_under_menu && room.is_uncovered();
            director.set_room(if stays {
                Room { aspect: room.aspect, ..director.wanted_room() }
            } else {
                room
            });
        }
    }

    /// Names a screen that shows no title of its own.
    fn name_screen(&self, ui: &Ui) {
        let session = self.stack.top().session().filter(|session| !session.is_backdrop);
        let title = match session.map(|session| session.game().view()) {
            Some(run) if let Some(view) = run.mission() => mission::words::title(view.mission()),
            Some(run) => captions::mode_title(run.scenario().mode),
            None => tr("Menu"),
        };
        access::name_screen(ui, title);
    }

    fn show_notice(&mut self, ui: &Ui) {
        if let Some(reading) = &self.reading {
            let text = match Form::of(ui).is_touch() {
                true => tr!("Reading {file}… Tap here to cancel", file = reading.file_name),
                false => tr!("Reading {file}… Esc cancels", file = reading.file_name),
            };
            if hud::notice(ui, &text, 1.0) {
                self.reading = None;
            }
        } else if let Some((message, opacity)) = self.shared.notices.current()
            && hud::notice(ui, message, opacity)
        {
            self.shared.notices.dismiss();
        }
    }

    fn show_inspector(&mut self, ui: &Ui) {
        let debug = &mut self.shared.debug;
        // A small window has no room for it beside a menu.
        let has_room = self.stack.top().layer() == Layer::Whole || !Form::of(ui).is_compact();
        let inspected = self.stack.base_mut().session_mut().filter(|session| !session.is_backdrop);
        let Some(session) = inspected.filter(|_| debug.overlay && has_room) else { return };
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
