//! The ground, and the shadows that show how far above it things are.

use crate::demos::palette::{GREY, STEEL};
use crate::demos::{Canvas, Colour, V2, V3};

use super::flight::{Flight, vector_values};

const SHADOW: Colour = Colour([2, 4, 12, 190]);

/// Frames these places and the ground under them. Returns a length to size bodies and arrows by, so that they
/// look the same in a scene of any extent.
pub(crate) fn frame_and_draw(canvas: &mut Canvas, places: impl IntoIterator<Item = V3>) -> f64 {
    let (least, greatest) =
        places.into_iter().fold((V3::zeros(), V3::zeros()), |(least, greatest), place| {
            (least.inf(&place), greatest.sup(&place))
        });
    let extent = greatest - least;
    // The canvas is wide, so height costs more of it than length does.
    let unit = V3::new(extent.x, 2.2 * extent.y, extent.z).norm().max(1.0) / 24.0;
    let margin = V3::new(1.2, 0.0, 0.6) * unit;
    let (least, greatest) = (least - margin, greatest + margin + V3::y() * 0.3 * unit);
    canvas.frame(least, greatest);
    let floor = [(least.x, least.z), (greatest.x, least.z), (greatest.x, greatest.z), (least.x, greatest.z)];
    canvas.polygon(floor.map(|(x, z)| [x, 0.0, z]), STEEL.faded(0.35));
    canvas.grid();
    unit
}

pub(crate) fn on_ground(place: V3) -> V3 {
    V3::new(place.x, 0.0, place.z)
}

/// Points along a level arc, between two angles in degrees from x toward z.
pub(crate) fn level_arc(centre: V3, radius: f64, from: f64, to: f64) -> impl Iterator<Item = V3> {
    Canvas::arc(V2::zeros(), radius, from, to).map(move |point| centre + V3::new(point.x, 0.0, point.y))
}

/// The shadow of the path so far and of the projectile on it.
pub(crate) fn shadow(canvas: &mut Canvas, flight: &Flight, radius: f64) {
    canvas.line(flight.flown().into_iter().map(on_ground), 3.0, SHADOW);
    canvas.polygon(level_arc(on_ground(flight.position), radius, 0.0, 360.0), SHADOW);
}

pub(crate) fn plumb_line(canvas: &mut Canvas, place: V3) {
    canvas.dashed([on_ground(place), place], 1.0, GREY);
}

/// The part flown brightly, and the whole path faintly unless that would give away where it ends.
pub(crate) fn flight_path(canvas: &mut Canvas, flight: &Flight, width: f32, colour: Colour) {
    if !canvas.hides_results {
        canvas.dashed(flight.whole_path(), 1.0, colour.faded(0.45));
    }
    canvas.line(flight.flown(), width * 0.5, colour.faded(0.55));
    canvas.trail(flight.flown(), width, colour);
}

/// One grip on a place that lifts it, and one on its shadow that slides it over the ground.
pub(crate) fn place_handles(canvas: &mut Canvas, names: [&'static str; 3], place: V3) {
    canvas.handle(place, move |to| vector_values(names, to));
    canvas.level_handle(on_ground(place), move |to| vec![(names[0], to.x), (names[2], to.z)]);
}
