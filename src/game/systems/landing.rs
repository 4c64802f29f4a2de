//! What becomes of a player's loose pieces after each step: they join the tower, topple from it or are lost.

use crate::game::components::{Ending, Footing, Loose, Planet};
use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Cause, EventKind, Piece, TICK_SECONDS, ticks};
use crate::math::Vec3;
use crate::physics::{BodyState, ColliderId, Contact, Rigidbody3D};
use crate::scene::EmptyObject;

/// Sounds each contact that has started, and loses the pieces that have touched a planet.
pub(super) fn judge_contacts(world: &mut World, site: &mut Site, contacts: &[Contact]) {
    for contact in contacts {
        let mut pieces = world.in_order(|loose: &Loose| loose.player == site.player);
        // Where two of the player's pieces meet, the event names the one more likely to have struck the other.
        pieces.sort_by_key(|(_, loose)| match loose.footing {
            Footing::Adrift { .. } => 0,
            Footing::Lost => 1,
            Footing::Standing => 2,
        });
        let met = |(piece, loose)| Some((piece, loose, contact.other_than(collider_of(world, piece))?));
        let Some((piece, loose, other)) = pieces.into_iter().find_map(met) else { continue };
        if contact.speed > world.rules().audible_speed {
            let impact = EventKind::Impact { cube: loose.number, speed: contact.speed };
            world.emit(site.player, body_of(world, piece).position, impact);
        }
        if world.scene.all::<Planet>().iter().any(|&(planet, _)| collider_of(world, planet) == other) {
            site.ground_contacts += 1;
            lose(world, site, piece, loose);
        }
    }
}

pub(super) fn count_stillness(world: &mut World, site: &Site) {
    let still_speed = world.rules().still_speed;
    for (piece, _) in world.scene.find(|loose: &Loose| loose.player == site.player) {
        let body = body_of(world, piece);
        let is_still = body.velocity.norm() < still_speed && body.spin.norm() < still_speed;
        if let Some(loose) = world.scene.get_mut::<Loose>(piece) {
            loose.still_ticks = if is_still { loose.still_ticks + 1 } else { 0 };
        }
    }
}

/// Sets adrift everything from the first break in the column upward, which spills the loose section's load.
pub(super) fn shed_toppled(world: &mut World, site: &mut Site) {
    let (mut below, mut intact) = (world.position(site.tower.foundation()), 0);
    for &piece in &site.tower.standing {
        let position = body_of(world, piece).position;
        if !sits_on(world, site, position, below) {
            break;
        }
        (below, intact) = (position, intact + 1);
    }
    if intact < site.tower.standing.len() {
        if let Some(load) = site.load(world).filter(|load| load.tonnes > 0) {
            world.emit(site.player, below, EventKind::Spilled { payload: load.tonnes });
        }
        site.emptied = intact as u32;
    }
    for piece in site.tower.standing.split_off(intact) {
        set_footing(world, piece, Footing::Adrift { since: world.tick });
    }
}

/// Adds to the column each piece that has come to rest on top of it.
pub(super) fn take_in_settled(world: &mut World, site: &mut Site) {
    let settle_ticks = ticks(world.rules().settle_seconds);
    let mut settled = world.in_order(|loose: &Loose| {
        loose.player == site.player && loose.is_adrift() && loose.still_ticks >= settle_ticks
    });
    while let Some(index) = settled.iter().position(|&(piece, _)| {
        sits_on(world, site, body_of(world, piece).position, world.position(site.tower.top()))
    }) {
        let (piece, _) = settled.remove(index);
        set_footing(world, piece, Footing::Standing);
        site.tower.standing.push(piece);
    }
    site.story.peak_height = site.story.peak_height.max(site.tower.height());
}

/// Loses the pieces that have been adrift too long, such as one that has lodged on the base's platform.
pub(super) fn lose_strays(world: &mut World, site: &mut Site) {
    let is_stray = |loose: &Loose| match loose.footing {
        Footing::Adrift { since } => world.seconds_since(since) > world.scenario.pieces.adrift_seconds,
        Footing::Standing | Footing::Lost => false,
    };
    for (piece, loose) in world.in_order(|loose: &Loose| loose.player == site.player && is_stray(loose)) {
        lose(world, site, piece, loose);
    }
}

/// The player's pieces that are falling, or lying somewhere other than the tower.
pub(in crate::game) fn adrift(world: &World, site: &Site) -> Vec<(EmptyObject, Loose)> {
    world.scene.find(|loose: &Loose| loose.player == site.player && loose.is_adrift())
}

/// How many of those may yet join the tower: they have never stood, and are above its top.
pub(in crate::game) fn falling(world: &World, site: &Site) -> u32 {
    let top = site.ground.distance(world.position(site.tower.top()));
    let is_above =
        |piece| site.ground.distance(world.position(piece)) > top + world.rules().storey_rise.start;
    adrift(world, site).into_iter().filter(|&(piece, loose)| !loose.has_stood && is_above(piece)).count()
        as u32
}

pub(super) fn body_of(world: &World, piece: EmptyObject) -> BodyState {
    world.scene.body_state(piece).expect("a loose piece has a body")
}

fn collider_of(world: &World, object: EmptyObject) -> ColliderId {
    world.scene.get::<Rigidbody3D>(object).expect("loose pieces and planets have bodies").collider
}

/// Takes the piece's point, unless it has cost it already.
fn lose(world: &mut World, site: &mut Site, piece: EmptyObject, loose: Loose) {
    if !site.scorer.count_loss(collider_of(world, piece)) {
        return;
    }
    world.emit(site.player, body_of(world, piece).position, EventKind::Lost { cube: loose.number });
    let cause = match world.scene.get::<Piece>(piece) {
        Some(Piece::Iced) => Cause::Ice,
        _ if loose.has_stood => Cause::Leaned,
        _ => Cause::Missed,
    };
    site.story
        .note_loss(cause, if let Footing::Adrift { since } = loose.footing { since } else { world.tick });
    site.tower.standing.retain(|&standing| standing != piece);
    set_footing(world, piece, Footing::Lost);
    // Counted up rather than divided, since old replays depend on how this product rounds.
    let fade_ticks = (0..).find(|&count| count as f32 * TICK_SECONDS >= world.scenario.pieces.fade_seconds);
    world.expire_at(piece, world.tick + fade_ticks.unwrap_or(0), Ending::Fades { player: site.player });
}

fn set_footing(world: &mut World, piece: EmptyObject, footing: Footing) {
    let loose: Loose = world.scene.get(piece).expect("only a loose piece has a footing");
    world.enqueue(
        piece,
        Loose { footing, has_stood: loose.has_stood || footing == Footing::Standing, ..loose },
    );
}

/// Whether a piece centred at `upper` is the next storey on one centred at `lower`.
fn sits_on(world: &World, site: &Site, upper: Vec3, lower: Vec3) -> bool {
    let (rules, step, up) = (world.rules(), upper - lower, site.ground.up(lower));
    let rise = step.dot(&up);
    rules.storey_rise.contains(&rise) && (step - up * rise).norm() < rules.storey_slip
}
