//! The scenery that is not a mesh, as plain data.

use crate::assets::earth::Picture;
use crate::math::Vec3;

/// All but the Sun is drawn only in a view that has Earth in it.
#[derive(Default)]
pub(crate) struct Backdrop {
    /// The direction in which the Sun's disc is seen, which brightens the sky and glitters on the sea.
    pub sun_disc: Vec3,
    /// Its curtains stand round the axis, and reach up to the radius.
    pub aurora: Option<Ring>,
    /// A belt of scraps that circle the axis.
    pub belt: Option<Ring>,
    /// The most important come first, since a low quality leaves out the rest.
    pub sprites: Vec<Sprite>,
}

/// Something that goes round Earth.
#[derive(Clone, Copy)]
pub(crate) struct Ring {
    /// A unit vector, which must not lie along y.
    pub axis: Vec3,
    pub radius: f32,
    /// From 0 to 1.
    pub brightness: f32,
}

/// A picture that faces the camera.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    pub picture: Picture,
    pub centre: Vec3,
    /// Its top leans this way.
    pub up: Vec3,
    /// The width is in world units.
    pub width: f32,
    pub opacity: f32,
}
