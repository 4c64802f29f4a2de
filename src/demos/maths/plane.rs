//! Graph paper for the demos of vectors in a plane, with a board beside it for a sum written in columns.

use crate::demos::palette::{DARK, GREY, STEEL, WHITE};
use crate::demos::{Anchor, Canvas, Colour, Metric, V2, Values, number};
use crate::math::round_step;

/// The board's width and height, and then those of one number's cell. These sizes are in points, roughly.
const BOARD: V2 = V2::new(350.0, 100.0);
const CELL: V2 = V2::new(62.0, 26.0);
const SIGN_WIDTH: f64 = 28.0;

/// Two parameters as one vector.
pub(crate) fn pair(values: &Values, names: [&str; 2]) -> V2 {
    names.map(|name| values.get(name)).into()
}

/// The vectors a and b.
pub(crate) fn vectors(values: &Values) -> [V2; 2] {
    [["ax", "ay"], ["bx", "by"]].map(|names| pair(values, names))
}

/// A matrix or a vector in brackets, or the sign between two of them.
pub(crate) enum Term<'a> {
    /// A name, and columns each in its own colour. A column that is `None` is still to be found.
    Columns(&'a str, &'a [(Option<V2>, Colour)]),
    Sign(&'a str),
}

impl Term<'_> {
    fn width(&self) -> f64 {
        match self {
            Self::Columns(_, columns) => CELL.x * columns.len() as f64,
            Self::Sign(_) => SIGN_WIDTH,
        }
    }
}

pub(crate) struct Paper {
    /// The least and greatest corner of the part that is drawn on.
    pub bounds: [V2; 2],
    /// About how long one point of the screen is on the canvas.
    pub point: f64,
    board_centre: V2,
}

impl Paper {
    /// Frames the origin, these places and the board, and draws the grid.
    pub(crate) fn around(canvas: &mut Canvas, places: &[V2]) -> Self {
        let (least, greatest) = places
            .iter()
            .fold((V2::zeros(), V2::zeros()), |(low, high), place| (low.inf(place), high.sup(place)));
        // Whole squares keep the view and the board from creeping at every small change.
        let size = (greatest - least).max();
        let square = round_step(if size > 1e-9 { size / 12.0 } else { 1.0 });
        let least = least.map(|along| ((along / square).floor() - 1.0) * square);
        let greatest = greatest.map(|along| ((along / square).ceil() + 1.0) * square);
        let room = if canvas.is_narrow { V2::new(370.0, 200.0) } else { V2::new(520.0, 320.0) };
        let (middle, point) = ((least + greatest) / 2.0, (greatest - least).component_div(&room).max());
        let half_board = BOARD * point / 2.0;
        let board_centre = if canvas.is_narrow {
            V2::new(middle.x, greatest.y + half_board.y)
        } else {
            V2::new(greatest.x + half_board.x + 50.0 * point, greatest.y - half_board.y)
        };
        canvas.frame(least.inf(&(board_centre - half_board)), greatest.sup(&(board_centre + half_board)));
        canvas.metric = Metric::new(V2::zeros(), 1.0, "");
        canvas.grid();
        Self { bounds: [least, greatest], point, board_centre }
    }

    /// A handle on the tip of a vector that is drawn from `tail`. It snaps to round components.
    pub(crate) fn handle(&self, canvas: &mut Canvas, tail: V2, vector: V2, [x, y]: [&'static str; 2]) {
        let step = round_step(14.0 * self.point);
        // Dividing by 10 gives the 0.3 that a person would type, where multiplying by 0.1 does not.
        let snap = move |along: f64| match (along / step).round() + 0.0 {
            steps if step < 1.0 => steps / step.recip().round(),
            steps => steps * step,
        };
        canvas.handle(tail + vector, move |to| vec![(x, snap(to.x - tail.x)), (y, snap(to.y - tail.y))]);
    }

    /// Writes the terms in a row on the board, over whatever has been drawn there.
    pub(crate) fn write(&self, canvas: &mut Canvas, terms: &[Term]) {
        let at = |x: f64, y: f64| self.board_centre + V2::new(x, y) * self.point;
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]];
        let outline = corners.map(|[x, y]| at(x * BOARD.x, y * BOARD.y));
        canvas.polygon(outline[..4].iter().copied(), DARK);
        canvas.line(outline, 1.0, STEEL);
        let (mut left, middle) = (-terms.iter().map(Term::width).sum::<f64>() / 2.0, -0.45 * CELL.y);
        for term in terms {
            let right = left + term.width();
            match *term {
                Term::Sign(sign) => {
                    canvas.text(at(left.midpoint(right), middle), sign, WHITE, Anchor::Centre)
                }
                Term::Columns(name, columns) => {
                    let (top, bottom) = (middle + CELL.y, middle - CELL.y);
                    canvas.text(at(left.midpoint(right), top + 0.6 * CELL.y), name, GREY, Anchor::Centre);
                    for (edge, tip) in [(left, left + 6.0), (right, right - 6.0)] {
                        canvas.line(
                            [at(tip, top), at(edge, top), at(edge, bottom), at(tip, bottom)],
                            1.5,
                            WHITE,
                        );
                    }
                    for (index, &(column, colour)) in columns.iter().enumerate() {
                        for row in 0..2 {
                            let place =
                                at(left + (index as f64 + 0.5) * CELL.x, top - (row as f64 + 0.5) * CELL.y);
                            let text = column.map_or("?".into(), |column| number(column[row]));
                            canvas.text(place, text, colour, Anchor::Centre);
                        }
                    }
                }
            }
            left = right;
        }
    }
}
