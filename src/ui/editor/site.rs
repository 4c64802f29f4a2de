//! The tab of the world, the pads, the girders, the weather and the satellite's reach.

use egui::Ui;

use super::fields::{along, count, kind, number, parts, remove_button, spot};
use crate::game::mission::{Girder, Mission, Mount, Pad, Part, Track, Trial, Weather, WorldId, limits};
use crate::ui::mission::words;
use crate::ui::workbench::{button, caption};
use crate::words::{msg, tr, tr_as};

pub(super) fn show(ui: &mut Ui, mission: &mut Mission, chosen: &mut Option<Part>) {
    let track = mission.track();
    ui.add_space(4.0);
    let world = kind(ui, msg("World"), &mission.world, WorldId::ALL, |&world| words::world_name(world));
    if mission.world == WorldId::Pluto {
        number(ui, msg("Gap to Charon"), "", limits::GAPS, &mut mission.gap);
    }
    caption(ui, tr("PADS, TO BUILD ON"));
    if parts(ui, (mission.pads.len(), Part::Pad), tr("+ Add a pad"), chosen) {
        *chosen = Some(mission.add_pad());
    }
    if let Some(Part::Pad(index)) = *chosen
        && let Some(chosen_pad) = mission.pads.get_mut(index)
    {
        ui.push_id(*chosen, |ui| pad(ui, track, index, chosen_pad));
        remove_button(ui, mission, chosen);
    }
    caption(ui, tr("GIRDERS, WHICH ARE IN THE WAY"));
    if parts(ui, (mission.girders.len(), Part::Girder), tr("+ Add a girder"), chosen) {
        *chosen = Some(mission.add_girder());
    }
    if let Some(Part::Girder(index)) = *chosen
        && let Some(chosen_girder) = mission.girders.get_mut(index)
    {
        ui.push_id(*chosen, |ui| girder(ui, track, chosen_girder));
        remove_button(ui, mission, chosen);
    }
    caption(ui, tr("WEATHER"));
    weather(ui, &mut mission.weather);
    caption(ui, tr("HOW FAR THE SATELLITE GOES"));
    along(ui, msg("Left end"), track, &mut mission.reach[0]);
    along(ui, msg("Right end"), track, &mut mission.reach[1]);
    let usual = mission.usual_reach();
    if mission.reach != usual
        && ui.horizontal(|ui| button(ui, tr("Fit it to the site"), false).clicked()).inner
    {
        mission.reach = usual;
    }
    mission.world = world.unwrap_or(mission.world);
}

fn pad(ui: &mut Ui, track: Track, index: usize, pad: &mut Pad) {
    along(ui, msg("Position"), track, &mut pad.spot.at);
    // Heights are measured from the first pad.
    if index > 0 {
        number(ui, msg("Height"), "", limits::PAD_HEIGHTS, &mut pad.spot.height);
    }
    number(ui, msg("Width"), "", limits::LENGTHS, &mut pad.width);
    number(ui, msg("Slope"), "°", limits::SLOPES, &mut pad.slope_deg);
    let mounts =
        [Mount::Fixed, Mount::Hinged { stiffness: Mount::USUAL_STIFFNESS }, Mount::Sliding { by: 2.0 }];
    let name = |mount: &Mount| match mount {
        Mount::Fixed => tr_as("pad's mount", "Fixed"),
        Mount::Hinged { .. } => tr("A see-saw"),
        Mount::Sliding { .. } => tr("Slides after each piece"),
    };
    pad.mount = kind(ui, msg("Mount"), &pad.mount, mounts, name).unwrap_or(pad.mount);
    match &mut pad.mount {
        Mount::Fixed => {}
        Mount::Hinged { stiffness } => number(ui, msg("Stiffness"), "", limits::STIFFNESSES, stiffness),
        Mount::Sliding { by } => number(ui, msg("Slides by"), "", limits::SLIDES, by),
    }
    ui.checkbox(&mut pad.is_icy, tr("Covered in ice"));
}

fn girder(ui: &mut Ui, track: Track, girder: &mut Girder) {
    spot(ui, track, &mut girder.spot);
    number(ui, msg("Width"), "", limits::LENGTHS, &mut girder.width);
    number(ui, msg("Thickness"), "", limits::LENGTHS, &mut girder.thickness);
    number(ui, msg("Slope"), "°", limits::SLOPES, &mut girder.slope_deg);
}

fn weather(ui: &mut Ui, weather: &mut Option<Weather>) {
    let usual = |trial, strength| Some(Weather { trial, strength, every: Weather::ONLY_AT_GOAL });
    let name = |weather: &Option<Weather>| match weather.map(|weather| weather.trial) {
        None => tr_as("weather", "Calm"),
        Some(Trial::Gust) => tr("Gusts"),
        Some(_) => tr("Quakes"),
    };
    *weather =
        kind(ui, msg("Kind"), weather, [None, usual(Trial::Gust, 0.5), usual(Trial::Quake, 1.5)], name)
            .unwrap_or(*weather);
    let Some(Weather { trial, strength, every }) = weather else { return };
    match trial {
        Trial::Gust => number(ui, msg("Push to the right"), "", limits::GUSTS, strength),
        _ => number(ui, msg("Shaking"), "", limits::QUAKES, strength),
    }
    let mut comes_between = *every != Weather::ONLY_AT_GOAL;
    if ui.checkbox(&mut comes_between, tr("Also before the goal is reached")).changed() {
        *every = if comes_between { 2 } else { Weather::ONLY_AT_GOAL };
    }
    if comes_between {
        count(ui, msg("Pieces between"), every);
    }
}
