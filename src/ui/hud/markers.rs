//! What the HUD pins on things in the world: the zap's target, the loose section's load, and what a rival has sent.

use egui::{Align2, Color32, Stroke, vec2};

use super::Pane;
use crate::game::{Action, Piece, TICK_SECONDS};
use crate::ui::captions::tonnes;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use crate::words::{fixed, tr};

/// How the player does `action`, as in "Q to anchor". A finger has a button that bears the verb.
fn prompt(pane: &Pane, action: Action, with_key: fn(String) -> String) -> String {
    match key_for(pane, action) {
        Some(button) if pane.form.is_touch() => tr!("tap {button}", button),
        Some(key) => with_key(key),
        None => String::new(),
    }
}

fn key_for(pane: &Pane, action: Action) -> Option<String> {
    pane.prompter.map(|prompter| prompter.name_or_click(pane.control(action)))
}

fn seconds_until(pane: &Pane, tick: u64) -> f32 {
    tick.saturating_sub(pane.run.ticks_played()) as f32 * TICK_SECONDS
}

/// Brackets round what the zap would hit or, while that is out of view, an arrow at the edge that points to it.
pub(super) fn target(pane: &Pane) {
    let Some((hazard, position)) = pane.site().marked() else { return };
    let (name, colour) = match hazard.strikes {
        Some(_) => (tr!("METEOR {seconds} s", seconds = fixed(seconds_until(pane, hazard.until), 1)), ALERT),
        None => (tr("DEBRIS").into(), ACCENT),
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
    let is_spent = pane.prompter.is_some() && pane.site().charges() == 0;
    let answer = if is_spent {
        tr("no charge").into()
    } else {
        prompt(pane, Action::Zap, |key| tr!("{key} to zap", key))
    };
    let plate = pane.tag(&[(&name, theme::display(15.0), colour), (&answer, theme::body(13.0), TEXT)]);
    pane.pin(&plate, Align2::CENTER_TOP, centre + vec2(0.0, reach + 4.0));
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
    let may_anchor = site.may_anchor();
    let colour = if may_anchor { GOLD } else { MUTED };
    let hook = vec2(6.0, 0.0);
    pane.painter.line(vec![low + hook, low, high, high + hook], Stroke::new(2.0, colour.gamma_multiply(0.8)));
    let answer = match pane.prompter {
        _ if site.is_anchoring() => tr("anchoring…").into(),
        Some(_) if !may_anchor => tr!("anchor from {cubes}", cubes = banking.least),
        _ => prompt(pane, Action::Anchor, |key| tr!("{key} to anchor", key)),
    };
    let worth = format!("+{}", tonnes(load.tonnes));
    let lines = [(&*worth, theme::display(20.0), colour), (&*answer, theme::body(13.0), TEXT)];
    if pane.is_wide() {
        // It hangs below the top, clear of the cargo's line and shadow as they come in.
        pane.pin(&pane.tag(&lines), Align2::RIGHT_TOP, high + vec2(-8.0, 0.6 * pane.cube_width(*highest)));
    } else {
        // There the actions stand just below, and say the rest.
        pane.pin(&pane.tag(&lines[..1]), Align2::RIGHT_CENTER, high - vec2(8.0, 0.0));
    }
}

/// Whatever the player must answer other than by the zap, with its answer.
pub(super) fn warnings(pane: &Pane) {
    let site = pane.site();
    let remedies = match key_for(pane, Action::Anchor).zip(key_for(pane, Action::Brace)) {
        Some((anchor, brace)) if pane.form.is_touch() => tr!("tap {anchor}, or tap {brace}", anchor, brace),
        Some((anchor, brace)) => tr!("{anchor} to anchor, or {brace} to brace", anchor, brace),
        None => String::new(),
    };
    let mut warnings = Vec::<(String, Color32, &str)>::new();
    match site.gust() {
        Some(gust) if gust.is_braced => warnings.push((tr("GUST: braced").into(), ACCENT, "")),
        Some(gust) => warnings.push((
            tr!("GUST {seconds} s", seconds = fixed(seconds_until(pane, gust.from), 1)),
            ALERT,
            &remedies,
        )),
        None if site.approach().is_some_and(|approach| approach.window.is_none()) => {
            warnings.push((tr("NO SAFE PLACE").into(), ALERT, &remedies))
        }
        None => {}
    }
    if site.approach().is_some_and(|approach| approach.piece == Piece::Iced) {
        warnings.push((tr("ICED CUBE").into(), ALERT, tr("drop it perfectly, or let it pass")));
    }
    for (title, colour, answer) in warnings {
        let answer = if pane.prompter.is_some() { answer } else { "" };
        let plate = pane.tag(&[(&title, theme::display(17.0), colour), (answer, theme::body(13.0), TEXT)]);
        pane.pin(
            &plate,
            Align2::CENTER_TOP,
            pane.area.lerp_inside(vec2(0.5, if pane.form.is_compact() { 0.0 } else { 0.15 })),
        );
    }
}
