//! Every demo as a card with a thumbnail drawn by the demo itself.

use egui::{Align2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::lens::{FIRST_TURN, Lens};
use super::paint::Easel;
use crate::demos::{self, Canvas, Demo, Values};
use crate::ui::Action;
use crate::ui::theme::{self, ACCENT, EDGE, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::workbench::bar_frame;

const CARD_WIDTH: f32 = 165.0;
const THUMBNAIL_HEIGHT: f32 = 104.0;
const CARD_HEIGHT: f32 = 186.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub(crate) struct Gallery {
    /// In the registry's order, made when first shown.
    thumbnails: Vec<Canvas>,
    /// The demo that has the highlight when the gallery opens.
    pub last_opened: usize,
    /// The card that was last brought into view.
    followed: Option<usize>,
}

fn thumbnail(demo: &Demo) -> Canvas {
    let (values, mut canvas) = (Values::defaults(demo.parameters), Canvas::default());
    demo.run_to(&values, demo.preview_seconds, |_, _| ()).draw(&values, &mut canvas);
    canvas
}

impl Gallery {
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        if self.thumbnails.is_empty() {
            self.thumbnails = demos::all().map(thumbnail).collect();
        }
        let mut action = None;
        egui::Panel::top("gallery title").frame(bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                action = ui.button("← Menu").clicked().then_some(Action::Back);
                ui.label(RichText::new("Maths and physics demos").font(theme::display(22.0)));
            });
        });
        let frame = egui::Frame::new().fill(NIGHT).inner_margin(egui::Margin::symmetric(18, 4));
        egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let cards = self.cards(ui);
                self.move_highlight(ui, &cards);
                action = cards.iter().position(Response::clicked).map(Action::OpenDemo).or(action);
            });
        });
        action
    }

    fn cards(&self, ui: &mut Ui) -> Vec<Response> {
        let columns = ((ui.available_width() + GAP) / (CARD_WIDTH + GAP)).floor().max(1.0);
        let size = vec2((ui.available_width() + GAP) / columns - GAP - 0.5, CARD_HEIGHT);
        let mut cards = Vec::new();
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (name, demos) in demos::GROUPS {
            ui.label(RichText::new(name).font(theme::display(19.0)).color(ACCENT));
            for row in demos.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    row.iter()
                        .for_each(|demo| cards.push(card(ui, size, demo, &self.thumbnails[cards.len()])))
                });
            }
        }
        cards
    }

    /// egui moves the highlight by the arrow keys; this starts it, follows the pointer and keeps it in view.
    fn move_highlight(&mut self, ui: &Ui, cards: &[Response]) {
        if ui.memory(|memory| memory.focused().is_none()) {
            cards[self.last_opened].request_focus();
            cards[self.last_opened].scroll_to_me(None);
        }
        if ui.input(|input| input.pointer.is_moving()) {
            if let Some(index) = cards.iter().position(Response::hovered) {
                cards[index].request_focus();
                self.followed = Some(index);
            }
        } else if let Some(index) = cards.iter().position(Response::has_focus)
            && self.followed.replace(index) != Some(index)
        {
            cards[index].scroll_to_me(None);
        }
    }
}

fn card(ui: &mut Ui, size: Vec2, demo: &Demo, thumbnail: &Canvas) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, picture) =
        (ui.painter(), Rect::from_min_size(rect.min, vec2(size.x, THUMBNAIL_HEIGHT)).shrink(4.0));
    painter.rect_filled(rect, 8, RAISED.gamma_multiply(if response.has_focus() { 1.0 } else { 0.6 }));
    let lens = Lens::fitting(picture, thumbnail.bounds, if demo.turnable { FIRST_TURN } else { Vec2::ZERO });
    Easel::thumbnail(&painter.with_clip_rect(picture), lens).paint(thumbnail);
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
