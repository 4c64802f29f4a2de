//! The slim bar along the bottom of a replay. It answers its keys even while it is hidden.

use egui::{
    Align2, Area, Color32, Id, Key, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::theme::{self, ACCENT, ALERT, EDGE, GOLD, MUTED, PANEL, TEXT};
use super::transport::Transport;
use super::widgets::{label_colour, shadowed, tick_time};
use crate::game::ticks;

const HEIGHT: f32 = 32.0;
/// The space left at the right for the Pause button.
const RIGHT_GAP: f32 = 96.0;
const SEEK_SECONDS: f32 = 5.0;
/// A click on a mark goes to this long before it, since cubes are lost only once they have fallen.
const LEAD_IN_SECONDS: f32 = 4.0;
/// The pointer is on a mark when it is within this many points.
const MARK_REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Mark {
    pub tick: u64,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum MarkKind {
    Anchor,
    Collapse,
}

pub(crate) struct Status<'a> {
    pub title: String,
    /// A warning stays up while the bar is hidden.
    pub warning: Option<String>,
    /// The position and the length are in ticks.
    pub position: u64,
    pub length: u64,
    pub transport: Transport,
    pub marks: &'a [Mark],
}

/// What the user wants after one frame's presses and clicks.
pub(crate) struct Request {
    pub seek: Option<u64>,
    pub transport: Transport,
}

/// Whether the user has just done something that should bring the bar up, or keep it up.
pub(crate) fn is_wanted(ui: &Ui) -> bool {
    let bar = place(ui);
    ui.input(|input| {
        let is_pointed_at = input.pointer.hover_pos().is_some_and(|at| bar.contains(at));
        let is_use =
            |event: &egui::Event| matches!(event, egui::Event::Key { .. } | egui::Event::PointerMoved(_));
        is_pointed_at || input.events.iter().any(is_use)
    })
}

pub(crate) fn show(ui: &Ui, status: &Status, is_shown: bool) -> Request {
    let (bar, id) = (place(ui), Id::unique("replay bar"));
    if let Some(warning) = &status.warning {
        let at = ui.content_rect().center_bottom() - vec2(0.0, HEIGHT + 36.0);
        shadowed(ui.painter(), at, Align2::CENTER_BOTTOM, warning, theme::body(15.0), ALERT);
    }
    let opacity = ui.animate_bool_with_time(id, is_shown, 0.25);
    let mut request = pressed(ui, status);
    if opacity > 0.0 {
        Area::new(id).fixed_pos(bar.min).fade_in(false).sense(Sense::CLICK).show(ui.ctx(), |ui| {
            ui.set_opacity(opacity);
            ui.set_clip_rect(ui.content_rect());
            ui.allocate_space(bar.size());
            contents(ui, bar, status, &mut request);
        });
    }
    request
}

fn place(ui: &Ui) -> Rect {
    let window = ui.content_rect();
    Rect::from_min_max(
        window.left_bottom() + vec2(14.0, -HEIGHT - 4.0),
        window.right_bottom() - vec2(RIGHT_GAP, 4.0),
    )
}

fn pressed(ui: &Ui, status: &Status) -> Request {
    let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
    let step = (presses(Key::ArrowRight) - presses(Key::ArrowLeft)) as i64 * ticks(SEEK_SECONDS) as i64;
    let mut transport = status.transport;
    transport.change_speed(presses(Key::ArrowUp) - presses(Key::ArrowDown));
    transport.frozen ^= presses(Key::Enter) % 2 == 1;
    let seek = (step != 0).then(|| status.position.saturating_add_signed(step).min(status.length));
    Request { seek, transport }
}

fn contents(ui: &Ui, bar: Rect, status: &Status, Request { seek, transport }: &mut Request) {
    let (painter, middle) = (ui.painter(), bar.center().y);
    painter.rect(bar, 9, PANEL.to_opaque(), Stroke::new(1.0, EDGE), StrokeKind::Inside);
    let write = |x: f32, anchor, text: &str, colour| {
        painter.text(pos2(x, middle), anchor, text, theme::body(13.5), colour)
    };
    let button = |x: f32| {
        let rect = Rect::from_center_size(pos2(x, middle), vec2(28.0, HEIGHT));
        let response = ui.interact(rect, ui.scope_id().with(x as i32), Sense::CLICK);
        (response.clicked(), label_colour(f32::from(response.hovered())))
    };

    let (is_clicked, colour) = button(bar.left() + 20.0);
    transport.frozen ^= is_clicked;
    play_or_pause(painter, pos2(bar.left() + 20.0, middle), transport.frozen, colour);
    for (from_right, sign, step) in [(90.0, "−", -1), (18.0, "+", 1)] {
        let (is_clicked, colour) = button(bar.right() - from_right);
        write(bar.right() - from_right, Align2::CENTER_CENTER, sign, colour);
        transport.change_speed(step * isize::from(is_clicked));
    }
    write(bar.right() - 54.0, Align2::CENTER_CENTER, &format!("{}×", transport.speed), TEXT);
    write(bar.left() + 40.0, Align2::LEFT_CENTER, &status.title, ACCENT);
    let time = format!("{} / {}", tick_time(status.position), tick_time(status.length));
    write(bar.right() - 112.0, Align2::RIGHT_CENTER, &time, TEXT);
    let keys = "← →  seek   ·   ↑ ↓  speed   ·   Enter  stop";
    let above = pos2(ui.content_rect().center().x, bar.top() - 12.0);
    let track = Rect::from_x_y_ranges(bar.left() + 176.0..=bar.right() - 212.0, bar.y_range());
    if !ui.rect_contains_pointer(track) {
        tag(painter, above, keys, MUTED);
    }
    *seek = seek_track(ui, track, status).or(*seek);
}

/// Returns the tick that the user has clicked on or dragged to.
fn seek_track(ui: &Ui, track: Rect, status: &Status) -> Option<u64> {
    let (painter, middle, length) = (ui.painter(), track.center().y, status.length.max(1) as f32);
    let x_of = |tick: u64| egui::lerp(track.x_range(), tick as f32 / length);
    let tick_at = |x: f32| (egui::remap_clamp(x, track.x_range(), 0.0..=length) as u64).min(status.length);
    let now = pos2(x_of(status.position), middle);
    painter.hline(track.x_range(), middle, Stroke::new(4.0, EDGE));
    painter.hline(track.left()..=now.x, middle, Stroke::new(4.0, ACCENT));
    for mark in status.marks {
        paint_mark(painter, pos2(x_of(mark.tick), middle), mark.kind);
    }
    painter.circle(now, 6.0, TEXT, Stroke::new(1.5, PANEL));

    let response =
        ui.interact(track.expand2(vec2(8.0, 0.0)), ui.scope_id().with("track"), Sense::CLICK | Sense::DRAG);
    let x = response.interact_pointer_pos().or(response.hover_pos())?.x;
    let away = |mark: &Mark| (x_of(mark.tick) - x).abs();
    let nearest = status.marks.iter().min_by(|a, b| away(a).total_cmp(&away(b)));
    let mark = nearest.filter(|mark| away(mark) < MARK_REACH && !response.dragged());
    let label = match mark {
        Some(Mark { tick, kind: MarkKind::Anchor }) => format!("Anchored at {}", tick_time(*tick)),
        Some(Mark { tick, kind: MarkKind::Collapse }) => format!("Collapse at {}", tick_time(*tick)),
        None => tick_time(tick_at(x)),
    };
    tag(painter, pos2(track.x_range().clamp(x), track.top() - 12.0), &label, TEXT);
    let wanted = mark.map_or(tick_at(x), |mark| mark.tick.saturating_sub(ticks(LEAD_IN_SECONDS)));
    (response.clicked() || response.dragged()).then_some(wanted)
}

/// An anchor is a diamond above the line and a collapse a cross below it, so that colour is not all that differs.
fn paint_mark(painter: &Painter, on_line: Pos2, kind: MarkKind) {
    match kind {
        MarkKind::Anchor => {
            let corners =
                [(0.0, -13.0), (4.5, -8.0), (0.0, -2.0), (-4.5, -8.0)].map(|(x, y)| on_line + vec2(x, y));
            painter.add(Shape::convex_polygon(corners.into(), GOLD, Stroke::NONE));
        }
        MarkKind::Collapse => {
            for x in [-4.0, 4.0] {
                painter.line_segment(
                    [on_line + vec2(x, 4.0), on_line + vec2(-x, 12.0)],
                    Stroke::new(2.2, ALERT),
                );
            }
        }
    }
}

/// The sign for what a click would do.
fn play_or_pause(painter: &Painter, centre: Pos2, is_stopped: bool, colour: Color32) {
    if is_stopped {
        let corners = [(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)].map(|(x, y)| centre + vec2(x, y));
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    } else {
        for x in [-3.5, 3.5] {
            painter.rect_filled(Rect::from_center_size(centre + vec2(x, 0.0), vec2(4.0, 13.0)), 1, colour);
        }
    }
}

fn tag(painter: &Painter, centre: Pos2, text: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), theme::body(12.5), colour);
    let rect = Rect::from_center_size(centre, galley.size());
    painter.rect_filled(rect.expand2(vec2(9.0, 2.0)), 8, PANEL);
    painter.galley(rect.min, galley, colour);
}
