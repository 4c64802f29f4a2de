//! The solver's judgement: how promising a structure looks, and which moves are worth a trial.

use super::Wanted;
use crate::assets::Stuff;
use crate::game::Game;
use crate::game::mission::components::{Laid, Role};
use crate::game::mission::rules::STEPS_PER_CUBE;
use crate::game::mission::survey::{self, Placed, Survey};
use crate::game::mission::{Aim, Build, Feat, MOST_STARS, MissionView, Move, PiecePlan};
use crate::math::figure::Vec2;
use crate::math::random::Random;

/// How one round searches. Rounds differ, so that what misleads one does not mislead the next.
pub(super) struct Taste {
    /// How many structures are kept after each move, and how many that stand are sought from each.
    pub width: usize,
    pub branches: usize,
    /// How much chance is mixed into each judgement.
    pub daring: f32,
    /// Whether a move may lose a piece.
    pub spares_pieces: bool,
    /// Whether a piece may be set where it will topple or slide. Such moves cannot be judged without a trial.
    pub is_reckless: bool,
    /// How much it is worth to keep the weight over the pads, to keep long pieces, and to build high.
    balance: f32,
    thrift: f32,
    climb: f32,
    /// Whether drops are tried between the half cubes too.
    is_off_grid: bool,
}

impl Taste {
    pub(super) fn for_round(round: u32, random: &mut Random) -> Self {
        let mut pick = |first: f32, most: f32| if round == 0 { first } else { random.range(0.0, most) };
        Self {
            width: 3 + round as usize,
            branches: (4 + round as usize / 3) * if round % 4 == 3 { 6 } else { 1 },
            daring: pick(0.1, 1.0),
            spares_pieces: round % 7 == 6,
            is_reckless: round % 4 == 3,
            balance: pick(0.5, 2.0),
            thrift: pick(0.5, 1.0),
            climb: pick(0.0, 0.5) * f32::from(round % 2 == 1),
            is_off_grid: round % 3 == 2,
        }
    }

    pub(super) fn whim(&self, random: &mut Random) -> f32 {
        random.range(-self.daring, self.daring)
    }

    /// `None` if what is wanted is out of reach.
    pub(super) fn promise_of(&self, game: &Game, wanted: Wanted) -> Option<f32> {
        let MissionView { world, build, .. } = game.view().mission()?;
        let is_spoilt = |&feat: &Feat| feat.is_limit() && !build.has_done(feat);
        if build.mission.feats.iter().filter(|feat| is_spoilt(feat)).count() as u8 > MOST_STARS - wanted.stars
        {
            return None;
        }
        self.promise(build, &survey::layout(world), &build.survey, &build.supply, wanted)
    }

    /// The moves that look best from where each piece would land, with the best last.
    pub(super) fn moves_to_try(&self, game: &Game, wanted: Wanted, random: &mut Random) -> Vec<Move> {
        const MOST_TRIALS_FOR_A_BRANCH: usize = 5;
        let Some(MissionView { world, build, .. }) = game.view().mission() else { return Vec::new() };
        let (mut layout, mut rated) = (survey::layout(world), Vec::new());
        for (slot, &piece) in build.hand().iter().enumerate() {
            let plan = build.mission.pieces[piece];
            if build.hand()[..slot].iter().any(|&earlier| build.mission.pieces[earlier] == plan) {
                continue;
            }
            let rest = Vec::from_iter(build.supply.iter().copied().filter(|&other| other != piece));
            for turn in 0..build.mission.geometry(plan).distinct_turns {
                for at in self.places(build, &layout, plan, turn, random) {
                    let rating = self.rate(build, &mut layout, (plan, turn, at), &rest, wanted);
                    rated.extend(rating.map(|rating| {
                        (rating + 2.0 * self.whim(random), Move { piece, turn: turn.into(), at })
                    }));
                }
            }
        }
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        let best = rated.len().saturating_sub(MOST_TRIALS_FOR_A_BRANCH * self.branches);
        rated[best..].iter().map(|&(_, each)| each).collect()
    }

    /// Each half cube of the pads' grids that is within reach.
    fn places(
        &self,
        build: &Build,
        layout: &[Placed],
        plan: PiecePlan,
        turn: u8,
        random: &mut Random,
    ) -> Vec<f32> {
        const STRIDE: f32 = 0.3;
        let [least, greatest] = build.mission.reach;
        let strides = (0..=((greatest - least) / STRIDE) as u32).map(|stride| least + stride as f32 * STRIDE);
        let mut places = Vec::from_iter(
            strides.map(|at| build.snapped(layout, plan, turn, build.track.clamp(at, [least, greatest]))),
        );
        places.sort_by(f32::total_cmp);
        places.dedup_by(|a, b| (*a - *b).abs() < 0.06);
        for at in &mut places {
            let shifted = *at + if self.is_off_grid { random.range(-0.25, 0.25) } else { 0.0 };
            *at = (build.track.clamp(shifted, [least, greatest]) * STEPS_PER_CUBE).round() / STEPS_PER_CUBE;
        }
        places
    }

    /// The promise of the structure with the piece left just where it first touches.
    fn rate(
        &self,
        build: &Build,
        layout: &mut Vec<Placed>,
        (plan, turn, at): (PiecePlan, u8, f32),
        rest: &[usize],
        wanted: Wanted,
    ) -> Option<f32> {
        let (geometry, landing) = (build.mission.geometry(plan), build.landing(layout, plan, turn, at));
        let (stretch, figure) = (build.track.stretch(at), geometry.figure.placed(landing.frame));
        let Some([left, right]) = landing.support else {
            return self
                .spares_pieces
                .then(|| self.promise(build, layout, &build.survey, rest, wanted))
                .flatten()
                .map(|promise| promise - 1.5);
        };
        let touches = |is_it: &dyn Fn(&Placed) -> bool| {
            layout.iter().any(|solid| is_it(solid) && solid.figure.distance(&figure, 0.1) < 0.1)
        };
        let is_blocked =
            layout.iter().any(|solid| solid.is_far != stretch.is_far && solid.figure.overlaps(&figure, 0.02));
        if is_blocked || touches(&|solid| solid.role == Role::Habitat) {
            return None;
        }
        let is_welded = plan.stuff == Stuff::Clamp
            || touches(&|solid| matches!(solid.role, Role::Piece(other) if other.stuff == Stuff::Clamp));
        let across = build.track.frame(crate::game::mission::Spot { at, height: 0.0 }).right();
        let weight = (landing.frame.point(geometry.moments.centroid) - landing.frame.origin).dot(&across);
        let margin = if is_welded { 0.5 } else { (weight - left).min(right - weight) };
        layout.push(Placed { role: Role::Piece(plan), is_far: stretch.is_far, frame: landing.frame, figure });
        let promise =
            self.promise(build, layout, &Survey::of(layout, &build.mission, build.track), rest, wanted);
        layout.pop();
        Some(match self.is_reckless {
            true => 0.15 * promise?,
            false => promise? + if margin < 0.03 { -3.0 } else { margin.min(0.4) },
        })
    }

    /// Greater is better, and 1 is about a cube's worth. `rest` is what is left of the supply.
    fn promise(
        &self,
        build: &Build,
        layout: &[Placed],
        survey: &Survey,
        rest: &[usize],
        wanted: Wanted,
    ) -> Option<f32> {
        let mission = &*build.mission;
        let length_left: f32 =
            rest.iter().map(|&piece| mission.geometry(mission.pieces[piece]).size.max()).sum();
        let feats = if wanted.stars == MOST_STARS { &mission.feats[..] } else { &[] };
        let mut height_wanted = if let Aim::Height(height) = mission.goal { height } else { 0.0 };
        let mut ceiling = if let Aim::Ceiling(height) = mission.goal { Some(height) } else { None };
        let mut markers = mission.beacons().len();
        for &feat in feats {
            match feat {
                Feat::Height(height) => height_wanted = height_wanted.max(height),
                Feat::Under(height) => ceiling = Some(height),
                Feat::Pickup(_) => markers += 1,
                Feat::Pieces(_) | Feat::NoneLost => {}
            }
        }
        let short = (height_wanted - survey.height).max(0.0);
        // The rest may be built on whatever stands highest, such as a raised pad.
        let footing = || {
            let corners = layout.iter().flat_map(|solid| solid.figure.corners());
            corners.map(|corner| build.track.stretch(0.0).height(corner)).fold(0.0, f32::max)
        };
        let is_too_high = short > length_left + 1.0 && height_wanted - footing() > length_left + 1.0;
        if is_too_high || ceiling.is_some_and(|height| !survey.stays_under(height + 0.3)) {
            return None;
        }
        // Closing a distance altogether is worth more than shortening it.
        let open = survey.gaps.iter().chain(&survey.markers[..markers]).chain(&survey.openings);
        let to_close: f32 = open.map(|&distance| distance + if distance > 0.0 { 0.7 } else { 0.0 }).sum();
        let (lopsidedness, slack) = weigh(build, layout);
        Some(match mission.goal {
            Aim::Ceiling(_) => -to_close - slack - 0.3 * self.thrift * survey.top,
            _ => {
                self.thrift * length_left + self.climb * survey.height
                    - short
                    - to_close
                    - self.balance * lopsidedness
            }
        })
    }
}

/// How far the weight on each pad is from its middle, in half widths, and how loosely the pieces are packed.
fn weigh(build: &Build, layout: &[Placed]) -> (f32, f32) {
    let pads = Vec::from_iter(layout.iter().filter(|solid| solid.role == Role::Pad).zip(&build.mission.pads));
    let (mut loads, mut area, mut raised) = (vec![(0.0, 0.0); pads.len()], 0.0, 0.0);
    for solid in layout {
        let Role::Piece(plan) = solid.role else { continue };
        let moments = build.mission.geometry(plan).moments;
        let centre: Vec2 = solid.frame.point(moments.centroid);
        let spot = build.track.spot(centre);
        let offsets =
            pads.iter().map(|(deck, _)| spot.at - build.track.spot(deck.frame.origin).at).enumerate();
        if let Some((pad, offset)) = offsets.min_by(|a, b| a.1.abs().total_cmp(&b.1.abs())) {
            let mass = build.mission.mass(plan);
            loads[pad] = (loads[pad].0 + mass, loads[pad].1 + mass * offset);
        }
        (area, raised) = (area + moments.area, raised + moments.area * spot.height);
    }
    let lopsidedness = loads
        .iter()
        .zip(&pads)
        .map(|(&(mass, moment), (_, pad))| 2.0 * (moment / f32::max(mass, 1.0)).abs() / pad.width);
    let width: f32 = build.mission.pads.iter().map(|pad| pad.width).sum();
    (lopsidedness.map(|share| share.min(1.5).powi(2)).sum(), (raised - area * area / (2.0 * width)) / 3.0)
}

/// Whether the goal is met, with the feats that are wanted, so that only its countdown and its test remain.
pub(super) fn is_complete(game: &Game, wanted: Wanted) -> bool {
    game.view().mission().is_some_and(|MissionView { build, .. }| {
        build.meets_goal()
            && 1 + build.mission.feats.iter().filter(|&&feat| build.has_done(feat)).count() as u8
                >= wanted.stars
    })
}

/// Whether a piece is moving too fast to end up anywhere useful.
pub(super) fn is_collapsing(view: MissionView) -> bool {
    let scene = &view.world.scene;
    let is_fast =
        |&(piece, _): &(_, Laid)| scene.body_state(piece).is_some_and(|body| body.velocity.norm() > 3.0);
    view.trial().is_none() && scene.all::<Laid>().iter().any(is_fast)
}
