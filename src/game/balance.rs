//! The statics of a loose section: how near it is to toppling, and where the next piece should go.

use super::tower::Tower;
use crate::math::Vec3;
use crate::scene::Scene;

/// Up to this lean, the next piece is best put flush on the top one.
const EASY_LEAN: f32 = 0.6;
/// Beyond this, the jolt of a landing may topple it.
const SAFE_LEAN: f32 = 0.92;
/// The aim is chosen among this many places to each side, this far apart.
const AIM_PLACES: i32 = 20;
const AIM_STEP: f32 = 0.02;
/// A section whose pieces are this far from its foundation's line, on average, has no straightness left.
const CROOKED: f32 = 0.35;

/// Where two pieces meet, and the weight that rests there.
struct Joint {
    shared: [f32; 2],
    mass: f32,
    moment: f32,
    pieces: f32,
}

impl Joint {
    /// How far the weight is off the shared area: 0 is centred and ±1 is the edge. A sideways `push`, as a share
    /// of the weight, acts halfway up the pieces.
    fn lean(&self, push: f32) -> f32 {
        let [left, right] = self.shared;
        (2.0 * self.moment / self.mass + push * self.pieces - left - right) / (right - left).max(0.01)
    }

    /// The lean at whichever end of a `sway` is worse.
    fn worst_lean(&self, sway: f32) -> f32 {
        self.lean(sway).abs().max(self.lean(-sway).abs())
    }

    fn with_piece(&self, mass: f32, place: f32) -> Self {
        Self {
            mass: self.mass + mass,
            moment: self.moment + mass * place,
            pieces: self.pieces + 1.0,
            ..*self
        }
    }
}

/// The loose section, measured along one direction.
pub(super) struct Balance {
    joints: Vec<Joint>,
    /// The edges of the top piece.
    top: [f32; 2],
    /// From 0 to 1, where every piece is over the foundation.
    pub straightness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Aim {
    /// How far from the top piece's centre the next should land.
    pub offset: f32,
    /// Whether the tower will stand with it there.
    pub is_safe: bool,
}

impl Aim {
    pub(super) const CENTRE: Self = Self { offset: 0.0, is_safe: true };
}

impl Balance {
    /// `across` says how far a point is along `direction`, and is the same all down a gravity line.
    pub(super) fn of(tower: &Tower, scene: &Scene, direction: Vec3, across: impl Fn(Vec3) -> f32) -> Self {
        let edges = |piece| {
            let place = scene.world(piece);
            [-0.5, 0.5].map(|side| across(place.position + direction * (side * place.scale.x)))
        };
        let line = across(scene.world(tower.foundation()).position);
        let (mut mass, mut moment, mut straying, mut joints) = (0.0, 0.0, 0.0, Vec::new());
        for (index, &piece) in tower.standing.iter().enumerate().rev() {
            let support = index.checked_sub(1).map_or(tower.foundation(), |below| tower.standing[below]);
            let body = scene.body_state(piece).expect("a standing piece has a body");
            let place = across(body.position);
            (mass, moment, straying) =
                (mass + body.mass, moment + body.mass * place, straying + (place - line).abs());
            joints.push(Joint {
                shared: overlap(edges(piece), edges(support)),
                mass,
                moment,
                pieces: joints.len() as f32 + 1.0,
            });
        }
        let straightness = 1.0 - (straying / joints.len().max(1) as f32 / CROOKED).min(1.0);
        Self { joints, top: edges(tower.top()), straightness }
    }

    /// How near it is to toppling under a `push`, at its worst joint: 0 is balanced and ±1 is the brink.
    pub(super) fn lean(&self, push: f32) -> f32 {
        let leans = self.joints.iter().map(|joint| joint.lean(push));
        leans.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0).clamp(-1.0, 1.0)
    }

    /// The place for a piece of this `width` and `mass`: as near the centre as leaves the tower at ease, or
    /// else as near to that as it can be left.
    pub(super) fn aim(&self, width: f32, mass: f32, sway: f32) -> Aim {
        let worst_lean = |offset: f32| {
            let place = (self.top[0] + self.top[1]) / 2.0 + offset;
            let own = Joint {
                shared: overlap([place - width / 2.0, place + width / 2.0], self.top),
                mass: 0.0,
                moment: 0.0,
                pieces: 0.0,
            };
            self.joints
                .iter()
                .chain([&own])
                .map(|joint| joint.with_piece(mass, place).worst_lean(sway))
                .fold(0.0, f32::max)
        };
        let (mut offset, mut lean) = (0.0, worst_lean(0.0));
        for candidate in (1..=AIM_PLACES).flat_map(|step| [step, -step]).map(|step| step as f32 * AIM_STEP) {
            if lean <= EASY_LEAN {
                break;
            }
            // Moving must be worth it, or a tall section's aim would swing wide to gain next to nothing.
            let lean_there = worst_lean(candidate);
            if lean_there < lean - 0.01 {
                (offset, lean) = (candidate, lean_there);
            }
        }
        Aim { offset, is_safe: lean < SAFE_LEAN }
    }
}

fn overlap(one: [f32; 2], other: [f32; 2]) -> [f32; 2] {
    [one[0].max(other[0]), one[1].min(other[1])]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Scenario};
    use crate::physics::{BodySpec, RigidbodyWorld, Shape};
    use crate::scene::Transform;

    /// Each storey is its centre along x, its width and its density, on a base one wide at 0.
    fn balance_of(storeys: &[(f32, f32, f32)], direction: Vec3) -> Balance {
        let mut scene = Scene::new(RigidbodyWorld::new(0.01, Scenario::of(Mode::Classic).solver));
        let mut tower = Tower::new(scene.spawn("base", None, Transform::default(), ()));
        for (&(x, width, density), level) in storeys.iter().zip(1..) {
            let place = Transform::at(Vec3::new(x, level as f32, 0.0)).scaled(Vec3::new(width, 1.0, width));
            let piece = scene.spawn("piece", None, place, ());
            scene.add_body(piece, BodySpec { density, ..BodySpec::dynamic(Shape::cuboid(place.scale)) });
            tower.standing.push(piece);
        }
        Balance::of(&tower, &scene, direction, |point| point.dot(&direction))
    }

    #[test]
    fn the_balance_meter_follows_the_statics_of_a_stack() {
        let cube = |x| (x, 1.0, 1.0);
        let cases: [(&[_], f32); 7] = [
            (&[], 0.0),
            (&[cube(0.0), cube(0.0)], 0.0),
            // One cube d off centre shares 1 − d of the base, and is d/2 from the middle of that.
            (&[cube(0.25)], 0.25 / 0.75),
            // The harmonic stack, with steps of 1/6, 1/4 and 1/2, is on the brink at every joint.
            (&[cube(1.0 / 6.0), cube(5.0 / 12.0), cube(11.0 / 12.0)], 1.0),
            // A counterweight brings the whole back over the base, and the upper joint is then the worst.
            (&[cube(0.2), cube(-0.1)], -0.3 / 0.7),
            // Three times the weight on top puts the centre of mass at 0.3, over a joint from −0.35 to 0.5.
            (&[cube(0.15), (0.35, 1.0, 3.0)], (0.3 - 0.075) / 0.425),
            // A narrow piece leaves a joint of only its own width.
            (&[(0.0, 0.5, 1.0), cube(0.2)], 0.2 / 0.25),
        ];
        for (storeys, expected) in cases {
            for side in [1.0, -1.0] {
                let lean = balance_of(storeys, Vec3::x() * side).lean(0.0);
                assert!((lean - expected * side).abs() < 1e-4, "{storeys:?}: {lean}, not {expected}");
            }
            assert_eq!(balance_of(storeys, Vec3::z()).lean(0.0), 0.0);
        }
    }

    #[test]
    fn a_straight_stack_of_n_is_on_the_brink_under_a_push_of_one_nth_its_weight() {
        let stack = balance_of(&[(0.0, 1.0, 1.0); 5], Vec3::x());
        assert_eq!([0.1, -0.2].map(|push| stack.lean(push)), [0.5, -1.0]);
        assert_eq!(stack.aim(1.0, 1.0, 0.14), Aim::CENTRE);
    }

    #[test]
    fn the_aim_leaves_the_centre_only_to_save_the_tower() {
        let aim = |xs: &[f32]| {
            balance_of(&Vec::from_iter(xs.iter().map(|&x| (x, 1.0, 1.0))), Vec3::x()).aim(1.0, 1.0, 0.0)
        };
        assert_eq!(aim(&[0.0, 0.1]), Aim { offset: 0.0, is_safe: true });
        // On steps of 0.3, a third cube flush on top puts the weight at 0.5: on the very edge of the base.
        let saving = aim(&[0.3, 0.6]);
        assert!(saving.is_safe && (-0.45..-0.2).contains(&saving.offset), "{saving:?}");
        assert_eq!(aim(&[-0.3, -0.6]).offset, -saving.offset);
        // Here even a cube hung half off the top leaves the weight at 0.54.
        assert!(!aim(&[0.2, 0.4, 0.55, 0.7, 0.85]).is_safe);
    }
}
