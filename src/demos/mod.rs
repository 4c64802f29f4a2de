//! The maths and physics demos. Each is one file that declares its parameters, steps, and returns readouts
//! and shapes as data; `harness` gives it everything else. Nothing here knows a window, a clock or a file.

mod forces;
mod harness;
#[cfg(test)]
mod manual;
mod maths;
mod orbit;
mod physics;
mod projectiles;
mod set_up;
mod space;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth_tests;

use std::sync::{LazyLock, OnceLock};

pub(crate) use harness::*;
pub(crate) use set_up::SetUp;
pub(crate) use space::nbody;

use crate::words::{msg, tr};

/// The gallery's headings and the demos under each, in order.
pub(crate) const GROUPS: [(&str, &[Demo]); 5] = [
    (msg("Maths"), maths::DEMOS),
    (msg("Physics"), physics::DEMOS),
    (msg("Projectiles"), projectiles::DEMOS),
    (msg("Forces"), forces::DEMOS),
    (msg("Space"), space::DEMOS),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Demo> + Clone {
    GROUPS.into_iter().flat_map(|(_, demos)| demos)
}

pub(crate) fn find(id: &str) -> Result<&'static Demo, String> {
    all().find(|demo| demo.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let ids = all().map(|demo| demo.id).collect::<Vec<_>>().join(", ");
        tr!("there is no demo \"{id}\"; the demos are {ids}", id, ids)
    })
}

impl Demo {
    /// The demo's place in [`all`].
    pub(crate) fn index(&self) -> usize {
        all().position(|demo| demo.id == self.id).expect("every demo is listed")
    }

    /// The readouts at the start with the defaults, for their names and words.
    pub(crate) fn readouts(&self) -> &'static [Readout] {
        static READOUTS: LazyLock<Vec<OnceLock<Vec<Readout>>>> =
            LazyLock::new(|| all().map(|_| OnceLock::new()).collect());
        let values = Values::defaults(self.parameters);
        READOUTS[self.index()].get_or_init(|| (self.start)(&values).readouts(&values))
    }

    /// The demo that is `offset` places further on in the gallery, going round at the ends.
    pub(crate) fn neighbour(&self, offset: isize) -> &'static Self {
        let index = (self.index() as isize + offset).rem_euclid(all().count() as isize);
        all().nth(index as usize).expect("the index is within the list")
    }
}
