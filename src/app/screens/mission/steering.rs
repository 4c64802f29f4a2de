//! Where the player wants the satellite, from keys, a pointer or a stick, or from the sweep of one-button play.

use crate::game::mission::{MissionView, STEPS_PER_CUBE};

/// A key must be held this long before it steers on by itself, at this speed in cubes/s.
const REPEAT_SECONDS: f32 = 0.25;
const SPEED: f32 = 6.0;
const FINE_STEP: f32 = 0.05;
/// The pointer is drawn to a half cube from this near.
const POINTER_SNAP: f32 = 0.17;
/// A stick that is pushed up or down, to turn the piece, also leans this far to a side.
const STICK_LEAN: f32 = 0.15;
const SWEEP_SPEED: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
enum Snap {
    None,
    Light,
    Always,
}

pub(super) struct Steering {
    /// The place asked for, before the snap.
    aim: f32,
    snap: Snap,
    held_seconds: f32,
    sweep_side: f32,
    /// Whether the player has steered at all.
    pub has_moved: bool,
}

impl Steering {
    pub(super) fn new(at: f32) -> Self {
        Self { aim: at, snap: Snap::Always, held_seconds: 0.0, sweep_side: 1.0, has_moved: false }
    }

    /// Goes to exactly this place.
    pub(super) fn set(&mut self, at: f32) {
        (self.aim, self.snap) = (at, Snap::None);
    }

    pub(super) fn point(&mut self, view: MissionView, at: f32, is_fine: bool) {
        self.move_to(
            view.track().clamp(at, view.mission().reach),
            if is_fine { Snap::None } else { Snap::Light },
        );
    }

    /// One press: to the next half cube on that `side`, or a fine step.
    pub(super) fn step(&mut self, view: MissionView, side: f32, is_fine: bool) {
        let (now, steer) =
            (self.at(view), |from, by| view.track().steer(from, side * by, view.mission().reach));
        self.held_seconds = 0.0;
        if is_fine {
            return self.move_to(steer(now, FINE_STEP), Snap::None);
        }
        let mut probes = (0..8).map(|probe| steer(now, 0.35 + 0.1 * probe as f32));
        let next = probes.find(|&probe| (view.snapped(probe) - now) * side > 0.12);
        self.move_to(next.unwrap_or(steer(now, 0.5)), Snap::Always);
    }

    /// Lets time pass with keys held toward `side` (−1, 0 or 1), or a stick pushed so far.
    pub(super) fn hold(&mut self, view: MissionView, side: f32, stick: f32, is_fine: bool, seconds: f32) {
        let is_pushed = side != 0.0 || stick.abs() > STICK_LEAN;
        self.held_seconds = if is_pushed { self.held_seconds + seconds } else { 0.0 };
        if self.held_seconds < REPEAT_SECONDS {
            return;
        }
        // A light push on the stick creeps, with no snap, so it reaches any place.
        let (speed, snap) = match side {
            0.0 => (SPEED * stick.powi(3), if stick.abs() < 0.5 { Snap::None } else { Snap::Always }),
            _ if is_fine => (side * SPEED / 8.0, Snap::None),
            _ => (side * SPEED, Snap::Always),
        };
        let from = if snap == self.snap { self.aim } else { self.at(view) };
        self.move_to(view.track().steer(from, speed * seconds, view.mission().reach), snap);
    }

    /// Sweeps to and fro over the whole reach.
    pub(super) fn sweep(&mut self, view: MissionView, seconds: f32) {
        let reach @ [least, greatest] = view.mission().reach;
        self.move_to(
            view.track().steer(self.aim, self.sweep_side * SWEEP_SPEED * seconds, reach),
            Snap::Always,
        );
        if self.aim <= least || self.aim >= greatest {
            self.sweep_side = if self.aim <= least { 1.0 } else { -1.0 };
        }
    }

    /// The steps to send, unless the satellite is steered there already.
    pub(super) fn order(&self, view: MissionView) -> Option<i16> {
        let [wanted, now] = [self.at(view), view.at()].map(|at| (at * STEPS_PER_CUBE).round() as i16);
        (wanted != now).then_some(wanted)
    }

    fn at(&self, view: MissionView) -> f32 {
        let snapped = if self.snap == Snap::None { self.aim } else { view.snapped(self.aim) };
        if self.snap == Snap::Light && (snapped - self.aim).abs() > POINTER_SNAP { self.aim } else { snapped }
    }

    fn move_to(&mut self, aim: f32, snap: Snap) {
        (self.aim, self.snap, self.has_moved) = (aim, snap, true);
    }
}
