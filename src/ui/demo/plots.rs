//! Readouts against time.

use egui::{RichText, Ui};
use egui_plot::{Line, LineStyle, Plot, VLine};

use super::paint::colour;
use crate::demos::{Timeline, number, palette};
use crate::ui::theme::{self, MUTED};

/// Each series has its own pattern, shown in the key, so that none rests on colour alone.
const PATTERNS: [(LineStyle, &str); 4] = [
    (LineStyle::Solid, "—"),
    (LineStyle::Dashed { length: 10.0 }, "– –"),
    (LineStyle::Dotted { spacing: 6.0 }, "•••"),
    (LineStyle::Dashed { length: 4.0 }, "- - -"),
];

pub fn show(ui: &mut Ui, timeline: &Timeline) {
    ui.columns(timeline.demo.plots.len(), |columns| {
        for (ui, plot) in columns.iter_mut().zip(timeline.demo.plots) {
            chart(
                ui,
                plot.title,
                plot.readouts.iter().map(|name| timeline.history(name)).collect(),
                timeline.seconds(),
            );
        }
    });
}

/// Labelled series of (time, value), with a line at `now`.
pub fn chart(ui: &mut Ui, title: &str, series: Vec<(&str, Vec<[f64; 2]>)>, now: f64) {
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
        .label_spacing(36.0..=38.0)
        .formatter(|mark, _| if mark.value < 0.0 { String::new() } else { number(mark.value) + " s" });
    let value_axis = egui_plot::AxisHints::new_y().label_spacing(10.0..=12.0).min_thickness(36.0);
    let plot =
        plot.sense(egui::Sense::hover()).custom_x_axes(vec![time_axis]).custom_y_axes(vec![value_axis]);
    plot.include_y(0.0).include_x(now.max(1.0)).grid_color(theme::EDGE).show(ui, |plot| {
        for ((label, points), (ink, (pattern, _))) in series.into_iter().zip(styles()) {
            plot.line(Line::new(label, points).color(ink).width(2.0).style(pattern));
        }
        plot.vline(VLine::new("now", now).color(MUTED).width(1.0));
    });
}
