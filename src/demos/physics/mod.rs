//! Mechanics, checked against its closed forms.

mod cannon;
mod collisions;
mod drag;
mod force_impulse;
mod friction;
mod glider;
mod spring;
mod torque_door;
mod track;

pub(crate) const DEMOS: &[super::Demo] = &[
    force_impulse::DEMO,
    cannon::DEMO,
    friction::DEMO,
    drag::DEMO,
    torque_door::DEMO,
    collisions::DEMO,
    spring::DEMO,
];
