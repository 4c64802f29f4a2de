//! Paints a demo's shapes.

mod arrows;
mod grid;
mod labels;

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use labels::Label;
use nalgebra::Rotation3;

use super::projection::Projection;
use crate::demos::{Colour, Shape, V3};
use crate::ui::daylight;
use crate::ui::workbench::LabelRoom;

const BACKGROUND: Color32 = Color32::from_rgb(13, 21, 42);
/// The depth of what lies flat on the ground, which a turnable view always looks down on.
const GROUND: i32 = i32::MIN;
const DASH: [f32; 2] = [8.0, 5.0];
/// A longer line is neither dashed nor cut into pieces.
const LONGEST_CUT_LINE: f32 = 30_000.0;

pub(crate) fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// Whether a canvas is as narrow as a phone's.
pub(super) fn is_narrow(canvas: Rect) -> bool {
    canvas.width() < 620.0
}

/// Paints shapes through a projection. Text is held back until [`Self::finish`], so that it can be moved apart.
pub(crate) struct CanvasPainter<'a> {
    pub painter: &'a Painter,
    pub projection: Projection,
    gizmos: bool,
    /// Multiplies every width and size that is given in points.
    line_scale: f32,
    /// What is waiting to be sorted, each with how many points nearer it is than the middle of the view.
    pieces: Vec<(i32, egui::Shape)>,
    /// The depth of the shape that is being painted.
    depth: i32,
    labels: Vec<Label>,
    room: LabelRoom,
    /// The numbers on the grid's lines, each with its place and the corner of it that lies there.
    grid_numbers: Vec<(f64, Pos2, Align2)>,
}

impl<'a> CanvasPainter<'a> {
    pub(crate) fn new(painter: &'a Painter, projection: Projection, gizmos: bool) -> Self {
        Self {
            painter,
            projection,
            gizmos,
            line_scale: 1.0,
            pieces: Vec::new(),
            depth: GROUND,
            labels: Vec::new(),
            room: LabelRoom::new(projection.rect),
            grid_numbers: Vec::new(),
        }
    }

    /// A painter with thinner lines.
    pub(crate) fn thumbnail(painter: &'a Painter, projection: Projection) -> Self {
        Self { line_scale: 0.45, ..Self::new(painter, projection, false) }
    }

    pub(crate) fn paint_background(&self) {
        self.painter.rect_filled(self.projection.rect, 0, BACKGROUND);
    }

    /// `bounds` is the box that the demo framed, which a 3D grid lies under.
    pub(crate) fn paint_shapes(&mut self, shapes: &[Shape], bounds: [V3; 2]) {
        for shape in shapes {
            self.shape(shape, bounds);
        }
        self.gizmo(V3::zeros(), Rotation3::identity());
        self.flush();
    }

    /// Paints what is waiting, the farthest first. Things of one depth stay in the order given.
    fn flush(&mut self) {
        self.pieces.sort_by_key(|&(depth, _)| depth);
        self.painter.extend(self.pieces.drain(..).map(|(_, piece)| piece));
    }

    fn add(&mut self, piece: impl Into<egui::Shape>) {
        self.pieces.push((self.depth, piece.into()));
    }

    /// The depth of the middle of some places. In a flat view all have the same.
    fn depth_of(&self, places: impl IntoIterator<Item = V3>) -> i32 {
        if self.projection.is_flat() {
            return GROUND;
        }
        let sum = |(sum, count, is_level): (V3, f64, bool), place: V3| {
            (sum + place, count + 1.0, is_level && place.y == 0.0)
        };
        match places.into_iter().fold((V3::zeros(), 0.0, true), sum) {
            (_, 2.0.., true) => GROUND,
            (sum, count, _) => self.projection.nearness(sum / count).round() as i32,
        }
    }

    fn shape(&mut self, shape: &Shape, bounds: [V3; 2]) {
        let projection = self.projection;
        let points_of = |radius: f64| ((radius * projection.scale) as f32).min(1e4);
        match *shape {
            Shape::Line { ref points, width, colour: ink, dashed } => {
                self.path(points, width, colour(ink), dashed)
            }
            Shape::Fill { ref corners } => {
                self.depth = self.depth_of(corners.iter().map(|corner| corner.0));
                self.fill(corners.iter().map(|&(at, ink)| (projection.to_screen(at), colour(ink))).collect())
            }
            Shape::Ball { centre, radius, colour: ink } => {
                let radius = points_of(radius).max(4.0 * self.line_scale);
                // A small ball covers the end of its own trail.
                let lead = if projection.is_flat() { 0 } else { radius.min(10.0) as i32 };
                self.depth = self.depth_of([centre]).saturating_add(lead);
                self.ball(projection.to_screen(centre), radius, colour(ink));
            }
            Shape::Glow { centre, radius, colour: ink } => {
                self.depth = self.depth_of([centre]);
                let inks = [colour(ink), Color32::TRANSPARENT];
                self.radial(projection.to_screen(centre), points_of(radius), Vec2::ZERO, inks);
            }
            Shape::Dot { centre, points, colour: ink } => {
                self.depth = self.depth_of([centre]);
                self.add(egui::Shape::circle_filled(
                    projection.to_screen(centre),
                    points * self.line_scale,
                    colour(ink),
                ));
            }
            Shape::Arrow(ref arrow) => self.arrow(arrow),
            Shape::Text { at, ref text, size, colour: ink, anchor } => {
                let (at, text) = (projection.to_screen(at), text.clone());
                self.labels.push(Label { at, text, size, colour: colour(ink), anchor });
            }
            Shape::Grid => self.grid(bounds),
            Shape::Gizmo { origin, rotation } => self.gizmo(origin, rotation),
        }
    }

    fn ball(&mut self, centre: Pos2, radius: f32, ink: Color32) {
        let mut tones = [Color32::from_white_alpha(ink.a()), Color32::from_black_alpha(ink.a())];
        if daylight::is_on(self.painter.ctx()) {
            // That theme exchanges light and dark, and the ball must still look lit.
            tones.reverse();
        }
        let rim = ink.lerp_to_gamma(tones[1], 0.3);
        self.add(egui::Shape::circle_filled(centre, radius, rim));
        self.radial(centre, radius - 0.5, vec2(-0.35, -0.35), [ink.lerp_to_gamma(tones[0], 0.5), rim]);
    }

    /// A line through places. In 3D it is cut into short pieces, since it may pass behind one thing and before another.
    fn path(&mut self, places: &[V3], width: f32, colour: Color32, dashed: bool) {
        let points = Vec::from_iter(places.iter().map(|&place| self.projection.to_screen(place)));
        self.depth = self.depth_of(places.iter().copied());
        if self.depth == GROUND || length_of(&points) > LONGEST_CUT_LINE {
            return self.line(points, width, colour, dashed);
        }
        let lengths = if dashed { DASH.map(|length| length * self.line_scale) } else { [14.0; 2] };
        let (mut piece, mut count, mut left) = (Vec::from_iter(points.first().copied()), 0, lengths[0]);
        for (ends, points) in places.windows(2).zip(points.windows(2)) {
            let (length, mut done) = (points[0].distance(points[1]), 0.0);
            while done + left < length {
                done += left;
                let cut = points[0].lerp(points[1], done / length);
                piece.push(cut);
                self.depth = self.depth_of([ends[0].lerp(&ends[1], (done / length).into())]);
                let whole = std::mem::replace(&mut piece, vec![cut]);
                if !dashed || count % 2 == 0 {
                    self.line(whole, width, colour, false);
                }
                count += 1;
                left = lengths[count % 2];
            }
            left -= length - done;
            piece.push(points[1]);
        }
        if !dashed || count % 2 == 0 {
            self.line(piece, width, colour, false);
        }
    }

    fn line(&mut self, mut points: Vec<Pos2>, width: f32, colour: Color32, dashed: bool) {
        points.dedup_by(|a, b| a.distance(*b) < 0.2);
        let stroke = Stroke::new(width * self.line_scale, colour);
        if dashed && length_of(&points) < LONGEST_CUT_LINE {
            let [dash, gap] = DASH.map(|length| length * self.line_scale);
            self.add(egui::Shape::dashed_line(&points, stroke, dash, gap));
        } else {
            self.add(egui::Shape::line(points, stroke));
        }
    }

    fn fill(&mut self, corners: Vec<(Pos2, Color32)>) {
        let [(_, first), _, _, ..] = corners[..] else { return };
        // A mesh has hard edges; a hairline in its colour smooths them.
        if first.is_opaque() && corners.iter().all(|corner| corner.1 == first) {
            let ends = corners.iter().zip(corners.iter().cycle().skip(1));
            self.add(Vec::from_iter(
                ends.map(|(from, to)| egui::Shape::line_segment([from.0, to.0], Stroke::new(1.0, first))),
            ));
        }
        let mut mesh = Mesh::default();
        for &(at, colour) in &corners {
            mesh.colored_vertex(at, colour);
        }
        for corner in 2..corners.len() as u32 {
            mesh.add_triangle(0, corner - 1, corner);
        }
        self.add(mesh);
    }

    /// A disc that blends from a point `off_centre` out to its rim.
    fn radial(&mut self, centre: Pos2, radius: f32, off_centre: Vec2, [inner, outer]: [Color32; 2]) {
        let sides = (radius as u32).clamp(10, 48);
        let rim =
            (0..=sides).map(|side| (centre + Vec2::angled(side as f32 / sides as f32 * TAU) * radius, outer));
        self.fill(std::iter::once((centre + off_centre * radius, inner)).chain(rim).collect());
    }
}

fn length_of(points: &[Pos2]) -> f32 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;
    use crate::demos::palette::{BLUE, RED};
    use crate::demos::{Canvas, Quantity};
    use crate::ui::demo::projection::FIRST_TURN;

    /// What is painted of a canvas 8 units square, at 50 points a unit.
    fn painted(turn: Vec2, draw: impl Fn(&mut Canvas)) -> Vec<egui::Shape> {
        let (context, mut canvas) = (egui::Context::default(), Canvas::default());
        crate::ui::theme::install(&context);
        draw(&mut canvas);
        let rect = Rect::from_min_max(Pos2::ZERO, pos2(400.0, 400.0));
        let projection = Projection {
            scale: 50.0,
            ..Projection::fitting(rect, [V3::repeat(-4.0), V3::repeat(4.0)], turn)
        };
        let mut output = context.run_ui(egui::RawInput::default(), |ui| {
            let mut painter = CanvasPainter::new(ui.painter(), projection, false);
            painter.paint_shapes(&canvas.shapes, canvas.bounds);
            painter.paint_key(&canvas);
            painter.finish();
        });
        output.textures_delta.clear();
        output.shapes.into_iter().map(|painted| painted.shape).collect()
    }

    #[test]
    fn in_3d_a_line_passes_behind_a_dot_and_then_before_it_whichever_was_given_first() {
        let order = painted(FIRST_TURN, |canvas| {
            canvas.dot([0.0, 1.0, 0.0], 5.0, RED);
            canvas.line([[0.0, 1.0, 3.0], [0.0, 1.0, -3.0]], 1.0, BLUE);
        });
        let dot = order.iter().position(|shape| matches!(shape, egui::Shape::Circle(_))).unwrap();
        // Nearer is lower in this view.
        let heights = |shapes: &[egui::Shape]| {
            Vec::from_iter(shapes.iter().map(|shape| shape.visual_bounding_rect().center().y))
        };
        let (middle, behind, before) =
            (heights(&order)[dot], heights(&order[..dot]), heights(&order[dot + 1..]));
        assert!(behind.len() > 3 && behind.iter().all(|&y| y < middle + 8.0));
        assert!(before.len() > 3 && before.iter().all(|&y| y > middle - 8.0));
    }

    #[test]
    fn an_arrow_that_would_leave_the_view_is_broken_and_the_key_gives_the_scale() {
        let with_force = |newtons: f64| {
            painted(Vec2::ZERO, |canvas| {
                canvas.fit_arrows(Quantity::Force, 10.0, 2.0);
                canvas.arrow([0.0, 0.0], [newtons, 0.0], Quantity::Force, "");
            })
        };
        let reach = |shapes: &[egui::Shape]| {
            shapes.iter().map(|shape| shape.visual_bounding_rect().right()).fold(0.0, f32::max)
        };
        let (whole, broken) = (with_force(10.0), with_force(100.0));
        assert!((reach(&whole) - 300.0).abs() < 1.0 && (370.0..400.0).contains(&reach(&broken)));
        assert!(broken.len() > whole.len());
        assert!(
            whole.iter().any(|shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == "5 N"))
        );
    }
}
