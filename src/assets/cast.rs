//! A user's model, cut down to what a mission's file can carry: its outline from the front, and a coarse look.

use std::collections::BTreeSet;

use super::{ImportedMesh, Mesh, Model, PIECE_DEPTH, Part, Vertex, linear_from_srgb};
use crate::math::Vec3;

/// Lengths are in steps, of which the model's longest side has this many.
const STEPS: f32 = 255.0;
/// The outline strays from the model by no more than this, if its slices allow.
const TOLERANCE: f32 = 2.5;

/// An upright cut through a model: its x, its bottom and its top.
pub(crate) type Slice = [u8; 3];
/// A triangle's three corners, and then its colour in sRGB.
pub(crate) type Facet = [[u8; 3]; 4];

/// The outline joins the bottoms and the tops of the slices, so it has no holes and no hollows in its sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cast {
    /// From left to right.
    pub slices: Vec<Slice>,
    pub facets: Vec<Facet>,
}

impl Cast {
    pub(crate) const MOST_SLICES: usize = 16;
    pub(crate) const MOST_FACETS: usize = 2000;
    /// No slice is shorter than this, and no outline is narrower.
    pub(crate) const THINNEST: u8 = 12;

    pub(crate) fn of(mesh: &ImportedMesh) -> Self {
        let fits = mesh.levels.iter().find(|level| level.model.triangles() <= Self::MOST_FACETS);
        let model = &fits.unwrap_or(&mesh.levels[mesh.levels.len() - 1]).model;
        let place = broadside(model);
        let facets = model.parts.iter().flat_map(|part| {
            part.mesh.indices.as_chunks::<3>().0.iter().map(|triangle| {
                let corners = triangle.map(|index| part.mesh.vertices[index as usize]);
                let [a, b, c] = corners.map(|corner| place(corner.position));
                [a, b, c, colour(part, corners)]
            })
        });
        let mut facets = Vec::from_iter(facets);
        if facets.len() > Self::MOST_FACETS {
            facets.sort_by(|a, b| normal(b).norm().total_cmp(&normal(a).norm()));
            facets.truncate(Self::MOST_FACETS);
        }
        Self { slices: simplified(&sliced(&facets)), facets }
    }

    /// Whether its slices make an outline that has room inside.
    pub(crate) fn is_solid(&self) -> bool {
        let [[left, ..], .., [right, ..]] = self.slices[..] else { return false };
        self.slices.is_sorted_by(|a, b| a[0] < b[0])
            && right - left >= Self::THINNEST
            && self.slices.iter().all(|&[_, bottom, top]| top.saturating_sub(bottom) >= Self::THINNEST)
    }

    /// A point's place about the middle of the outline's bounds, where the longest side is 1.
    pub(crate) fn centred(&self, [x, y]: [u8; 2]) -> [f32; 2] {
        let middle = |axes: [usize; 2]| {
            let along = self.slices.iter().flat_map(|slice| axes.map(|axis| f32::from(slice[axis])));
            (along.clone().fold(STEPS, f32::min) + along.fold(0.0, f32::max)) / 2.0
        };
        [(f32::from(x) - middle([0, 0])) / STEPS, (f32::from(y) - middle([1, 2])) / STEPS]
    }

    /// Its look in a unit cube, flattened so that it is no deeper than a pad when it is `size` cubes long.
    pub(crate) fn model(&self, size: f32) -> Model {
        let off_middle = |z: u8| f32::from(z) / STEPS - 0.5;
        let corners = self.facets.iter().flat_map(|facet| &facet[..3]);
        let depth = 2.0 * size * corners.map(|corner| off_middle(corner[2]).abs()).fold(0.0, f32::max);
        let ([left, bottom], squeeze) = (self.centred([0, 0]), (PIECE_DEPTH / depth).min(1.0));
        let mut mesh = Mesh::default();
        for facet @ &[a, b, c, srgb] in &self.facets {
            let [red, green, blue] = srgb.map(|channel| linear_from_srgb(f32::from(channel) / 255.0));
            let facing = normal(facet).try_normalize(0.0).unwrap_or(Vec3::z());
            let vertex = |[x, y, z]: [u8; 3]| {
                let (x, y) = (left + f32::from(x) / STEPS, bottom + f32::from(y) / STEPS);
                let plain = Vertex::plain(Vec3::new(x, y, off_middle(z) * squeeze), facing, [0.0; 2]);
                Vertex { surface: [red, green, blue, 0.3], ..plain }
            };
            mesh.append(Mesh { vertices: [a, b, c].map(vertex).into(), indices: vec![0, 1, 2] });
        }
        mesh.into()
    }
}

/// Turns a model's widest side to the front, and measures it in steps. It stays upright unless it lies flat.
fn broadside(model: &Model) -> impl Fn(Vec3) -> [u8; 3] {
    let (low, high) =
        model.vertices().fold((Vec3::repeat(f32::MAX), Vec3::repeat(f32::MIN)), |bounds, vertex| {
            (bounds.0.inf(&vertex.position), bounds.1.sup(&vertex.position))
        });
    let size = high - low;
    move |position| {
        let [x, y, z] = ((position - (low + high) / 2.0) / size.max()).into();
        let turned = match () {
            _ if size.y < 0.25 * size.x.min(size.z) => [x, -z, y],
            _ if size.z > 1.05 * size.x => [z, y, -x],
            _ => [x, y, z],
        };
        turned.map(|along| ((along + 0.5) * STEPS).round() as u8)
    }
}

/// A triangle's mean colour, from a few points of its texture.
fn colour(part: &Part, corners: [Vertex; 3]) -> [u8; 3] {
    let near_each = [[4.0, 1.0, 1.0], [1.0, 4.0, 1.0], [1.0, 1.0, 4.0], [2.0; 3]].map(|weights: [f32; 3]| {
        let mean =
            |of: &dyn Fn(&Vertex) -> f32| (0..3).map(|at| of(&corners[at]) * weights[at] / 6.0).sum::<f32>();
        let [u, v] = [0, 1].map(|axis| mean(&|corner| corner.uv[axis]).rem_euclid(1.0));
        let texel = part.texture.as_ref().and_then(|image| image::imageops::sample_nearest(&**image, u, v));
        Vec3::from_fn(|channel, _| {
            let paint = texel.map_or(1.0, |texel| linear_from_srgb(f32::from(texel[channel]) / 255.0));
            paint * mean(&|corner| corner.surface[channel])
        })
    });
    (near_each.iter().sum::<Vec3>() / 4.0).map(|linear| (255.0 * linear.powf(1.0 / 2.2)).round() as u8).into()
}

/// Its length is twice the facet's area.
fn normal(&[a, b, c, _]: &Facet) -> Vec3 {
    let [a, b, c] = [a, b, c].map(|corner| Vec3::from(corner.map(f32::from)));
    (b - a).cross(&(c - a))
}

/// A slice at every step that crosses the facets. What is too thin to be a piece is padded.
fn sliced(facets: &[Facet]) -> Vec<Slice> {
    let mut spans = [None::<[u8; 2]>; 256];
    for [from, to] in facets.iter().flat_map(|&[a, b, c, _]| [[a, b], [b, c], [c, a]]) {
        for x in from[0].min(to[0])..=from[0].max(to[0]) {
            let y = between([from[0], from[1]], [to[0], to[1]], x).round() as u8;
            let [bottom, top] = spans[usize::from(x)].unwrap_or([y, y]);
            spans[usize::from(x)] = Some([bottom.min(y), top.max(y)]);
        }
    }
    let padded = |[low, high]: [u8; 2]| {
        let start = low.midpoint(high).saturating_sub(Cast::THINNEST / 2).min(u8::MAX - Cast::THINNEST);
        [low.min(start), high.max(start + Cast::THINNEST)]
    };
    let slice = |(x, span): (u8, Option<_>)| span.map(padded).map(|[bottom, top]| [x, bottom, top]);
    let mut slices = Vec::from_iter((0..=u8::MAX).zip(spans).filter_map(slice));
    let (first, last) = (slices[0], slices[slices.len() - 1]);
    if last[0] - first[0] < Cast::THINNEST {
        let tallest = slices.iter().fold(first, |all, each| [0, all[1].min(each[1]), all[2].max(each[2])]);
        slices = padded([first[0], last[0]]).map(|x| [x, tallest[1], tallest[2]]).into();
    }
    slices
}

/// The height at `x` of the line from one point to another, or of the first if the line is upright.
fn between(from: [u8; 2], to: [u8; 2], x: u8) -> f32 {
    let [run, gone] = [to[0], x].map(|x| f32::from(x) - f32::from(from[0]));
    crate::math::lerp(from[1].into(), to[1].into(), if run == 0.0 { 0.0 } else { gone / run })
}

/// Keeps the end slices, and then whichever is worst served by those kept, until they are near enough.
fn simplified(slices: &[Slice]) -> Vec<Slice> {
    let mut kept = BTreeSet::from([0, slices.len() - 1]);
    while kept.len() < Cast::MOST_SLICES {
        let errors = kept.iter().zip(kept.iter().skip(1)).flat_map(|(&left, &right)| {
            (left + 1..right).map(move |index| {
                let [from, to, slice] = [left, right, index].map(|at| slices[at]);
                let off = |end: usize| {
                    between([from[0], from[end]], [to[0], to[end]], slice[0]) - f32::from(slice[end])
                };
                (off(1).abs().max(off(2).abs()), index)
            })
        });
        let worst = errors.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(error, _)| error > TOLERANCE);
        let Some((_, index)) = worst else { break };
        kept.insert(index);
    }
    kept.into_iter().map(|index| slices[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Primitive;

    /// Boxes in the unit cube, each from its least corner to its greatest.
    fn cast_of(boxes: &[[[f32; 3]; 2]]) -> Cast {
        let mut mesh = Mesh::default();
        for [low, high] in boxes.iter().map(|corners| corners.map(Vec3::from)) {
            let mut part = Primitive::Cube.mesh();
            for vertex in &mut part.vertices {
                vertex.position = low + vertex.position.add_scalar(0.5).component_mul(&(high - low));
            }
            mesh.append(part);
        }
        Cast::of(&ImportedMesh::new(mesh.into()))
    }

    /// As a share of the square on its longest side.
    fn area(cast: &Cast) -> f32 {
        let height = |slice: Slice| f32::from(slice[2] - slice[1]);
        let strips =
            cast.slices.array_windows().map(|&[a, b]| f32::from(b[0] - a[0]) * (height(a) + height(b)) / 2.0);
        strips.sum::<f32>() / STEPS / STEPS
    }

    #[test]
    fn a_table_keeps_the_room_under_it_whichever_way_it_faces() {
        let table = [
            [[-0.5, 0.1, -0.1], [0.5, 0.3, 0.1]],
            [[-0.5, -0.3, -0.1], [-0.3, 0.1, 0.1]],
            [[0.3, -0.3, -0.1], [0.5, 0.1, 0.1]],
        ];
        for cast in [cast_of(&table), cast_of(&table.map(|corners| corners.map(|[x, y, z]| [z, y, x])))] {
            assert!(cast.is_solid() && cast.slices.len() == 6, "{:?}", cast.slices);
            assert!((area(&cast) - (0.2 + 2.0 * 0.2 * 0.4)).abs() < 0.01);
        }
    }

    #[test]
    fn a_fine_sphere_is_a_disc_within_the_limits() {
        let cast = Cast::of(&ImportedMesh::new(Mesh::sphere(200).into()));
        assert!(
            cast.is_solid()
                && cast.slices.len() <= Cast::MOST_SLICES
                && cast.facets.len() <= Cast::MOST_FACETS
        );
        assert!((area(&cast) - std::f32::consts::FRAC_PI_4).abs() < 0.04, "{}", area(&cast));
        let deepest = cast.model(5.0).vertices().map(|vertex| vertex.position.z.abs()).fold(0.0, f32::max);
        assert!((2.0 * 5.0 * deepest - PIECE_DEPTH).abs() < 1e-4);
    }

    #[test]
    fn a_needle_is_padded_and_a_sheet_is_stood_up() {
        for needle in [[[-0.5, 0.0, 0.0], [0.5, 0.001, 0.001]], [[0.0, -0.5, 0.0], [0.001, 0.5, 0.001]]] {
            let cast = cast_of(&[needle]);
            assert!(cast.is_solid() && (area(&cast) - f32::from(Cast::THINNEST) / STEPS).abs() < 0.005);
        }
        assert!((area(&cast_of(&[[[-0.5, 0.0, -0.25], [0.5, 0.01, 0.25]]])) - 0.5).abs() < 0.01);
    }
}
