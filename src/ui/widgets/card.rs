//! Panels that float over the scene.

use egui::style::ScrollAnimation;
use egui::{Align2, Area, Frame, Id, Rect, ScrollArea, Sense, Stroke, Ui, vec2};

use crate::ui::form::{Form, Shape};
use crate::ui::theme::{EDGE, PANEL};
use crate::ui::{space, touch};

/// In an upright window a card is at least this wide, or as wide as the window.
const SHEET_WIDTH: f32 = 440.0;

pub(crate) struct Card {
    id: Id,
    pub anchor: Align2,
    /// The width of its contents, where the window allows.
    width: f32,
    /// It stays inside these.
    pub bounds: Rect,
    /// Whether the camera moves its subject out from under it.
    pub is_beside_subject: bool,
}

impl Card {
    pub(crate) fn centred(ui: &Ui, name: &str, width: f32) -> Self {
        let form = Form::of(ui);
        let gap = if form.is_compact() { vec2(8.0, 8.0) } else { vec2(32.0, 7.0) };
        Self {
            id: Id::unique(name),
            anchor: Align2::CENTER_CENTER,
            width: if form.shape() == Shape::Upright { width.max(SHEET_WIDTH) } else { width },
            bounds: ui.content_rect().shrink2(gap),
            is_beside_subject: false,
        }
    }

    /// A card that leaves the scene in view. In an upright window it lies along the bottom, whatever its `anchor`.
    pub(crate) fn aside(ui: &Ui, name: &str, anchor: Align2, width: f32) -> Self {
        let (form, card) = (Form::of(ui), Self::centred(ui, name, width));
        let anchor = if form.shape() == Shape::Upright { Align2::CENTER_BOTTOM } else { anchor };
        let bounds = if form.is_compact() { card.bounds } else { ui.content_rect().shrink(32.0) };
        Self { anchor, bounds, is_beside_subject: true, ..card }
    }

    /// Keeps it between whatever stands above and below its side of the window.
    pub(crate) fn between_claims(self, ui: &Ui) -> Self {
        let side = self.anchor.align_size_within_rect(vec2(self.width, self.bounds.height()), self.bounds);
        Self { bounds: Rect::from_x_y_ranges(self.bounds.x_range(), space::tallest_gap(ui, side)), ..self }
    }

    /// Its contents are told the most height that they may take.
    pub(crate) fn show<R>(self, ui: &Ui, contents: impl FnOnce(&mut Ui, f32) -> R) -> R {
        let frame = panel_frame().inner_margin(if Form::of(ui).is_compact() { 12.0 } else { 22.0 });
        let room = (self.bounds.size() - frame.total_margin().sum()).max(vec2(1.0, 1.0));
        let offset = self.anchor.pos_in_rect(&self.bounds) - self.anchor.pos_in_rect(&ui.content_rect());
        let area = Area::new(self.id).anchor(self.anchor, offset).sense(Sense::CLICK).show(ui.ctx(), |ui| {
            super::show_once_measured(ui);
            let shown = frame.show(ui, |ui| {
                ui.set_width(self.width.min(room.x));
                contents(ui, room.y)
            });
            shown.inner
        });
        space::claim(ui, area.response.rect);
        if self.is_beside_subject {
            space::cover(ui, area.response.rect);
        }
        area.inner
    }
}

fn panel_frame() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(12)
}

/// An area as tall as its contents, up to `most`.
pub(crate) fn scrolling<R>(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let most = most.max(1.0);
    swiped(ui, ScrollArea::vertical().max_height(most).min_scrolled_height(most), most, contents)
}

/// Shows a scroll area of about this height, and has it follow the whole of a finger's swipe.
pub(crate) fn swiped<R>(
    ui: &mut Ui,
    area: ScrollArea,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let drag =
        touch::missed_drag(ui, Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height)));
    let shown = area.show(ui, |ui| {
        let inner = contents(ui);
        // A drag to the side is meant for a slider.
        if drag.y.abs() > drag.x.abs() {
            ui.scroll_with_delta_animation(vec2(0.0, drag.y), ScrollAnimation::none());
        }
        inner
    });
    shown.inner
}
