//! What the campaign says: of its worlds, its goals, its feats and its failures.

use crate::assets::{Form, Stuff};
use crate::game::mission::{Aim, Cut, Failure, Feat, Mission, MissionView, PiecePlan, Trial, WorldId};
use crate::words::{decimal, fixed, tr, tr_as, trn};

pub(crate) fn title(mission: &Mission) -> &str {
    tr_as("mission", &mission.title)
}

pub(crate) fn line(mission: &Mission) -> &str {
    tr_as("mission", &mission.line)
}

pub(crate) fn world_name(world: WorldId) -> &'static str {
    match world {
        WorldId::Earth => tr("Earth"),
        WorldId::Moon => tr("The Moon"),
        WorldId::Mars => tr("Mars"),
        WorldId::Europa => tr("Europa"),
        WorldId::Asteroid => tr("The asteroid"),
        WorldId::Pluto => tr("Pluto and Charon"),
    }
}

pub(crate) fn world_fact(world: WorldId) -> &'static str {
    match world {
        WorldId::Earth => {
            tr("Down points to the centre, so two tall towers are farther apart at the top than at the foot.")
        }
        WorldId::Moon => {
            tr("With no air to burn them up, even grains of dust strike the Moon at kilometres a second.")
        }
        WorldId::Mars => tr("Every few years a dust storm on Mars grows until it hides the whole planet."),
        WorldId::Europa => {
            tr("Jupiter's tides knead Europa's shell of ice every three and a half days, and crack it.")
        }
        WorldId::Asteroid => tr(
            "High enough over a spinning world, things fall up. That is what would hold a space elevator taut.",
        ),
        WorldId::Pluto => {
            tr("Pluto and Charon always turn the same faces to each other, so a bridge could join them.")
        }
    }
}

/// The goal, and how far the structure has come.
pub(crate) fn goal(view: MissionView) -> String {
    let survey = view.survey();
    let met = |distances: &[f32]| distances.iter().filter(|&&distance| distance == 0.0).count();
    match &view.mission().goal {
        Aim::Height(height) => tr!(
            "Build up to the line at {height} (now {reached})",
            height = decimal(height),
            reached = fixed(survey.height, 1)
        ),
        Aim::Ceiling(_) => tr!(
            "Place every piece under the ceiling ({placed} of {total})",
            placed = view.dropped(),
            total = view.mission().pieces.len()
        ),
        Aim::Span if survey.gaps.len() > 1 => trn!(
            survey.gaps.len(),
            "Join all the pads ({count} gap left)",
            "Join all the pads ({count} gaps left)"
        ),
        Aim::Span => tr("Join all the pads").into(),
        Aim::Beacons(beacons) if beacons.len() == 1 => tr("Build out to touch the beacon").into(),
        Aim::Beacons(beacons) => {
            tr!(
                "Touch every beacon ({touched} of {total})",
                touched = met(&survey.markers[..beacons.len()]),
                total = beacons.len()
            )
        }
        Aim::Shelter { meteors, .. } => {
            tr!(
                "Block every meteor ({blocked} of {total})",
                blocked = met(&survey.openings),
                total = meteors.len()
            )
        }
    }
}

pub(crate) fn feat(feat: Feat, view: MissionView) -> String {
    match feat {
        Feat::Pieces(1) => tr!("Use only one piece ({used} used)", used = view.dropped()),
        Feat::Pieces(most) => trn!(
            most,
            "Use at most {count} piece ({used} used)",
            "Use at most {count} pieces ({used} used)",
            used = view.dropped()
        ),
        Feat::Height(height) => tr!("Reach the gold line at {height}", height = decimal(height)),
        Feat::Under(height) => tr!("Stay under the gold line at {height}", height = decimal(height)),
        Feat::NoneLost => tr("Lose no piece").into(),
        Feat::Pickup(_) => tr("Touch the gold star").into(),
    }
}

/// What a screen reader calls a piece's shape.
pub(crate) fn shape(cut: Cut) -> String {
    let beam = |length: u8| tr!("beam of {length}", length);
    match cut {
        Cut::Model => tr("the mission's own model").into(),
        Cut::Stock(Form::Cube) => tr_as("piece", "cube").into(),
        Cut::Stock(Form::Beam2) => beam(2),
        Cut::Stock(Form::Beam3) => beam(3),
        Cut::Stock(Form::I) => beam(4),
        Cut::Stock(Form::Beam5) => beam(5),
        Cut::Stock(Form::O) => tr_as("piece", "square").into(),
        Cut::Stock(Form::T | Form::L | Form::J | Form::S | Form::Z) => {
            tr!("{letter} piece", letter = cut.id())
        }
        Cut::Stock(Form::Wedge) => tr("wedge that rises to the right").into(),
        Cut::Stock(Form::Ramp) => tr("ramp that rises to the left").into(),
        Cut::Stock(Form::Keystone) => tr_as("piece", "keystone").into(),
        Cut::Stock(Form::Arch) => tr_as("piece", "arch").into(),
        Cut::Stock(Form::Roller) => tr_as("piece", "roller").into(),
    }
}

/// A piece's shape and its material, for a screen reader.
pub(crate) fn piece(plan: PiecePlan) -> String {
    format!("{}, {}", shape(plan.cut), material_title(plan.stuff))
}

pub(crate) fn material_title(stuff: Stuff) -> &'static str {
    match stuff {
        Stuff::Steel => tr("Steel"),
        Stuff::Ice => tr("Ice"),
        Stuff::Ballast => tr("Ballast"),
        Stuff::Glass => tr("Glass"),
        Stuff::Clamp => tr("Clamp"),
    }
}

/// A material's name and what it does. Steel needs no word.
pub(crate) fn material(stuff: Stuff) -> Option<(&'static str, &'static str)> {
    match stuff {
        Stuff::Steel => None,
        Stuff::Ice => Some((tr("ice"), tr("Ice slides on anything, and anything slides on it."))),
        Stuff::Ballast => Some((tr("ballast"), tr("Ballast weighs four times as much as steel."))),
        Stuff::Glass => Some((tr("glass"), tr("Glass cracks under a load, and breaks under a greater one."))),
        Stuff::Clamp => Some((tr("clamp"), tr("A clamp welds to every piece and pad that it touches."))),
    }
}

/// What the world is doing, or will do next.
pub(crate) fn forecast(view: MissionView) -> Option<String> {
    if let Some((trial, _)) = view.trial() {
        return Some(String::from(match trial {
            Trial::Slide => tr("The pad is moving"),
            Trial::Gust => tr("A gust is blowing"),
            Trial::Quake => tr("The ground is shaking"),
            Trial::Shower => tr("Here come the meteors"),
        }));
    }
    let weather = view.mission().weather?;
    let to_go = weather.every - view.dropped() % weather.every;
    let is_last = to_go as usize > view.supply().len();
    Some(match (weather.trial, weather.strength > 0.0, to_go) {
        (Trial::Gust, true, _) if is_last => tr("A gust → will test the finished structure").into(),
        (Trial::Gust, false, _) if is_last => tr("A gust ← will test the finished structure").into(),
        (Trial::Gust, true, 1) => tr("A gust → follows this piece").into(),
        (Trial::Gust, false, 1) => tr("A gust ← follows this piece").into(),
        (Trial::Gust, true, _) => trn!(
            to_go,
            "A gust → comes after {count} more piece, or at the goal",
            "A gust → comes after {count} more pieces, or at the goal"
        ),
        (Trial::Gust, false, _) => trn!(
            to_go,
            "A gust ← comes after {count} more piece, or at the goal",
            "A gust ← comes after {count} more pieces, or at the goal"
        ),
        _ if is_last => tr("A quake will test the finished structure").into(),
        (_, _, 1) => tr("A quake follows this piece").into(),
        _ => trn!(
            to_go,
            "A quake comes after {count} more piece, or at the goal",
            "A quake comes after {count} more pieces, or at the goal"
        ),
    })
}

/// A heading, and why it came to that.
pub(crate) fn failure(view: MissionView) -> Option<(&'static str, String)> {
    let (failure, culprit) = view.failure()?;
    let shortfall = match &view.mission().goal {
        Aim::Height(height) => {
            tr!(
                "The structure stands {distance} short of the line.",
                distance = fixed(height - view.survey().height, 1)
            )
        }
        Aim::Span => tr("The pads are not joined: the dashed line marks the gap.").into(),
        _ => tr("A beacon is still untouched.").into(),
    };
    Some(match failure {
        Failure::OutOfPieces if culprit.is_some() => {
            (tr("Out of pieces"), format!("{shortfall} {}", tr("The piece outlined in red was lost.")))
        }
        Failure::OutOfPieces => (tr("Out of pieces"), shortfall),
        Failure::CrossedCeiling => {
            (tr("Too high"), tr("The piece outlined in red crosses the ceiling.").into())
        }
        Failure::PieceLost => {
            (tr("A piece was lost"), tr("Every piece must stay, and the one outlined in red did not.").into())
        }
        Failure::HabitatStruck => (tr("The habitat was hit"), tr("A meteor found a way through.").into()),
        Failure::HabitatCrushed => (
            tr("The habitat was crushed"),
            tr("The piece outlined in red touched it. A roof must be held clear of it.").into(),
        ),
        Failure::NeverSettled => {
            (tr("It will not settle"), tr("The goal counts only once everything has stood still.").into())
        }
    })
}
