//! Where a recipe builds: a site on which any piece may be dropped, with the real rules.

use std::sync::Arc;

use super::wishes::Wish;
use super::{Meter, Order, pick, rounded};
use crate::assets::{Form, Stuff};
use crate::game::mission::components::Role;
use crate::game::mission::survey::{self, Placed};
use crate::game::mission::{Aim, Feat, Mission, Mount, Move, Mover, Pad, PiecePlan, Spot};
use crate::game::run::Snapshot;
use crate::game::{Game, Outcome, Scenario};
use crate::math::random::Random;

/// So many forms of a palette are weighed together. With more, the best of it would be in every mission.
const FORMS_WEIGHED: usize = 3;
/// So many of their most promising drops are tried, before the next forms are weighed.
const MOST_TRIALS: usize = 3;
/// A steady drop also works this far to either side.
const NUDGE: f32 = 0.1;
/// A piece that takes longer than this to come to rest is not to be relied on.
const MOST_TICKS_TO_SETTLE: u64 = 700;
/// The greatest height and gap that a file may hold.
const OUT_OF_REACH: f32 = 28.0;
const WIDEST_GAP: f32 = 24.0;

#[derive(Clone, Copy)]
pub(super) struct Drop {
    pub form: Form,
    pub stuff: Stuff,
    pub turn: u8,
    pub at: f32,
}

impl Drop {
    pub(super) fn plan(self) -> PiecePlan {
        PiecePlan::new(self.form, self.stuff)
    }

    /// Its image on the other side of `at` 0.
    pub(super) fn mirrored(self) -> Self {
        let pairs = [[Form::L, Form::J], [Form::S, Form::Z], [Form::Wedge, Form::Ramp]];
        let pair = pairs.iter().find(|pair| pair.contains(&self.form));
        let form = pair.map_or(self.form, |pair| pair[usize::from(pair[0] == self.form)]);
        Self { form, turn: (4 - self.turn) % 4, at: 0.0 - self.at, ..self }
    }
}

pub(crate) struct Yard<'a, 'b> {
    /// The mission so far. A recipe gives it a site first, and its goal and feats last.
    pub(super) mission: Mission,
    /// The moves so far, and the run that they led to.
    pub(super) drops: Vec<Drop>,
    pub(super) game: Option<Snapshot>,
    /// How many moves the solution is to have.
    pub(super) moves: usize,
    pub(super) random: &'a mut Random,
    pub(super) meter: &'a mut Meter<'b>,
}

/// A level steel pad.
pub(super) fn pad(at: f32, width: f32) -> Pad {
    Pad { spot: Spot { at, height: 0.0 }, width, slope_deg: 0.0, is_icy: false, mount: Mount::Fixed }
}

impl<'a, 'b> Yard<'a, 'b> {
    pub(super) fn new(order: Order, random: &'a mut Random, meter: &'a mut Meter<'b>) -> Self {
        let mut mission = Mission {
            id: String::new(),
            source: String::new(),
            title: String::new(),
            line: String::new(),
            world: order.world,
            pieces: vec![PiecePlan::new(Form::Cube, Stuff::Steel)],
            model: None,
            pads: Vec::new(),
            girders: Vec::new(),
            goal: Aim::Height(OUT_OF_REACH),
            feats: [Feat::NoneLost, Feat::Height(OUT_OF_REACH)],
            weather: None,
            reach: [0.0; 2],
            gap: WIDEST_GAP,
            solution: Vec::new(),
        };
        mission.reach = mission.track().limits();
        Self { mission, drops: Vec::new(), game: None, moves: order.moves(), random, meter }
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        pick(self.random, items)
    }

    pub(super) fn moves_left(&self) -> usize {
        self.moves.saturating_sub(self.drops.len())
    }

    /// Lays out the site with these pads, and makes the moves so far on it.
    pub(super) fn open(&mut self, pads: &[Pad]) -> Option<()> {
        self.mission.pads = pads.into();
        self.game = Some(Game::of(Scenario::of_mission(Arc::new(self.mission.clone())), 0).snapshot());
        std::mem::take(&mut self.drops).into_iter().try_for_each(|drop| self.place(drop))
    }

    /// Makes this very move, if it stands.
    pub(super) fn place(&mut self, drop: Drop) -> Option<()> {
        self.game = Some(self.trial(drop)?);
        self.drops.push(drop);
        Some(())
    }

    /// Makes a steady move that meets the wish, with a form of the palette, within a `spread` of a place.
    pub(super) fn lay(&mut self, palette: &[Form], stuff: Stuff, around: [f32; 2], wish: Wish) -> Option<()> {
        let mut palette = palette.to_vec();
        self.random.shuffle(&mut palette);
        palette.chunks(FORMS_WEIGHED).find_map(|forms| {
            let promising = self.promising((forms, stuff), around, wish)?;
            promising.into_iter().take(MOST_TRIALS).find_map(|drop| {
                for by in [-NUDGE, NUDGE] {
                    self.trial(Drop { at: drop.at + by, ..drop })?;
                }
                self.place(drop)
            })
        })
    }

    /// The run after a drop, if its piece stays about where it landed and moves no other.
    fn trial(&mut self, drop: Drop) -> Option<Snapshot> {
        let mut game = self.game.as_ref()?.resume();
        let build = game.build_mut()?;
        // The second piece is never dropped. It keeps the mission from failing for want of one.
        Arc::make_mut(&mut build.mission).pieces = vec![drop.plan(); 2];
        build.supply = vec![0, 1];
        let (start, view) = (game.ticks_played(), game.view().mission()?);
        let mut expected = view.laid();
        expected.push((drop.plan(), view.landing_of(drop.plan(), drop.turn, drop.at).frame));
        let slack = if self.mission.pads[0].mount == Mount::Fixed { 0.45 } else { 0.9 };
        let mut mover = Mover::new(vec![Move { piece: 0, turn: drop.turn.into(), at: drop.at }]);
        let has_stood = loop {
            let (view, ticks) = (game.view().mission()?, game.ticks_played() - start);
            let has_settled = mover.made() == 1 && view.is_ready();
            if has_settled || ticks.is_multiple_of(30) {
                let laid = view.laid();
                let has_moved = laid.iter().zip(&expected).any(|((_, now), (_, then))| {
                    (now.origin - then.origin).norm() > slack || now.up.dot(&then.up) < 0.9
                });
                let has_failed =
                    has_moved || ticks > MOST_TICKS_TO_SETTLE || view.outcome() != Outcome::Unfinished;
                if has_failed || has_settled {
                    break !has_failed && laid.len() == expected.len();
                }
            }
            game.tick(mover.command(view));
        };
        self.meter.count(game.ticks_played() - start)?;
        has_stood.then(|| game.snapshot())
    }

    /// Where each piece lies, in the order of the moves.
    pub(super) fn pieces(&self) -> Vec<Placed> {
        let game = self.game.as_ref().map(Snapshot::resume);
        let layout = game.and_then(|game| Some(survey::layout(game.view().mission()?.world)));
        layout.into_iter().flatten().filter(|solid| matches!(solid.role, Role::Piece(_))).collect()
    }

    /// The corners of the piece of a move, over the world that it was dropped on.
    pub(super) fn corners(&self, index: usize) -> Vec<Spot> {
        let stretch = self.mission.track().stretch(self.drops[index].at);
        self.pieces()[index].figure.corners().map(|corner| stretch.spot(corner)).collect()
    }

    /// The greatest height of the piece of a move.
    pub(super) fn top(&self, index: usize) -> f32 {
        self.corners(index).iter().map(|corner| corner.height).fold(0.0, f32::max)
    }

    /// The greatest height of any piece.
    pub(super) fn summit(&self) -> f32 {
        (0..self.drops.len()).map(|index| self.top(index)).fold(0.0, f32::max)
    }

    /// The index of the last move.
    pub(super) fn last(&self) -> usize {
        self.drops.len() - 1
    }

    /// The `at` of the last move, and `spread`, for laying the next piece on or near it.
    pub(super) fn near_last(&self, spread: f32) -> [f32; 2] {
        [rounded(self.drops[self.last()].at, 4.0), spread]
    }
}
