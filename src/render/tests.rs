//! Facts of the picture.

use image::{Rgba, RgbaImage};
use nalgebra::Vector2;

use super::gl::{Gpu, Planes, Target};
use super::*;
use crate::assets::Primitive;
use crate::math::{Quat, Vec3, turn};
use crate::platform::HeadlessContext;
use crate::scene::{Graphic, Shading, Transform};

const SIDE: u32 = 400;
const RADIUS: f32 = 20.0;

/// The point of the globe, which is not turned, at a latitude and a longitude.
fn on_earth(north: f32, east: f32) -> Vec3 {
    turn(Vec3::y(), east.to_radians()) * turn(Vec3::x(), -north.to_radians()) * Vec3::z() * RADIUS
}

/// Looks straight down on `place` from `distance` above it, with north up.
fn picture(
    quality: Quality,
    place: Vec3,
    distance: f32,
    sun: Vec3,
    extra: &[(Graphic, Transform)],
) -> (RgbaImage, Camera) {
    let context = HeadlessContext::new().unwrap();
    let gpu = Gpu::new(&context.gl);
    assert_eq!(gpu.complaints(), [""; 0]);
    let rotation = Quat::face_towards(&place, &Vec3::y());
    let camera = Camera {
        eye: place + place.normalize() * distance,
        rotation,
        distance,
        field_of_view: 0.9,
        near: 0.5,
        shift: Vector2::zeros(),
    };
    let target = Target::new(&gpu, [SIDE; 2], Planes::ColourAndDepth).unwrap();
    let globe =
        (Graphic::new(Primitive::Sphere).shaded(Shading::Earth), Transform::default().sized(2.0 * RADIUS));
    let view = |_| {
        vec![View {
            camera,
            viewport: target.whole(),
            sun: sun.normalize(),
            seconds: 0.0,
            draw_list: [&[globe], extra].concat(),
            imported: None,
            sketch: Sketch::default(),
        }]
    };
    Renderer::new(&gpu, true).unwrap().draw(&target, (quality, 100), view, &[]).unwrap();
    assert_eq!(gpu.complaints(), [""; 0], "at {quality:?}");
    (target.read(), camera)
}

/// The pixels within `reach` of where a point appears.
fn around<'a>(
    (picture, camera): &'a (RgbaImage, Camera),
    point: Vec3,
    reach: u32,
) -> impl Iterator<Item = Rgba<u8>> + 'a {
    let centre = camera.locate(point, 1.0).unwrap().map(|along| (along * SIDE as f32) as u32);
    (centre.x - reach..=centre.x + reach)
        .flat_map(move |x| (centre.y - reach..=centre.y + reach).map(move |y| *picture.get_pixel(x, y)))
}

fn mean(pixels: impl Iterator<Item = Rgba<u8>>, of: impl Fn([f32; 4]) -> f32) -> f32 {
    let values: Vec<_> = pixels.map(|pixel| of(pixel.0.map(f32::from))).collect();
    values.iter().sum::<f32>() / values.len() as f32
}

#[test]
fn east_is_to_the_right_of_west_and_north_is_up_at_each_quality() {
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        // Over the coast of Mauritania, the Sahara must be on the right and the Atlantic on the left.
        let (picture, _) = picture(quality, on_earth(21.0, -17.0), 14.0, on_earth(10.0, 30.0), &[]);
        let warmth = |x: u32, y: u32| {
            mean(
                (0..3600).map(|index| *picture.get_pixel(x + index % 60, y + index / 60)),
                |[red, _, blue, _]| red - blue,
            )
        };
        assert!(
            warmth(300, 170) > 5.0 && warmth(40, 170) < -20.0,
            "{quality:?}: {} and {}",
            warmth(300, 170),
            warmth(40, 170)
        );
        // Below the middle and to the right is green Guinea; the same place above is desert.
        let redness = |y: u32| {
            mean(
                (0..900).map(|index| *picture.get_pixel(290 + index % 30, y + index / 30)),
                |[red, green, ..]| red - green,
            )
        };
        assert!(redness(140) > redness(300) + 3.0, "{quality:?}");
    }
}

#[test]
fn the_night_side_is_dark_with_lit_cities() {
    let (london, atlantic) = (on_earth(51.5, -0.1), on_earth(45.0, -20.0));
    let [day, night] = [london, -london].map(|sun| picture(Quality::Low, london, 14.0, sun, &[]));
    let brightness = |[red, green, blue, _]: [f32; 4]| (red + green + blue) / 3.0;
    let dark = mean(around(&night, atlantic, 10), brightness);
    assert!(dark < 45.0 && mean(around(&day, atlantic, 10), brightness) > 2.0 * dark, "{dark}");
    assert!(around(&night, london, 4).any(|Rgba([red, _, blue, _])| red > 150 && red > blue));
}

#[test]
fn a_cubes_shadow_falls_away_from_the_sun() {
    let desert = on_earth(22.0, 15.0);
    let (up, east) = (desert.normalize(), Vec3::y().cross(&desert).normalize());
    let cube = (Graphic::new(Primitive::Cube), Transform::at(desert + up * 1.5));
    for side in [east, -east] {
        // With the Sun 45° up, the shadow lands as far to the other side as the cube is high.
        let [bare, shaded] =
            [&[][..], &[cube]].map(|extra| picture(Quality::High, desert, 10.0, up + side, extra));
        let dimming = |point| {
            mean(around(&shaded, point, 3), |[red, ..]| red) / mean(around(&bare, point, 3), |[red, ..]| red)
        };
        assert!(dimming(desert - side * 1.5) < 0.75 && dimming(desert + side * 1.5) > 0.98);
    }
}
