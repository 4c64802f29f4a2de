//! How bright, how large and what colour each body is.

use egui::{Color32, Mesh, Painter, Rect, Vec2, pos2};

use crate::demos::nbody::Orbits;
use crate::demos::palette::{BLUE, GREY, RED, VIOLET, WHITE, YELLOW};
use crate::demos::{Colour, V2};
use crate::nbody::Body;
use crate::render::Spark;
use crate::ui::demo::Projection;

/// Well-known planets have the colours that people expect. Other bodies take turns.
pub(super) fn colour_of(body: &Body, orbits: &Orbits) -> Colour {
    // Not translated: these are the names that a system keeps.
    match orbits.system.names.get(&body.id).map(String::as_str) {
        Some("Earth" | "Neptune") => BLUE,
        Some("Mars") => RED,
        Some("Moon" | "Mercury") => GREY,
        _ => [YELLOW, BLUE, VIOLET, RED, WHITE][body.id as usize % 5],
    }
}

/// Adds a spark for each body in view. A crowd is drawn faintly, so that its light adds up where it is dense.
pub(super) fn add_sparks(
    orbits: &Orbits,
    notable: &[Body],
    projection: &Projection,
    window: Vec2,
    sparks: &mut Vec<Spark>,
) {
    let bodies = orbits.system.bodies();
    let crowding = bodies.len() as f64 / (orbits.framing.reach * projection.scale).powi(2);
    let (faint, second_half) =
        ((0.045 / crowding).powf(0.6).clamp(0.06, 1.0) as f32, bodies.last().map_or(0, |body| body.id / 2));
    let heaviest = notable.first().map_or(1.0, |body| body.mass.max(f64::MIN_POSITIVE));
    let mut add = |body: &Body, least_radius: f32, colour: [f32; 3]| {
        let (at, radius) = (
            projection.to_screen(V2::from(body.position).push(0.0)),
            (body.radius().unwrap_or(0.0) * projection.scale) as f32,
        );
        let core = radius.clamp(least_radius, 3000.0);
        if projection.rect.expand(core * Spark::HALO).contains(at) {
            sparks.push(Spark {
                centre: [2.0 * at.x / window.x - 1.0, 1.0 - 2.0 * at.y / window.y],
                core: 2.0 * core / window.y,
                colour,
            });
        }
    };
    for body in bodies.iter().filter(|body| notable.last().is_none_or(|least| body.mass < least.mass)) {
        // The second half of the list gets another hue, which tells two galaxies apart.
        let hue = if body.id > second_half + 1 { [1.0, 0.62, 0.34] } else { [0.4, 0.62, 1.0] };
        add(body, if orbits.is_crowd() { 0.6 } else { 0.8 }, hue.map(|channel| channel * faint));
    }
    for body in bodies.iter().filter(|body| notable.last().is_some_and(|least| body.mass >= least.mass)) {
        let ([red, green, blue, _], prominence) = (
            colour_of(body, orbits).0.map(|channel| f32::from(channel) / 255.0),
            (body.mass / heaviest).powf(0.2),
        );
        add(
            body,
            2.5 + 4.5 * prominence as f32,
            if orbits.is_crowd() { [1.0, 0.9, 0.7] } else { [red, green, blue] },
        );
    }
}

/// Paints the sparks as plain dots, since light that is added to white cannot be seen.
pub(super) fn paint_by_day(painter: &Painter, sparks: &[Spark], window: Vec2) {
    let mut specks = Mesh::default();
    for &Spark { centre: [x, y], core, colour } in sparks {
        let (at, radius) =
            (pos2((1.0 + x) * window.x / 2.0, (1.0 - y) * window.y / 2.0), core * window.y / 2.0);
        let strength = colour.into_iter().fold(0.0, f32::max);
        let [red, green, blue] = colour.map(|channel| (255.0 * channel / strength) as u8);
        let ink = Color32::from_rgb(red, green, blue).gamma_multiply(strength.sqrt());
        if radius < 2.0 {
            specks.add_colored_rect(Rect::from_center_size(at, Vec2::splat(1.6)), ink);
        } else {
            painter.circle_filled(at, radius, ink);
        }
    }
    painter.add(specks);
}
