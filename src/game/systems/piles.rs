//! Large piles in free play, whose pieces set fast once they rest.
//!
//! rapier lets touching bodies sleep only all together, so one restless cube would keep thousands awake, and one
//! more dropped on top would wake them again.

use super::sandbox::Sandbox;
use crate::game::components::{Burning, Serial, SetFast, Settling, Unscored};
use crate::game::world::World;
use crate::game::{Ground, TICK_SECONDS};
use crate::math::Vec3;
use crate::physics::{BodySpec, GravityDependent, Motion};
use crate::scene::EmptyObject;

/// Pieces are looked at, and set, once in this many ticks.
const LOOK_TICKS: u64 = 30;
/// A meteor frees the pieces within this distance, so that it meets none that are set.
const BLAST_REACH: f32 = 7.0;
/// A freed piece that has moved this far no longer holds up what lay on it.
const UNDERMINING_SHIFT: f32 = 0.3;
/// The farthest apart that the centres of two touching cubes can be.
const TOUCHING_REACH: f32 = 1.74;

/// Sets the pieces that lie still on something fixed, and frees those whose support has gone.
pub(super) fn set_and_undermine(world: &mut World, sandbox: &Sandbox, ground: Ground) {
    let Some(piles) = world.scenario.piles.filter(|_| world.tick.is_multiple_of(LOOK_TICKS)) else { return };
    let may_set = world.scene.count::<Unscored>() > piles.set_above.into();
    let most_drift = world.scenario.solver.sleep_speed * LOOK_TICKS as f32 * TICK_SECONDS;
    let meteors = meteors(world);
    let (mut still, mut left_beds) = (Vec::new(), Vec::new());
    for (piece, Settling { place: earlier, mut bed }) in world.in_order(|_: &Settling| true) {
        let place = world.scene.world(piece);
        left_beds.extend(bed.take_if(|bed| (place.position - *bed).norm() > UNDERMINING_SHIFT));
        world.scene.add(piece, Settling { place, bed });
        // For a small turn, the corners of a cube move about this far.
        let turn = (earlier.rotation.inverse() * place.rotation).imag().norm();
        let drift = (place.position - earlier.position).norm().max(turn);
        if may_set
            && drift < most_drift
            && meteors.iter().all(|meteor| (place.position - meteor).norm() > BLAST_REACH)
        {
            still.push((ground.altitude(place.position), piece));
        }
    }
    // From the ground up, so that a whole stack can set at once. A new body has no contacts until the next step,
    // so no body is replaced until all are judged.
    still.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut resting = Vec::new();
    for (_, piece) in still {
        let is_firm = |other| {
            world.scene.get::<SetFast>(other).is_some()
                || world.scene.get::<GravityDependent>(other).is_none()
        };
        if world.scene.touching(piece).any(is_firm) {
            world.scene.add(piece, SetFast);
            resting.push(piece);
        }
    }
    for piece in resting {
        world.scene.remove::<Settling>(piece);
        world.scene.add_body(piece, BodySpec { motion: Motion::Fixed, ..sandbox.body(&world.scenario) });
    }
    let mut undermined = Vec::new();
    for bed in left_beds {
        let is_higher = |&piece: &EmptyObject| ground.altitude(world.position(piece)) > ground.altitude(bed);
        undermined.extend(world.scene.bodies_within(bed, TOUCHING_REACH).filter(is_higher));
    }
    free(world, sandbox, undermined);
}

pub(super) fn free_near_meteors(world: &mut World, sandbox: &Sandbox) {
    let near = meteors(world)
        .into_iter()
        .flat_map(|meteor| world.scene.bodies_within(meteor, BLAST_REACH))
        .collect();
    free(world, sandbox, near);
}

pub(super) fn free_all(world: &mut World, sandbox: &Sandbox) {
    free(world, sandbox, world.scene.all::<SetFast>().into_iter().map(|(piece, _)| piece).collect());
}

/// Frees those of `objects` that are set.
fn free(world: &mut World, sandbox: &Sandbox, mut objects: Vec<EmptyObject>) {
    objects.retain(|&object| world.scene.get::<SetFast>(object).is_some());
    objects.sort_by_cached_key(|&piece| world.scene.get::<Serial>(piece));
    objects.dedup();
    for piece in objects {
        let place = world.scene.world(piece);
        world.scene.remove::<SetFast>(piece);
        world.scene.add(piece, Settling { place, bed: Some(place.position) });
        world.scene.add_body(piece, sandbox.body(&world.scenario));
    }
}

fn meteors(world: &World) -> Vec<Vec3> {
    world.scene.all::<Burning>().into_iter().map(|(meteor, _)| world.position(meteor)).collect()
}
