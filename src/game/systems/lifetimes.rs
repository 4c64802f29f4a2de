//! Despawning whatever has an [`Expires`] that has run out.

use crate::game::EventKind;
use crate::game::components::{Ending, Expires};
use crate::game::world::World;
use crate::scene::Graphic;

/// Despawns all that is due, but for lost pieces.
pub(super) fn expire(world: &mut World) {
    let is_due =
        |expires: &Expires| expires.tick <= world.tick && !matches!(expires.ending, Ending::Fades { .. });
    for (object, expires) in world.in_order(is_due) {
        if expires.ending == Ending::BurnsUp {
            world.emit(0, world.position(object), EventKind::BurnedUp);
        }
        world.scene.despawn(object);
    }
}

/// Dims a player's lost pieces, and despawns those that are due.
pub(super) fn fade(world: &mut World, player: usize) {
    let ending = Ending::Fades { player };
    for (piece, expires) in world.in_order(|expires: &Expires| expires.ending == ending) {
        let seconds_left = -world.seconds_since(expires.tick);
        if expires.tick <= world.tick {
            world.scene.despawn(piece);
        } else if let Some(graphic) = world.scene.get_mut::<Graphic>(piece) {
            graphic.material.opacity = seconds_left.min(1.0);
        }
    }
}
