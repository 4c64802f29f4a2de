//! The plots under the canvas, which show a demo's readouts against time.

use egui::{RichText, Ui};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot, VLine};

use super::paint::colour;
use crate::demos::{Timeline, number, number_of_any_size, palette};
use crate::math::round_step;
use crate::ui::theme::{self, MUTED};

/// In a window less than this many points high, the plots are hidden until they are asked for.
const ROOMY_HEIGHT: f32 = 620.0;
/// Each series has its own pattern, shown in the key, so that none rests on colour alone.
const PATTERNS: [(LineStyle, &str); 4] = [
    (LineStyle::Solid, "—"),
    (LineStyle::Dashed { length: 10.0 }, "– –"),
    (LineStyle::Dotted { spacing: 6.0 }, "•••"),
    (LineStyle::Dashed { length: 4.0 }, "- - -"),
];

pub(super) fn show(ui: &mut Ui, timeline: &Timeline) {
    let plots = timeline.demo.plots;
    if plots.is_empty() {
        return;
    }
    let frame = egui::Frame::new().fill(theme::NIGHT).inner_margin(8);
    // At a large interface scale the canvas needs the room, so the plots wait to be asked for.
    if ui.content_rect().height() < ROOMY_HEIGHT {
        let id = egui::Id::unique("plots wanted");
        let mut wanted = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        egui::Panel::bottom("plot switch")
            .frame(frame.inner_margin(2))
            .show(ui, |ui| ui.checkbox(&mut wanted, "Plots"));
        ui.data_mut(|data| data.insert_temp(id, wanted));
        if !wanted {
            return;
        }
    }
    egui::Panel::bottom("plots").exact_size(170.0).resizable(false).frame(frame).show(ui, |ui| {
        ui.columns(plots.len(), |columns| {
            for (ui, plot) in columns.iter_mut().zip(plots) {
                chart(
                    ui,
                    plot.title,
                    plot.readouts.iter().map(|name| timeline.series(name)).collect(),
                    timeline.seconds(),
                );
            }
        });
    });
}

/// A few round values over an axis. egui_plot's own powers of ten can leave a short axis with one label.
fn grid_marks(input: GridInput) -> Vec<GridMark> {
    let step_size = round_step((input.bounds.1 - input.bounds.0) / 5.0);
    let indices = (input.bounds.0 / step_size).ceil() as i64..=(input.bounds.1 / step_size).floor() as i64;
    indices.take(12).map(|index| GridMark { value: index as f64 * step_size, step_size }).collect()
}

/// Labelled series of (time, value), with a line at `now`.
fn chart(ui: &mut Ui, title: &str, series: Vec<(&str, Vec<[f64; 2]>)>, now: f64) {
    let styles = || palette::SERIES.map(colour).into_iter().zip(PATTERNS.into_iter().cycle());
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::body(11.5));
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (5.0, 14.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(title).size(13.0));
        for ((label, _), (ink, (_, key))) in series.iter().zip(styles()).filter(|_| series.len() > 1) {
            ui.add(egui::Label::new(RichText::new(format!("{key} {label}")).color(ink)).extend());
        }
    });
    let plot = Plot::new(title)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let time_axis = egui_plot::AxisHints::new_x()
        .label_spacing(20.0..=24.0)
        .formatter(|mark, _| if mark.value < 0.0 { String::new() } else { number(mark.value) + " s" });
    let value_axis = egui_plot::AxisHints::new_y()
        .label_spacing(10.0..=12.0)
        .min_thickness(36.0)
        .formatter(|mark, _| number_of_any_size(mark.value));
    let plot =
        plot.sense(egui::Sense::hover()).custom_x_axes(vec![time_axis]).custom_y_axes(vec![value_axis]);
    plot.x_grid_spacer(grid_marks)
        .y_grid_spacer(grid_marks)
        .include_y(0.0)
        .include_y(1e-4)
        .include_x(now.max(1.0))
        .grid_color(theme::EDGE)
        .show(ui, |plot| {
            for ((label, points), (ink, (pattern, _))) in series.into_iter().zip(styles()) {
                plot.line(Line::new(label, points).color(ink).width(2.0).style(pattern));
            }
            plot.vline(VLine::new("now", now).color(MUTED).width(1.0));
        });
}
