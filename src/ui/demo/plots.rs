//! The plots, which show a demo's readouts against time.

use egui::{Color32, Rect, RichText, Stroke, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot, PlotResponse, VLine};

use super::paint::colour;
use crate::demos::{
    self, History, Limits, Readout, Timeline, amount, number_of_any_size, palette, with_unit,
};
use crate::math::round_step;
use crate::ui::theme::{self, MUTED, NIGHT, TEXT};
use crate::ui::workbench::{BODY_TYPE, CAPTION_TYPE, Gesture};
use crate::words::tr;

/// The most seconds of playback that a plot shows.
const WIDEST_SECONDS: f64 = 120.0;
/// The height of a plot with its heading.
const HEIGHT: f32 = 160.0;
/// Each series has its own pattern, shown in the key, so that none rests on colour alone.
const PATTERNS: [(LineStyle, &str); 4] = [
    (LineStyle::Solid, "—"),
    (LineStyle::Dashed { length: 10.0 }, "– –"),
    (LineStyle::Dotted { spacing: 6.0 }, "•••"),
    (LineStyle::Dashed { length: 4.0 }, "- - -"),
];

/// One line of a plot.
struct Series {
    label: String,
    readout: Readout,
    points: Vec<[f64; 2]>,
    ink: Color32,
    pattern: (LineStyle, &'static str),
}

/// The plots that have a line that is not hidden.
pub(super) fn shown(timeline: &Timeline, limits: &Limits) -> Vec<&'static demos::Plot> {
    timeline.demo.plots.iter().filter(|plot| plot.readouts.iter().any(|name| !limits.hides(name))).collect()
}

/// Side by side under the canvas.
pub(super) fn show_bar(ui: &mut Ui, timeline: &Timeline, limits: &Limits) {
    let plots = shown(timeline, limits);
    if plots.is_empty() {
        return;
    }
    // In a low window the picture needs the room more.
    let height = (0.185 * ui.content_rect().height()).clamp(128.0, HEIGHT);
    let frame = egui::Frame::new().fill(theme::NIGHT).inner_margin(egui::Margin::symmetric(14, 6));
    egui::Panel::bottom("plots").exact_size(height + 12.0).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.columns(plots.len(), |columns| {
            for (ui, plot) in columns.iter_mut().zip(plots) {
                chart(ui, plot, timeline, limits);
            }
        });
    });
}

/// One under another, in the panel.
pub(super) fn show_column(ui: &mut Ui, timeline: &Timeline, limits: &Limits) {
    for plot in shown(timeline, limits) {
        // The last number of the time scale may reach past the plot's edge.
        let size = egui::vec2((ui.available_width() - 8.0).max(1.0), HEIGHT + 14.0);
        ui.allocate_ui(size, |ui| chart(ui, plot, timeline, limits));
    }
}

/// A few round values over an axis. egui_plot's own powers of ten can leave a short axis with one label.
fn grid_marks(input: GridInput) -> Vec<GridMark> {
    let step_size = round_step((input.bounds.1 - input.bounds.0) / 5.0);
    let indices = (input.bounds.0 / step_size).ceil() as i64..=(input.bounds.1 / step_size).floor() as i64;
    indices.take(12).map(|index| GridMark { value: index as f64 * step_size, step_size }).collect()
}

/// The lines of the present run, and then those of each kept one. A line's pattern says which readout it is, and a
/// kept run's are all in its own colour.
fn lines(names: &[&str], timeline: &Timeline, limits: &Limits) -> [Vec<Series>; 2] {
    let (readouts, clock) = (timeline.readouts(), timeline.clock());
    let start = (clock.now - WIDEST_SECONDS * clock.pace).max(0.0);
    let of_run = |history: &History, kept: Option<(&str, Color32)>| {
        let styled = names.iter().zip(palette::SERIES).zip(PATTERNS.into_iter().cycle());
        let series =
            styled.filter(|((name, _), _)| !limits.hides(name)).filter_map(|((name, ink), pattern)| {
                let (readout, mut points) =
                    (*readouts.iter().find(|readout| readout.name == *name)?, history.series(name));
                points
                    .retain(|[time, _]| (start..=start + WIDEST_SECONDS * clock.pace * 1.001).contains(time));
                let (label, ink) = kept.map_or((tr(readout.label).into(), colour(ink)), |(run, ink)| {
                    (format!("{run}: {}", tr(readout.label)), ink)
                });
                Some(Series { label, readout, points, ink, pattern })
            });
        Vec::from_iter(series)
    };
    let kept =
        timeline.kept().flat_map(|(trace, ink)| of_run(&trace.history, Some((&trace.label, colour(ink)))));
    [of_run(timeline.history(), None), kept.collect()]
}

/// Fills `ui` with a plot, which has a line at the present time.
fn chart(ui: &mut Ui, &demos::Plot { title, readouts }: &demos::Plot, timeline: &Timeline, limits: &Limits) {
    let ([present, kept], clock) = (lines(readouts, timeline, limits), timeline.clock());
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::body(CAPTION_TYPE));
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(10.0, 2.0), 14.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(tr(title)).size(BODY_TYPE));
        let keys = present
            .iter()
            .filter(|_| present.len() > 1)
            .map(|line| (format!("{} {}", line.pattern.1, line.label), line.ink));
        let runs = timeline.kept().map(|(trace, ink)| (format!("● {}", trace.label), colour(ink)));
        let unit =
            (clock.unit.len() > 1).then(|| (tr!("time in {unit}", unit = demos::unit(clock.unit)), MUTED));
        for (key, ink) in keys.chain(runs).chain(unit) {
            ui.add(egui::Label::new(RichText::new(key).color(ink)).extend());
        }
    });
    // The top number of the value scale may reach above the plot.
    ui.add_space(5.0);
    let plot = Plot::new(title)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false);
    let short_unit = if clock.unit.len() > 1 { "" } else { clock.unit };
    let time_axis = egui_plot::AxisHints::new_x()
        .label_spacing(20.0..=24.0)
        .formatter(|mark, _| if mark.value < 0.0 { String::new() } else { amount(mark.value, short_unit) });
    let value_axis = egui_plot::AxisHints::new_y()
        .label_spacing(10.0..=12.0)
        .min_thickness(36.0)
        .formatter(|mark, _| number_of_any_size(mark.value));
    let plot =
        plot.sense(egui::Sense::hover()).custom_x_axes(vec![time_axis]).custom_y_axes(vec![value_axis]);
    let greatest = present
        .iter()
        .chain(&kept)
        .flat_map(|line| &line.points)
        .map(|[_, value]| value.abs())
        .fold(0.0, f64::max);
    let is_flat = present.iter().all(|line| line.readout.written(Some(greatest)) == "0");
    let shown = plot
        .x_grid_spacer(grid_marks)
        .y_grid_spacer(grid_marks)
        .include_y(0.0)
        .include_y(if is_flat { 1.0 } else { 0.0 })
        .include_x(clock.now.max(clock.pace))
        .grid_color(theme::EDGE)
        .show(ui, |plot| {
            for (line, width) in
                kept.iter().map(|line| (line, 1.5)).chain(present.iter().map(|line| (line, 2.0)))
            {
                plot.line(
                    Line::new(&line.label, line.points.clone())
                        .color(line.ink)
                        .width(width)
                        .style(line.pattern.0),
                );
            }
            plot.vline(VLine::new("now", clock.now).color(MUTED).width(1.0));
        });
    numbers_under_pointer(ui, &shown, present.iter().chain(&kept), clock.unit);
}

/// Marks the sample nearest to the pointer, or to where a finger last tapped, and gives its time and value.
fn numbers_under_pointer<'a>(
    ui: &Ui,
    plot: &PlotResponse<()>,
    lines: impl Iterator<Item = &'a Series>,
    time_unit: &str,
) {
    let (frame, id) = (*plot.transform.frame(), plot.response.id.with("tapped"));
    let tap = Gesture::on(ui, &plot.response).tap.filter(|_| crate::ui::form::Form::of(ui).is_touch());
    // It is kept from the plot's corner, since the panel may scroll.
    let tapped = tap.map(|at| at - frame.min).or(ui.data(|data| data.get_temp(id)));
    if let Some(offset) = tapped {
        ui.data_mut(|data| data.insert_temp(id, offset));
    }
    let Some(pointer) = plot.response.hover_pos().or(tapped.map(|offset| frame.min + offset)) else { return };
    let on_screen = |point: [f64; 2]| plot.transform.position_from_point(&point.into());
    // The time counts for more than the height, so that the pointer need not follow a steep line.
    let gap = |point: [f64; 2]| ((on_screen(point) - pointer) * vec2(8.0, 1.0)).length_sq();
    let samples = lines.flat_map(|line| line.points.iter().map(move |&point| (line, point)));
    let Some((line, [time, value])) = samples.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))) else { return };
    let (at, written) =
        (on_screen([time, value]), with_unit(&line.readout.written(Some(value)), line.readout.unit));
    let words = tr!(
        "{label} = {value} at {time}",
        label = line.label,
        value = written,
        time = amount(time, time_unit)
    );
    let words = ui.painter().layout(words, theme::body(BODY_TYPE), TEXT, frame.width() - 10.0);
    let side = if at.y < frame.center().y { egui::Align2::CENTER_BOTTOM } else { egui::Align2::CENTER_TOP };
    let place: Rect = side.align_size_within_rect(words.size(), frame.shrink(4.0));
    ui.painter().circle(at, 4.5, line.ink, Stroke::new(2.0, NIGHT));
    ui.painter().rect_filled(place.expand(2.0), 4, NIGHT.gamma_multiply(0.9));
    ui.painter().galley(place.min, words, TEXT);
}
