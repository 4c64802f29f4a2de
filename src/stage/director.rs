//! Moves the camera: eases between shots, and adds the player's orbit and zoom and a little shake.

use nalgebra::Vector2;

use super::shots::{self, FIELD_OF_VIEW, Shot};
use crate::game::{Ground, RunView};
use crate::math::{Vec3, ease_share, lerp, smoothstep, turn};
use crate::render::Camera;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Vantage {
    Follow,
    WholePlanet,
    Satellite,
}

pub(crate) struct Director {
    player: usize,
    vantage: Vantage,
    seconds_at_vantage: f32,
    shot: Shot,
    /// What the player has added by dragging: yaw and pitch.
    swing: Vector2<f32>,
    zoom: f32,
    ground: Ground,
    /// How far the subject is moved right of centre, now and as wanted, to make room for a menu.
    aside: f32,
    pub wanted_aside: f32,
    /// How hard the picture shakes, in half its heights.
    shake: f32,
}

impl Director {
    pub(crate) fn new(run: RunView, player: usize, aside: f32) -> Self {
        Self {
            player,
            vantage: Vantage::Follow,
            seconds_at_vantage: 0.0,
            shot: shots::follow(run, player),
            swing: Vector2::zeros(),
            zoom: 1.0,
            ground: run.ground_of(player),
            aside,
            wanted_aside: aside,
            shake: 0.0,
        }
    }

    pub(crate) fn next_vantage(&mut self) {
        self.change_vantage(match self.vantage {
            Vantage::Follow => Vantage::WholePlanet,
            Vantage::WholePlanet => Vantage::Satellite,
            Vantage::Satellite => Vantage::Follow,
        });
    }

    pub(crate) fn follow(&mut self) {
        self.change_vantage(Vantage::Follow);
    }

    fn change_vantage(&mut self, vantage: Vantage) {
        // The player's adjustments become part of the shot, so that they ease away with it.
        self.shot.frame *= turn(Vec3::y(), self.swing.x);
        self.shot.pitch += self.swing.y;
        self.shot.distance *= self.zoom;
        (self.vantage, self.seconds_at_vantage, self.swing, self.zoom) =
            (vantage, 0.0, Vector2::zeros(), 1.0);
    }

    pub(crate) fn vantage(&self) -> Vantage {
        self.vantage
    }

    /// Swings the camera by radians, round the subject and over it.
    pub(crate) fn orbit(&mut self, by: Vector2<f32>) {
        self.swing += by;
        self.swing.y = self.swing.y.clamp(-1.4 - self.shot.pitch, 1.5 - self.shot.pitch);
    }

    /// Positive steps move in.
    pub(crate) fn zoom(&mut self, steps: f32) {
        self.zoom = (self.zoom * 0.88_f32.powf(steps)).clamp(0.2, 5.0);
    }

    pub(crate) fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    /// With `reduced_motion` it cuts where it would have swept, and never shakes.
    pub(crate) fn advance(&mut self, run: RunView, seconds: f32, reduced_motion: bool) {
        self.seconds_at_vantage += seconds;
        let turning = run.mission().is_none() && run.site(self.player).orbit().is_turning;
        let (mut wanted, rate) = match self.vantage {
            Vantage::Follow if run.is_over => (shots::follow(run, self.player), 1.1),
            Vantage::Follow if run.mission().is_some() => (shots::follow(run, self.player), 1.8),
            Vantage::Follow => (shots::follow(run, self.player), 4.0),
            Vantage::WholePlanet => (shots::whole_planet(run, self.player), 2.5),
            Vantage::Satellite => {
                // It flies out to the satellite and then holds on tighter.
                let grip = smoothstep(0.3, 1.5, self.seconds_at_vantage);
                (shots::from_satellite(run, self.player), lerp(3.0, 7.0, grip))
            }
        };
        let mut share = ease_share(rate, seconds);
        if reduced_motion {
            wanted.frame = if turning { self.shot.frame } else { wanted.frame };
            let far = self.shot.frame.angle_to(&wanted.frame) > 0.5
                || (self.shot.distance / wanted.distance).ln().abs() > 0.2;
            share = if far { 1.0 } else { share };
        }
        self.shot = self.shot.toward(wanted, share);
        self.aside =
            lerp(self.aside, self.wanted_aside, if reduced_motion { 1.0 } else { ease_share(3.0, seconds) });
        self.shake *= if reduced_motion { 0.0 } else { 1.0 - ease_share(9.0, seconds) };
    }

    pub(crate) fn camera(&self) -> Camera {
        let Shot { focus, frame, pitch, distance, rise } = self.shot;
        let rotation = frame * turn(Vec3::y(), self.swing.x) * turn(Vec3::x(), -pitch - self.swing.y);
        let eye = focus + rotation * Vec3::z() * (distance * self.zoom);
        let lift = (self.ground.radius * 1.05 / self.ground.distance(eye).max(1e-3)).max(1.0);
        let above_ground = self.ground.point(self.ground.offset(eye) * lift);
        let near = (distance * self.zoom * 0.04).min(self.ground.altitude(above_ground) / 2.0);
        let phase = self.seconds_at_vantage * 50.0;
        let shift = Vector2::new(self.aside, rise)
            + Vector2::new(0.3 * (phase * 0.7).cos(), phase.sin()) * self.shake;
        Camera {
            eye: above_ground,
            rotation,
            distance: distance * self.zoom,
            field_of_view: FIELD_OF_VIEW,
            near,
            shift,
        }
    }
}
