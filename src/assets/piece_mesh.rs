//! A piece's mesh: its outline extruded, with a bevelled frame round a sunken panel on each face.
//!
//! Each finish has one texture, from `scripts/make_finishes.py`, which shows one cell and repeats.

use std::f32::consts::{PI, TAU};
use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use nalgebra::Vector2;

use super::{Finish, Form, Mesh, Model, PIECE_FRONT, Part, Stuff, Vertex};
use crate::math::Vec3;

type Point = Vector2<f32>;

const BEVEL: f32 = 0.045;
/// How far in from the outline the frame reaches.
const FRAME: f32 = 0.09;
/// Where every finish's texture has the plain colour of its frame.
const FRAME_TEXEL: [f32; 2] = [0.04, 0.04];
/// How many times the texture repeats round a roller's tread.
const TREAD_CELLS: f32 = 4.0;

pub(super) fn build(form: Form, finish: Finish) -> Model {
    let outline = Vec::from_iter(form.outline().into_iter().map(Point::from));
    let gloss = match finish {
        Finish::Whole(Stuff::Ballast) => 0.08,
        Finish::Whole(Stuff::Steel | Stuff::Clamp) => 0.5,
        Finish::Whole(Stuff::Ice | Stuff::Glass) | Finish::Cracked => 1.0,
    };
    let mut builder = Builder { mesh: Mesh::default(), gloss };
    builder.face(form, &outline);
    builder.mirror_to_back();
    builder.sides(form, &outline);
    Model { parts: vec![Part { mesh: builder.mesh, texture: Some(texture(finish)), cut_out: false }] }
}

/// The texture of a finish, which is decoded when first wanted and then kept.
fn texture(finish: Finish) -> Arc<RgbaImage> {
    macro_rules! decoded {
        ($name:literal) => {{
            static IMAGE: OnceLock<Arc<RgbaImage>> = OnceLock::new();
            (&IMAGE, include_bytes!(concat!("../../assets/finishes/", $name, ".png")).as_slice())
        }};
    }
    let (image, bytes) = match finish {
        Finish::Whole(Stuff::Steel) => decoded!("steel"),
        Finish::Whole(Stuff::Ice) => decoded!("ice"),
        Finish::Whole(Stuff::Ballast) => decoded!("ballast"),
        Finish::Whole(Stuff::Glass) => decoded!("glass"),
        Finish::Whole(Stuff::Clamp) => decoded!("clamp"),
        Finish::Cracked => decoded!("cracked"),
    };
    let decode =
        || image::load_from_memory(bytes).expect("the embedded textures are valid").into_rgba8().into();
    image.get_or_init(decode).clone()
}

/// The directions of the edges into and out of a corner.
fn directions(outline: &[Point], corner: usize) -> [Point; 2] {
    let at = |offset: usize| outline[(corner + outline.len() - 1 + offset) % outline.len()];
    [(at(1) - at(0)).normalize(), (at(2) - at(1)).normalize()]
}

/// The outline with every edge moved inward by `distance`, at the depth `z`.
fn inset(outline: &[Point], distance: f32, z: f32) -> Vec<Vec3> {
    let moved = |corner| {
        let [a, b] = directions(outline, corner).map(|along| Point::new(-along.y, along.x));
        (outline[corner] + (a + b) * distance / (1.0 + a.dot(&b))).push(z)
    };
    (0..outline.len()).map(moved).collect()
}

/// Where the sides before and after a corner end. They stop short of a square outer corner, which is bevelled.
fn side_ends(outline: &[Point], corner: usize) -> [Point; 2] {
    let [into, out] = directions(outline, corner);
    let cut = if into.perp(&out) > 0.99 { BEVEL } else { 0.0 };
    [outline[corner] - into * cut, outline[corner] + out * cut]
}

fn polar(angle: f32) -> Point {
    let (sin, cos) = libm::sincosf(angle);
    Point::new(cos, sin)
}

struct Builder {
    mesh: Mesh,
    gloss: f32,
}

impl Builder {
    fn vertex(&self, position: Vec3, normal: Vec3, uv: [f32; 2], shade: f32) -> Vertex {
        Vertex { surface: [shade, shade, shade, self.gloss], ..Vertex::plain(position, normal, uv) }
    }

    /// A flat convex polygon, anticlockwise from outside. `shade` multiplies the texture's colour.
    fn polygon(&mut self, points: &[Vec3], shade: f32, uv: impl Fn(usize) -> [f32; 2]) {
        let normal = (points[1] - points[0]).cross(&(points[2] - points[0])).normalize();
        let vertices =
            (0..points.len()).map(|index| self.vertex(points[index], normal, uv(index), shade)).collect();
        let indices = (2..points.len() as u32).flat_map(|last| [0, last - 1, last]).collect();
        self.mesh.append(Mesh { vertices, indices });
    }

    /// A polygon in the frame's colour.
    fn plain(&mut self, points: &[Vec3], shade: f32) {
        self.polygon(points, shade, |_| FRAME_TEXEL);
    }

    /// Joins two loops of as many corners, in the frame's colour.
    fn band(&mut self, outer: &[Vec3], inner: &[Vec3], shade: f32) {
        for from in 0..outer.len() {
            let to = (from + 1) % outer.len();
            self.plain(&[outer[from], outer[to], inner[to], inner[from]], shade);
        }
    }

    /// The front: the bevel, the frame, the panel and what stands on that.
    fn face(&mut self, form: Form, outline: &[Point]) {
        let floor = PIECE_FRONT - if form == Form::Roller { 0.12 } else { 0.05 };
        let (crest, lip) = (inset(outline, BEVEL, PIECE_FRONT), inset(outline, FRAME, PIECE_FRONT));
        for from in 0..outline.len() {
            let to = (from + 1) % outline.len();
            let [[before, start], [end, _]] = [from, to]
                .map(|corner| side_ends(outline, corner).map(|point| point.push(PIECE_FRONT - BEVEL)));
            self.plain(&[start, end, crest[to], crest[from]], 0.85);
            if before != start {
                self.plain(&[before, start, crest[from]], 0.85);
            }
        }
        self.band(&crest, &lip, 1.0);
        let panel = inset(outline, FRAME + 0.015, floor);
        self.band(&lip, &panel, 0.45);
        self.panel(form, outline, &panel);
        match form {
            Form::Roller => self.wheel(floor),
            Form::Arch => self.brace(floor),
            _ => {}
        }
    }

    fn panel(&mut self, form: Form, outline: &[Point], corners: &[Vec3]) {
        // Cells are counted from the first corner, but a roller's one cell is centred on its axle.
        let origin = if form == Form::Roller { Point::repeat(-0.5) } else { outline[0] };
        // It is darker behind spokes or a brace, so that those stand out.
        let shade = match form {
            Form::Roller => 0.4,
            Form::Arch => 0.72,
            _ => 1.0,
        };
        let vertex = |at: &Vec3| self.vertex(*at, Vec3::z(), [at.x - origin.x, origin.y - at.y], shade);
        let mut panel = Mesh { vertices: corners.iter().map(vertex).collect(), indices: Vec::new() };
        let flat = corners.iter().map(|at| [at.x, at.y]);
        earcut::Earcut::new().earcut(flat, &[] as &[u32], &mut panel.indices);
        for triangle in panel.indices.as_chunks_mut::<3>().0 {
            let [a, b, c] = triangle.map(|index| corners[index as usize]);
            if (b - a).cross(&(c - a)).z < 0.0 {
                triangle.reverse();
            }
        }
        self.mesh.append(panel);
    }

    /// A convex shape that stands up from `floor` to `top`.
    fn boss(&mut self, shape: &[Point], floor: f32, top: f32, shade: f32) {
        let [low, high] = [floor, top].map(|z| inset(shape, 0.0, z));
        self.band(&low, &high, 0.5 * shade);
        self.plain(&high, shade);
    }

    /// A roller's spokes, hub and axle.
    fn wheel(&mut self, floor: f32) {
        for spoke in 0..5 {
            let out = polar(TAU * (spoke as f32 / 5.0 + 0.25));
            let across = Point::new(-out.y, out.x);
            let shape = [(0.1, -0.06), (0.42, -0.04), (0.42, 0.04), (0.1, 0.06)];
            self.boss(
                &shape.map(|(along, aside)| out * along + across * aside),
                floor,
                PIECE_FRONT - 0.04,
                1.0,
            );
        }
        for (radius, top, shade) in [(0.17, PIECE_FRONT - 0.02, 1.0), (0.075, PIECE_FRONT, 0.12)] {
            let disc = Vec::from_iter((0..10).map(|corner| polar(TAU * corner as f32 / 10.0) * radius));
            self.boss(&disc, floor, top, shade);
        }
    }

    /// The rounded rib that runs from one foot of an arch to the other, with a dark edging.
    fn brace(&mut self, floor: f32) {
        const STEPS: u32 = 12;
        // From the outside in, each line along the rib has an offset from its middle, and a depth.
        let lines = [(0.19, floor), (0.12, PIECE_FRONT), (-0.12, PIECE_FRONT), (-0.19, floor)];
        let at = |step: u32, (offset, z): (f32, f32)| {
            let way = polar(PI * step as f32 / STEPS as f32);
            Vec3::new(way.x * (1.02 + offset), way.y * (1.45 + offset) - 1.0 + FRAME, z)
        };
        for step in 0..STEPS {
            for (pair, shade) in lines.windows(2).zip([0.2, 1.0, 0.2]) {
                self.plain(
                    &[at(step, pair[0]), at(step + 1, pair[0]), at(step + 1, pair[1]), at(step, pair[1])],
                    shade,
                );
            }
        }
    }

    fn mirror_to_back(&mut self) {
        let mut back = self.mesh.clone();
        for vertex in &mut back.vertices {
            vertex.position.z *= -1.0;
            vertex.normal.z *= -1.0;
        }
        back.indices.reverse();
        self.mesh.append(back);
    }

    /// The walls between the faces, each showing a whole number of cells.
    fn sides(&mut self, form: Form, outline: &[Point]) {
        let wall = |from: Point, to: Point| {
            let z = PIECE_FRONT - BEVEL;
            [from.push(z), from.push(-z), to.push(-z), to.push(z)]
        };
        for from in 0..outline.len() {
            let to = (from + 1) % outline.len();
            let ([before, start], [end, _]) = (side_ends(outline, from), side_ends(outline, to));
            let [left, right] = match form {
                Form::Roller => {
                    [from, from + 1].map(|corner| corner as f32 * TREAD_CELLS / outline.len() as f32)
                }
                _ => [0.0, (outline[to] - outline[from]).norm().round()],
            };
            self.polygon(&wall(start, end), 0.9, |index| {
                [[left, 0.0], [left, 1.0], [right, 1.0], [right, 0.0]][index]
            });
            if before != start {
                self.plain(&wall(before, start), 0.85);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FINISHES: [Finish; 6] = [
        Finish::Whole(Stuff::Steel),
        Finish::Whole(Stuff::Ice),
        Finish::Whole(Stuff::Ballast),
        Finish::Whole(Stuff::Glass),
        Finish::Whole(Stuff::Clamp),
        Finish::Cracked,
    ];

    #[test]
    fn every_piece_has_the_bounds_of_its_outline() {
        for (form, finish) in Form::ALL.into_iter().flat_map(|form| FINISHES.map(|finish| (form, finish))) {
            let model = build(form, finish);
            let reach = form
                .outline()
                .iter()
                .fold(Vec3::zeros(), |most, &[x, y]| most.sup(&Vec3::new(x, y, PIECE_FRONT)));
            for sign in [1.0, -1.0] {
                let found =
                    model.vertices().fold(Vec3::zeros(), |most, vertex| most.sup(&(vertex.position * sign)));
                assert!((found - reach).amax() < 1e-5, "{form:?} in {finish:?} reaches {found}");
            }
            assert!(model.vertices().all(|vertex| (vertex.normal.norm() - 1.0).abs() < 1e-4), "{form:?}");
        }
    }

    #[test]
    fn every_piece_is_wound_outward_and_nearly_fills_its_outline() {
        for form in Form::ALL {
            let (outline, mesh) = (form.outline(), &build(form, Finish::Cracked).parts[0].mesh);
            let edges = outline.iter().zip(outline.iter().cycle().skip(1));
            let area: f32 = edges.map(|(a, b)| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum();
            let corner = |index: u32| mesh.vertices[index as usize].position;
            let volume: f32 = mesh
                .indices
                .chunks(3)
                .map(|t| corner(t[0]).dot(&corner(t[1]).cross(&corner(t[2]))) / 6.0)
                .sum();
            assert!(
                (0.88..1.15).contains(&(volume / area / crate::assets::PIECE_DEPTH)),
                "{form:?} holds {volume}"
            );
        }
    }

    #[test]
    fn each_finish_has_its_own_texture_decoded_once_and_only_a_clamp_has_lamps() {
        for (index, finish) in FINISHES.into_iter().enumerate() {
            let image = texture(finish);
            assert!(Arc::ptr_eq(&image, &texture(finish)));
            assert!(FINISHES[..index].iter().all(|&other| texture(other) != image));
            assert_eq!(image.pixels().any(|texel| texel[3] < 255), finish == Finish::Whole(Stuff::Clamp));
        }
    }
}
