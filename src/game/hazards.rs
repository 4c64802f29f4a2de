//! Meteors and debris around one tower, and the zap that answers them.

use super::shower::Shower;
use super::tower::Tower;
use super::world::World;
use super::{EventKind, TICK_SECONDS, props, ticks};
use crate::math::trajectory::{Trajectory, triple};
use crate::math::{Quat, Vec3, turn};
use crate::scene::EmptyObject;

/// The last stretch of a meteor's flight, which is left to physics.
const DIVE_SECONDS: f32 = 0.3;
/// A meteor burns up soon after it strikes or is deflected, so it never comes to rest on the tower.
const AFTERLIFE_SECONDS: f32 = 1.1;
/// Meteors aim at the top cube while there is time to strike before the section is anchored.
const EXPOSED_CUBES: std::ops::RangeInclusive<u32> = 1..=5;
const DEBRIS_RANGE: f32 = 7.5;

/// Something on a known path that the zap can take.
pub(crate) struct Hazard {
    pub object: EmptyObject,
    pub path: Trajectory,
    /// When it entered its path, and the tick after which it is out of reach.
    pub since: u64,
    pub until: u64,
    /// The point on the tower that a meteor will strike. Debris has none.
    pub strikes: Option<Vec3>,
}

#[derive(Default)]
pub(crate) struct Hazards {
    player: usize,
    pub charges: u8,
    pub debris_cleared: u32,
    /// Sent by the other player and not yet announced.
    pub attacks_owed: u32,
    meteor: Option<Hazard>,
    debris: Option<Hazard>,
    next_meteor_tick: u64,
    next_debris_tick: u64,
}

impl Hazards {
    pub(crate) fn new(player: usize) -> Self {
        Self { player, ..Self::default() }
    }

    /// What the zap would hit. A meteor comes before debris.
    pub(crate) fn marked(&self) -> Option<&Hazard> {
        self.meteor.as_ref().or(self.debris.as_ref())
    }

    pub(crate) fn zap(&mut self, world: &mut World, shower: &mut Shower, tower: &Tower) {
        if self.charges == 0 {
            return;
        }
        let Some(hazard) = self.meteor.take().or_else(|| self.debris.take()) else { return };
        self.charges -= 1;
        let (from, position) =
            (world.scene.world(tower.top()).position, world.scene.world(hazard.object).position);
        world.emit(self.player, position, EventKind::Zapped { meteor: hazard.strikes.is_some(), from });
        if hazard.strikes.is_some() {
            let away = (position - from).normalize() * 7.0 + position.normalize() * 6.0;
            shower.throw(world, hazard.object, away, AFTERLIFE_SECONDS);
        } else {
            world.scene.despawn(hazard.object);
            self.debris_cleared += 1;
            if self.debris_cleared.is_multiple_of(world.tuning.hazards.debris_per_spare.into()) {
                world.emit(self.player, position, EventKind::SpareEarned);
            }
        }
    }

    /// Moves what is under way by one tick.
    pub(crate) fn advance(&mut self, world: &mut World, shower: &mut Shower) {
        for hazard in self.meteor.iter().chain(&self.debris) {
            let position = hazard.path.point(world.seconds_since(hazard.since));
            world.scene.edit_local(hazard.object, |place| {
                place.position = position;
                place.rotation = Quat::new_normalize(
                    *(turn(Vec3::new(0.6, 0.48, 0.64), 1.6 * TICK_SECONDS) * place.rotation),
                );
            });
        }
        if let Some(meteor) = self.meteor.take_if(|meteor| world.tick >= meteor.until) {
            let velocity =
                nalgebra::Vector3::from(meteor.path.velocity(world.seconds_since(meteor.since).into()));
            shower.throw(world, meteor.object, velocity.cast(), DIVE_SECONDS + AFTERLIFE_SECONDS);
        }
        if let Some(debris) = self.debris.take_if(|debris| world.tick >= debris.until) {
            world.scene.despawn(debris.object);
        }
    }

    /// Starts whatever the section has due. `frame` is the orbit's, so everything comes from within view.
    pub(crate) fn start_due(&mut self, world: &mut World, tower: &Tower, frame: Quat) {
        let (section, tuning) = (world.tuning.section(tower.anchored()), world.tuning.hazards);
        let top = world.scene.world(tower.top()).position;
        let wanted = section.meteors || self.attacks_owed > 0;
        if wanted
            && self.meteor.is_none()
            && world.tick >= self.next_meteor_tick
            && EXPOSED_CUBES.contains(&tower.loose())
        {
            self.attacks_owed = self.attacks_owed.saturating_sub(1);
            let [least, most] = tuning.meteor_gap_seconds;
            self.next_meteor_tick = world.tick + ticks(world.random.range(least, most));
            self.meteor = Some(meteor(world, top, frame));
            world.emit(self.player, top, EventKind::MeteorWarning);
        }
        if section.debris && self.debris.is_none() && world.tick >= self.next_debris_tick {
            self.next_debris_tick = world.tick + ticks(tuning.debris_seconds * world.random.range(1.0, 1.2));
            self.debris = Some(debris(world, top, frame));
        }
    }
}

/// It gathers speed along a straight line, which runs into a parabola onto `target`.
fn meteor(world: &mut World, target: Vec3, frame: Quat) -> Hazard {
    let tuning = world.tuning.hazards;
    let bearing = Vec3::new(world.random.sign(), 0.1, -world.random.range(0.3, 0.8)).normalize();
    let entry = target + frame * bearing * (tuning.meteor_speed * DIVE_SECONDS);
    let gravity = triple(world.scene.gravity_at(target));
    let dive = Trajectory::parabola(triple(entry), triple(target), gravity, DIVE_SECONDS.into());
    let velocity: Vec3 = nalgebra::Vector3::from(dive.velocity(0.0)).cast();
    let start = entry - velocity * (tuning.warning_seconds / 2.0);
    Hazard {
        object: props::meteor(&mut world.scene, start),
        path: Trajectory::accelerated(triple(start), [0.0; 3], triple(velocity / tuning.warning_seconds)),
        since: world.tick,
        until: world.tick + ticks(tuning.warning_seconds),
        strikes: Some(target),
    }
}

/// It drifts across behind the tower, and touches nothing.
fn debris(world: &mut World, top: Vec3, frame: Quat) -> Hazard {
    let (seconds, side) = (world.tuning.hazards.debris_seconds, world.random.sign());
    let start = top + frame * Vec3::new(side * DEBRIS_RANGE, world.random.range(-2.5, -0.5), -2.2);
    let velocity = frame * Vec3::new(-side * 2.0 * DEBRIS_RANGE / seconds, 0.3, 0.0);
    Hazard {
        object: props::debris(&mut world.scene, start),
        path: Trajectory::straight(triple(start), triple(velocity)),
        since: world.tick,
        until: world.tick + ticks(seconds),
        strikes: None,
    }
}
