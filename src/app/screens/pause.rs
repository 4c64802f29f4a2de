//! The pause menu, over a run that is played or watched.

use std::sync::Arc;

use egui::{Align2, Ui};

use super::{Map, SettingsMenu};
use crate::app::screen::{Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::game::mission::Mission;
use crate::storage::Control;
use crate::ui::hud::key_name;
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Menu, card, heading};

#[derive(Default)]
pub(crate) struct Pause {
    /// The mission that is paused, from which there is a way back to the map.
    pub mission: Option<Arc<Mission>>,
    /// What the run has earned, if leaving would cut that short.
    pub earnings: Option<String>,
    /// Whether it was opened by the restart key.
    pub asks_to_restart: bool,
}

impl Screen for Pause {
    fn name(&self) -> String {
        "pause".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "pause", Align2::CENTER_CENTER, 300.0, |ui| {
            heading(ui, if self.asks_to_restart { "Restart?" } else { "Paused" }, TEXT);
            if self.asks_to_restart {
                ui.label(format!(
                    "Press {} again to restart.",
                    key_name(&shared.settings, &shared.key_labels, Control::Restart)
                ));
            }
            if let Some(earnings) = &self.earnings {
                ui.weak(format!("If you leave, this run still counts, with {earnings}."));
            }
            Menu::show(ui, |menu| {
                menu.item("Resume", || Go::Back);
                menu.item("Restart", || Go::Below(Control::Restart));
                menu.item(if shared.debug.gizmos { "Axis gizmos: on" } else { "Axis gizmos: off" }, || {
                    shared.debug.gizmos ^= true;
                    Go::Stay
                });
                menu.item("Settings", || Go::push(SettingsMenu));
                if let Some(mission) = &self.mission {
                    menu.item("Map", || Go::reset(Map::new(Some(mission))));
                }
                menu.item("Menu", || Go::Title);
            })
        })
    }

    fn layer(&self) -> Layer {
        Layer::Pausing
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        match control {
            Control::Pause => Some(Go::Back),
            Control::Restart => Some(Go::Below(control)),
            _ => None,
        }
    }
}
