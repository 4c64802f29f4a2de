//! The rules of the arcade modes, a page at a time, with the player's own keys.

use egui::{RichText, Ui};

use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, Scenario};
use crate::ui::theme::{self, GOLD};
use crate::ui::widgets::Menu;

/// A title, the mode whose numbers it uses, and its topics.
type Page = (&'static str, Mode, [(&'static str, &'static str); 3]);

const PAGES: [Page; 4] = [
    (
        "The climb",
        Mode::Ascent,
        [
            (
                "Drop",
                "{Press} {drop} as the satellite passes over the tower. When the two dashed lines meet, the drop is perfect.",
            ),
            (
                "Anchor, or build on",
                "From {least} loose cubes, {anchor} fixes them for good and banks their load. A longer section pays far more, but it sways, and a collapse loses the load. At {most} it anchors itself.",
            ),
            (
                "Spares",
                "Every cube that falls to Earth costs a spare. Reach the station before they run out, and the next tier opens.",
            ),
        ],
    ),
    (
        "Charges",
        Mode::Ascent,
        [
            (
                "Earn them",
                "Each perfect drop gives a charge, up to {max_charges}. A streak of perfects also adds to every load.",
            ),
            (
                "Zap",
                "{zap} spends one to deflect a meteor, or to burn up debris: {debris_per_spare} pieces earn a spare cube. A zap at nothing is wasted.",
            ),
            (
                "Brace",
                "{brace} spends {brace_cost} to pull the loose section straight. That saves a leaning tower, and a straight one pays more.",
            ),
        ],
    ),
    (
        "Versus",
        Mode::Versus,
        [
            (
                "Race",
                "The first tower to reach its station wins. An anchor makes yours safe, but costs you a pass.",
            ),
            (
                "Attack",
                "{attack} spends {attack_cost} charges to send a meteor, a gust or ice. They come round in turn.",
            ),
            (
                "Answer",
                "Zap a meteor. Anchor or brace before a gust. Drop an iced cube perfectly, or let it pass.",
            ),
        ],
    ),
    (
        "Campaign",
        Mode::Ascent,
        [
            ("Build", "Steer the satellite {steering}, turn the piece, and {press} {drop} to set it down."),
            (
                "Think",
                "There is no clock. On a round world, down points to the centre, so it differs from place to place.",
            ),
            (
                "Try again",
                "Any drop can be taken back, and a hint shows a good next move. Each mission shows its controls.",
            ),
        ],
    ),
];

#[derive(Default)]
pub(crate) struct HowToPlay {
    page: usize,
}

impl Screen for HowToPlay {
    fn name(&self) -> String {
        "how-to-play".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (title, mode, topics) = PAGES[self.page];
        let scenario = Scenario::of(mode);
        Sheet::page(ui, "How to play", 560.0).show(ui, |ui| {
            Menu::show(ui, |menu| {
                let step = menu.stepper(&format!("Page {} of {}", self.page + 1, PAGES.len()), title);
                if step != 0 {
                    self.page = (self.page as i32 + step).rem_euclid(PAGES.len() as i32) as usize;
                    menu.choose(Go::Stay);
                }
                // Every page is as tall as the tallest, so that the rows stay under the pointer.
                menu.ui.vertical(|ui| {
                    ui.set_min_height(if ui.available_width() < 480.0 { 370.0 } else { 240.0 });
                    for (topic, text) in topics {
                        ui.add_space(9.0);
                        ui.label(RichText::new(topic).font(theme::display(18.0)).color(GOLD));
                        ui.label(shared.prompter().filled_in(text, &scenario));
                    }
                });
                back_row(menu);
            })
        })
    }
}
