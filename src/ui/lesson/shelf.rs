//! The lessons, each as a card.

use std::sync::Arc;

use egui::{Frame, Margin, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::lessons::Lesson;
use crate::ui::demo::paint_thumbnail;
use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, EDGE, GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::workbench::{BODY_TYPE, TitleBar, Tool, delete_button, fit_style, scrolling};
use crate::words::{tr, tr_as, trn};

const LEAST_CARD_WIDTH: f32 = 330.0;
const PICTURE_WIDTH: f32 = 116.0;
const GAP: f32 = 10.0;

pub(crate) struct Listed {
    pub lesson: Arc<Lesson>,
    /// How the user has done, if they have begun it.
    pub score: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum ShelfAction {
    Back,
    CopyLink,
    PickFile,
    Make,
    /// Plays the built-in lesson at this index.
    Play(usize),
    /// Edits the lesson at this index among the user's own.
    Edit(usize),
    Delete(usize),
}

pub(crate) struct Shelf {
    pub built_in: Vec<Listed>,
    pub own: Vec<Listed>,
    /// The index of a lesson whose deletion is waiting for a second press.
    deleting: Option<usize>,
}

impl Shelf {
    pub(crate) fn new(built_in: Vec<Listed>, own: Vec<Listed>) -> Self {
        Self { built_in, own, deleting: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<ShelfAction> {
        let tools = [
            (tr("Make a lesson"), ShelfAction::Make),
            (tr("Open a file"), ShelfAction::PickFile),
            (tr("Copy link"), ShelfAction::CopyLink),
        ];
        let (back, tools) = (
            Tool::back(tr("← Gallery"), ShelfAction::Back),
            tools.map(|(label, action)| Tool::new(label, action)),
        );
        let mut action = TitleBar { back, title: tr("Lessons"), tools: &tools }.show(ui);
        space::claim_around(ui, ui.available_rect_before_wrap());
        egui::CentralPanel::no_frame().frame(Frame::new().fill(NIGHT)).show(ui, |ui| {
            scrolling(ui, "lessons", Margin { left: 12, right: 6, top: 10, bottom: 12 }, |ui| {
                let form = Form::of(ui);
                fit_style(ui.style_mut(), form);
                ui.spacing_mut().item_spacing = vec2(GAP, GAP);
                action = self.own_lessons(ui).or(action);
                action = cards(ui, &self.built_in).map(ShelfAction::Play).or(action);
            });
        });
        action
    }

    fn own_lessons(&mut self, ui: &mut Ui) -> Option<ShelfAction> {
        if self.own.is_empty() {
            return None;
        }
        let heading =
            |ui: &mut Ui, text| ui.label(RichText::new(text).font(theme::display(19.0)).color(ACCENT));
        heading(ui, tr_as("lessons", "Yours"));
        let mut action = None;
        for (index, Listed { lesson, .. }) in self.own.iter().enumerate() {
            ui.horizontal(|ui| {
                let size =
                    vec2((ui.available_width() - 90.0).min(520.0), ui.spacing().interact_size.y.max(30.0));
                if ui
                    .add_sized(
                        size,
                        egui::Button::new(tr!("Edit “{title}”", title = lesson.shown_title())).wrap(),
                    )
                    .clicked()
                {
                    action = Some(ShelfAction::Edit(index));
                }
                if delete_button(ui, index, &mut self.deleting) {
                    action = Some(ShelfAction::Delete(index));
                }
            });
        }
        heading(ui, tr_as("lessons", "Built in"));
        action
    }
}

/// Returns the index of one that was pressed.
fn cards(ui: &mut Ui, lessons: &[Listed]) -> Option<usize> {
    let columns = ((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)).floor().max(1.0);
    let width = (ui.available_width() + GAP) / columns - GAP - 0.5;
    let mut cards = Vec::new();
    for row in lessons.chunks(columns as usize) {
        let words = Vec::from_iter(row.iter().map(|listed| words(ui, listed, width - PICTURE_WIDTH - 22.0)));
        let height = words.iter().map(|words| words.size().y + 18.0).fold(112.0, f32::max);
        ui.horizontal(|ui| {
            cards.extend(
                row.iter().zip(words).map(|(listed, words)| card(ui, vec2(width, height), listed, words)),
            )
        });
    }
    cards.iter().position(Response::clicked)
}

fn words(ui: &Ui, Listed { lesson, score }: &Listed, width: f32) -> Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple(
        lesson.shown_title().into(),
        theme::display(17.0),
        TEXT,
        width.max(40.0),
    );
    let standing = score
        .clone()
        .map_or((trn!(lesson.steps.len(), "{count} step", "{count} steps"), ACCENT), |score| (score, GOLD));
    for (line, colour) in [(tr_as("lesson", &lesson.summary).into(), MUTED), standing] {
        job.append(&format!("\n{line}"), 0.0, egui::TextFormat::simple(theme::body(BODY_TYPE), colour));
    }
    ui.painter().layout_job(job)
}

fn card(ui: &mut Ui, size: egui::Vec2, listed: &Listed, words: Arc<egui::Galley>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words.text()));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let is_lit = response.has_focus() || (response.hovered() && !Form::of(ui).is_touch());
        ui.painter().rect_filled(rect, 8, RAISED.gamma_multiply(if is_lit { 1.0 } else { 0.6 }));
        paint_thumbnail(
            ui.painter(),
            rect.with_max_x(rect.left() + PICTURE_WIDTH + 8.0).shrink(4.0),
            listed.lesson.steps[0].set_up.demo,
        );
        ui.painter().galley(rect.min + vec2(PICTURE_WIDTH + 14.0, 9.0), words, TEXT);
        let outline = if is_lit { Stroke::new(2.5, ACCENT) } else { Stroke::new(1.0, EDGE) };
        ui.painter().rect_stroke(rect, 8, outline, StrokeKind::Inside);
    }
    response
}
