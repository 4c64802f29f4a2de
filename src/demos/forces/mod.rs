//! Force → acceleration → velocity → position.

pub const DEMOS: &[super::Demo] = &[];
