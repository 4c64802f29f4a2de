//! The components that say how an entity is drawn.

use crate::assets::{Globe, MeshHandle};
use crate::math::Vec3;

/// Component: a mesh and its material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Graphic {
    pub mesh: MeshHandle,
    pub material: Material,
}

impl Graphic {
    /// The mesh in its own colours.
    pub(crate) fn new(mesh: impl Into<MeshHandle>) -> Self {
        Self::tinted(mesh, Vec3::repeat(1.0))
    }

    pub(crate) fn tinted(mesh: impl Into<MeshHandle>, tint: Vec3) -> Self {
        Self {
            mesh: mesh.into(),
            material: Material { shading: Shading::Lit, tint, opacity: 1.0, lights: 0.0 },
        }
    }

    pub(crate) fn shaded(mut self, shading: Shading) -> Self {
        self.material.shading = shading;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Material {
    pub shading: Shading,
    /// Multiplies the mesh's colours, in linear light.
    pub tint: Vec3,
    pub opacity: f32,
    /// How brightly the lamps in the texture's alpha channel shine, from 0.
    pub lights: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shading {
    Lit,
    /// Gives off its tint whatever the light.
    Glowing,
    /// The edges of its triangles, in its tint. It is for the user's model only.
    Wireframe,
    /// Land, sea and air.
    Earth,
    /// The ground of another world.
    Globe(Globe),
}

/// Component: draws the entity's own x, y and z axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coordinate {
    /// Whether the switch for gizmos shows it even if the entity has no body.
    pub is_major: bool,
    /// Overrides that switch, for this entity alone.
    pub shown: Option<bool>,
}

impl Coordinate {
    /// For planets and satellites.
    pub(crate) const MAJOR: Self = Self { is_major: true, shown: None };
    /// For the rest: parts, and things that matter once they have a body.
    pub(crate) const MINOR: Self = Self { is_major: false, shown: None };
}
