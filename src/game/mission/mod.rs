//! Missions: building puzzles with shaped pieces on round worlds. `docs/missions.md` describes them and their file.
//!
//! A [`Mission`] is a run's description, a `Build` its state, and `systems` its part of a tick.

mod build;
pub(crate) mod campaign;
mod components;
mod editing;
mod file;
mod forms;
pub(crate) mod generator;
mod looks;
mod measures;
mod moves;
mod own_model;
mod rules;
mod setup;
mod solver;
mod survey;
pub(super) mod systems;
#[cfg(test)]
mod tests;
mod track;
mod view;
mod worlds;

use std::sync::Arc;

pub(super) use build::Build;
pub(crate) use build::{Failure, Trial};
pub(crate) use campaign::MISSIONS_A_WORLD;
pub(crate) use editing::{Grip, Handle, Part};
pub(crate) use file::limits;
pub(crate) use measures::{Measures, stars_for};
pub(crate) use moves::{Move, Mover};
pub(crate) use own_model::OwnModel;
pub(crate) use rules::{GUST_SECONDS, HAND_SIZE, METEOR_DISTANCE, MOST_STARS, SOLVER, STEPS_PER_CUBE};
pub(crate) use solver::{Search, Solver, Wanted};
pub(crate) use survey::in_space;
pub(crate) use track::Track;
pub(crate) use view::MissionView;
pub(crate) use worlds::WorldId;

use crate::assets::{Form, Stuff};

/// Places are given as `at`, in cubes along the orbit from the site's middle, and as heights above the first
/// pad's top, which is also where `at` is measured.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mission {
    /// A built-in mission's id, or a file's name without its ending.
    pub id: String,
    /// The file's text, which a replay carries.
    pub source: String,
    pub title: String,
    /// A sentence or two that make its purpose clear.
    pub line: String,
    pub world: WorldId,
    /// The supply, in the order in which it is offered.
    pub pieces: Vec<PiecePlan>,
    /// What [`Cut::Model`] stands for.
    pub model: Option<Arc<OwnModel>>,
    pub pads: Vec<Pad>,
    pub girders: Vec<Girder>,
    pub goal: Aim,
    /// What earns the second and the third star.
    pub feats: [Feat; 2],
    pub weather: Option<Weather>,
    /// The least and the greatest `at` that the satellite can be steered to.
    pub reach: [f32; 2],
    /// On a double world, the distance between the tops of the pads that face each other.
    pub gap: f32,
    pub solution: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PiecePlan {
    pub cut: Cut,
    pub stuff: Stuff,
}

/// A piece's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    Stock(Form),
    /// The mission's own model.
    Model,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub at: f32,
    pub height: f32,
}

/// Something to build on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pad {
    /// The middle of its top.
    pub spot: Spot,
    pub width: f32,
    /// How far its right end is tilted up, in degrees.
    pub slope_deg: f32,
    pub is_icy: bool,
    pub mount: Mount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mount {
    Fixed,
    /// A see-saw, whose spring balances this many cubes' weight, one cube out, for each radian.
    Hinged {
        stiffness: f32,
    },
    /// After each piece it moves this far along the orbit, or back again.
    Sliding {
        by: f32,
    },
}

/// A fixed obstacle. A piece may rest on it, but it joins nothing to a pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Girder {
    /// Its centre.
    pub spot: Spot,
    pub width: f32,
    pub thickness: f32,
    pub slope_deg: f32,
}

/// What wins a mission.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Aim {
    Height(f32),
    Ceiling(f32),
    Span,
    Beacons(Vec<Spot>),
    /// The habitat stands on the pad at `at`.
    Shelter {
        at: f32,
        meteors: Vec<Meteor>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Meteor {
    /// The direction that it comes from, in degrees right of straight above the habitat.
    pub angle_deg: f32,
    /// Its mass, in steel cubes.
    pub mass: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feat {
    /// At most this many pieces are dropped.
    Pieces(u32),
    /// The structure reaches this height.
    Height(f32),
    /// No piece rises above this height.
    Under(f32),
    NoneLost,
    /// The finished structure touches this.
    Pickup(Spot),
}

impl Feat {
    /// Whether it holds from the start and can only be spoilt.
    pub(crate) fn is_limit(&self) -> bool {
        matches!(self, Self::Pieces(_) | Self::Under(_) | Self::NoneLost)
    }
}

/// A test that comes after every so many pieces, and once more when the goal is reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weather {
    pub trial: Trial,
    /// As a share of gravity: a gust's push on a steel cube, positive to the right, or a quake's shaking.
    pub strength: f32,
    pub every: u32,
}

impl PiecePlan {
    pub(crate) const fn new(form: Form, stuff: Stuff) -> Self {
        Self { cut: Cut::Stock(form), stuff }
    }
}

impl Pad {
    /// How far from its middle a habitat may stand, if one may at all.
    fn habitat_room(self) -> Option<f32> {
        let room = (self.width - rules::HABITAT_SIZE[0]).max(0.0) / 2.0;
        (self.slope_deg == 0.0 && self.mount == Mount::Fixed).then_some(room)
    }

    fn bears_habitat(self, at: f32) -> bool {
        self.habitat_room().is_some_and(|room| (self.spot.at - at).abs() <= room + 0.2)
    }
}

impl Aim {
    /// Its `kind` in the file.
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::Height(_) => "height",
            Self::Ceiling(_) => "ceiling",
            Self::Span => "span",
            Self::Beacons(_) => "beacon",
            Self::Shelter { .. } => "shelter",
        }
    }

    /// The height of its line, whether that is to be reached or kept under.
    pub(crate) fn line(&self) -> Option<f32> {
        match *self {
            Self::Height(height) | Self::Ceiling(height) => Some(height),
            Self::Span | Self::Beacons(_) | Self::Shelter { .. } => None,
        }
    }
}

impl Weather {
    /// The `every` of weather that never comes between pieces.
    pub(crate) const ONLY_AT_GOAL: u32 = u32::MAX;
}

impl Mount {
    pub(crate) const USUAL_STIFFNESS: f32 = 60.0;
}

impl Meteor {
    const USUAL_MASS: f32 = 0.3;

    fn usual_shower() -> Vec<Self> {
        [-25.0, 0.0, 25.0].map(|angle_deg| Self { angle_deg, mass: Self::USUAL_MASS }).into()
    }
}

impl Mission {
    const USUAL_GAP: f32 = 12.0;

    /// A little beyond everything that the mission has.
    pub(crate) fn usual_reach(&self) -> [f32; 2] {
        const MARGIN: f32 = 3.0;
        let pads = self.pads.iter().flat_map(|pad| {
            let slide = if let Mount::Sliding { by } = pad.mount { by } else { 0.0 };
            [0.0, slide]
                .into_iter()
                .flat_map(|by| [-0.5, 0.5].map(|side| pad.spot.at + by + side * pad.width))
        });
        let places = pads.chain(self.beacons().iter().copied().chain(self.pickup()).map(|spot| spot.at));
        let (least, greatest) =
            places.fold((f32::MAX, f32::MIN), |(least, greatest), at| (least.min(at), greatest.max(at)));
        let track = self.track();
        [least - MARGIN, greatest + MARGIN].map(|end| track.clamp(end, track.limits()))
    }

    pub(crate) fn pickup(&self) -> Option<Spot> {
        self.feats.iter().find_map(|&feat| if let Feat::Pickup(spot) = feat { Some(spot) } else { None })
    }

    /// The height over the first pad at which weight vanishes, on a spinning or a double world.
    pub(crate) fn weightless_height(&self) -> Option<f32> {
        let radius = match self.world.planets(self.gap)[..] {
            // The pull g·R²/r² is balanced by ω²·r, or by the other world's.
            [planet] if planet.spin != 0.0 => (planet.gravity * (planet.radius / planet.spin).powi(2)).cbrt(),
            [near, far] => {
                far.centre.norm() / (1.0 + far.radius / near.radius * (far.gravity / near.gravity).sqrt())
            }
            _ => return None,
        };
        Some(radius - self.track().stretch(0.0).radius)
    }

    /// The height of the highest thing that the satellite must clear before anything is built.
    pub(crate) fn skyline(&self) -> f32 {
        let habitat = if self.meteors().is_empty() { 0.0 } else { rules::HABITAT_SIZE[1] };
        let pads = self.pads.iter().map(|pad| pad.spot.height + habitat);
        let girders = self.girders.iter().map(|girder| girder.spot.height + girder.thickness / 2.0);
        let ceiling = if let Aim::Ceiling(height) = self.goal { height - 1.0 } else { 0.0 };
        pads.chain(girders).fold(ceiling, f32::max)
    }

    pub(crate) fn beacons(&self) -> &[Spot] {
        if let Aim::Beacons(beacons) = &self.goal { beacons } else { &[] }
    }

    pub(crate) fn meteors(&self) -> &[Meteor] {
        if let Aim::Shelter { meteors, .. } = &self.goal { meteors } else { &[] }
    }
}
