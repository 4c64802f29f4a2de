//! The tab of the goal and the two further stars.

use egui::Ui;

use super::fields::{along, count, kind, number, parts, remove_button, spot};
use super::name_of;
use crate::game::mission::{Aim, Feat, Mission, Part, limits};
use crate::ui::workbench::caption;

/// What a goal is called, and when it is won.
fn words(goal: &Aim) -> (&'static str, &'static str) {
    match goal {
        Aim::Height(_) => ("Reach a height", "Won when the structure reaches the line."),
        Aim::Ceiling(_) => {
            ("Stay under a ceiling", "Won when every piece is placed and none crosses the line.")
        }
        Aim::Span => ("Join the pads", "Won when one structure joins all the pads."),
        Aim::Beacons(_) => ("Touch beacons", "Won when the structure touches every beacon."),
        Aim::Shelter { .. } => {
            ("Shelter a habitat", "Won when the habitat comes through the meteors untouched.")
        }
    }
}

fn feat_name(feat: &Feat) -> &'static str {
    match feat {
        Feat::NoneLost => "Lose no piece",
        Feat::Pieces(_) => "Use few pieces",
        Feat::Height(_) => "Reach a gold line",
        Feat::Under(_) => "Stay under a gold line",
        Feat::Pickup(_) => "Touch a gold star",
    }
}

pub(super) fn show(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    ui.add_space(4.0);
    if let Some(goal) = kind(ui, "Goal", &mission.goal, mission.goals(), |goal| words(goal).0) {
        mission.set_goal(goal);
    }
    ui.weak(words(&mission.goal).1);
    ui.push_id(*chosen, |ui| particulars(ui, mission, chosen));
    caption(ui, "TWO MORE STARS");
    let track = mission.track();
    for star in 0..2 {
        let picked =
            kind(ui, &name_of(Part::Feat(star)), &mission.feats[star], mission.feats_for(star), feat_name);
        mission.feats[star] = picked.unwrap_or(mission.feats[star]);
        ui.push_id(star, |ui| match &mut mission.feats[star] {
            Feat::NoneLost => {}
            Feat::Pieces(most) => count(ui, "At most", most),
            Feat::Height(height) | Feat::Under(height) => number(ui, "Height", "", limits::LEVELS, height),
            Feat::Pickup(pickup) => spot(ui, track, pickup),
        });
    }
}

fn particulars(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    let track = mission.track();
    let (adds, has_chosen) = match (&mut mission.goal, *chosen) {
        (Aim::Height(height) | Aim::Ceiling(height), _) => {
            return number(ui, "Height", "", limits::LEVELS, height);
        }
        (Aim::Span, _) => return,
        (Aim::Beacons(beacons), before) => {
            let adds = parts(ui, (beacons.len(), Part::Beacon), "+ Add a beacon", chosen);
            let beacon = if let Some(Part::Beacon(index)) = before { beacons.get_mut(index) } else { None };
            (adds, beacon.map(|beacon| spot(ui, track, beacon)).is_some())
        }
        (Aim::Shelter { at, meteors }, before) => {
            along(ui, "Habitat's position", track, at);
            let adds = parts(ui, (meteors.len(), Part::Meteor), "+ Add a meteor", chosen);
            let meteor = if let Some(Part::Meteor(index)) = before { meteors.get_mut(index) } else { None };
            let has_chosen = meteor.is_some();
            if let Some(meteor) = meteor {
                number(ui, "Angle", "°", limits::METEOR_ANGLES, &mut meteor.angle_deg);
                number(ui, "Mass", "", limits::METEOR_MASSES, &mut meteor.mass);
            }
            (adds, has_chosen)
        }
    };
    if has_chosen {
        remove_button(ui, mission, chosen);
    }
    if adds {
        *chosen = mission.add_to_goal();
    }
}
