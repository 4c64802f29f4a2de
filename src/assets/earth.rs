//! Earth's globe and imagery, and the pictures of what is seen in its sky.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use fastnoise_lite::FastNoiseLite;
use image::{GenericImage, Rgba, RgbaImage};
use serde::{Deserialize, Serialize};

use super::Mesh;
use super::parcels::pixels;
use crate::math::{Quat, Vec3, smoothstep, turn};
use crate::platform::large_asset;

/// The elevator stands on the equator, in the sea between Sri Lanka and Sumatra and due south of Everest. The
/// opposite place, where a second player builds, is in the Pacific.
const BASE_LONGITUDE_DEG: f32 = 87.0;
/// How far east of north the opening camera looks. This puts coasts in view of both bases, and turns Africa toward a
/// camera that sees the whole globe.
const HEADING_DEG: f32 = 36.0;
/// The direction of the middle of the Sahara, over which there is no cloud.
const SAHARA: Vec3 = Vec3::new(0.03, 0.36, 0.93);
/// The weather tile repeats this many times round the equator.
const TILES_ROUND: f32 = 6.0;
/// The sheet of sprites has the cumulus down its left half, and the Moon at the top of its right half.
const SHEET_SIDE: u32 = 1024;

/// Turns the globe so that the elevator's place is on +y.
pub(crate) fn base_up() -> Quat {
    turn(Vec3::y(), HEADING_DEG.to_radians())
        * turn(Vec3::x(), -FRAC_PI_2)
        * turn(Vec3::y(), -BASE_LONGITUDE_DEG.to_radians())
}

/// Matches the inputs of shaders/earth.glsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct GlobeVertex {
    direction: Vec3,
    place_in_map: [f32; 2],
    place_in_tile: [f32; 2],
    /// From 0 for a clear sky to about 1 for an overcast one.
    cloudiness: f32,
}

/// The vertices and indices of a globe with this many quads round its equator. The vertices hold the weather on a
/// large scale: where it is cloudy, and a swirl that hides the tile's repeats.
pub(crate) fn globe(columns: u32) -> (Vec<GlobeVertex>, Vec<u32>) {
    let (sphere, base) = (Mesh::sphere(columns), base_up().inverse() * Vec3::y());
    let noise = FastNoiseLite::with_seed(3);
    let vertices = sphere.vertices.iter().map(|vertex| {
        let (direction, [u, v]) = (vertex.normal, vertex.uv);
        let field = |frequency: f32, offset: f32| {
            // The noise has features 100 units across. Squeezing it along y makes them lie east to west.
            let point = direction.component_mul(&Vec3::new(1.0, 1.5, 1.0)) * 100.0 * frequency;
            noise.get_noise_3d(point.x + offset, point.y, point.z)
        };
        let latitude = (0.5 - v) * PI;
        // Mercator's projection keeps the clouds' shapes, but cannot reach the poles, which are left clear.
        let north = latitude.clamp(-1.5, 1.5).tan().asinh() / TAU;
        let in_storm_tracks = smoothstep(0.5, 0.9, latitude.abs());
        let swirl = |offset| field(1.3, offset) * (0.025 + 0.09 * in_storm_tracks);
        let weather = 0.5 + 0.1 * in_storm_tracks + 0.4 * field(1.4, 900.0) + 0.15 * field(3.6, 0.0);
        let away_from_bases = smoothstep(0.12, 0.4, direction.cross(&base).norm());
        let away_from_desert = smoothstep(0.25, 0.55, (direction - SAHARA).norm());
        GlobeVertex {
            direction,
            place_in_map: vertex.uv,
            place_in_tile: [u * TILES_ROUND + swirl(300.0), swirl(600.0) - north * TILES_ROUND],
            cloudiness: weather * away_from_bases * away_from_desert * smoothstep(1.42, 1.15, latitude.abs()),
        }
    });
    (vertices.collect(), sphere.indices)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Pictures {
    #[serde(with = "pixels")]
    pub surface: RgbaImage,
    #[serde(with = "pixels")]
    pub weather: RgbaImage,
    #[serde(with = "pixels")]
    pub sprites: RgbaImage,
}

/// Decodes all of Earth's pictures, which is too slow for a frame.
pub(crate) fn pictures() -> Pictures {
    Pictures { surface: surface(), weather: weather(), sprites: sprites() }
}

/// An equirectangular map, with daylight colour in RGB and the brightness of city lights in alpha, so that one
/// lookup gives both.
fn surface() -> RgbaImage {
    let mut day = decode(&large_asset!("earth/day.jpg")).into_rgba8();
    let night = decode(&large_asset!("earth/night.jpg")).into_luma8();
    let scale = day.width() / night.width();
    for (x, y, pixel) in day.enumerate_pixels_mut() {
        pixel[3] = night.get_pixel(x / scale, y / scale)[0];
    }
    day
}

/// A tile that repeats. Its channels are how readily cloud forms, how the cloud's top is lit, how the water tilts,
/// and the first again from a little toward the Sun, which gives shadows.
fn weather() -> RgbaImage {
    let [clouds, tops, waves] = [
        large_asset!("earth/clouds.jpg"),
        large_asset!("earth/cloud_tops.jpg"),
        large_asset!("earth/waves.jpg"),
    ]
    .map(|bytes| decode(&bytes).into_luma8());
    let side = clouds.width();
    RgbaImage::from_fn(side, side, |x, y| {
        let toward_sun = clouds[((x + side - 7) % side, (y + side - 7) % side)];
        Rgba([clouds[(x, y)][0], tops[(x, y)][0], waves[(x, y)][0], toward_sun[0]])
    })
}

/// A picture in the sheet of sprites.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Picture {
    /// `scripts/make_clouds.py` paints four kinds, from 0 for the flattest to 3 for the tallest.
    Cumulus(u32),
    Moon,
}

impl Picture {
    /// Its top left corner in the sheet, and its size, in texels.
    fn cell(self) -> ([u32; 2], [u32; 2]) {
        match self {
            Self::Cumulus(kind) => ([0, 256 * kind], [512, 256]),
            Self::Moon => ([512, 0], [256, 256]),
        }
    }

    /// Its width over its height.
    pub(crate) fn aspect(self) -> f32 {
        let (_, [width, height]) = self.cell();
        width as f32 / height as f32
    }

    /// Where a place in the picture is in the sheet. Both run from 0 to 1, from the top left.
    pub(crate) fn in_sheet(self, place: [f32; 2]) -> [f32; 2] {
        let (corner, size) = self.cell();
        [0, 1].map(|axis| (corner[axis] as f32 + place[axis] * size[axis] as f32) / SHEET_SIDE as f32)
    }
}

/// Every [`Picture`], with premultiplied alpha.
fn sprites() -> RgbaImage {
    let mut sheet = RgbaImage::new(SHEET_SIDE, SHEET_SIDE);
    for (first, bytes) in [
        (Picture::Cumulus(0), large_asset!("earth/cumulus.png")),
        (Picture::Moon, large_asset!("sky/moon.png")),
    ] {
        let ([x, y], _) = first.cell();
        sheet.copy_from(&decode(&bytes).into_rgba8(), x, y).expect("the pictures fit the sheet");
    }
    sheet
}

fn decode(bytes: &[u8]) -> image::DynamicImage {
    image::load_from_memory(bytes).expect("the game's own imagery is valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_bases_stand_on_the_equator_in_open_sea() {
        let map = surface();
        for site in [Vec3::y(), -Vec3::y()] {
            let place = base_up().inverse() * site;
            assert!(place.y.abs() < 1e-5, "{place}");
            // The map has longitude 0, which is +z, in its middle.
            let column = ((0.5 + place.x.atan2(place.z) / TAU) * map.width() as f32) as u32;
            let two_degrees = map.width() / 180;
            for x in column - two_degrees..column + two_degrees {
                let Rgba([red, green, blue, _]) = map[(x, map.height() / 2)];
                assert!(blue > red && blue > green, "there is land in column {x}");
            }
        }
    }
}
