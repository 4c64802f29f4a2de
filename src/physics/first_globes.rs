//! The globes of the first rules, as parry worked them out for the first release.
//!
//! It does so with the platform's `cos` and `acos`, whose last bit differs between machines. Classic still has those
//! rules, so its globes and those of the first replays are kept here to the bit.

use std::sync::LazyLock;

use rapier3d::prelude::{MassProperties, Rotation};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct FirstGlobe {
    radius: f32,
    /// Which point of the lattice each of the hull's corners is.
    pub corners: Vec<usize>,
    pub triangles: Vec<[u32; 3]>,
    density: f32,
    centre_of_mass: [f32; 3],
    inverse_mass: f32,
    inverse_inertia: [f32; 3],
    inertia_frame: [f32; 4],
}

static ALL: LazyLock<Vec<FirstGlobe>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("first_globes.json")).expect("the embedded globes are valid")
});

impl FirstGlobe {
    pub(super) fn find(radius: f32, corners: usize) -> Option<&'static Self> {
        ALL.iter().find(|globe| globe.radius == radius && globe.corners.len() == corners)
    }

    /// `None` for a density that it was never given.
    pub(super) fn mass_properties(&self, density: f32) -> Option<MassProperties> {
        (density == self.density).then(|| MassProperties {
            local_com: self.centre_of_mass.into(),
            inv_mass: self.inverse_mass,
            inv_principal_inertia: self.inverse_inertia.into(),
            principal_inertia_local_frame: Rotation::from_array(self.inertia_frame),
        })
    }
}
