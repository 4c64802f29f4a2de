//! A stream of satellites that cross over the tower at a steady beat, each with one piece.

use super::satellite::{self, HIDDEN_SIZE};
use crate::game::components::{Crossing, Ending, Satellite};
use crate::game::scenario::{Chain, Programme};
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Piece, TICKS_PER_SECOND, ticks};
use crate::math::{lerp, smoothstep};

/// A satellite exists from this many beats before its pass until this many after.
const BEATS_BEFORE: u64 = 2;
const BEATS_AFTER: u64 = 1;

/// What a chain must remember between launches.
#[derive(Clone, Default)]
pub(super) struct Schedule {
    next_pass: u64,
    /// Earlier passes carry nothing.
    first_loaded_pass: u64,
    /// Whether the last satellite launched comes from the right.
    from_right: bool,
}

impl Chain {
    fn beat(self) -> u64 {
        ticks(self.pass_seconds)
    }

    /// The tick at which a pass is over the tower, unless a programme moves it. The first is a beat and a quarter in.
    fn crossing_tick(self, pass: u64) -> u64 {
        (pass + 1) * self.beat() + self.beat() / 4
    }

    fn speed_at(self, cubes: f32) -> f32 {
        lerp(self.speeds[0], self.speeds[1], (cubes / self.ramp_cubes).min(1.0))
    }

    /// The pass that is nearest in time to `tick`.
    fn pass_at(self, tick: u64) -> u64 {
        (tick + self.beat() / 2).saturating_sub(self.crossing_tick(0)) / self.beat()
    }
}

/// New satellites take on a piece only while `supplied`.
pub(super) fn fly(world: &mut World, site: &mut Site, chain: Chain, supplied: bool) {
    while chain.crossing_tick(site.fleet.schedule.next_pass) <= world.tick + BEATS_BEFORE * chain.beat() {
        launch_next(world, site, chain, supplied);
    }
    let current_pass = chain.pass_at(world.tick);
    for (object, before) in world.scene.find(|satellite: &Satellite| satellite.player == site.player) {
        if before.pass == current_pass {
            site.fleet.current = Some(object);
        }
        let Crossing { speed, tick } = world.scene.get(object).expect("a chain's satellites all cross");
        let seconds = world.seconds_since(tick);
        let angular_speed = speed / site.fleet.orbit.radius;
        // Once past, it climbs away: out of the path of one from the other side, and out of the player's mind.
        let beats = seconds / chain.pass_seconds;
        let lift = 5.0 * smoothstep(0.15, 0.8, beats);
        let (first, last) = (-(BEATS_BEFORE as f32), BEATS_AFTER as f32);
        let size = smoothstep(first, first + 0.3, beats) * (1.0 - smoothstep(last - 0.45, last, beats));
        let now = Satellite { angle: angular_speed * seconds, angular_speed, ..before };
        satellite::place(world, site, object, now, lift, size);
    }
}

/// Offers no piece for at least `seconds`. The first offer after that is a whole pass, never a part of one.
pub(super) fn withhold(world: &mut World, site: &mut Site, chain: Chain, seconds: f32) {
    let first_loaded_pass = chain.pass_at(world.tick + ticks(seconds)) + 1;
    site.fleet.schedule.first_loaded_pass = first_loaded_pass;
    let is_too_soon =
        |satellite: &Satellite| satellite.player == site.player && satellite.pass < first_loaded_pass;
    for (object, _) in world.scene.find(is_too_soon) {
        satellite::discard_cargo(world, object);
    }
}

fn launch_next(world: &mut World, site: &mut Site, chain: Chain, supplied: bool) {
    let pass = site.fleet.schedule.next_pass;
    site.fleet.schedule.next_pass += 1;
    let is_loaded = supplied && pass >= site.fleet.schedule.first_loaded_pass;
    let (crossing, mut piece) = match world.scenario.arcade {
        Some(arcade) => from_programme(world, chain, arcade.programme, pass),
        None => from_height(world, site, chain, pass, is_loaded),
    };
    let angle = -crossing.speed * chain.pass_seconds * BEATS_BEFORE as f32 / site.fleet.orbit.radius;
    let object = satellite::launch(world, site, pass, angle, 0.0);
    world.scene.edit_local(object, |place| *place = place.sized(HIDDEN_SIZE));
    world.scene.add(object, crossing);
    world.expire_at(object, crossing.tick + BEATS_AFTER * chain.beat(), Ending::Vanishes);
    if is_loaded && site.defence.ice_owed > 0 {
        (site.defence.ice_owed, piece) = (site.defence.ice_owed - 1, Piece::Iced);
    }
    if is_loaded {
        satellite::load(world, site, object, piece);
    }
}

fn from_programme(world: &World, chain: Chain, programme: Programme, pass: u64) -> (Crossing, Piece) {
    let plan = programme.pass(&world.scenario.climb.sections, world.seed, pass);
    let delay = (programme.delay_seconds(world.seed, pass) * TICKS_PER_SECOND as f32) as i64;
    (
        Crossing {
            speed: plan.pace * chain.speed_at(pass as f32),
            tick: chain.crossing_tick(pass).saturating_add_signed(delay),
        },
        plan.piece,
    )
}

fn from_height(
    world: &mut World,
    site: &mut Site,
    chain: Chain,
    pass: u64,
    is_loaded: bool,
) -> (Crossing, Piece) {
    let (section, schedule) = (world.scenario.section(site.tower.anchored()), &mut site.fleet.schedule);
    schedule.from_right = section.alternate_sides && !schedule.from_right;
    let speed = if schedule.from_right { -1.0 } else { 1.0 } * chain.speed_at(site.tower.height() as f32);
    let piece = if is_loaded && section.odd_pieces {
        Piece::odd(world.random.range(0.0, 4.0) as u32)
    } else {
        Piece::Plain
    };
    (Crossing { speed, tick: chain.crossing_tick(pass) }, piece)
}
