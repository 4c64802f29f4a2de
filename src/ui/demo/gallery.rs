//! Every demo as a card with a thumbnail drawn by the demo itself.

use std::sync::LazyLock;

use egui::{Align2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::paint::CanvasPainter;
use super::projection::{FIRST_TURN, Projection};
use crate::demos::{self, Canvas, Demo, Shape, V3, Values};

use crate::ui::theme::{self, ACCENT, EDGE, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::workbench::bar_frame;

const CARD_WIDTH: f32 = 165.0;
const THUMBNAIL_HEIGHT: f32 = 104.0;
const CARD_HEIGHT: f32 = 186.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) enum GalleryAction {
    Back,
    Open(&'static Demo),
}

pub(crate) struct Gallery {
    /// The index of the card that takes the highlight while no other has it.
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

impl Gallery {
    /// Opens with the highlight on that demo's card, or on the first card.
    pub(crate) fn new(highlight: Option<&Demo>) -> Self {
        Self { first_highlight: highlight.map_or(0, Demo::index), scrolled_to: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<GalleryAction> {
        let mut action = None;
        egui::Panel::top("gallery title").frame(bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                action = ui.button("← Menu").clicked().then_some(GalleryAction::Back);
                ui.label(RichText::new("Maths and physics demos").font(theme::display(22.0)));
            });
        });
        let frame = egui::Frame::new().fill(NIGHT).inner_margin(egui::Margin::symmetric(18, 4));
        egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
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
        let columns = ((ui.available_width() + GAP) / (CARD_WIDTH + GAP)).floor().max(1.0);
        let size = vec2((ui.available_width() + GAP) / columns - GAP - 0.5, CARD_HEIGHT);
        let mut cards = Vec::new();
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (name, demos) in demos::GROUPS {
            ui.label(RichText::new(name).font(theme::display(19.0)).color(ACCENT));
            for row in demos.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for demo in row {
                        cards.push(card(ui, size, demo, &THUMBNAILS[cards.len()]));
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
            cards[self.first_highlight].request_focus();
            cards[self.first_highlight].scroll_to_me(None);
        }
        if ui.input(|input| input.pointer.is_moving()) {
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

fn card(ui: &mut Ui, size: Vec2, demo: &Demo, thumbnail: &Thumbnail) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, picture) =
        (ui.painter(), Rect::from_min_size(rect.min, vec2(size.x, THUMBNAIL_HEIGHT)).shrink(4.0));
    painter.rect_filled(rect, 8, RAISED.gamma_multiply(if response.has_focus() { 1.0 } else { 0.6 }));
    let projection =
        Projection::fitting(picture, thumbnail.bounds, if demo.turnable { FIRST_TURN } else { Vec2::ZERO });
    let clipped = painter.with_clip_rect(picture);
    let mut canvas_painter = CanvasPainter::thumbnail(&clipped, projection);
    canvas_painter.paint_background();
    canvas_painter.paint_shapes(&thumbnail.shapes, thumbnail.bounds);
    let title = painter.text(
        picture.left_bottom() + vec2(5.0, 5.0),
        Align2::LEFT_TOP,
        demo.title,
        theme::display(15.0),
        TEXT,
    );
    let summary = painter.layout(demo.summary.into(), theme::body(12.5), MUTED, size.x - 18.0);
    painter.galley(title.left_bottom() + vec2(0.0, 2.0), summary, MUTED);
    let outline = if response.has_focus() { Stroke::new(2.5, ACCENT) } else { Stroke::new(1.0, EDGE) };
    painter.rect_stroke(rect, 8, outline, StrokeKind::Inside);
    response
}
