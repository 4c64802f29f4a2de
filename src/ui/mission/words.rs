//! What the campaign says: of its worlds, its goals, its feats and its failures.

use crate::assets::Stuff;
use crate::game::mission::{Aim, Failure, Feat, MissionView, Trial, WorldId};

pub(crate) fn world_name(world: WorldId) -> &'static str {
    match world {
        WorldId::Earth => "Earth",
        WorldId::Moon => "The Moon",
        WorldId::Mars => "Mars",
        WorldId::Europa => "Europa",
        WorldId::Asteroid => "The asteroid",
        WorldId::Pluto => "Pluto and Charon",
    }
}

pub(crate) fn world_fact(world: WorldId) -> &'static str {
    match world {
        WorldId::Earth => {
            "Down points to the centre, so two tall towers are farther apart at the top than at the foot."
        }
        WorldId::Moon => {
            "With no air to burn them up, even grains of dust strike the Moon at kilometres a second."
        }
        WorldId::Mars => "Every few years a dust storm on Mars grows until it hides the whole planet.",
        WorldId::Europa => {
            "Jupiter's tides knead Europa's shell of ice every three and a half days, and crack it."
        }
        WorldId::Asteroid => {
            "High enough over a spinning world, things fall up. That is what would hold a space elevator taut."
        }
        WorldId::Pluto => {
            "Pluto and Charon always turn the same faces to each other, so a bridge could join them."
        }
    }
}

/// The goal, and how far the structure has come.
pub(crate) fn goal(view: MissionView) -> String {
    let survey = view.survey();
    let met = |distances: &[f32]| distances.iter().filter(|&&distance| distance == 0.0).count();
    match &view.mission().goal {
        Aim::Height(height) => format!("Build up to the line at {height} (now {:.1})", survey.height),
        Aim::Ceiling(_) => format!(
            "Place every piece under the ceiling ({} of {})",
            view.dropped(),
            view.mission().pieces.len()
        ),
        Aim::Span if survey.gaps.len() > 1 => format!("Join all the pads ({} gaps left)", survey.gaps.len()),
        Aim::Span => "Join all the pads".into(),
        Aim::Beacons(beacons) if beacons.len() == 1 => "Build out to touch the beacon".into(),
        Aim::Beacons(beacons) => {
            format!("Touch every beacon ({} of {})", met(&survey.markers[..beacons.len()]), beacons.len())
        }
        Aim::Shelter { meteors, .. } => {
            format!("Block every meteor ({} of {})", met(&survey.openings), meteors.len())
        }
    }
}

pub(crate) fn feat(feat: Feat, view: MissionView) -> String {
    match feat {
        Feat::Pieces(1) => format!("Use only one piece ({} used)", view.dropped()),
        Feat::Pieces(most) => format!("Use at most {most} pieces ({} used)", view.dropped()),
        Feat::Height(height) => format!("Reach the gold line at {height}"),
        Feat::Under(height) => format!("Stay under the gold line at {height}"),
        Feat::NoneLost => "Lose no piece".into(),
        Feat::Pickup(_) => "Touch the gold star".into(),
    }
}

pub(crate) fn material_title(stuff: Stuff) -> &'static str {
    match stuff {
        Stuff::Steel => "Steel",
        Stuff::Ice => "Ice",
        Stuff::Ballast => "Ballast",
        Stuff::Glass => "Glass",
        Stuff::Clamp => "Clamp",
    }
}

/// A material's name and what it does. Steel needs no word.
pub(crate) fn material(stuff: Stuff) -> Option<(&'static str, &'static str)> {
    match stuff {
        Stuff::Steel => None,
        Stuff::Ice => Some(("ice", "Ice slides on anything, and anything slides on it.")),
        Stuff::Ballast => Some(("ballast", "Ballast weighs four times as much as steel.")),
        Stuff::Glass => Some(("glass", "Glass cracks under a load, and breaks under a greater one.")),
        Stuff::Clamp => Some(("clamp", "A clamp welds to every piece and pad that it touches.")),
    }
}

/// What the world is doing, or will do next.
pub(crate) fn forecast(view: MissionView) -> Option<String> {
    if let Some((trial, _)) = view.trial() {
        return Some(String::from(match trial {
            Trial::Slide => "The pad is moving",
            Trial::Gust => "A gust is blowing",
            Trial::Quake => "The ground is shaking",
            Trial::Shower => "Here come the meteors",
        }));
    }
    let weather = view.mission().weather?;
    let to_go = weather.every - view.dropped() % weather.every;
    let is_last = to_go as usize > view.supply().len();
    Some(match (weather.trial, weather.strength > 0.0, to_go) {
        (Trial::Gust, true, _) if is_last => "A gust → will test the finished structure".into(),
        (Trial::Gust, false, _) if is_last => "A gust ← will test the finished structure".into(),
        (Trial::Gust, true, 1) => "A gust → follows this piece".into(),
        (Trial::Gust, false, 1) => "A gust ← follows this piece".into(),
        (Trial::Gust, true, _) => format!("A gust → comes after {to_go} more pieces, or at the goal"),
        (Trial::Gust, false, _) => format!("A gust ← comes after {to_go} more pieces, or at the goal"),
        _ if is_last => "A quake will test the finished structure".into(),
        (_, _, 1) => "A quake follows this piece".into(),
        _ => format!("A quake comes after {to_go} more pieces, or at the goal"),
    })
}

/// A heading, and why it came to that.
pub(crate) fn failure(view: MissionView) -> Option<(&'static str, String)> {
    let (failure, culprit) = view.failure()?;
    let shortfall = match &view.mission().goal {
        Aim::Height(height) => {
            format!("The structure stands {:.1} short of the line.", height - view.survey().height)
        }
        Aim::Span => "The pads are not joined: the dashed line marks the gap.".into(),
        _ => "A beacon is still untouched.".into(),
    };
    Some(match failure {
        Failure::OutOfPieces if culprit.is_some() => {
            ("Out of pieces", format!("{shortfall} The piece outlined in red was lost."))
        }
        Failure::OutOfPieces => ("Out of pieces", shortfall),
        Failure::CrossedCeiling => ("Too high", "The piece outlined in red crosses the ceiling.".into()),
        Failure::PieceLost => {
            ("A piece was lost", "Every piece must stay, and the one outlined in red did not.".into())
        }
        Failure::HabitatStruck => ("The habitat was hit", "A meteor found a way through.".into()),
        Failure::HabitatCrushed => (
            "The habitat was crushed",
            "The piece outlined in red touched it. A roof must be held clear of it.".into(),
        ),
        Failure::NeverSettled => {
            ("It will not settle", "The goal counts only once everything has stood still.".into())
        }
    })
}
