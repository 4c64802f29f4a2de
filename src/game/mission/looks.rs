//! The colour and the mesh of each piece.

use super::{Cut, PiecePlan};
use crate::assets::{Finish, Form, MeshHandle, Stuff};
use crate::math::Vec3;
use crate::scene::Graphic;

impl PiecePlan {
    pub(crate) fn graphic(self, is_cracked: bool) -> Graphic {
        let finish = if is_cracked { Finish::Cracked } else { Finish::Whole(self.stuff) };
        let mut graphic = match self.cut {
            Cut::Stock(form) => Graphic::tinted(MeshHandle::Piece(form, finish), self.tint()),
            Cut::Model => Graphic::tinted(MeshHandle::Imported, stain(finish)),
        };
        graphic.material.opacity = if self.stuff == Stuff::Glass { 0.75 } else { 1.0 };
        graphic
    }

    /// Steel is painted by its form, in linear light. Other materials keep their own colours.
    pub(crate) fn tint(self) -> Vec3 {
        let (Cut::Stock(form), Stuff::Steel) = (self.cut, self.stuff) else { return Vec3::repeat(1.0) };
        Vec3::from(match form {
            Form::Cube | Form::Roller => [1.0, 0.95, 0.85],
            Form::Beam2 | Form::Keystone => [0.45, 0.95, 0.55],
            Form::Beam3 | Form::Wedge | Form::Ramp => [0.15, 0.8, 0.7],
            Form::I => [0.2, 0.7, 1.0],
            Form::Beam5 | Form::J => [0.25, 0.38, 1.0],
            Form::O => [1.0, 0.75, 0.15],
            Form::T => [0.7, 0.35, 1.0],
            Form::L | Form::Arch => [1.0, 0.42, 0.6],
            Form::S => [0.35, 0.85, 0.15],
            Form::Z => [1.0, 0.22, 0.2],
        })
    }
}

/// A model has no texture to show what it is made of, so its colours are stained.
fn stain(finish: Finish) -> Vec3 {
    Vec3::from(match finish {
        Finish::Whole(Stuff::Steel) => [1.0; 3],
        Finish::Whole(Stuff::Ice) => [0.7, 1.1, 1.5],
        Finish::Whole(Stuff::Ballast) => [0.16, 0.15, 0.14],
        Finish::Whole(Stuff::Glass) => [0.3, 0.9, 0.9],
        Finish::Whole(Stuff::Clamp) => [1.3, 0.4, 0.05],
        Finish::Cracked => [1.2, 0.5, 0.5],
    })
}
