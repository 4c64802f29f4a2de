//! Small pictures of stars and pieces.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::assets::Stuff;
use crate::game::mission::{Cut, Mission, PiecePlan};
use crate::math::figure::{Frame, Vec2};
use crate::ui::access::{self, names};
use crate::ui::theme::{GOLD, MUTED, NIGHT};
use crate::words::tr;

/// A star that is earned is filled, and one that is not is hollow.
pub(crate) fn star(painter: &Painter, centre: Pos2, radius: f32, is_earned: bool) {
    let corner = |index: usize| {
        let (sin, cos) = (index as f32 * PI / 5.0).sin_cos();
        centre + vec2(sin, -cos) * radius * if index.is_multiple_of(2) { 1.0 } else { 0.45 }
    };
    if is_earned {
        let mut mesh = egui::Mesh::default();
        mesh.colored_vertex(centre, GOLD);
        for index in 0..10 {
            mesh.colored_vertex(corner(index), GOLD);
            mesh.add_triangle(0, 1 + index as u32, 1 + (index as u32 + 1) % 10);
        }
        painter.add(mesh);
    }
    painter.add(Shape::closed_line(
        (0..10).map(corner).collect(),
        Stroke::new(1.2, if is_earned { GOLD } else { MUTED }),
    ));
}

/// A star beside what it is given for.
pub(crate) fn bullet(painter: &Painter, centre: Pos2, is_earned: bool) {
    let words = if is_earned { names::STAR_EARNED } else { names::STAR_NOT_EARNED };
    access::put_in_words(painter, egui::Rect::from_pos(centre), || tr(words));
    star(painter, centre, 8.0, is_earned);
}

/// Three stars in a row, centred, of which so many are earned.
pub(crate) fn stars(painter: &Painter, centre: Pos2, radius: f32, earned: u8) {
    access::put_in_words(painter, egui::Rect::from_pos(centre), || names::stars(earned));
    for index in 0..3 {
        star(painter, centre + vec2((f32::from(index) - 1.0) * radius * 2.3, 0.0), radius, index < earned);
    }
}

/// A piece after so many quarter turns, with cells `cell` points wide.
pub(crate) fn piece(
    painter: &Painter,
    centre: Pos2,
    cell: f32,
    mission: &Mission,
    plan: PiecePlan,
    turn: u8,
) {
    let frame = Frame { origin: Vec2::zeros(), up: Vec2::y() }.turned(f32::from(turn) * PI / 2.0);
    let place = |corner: Vec2| centre + vec2(frame.point(corner).x, -frame.point(corner).y) * cell;
    let (tint, geometry) = (plan.tint(), mission.geometry(plan));
    let (fill, rim) = match plan.stuff {
        Stuff::Steel => (egui::Rgba::from_rgb(tint.x * 0.7, tint.y * 0.7, tint.z * 0.7).into(), NIGHT),
        Stuff::Ice => (Color32::from_rgb(190, 232, 250), Color32::WHITE),
        Stuff::Ballast => (Color32::from_rgb(62, 62, 66), GOLD),
        Stuff::Glass => (Color32::from_rgb(36, 78, 96), Color32::from_rgb(170, 240, 240)),
        Stuff::Clamp => (Color32::from_rgb(240, 120, 30), Color32::WHITE),
    };
    for part in &geometry.figure.parts {
        painter.add(Shape::convex_polygon(
            part.iter().rev().copied().map(place).collect(),
            fill,
            Stroke::NONE,
        ));
    }
    let outline = geometry.outline.iter().copied().map(place);
    painter.add(Shape::closed_line(outline.collect(), Stroke::new(1.2, rim)));
    // A dot in each whole cell lets them be counted.
    let half = geometry.size.map(|side| side.round() / 2.0);
    for (column, row) in
        (0..(half.x * 2.0) as u32).flat_map(|column| (0..(half.y * 2.0) as u32).map(move |row| (column, row)))
    {
        let middle = Vec2::new(column as f32 + 0.5, row as f32 + 0.5) - half;
        if plan.cut != Cut::Model && geometry.figure.distance_to(middle) == 0.0 {
            painter.circle_filled(place(middle), cell * 0.11, rim.gamma_multiply(0.7));
        }
    }
}
