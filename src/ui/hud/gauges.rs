//! The figures and meters of the HUD. Each says in words or shape whatever it says in colour.

use egui::{Align2, Color32, Pos2, Shape, Stroke, pos2, vec2};

use super::Pane;
use super::landmarks::Ladder;
use crate::game::RunView;
use crate::math::Vec3;
use crate::stage::Moment;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::{grouped, shadowed};

const MARGIN: f32 = 28.0;

pub(super) fn kilometres(km: f32) -> String {
    match km.round() as u32 {
        ..10 => format!("{km:.1} km"),
        whole @ ..1_000_000 => format!("{} km", grouped(whole.into())),
        _ => format!("{:.2} million km", km / 1e6),
    }
}

fn figure(
    pane: &Pane,
    at: Pos2,
    anchor: Align2,
    caption: &str,
    value: impl ToString,
    note: Option<(String, Color32)>,
) {
    shadowed(pane.painter, at, anchor, caption, theme::body(13.0), ACCENT);
    shadowed(pane.painter, at + vec2(0.0, 12.0), anchor, &value.to_string(), theme::display(46.0), TEXT);
    if let Some((note, colour)) = note {
        shadowed(pane.painter, at + vec2(0.0, 66.0), anchor, &note, theme::body(14.0), colour);
    }
}

/// Keeps a gauge readable over desert and cloud.
fn backing(pane: &Pane, corner: Pos2, size: egui::Vec2) {
    pane.painter.rect_filled(
        egui::Rect::from_min_size(corner, size).expand2(vec2(9.0, 6.0)),
        8,
        NIGHT.gamma_multiply(0.6),
    );
}

/// Score and streak on the left, supply on the right.
pub(super) fn counts(pane: &Pane, run: RunView) {
    let site = run.site(pane.player);
    let (left, right) =
        (pane.area.left_top() + vec2(MARGIN, 22.0), pane.area.right_top() + vec2(-MARGIN, 22.0));
    let streak = (site.streak() > 0).then(|| (format!("streak ×{}", site.streak()), GOLD));
    let caption = if run.players() > 1 { format!("PLAYER {}", pane.player + 1) } else { "SCORE".into() };
    figure(pane, left, Align2::LEFT_TOP, &caption, site.score(), streak);
    match (site.pieces_left(), site.losses_to_spare()) {
        (Some(cubes), spare) => {
            let note = spare
                .map(|spare| (format!("{} to spare", spare.max(0)), if spare < 2 { ALERT } else { TEXT }));
            figure(pane, right, Align2::RIGHT_TOP, "CUBES LEFT", cubes, note);
        }
        (None, Some(spare)) => figure(pane, right, Align2::RIGHT_TOP, "LIVES", (spare + 1).max(0), None),
        (None, None) => {}
    }
}

/// The altitude, on a ladder of landmarks. Past the last, the ladder scrolls.
pub(super) fn ladder(pane: &Pane, Moment { run, ghost }: Moment, ladder: Ladder) {
    let (painter, site, rung) = (pane.painter, run.site(pane.player), ladder.rung_cubes);
    let (goal, span) = (run.scenario().goal.height, u32::from(run.scenario().climb_cubes()));
    let foot = if goal.is_some() { 0 } else { (site.anchored() + 2 * rung).saturating_sub(span) };
    let (x, bottom, top) =
        (pane.area.right() - MARGIN - 6.0, pane.area.bottom() - 110.0, pane.area.top() + 150.0);
    let at = |height: u32| {
        pos2(x, egui::lerp(bottom..=top, (height.saturating_sub(foot) as f32 / span as f32).min(1.0)))
    };
    painter.line_segment([at(foot), at(foot + span)], Stroke::new(5.0, NIGHT.gamma_multiply(0.6)));
    painter.line_segment([at(foot), at(foot + span)], Stroke::new(1.5, MUTED));
    painter.line_segment([at(foot), at(site.height())], Stroke::new(4.0, ACCENT));
    for height in (foot + rung..=foot + span).step_by(rung as usize) {
        let reached = site.anchored() >= height;
        painter.circle(
            at(height),
            4.5,
            if reached { ACCENT } else { NIGHT },
            Stroke::new(1.5, if reached { ACCENT } else { MUTED }),
        );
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

/// Zap charges as diamonds, and debris toward the next spare cube. The bot has no key.
pub(super) fn charges(pane: &Pane, run: RunView, zap_key: Option<&str>) {
    let (site, hazards) = (run.site(pane.player), run.scenario().hazards);
    let corner = pane.area.left_bottom() + vec2(MARGIN, -110.0);
    let pieces = site.debris_toward_spare();
    let caption = zap_key.map_or("THE BOT'S ZAP".into(), |key| format!("ZAP · {key}"));
    let width = pane.painter.layout_no_wrap(caption.clone(), theme::body(13.0), ACCENT).size().x.max(110.0);
    backing(pane, corner, vec2(width, if pieces > 0 { 68.0 } else { 48.0 }));
    shadowed(pane.painter, corner, Align2::LEFT_TOP, &caption, theme::body(13.0), ACCENT);
    for slot in 0..hazards.max_charges {
        let centre = corner + vec2(11.0 + 27.0 * f32::from(slot), 34.0);
        let diamond = [vec2(0.0, -12.0), vec2(10.0, 0.0), vec2(0.0, 12.0), vec2(-10.0, 0.0)]
            .map(|corner| centre + corner);
        let fill = if slot < site.charges() { ACCENT } else { NIGHT.gamma_multiply(0.6) };
        pane.painter.add(Shape::convex_polygon(diamond.into(), fill, Stroke::new(1.5, ACCENT)));
    }
    if pieces > 0 {
        let text = format!("debris {pieces} of {}", hazards.debris_per_spare);
        shadowed(pane.painter, corner + vec2(0.0, 52.0), Align2::LEFT_TOP, &text, theme::body(13.0), TEXT);
    }
}

/// A spirit level for the loose section, along the orbit.
pub(super) fn balance(pane: &Pane, run: RunView) {
    const HALF_WIDTH: f32 = 48.0;
    let site = run.site(pane.player);
    let along = site.orbit().frame * Vec3::x();
    let lean = site.lean(along) * along.dot(&(pane.camera.rotation * Vec3::x())).signum();
    let corner =
        pane.area.left_bottom() + vec2(MARGIN, if run.scenario().has_zap() { -166.0 } else { -110.0 });
    let (word, colour) = match lean.abs() {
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
