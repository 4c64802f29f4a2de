//! What is written over a mission, whether it is played or watched.

pub(crate) mod bar;
pub(super) mod brief;
pub(crate) mod icons;
mod lens;
pub(crate) mod route;
pub(crate) mod words;

use std::f32::consts::TAU;

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};

pub(crate) use self::lens::Lens;
use super::form::Form;
use super::space;
use super::theme::{self, ACCENT, GOLD, PANEL, TEXT};
use super::widgets::Plate;
use crate::game::Outcome;
use crate::game::mission::{Aim, Feat, MissionView, Spot};
use crate::render::Camera;
use crate::words::tr;

/// The width of the sentences at the top right.
const ASIDE_WIDTH: f32 = 240.0;

/// `caption` says where a mission that is not built in came from.
pub(crate) fn draw(ui: &Ui, view: MissionView, camera: Camera, caption: &str, advice: Option<&str>) {
    let (form, window, painter) = (Form::of(ui), ui.content_rect(), ui.painter());
    let bounds = window.shrink(form.edge());
    if view.outcome() == Outcome::Won {
        let font = theme::display(if form.is_compact() { 24.0 } else { 34.0 });
        let title = Plate::prose(painter, &[(tr("Mission complete"), font, GOLD)], bounds.width());
        title.show_near(painter, Align2::LEFT_TOP, bounds.min, bounds);
        return;
    }
    // The brief gives way to a piece that is steered behind it.
    let piece = view.tether().and_then(|[_, piece]| camera.locate(piece, window.aspect_ratio()));
    let is_over_piece =
        piece.is_some_and(|spot| brief::corner(ui).contains(window.lerp_inside(vec2(spot.x, spot.y))));
    brief::show(ui, view, caption, if is_over_piece && !form.is_compact() { 0.3 } else { 1.0 });
    if let Some(forecast) = words::forecast(view) {
        Plate::sentence(painter, &forecast, ASIDE_WIDTH).show_near(
            painter,
            Align2::RIGHT_TOP,
            bounds.right_top(),
            bounds,
        );
    }
    if let Some([left, whole]) = view.countdown() {
        countdown(ui, left, whole);
    }
    if let Some(advice) = advice.or(countdown_advice(view)) {
        Plate::advise(painter, advice, 1.0);
    }
    space::in_passing(ui, || label_levels(ui, view, camera));
}

/// What the countdown means, while there is one.
fn countdown_advice(view: MissionView) -> Option<&'static str> {
    view.countdown().map(|_| match (view.may_build_on(), view.mission().meteors().is_empty()) {
        (true, true) => tr("Goal reached. Wait to finish, or move your piece to try for another star."),
        (false, true) => tr("Goal reached. It must stand still."),
        (true, false) => tr("The meteors are coming. Move your piece to keep building."),
        (false, false) => tr("The meteors are on their way."),
    })
}

/// Names each line across the scene, at its right end.
fn label_levels(ui: &Ui, view: MissionView, camera: Camera) {
    let (mission, window, painter) = (view.mission(), ui.content_rect(), ui.painter());
    let goal = match mission.goal {
        Aim::Height(height) => Some((height, tr("goal"), ACCENT)),
        Aim::Ceiling(height) => Some((height, tr("ceiling"), theme::ALERT)),
        _ => None,
    };
    let feats = mission.feats.into_iter().filter_map(|feat| match feat {
        Feat::Height(height) | Feat::Under(height) => Some((height, tr("for a star"), GOLD)),
        _ => None,
    });
    let weightless = mission
        .weightless_height()
        .map(|height| (height, tr("above this, things fall up"), Color32::from_rgb(204, 166, 255)));
    let mut levels = Vec::from_iter(goal.into_iter().chain(feats).chain(weightless));
    levels.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Where the satellite flies only over Charon, no line is drawn.
    for (height, text, colour) in levels.into_iter().filter(|_| mission.reach[0] < view.near_reach()[1]) {
        let at = view.near_reach()[1].min(mission.pads[0].spot.at + 6.0);
        let point = view.track().frame(Spot { at, height }).origin;
        let Some(end) = (Lens { camera, window }).place(point) else { continue };
        if window.y_range().contains(end.y) {
            // It may move a little to clear another, but not so far as to seem to name a different line.
            let near = window
                .shrink(4.0)
                .intersect(Rect::from_x_y_ranges(window.x_range(), end.y - 44.0..=end.y + 44.0));
            let label = Plate::tag(painter, &[(text, theme::body(14.0), colour)], window.width());
            label.show_near(painter, Align2::LEFT_CENTER, end + vec2(6.0, 0.0), near);
        }
    }
}

/// A ring that closes as the goal is held.
fn countdown(ui: &Ui, left: f32, whole: f32) {
    let (form, painter) = (Form::of(ui), ui.painter());
    let (radius, bounds) =
        (if form.is_compact() { 24.0 } else { 34.0 }, ui.content_rect().shrink(form.edge()));
    let wanted = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(2.0 * (radius + 8.0)), bounds);
    let Some(centre) = space::claim_near(ui, wanted, bounds).map(|place| place.center()) else { return };
    painter.circle_filled(centre, radius + 8.0, PANEL);
    let arc = (0..=48).map(|step| {
        let (sin, cos) = (step as f32 / 48.0 * (1.0 - left / whole) * TAU).sin_cos();
        centre + vec2(sin, -cos) * radius
    });
    painter.line(arc.collect(), Stroke::new(5.0, GOLD));
    painter.text(centre, Align2::CENTER_CENTER, left.ceil().max(1.0), theme::display(radius * 1.1), TEXT);
}
