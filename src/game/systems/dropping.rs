//! Releasing a piece, and the help that a perfect drop gets.

use super::{fleet, landing};
use crate::game::components::{Footing, Loose, Seating};
use crate::game::site::Site;
use crate::game::tower::upright;
use crate::game::world::World;
use crate::game::{Buttons, EventKind, Piece, TICK_SECONDS, props};
use crate::math::{Vec3, shifted};
use crate::physics::{BodySpec, GravityDependent, Pose, Shape};
use crate::scene::EmptyObject;

/// An iced piece that is not dropped perfectly skids outward at this speed, in cubes/s.
const SKID_SPEED: f32 = 0.6;

/// Lets the carried piece fall if the player has pressed drop, and says how well it was timed.
pub(super) fn release(world: &mut World, site: &mut Site, buttons: Buttons) {
    let Some(approach) = buttons.drop.then(|| site.approach(world)).flatten() else { return };
    let (satellite, carrying) = site.satellite(world);
    let Some(cargo) = carrying.cargo else { return };
    let scenario = world.scenario.clone();
    let piece = approach.piece;
    let size = piece.size(&scenario.pieces);
    let mut start = world.scene.world(cargo).scaled(size);
    let perfect = approach.is_perfect() && is_top_clear(world, site);
    let mut shift = None;
    if perfect {
        // It starts on the gravity line through its resting place, already square with the piece below.
        let (ground, top) = (site.ground, world.scene.world(site.tower.top()));
        start.rotation = upright(top.rotation, ground.offset(top.position));
        shift = (approach.aim != 0.0).then(|| {
            let (along, normal) = (site.along(world), start.rotation * Vec3::y());
            (along - normal * along.dot(&normal)) * approach.aim
        });
        let up = ground.up(shifted(top.position + start.rotation * Vec3::y(), shift));
        start.position = ground.point(up * ground.distance(start.position));
    }
    let shape = Shape::cuboid(size);
    if world.scene.physics().overlaps(&shape, start.pose()) {
        return;
    }
    fleet::unload(world, satellite);
    world.scene.set_world(cargo, start);
    let mut body =
        BodySpec { density: piece.density(&scenario.pieces), ..props::piece_body(&scenario.pieces, shape) };
    if piece == Piece::Iced && perfect {
        fleet::thaw(world, site, cargo);
    } else if piece == Piece::Iced {
        let skid =
            site.along(world) * (SKID_SPEED * approach.miss.signum() * carrying.angular_speed.signum());
        body = BodySpec { friction: 0.0, is_slippery: true, velocity: skid, ..body };
    }
    site.story.note_drop(-approach.seconds);
    let cube = let_fall(world, site, cargo, body);
    let timing = if perfect {
        world.scene.add(cargo, Seating { onto: site.tower.top(), shift });
        site.streak += 1;
        site.perfects += 1;
        site.defence.charges = site.defence.charges.saturating_add(1).min(scenario.hazards.max_charges);
        EventKind::Perfect { cube, streak: site.streak }
    } else {
        site.streak = 0;
        if approach.miss < 0.0 { EventKind::Early { cube } } else { EventKind::Late { cube } }
    };
    world.emit(site.player, start.position, timing);
}

/// Hands a piece to physics and scores it. Returns its number.
fn let_fall(world: &mut World, site: &mut Site, piece: EmptyObject, body: BodySpec) -> u32 {
    let (player, number) = (site.player, site.scorer.count_release());
    // Not translated: an object's name in the inspector's tree.
    world.scene.rename(piece, format!("Cube {number}"));
    world.scene.add(piece, GravityDependent);
    world.scene.add_body(piece, body);
    world.enqueue(
        piece,
        Loose {
            player,
            number,
            footing: Footing::Adrift { since: world.tick },
            still_ticks: 0,
            has_stood: false,
        },
    );
    world.emit(player, world.position(piece), EventKind::Spawned { cube: number });
    number
}

/// Whether no piece is still on its way down to the top one.
fn is_top_clear(world: &World, site: &Site) -> bool {
    let (rules, top) = (world.rules(), world.position(site.tower.top()));
    let overhead = top + site.ground.up(top) * rules.clear_height;
    let is_far = |piece| (landing::body_of(world, piece).position - overhead).norm() > rules.clear_radius;
    landing::adrift(world, site).into_iter().all(|(piece, _)| is_far(piece))
}

/// Sets down each perfect drop that would land in the coming step, so that no bounce can shift it.
pub(super) fn seat_perfect_drops(world: &mut World, site: &Site) {
    for (piece, Seating { onto, shift }) in world.in_order(|_: &Seating| true) {
        let loose: Loose = world.scene.get(piece).expect("anchoring ends a seating");
        let is_due = loose.player == site.player && loose.is_adrift();
        let Some(below) = world.scene.body_state(onto).filter(|_| is_due) else { continue };
        let (body, square) =
            (landing::body_of(world, piece), upright(below.rotation, site.ground.offset(below.position)));
        let up = square * Vec3::y();
        let (rest, speed) = (shifted(below.position + up, shift), body.velocity.norm());
        if (body.position - rest).dot(&up) > 2.0 * speed * TICK_SECONDS {
            continue;
        }
        world.scene.remove::<Seating>(piece);
        // A tower that has been knocked aside in the meantime is left to physics.
        if (body.position - rest).norm() < world.rules().seating_reach {
            world.scene.place_body(piece, Pose::from_parts(rest.into(), square), below.velocity);
            world.emit(site.player, rest, EventKind::Impact { cube: loose.number, speed });
        }
    }
}
