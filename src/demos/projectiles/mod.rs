//! Paths in 3D, each launched by one call of [`crate::Trajectory`].

mod curves;
mod flight;
mod ground;
mod heading;
mod missiles;
mod models;
mod shots;

pub(crate) const DEMOS: &[super::Demo] = &[shots::DEMO, curves::DEMO, missiles::DEMO, heading::DEMO];
