//! Every demo as a card with a thumbnail drawn by the demo itself.

use std::sync::{Arc, LazyLock};

use egui::{Galley, Margin, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::paint::CanvasPainter;
use super::projection::{FIRST_TURN, Projection};
use crate::demos::{self, Canvas, Demo, Shape, V3, Values};
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, EDGE, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::workbench::{BODY_TYPE, TitleBar, Tool, scrolling};
use crate::words::tr;

/// Two cards of the least width fit across a phone.
const LEAST_CARD_WIDTH: f32 = 155.0;
const THUMBNAIL_HEIGHT: f32 = 104.0;
/// The space between a card's edge and its words.
const PADDING: f32 = 9.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) enum GalleryAction {
    Back,
    CopyLink,
    Lessons,
    Open(&'static Demo),
}

pub(crate) struct Gallery {
    /// The index of the card that takes the highlight at first.
    first_highlight: usize,
    /// The index of the card that was last brought into view.
    scrolled_to: Option<usize>,
}

/// What a demo draws at its best moment.
struct Thumbnail {
    shapes: Vec<Shape>,
    bounds: [V3; 2],
}

/// A thumbnail for each demo, in the gallery's order. Making them runs every demo, so it is done only once.
static THUMBNAILS: LazyLock<Vec<Thumbnail>> = LazyLock::new(|| demos::all().map(thumbnail).collect());

fn thumbnail(demo: &Demo) -> Thumbnail {
    let (values, mut canvas) = (Values::defaults(demo.parameters), Canvas::default());
    demo.run_to(&values, demo.preview_seconds, |_, _| ()).draw(&values, &mut canvas);
    Thumbnail { shapes: canvas.shapes, bounds: canvas.bounds }
}

pub(crate) fn paint_thumbnail(painter: &egui::Painter, rect: Rect, demo: &Demo) {
    let (Thumbnail { shapes, bounds }, clipped) = (&THUMBNAILS[demo.index()], painter.with_clip_rect(rect));
    let projection = Projection::fitting(rect, *bounds, if demo.turnable { FIRST_TURN } else { Vec2::ZERO });
    let mut canvas_painter = CanvasPainter::thumbnail(&clipped, projection);
    canvas_painter.paint_background();
    canvas_painter.paint_shapes(shapes, *bounds);
    canvas_painter.finish_with_dashes();
}

impl Gallery {
    /// Opens with the highlight on that demo's card, or on the first card.
    pub(crate) fn new(highlight: Option<&Demo>) -> Self {
        Self { first_highlight: highlight.map_or(0, Demo::index), scrolled_to: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<GalleryAction> {
        let (back, tools) = (
            Tool::back(tr("← Menu"), GalleryAction::Back),
            [Tool::new(tr("Copy link"), GalleryAction::CopyLink)],
        );
        let mut action = TitleBar { back, title: tr("Maths and physics demos"), tools: &tools }.show(ui);
        let side = if Form::of(ui).is_narrow() { 10 } else { 18 };
        space::claim_around(ui, ui.available_rect_before_wrap());
        egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(NIGHT)).show(ui, |ui| {
            scrolling(ui, "gallery", Margin { left: side, right: side - 6, top: 6, bottom: 12 }, |ui| {
                if lessons_banner(ui).clicked() {
                    action = Some(GalleryAction::Lessons);
                }
                let cards = Self::cards(ui);
                self.move_highlight(ui, &cards);
                if let Some((demo, _)) = demos::all().zip(&cards).find(|(_, card)| card.clicked()) {
                    action = Some(GalleryAction::Open(demo));
                }
            });
        });
        action
    }

    fn cards(ui: &mut Ui) -> Vec<Response> {
        let columns = ((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / columns - GAP - 0.5).max(LEAST_CARD_WIDTH / 2.0);
        let mut cards = Vec::new();
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (name, demos) in demos::GROUPS {
            ui.label(RichText::new(tr(name)).font(theme::display(19.0)).color(ACCENT));
            for row in demos.chunks(columns as usize) {
                let words: Vec<_> =
                    row.iter().map(|demo| card_words(ui, demo, width - 2.0 * PADDING)).collect();
                let tallest = words
                    .iter()
                    .map(|[title, summary]| title.size().y + summary.size().y)
                    .fold(0.0, f32::max);
                let size = vec2(width, THUMBNAIL_HEIGHT + tallest + PADDING + 2.0);
                ui.horizontal(|ui| {
                    for (demo, words) in row.iter().zip(words) {
                        cards.push(card(ui, size, demo, words));
                    }
                });
            }
        }
        cards
    }

    /// Gives the highlight its first place, makes it follow the pointer and keeps it in view. The arrow keys
    /// are left to egui.
    fn move_highlight(&mut self, ui: &Ui, cards: &[Response]) {
        if ui.memory(|memory| memory.focused().is_none()) {
            cards[self.scrolled_to.unwrap_or(self.first_highlight)].request_focus();
        }
        if self.scrolled_to.is_some() && ui.input(|input| input.pointer.is_moving()) {
            if let Some(index) = cards.iter().position(Response::hovered) {
                cards[index].request_focus();
                self.scrolled_to = Some(index);
            }
        } else if let Some(index) = cards.iter().position(Response::has_focus)
            && self.scrolled_to.replace(index) != Some(index)
        {
            cards[index].scroll_to_me(None);
        }
    }
}

fn lessons_banner(ui: &mut Ui) -> Response {
    let mut words = egui::text::LayoutJob::simple(tr("Lessons").into(), theme::display(19.0), ACCENT, 0.0);
    let pitch = egui::TextFormat::simple(theme::body(BODY_TYPE), TEXT);
    words.append(&format!("\n{}", tr("Predict and check, or make one for a class.")), 0.0, pitch);
    let banner = egui::Button::new(words).wrap().stroke((1.0, EDGE)).corner_radius(8);
    ui.add(banner.min_size(vec2(ui.available_width(), 48.0)))
}

/// The title and the summary, wrapped to `width`.
fn card_words(ui: &Ui, demo: &Demo, width: f32) -> [Arc<Galley>; 2] {
    [(demo.title, theme::display(15.0), TEXT), (demo.summary, theme::body(BODY_TYPE), MUTED)]
        .map(|(text, font, colour)| ui.painter().layout(tr(text).into(), font, colour, width))
}

fn card(ui: &mut Ui, size: Vec2, demo: &Demo, [title, summary]: [Arc<Galley>; 2]) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    access::name(&response, egui::Role::Button, || title.text());
    access::amend(&response, |node| node.set_description(summary.text()));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, picture) =
        (ui.painter(), Rect::from_min_size(rect.min, vec2(size.x, THUMBNAIL_HEIGHT)).shrink(4.0));
    let is_lit =
        if Form::of(ui).is_touch() { response.is_pointer_button_down_on() } else { response.has_focus() };
    painter.rect_filled(rect, 8, RAISED.gamma_multiply(if is_lit { 1.0 } else { 0.6 }));
    paint_thumbnail(painter, picture, demo);
    let corner = rect.min + vec2(PADDING, THUMBNAIL_HEIGHT + 1.0);
    painter.galley(corner + vec2(0.0, title.size().y + 2.0), summary, MUTED);
    painter.galley(corner, title, TEXT);
    let outline = if is_lit { Stroke::new(2.5, ACCENT) } else { Stroke::new(1.0, EDGE) };
    painter.rect_stroke(rect, 8, outline, StrokeKind::Inside);
    response
}
