//! Bodies under Newton's gravitation.

pub mod nbody;
mod presets;

pub const DEMOS: &[super::Demo] = &[nbody::DEMO];
