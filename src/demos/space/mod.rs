//! Bodies under Newton's gravitation.

pub(crate) mod nbody;
mod presets;

pub(crate) const DEMOS: &[super::Demo] = &[nbody::DEMO];
