//! Mechanics, checked against its closed forms.

mod cannon;
mod spring;

pub const DEMOS: &[super::Demo] = &[cannon::DEMO, spring::DEMO];
