//! Mechanics, checked against its closed forms.

mod cannon;
mod collisions;
mod contact;
mod drag;
mod force_impulse;
mod friction;
mod glider;
mod pendulum;
mod pucks;
mod push;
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
    push::DEMO,
    pucks::DEMO,
    pendulum::DEMO,
];
