//! The mission file: TOML in, and a mission or a list of its problems out.

pub(crate) mod limits;
mod model;
#[cfg(test)]
mod tests;
mod writing;

use super::*;
use crate::fields::{Field, Fields, Format, Problems};
use crate::words::{msg, tr, trn};

const FORMAT: Format = Format {
    too_new: msg("the mission is from a newer version of the game"),
    version: 2,
    largest_bytes: limits::FILE_BYTES,
};

impl Mission {
    pub(crate) fn parse(id: &str, text: &str) -> Result<Self, Problems> {
        FORMAT.parse(text, |top| read(id, top))
    }
}

fn read(id: &str, top: &Fields) -> Option<Mission> {
    let world =
        top.required("world").and_then(|world| world.one_of(&WorldId::ALL, |world| world.id().into()));
    let world = world.unwrap_or(WorldId::Earth);
    let gap =
        if world == WorldId::Pluto { top.number_or("gap", limits::GAPS, Mission::USUAL_GAP) } else { 0.0 };
    let track = Track::new(world, gap);
    let pieces = top
        .required("pieces")
        .map(|list| list.items(limits::PIECES).into_iter().map(piece).collect::<Vec<_>>());
    let pads = Vec::from_iter(
        top.tables("pads", limits::FIXTURES)
            .iter()
            .enumerate()
            .map(|(index, fields)| pad(fields, index, track)),
    );
    if pieces.as_ref().is_some_and(Vec::is_empty) || pads.is_empty() {
        top.refuse::<()>(tr("a mission needs at least one entry in `pieces` and one in `pads`").into());
    }
    let pieces = pieces.unwrap_or_default();
    let model = top.get("model");
    if model.is_none() && pieces.iter().any(|piece| piece.cut == Cut::Model) {
        top.refuse::<()>(tr("a piece of the shape model needs the table `model`").into());
    }
    let goal = goal(top, track, &pads);
    let mut mission = Mission {
        id: id.into(),
        source: top.source().into(),
        title: top
            .get("title")
            .and_then(|title| title.prose(limits::TITLE_LETTERS))
            .unwrap_or_else(|| id.chars().take(limits::TITLE_LETTERS).collect()),
        line: top.prose("line", limits::LINE_LETTERS),
        world,
        girders: top.tables("girders", limits::FIXTURES).iter().map(|fields| girder(fields, track)).collect(),
        feats: feats(top.get("stars").and_then(Field::table), goal.as_ref(), pieces.len(), track),
        weather: top.get("weather").and_then(Field::table).and_then(|fields| weather(&fields)),
        goal: goal.unwrap_or(Aim::Span),
        pieces,
        model: model.and_then(Field::table).and_then(|fields| model::read(&fields)).map(Arc::new),
        pads,
        reach: track.limits(),
        gap,
        solution: Vec::new(),
    };
    mission.reach =
        top.get("reach").and_then(|field| reach(field, track)).unwrap_or_else(|| mission.usual_reach());
    let moves = top.tables("solution", limits::PIECES);
    mission.solution = moves.iter().filter_map(a_move).collect();
    if let Some((index, problem)) =
        mission.first_impossible(&mission.solution).filter(|_| moves.len() == mission.solution.len())
    {
        moves[index].refuse::<()>(problem);
    }
    Some(mission)
}

impl Cut {
    /// Its name in a mission file.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Stock(form) => id_of(form),
            Self::Model => "model".into(),
        }
    }
}

impl Stuff {
    pub(crate) fn id(self) -> String {
        id_of(self)
    }
}

fn id_of(variant: impl serde::Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(String::from)).unwrap_or_default()
}

/// A piece is the name of its shape, or a table that also gives its material.
fn piece(field: Field) -> PiecePlan {
    let cuts = [&Form::ALL.map(Cut::Stock)[..], &[Cut::Model]].concat();
    let fields = field.is_table().then(|| field.table()).flatten();
    let (shape, material) = fields
        .as_ref()
        .map_or((Some(field), None), |fields| (fields.required("shape"), fields.get("material")));
    PiecePlan {
        cut: shape.and_then(|shape| shape.one_of(&cuts, Cut::id)).unwrap_or(Cut::Stock(Form::Cube)),
        stuff: material.and_then(|material| material.one_of(&Stuff::ALL, Stuff::id)).unwrap_or_default(),
    }
}

fn at(fields: &Fields, track: Track) -> f32 {
    let Some(field) = fields.get("at") else { return 0.0 };
    let [least, greatest] = track.limits();
    let at = field.number(least..=greatest).unwrap_or(0.0);
    if track.clamp(at, track.limits()) != at {
        field.refuse::<()>(tr("`at` must be from -6 to 6 on Pluto, or from 14 to 26 on Charon").into());
    }
    at
}

fn spot(fields: &Fields, track: Track) -> Spot {
    Spot {
        at: at(fields, track),
        height: fields.required("height").and_then(|height| height.number(limits::HEIGHTS)).unwrap_or(0.0),
    }
}

fn pad(fields: &Fields, index: usize, track: Track) -> Pad {
    let spot = Spot { at: at(fields, track), height: fields.number_or("height", limits::PAD_HEIGHTS, 0.0) };
    if index == 0 && (spot.height != 0.0 || track.stretch(spot.at).is_far) {
        fields.refuse::<()>(
            tr("heights are measured from the first pad, so it must be at height 0, and not on Charon")
                .into(),
        );
    }
    let stiffness = fields.number_or("stiffness", limits::STIFFNESSES, Mount::USUAL_STIFFNESS);
    let mount = match (fields.flag("hinged"), fields.number_or("slide", limits::SLIDES, 0.0)) {
        (false, 0.0) => Mount::Fixed,
        (true, 0.0) => Mount::Hinged { stiffness },
        (false, by) => Mount::Sliding { by },
        (true, _) => fields
            .refuse(tr("a pad cannot be both `hinged` and given a `slide`").into())
            .unwrap_or(Mount::Fixed),
    };
    let material =
        fields.get("material").and_then(|material| material.one_of(&[Stuff::Steel, Stuff::Ice], Stuff::id));
    let (width, slope_deg) =
        (fields.number_or("width", limits::LENGTHS, 3.0), fields.number_or("slope", limits::SLOPES, 0.0));
    Pad { spot, width, slope_deg, is_icy: material == Some(Stuff::Ice), mount }
}

fn girder(fields: &Fields, track: Track) -> Girder {
    Girder {
        spot: spot(fields, track),
        width: fields.number_or("width", limits::LENGTHS, 1.0),
        thickness: fields.number_or("thickness", limits::LENGTHS, 1.0),
        slope_deg: fields.number_or("slope", limits::SLOPES, 0.0),
    }
}

/// Beacons and meteors are lists at the top of the file, and belong only with their kind of goal.
fn goal(top: &Fields, track: Track, pads: &[Pad]) -> Option<Aim> {
    let beacons =
        Vec::from_iter(top.tables("beacons", limits::FIXTURES).iter().map(|fields| spot(fields, track)));
    let meteors = Vec::from_iter(top.tables("meteors", limits::FIXTURES).iter().map(|fields| Meteor {
        angle_deg: fields.number_or("angle", limits::METEOR_ANGLES, 0.0),
        mass: fields.number_or("mass", limits::METEOR_MASSES, Meteor::USUAL_MASS),
    }));
    let fields = top.required("goal")?.table()?;
    let kinds = ["height", "ceiling", "span", "beacon", "shelter"];
    let Some(kind) = fields.required("kind").and_then(|kind| kind.one_of(&kinds, String::from)) else {
        // Without its kind there is no telling which of these belong.
        let _ = (fields.get("height"), fields.get("at"));
        return None;
    };
    for (list, count, owner) in [("beacons", beacons.len(), "beacon"), ("meteors", meteors.len(), "shelter")]
    {
        if count > 0 && kind != owner {
            fields.refuse::<()>(tr!("`{key}` belong only with a goal of kind {id}", key = list, id = owner));
        }
    }
    let height = || fields.required("height")?.number(limits::LEVELS);
    match kind {
        "height" => height().map(Aim::Height),
        "ceiling" => height().map(Aim::Ceiling),
        "span" if pads.len() < 2 => fields.refuse(tr("a span needs at least two `pads`").into()),
        "span" => Some(Aim::Span),
        "beacon" if beacons.is_empty() => {
            fields.refuse(tr("a goal of kind beacon needs at least one of `beacons`").into())
        }
        "beacon" => Some(Aim::Beacons(beacons)),
        _ => {
            let at = if fields.get("at").is_some() { at(&fields, track) } else { pads.first()?.spot.at };
            match pads.iter().any(|pad| pad.bears_habitat(at)) {
                true => Some(Aim::Shelter {
                    at,
                    meteors: if meteors.is_empty() { Meteor::usual_shower() } else { meteors },
                }),
                false => fields.refuse(tr("the habitat must stand on a level, fixed pad").into()),
            }
        }
    }
}

/// They are in the file's order. Where fewer than two are given, the rest are to lose nothing, and to do a little better than the goal asks.
fn feats(stars: Option<Fields>, goal: Option<&Aim>, pieces: usize, track: Track) -> [Feat; 2] {
    let mut feats = Vec::new();
    if let Some(fields) = &stars {
        type Reader<'a> = &'a dyn Fn(Field) -> Option<Feat>;
        let read: [(_, Reader); 5] = [
            ("pieces", &|most| Some(Feat::Pieces(most.whole(1..=limits::PIECES as i32)? as u32))),
            ("height", &|height| height.number(limits::LEVELS).map(Feat::Height)),
            ("under", &|height| height.number(limits::LEVELS).map(Feat::Under)),
            ("none_lost", &|is_asked| is_asked.flag()?.then_some(Feat::NoneLost)),
            ("pickup", &|pickup| Some(Feat::Pickup(spot(&pickup.table()?, track)))),
        ];
        let mut given =
            Vec::from_iter(read.into_iter().filter_map(|(key, read)| Some((fields.get(key)?, read))));
        given.sort_by_key(|(field, _)| field.place());
        feats.extend(given.into_iter().filter_map(|(field, read)| read(field)));
        if feats.len() > 2 {
            fields.refuse::<()>(trn!(
                feats.len(),
                "`stars` has {count} feat, and there are stars for only two",
                "`stars` has {count} feats, and there are stars for only two"
            ));
        }
    }
    for usual in usual_feats(goal, pieces) {
        if feats.iter().all(|feat| std::mem::discriminant(feat) != std::mem::discriminant(&usual)) {
            feats.push(usual);
        }
    }
    [feats[0], feats[1]]
}

fn usual_feats(goal: Option<&Aim>, pieces: usize) -> [Feat; 2] {
    let better = match goal {
        Some(&Aim::Ceiling(height)) => Feat::Under(height - 1.0),
        _ => Feat::Pieces((pieces as u32).max(2) - 1),
    };
    [Feat::NoneLost, better]
}

fn weather(fields: &Fields) -> Option<Weather> {
    let every = fields.get("every").and_then(|every| every.whole(1..=limits::PIECES as i32));
    let (trial, strength) = match (fields.get("gust"), fields.get("quake")) {
        (Some(gust), None) => (Trial::Gust, gust.number(limits::GUSTS)?),
        (None, Some(quake)) => (Trial::Quake, quake.number(limits::QUAKES)?),
        _ => return fields.refuse(tr("`weather` needs either `gust` or `quake`").into()),
    };
    Some(Weather { trial, strength, every: every.map_or(Weather::ONLY_AT_GOAL, |every| every as u32) })
}

fn reach(field: Field, track: Track) -> Option<[f32; 2]> {
    let [least, greatest] = track.limits();
    let ends: Option<Vec<f32>> = field.items(2).into_iter().map(|end| end.number(least..=greatest)).collect();
    match ends?[..] {
        [from, to] if from < to => Some([from, to].map(|end| track.clamp(end, track.limits()))),
        _ => field.refuse(tr("`reach` must be two numbers, the lesser first").into()),
    }
}

fn a_move(fields: &Fields) -> Option<Move> {
    let piece = fields.required("piece").and_then(|piece| piece.whole(0..=limits::PIECES as i32));
    let turn = fields.get("turn").map_or(Some(0), |turn| turn.whole(-3..=3));
    let at = fields.required("at").and_then(|at| at.number(-100.0..=100.0));
    Some(Move { piece: piece? as usize, turn: turn?.into(), at: at? })
}
