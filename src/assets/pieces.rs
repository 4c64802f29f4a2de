//! The forms and materials of the campaign's pieces. The rules make bodies from them, and the renderer meshes.

use serde::{Deserialize, Serialize};

/// How far every piece and pad reaches across the orbit's plane, from front to back.
pub(crate) const PIECE_DEPTH: f32 = 1.5;
/// How far a piece's front face is from the plane of play.
pub(crate) const PIECE_FRONT: f32 = PIECE_DEPTH / 2.0;

/// A piece's shape in the orbit's plane. Its id in a mission file is its name here, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    Cube,
    Beam2,
    Beam3,
    Beam5,
    #[serde(rename = "I")]
    I,
    #[serde(rename = "O")]
    O,
    #[serde(rename = "T")]
    T,
    #[serde(rename = "L")]
    L,
    #[serde(rename = "J")]
    J,
    #[serde(rename = "S")]
    S,
    #[serde(rename = "Z")]
    Z,
    /// It rises to the right, and a ramp to the left.
    Wedge,
    Ramp,
    /// It is wider at the top, to fill the gap between towers that fan apart.
    Keystone,
    Arch,
    Roller,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stuff {
    #[default]
    Steel,
    Ice,
    Ballast,
    Glass,
    Clamp,
}

/// What a piece's mesh looks like: its material, and for glass whether it has cracked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Finish {
    Whole(Stuff),
    Cracked,
}

/// The corners of a roller's rim. On a true circle it would never come to rest.
const ROLLER_SIDES: u32 = 16;

impl Stuff {
    pub(crate) const ALL: [Self; 5] = [Self::Steel, Self::Ice, Self::Ballast, Self::Glass, Self::Clamp];
}

impl Form {
    pub(crate) const ALL: [Self; 16] = {
        use Form::*;
        [Cube, Beam2, Beam3, Beam5, I, O, T, L, J, S, Z, Wedge, Ramp, Keystone, Arch, Roller]
    };

    /// Its corners, anticlockwise, about the middle of its bounds.
    pub(crate) fn outline(self) -> Vec<[f32; 2]> {
        let bar = |width: f32, height: f32| vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let grid = |corners: &[[u8; 2]]| corners.iter().map(|corner| corner.map(f32::from)).collect();
        let mirrored = |form: Self| form.outline().iter().rev().map(|&[x, y]| [-x, y]).collect();
        let corners: Vec<[f32; 2]> = match self {
            Self::Cube => bar(1.0, 1.0),
            Self::Beam2 => bar(2.0, 1.0),
            Self::Beam3 => bar(3.0, 1.0),
            Self::I => bar(4.0, 1.0),
            Self::Beam5 => bar(5.0, 1.0),
            Self::O => bar(2.0, 2.0),
            Self::T => grid(&[[0, 0], [3, 0], [3, 1], [2, 1], [2, 2], [1, 2], [1, 1], [0, 1]]),
            Self::L => grid(&[[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]),
            Self::S => grid(&[[0, 0], [2, 0], [2, 1], [3, 1], [3, 2], [1, 2], [1, 1], [0, 1]]),
            Self::Arch => grid(&[[0, 0], [1, 0], [1, 1], [2, 1], [2, 0], [3, 0], [3, 2], [0, 2]]),
            Self::Wedge => grid(&[[0, 0], [2, 0], [2, 1]]),
            Self::J => mirrored(Self::L),
            Self::Z => mirrored(Self::S),
            Self::Ramp => mirrored(Self::Wedge),
            Self::Keystone => vec![[-0.5, 0.0], [0.5, 0.0], [1.0, 1.0], [-1.0, 1.0]],
            Self::Roller => {
                let angle = |corner| (corner as f32 + 0.5) * std::f32::consts::TAU / ROLLER_SIDES as f32;
                let radius = 0.5 / libm::cosf(angle(0));
                (0..ROLLER_SIDES)
                    .map(angle)
                    .map(|at| [libm::cosf(at) * radius, libm::sinf(at) * radius])
                    .collect()
            }
        };
        let middle = [0, 1].map(|axis| {
            let along = corners.iter().map(|corner| corner[axis]);
            (along.clone().fold(f32::MAX, f32::min) + along.fold(f32::MIN, f32::max)) / 2.0
        });
        corners.iter().map(|&[x, y]| [x - middle[0], y - middle[1]]).collect()
    }
}
