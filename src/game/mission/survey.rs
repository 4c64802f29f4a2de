//! Measuring a structure against its mission, by what really touches what.

use super::components::{Role, Solid};
use super::rules::{HABITAT_SIZE, HEIGHT_SLACK, MARKER_RADIUS, METEOR_DISTANCE, METEOR_RADIUS, TOUCH};
use super::track::Stretch;
use super::{Aim, Meteor, Mission, Spot, Track};
use crate::game::world::World;
use crate::math::Vec3;
use crate::math::figure::{Figure, Frame, Meeting, Vec2};
use crate::scene::{EmptyObject, Transform};

/// A solid where it now lies.
#[derive(Clone)]
pub(super) struct Placed {
    pub role: Role,
    pub is_far: bool,
    pub frame: Frame,
    pub figure: Figure,
}

/// Every solid, in the order of its arrival.
pub(super) fn solids(world: &World) -> Vec<(EmptyObject, Placed)> {
    let place = |(object, solid): (EmptyObject, Solid)| {
        let frame = flattened(world.scene.world(object));
        (object, Placed { role: solid.role, is_far: solid.is_far, frame, figure: solid.figure.placed(frame) })
    };
    world.in_order(|_: &Solid| true).into_iter().map(place).collect()
}

pub(super) fn layout(world: &World) -> Vec<Placed> {
    solids(world).into_iter().map(|(_, placed)| placed).collect()
}

/// A transform as seen from in front of the orbit's plane.
pub(super) fn flattened(place: Transform) -> Frame {
    let up = (place.rotation * Vec3::y()).xy().try_normalize(1e-6).unwrap_or(Vec2::y());
    Frame { origin: place.position.xy(), up }
}

pub(crate) fn in_space(frame: Frame) -> Transform {
    Transform::at(frame.origin.push(0.0))
        .rotated(crate::math::turn(Vec3::z(), libm::atan2f(-frame.up.x, frame.up.y)))
}

/// Where a piece that is lowered along the gravity line first touches something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub frame: Frame,
    /// The height of the piece's middle there.
    pub height: f32,
    /// How far left and right of its middle it will soon be borne. It is `None` if there is only the ground.
    pub support: Option<[f32; 2]>,
}

impl Landing {
    /// `figure` is the piece's own, before its quarter turns.
    pub(super) fn find(layout: &[Placed], stretch: Stretch, figure: &Figure, turn: u8, at: f32) -> Self {
        const START_HEIGHT: f32 = 48.0;
        /// Corners that would meet within this much more travel take weight once the piece has rocked.
        const ROCKING: f32 = 0.35;
        let start = stretch.frame(Spot { at, height: START_HEIGHT });
        let turned = (0..turn).fold(start, |frame, _| Frame { up: -frame.right(), ..frame });
        let (falling, mut meetings) = (figure.placed(turned), Vec::<Meeting>::new());
        for solid in layout.iter().filter(|solid| solid.is_far == stretch.is_far) {
            falling.sweep(-start.up, &solid.figure, &mut meetings);
        }
        let underside =
            falling.corners().map(|corner| (start.origin - corner).dot(&start.up)).fold(0.0, f32::max);
        let to_ground = START_HEIGHT + stretch.radius - stretch.ground_radius - underside;
        let first = meetings.iter().map(|meeting| meeting.travel).fold(to_ground, f32::min);
        let bearing = meetings.iter().filter(|meeting| first < to_ground && meeting.travel < first + ROCKING);
        let offsets = bearing.map(|meeting| [(meeting.point - start.origin).dot(&start.right()); 2]);
        let support = offsets.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        Self {
            frame: Frame { origin: start.origin - start.up * first, ..turned },
            height: START_HEIGHT - first,
            support,
        }
    }
}

/// How a structure stands against its mission. The structure is the pieces that are joined to a pad.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Survey {
    /// The greatest height of the structure over the first planet, and the point where that is.
    pub height: f32,
    pub summit: Vec2,
    /// The greatest height of any piece, and that piece's index in the layout.
    pub top: f32,
    pub(super) topmost: Option<usize>,
    /// The indices in the layout of the pieces that have fallen across to the other world, and are joined only to it.
    pub(super) crossed: Vec<usize>,
    /// The indices in the layout of the pads and the structure.
    pub(super) joined: Vec<usize>,
    /// Each gap that must still be closed to join all the pads.
    pub gaps: Vec<f32>,
    /// The points that face each other across each of those.
    pub gap_ends: Vec<[Vec2; 2]>,
    /// The structure's distance from each beacon, and then from the pickup. It is 0 where they touch.
    pub markers: Vec<f32>,
    /// How far the nearest piece or girder is from the path of each meteor. It is 0 where that is blocked.
    pub openings: Vec<f32>,
}

impl Survey {
    pub(super) fn of(layout: &[Placed], mission: &Mission, track: Track) -> Self {
        let groups = groups(layout);
        let is_piece = |index: &usize| matches!(layout[*index].role, Role::Piece(_));
        let is_joined = |index: &usize| {
            (0..layout.len()).any(|pad| layout[pad].role == Role::Pad && groups[pad] == groups[*index])
        };
        let joined = Vec::from_iter((0..layout.len()).filter(is_joined));
        let mut survey = Self::default();
        for index in (0..layout.len()).filter(is_piece) {
            let stretch = track.stretches().find(|stretch| stretch.is_far == layout[index].is_far);
            for corner in layout[index].figure.corners() {
                let height = stretch.map_or(0.0, |stretch| stretch.height(corner));
                if height > survey.top {
                    (survey.top, survey.topmost) = (height, Some(index));
                }
                if height > survey.height && !layout[index].is_far && joined.contains(&index) {
                    (survey.height, survey.summit) = (height, corner);
                }
            }
        }
        for spot in mission.beacons().iter().copied().chain(mission.pickup()) {
            let point = track.frame(spot).origin;
            let nearest =
                joined.iter().map(|&index| layout[index].figure.distance_to(point)).fold(f32::MAX, f32::min);
            survey.markers.push((nearest - MARKER_RADIUS).max(0.0));
        }
        let is_at_home = |&index: &usize| {
            let is_home_pad =
                |pad: &usize| layout[*pad].role == Role::Pad && layout[*pad].is_far == layout[index].is_far;
            joined.iter().any(|pad| groups[*pad] == groups[index] && is_home_pad(pad))
        };
        let is_abroad = |index: usize| {
            track.stretch(track.spot(layout[index].frame.origin).at).is_far != layout[index].is_far
        };
        survey.crossed =
            joined.iter().copied().filter(|index| !is_at_home(index) && is_abroad(*index)).collect();
        if mission.goal == Aim::Span {
            (survey.gaps, survey.gap_ends) = gaps(layout, &joined, groups).into_iter().unzip();
        }
        for &meteor in mission.meteors() {
            survey.openings.push(opening(layout, mission, meteor));
        }
        Self { joined, ..survey }
    }

    pub(crate) fn reaches(&self, height: f32) -> bool {
        self.height >= height - HEIGHT_SLACK
    }

    pub(crate) fn stays_under(&self, height: f32) -> bool {
        self.top <= height + HEIGHT_SLACK
    }
}

/// For each solid, a number that it shares with all that it is joined to through pieces and pads.
fn groups(layout: &[Placed]) -> Vec<usize> {
    let mut groups = Vec::from_iter(0..layout.len());
    for (index, piece) in layout.iter().enumerate().filter(|(_, solid)| matches!(solid.role, Role::Piece(_)))
    {
        for (other, solid) in layout[..index].iter().enumerate() {
            let carries = matches!(solid.role, Role::Pad | Role::Piece(_));
            if carries
                && groups[other] != groups[index]
                && piece.figure.distance(&solid.figure, TOUCH) < TOUCH
            {
                merge(&mut groups, index, other);
            }
        }
    }
    groups
}

fn merge(groups: &mut [usize], first: usize, second: usize) {
    let (old, new) = (groups[first], groups[second]);
    for group in groups.iter_mut().filter(|group| **group == old) {
        *group = new;
    }
}

/// The shortest gaps whose closing would make one group of all the `joined` solids, by Kruskal's method.
fn gaps(layout: &[Placed], joined: &[usize], mut groups: Vec<usize>) -> Vec<(f32, [Vec2; 2])> {
    let mut gaps = Vec::new();
    loop {
        let mut shortest = (f32::MAX, None);
        for (&first, &second) in
            joined.iter().flat_map(|first| joined.iter().map(move |second| (first, second)))
        {
            if groups[first] < groups[second] {
                let distance = layout[first].figure.distance(&layout[second].figure, shortest.0);
                shortest = if distance < shortest.0 { (distance, Some((first, second))) } else { shortest };
            }
        }
        let (gap, Some((first, second))) = shortest else { return gaps };
        let [from, to] = [first, second].map(|index| &layout[index]);
        gaps.push((
            gap,
            [from.figure.nearest_point(to.frame.origin), to.figure.nearest_point(from.frame.origin)],
        ));
        merge(&mut groups, first, second);
    }
}

fn opening(layout: &[Placed], mission: &Mission, meteor: Meteor) -> f32 {
    let path = mission.meteor_path(meteor).raised(METEOR_DISTANCE / 2.0);
    let path = Figure::rectangle(Vec2::new(METEOR_RADIUS, METEOR_DISTANCE)).placed(path);
    let shields = layout.iter().filter(|solid| matches!(solid.role, Role::Piece(_) | Role::Obstacle));
    shields.fold(METEOR_DISTANCE, |nearest, solid| solid.figure.distance(&path, nearest).min(nearest))
}

impl Mission {
    /// The frame at the middle of the habitat, which stands on the pad under it.
    pub(crate) fn habitat(&self) -> Option<Frame> {
        let Aim::Shelter { at, .. } = self.goal else { return None };
        let (track, pad) = (self.track(), self.nearest_pad(at));
        let deck = track.frame(pad.spot);
        let along = (track.frame(Spot { at, ..pad.spot }).origin - deck.origin).dot(&deck.right());
        Some(Frame { origin: deck.point(Vec2::new(along, HABITAT_SIZE[1] / 2.0)), ..deck })
    }

    /// A frame at the habitat whose y points to where the meteor comes from.
    pub(crate) fn meteor_path(&self, meteor: Meteor) -> Frame {
        self.habitat().expect("only a shelter has meteors").turned(-meteor.angle_deg.to_radians())
    }

    pub(super) fn nearest_pad(&self, at: f32) -> super::Pad {
        let distance = |pad: &super::Pad| (pad.spot.at - at).abs() - pad.width / 2.0;
        *self.pads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a mission has a pad")
    }
}
