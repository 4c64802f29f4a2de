//! The slim bar along the bottom of a replay. It answers its keys even while it is hidden.

use egui::{Align2, Color32, Id, Key, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::form::Form;
use super::space;
use super::theme::{self, ACCENT, ALERT, EDGE, GOLD, MUTED, PANEL, TEXT};
use super::transport::Transport;
use super::widgets::{Plate, fitted, label_colour, overlay, tick_time};
use crate::game::ticks;
use crate::ui::access::{self, names};
use crate::words::tr_as;
use crate::words::{decimal, tr};

const ROW_HEIGHT: f32 = 32.0;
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
    let opacity = ui.animate_bool_with_time(id, is_shown, 0.25);
    let mut request = pressed(ui, status);
    // It keeps its place while it is hidden, so that the gauges stand still.
    space::claim(ui, bar);
    if opacity > 0.0 {
        overlay(ui, id, bar, |ui| {
            ui.set_opacity(opacity);
            contents(ui, bar, status, &mut request);
        });
    }
    if let Some(warning) = &status.warning {
        let bounds = ui.content_rect().shrink(Form::of(ui).edge());
        let plate = Plate::tag(ui.painter(), &[(warning, theme::body(15.0), ALERT)], bounds.width());
        plate.show_near(ui.painter(), Align2::CENTER_BOTTOM, bounds.center_bottom(), bounds);
    }
    request
}

/// In a narrow window the track has a row to itself. The bar stops short of the Pause button, where that is low.
fn place(ui: &Ui) -> Rect {
    let form = Form::of(ui);
    let height = form.target(ROW_HEIGHT) * if form.is_narrow() { 2.0 } else { 1.0 };
    let mut bounds = ui.content_rect().shrink2(vec2(form.edge(), 6.0));
    bounds.max.x -= if form.is_compact() || form.is_touch() { 0.0 } else { 70.0 };
    bounds.with_min_y(bounds.bottom() - height)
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
    let (form, painter) = (Form::of(ui), ui.painter());
    let side = form.target(ROW_HEIGHT);
    let (upper, lower) = (bar.with_max_y(bar.top() + side), bar.with_min_y(bar.bottom() - side));
    painter.rect(bar, 9, PANEL.to_opaque(), Stroke::new(1.0, EDGE), StrokeKind::Inside);
    // The lower row is counted in squares, from its right end.
    let square = |index: f32| {
        Rect::from_min_size(lower.right_top() - vec2(side * (index + 1.0), 0.0), vec2(side, side))
    };
    let button = |place: Rect, name: &str| {
        let response = ui.interact(place, ui.scope_id().with(place.left() as i32), Sense::CLICK);
        access::name(&response, egui::Role::Button, || name);
        (response.clicked(), label_colour(f32::from(response.hovered() || form.is_touch())))
    };

    let play = lower.with_max_x(lower.left() + side + 6.0);
    let (is_clicked, colour) =
        button(play, if transport.frozen { tr_as("playback", "Play") } else { tr("Pause") });
    transport.frozen ^= is_clicked;
    play_or_pause(painter, play.center(), transport.frozen, colour);
    for (place, sign, step) in [(square(2.2), "−", -1), (square(0.0), "+", 1)] {
        let (is_clicked, colour) = button(place, tr(if step < 0 { names::SLOWER } else { names::FASTER }));
        painter.text(place.center(), Align2::CENTER_CENTER, sign, theme::body(side / 2.0), colour);
        transport.change_speed(step * isize::from(is_clicked));
    }
    painter.text(
        square(1.1).center(),
        Align2::CENTER_CENTER,
        format!("{}×", decimal(transport.speed)),
        theme::body(14.0),
        TEXT,
    );
    let title = fitted(painter, &status.title, theme::body(14.0), 150.0);
    painter.galley(play.right_center() - vec2(0.0, title.size().y / 2.0), title, ACCENT);

    let [start, end] = if form.is_narrow() {
        [bar.left() + 18.0, bar.right() - 12.0]
    } else {
        [play.right() + 160.0, square(2.2).left() - 4.0]
    };
    let time = format!("{} / {}", tick_time(status.position), tick_time(status.length));
    painter.text(pos2(end, upper.center().y), Align2::RIGHT_CENTER, time, theme::body(14.0), TEXT);
    let track = Rect::from_x_y_ranges(start..=end - 100.0, upper.y_range());
    if !form.is_compact() && !form.is_touch() && !ui.rect_contains_pointer(track) {
        let keys = tr("← →  seek   ·   ↑ ↓  speed   ·   Enter  stop");
        tag(painter, pos2(ui.content_rect().center().x, bar.top() - 12.0), keys, MUTED);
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
    access::name(&response, egui::Role::ProgressIndicator, || {
        format!("{}, {}", tr(names::TIME), tick_time(status.position))
    });
    let x = response.interact_pointer_pos().or(response.hover_pos())?.x;
    let away = |mark: &Mark| (x_of(mark.tick) - x).abs();
    let nearest = status.marks.iter().min_by(|a, b| away(a).total_cmp(&away(b)));
    let mark = nearest.filter(|mark| away(mark) < MARK_REACH && !response.dragged());
    let label = match mark {
        Some(Mark { tick, kind: MarkKind::Anchor }) => tr!("Anchored at {time}", time = tick_time(*tick)),
        Some(Mark { tick, kind: MarkKind::Collapse }) => tr!("Collapse at {time}", time = tick_time(*tick)),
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
    let window = painter.ctx().content_rect().shrink2(galley.size() / 2.0 + vec2(9.0, 0.0));
    let rect = Rect::from_center_size(window.clamp(centre), galley.size());
    painter.rect_filled(rect.expand2(vec2(9.0, 2.0)), 8, PANEL);
    painter.galley(rect.min, galley, colour);
}
