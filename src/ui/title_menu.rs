//! The title menu's layout: three pictures and a smaller list, on a panel that nothing in the scene shows through.

use egui::epaint::RectShape;
use egui::{
    Align2, Area, Color32, ColorImage, CornerRadius, Id, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, pos2, vec2,
};

use super::theme::{self, ACCENT, EDGE, NIGHT, RAISED, TEXT};
use super::widgets::{Menu, label_colour, shade};
use crate::math::{lerp, smoothstep};

const GAP: f32 = 12.0;
/// The width over the height of the files in `assets/menu`, which `scripts/pictures` makes.
const PICTURE_ASPECT: f32 = 4.0 / 3.0;
const PICTURES: [&[u8]; 3] = [
    include_bytes!("../../assets/menu/campaign.jpg"),
    include_bytes!("../../assets/menu/ascent.jpg"),
    include_bytes!("../../assets/menu/demos.jpg"),
];

pub(crate) struct Entry<T> {
    pub label: &'static str,
    /// What is said of it while it is highlighted.
    pub line: String,
    pub choice: T,
}

/// The fields are in the order in which Down reaches them, which is also the order of reading.
pub(crate) struct Entries<T> {
    pub campaign: Entry<T>,
    pub ascent: Entry<T>,
    pub other_modes: Vec<Entry<T>>,
    pub demos: Entry<T>,
    pub pages: Vec<Entry<T>>,
}

/// The sizes that close up in a small window, or at a large interface scale.
struct Sizes {
    margin: f32,
    width: f32,
    logo: f32,
    card_height: f32,
}

impl Sizes {
    fn of(window: Rect) -> Self {
        let room = smoothstep(480.0, 720.0, window.height().min(window.width() * 0.72));
        let size = |least, most| lerp(least, most, room).round();
        Self {
            margin: size(18.0, 44.0),
            width: size(390.0, 450.0),
            logo: size(34.0, 52.0),
            card_height: size(138.0, 196.0),
        }
    }
}

/// How far the panel reaches from the window's left edge.
pub(crate) fn reach(window: Rect) -> f32 {
    let sizes = Sizes::of(window);
    sizes.width + 2.0 * sizes.margin
}

pub(crate) fn show<T: Copy>(ui: &Ui, entries: &Entries<T>) -> Option<T> {
    const PAGES_HEIGHT: f32 = 30.0;
    const LINE_HEIGHT: f32 = 40.0;
    let window = ui.content_rect();
    let Sizes { margin, width, logo, card_height } = Sizes::of(window);
    let panel = window.with_max_x(window.left() + reach(window));
    ui.painter().rect_filled(panel, 0, NIGHT);
    ui.painter().vline(panel.right(), panel.y_range(), Stroke::new(1.0, EDGE));
    shade(ui.painter(), [panel.right_top(), panel.right_bottom()], vec2(50.0, 0.0));

    let logo_height = logo + margin * 0.9;
    let height = logo_height + 2.0 * card_height + PAGES_HEIGHT + LINE_HEIGHT + 3.0 * GAP;
    let corner = pos2(panel.left() + margin, (panel.center().y - height / 2.0).round());
    let first = ui.painter().text(corner, Align2::LEFT_TOP, "SPACE ", theme::display(logo), TEXT);
    ui.painter().text(first.right_top(), Align2::LEFT_TOP, "ELEVATOR", theme::display(logo), ACCENT);

    let card_size = vec2((width - GAP) / 2.0, card_height);
    let cell = |column: f32, row: f32| {
        let offset = (card_size + vec2(GAP, GAP)) * vec2(column, row);
        Rect::from_min_size(corner + vec2(0.0, logo_height) + offset, card_size)
    };
    let pages = Rect::from_min_size(cell(0.0, 2.0).min, vec2(width, PAGES_HEIGHT));
    let [campaign, ascent, demos] = pictures(ui);
    let area = Area::new(Id::unique("title")).fade_in(false).fixed_pos(cell(0.0, 0.0).min).constrain(false);
    let shown = area.show(ui.ctx(), |ui| {
        Menu::show(ui, |menu| {
            menu.has_columns = true;
            card(menu, cell(0.0, 0.0), &entries.campaign, &campaign);
            card(menu, cell(1.0, 0.0), &entries.ascent, &ascent);
            list(menu, cell(0.0, 1.0), &entries.other_modes);
            card(menu, cell(1.0, 1.0), &entries.demos, &demos);
            strip(menu, pages, &entries.pages);
            let painter = menu.ui.painter();
            let line = painter.layout(menu.explanation.clone(), theme::body(15.0), ACCENT, width - 8.0);
            painter.galley(pages.left_bottom() + vec2(8.0, GAP), line, ACCENT);
        })
    });
    shown.inner
}

/// The pictures are decoded once, and then kept by egui.
fn pictures(ui: &Ui) -> [TextureHandle; 3] {
    let id = Id::unique("title pictures");
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let textures = PICTURES.map(|file| {
            let image = image::load_from_memory(file).expect("the embedded pictures are valid").into_rgb8();
            let size = [image.width() as usize, image.height() as usize];
            ui.load_texture("title picture", ColorImage::from_rgb(size, &image), TextureOptions::LINEAR)
        });
        ui.data_mut(|data| data.insert_temp(id, textures.clone()));
        textures
    })
}

fn answer<T: Copy>(menu: &mut Menu<T>, entry: &Entry<T>, is_clicked: bool) {
    menu.explain(&entry.line);
    if is_clicked {
        menu.choose(entry.choice);
    }
}

fn card<T: Copy>(menu: &mut Menu<T>, rect: Rect, entry: &Entry<T>, picture: &TextureHandle) {
    let (response, lit) = menu.blank_at(rect);
    let painter = menu.ui.painter();
    let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - 36.0);
    // The picture fills the space and is cropped to it. It closes in a little when highlighted.
    let squeeze = upper.aspect_ratio() / PICTURE_ASPECT;
    let part = vec2(squeeze.min(1.0), squeeze.recip().min(1.0)) * (1.0 - 0.06 * lit);
    painter.rect_filled(rect, 10, RAISED.lerp_to_gamma(ACCENT, 0.22 * lit));
    let corners = CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 };
    let image = RectShape::filled(upper, corners, Color32::from_gray(lerp(215.0, 255.0, lit) as u8));
    painter.add(image.with_texture(picture.id(), Rect::from_center_size(pos2(0.5, 0.5), part)));
    painter.text(
        lower.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
        entry.label,
        theme::display(21.0),
        TEXT,
    );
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
fn strip<T: Copy>(menu: &mut Menu<T>, rect: Rect, entries: &[Entry<T>]) {
    let painter = menu.ui.painter().clone();
    let labels =
        Vec::from_iter(entries.iter().map(|entry| {
            painter.layout_no_wrap(entry.label.into(), theme::body(14.5), Color32::PLACEHOLDER)
        }));
    let spare = rect.width() - labels.iter().map(|label| label.size().x).sum::<f32>();
    let mut left = rect.left();
    for (entry, label) in entries.iter().zip(labels) {
        let right = left + label.size().x + spare / entries.len() as f32;
        let place = Rect::from_x_y_ranges(left..=right, rect.y_range());
        let (response, lit) = menu.blank_at(place);
        let (fill, outline) =
            (RAISED.gamma_multiply(0.5).lerp_to_gamma(EDGE, lit), ACCENT.gamma_multiply(lit));
        painter.rect(place.shrink2(vec2(2.0, 0.0)), 6, fill, Stroke::new(1.5, outline), StrokeKind::Inside);
        painter.galley(place.center() - label.size() / 2.0, label, label_colour(lit));
        answer(menu, entry, response.clicked());
        left = right;
    }
}
