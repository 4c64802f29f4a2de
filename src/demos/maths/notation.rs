//! How vectors and matrices are written.

use nalgebra::Matrix4;

use crate::demos::palette::{GREY, WHITE, YELLOW};
use crate::demos::{Anchor, Canvas, V2, number};

/// Components in brackets: (1, −0.5).
pub(crate) fn tuple<'a>(components: impl IntoIterator<Item = &'a f64>) -> String {
    format!("({})", components.into_iter().copied().map(number).collect::<Vec<_>>().join(", "))
}

/// A number to follow an operator, in brackets if it is negative.
pub(crate) fn factor(value: f64) -> String {
    let written = number(value);
    if written.starts_with('−') { format!("({written})") } else { written }
}

/// Four rows of numbers in brackets, hanging from `top`. The translation has its own colour.
pub(crate) fn draw_matrix(canvas: &mut Canvas, matrix: &Matrix4<f64>, name: &str, top: V2, unit: f64) {
    let at = |x: f64, y: f64| top + V2::new(x, y) * unit;
    canvas.heading(at(-2.8, -1.5), name, Anchor::Left);
    for (row, column) in (0..4).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let colour = if row == 3 { GREY } else { [WHITE, WHITE, WHITE, YELLOW][column] };
        let cell = at(1.75 * column as f64 - 1.75, -0.38 - 0.75 * row as f64);
        canvas.text(cell, number(matrix[(row, column)]), colour, Anchor::Centre);
    }
    for (edge, tip) in [(-2.7, -2.5), (4.45, 4.25)] {
        canvas.line([at(tip, 0.0), at(edge, 0.0), at(edge, -3.0), at(tip, -3.0)], 1.5, WHITE);
    }
}
