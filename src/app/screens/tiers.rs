//! Choosing how hard a climb to play, once a win has opened a second tier.

use egui::{Align2, Ui};

use super::Play;
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, TIERS};
use crate::ui::captions;
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Menu, card, heading};

pub(crate) struct Tiers {
    pub mode: Mode,
    /// The highest that may be played.
    pub open: u8,
}

impl Screen for Tiers {
    fn name(&self) -> String {
        "tiers".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        card(ui, "tiers", Align2::CENTER_CENTER, 380.0, |ui| {
            heading(ui, captions::mode_title(self.mode), TEXT);
            Menu::show(ui, |menu| {
                for (tier, (pace, spares, bonus)) in (1..).zip(TIERS) {
                    if tier > self.open {
                        menu.caption(&format!("Win tier {} to open tier {tier}.", tier - 1));
                        break;
                    }
                    menu.item(&format!("Tier {tier}"), || {
                        shared.options.tier = Some(tier);
                        Go::reset(Play::new(self.mode, shared))
                    });
                    menu.ui.weak(match tier {
                        1 => format!("    {spares} cubes to spare"),
                        _ => format!(
                            "    {spares} to spare, {:.0}% faster, payload ×{bonus}",
                            100.0 * (pace - 1.0)
                        ),
                    });
                    menu.ui.add_space(6.0);
                }
                menu.item("Back", || Go::Back);
            })
        })
    }
}
