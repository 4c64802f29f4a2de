//! What is written over a mission, whether it is played or watched.

pub(crate) mod bar;
pub(crate) mod icons;
pub(crate) mod words;

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::theme::{self, ACCENT, GOLD, MUTED, PANEL, TEXT};
use super::widgets::pill;
use crate::assets::PIECE_DEPTH;
use crate::game::Outcome;
use crate::game::mission::{Aim, Feat, MISSIONS_A_WORLD, MissionView, Spot, campaign};
use crate::render::Camera;

const CARD_WIDTH: f32 = 270.0;

pub(super) fn draw(painter: &Painter, window: Rect, view: MissionView, camera: Camera) {
    if view.outcome() == Outcome::Won {
        let title = painter.layout_no_wrap("Mission complete".into(), theme::display(34.0), GOLD);
        let place = Align2::LEFT_TOP.anchor_size(window.left_top() + vec2(34.0, 26.0), title.size());
        painter.rect_filled(place.expand2(vec2(18.0, 10.0)), 12, PANEL.gamma_multiply(0.82));
        painter.galley(place.min, title, GOLD);
        return;
    }
    label_levels(painter, window, view, camera);
    // The card gives way to a piece that is steered behind it.
    let corner = Rect::from_min_size(window.min, vec2(CARD_WIDTH + 70.0, 230.0));
    let spot = view.tether().and_then(|[_, piece]| camera.locate(piece, window.aspect_ratio()));
    let mut faded = painter.clone();
    faded.set_opacity(
        if spot.is_some_and(|spot| corner.contains(window.lerp_inside(vec2(spot.x, spot.y)))) {
            0.3
        } else {
            1.0
        },
    );
    card(&faded, window.left_top() + vec2(28.0, 26.0), view);
    if let Some([left, whole]) = view.countdown() {
        countdown(painter, window.right_top() + vec2(-140.0, 130.0), left, whole, view);
    }
    if let Some(forecast) = words::forecast(view) {
        pill(painter, window.right_top() + vec2(-140.0, 46.0), &forecast, 210.0, 1.0);
    }
}

/// The mission's title and line, then what each of its three stars takes.
fn card(painter: &Painter, corner: Pos2, view: MissionView) {
    let (mission, backing) = (view.mission(), painter.add(Shape::Noop));
    let mut cursor = corner;
    let mut write = |text: String, font, colour: Color32, indent: f32, gap: f32| {
        let galley = painter.layout(text, font, colour, CARD_WIDTH - indent);
        let place = cursor + vec2(indent, 0.0);
        cursor.y += galley.size().y + gap;
        painter.galley(place, galley, colour);
        place
    };
    let world = words::world_name(mission.world).to_uppercase();
    let place = campaign::index_of(mission)
        .map_or(world.clone(), |index| format!("{world} · {}", index % MISSIONS_A_WORLD + 1));
    write(place, theme::body(12.5), ACCENT, 0.0, 0.0);
    write(mission.title.clone(), theme::display(24.0), TEXT, 0.0, 3.0);
    write(mission.line.clone(), theme::body(14.0), MUTED, 0.0, 9.0);
    let goal = (words::goal(view), view.meets_goal(), false);
    let feats = mission.feats.map(|feat| {
        let is_limit = matches!(feat, Feat::Pieces(_) | Feat::Under(_) | Feat::NoneLost);
        (
            words::feat(feat, view),
            view.has_done(feat) && (!is_limit || view.meets_goal()),
            is_limit && !view.has_done(feat),
        )
    });
    for (text, is_met, is_spoilt) in std::iter::once(goal).chain(feats) {
        let place = write(
            text,
            theme::body(14.0),
            if is_spoilt { MUTED.gamma_multiply(0.7) } else { TEXT },
            24.0,
            4.0,
        );
        let centre = place + vec2(-15.0, 8.5);
        icons::star(painter, centre, 8.0, is_met && view.failure().is_none());
        if is_spoilt {
            painter.line_segment(
                [centre + vec2(-8.0, 8.0), centre + vec2(8.0, -8.0)],
                Stroke::new(2.0, theme::ALERT),
            );
        }
    }
    let bounds = Rect::from_min_max(corner, cursor + vec2(CARD_WIDTH, -4.0)).expand(12.0);
    painter.set(backing, Shape::rect_filled(bounds, 12, PANEL.gamma_multiply(0.82)));
}

/// Names each line across the scene, at its right end.
fn label_levels(painter: &Painter, window: Rect, view: MissionView, camera: Camera) {
    let mission = view.mission();
    let goal = match mission.goal {
        Aim::Height(height) => Some((height, "goal", ACCENT)),
        Aim::Ceiling(height) => Some((height, "ceiling", theme::ALERT)),
        _ => None,
    };
    let feats = mission.feats.into_iter().filter_map(|feat| match feat {
        Feat::Height(height) | Feat::Under(height) => Some((height, "for a star", GOLD)),
        _ => None,
    });
    let weightless = mission
        .weightless_height()
        .map(|height| (height, "above this, things fall up", Color32::from_rgb(204, 166, 255)));
    let mut taken = Vec::<Rect>::new();
    let mut levels = Vec::from_iter(goal.into_iter().chain(feats).chain(weightless));
    levels.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Where the satellite flies only over Charon, no line is drawn.
    for (height, text, colour) in levels.into_iter().filter(|_| mission.reach[0] < view.near_reach()[1]) {
        let at = view.near_reach()[1].min(mission.pads[0].spot.at + 6.0);
        let point = view.track().frame(Spot { at, height }).origin.push(PIECE_DEPTH / 2.0);
        let Some(spot) = camera.locate(point, window.aspect_ratio()) else { continue };
        let label = painter.layout_no_wrap(text.into(), theme::body(14.0), colour);
        let mut place = Align2::LEFT_CENTER
            .anchor_size(window.lerp_inside(vec2(spot.x, spot.y)) + vec2(10.0, 0.0), label.size());
        place = place.translate(vec2((window.right() - 16.0 - place.right()).min(0.0), 0.0));
        // A label that would cover another goes under it.
        for other in &taken {
            if other.expand(3.0).intersects(place) {
                place = place.translate(vec2(0.0, other.bottom() + 5.0 - place.top()));
            }
        }
        painter.rect_filled(place.expand2(vec2(6.0, 2.0)), 6, PANEL.gamma_multiply(0.8));
        painter.galley(place.min, label, colour);
        taken.push(place);
    }
}

/// A ring that closes as the goal is held.
fn countdown(painter: &Painter, centre: Pos2, left: f32, whole: f32, view: MissionView) {
    const RADIUS: f32 = 34.0;
    painter.circle_filled(centre, RADIUS + 8.0, PANEL);
    let arc = (0..=48).map(|step| {
        let (sin, cos) = (step as f32 / 48.0 * (1.0 - left / whole) * TAU).sin_cos();
        centre + vec2(sin, -cos) * RADIUS
    });
    painter.line(arc.collect(), Stroke::new(5.0, GOLD));
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        format!("{}", left.ceil().max(1.0)),
        theme::display(38.0),
        TEXT,
    );
    let text = match (view.may_build_on(), view.mission().meteors().is_empty()) {
        (true, true) => "Goal reached. Wait to finish, or move your piece to try for another star.",
        (false, true) => "Goal reached. It must stand still.",
        (true, false) => "The meteors are coming. Move your piece to keep building.",
        (false, false) => "The meteors are on their way.",
    };
    pill(painter, centre + vec2(0.0, RADIUS + 44.0), text, 210.0, 1.0);
}
