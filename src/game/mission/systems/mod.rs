//! A mission's part of a tick, as two lists of systems in a fixed order.

pub(super) mod crane;
mod judging;
mod materials;
mod trials;

use super::Build;
use crate::game::Command;
use crate::game::world::World;
use crate::physics::Contact;

pub(in crate::game) fn before_step(world: &mut World, build: &mut Build, command: Command) {
    crane::obey(world, build, command);
    crane::fly(world, build);
    crane::release_when_lowered(world, build);
    if !build.is_held() {
        trials::act(world, build);
        trials::deflect_by_spin(world);
        materials::calm_swaying(world, build);
    }
}

pub(in crate::game) fn after_step(world: &mut World, build: &mut Build, contacts: &[Contact]) {
    if !build.is_held() {
        materials::judge_contacts(world, build, contacts);
        materials::strain_glass(world, build);
        judging::follow_motion(world, build);
        materials::lose_strays(world, build);
    }
    judging::decide(world, build);
}
