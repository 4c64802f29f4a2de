//! What lies over any demo's picture: the traces of earlier runs, the instruments, and the numbers under the pointer.

use egui::{Pos2, Rect, Response, Stroke, Ui};

use super::instruments::Instruments;
use super::paint::CanvasPainter;
use super::projection::Projection;
use super::stopwatch::Stopwatch;
use crate::demos::palette::GREY;
use crate::demos::{Anchor, Canvas, History, Metric, Shape, Timeline, V3, amount};
use crate::ui::form::Form;
use crate::ui::theme::{NIGHT, TEXT};
use crate::ui::workbench::Gesture;
use crate::words::list_sign;

/// How near the pointer must be to take hold of something, in points. A finger may be twice as far.
pub(super) const GRAB_DISTANCE: f32 = 22.0;

#[derive(Default)]
pub(crate) struct Overlay {
    pub instruments: Instruments,
    pub stopwatch: Stopwatch,
    /// Where a finger last tapped, which stands in for a pointer.
    tapped: Option<Pos2>,
}

/// Each run, with its label. The present one has none.
fn runs(timeline: &Timeline) -> impl Iterator<Item = (&str, &History)> {
    let earlier = timeline.traces.iter().map(|trace| (trace.label.as_str(), &trace.history));
    std::iter::once(("", timeline.history())).chain(earlier)
}

/// Adds the earlier runs to a demo's picture. Each that was kept has a dot where it was at the present time.
pub(crate) fn draw_traces(timeline: &Timeline, canvas: &mut Canvas) {
    let (metric, now) = (canvas.metric, timeline.clock().now);
    for trace in &timeline.traces {
        for (index, path) in trace.history.paths().into_iter().enumerate() {
            let places = Vec::from_iter(path.iter().map(|&(_, real)| metric.place(real)));
            let colour = trace.colour.unwrap_or(GREY.faded(0.5));
            if trace.colour.is_none() {
                canvas.line(places.iter().copied(), 1.5, colour);
                continue;
            }
            let start = timeline.demo.is_still().then(|| metric.place(V3::zeros()));
            canvas.dashed(start.into_iter().chain(places.iter().copied()), 2.5, colour);
            canvas.dot(places[path.partition_point(|&(time, _)| time <= now).saturating_sub(1)], 6.0, colour);
            if index == 0 {
                canvas.text(places[places.len() * 2 / 3], trace.label.clone(), colour, Anchor::Above);
            }
            // A scene that scrolls or rescales would be lost in a frame that held every run.
            if metric == Metric::new([0.0; 2], 1.0, metric.unit) {
                let margin = (canvas.bounds[1] - canvas.bounds[0]).xy().push(0.0) * 0.06;
                for place in places {
                    canvas.bounds =
                        [canvas.bounds[0].inf(&(place - margin)), canvas.bounds[1].sup(&(place + margin))];
                }
            }
        }
    }
}

impl Overlay {
    /// What the pointer or the fingers did to the canvas, less any drag that moves an instrument.
    pub(crate) fn gesture(
        &mut self,
        ui: &Ui,
        response: &Response,
        projection: &Projection,
        (timeline, canvas): (&Timeline, &Canvas),
    ) -> Gesture {
        let mut gesture = Gesture::on(ui, response);
        let landmarks = || {
            let ends = canvas.shapes.iter().flat_map(|shape| match shape {
                Shape::Arrow(arrow) => vec![arrow.from, arrow.to],
                _ => Vec::new(),
            });
            let marked = ends.chain(canvas.handles.iter().map(|handle| handle.position));
            let tracked =
                runs(timeline).flat_map(|(_, history)| history.paths().concat()).map(|(_, real)| real);
            marked.map(|place| canvas.metric.real(place)).chain(tracked).chain([V3::zeros()]).collect()
        };
        let reach = Form::of(ui).target(GRAB_DISTANCE) * 0.7;
        if self.instruments.follow(gesture.drag, reach, (projection, &canvas.metric), landmarks) {
            gesture.drag = None;
        }
        self.instruments.follow_keys(ui, (projection, &canvas.metric), landmarks);
        self.tapped =
            gesture.tap.filter(|_| Form::of(ui).is_touch()).or(self.tapped.filter(|_| !response.dragged()));
        gesture
    }

    /// Paints all that goes over the demo's shapes, and then every label.
    pub(crate) fn finish(
        &mut self,
        ui: &Ui,
        response: &Response,
        mut painter: CanvasPainter,
        (timeline, canvas): (&Timeline, &Canvas),
    ) {
        painter.paint_key(canvas);
        self.instruments.paint(&mut painter, &canvas.metric);
        painter.reserve(self.stopwatch.show(ui, response.rect, timeline.clock()).unwrap_or(Rect::NOTHING));
        let pointer = if Form::of(ui).is_touch() { self.tapped } else { response.hover_pos() };
        if let Some(pointer) = pointer.filter(|_| !canvas.hides_results && !response.dragged()) {
            paint_numbers_under(
                pointer,
                Form::of(ui).target(GRAB_DISTANCE) / 2.0,
                &mut painter,
                timeline,
                &canvas.metric,
            );
        }
        painter.finish();
    }
}

/// Gives the time and the place of the sample of any path that is nearest to the pointer, if it is within `reach`.
fn paint_numbers_under(
    pointer: Pos2,
    reach: f32,
    painter: &mut CanvasPainter,
    timeline: &Timeline,
    metric: &Metric,
) {
    let on_screen = |real: V3| painter.projection.to_screen(metric.place(real));
    let samples = runs(timeline)
        .flat_map(|(label, history)| history.paths().concat().into_iter().map(move |sample| (label, sample)));
    let near = samples.map(|(label, (time, real))| (on_screen(real).distance(pointer), label, time, real));
    let Some((_, label, time, real)) =
        near.filter(|found| found.0 < reach).min_by(|a, b| a.0.total_cmp(&b.0))
    else {
        return;
    };
    let axes = if metric.is_along_x { 1 } else { 2 + usize::from(timeline.demo.turnable) };
    let time = (!timeline.demo.is_still()).then(|| format!("t = {}", amount(time, timeline.clock().unit)));
    let place = ["x", "y", "z"]
        .into_iter()
        .zip(&real)
        .take(axes)
        .map(|(axis, &along)| format!("{axis} = {}", amount(along, metric.unit)));
    let (at, numbers) =
        (on_screen(real), Vec::from_iter(time.into_iter().chain(place)).join(&format!("{} ", list_sign())));
    painter.painter.circle(at, 4.5, TEXT, Stroke::new(2.0, NIGHT));
    painter.reading(
        at - egui::vec2(0.0, 8.0),
        format!("{label}\n{numbers}").trim().into(),
        TEXT,
        Anchor::Above,
    );
}
