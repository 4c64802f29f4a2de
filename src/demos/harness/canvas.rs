//! What a demo draws, as data. Places and radii are in the demo's own units; widths and text sizes are in
//! points on screen. Later shapes cover earlier ones, or in a turnable view nearer ones, and text covers all.

use nalgebra::Rotation3;

use super::{Arrow, ArrowScale, Quantity, V2, V3, bearing, palette};
use crate::words::tr;

/// Red, green and blue in sRGB, and an alpha that is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    pub(crate) fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }
}

/// A point in the plane z = 0, or in space.
pub(crate) trait Place: Copy {
    fn place(self) -> V3;
}

macro_rules! places {
    ($($kind:ty => $convert:expr),*) => {
        $(impl Place for $kind {
            fn place(self) -> V3 {
                $convert(self)
            }
        })*
    };
}
places!(V3 => V3::from, [f64; 3] => V3::from, V2 => |flat: V2| flat.push(0.0), [f64; 2] => |flat| V2::from(flat).push(0.0));

/// Which side of its place a text stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Anchor {
    Centre,
    Above,
    Below,
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Line {
        points: Vec<V3>,
        width: f32,
        colour: Colour,
        dashed: bool,
    },
    /// A filled polygon. Every corner must be in sight of the first, as in any convex polygon or a sector
    /// begun at its centre.
    Fill {
        corners: Vec<(V3, Colour)>,
    },
    /// A sphere lit from the upper left. It is never drawn less than a few points across.
    Ball {
        centre: V3,
        radius: f64,
        colour: Colour,
    },
    /// A soft light that fades to nothing at its radius.
    Glow {
        centre: V3,
        radius: f64,
        colour: Colour,
    },
    Dot {
        centre: V3,
        points: f32,
        colour: Colour,
    },
    Arrow(Arrow),
    Text {
        at: V3,
        text: String,
        size: f32,
        colour: Colour,
        anchor: Anchor,
    },
    /// Numbered lines over the whole view, or in 3D over the ground under the frame.
    Grid,
    /// A body's own axes, shown only while gizmos are on.
    Gizmo {
        origin: V3,
        rotation: Rotation3<f64>,
    },
}

/// Turns the place that a handle was dragged to into parameter values. Values out of range are clamped.
pub(crate) type Drag = Box<dyn Fn(V3) -> Vec<(&'static str, f64)>>;

/// Something to drag. The demo screen draws a ring on it.
pub(crate) struct Handle {
    pub position: V3,
    /// In a turnable view: whether it slides over level ground, or in the upright plane that faces the viewer.
    pub level: bool,
    pub drag: Drag,
}

/// How places on the canvas stand to real ones, for the ruler and the traces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Metric {
    /// The place on the canvas of the real origin.
    pub origin: V3,
    /// The real length of one of the canvas's units.
    pub scale: f64,
    pub unit: &'static str,
    /// Whether only x is to scale, as on a track with lanes. A real place then has the canvas's own y.
    pub is_along_x: bool,
}

impl Default for Metric {
    fn default() -> Self {
        Self::new([0.0; 2], 1.0, "m")
    }
}

impl Metric {
    pub(crate) fn new(origin: impl Place, scale: f64, unit: &'static str) -> Self {
        Self { origin: origin.place(), scale, unit, is_along_x: false }
    }

    fn scales(&self) -> V3 {
        if self.is_along_x { V3::new(self.scale, 1.0, 1.0) } else { V3::repeat(self.scale) }
    }

    pub(crate) fn real(&self, place: V3) -> V3 {
        (place - self.origin).component_mul(&self.scales())
    }

    pub(crate) fn place(&self, real: impl Place) -> V3 {
        self.origin + real.place().component_div(&self.scales())
    }

    /// The distance between two real places.
    pub(crate) fn distance(&self, from: V3, to: V3) -> f64 {
        if self.is_along_x { (to.x - from.x).abs() } else { (to - from).norm() }
    }
}

#[derive(Default)]
pub(crate) struct Canvas {
    pub shapes: Vec<Shape>,
    /// A demo must give the same handles in the same order while one is being dragged.
    pub handles: Vec<Handle>,
    /// The least and greatest corner of what must be in view.
    pub bounds: [V3; 2],
    /// Whether the view is as narrow as a phone's, and about square. A wide scene may then rearrange itself.
    pub is_narrow: bool,
    /// Whether a lesson is waiting for an answer, so that nothing may give a result away.
    pub hides_results: bool,
    pub metric: Metric,
    /// The one scale of each kind of arrow.
    pub arrow_scales: Vec<(Quantity, ArrowScale)>,
    /// An arrow any longer than this is drawn broken, as is one that leaves the view.
    pub longest_arrow: Option<f64>,
}

fn places(points: impl IntoIterator<Item = impl Place>) -> Vec<V3> {
    points.into_iter().map(Place::place).collect()
}

impl Canvas {
    /// The view eases to fit this box, and holds still during a drag.
    pub(crate) fn frame(&mut self, least: impl Place, greatest: impl Place) {
        self.bounds = [least.place(), greatest.place()];
    }

    pub(crate) fn grid(&mut self) {
        self.shapes.push(Shape::Grid);
    }

    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = impl Place>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: places(points), width, colour, dashed: false });
    }

    pub(crate) fn dashed(
        &mut self,
        points: impl IntoIterator<Item = impl Place>,
        width: f32,
        colour: Colour,
    ) {
        self.shapes.push(Shape::Line { points: places(points), width, colour, dashed: true });
    }

    /// A line that thins and fades toward its first point.
    pub(crate) fn trail(&mut self, points: impl IntoIterator<Item = impl Place>, width: f32, colour: Colour) {
        const PARTS: usize = 8;
        let points = places(points);
        for part in 1..=PARTS {
            let end = |part: usize| points.len().saturating_sub(1) * part / PARTS;
            let (strength, stretch) =
                (part as f32 / PARTS as f32, points.get(end(part - 1)..=end(part)).unwrap_or_default());
            self.line(stretch.iter().copied(), width * (0.4 + 0.6 * strength), colour.faded(strength.into()));
        }
    }

    /// See [`Shape::Fill`] for the shapes that this can fill.
    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = impl Place>, colour: Colour) {
        self.shaded(corners.into_iter().map(|corner| (corner, colour)));
    }

    /// A polygon with a colour for each corner.
    pub(crate) fn shaded(&mut self, corners: impl IntoIterator<Item = (impl Place, Colour)>) {
        self.shapes.push(Shape::Fill {
            corners: corners.into_iter().map(|(corner, colour)| (corner.place(), colour)).collect(),
        });
    }

    /// An upright rectangle that blends from one colour at the bottom to another at the top.
    pub(crate) fn gradient(
        &mut self,
        [left, bottom]: [f64; 2],
        [right, top]: [f64; 2],
        below: Colour,
        above: Colour,
    ) {
        self.shaded([
            ([left, bottom], below),
            ([right, bottom], below),
            ([right, top], above),
            ([left, top], above),
        ]);
    }

    /// A circle of one flat colour. For a shaded one, see [`Self::ball`].
    pub(crate) fn disc(&mut self, centre: V2, radius: f64, colour: Colour) {
        self.polygon(Self::arc(centre, radius, 0.0, 360.0), colour);
    }

    /// A rectangle turned about its centre.
    pub(crate) fn rectangle(&mut self, centre: V2, [width, height]: [f64; 2], degrees: f64, colour: Colour) {
        let (across, up) = (bearing(degrees) * width / 2.0, bearing(degrees + 90.0) * height / 2.0);
        self.polygon(
            [centre - across - up, centre + across - up, centre + across + up, centre - across + up],
            colour,
        );
    }

    /// Points along an arc between two angles in degrees, for a line or a polygon.
    pub(crate) fn arc(centre: V2, radius: f64, from: f64, to: f64) -> impl Iterator<Item = V2> {
        let segments = ((to - from).abs() / 5.0).ceil().clamp(1.0, 400.0);
        (0..=segments as u32)
            .map(move |index| centre + bearing(from + (to - from) * f64::from(index) / segments) * radius)
    }

    /// A shaded sector with a label, to mark an angle.
    pub(crate) fn angle(
        &mut self,
        corner: V2,
        radius: f64,
        [from, to]: [f64; 2],
        label: impl Into<String>,
        colour: Colour,
    ) {
        self.polygon(std::iter::once(corner).chain(Self::arc(corner, radius, from, to)), colour.faded(0.18));
        self.line(Self::arc(corner, radius, from, to), 1.5, colour);
        let middle = bearing((from + to) / 2.0);
        self.text(corner + middle * radius, label, colour, Anchor::toward(middle));
    }

    pub(crate) fn ball(&mut self, centre: impl Place, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Ball { centre: centre.place(), radius, colour });
    }

    pub(crate) fn glow(&mut self, centre: impl Place, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Glow { centre: centre.place(), radius, colour });
    }

    /// A disc whose radius is in points.
    pub(crate) fn dot(&mut self, centre: impl Place, points: f32, colour: Colour) {
        self.shapes.push(Shape::Dot { centre: centre.place(), points, colour });
    }

    /// Texts are kept inside the view and nudged apart. In a crowd, the later ones are left out.
    pub(crate) fn text(&mut self, at: impl Place, text: impl Into<String>, colour: Colour, anchor: Anchor) {
        self.shapes.push(Shape::Text { at: at.place(), text: text.into(), size: 15.0, colour, anchor });
    }

    /// A text that a lesson may hide, since it states a result.
    pub(crate) fn result(&mut self, at: impl Place, text: impl Into<String>, colour: Colour, anchor: Anchor) {
        if !self.hides_results {
            self.text(at, text, colour, anchor);
        }
    }

    /// Upright bars side by side in a box, each a share of their sum, which stands over them.
    pub(crate) fn energy_bars(
        &mut self,
        [left, bottom]: [f64; 2],
        [right, top]: [f64; 2],
        bars: &[(&str, f64)],
    ) {
        let (total, pitch) = (bars.iter().map(|bar| bar.1).sum::<f64>(), (right - left) / bars.len() as f64);
        for (((name, energy), colour), index) in bars.iter().zip(palette::SERIES).zip(0_u8..) {
            let [from, to] = [0.17, 0.83].map(|share| left + (f64::from(index) + share) * pitch);
            let height = (top - bottom) * energy / total.max(f64::MIN_POSITIVE);
            self.gradient([from, bottom], [to, top], palette::DARK, palette::DARK);
            self.gradient([from, bottom], [to, bottom + height], colour, colour);
            self.text([from.midpoint(to), bottom], *name, colour, Anchor::Below);
        }
        let sum = tr!("energy: {joules} J in all", joules = super::number(total));
        self.result([left.midpoint(right), top], sum, palette::WHITE, Anchor::Above);
    }

    pub(crate) fn heading(&mut self, at: impl Place, text: impl Into<String>, anchor: Anchor) {
        self.shapes.push(Shape::Text {
            at: at.place(),
            text: text.into(),
            size: 19.0,
            colour: palette::WHITE,
            anchor,
        });
    }

    /// Gives a body in the plane its own axes on G.
    pub(crate) fn gizmo(&mut self, origin: impl Place, degrees: f64) {
        self.gizmo_3d(origin, Rotation3::from_axis_angle(&V3::z_axis(), degrees.to_radians()));
    }

    pub(crate) fn gizmo_3d(&mut self, origin: impl Place, rotation: Rotation3<f64>) {
        self.shapes.push(Shape::Gizmo { origin: origin.place(), rotation });
    }

    /// Adds a handle. `drag` turns the place that it is dragged to into parameter values.
    pub(crate) fn handle(
        &mut self,
        position: impl Place,
        drag: impl Fn(V3) -> Vec<(&'static str, f64)> + 'static,
    ) {
        self.handles.push(Handle { position: position.place(), level: false, drag: Box::new(drag) });
    }

    /// A handle that slides over level ground in a turnable view.
    pub(crate) fn level_handle(
        &mut self,
        position: impl Place,
        drag: impl Fn(V3) -> Vec<(&'static str, f64)> + 'static,
    ) {
        self.handles.push(Handle { position: position.place(), level: true, drag: Box::new(drag) });
    }
}

impl Anchor {
    /// The side that `direction` points to.
    pub(crate) fn toward(direction: V2) -> Self {
        match (direction.x.abs() > direction.y.abs(), direction.x > 0.0, direction.y > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Above,
            (false, _, false) => Self::Below,
        }
    }
}
