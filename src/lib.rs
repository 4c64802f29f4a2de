//! Space Elevator: a stacking game under central gravity.
//!
//! The library offers a [`Game`] that is advanced by [`Command`]s and answers with [`Event`]s,
//! the [`Trajectory`] of a projectile, and an [`nbody`] solver. `docs/architecture.md` describes the rest of the crate.

// What only the command line uses has no caller in a browser. The desktop's build finds code that has none at all.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod assets;
mod audio;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod demos;
mod fields;
mod game;
mod lessons;
mod math;
pub mod nbody;
#[cfg(target_family = "wasm")]
mod page;
mod physics;
mod platform;
mod render;
mod scene;
mod stage;
mod storage;
#[cfg(test)]
mod testing;
mod ui;
mod words;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
pub use game::{Command, Event, Game, Mode, Outcome, Summary};
pub use math::trajectory::Trajectory;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use page::main;
