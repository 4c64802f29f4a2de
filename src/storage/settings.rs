//! What the player can choose. A field added here is read, checked and saved with no further code.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Bindings;
use crate::render::Quality;
use crate::words::tr;

pub(crate) const GAME_SPEED_PERCENT: RangeInclusive<u8> = 50..=100;
pub(crate) const UI_SCALE_PERCENT: RangeInclusive<u8> = 75..=150;
pub(crate) const RENDER_SCALE_PERCENT: RangeInclusive<u8> = 50..=100;
pub(crate) const FRAME_CAP: RangeInclusive<u8> = 20..=240;
pub(crate) const VOLUME_PERCENT: RangeInclusive<u8> = 0..=100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub tutorial_done: bool,
    /// A language's code. Anything else, such as nothing, follows the system.
    pub language: String,
    pub assists: Assists,
    pub access: Access,
    pub graphics: Graphics,
    pub volume: Volume,
    pub bindings: Bindings,
}

impl Settings {
    /// Fails at the first number that is out of its range, with a message that gives the range.
    pub(super) fn check(&self) -> Result<(), String> {
        let within = |range: RangeInclusive<u8>, value| {
            let expected =
                || tr!("expected a number from {least} to {most}", least = range.start(), most = range.end());
            range.contains(&value).then_some(()).ok_or_else(expected)
        };
        within(GAME_SPEED_PERCENT, self.assists.game_speed_percent)?;
        within(UI_SCALE_PERCENT, self.access.ui_scale_percent)?;
        within(RENDER_SCALE_PERCENT, self.graphics.render_scale_percent)?;
        if self.graphics.frame_cap != 0 {
            within(FRAME_CAP, self.graphics.frame_cap)?;
        }
        within(VOLUME_PERCENT, self.volume.master_percent)?;
        within(VOLUME_PERCENT, self.volume.effects_percent)?;
        within(VOLUME_PERCENT, self.volume.music_percent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assists {
    pub landing_shadow: bool,
    pub balance_meter: bool,
    pub game_speed_percent: u8,
    pub approach_beeps: bool,
    pub auto_zap: bool,
    /// In missions the satellite sweeps by itself, and the drop button does everything.
    pub one_button: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            landing_shadow: true,
            balance_meter: true,
            game_speed_percent: 100,
            approach_beeps: false,
            auto_zap: false,
            one_button: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Access {
    pub reduced_motion: bool,
    pub ui_scale_percent: u8,
    /// Whether the demos and lessons are dark on white, as suits a projector.
    pub light_theme: bool,
}

impl Default for Access {
    fn default() -> Self {
        Self { reduced_motion: false, ui_scale_percent: 100, light_theme: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Volume {
    pub master_percent: u8,
    pub effects_percent: u8,
    pub music_percent: u8,
}

impl Default for Volume {
    fn default() -> Self {
        Self { master_percent: 80, effects_percent: 100, music_percent: 60 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Graphics {
    pub fullscreen: bool,
    pub quality: Quality,
    /// The resolution of the scene as a share of the window's. The interface is always drawn at full
    /// resolution.
    pub render_scale_percent: u8,
    pub vsync: bool,
    /// The most frames to draw in a second, or 0 for no limit.
    pub frame_cap: u8,
}

impl Default for Graphics {
    fn default() -> Self {
        Self {
            fullscreen: false,
            quality: Quality::Auto,
            render_scale_percent: 100,
            vsync: true,
            frame_cap: 0,
        }
    }
}
