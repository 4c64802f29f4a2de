//! What the arcade modes add to a climb: payload, banking, uses for charges, and passes that the seed sets.

use serde::{Deserialize, Serialize};

use super::Section;
use crate::game::{Piece, stream};
use crate::math::lerp;
use crate::math::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arcade {
    /// How hard the run is, from 1.
    pub tier: u8,
    pub banking: Banking,
    pub programme: Programme,
    /// How many charges a brace takes.
    pub brace_cost: u8,
    /// What one player can do to the other, where there are two.
    pub attacks: Option<Attacks>,
}

/// Anchoring by choice, and what it pays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Banking {
    /// The loose section may be anchored from this many pieces.
    pub least: u16,
    /// At this many it anchors itself.
    pub most: u16,
    /// The share of the perfect window that is left by then.
    pub last_window: f32,
    /// A section of more than the first number of pieces sways. From the second on, that takes a straight one the
    /// share `greatest_sway` of the way to toppling.
    pub sway_pieces: [u16; 2],
    pub greatest_sway: f32,
    /// Whether the pass after an anchor brings nothing, which matters in a race.
    pub skips_a_pass: bool,
    /// Every load is multiplied by this.
    pub bonus: f32,
    /// The payload that earns the best grade, before that bonus.
    pub par: u32,
}

/// How the seed varies the passes. Nothing here depends on how the run is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Programme {
    /// Each section of the climb lasts for this many passes.
    pub section_passes: u16,
    /// A pass may come this much before or after its beat.
    pub jitter_seconds: f32,
    /// Its speed may be this share more or less than the usual.
    pub speed_spread: f32,
    /// A section's meteors come once in this many passes, and so does its debris.
    pub hazard_passes: u16,
    /// If given, the perfect window halves in this many passes, again and again.
    pub window_half_life: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attacks {
    /// How many charges one takes.
    pub cost: u8,
    /// A gust is announced once the loose section has this many pieces, this long before it blows.
    pub gust_exposure: u8,
    pub gust_warning_seconds: f32,
    pub gust_seconds: f32,
    /// How hard it pushes, in cubes/s².
    pub gust_strength: f32,
    /// How many pieces one attack ices.
    pub iced_pieces: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attack {
    /// It is answered by a zap.
    Meteor,
    /// It is answered by an anchor or a brace.
    Gust,
    /// It is answered by a perfect drop, or by letting the piece go by.
    Ice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Grade {
    D,
    C,
    B,
    A,
    S,
}

/// What a loose section would pay if it were anchored now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Load {
    pub tonnes: u32,
    /// What its straightness and the streak each multiply it by.
    pub straightness: f32,
    pub streak: f32,
}

/// What one pass brings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Pass {
    /// Its speed as a share of the usual, negative from the right.
    pub pace: f32,
    pub piece: Piece,
    pub meteor: bool,
    pub debris: bool,
}

impl Banking {
    /// A section of n pieces pays n(n + 13) tonnes. Up to half as much again comes from its `straightness`, from 0
    /// to 1, and as much from a `streak` of 25.
    pub(crate) fn load(self, pieces: u32, straightness: f32, streak: u32) -> Load {
        let (straightness, streak) = (1.0 + straightness / 2.0, 1.0 + streak.min(25) as f32 / 50.0);
        let tonnes = (pieces * (pieces + 13)) as f32 * straightness * streak * self.bonus;
        Load { tonnes: tonnes.round() as u32, straightness, streak }
    }

    /// The share of the perfect window that is left over a loose section of so many `pieces`.
    pub(in crate::game) fn window_share(self, pieces: u32) -> f32 {
        let (least, most) = (f32::from(self.least), f32::from(self.most));
        lerp(1.0, self.last_window, ((pieces as f32 - least) / (most - least).max(1.0)).clamp(0.0, 1.0))
    }

    /// The greatest sideways push on a loose section of so many `pieces`, as a share of its weight. A straight
    /// stack of n cubes topples at 1/n.
    pub(in crate::game) fn sway(self, pieces: u32) -> f32 {
        let [steady, most] = self.sway_pieces.map(f32::from);
        self.greatest_sway * ((pieces as f32 - steady) / (most - steady).max(1.0)).clamp(0.0, 1.0)
            / pieces.max(1) as f32
    }

    /// The least payload that earns `grade`.
    pub(crate) fn payload_for(self, grade: Grade) -> u32 {
        let percent = [0.0, 25.0, 45.0, 70.0, 100.0][grade as usize];
        (self.par as f32 * self.bonus * percent / 100.0).round() as u32
    }

    pub(crate) fn grade(self, payload: u32) -> Grade {
        Grade::ALL.into_iter().rfind(|&grade| payload >= self.payload_for(grade)).unwrap_or(Grade::D)
    }
}

impl Grade {
    /// From the worst up.
    pub(crate) const ALL: [Self; 5] = [Self::D, Self::C, Self::B, Self::A, Self::S];
}

impl Attack {
    /// A player's attacks come round in turn, in an order that the seed sets.
    pub(in crate::game) fn number(seed: u64, number: u32) -> Self {
        let mut order = [Self::Meteor, Self::Gust, Self::Ice];
        Random::new(seed, stream::ORDER).shuffle(&mut order);
        order[number as usize % order.len()]
    }
}

impl Programme {
    /// The first of `sections` opens the run, and the last repeats. The seed orders those between.
    pub(in crate::game) fn section(self, sections: &[Section], seed: u64, pass: u64) -> Section {
        let mut sections = sections.to_vec();
        if let [_, between @ .., _] = &mut sections[..] {
            Random::new(seed, stream::ORDER).shuffle(between);
        }
        sections[(pass / u64::from(self.section_passes)).min(sections.len() as u64 - 1) as usize]
    }

    pub(in crate::game) fn delay_seconds(self, seed: u64, pass: u64) -> f32 {
        Random::new(seed, stream::of_each(stream::DELAY, pass))
            .range(-self.jitter_seconds, self.jitter_seconds)
    }

    pub(in crate::game) fn pass(self, sections: &[Section], seed: u64, pass: u64) -> Pass {
        let (section, section_passes) = (self.section(sections, seed, pass), u64::from(self.section_passes));
        let usual_side = Random::new(seed, stream::of_each(stream::SIDE, pass / section_passes)).sign();
        let mut random = Random::new(seed, stream::of_each(stream::PASS, pass));
        let (own_side, speed, kind) = (random.sign(), random.range(-1.0, 1.0), random.range(0.0, 4.0) as u32);
        let turn = (pass + seed % 1000) % u64::from(self.hazard_passes);
        Pass {
            pace: (1.0 + speed * self.speed_spread)
                * if section.alternate_sides { own_side } else { usual_side },
            piece: if section.odd_pieces { Piece::odd(kind) } else { Piece::Plain },
            meteor: section.meteors && turn == 0,
            debris: section.debris && turn == u64::from(self.hazard_passes) / 2,
        }
    }

    /// The share of the perfect window that is left by this pass.
    pub(in crate::game) fn window_share(self, pass: u64) -> f32 {
        self.window_half_life.map_or(1.0, |passes| libm::exp2f(-(pass as f32) / passes))
    }
}
