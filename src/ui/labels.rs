//! The lines of text that a frame painted, and where. Tests find controls by them, and check the layout.

use egui::epaint::text::Glyph;
use egui::epaint::{ClippedShape, TextShape};
use egui::{Rect, Shape};

/// One line of text. Its places are in points.
#[cfg_attr(not(test), expect(dead_code, reason = "only the test of layouts reads every field"))]
pub(crate) struct Label {
    pub text: String,
    /// The bounds of its ink.
    pub rect: Rect,
    pub clip: Rect,
    pub type_size: f32,
    /// Whether it was cut short, to end in "…".
    pub is_elided: bool,
    /// Whether it ends in the middle of a word. Chinese has no spaces, and may break anywhere.
    pub breaks_a_word: bool,
}

/// In the order of painting.
pub(crate) fn of(shapes: &[ClippedShape]) -> Vec<Label> {
    let mut labels = Vec::new();
    for ClippedShape { clip_rect, shape, .. } in shapes {
        collect(shape, *clip_rect, &mut labels);
    }
    labels
}

/// Each line that is in view as `[text, x, y]`, where the place is its middle in logical pixels.
pub(crate) fn to_json(shapes: &[ClippedShape], zoom: f32) -> String {
    let in_view = of(shapes).into_iter().filter(|label| label.clip.contains(label.rect.center()));
    let lines =
        in_view.map(|Label { text, rect, .. }| (text, rect.center().x * zoom, rect.center().y * zoom));
    serde_json::to_string(&Vec::from_iter(lines)).expect("labels are plain data")
}

fn collect(shape: &Shape, clip: Rect, labels: &mut Vec<Label>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect(shape, clip, labels);
            }
        }
        Shape::Text(TextShape { pos, galley, angle, .. }) => {
            let sizes = galley.job.sections.iter().map(|section| section.format.font_id.size);
            let type_size = sizes.fold(0.0, f32::max);
            let is_in_word = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_lowercase());
            for (index, row) in
                galley.rows.iter().enumerate().filter(|(_, row)| row.visuals.mesh_bounds.is_positive())
            {
                let next = galley.rows.get(index + 1).filter(|_| !row.ends_with_newline);
                let breaks_a_word =
                    is_in_word(row.glyphs.last()) && is_in_word(next.and_then(|next| next.glyphs.first()));
                let ink = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
                let rect = ink.rotate_bb(egui::emath::Rot2::from_angle(*angle)).translate(pos.to_vec2());
                labels.push(Label {
                    text: row.text(),
                    rect,
                    clip,
                    type_size,
                    is_elided: galley.elided,
                    breaks_a_word,
                });
            }
        }
        _ => {}
    }
}
