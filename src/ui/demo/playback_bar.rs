//! The bar under the canvas: pause, step, reset, the seek bar and speed.

use egui::{Align, Align2, Button, Layout, Panel, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::demos::{Playback, PlaybackAction, Timeline, number, with_unit};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::theme::{self, TEXT};
use crate::ui::workbench::{BODY_TYPE, NumberField, Slider, Spread, bar_frame, fit_style, list};
use crate::words::{decimal, fixed, tr, tr_as};

/// In a bar narrower than this many points, icons stand for the words and the time stands over the seek bar.
const WORDS_WIDTH: f32 = 620.0;
const TIME_IN_BAR: &str = "time-in-bar";
/// A typed time may lie this many seconds of playback beyond the latest that has been reached.
const MOST_SECONDS_AHEAD: f64 = 600.0;
const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

/// The parts of an icon, each between two distances right of its middle.
#[derive(Clone, Copy)]
enum Part {
    Bar(f32, f32),
    /// A triangle, from its base to its tip.
    Arrow(f32, f32),
}

const PLAY: &[Part] = &[Part::Arrow(-5.0, 8.0)];
const PAUSE: &[Part] = &[Part::Bar(-6.0, -2.0), Part::Bar(2.0, 6.0)];
const STEP: &[Part] = &[Part::Arrow(-7.0, 4.0), Part::Bar(4.0, 7.0)];
const RESET: &[Part] = &[Part::Bar(-9.0, -6.5), Part::Arrow(1.0, -7.0), Part::Arrow(9.0, 1.0)];

/// Returns what the user asked for in this frame.
pub(super) fn show(ui: &mut Ui, playback: &mut Playback, holds_time: bool) -> Option<PlaybackAction> {
    let (form, is_narrow) = (Form::of(ui), ui.available_width() < WORDS_WIDTH);
    let bar = Panel::bottom("playback").exact_size(form.target(36.0) + 7.0).resizable(false);
    let bar = bar.frame(bar_frame(ui)).show(ui, |ui| {
        fit_style(ui.style_mut(), form);
        if holds_time {
            ui.disable();
        }
        ui.spacing_mut().interact_size.y = form.target(28.0);
        ui.horizontal_centered(|ui| {
            let pressed = buttons(ui, playback, is_narrow);
            let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                access::name_fields(ui, tr(names::PLAYBACK_SPEED), |ui| speed_list(ui, &mut playback.speed));
                access::name_fields(ui, tr(names::TIME), |ui| seek_bar(ui, &playback.timeline, is_narrow))
            });
            pressed.or(rest.inner)
        })
    });
    if !is_narrow && NumberField::has_refused(ui, TIME_IN_BAR) {
        Panel::bottom("refusal")
            .frame(bar_frame(ui))
            .resizable(false)
            .show(ui, |ui| NumberField::show_refusal(ui, TIME_IN_BAR));
    }
    bar.inner.inner
}

fn buttons(ui: &mut Ui, playback: &Playback, is_narrow: bool) -> Option<PlaybackAction> {
    let (word, icon) = match (playback.timeline.is_finished(), playback.paused) {
        (true, _) => (tr("Again"), PLAY),
        (false, false) if ui.is_enabled() => (tr("Pause"), PAUSE),
        (false, _) => (tr_as("playback", "Play"), PLAY),
    };
    let mut pressed = None;
    for (word, icon, action) in [
        (word, icon, PlaybackAction::Toggle),
        (tr_as("playback", "Step"), STEP, PlaybackAction::Step),
        (tr("Reset"), RESET, PlaybackAction::Reset),
    ] {
        let size = ui.spacing().interact_size;
        let response = if is_narrow {
            let response = ui.add(Button::new("").min_size(size)).on_hover_text(word);
            paint_icon(ui, response.rect.center(), icon);
            response
        } else {
            ui.add(Button::new((egui::Atom::grow(), word, egui::Atom::grow())).min_size(vec2(68.0, size.y)))
        };
        if response.clicked() {
            pressed = Some(action);
        }
    }
    pressed
}

fn paint_icon(ui: &Ui, middle: Pos2, parts: &[Part]) {
    for part in parts {
        ui.painter().add(match *part {
            Part::Bar(left, right) => Shape::rect_filled(
                Rect::from_two_pos(middle + vec2(left, -7.0), middle + vec2(right, 7.0)),
                1,
                TEXT,
            ),
            Part::Arrow(base, tip) => {
                let corners = [vec2(base, -7.0), vec2(tip, 0.0), vec2(base, 7.0)];
                Shape::convex_polygon(corners.map(|corner| middle + corner).into(), TEXT, Stroke::NONE)
            }
        });
    }
}

fn speed_list(ui: &mut Ui, speed: &mut f64) {
    ui.spacing_mut().icon_width = 14.0;
    list(ui, "speed", &format!("{}×", decimal(*speed)), 58.0, |ui| {
        for option in SPEEDS {
            ui.selectable_value(speed, option, format!("{}×", decimal(option)));
        }
    });
}

/// A field for the scene's own time.
pub(super) fn time_field<'a>(name: &'a str, timeline: &Timeline) -> NumberField<'a> {
    let ([first, last], clock) = (timeline.history().times(), timeline.clock());
    let range = first..=last + MOST_SECONDS_AHEAD * clock.pace;
    NumberField { speed: Some(0.01 * clock.pace), ..NumberField::new(name, clock.unit, range) }
}

/// Fills the rest of the bar with the seek bar and the time, which can be typed where there is room.
fn seek_bar(ui: &mut Ui, timeline: &Timeline, is_narrow: bool) -> Option<PlaybackAction> {
    let (room, clock) = (ui.available_rect_before_wrap().shrink2(vec2(2.0, 0.0)), timeline.clock());
    let (mut time, field) = (clock.now, time_field(TIME_IN_BAR, timeline));
    let (rect, rail_y) = if is_narrow {
        let digits = if (0.1..1000.0).contains(&time) { fixed(time, 2) } else { number(time) };
        let at = room.center_top() - vec2(0.0, 1.0);
        ui.painter().text(
            at,
            Align2::CENTER_TOP,
            with_unit(&digits, clock.unit),
            theme::body(BODY_TYPE),
            TEXT,
        );
        (room, room.bottom() - 10.0)
    } else {
        let (rail, place) =
            room.split_left_right_at_x(room.right() - field.width(ui, 0.008888).max(field.width(ui, time)));
        field.show_at(
            ui,
            Rect::from_center_size(place.center(), vec2(place.width(), ui.spacing().interact_size.y)),
            &mut time,
        );
        (rail.with_max_x(rail.right() - 8.0), room.center().y)
    };
    let slider = Slider { range: [0.0, timeline.furthest_seconds()], spread: Spread::Even, is_whole: false };
    let sought = slider.show(ui, rect, rail_y, timeline.seconds()).map(PlaybackAction::Seek);
    sought.or((time != clock.now).then_some(PlaybackAction::GoTo(time)))
}
