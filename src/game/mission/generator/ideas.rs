//! The ideas: a recipe on a world, with the words that hint at it.

use std::ops::RangeInclusive;

use super::recipes::{arms, bridges, packing, shelters, towers};
use super::yard::Yard;
use crate::game::mission::WorldId::{self, *};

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
            titles: &["On tiptoe", "A small footing", "Balancing act"],
            line: "The pad is narrow and the pieces are awkward. When one leans out to the left, let the next lean to the right.",
        },
        Idea {
            world: Earth,
            levels: 2..=5,
            recipe: towers::on_a_slope,
            titles: &["On the level", "Hillside", "The thin end"],
            line: "This pad is too steep for a tower. One piece, turned over, makes it level.",
        },
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: bridges::gate,
            titles: &["Over the wall", "The gatehouse", "Good neighbours"],
            line: "Join the pads over the wall. Piers lean apart as they rise, so bring their tops near enough for the longest beam.",
        },
        Idea {
            world: Earth,
            levels: 3..=8,
            recipe: bridges::cantilevers,
            titles: &["Give and take", "Hands across", "The wide river"],
            line: "No beam will cross this gap. Push a ledge out from each side, and weigh down its tail before the middle goes on.",
        },
        Idea {
            world: Moon,
            levels: 1..=8,
            recipe: shelters::vault,
            titles: &["A roof overhead", "The vault", "Hard rain"],
            line: "Meteors are coming down the marked paths. Raise a wall on each side, and bring the tops near enough for the longest beam.",
        },
        Idea {
            world: Moon,
            levels: 2..=5,
            recipe: shelters::awning,
            titles: &["The porch", "Lean-to", "One wall only"],
            line: "There is room to build on one side only. Weigh down the back of a beam, and the next can reach out over the habitat.",
        },
        Idea {
            world: Mars,
            levels: 1..=5,
            recipe: towers::under_ballast,
            titles: &["Hold on to your hat", "Top heavy", "Pinned down"],
            line: "A gust will test your tower. Keep the ballast for the top, where it pins down all that is under it.",
        },
        Idea {
            world: Mars,
            levels: 2..=6,
            recipe: bridges::to_a_far_bank,
            titles: &["The far bank", "Across the canyon", "One-sided bridge"],
            line: "The far pad is too small to build out from. Reach for it from this side, with ballast on the tail of your first beam.",
        },
        Idea {
            world: Mars,
            levels: 3..=8,
            recipe: bridges::cantilevers,
            titles: &["The canal", "Anchor blocks", "Red bridge"],
            line: "Reach out from both sides. Ballast on the tail of each ledge lets its tip carry the middle of the bridge.",
        },
        Idea {
            world: Europa,
            levels: 1..=5,
            recipe: towers::topped_with_glass,
            titles: &["This way up", "The lantern", "Glass last"],
            line: "Glass comes early in the supply, but it breaks under a tower. Leave it in the tray until the heavy pieces are down.",
        },
        Idea {
            world: Europa,
            levels: 2..=8,
            recipe: bridges::gate_in_a_quake,
            titles: &["Tidal bridge", "Shaky crossing", "Over the ridge"],
            line: "Raise a pier on each side of the wall, and lay the longest beam across. A quake will test it, so build broad.",
        },
        Idea {
            world: Asteroid,
            levels: 1..=4,
            recipe: towers::of_clamps,
            titles: &["The tether", "Hold tight", "Nothing loose"],
            line: "High over this rock, loose pieces fall up. A clamp holds the piece under it and the piece on top, so take turns.",
        },
        Idea {
            world: Asteroid,
            levels: 1..=2,
            recipe: bridges::ring,
            titles: &["Ring road", "Stepping stones", "Round the rock"],
            line: "Join all the pads. The gaps differ, so save each long piece for a gap that needs it.",
        },
        Idea {
            world: Asteroid,
            levels: 3..=8,
            recipe: bridges::ring,
            titles: &["Mind the gap", "The necklace", "Belt and braces"],
            line: "Join all the pads, and save each long piece for a gap that needs it. Where none is long enough, clamps can make ledges.",
        },
        Idea {
            world: Pluto,
            levels: 1..=8,
            recipe: bridges::between_worlds,
            titles: &["Meet in the middle", "The missing link", "Two towers, one bridge"],
            line: "Build from both worlds, and keep a bar for last. Stop the towers just so far apart that it fits between them.",
        },
    ],
    &[
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: arms::crane,
            titles: &["The jib", "A long reach", "Dockside"],
            line: "One beam will not reach far enough. Put a weight on the tail of a beam, and its other end can carry the next.",
        },
        Idea {
            world: Earth,
            levels: 1..=8,
            recipe: packing::shelf,
            titles: &["Moving day", "A tight fit", "The top shelf"],
            line: "Fit every piece under the ceiling. Turn the pieces so that they nest, and leave few hollows.",
        },
        Idea {
            world: Earth,
            levels: 1..=4,
            recipe: packing::see_saw,
            titles: &["Fair weight", "The scales", "Even keel"],
            line: "Load every piece under the ceiling. This pad tips, so answer a weight on one side with a weight on the other.",
        },
        Idea {
            world: Moon,
            levels: 1..=8,
            recipe: arms::tree,
            titles: &["Signposts", "Branch lines", "The aerial"],
            line: "Each beacon needs an arm of its own. Give the trunk a broad top wherever an arm is to rest.",
        },
        Idea {
            world: Moon,
            levels: 1..=6,
            recipe: packing::shelf,
            titles: &["The cargo bay", "Stowage", "Supply drop"],
            line: "Stow every piece under the ceiling. It curves with the Moon, so there is most room in the middle.",
        },
        Idea {
            world: Mars,
            levels: 1..=8,
            recipe: arms::crane_with_ballast,
            titles: &["A little goes a long way", "Out on a limb", "The long arm"],
            line: "You must reach a long way out. A little ballast on the very tail of a beam lets its other end carry the next.",
        },
        Idea {
            world: Mars,
            levels: 2..=6,
            recipe: arms::tree_in_a_gust,
            titles: &["Weathervane", "Storm signals", "The windbreak"],
            line: "Touch every beacon, and then stand a gust. The wind pushes hardest on tall pieces, and least on those that lie flat.",
        },
        Idea {
            world: Europa,
            levels: 1..=8,
            recipe: packing::with_glass,
            titles: &["Eggs on top", "Fragile goods", "The glasshouse"],
            line: "Fit every piece under the ceiling. Ballast crushes glass, so the heavy pieces go in first.",
        },
        Idea {
            world: Europa,
            levels: 2..=7,
            recipe: arms::tree_in_a_quake,
            titles: &["Tide gauges", "Steady arms", "Tremor"],
            line: "Touch every beacon, and then stand a quake. A broad trunk is harder to shake down.",
        },
        Idea {
            world: Asteroid,
            levels: 1..=8,
            recipe: arms::hook,
            titles: &["Over the horizon", "Daisy chain", "Round the bend"],
            line: "There is nothing to stand on out there. A clamp needs only to touch, so hang each piece on the tip of the last.",
        },
        Idea {
            world: Asteroid,
            levels: 1..=4,
            recipe: packing::shelf,
            titles: &["The igloo", "Small world", "Low dome"],
            line: "On so small a world the ceiling is a dome. Fit every piece under it, with the tallest part in the middle.",
        },
        Idea {
            world: Pluto,
            levels: 2..=6,
            recipe: arms::tree_on_each_world,
            titles: &["Calling Charon", "Both ends of the line", "Twin masts"],
            line: "There are beacons over both worlds. Share out the supply, and keep a long piece for each arm.",
        },
        Idea {
            world: Pluto,
            levels: 1..=8,
            recipe: packing::on_each_world,
            titles: &["Two cupboards", "Share the load", "Upstairs, downstairs"],
            line: "Neither pad has room for everything. Pack both, and keep under the ceiling on each world.",
        },
    ],
];
