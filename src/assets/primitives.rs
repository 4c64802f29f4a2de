//! The built-in shapes. Each fits a unit cube about the origin.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{Mesh, Vertex};
use crate::math::{Quat, Vec3, turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Primitive {
    Cube,
    Sphere,
    /// The cylinder's axis is y.
    Cylinder,
    /// The rectangle is flat and faces +y.
    Rectangle,
}

impl Primitive {
    pub(crate) fn mesh(self) -> Mesh {
        match self {
            Self::Cube => cube(),
            Self::Sphere => Mesh::sphere(16),
            Self::Cylinder => cylinder(),
            Self::Rectangle => square(Quat::identity(), 0.0),
        }
    }
}

/// The horizontal direction a share `u` of the way round, eastward from −z.
fn around(u: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf((u - 0.5) * TAU);
    Vec3::new(sin, 0.0, cos)
}

impl Mesh {
    /// A sphere that is mapped for an equirectangular image: north is +y, and the image's centre faces +z.
    pub(crate) fn sphere(columns: u32) -> Self {
        Self::grid(columns, columns / 2, |u, v| {
            let (ring, height) = libm::sincosf(v * PI);
            let normal = around(u) * ring + Vec3::y() * height;
            Vertex::plain(normal / 2.0, normal, [u, v])
        })
    }
}

fn square(facing: Quat, height: f32) -> Mesh {
    Mesh::grid(1, 1, |u, v| {
        Vertex::plain(facing * Vec3::new(u - 0.5, height, v - 0.5), facing * Vec3::y(), [u, v])
    })
}

fn cube() -> Mesh {
    let sides = (0..4).map(|quarter| turn(Vec3::x(), quarter as f32 * FRAC_PI_2));
    let mut mesh = Mesh::default();
    for facing in sides.chain([turn(Vec3::z(), FRAC_PI_2), turn(Vec3::z(), -FRAC_PI_2)]) {
        mesh.append(square(facing, 0.5));
    }
    mesh
}

fn cylinder() -> Mesh {
    const SIDES: u32 = 24;
    let mut mesh = Mesh::grid(SIDES, 1, |u, v| {
        Vertex::plain(around(u) / 2.0 + Vec3::y() * (0.5 - v), around(u), [u, v])
    });
    for end in [1.0, -1.0] {
        let normal = Vec3::y() * end;
        mesh.append(Mesh::grid(SIDES, 1, |u, v| {
            Vertex::plain((around(u * end) * v + normal) / 2.0, normal, [u, v])
        }));
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The volume by the divergence theorem, which is right only for a closed surface that is wound outward.
    fn volume(mesh: &Mesh) -> f32 {
        let corner = |index: u32| mesh.vertices[index as usize].position;
        mesh.indices.chunks(3).map(|t| corner(t[0]).dot(&corner(t[1]).cross(&corner(t[2]))) / 6.0).sum()
    }

    #[test]
    fn solids_are_closed_and_wound_outward() {
        for (mesh, expected) in [(cube(), 1.0), (Mesh::sphere(64), PI / 6.0), (cylinder(), PI / 4.0)] {
            assert!((volume(&mesh) / expected - 1.0).abs() < 0.015, "{} for {expected}", volume(&mesh));
        }
    }
}
