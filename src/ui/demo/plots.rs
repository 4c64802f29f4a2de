//! The plots, which show a demo's readouts against time.

use egui::{RichText, Ui};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot, VLine};

use super::paint::colour;
use crate::demos::{self, Timeline, number, number_of_any_size, palette};
use crate::math::round_step;
use crate::ui::theme::{self, MUTED};
use crate::ui::workbench::{BODY_TYPE, CAPTION_TYPE};

/// The height of a plot with its heading.
const HEIGHT: f32 = 160.0;
/// Each series has its own pattern, shown in the key, so that none rests on colour alone.
const PATTERNS: [(LineStyle, &str); 4] = [
    (LineStyle::Solid, "—"),
    (LineStyle::Dashed { length: 10.0 }, "– –"),
    (LineStyle::Dotted { spacing: 6.0 }, "•••"),
    (LineStyle::Dashed { length: 4.0 }, "- - -"),
];

/// Side by side under the canvas.
pub(super) fn show_bar(ui: &mut Ui, timeline: &Timeline) {
    let plots = timeline.demo.plots;
    let frame = egui::Frame::new().fill(theme::NIGHT).inner_margin(egui::Margin::symmetric(14, 6));
    egui::Panel::bottom("plots").exact_size(HEIGHT + 12.0).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.columns(plots.len(), |columns| {
            for (ui, plot) in columns.iter_mut().zip(plots) {
                chart(ui, plot, timeline);
            }
        });
    });
}

/// One under another, in the panel.
pub(super) fn show_column(ui: &mut Ui, timeline: &Timeline) {
    for plot in timeline.demo.plots {
        // The last number of the time scale may reach past the plot's edge.
        let size = egui::vec2((ui.available_width() - 8.0).max(1.0), HEIGHT + 14.0);
        ui.allocate_ui(size, |ui| chart(ui, plot, timeline));
    }
}

/// A few round values over an axis. egui_plot's own powers of ten can leave a short axis with one label.
fn grid_marks(input: GridInput) -> Vec<GridMark> {
    let step_size = round_step((input.bounds.1 - input.bounds.0) / 5.0);
    let indices = (input.bounds.0 / step_size).ceil() as i64..=(input.bounds.1 / step_size).floor() as i64;
    indices.take(12).map(|index| GridMark { value: index as f64 * step_size, step_size }).collect()
}

/// Fills `ui` with a plot, which has a line at the present time.
fn chart(ui: &mut Ui, &demos::Plot { title, readouts }: &demos::Plot, timeline: &Timeline) {
    let series: Vec<_> = readouts.iter().map(|name| timeline.series(name)).collect();
    let now = timeline.seconds();
    let styles = || palette::SERIES.map(colour).into_iter().zip(PATTERNS.into_iter().cycle());
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::body(CAPTION_TYPE));
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (egui::vec2(10.0, 2.0), 14.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(title).size(BODY_TYPE));
        for ((label, _), (ink, (_, key))) in series.iter().zip(styles()).filter(|_| series.len() > 1) {
            ui.add(egui::Label::new(RichText::new(format!("{key} {label}")).color(ink)).extend());
        }
    });
    // The top number of the value scale may reach above the plot.
    ui.add_space(5.0);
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
