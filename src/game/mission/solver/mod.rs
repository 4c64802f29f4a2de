//! A beam search for moves that win, played with the real rules.
//!
//! Each round keeps the few most promising structures after each move. A round that fails is followed by a wider
//! and more daring one. The search is bounded by trials and not by the clock, so it gives the same moves anywhere.

mod guess;

use rayon::prelude::*;

use self::guess::Taste;
use super::measures::won_with_errors;
use super::{Move, Mover};
use crate::game::run::Snapshot;
use crate::game::{Game, Outcome};
use crate::math::random::Random;

/// This many drops are tried at once.
const BATCH: usize = 8;
/// A steady move also works this far to either side.
const NUDGE: f32 = 0.07;
const WIDEST_BEAM: usize = 48;

/// What counts as a solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub stars: u8,
    /// It must also win when every move is a little off.
    pub steady: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Search {
    Going,
    Found(Vec<Move>),
    /// What is wanted is plainly out of reach from the start.
    Hopeless,
}

/// A structure, and the moves that led to it from the start.
struct Node {
    snapshot: Snapshot,
    moves: Vec<Move>,
    promise: f32,
}

enum Tried {
    Won(Vec<Move>),
    Stands(Box<Node>),
    Failed,
}

pub(crate) struct Solver {
    start: Snapshot,
    wanted: Wanted,
    round: u32,
    taste: Taste,
    random: Random,
    /// The structures after some number of moves, the best of them last, and the best after one more.
    beam: Vec<Node>,
    next_beam: Vec<Node>,
    /// The structure being built on, the moves still to try on it with the best last, and how many have stood.
    parent: Option<Node>,
    untried: Vec<Move>,
    stood: usize,
    pub trials: u64,
}

impl Solver {
    /// Searches from wherever the game has got to.
    pub(crate) fn new(game: &Game, wanted: Wanted) -> Self {
        let mut random = Random::new(0, 0);
        Self {
            start: game.snapshot(),
            wanted,
            round: 0,
            taste: Taste::for_round(0, &mut random),
            random,
            beam: Vec::new(),
            next_beam: Vec::new(),
            parent: None,
            untried: Vec::new(),
            stood: 0,
            trials: 0,
        }
    }

    /// Does a little more of the search: some tens of milliseconds.
    pub(crate) fn advance(&mut self) -> Search {
        let Some(parent) =
            self.parent.as_ref().filter(|_| !self.untried.is_empty() && self.stood < self.taste.branches)
        else {
            return self.take_next_parent();
        };
        let count = (self.taste.branches - self.stood).clamp(2, BATCH);
        let batch = self.untried.split_off(self.untried.len().saturating_sub(count));
        self.trials += batch.len() as u64;
        let results: Vec<_> = batch.par_iter().rev().map(|&next| self.try_move(parent, next)).collect();
        for tried in results {
            match tried {
                Tried::Won(moves) if self.is_fair(&moves) => return Search::Found(moves),
                Tried::Stands(mut node) => {
                    node.promise += self.taste.whim(&mut self.random);
                    self.stood += 1;
                    self.keep(*node);
                }
                Tried::Won(_) | Tried::Failed => {}
            }
        }
        Search::Going
    }

    fn take_next_parent(&mut self) -> Search {
        if self.beam.is_empty() {
            self.beam = std::mem::take(&mut self.next_beam);
        }
        let parent = match self.beam.pop() {
            Some(node) => node,
            None => {
                let mut game = self.start.resume();
                play_until_ready(&mut game, &mut Mover::new(Vec::new()));
                if game.view().mission().is_none_or(|view| !view.can_drop()) {
                    return if game.is_over() { Search::Found(Vec::new()) } else { Search::Hopeless };
                }
                self.taste = Taste::for_round(self.round, &mut self.random);
                if self.taste.promise_of(&game, self.wanted).is_none() {
                    return Search::Hopeless;
                }
                self.round += 1;
                Node { snapshot: game.snapshot(), moves: Vec::new(), promise: 0.0 }
            }
        };
        self.untried = self.taste.moves_to_try(&parent.snapshot.resume(), self.wanted, &mut self.random);
        (self.parent, self.stood) = (Some(parent), 0);
        // Weighing the moves counts as a trial, so that a search with no move worth trying still uses up its limit.
        self.trials += 1;
        Search::Going
    }

    fn keep(&mut self, node: Node) {
        let place = self.next_beam.partition_point(|kept| kept.promise < node.promise);
        self.next_beam.insert(place, node);
        if self.next_beam.len() > self.taste.width.min(WIDEST_BEAM) {
            self.next_beam.remove(0);
        }
    }

    fn try_move(&self, parent: &Node, next: Move) -> Tried {
        let moves = [&parent.moves[..], &[next]].concat();
        let Some(game) = self.play(parent, next) else { return Tried::Failed };
        let promise = self.taste.promise_of(&game, self.wanted);
        let is_steady = |side: f32| {
            let nudged = self.play(parent, Move { at: next.at + side * NUDGE, ..next });
            nudged.and_then(|game| self.taste.promise_of(&game, self.wanted))
                > promise.map(|promise| promise - 0.4)
        };
        let is_worth_keeping = |promise: f32| {
            self.next_beam.len() < self.taste.width || promise + self.taste.daring > self.next_beam[0].promise
        };
        if guess::is_complete(&game, self.wanted) {
            let mut ending = game.snapshot().resume();
            Mover::new(Vec::new()).play(&mut ending, |_, _, _| ());
            if ending.summary().stars >= Some(self.wanted.stars) {
                return Tried::Won(moves);
            }
        }
        match promise.filter(|_| game.view().mission().is_some_and(|view| view.can_drop())) {
            Some(promise)
                if !self.wanted.steady
                    || (is_worth_keeping(promise) && is_steady(1.0) && is_steady(-1.0)) =>
            {
                Tried::Stands(Box::new(Node { snapshot: game.snapshot(), moves, promise }))
            }
            _ => Tried::Failed,
        }
    }

    /// Plays one move until it has settled. It is `None` if a piece falls, or the mission fails.
    fn play(&self, parent: &Node, next: Move) -> Option<Game> {
        let mut game = parent.snapshot.resume();
        let (lost, dropped) = game.view().mission().map(|view| (view.lost(), view.dropped()))?;
        let mut mover = Mover::new(vec![next]);
        loop {
            let view = game.view().mission()?;
            let is_falling = !self.taste.is_reckless
                && game.ticks_played().is_multiple_of(8)
                && guess::is_collapsing(view);
            if view.outcome() != Outcome::Unfinished && (view.outcome() == Outcome::Lost || mover.made() == 0)
                || (!self.taste.spares_pieces && (view.lost() > lost || is_falling))
            {
                return None;
            }
            if mover.made() == 1 && has_come_to_rest(view) {
                return (view.dropped() > dropped).then_some(game);
            }
            game.tick(mover.command(view));
        }
    }

    /// Only a whole solution can be tried with errors.
    fn is_fair(&self, moves: &[Move]) -> bool {
        let game = self.start.resume();
        let whole = game.view().mission().filter(|view| view.dropped() == 0 && self.wanted.steady);
        whole.is_none_or(|view| won_with_errors(&view.build.mission, moves) >= 0.9)
    }
}

fn play_until_ready(game: &mut Game, mover: &mut Mover) {
    while let Some(view) = game.view().mission().filter(|&view| !has_come_to_rest(view)) {
        game.tick(mover.command(view));
    }
}

/// Whether the mission is decided, or the next move can be made, or the countdown has begun.
fn has_come_to_rest(view: super::MissionView) -> bool {
    view.outcome() != Outcome::Unfinished || view.is_ready() || view.countdown().is_some()
}
