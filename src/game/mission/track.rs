//! Turning `at` and a height into a place on a round world, and back.

use std::f32::consts::PI;

use super::{Girder, Mission, Pad, Spot, WorldId};
use crate::math::figure::{Frame, Vec2};

/// Charon's stretch of the track is centred on this `at`, and each of the two reaches this far to either side.
pub(super) const FAR_MIDDLE: f32 = 20.0;
pub(super) const DOUBLE_REACH: f32 = 6.0;

/// The way that the satellite is steered along: an arc round the planet, or on a double world one round each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    near: Stretch,
    far: Option<Stretch>,
}

/// The part of the track that goes round one planet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub centre: Vec2,
    /// The distance from the centre to the pads' tops, and to the ground.
    pub radius: f32,
    pub ground_radius: f32,
    /// Whether it is Charon's, which hangs overhead. There too, `at` grows to the right.
    pub is_far: bool,
}

impl Track {
    pub(crate) fn new(world: WorldId, gap: f32) -> Self {
        let planets = world.planets(gap);
        let stretch = |index: usize| {
            let planet = planets.get(index)?;
            let (centre, ground_radius) = (planet.centre.xy(), planet.radius);
            Some(Stretch {
                centre,
                radius: ground_radius + world.pad_height(),
                ground_radius,
                is_far: index > 0,
            })
        };
        Self { near: stretch(0).expect("a world has a planet"), far: stretch(1) }
    }

    pub(crate) fn stretch(self, at: f32) -> Stretch {
        self.far.filter(|_| at >= FAR_MIDDLE / 2.0).unwrap_or(self.near)
    }

    pub(crate) fn stretches(self) -> impl Iterator<Item = Stretch> {
        std::iter::once(self.near).chain(self.far)
    }

    /// The frame at a spot, with y along the gravity line.
    pub(crate) fn frame(self, spot: Spot) -> Frame {
        self.stretch(spot.at).frame(spot)
    }

    /// The spot at a point, over the planet whose pads are nearer.
    pub(crate) fn spot(self, point: Vec2) -> Spot {
        let far = self.far.filter(|far| far.height(point) < self.near.height(point));
        far.unwrap_or(self.near).spot(point)
    }

    /// The least and greatest `at` that a mission on this track may use.
    pub(crate) fn limits(self) -> [f32; 2] {
        match self.far {
            Some(_) => [-DOUBLE_REACH, FAR_MIDDLE + DOUBLE_REACH],
            None => [-PI, PI].map(|half_turn| (half_turn * self.near.radius).trunc()),
        }
    }

    /// The nearest `at` that is on the track, and within `reach`.
    pub(crate) fn clamp(self, at: f32, [least, greatest]: [f32; 2]) -> f32 {
        let at = at.clamp(least, greatest);
        match self.far {
            Some(_) if self.stretch(at).is_far => at.max(FAR_MIDDLE - DOUBLE_REACH),
            Some(_) => at.min(DOUBLE_REACH),
            None => at,
        }
    }

    /// Where steering `by` cubes from `at` leads. Past the end of one stretch it leads onto the other.
    pub(crate) fn steer(self, at: f32, by: f32, reach: [f32; 2]) -> f32 {
        let across = FAR_MIDDLE - 2.0 * DOUBLE_REACH;
        let is_between = self.far.is_some() && (at + by - FAR_MIDDLE / 2.0).abs() < across / 2.0;
        self.clamp(at + by + if is_between { across * by.signum() } else { 0.0 }, reach)
    }
}

impl Stretch {
    pub(crate) fn frame(self, Spot { at, height }: Spot) -> Frame {
        let (middle, side) = self.middle_and_side();
        let (sin, cos) = libm::sincosf((at - middle) / self.radius);
        Frame { origin: self.centre, up: Vec2::new(sin, side * cos) }.raised(self.radius + height)
    }

    pub(crate) fn spot(self, point: Vec2) -> Spot {
        let ((middle, side), offset) = (self.middle_and_side(), point - self.centre);
        Spot {
            at: middle + libm::atan2f(offset.x, side * offset.y) * self.radius,
            height: self.height(point),
        }
    }

    /// How far a point is above the pads' tops.
    pub(crate) fn height(self, point: Vec2) -> f32 {
        (point - self.centre).norm() - self.radius
    }

    fn middle_and_side(self) -> (f32, f32) {
        if self.is_far { (FAR_MIDDLE, -1.0) } else { (0.0, 1.0) }
    }
}

impl Pad {
    /// The frame at the middle of its top.
    pub(super) fn top(self, track: Track) -> Frame {
        let stretch = track.stretch(self.spot.at);
        stretch.frame(self.spot).turned(self.slope_deg.to_radians() * if stretch.is_far { -1.0 } else { 1.0 })
    }
}

impl Girder {
    pub(super) fn frame(self, track: Track) -> Frame {
        track.frame(self.spot).turned(self.slope_deg.to_radians())
    }
}

impl Mission {
    pub(crate) fn track(&self) -> Track {
        Track::new(self.world, self.gap)
    }
}
