//! Force → acceleration → velocity → position.

mod attraction;
mod balloon;
mod free_fall;
mod liquid;
mod mover;
mod movers;
mod scenery;

pub(crate) const DEMOS: &[super::Demo] =
    &[movers::DEMO, free_fall::DEMO, liquid::DEMO, attraction::DEMO, balloon::DEMO];
