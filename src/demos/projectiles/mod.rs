//! Paths in 3D, each launched by one call of [`crate::Trajectory`].

pub const DEMOS: &[super::Demo] = &[];
