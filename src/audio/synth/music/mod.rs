//! The music. Each theme is four loops of one length, which are heard together.
//!
//! Every theme's mode holds the five notes that the effects are made of, so any effect fits any theme.

mod asteroid;
mod earth;
mod europa;
mod mars;
mod moon;
mod pluto;
#[cfg(test)]
mod tests;

use super::clamp_to_unit;
use super::clip::Clip;
use crate::game::mission::WorldId;

/// The music has no high partials, so half the usual rate loses nothing and halves the memory.
const SAMPLE_RATE: u32 = 24_000;

/// A theme as it is written down.
struct Score {
    bars: usize,
    bar_seconds: f32,
    /// Adds one layer of the bar with this index, which starts at this time.
    add_bar: fn(&mut Clip, Layer, usize, f32),
}

impl Score {
    fn of(theme: WorldId) -> Self {
        match theme {
            WorldId::Earth => earth::SCORE,
            WorldId::Moon => moon::SCORE,
            WorldId::Mars => mars::SCORE,
            WorldId::Europa => europa::SCORE,
            WorldId::Asteroid => asteroid::SCORE,
            WorldId::Pluto => pluto::SCORE,
        }
    }
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) enum Layer {
    Pad,
    Bass,
    Arpeggio,
    Melody,
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Pad, Self::Bass, Self::Arpeggio, Self::Melody];

    /// How much of the layer is heard, from 0 to 1, at an altitude from 0 to 1.
    pub(crate) fn volume_at(self, theme: WorldId, altitude: f32) -> f32 {
        const FADE_SPAN: f32 = 0.2;
        let entry = match self {
            Self::Pad => return 1.0,
            Self::Bass => 0.05,
            // A player may think for minutes before building anything, and this figure is what tells worlds apart.
            Self::Arpeggio if theme != WorldId::Earth => return 1.0,
            Self::Arpeggio => 0.3,
            Self::Melody => 0.6,
        };
        clamp_to_unit((altitude - entry) / FADE_SPAN)
    }

    pub(crate) fn compose(self, theme: WorldId) -> Clip {
        let (score, mut clip) = (Score::of(theme), Clip::new(SAMPLE_RATE));
        for bar in 0..score.bars {
            (score.add_bar)(&mut clip, self, bar, bar as f32 * score.bar_seconds);
        }
        clip.into_loop(score.bars as f32 * score.bar_seconds)
    }
}
