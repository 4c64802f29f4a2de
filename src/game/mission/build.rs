//! The state of a mission under way, and what follows from it: its goal, its stars and its hash.

use std::collections::VecDeque;
use std::sync::Arc;

use super::components::Solid;
use super::rules::{HAND_SIZE, HOLD_SECONDS, PATIENCE_SECONDS, SETTLE_SECONDS};
use super::survey::Survey;
use super::systems::crane::Crane;
use super::{Aim, Feat, Mission, Move, PiecePlan, Track, setup, survey};
use crate::game::score::Scorer;
use crate::game::world::World;
use crate::game::{Outcome, ticks};
use crate::math::figure::Frame;
use crate::scene::EmptyObject;

#[derive(Clone)]
pub(in crate::game) struct Build {
    pub(super) mission: Arc<Mission>,
    pub(super) track: Track,
    pub(super) crane: Crane,
    /// The pieces still to be dropped, as their places in the mission's supply.
    pub(super) supply: Vec<usize>,
    pub(super) moves: Vec<Move>,
    pub scorer: Scorer,
    pub ground_contacts: u32,
    pub(super) phase: Phase,
    /// The trials that will come once the last piece has settled.
    pub(super) trials_due: VecDeque<Trial>,
    /// Whether the structure has been through the weather or the shower since the last piece.
    pub(super) is_tested: bool,
    /// Whether sliding pads are at their other stop.
    pub(super) has_slid: bool,
    /// For how long all has been still, and how long it is since a piece or a trial disturbed it.
    pub(super) still_ticks: u64,
    pub(super) undisturbed_ticks: u64,
    /// For how long the goal has been held.
    pub(super) countdown_ticks: u64,
    pub(super) survey: Survey,
    pub(super) welds: Vec<[EmptyObject; 2]>,
    /// The piece to blame if the mission fails, and where it was.
    pub(super) culprit: Option<(PiecePlan, Frame)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Building,
    /// No piece can be dropped until it is over.
    Trial {
        trial: Trial,
        since: u64,
    },
    Won {
        since: u64,
    },
    /// An undo can still take it back.
    Failed(Failure),
}

/// Something that the world does to a structure between two pieces.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trial {
    Slide,
    Gust,
    Quake,
    Shower,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Failure {
    OutOfPieces,
    CrossedCeiling,
    /// A piece was lost where every one must be placed.
    PieceLost,
    HabitatStruck,
    HabitatCrushed,
    NeverSettled,
}

impl Build {
    pub(in crate::game) fn new(world: &mut World, mission: Arc<Mission>) -> Self {
        world.scene.physics_mut().suit_to_structures();
        world.scene.refresh_field();
        setup::lay_out(world, &mission);
        let track = mission.track();
        let mut build = Self {
            crane: Crane::new(world, &mission),
            supply: (0..mission.pieces.len()).collect(),
            moves: Vec::new(),
            scorer: Scorer::default(),
            ground_contacts: 0,
            phase: Phase::Building,
            trials_due: VecDeque::new(),
            is_tested: false,
            has_slid: false,
            still_ticks: ticks(SETTLE_SECONDS),
            undisturbed_ticks: 0,
            countdown_ticks: 0,
            survey: Survey::of(&survey::layout(world), &mission, track),
            welds: Vec::new(),
            culprit: None,
            mission,
            track,
        };
        super::systems::crane::fly(world, &mut build);
        // The satellite is drawn where it is, and not on its way there from where it was spawned.
        world.scene.begin_tick();
        build
    }

    /// The pieces that the player may choose among.
    pub(super) fn hand(&self) -> &[usize] {
        &self.supply[..self.supply.len().min(HAND_SIZE)]
    }

    /// The piece that the satellite holds.
    pub(super) fn held(&self) -> Option<PiecePlan> {
        self.hand().get(self.crane.chosen).map(|&index| self.mission.pieces[index])
    }

    pub(in crate::game) fn can_drop(&self) -> bool {
        self.phase == Phase::Building
            && self.trials_due.is_empty()
            && !self.is_dropping()
            && self.held().is_some()
    }

    pub(in crate::game) fn is_dropping(&self) -> bool {
        self.crane.lowering.is_some()
    }

    pub(super) fn is_still(&self) -> bool {
        self.still_ticks >= ticks(SETTLE_SECONDS)
    }

    /// Whether all is still, or has been waited for long enough.
    pub(super) fn has_settled(&self) -> bool {
        self.is_still() || self.undisturbed_ticks >= ticks(PATIENCE_SECONDS)
    }

    /// Whether physics is stopped, because all is at rest and nothing acts on it.
    pub(in crate::game) fn is_held(&self) -> bool {
        self.still_ticks >= ticks(HOLD_SECONDS) || (self.is_still() && self.is_dropping())
    }

    pub(super) fn disturb(&mut self) {
        (self.still_ticks, self.undisturbed_ticks, self.countdown_ticks) = (0, 0, 0);
    }

    /// Whether the structure, as last surveyed, does what the goal asks.
    pub(super) fn meets_goal(&self) -> bool {
        let survey = &self.survey;
        match &self.mission.goal {
            Aim::Height(height) => survey.reaches(*height),
            Aim::Ceiling(height) => {
                self.supply.is_empty() && self.scorer.lost() == 0 && survey.stays_under(*height)
            }
            Aim::Span => survey.gaps.is_empty(),
            Aim::Beacons(beacons) => survey.markers[..beacons.len()].iter().all(|&distance| distance == 0.0),
            Aim::Shelter { .. } => {
                self.is_tested
                    || self.supply.is_empty()
                    || survey.openings.iter().all(|&opening| opening == 0.0)
            }
        }
    }

    pub(super) fn has_done(&self, feat: Feat) -> bool {
        match feat {
            Feat::Pieces(most) => self.scorer.spawned() <= most,
            Feat::Height(height) => self.survey.reaches(height),
            Feat::Under(height) => self.survey.stays_under(height),
            Feat::NoneLost => self.scorer.lost() == 0,
            Feat::Pickup(_) => self.survey.markers.last() == Some(&0.0),
        }
    }

    /// Whether more pieces could still do good once the goal is met: for a star, or to strengthen a shelter.
    pub(super) fn may_build_on(&self) -> bool {
        let is_open =
            |&feat: &Feat| matches!(feat, Feat::Height(_) | Feat::Pickup(_)) && !self.has_done(feat);
        !self.supply.is_empty()
            && (self.mission.feats.iter().any(is_open) || !self.mission.meteors().is_empty())
    }

    pub(in crate::game) fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Won { .. } => Outcome::Won,
            Phase::Failed(_) => Outcome::Lost,
            Phase::Building | Phase::Trial { .. } => Outcome::Unfinished,
        }
    }

    pub(in crate::game) fn stars(&self) -> u8 {
        let feats = self.mission.feats.iter().filter(|&&feat| self.has_done(feat)).count();
        if self.outcome() == Outcome::Won { 1 + feats as u8 } else { 0 }
    }

    /// The structure's height in whole cubes.
    pub(in crate::game) fn whole_height(&self) -> u32 {
        (self.survey.height + super::rules::HEIGHT_SLACK) as u32
    }

    pub(in crate::game) fn worst_facing_deg(&self) -> f32 {
        self.crane.worst_facing_deg
    }

    /// A hash of every solid's pose, in the rules' own order, and of the aim and the score.
    pub(in crate::game) fn hash(&self, world: &World) -> u64 {
        let poses = world.in_order(|_: &Solid| true).into_iter().flat_map(|(object, _)| {
            let place = world.scene.world(object);
            let ([x, y, z], [i, j, k, w]) = (place.position.into(), place.rotation.coords.into());
            // Adding zero turns −0 into +0, since processors differ in the sign of a zero.
            [x, y, z, i, j, k, w].map(|number: f32| (number + 0.0).to_bits())
        });
        let aim =
            [self.crane.steps as u32, self.crane.turn.into(), self.crane.chosen as u32, self.scorer.score()];
        xxhash_rust::xxh3::xxh3_64(&Vec::from_iter(poses.chain(aim).flat_map(u32::to_le_bytes)))
    }
}
