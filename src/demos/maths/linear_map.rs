//! What a 2×2 matrix does to the plane: its grid, its areas, and the lines that stay put.

use nalgebra::Matrix2;

use super::plane::{Paper, Term, pair};
use crate::demos::palette::{BLUE, GREY, RED, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Colour, Demo, Parameter, Quantity, Readout, Simulation, Track, V2, Values, factor,
    number, tuple,
};
use crate::math::round_step;
use crate::words::{list_sign, msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "linear-map",
    title: msg("A 2×2 matrix"),
    summary: msg("Four numbers turn, stretch, shear or flip the whole plane."),
    guide: msg(
        "Type a matrix, or drag its columns: they are where (1, 0) and (0, 1) land, and the grid follows. \
         The determinant is the new area of the unit square, with a minus sign if it is flipped. Drag p \
         onto a dashed line, an eigenvector, and Mp stays on that line.",
    ),
    parameters: &[
        Parameter::new("a", msg("a, top left"), "", [-1000.0, 2.0, 1000.0]).live(),
        Parameter::new("b", msg("b, top right"), "", [-1000.0, 1.0, 1000.0]).live(),
        Parameter::new("c", msg("c, bottom left"), "", [-1000.0, 0.5, 1000.0]).live(),
        Parameter::new("d", msg("d, bottom right"), "", [-1000.0, 1.5, 1000.0]).live().with_examples(&[
            (msg("No change"), &[("a", 1.0), ("b", 0.0), ("c", 0.0), ("d", 1.0)]),
            (msg("Turn"), &[("a", 0.0), ("b", -1.0), ("c", 1.0), ("d", 0.0)]),
            (msg("Shear"), &[("a", 1.0), ("b", 1.0), ("c", 0.0), ("d", 1.0)]),
            (msg("Mirror"), &[("a", -1.0), ("b", 0.0), ("c", 0.0), ("d", 1.0)]),
            (msg("Stretch"), &[("a", 3.0), ("b", 0.0), ("c", 0.0), ("d", 2.0)]),
            (msg("Flatten"), &[("a", 2.0), ("b", 1.0), ("c", 1.0), ("d", 0.5)]),
        ]),
        Parameter::new("px", msg("Point p, x"), "", [-1000.0, -2.0, 1000.0]).live(),
        Parameter::new("py", msg("Point p, y"), "", [-1000.0, 1.0, 1000.0]).live(),
    ],
    plots: &[],
    turnable: false,
    step_seconds: 1.0 / 30.0,
    preview_seconds: 0.0,
    start: |_| Box::new(LinearMap),
};

const COLUMNS: [[&str; 2]; 2] = [["a", "c"], ["b", "d"]];
const POINT: [&str; 2] = ["px", "py"];
const SQUARE: [[f64; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
/// The strokes of a letter F in the unit square. It has no symmetry, so that a turn or a flip shows.
const LETTER: [&[[f64; 2]]; 2] = [&[[0.35, 0.2], [0.35, 0.8], [0.7, 0.8]], &[[0.35, 0.55], [0.6, 0.55]]];
/// The bent grid has this many lines on each side of each axis.
const GRID_LINES: i32 = 30;
const EIGEN: Colour = Colour::rgb(190, 230, 110);

#[derive(Clone)]
struct LinearMap;

fn matrix(values: &Values) -> Matrix2<f64> {
    Matrix2::from_columns(&COLUMNS.map(|names| pair(values, names)))
}

/// A difference, or 0 where the two differ only by rounding, as 0.1 × 3 and 0.3 × 1 do.
fn clean_difference(first: f64, second: f64) -> f64 {
    if (first - second).abs() <= 1e-14 * first.abs() { 0.0 } else { first - second }
}

fn determinant(m: &Matrix2<f64>) -> f64 {
    clean_difference(m.m11 * m.m22, m.m12 * m.m21)
}

/// The area inside the corners of the unit square's image, as two triangles.
fn area(m: &Matrix2<f64>) -> f64 {
    let [_, right, far, top] = SQUARE.map(|corner| m * V2::from(corner));
    let twice = (right.perp(&far) + far.perp(&top)).abs();
    if twice < 1e-14 * m.norm_squared() { 0.0 } else { twice / 2.0 }
}

/// The larger first. There are none where they would be complex.
fn eigenvalues(m: &Matrix2<f64>) -> Option<[f64; 2]> {
    let square = clean_difference(((m.m11 - m.m22) / 2.0).powi(2), -m.m12 * m.m21);
    (square >= 0.0).then(|| [1.0, -1.0].map(|side| m.trace() / 2.0 + side * square.sqrt()))
}

/// The direction that is multiplied by `eigenvalue`. There is no one such direction where all are.
fn eigenvector(m: &Matrix2<f64>, eigenvalue: f64) -> Option<V2> {
    let [first, second] = [V2::new(m.m12, eigenvalue - m.m11), V2::new(eigenvalue - m.m22, m.m21)];
    (if first.norm() > second.norm() { first } else { second }).try_normalize(0.0)
}

fn draw_bent_grid(canvas: &mut Canvas, paper: &Paper, m: &Matrix2<f64>) {
    // Lines are left out where there would be too many to tell apart.
    let step = round_step(25.0 * paper.point / m.amax().max(1e-9)).max(1.0);
    for (axis, colour) in [(0, BLUE), (1, YELLOW)] {
        let (along, across) = (m.column(axis) * step * f64::from(GRID_LINES), m.column(1 - axis) * step);
        for line in -GRID_LINES..=GRID_LINES {
            let middle = across * f64::from(line);
            canvas.line(
                [middle - along, middle + along],
                1.0,
                colour.faded(if line == 0 { 0.6 } else { 0.25 }),
            );
        }
    }
}

/// The unit square and its letter, taken through `m`.
fn draw_square(canvas: &mut Canvas, m: &Matrix2<f64>, colour: Colour) {
    let image = |corner: &[f64; 2]| m * V2::from(*corner);
    canvas.polygon(SQUARE.iter().map(image), colour.faded(0.25));
    canvas.line(SQUARE.iter().chain(&SQUARE[..1]).map(image), 1.5, colour);
    for stroke in LETTER {
        canvas.line(stroke.iter().map(image), 4.0, colour);
    }
}

fn draw_eigenvectors(canvas: &mut Canvas, paper: &Paper, m: &Matrix2<f64>) {
    let Some(both) = eigenvalues(m) else { return };
    for &eigenvalue in &both[..if both[0] == both[1] { 1 } else { 2 }] {
        let Some(direction) = eigenvector(m, eigenvalue) else { continue };
        let far = direction * 1500.0 * paper.point;
        canvas.dashed([-far, far], 1.5, EIGEN);
        // The label goes near the edge of the paper, on the side where the line has more room.
        let to_edge = |way: V2| {
            let room = |axis: usize| (paper.bounds[usize::from(way[axis] > 0.0)][axis] / way[axis]).abs();
            way * room(0).min(room(1))
        };
        let [one, other] = [direction, -direction].map(to_edge);
        let place = 0.9 * if one.norm() > other.norm() { one } else { other };
        canvas.text(place, format!("λ = {}", number(eigenvalue)), EIGEN, Anchor::Below);
    }
}

impl Simulation for LinearMap {
    fn step(&mut self, _: &Values, _: f64) {}

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let m = matrix(values);
        let (image, eigenvalues) = (m * pair(values, POINT), eigenvalues(&m));
        vec![
            Readout::new("x", msg("x of Mp"), "", image.x),
            Readout::new("y", msg("y of Mp"), "", image.y),
            Readout::new("determinant", msg("Determinant"), "", determinant(&m)),
            Readout::new("area", msg("New area of the square"), "", area(&m))
                .predicted(determinant(&m).abs()),
            Readout::if_any("eigenvalue_1", msg("Eigenvalue λ₁"), "", eigenvalues.map(|both| both[0])),
            Readout::if_any("eigenvalue_2", msg("Eigenvalue λ₂"), "", eigenvalues.map(|both| both[1])),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (m, p) = (matrix(values), pair(values, POINT));
        let [a, b, c, d, x, y] = [m.m11, m.m12, m.m21, m.m22, p.x, p.y].map(factor);
        let det = number(determinant(&m));
        let effect = match determinant(&m) {
            0.0 => tr!(
                "determinant = ad − bc = {a} × {d} − {b} × {c} = {det}: the square is squashed flat",
                a,
                d,
                b,
                c,
                det
            ),
            ..0.0 => tr!(
                "determinant = ad − bc = {a} × {d} − {b} × {c} = {det}: the square is flipped over",
                a,
                d,
                b,
                c,
                det
            ),
            _ => tr!("determinant = ad − bc = {a} × {d} − {b} × {c} = {det}", a, d, b, c, det),
        };
        let lines = match eigenvalues(&m).map(|both| (both.map(number), eigenvector(&m, both[0]))) {
            None => tr("Every line through the origin is turned, so there is no real eigenvalue").into(),
            Some(([only, _], None)) => tr!("Every vector is just multiplied by λ = {only}", only),
            Some(([first, second], _)) if first == second => {
                tr!("Along an eigenvector Mp = λp, with λ = {first}", first)
            }
            Some(([first, second], _)) => {
                tr!("Along an eigenvector Mp = λp, with λ₁ = {first} or λ₂ = {second}", first, second)
            }
        };
        vec![
            format!("Mp = ({a} × {x} + {b} × {y}{}{c} × {x} + {d} × {y}) = {}", list_sign(), tuple(&(m * p))),
            effect,
            lines,
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        let (m, p) = (matrix(values), pair(values, POINT));
        Track::of([m * p, p, m * V2::x(), m * V2::y()])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (origin, m, p) = (V2::zeros(), matrix(values), pair(values, POINT));
        let [first, second] = COLUMNS.map(|names| pair(values, names));
        let paper = Paper::around(
            canvas,
            &[V2::repeat(1.0), V2::repeat(-0.5), first, second, first + second, p, m * p],
        );
        let image = (!canvas.hides_results).then_some(m * p);
        draw_bent_grid(canvas, &paper, &m);
        draw_square(canvas, &Matrix2::identity(), GREY.faded(0.5));
        if let Some(image) = image {
            let area = number(area(&m));
            let (colour, label) = if determinant(&m) < 0.0 {
                (RED, tr!("area {area}, flipped", area))
            } else {
                (WHITE.faded(0.85), tr!("area {area}", area))
            };
            draw_square(canvas, &m, colour);
            canvas.text(first + second, label, colour, Anchor::toward(first + second));
            canvas.arrow(origin, image, Quantity::Other(VIOLET), "Mp");
            draw_eigenvectors(canvas, &paper, &m);
        }
        canvas.arrow(origin, first, Quantity::Other(BLUE), "(a, c)");
        canvas.arrow(origin, second, Quantity::Other(YELLOW), "(b, d)");
        canvas.arrow(origin, p, Quantity::Other(WHITE), "p");
        paper.write(
            canvas,
            &[
                Term::Columns("M", &[(Some(first), BLUE), (Some(second), YELLOW)]),
                Term::Sign("×"),
                Term::Columns("p", &[(Some(p), WHITE)]),
                Term::Sign("="),
                Term::Columns("Mp", &[(image, VIOLET)]),
            ],
        );
        canvas.gizmo(origin, 0.0);
        for names in [COLUMNS[0], COLUMNS[1], POINT] {
            paper.handle(canvas, origin, pair(values, names), names);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::Shape;
    use crate::demos::testing::{assert_within, cases};

    fn readouts(settings: &[&str]) -> Vec<Option<f64>> {
        LinearMap
            .readouts(&Values::parse(DEMO.parameters, settings).unwrap())
            .iter()
            .map(Readout::value)
            .collect()
    }

    #[test]
    fn a_turn_has_no_eigenvalues_a_mirror_flips_and_a_flattening_leaves_no_area() {
        let turn = readouts(&["a=0", "b=-1", "c=1", "d=0", "px=2", "py=1"]);
        assert_eq!(turn, [Some(-1.0), Some(2.0), Some(1.0), Some(1.0), None, None]);
        assert_eq!(readouts(&["a=-1", "b=0", "c=0", "d=1"])[2..], [-1.0, 1.0, 1.0, -1.0].map(Some));
        assert_eq!(readouts(&["a=0.1", "b=0.3", "c=1", "d=3"])[2..4], [Some(0.0); 2]);
    }

    #[test]
    fn the_area_is_the_determinants_size_and_an_eigenvector_is_only_multiplied() {
        for settings in cases::<6>(&DEMO, 300) {
            let ([a, b, c, d, x, y], got) = (settings.map(|setting| setting.1), DEMO.measure(&settings, 0.0));
            assert_within(1e-9, got["x"], a * x + b * y);
            assert_within(1e-9, got["y"], c * x + d * y);
            assert_within(1e-9, got["area"], (a * d - b * c).abs());
            let m = Matrix2::new(a, b, c, d);
            assert_eq!(eigenvalues(&m).is_some(), (a + d).powi(2) >= 4.0 * got["determinant"]);
            assert!(got["eigenvalue_1"] >= got["eigenvalue_2"]);
            for eigenvalue in eigenvalues(&m).into_iter().flatten() {
                let direction = eigenvector(&m, eigenvalue).unwrap();
                assert!((m * direction - direction * eigenvalue).norm() < 1e-8, "{m}");
            }
        }
    }

    #[test]
    fn a_lesson_can_hide_the_image_the_area_and_the_eigenvectors() {
        let answers = |hides_results| {
            let mut canvas = Canvas { hides_results, ..Canvas::default() };
            LinearMap.draw(&Values::defaults(DEMO.parameters), &mut canvas);
            let is_answer = |shape: &&Shape| match shape {
                Shape::Arrow(arrow) => arrow.label == "Mp",
                Shape::Text { text, .. } => text == "−3" || text.starts_with("area") || text.starts_with('λ'),
                _ => false,
            };
            canvas.shapes.iter().filter(is_answer).count()
        };
        assert_eq!([false, true].map(answers), [5, 0]);
    }
}
