//! The figures and meters of the HUD. Each says in words or shape whatever it says in colour.

use egui::{Align, Align2, Color32, Rect, Shape, Stroke, pos2, vec2};

use super::Pane;
use super::landmarks::Ladder;
use crate::game::RunView;
use crate::math::Vec3;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::grouped;
use crate::ui::{captions, space};
use crate::words::{fixed, tr, trn};

/// From this lean on, the gauge and the coach both say that the tower is tipping.
pub(super) const TIPPING: f32 = 0.75;

/// The ladder is left out where it would be shorter than this.
const LEAST_LADDER_HEIGHT: f32 = 60.0;

pub(super) fn kilometres(km: f32) -> String {
    match km.round() as u32 {
        ..10 => tr!("{kilometres} km", kilometres = fixed(km, 1)),
        whole @ ..1_000_000 => tr!("{kilometres} km", kilometres = grouped(whole.into())),
        _ => tr!("{millions} million km", millions = fixed(km / 1e6, 2)),
    }
}

/// Orange and blue, as their cubes are.
const PLAYER_COLOURS: [Color32; 2] = [Color32::from_rgb(255, 160, 80), Color32::from_rgb(120, 176, 255)];

/// A caption, a large value and a note, each with its colour, at one `end` of what is free along the top.
fn figure(pane: &Pane, end: Align, [caption, value, note]: [(String, Color32); 3]) {
    let [small, large] = if pane.form.is_compact() { [13.0, 27.0] } else { [14.0, 46.0] };
    let mut plate = pane.tag(&[
        (&caption.0, theme::display(small), caption.1),
        (&value.0, theme::display(large), value.1),
        (&note.0, theme::body(14.0), note.1),
    ]);
    (plate.align, plate.line_gap) = (end, -3.0);
    let top = pane.inner().with_max_y(pane.inner().top() + 40.0);
    let free = space::widest_gap(pane.painter.ctx(), top);
    pane.pin(&plate, Align2([end, Align::Min]), pos2(egui::lerp(free, end.to_factor()), top.top()));
}

/// What the player is chasing on the left, and what they can still afford to lose on the right. `payload` is the
/// figure as far as it has counted up.
pub(super) fn counts(pane: &Pane, payload: f32, against_bot: bool) {
    let (site, scenario) = (pane.site(), pane.run.scenario());
    let streak = (site.streak() > 0).then(|| tr!("streak ×{streak}", streak = site.streak()));
    let score = [Some(tr!("score {score}", score = site.score())), streak.clone()];
    let score = (
        Vec::from_iter(score.into_iter().flatten()).join(" · "),
        if site.streak() > 0 { GOLD } else { TEXT },
    );
    let left = if pane.run.players() > 1 {
        let (name, colour) =
            (captions::player_heading(pane.player, against_bot), PLAYER_COLOURS[pane.player]);
        [(name.into(), colour), (format!("{} / {}", site.height(), scenario.climb_cubes()), colour), score]
    } else if let Some(arcade) = scenario.arcade {
        let caption = if arcade.tier > 1 {
            tr!("PAYLOAD · TIER {tier}", tier = arcade.tier)
        } else {
            tr("PAYLOAD").into()
        };
        let shown = payload.round() as u32;
        [
            (caption, ACCENT),
            (captions::tonnes(shown), if shown < site.payload() { GOLD } else { TEXT }),
            score,
        ]
    } else {
        [(tr("SCORE").into(), ACCENT), (site.score().to_string(), TEXT), (streak.unwrap_or_default(), GOLD)]
    };
    figure(pane, Align::Min, left);
    let (caption, count, note) = match (site.pieces_left(), site.losses_to_spare()) {
        (Some(cubes), Some(spare)) => {
            (tr("TO SPARE"), spare, trn!(cubes, "{count} in hand", "{count} in hand"))
        }
        (Some(cubes), None) => (tr("CUBES LEFT"), cubes.into(), String::new()),
        (None, Some(spare)) => (tr("LIVES"), spare + 1, String::new()),
        (None, None) => return,
    };
    let right = [
        (caption.into(), ACCENT),
        (count.max(0).to_string(), if count < 2 { ALERT } else { TEXT }),
        (note, TEXT),
    ];
    figure(pane, Align::Max, right);
}

/// The height in kilometres and in cubes, at the ladder's foot.
pub(super) fn altitude(pane: &Pane, ladder: Ladder) {
    let height = pane.site().height();
    let progress = pane.run.scenario().goal.height.map_or_else(
        || trn!(height, "{count} cube", "{count} cubes"),
        |goal| tr!("{height} of {goal}", height, goal),
    );
    let mut plate = pane.tag(&[
        (
            &kilometres(ladder.altitude_km(height)),
            theme::display(if pane.form.is_compact() { 17.0 } else { 22.0 }),
            TEXT,
        ),
        (&progress, theme::body(13.0), TEXT),
    ]);
    (plate.align, plate.line_gap) = (Align::Max, -2.0);
    pane.pin(&plate, Align2::RIGHT_BOTTOM, pane.gauge_area().right_bottom());
}

/// The altitude, on a ladder of landmarks. Past the last, the ladder scrolls.
pub(super) fn ladder(pane: &Pane, ghost: Option<RunView>, ladder: Ladder) {
    let (painter, run, site, rung) = (&pane.painter, pane.run, pane.site(), ladder.rung_cubes);
    let (goal, span) = (run.scenario().goal.height, u32::from(run.scenario().climb_cubes()));
    let foot = if goal.is_some() { 0 } else { (site.height() / rung * rung + 2 * rung).saturating_sub(span) };
    let edge = pane.gauge_area().with_min_x(pane.inner().right() - 34.0);
    let strip = Rect::from_x_y_ranges(edge.x_range(), space::tallest_gap(painter.ctx(), edge));
    if strip.height() < LEAST_LADDER_HEIGHT {
        return;
    }
    let (x, bottom, top) = (strip.right() - 16.0, strip.bottom() - 10.0, strip.top() + 12.0);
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
        let name = ladder.landmark_at(height).map_or(height.to_string(), |mark| tr(mark.name).into());
        let label = pane.tag(&[(&name, theme::body(13.0), if reached { TEXT } else { MUTED })]);
        label.show_if_free(painter, Align2::RIGHT_CENTER, pos2(strip.left() - 1.0, at(height).y));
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
}

/// A spirit level for the loose section, along the orbit.
pub(super) fn balance(pane: &Pane) {
    let site = pane.site();
    let along = site.orbit().frame * Vec3::x();
    let lean = site.lean() * along.dot(&(pane.camera.rotation * Vec3::x())).signum();
    let (word, colour) = match site.worst_lean() {
        ..TIPPING if site.sway()[1] > 0.0 => (tr("SWAYING"), GOLD),
        ..0.45 => (tr("BALANCE"), ACCENT),
        ..TIPPING => (tr("LEANING"), GOLD),
        _ => (tr("TIPPING"), ALERT),
    };
    let corner = match pane.run.players() {
        1 if pane.form.is_compact() => Align2::LEFT_TOP,
        1 => Align2::LEFT_BOTTOM,
        _ => Align2::RIGHT_BOTTOM,
    };
    let size = if pane.form.is_compact() { vec2(84.0, 32.0) } else { vec2(110.0, 36.0) };
    let font = theme::body(13.0);
    let size = size.max(vec2(pane.painter.layout_no_wrap(word.into(), font.clone(), colour).size().x, 0.0));
    let Some(place) = pane.back_gauge(corner, size) else { return };
    pane.painter.text(place.min, Align2::LEFT_TOP, word, font, colour);
    let tube = place.with_min_y(place.bottom() - 14.0);
    pane.painter.rect(tube, 7, NIGHT.gamma_multiply(0.6), Stroke::new(1.0, MUTED), egui::StrokeKind::Outside);
    pane.painter.vline(tube.center().x, tube.y_range(), Stroke::new(1.0, MUTED));
    pane.painter.circle_filled(tube.center() + vec2(lean * (tube.width() / 2.0 - 7.0), 0.0), 5.5, colour);
}
