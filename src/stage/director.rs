//! Moves the camera: eases between shots, and adds the player's orbit and zoom and a little shake.

use nalgebra::Vector2;

use super::effects::Jolt;
use super::fitting::Room;
use super::shots::{self, DOCKING_SECONDS, FIELD_OF_VIEW, Shot};
use crate::game::{Ground, RunView};
use crate::math::{Vec3, ease_share, lerp, smoothstep, turn};
use crate::render::Camera;

/// The camera stays this many of the planet's radii from its centre, or more.
const LOWEST_ORBIT: f32 = 1.05;
/// The planet counts as in view while it reaches about this many radians into the picture.
const LEAST_PLANET_ANGLE: f32 = 0.14;
/// The camera looks no more steeply up or down than this, in radians.
const STEEPEST: f32 = 1.5;
/// The factor on the camera's distance for one step of the wheel.
pub(crate) const ZOOM_STEP: f32 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Vantage {
    Follow,
    WholePlanet,
    Satellite,
}

/// What the player has added to the shot.
#[derive(Clone, Copy)]
struct Adjustment {
    /// The swings round the subject and over it are in radians.
    yaw: f32,
    pitch: f32,
    /// The factor on the distance.
    zoom: f32,
}

impl Adjustment {
    const NONE: Self = Self { yaw: 0.0, pitch: 0.0, zoom: 1.0 };

    fn only_yaw(self) -> Self {
        Self { yaw: self.yaw, ..Self::NONE }
    }
}

pub(crate) struct Director {
    player: usize,
    vantage: Vantage,
    seconds_at_vantage: f32,
    seconds_since_win: f32,
    shot: Shot,
    adjustment: Adjustment,
    ground: Ground,
    /// The room that the shot is fitted to, which eases toward what the interface now leaves.
    pub(super) room: Room,
    wanted_room: Option<Room>,
    /// Whether time has passed since the interface first told of its room. Until then there is nothing to ease from.
    has_been_seen: bool,
    /// How hard the picture shakes, in half its heights.
    shake: f32,
}

impl Director {
    pub(crate) fn new(run: RunView, player: usize) -> Self {
        Self {
            player,
            vantage: Vantage::Follow,
            seconds_at_vantage: 0.0,
            seconds_since_win: 0.0,
            shot: shots::follow(run, player, 0.0),
            adjustment: Adjustment::NONE,
            ground: run.ground_of(player),
            room: Room::default(),
            wanted_room: None,
            has_been_seen: false,
            shake: 0.0,
        }
    }

    pub(crate) fn wanted_room(&self) -> Room {
        self.wanted_room.unwrap_or_default()
    }

    pub(crate) fn set_room(&mut self, room: Room) {
        let eases = self.has_been_seen && room.aspect == self.room.aspect;
        self.room = if eases { self.room } else { room };
        self.wanted_room = Some(room);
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
        self.shot = self.adjusted(self.allowed());
        (self.vantage, self.seconds_at_vantage, self.adjustment) = (vantage, 0.0, Adjustment::NONE);
    }

    pub(crate) fn vantage(&self) -> Vantage {
        self.vantage
    }

    /// Swings the camera by radians, round the subject and over it, as far as it can without losing its bearings.
    pub(crate) fn orbit(&mut self, by: Vector2<f32>) {
        self.adjustment.yaw += by.x;
        let now = self.allowed();
        let pitch = (now.pitch + by.y).clamp(-STEEPEST - self.shot.pitch, STEEPEST - self.shot.pitch);
        self.adjustment = self.furthest(now, Adjustment { pitch, ..now });
    }

    /// Positive steps move in. Where that would lose its bearings, the camera rises to keep them.
    pub(crate) fn zoom(&mut self, steps: f32) {
        let now = self.allowed();
        let zoom = (now.zoom * ZOOM_STEP.powf(steps)).clamp(0.2, 5.0);
        let wanted = Adjustment { zoom, ..now };
        let overhead = Adjustment { pitch: STEEPEST - self.shot.pitch, ..wanted };
        self.adjustment = self.furthest(if self.keeps_bearings(overhead) { overhead } else { now }, wanted);
    }

    pub(crate) fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    /// Shakes less the further the blow is from what the camera looks at.
    pub(super) fn shake_for(&mut self, jolt: Jolt) {
        let away = (jolt.position - self.shot.focus).norm() / self.shot.distance;
        self.shake(jolt.strength * lerp(1.0, 0.15, smoothstep(0.6, 2.5, away)));
    }

    /// With `reduced_motion` it cuts where it would have swept, and never shakes.
    pub(crate) fn advance(&mut self, run: RunView, seconds: f32, reduced_motion: bool) {
        self.seconds_at_vantage += seconds;
        let site = run.mission().is_none().then(|| run.site(self.player));
        let has_won = site.is_some_and(|site| site.has_won());
        self.seconds_since_win = if has_won { self.seconds_since_win + seconds } else { 0.0 };
        let follow = || shots::follow(run, self.player, self.seconds_since_win);
        let (mut wanted, rate) = match self.vantage {
            Vantage::Follow if has_won && self.seconds_since_win < DOCKING_SECONDS => {
                // It may have half a turn to make, so it gathers speed.
                (follow(), lerp(0.5, 4.0, smoothstep(0.0, 0.9, self.seconds_since_win)))
            }
            Vantage::Follow if run.is_over => (follow(), 1.1),
            Vantage::Follow if site.is_none() => (follow(), 1.8),
            Vantage::Follow => (follow(), 4.0),
            Vantage::WholePlanet => (shots::whole_planet(run, self.player), 2.5),
            Vantage::Satellite => {
                // It flies out to the satellite and then holds on tighter.
                let grip = smoothstep(0.3, 1.5, self.seconds_at_vantage);
                (shots::from_satellite(run, self.player), lerp(3.0, 7.0, grip))
            }
        };
        let mut share = ease_share(rate, seconds);
        if reduced_motion {
            if site.is_some_and(|site| site.orbit().is_turning) {
                wanted.frame = self.shot.frame;
            }
            let far = self.shot.frame.angle_to(&wanted.frame) > 0.5
                || (self.shot.distance / wanted.distance).ln().abs() > 0.2;
            share = if far { 1.0 } else { share };
        }
        self.shot = self.shot.toward(wanted, share);
        self.room =
            self.room.toward(self.wanted_room(), if reduced_motion { 1.0 } else { ease_share(4.0, seconds) });
        self.has_been_seen = self.wanted_room.is_some();
        self.shake *= if reduced_motion { 0.0 } else { 1.0 - ease_share(9.0, seconds) };
    }

    pub(crate) fn camera(&self) -> Camera {
        let mut camera = self.camera_for(self.adjusted(self.allowed()));
        // Between two shots the camera may swing through the planet, so it is held above the ground.
        let lift = (self.ground.radius * LOWEST_ORBIT / self.ground.distance(camera.eye).max(1e-3)).max(1.0);
        camera.eye = self.ground.point(self.ground.offset(camera.eye) * lift);
        camera.near = camera.near.min(self.ground.altitude(camera.eye) / 2.0);
        let phase = self.seconds_at_vantage * 50.0;
        camera.shift += Vector2::new(0.3 * (phase * 0.7).cos(), phase.sin()) * self.shake;
        camera
    }

    fn camera_for(&self, shot: Shot) -> Camera {
        let rotation = shot.frame * turn(Vec3::x(), -shot.pitch);
        Camera {
            eye: shot.focus + rotation * Vec3::z() * shot.distance,
            rotation,
            distance: shot.distance,
            field_of_view: FIELD_OF_VIEW,
            near: shot.distance * 0.04,
            shift: self.room.axis(shot.rise),
        }
    }

    /// The shot as the player has swung it, moved back until its subjects fit, and then zoomed.
    fn adjusted(&self, Adjustment { yaw, pitch, zoom }: Adjustment) -> Shot {
        let Shot { focus, rise, pivot, keeps_pivot, .. } = self.shot;
        let (frame, pitch) = (self.shot.frame * turn(Vec3::y(), yaw), self.shot.pitch + pitch);
        let sides = self.room.sides(frame * turn(Vec3::x(), -pitch), rise);
        let distance = (self.shot.subjects.iter())
            .flat_map(|subject| sides.map(|side| subject.distance_to_fit(focus, side)))
            .fold(self.shot.distance, f32::max);
        // Zooming in leaves the pivot where it is in the picture.
        let focus = pivot.lerp(&focus, zoom.min(1.0));
        Shot { rise, pivot, keeps_pivot, ..Shot::of(focus, frame, pitch, distance * zoom) }
    }

    /// As much of the player's adjustment as still suits the shot, which changes as the tower grows.
    fn allowed(&self) -> Adjustment {
        self.furthest(self.adjustment.only_yaw(), self.adjustment)
    }

    /// The adjustment nearest to `wanted`, on the way there from `safe`, that keeps the camera's bearings.
    fn furthest(&self, mut safe: Adjustment, mut wanted: Adjustment) -> Adjustment {
        if self.keeps_bearings(wanted) {
            return wanted;
        }
        for _ in 0..12 {
            let (pitch, zoom) = (safe.pitch.midpoint(wanted.pitch), safe.zoom.midpoint(wanted.zoom));
            let halfway = Adjustment { pitch, zoom, ..wanted };
            if self.keeps_bearings(halfway) {
                safe = halfway;
            } else {
                wanted = halfway;
            }
        }
        safe
    }

    /// Whether the camera is above the ground, and sees the top of the tower and the planet. Where the shot itself
    /// shows little of the planet, it need show no more.
    fn keeps_bearings(&self, adjustment: Adjustment) -> bool {
        let Ground { centre, radius } = self.ground;
        let [shot, usual] = [adjustment, adjustment.only_yaw()].map(|adjustment| self.adjusted(adjustment));
        let eye = self.camera_for(shot).eye;
        let sight = shot.pivot - eye;
        let lowest = eye + sight * ((centre - eye).dot(&sight) / sight.norm_squared()).clamp(0.0, 1.0);
        let sees_top = self.angle_inside(shot, shot.pivot, 0.0) > 0.0 && self.ground.altitude(lowest) > 0.0;
        let [planet, usual_planet] = [shot, usual].map(|shot| self.angle_inside(shot, centre, radius));
        self.ground.distance(eye) >= radius * LOWEST_ORBIT
            && (sees_top || !shot.keeps_pivot)
            && planet >= usual_planet.min(LEAST_PLANET_ANGLE)
    }

    /// About how many radians a ball reaches into the free part of the picture. It is negative for one outside.
    fn angle_inside(&self, shot: Shot, centre: Vec3, radius: f32) -> f32 {
        let Camera { eye, rotation, .. } = self.camera_for(shot);
        let sides = self.room.sides(rotation, shot.rise);
        let outside = sides.iter().map(|side| (centre - eye).dot(&side.outward)).fold(f32::MIN, f32::max);
        let distance = (centre - eye).norm();
        // A large ball that is well behind the eye crosses every side's plane, and yet is not seen.
        let is_behind = (centre - eye).dot(&(rotation * Vec3::z())) > 0.3 * distance;
        if is_behind { -1.0 } else { (radius - outside) / distance }
    }
}
