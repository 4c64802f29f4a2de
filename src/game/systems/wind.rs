//! What pushes a loose section sideways: the sway of a long one, and a rival's gust.

use crate::game::site::{Gust, Site};
use crate::game::world::World;
use crate::game::{Cause, EventKind, ticks};

pub(super) fn sway(world: &mut World, site: &Site) {
    let [now, most] = site.sway(world);
    if most > 0.0 && site.is_building(&world.scenario) {
        push(world, site, now * world.scene.gravity_at(world.position(site.tower.top())).norm());
    }
}

/// Announces a gust once there is enough to blow over, and then lets it push the loose section.
pub(super) fn gust(world: &mut World, site: &mut Site) {
    let Some(attacks) = world.scenario.attacks() else { return };
    site.defence.gust = site.defence.gust.filter(|gust| world.tick < gust.until && site.outcome.is_none());
    let is_due = site.defence.gusts_owed > 0 && site.tower.loose() >= attacks.gust_exposure.into();
    match site.defence.gust {
        None if is_due && site.is_building(&world.scenario) => {
            let from = world.tick + ticks(attacks.gust_warning_seconds);
            // It blows the way that the section already leans.
            let side = 1.0_f32.copysign(site.balance(world).lean(0.0) + 0.0);
            site.defence.gusts_owed -= 1;
            site.defence.gust =
                Some(Gust { from, until: from + ticks(attacks.gust_seconds), side, is_braced: false });
            world.emit(site.player, world.position(site.tower.top()), EventKind::GustWarning);
        }
        Some(gust) if world.tick >= gust.from && !gust.is_braced => {
            site.story.note_blow(Cause::Gust, world.tick);
            push(world, site, gust.side * attacks.gust_strength);
        }
        _ => {}
    }
}

/// The `acceleration` is along the orbit.
fn push(world: &mut World, site: &Site, acceleration: f32) {
    let acceleration = site.along(world) * acceleration;
    for &piece in &site.tower.standing {
        world.scene.wake(piece);
        world.scene.accelerate(piece, acceleration);
    }
}
