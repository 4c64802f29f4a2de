//! The figures and meters of the HUD. Each says in words or shape whatever it says in colour.

use egui::{Align2, Color32, Pos2, Shape, Stroke, pos2, vec2};

use super::Pane;
use super::landmarks::Ladder;
use super::pane::ADVICE_HEIGHT;
use crate::game::RunView;
use crate::math::Vec3;
use crate::ui::captions;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::{grouped, shadowed};

pub(super) const MARGIN: f32 = 28.0;

pub(super) fn kilometres(km: f32) -> String {
    match km.round() as u32 {
        ..10 => format!("{km:.1} km"),
        whole @ ..1_000_000 => format!("{} km", grouped(whole.into())),
        _ => format!("{:.2} million km", km / 1e6),
    }
}

/// Orange and blue, as their cubes are.
const PLAYER_COLOURS: [Color32; 2] = [Color32::from_rgb(255, 160, 80), Color32::from_rgb(120, 176, 255)];

/// A caption, a large value and a note, each with its colour.
fn figure(pane: &Pane, at: Pos2, anchor: Align2, lines: [(String, Color32); 3]) {
    let styles = [(0.0, theme::display(14.0)), (13.0, theme::display(46.0)), (67.0, theme::body(14.0))];
    let lines = lines.into_iter().zip(styles).filter(|((text, _), _)| !text.is_empty());
    let placed = Vec::from_iter(lines.map(|((text, colour), (down, font))| {
        let line = pane.painter.layout_no_wrap(text, font, colour);
        (anchor.anchor_size(at + vec2(0.0, down), line.size()), line)
    }));
    let whole = placed.iter().fold(egui::Rect::NOTHING, |whole, (place, _)| whole.union(*place));
    backing(pane, whole.min, whole.size());
    for (place, line) in placed {
        pane.painter.galley(place.min, line, TEXT);
    }
}

/// Keeps a gauge readable over desert and cloud.
pub(super) fn backing(pane: &Pane, corner: Pos2, size: egui::Vec2) {
    pane.painter.rect_filled(
        egui::Rect::from_min_size(corner, size).expand2(vec2(9.0, 6.0)),
        8,
        NIGHT.gamma_multiply(0.7),
    );
}

/// What the player is chasing on the left, and what they can still afford to lose on the right. `payload` is the
/// figure as far as it has counted up.
pub(super) fn counts(pane: &Pane, payload: f32, against_bot: bool) {
    let (site, scenario) = (pane.site(), pane.run.scenario());
    let streak = (site.streak() > 0).then(|| format!("streak ×{}", site.streak()));
    let score = [Some(format!("score {}", site.score())), streak.clone()];
    let score = (
        Vec::from_iter(score.into_iter().flatten()).join(" · "),
        if site.streak() > 0 { GOLD } else { TEXT },
    );
    let left = if pane.run.players() > 1 {
        let (name, colour) = (captions::player_name(pane.player, against_bot), PLAYER_COLOURS[pane.player]);
        [
            (name.to_uppercase(), colour),
            (format!("{} / {}", site.height(), scenario.climb_cubes()), colour),
            score,
        ]
    } else if let Some(arcade) = scenario.arcade {
        let caption =
            if arcade.tier > 1 { format!("PAYLOAD · TIER {}", arcade.tier) } else { "PAYLOAD".into() };
        let shown = payload.round() as u32;
        [
            (caption, ACCENT),
            (captions::tonnes(shown), if shown < site.payload() { GOLD } else { TEXT }),
            score,
        ]
    } else {
        [("SCORE".into(), ACCENT), (site.score().to_string(), TEXT), (streak.unwrap_or_default(), GOLD)]
    };
    figure(pane, pane.area.left_top() + vec2(MARGIN, 20.0), Align2::LEFT_TOP, left);
    let (caption, count, note) = match (site.pieces_left(), site.losses_to_spare()) {
        (Some(cubes), Some(spare)) => ("TO SPARE", spare, format!("{cubes} in hand")),
        (Some(cubes), None) => ("CUBES LEFT", cubes.into(), String::new()),
        (None, Some(spare)) => ("LIVES", spare + 1, String::new()),
        (None, None) => return,
    };
    let right = [
        (caption.into(), ACCENT),
        (count.max(0).to_string(), if count < 2 { ALERT } else { TEXT }),
        (note, TEXT),
    ];
    figure(pane, pane.area.right_top() + vec2(-MARGIN, 20.0), Align2::RIGHT_TOP, right);
}

/// The altitude, on a ladder of landmarks. Past the last, the ladder scrolls.
pub(super) fn ladder(pane: &Pane, ghost: Option<RunView>, ladder: Ladder) {
    let (painter, run, site, rung) = (pane.painter, pane.run, pane.site(), ladder.rung_cubes);
    let (goal, span) = (run.scenario().goal.height, u32::from(run.scenario().climb_cubes()));
    let foot = if goal.is_some() { 0 } else { (site.height() / rung * rung + 2 * rung).saturating_sub(span) };
    let (x, bottom, top) = (
        pane.area.right() - MARGIN - 6.0,
        pane.area.bottom() - ADVICE_HEIGHT - 62.0,
        pane.area.top() + 135.0,
    );
    let at = |height: u32| {
        pos2(x, egui::lerp(bottom..=top, (height.saturating_sub(foot) as f32 / span as f32).min(1.0)))
    };
    painter.line_segment([at(foot), at(foot + span)], Stroke::new(5.0, NIGHT.gamma_multiply(0.6)));
    painter.line_segment([at(foot), at(foot + span)], Stroke::new(1.5, MUTED));
    painter.line_segment([at(foot), at(site.height())], Stroke::new(2.5, GOLD));
    painter.line_segment([at(foot), at(site.anchored())], Stroke::new(4.0, ACCENT));
    for height in (foot + rung..=foot + span).step_by(rung as usize) {
        let reached = site.height() >= height;
        painter.circle(
            at(height),
            4.5,
            if reached { ACCENT } else { NIGHT },
            Stroke::new(1.5, if reached { ACCENT } else { MUTED }),
        );
        if !pane.is_wide() {
            continue;
        }
        let name = ladder.landmark_at(height).map_or(height.to_string(), |mark| mark.name.into());
        let label = painter.layout_no_wrap(name, theme::body(13.0), if reached { TEXT } else { MUTED });
        let place = Align2::RIGHT_CENTER.anchor_size(at(height) - vec2(24.0, 0.0), label.size());
        painter.rect_filled(place.expand2(vec2(5.0, 2.0)), 6, NIGHT.gamma_multiply(0.7));
        painter.galley(place.min, label, TEXT);
    }
    if let Some(ghost) = ghost {
        painter.circle_stroke(at(ghost.site(0).height()) + vec2(13.0, 0.0), 4.0, Stroke::new(1.5, TEXT));
    }
    let tip = at(site.height()) - vec2(6.0, 0.0);
    painter.add(Shape::convex_polygon(
        vec![tip, tip + vec2(-11.0, 6.5), tip + vec2(-11.0, -6.5)],
        GOLD,
        Stroke::NONE,
    ));
    // Rivals have their heights as their large figures.
    if run.players() > 1 {
        return;
    }
    let corner = pos2(x + 6.0, bottom + 18.0);
    backing(pane, corner - vec2(110.0, 0.0), vec2(110.0, 44.0));
    shadowed(
        painter,
        corner,
        Align2::RIGHT_TOP,
        &kilometres(ladder.altitude_km(site.height())),
        theme::display(22.0),
        TEXT,
    );
    let progress = goal
        .map_or_else(|| format!("{} cubes", site.height()), |goal| format!("{} of {goal}", site.height()));
    shadowed(painter, corner + vec2(0.0, 27.0), Align2::RIGHT_TOP, &progress, theme::body(13.0), TEXT);
}

/// A spirit level for the loose section, along the orbit. It stands on the `floor` or, on a split screen, under the
/// ladder.
pub(super) fn balance(pane: &Pane, floor: f32) {
    const HALF_WIDTH: f32 = 48.0;
    let site = pane.site();
    let along = site.orbit().frame * Vec3::x();
    let lean = site.lean() * along.dot(&(pane.camera.rotation * Vec3::x())).signum();
    let corner = match pane.run.players() {
        1 => pos2(pane.area.left() + MARGIN, floor - 56.0),
        _ => pane.area.right_bottom() - vec2(MARGIN + 110.0, ADVICE_HEIGHT + 38.0),
    };
    let (word, colour) = match site.worst_lean() {
        ..0.75 if site.sway()[1] > 0.0 => ("SWAYING", GOLD),
        ..0.45 => ("BALANCE", ACCENT),
        ..0.75 => ("LEANING", GOLD),
        _ => ("TIPPING", ALERT),
    };
    backing(pane, corner, vec2(110.0, 38.0));
    shadowed(pane.painter, corner, Align2::LEFT_TOP, word, theme::body(13.0), colour);
    let centre = corner + vec2(HALF_WIDTH + 7.0, 29.0);
    let tube = egui::Rect::from_center_size(centre, vec2(2.0 * HALF_WIDTH + 14.0, 14.0));
    pane.painter.rect(tube, 7, NIGHT.gamma_multiply(0.6), Stroke::new(1.0, MUTED), egui::StrokeKind::Outside);
    pane.painter.vline(centre.x, tube.y_range(), Stroke::new(1.0, MUTED));
    pane.painter.circle_filled(centre + vec2(lean * HALF_WIDTH, 0.0), 5.5, colour);
}
