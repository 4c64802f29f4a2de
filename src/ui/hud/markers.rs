//! What the HUD pins on things in the world: the zap's target, the loose section's load, and what a rival has sent.

use egui::{Align2, Color32, FontId, Pos2, Stroke, vec2};

use super::Pane;
use crate::game::{Action, Piece, TICK_SECONDS};
use crate::ui::captions::tonnes;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, NIGHT, TEXT};

/// Lines of text on a dark plate, whose `anchor` is as near `at` as the clear area allows.
fn tag(pane: &Pane, at: Pos2, anchor: Align2, lines: &[(String, FontId, Color32)]) {
    let shown = lines.iter().filter(|(text, ..)| !text.is_empty()).cloned();
    let galleys =
        Vec::from_iter(shown.map(|(text, font, colour)| pane.painter.layout_no_wrap(text, font, colour)));
    let size = galleys
        .iter()
        .fold(vec2(0.0, 0.0), |size, line| vec2(size.x.max(line.size().x), size.y + line.size().y));
    let plate = pane.kept_clear(anchor.anchor_size(at, size + vec2(16.0, 8.0)));
    pane.painter.rect_filled(plate, 7, NIGHT.gamma_multiply(0.62));
    let mut top = plate.top() + 4.0;
    for galley in galleys {
        let place = egui::pos2(plate.center().x - galley.size().x / 2.0, top);
        top += galley.size().y;
        pane.painter.galley(place, galley, TEXT);
    }
}

fn seconds_until(pane: &Pane, tick: u64) -> f32 {
    tick.saturating_sub(pane.run.ticks_played()) as f32 * TICK_SECONDS
}

/// Brackets round what the zap would hit or, while that is out of view, an arrow at the edge that points to it.
pub(super) fn target(pane: &Pane) {
    let Some((hazard, position)) = pane.site().marked() else { return };
    let (name, colour) = match hazard.strikes {
        Some(_) => (format!("METEOR {:.1} s", seconds_until(pane, hazard.until)), ALERT),
        None => ("DEBRIS".into(), ACCENT),
    };
    let spot = pane.locate(position).unwrap_or(pane.area.center_top() - vec2(0.0, 100.0));
    let (centre, reach) =
        (pane.area.shrink(10.0).clamp(spot), (0.6 * pane.cube_width(position)).clamp(14.0, 40.0));
    if pane.area.contains(spot) {
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let (tip, arm) = (spot + corner * reach, corner * reach * 0.4);
            pane.painter
                .line(vec![tip - vec2(arm.x, 0.0), tip, tip - vec2(0.0, arm.y)], Stroke::new(2.0, colour));
        }
    } else {
        let toward = (spot - pane.area.center()).normalized() * 26.0;
        pane.painter.arrow(centre - toward, toward, Stroke::new(3.0, colour));
    }
    let prompt = match pane.key_or_click(Action::Zap) {
        Some(_) if pane.site().charges() == 0 => "no charge".into(),
        key => key.map(|key| format!("{key} to zap")).unwrap_or_default(),
    };
    let lines = [(name, theme::display(15.0), colour), (prompt, theme::body(13.0), TEXT)];
    tag(pane, centre + vec2(0.0, reach + 4.0), Align2::CENTER_TOP, &lines);
}

/// A brace down the side of the loose section, and beside it what an anchor would bank.
pub(super) fn load(pane: &Pane) {
    let (site, places) = (pane.site(), pane.site().loose_places());
    let (Some(load), Some(banking), Some((lowest, highest))) =
        (site.load(), pane.run.scenario().banking(), places.first().zip(places.last()))
    else {
        return;
    };
    let beside = |place| Some(pane.locate(place)? - vec2(0.85 * pane.cube_width(place) + 6.0, 0.0));
    let Some((low, high)) =
        beside(*lowest).zip(beside(*highest)).filter(|(_, high)| pane.area.contains(*high))
    else {
        return;
    };
    let may_anchor = site.loose() >= banking.least.into();
    let colour = if may_anchor { GOLD } else { MUTED };
    let hook = vec2(6.0, 0.0);
    pane.painter.line(vec![low + hook, low, high, high + hook], Stroke::new(2.0, colour.gamma_multiply(0.8)));
    let prompt = match pane.key(Action::Anchor) {
        _ if site.is_anchoring() => "anchoring…".into(),
        Some(key) if may_anchor => format!("{key} to anchor"),
        Some(_) => format!("anchor from {}", banking.least),
        None => String::new(),
    };
    let lines = [
        (format!("+{}", tonnes(load.tonnes)), theme::display(20.0), colour),
        (prompt, theme::body(13.0), TEXT),
    ];
    if pane.is_wide() {
        // It hangs below the top, clear of the cargo's line and shadow as they come in.
        tag(pane, high + vec2(-8.0, 0.6 * pane.cube_width(*highest)), Align2::RIGHT_TOP, &lines);
    } else {
        // There the panel of actions stands just below, and has the key.
        tag(pane, high - vec2(8.0, 0.0), Align2::RIGHT_CENTER, &lines[..1]);
    }
}

/// Whatever the player must answer other than by the zap, with its answer.
pub(super) fn warnings(pane: &Pane) {
    let (site, has_keys) = (pane.site(), pane.keys.is_some());
    let advice = |text: String| if has_keys { text } else { String::new() };
    let remedies = || {
        let [anchor, brace] =
            [Action::Anchor, Action::Brace].map(|action| pane.key(action).unwrap_or_default());
        advice(format!("{anchor} to anchor, or {brace} to brace"))
    };
    let mut lines = Vec::new();
    let mut warn = |title: String, colour, answer: String| {
        lines.extend([(title, theme::display(17.0), colour), (answer, theme::body(13.0), TEXT)])
    };
    match site.gust() {
        Some(gust) if gust.is_braced => warn("GUST: braced".into(), ACCENT, String::new()),
        Some(gust) => warn(format!("GUST {:.1} s", seconds_until(pane, gust.from)), ALERT, remedies()),
        None if site.approach().is_some_and(|approach| approach.window.is_none()) => {
            warn("NO SAFE PLACE".into(), ALERT, remedies())
        }
        None => {}
    }
    if site.approach().is_some_and(|approach| approach.piece == Piece::Iced) {
        warn("ICED CUBE".into(), ALERT, advice("drop it perfectly, or let it pass".into()));
    }
    if !lines.is_empty() {
        tag(pane, egui::pos2(pane.area.center().x, pane.clear_area().top()), Align2::CENTER_TOP, &lines);
    }
}
