//! What comes of contact: pieces are lost on the ground, clamps weld, glass breaks and meteors strike.

use super::judging;
use crate::assets::Stuff;
use crate::game::components::{Burning, Ending, Planet};
use crate::game::mission::build::Phase;
use crate::game::mission::components::{Brittle, Laid, Role, Solid};
use crate::game::mission::rules::*;
use crate::game::mission::{Aim, Build, Failure, survey};
use crate::game::world::World;
use crate::game::{EventKind, ticks};
use crate::physics::{Contact, Rigidbody3D};
use crate::scene::{EmptyObject, Graphic};

/// A piece lands gently, so its speed is scaled by this to sound like a landing.
const LOUDNESS: f32 = 4.0;

pub(super) fn judge_contacts(world: &mut World, build: &mut Build, contacts: &[Contact]) {
    for contact in contacts {
        let Some([first, second]) = world.scene.objects_in(contact) else { continue };
        let number = |object| world.scene.get::<Laid>(object).map(|laid| (laid.number, object));
        if let Some((cube, piece)) =
            number(first).into_iter().chain(number(second)).max_by_key(|&(cube, _)| cube)
            && contact.speed > 0.3
        {
            world.emit(0, world.position(piece), EventKind::Impact { cube, speed: contact.speed * LOUDNESS });
        }
        judge_touch(world, build, first, second);
        judge_touch(world, build, second, first);
    }
}

/// What becomes of `object` for touching `other`.
fn judge_touch(world: &mut World, build: &mut Build, object: EmptyObject, other: EmptyObject) {
    let role = |object| world.scene.get::<Solid>(object).map(|solid| solid.role);
    let (laid, is_meteor) = (world.scene.get::<Laid>(other), world.scene.get::<Burning>(other).is_some());
    match (role(object), role(other)) {
        _ if world.scene.get::<Burning>(object).is_some() => {
            world.expire_at(object, world.tick + 2, Ending::BurnsUp)
        }
        (Some(Role::Habitat), _) if is_meteor => judging::fail(world, build, Failure::HabitatStruck),
        (Some(Role::Habitat), Some(Role::Piece(plan))) if laid.is_some() => {
            build.culprit = Some((plan, survey::flattened(world.scene.world(other))));
            judging::fail(world, build, Failure::HabitatCrushed);
        }
        (Some(Role::Piece(_)), _) if world.scene.get::<Planet>(other).is_some() => {
            build.ground_contacts += 1;
            lose(world, build, object, ticks(FADE_SECONDS));
        }
        (Some(Role::Piece(plan)), _) if plan.stuff == Stuff::Glass && is_meteor => {
            shatter(world, build, object)
        }
        (Some(Role::Piece(plan)), Some(Role::Pad | Role::Piece(_))) if plan.stuff == Stuff::Clamp => {
            weld(world, build, object, other);
        }
        _ => {}
    }
}

/// Glass cracks, and then breaks, under the weight that it bears.
pub(super) fn strain_glass(world: &mut World, build: &mut Build) {
    let (strain_ticks, gravity) = (ticks(STRAIN_SECONDS), world.scenario.planets[0].gravity);
    for (piece, before) in world.in_order(|_: &Brittle| true) {
        let (Some(body), Some(laid)) =
            (world.scene.get::<Rigidbody3D>(piece), world.scene.get::<Laid>(piece))
        else {
            continue;
        };
        let position = world.position(piece);
        let down = world.scene.gravity_at(position).try_normalize(1e-6).unwrap_or_default();
        let load = world.scene.physics().load(body, down) / gravity;
        let count = |ticks: u64, limit: f32| if load > limit { ticks + 1 } else { 0 };
        let now = Brittle {
            // A crack does not heal.
            cracking_ticks: match before.cracking_ticks {
                cracked if cracked >= strain_ticks / 2 => cracked + 1,
                ticks => count(ticks, GLASS_CRACKS_UNDER),
            },
            breaking_ticks: count(before.breaking_ticks, GLASS_BREAKS_UNDER),
        };
        world.scene.add(piece, now);
        if now.breaking_ticks > 0 {
            build.still_ticks = 0;
        }
        if now.breaking_ticks >= 3 * strain_ticks {
            shatter(world, build, piece);
        } else if let Some(graphic) =
            world.scene.get_mut::<Graphic>(piece).filter(|_| now.cracking_ticks == strain_ticks / 2)
        {
            *graphic = laid.plan.graphic(true);
            world.emit(0, position, EventKind::Cracked { cube: laid.number });
        }
    }
}

/// Real joints and edges would lose the energy that these keep, so a structure is not left to sway for ever.
pub(super) fn calm_swaying(world: &mut World, build: &Build) {
    if build.undisturbed_ticks < ticks(CALM_AFTER_SECONDS) {
        return;
    }
    for (piece, _) in world.in_order(|_: &Laid| true) {
        if let Some(body) = world.scene.body_state(piece).filter(|body| body.velocity.norm() < CALMED_SPEED) {
            world.scene.accelerate(piece, body.velocity * -CALMING_RATE);
        }
    }
}

/// Loses the pieces that have drifted off, as they do where things fall up.
pub(super) fn lose_strays(world: &mut World, build: &mut Build) {
    if matches!(build.phase, Phase::Won { .. }) {
        return;
    }
    for (piece, laid) in world.in_order(|_: &Laid| true) {
        let is_still = world.scene.body_state(piece).is_some_and(|body| body.velocity.norm() < STILL_SPEED);
        let stray_ticks = if is_still { 0 } else { laid.stray_ticks + 1 };
        world.scene.add(piece, Laid { stray_ticks, ..laid });
        if stray_ticks > ticks(STRAY_SECONDS) {
            lose(world, build, piece, ticks(FADE_SECONDS));
        }
    }
}

fn weld(world: &mut World, build: &mut Build, clamp: EmptyObject, other: EmptyObject) {
    if build.welds.contains(&[clamp, other]) || build.welds.contains(&[other, clamp]) {
        return;
    }
    let (Some(first), Some(second)) = (world.scene.get(clamp), world.scene.get(other)) else { return };
    world.scene.physics_mut().weld(first, second);
    build.welds.push([clamp, other]);
    if let Some(graphic) = world.scene.get_mut::<Graphic>(clamp) {
        graphic.material.lights = 1.0;
    }
    world.emit(0, world.position(clamp), EventKind::Welded);
}

fn shatter(world: &mut World, build: &mut Build, piece: EmptyObject) {
    if let Some(laid) = world.scene.get::<Laid>(piece) {
        world.emit(0, world.position(piece), EventKind::Shattered { cube: laid.number });
        lose(world, build, piece, 1);
        build.disturb();
    }
}

/// Takes the piece's point, and fades it out over so many ticks.
fn lose(world: &mut World, build: &mut Build, piece: EmptyObject, fade_ticks: u64) {
    let (Some(laid), Some(body)) = (world.scene.get::<Laid>(piece), world.scene.get::<Rigidbody3D>(piece))
    else {
        return;
    };
    world.scene.remove::<Laid>(piece);
    if let Some(solid) = world.scene.get_mut::<Solid>(piece) {
        solid.role = Role::Obstacle;
    }
    world.expire_at(piece, world.tick + fade_ticks, Ending::Fades { player: 0 });
    if matches!(build.phase, Phase::Won { .. }) || !build.scorer.count_loss(body.collider) {
        return;
    }
    world.emit(0, world.position(piece), EventKind::Lost { cube: laid.number });
    if !matches!(build.phase, Phase::Failed(_)) {
        build.culprit = Some((laid.plan, laid.released_at));
    }
    if matches!(build.mission.goal, Aim::Ceiling(_)) {
        judging::fail(world, build, Failure::PieceLost);
    }
}
