//! Meteors and debris, and the zap that answers them.

use crate::game::components::{Crossing, Ending, Hazard};
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Buttons, Cause, EventKind, Ground, TICK_SECONDS, props, stream, ticks};
use crate::math::random::Random;
use crate::math::trajectory::{Trajectory, triple};
use crate::math::{Quat, Vec3, ease_share, shifted, turn};
use crate::scene::EmptyObject;

/// How fast a hazard turns on its path, in radians a second. A meteor's body starts as that leaves it, so old
/// replays depend on this.
const TUMBLE_RATE: f32 = 1.6;
/// How quickly a homing meteor's aim follows the top of the tower, in 1/s.
const HOMING_RATE: f32 = 6.0;

/// If the player has pressed zap, spends a charge to deflect the marked meteor or burn up the marked debris.
pub(super) fn zap(world: &mut World, site: &mut Site, buttons: Buttons) {
    if !buttons.zap || site.outcome.is_some() || site.defence.charges == 0 {
        return;
    }
    let Some((object, hazard)) = site.marked(world) else {
        if world.rules().wasted_zaps_cost {
            site.defence.charges -= 1;
            world.emit(site.player, world.position(site.tower.top()), EventKind::Misfired);
        }
        return;
    };
    site.defence.charges -= 1;
    let (from, position) = (world.position(site.tower.top()), world.position(object));
    world.emit(site.player, position, EventKind::Zapped { meteor: hazard.strikes.is_some(), from });
    if hazard.strikes.is_some() {
        let away = (position - from).normalize() * 7.0 + site.ground.up(position) * 6.0;
        throw_meteor(world, object, away, world.rules().burn_seconds);
    } else {
        world.scene.despawn(object);
        site.defence.debris_cleared += 1;
        if site.defence.debris_cleared.is_multiple_of(world.scenario.hazards.debris_per_spare.into()) {
            world.emit(site.player, position, EventKind::SpareEarned);
        }
    }
}

/// Moves the player's hazards along their paths. At the end of its path a meteor dives, and debris expires.
pub(super) fn follow_paths(world: &mut World, site: &mut Site) {
    let mut hazards = world.scene.find(|hazard: &Hazard| hazard.player == site.player);
    hazards.sort_by_key(|(_, hazard)| hazard.since);
    for (object, mut hazard) in hazards {
        let (rules, seconds) = (world.rules(), world.seconds_since(hazard.since));
        if let (Some(strikes), Some(shift)) = (&mut hazard.strikes, &mut hazard.shift) {
            let step = (world.position(site.tower.top()) - *strikes) * ease_share(HOMING_RATE, TICK_SECONDS);
            (*strikes, *shift) = (*strikes + step, *shift + step);
            world.scene.add(object, hazard);
        }
        world.scene.edit_local(object, |place| {
            let tumble = turn(Vec3::new(0.6, 0.48, 0.64), TUMBLE_RATE * TICK_SECONDS);
            place.position = shifted(hazard.path.point(seconds), hazard.shift);
            place.rotation = Quat::new_normalize(*(tumble * place.rotation));
        });
        if world.tick < hazard.until {
            continue;
        }
        world.scene.remove::<Hazard>(object);
        if hazard.strikes.is_some() {
            site.story.note_blow(Cause::Meteor, world.tick);
            throw_meteor(
                world,
                object,
                velocity_on(&hazard.path, seconds),
                rules.dive_seconds + rules.burn_seconds,
            );
        }
    }
}

/// Starts the hazards that come with this pass of the programme, just as it is over the tower.
pub(super) fn announce_planned(world: &mut World, site: &Site) {
    let Some(arcade) = world.scenario.arcade.filter(|_| site.is_building(&world.scenario)) else { return };
    let (object, satellite) = site.satellite(world);
    if world.scene.get::<Crossing>(object).is_none_or(|crossing| crossing.tick != world.tick) {
        return;
    }
    let pass = arcade.programme.pass(&world.scenario.climb.sections, world.seed, satellite.pass);
    // Each draws from a stream of its own, so that nothing that has happened can change it.
    if pass.meteor {
        world.random = Random::new(world.seed, stream::of_each(stream::METEOR, satellite.pass));
        aim_meteor(world, site);
    }
    if pass.debris {
        world.random = Random::new(world.seed, stream::of_each(stream::DEBRIS, satellite.pass));
        set_debris_adrift(world, site);
    }
}

/// Starts a meteor that the other player has sent and, with no programme, whatever the section has due. These come
/// one meteor and one piece of debris at a time.
pub(super) fn announce_due(world: &mut World, site: &mut Site) {
    if !site.is_building(&world.scenario) || site.fleet.orbit.is_turning() {
        return;
    }
    let section = world.scenario.arcade.is_none().then(|| site.section(world));
    let (hazards, player) = (world.scenario.hazards, site.player);
    let is_under_way = |world: &World, meteor: bool| {
        !world
            .scene
            .find(|hazard: &Hazard| hazard.player == player && hazard.strikes.is_some() == meteor)
            .is_empty()
    };
    if (section.is_some_and(|due| due.meteors) || site.defence.meteors_owed > 0)
        && world.tick >= site.defence.next_meteor_tick
        && (1..=hazards.most_exposed_pieces.into()).contains(&site.tower.loose())
        && !is_under_way(world, true)
    {
        let [least, most] = hazards.meteor_gap_seconds;
        site.defence.meteors_owed = site.defence.meteors_owed.saturating_sub(1);
        site.defence.next_meteor_tick = world.tick + ticks(world.random.range(least, most));
        aim_meteor(world, site);
    }
    if section.is_some_and(|due| due.debris)
        && world.tick >= site.defence.next_debris_tick
        && !is_under_way(world, false)
    {
        site.defence.next_debris_tick =
            world.tick + ticks(hazards.debris_seconds * world.random.range(1.0, 1.2));
        set_debris_adrift(world, site);
    }
}

/// Now and then sends a harmless meteor across the sky, behind the tower.
pub(super) fn shower(world: &mut World, next_tick: &mut u64) {
    let Some(mean_seconds) = world.scenario.shower_seconds.filter(|_| world.tick >= *next_tick) else {
        return;
    };
    let planet = world.scenario.planets[0];
    let (ground, random) = (Ground { centre: planet.centre, radius: planet.radius }, &mut world.random);
    *next_tick = world.tick + ticks(mean_seconds * random.range(0.5, 1.5));
    let side = random.sign();
    let start = Vec3::new(side * 30.0, random.range(4.0, 22.0), random.range(-18.0, -12.0));
    let velocity = Vec3::new(-side * random.range(15.0, 19.0), random.range(-2.0, 3.0), -1.0);
    let meteor = props::meteor(&mut world.scene, ground.point(start));
    throw_meteor(world, meteor, velocity, world.rules().crossing_seconds);
}

/// Hands a meteor to physics, out of the zap's reach, until it burns up after `seconds`.
pub(super) fn throw_meteor(world: &mut World, meteor: EmptyObject, velocity: Vec3, seconds: f32) {
    let spin = world.random.direction() * 4.0;
    world.scene.remove::<Hazard>(meteor);
    props::give_meteor_a_body(&mut world.scene, meteor, velocity, spin, world.scenario.rules);
    world.expire_at(meteor, world.tick + ticks(seconds), Ending::BurnsUp);
}

/// The meteor gathers speed along a straight line, which runs into a parabola onto the top piece.
fn aim_meteor(world: &mut World, site: &Site) {
    let (hazards, dive_seconds) = (world.scenario.hazards, world.rules().dive_seconds);
    let (target, frame) = top_and_frame(world, site);
    let bearing = Vec3::new(world.random.sign(), 0.1, -world.random.range(0.3, 0.8)).normalize();
    let entry = target + frame * bearing * (hazards.meteor_speed * dive_seconds);
    let gravity = triple(world.scene.gravity_at(target));
    let dive = Trajectory::parabola(triple(entry), triple(target), gravity, dive_seconds.into());
    let velocity = velocity_on(&dive, 0.0);
    let start = entry - velocity * (hazards.warning_seconds / 2.0);
    let hazard = Hazard {
        player: site.player,
        strikes: Some(target),
        since: world.tick,
        until: world.tick + ticks(hazards.warning_seconds),
        path: Trajectory::accelerated(triple(start), [0.0; 3], triple(velocity / hazards.warning_seconds)),
        shift: world.rules().homing_meteors.then(Vec3::zeros),
    };
    let meteor = props::meteor(&mut world.scene, start);
    world.scene.add(meteor, hazard);
    world.emit(site.player, target, EventKind::MeteorWarning);
}

/// The debris drifts across behind the tower, and touches nothing.
fn set_debris_adrift(world: &mut World, site: &Site) {
    let (seconds, range) = (world.scenario.hazards.debris_seconds, world.rules().debris_range);
    let ((top, frame), side) = (top_and_frame(world, site), world.random.sign());
    let start = top + frame * Vec3::new(side * range, world.random.range(-2.5, -0.5), -2.2);
    let velocity = frame * Vec3::new(-side * 2.0 * range / seconds, 0.3, 0.0);
    let hazard = Hazard {
        player: site.player,
        strikes: None,
        since: world.tick,
        until: world.tick + ticks(seconds),
        path: Trajectory::straight(triple(start), triple(velocity)),
        shift: None,
    };
    let debris = props::debris(&mut world.scene, start);
    world.scene.add(debris, hazard);
    world.expire_at(debris, hazard.until, Ending::Vanishes);
}

/// Hazards are laid out round the top piece in the orbit's frame, so that they come from within view.
fn top_and_frame(world: &World, site: &Site) -> (Vec3, Quat) {
    (world.position(site.tower.top()), world.scene.world(site.fleet.orbit.object).rotation)
}

fn velocity_on(path: &Trajectory, seconds: f32) -> Vec3 {
    nalgebra::Vector3::from(path.velocity(seconds.into())).cast()
}
