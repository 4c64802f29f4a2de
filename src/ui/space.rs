//! Which parts of the window this frame has used so far. What is drawn first has first pick, later text keeps off
//! it, and the camera frames its subject in what the panels leave.

use egui::{Context, Id, Rangef, Rect, Vec2, pos2, vec2};

use crate::stage::Room;

/// What is moved out of the way of something else stays this far from it.
const GAP: f32 = 5.0;
/// Text is wide, so it would rather move up or down by several points than sideways by one.
const COST_OF_MOVING: Vec2 = vec2(4.0, 1.0);

#[derive(Clone, Default)]
struct Space {
    claimed: Vec<Rect>,
    covered: Vec<Rect>,
}

fn with_space<R>(context: &Context, use_it: impl FnOnce(&mut Space) -> R) -> R {
    context.data_mut(|data| use_it(data.get_temp_mut_or_default(Id::NULL)))
}

/// Starts a frame.
pub(crate) fn clear(context: &Context) {
    with_space(context, |space| *space = Space::default());
}

/// Takes `rect`, whatever is there already.
pub(crate) fn claim(context: &Context, rect: Rect) {
    with_space(context, |space| space.claimed.push(rect));
}

/// Takes all of the window but `free`.
pub(crate) fn claim_around(context: &Context, free: Rect) {
    let sides = parts_beside(context.content_rect(), free);
    with_space(context, |space| space.claimed.extend(sides));
}

/// Keeps the camera's subject inside `free`.
pub(crate) fn cover_around(context: &Context, free: Rect) {
    parts_beside(context.content_rect(), free).for_each(|side| cover(context, side));
}

/// The parts of `whole` that lie to each side of `rect`. They overlap at the corners.
fn parts_beside(whole: Rect, rect: Rect) -> impl Iterator<Item = Rect> {
    let parts = [
        whole.with_min_x(rect.right()),
        whole.with_max_x(rect.left()),
        whole.with_min_y(rect.bottom()),
        whole.with_max_y(rect.top()),
    ];
    parts.into_iter().map(move |part| part.intersect(whole)).filter(Rect::is_positive)
}

/// Takes the free place within `bounds` that is nearest to `wanted`, if there is any.
pub(crate) fn claim_near(context: &Context, wanted: Rect, bounds: Rect) -> Option<Rect> {
    let size = wanted.size();
    let place = with_space(context, |Space { claimed, .. }| {
        // On each axis the best place is either where it was wanted, or hard against something.
        let starts = |axis: usize| {
            let beside =
                claimed.iter().flat_map(|other| [other.min[axis] - size[axis] - GAP, other.max[axis] + GAP]);
            let inside = |start: f32| start.min(bounds.max[axis] - size[axis]).max(bounds.min[axis]);
            Vec::from_iter(beside.chain([wanted.min[axis]]).map(inside))
        };
        let (lefts, tops) = (starts(0), starts(1));
        let corners = lefts.iter().flat_map(|&left| tops.iter().map(move |&top| pos2(left, top)));
        let cost = |place: &Rect| ((place.min - wanted.min) * COST_OF_MOVING).length();
        corners
            .map(|corner| Rect::from_min_size(corner, size))
            .filter(|place| bounds.expand(1.0).contains_rect(*place))
            .filter(|place| !claimed.iter().any(|other| other.intersects(*place)))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    })?;
    claim(context, place);
    Some(place)
}

/// Takes `rect` where it is, or not at all.
pub(crate) fn claim_if_free(context: &Context, rect: Rect) -> bool {
    claim_near(context, rect, rect).is_some()
}

/// The widest stretch across `band` that nothing has claimed.
pub(crate) fn widest_gap(context: &Context, band: Rect) -> Rangef {
    longest_gap(context, band, 0)
}

/// The tallest stretch down `band` that nothing has claimed.
pub(crate) fn tallest_gap(context: &Context, band: Rect) -> Rangef {
    longest_gap(context, band, 1)
}

fn longest_gap(context: &Context, band: Rect, axis: usize) -> Rangef {
    let mut others = with_space(context, |space| space.claimed.clone());
    others.retain(|other| other.intersects(band));
    others.sort_by(|a, b| a.min[axis].total_cmp(&b.min[axis]));
    let (mut longest, mut start) = (Rangef::point(band.min[axis]), band.min[axis]);
    let taken = others.iter().map(|other| (other.min[axis] - GAP, other.max[axis] + GAP));
    for (end, next_start) in taken.chain([(band.max[axis], band.max[axis])]) {
        if end - start > longest.span() {
            longest = Rangef::new(start, end);
        }
        start = start.max(next_start);
    }
    longest
}

/// Draws labels that move with the scene. They keep clear of all else, but what is drawn later does not dodge them,
/// since it would never stand still.
pub(crate) fn in_passing(context: &Context, draw: impl FnOnce()) {
    let count = with_space(context, |space| space.claimed.len());
    draw();
    with_space(context, |space| space.claimed.truncate(count));
}

/// Keeps the camera's subject out from under `rect`.
pub(crate) fn cover(context: &Context, rect: Rect) {
    with_space(context, |space| space.covered.push(rect));
}

/// The largest part of `pane` that is left when each cover in turn has been cut away.
pub(crate) fn room(context: &Context, pane: Rect) -> Room {
    let covered = with_space(context, |space| space.covered.clone());
    let free = covered.iter().fold(pane, |free, cover| {
        parts_beside(free, *cover).max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or(free)
    });
    let [before, after] = [free.min - pane.min, pane.max - free.max].map(|side| side / pane.size());
    Room {
        aspect: pane.aspect_ratio(),
        covered_left: before.x,
        covered_right: after.x,
        covered_top: before.y,
        covered_bottom: after.y,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(left, top), vec2(width, height))
    }

    #[test]
    fn a_claim_moves_as_little_as_clears_the_others_and_fails_when_nothing_is_left() {
        let (context, bounds) = (Context::default(), rect(0.0, 0.0, 100.0, 80.0));
        let wanted = rect(0.0, 50.0, 90.0, 30.0);
        let places = [(); 3].map(|()| claim_near(&context, wanted, bounds));
        assert_eq!(places, [Some(wanted), Some(rect(0.0, 20.0 - GAP, 90.0, 30.0)), None]);
        assert_eq!(widest_gap(&context, bounds), Rangef::new(90.0 + GAP, 100.0));
    }

    #[test]
    fn a_card_between_two_panes_covers_the_inner_side_of_each() {
        let context = Context::default();
        cover(&context, rect(80.0, 10.0, 40.0, 80.0));
        let [left, right] = [0.0, 100.0].map(|x| room(&context, rect(x, 0.0, 100.0, 100.0)));
        assert_eq!([left.covered_left, left.covered_right, left.covered_top], [0.0, 0.2, 0.0]);
        assert_eq!([right.covered_left, right.covered_right, right.covered_bottom], [0.2, 0.0, 0.0]);
    }
}
