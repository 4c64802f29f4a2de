//! The ideas: a recipe on a world, with the words that hint at it.

use std::ops::RangeInclusive;

use super::recipes::{arms, bridges, packing, shelters, towers};
use super::yard::Yard;
use crate::game::mission::WorldId::{self, *};
use crate::words::msg_as;

pub(super) struct Idea {
    pub world: WorldId,
    pub levels: RangeInclusive<u8>,
    pub recipe: fn(&mut Yard) -> Option<()>,
    pub titles: &'static [&'static str],
    pub line: &'static str,
}

/// Those of even seeds ask for a height, a span or a shelter, and those of odd seeds for beacons or a ceiling. Each
/// half has an idea for every world at every level.
pub(super) static IDEAS: [&[Idea]; 2] = [
    &[
        Idea {
            world: Earth,
            levels: 1..=5,
            recipe: towers::on_a_narrow_pad,
            titles: &[
                msg_as("mission", "On tiptoe"),
                msg_as("mission", "A small footing"),
                msg_as("mission", "Balancing act"),
            ],
            line: msg_as(
                "mission",
                "The pad is narrow and the pieces are awkward. When one leans out to the left, let the next lean to the right.",
            ),
        },
        Idea {
            world: Earth,
            levels: 2..=5,
            recipe: towers::on_a_slope,
            titles: &[
                msg_as("mission", "On the level"),
                msg_as("mission", "Hillside"),
                msg_as("mission", "The thin end"),
            ],
            line: msg_as(
                "mission",
                "This pad is too steep for a tower. One piece, turned over, makes it level.",
            ),
        },
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: bridges::gate,
            titles: &[
                msg_as("mission", "Over the wall"),
                msg_as("mission", "The gatehouse"),
                msg_as("mission", "Good neighbours"),
            ],
            line: msg_as(
                "mission",
                "Join the pads over the wall. Piers lean apart as they rise, so bring their tops near enough for the longest beam.",
            ),
        },
        Idea {
            world: Earth,
            levels: 3..=8,
            recipe: bridges::cantilevers,
            titles: &[
                msg_as("mission", "Give and take"),
                msg_as("mission", "Hands across"),
                msg_as("mission", "The wide river"),
            ],
            line: msg_as(
                "mission",
                "No beam will cross this gap. Push a ledge out from each side, and weigh down its tail before the middle goes on.",
            ),
        },
        Idea {
            world: Moon,
            levels: 1..=8,
            recipe: shelters::vault,
            titles: &[
                msg_as("mission", "A roof overhead"),
                msg_as("mission", "The vault"),
                msg_as("mission", "Hard rain"),
            ],
            line: msg_as(
                "mission",
                "Meteors are coming down the marked paths. Raise a wall on each side, and bring the tops near enough for the longest beam.",
            ),
        },
        Idea {
            world: Moon,
            levels: 2..=5,
            recipe: shelters::awning,
            titles: &[
                msg_as("mission", "The porch"),
                msg_as("mission", "Lean-to"),
                msg_as("mission", "One wall only"),
            ],
            line: msg_as(
                "mission",
                "There is room to build on one side only. Weigh down the back of a beam, and the next can reach out over the habitat.",
            ),
        },
        Idea {
            world: Mars,
            levels: 1..=5,
            recipe: towers::under_ballast,
            titles: &[
                msg_as("mission", "Hold on to your hat"),
                msg_as("mission", "Top heavy"),
                msg_as("mission", "Pinned down"),
            ],
            line: msg_as(
                "mission",
                "A gust will test your tower. Keep the ballast for the top, where it pins down all that is under it.",
            ),
        },
        Idea {
            world: Mars,
            levels: 2..=6,
            recipe: bridges::to_a_far_bank,
            titles: &[
                msg_as("mission", "The far bank"),
                msg_as("mission", "Across the canyon"),
                msg_as("mission", "One-sided bridge"),
            ],
            line: msg_as(
                "mission",
                "The far pad is too small to build out from. Reach for it from this side, with ballast on the tail of your first beam.",
            ),
        },
        Idea {
            world: Mars,
            levels: 3..=8,
            recipe: bridges::cantilevers,
            titles: &[
                msg_as("mission", "The canal"),
                msg_as("mission", "Anchor blocks"),
                msg_as("mission", "Red bridge"),
            ],
            line: msg_as(
                "mission",
                "Reach out from both sides. Ballast on the tail of each ledge lets its tip carry the middle of the bridge.",
            ),
        },
        Idea {
            world: Europa,
            levels: 1..=5,
            recipe: towers::topped_with_glass,
            titles: &[
                msg_as("mission", "This way up"),
                msg_as("mission", "The lantern"),
                msg_as("mission", "Glass last"),
            ],
            line: msg_as(
                "mission",
                "Glass comes early in the supply, but it breaks under a tower. Leave it in the tray until the heavy pieces are down.",
            ),
        },
        Idea {
            world: Europa,
            levels: 2..=8,
            recipe: bridges::gate_in_a_quake,
            titles: &[
                msg_as("mission", "Tidal bridge"),
                msg_as("mission", "Shaky crossing"),
                msg_as("mission", "Over the ridge"),
            ],
            line: msg_as(
                "mission",
                "Raise a pier on each side of the wall, and lay the longest beam across. A quake will test it, so build broad.",
            ),
        },
        Idea {
            world: Asteroid,
            levels: 1..=4,
            recipe: towers::of_clamps,
            titles: &[
                msg_as("mission", "The tether"),
                msg_as("mission", "Hold tight"),
                msg_as("mission", "Nothing loose"),
            ],
            line: msg_as(
                "mission",
                "High over this rock, loose pieces fall up. A clamp holds the piece under it and the piece on top, so take turns.",
            ),
        },
        Idea {
            world: Asteroid,
            levels: 1..=2,
            recipe: bridges::ring,
            titles: &[
                msg_as("mission", "Ring road"),
                msg_as("mission", "Stepping stones"),
                msg_as("mission", "Round the rock"),
            ],
            line: msg_as(
                "mission",
                "Join all the pads. The gaps differ, so save each long piece for a gap that needs it.",
            ),
        },
        Idea {
            world: Asteroid,
            levels: 3..=8,
            recipe: bridges::ring,
            titles: &[
                msg_as("mission", "Mind the gap"),
                msg_as("mission", "The necklace"),
                msg_as("mission", "Belt and braces"),
            ],
            line: msg_as(
                "mission",
                "Join all the pads, and save each long piece for a gap that needs it. Where none is long enough, clamps can make ledges.",
            ),
        },
        Idea {
            world: Pluto,
            levels: 1..=8,
            recipe: bridges::between_worlds,
            titles: &[
                msg_as("mission", "Meet in the middle"),
                msg_as("mission", "The missing link"),
                msg_as("mission", "Two towers, one bridge"),
            ],
            line: msg_as(
                "mission",
                "Build from both worlds, and keep a bar for last. Stop the towers just so far apart that it fits between them.",
            ),
        },
    ],
    &[
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: arms::crane,
            titles: &[
                msg_as("mission", "The jib"),
                msg_as("mission", "A long reach"),
                msg_as("mission", "Dockside"),
            ],
            line: msg_as(
                "mission",
                "One beam will not reach far enough. Put a weight on the tail of a beam, and its other end can carry the next.",
            ),
        },
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: packing::shelf,
            titles: &[
                msg_as("mission", "Moving day"),
                msg_as("mission", "A tight fit"),
                msg_as("mission", "The top shelf"),
            ],
            line: msg_as(
                "mission",
                "Fit every piece under the ceiling. Turn the pieces so that they nest, and leave few hollows.",
            ),
        },
        Idea {
            world: Earth,
            levels: 1..=4,
            recipe: packing::see_saw,
            titles: &[
                msg_as("mission", "Fair weight"),
                msg_as("mission", "The scales"),
                msg_as("mission", "Even keel"),
            ],
            line: msg_as(
                "mission",
                "Load every piece under the ceiling. This pad tips, so answer a weight on one side with a weight on the other.",
            ),
        },
        Idea {
            world: Moon,
            levels: 1..=8,
            recipe: arms::tree,
            titles: &[
                msg_as("mission", "Signposts"),
                msg_as("mission", "Branch lines"),
                msg_as("mission", "The aerial"),
            ],
            line: msg_as(
                "mission",
                "Each beacon needs an arm of its own. Give the trunk a broad top wherever an arm is to rest.",
            ),
        },
        Idea {
            world: Moon,
            levels: 1..=6,
            recipe: packing::shelf,
            titles: &[
                msg_as("mission", "The cargo bay"),
                msg_as("mission", "Stowage"),
                msg_as("mission", "Supply drop"),
            ],
            line: msg_as(
                "mission",
                "Stow every piece under the ceiling. It curves with the Moon, so there is most room in the middle.",
            ),
        },
        Idea {
            world: Mars,
            levels: 1..=8,
            recipe: arms::crane_with_ballast,
            titles: &[
                msg_as("mission", "A little goes a long way"),
                msg_as("mission", "Out on a limb"),
                msg_as("mission", "The long arm"),
            ],
            line: msg_as(
                "mission",
                "You must reach a long way out. A little ballast on the very tail of a beam lets its other end carry the next.",
            ),
        },
        Idea {
            world: Mars,
            levels: 2..=6,
            recipe: arms::tree_in_a_gust,
            titles: &[
                msg_as("mission", "Weathervane"),
                msg_as("mission", "Storm signals"),
                msg_as("mission", "The windbreak"),
            ],
            line: msg_as(
                "mission",
                "Touch every beacon, and then stand a gust. The wind pushes hardest on tall pieces, and least on those that lie flat.",
            ),
        },
        Idea {
            world: Europa,
            levels: 1..=8,
            recipe: packing::with_glass,
            titles: &[
                msg_as("mission", "Eggs on top"),
                msg_as("mission", "Fragile goods"),
                msg_as("mission", "The glasshouse"),
            ],
            line: msg_as(
                "mission",
                "Fit every piece under the ceiling. Ballast crushes glass, so the heavy pieces go in first.",
            ),
        },
        Idea {
            world: Europa,
            levels: 2..=7,
            recipe: arms::tree_in_a_quake,
            titles: &[
                msg_as("mission", "Tide gauges"),
                msg_as("mission", "Steady arms"),
                msg_as("mission", "Tremor"),
            ],
            line: msg_as(
                "mission",
                "Touch every beacon, and then stand a quake. A broad trunk is harder to shake down.",
            ),
        },
        Idea {
            world: Asteroid,
            levels: 1..=8,
            recipe: arms::hook,
            titles: &[
                msg_as("mission", "Over the horizon"),
                msg_as("mission", "Daisy chain"),
                msg_as("mission", "Round the bend"),
            ],
            line: msg_as(
                "mission",
                "There is nothing to stand on out there. A clamp needs only to touch, so hang each piece on the tip of the last.",
            ),
        },
        Idea {
            world: Asteroid,
            levels: 1..=4,
            recipe: packing::shelf,
            titles: &[
                msg_as("mission", "The igloo"),
                msg_as("mission", "Small world"),
                msg_as("mission", "Low dome"),
            ],
            line: msg_as(
                "mission",
                "On so small a world the ceiling is a dome. Fit every piece under it, with the tallest part in the middle.",
            ),
        },
        Idea {
            world: Pluto,
            levels: 2..=6,
            recipe: arms::tree_on_each_world,
            titles: &[
                msg_as("mission", "Calling Charon"),
                msg_as("mission", "Both ends of the line"),
                msg_as("mission", "Twin masts"),
            ],
            line: msg_as(
                "mission",
                "There are beacons over both worlds. Share out the supply, and keep a long piece for each arm.",
            ),
        },
        Idea {
            world: Pluto,
            levels: 1..=8,
            recipe: packing::on_each_world,
            titles: &[
                msg_as("mission", "Two cupboards"),
                msg_as("mission", "Share the load"),
                msg_as("mission", "Upstairs, downstairs"),
            ],
            line: msg_as(
                "mission",
                "Neither pad has room for everything. Pack both, and keep under the ceiling on each world.",
            ),
        },
    ],
];
