//! What each screen draws and plays.

use egui::{Rect, Stroke, Ui, vec2};

use super::App;
use super::session::Source;
use crate::audio::{Audio, Sound};
use crate::render::View;
use crate::storage::Control;
use crate::ui::hud::{self, Pane, key_name};
use crate::ui::inspector::{self, Timings};
use crate::ui::tools::Dropping;
use crate::ui::{Action, Screen, menus, runs, settings, theme, tools};

const FADE_SECONDS: f32 = 0.25;

impl App {
    pub(super) fn views(&self, size: [u32; 2]) -> Vec<View> {
        if !self.screen.shows_run() {
            return self.viewer.iter().map(|viewer| viewer.turntable.view(size, self.debug.gizmos)).collect();
        }
        self.session.stage.views(self.session.moment(), size, &self.settings, &self.debug)
    }

    /// Physical pixels for each point of the interface.
    pub(super) fn pixels_per_point(&self, size: [u32; 2]) -> f32 {
        theme::pixels_per_point(size) * f32::from(self.settings.access.ui_scale_percent) / 100.0
    }

    pub(super) fn interface(&mut self, ui: &mut Ui) {
        if matches!(self.screen, Screen::Playing | Screen::Paused) {
            self.draw_hud(ui);
        }
        let chosen = match self.screen {
            Screen::Title => menus::title(ui),
            Screen::Opponent => menus::opponent(ui),
            Screen::BestRuns(mode) => runs::best(ui, mode, &self.best_runs),
            Screen::Settings => settings::general(ui, &mut self.settings),
            Screen::Controls(waiting) => settings::controls(ui, &mut self.settings.bindings, waiting),
            Screen::Credits => menus::credits(ui),
            Screen::Gallery => self.show_gallery(ui),
            Screen::Demo => self.show_demo(ui),
            Screen::Viewer => self.show_viewer(ui),
            Screen::Playing => hud::pause_button(ui).or(self.tools(ui)),
            Screen::Paused => menus::pause(ui, self.debug.gizmos),
            Screen::Results => runs::results(ui, &self.session.game, self.standing),
        };
        let timings = Timings { tick_ms: self.session.tick_ms, ..self.timings };
        let inspect = || {
            inspector::show(ui, self.session.game.scene(), timings, self.debug.selected, self.debug.gizmos)
        };
        let inspected = (self.debug.overlay
            && matches!(self.screen, Screen::Playing | Screen::Paused | Screen::Results))
        .then(inspect)
        .flatten();
        let still_dark = self.cuts as f32
            - ui.animate_value_with_time(egui::Id::unique("cuts"), self.cuts as f32, FADE_SECONDS);
        if still_dark > 0.0 && !self.settings.access.reduced_motion {
            ui.debug_painter().rect_filled(
                ui.content_rect(),
                0,
                theme::NIGHT.gamma_multiply(still_dark.min(1.0).powi(2)),
            );
        }
        let reading = self.reading.as_ref().map(|reading| format!("Reading {}…", reading.name));
        if let Some((message, opacity)) =
            reading.as_deref().map(|message| (message, 1.0)).or(self.notices.current())
        {
            hud::notice(&ui.debug_painter(), ui.content_rect(), message, opacity);
        }

        self.typing = ui.text_edit_focused() || ui.any_popup_open();
        let highlighted = ui.memory(|memory| memory.focused());
        let before = std::mem::replace(&mut self.highlighted, highlighted);
        if chosen.is_some_and(|action| !matches!(action, Action::Seek(_))) {
            self.sounds.push(Sound::MenuPick);
        } else if before.zip(highlighted).is_some_and(|(before, now)| before != now) {
            self.sounds.push(Sound::MenuMove);
        }
        inspected.into_iter().chain(chosen).for_each(|action| self.act(action));
    }

    pub(super) fn sound(&mut self, audio: &mut Audio, hidden: bool) {
        let volume = &self.settings.volume;
        let level = |percent: u8| f32::from(volume.master_percent) * f32::from(percent) / 10_000.0;
        audio.set_volumes(level(volume.effects_percent), level(volume.music_percent));
        let game = &self.session.game;
        let altitude = game.sites()[0].tower.height() as f32 / f32::from(game.tuning().goal.unwrap_or(48));
        // The music stays on over the settings, so that its volume can be judged.
        audio.set_music(
            (!hidden && self.screen.shows_run() && self.screen != Screen::Paused)
                .then_some(altitude.min(1.0)),
        );
        self.sounds.drain(..).for_each(|sound| audio.play(sound));
    }

    fn draw_hud(&self, ui: &Ui) {
        let (session, painter, whole) = (&self.session, ui.painter(), ui.content_rect());
        let directors = &session.stage.directors;
        let size = vec2(whole.width() / directors.len() as f32, whole.height());
        for (player, director) in directors.iter().enumerate().filter(|_| session.game.sandbox().is_none()) {
            let area = Rect::from_min_size(whole.min + vec2(size.x * player as f32, 0.0), size);
            let pane =
                Pane { painter: &painter.with_clip_rect(area), area, camera: director.camera(), player };
            session.hud.draw(&pane, session.moment(), &self.settings);
            if player > 0 {
                painter.vline(area.left(), area.y_range(), Stroke::new(3.0, theme::NIGHT));
            }
        }
        if !session.has_tools() {
            session.hud.draw_advice(painter, whole, directors.len() > 1, &self.settings);
        }
        let camera = format!("camera: {}", directors[0].vantage_name());
        let keys = [
            (Control::Camera, camera.as_str()),
            (Control::Gizmos, "gizmos"),
            (Control::Restart, "restart"),
            (Control::Pause, "pause"),
        ];
        let help = keys.map(|(control, what)| format!("{} {what}", key_name(&self.settings, control)));
        hud::key_help(painter, whole, &help.join("  ·  "));
    }

    fn tools(&self, ui: &Ui) -> Option<Action> {
        let (game, transport) = (&self.session.game, self.session.transport);
        match &self.session.source {
            Source::Playback { replay, seeking } => {
                let position = seeking.unwrap_or(game.ticks_played()).min(replay.ticks());
                tools::replay(ui, game, position, replay.ticks(), transport)
            }
            Source::Live(_) => {
                let block = match &self.options.block {
                    Some(model) => {
                        Dropping::Model { name: &model.name, warnings: model.facts.warnings.len() }
                    }
                    None => Dropping::Cubes { window_takes_files: self.window_takes_files },
                };
                tools::sandbox(ui, game.sandbox()?.cube_count(), block, game.attractor()?, transport)
            }
        }
    }
}
