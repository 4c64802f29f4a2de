//! The Bright Star Catalogue, and the Milky Way.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::parcels::pixels;
use crate::math::{Quat, Vec3};
use crate::platform::{as_bytes, large_asset};

#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Star {
    /// A unit vector toward the star, where +y is the galaxy's north pole and +z is its centre.
    pub direction: Vec3,
    pub magnitude: f32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct NightSky {
    #[serde(with = "as_bytes")]
    pub stars: Vec<Star>,
    #[serde(with = "pixels")]
    pub milky_way: RgbaImage,
}

/// Reads the Milky Way and the stars down to a magnitude, which is too slow for a frame.
pub(crate) fn night_sky(faintest: f32) -> NightSky {
    let stars = catalogue().into_iter().filter(|star| star.magnitude <= faintest);
    NightSky { stars: stars.collect(), milky_way: milky_way() }
}

/// Every star of the catalogue, brightest first.
fn catalogue() -> Vec<Star> {
    let galaxy = Quat::face_towards(&on_sky(-28.94, 17.761), &on_sky(27.13, 12.857));
    csv::Reader::from_reader(&*large_asset!("stars.csv"))
        .deserialize()
        .map(|row| {
            let (declination, hours, magnitude): (f32, f32, f32) =
                row.expect("the embedded catalogue is valid");
            Star { direction: galaxy.inverse() * on_sky(declination, hours), magnitude }
        })
        .collect()
}

/// The direction at a declination in degrees and a right ascension in hours, where +y is celestial north.
fn on_sky(declination: f32, hours: f32) -> Vec3 {
    let (height, ring) = declination.to_radians().sin_cos();
    let (sin, cos) = (hours * 15.0).to_radians().sin_cos();
    Vec3::new(ring * sin, height, ring * cos)
}

/// A band right round the galaxy's equator, with its centre in the middle. `scripts/make_sky.py` paints it.
fn milky_way() -> RgbaImage {
    let picture = image::load_from_memory(&large_asset!("sky/milky_way.jpg"));
    picture.expect("the embedded picture is valid").into_rgba8()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::angle_between;

    #[test]
    fn sirius_and_canopus_lead_36_degrees_apart() {
        let stars = catalogue();
        assert_eq!(stars[0].magnitude, -1.46);
        assert!((angle_between(stars[0].direction, stars[1].direction).to_degrees() - 36.2).abs() < 0.1);
    }

    #[test]
    fn sirius_has_its_published_galactic_coordinates() {
        let sirius = catalogue()[0].direction;
        let (longitude, latitude) =
            (sirius.x.atan2(sirius.z).to_degrees() + 360.0, sirius.y.asin().to_degrees());
        assert!((longitude - 227.23).abs() < 0.1 && (latitude + 8.89).abs() < 0.1, "{longitude}, {latitude}");
    }
}
