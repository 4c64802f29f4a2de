//! The brace, which spends charges to draw the loose section straight over its foundation.

use super::landing;
use crate::game::site::Site;
use crate::game::tower::levelled;
use crate::game::world::World;
use crate::game::{Buttons, EventKind, ticks};
use crate::math::Vec3;
use crate::physics::Pose;

const BRACE_SECONDS: f32 = 0.35;

pub(super) fn brace(world: &mut World, site: &mut Site, buttons: Buttons) {
    let Some(arcade) = world.scenario.arcade.filter(|_| buttons.brace && site.outcome.is_none()) else {
        return;
    };
    let top = world.position(site.tower.top());
    if site.defence.charges < arcade.brace_cost
        || site.tower.loose() == 0
        || world.tick < site.defence.braced_until
    {
        return world.emit(site.player, top, EventKind::Refused);
    }
    site.defence.charges -= arcade.brace_cost;
    site.defence.braced_until = world.tick + ticks(BRACE_SECONDS);
    if let Some(gust) = &mut site.defence.gust {
        gust.is_braced = true;
    }
    world.emit(site.player, top, EventKind::Braced);
}

/// While a brace lasts, moves each piece an even share of the way that it has left to go.
pub(super) fn straighten(world: &mut World, site: &Site) {
    let Some(ticks_left) = site.defence.braced_until.checked_sub(world.tick).filter(|&ticks| ticks > 0)
    else {
        return;
    };
    let (foundation, share) = (world.scene.world(site.tower.foundation()), 1.0 / ticks_left as f32);
    let up = site.ground.up(foundation.position);
    for (&piece, storey) in site.tower.standing.iter().zip(1..) {
        let body = landing::body_of(world, piece);
        let level = levelled(body.rotation, up);
        let position = body.position.lerp(&(foundation.position + up * storey as f32), share);
        world.scene.place_body(
            piece,
            Pose::from_parts(position.into(), body.rotation.nlerp(&level, share)),
            Vec3::zeros(),
        );
    }
}
