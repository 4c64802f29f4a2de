//! The tray of pieces and the buttons along the bottom. Each is large enough for a finger.

use egui::{Align2, Id, Rect, Ui, pos2, vec2};

use super::{icons, words};
use crate::game::mission::{HAND_SIZE, MissionView};
use crate::ui::access::{self, names};
use crate::ui::form::{Form, Shape};
use crate::ui::space;
use crate::ui::theme::{self, MUTED, PLATE, TEXT};
use crate::ui::widgets::{Emphasis, Tile, fitted, overlay};
use crate::words::{tr, tr_as, trn};

const MOST_WIDTH: f32 = 920.0;
const GAP: f32 = 5.0;
/// So many of the pieces after the hand are pictured.
const QUEUE_SHOWN: usize = 10;

/// Something that the player of a mission asks for, on any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    /// Quarter turns, anticlockwise.
    Turn(u8),
    Choose(u8),
    /// To the next half cube on the left, for −1, or on the right.
    Step(i8),
    Drop,
    Undo,
    Hint,
    Restart,
    Pause,
}

/// What each request is called on the device in use.
#[derive(Default)]
pub(crate) struct Prompts {
    pub turn: &'static str,
    pub choose: [&'static str; HAND_SIZE],
    pub drop: String,
    pub undo: String,
    pub hint: String,
    pub restart: String,
    pub pause: String,
}

#[derive(Clone, Copy)]
enum Cell {
    Button(Request),
    Queue,
}

/// The rows from the top down, and each cell's share of its row's width.
fn rows(form: Form) -> Vec<Vec<(Cell, f32)>> {
    use Request::*;
    let buttons = |list: &[(Request, f32)]| {
        Vec::from_iter(list.iter().map(|&(request, share)| (Cell::Button(request), share)))
    };
    let hand = buttons(&[(Choose(0), 1.1), (Choose(1), 1.1), (Choose(2), 1.1)]);
    let help = buttons(&[(Hint, 1.0), (Undo, 1.0)]);
    let steps = buttons(if form.is_touch() { &[(Step(-1), 0.9), (Step(1), 0.9)] } else { &[] });
    let placing = buttons(&[(Turn(1), 1.0), (Drop, 1.4)]);
    // A small window has Pause in its corner, and Restart in the pause menu.
    match form.shape() {
        Shape::Upright => vec![
            [hand, vec![(Cell::Queue, 1.9)], buttons(&[(Hint, 1.0)])].concat(),
            [buttons(&[(Undo, 1.0)]), steps, placing].concat(),
        ],
        Shape::Sideways => vec![[steps, help, hand, vec![(Cell::Queue, 1.6)], placing].concat()],
        Shape::Wide => vec![
            [buttons(&[(Pause, 1.0), (Restart, 1.0)]), help, hand, vec![(Cell::Queue, 2.4)], steps, placing]
                .concat(),
        ],
    }
}

pub(crate) fn show(ui: &Ui, view: MissionView, can_undo: bool, prompts: &Prompts) -> Option<Request> {
    let (form, rows) = (Form::of(ui), rows(Form::of(ui)));
    let (bounds, height) =
        (ui.content_rect().shrink(form.edge().min(12.0)), if form.is_compact() { 56.0 } else { 66.0 });
    let size = vec2(bounds.width().min(MOST_WIDTH), (height + GAP) * rows.len() as f32 - GAP);
    let bar = Align2::CENTER_BOTTOM.align_size_within_rect(size, bounds);
    // The pad stays in view over a line of advice too.
    let advice_height = if form.shape() == Shape::Upright { 56.0 } else { 34.0 };
    space::cover(ui, ui.content_rect().with_min_y(bar.top() - advice_height));
    overlay(ui, Id::unique("mission bar"), bar, |ui| {
        let mut asked = None;
        for (row, index) in rows.iter().zip(0..) {
            let unit = (bar.width() + GAP) / row.iter().map(|(_, share)| share).sum::<f32>();
            let mut corner = bar.min + vec2(0.0, (height + GAP) * index as f32);
            for &(cell, share) in row {
                let place = Rect::from_min_size(corner, vec2(unit * share - GAP, height));
                corner.x += unit * share;
                match cell {
                    Cell::Button(request) if button(ui, place, request, view, can_undo, prompts) => {
                        asked = Some(request)
                    }
                    Cell::Button(_) => {}
                    Cell::Queue => queue(ui, place, view),
                }
            }
        }
        asked
    })
}

/// Returns whether it was pressed.
fn button(
    ui: &Ui,
    place: Rect,
    request: Request,
    view: MissionView,
    can_undo: bool,
    prompts: &Prompts,
) -> bool {
    let (label, note, is_useful): (_, &str, _) = match request {
        Request::Choose(slot) => {
            return tray_slot(ui, place, view, slot.into(), prompts.choose[usize::from(slot)]);
        }
        Request::Pause => (tr("Pause"), &prompts.pause, true),
        Request::Restart => (tr("Restart"), &prompts.restart, view.dropped() > 0),
        Request::Hint => (tr("Hint"), &prompts.hint, view.can_drop()),
        Request::Undo => (tr("Undo"), &prompts.undo, can_undo),
        Request::Step(side) => (if side < 0 { "◀" } else { "▶" }, "", view.held().is_some()),
        Request::Turn(_) => (tr_as("verb", "Turn"), prompts.turn, view.held().is_some()),
        Request::Drop => (tr_as("verb", "Drop"), &prompts.drop, view.can_drop()),
    };
    if let Request::Step(side) = request {
        access::put_in_words(ui.painter(), place, || {
            tr(if side < 0 { names::MOVE_LEFT } else { names::MOVE_RIGHT })
        });
    }
    let emphasis = match request {
        _ if !is_useful => Emphasis::Faint,
        Request::Drop if Form::of(ui).is_touch() => Emphasis::Filled,
        _ => Emphasis::Plain,
    };
    Tile { label, note, emphasis }.show(ui, place)
}

/// Returns whether it was pressed.
fn tray_slot(ui: &Ui, place: Rect, view: MissionView, slot: usize, prompt: &str) -> bool {
    let plan = view.supply().get(slot).map(|&piece| view.mission().pieces[piece]);
    let is_chosen = slot == view.chosen() && plan.is_some();
    let emphasis = if is_chosen { Emphasis::Rimmed } else { Emphasis::Plain };
    let is_pressed = Tile { emphasis, ..Tile::default() }.show(ui, place);
    access::put_in_words(ui.painter(), place, || match plan {
        Some(plan) => words::piece(plan),
        None => tr_as("pieces", "no more").into(),
    });
    let (Some(plan), painter) = (plan, ui.painter()) else { return false };
    let span = view.mission().geometry(plan).size.max();
    let cube = place.size().min_elem() * (0.82 / span).min(0.23);
    icons::piece(
        painter,
        place.center(),
        cube,
        view.mission(),
        plan,
        if is_chosen { view.turn() } else { 0 },
    );
    painter.text(place.left_top() + vec2(7.0, 4.0), Align2::LEFT_TOP, prompt, theme::body(12.5), MUTED);
    if let Some((name, _)) = words::material(plan.stuff) {
        let name = fitted(painter, name, theme::body(12.5), place.width());
        painter.galley(
            pos2(place.center().x - name.size().x / 2.0, place.bottom() - name.size().y - 1.0),
            name,
            TEXT,
        );
    }
    is_pressed
}

/// The pieces that come after the hand, in order.
fn queue(ui: &Ui, place: Rect, view: MissionView) {
    let (painter, later) = (ui.painter(), view.supply().get(HAND_SIZE..).unwrap_or_default());
    painter.rect_filled(place, 10, PLATE);
    let caption = if later.is_empty() {
        tr_as("pieces", "no more").into()
    } else {
        trn!(later.len(), "then {count} more", "then {count} more")
    };
    let caption = fitted(painter, &caption, theme::body(12.5), place.width());
    painter.galley(place.center_top() + vec2(-caption.size().x / 2.0, 2.0), caption, MUTED);
    let width = place.width().min(place.height() * 2.7);
    for (index, &piece) in later.iter().take(QUEUE_SHOWN).enumerate() {
        // A few are drawn larger, in one row.
        let (spot, cube) = match later.len() {
            ..=3 => (vec2(0.19 + 0.31 * index as f32, 0.64), 0.055),
            _ => (vec2(0.12 + 0.19 * (index % 5) as f32, 0.48 + 0.32 * (index / 5) as f32), 0.037),
        };
        icons::piece(
            painter,
            place.lerp_inside(spot),
            width * cube,
            view.mission(),
            view.mission().pieces[piece],
            0,
        );
    }
}
