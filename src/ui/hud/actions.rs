//! The charges, and what a player can do: a list of keys that can be clicked, or buttons for thumbs.

use egui::{Align2, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::pane::Pane;
use crate::game::{Action, Attack};
use crate::storage::Control;
use crate::ui::access;
use crate::ui::captions;
use crate::ui::prompter::Prompter;
use crate::ui::theme::{self, ACCENT, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::widgets::{Emphasis, Tile, column, overlay};
use crate::words::{tr, tr_as, trn};

const ROW_HEIGHT: f32 = 21.0;
const CHARGE_PITCH: f32 = 19.0;
const CHARGES_LEFT: f32 = 62.0;
const BUTTON_GAP: f32 = 5.0;
/// In a narrower pane the buttons share one row from side to side. In a wider one each thumb has its own.
const LEAST_WIDTH_FOR_TWO_GROUPS: f32 = 560.0;

/// Something that a player can do beside dropping.
struct Offer {
    action: Action,
    /// What follows its key in the list.
    label: String,
    /// What stands under its name on a button.
    note: String,
    cost: u8,
    is_ready: bool,
}

fn offers(pane: &Pane) -> Vec<Offer> {
    let (site, scenario) = (pane.site(), pane.run.scenario());
    let offer = |action, label: &str, note: Option<String>, cost, is_useful: bool| Offer {
        action,
        label: label.into(),
        note: note.unwrap_or_else(|| tr!("costs {cost}", cost)),
        cost,
        is_ready: is_useful && site.charges() >= cost,
    };
    let anchor = scenario.banking().map(|banking| {
        let is_due = site.loose() >= banking.least.into();
        let note = if is_due {
            trn!(site.loose(), "{count} cube", "{count} cubes")
        } else {
            tr!("from {cubes}", cubes = banking.least)
        };
        offer(Action::Anchor, tr_as("action", "anchor"), Some(note), 0, is_due)
    });
    let zap = scenario.has_zap().then(|| {
        let burnt = Some(site.debris_toward_spare()).filter(|&pieces| pieces > 0);
        let note = burnt.map(|pieces| {
            tr!("debris {pieces}/{needed}", pieces, needed = scenario.hazards.debris_per_spare)
        });
        let label = note
            .as_ref()
            .map_or(tr_as("action", "zap").into(), |note| format!("{} · {note}", tr_as("action", "zap")));
        offer(Action::Zap, &label, note, 1, site.marked().is_some())
    });
    let brace = scenario.arcade.map(|arcade| {
        offer(Action::Brace, tr_as("action", "brace"), None, arcade.brace_cost, site.loose() > 0)
    });
    let attack = scenario.attacks().map(|attacks| {
        let label = match site.next_attack() {
            Attack::Meteor => tr("send meteor"),
            Attack::Gust => tr("send gust"),
            Attack::Ice => tr("send ice"),
        };
        let name = captions::attack(site.next_attack());
        offer(Action::Attack, label, Some(name.into()), attacks.cost, true)
    });
    [anchor, zap, brace, attack].into_iter().flatten().collect()
}

/// Returns the actions that were asked for.
pub(super) fn show(ui: &Ui, pane: &Pane) -> Vec<Action> {
    let has_charges = pane.run.scenario().has_zap();
    let asked = match pane.prompter {
        Some(_) if pane.form.is_touch() => buttons(ui, pane),
        Some(prompter) if has_charges => return list(ui, pane, prompter),
        _ => Vec::new(),
    };
    if has_charges && let Some(place) = pane.back_gauge(Align2::LEFT_BOTTOM, vec2(charges_width(pane), 18.0))
    {
        charges(pane, place.left_center());
    }
    asked
}

fn diamond(pane: &Pane, centre: Pos2, size: f32, is_full: bool, colour: Color32) {
    let corners = [vec2(0.0, -1.2), vec2(1.0, 0.0), vec2(0.0, 1.2), vec2(-1.0, 0.0)]
        .map(|corner| centre + corner * size);
    let fill = if is_full { colour } else { NIGHT.gamma_multiply(0.6) };
    pane.painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.2, colour)));
}

/// Where the charges start, clear of their caption.
fn charges_left(pane: &Pane) -> f32 {
    pane.painter.layout_no_wrap(tr("CHARGES").into(), theme::body(12.5), ACCENT).size().x.max(CHARGES_LEFT)
}

fn charges_width(pane: &Pane) -> f32 {
    charges_left(pane) + CHARGE_PITCH * f32::from(pane.run.scenario().hazards.max_charges)
}

fn charges(pane: &Pane, start: Pos2) {
    pane.painter.text(start, Align2::LEFT_CENTER, tr("CHARGES"), theme::body(12.5), ACCENT);
    for slot in 0..pane.run.scenario().hazards.max_charges {
        let centre = start + vec2(charges_left(pane) + CHARGE_PITCH * (f32::from(slot) + 0.55), 0.0);
        diamond(pane, centre, 7.0, slot < pane.site().charges(), ACCENT);
    }
}

/// The charges over a row for each offer, with its key and its cost.
fn list(ui: &Ui, pane: &Pane, prompter: Prompter) -> Vec<Action> {
    let (painter, offers) = (&pane.painter, offers(pane));
    let cap = |offer: &Offer| prompter.cap(pane.control(offer.action));
    let width_of = |text: String, font| painter.layout_no_wrap(text, font, TEXT).size().x;
    let cap_width =
        offers.iter().map(|offer| width_of(cap(offer), theme::display(13.0))).fold(10.0, f32::max) + 10.0;
    let row_width = |offer: &Offer| {
        cap_width + width_of(offer.label.clone(), theme::body(14.0)) + 12.0 * f32::from(offer.cost) + 14.0
    };
    let width = offers.iter().map(row_width).fold(charges_width(pane), f32::max);
    let size = vec2(width, ROW_HEIGHT * (offers.len() + 1) as f32 + 3.0);
    let Some(place) = pane.back_gauge(Align2::LEFT_BOTTOM, size) else { return Vec::new() };
    charges(pane, place.min + vec2(0.0, ROW_HEIGHT / 2.0));
    let mut asked = Vec::new();
    for (offer, index) in offers.iter().zip(1..) {
        let row = Rect::from_min_size(
            place.min + vec2(0.0, ROW_HEIGHT * index as f32 + 3.0),
            vec2(width, ROW_HEIGHT),
        );
        let key = row.with_max_x(row.left() + cap_width).shrink2(vec2(0.0, 1.5));
        let (fill, ink, colour) = if offer.is_ready { (ACCENT, NIGHT, TEXT) } else { (RAISED, MUTED, MUTED) };
        painter.rect_filled(key, 4, fill);
        painter.text(key.center(), Align2::CENTER_CENTER, cap(offer), theme::display(13.0), ink);
        painter.text(
            key.right_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            &offer.label,
            theme::body(14.0),
            colour,
        );
        for charge in 0..offer.cost {
            diamond(pane, row.right_center() - vec2(5.0 + 11.0 * f32::from(charge), 0.0), 3.5, true, colour);
        }
        let id = Id::unique(("action", pane.player, index));
        let response = overlay(ui, id, row, |ui| ui.interact(row, id.with("row"), Sense::CLICK));
        access::name(&response, egui::Role::Button, || offer.label.to_string());
        if response.clicked() {
            asked.push(offer.action);
        }
    }
    asked
}

/// A button for each offer under the left thumb, and a large one for the drop under the right.
fn buttons(ui: &Ui, pane: &Pane) -> Vec<Action> {
    let (offers, bounds) = (offers(pane), pane.inner());
    let count = offers.len() as f32;
    let (button, drop) = if bounds.width() < LEAST_WIDTH_FOR_TWO_GROUPS {
        let (pitch, height) = (
            (bounds.width() / (count + 1.4)).min(104.0),
            if pane.area.height() < 420.0 { 52.0 } else { 64.0 },
        );
        (vec2(pitch, height), vec2(bounds.width() - pitch * count, height))
    } else {
        (vec2(80.0, 60.0), vec2(136.0, 84.0))
    };
    let group = Rect::from_min_max(
        pos2(bounds.left(), bounds.bottom() - button.y),
        pos2(bounds.left() + button.x * count - BUTTON_GAP, bounds.bottom()),
    );
    let places = (0..offers.len()).map(|index| column(group, index, offers.len(), BUTTON_GAP));
    let offered = offers.iter().zip(places).map(|(offer, place)| {
        (
            offer.action,
            offer.note.as_str(),
            if offer.is_ready { Emphasis::Rimmed } else { Emphasis::Faint },
            place,
        )
    });
    let drop =
        (Action::Drop, "", Emphasis::Filled, Align2::RIGHT_BOTTOM.align_size_within_rect(drop, bounds));
    let mut pressed = Vec::new();
    for (action, note, emphasis, place) in offered.chain([drop]) {
        let tile = Tile { label: Control::of(action, 0).caption(), note, emphasis };
        if overlay(ui, Id::unique(("button", pane.player, action as u8)), place, |ui| tile.show(ui, place)) {
            pressed.push(action);
        }
    }
    pressed
}
