//! What two players do to each other.

use crate::game::site::Site;
use crate::game::world::World;
use crate::game::{Attack, Command, EventKind, Outcome};

/// A win dooms the other player, and attacks cross over to them.
pub(super) fn settle(world: &mut World, sites: &mut [Site], command: Command) {
    let [first, second] = sites else { return };
    first.doomed |= second.outcome == Some(Outcome::Won);
    second.doomed |= first.outcome == Some(Outcome::Won);
    if world.scenario.attacks().is_none() {
        return send_for_streaks(world, sites);
    }
    if command.players[0].attack {
        attack(world, first, second);
    }
    if command.players[1].attack {
        attack(world, second, first);
    }
}

/// Where attacks are not chosen, a streak sends a meteor.
fn send_for_streaks(world: &mut World, sites: &mut [Site]) {
    let needed = world.scenario.hazards.attack_streak.into();
    for event in world.events.clone() {
        if matches!(event.kind, EventKind::Perfect { streak, .. } if streak.is_multiple_of(needed)) {
            sites[1 - event.player].defence.meteors_owed += 1;
            world.emit(event.player, event.position, EventKind::Attacked { attack: None });
        }
    }
}

fn attack(world: &mut World, attacker: &mut Site, victim: &mut Site) {
    let Some(attacks) = world.scenario.attacks().filter(|_| attacker.is_building(&world.scenario)) else {
        return;
    };
    let top = world.position(attacker.tower.top());
    if attacker.defence.charges < attacks.cost {
        return world.emit(attacker.player, top, EventKind::Refused);
    }
    let attack = Attack::number(world.seed, attacker.defence.attacks_sent);
    attacker.defence.charges -= attacks.cost;
    attacker.defence.attacks_sent += 1;
    world.emit(attacker.player, top, EventKind::Attacked { attack: Some(attack) });
    match attack {
        Attack::Meteor => victim.defence.meteors_owed += 1,
        Attack::Gust => victim.defence.gusts_owed += 1,
        Attack::Ice => {
            victim.defence.ice_owed += u32::from(attacks.iced_pieces);
            world.emit(victim.player, world.position(victim.tower.top()), EventKind::IceWarning);
        }
    }
}
