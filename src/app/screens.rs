//! What each screen draws.

use super::App;
use super::state::Screen;
use crate::render::View;
use crate::ui::inspector::Timings;
use crate::ui::{hud, inspector, menus};

impl App {
    pub(super) fn views(&self, size: [u32; 2]) -> Vec<View> {
        self.session.stage.views(&self.session.game, self.session.blend(), size, &self.debug)
    }

    pub(super) fn interface(&mut self, ui: &egui::Ui) {
        let (session, area) = (&self.session, ui.content_rect());
        if matches!(self.screen, Screen::Playing | Screen::Paused) {
            let director = &session.stage.directors[0];
            session.hud.draw(ui.painter(), area, &director.camera(), &session.game, 0);
            let keys = format!(
                "Space drop · C camera: {} · G gizmos · F3 debug · Esc pause",
                director.vantage_name()
            );
            hud::key_help(ui.painter(), area, &keys);
        }
        let chosen = match self.screen {
            Screen::Title => menus::title(ui),
            Screen::Playing => None,
            Screen::Paused => menus::pause(ui, self.debug.gizmos),
            Screen::Results => menus::results(ui, &session.game.summary()),
        };
        let timings = Timings { tick_ms: session.tick_ms, ..self.timings };
        let inspect =
            || inspector::show(ui, session.game.scene(), timings, self.debug.selected, self.debug.gizmos);
        let inspected = self.debug.overlay.then(inspect).flatten();
        if let Some((message, seconds_left)) = &self.notice {
            hud::notice(&ui.debug_painter(), area, message, seconds_left.min(1.0));
        }
        inspected.into_iter().chain(chosen).for_each(|action| self.act(action));
    }
}
