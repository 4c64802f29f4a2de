//! Rows that work alike by pointer, finger, arrow keys and gamepad.

use egui::{Align2, Color32, FontId, Frame, Key, Margin, Rect, Response, RichText, Sense, Ui, vec2};

use super::{column, fitted};
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT, MUTED, RAISED, TEXT};
use crate::words::tr;

/// The space between a row's ends and its words.
const INDENT: f32 = 14.0;
/// The most that a highlighted label moves to the right.
const SLIDE: f32 = 5.0;

/// A column of rows with one highlight, which starts on the first and wraps round at the ends. A row that
/// is chosen gives a `T`.
pub(crate) struct Menu<'a, T> {
    pub ui: &'a mut Ui,
    pub item_height: f32,
    pub entry_height: f32,
    /// What has been said of the highlighted row.
    pub explanation: String,
    /// Whether rows also lie side by side, so that Left and Right move among them.
    pub has_columns: bool,
    /// How many items share a line.
    pub items_across: usize,
    /// The line that items are being put on, and how many it has.
    item_line: Option<(Rect, usize)>,
    form: Form,
    rows: Vec<Response>,
    chosen: Option<T>,
}

impl<T> Menu<'_, T> {
    pub(crate) fn show(ui: &mut Ui, rows: impl FnOnce(&mut Menu<T>)) -> Option<T> {
        let form = Form::of(ui);
        ui.spacing_mut().item_spacing.y = if form.is_touch() { 5.0 } else { 1.0 };
        let mut menu = Menu {
            ui,
            item_height: 35.0,
            entry_height: 29.0,
            explanation: String::new(),
            has_columns: false,
            items_across: 1,
            item_line: None,
            form,
            rows: Vec::new(),
            chosen: None,
        };
        rows(&mut menu);
        menu.move_highlight();
        menu.chosen
    }

    pub(crate) fn choose(&mut self, choice: T) {
        self.chosen = Some(choice);
    }

    /// A large row that runs `choice` if it is chosen. Returns whether it is highlighted.
    pub(crate) fn item(&mut self, label: &str, choice: impl FnOnce() -> T) -> bool {
        let size = vec2(self.ui.available_width(), self.form.target(self.item_height));
        let unfilled = self.item_line.filter(|&(_, count)| count < self.items_across);
        let (line, index) = unfilled.unwrap_or_else(|| (self.ui.allocate_space(size).1, 0));
        self.item_line = Some((line, index + 1));
        self.has_columns |= self.items_across > 1;
        let font = theme::display(if self.form.is_compact() { 18.0 } else { 21.0 });
        let row = self.row_at(column(line, index, self.items_across, 5.0), font, label);
        if row.clicked() {
            self.choose(choice());
        }
        row.has_focus()
    }

    /// A small row, with a note on its right, that runs `choice` if it is chosen.
    pub(crate) fn action(&mut self, label: &str, note: &str, choice: impl FnOnce() -> T) {
        if self.entry(label, note).clicked() {
            self.choose(choice());
        }
    }

    /// A small row with a value on its right or, where both do not fit, under its label.
    pub(crate) fn entry(&mut self, label: &str, value: &str) -> Response {
        let (painter, font) = (self.ui.painter().clone(), theme::body(16.0));
        let shown = painter.layout_no_wrap(value.into(), theme::body(15.0), TEXT);
        let label_width = painter.layout_no_wrap(label.into(), font.clone(), TEXT).size().x;
        if label_width + shown.size().x + 2.0 * INDENT + SLIDE > self.ui.available_width() {
            return self.described(font, label, value);
        }
        let row = self.row(self.entry_height, font, label, "", 0.0);
        let place = Align2::RIGHT_CENTER.anchor_size(row.rect.right_center() - vec2(12.0, 0.0), shown.size());
        painter.galley(place.min, shown, TEXT);
        row
    }

    /// A row with a smaller line under its label.
    pub(crate) fn described(&mut self, font: FontId, label: &str, detail: &str) -> Response {
        self.row(self.entry_height, font, label, detail, 0.0)
    }

    /// A value between two arrows. Returns −1 or 1 when it is stepped, else 0.
    pub(crate) fn stepper(&mut self, label: &str, value: &str) -> i32 {
        let painter = self.ui.painter().clone();
        let shown = painter.layout_no_wrap(value.into(), theme::body(15.0), TEXT);
        let arrow_width = if self.form.is_touch() { 36.0 } else { 24.0 };
        // The arrows stay where they are from one value to the next, unless one is very long.
        let width = (shown.size().x + 2.0 * arrow_width).max(154.0);
        let row = self.row(self.entry_height, theme::body(16.0), label, "", width - INDENT);
        let centre = row.rect.right_center() - vec2(width / 2.0, 0.0);
        painter.galley(centre - shown.size() / 2.0, shown, TEXT);
        let (size, colour) = if self.form.is_touch() { (15.0, ACCENT) } else { (12.0, MUTED) };
        for (side, arrow) in [(-1.0, "◀"), (1.0, "▶")] {
            let at = centre + vec2(side * (width - arrow_width) / 2.0, 0.0);
            painter.text(at, Align2::CENTER_CENTER, arrow, theme::body(size), colour);
        }
        let pressed = |key| row.has_focus() && self.ui.input(|input| input.key_pressed(key));
        let on_left_arrow = row
            .interact_pointer_pos()
            .is_some_and(|at| (centre.x - width / 2.0 - 14.0..centre.x - 10.0).contains(&at.x));
        let clicked = if on_left_arrow { -1 } else { 1 } * i32::from(row.clicked());
        clicked + i32::from(pressed(Key::ArrowRight)) - i32::from(pressed(Key::ArrowLeft))
    }

    pub(crate) fn switch(&mut self, label: &str, on: &mut bool) {
        *on ^= self.stepper(label, if *on { tr("on") } else { tr("off") }) != 0;
    }

    /// Steps `value` through `options`, stopping at the ends.
    pub(crate) fn pick<V: Copy + PartialEq>(
        &mut self,
        label: &str,
        shown: &str,
        options: &[V],
        value: &mut V,
    ) {
        let index = options.iter().position(|option| option == value).unwrap_or(0);
        let step = self.stepper(label, shown) as isize;
        if let Some(&next) =
            index.checked_add_signed(step).and_then(|next| options.get(next)).filter(|_| step != 0)
        {
            *value = next;
        }
    }

    /// Says what the last row does, for when it is highlighted. A finger highlights nothing, so it gets every line.
    pub(crate) fn explain(&mut self, line: &str) {
        self.describe(line);
        if self.form.is_touch() {
            let margin = Margin { left: INDENT as i8, right: INDENT as i8, top: 0, bottom: 6 };
            let text = RichText::new(line).font(theme::body(14.0)).color(MUTED);
            Frame::new().inner_margin(margin).show(self.ui, |ui| ui.label(text));
        } else if self.rows.last().is_some_and(Response::has_focus) {
            self.explanation = line.into();
        }
    }

    /// Tells only a screen reader what the last row does.
    pub(crate) fn describe(&self, line: &str) {
        if let Some(row) = self.rows.last() {
            access::amend(row, |node| node.set_description(line));
        }
    }

    pub(crate) fn caption(&mut self, text: &str) {
        self.ui.add_space(7.0);
        self.ui.label(RichText::new(text).font(theme::body(12.5)).color(ACCENT));
    }

    /// A row at least `height` tall, which grows as its words wrap. They leave `kept_width` free at its right.
    pub(crate) fn row(
        &mut self,
        height: f32,
        font: FontId,
        label: &str,
        detail: &str,
        kept_width: f32,
    ) -> Response {
        let (painter, width) = (self.ui.painter().clone(), self.ui.available_width());
        let wrap_width = (width - kept_width - 2.0 * INDENT).max(40.0);
        let label = painter.layout(label.into(), font, Color32::PLACEHOLDER, wrap_width);
        let detail =
            (!detail.is_empty()).then(|| painter.layout(detail.into(), theme::body(14.0), MUTED, wrap_width));
        let text_height = label.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y);
        let padding = if detail.is_some() { 12.0 } else { 6.0 };
        let (_, rect) =
            self.ui.allocate_space(vec2(width, self.form.target(height).max(text_height + padding)));
        let (response, lit) = self.backed_at(rect);
        let start = rect.left_center() + vec2(INDENT + SLIDE * lit, -text_height / 2.0);
        let under = start + vec2(0.0, label.size().y);
        painter.galley(start, label, self.ink(lit));
        if let Some(detail) = detail {
            painter.galley(under, detail, MUTED);
        }
        response
    }

    pub(crate) fn row_at(&mut self, rect: Rect, font: FontId, label: &str) -> Response {
        let (response, lit) = self.backed_at(rect);
        let label = fitted(self.ui.painter(), label, font, rect.width() - INDENT - SLIDE);
        let start = rect.left_center() + vec2(INDENT + SLIDE * lit, -label.size().y / 2.0);
        self.ui.painter().galley(start, label, self.ink(lit));
        response
    }

    fn ink(&self, lit: f32) -> Color32 {
        if self.form.is_touch() { TEXT } else { label_colour(lit) }
    }

    /// A finger cannot feel about for what is a row, so for it each has a face.
    fn backed_at(&mut self, rect: Rect) -> (Response, f32) {
        let (response, lit) = self.blank_at(rect);
        let painter = self.ui.painter();
        if self.form.is_touch() {
            painter.rect_filled(rect, 8, RAISED);
        }
        painter.rect_filled(rect, 6, ACCENT.gamma_multiply(0.18 * lit));
        let marker = Rect::from_min_size(rect.min + vec2(0.0, 6.0), vec2(4.0, rect.height() - 12.0));
        painter.rect_filled(marker, 2, ACCENT.gamma_multiply(lit));
        (response, lit)
    }

    /// A row for the caller to paint. With it comes how strongly it is highlighted, from 0 to 1.
    pub(crate) fn blank_at(&mut self, rect: Rect) -> (Response, f32) {
        let (ui, is_touch) = (&mut *self.ui, self.form.is_touch());
        let response = ui.allocate_rect(rect, Sense::click());
        let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        let pointed_at = if is_touch { response.clicked() } else { response.hovered() && has_moved };
        if pointed_at || ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        let is_lit = if is_touch { response.is_pointer_button_down_on() } else { response.has_focus() };
        let lit = ui.animate_bool_with_time(response.id, is_lit, 0.12);
        self.rows.push(response.clone());
        (response, lit)
    }

    fn move_highlight(&self) {
        let Some(index) = self.rows.iter().position(Response::has_focus) else { return };
        let presses = |key| self.ui.input(|input| input.num_presses(key)) as isize;
        let step = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(presses);
        if step != 0 || left + right > 0 {
            // egui would otherwise move it too, to whatever lies that way on the screen.
            self.ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            let next = &self.rows[(index as isize + step).rem_euclid(self.rows.len() as isize) as usize];
            let next = self.beside(next.rect, (right - left) as f32).unwrap_or(next);
            next.request_focus();
            next.scroll_to_me(None);
        }
    }

    /// The nearest row that is level with `rect`, to its right or, for a negative `direction`, its left.
    fn beside(&self, rect: Rect, direction: f32) -> Option<&Response> {
        let ahead = |row: &Response| (row.rect.center().x - rect.center().x) * direction;
        let is_level = |row: &Response| row.rect.y_range().intersects(rect.y_range().shrink(1.0));
        let candidates = self.rows.iter().filter(|row| self.has_columns && is_level(row) && ahead(row) > 1.0);
        candidates.min_by(|a, b| ahead(a).total_cmp(&ahead(b)))
    }
}

/// The colour of a row's label, by how strongly the row is highlighted.
pub(crate) fn label_colour(lit: f32) -> Color32 {
    MUTED.lerp_to_gamma(TEXT, 0.45 + 0.55 * lit)
}
