//! The tray of pieces and the buttons along the bottom. Each is large enough for a finger.

use egui::{Align2, Area, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{icons, words};
use crate::game::mission::{HAND_SIZE, MissionView};
use crate::ui::theme::{self, ACCENT, EDGE, MUTED, PANEL, RAISED, TEXT};

const HEIGHT: f32 = 66.0;
/// So many of the pieces after the hand are pictured.
const QUEUE_SHOWN: usize = 10;

/// Something that the player of a mission asks for, on any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    /// Quarter turns, anticlockwise.
    Turn(u8),
    Choose(u8),
    Drop,
    Undo,
    Hint,
    Restart,
    Pause,
}

/// What each request is called on the device in use.
pub(crate) struct Prompts {
    pub turn: &'static str,
    pub choose: [&'static str; HAND_SIZE],
    pub drop: String,
    pub undo: String,
    pub hint: String,
    pub restart: String,
    pub pause: String,
}

pub(crate) fn show(ui: &Ui, view: MissionView, can_undo: bool, prompts: &Prompts) -> Option<Request> {
    let area =
        Area::new(Id::unique("mission bar")).fade_in(false).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -12.0));
    // In a narrow window everything closes up.
    let squeeze = (ui.content_rect().width() / 950.0).min(1.0);
    let row = |ui: &mut Ui| {
        let mut asked = None;
        ui.spacing_mut().item_spacing.x = 6.0 * squeeze;
        let mut buttons = |ui: &mut Ui, list: &[(&str, &str, bool, Request)]| {
            for &(label, prompt, is_enabled, request) in list {
                if button(ui, 72.0 * squeeze, label, prompt, is_enabled).clicked() {
                    asked = Some(request);
                }
            }
        };
        buttons(
            ui,
            &[
                ("Pause", &prompts.pause, true, Request::Pause),
                ("Restart", &prompts.restart, view.dropped() > 0, Request::Restart),
                ("Hint", &prompts.hint, view.can_drop(), Request::Hint),
                ("Undo", &prompts.undo, can_undo, Request::Undo),
            ],
        );
        ui.add_space(10.0 * squeeze);
        let chosen = (0..HAND_SIZE)
            .filter(|&slot| tray_slot(ui, 80.0 * squeeze, view, slot, prompts.choose[slot]))
            .last();
        queue(ui, 176.0 * squeeze, view);
        ui.add_space(10.0 * squeeze);
        buttons(
            ui,
            &[
                ("Turn", prompts.turn, view.held().is_some(), Request::Turn(1)),
                ("Drop", &prompts.drop, view.can_drop(), Request::Drop),
            ],
        );
        asked.or(chosen.map(|slot| Request::Choose(slot as u8)))
    };
    area.sense(Sense::CLICK).show(ui.ctx(), |ui| ui.horizontal(row).inner).inner
}

/// It never takes the keyboard's highlight, since the keys belong to the mission.
fn tile(ui: &mut Ui, size: Vec2, is_lit: bool) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let (fill, rim) = (
        if is_lit || response.hovered() { RAISED } else { PANEL },
        if is_lit { Stroke::new(2.0, ACCENT) } else { Stroke::new(1.0, EDGE) },
    );
    ui.painter().rect(rect, 10, fill, rim, StrokeKind::Inside);
    (rect, response)
}

fn button(ui: &mut Ui, width: f32, label: &str, prompt: &str, is_enabled: bool) -> Response {
    let (rect, response) = tile(ui, vec2(width, HEIGHT), false);
    let strength = if is_enabled { 1.0 } else { 0.4 };
    let painter = ui.painter();
    painter.text(
        rect.center() - vec2(0.0, 8.0),
        Align2::CENTER_CENTER,
        label,
        theme::display(width * 0.235),
        TEXT.gamma_multiply(strength),
    );
    painter.text(
        rect.center() + vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        prompt,
        theme::body(12.5),
        MUTED.gamma_multiply(strength),
    );
    response
}

/// Returns whether it was clicked.
fn tray_slot(ui: &mut Ui, width: f32, view: MissionView, slot: usize, prompt: &str) -> bool {
    let plan = view.supply().get(slot).map(|&piece| view.mission().pieces[piece]);
    let is_chosen = slot == view.chosen() && plan.is_some();
    let (rect, response) = tile(ui, vec2(width, HEIGHT), is_chosen);
    let Some(plan) = plan else { return false };
    let painter = ui.painter();
    let span = 2.0 * plan.figure().corners().map(|corner| corner.amax()).fold(0.0, f32::max);
    icons::piece(
        painter,
        rect.center(),
        width * (0.7 / span).min(0.19),
        plan,
        if is_chosen { view.turn() } else { 0 },
    );
    painter.text(rect.left_top() + vec2(7.0, 4.0), Align2::LEFT_TOP, prompt, theme::body(12.5), MUTED);
    if let Some((name, _)) = words::material(plan.stuff) {
        painter.text(
            rect.center_bottom() - vec2(0.0, 1.0),
            Align2::CENTER_BOTTOM,
            name,
            theme::body(12.5),
            TEXT,
        );
    }
    response.clicked()
}

/// The pieces that come after the hand, in order.
fn queue(ui: &mut Ui, width: f32, view: MissionView) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
    let (painter, later) = (ui.painter(), view.supply().get(HAND_SIZE..).unwrap_or_default());
    painter.rect_filled(rect, 10, PANEL.gamma_multiply(0.8));
    let caption =
        if later.is_empty() { "no more to come".into() } else { format!("then {} more", later.len()) };
    painter.text(rect.center_top() + vec2(0.0, 2.0), Align2::CENTER_TOP, caption, theme::body(12.5), MUTED);
    for (index, &piece) in later.iter().take(QUEUE_SHOWN).enumerate() {
        // A few are drawn larger, in one row.
        let (place, cell) = match later.len() {
            ..=3 => (vec2(0.19 + 0.31 * index as f32, 0.62), 0.05),
            _ => (vec2(0.12 + 0.19 * (index % 5) as f32, 0.46 + 0.33 * (index / 5) as f32), 0.036),
        };
        icons::piece(painter, rect.lerp_inside(place), width * cell, view.mission().pieces[piece], 0);
    }
}
