//! Finds what is wrong with a frame's layout, from the shapes that it painted.

use egui::epaint::ClippedShape;
use egui::{Context, Rect};

use crate::ui::form::Form;
use crate::ui::labels::{self, Label};

/// Letters may reach this far over an edge or each other, in points, which is rounding.
const SLACK: f32 = 0.75;
/// The least size of type, which only captions and the scales of plots go down to.
const LEAST_TYPE: f32 = 12.0;

pub(super) fn find(context: &Context, shapes: &[ClippedShape]) -> Vec<String> {
    let (window, labels) = (context.content_rect(), labels::of(shapes));
    let mut faults = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let Label { text, rect, .. } = label;
        if is_cut(label, window) {
            faults.push(format!("{text:?} at {rect:?} is clipped"));
        }
        if label.breaks_a_word {
            faults.push(format!("{text:?} breaks off in a word"));
        }
        if label.type_size < LEAST_TYPE {
            faults.push(format!("{text:?} is in type of {}", label.type_size));
        }
        for other in labels[..index].iter().filter(|other| seen(label).intersect(seen(other)).is_positive()) {
            faults.push(format!("{text:?} at {rect:?} overlaps {:?}", other.text));
        }
    }
    if Form::of(context).is_touch() {
        // A finger swipes a list, whose bar only shows how far it has gone.
        let scroll_bar = context.global_style().spacing.scroll.bar_width;
        let small = targets(context)
            .into_iter()
            .filter(|rect| rect.width() > scroll_bar + SLACK)
            .filter(|rect| rect.size().min_elem() < Form::TOUCH_TARGET - SLACK);
        faults.extend(small.map(|rect| format!("{rect:?} is too small for a finger")));
    }
    faults
}

/// The places of all that can be pressed, with the panels that the controls lie on.
pub(super) fn targets(context: &Context) -> Vec<Rect> {
    context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.filter(|widget| widget.sense.senses_click()).map(|widget| widget.rect).collect()
    })
}

fn seen(label: &Label) -> Rect {
    label.rect.intersect(label.clip).shrink(SLACK)
}

/// Text that is cut by the top or bottom of a list is no fault, since the list scrolls.
fn is_cut(label: &Label, window: Rect) -> bool {
    let (rect, clip) = (label.rect.shrink(SLACK), label.clip.intersect(window));
    let may_scroll = label.clip.y_range() != window.y_range() && window.contains_rect(label.clip);
    let is_cut_across = rect.left() < clip.left() || rect.right() > clip.right();
    let is_cut_down = rect.top() < clip.top() || rect.bottom() > clip.bottom();
    label.is_elided || is_cut_across || (is_cut_down && !may_scroll)
}
