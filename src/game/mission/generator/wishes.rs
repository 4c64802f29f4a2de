//! What a recipe wants of its next piece, and the drops that promise it.

use super::statics::{self, Bearing};
use super::yard::{Drop, Yard};
use super::{pick, rounded};
use crate::assets::{Form, Stuff};
use crate::game::mission::components::Role;
use crate::game::mission::forms::Geometry;
use crate::game::mission::rules::STEPS_PER_CUBE;
use crate::game::mission::survey::{self, Placed};
use crate::game::mission::{MissionView, Mount, PiecePlan, Spot};
use crate::math::figure::{Frame, Vec2};

/// A piece rocks down onto what is this near under it when it first touches.
const ROCKING: f32 = 0.45;
/// A drop must land alike when it is off by this much, which leaves room for the errors of two pieces.
const ELBOW_ROOM: f32 = 0.15;
/// The least margin against tipping, at the height of the pads.
const LEAST_MARGIN: f32 = 0.17;
/// Weighing one drop costs about as much as a tick.
const TICKS_A_DROP: u64 = 1;

/// A side is −1 for the left and 1 for the right.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    High,
    /// High, with its top over the place that was asked for.
    Centred,
    /// With a wide top, and firm enough to carry much more.
    Broad,
    /// Farther to this side than any piece so far.
    Out(f32),
    /// To this side, and able to bear so much weight on its tip.
    Ledge(f32, f32),
    /// Resting on the last piece, and weighing down this side of it.
    Tail(f32),
    /// Resting on two things, one on each side of the place that was asked for.
    Bridge,
    /// Low, and leaving no hollow under it.
    Snug,
}

/// A piece where it would first touch.
struct Candidate<'a> {
    drop: Drop,
    /// The site with the piece, which comes last.
    layout: &'a [Placed],
    bearings: [Bearing; 2],
    /// The place that was asked for, at the height of the pads.
    ground: Frame,
}

impl Yard<'_, '_> {
    /// The drops within `spread` of `near` that should stand, the best first.
    pub(super) fn promising(
        &mut self,
        (forms, stuff): (&[Form], Stuff),
        [near, spread]: [f32; 2],
        wish: Wish,
    ) -> Option<Vec<Drop>> {
        let game = self.game.as_ref()?.resume();
        let view = game.view().mission()?;
        let mut layout = survey::layout(view.world);
        let mut all_bearings = statics::bearings_at_rest(view, &layout);
        let (stretch, mut rated) = (view.track().stretch(near), Vec::new());
        let ground = stretch.frame(Spot { at: near, height: 0.0 });
        for &form in forms {
            let (plan, geometry) = (PiecePlan::new(form, stuff), Geometry::of(form));
            // A form that is already in the structure is less welcome.
            let staleness = self.drops.iter().filter(|drop| drop.form == form).count() as f32 * 0.6;
            for turn in 0..geometry.distinct_turns {
                let whim = pick(self.random, &[0.0, 0.2, 0.4, 0.6]) - staleness;
                let places = places(view, &layout, (plan, turn), [near, spread], wish);
                self.meter.count(places.len() as u64 * TICKS_A_DROP)?;
                for at in places {
                    let land = |at| view.build.landing(&layout, plan, turn, at);
                    let landing = land(at);
                    let is_roomy =
                        |side: f32| (land(at + side * ELBOW_ROOM).height - landing.height).abs() < 0.3;
                    if landing.support.is_none() || !is_roomy(-1.0) || !is_roomy(1.0) {
                        continue;
                    }
                    let (frame, is_far) = (landing.frame, stretch.is_far);
                    let piece = Placed {
                        role: Role::Piece(plan),
                        is_far,
                        frame,
                        figure: geometry.figure.placed(frame),
                    };
                    let Some(bearings) = statics::bearings(view, &layout, &piece, ROCKING) else { continue };
                    layout.push(piece);
                    all_bearings.push(Some(bearings));
                    let drop = Drop { form, stuff, turn, at };
                    let candidate = Candidate { drop, layout: &layout, bearings, ground };
                    let margin = statics::margin(view, &layout, &all_bearings, candidate.burden(wish));
                    // Gravity lines fan out, so an error in `at` grows with height.
                    if margin > LEAST_MARGIN * (1.0 + landing.height / stretch.radius) {
                        rated
                            .extend(candidate.rating(view, wish, margin).map(|rating| (rating + whim, drop)));
                    }
                    layout.pop();
                    all_bearings.pop();
                }
            }
        }
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(rated.into_iter().map(|(_, drop)| drop).collect())
    }
}

/// The half cubes that steering snaps to. Packed pieces go between them, since flush ones leave no room for error.
fn places(
    view: MissionView,
    layout: &[Placed],
    (plan, turn): (PiecePlan, u8),
    [near, spread]: [f32; 2],
    wish: Wish,
) -> Vec<f32> {
    let stride = if wish == Wish::Snug { 0.1 } else { 0.25 };
    let strides = (spread / stride) as i32;
    let place = |step: i32| {
        let at = near + step as f32 * stride;
        let is_free = wish == Wish::Snug || wish == Wish::Bridge || strides == 0;
        rounded(if is_free { at } else { view.build.snapped(layout, plan, turn, at) }, STEPS_PER_CUBE / 2.0)
    };
    let mut places = Vec::from_iter((-strides..=strides).map(place));
    places.dedup_by(|a, b| (*a - *b).abs() < 0.06);
    places
}

impl Candidate<'_> {
    fn piece(&self) -> &Placed {
        &self.layout[self.layout.len() - 1]
    }

    /// A point as how far it is to the right of the place that was asked for, and how far above it.
    fn local(&self, point: Vec2) -> Vec2 {
        let offset = point - self.ground.origin;
        Vec2::new(offset.dot(&self.right()), offset.dot(&self.ground.up))
    }

    /// The way that `at` grows, which on Charon is not the frame's own right.
    fn right(&self) -> Vec2 {
        self.ground.right() * if self.piece().is_far { -1.0 } else { 1.0 }
    }

    fn top(&self) -> f32 {
        self.piece().figure.corners().map(|corner| self.local(corner).y).fold(f32::MIN, f32::max)
    }

    /// How far its top reaches to one side.
    fn brink(&self, side: f32) -> f32 {
        let top = self.top();
        let corners = self.piece().figure.corners().map(|corner| self.local(corner));
        corners.filter(|corner| corner.y > top - 0.6).map(|corner| corner.x * side).fold(f32::MIN, f32::max)
    }

    fn burden(&self, wish: Wish) -> (f32, Vec2) {
        let Wish::Ledge(side, weight) = wish else { return (0.0, self.ground.origin) };
        (weight, self.ground.raised(self.top()).origin + self.right() * side * (self.brink(side) - 0.1))
    }

    /// Greater is better, and 1 is about a cube's worth. It is `None` if the wish is not met at all.
    fn rating(&self, view: MissionView, wish: Wish, margin: f32) -> Option<f32> {
        let (piece, earlier) = self.layout.split_last()?;
        let [left, right] = self.bearings;
        let (top, width) = (self.top(), self.brink(-1.0) + self.brink(1.0));
        let off_centre = (self.brink(1.0) - self.brink(-1.0)).abs() / 2.0;
        let is_piece = |solid: &&Placed| matches!(solid.role, Role::Piece(_)) && solid.is_far == piece.is_far;
        let extent = |solid: &Placed, side: f32| {
            let stretch = view.track().stretch(self.drop.at);
            solid.figure.corners().map(|corner| stretch.spot(corner).at * side).fold(f32::MIN, f32::max)
        };
        let is_on_last = [left, right].iter().all(|end| end.solid + 1 == earlier.len());
        let is_near_habitat = earlier
            .iter()
            .any(|solid| solid.role == Role::Habitat && solid.figure.distance(&piece.figure, 0.15) < 0.15);
        let is_on_girder = [left, right].iter().any(|end| earlier[end.solid].role == Role::Obstacle);
        if is_near_habitat || is_on_girder {
            return None;
        }
        match wish {
            Wish::High => Some(top + 2.0 * margin.min(0.5) - 0.1 * off_centre),
            Wish::Centred => (off_centre < width / 2.0 - 0.3).then_some(top + 2.0 * margin.min(0.5)),
            Wish::Broad => {
                (width > 1.5).then_some(0.1 * top + 0.3 * width + margin.min(1.0) - 0.3 * off_centre)
            }
            Wish::Out(side) => {
                let before =
                    earlier.iter().filter(is_piece).map(|solid| extent(solid, side)).fold(f32::MIN, f32::max);
                (extent(piece, side) > before + 0.3).then_some(2.0 * extent(piece, side) + margin.min(0.5))
            }
            Wish::Ledge(side, _) => (width > 1.5).then_some(2.0 * self.brink(side) + margin.min(0.5)),
            Wish::Tail(side) => {
                let lever = self.local(piece.frame.origin).x * side + 1.0;
                is_on_last.then_some(0.5 * lever * view.mission().mass(self.drop.plan()).min(4.0))
            }
            Wish::Bridge => {
                let is_across =
                    left.solid != right.solid && self.local(left.point).x * self.local(right.point).x < 0.0;
                is_across.then_some(-2.0 * self.local(piece.frame.origin).x.abs())
            }
            Wish::Snug => Some(self.snugness() - 0.5 * top - self.tilt(view)),
        }
    }

    /// It counts the piece's cells that have a neighbour, against those with a hollow under them.
    fn snugness(&self) -> f32 {
        let (piece, size) = (self.piece(), Geometry::of(self.drop.form).size);
        let is_filled = |point: Vec2| self.layout.iter().any(|solid| solid.figure.distance_to(point) < 0.1);
        let (mut rating, mut cells) = (0.0, 0.0);
        for index in 0..(size.x * size.y) as u8 {
            let [column, row] = [index % size.x as u8, index / size.x as u8].map(f32::from);
            let cell = piece.frame.point(Vec2::new(column + 0.5, row + 0.5) - size / 2.0);
            if piece.figure.distance_to(cell) > 0.0 {
                continue;
            }
            let is_touching = |way: Vec2| piece.figure.distance_to(cell + way) > 0.0 && is_filled(cell + way);
            let touches = [self.right(), -self.right()].into_iter().filter(|&way| is_touching(way)).count();
            let hollow = if is_filled(cell - self.ground.up) { 0.0 } else { 5.0 };
            rating += 1.5 * touches as f32 - hollow - 1.5 * self.local(cell).y;
            cells += 1.0;
        }
        rating / cells
    }

    /// How much the load would tip a see-saw.
    fn tilt(&self, view: MissionView) -> f32 {
        let Mount::Hinged { stiffness } = view.mission().pads[0].mount else { return 0.0 };
        let moment = |solid: &Placed| match solid.role {
            Role::Piece(plan) => view.mission().mass(plan) * self.local(solid.frame.origin).x,
            _ => 0.0,
        };
        15.0 * self.layout.iter().map(moment).sum::<f32>().abs() / stiffness
    }
}
