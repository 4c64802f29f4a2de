//! The rules of the arcade modes, a page at a time, with the player's own keys.

use egui::{RichText, Ui};

use super::sheet::{Sheet, back_row};
use crate::app::screen::{Go, Screen};
use crate::app::shared::Shared;
use crate::game::{Mode, Scenario};
use crate::ui::form::Device;
use crate::ui::prompter::{Prompt, Terms};
use crate::ui::theme::{self, GOLD};
use crate::ui::widgets::Menu;
use crate::words::{msg_as, tr, tr_as, trn};

/// A title, the mode whose numbers it uses, and its topics.
type Chapter = (&'static str, Mode, [(&'static str, Prompt); 3]);

const PAGES: [Chapter; 4] = [
    (
        msg_as("how to play", "The climb"),
        Mode::Ascent,
        [
            (msg_as("how to play", "Drop"), |Terms { device, drop, .. }| match device {
                Device::Touch => tr!(
                    "Tap {drop} as the satellite passes over the tower. When the two dashed lines meet, the drop is perfect.",
                    drop
                ),
                _ => tr!(
                    "Press {drop} as the satellite passes over the tower. When the two dashed lines meet, the drop is perfect.",
                    drop
                ),
            }),
            (msg_as("how to play", "Anchor, or build on"), |Terms { anchor, most, least, .. }| {
                trn!(
                    *least,
                    "From {count} loose cube, {anchor} fixes them for good and banks their load. A longer section pays far more, but it sways, and a collapse loses the load. At {most} it anchors itself.",
                    "From {count} loose cubes, {anchor} fixes them for good and banks their load. A longer section pays far more, but it sways, and a collapse loses the load. At {most} it anchors itself.",
                    anchor,
                    most
                )
            }),
            (msg_as("how to play", "Spares"), |_| {
                tr("Every cube that falls to Earth costs a spare. Reach the station before they run out, and the next tier opens.").into()
            }),
        ],
    ),
    (
        msg_as("how to play", "Charges"),
        Mode::Ascent,
        [
            (msg_as("how to play", "Earn them"), |Terms { max_charges, .. }| {
                tr!(
                    "Each perfect drop gives a charge, up to {max_charges}. A streak of perfects also adds to every load.",
                    max_charges
                )
            }),
            (msg_as("how to play", "Zap"), |Terms { zap, debris_per_spare, .. }| {
                trn!(
                    *debris_per_spare,
                    "{zap} spends one to deflect a meteor, or to burn up debris: {count} piece earns a spare cube. A zap at nothing is wasted.",
                    "{zap} spends one to deflect a meteor, or to burn up debris: {count} pieces earn a spare cube. A zap at nothing is wasted.",
                    zap
                )
            }),
            (msg_as("how to play", "Brace"), |Terms { brace, brace_cost, .. }| {
                tr!(
                    "{brace} spends {brace_cost} to pull the loose section straight. That saves a leaning tower, and a straight one pays more.",
                    brace,
                    brace_cost
                )
            }),
        ],
    ),
    (
        msg_as("how to play", "Versus"),
        Mode::Versus,
        [
            (msg_as("how to play", "Race"), |_| {
                tr("The first tower to reach its station wins. An anchor makes yours safe, but costs you a pass.").into()
            }),
            (msg_as("how to play", "Attack"), |Terms { attack, attack_cost, .. }| {
                trn!(
                    *attack_cost,
                    "{attack} spends {count} charge to send a meteor, a gust or ice. They come round in turn.",
                    "{attack} spends {count} charges to send a meteor, a gust or ice. They come round in turn.",
                    attack
                )
            }),
            (msg_as("how to play", "Answer"), |_| {
                tr("Zap a meteor. Anchor or brace before a gust. Drop an iced cube perfectly, or let it pass.").into()
            }),
        ],
    ),
    (
        msg_as("how to play", "Campaign"),
        Mode::Ascent,
        [
            (msg_as("how to play", "Build"), |Terms { device, drop, .. }| match device {
                Device::Keys | Device::Pointer => tr!(
                    "Steer the satellite with the arrows or the pointer, turn the piece, and press {drop} to set it down.",
                    drop
                ),
                Device::Gamepad => tr!(
                    "Steer the satellite with the left stick, turn the piece, and press {drop} to set it down.",
                    drop
                ),
                Device::Touch => tr!(
                    "Steer the satellite by dragging anywhere, turn the piece, and tap {drop} to set it down.",
                    drop
                ),
            }),
            (msg_as("how to play", "Think"), |_| {
                tr("There is no clock. On a round world, down points to the centre, so it differs from place to place.").into()
            }),
            (msg_as("how to play", "Try again"), |_| {
                tr("Any drop can be taken back, and a hint shows a good next move. Each mission shows its controls.").into()
            }),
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
        let terms = shared.prompter().terms(&Scenario::of(mode));
        Sheet::page(ui, tr("How to play"), 560.0).show(ui, |ui| {
            Menu::show(ui, |menu| {
                let step = menu.stepper(
                    &tr!("Page {page} of {pages}", page = self.page + 1, pages = PAGES.len()),
                    tr_as("how to play", title),
                );
                if step != 0 {
                    self.page = (self.page as i32 + step).rem_euclid(PAGES.len() as i32) as usize;
                    menu.choose(Go::Stay);
                }
                // Every page is as tall as the tallest, so that the rows stay under the pointer.
                menu.ui.vertical(|ui| {
                    ui.set_min_height(if ui.available_width() < 480.0 { 370.0 } else { 240.0 });
                    for (topic, text) in topics {
                        ui.add_space(9.0);
                        ui.label(
                            RichText::new(tr_as("how to play", topic)).font(theme::display(18.0)).color(GOLD),
                        );
                        ui.label(text(&terms));
                    }
                });
                back_row(menu);
            })
        })
    }
}
