//! Heaps of cumulus, behind the tower and along the horizon.

use super::Site;
use crate::assets::earth::Picture;
use crate::math::{Vec3, smoothstep};
use crate::render::{Sprite, View};

/// Each heap's kind, its angles to the right of the base and behind it, its altitude and its width. The lower
/// qualities draw only the first few.
const HEAPS: [(u32, [f32; 2], f32, f32); 17] = [
    (3, [0.36, 0.3], 1.4, 6.0),
    (0, [-0.25, 0.3], 0.8, 4.2),
    (2, [-0.44, 0.2], 0.9, 4.2),
    (1, [0.17, 0.42], 0.9, 4.2),
    (1, [-0.03, 0.36], 0.8, 3.4),
    (0, [0.5, 0.14], 0.7, 4.0),
    (1, [0.4, 0.25], 5.0, 4.2),
    (2, [0.62, 0.4], 1.2, 5.0),
    (1, [-0.62, 0.42], 1.0, 4.6),
    (0, [-0.2, 0.42], 2.9, 3.0),
    (2, [-0.42, 0.36], 4.4, 4.4),
    (3, [-0.4, 0.52], 1.7, 7.0),
    (3, [0.3, 0.62], 1.9, 8.0),
    (1, [0.66, 0.14], 1.0, 4.6),
    (0, [-0.58, 0.2], 0.7, 3.6),
    (0, [0.54, 0.36], 3.9, 3.6),
    (2, [0.28, 0.14], 0.55, 2.2),
];

/// The heaps shrink with `size`, from 1, and are gone before it reaches 0.
pub(super) fn add(view: &mut View, site: Site, size: f32) {
    for (index, (kind, [right, behind], altitude, width)) in HEAPS.into_iter().enumerate() {
        let drift = 0.025 * (view.seconds * 0.09 + 2.0 * index as f32).sin();
        let place = site.over([right + drift, behind], altitude * size);
        view.backdrop.sprites.push(Sprite {
            picture: Picture::Cumulus(kind),
            centre: place.position,
            up: place.rotation * Vec3::y(),
            width: width * size,
            opacity: smoothstep(0.2, 0.6, size) * site.visibility(view, place.position),
        });
    }
}
