//! Central gravity. The world's own gravity is zero, so this is all that makes things fall.

use serde::{Deserialize, Serialize};

use crate::math::Vec3;

/// How the pull changes with distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GravityLaw {
    Constant,
    InverseSquare,
}

/// Component: pulls every [`GravityDependent`] toward this entity's origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GravityAttractor {
    pub law: GravityLaw,
    /// The acceleration at `surface_radius`, in cubes/s².
    pub strength: f32,
    pub surface_radius: f32,
    /// How fast the scene turns with it about z, in radians a second, which throws things outward.
    pub spin: f32,
}

/// Component: this entity's body is pulled by attractors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GravityDependent;

impl GravityAttractor {
    /// The acceleration of a body at `offset` from the centre.
    pub(crate) fn acceleration(&self, offset: Vec3) -> Vec3 {
        let Some(outward) = offset.try_normalize(1e-6) else { return Vec3::zeros() };
        let falloff = match self.law {
            GravityLaw::Constant => 1.0,
            GravityLaw::InverseSquare => {
                (self.surface_radius * self.surface_radius / offset.norm_squared()).min(1.0)
            }
        };
        let pull = -outward * (self.strength * falloff);
        if self.spin == 0.0 { pull } else { pull + offset.xy().push(0.0) * (self.spin * self.spin) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twice_as_far_is_a_quarter_only_under_the_inverse_square_law() {
        let pull = |law, offset| {
            GravityAttractor { law, strength: 8.0, surface_radius: 3.0, spin: 0.0 }.acceleration(offset)
        };
        assert_eq!(pull(GravityLaw::Constant, Vec3::x() * 6.0), Vec3::x() * -8.0);
        assert_eq!(pull(GravityLaw::InverseSquare, Vec3::x() * 6.0), Vec3::x() * -2.0);
        assert_eq!(pull(GravityLaw::InverseSquare, Vec3::zeros()), Vec3::zeros());
    }
}
