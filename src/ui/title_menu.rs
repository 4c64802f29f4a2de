//! The title menu's layout: three pictures and a smaller list, on a panel that nothing in the scene shows through.

use std::sync::Arc;

use std::task::Poll;

use egui::epaint::RectShape;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Area, Color32, ColorImage, CornerRadius, FontId, Galley, Id, Painter, Pos2, Rect, Stroke,
    StrokeKind, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

use super::form::{Form, Shape};
use super::space;
use super::theme::{self, ACCENT, EDGE, NIGHT, RAISED, TEXT};
use super::widgets::{Menu, column, fitted, label_colour, shade, shade_band, show_once_measured};
use crate::math::{lerp, smoothstep};
use crate::platform::{Asset, asset};

/// Room for two lines about the highlighted entry.
const EXPLANATION_HEIGHT: f32 = 42.0;
const LEAST_TYPE: f32 = 12.0;
/// The width over the height of the files in `assets/menu`, which `scripts/pictures` makes.
const PICTURE_ASPECT: f32 = 4.0 / 3.0;
const PICTURES: [Asset; 3] =
    [asset!("menu/campaign.jpg"), asset!("menu/ascent.jpg"), asset!("menu/demos.jpg")];

pub(crate) struct Entry<T> {
    pub label: &'static str,
    /// What is said of it while it is highlighted.
    pub line: String,
    pub choice: T,
}

pub(crate) struct Entries<T> {
    pub campaign: Entry<T>,
    pub ascent: Entry<T>,
    pub other_modes: Vec<Entry<T>>,
    pub demos: Entry<T>,
    pub puzzles: [Entry<T>; 3],
    pub pages: Vec<Entry<T>>,
}

/// Where everything goes. Down reaches the entries in the order of reading.
struct Layout {
    panel: Rect,
    logo: Rect,
    /// The places of the campaign, Ascent and the demos.
    cards: [Rect; 3],
    modes: Rect,
    /// Whether the modes are a strip under a row of cards, or a list in a square of them.
    is_row: bool,
    puzzles: Rect,
    pages: [Rect; 2],
    explanation: Rect,
}

/// Cuts rows of these heights from the top of a column.
fn rows<const N: usize>(corner: Pos2, width: f32, heights: [f32; N], gap: f32) -> [Rect; N] {
    let mut top = corner.y;
    heights.map(|height| {
        let row = Rect::from_min_size(pos2(corner.x, top), vec2(width, height));
        top = row.bottom() + gap;
        row
    })
}

impl Layout {
    /// The sizes close up in a small window, or at a large interface scale.
    fn square(window: Rect) -> Self {
        const GAP: f32 = 12.0;
        let room = smoothstep(500.0, 720.0, window.height().min(window.width() * 0.72));
        let size = |least, most| lerp(least, most, room).round();
        let (margin, width, card) = (size(18.0, 44.0), size(390.0, 450.0), size(120.0, 178.0));
        let heights = [size(42.0, 66.0), card, card, size(30.0, 38.0), 64.0, EXPLANATION_HEIGHT];
        let top = (window.center().y - (heights.iter().sum::<f32>() + 5.0 * GAP) / 2.0).round();
        let [logo, upper, lower, puzzles, pages, explanation] =
            rows(pos2(window.left() + margin, top), width, heights, GAP);
        Self {
            panel: window.with_max_x(logo.right() + margin),
            logo,
            cards: [column(upper, 0, 2, GAP), column(upper, 1, 2, GAP), column(lower, 1, 2, GAP)],
            modes: column(lower, 0, 2, GAP),
            is_row: false,
            puzzles,
            pages: rows(pages.min, width, [30.0; 2], 4.0),
            explanation,
        }
    }

    /// The panel lies along the bottom of an upright window, with the name over the scene, and else down the left.
    fn row(window: Rect, form: Form) -> Self {
        const GAP: f32 = 6.0;
        let (is_upright, margin) =
            (form.shape() == Shape::Upright, if form.is_compact() { 12.0 } else { 36.0 });
        let width = match form.shape() {
            Shape::Upright => (window.width() - 2.0 * margin).min(560.0),
            Shape::Sideways => (window.width() * 0.5).clamp(350.0, 450.0),
            Shape::Wide => 480.0,
        };
        let (strip, logo_height) = (form.target(32.0), (width * 0.13).round());
        let explanation = if form.is_touch() { -GAP } else { EXPLANATION_HEIGHT };
        let rest = 4.0 * strip + explanation + 5.0 * GAP + if is_upright { 0.0 } else { logo_height + GAP };
        let card = (width * 0.37).min(window.height() - rest - 2.0 * margin).round();
        let (panel, corner) = if is_upright {
            let corner = pos2(window.center().x - width / 2.0, window.bottom() - margin - rest - card);
            (window.with_min_y(corner.y - margin), corner)
        } else {
            let top = window.center().y - (rest + card) / 2.0 + logo_height + GAP;
            (
                window.with_max_x(window.left() + width + 2.0 * margin),
                pos2(window.left() + margin, top.round()),
            )
        };
        let logo_top = if is_upright { window.top() + margin } else { corner.y - logo_height - GAP };
        let [cards, modes, puzzles, first, second, explanation] =
            rows(corner, width, [card, strip, strip, strip, strip, explanation], GAP);
        Self {
            panel,
            logo: Rect::from_min_size(pos2(corner.x, logo_top), vec2(width, logo_height)),
            cards: [0, 1, 2].map(|index| column(cards, index, 3, GAP)),
            modes,
            is_row: true,
            puzzles,
            pages: [first, second],
            explanation,
        }
    }
}

pub(crate) fn show<T: Copy>(ui: &Ui, entries: &Entries<T>) -> Option<T> {
    let (form, window) = (Form::of(ui), ui.content_rect());
    let layout =
        if form.is_compact() || form.is_touch() { Layout::row(window, form) } else { Layout::square(window) };
    backing(ui, &layout);
    let ([campaign, ascent, demos], cards) = ([0, 1, 2].map(|index| picture(ui, index)), layout.cards);
    let area = Area::new(Id::unique("title")).fade_in(false).fixed_pos(cards[0].min).constrain(false);
    let shown = area.show(ui.ctx(), |ui| {
        show_once_measured(ui);
        ui.set_clip_rect(window);
        Menu::show(ui, |menu| {
            menu.has_columns = true;
            card(menu, cards[0], &entries.campaign, campaign.as_ref());
            card(menu, cards[1], &entries.ascent, ascent.as_ref());
            if layout.is_row {
                card(menu, cards[2], &entries.demos, demos.as_ref());
                strip(menu, layout.modes, &entries.other_modes, theme::display(16.0));
            } else {
                list(menu, layout.modes, &entries.other_modes);
                card(menu, cards[2], &entries.demos, demos.as_ref());
            }
            strip(menu, layout.puzzles, &entries.puzzles, theme::display(16.0));
            for (place, pages) in
                layout.pages.into_iter().zip(<[_; 2]>::from(entries.pages.split_at(entries.pages.len() / 2)))
            {
                strip(menu, place, pages, theme::body(14.5));
            }
            explain(menu.ui.painter(), layout.explanation.shrink2(vec2(8.0, 0.0)), &menu.explanation);
        })
    });
    shown.inner
}

/// The panel, and the game's name.
fn backing(ui: &Ui, Layout { panel, logo, .. }: &Layout) {
    let (painter, window) = (ui.painter(), ui.content_rect());
    let (edge, outward) = match panel.contains_rect(*logo) {
        true => ([panel.right_top(), panel.right_bottom()], vec2(50.0, 0.0)),
        false => {
            shade_band(painter, window.with_max_y(logo.bottom()));
            ([panel.left_top(), panel.right_top()], vec2(0.0, -30.0))
        }
    };
    painter.rect_filled(*panel, 0, NIGHT);
    painter.line_segment(edge, Stroke::new(1.0, EDGE));
    shade(painter, edge, outward);
    let font = theme::display((logo.height() * 0.79).round());
    let first = painter.text(logo.min, Align2::LEFT_TOP, "SPACE ", font.clone(), TEXT);
    // Not translated: the game's name.
    painter.text(first.right_top(), Align2::LEFT_TOP, "ELEVATOR", font, ACCENT);
    space::claim(ui, *logo);
    space::claim(ui, *panel);
    space::cover(ui, *panel);
}

/// It is decoded once it has arrived, and then kept by egui.
fn picture(ui: &Ui, index: usize) -> Option<TextureHandle> {
    let id = Id::unique(("title picture", index));
    ui.data(|data| data.get_temp(id)).or_else(|| {
        let Poll::Ready(file) = PICTURES[index].poll() else { return None };
        let image = image::load_from_memory(&file?).ok()?.into_rgb8();
        let size = [image.width() as usize, image.height() as usize];
        let texture = ui.load_texture("title", ColorImage::from_rgb(size, &image), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    })
}

fn answer<T: Copy>(menu: &mut Menu<T>, entry: &Entry<T>, is_clicked: bool) {
    if Form::of(menu.ui).is_touch() {
        menu.describe(&entry.line);
    } else {
        menu.explain(&entry.line);
    }
    if is_clicked {
        menu.choose(entry.choice);
    }
}

fn card<T: Copy>(menu: &mut Menu<T>, rect: Rect, entry: &Entry<T>, picture: Option<&TextureHandle>) {
    let (response, lit) = menu.blank_at(rect);
    let painter = menu.ui.painter();
    let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - 36.0);
    // The picture fills the space and is cropped to it. It closes in a little when highlighted.
    let squeeze = upper.aspect_ratio() / PICTURE_ASPECT;
    let part = vec2(squeeze.min(1.0), squeeze.recip().min(1.0)) * (1.0 - 0.06 * lit);
    painter.rect_filled(rect, 10, RAISED.lerp_to_gamma(ACCENT, 0.22 * lit));
    let corners = CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 };
    let image = RectShape::filled(upper, corners, Color32::from_gray(lerp(215.0, 255.0, lit) as u8));
    if let Some(picture) = picture {
        painter.add(image.with_texture(picture.id(), Rect::from_center_size(pos2(0.5, 0.5), part)));
    }
    let indent = (rect.width() * 0.07).round();
    let label = fitted(
        painter,
        entry.label,
        theme::display((rect.width() * 0.17).min(21.0).round()),
        rect.width() - 2.0 * indent,
    );
    painter.galley(lower.left_center() + vec2(indent, -label.size().y / 2.0), label, TEXT);
    painter.rect_stroke(
        rect,
        10,
        Stroke::new(1.0 + 2.0 * lit, EDGE.lerp_to_gamma(ACCENT, lit)),
        StrokeKind::Inside,
    );
    answer(menu, entry, response.clicked());
}

fn list<T: Copy>(menu: &mut Menu<T>, rect: Rect, entries: &[Entry<T>]) {
    let size = vec2(rect.width(), rect.height() / entries.len() as f32);
    for (index, entry) in entries.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(0.0, size.y * index as f32), size);
        let row = menu.row_at(place, theme::display(18.0), entry.label);
        answer(menu, entry, row.clicked());
    }
}

/// Small entries side by side, which share out the width that their labels leave.
fn strip<T: Copy>(menu: &mut Menu<T>, rect: Rect, entries: &[Entry<T>], font: FontId) {
    let (painter, is_touch) = (menu.ui.painter().clone(), Form::of(menu.ui).is_touch());
    let labels = strip_labels(&painter, entries, font, rect.width());
    let rect = rect.expand2(vec2(2.5, 0.0));
    let spare = rect.width() - labels.iter().map(|label| label.size().x).sum::<f32>();
    let mut left = rect.left();
    for (entry, label) in entries.iter().zip(labels) {
        let right = left + label.size().x + spare / entries.len() as f32;
        let place = Rect::from_x_y_ranges(left..=right, rect.y_range());
        let (response, lit) = menu.blank_at(place);
        let (fill, outline) = (
            RAISED.gamma_multiply(if is_touch { 1.0 } else { 0.5 }).lerp_to_gamma(EDGE, lit),
            ACCENT.gamma_multiply(lit),
        );
        painter.rect(place.shrink2(vec2(2.5, 0.0)), 6, fill, Stroke::new(1.5, outline), StrokeKind::Inside);
        painter.galley(
            place.center() - label.rect.center().to_vec2(),
            label,
            label_colour(if is_touch { 1.0 } else { lit }),
        );
        answer(menu, entry, response.clicked());
        left = right;
    }
}

/// Crowded labels are set in smaller type. Where the least size is not enough, the longest take a second line.
fn strip_labels<T>(painter: &Painter, entries: &[Entry<T>], font: FontId, width: f32) -> Vec<Arc<Galley>> {
    let lay_out = |size: f32, wrap_width: f32| {
        Vec::from_iter(entries.iter().map(|entry| {
            let font = FontId { size, ..font.clone() };
            let job = LayoutJob::simple(entry.label.into(), font, Color32::PLACEHOLDER, wrap_width);
            painter.layout_job(LayoutJob { halign: Align::Center, ..job })
        }))
    };
    let total = |labels: &[Arc<Galley>]| labels.iter().map(|label| label.size().x).sum::<f32>();
    let room = |padding: f32| width - padding * entries.len() as f32;
    let crowding = total(&lay_out(font.size, width)) / room(14.0);
    let size = ((2.0 * font.size / crowding.max(1.0)).floor() / 2.0).max(LEAST_TYPE);
    let mut labels = lay_out(size, width);
    let mut wrap_width = labels.iter().map(|label| label.size().x).fold(0.0, f32::max);
    while total(&labels) > room(8.0) && wrap_width > 40.0 {
        wrap_width -= 4.0;
        labels = lay_out(size, wrap_width);
    }
    labels
}

/// The line about the entry in focus, in the largest type that leaves it within `place`.
fn explain(painter: &Painter, place: Rect, line: &str) {
    let lay_out = |size| painter.layout(line.into(), theme::body(size), ACCENT, place.width());
    let fitting = [15.0, 14.0, 13.0].into_iter().map(lay_out).find(|text| text.size().y <= place.height());
    painter.galley(place.min, fitting.unwrap_or_else(|| lay_out(LEAST_TYPE)), ACCENT);
}
