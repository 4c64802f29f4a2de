//! Choosing how hard a climb to play, once a win has opened a second tier.

use egui::Ui;

use super::Play;
use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, TIERS};
use crate::ui::widgets::Menu;
use crate::ui::{captions, theme};
use crate::words::{decimal, fixed, tr, trn};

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
        Sheet::page(ui, captions::mode_title(self.mode), 380.0).show(ui, |ui| {
            Menu::show(ui, |menu| {
                for (tier, (pace, spares, bonus)) in (1..).zip(TIERS) {
                    if tier > self.open {
                        menu.caption(&tr!(
                            "Win tier {previous} to open tier {tier}.",
                            previous = tier - 1,
                            tier
                        ));
                        break;
                    }
                    let terms = match tier {
                        1 => trn!(spares, "{count} cube to spare", "{count} cubes to spare"),
                        _ => trn!(
                            spares,
                            "{count} to spare, {percent}% faster, payload ×{bonus}",
                            "{count} to spare, {percent}% faster, payload ×{bonus}",
                            percent = fixed(100.0 * (pace - 1.0), 0),
                            bonus = decimal(bonus)
                        ),
                    };
                    if menu.described(theme::display(21.0), &tr!("Tier {tier}", tier), &terms).clicked() {
                        shared.options.tier = Some(tier);
                        menu.choose(Go::reset(Play::new(self.mode, shared)));
                    }
                }
                back_row(menu);
            })
        })
    }
}
