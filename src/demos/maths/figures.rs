//! The characters and props of the maths demos.

use crate::demos::palette::{BLUE, DARK, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{Canvas, Colour, V2, V3, bearing};

pub(crate) fn turret(canvas: &mut Canvas, at: V2, aim_deg: f64, colour: Colour) {
    canvas.glow(at, 1.0, colour.faded(0.35));
    canvas.polygon((0..6).map(|corner| at + bearing(60.0 * f64::from(corner)) * 0.45), STEEL);
    canvas.rectangle(at + bearing(aim_deg) * 0.35, [0.6, 0.18], aim_deg, WHITE);
    canvas.ball(at, 0.27, colour);
    canvas.gizmo(at, aim_deg);
}

pub(crate) fn ship(canvas: &mut Canvas, at: V2, hull: Colour) {
    let part = |corners: [[f64; 2]; 4]| corners.map(|corner| at + V2::from(corner));
    canvas.glow(at - V2::y() * 0.5, 0.45, YELLOW.faded(0.7));
    canvas.polygon(part([[0.0, 0.3], [-0.65, -0.45], [0.0, -0.2], [0.65, -0.45]]), BLUE);
    canvas.polygon(part([[0.0, 0.75], [-0.22, -0.25], [0.0, -0.45], [0.22, -0.25]]), hull);
    canvas.gizmo(at, 0.0);
}

/// Draws a torch whose lens is at `at`.
pub(crate) fn torch(canvas: &mut Canvas, at: V2, degrees: f64) {
    let (ahead, aside) = (bearing(degrees), bearing(degrees + 90.0));
    let head = [[0.0, 0.4], [-0.5, 0.2], [-0.5, -0.2], [0.0, -0.4]];
    canvas.glow(at, 1.0, YELLOW.faded(0.6));
    canvas.rectangle(at - ahead, [1.1, 0.4], degrees, STEEL);
    canvas.rectangle(at - ahead * 0.85, [0.25, 0.14], degrees, RED);
    canvas.polygon(head.map(|[along, across]| at + ahead * along + aside * across), GREY);
    canvas.rectangle(at, [0.1, 0.8], degrees, WHITE);
    canvas.gizmo(at, degrees);
}

pub(crate) fn ghost(canvas: &mut Canvas, at: V2, lit: bool) {
    let hem = (0..=6).map(|fold| at + V2::new(f64::from(fold) / 7.5 - 0.4, f64::from(fold % 2) * 0.15 - 0.5));
    let top = Canvas::arc(at + V2::y() * 0.2, 0.4, 0.0, 180.0);
    let outline: Vec<_> = top.chain(hem).chain([at + V2::new(0.4, 0.2)]).collect();
    if !lit {
        return canvas.line(outline, 1.0, GREY.faded(0.35));
    }
    canvas.glow(at, 1.0, BLUE.faded(0.45));
    canvas.polygon(std::iter::once(at).chain(outline), WHITE);
    for (offset, radius) in [([-0.16, 0.3], 0.08), ([0.16, 0.3], 0.08), ([0.0, 0.02], 0.1)] {
        canvas.disc(at + V2::from(offset), radius, DARK);
    }
}

/// Draws a figure one metre tall, whose middle is at `at`.
pub(crate) fn jumper(canvas: &mut Canvas, at: V2, airborne: bool) {
    for side in [-1.0, 1.0] {
        let spread = if airborne { side } else { 0.0 };
        canvas.rectangle(at + V2::new(side * 0.13, -0.33), [0.15, 0.34], spread * 25.0, BLUE);
        canvas.rectangle(at + V2::new(side * 0.28, 0.0), [0.11, 0.34], side * 20.0 + spread * 100.0, WHITE);
    }
    canvas.rectangle(at - V2::y() * 0.04, [0.44, 0.4], 0.0, RED);
    canvas.ball(at + V2::y() * 0.3, 0.21, WHITE);
    canvas.rectangle(at + V2::new(0.03, 0.31), [0.26, 0.12], 0.0, DARK);
    canvas.gizmo(at, 0.0);
}

pub(crate) fn brick(canvas: &mut Canvas, at: V2, half: V2) {
    let mortar = |from: [f64; 2], to: [f64; 2]| [from, to].map(|end| at + half.component_mul(&V2::from(end)));
    canvas.rectangle(at, (half * 1.92).into(), 0.0, WOOD);
    canvas.line(mortar([-1.0, 0.0], [1.0, 0.0]), 1.5, DARK);
    canvas.line(mortar([-0.35, 0.0], [-0.35, 1.0]), 1.5, DARK);
    canvas.line(mortar([0.35, 0.0], [0.35, -1.0]), 1.5, DARK);
}

/// Draws a see-through polygon with an outline.
pub(crate) fn pane(canvas: &mut Canvas, corners: &[V3], colour: Colour) {
    canvas.polygon(corners.iter().copied(), colour.faded(0.22));
    canvas.line(corners.iter().chain(corners.first()).copied(), 1.5, colour);
}

/// A box of panes about the origin, each corner taken through `place`.
pub(crate) fn cuboid(canvas: &mut Canvas, half: V3, place: impl Fn(V3) -> V3, colour: Colour) {
    for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[u, v]| place(V3::from_fn(|row, _| [side, u, v][(row + axis) % 3]).component_mul(&half)));
        pane(canvas, &corners, colour);
    }
}

/// Draws a house that fits in a cube of side 2. Its door is off centre, so that a mirror image shows.
pub(crate) fn house(canvas: &mut Canvas, place: impl Fn(V3) -> V3, [walls, roof]: [Colour; 2]) {
    cuboid(canvas, V3::repeat(0.5), &place, walls);
    let door = [[0.05, -0.5, 0.5], [0.35, -0.5, 0.5], [0.35, 0.1, 0.5], [0.05, 0.1, 0.5]];
    let slope = |side: f64| [[side, 0.5, -0.5], [0.0, 1.0, -0.5], [0.0, 1.0, 0.5], [side, 0.5, 0.5]];
    for corners in [door, slope(-0.5), slope(0.5)] {
        pane(canvas, &corners.map(|corner| place(corner.into())), roof);
    }
}

/// Draws a satellite whose wings lie along x and whose dish looks along y.
pub(crate) fn satellite(canvas: &mut Canvas, place: impl Fn(V3) -> V3) {
    canvas.line([place(V3::x() * -0.6), place(V3::x() * 0.6)], 3.0, GREY);
    for inner in [-1.65, -1.3, -0.95, 0.6, 0.95, 1.3] {
        for edge in [-0.35, 0.35] {
            let cell = [[inner, 0.0], [inner + 0.35, 0.0], [inner + 0.35, edge], [inner, edge]];
            pane(canvas, &cell.map(|[x, y]| place(V3::new(x, y, 0.0))), BLUE);
        }
    }
    cuboid(canvas, V3::new(0.28, 0.36, 0.28), &place, YELLOW);
    let rim = Canvas::arc(V2::zeros(), 0.3, 0.0, 360.0).map(|flat| place(V3::new(flat.x, 0.58, flat.y)));
    let rim: Vec<_> = rim.collect();
    canvas.polygon(std::iter::once(place(V3::y() * 0.36)).chain(rim.iter().copied()), WHITE.faded(0.4));
    canvas.line(rim, 1.5, WHITE);
}
