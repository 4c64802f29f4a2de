//! Tests that draw with a real GL context and look at the pixels.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use nalgebra::Vector2;

use super::gl::{Attachments, Gpu, Program, Target, Viewport};
use super::*;
use crate::assets::{Globe, ImportedMesh, MeshHandle, Primitive};
use crate::math::{Quat, Vec3, turn};
use crate::platform::HeadlessContext;
use crate::scene::{Graphic, Shading, Transform};

const SIDE: u32 = 400;
const RADIUS: f32 = 20.0;

/// The point of the globe, which is not turned, at a latitude and a longitude.
fn on_earth(north: f32, east: f32) -> Vec3 {
    turn(Vec3::y(), east.to_radians()) * turn(Vec3::x(), -north.to_radians()) * Vec3::z() * RADIUS
}

/// Looks at `target` from `eye`, with north up.
fn camera(eye: Vec3, target: Vec3) -> Camera {
    Camera {
        eye,
        rotation: Quat::face_towards(&(eye - target), &Vec3::y()),
        distance: (eye - target).norm(),
        field_of_view: 0.9,
        near: 0.5,
        shift: Vector2::zeros(),
    }
}

/// A view of the globe, at the origin, and of the `extra` things.
fn view(camera: Camera, sun: Vec3, extra: &[(Graphic, Transform)]) -> View {
    let globe =
        (Graphic::new(Primitive::Sphere).shaded(Shading::Earth), Transform::default().sized(2.0 * RADIUS));
    View {
        camera,
        viewport: Viewport { origin: [0; 2], size: [SIDE; 2] },
        sun: sun.normalize(),
        seconds: 0.0,
        sky_rotation: Quat::identity(),
        draw_list: [&[globe], extra].concat(),
        imported: None,
        backdrop: Backdrop { sun_disc: -Vec3::y(), ..Backdrop::default() },
        sketch: Sketch::default(),
    }
}

/// Draws a view, and fails if the driver reports any error.
fn draw(quality: Quality, view: View) -> RgbaImage {
    let context = HeadlessContext::new().unwrap();
    let gpu = Gpu::new(&context.gl);
    assert_eq!(gpu.take_errors(), [""; 0]);
    let target = Target::new(&gpu, [SIDE; 2], Attachments::ColourAndDepth).unwrap();
    Renderer::new(&gpu, true).unwrap().draw(&target, (quality, 100), |_| vec![view], &[]).unwrap();
    assert_eq!(gpu.take_errors(), [""; 0], "at {quality:?}");
    target.read()
}

/// Looks straight down on `place` from `distance` above it, with north up.
fn picture(
    quality: Quality,
    place: Vec3,
    distance: f32,
    sun: Vec3,
    extra: &[(Graphic, Transform)],
) -> (RgbaImage, Camera) {
    let camera = camera(place + place.normalize() * distance, place);
    (draw(quality, view(camera, sun, extra)), camera)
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

#[test]
fn moving_the_camera_and_everything_in_view_leaves_the_picture_the_same() {
    // The view has ground, sky, stars, a built-in cube and an imported one, with their shadows.
    let desert = on_earth(22.0, 15.0);
    let (up, east) = (desert.normalize(), Vec3::y().cross(&desert).normalize());
    let cubes = [
        (Graphic::new(Primitive::Cube), Transform::at(desert + up * 2.0 + Vec3::y() * 2.0).sized(2.0)),
        (Graphic::new(MeshHandle::Imported), Transform::at(desert + up * 2.0 - Vec3::y() * 2.0).sized(2.0)),
    ];
    let moved_by = |offset: Vec3| {
        let mut view = view(camera(desert + up * 9.0 + east * 20.0, desert + up * 3.0), up + east, &cubes);
        view.imported = Some(Arc::new(ImportedMesh::new(Primitive::Cube.mesh().into())));
        view.camera.eye += offset;
        for (_, place) in &mut view.draw_list {
            place.position += offset;
        }
        view
    };
    for quality in [Quality::Low, Quality::High] {
        let [here, there] =
            [Vec3::zeros(), Vec3::new(-70.3, 41.7, -95.1)].map(|offset| draw(quality, moved_by(offset)));
        let differs =
            |(a, b): &(&Rgba<u8>, &Rgba<u8>)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 3);
        // Rounding may move the edge of a shape across a few pixels.
        let changed = here.pixels().zip(there.pixels()).filter(differs).count();
        assert!(changed < 30, "{changed} pixels differ at {quality:?}");
        assert!(here.pixels().filter(|pixel| pixel[0] > 100).count() > 10_000, "the picture is empty");
    }
}

fn globe_at(globe: Globe, centre: Vec3, radius: f32) -> (Graphic, Transform) {
    (Graphic::new(Primitive::Sphere).shaded(Shading::Globe(globe)), Transform::at(centre).sized(2.0 * radius))
}

/// A mission's view of the top of a world of radius 12 at the origin, which `draw_list` supplies.
fn site_view(draw_list: &[(Graphic, Transform)]) -> View {
    let camera = camera(Vec3::new(0.0, 18.0, 22.0), Vec3::y() * 14.0);
    View { draw_list: draw_list.into(), ..view(camera, Vec3::new(-0.55, 0.55, 0.63), &[]) }
}

fn differing_pixels(a: &RgbaImage, b: &RgbaImage) -> usize {
    a.pixels()
        .zip(b.pixels())
        .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12))
        .count()
}

#[test]
fn each_globe_is_drawn_with_detail_and_looks_like_no_other() {
    let pictures =
        Globe::ALL.map(|globe| draw(Quality::Low, site_view(&[globe_at(globe, Vec3::zeros(), 12.0)])));
    for (index, (globe, picture)) in Globe::ALL.iter().zip(&pictures).enumerate() {
        let row = Vec::from_iter((100..300).map(|x| picture.get_pixel(x, 340)[1]));
        let contrast: u32 = row.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum();
        assert!(contrast > 100, "{globe:?} has a contrast of {contrast}");
        for other in &pictures[..index] {
            assert!(differing_pixels(picture, other) > 20_000, "{globe:?}");
        }
    }
}

#[test]
fn home_is_the_nearest_globe_in_any_order_and_takes_shadows() {
    let cube = (Graphic::new(Primitive::Cube), Transform::at(Vec3::new(0.0, 13.0, 5.0)).sized(2.0));
    let mut list = [
        globe_at(Globe::Jupiter, Vec3::z() * -1500.0, 400.0),
        cube,
        globe_at(Globe::Mars, Vec3::zeros(), 12.0),
    ];
    let shaded = (draw(Quality::High, site_view(&list)), site_view(&[]).camera);
    list.reverse();
    assert_eq!(differing_pixels(&shaded.0, &draw(Quality::High, site_view(&list))), 0);
    assert_eq!(globes::home_first(&site_view(&list))[0].globe, Some(Globe::Mars));

    let bare = (draw(Quality::High, site_view(&list[..1])), shaded.1);
    let [lit, dark] =
        [bare, shaded].map(|shot| mean(around(&shot, Vec3::new(1.7, 11.5, 3.0), 1), |[red, ..]| red));
    assert!(dark < 0.8 * lit, "{dark} and {lit}");
}

#[test]
fn turning_the_sky_moves_the_stars_and_not_the_ground() {
    let [before, after] = [0.0, 0.5].map(|angle| {
        let view = site_view(&[globe_at(Globe::Asteroid, Vec3::zeros(), 12.0)]);
        draw(Quality::Low, View { sky_rotation: turn(Vec3::z(), angle), ..view })
    });
    assert!(differing_pixels(&before, &after) > 50);
    assert_eq!(before.get_pixel(200, 360), after.get_pixel(200, 360));
}

#[test]
fn medium_and_high_smooth_a_slanted_edge() {
    let square = Graphic::new(Primitive::Cube).shaded(Shading::Glowing);
    let place = Transform::default().rotated(turn(Vec3::z(), 0.3)).sized(4.0);
    let [low, medium, high] = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        let view = view(camera(Vec3::z() * 12.0, Vec3::zeros()), Vec3::z(), &[]);
        let picture = draw(quality, View { draw_list: vec![(square, place)], ..view });
        picture.pixels().filter(|pixel| (50..190).contains(&pixel[0])).count()
    });
    // The outline is about 680 pixels long, and a smooth one has a grey pixel at most of them.
    assert!(low == 0 && medium > 340 && high > 340, "{low}, {medium} and {high}");
}

#[test]
fn the_aurora_and_the_belt_are_seen_but_never_over_a_mesh() {
    // The cube stands between Earth and the near side of each ring.
    let cube = (Graphic::new(Primitive::Cube), Transform::at(Vec3::z() * 8.0).sized(26.0));
    let with = |backdrop| {
        let view = view(camera(Vec3::z() * 90.0, Vec3::zeros()), Vec3::z(), &[cube]);
        draw(Quality::Low, View { backdrop, ..view })
    };
    let (bare, ring) =
        (with(Backdrop::default()), Some(Ring { axis: Vec3::x(), radius: 36.0, brightness: 1.0 }));
    let face = |picture: &RgbaImage| image::imageops::crop_imm(picture, 130, 130, 140, 140).to_image();
    for backdrop in
        [Backdrop { aurora: ring, ..Backdrop::default() }, Backdrop { belt: ring, ..Backdrop::default() }]
    {
        let picture = with(backdrop);
        assert!(differing_pixels(&bare, &picture) > 300);
        assert_eq!(differing_pixels(&face(&bare), &face(&picture)), 0);
    }
}

fn program_with_samplers(gpu: &Gpu, samplers: &[(&str, u32)]) -> Program {
    Program::new(gpu, concat!("#define FLAT\n", shader!(flat "screen")), samplers).unwrap()
}

#[test]
#[should_panic(expected = "the shader declares no uniform called strides")]
fn only_a_declared_uniform_can_be_set_even_if_the_shader_never_reads_it() {
    let context = HeadlessContext::new().unwrap();
    let program = program_with_samplers(&Gpu::new(&context.gl), &[("picture", 0)]);
    program.set("stride", [0.0; 4]);
    program.set("strides", [0.0; 4]);
}

#[test]
#[should_panic(expected = "the shader declares no uniform called pitcure")]
fn a_misspelt_sampler_is_refused() {
    let context = HeadlessContext::new().unwrap();
    program_with_samplers(&Gpu::new(&context.gl), &[("pitcure", 0)]);
}
