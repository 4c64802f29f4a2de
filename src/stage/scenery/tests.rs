use super::*;
use crate::assets::earth::Picture;
use crate::assets::{BuiltinModel, MeshHandle};
use crate::game::{Game, Mode};
use crate::render::Backdrop;
use crate::stage::{DebugView, Runs, Stage};
use crate::storage::Settings;

fn opening_views(mode: Mode) -> Vec<View> {
    let game = Game::new(mode, 0);
    let runs = Runs { run: game.view(), ghost: None };
    Stage::new(runs.run).views(runs, [1280, 720], &Settings::default(), &DebugView::default())
}

/// A view with nothing in it but the landmarks, from Ascent's opening camera swung by `yaw` about the tower.
fn landmarks_at(sections: f32, yaw: f32) -> View {
    let mut view = opening_views(Mode::Ascent).remove(0);
    (view.draw_list, view.backdrop) = (Vec::new(), Backdrop::default());
    view.camera.eye = turn(Vec3::y(), yaw) * view.camera.eye;
    let site = Site { ground: Ground { centre: Vec3::zeros(), radius: 20.0 }, frame: Quat::identity() };
    landmarks::add(&mut view, ClimbSite { site, section_cubes: 8.0 }, sections);
    view
}

#[test]
fn the_sun_and_the_moon_are_in_every_players_opening_picture() {
    for view in [Mode::Ascent, Mode::Classic, Mode::Versus].into_iter().flat_map(opening_views) {
        let moon = view.backdrop.sprites.iter().find(|sprite| sprite.picture == Picture::Moon).unwrap();
        for point in [view.camera.eye + view.backdrop.sun_disc * 1000.0, moon.centre] {
            let spot = view.camera.locate(point, view.aspect()).unwrap();
            assert!(spot.min() > 0.0 && spot.x < 1.0 && spot.y < 0.5, "{spot}");
        }
    }
}

#[test]
fn each_section_brings_its_own_landmark() {
    for section in 1..=5_u8 {
        let view = landmarks_at(section.into(), 0.0);
        let has = |model: BuiltinModel| {
            view.draw_list
                .iter()
                .any(|(graphic, _)| graphic.mesh == model.into() && graphic.material.opacity == 1.0)
        };
        let seen = [
            has(BuiltinModel::Peak),
            view.backdrop.aurora.is_some(),
            has(BuiltinModel::Iss),
            view.backdrop.belt.is_some(),
            has(BuiltinModel::Gps),
        ];
        assert_eq!(seen, [1, 2, 3, 4, 5].map(|landmark| landmark <= section));
    }
}

#[test]
fn from_any_side_the_orbits_plane_is_between_the_eye_and_the_landmarks() {
    let mut checked = 0;
    for (sections, step) in [0.0, 2.5, 5.0].into_iter().flat_map(|at| (0..12_u8).map(move |step| (at, step)))
    {
        let view = landmarks_at(sections, f32::from(step) * std::f32::consts::TAU / 12.0);
        let clouds = view.backdrop.sprites.iter().filter(|sprite| sprite.opacity > 0.0);
        let mut points = Vec::from_iter(clouds.map(|sprite| sprite.centre));
        for (graphic, place) in &view.draw_list {
            if graphic.mesh != MeshHandle::from(BuiltinModel::Ship) {
                points.extend(
                    graphic.mesh.load().unwrap().vertices().map(|vertex| place.point(vertex.position)),
                );
            }
        }
        // Debris drifts by 2.2 cubes behind the plane.
        assert!(points.iter().all(|point| point.z * view.camera.eye.z.signum() < -2.2), "{sections}, {step}");
        checked += points.len();
    }
    assert!(checked > 0);
}
