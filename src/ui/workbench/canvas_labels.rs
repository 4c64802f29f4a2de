//! Finds each label on a canvas a place inside it and clear of the others.

use egui::{Rect, Vec2, vec2};

/// The moves that a label tries, nearest first: across in its own widths, and down in its own heights.
const LINES: [f32; 11] = [0.0, -0.5, 0.5, -1.0, 1.0, -1.5, 1.5, -2.0, 2.0, -2.5, 2.5];
const COLUMNS: [f32; 5] = [0.0, -0.25, 0.25, -0.5, 0.5];

/// A canvas, and the places on it that labels have taken.
pub(crate) struct LabelRoom {
    inside: Rect,
    taken: Vec<Rect>,
}

impl LabelRoom {
    pub(crate) fn new(canvas: Rect) -> Self {
        Self { inside: canvas.shrink(3.0), taken: Vec::new() }
    }

    /// Keeps labels off something else that is drawn here.
    pub(crate) fn reserve(&mut self, place: Rect) {
        self.taken.push(place);
    }

    /// Takes the free place nearest to `wanted`. With none near, the label is better left out.
    pub(crate) fn take_near(&mut self, wanted: Rect) -> Option<Rect> {
        let size = wanted.size();
        let moved = |shares: Vec2| {
            let corner = (wanted.min + shares * size).min(self.inside.max - size).max(self.inside.min);
            Rect::from_min_size(corner, size)
        };
        let places = COLUMNS.into_iter().flat_map(|across| LINES.map(|down| moved(vec2(across, down))));
        let distance = |place: &Rect| place.min.distance_sq(wanted.min);
        let nearest =
            places.filter(|&place| self.is_free(place)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.take(nearest?)
    }

    /// Takes exactly this place if it is free, for a label that would mislead anywhere else.
    pub(crate) fn take(&mut self, place: Rect) -> Option<Rect> {
        self.is_free(place).then(|| {
            self.taken.push(place);
            place
        })
    }

    fn is_free(&self, place: Rect) -> bool {
        // Neighbours in a line need a gap to read as two, whereas a line has some room above and below its letters.
        let needed = place.expand2(vec2(3.0, -1.0));
        self.inside.expand(0.01).contains_rect(place)
            && !self.taken.iter().any(|other| other.intersects(needed))
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, pos2};

    use super::*;
    use crate::math::random::Random;

    #[test]
    fn labels_stay_inside_and_apart_however_they_crowd() {
        let canvas = Rect::from_min_size(Pos2::ZERO, vec2(300.0, 200.0));
        for seed in 0..20 {
            let (mut random, mut room) = (Random::new(seed, 0), LabelRoom::new(canvas));
            let mut wanted = || {
                let centre = pos2(random.range(-20.0, 320.0), random.range(-20.0, 220.0));
                Rect::from_center_size(centre, vec2(random.range(10.0, 120.0), 17.0))
            };
            let placed: Vec<_> = (0..60).filter_map(|_| room.take_near(wanted())).collect();
            assert!((15..60).contains(&placed.len()), "{} were placed", placed.len());
            for (index, place) in placed.iter().enumerate() {
                assert!(canvas.contains_rect(*place));
                assert!(placed[..index].iter().all(|other| !other.shrink(1.01).intersects(*place)));
            }
        }
    }
}
