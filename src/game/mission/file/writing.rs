//! A mission as the text of its file.

use std::fmt::Display;

use super::{model, usual_feats};
use crate::assets::Stuff;
use crate::fields::quoted;
use crate::game::mission::{
    Aim, Feat, Girder, Meteor, Mission, Mount, Move, Pad, PiecePlan, Spot, Trial, Weather, WorldId,
};

/// The keys of a table, with their values.
#[derive(Default)]
struct Table(Vec<String>);

impl Table {
    fn at(spot: Spot) -> Self {
        Self::default().with("at", spot.at).with("height", spot.height)
    }

    fn with(self, key: &str, value: impl Display) -> Self {
        self.with_if(true, key, value)
    }

    fn with_if(mut self, is_needed: bool, key: &str, value: impl Display) -> Self {
        self.0.extend(is_needed.then(|| format!("{key} = {value}")));
        self
    }

    /// A list with a line for each item, unless it is empty.
    fn with_list(self, key: &str, items: impl Iterator<Item = String>) -> Self {
        let lines = String::from_iter(items.map(|item| format!("    {item},\n")));
        self.with_if(!lines.is_empty(), key, format_args!("[\n{lines}]"))
    }

    fn inline(self) -> String {
        format!("{{ {} }}", self.0.join(", "))
    }

    fn under(self, heading: &str) -> String {
        format!("\n[{heading}]\n{}\n", self.0.join("\n"))
    }
}

impl Mission {
    /// It has the oldest version that can hold the mission, so that older releases play what they can.
    pub(crate) fn to_toml(&self) -> String {
        let top = Table::default()
            .with("version", if self.model.is_some() { 2 } else { 1 })
            .with_if(!self.title.trim().is_empty(), "title", quoted(&self.title))
            .with_if(!self.line.trim().is_empty(), "line", quoted(&self.line))
            .with("world", quoted(self.world.id()))
            .with_if(self.world == WorldId::Pluto, "gap", self.gap)
            .with_if(self.reach != self.usual_reach(), "reach", format_args!("{:?}", self.reach))
            .with_list("pieces", self.pieces.iter().map(piece))
            .with_list("pads", self.pads.iter().map(pad))
            .with_list("girders", self.girders.iter().map(girder))
            .with_list("beacons", self.beacons().iter().map(|&spot| Table::at(spot).inline()))
            .with_list("meteors", self.meteors().iter().map(meteor))
            .with_list("solution", self.solution.iter().map(a_move));
        let goal = Table::default().with("kind", quoted(self.goal.id()));
        let goal = match self.goal {
            Aim::Height(height) | Aim::Ceiling(height) => goal.with("height", height),
            Aim::Shelter { at, .. } => goal.with("at", at),
            Aim::Span | Aim::Beacons(_) => goal,
        };
        let weather = self.weather.map(|weather| {
            let strength = Table::default()
                .with(if weather.trial == Trial::Gust { "gust" } else { "quake" }, weather.strength);
            strength.with_if(weather.every != Weather::ONLY_AT_GOAL, "every", weather.every).under("weather")
        });
        let stars = (self.feats != usual_feats(Some(&self.goal), self.pieces.len()))
            .then(|| self.feats.into_iter().fold(Table::default(), with_feat).under("stars"));
        let tables = [Some(goal.under("goal")), weather, stars, self.model.as_deref().map(model::written)];
        top.0.join("\n") + "\n" + &String::from_iter(tables.into_iter().flatten())
    }
}

fn piece(plan: &PiecePlan) -> String {
    match (quoted(&plan.cut.id()), plan.stuff) {
        (shape, Stuff::Steel) => shape,
        (shape, stuff) => {
            Table::default().with("shape", shape).with("material", quoted(&stuff.id())).inline()
        }
    }
}

fn pad(pad: &Pad) -> String {
    let table = Table::default()
        .with("at", pad.spot.at)
        .with_if(pad.spot.height != 0.0, "height", pad.spot.height)
        .with("width", pad.width)
        .with_if(pad.slope_deg != 0.0, "slope", pad.slope_deg)
        .with_if(pad.is_icy, "material", quoted(&Stuff::Ice.id()));
    match pad.mount {
        Mount::Fixed => table,
        Mount::Hinged { stiffness } => table.with("hinged", true).with("stiffness", stiffness),
        Mount::Sliding { by } => table.with("slide", by),
    }
    .inline()
}

fn girder(girder: &Girder) -> String {
    let table = Table::at(girder.spot).with("width", girder.width).with("thickness", girder.thickness);
    table.with_if(girder.slope_deg != 0.0, "slope", girder.slope_deg).inline()
}

fn meteor(meteor: &Meteor) -> String {
    Table::default().with("angle", meteor.angle_deg).with("mass", meteor.mass).inline()
}

fn a_move(each: &Move) -> String {
    Table::default().with("piece", each.piece).with("turn", each.turn).with("at", each.at).inline()
}

fn with_feat(table: Table, feat: Feat) -> Table {
    match feat {
        Feat::Pieces(most) => table.with("pieces", most),
        Feat::Height(height) => table.with("height", height),
        Feat::Under(height) => table.with("under", height),
        Feat::NoneLost => table.with("none_lost", true),
        Feat::Pickup(spot) => table.with("pickup", Table::at(spot).inline()),
    }
}
