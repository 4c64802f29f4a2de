//! Roofs for a habitat.

use super::PLINTHS;
use super::arms::jib;
use super::bridges::{lintel, piers};
use crate::assets::Stuff::Steel;
use crate::game::mission::generator::wishes::Wish;
use crate::game::mission::generator::yard::{Yard, pad};
use crate::game::mission::{Aim, Meteor};
use crate::math::figure::Vec2;

const HABITAT_PAD_WIDTH: f32 = 1.5;

pub(crate) fn vault(yard: &mut Yard) -> Option<()> {
    let pads = piers(yard, Some(pad(0.0, HABITAT_PAD_WIDTH)), None)?;
    yard.mission.goal = shower(&[0.0], 0.1);
    lintel(yard, &pads)?;
    let goal = blocked_shower(yard)?;
    yard.crown(0.0, goal)
}

pub(crate) fn awning(yard: &mut Yard) -> Option<()> {
    let (width, side) = (yard.pick(&[2.0, 2.5, 3.0]), yard.random.sign());
    let at = -side * (width / 2.0 + yard.pick(&[1.5, 2.0]));
    yard.mission.goal = shower(&[0.0], 0.1);
    yard.open(&[pad(0.0, HABITAT_PAD_WIDTH), pad(at, width)])?;
    let steps = if yard.moves > 5 { yard.pick(&[1, 2]) } else { 1 };
    let spare = yard.moves - (2 * steps + 1);
    yard.stack(spare - usize::from(spare > 1), PLINTHS, at, Wish::Broad)?;
    let weight = jib(yard, at, side, Steel, &[Wish::Out(side); 2][..steps])?;
    let goal = blocked_shower(yard)?;
    yard.crown(yard.drops[weight].at, goal)
}

fn shower(angles: &[f32], mass: f32) -> Aim {
    Aim::Shelter { at: 0.0, meteors: angles.iter().map(|&angle_deg| Meteor { angle_deg, mass }).collect() }
}

/// Meteors spread over all the sky that the structure hides, which must include straight above.
fn blocked_shower(yard: &mut Yard) -> Option<Aim> {
    let pieces = yard.pieces();
    let is_blocked = |angle_deg: f32| {
        let path = yard.mission.meteor_path(Meteor { angle_deg, mass: 0.0 });
        let mut points = (2..40).map(|step| path.point(Vec2::y() * 0.4 * step as f32));
        points.any(|point| pieces.iter().any(|piece| piece.figure.distance_to(point) == 0.0))
    };
    let edge = |side: f32| {
        let angles = (0..=12).map(|step| side * 5.0 * step as f32 + 0.0);
        angles.take_while(|&angle| is_blocked(angle)).last()
    };
    let (left, right) = (edge(-1.0)?, edge(1.0)?);
    let count = (2 + yard.moves / 3).min(2 + (right - left) as usize / 20);
    let angle = |index: usize| (left + (right - left) * index as f32 / (count - 1) as f32).round() + 0.0;
    let mut angles = Vec::from_iter((0..count).map(angle));
    yard.random.shuffle(&mut angles);
    Some(shower(&angles, yard.pick(&[0.1, 0.15, 0.2])))
}
