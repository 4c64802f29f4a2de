//! Bodies under Newton's gravitation.

pub(crate) mod nbody;
mod presets;
#[cfg(test)]
mod tests;

pub(crate) const DEMOS: &[super::Demo] = &[nbody::DEMO];
