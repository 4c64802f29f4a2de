//! A stream of satellites that cross over the tower at a steady beat, each with one piece.

use super::satellite::{self, HIDDEN_SIZE};
use crate::game::components::{Crossing, Ending, Satellite};
use crate::game::scenario::Chain;
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Piece, ticks};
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

    /// The tick at which a pass is over the tower. The first is a beat and a quarter in.
    fn crossing_tick(self, pass: u64) -> u64 {
        (pass + 1) * self.beat() + self.beat() / 4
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
        let Crossing { speed } = world.scene.get(object).expect("a chain's satellites all cross");
        let seconds = world.seconds_since(chain.crossing_tick(before.pass));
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
    let (section, schedule) = (site.section(&world.scenario), &mut site.fleet.schedule);
    let pass = schedule.next_pass;
    schedule.next_pass += 1;
    schedule.from_right = section.alternate_sides && !schedule.from_right;
    let (direction, is_loaded) =
        (if schedule.from_right { -1.0 } else { 1.0 }, supplied && pass >= schedule.first_loaded_pass);
    let [slowest, fastest] = chain.speeds;
    let speed = direction * lerp(slowest, fastest, (site.tower.height() as f32 / chain.ramp_cubes).min(1.0));
    let angle = -speed * chain.pass_seconds * BEATS_BEFORE as f32 / site.fleet.orbit.radius;
    let object = satellite::launch(world, site, pass, angle, 0.0);
    world.scene.edit_local(object, |place| *place = place.sized(HIDDEN_SIZE));
    world.scene.add(object, Crossing { speed });
    world.expire_at(object, chain.crossing_tick(pass) + BEATS_AFTER * chain.beat(), Ending::Vanishes);
    if is_loaded {
        let piece = match section.odd_pieces.then(|| world.random.range(0.0, 4.0) as u32) {
            Some(0) => Piece::Heavy,
            Some(1) => Piece::Narrow,
            _ => Piece::Plain,
        };
        satellite::load(world, site, object, piece);
    }
}
