//! Paints a demo's shapes.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use nalgebra::Rotation3;

use super::projection::Projection;
use crate::demos::{Anchor, Colour, Quantity, Shape, V2, V3, number, palette};
use crate::math::round_step;
use crate::ui::theme::{self, EDGE, MUTED, NIGHT};
use crate::ui::workbench::{BODY_TYPE, CAPTION_TYPE, LabelRoom};

const BACKGROUND: Color32 = Color32::from_rgb(13, 21, 42);
const AXES: [(&str, Colour); 3] =
    [("x", Colour::rgb(255, 60, 60)), ("y", Colour::rgb(60, 255, 60)), ("z", Colour::rgb(90, 130, 255))];

pub(crate) fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// Whether a canvas is as narrow as a phone's.
pub(super) fn is_narrow(canvas: Rect) -> bool {
    canvas.width() < 620.0
}

struct Label {
    at: Pos2,
    text: String,
    size: f32,
    colour: Color32,
    anchor: Anchor,
}

/// Paints shapes through a projection. Text is held back and painted last, so that it can be moved apart.
pub(crate) struct CanvasPainter<'a> {
    painter: &'a Painter,
    projection: Projection,
    gizmos: bool,
    /// Multiplies every width and size that is given in points.
    line_scale: f32,
    shows_text: bool,
    labels: Vec<Label>,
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
            shows_text: true,
            labels: Vec::new(),
            grid_numbers: Vec::new(),
        }
    }

    /// A painter with thinner lines and no text.
    pub(crate) fn thumbnail(painter: &'a Painter, projection: Projection) -> Self {
        Self { line_scale: 0.45, shows_text: false, ..Self::new(painter, projection, false) }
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
        if self.shows_text {
            self.place_labels();
        }
    }

    fn shape(&mut self, shape: &Shape, bounds: [V3; 2]) {
        let projection = self.projection;
        let points_of = |radius: f64| ((radius * projection.scale) as f32).min(1e4);
        match *shape {
            Shape::Line { ref points, width, colour: ink, dashed } => {
                self.line(
                    points.iter().map(|&point| projection.to_screen(point)).collect(),
                    width,
                    colour(ink),
                    dashed,
                );
            }
            Shape::Fill { ref corners } => {
                self.fill(corners.iter().map(|&(at, ink)| (projection.to_screen(at), colour(ink))).collect())
            }
            Shape::Ball { centre, radius, colour: ink } => {
                let (centre, radius, ink) =
                    (projection.to_screen(centre), points_of(radius).max(4.0 * self.line_scale), colour(ink));
                let rim = ink.lerp_to_gamma(Color32::from_black_alpha(ink.a()), 0.3);
                self.painter.circle_filled(centre, radius, rim);
                self.radial(
                    centre,
                    radius - 0.5,
                    vec2(-0.35, -0.35),
                    [ink.lerp_to_gamma(Color32::from_white_alpha(ink.a()), 0.5), rim],
                );
            }
            Shape::Glow { centre, radius, colour: ink } => {
                self.radial(
                    projection.to_screen(centre),
                    points_of(radius),
                    Vec2::ZERO,
                    [colour(ink), Color32::TRANSPARENT],
                );
            }
            Shape::Dot { centre, points, colour: ink } => {
                self.painter.circle_filled(
                    projection.to_screen(centre),
                    points * self.line_scale,
                    colour(ink),
                );
            }
            Shape::Arrow { from, to, quantity, ref label } => {
                self.arrow([projection.to_screen(from), projection.to_screen(to)], quantity, label)
            }
            Shape::Text { at, ref text, size, colour: ink, anchor } => {
                self.labels.push(Label {
                    at: projection.to_screen(at),
                    text: text.clone(),
                    size,
                    colour: colour(ink),
                    anchor,
                });
            }
            Shape::Grid => self.grid(bounds),
            Shape::Gizmo { origin, rotation } => self.gizmo(origin, rotation),
        }
    }

    fn line(&self, mut points: Vec<Pos2>, width: f32, colour: Color32, dashed: bool) {
        points.dedup_by(|a, b| a.distance(*b) < 0.2);
        let stroke = Stroke::new(width * self.line_scale, colour);
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        if dashed && length < 30_000.0 {
            self.painter.extend(egui::Shape::dashed_line(
                &points,
                stroke,
                8.0 * self.line_scale,
                5.0 * self.line_scale,
            ));
        } else {
            self.painter.line(points, stroke);
        }
    }

    fn fill(&self, corners: Vec<(Pos2, Color32)>) {
        let [(_, first), _, _, ..] = corners[..] else { return };
        // A mesh has hard edges; a hairline in its colour smooths them.
        if first.is_opaque() && corners.iter().all(|corner| corner.1 == first) {
            let ends = corners.iter().zip(corners.iter().cycle().skip(1));
            self.painter.extend(
                ends.map(|(from, to)| egui::Shape::line_segment([from.0, to.0], Stroke::new(1.0, first))),
            );
        }
        let mut mesh = Mesh::default();
        for &(at, colour) in &corners {
            mesh.colored_vertex(at, colour);
        }
        for corner in 2..corners.len() as u32 {
            mesh.add_triangle(0, corner - 1, corner);
        }
        self.painter.add(mesh);
    }

    /// A disc that blends from a point `off_centre` out to its rim.
    fn radial(&self, centre: Pos2, radius: f32, off_centre: Vec2, [inner, outer]: [Color32; 2]) {
        let sides = (radius as u32).clamp(10, 48);
        let rim =
            (0..=sides).map(|side| (centre + Vec2::angled(side as f32 / sides as f32 * TAU) * radius, outer));
        self.fill(std::iter::once((centre + off_centre * radius, inner)).chain(rim).collect());
    }

    fn arrow(&mut self, [from, to]: [Pos2; 2], quantity: Quantity, label: &str) {
        let (length, along) = (from.distance(to), (to - from).normalized());
        if length < 3.0 {
            return;
        }
        let (ink, width, head) = match quantity {
            Quantity::Velocity => (palette::VELOCITY, 2.5, 13.0),
            Quantity::Force => (palette::FORCE, 5.0, 17.0),
            Quantity::Acceleration => (palette::ACCELERATION, 2.5, 11.0),
            Quantity::Other(ink) => (ink, 2.5, 13.0),
        };
        let (ink, head) = (colour(ink), (head * self.line_scale).min(length * 0.7));
        let barbs = |tip: Pos2| {
            vec![tip - (along + along.rot90() * 0.5) * head, tip, tip - (along - along.rot90() * 0.5) * head]
        };
        if matches!(quantity, Quantity::Velocity | Quantity::Acceleration) {
            self.line(vec![from, to], width, ink, quantity == Quantity::Acceleration);
            self.line(barbs(to), width, ink, false);
        } else {
            self.line(vec![from, to - along * head * 0.9], width, ink, false);
            self.fill(barbs(to).into_iter().map(|corner| (corner, ink)).collect());
        }
        if quantity == Quantity::Acceleration {
            self.line(barbs(to - along * head * 0.6), width, ink, false);
        }
        let anchor = Anchor::toward(V2::new(along.x.into(), (-along.y).into()));
        self.labels.push(Label { at: to + along * 8.0, text: label.into(), size: 15.0, colour: ink, anchor });
    }

    fn gizmo(&mut self, origin: V3, rotation: Rotation3<f64>) {
        if !self.gizmos {
            return;
        }
        for (axis, (name, ink)) in AXES.into_iter().enumerate() {
            let ends = [origin, origin + rotation * V3::ith(axis, 52.0 / self.projection.scale)]
                .map(|end| self.projection.to_screen(end));
            if ends[0].distance(ends[1]) < 3.0 {
                // An axis that points at the viewer is drawn as a ring.
                self.painter.circle(ends[0], 6.0, NIGHT, Stroke::new(2.0, colour(ink)));
                self.labels.push(Label {
                    at: ends[0] + vec2(-6.0, 10.0),
                    text: name.into(),
                    size: 15.0,
                    colour: colour(ink),
                    anchor: Anchor::Left,
                });
            }
            self.arrow(ends, Quantity::Other(ink), name);
        }
    }

    fn grid(&mut self, [least, greatest]: [V3; 2]) {
        let (projection, flat) = (self.projection, self.projection.is_flat());
        let pitch = round_step(56.0 * f64::from(self.line_scale) / projection.scale);
        let reach = V3::new(projection.rect.width().into(), projection.rect.height().into(), 0.0)
            / (2.0 * projection.scale);
        let (least, greatest, axes) = if flat {
            ((projection.centre - reach).xy().push(0.0), (projection.centre + reach).xy().push(0.0), [0, 1])
        } else {
            let ground = |corner: V3, round: fn(f64) -> f64| {
                V3::new(round(corner.x / pitch), 0.0, round(corner.z / pitch)) * pitch
            };
            (ground(least, f64::floor), ground(greatest, f64::ceil), [0, 2])
        };
        if !flat {
            let corners =
                [least, V3::new(greatest.x, 0.0, least.z), greatest, V3::new(least.x, 0.0, greatest.z)];
            self.fill(corners.map(|corner| (projection.to_screen(corner), EDGE.gamma_multiply(0.25))).into());
        }
        for axis in axes {
            for index in ((least[axis] / pitch - 1e-9).ceil() as i64
                ..=(greatest[axis] / pitch + 1e-9).floor() as i64)
                .take(200)
            {
                let [from, to] = [least, greatest].map(|mut end| {
                    end[axis] = index as f64 * pitch;
                    projection.to_screen(end)
                });
                self.painter.line_segment(
                    [from, to],
                    Stroke::new(1.0, EDGE.gamma_multiply(if index == 0 { 1.0 } else { 0.4 })),
                );
                let (at, align) = match (flat, axis) {
                    (true, 0) => (to + vec2(3.0, 3.5), Align2::LEFT_TOP),
                    (true, _) => (from + vec2(3.5, -1.0), Align2::LEFT_BOTTOM),
                    (false, _) => (to + (to - from).normalized() * 12.0, Align2::CENTER_CENTER),
                };
                self.grid_numbers.push((index as f64 * pitch, at, align));
            }
        }
    }

    /// Each label takes the free place nearest to where it was wanted, and the grid's numbers what is left.
    fn place_labels(&mut self) {
        let canvas = self.projection.rect;
        let mut room = LabelRoom::new(canvas);
        let is_in_view = |label: &Label| !label.text.is_empty() && canvas.expand(27.0).contains(label.at);
        for label in self.labels.drain(..).filter(is_in_view) {
            let (align, gap) = match label.anchor {
                Anchor::Centre => (Align2::CENTER_CENTER, Vec2::ZERO),
                Anchor::Above => (Align2::CENTER_BOTTOM, vec2(0.0, -4.0)),
                Anchor::Below => (Align2::CENTER_TOP, vec2(0.0, 4.0)),
                Anchor::Left => (Align2::RIGHT_CENTER, vec2(-6.0, 0.0)),
                Anchor::Right => (Align2::LEFT_CENTER, vec2(6.0, 0.0)),
            };
            let size = if is_narrow(canvas) { (0.8 * label.size).round().max(BODY_TYPE) } else { label.size };
            let galley =
                self.painter.layout(label.text, theme::body(size), label.colour, canvas.width() - 8.0);
            let Some(rect) = room.take_near(align.anchor_size(label.at + gap, galley.size())) else {
                continue;
            };
            let plate = BACKGROUND.gamma_multiply(0.6 * f32::from(label.colour.a()) / 255.0);
            self.painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 4, plate);
            self.painter.galley(rect.min, galley, label.colour);
        }
        for (value, at, align) in self.grid_numbers.drain(..) {
            let ink = MUTED.gamma_multiply(0.8);
            let galley = self.painter.layout_no_wrap(number(value), theme::body(CAPTION_TYPE), ink);
            if let Some(rect) = room.take(align.anchor_size(at, galley.size())) {
                self.painter.galley(rect.min, galley, ink);
            }
        }
    }
}
