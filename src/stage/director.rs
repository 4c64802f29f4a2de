//! Points the camera.

use nalgebra::Vector2;

use crate::game::Game;
use crate::math::{Quat, Vec3, ease_share, lerp, smoothstep, turn};
use crate::render::Camera;

const FIELD_OF_VIEW: f32 = 0.87;
/// How far back to stand for each unit that must fit across the picture.
const DISTANCE_PER_UNIT: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vantage {
    Follow,
    WholeEarth,
    Satellite,
}

/// A camera as its distance and bearing from what it looks at, which is what eases well.
#[derive(Clone, Copy)]
struct Shot {
    focus: Vec3,
    /// Its y is up in the picture, and the camera stands on its z side.
    frame: Quat,
    /// Above the frame's horizon, in radians.
    pitch: f32,
    distance: f32,
}

pub struct Director {
    player: usize,
    pub vantage: Vantage,
    seconds_at_vantage: f32,
    shot: Shot,
    /// What the player has added by dragging: yaw and pitch.
    swing: Vector2<f32>,
    zoom: f32,
    earth_radius: f32,
    /// Makes room for a menu beside the subject.
    pub shift: Vector2<f32>,
}

impl Director {
    pub fn new(game: &Game, player: usize) -> Self {
        Self {
            player,
            vantage: Vantage::Follow,
            seconds_at_vantage: 0.0,
            shot: follow_shot(game, player),
            swing: Vector2::zeros(),
            zoom: 1.0,
            earth_radius: game.tuning().earth_radius,
            shift: Vector2::zeros(),
        }
    }

    pub fn next_vantage(&mut self) {
        self.vantage = match self.vantage {
            Vantage::Follow => Vantage::WholeEarth,
            Vantage::WholeEarth => Vantage::Satellite,
            Vantage::Satellite => Vantage::Follow,
        };
        (self.seconds_at_vantage, self.swing, self.zoom) = (0.0, Vector2::zeros(), 1.0);
    }

    pub fn vantage_name(&self) -> &'static str {
        match self.vantage {
            Vantage::Follow => "follow",
            Vantage::WholeEarth => "whole Earth",
            Vantage::Satellite => "satellite",
        }
    }

    /// In radians: round the subject, and over it.
    pub fn orbit(&mut self, by: Vector2<f32>) {
        self.swing += by;
        self.swing.y = self.swing.y.clamp(-1.4 - self.shot.pitch, 1.5 - self.shot.pitch);
    }

    /// Positive steps move in.
    pub fn zoom(&mut self, steps: f32) {
        self.zoom = (self.zoom * 0.88_f32.powf(steps)).clamp(0.2, 5.0);
    }

    pub fn advance(&mut self, game: &Game, blend: f32, seconds: f32) {
        self.seconds_at_vantage += seconds;
        let (wanted, rate) = match self.vantage {
            Vantage::Follow => (follow_shot(game, self.player), 2.5),
            Vantage::WholeEarth => (whole_earth_shot(game, self.player), 2.5),
            // It flies out to the satellite and then holds on tight.
            Vantage::Satellite => (
                satellite_shot(game, self.player, blend),
                lerp(3.0, 14.0, smoothstep(0.3, 1.5, self.seconds_at_vantage)),
            ),
        };
        let share = ease_share(rate, seconds);
        self.shot = Shot {
            focus: self.shot.focus.lerp(&wanted.focus, share),
            frame: self.shot.frame.try_slerp(&wanted.frame, share, 1e-6).unwrap_or(wanted.frame),
            pitch: lerp(self.shot.pitch, wanted.pitch, share),
            distance: lerp(self.shot.distance, wanted.distance, share),
        };
    }

    pub fn camera(&self) -> Camera {
        let Shot { focus, frame, pitch, distance } = self.shot;
        let rotation = frame * turn(Vec3::y(), self.swing.x) * turn(Vec3::x(), -pitch - self.swing.y);
        let eye = focus + rotation * Vec3::z() * (distance * self.zoom);
        let above_ground = eye * (self.earth_radius * 1.05 / eye.norm().max(1e-3)).max(1.0);
        let near = (distance * self.zoom * 0.02).min((above_ground.norm() - self.earth_radius) / 2.0);
        Camera { eye: above_ground, rotation, field_of_view: FIELD_OF_VIEW, near, shift: self.shift }
    }
}

fn orbit_frame_and_radius(game: &Game, player: usize) -> (Quat, f32) {
    let orbit = &game.sites()[player].fleet.orbit;
    (game.scene().world(orbit.object).rotation, orbit.radius)
}

/// Fits the stretch of the tower's line between two distances from Earth's centre.
fn spanning(frame: Quat, low: f32, high: f32, pitch: f32) -> Shot {
    Shot {
        focus: frame * Vec3::y() * ((low + high) / 2.0),
        frame,
        pitch,
        distance: (high - low) * DISTANCE_PER_UNIT,
    }
}

fn follow_shot(game: &Game, player: usize) -> Shot {
    let (frame, radius) = orbit_frame_and_radius(game, player);
    spanning(frame * turn(Vec3::y(), -0.26), -game.tuning().earth_radius * 1.2, radius + 3.6, 0.3)
}

fn whole_earth_shot(game: &Game, player: usize) -> Shot {
    let (frame, radius) = orbit_frame_and_radius(game, player);
    spanning(frame * turn(Vec3::y(), 0.5), -radius - 4.0, radius + 4.0, 0.3)
}

fn satellite_shot(game: &Game, player: usize, blend: f32) -> Shot {
    let satellite = game.sites()[player].fleet.current();
    let place = game.scene().world_during(satellite.object, blend);
    let focus = place.position + place.rotation * Vec3::new(0.0, -2.5, 0.0);
    Shot { focus, frame: place.rotation * turn(Vec3::y(), -0.9), pitch: 0.95, distance: 8.0 }
}
