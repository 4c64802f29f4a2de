//! The worlds other than Earth, from the maps that `scripts/make_worlds.py` writes.
//!
//! A map is a disc that holds the whole sphere, and gives most of its texels to the part round its centre, which
//! is the part that a mission's camera sees.

use std::f32::consts::{PI, TAU};

use image::{GrayImage, Rgba, RgbaImage};
use serde::{Deserialize, Serialize};

use super::parcels::pixels;
use super::{Mesh, Vertex};
use crate::math::{Quat, Vec3, fibonacci_point, lerp, turn};
use crate::platform::large_asset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Globe {
    Moon,
    Mars,
    Europa,
    Jupiter,
    Asteroid,
    Pluto,
    Charon,
}

/// A world whose radius is 1.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ground {
    pub mesh: Mesh,
    /// Its colour, with light and shade. For a world that spins it is brightness, then slope along x and y.
    #[serde(with = "pixels")]
    pub map: RgbaImage,
}

/// A relief image spans this much of the radius from black to white, and mid-grey is level.
const RELIEF_SPAN: f32 = 0.5;
const BOULDERS: u32 = 90;

macro_rules! maps {
    ($name:literal) => {
        (large_asset!("worlds/", $name, ".jpg"), large_asset!("worlds/", $name, "_relief.png"))
    };
}

impl Globe {
    #[cfg(all(test, target_os = "linux"))]
    pub(crate) const ALL: [Self; 7] =
        [Self::Moon, Self::Mars, Self::Europa, Self::Jupiter, Self::Asteroid, Self::Pluto, Self::Charon];

    /// Whether it is made to turn about z under the Sun. The others have their light baked in.
    pub(crate) fn spins(self) -> bool {
        self == Self::Asteroid
    }

    /// Decodes the maps and builds the mesh, which is too slow for a frame.
    pub(crate) fn ground(self) -> Ground {
        let (map, relief) = match self {
            Self::Moon => maps!("moon"),
            Self::Mars => maps!("mars"),
            Self::Europa => maps!("europa"),
            Self::Jupiter => maps!("jupiter"),
            Self::Asteroid => maps!("asteroid"),
            Self::Pluto => maps!("pluto"),
            Self::Charon => maps!("charon"),
        };
        let decode = |bytes: &[u8]| image::load_from_memory(bytes).expect("the game's own maps are valid");
        let relief = decode(&relief).into_luma8();
        let radius = |uv| 1.0 + (sample(&relief, uv) - 128.0) / 255.0 * RELIEF_SPAN;
        let mut mesh = self.sphere(radius);
        if self.spins() {
            follow_relief(&mut mesh, radius);
            for index in 0..BOULDERS {
                mesh.append(boulder(index, radius));
            }
        }
        Ground { mesh, map: decode(&map).into_rgba8() }
    }

    /// A smooth ball of about the right colour.
    pub(crate) fn plain_ground(self) -> Ground {
        let [red, green, blue] = match self {
            Self::Moon | Self::Charon => [140, 138, 135],
            Self::Mars => [176, 104, 62],
            Self::Europa => [200, 196, 188],
            Self::Jupiter | Self::Pluto => [190, 160, 130],
            Self::Asteroid => [140, 128, 128],
        };
        Ground { mesh: self.sphere(|_| 1.0), map: RgbaImage::from_pixel(1, 1, Rgba([red, green, blue, 255])) }
    }

    /// The rotation that takes +z to the map's centre. Its angles match `WORLDS` in the script.
    fn tilt(self) -> Quat {
        let degrees: f32 = match self {
            Self::Moon | Self::Mars | Self::Europa => 68.0,
            Self::Pluto => 50.0,
            Self::Jupiter | Self::Asteroid | Self::Charon => 0.0,
        };
        turn(Vec3::x(), -degrees.to_radians())
    }

    /// Rings about the map's centre, closest together near it. `radius` is given a place in the map.
    fn sphere(self, radius: impl Fn([f32; 2]) -> f32) -> Mesh {
        let tilt = self.tilt();
        // A software renderer pays for each triangle, so a world that is smooth or small has fewer.
        let (columns, rings) = match self {
            Self::Jupiter => (56, 20),
            Self::Charon => (56, 26),
            Self::Europa | Self::Pluto => (64, 30),
            Self::Moon | Self::Mars | Self::Asteroid => (80, 36),
        };
        Mesh::grid(columns, rings, |u, v| {
            let (ring, height) = libm::sincosf(PI * v * (0.55 + 0.45 * v * v * v));
            let (sin, cos) = libm::sincosf(u.fract() * TAU);
            let direction = Vec3::new(ring * cos, ring * sin, height);
            let uv = in_map(direction);
            Vertex::plain(tilt * direction * radius(uv), tilt * direction, uv)
        })
    }
}

/// Where a unit `direction` is in a map whose centre is +z.
fn in_map(direction: Vec3) -> [f32; 2] {
    let half_chord = ((1.0 - direction.z) / 2.0).max(0.0).sqrt();
    let out = half_chord / (1.0 + 3.0 * half_chord * half_chord).sqrt();
    let way = direction.xy().try_normalize(0.0).unwrap_or_default();
    [0.5 + way.x * out, 0.5 - way.y * out]
}

fn sample(image: &GrayImage, uv: [f32; 2]) -> f32 {
    let last = (image.width() - 1) as f32;
    let [x, y] = uv.map(|along| (along * image.width() as f32 - 0.5).clamp(0.0, last - 0.001));
    let at = |right, down| f32::from(image.get_pixel(x as u32 + right, y as u32 + down)[0]);
    lerp(lerp(at(0, 0), at(1, 0), x.fract()), lerp(at(0, 1), at(1, 1), x.fract()), y.fract())
}

/// Leans the normals of a sphere that is not tilted to match its relief.
fn follow_relief(mesh: &mut Mesh, radius: impl Fn([f32; 2]) -> f32) {
    const STEP: f32 = 0.04;
    for vertex in &mut mesh.vertices {
        let up = vertex.normal;
        let toward = |offset: Vec3| radius(in_map((up + offset).normalize()));
        let slope = Vec3::from_fn(|axis, _| toward(Vec3::ith(axis, STEP)) - toward(Vec3::ith(axis, -STEP)));
        vertex.normal = (up - slope / (2.0 * STEP)).normalize();
    }
}

/// One of the asteroid's angular rocks, half sunk in the ground, whose map it shares.
fn boulder(index: u32, radius: impl Fn([f32; 2]) -> f32) -> Mesh {
    let chance = |draw: u32| {
        let hash = xxhash_rust::xxh3::xxh3_64(&(index << 8 | draw).to_le_bytes());
        (hash >> 40) as f32 / (1 << 24) as f32
    };
    let scatter = |draw: u32| Vec3::from_fn(|axis, _| 2.0 * chance(3 * draw + axis as u32) - 1.0);
    // The far side is never seen, so the last quarter of the points is left bare.
    let spread = fibonacci_point(index, BOULDERS * 4 / 3, 0.0);
    let up = (Vec3::new(spread.x, spread.z, spread.y) + scatter(0) * 0.15).normalize();
    let size = 0.028 + 0.075 * chance(255).powi(4);
    let mut centre = up * (radius(in_map(up)) + 0.1 * size);
    // Pieces move in the plane z = 0, so a rock that is near it must lie low.
    if centre.z.abs() < 0.3 + 1.3 * size {
        centre = up * centre.norm().min(1.055 - 1.25 * size);
    }
    let facing = Quat::from_scaled_axis(scatter(1) * PI);
    // The corners are a top, a bottom and two staggered rings of four.
    let corner = |number: u32| {
        let (ring, height) =
            [(0.0, 0.72), (0.85, 0.5), (0.85, -0.5), (0.0, -0.72)][number.div_ceil(4) as usize];
        let (sin, cos) = libm::sincosf((number as f32 + if number > 4 { 0.5 } else { 0.0 }) * TAU / 4.0);
        centre
            + facing * Vec3::new(ring * cos, ring * sin, height) * size * (0.9 + 0.25 * chance(10 + number))
    };
    let mut mesh = Mesh::default();
    for side in 0..4 {
        let [upper, next_upper, lower, next_lower] =
            [1 + side, 1 + (side + 1) % 4, 5 + side, 5 + (side + 1) % 4];
        for face in [
            [0, upper, next_upper],
            [upper, lower, next_upper],
            [next_upper, lower, next_lower],
            [9, next_lower, lower],
        ] {
            let points = face.map(corner);
            let normal = (points[1] - points[0]).cross(&(points[2] - points[0])).normalize();
            // Normals that lean out from the rock's centre make its edges look worn.
            let vertices = points.map(|point| {
                let worn = (normal + (point - centre) / size).normalize();
                Vertex::plain(point, worn, in_map((point + centre).normalize()))
            });
            mesh.append(Mesh { vertices: vertices.into(), indices: vec![0, 1, 2] });
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_has_relief_but_stays_clear_of_the_plane_that_pieces_move_in() {
        use Globe::*;
        for (globe, radius) in
            [(Moon, 12.0), (Mars, 16.0), (Europa, 12.0), (Asteroid, 5.0), (Pluto, 8.0), (Charon, 4.5)]
        {
            let points = globe.ground().mesh.vertices.into_iter().map(|vertex| vertex.position * radius);
            let heights =
                Vec::from_iter(points.filter(|point| point.z.abs() < 1.5).map(|point| point.norm() - radius));
            assert!(heights.iter().all(|&height| height <= 0.3), "{globe:?} is too high");
            assert!(heights.iter().any(|&height| height.abs() > 0.02), "{globe:?} is smooth");
        }
    }
}
