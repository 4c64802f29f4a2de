//! The pause menu, over a run that is played or watched.

use std::sync::Arc;

use egui::Ui;

use super::sheet::{Heading, Sheet};
use super::{Origin, SettingsMenu};
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::shared::Shared;
use crate::game::mission::Mission;
use crate::storage::Control;
use crate::ui::captions::tonnes;
use crate::ui::form::Form;
use crate::ui::widgets::{Card, Menu};
use crate::words::tr;

#[derive(Default)]
pub(crate) struct Pause {
    /// The mission that is paused, and where it came from.
    pub mission: Option<(Arc<Mission>, Origin)>,
    /// What the run has earned, if leaving would cut that short.
    pub earnings: Option<Earnings>,
    /// Whether it was opened by the restart key.
    pub asks_to_restart: bool,
    pub is_of_replay: bool,
}

/// What an unfinished run has to show.
#[derive(Clone, Copy)]
pub(crate) enum Earnings {
    Score(u32),
    Payload(u32),
}

impl Earnings {
    fn if_left(self) -> String {
        match self {
            Self::Score(score) => tr!("If you leave, this run still counts, with a score of {score}.", score),
            Self::Payload(payload) => {
                tr!("If you leave, this run still counts, with {tonnes}.", tonnes = tonnes(payload))
            }
        }
    }

    pub(super) fn kept_as(self, rank: usize) -> String {
        match self {
            Self::Score(score) => {
                tr!("That run is kept with a score of {score}, as number {rank} of your best.", score, rank)
            }
            Self::Payload(payload) => tr!(
                "That run is kept with {tonnes}, as number {rank} of your best.",
                tonnes = tonnes(payload),
                rank
            ),
        }
    }
}

impl Screen for Pause {
    fn name(&self) -> String {
        "pause".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let form = Form::of(ui);
        let sheet = Sheet {
            card: Card::centred(ui, "pause", if form.is_short() { 380.0 } else { 300.0 }),
            title: Heading::plain(if self.asks_to_restart { tr("Restart?") } else { tr("Paused") }),
        };
        sheet.show(ui, |ui| {
            if self.asks_to_restart {
                ui.label(tr!(
                    "Press {key} again to restart.",
                    key = shared.prompter().name(Control::Restart)
                ));
            }
            if let Some(earnings) = &self.earnings {
                ui.weak(earnings.if_left());
            }
            Menu::show(ui, |menu| {
                menu.items_across = if form.is_short() { 2 } else { 1 };
                menu.item(tr("Resume"), || Go::Back);
                menu.item(tr("Restart"), || Go::Below(Control::Restart));
                menu.item(
                    if shared.debug.gizmos { tr("Axis gizmos: on") } else { tr("Axis gizmos: off") },
                    || {
                        shared.debug.gizmos ^= true;
                        Go::Stay
                    },
                );
                if form.is_touch() {
                    menu.item(tr("Change the camera"), || Go::Below(Control::Camera));
                }
                if self.is_of_replay {
                    menu.item(tr("Save the replay"), || Go::Errand(Errand::SaveReplay));
                }
                menu.item(tr("Settings"), || Go::push(SettingsMenu));
                if let Some((mission, origin)) = &self.mission {
                    origin.offer_copy(menu, mission, shared);
                    origin.offer_way_back(menu, mission, shared);
                }
                menu.item(tr("Menu"), || Go::Title);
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
