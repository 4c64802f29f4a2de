//! The six worlds, as the rules see them. Like `rules.rs`, these numbers never change.
//!
//! Not translated: the names of scene objects, which only the inspector's tree shows.

use serde::{Deserialize, Serialize};

use crate::assets::Globe;
use crate::game::scenario::PlanetPlan;
use crate::math::Vec3;
use crate::physics::GravityLaw::{self, Constant, InverseSquare};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WorldId {
    Earth,
    Moon,
    Mars,
    Europa,
    Asteroid,
    Pluto,
}

/// Above this height over the asteroid's pads, the spin outweighs gravity.
const SYNCHRONOUS_HEIGHT: f32 = 5.0;

impl WorldId {
    /// In the campaign's order.
    pub(crate) const ALL: [Self; 6] =
        [Self::Earth, Self::Moon, Self::Mars, Self::Europa, Self::Asteroid, Self::Pluto];

    pub(crate) fn id(self) -> &'static str {
        ["earth", "moon", "mars", "europa", "asteroid", "pluto"][self as usize]
    }

    /// How far the first pad's top is above the ground.
    pub(crate) fn pad_height(self) -> f32 {
        if matches!(self, Self::Asteroid | Self::Pluto) { 1.5 } else { 2.0 }
    }

    /// The first is at the origin. Charon faces Pluto with `gap` between their pads.
    pub(crate) fn planets(self, gap: f32) -> Vec<PlanetPlan> {
        match self {
            Self::Earth => vec![planet("Earth", None, 20.0, Constant, 9.81)],
            Self::Moon => vec![planet("Moon", Some(Globe::Moon), 12.0, Constant, 3.2)],
            Self::Mars => vec![planet("Mars", Some(Globe::Mars), 16.0, Constant, 6.0)],
            Self::Europa => vec![planet("Europa", Some(Globe::Europa), 12.0, Constant, 4.5)],
            Self::Asteroid => {
                let rock = planet("Asteroid", Some(Globe::Asteroid), 5.0, InverseSquare, 9.0);
                // Gravity and the centrifugal pull balance where g·R²/r² = ω²·r.
                let balance = rock.radius + self.pad_height() + SYNCHRONOUS_HEIGHT;
                vec![PlanetPlan { spin: rock.radius / balance * (rock.gravity / balance).sqrt(), ..rock }]
            }
            Self::Pluto => {
                let pluto = planet("Pluto", Some(Globe::Pluto), 8.0, InverseSquare, 7.5);
                let charon = planet("Charon", Some(Globe::Charon), 4.5, InverseSquare, 9.5);
                let apart = pluto.radius + charon.radius + 2.0 * self.pad_height() + gap;
                vec![pluto, PlanetPlan { centre: Vec3::y() * apart, ..charon }]
            }
        }
    }
}

/// Its collider is a true ball, since nothing has to come to rest on it.
fn planet(
    name: &'static str,
    globe: Option<Globe>,
    radius: f32,
    gravity_law: GravityLaw,
    gravity: f32,
) -> PlanetPlan {
    PlanetPlan {
        name,
        globe,
        centre: Vec3::zeros(),
        radius,
        corners: None,
        restitution: 0.2,
        gravity_law,
        gravity,
        spin: 0.0,
    }
}
