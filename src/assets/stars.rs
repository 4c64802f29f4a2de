//! The Bright Star Catalogue.

use crate::math::Vec3;

#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Star {
    /// A unit vector toward the star, where +y is celestial north and +z is right ascension 0.
    pub direction: Vec3,
    pub magnitude: f32,
}

/// Every star of the catalogue, brightest first.
pub(crate) fn catalogue() -> Vec<Star> {
    csv::Reader::from_reader(include_bytes!("../../assets/stars.csv").as_slice())
        .deserialize()
        .map(|row| {
            let (declination, hours, magnitude): (f32, f32, f32) =
                row.expect("the embedded catalogue is valid");
            let (height, ring) = declination.to_radians().sin_cos();
            let (sin, cos) = (hours * 15.0).to_radians().sin_cos();
            Star { direction: Vec3::new(ring * sin, height, ring * cos), magnitude }
        })
        .collect()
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
}
