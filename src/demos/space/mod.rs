//! Bodies under Newton's gravitation.

mod elevator;
mod kepler;
pub(crate) mod nbody;

pub(crate) const DEMOS: &[super::Demo] = &[kepler::DEMO, elevator::DEMO, nbody::DEMO];
