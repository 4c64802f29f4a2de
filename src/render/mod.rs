//! Turns a scene into pixels. `gl` owns the GL objects; the passes above it are safe code.

mod backdrop;
mod backdrop_pass;
mod batch;
mod camera;
mod detail;
pub(crate) mod gl;
mod globes;
mod models;
mod planet;
mod post;
mod quality;
mod renderer;
mod sketch;
mod sketch_pass;
mod sparks;
mod stars;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod world;

pub(crate) use backdrop::{Backdrop, Ring, Sprite};
pub(crate) use camera::Camera;
use detail::Detail;
pub(crate) use post::ScreenPass;
pub(crate) use quality::Quality;
pub(crate) use renderer::{Renderer, View};
pub(crate) use sketch::{Ink, Layer, Sketch};
pub(crate) use sparks::Spark;

/// The source of a program: the common part, then the named files of `shaders/`. One that is `flat` goes without the
/// view's uniforms, since WebGL will not draw with a block that is declared and not bound.
macro_rules! shader {
    (flat $($name:literal),+) => {
        concat!(include_str!("../../shaders/common.glsl"), $(include_str!(concat!("../../shaders/", $name, ".glsl"))),+)
    };
    ($($name:literal),+) => {
        shader!(flat "frame", $($name),+)
    };
}
use shader;
