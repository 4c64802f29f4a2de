//! One player's part of the window, and how things in the world are found in it.

use egui::{Align2, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::game::{Action, RunView, SiteView};
use crate::math::Vec3;
use crate::render::Camera;
use crate::stage::Stage;
use crate::storage::Control;
use crate::ui::form::Form;
use crate::ui::prompter::Prompter;
use crate::ui::space;
use crate::ui::theme::PLATE;
use crate::ui::widgets::{Line, Plate, cell};

/// Where there is room, gauges stand this far above the bottom, and leave a whole line there for advice.
const ADVICE_HEIGHT: f32 = 64.0;
/// A narrower pane has no room for the ladder's names.
const LEAST_WIDTH_FOR_NAMES: f32 = 700.0;

/// Each player's part of the window. Where they are stacked the first is the lower, by the thumbs.
pub(crate) fn pane_areas(ui: &Ui, stage: &Stage) -> Vec<Rect> {
    let count = stage.directors.len();
    let area = |player| match stage.is_stacked {
        true => cell(ui.content_rect(), count - 1 - player, [1, count], 0.0),
        false => cell(ui.content_rect(), player, [count, 1], 0.0),
    };
    (0..count).map(area).collect()
}

pub(super) struct Pane<'a> {
    pub painter: Painter,
    pub form: Form,
    pub area: Rect,
    pub camera: Camera,
    pub run: RunView<'a>,
    pub player: usize,
    /// What names the player's controls, if a person is at them.
    pub prompter: Option<Prompter<'a>>,
}

impl<'a> Pane<'a> {
    pub(super) fn site(&self) -> SiteView<'a> {
        self.run.site(self.player)
    }

    pub(super) fn control(&self, action: Action) -> Control {
        Control::of(action, self.player)
    }

    pub(super) fn is_wide(&self) -> bool {
        self.area.width() >= LEAST_WIDTH_FOR_NAMES && !self.form.is_short()
    }

    /// The part that may be written in.
    pub(super) fn inner(&self) -> Rect {
        self.area.shrink(self.form.edge())
    }

    /// The part in which gauges stand.
    pub(super) fn gauge_area(&self) -> Rect {
        let is_roomy = !self.form.is_compact() && !self.form.is_touch();
        if is_roomy { self.inner().with_max_y(self.area.bottom() - ADVICE_HEIGHT) } else { self.inner() }
    }

    /// Lays a gauge's backing as near a `corner` of the pane as is free, and returns the room on it.
    pub(super) fn back_gauge(&self, corner: Align2, size: Vec2) -> Option<Rect> {
        let (padding, bounds) = (vec2(8.0, 5.0), self.gauge_area());
        let wanted = corner.align_size_within_rect(size + 2.0 * padding, bounds);
        let place = space::claim_near(self.painter.ctx(), wanted, bounds)?;
        self.painter.rect_filled(place, 8, PLATE);
        Some(place.shrink2(padding))
    }

    pub(super) fn tag(&self, lines: &[Line]) -> Plate {
        Plate::tag(&self.painter, lines, self.inner().width())
    }

    /// Shows a plate with its `anchor` as near `at` as is free.
    pub(super) fn pin(&self, plate: &Plate, anchor: Align2, at: Pos2) {
        plate.show_near(&self.painter, anchor, at, self.inner());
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
}
