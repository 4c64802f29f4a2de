//! The tab of the goal and the two further stars.

use egui::Ui;

use super::STAR_NAMES;
use super::fields::{along, count, kind, number, parts, remove_button, spot};
use crate::game::mission::{Aim, Feat, Mission, Part, limits};
use crate::ui::workbench::caption;
use crate::words::{msg, tr};

/// What a goal is called, and when it is won.
fn words(goal: &Aim) -> (&'static str, &'static str) {
    match goal {
        Aim::Height(_) => (tr("Reach a height"), tr("Won when the structure reaches the line.")),
        Aim::Ceiling(_) => {
            (tr("Stay under a ceiling"), tr("Won when every piece is placed and none crosses the line."))
        }
        Aim::Span => (tr("Join the pads"), tr("Won when one structure joins all the pads.")),
        Aim::Beacons(_) => (tr("Touch beacons"), tr("Won when the structure touches every beacon.")),
        Aim::Shelter { .. } => {
            (tr("Shelter a habitat"), tr("Won when the habitat comes through the meteors untouched."))
        }
    }
}

fn feat_name(feat: &Feat) -> &'static str {
    match feat {
        Feat::NoneLost => tr("Lose no piece"),
        Feat::Pieces(_) => tr("Use few pieces"),
        Feat::Height(_) => tr("Reach a gold line"),
        Feat::Under(_) => tr("Stay under a gold line"),
        Feat::Pickup(_) => tr("Touch a gold star"),
    }
}

pub(super) fn show(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    ui.add_space(4.0);
    if let Some(goal) = kind(ui, msg("Goal"), &mission.goal, mission.goals(), |goal| words(goal).0) {
        mission.set_goal(goal);
    }
    ui.weak(words(&mission.goal).1);
    ui.push_id(*chosen, |ui| particulars(ui, mission, chosen));
    caption(ui, tr("TWO MORE STARS"));
    let track = mission.track();
    for (star, label) in STAR_NAMES.into_iter().enumerate() {
        let picked = kind(ui, label, &mission.feats[star], mission.feats_for(star), feat_name);
        mission.feats[star] = picked.unwrap_or(mission.feats[star]);
        ui.push_id(star, |ui| match &mut mission.feats[star] {
            Feat::NoneLost => {}
            Feat::Pieces(most) => count(ui, msg("At most"), most),
            Feat::Height(height) | Feat::Under(height) => {
                number(ui, msg("Height"), "", limits::LEVELS, height)
            }
            Feat::Pickup(pickup) => spot(ui, track, pickup),
        });
    }
}

fn particulars(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    let track = mission.track();
    let (adds, has_chosen) = match (&mut mission.goal, *chosen) {
        (Aim::Height(height) | Aim::Ceiling(height), _) => {
            return number(ui, msg("Height"), "", limits::LEVELS, height);
        }
        (Aim::Span, _) => return,
        (Aim::Beacons(beacons), before) => {
            let adds = parts(ui, (beacons.len(), Part::Beacon), tr("+ Add a beacon"), chosen);
            let beacon = if let Some(Part::Beacon(index)) = before { beacons.get_mut(index) } else { None };
            let has_chosen = beacon.is_some();
            if let Some(beacon) = beacon {
                spot(ui, track, beacon);
            }
            (adds, has_chosen)
        }
        (Aim::Shelter { at, meteors }, before) => {
            along(ui, msg("Habitat's position"), track, at);
            let adds = parts(ui, (meteors.len(), Part::Meteor), tr("+ Add a meteor"), chosen);
            let meteor = if let Some(Part::Meteor(index)) = before { meteors.get_mut(index) } else { None };
            let has_chosen = meteor.is_some();
            if let Some(meteor) = meteor {
                number(ui, msg("Angle"), "°", limits::METEOR_ANGLES, &mut meteor.angle_deg);
                number(ui, msg("Mass"), "", limits::METEOR_MASSES, &mut meteor.mass);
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
