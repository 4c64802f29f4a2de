//! Space Elevator: a stacking game under central gravity.
//!
//! The library offers a [`Game`] that is advanced by [`Command`]s and answers with [`Event`]s,
//! the [`Trajectory`] of a projectile, and an [`nbody`] solver. `docs/architecture.md` describes the rest of the crate.

mod app;
mod assets;
mod audio;
mod cli;
mod demos;
mod game;
mod math;
pub mod nbody;
mod physics;
mod platform;
mod render;
mod scene;
mod stage;
mod storage;
#[cfg(test)]
mod testing;
mod ui;

#[doc(hidden)]
pub use cli::main;
pub use game::{Command, Event, Game, Mode, Outcome, Summary};
pub use math::trajectory::Trajectory;
