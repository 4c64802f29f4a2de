//! A system with the view and the pace that it is shown at, to and from its file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::presets::Preset;
use super::{DEMO, INTEGRATOR_OPTIONS, Orbits, centre_of_mass};
use crate::demos::{Timeline, V2, Values};
use crate::nbody::SavedSystem;
use crate::nbody::format::{View, Whole};

/// What the view moves along with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Follow {
    Nothing,
    CentreOfMass,
    /// The body with this id.
    Body(u32),
}

impl Follow {
    pub(crate) fn position(self, orbits: &Orbits) -> V2 {
        match self {
            Self::Nothing => V2::zeros(),
            Self::CentreOfMass => centre_of_mass(orbits.system.bodies()),
            Self::Body(id) => orbits.body(id).map_or(V2::zeros(), |body| body.position.into()),
        }
    }
}

/// What part of the plane is in view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Framing {
    pub follow: Follow,
    /// The way from what is followed to the middle of the view.
    pub offset: [f64; 2],
    /// Half the view's shorter side, in the system's unit of length.
    pub reach: f64,
}

/// A run of the demo that starts from a saved system and not from a preset.
pub(crate) fn timeline_from(SavedSystem { system, name, view }: SavedSystem, mut values: Values) -> Timeline {
    let mut preset = Preset::fitting(system);
    if let Some(View { reach, pace, substeps: Whole(substeps), .. }) = view {
        preset = Preset { reach, pace, substeps, ..preset };
    }
    let mut orbits = Orbits { is_from_file: true, name, ..Orbits::new(preset) };
    if let Some(View { follow, offset, reach, integrator, .. }) = view {
        // A body that has just been read has its place in the list as its id.
        let follow =
            follow.map(|Whole(place)| place.checked_sub(1).map_or(Follow::CentreOfMass, Follow::Body));
        orbits.framing = Framing { follow: follow.unwrap_or(Follow::Nothing), offset, reach };
        if let Some(index) =
            INTEGRATOR_OPTIONS.iter().position(|option| Some(option.id) == integrator.as_deref())
        {
            values.set("integrator", index as f64);
        }
    }
    Timeline::starting_from(Arc::new(orbits), &DEMO, values)
}

impl Orbits {
    /// The system as it stands, seen through `framing`.
    pub(crate) fn saved(&self, Framing { follow, offset, reach }: Framing, values: &Values) -> SavedSystem {
        let follow = match follow {
            Follow::Nothing => None,
            Follow::CentreOfMass => Some(0),
            Follow::Body(id) => {
                self.system.bodies().iter().position(|body| body.id == id).map(|index| index as u32 + 1)
            }
        };
        let integrator = Some(INTEGRATOR_OPTIONS[values.choice("integrator")].id.into());
        let view = View {
            follow: follow.map(Whole),
            offset,
            reach,
            pace: self.pace,
            substeps: Whole(self.substeps),
            integrator,
        };
        let mut system = self.system.clone();
        (system.encounters, system.time) = (None, 0.0);
        SavedSystem { system, name: self.name.clone(), view: Some(view) }
    }
}
