//! A mission under way, as the rest of the program sees it.

use super::build::Phase;
use super::components::Role;
use super::rules::COUNTDOWN_SECONDS;
use super::survey::{self, Landing, Placed, Survey};
use super::systems::crane::release_point;
use super::track::{DOUBLE_REACH, FAR_MIDDLE};
use super::{Build, Failure, Feat, Mission, Move, PiecePlan, Track, Trial};
use crate::game::world::World;
use crate::game::{Outcome, TICK_SECONDS};
use crate::math::Vec3;
use crate::math::figure::Frame;

#[derive(Clone, Copy)]
pub(crate) struct MissionView<'a> {
    pub(in crate::game) world: &'a World,
    pub(in crate::game) build: &'a Build,
    pub(in crate::game) blend: f32,
}

impl<'a> MissionView<'a> {
    pub(crate) fn mission(self) -> &'a Mission {
        &self.build.mission
    }

    pub(crate) fn track(self) -> Track {
        self.build.track
    }

    pub(crate) fn survey(self) -> &'a Survey {
        &self.build.survey
    }

    /// The places in the mission's supply of the pieces still to be dropped. The first few are the hand.
    pub(crate) fn supply(self) -> &'a [usize] {
        &self.build.supply
    }

    /// The held piece's index in the hand.
    pub(crate) fn chosen(self) -> usize {
        self.build.crane.chosen
    }

    pub(crate) fn held(self) -> Option<PiecePlan> {
        self.build.held()
    }

    pub(crate) fn turn(self) -> u8 {
        self.build.crane.turn
    }

    /// Where the satellite is steered to.
    pub(crate) fn at(self) -> f32 {
        self.build.crane.at()
    }

    /// The part of the satellite's reach that is over the first planet.
    pub(crate) fn near_reach(self) -> [f32; 2] {
        let [least, greatest] = self.mission().reach;
        [least, if self.track().stretch(greatest).is_far { DOUBLE_REACH } else { greatest }]
    }

    /// The part of its reach that is over the second planet, if any.
    pub(crate) fn far_reach(self) -> Option<[f32; 2]> {
        let greatest = self.mission().reach[1];
        self.track().stretch(greatest).is_far.then_some([FAR_MIDDLE - DOUBLE_REACH, greatest])
    }

    /// The moves made so far.
    pub(crate) fn moves(self) -> &'a [Move] {
        &self.build.moves
    }

    /// The next move of a solution, if the moves so far have been its own.
    pub(crate) fn next_move_of(self, solution: &[Move]) -> Option<Move> {
        let made = self.moves().len();
        solution.get(made).copied().filter(|_| self.lost() == 0 && self.moves_in_common(solution) == made)
    }

    /// For how many moves from the start the player kept to a solution, near enough.
    pub(crate) fn moves_in_common(self, solution: &[Move]) -> usize {
        let plan = |piece: usize| self.mission().pieces[piece];
        let is_alike = |&(made, meant): &(&Move, &Move)| {
            let turns = self.mission().geometry(plan(made.piece)).distinct_turns;
            made.piece == meant.piece
                && made.quarter_turns() % turns == meant.quarter_turns() % turns
                && (made.at - meant.at).abs() < 0.1
        };
        self.moves().iter().zip(solution).take_while(is_alike).count()
    }

    /// Whether the structure does what the goal asks, even if it has yet to stand still or be tested.
    pub(crate) fn meets_goal(self) -> bool {
        self.build.meets_goal()
    }

    pub(crate) fn dropped(self) -> u32 {
        self.build.scorer.spawned()
    }

    pub(crate) fn lost(self) -> u32 {
        self.build.scorer.lost()
    }

    pub(crate) fn can_drop(self) -> bool {
        self.build.can_drop()
    }

    pub(crate) fn is_dropping(self) -> bool {
        self.build.is_dropping()
    }

    /// Whether the last piece has settled, and the next can be dropped.
    pub(crate) fn is_ready(self) -> bool {
        self.can_drop() && self.build.has_settled()
    }

    /// Whether nothing more will happen unless the player acts.
    pub(crate) fn is_waiting(self) -> bool {
        self.outcome() != Outcome::Unfinished || (self.is_ready() && !self.build.meets_goal())
    }

    pub(crate) fn outcome(self) -> Outcome {
        self.build.outcome()
    }

    pub(crate) fn stars(self) -> u8 {
        self.build.stars()
    }

    /// Whether the feat would count if the mission were won now.
    pub(crate) fn has_done(self, feat: Feat) -> bool {
        self.build.has_done(feat)
    }

    /// Why the mission failed, and the piece to blame with where it was.
    pub(crate) fn failure(self) -> Option<(Failure, Option<(PiecePlan, Frame)>)> {
        if let Phase::Failed(failure) = self.build.phase { Some((failure, self.build.culprit)) } else { None }
    }

    pub(crate) fn seconds_since_win(self) -> Option<f32> {
        if let Phase::Won { since } = self.build.phase { Some(self.seconds_since(since)) } else { None }
    }

    /// The seconds left and the whole length of the countdown, while the goal is held.
    pub(crate) fn countdown(self) -> Option<[f32; 2]> {
        let is_counting = self.build.phase == Phase::Building && self.build.countdown_ticks > 0;
        is_counting.then_some([
            COUNTDOWN_SECONDS - self.build.countdown_ticks as f32 * TICK_SECONDS,
            COUNTDOWN_SECONDS,
        ])
    }

    /// Whether handling the next piece holds the countdown back, because more could still be gained.
    pub(crate) fn may_build_on(self) -> bool {
        self.build.may_build_on()
    }

    /// The trial under way, and the seconds since it began.
    pub(crate) fn trial(self) -> Option<(Trial, f32)> {
        if let Phase::Trial { trial, since } = self.build.phase {
            Some((trial, self.seconds_since(since)))
        } else {
            None
        }
    }

    /// Whether sliding pads are at their other stop.
    pub(crate) fn has_slid(self) -> bool {
        self.build.has_slid
    }

    /// Whether a piece that lay so would touch the habitat.
    pub(crate) fn would_crush(self, plan: PiecePlan, frame: Frame) -> bool {
        let figure = self.mission().geometry(plan).figure.placed(frame);
        survey::layout(self.world)
            .iter()
            .any(|solid| solid.role == Role::Habitat && solid.figure.distance(&figure, 0.02) < 0.02)
    }

    /// Where the held piece would first touch, and whether it has room there.
    pub(crate) fn landing(self) -> Option<(Landing, bool)> {
        let layout = survey::layout(self.world);
        let landing = self.build.landing(&layout, self.held()?, self.turn(), self.at());
        Some((landing, release_point(&layout, self.build).is_some()))
    }

    /// Where a piece would first touch if it were dropped so.
    pub(crate) fn landing_of(self, plan: PiecePlan, turn: u8, at: f32) -> Landing {
        self.build.landing(&survey::layout(self.world), plan, turn, at)
    }

    /// The `at` near this one that lands the held piece on a half cube of its pad.
    pub(crate) fn snapped(self, at: f32) -> f32 {
        let snapped = |plan| self.build.snapped(&survey::layout(self.world), plan, self.turn(), at);
        self.held().map_or(at, snapped)
    }

    /// The places of the satellite and of the piece that it carries.
    pub(crate) fn tether(self) -> Option<[Vec3; 2]> {
        let ends = [self.build.crane.satellite, self.build.crane.cargo?.0];
        Some(ends.map(|object| self.world.scene.world_during(object, self.blend).position))
    }

    /// Each piece of the structure and where it lies, in the order of their release.
    pub(crate) fn laid(self) -> Vec<(PiecePlan, Frame)> {
        let piece = |placed: Placed| match placed.role {
            Role::Piece(plan) => Some((plan, placed.frame)),
            _ => None,
        };
        survey::layout(self.world).into_iter().filter_map(piece).collect()
    }

    fn seconds_since(self, tick: u64) -> f32 {
        self.world.seconds_since(tick) + self.blend * TICK_SECONDS
    }
}

impl Build {
    pub(super) fn landing(&self, layout: &[Placed], plan: PiecePlan, turn: u8, at: f32) -> Landing {
        Landing::find(layout, self.track.stretch(at), &self.mission.geometry(plan).figure, turn, at)
    }

    /// Gravity lines fan out, so the grid is the nearest pad's own, taken at the height of the piece's underside.
    pub(super) fn snapped(&self, layout: &[Placed], plan: PiecePlan, turn: u8, at: f32) -> f32 {
        let (pad, stretch) = (self.mission.nearest_pad(at), self.track.stretch(at));
        let middle = match pad.mount {
            super::Mount::Sliding { by } if self.has_slid => pad.spot.at + by,
            _ => pad.spot.at,
        };
        let landing = self.landing(layout, plan, turn, at);
        let underside = landing
            .support
            .map_or(pad.spot.height, |_| landing.height - self.mission.geometry(plan).height(turn) / 2.0);
        let (radius, angle) = (stretch.radius + underside, (at - middle) / stretch.radius);
        let across = (libm::sinf(angle) * radius * 2.0).round() / 2.0;
        if angle.abs() > 1.0 {
            return at;
        }
        self.track.clamp(middle + libm::asinf(across / radius) * stretch.radius, self.mission.reach)
    }
}
