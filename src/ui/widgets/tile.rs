//! Buttons that are put in a place of their caller's choosing, over the scene or in a card.

use egui::accesskit::Action;
use egui::{Area, Color32, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::fitted;
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT, EDGE, MUTED, NIGHT, PANEL, RAISED, TEXT};
use crate::ui::{space, touch};

/// Makes `rect` part of the interface, so that what is done there does not reach the scene.
pub(crate) fn overlay<R>(ui: &Ui, id: Id, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    space::claim(ui, rect);
    let area = Area::new(id).fixed_pos(rect.min).constrain(false).fade_in(false).sense(Sense::CLICK);
    let shown = area.show(ui.ctx(), |ui| {
        super::show_once_measured(ui);
        ui.set_clip_rect(ui.content_rect());
        ui.expand_to_include_rect(rect);
        contents(ui)
    });
    shown.inner
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Emphasis {
    /// It would do nothing now.
    Faint,
    #[default]
    Plain,
    /// It is chosen, or ready.
    Rimmed,
    /// It is the main thing to do.
    Filled,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile<'a> {
    pub label: &'a str,
    /// A smaller line under the label.
    pub note: &'a str,
    pub emphasis: Emphasis,
}

impl<'a> Tile<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    /// The size of a small button with this label.
    pub(crate) fn least_size(self, ui: &Ui) -> Vec2 {
        let width = ui.painter().layout_no_wrap(self.label.into(), theme::body(14.0), TEXT).size().x;
        let form = Form::of(ui);
        vec2(form.target(width.ceil() + 20.0), form.target(26.0))
    }

    /// A small button of a menu. Tab reaches it.
    pub(crate) fn show_small(self, ui: &Ui, rect: Rect) -> bool {
        let response = ui.interact(rect, ui.scope_id().with(self.label), Sense::click());
        let ink = self.paint_face(ui, &response);
        let label = fitted(ui.painter(), self.label, theme::body(14.0), rect.width() - 6.0);
        ui.painter().galley(rect.center() - label.size() / 2.0, label, ink);
        response.clicked()
    }

    /// A button of a run, which never takes the highlight, since the keys belong to the run. Any finger works it as
    /// it lands, whatever other fingers are doing.
    pub(crate) fn show(self, ui: &Ui, rect: Rect) -> bool {
        let id = ui.scope_id().with((rect.left() as i32, rect.top() as i32));
        let response = ui.interact(rect, id, Sense::CLICK);
        let (painter, ink) = (ui.painter(), self.paint_face(ui, &response));
        let size = match self.emphasis {
            _ if rect.height() < Form::TOUCH_TARGET => 14.0,
            Emphasis::Filled => 22.0,
            _ => 17.0,
        };
        let label = fitted(painter, self.label, theme::display(size), rect.width() - 5.0);
        let note = fitted(painter, self.note, theme::body(12.5), rect.width() - 4.0);
        let note_height = if self.note.is_empty() { 0.0 } else { note.size().y };
        let top = rect.center().y - (label.size().y + note_height) / 2.0;
        let [label_left, note_left] = [&label, &note].map(|line| rect.center().x - line.size().x / 2.0);
        let note_top = top + label.size().y;
        painter.galley(pos2(label_left, top), label, ink);
        painter.galley(pos2(note_left, note_top), note, if ink == TEXT { MUTED } else { ink });
        if Form::of(ui).is_touch() {
            touch::has_landed_in(ui, rect)
                || ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
        } else {
            response.clicked()
        }
    }

    /// Returns the colour to write on it in.
    fn paint_face(self, ui: &Ui, response: &Response) -> Color32 {
        let is_lit = response.hovered() || response.has_focus() || touch::is_down_in(ui, response.rect);
        let (fill, rim, ink) = match self.emphasis {
            Emphasis::Faint => (PANEL, Stroke::new(1.0, EDGE), MUTED.gamma_multiply(0.7)),
            Emphasis::Plain => (PANEL, Stroke::new(1.0, EDGE), TEXT),
            Emphasis::Rimmed => (RAISED, Stroke::new(2.0, ACCENT), TEXT),
            Emphasis::Filled => (ACCENT, Stroke::NONE, NIGHT),
        };
        access::amend(response, |node| match self.emphasis {
            Emphasis::Faint => node.set_disabled(),
            Emphasis::Rimmed => node.set_selected(true),
            Emphasis::Plain | Emphasis::Filled => {}
        });
        let fill = fill.lerp_to_gamma(TEXT, if is_lit { 0.16 } else { 0.0 });
        let corner_radius = (response.rect.height() / 4.5).min(12.0);
        ui.painter().rect(response.rect, corner_radius, fill, rim, StrokeKind::Inside);
        ink
    }
}

/// The `index`th of so many equal parts of `rect` that lie side by side, `gap` apart.
pub(crate) fn column(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (rect.width() + gap) / count as f32;
    Rect::from_min_size(rect.min + vec2(pitch * index as f32, 0.0), vec2(pitch - gap, rect.height()))
}

/// The same, for a grid that is filled in the order of reading.
pub(crate) fn cell(rect: Rect, index: usize, [columns, rows]: [usize; 2], gap: f32) -> Rect {
    let pitch = (rect.height() + gap) / rows as f32;
    let top = rect.top() + pitch * (index / columns) as f32;
    column(rect.with_min_y(top).with_max_y(top + pitch - gap), index % columns, columns, gap)
}
