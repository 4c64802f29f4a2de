//! The ruler and the protractor, which lie on any canvas.

use egui::{Color32, Pos2, Shape, Stroke, Ui, Vec2, vec2};

use super::paint::CanvasPainter;
use super::projection::Projection;
use crate::demos::degrees_between;
use crate::demos::{Anchor, Metric, NO_VALUE, V2, V3, number_of_any_size, with_unit};
use crate::math::round_step;
use crate::ui::access::names;
use crate::ui::theme::{GOLD, NIGHT};
use crate::ui::widgets::distance_to_line;
use crate::ui::workbench::{Drag, KeyHandle};
use crate::words::{fixed, msg, tr};

/// An end that is dragged within this many points of a thing or its path goes exactly there.
const SNAP_DISTANCE: f32 = 9.0;
/// Where each instrument's ends first lie, as shares of the canvas's height from its middle.
const FIRST_PLACES: [&[Vec2]; 2] =
    [&[vec2(-0.3, -0.25), vec2(0.3, -0.25)], &[vec2(-0.15, 0.2), vec2(0.2, 0.2), vec2(0.1, -0.05)]];
const RULER: usize = 0;

#[derive(Default)]
pub(crate) struct Instruments {
    /// Whether the ruler and the protractor are out.
    pub are_out: [bool; 2],
    /// The real places of each one's ends, so that they stay on what they measure. The protractor's corner is first.
    ends: [Vec<V3>; 2],
    grab: Option<Grab>,
}

struct Grab {
    instrument: usize,
    /// With none, the whole instrument is being carried.
    end: Option<usize>,
    before: Vec<V3>,
}

impl Instruments {
    pub(super) const NAMES: [&str; 2] = [msg("Ruler"), msg("Protractor")];

    /// Lets a drag that starts within `reach` points of an instrument move it, and returns whether it did.
    /// `landmarks` gives the real places that an end may snap to.
    pub(super) fn follow(
        &mut self,
        drag: Option<Drag>,
        reach: f32,
        (projection, metric): (&Projection, &Metric),
        landmarks: impl FnOnce() -> Vec<V3>,
    ) -> bool {
        let on_screen = |real: V3| projection.to_screen(metric.place(real));
        for (instrument, ends) in self.ends.iter_mut().enumerate() {
            if !self.are_out[instrument] {
                ends.clear();
            } else if ends.is_empty() {
                let offsets =
                    FIRST_PLACES[instrument].iter().map(|share| *share * projection.rect.size().min_elem());
                ends.extend(offsets.map(|offset| {
                    metric.real(projection.centre + projection.slide(offset, projection.upright()))
                }));
            }
        }
        if let Some(drag) = drag.filter(|drag| drag.is_new) {
            self.grab = (0..2).find_map(|instrument| {
                let before = self.ends[instrument].clone();
                let points = Vec::from_iter(before.iter().copied().map(on_screen));
                let end = points.iter().position(|point| point.distance(drag.from) < reach);
                let is_on_edge = points
                    .iter()
                    .skip(1)
                    .any(|&to| distance_to_line(drag.from, [points[0], to]) < reach / 2.0);
                let is_held = end.is_some() || is_on_edge;
                // A protractor is carried by its corner.
                let end = end.filter(|&end| instrument == RULER || end > 0);
                is_held.then_some(Grab { instrument, end, before })
            });
        }
        let Some((drag, grab)) = drag.zip(self.grab.as_ref()) else {
            self.grab = None;
            return false;
        };
        let shift = projection.slide(drag.to - drag.from, projection.upright());
        let moved = Vec::from_iter(grab.before.iter().map(|&end| metric.real(metric.place(end) + shift)));
        let leading = moved[grab.end.unwrap_or(0)];
        let gap = |landmark: &V3| on_screen(*landmark).distance(on_screen(leading));
        let snapped = landmarks()
            .into_iter()
            .filter(|landmark| gap(landmark) < SNAP_DISTANCE)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        for (index, end) in self.ends[grab.instrument].iter_mut().enumerate() {
            if grab.end.is_none_or(|grabbed| grabbed == index) {
                *end = moved[index] + (snapped.unwrap_or(leading) - leading);
            }
        }
        true
    }

    /// The arrows move the end that has the keyboard, and Enter puts it on the nearest of the `landmarks`.
    pub(super) fn follow_keys(
        &mut self,
        ui: &Ui,
        (projection, metric): (&Projection, &Metric),
        landmarks: impl Fn() -> Vec<V3>,
    ) {
        let on_screen = |real: V3| projection.to_screen(metric.place(real));
        for (instrument, ends) in self.ends.iter_mut().enumerate() {
            for index in 0..ends.len() {
                let (id, from) = (egui::Id::unique(("instrument", instrument, index)), ends[index]);
                let name = || {
                    let end = names::handle_of(tr(Self::NAMES[instrument]), index);
                    format!("{end}: {}", reading(ends, metric))
                };
                let Some(keys) = KeyHandle::offer(ui, id, on_screen(from), name) else { continue };
                let gap = |landmark: &V3| on_screen(*landmark).distance(on_screen(from));
                let to = match keys.step() {
                    Some(step) => {
                        Some(metric.real(metric.place(from) + projection.slide(step, projection.upright())))
                    }
                    None if ui.input(|input| input.key_pressed(egui::Key::Enter)) => {
                        landmarks().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))
                    }
                    None => None,
                };
                let Some(to) = to else { continue };
                let is_carried = instrument != RULER && index == 0;
                for end in if is_carried { &mut ends[..] } else { &mut ends[index..=index] } {
                    *end += to - from;
                }
            }
        }
    }

    pub(super) fn paint(&self, canvas: &mut CanvasPainter, metric: &Metric) {
        for (instrument, ends) in self.ends.iter().enumerate().filter(|(_, ends)| !ends.is_empty()) {
            let places = Vec::from_iter(ends.iter().map(|&end| metric.place(end)));
            let points = Vec::from_iter(places.iter().map(|&place| canvas.projection.to_screen(place)));
            if instrument == RULER {
                paint_ruler(canvas, [points[0], points[1]], metric.distance(ends[0], ends[1]), metric.unit);
            } else {
                paint_protractor(canvas, [places[0], places[1], places[2]]);
            }
            for point in points {
                canvas.painter.circle(point, 9.0, NIGHT.gamma_multiply(0.3), Stroke::new(2.0, GOLD));
                canvas.painter.circle_filled(point, 1.5, GOLD);
            }
        }
    }
}

/// What the instrument with these ends measures.
fn reading(ends: &[V3], metric: &Metric) -> String {
    match *ends {
        [from, to] => with_unit(&number_of_any_size(metric.distance(from, to)), metric.unit),
        _ => {
            let arm = |end: usize| metric.place(ends[end]) - metric.place(ends[0]);
            fixed(degrees_between(arm(1), arm(2)), 1) + "°"
        }
    }
}

fn face() -> Color32 {
    GOLD.gamma_multiply(0.2)
}

/// Its edge runs between the points, which are `length` apart.
fn paint_ruler(canvas: &mut CanvasPainter, [from, to]: [Pos2; 2], length: f64, unit: &str) {
    let (across, ink) = ((to - from).normalized().rot90(), Stroke::new(1.0, GOLD));
    canvas.painter.line_segment([from + across * 8.0, to + across * 8.0], Stroke::new(16.0, face()));
    canvas.painter.line_segment([from, to], Stroke::new(2.0, GOLD));
    let pitch = round_step(length * 7.0 / f64::from(from.distance(to)));
    for mark in (0..=(length / pitch) as u32).take(400) {
        let at = from.lerp(to, (f64::from(mark) * pitch / length.max(f64::MIN_POSITIVE)) as f32);
        canvas.painter.line_segment([at, at + across * if mark % 5 == 0 { 12.0 } else { 6.0 }], ink);
    }
    let at = canvas.projection.rect.clamp(from.lerp(to, 0.5) + across * 16.0);
    let side = Anchor::toward(V2::new(across.x.into(), (-across.y).into()));
    canvas.reading(at, with_unit(&number_of_any_size(length), unit), GOLD, side);
}

fn paint_protractor(canvas: &mut CanvasPainter, [corner, first, second]: [V3; 3]) {
    let (projection, arms) = (canvas.projection, [first - corner, second - corner]);
    let middle = projection.to_screen(corner);
    for end in [first, second] {
        canvas.painter.line_segment([middle, projection.to_screen(end)], Stroke::new(2.0, GOLD));
    }
    let [Some(zero), Some(other)] = arms.map(|arm| arm.try_normalize(0.0)) else {
        return canvas.reading(middle, NO_VALUE.into(), GOLD, Anchor::Above);
    };
    let degrees = degrees_between(zero, other);
    let square =
        (other - zero * zero.dot(&other)).try_normalize(1e-9).unwrap_or(projection.sight().cross(&zero));
    let dial = |degrees: f64, points: f64| {
        let turn = crate::demos::bearing(degrees);
        projection.to_screen(corner + (zero * turn.x + square * turn.y) * points / projection.scale)
    };
    let rim = (0..=36).map(|mark| dial(5.0 * f64::from(mark), 62.0));
    canvas.painter.add(Shape::convex_polygon(rim.collect(), face(), Stroke::new(1.0, GOLD)));
    for mark in 0..=18 {
        let ends = [62.0, if mark % 3 == 0 { 50.0 } else { 56.0 }]
            .map(|points| dial(10.0 * f64::from(mark), points));
        canvas.painter.line_segment(ends, Stroke::new(1.0, GOLD));
    }
    canvas.painter.line(
        (0..=24).map(|part| dial(degrees * f64::from(part) / 24.0, 34.0)).collect(),
        Stroke::new(2.0, GOLD),
    );
    canvas.reading(dial(degrees / 2.0, 88.0), fixed(degrees, 1) + "°", GOLD, Anchor::Centre);
}
