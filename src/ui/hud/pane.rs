//! One player's part of the window, and how things in the world are found in it.

use egui::{Painter, Pos2, Rect, vec2};

use super::{key_name, key_or_click};
use crate::game::{Action, RunView, SiteView};
use crate::math::Vec3;
use crate::render::Camera;
use crate::storage::{Control, KeyLabels, Settings};

/// The figures take this much of the top, the ladder this much of the right, and advice this much of the bottom.
const FIGURES_HEIGHT: f32 = 112.0;
const LADDER_WIDTH: f32 = 160.0;
pub(super) const ADVICE_HEIGHT: f32 = 70.0;
/// A narrower pane has no room for the ladder's names.
const LEAST_WIDTH_FOR_NAMES: f32 = 700.0;

pub(super) struct Pane<'a> {
    pub painter: &'a Painter,
    pub area: Rect,
    pub camera: Camera,
    pub run: RunView<'a>,
    pub player: usize,
    /// What names the player's keys, if a person is at them.
    pub keys: Option<(&'a Settings, &'a KeyLabels)>,
}

impl<'a> Pane<'a> {
    pub(super) fn site(&self) -> SiteView<'a> {
        self.run.site(self.player)
    }

    pub(super) fn key(&self, action: Action) -> Option<String> {
        self.keys.map(|(settings, labels)| key_name(settings, labels, Control::of(action, self.player)))
    }

    pub(super) fn key_or_click(&self, action: Action) -> Option<String> {
        self.keys.map(|(settings, labels)| key_or_click(settings, labels, Control::of(action, self.player)))
    }

    pub(super) fn is_wide(&self) -> bool {
        self.area.width() >= LEAST_WIDTH_FOR_NAMES
    }

    /// The part that no figure, ladder or advice covers.
    pub(super) fn clear_area(&self) -> Rect {
        let right = if self.is_wide() { LADDER_WIDTH } else { 60.0 };
        Rect::from_min_max(
            self.area.min + vec2(10.0, FIGURES_HEIGHT),
            self.area.max - vec2(right, ADVICE_HEIGHT),
        )
    }

    /// Where a point of the world appears, which may be outside the pane.
    pub(super) fn locate(&self, point: Vec3) -> Option<Pos2> {
        let spot = self.camera.locate(point, self.area.aspect_ratio())?;
        Some(self.area.lerp_inside(vec2(spot.x, spot.y)))
    }

    /// How wide a cube at `point` appears.
    pub(super) fn cube_width(&self, point: Vec3) -> f32 {
        let ends = self.locate(point).zip(self.locate(point + self.camera.rotation * Vec3::x()));
        ends.map_or(0.0, |(from, to)| from.distance(to))
    }

    /// `label`, moved as little as brings it into the clear area.
    pub(super) fn kept_clear(&self, label: Rect) -> Rect {
        let clear = self.clear_area();
        Rect::from_min_size(label.min.min(clear.max - label.size()).max(clear.min), label.size())
    }
}
