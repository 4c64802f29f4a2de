//! The pieces that the screens share. Rows work alike by pointer, arrow keys and gamepad.

use egui::{
    Align2, Color32, FontId, Frame, Id, Key, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, Ui, vec2,
};

use super::theme::{self, ACCENT, EDGE, MUTED, NIGHT, PANEL, TEXT};
use crate::game::TICKS_PER_SECOND;

const ITEM_HEIGHT: f32 = 35.0;
/// The space inside a card's edge, and between a card and the window's edge.
const CARD_MARGIN: f32 = 22.0;
const CARD_GAP: f32 = 32.0;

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
    rows: Vec<Response>,
    chosen: Option<T>,
}

impl<T> Menu<'_, T> {
    pub(crate) fn show(ui: &mut Ui, rows: impl FnOnce(&mut Menu<T>)) -> Option<T> {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut menu = Menu {
            ui,
            item_height: ITEM_HEIGHT,
            entry_height: 29.0,
            explanation: String::new(),
            has_columns: false,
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
        let row = self.row(self.item_height, theme::display(21.0), label);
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

    /// A small row with a value on its right.
    pub(crate) fn entry(&mut self, label: &str, value: &str) -> Response {
        let row = self.row(self.entry_height, theme::body(16.0), label);
        self.ui.painter().text(
            row.rect.right_center() - vec2(12.0, 0.0),
            Align2::RIGHT_CENTER,
            value,
            theme::body(15.0),
            TEXT,
        );
        row
    }

    /// A value between two arrows. Returns −1 or 1 when it is stepped, else 0.
    pub(crate) fn stepper(&mut self, label: &str, value: &str) -> i32 {
        const VALUE_WIDTH: f32 = 150.0;
        let row = self.entry(label, "");
        let centre = row.rect.right_center() - vec2(VALUE_WIDTH / 2.0 + 4.0, 0.0);
        for (offset, text, size, colour) in
            [(-64.0, "◀", 10.0, MUTED), (0.0, value, 15.0, TEXT), (64.0, "▶", 10.0, MUTED)]
        {
            self.ui.painter().text(
                centre + vec2(offset, 0.0),
                Align2::CENTER_CENTER,
                text,
                theme::body(size),
                colour,
            );
        }
        let pressed = |key| row.has_focus() && self.ui.input(|input| input.key_pressed(key));
        let on_left_arrow =
            row.interact_pointer_pos().is_some_and(|at| (centre.x - 90.0..centre.x - 20.0).contains(&at.x));
        let clicked = if on_left_arrow { -1 } else { 1 } * i32::from(row.clicked());
        clicked + i32::from(pressed(Key::ArrowRight)) - i32::from(pressed(Key::ArrowLeft))
    }

    pub(crate) fn switch(&mut self, label: &str, on: &mut bool) {
        *on ^= self.stepper(label, if *on { "on" } else { "off" }) != 0;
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

    /// Says what the last row does, for when it is highlighted.
    pub(crate) fn explain(&mut self, line: &str) {
        if self.rows.last().is_some_and(Response::has_focus) {
            self.explanation = line.into();
        }
    }

    pub(crate) fn caption(&mut self, text: &str) {
        self.ui.add_space(7.0);
        self.ui.label(RichText::new(text).font(theme::body(12.5)).color(ACCENT));
    }

    pub(crate) fn row(&mut self, height: f32, font: FontId, label: &str) -> Response {
        let (_, rect) = self.ui.allocate_space(vec2(self.ui.available_width(), height));
        self.row_at(rect, font, label)
    }

    pub(crate) fn row_at(&mut self, rect: Rect, font: FontId, label: &str) -> Response {
        let (response, lit) = self.blank_at(rect);
        let painter = self.ui.painter();
        painter.rect_filled(rect, 6, ACCENT.gamma_multiply(0.18 * lit));
        let marker = Rect::from_min_size(rect.min + vec2(0.0, 6.0), vec2(4.0, rect.height() - 12.0));
        painter.rect_filled(marker, 2, ACCENT.gamma_multiply(lit));
        let start = rect.left_center() + vec2(14.0 + 5.0 * lit, 0.0);
        painter.text(start, Align2::LEFT_CENTER, label, font, label_colour(lit));
        response
    }

    /// A row for the caller to paint. With it comes how strongly it is highlighted, from 0 to 1.
    pub(crate) fn blank_at(&mut self, rect: Rect) -> (Response, f32) {
        let ui = &mut *self.ui;
        let response = ui.allocate_rect(rect, Sense::click());
        let pointed_at = response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if pointed_at || ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        let lit = ui.animate_bool_with_time(response.id, response.has_focus(), 0.12);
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

/// A bar to seek along. Returns where the user has put it.
pub(crate) fn seek_bar(ui: &mut Ui, width: f32, mut now: f64, [first, last]: [f64; 2]) -> Option<f64> {
    ui.spacing_mut().slider_width = width.max(30.0);
    let bar = ui
        .add(egui::Slider::new(&mut now, first..=last.max(first + 1e-9)).show_value(false).smart_aim(false));
    // egui's slider misses a tap that is over within one frame.
    let tap = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    let tapped = tap.filter(|_| bar.contains_pointer()).map(|at| {
        let share = egui::remap_clamp(at.x, bar.rect.shrink(bar.rect.height() / 2.5).x_range(), 0.0..=1.0);
        egui::lerp(first..=last, f64::from(share))
    });
    bar.changed().then_some(now).or(tapped)
}

pub(crate) fn panel_frame() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(12).inner_margin(CARD_MARGIN)
}

/// A panel floating over the scene. It scrolls if the window is too short for it.
pub(crate) fn card<R>(
    ui: &Ui,
    name: &str,
    anchor: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    card_with_room(ui, name, anchor, width, |ui, height| scrolling(ui, height, contents))
}

/// A card that does not scroll by itself. Its contents are told the most height that they may take.
pub(crate) fn card_with_room<R>(
    ui: &Ui,
    name: &str,
    anchor: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui, f32) -> R,
) -> R {
    // One that hangs from the top must also end above the Pause button.
    let room =
        ui.content_rect().size() - vec2(60.0, if anchor.y() == egui::Align::Min { 116.0 } else { 60.0 });
    let area =
        egui::Area::new(Id::unique(name)).anchor(anchor, -anchor.to_sign() * CARD_GAP).show(ui.ctx(), |ui| {
            panel_frame().show(ui, |ui| {
                ui.set_width(width.min(room.x).max(1.0));
                contents(ui, room.y)
            })
        });
    area.inner.inner
}

/// How far a card of this width reaches from the side of the window that it is anchored to.
pub(crate) fn card_reach(width: f32) -> f32 {
    CARD_GAP + width + 2.0 * CARD_MARGIN
}

/// An area as tall as its contents, up to `most`.
pub(crate) fn scrolling<R>(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.is_sizing_pass() {
        // egui hides a new panel while it measures it. Going round again shows it in this same frame.
        ui.request_discard("a panel was measured");
    }
    egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, contents).inner
}

pub(crate) fn heading(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(RichText::new(text).font(theme::display(30.0)).color(colour));
}

/// Darkens the scene along an edge, fading out over `depth`, so that text there can be read.
pub(crate) fn shade(painter: &Painter, edge: [Pos2; 2], depth: egui::Vec2) {
    let mut mesh = egui::Mesh::default();
    for (offset, colour) in [(egui::Vec2::ZERO, NIGHT.gamma_multiply(0.75)), (depth, Color32::TRANSPARENT)] {
        for end in edge {
            mesh.colored_vertex(end + offset, colour);
        }
    }
    mesh.indices = vec![0, 1, 2, 2, 1, 3];
    painter.add(mesh);
}

/// A count with commas between the thousands.
pub(crate) fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// A number of ticks as minutes and seconds.
pub(crate) fn tick_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Text that stays readable over a bright Earth.
pub(crate) fn shadowed(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let shadow = NIGHT.gamma_multiply(f32::from(colour.a()) / 300.0);
    painter.text(at + vec2(1.0, 1.0), anchor, text, font.clone(), shadow);
    painter.text(at, anchor, text, font, colour)
}

/// A line of text on a dark pill.
pub(crate) fn pill(painter: &Painter, centre: Pos2, text: &str, wrap_width: f32, opacity: f32) {
    let galley =
        painter.layout(text.into(), theme::body(16.0), TEXT.gamma_multiply(opacity), wrap_width.max(60.0));
    let rect = Rect::from_center_size(centre, galley.size());
    painter.rect_filled(rect.expand2(vec2(18.0, 9.0)), 18, PANEL.gamma_multiply(0.9 * opacity));
    painter.galley(rect.min, galley, TEXT);
}
