//! The built-in missions, and the stars that open each world.

use std::sync::{Arc, LazyLock};

use super::{Mission, WorldId};

pub(crate) const MISSIONS_A_WORLD: usize = 8;

macro_rules! sources {
    ($($world:literal),*) => { [$(sources!(@ $world: 1 2 3 4 5 6 7 8)),*] };
    (@ $world:literal: $($number:literal)*) => {
        [$((concat!($world, "-", $number), include_str!(concat!("../../../assets/missions/", $world, "-", $number, ".toml")))),*]
    };
}

/// Each mission's id and text. Saved progress is kept by id, so an id stays with its mission.
const SOURCES: [[(&str, &str); MISSIONS_A_WORLD]; 6] =
    sources!("earth", "moon", "mars", "europa", "asteroid", "pluto");

static MISSIONS: LazyLock<Vec<Arc<Mission>>> = LazyLock::new(|| {
    let parse = |&(id, text): &(&str, &str)| {
        Arc::new(Mission::parse(id, text).expect("the built-in missions are valid"))
    };
    SOURCES.as_flattened().iter().map(parse).collect()
});

/// Every mission, in the campaign's order.
pub(crate) fn all() -> &'static [Arc<Mission>] {
    &MISSIONS
}

pub(crate) fn on(world: WorldId) -> &'static [Arc<Mission>] {
    &all()[world as usize * MISSIONS_A_WORLD..][..MISSIONS_A_WORLD]
}

/// The mission with this id, in any letter case.
pub(crate) fn find(id: &str) -> Option<&'static Arc<Mission>> {
    all().iter().find(|mission| mission.id.eq_ignore_ascii_case(id))
}

/// The place in the campaign of a mission that is built in, and not a file that only shares its name.
pub(crate) fn index_of(mission: &Mission) -> Option<usize> {
    all().iter().position(|built_in| built_in.id == mission.id && built_in.source == mission.source)
}

/// The stars that open a world. One star on three missions in four is enough, so no one mission blocks the way.
pub(crate) fn stars_to_open(world: WorldId) -> u32 {
    world as u32 * MISSIONS_A_WORLD as u32 * 3 / 4
}
