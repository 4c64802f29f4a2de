//! Mechanics, checked against its closed forms.

pub const DEMOS: &[super::Demo] = &[];
