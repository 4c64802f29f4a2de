//! Choosing how hard a climb to play, once a win has opened a second tier.

use egui::Ui;

use super::Play;
use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, TIERS};
use crate::ui::widgets::Menu;
use crate::ui::{captions, theme};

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
                        menu.caption(&format!("Win tier {} to open tier {tier}.", tier - 1));
                        break;
                    }
                    let terms = match tier {
                        1 => format!("{spares} cubes to spare"),
                        _ => format!(
                            "{spares} to spare, {:.0}% faster, payload ×{bonus}",
                            100.0 * (pace - 1.0)
                        ),
                    };
                    if menu.described(theme::display(21.0), &format!("Tier {tier}"), &terms).clicked() {
                        shared.options.tier = Some(tier);
                        menu.choose(Go::reset(Play::new(self.mode, shared)));
                    }
                }
                back_row(menu);
            })
        })
    }
}
