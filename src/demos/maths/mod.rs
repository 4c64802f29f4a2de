//! Trigonometry, vectors and matrices.

mod unit_circle;

pub const DEMOS: &[super::Demo] = &[unit_circle::DEMO];
