//! Structures that join pads.

use super::arms::jib;
use super::{AWKWARD, BLOCKS, PLINTHS};
use crate::assets::Form::{self, *};
use crate::assets::Stuff::{self, Ballast, Clamp, Steel};
use crate::game::mission::forms::Geometry;
use crate::game::mission::generator::rounded;
use crate::game::mission::generator::wishes::Wish;
use crate::game::mission::generator::yard::{Drop, Yard, pad};
use crate::game::mission::track::FAR_MIDDLE;
use crate::game::mission::{Aim, Feat, Girder, Pad, Spot, Trial, WorldId};

/// A beam rests on this much of each ledge.
const SEAT: f32 = 0.6;
/// The weight that the longest beam puts on each end.
const HALF_A_LINTEL: f32 = 2.5;
/// The share of the gap between Pluto and Charon that is on Pluto's side of the point where weight vanishes.
const PLUTOS_SHARE: f32 = 0.61;

pub(crate) fn gate(yard: &mut Yard) -> Option<()> {
    let pads = piers(yard, None, None)?;
    let thickness = ((yard.top(yard.last()) - 0.7) * 2.0).floor() / 2.0 + yard.mission.world.pad_height();
    let height = thickness / 2.0 - yard.mission.world.pad_height();
    yard.mission.girders =
        vec![Girder { spot: Spot { at: 0.0, height }, width: 0.5, thickness, slope_deg: 0.0 }];
    lintel(yard, &pads)?;
    yard.crown(0.0, Aim::Span)
}

pub(crate) fn gate_in_a_quake(yard: &mut Yard) -> Option<()> {
    gate(yard)?;
    yard.brave(Trial::Quake, 1.0)
}

pub(crate) fn cantilevers(yard: &mut Yard) -> Option<()> {
    let stuff = if yard.mission.world == WorldId::Mars { Ballast } else { Steel };
    let pads = piers(yard, None, Some(stuff))?;
    lintel(yard, &pads)?;
    yard.crown(0.0, Aim::Span)
}

/// Builds one pier that steps inward, then moves it so that the longest beam will just join it to its mirror image.
/// Its ledge may have a `counterweight`, and so reach farther. It gives the pads, after any `middle` one.
pub(super) fn piers(yard: &mut Yard, middle: Option<Pad>, counterweight: Option<Stuff>) -> Option<Vec<Pad>> {
    let width = yard.pick(&[2.0, 2.5, 3.0]);
    let storeys = ((yard.moves - 1) / 2 - usize::from(yard.moves > 6 && yard.pick(&[true, false]))).min(4);
    yard.open(&[pad(0.0, width)])?;
    let burden = HALF_A_LINTEL + 1.5 * (yard.moves - 2 * storeys - 1) as f32;
    yard.stack(storeys - 1 - usize::from(counterweight.is_some()), BLOCKS, 0.0, Wish::Broad)?;
    match counterweight {
        Some(_) => yard.lay(&[Beam5, I], Steel, [0.0, 1.25], Wish::Ledge(1.0, 0.0))?,
        None => yard.lay(&[Beam5, I, S, Arch, T, J, L], Steel, [0.0, 1.25], Wish::Ledge(1.0, burden))?,
    }
    let top = yard.top(yard.last());
    let upper = yard.corners(yard.last()).into_iter().filter(|corner| corner.height > top - 0.6);
    let brink = upper.max_by(|a, b| a.at.total_cmp(&b.at))?;
    if let Some(stuff) = counterweight {
        yard.weigh_down(-1.0, stuff)?;
    }
    let radius = yard.mission.track().stretch(0.0).radius;
    let apart = rounded(brink.at + (2.5 - SEAT) * radius / (radius + brink.height), 4.0);
    let left = |drop: &Drop| Drop { at: rounded(drop.at - apart, 100.0), ..*drop };
    let tops = Vec::from_iter(yard.drops.iter().map(left).flat_map(|drop| [drop, drop.mirrored()]));
    let clearance = apart - width / 2.0 - middle.map_or(0.25, |pad| pad.width / 2.0);
    let pads = Vec::from_iter(middle.into_iter().chain([pad(-apart, width), pad(apart, width)]));
    yard.drops = tops;
    (clearance > 0.1).then_some(())?;
    yard.open(&pads).map(|()| pads)
}

/// Lays out the site again, with what has been added to it, and joins the piers.
pub(super) fn lintel(yard: &mut Yard, pads: &[Pad]) -> Option<()> {
    yard.open(pads)?;
    yard.lay(&[Beam5], Steel, [0.0, 0.0], Wish::Bridge)
}

/// A jib reaches out, and the far pad is then put where one more beam will land on it.
pub(crate) fn to_a_far_bank(yard: &mut Yard) -> Option<()> {
    let (near, side) = (pad(0.0, yard.pick(&[2.5, 3.0])), yard.random.sign());
    yard.open(&[near])?;
    yard.stack((yard.moves - 3) / 2 + usize::from(yard.moves > 7), PLINTHS, 0.0, Wish::Broad)?;
    let weight = jib(yard, 0.0, side, Ballast, &[Wish::Ledge(side, HALF_A_LINTEL)])?;
    let (tip, height) = (yard.tip(yard.last(), side), yard.top(yard.last()));
    let radius = yard.mission.track().stretch(0.0).radius;
    let along = |length: f32| tip.at + side * length * radius / (radius + height);
    let spot = Spot { at: rounded(along(5.0 - 2.0 * SEAT + 0.5), 4.0), height: rounded(height, 4.0) };
    yard.open(&[near, Pad { spot, ..pad(0.0, 1.0) }])?;
    yard.lay(&[Beam5], Steel, [along(2.5 - SEAT), 0.25], Wish::Bridge)?;
    yard.crown(yard.drops[weight].at, Aim::Span)
}

/// Pads go round a small world, and each gap between two is as wide as its own piece can cross.
pub(crate) fn ring(yard: &mut Yard) -> Option<()> {
    const WIDTH: f32 = 2.0;
    let radius = yard.mission.track().stretch(0.0).radius;
    // The gaps that no beam crosses alone take two clamps each as well.
    let wide = &[Beam5, I][..((yard.moves - 1) / 4).min(2)];
    let gaps = yard.moves - 2 * wide.len() - usize::from(yard.moves > 5);
    let mut forms = [Beam5, I, Beam3, Beam2, T, L, J, Arch];
    yard.random.shuffle(&mut forms[wide.len().max(1)..]);
    let mut forms = forms[..gaps].to_vec();
    yard.random.shuffle(&mut forms);
    let is_wide = |form: Form| wide.contains(&form);
    let arc = |&form: &Form| {
        let length = Geometry::of(form).size.max();
        let chord = if is_wide(form) { length + 1.1 } else { length - 1.1 };
        rounded(WIDTH + 2.0 * radius * libm::asinf(chord / 2.0 / radius), 4.0)
    };
    let mut pads = vec![pad(rounded(forms.iter().map(arc).sum::<f32>() / -2.0, 4.0), WIDTH)];
    for form in &forms {
        pads.push(pad(pads[pads.len() - 1].spot.at + arc(form), WIDTH));
    }
    yard.open(&pads)?;
    let mut summit = 0.0;
    for (&form, ends) in forms.iter().zip(pads.windows(2)) {
        let [left, right] = [ends[0].spot.at, ends[1].spot.at];
        for at in [left + 1.4, right - 1.4].into_iter().filter(|_| is_wide(form)) {
            yard.place(Drop { form: Beam2, stuff: Clamp, turn: 0, at: rounded(at, 100.0) })?;
        }
        yard.lay(&[form], Steel, [(left + right) / 2.0, 0.0], Wish::Bridge)?;
        summit = if form == Beam5 { (left + right) / 2.0 } else { summit };
    }
    yard.crown(summit, Aim::Span)
}

/// Two towers rise, and the worlds are then set so far apart that one more bar just joins them.
pub(crate) fn between_worlds(yard: &mut Yard) -> Option<()> {
    let widths =
        [(); 2].map(|()| yard.pick(if yard.moves > 7 { &[2.0, 2.5, 3.0] } else { &[1.0, 1.5, 2.0] }));
    yard.open(&[pad(0.0, widths[0]), pad(FAR_MIDDLE, widths[1])])?;
    let (palette, wish) = if yard.moves > 7 { (BLOCKS, Wish::Broad) } else { (AWKWARD, Wish::Centred) };
    let mut heights = [0.0; 2];
    while yard.moves_left() > 1 {
        let world = usize::from(heights[0] * (1.0 - PLUTOS_SHARE) > heights[1] * PLUTOS_SHARE);
        let at = world as f32 * FAR_MIDDLE;
        yard.lay(palette, Steel, [at, 1.0], wish)?;
        let (ground, piece) = (yard.mission.track().frame(Spot { at, height: 0.0 }), yard.pieces().pop()?);
        heights[world] =
            piece.figure.corners().map(|corner| (corner - ground.origin).dot(&ground.up)).fold(0.0, f32::max);
    }
    let bar = yard.pick(&[Beam2, Beam3, I]);
    yard.ask(Aim::Span, Yard::side_pickup);
    yard.mission.gap = rounded(heights[0] + heights[1] + Geometry::of(bar).size.x + 0.03, 100.0);
    yard.drops.push(Drop { form: bar, stuff: Steel, turn: 1, at: 0.0 });
    yard.mission.feats[0] = Feat::Pieces(yard.moves as u32);
    Some(())
}
