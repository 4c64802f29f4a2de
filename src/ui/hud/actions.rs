//! The charges, and a row for each thing that a player can do beside dropping. A person can click the rows.

use egui::{Align2, Area, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::gauges::{MARGIN, backing};
use super::pane::{ADVICE_HEIGHT, Pane};
use crate::game::Action;
use crate::ui::captions;
use crate::ui::theme::{self, ACCENT, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::widgets::shadowed;

const ROW_HEIGHT: f32 = 21.0;
const HEADING_HEIGHT: f32 = 26.0;

struct Row {
    action: Action,
    label: String,
    cost: u8,
    is_ready: bool,
}

fn rows(pane: &Pane) -> Vec<Row> {
    let (site, scenario) = (pane.site(), pane.run.scenario());
    let row = |action, label: &str, cost, is_useful: bool| Row {
        action,
        label: label.into(),
        cost,
        is_ready: is_useful && site.charges() >= cost,
    };
    let mut rows = Vec::new();
    rows.extend(
        scenario
            .banking()
            .map(|banking| row(Action::Anchor, "anchor", 0, site.loose() >= banking.least.into())),
    );
    let zap = match site.debris_toward_spare() {
        0 => "zap".into(),
        pieces => format!("zap · debris {pieces}/{}", scenario.hazards.debris_per_spare),
    };
    rows.push(row(Action::Zap, &zap, 1, site.marked().is_some()));
    rows.extend(
        scenario.arcade.map(|arcade| row(Action::Brace, "brace", arcade.brace_cost, site.loose() > 0)),
    );
    let attack = format!("send {}", captions::attack(site.next_attack()));
    rows.extend(scenario.attacks().map(|attacks| row(Action::Attack, &attack, attacks.cost, true)));
    rows
}

fn diamond(pane: &Pane, centre: Pos2, size: f32, is_full: bool, colour: Color32) {
    let corners = [vec2(0.0, -1.2), vec2(1.0, 0.0), vec2(0.0, 1.2), vec2(-1.0, 0.0)]
        .map(|corner| centre + corner * size);
    let fill = if is_full { colour } else { NIGHT.gamma_multiply(0.6) };
    pane.painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.2, colour)));
}

/// Returns the top edge of the panel, and the action that was clicked.
pub(super) fn panel(ui: &Ui, pane: &Pane) -> (f32, Option<Action>) {
    let rows = if pane.keys.is_some() { rows(pane) } else { Vec::new() };
    let width_of = |text: String, font| pane.painter.layout_no_wrap(text, font, TEXT).size().x;
    let key_width = rows
        .iter()
        .filter_map(|row| pane.key(row.action))
        .map(|key| width_of(key, theme::display(13.0)))
        .fold(10.0, f32::max)
        + 10.0;
    let label_width =
        rows.iter().map(|row| width_of(row.label.clone(), theme::body(14.0)) + 12.0 * f32::from(row.cost));
    let width = label_width.map(|width| key_width + width + 14.0).fold(146.0, f32::max);
    let size = vec2(width, HEADING_HEIGHT + ROW_HEIGHT * rows.len() as f32);
    let corner = pane.area.left_bottom() + vec2(MARGIN, -ADVICE_HEIGHT - size.y);
    backing(pane, corner, size);
    shadowed(
        pane.painter,
        corner + vec2(0.0, 11.0),
        Align2::LEFT_CENTER,
        "CHARGES",
        theme::body(12.0),
        ACCENT,
    );
    for slot in 0..pane.run.scenario().hazards.max_charges {
        diamond(
            pane,
            corner + vec2(74.0 + 21.0 * f32::from(slot), 11.0),
            8.0,
            slot < pane.site().charges(),
            ACCENT,
        );
    }
    let mut clicked = None;
    for (row, index) in rows.into_iter().zip(0..) {
        let rect = Rect::from_min_size(
            corner + vec2(0.0, HEADING_HEIGHT + ROW_HEIGHT * index as f32),
            vec2(width, ROW_HEIGHT),
        );
        let colour = if row.is_ready { TEXT } else { MUTED };
        let cap = Rect::from_min_size(rect.min + vec2(0.0, 1.5), vec2(key_width, ROW_HEIGHT - 3.0));
        let (fill, ink) = if row.is_ready { (ACCENT, NIGHT) } else { (RAISED, MUTED) };
        pane.painter.rect_filled(cap, 4, fill);
        pane.painter.text(
            cap.center(),
            Align2::CENTER_CENTER,
            pane.key(row.action).unwrap_or_default(),
            theme::display(13.0),
            ink,
        );
        pane.painter.text(
            cap.right_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            row.label,
            theme::body(14.0),
            colour,
        );
        for charge in 0..row.cost {
            diamond(pane, rect.right_center() - vec2(5.0 + 11.0 * f32::from(charge), 0.0), 3.5, true, colour);
        }
        let area =
            Area::new(Id::unique(("action", pane.player, index))).fixed_pos(rect.min).sense(Sense::CLICK);
        if area.show(ui.ctx(), |ui| ui.allocate_exact_size(rect.size(), Sense::CLICK).1).inner.clicked() {
            clicked = Some(row.action);
        }
    }
    (corner.y, clicked)
}
