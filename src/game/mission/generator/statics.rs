//! An estimate of how firmly a structure stands, which is far cheaper than a trial.
//!
//! Each piece, from the last to the first, hands its weight and its load to the outermost two points that bear it.

use crate::assets::Stuff;
use crate::game::mission::MissionView;
use crate::game::mission::components::Role;
use crate::game::mission::survey::Placed;
use crate::math::figure::Vec2;

/// What is this near under a piece at rest bears it.
const RESTING: f32 = 0.06;
/// The margin of a piece that is welded on.
const WELDED: f32 = 0.6;

/// A point that bears a piece, and the index in the layout of the solid that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    pub point: Vec2,
    pub solid: usize,
}

#[derive(Clone, Copy, Default)]
struct Load {
    force: Vec2,
    /// About the origin.
    torque: f32,
}

impl Load {
    fn add(&mut self, force: Vec2, point: Vec2) {
        self.force += force;
        self.torque += point.perp(&force);
    }
}

/// The leftmost and the rightmost point of `earlier` that are `within` so much under a piece.
pub(super) fn bearings(
    view: MissionView,
    earlier: &[Placed],
    piece: &Placed,
    within: f32,
) -> Option<[Bearing; 2]> {
    let (up, mut meetings, mut found) = (up_at(view, piece), Vec::new(), Vec::new());
    for (solid, placed) in earlier.iter().enumerate() {
        piece.figure.sweep(-up, &placed.figure, &mut meetings);
        let near = meetings.drain(..).filter(|meeting| (-RESTING..within).contains(&meeting.travel));
        found.extend(near.map(|meeting| Bearing { point: meeting.point, solid }));
    }
    let across = |a: &&Bearing, b: &&Bearing| a.point.perp(&up).total_cmp(&b.point.perp(&up));
    Some([*found.iter().min_by(across)?, *found.iter().max_by(across)?])
}

/// The bearings of each solid of a structure at rest. Only pieces have any.
pub(super) fn bearings_at_rest(view: MissionView, layout: &[Placed]) -> Vec<Option<[Bearing; 2]>> {
    let of = |(index, solid): (usize, &Placed)| {
        bearings(view, &layout[..index], solid, RESTING).filter(|_| matches!(solid.role, Role::Piece(_)))
    };
    layout.iter().enumerate().map(of).collect()
}

/// How far, in cubes, the load on the least steady piece is from tipping it. `burden` is the weight, in steel
/// cubes, of what will later rest on the last piece, and where.
pub(super) fn margin(
    view: MissionView,
    layout: &[Placed],
    bearings: &[Option<[Bearing; 2]>],
    burden: (f32, Vec2),
) -> f32 {
    let weight = |mass: f32, point: Vec2| view.world.scene.gravity_at(point.push(0.0)).xy() * mass;
    let is_clamp =
        |index: usize| matches!(layout[index].role, Role::Piece(plan) if plan.stuff == Stuff::Clamp);
    let (mut loads, mut least) = (vec![Load::default(); layout.len()], f32::MAX);
    loads[layout.len() - 1].add(weight(burden.0, burden.1), burden.1);
    for (index, piece) in layout.iter().enumerate().rev() {
        let (Role::Piece(plan), Some([left, right])) = (piece.role, bearings[index]) else { continue };
        let centre = piece.frame.point(view.mission().geometry(plan).moments.centroid);
        loads[index].add(weight(view.mission().mass(plan), centre), centre);
        let Load { force, torque } = loads[index];
        if let Some(anchor) = [left, right].iter().find(|end| is_clamp(index) || is_clamp(end.solid)) {
            loads[anchor.solid].force += force;
            loads[anchor.solid].torque += torque;
            least = least.min(WELDED);
            continue;
        }
        let pressure = -force.dot(&up_at(view, piece));
        let [from_left, from_right] = [left, right].map(|end| (end.point.perp(&force) - torque) / pressure);
        if pressure <= 0.0 || from_left <= 0.0 || from_right >= 0.0 {
            return 0.0;
        }
        least = least.min(from_left).min(-from_right);
        let share = from_left / (from_left - from_right);
        loads[left.solid].add(force * (1.0 - share), left.point);
        loads[right.solid].add(force * share, right.point);
    }
    least
}

fn up_at(view: MissionView, piece: &Placed) -> Vec2 {
    let stretch = view.track().stretches().find(|stretch| stretch.is_far == piece.is_far);
    stretch.map_or(Vec2::y(), |stretch| (piece.frame.origin - stretch.centre).normalize())
}
