//! Two vectors added tip to tail, across a parallelogram or by components, and their difference.

use super::plane::{Paper, Term, vectors};
use crate::demos::palette::{BLUE, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Colour, Demo, Parameter, Quantity, Readout, Simulation, Track, V2, Values,
    bearing, degrees_of, factor, number, tuple,
};
use crate::words::{list_sign, msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "vector-addition",
    title: msg("Adding vectors"),
    summary: msg("Put them tip to tail, or add their components."),
    guide: msg(
        "Drag the tip of a or b: the sum runs from where a starts to where b ends. Switch on the components \
         to see that the x parts add on their own, and so do the y parts. When is the sum as long as both \
         together, and when is it 0?",
    ),
    parameters: &[
        Parameter::new("ax", msg("a, along x"), "", [-1000.0, 3.0, 1000.0]).live(),
        Parameter::new("ay", msg("a, along y"), "", [-1000.0, 0.0, 1000.0]).live(),
        Parameter::new("bx", msg("b, along x"), "", [-1000.0, 1.0, 1000.0]).live(),
        Parameter::new("by", msg("b, along y"), "", [-1000.0, 3.0, 1000.0]).live().with_examples(&[
            (msg("Right angle"), &[("ax", 4.0), ("ay", 0.0), ("bx", 0.0), ("by", 3.0)]),
            (msg("Slanted"), &[("ax", 5.0), ("ay", 1.0), ("bx", -2.0), ("by", 3.0)]),
            (msg("Same way"), &[("ax", 4.0), ("ay", 2.0), ("bx", 2.0), ("by", 1.0)]),
            (msg("Opposite"), &[("ax", 4.0), ("ay", 2.0), ("bx", -4.0), ("by", -2.0)]),
        ]),
        Parameter::choice("show", msg("Show"), &SHOW_OPTIONS, TIP_TO_TAIL).live(),
        Parameter::switch("components", msg("Components"), false).live(),
    ],
    plots: &[],
    turnable: false,
    step_seconds: 1.0 / 30.0,
    preview_seconds: 0.0,
    start: |_| Box::new(Addition),
};

const SHOW_OPTIONS: [ChoiceOption; 3] = [
    ChoiceOption::new("tip-to-tail", msg("tip to tail")),
    ChoiceOption::new("parallelogram", msg("parallelogram")),
    ChoiceOption::new("difference", msg("difference")),
];
const TIP_TO_TAIL: usize = 0;
const PARALLELOGRAM: usize = 1;
const DIFFERENCE: usize = 2;

#[derive(Clone)]
struct Addition;

/// The sign between a and b, and what comes of it.
fn outcome(values: &Values) -> (&'static str, V2) {
    let [a, b] = vectors(values);
    if values.choice("show") == DIFFERENCE { ("−", a - b) } else { ("+", a + b) }
}

/// The length of the sum by the cosine rule, in a form that keeps its precision when a and b nearly cancel.
fn cosine_rule(a: V2, b: V2) -> f64 {
    let half_angle = (degrees_of(b) - degrees_of(a)) / 2.0;
    (a.norm() - b.norm()).hypot(2.0 * (a.norm() * b.norm()).sqrt() * bearing(half_angle).x)
}

/// An arrow with its label beside its middle, on the side away from `inside`, since several tips meet.
fn draw_vector(
    canvas: &mut Canvas,
    paper: &Paper,
    [tail, vector, inside]: [V2; 3],
    label: &str,
    colour: Colour,
) {
    let middle = tail + vector / 2.0;
    let across = V2::new(-vector.y, vector.x).try_normalize(0.0).unwrap_or(V2::y());
    let outward = if across.dot(&(inside - middle)) > 0.0 { -across } else { across };
    canvas.arrow(tail, vector, Quantity::Other(colour), "");
    canvas.text(middle + outward * 10.0 * paper.point, label, colour, Anchor::toward(outward));
}

/// Each vector's x part in a lane under the picture, and its y part in a lane to the left of it.
fn draw_components(canvas: &mut Canvas, paper: &Paper, corner: V2, parts: &[(V2, V2, Colour)]) {
    for (&(tail, vector, colour), lane) in parts.iter().zip(0_u8..) {
        for (axis, gap) in [(0, 21.0), (1, 44.0)] {
            let (along, across) = (V2::ith(axis, 1.0), V2::ith(1 - axis, 1.0));
            let level = corner.dot(&across) - (f64::from(lane) + 1.7) * gap * paper.point;
            let [from, to] = [tail, tail + vector].map(|end| along * end[axis] + across * level);
            canvas.dashed([tail, from], 1.0, colour.faded(0.35));
            canvas.dashed([tail + vector, to], 1.0, colour.faded(0.35));
            canvas.arrow(from, to - from, Quantity::Other(colour.faded(0.8)), "");
            canvas.text((from + to) / 2.0, number(vector[axis]), colour, Anchor::toward(-across));
        }
    }
}

impl Simulation for Addition {
    fn step(&mut self, _: &Values, _: f64) {}

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [a, b] = vectors(values);
        let (sum, difference) = (a + b, a - b);
        vec![
            Readout::new("sum_x", msg("a + b, along x"), "", sum.x),
            Readout::new("sum_y", msg("a + b, along y"), "", sum.y),
            Readout::new("magnitude", msg("Length of a + b"), "", sum.norm()).predicted(cosine_rule(a, b)),
            Readout::if_any(
                "direction_deg",
                msg("Angle of a + b from x"),
                "°",
                (sum != V2::zeros()).then(|| degrees_of(sum)),
            ),
            Readout::new("length_a", msg("Length of a"), "", a.norm()),
            Readout::new("length_b", msg("Length of b"), "", b.norm()),
            Readout::new("difference_x", msg("a − b, along x"), "", difference.x),
            Readout::new("difference_y", msg("a − b, along y"), "", difference.y),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([a, b], (sign, result)) = (vectors(values), outcome(values));
        let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, result.x, result.y].map(factor);
        vec![
            format!("a {sign} b = ({ax} {sign} {bx}{}{ay} {sign} {by}) = {}", list_sign(), tuple(&result)),
            tr!(
                "Its length: |a {sign} b| = √({x}² + {y}²) = {length}",
                sign,
                x,
                y,
                length = number(result.norm())
            ),
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        let [a, b] = vectors(values);
        let b_from_origin = (values.choice("show") != TIP_TO_TAIL).then_some(b);
        Track::of([outcome(values).1, a].into_iter().chain(b_from_origin))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (origin, [a, b], (sign, result)) = (V2::zeros(), vectors(values), outcome(values));
        let (show, name) = (values.choice("show"), format!("a {sign} b"));
        let b_tail = if show == TIP_TO_TAIL { a } else { origin };
        let mut places = vec![a, b_tail + b, result];
        let [corner, far] =
            places.iter().fold([origin; 2], |[low, high], place| [low.inf(place), high.sup(place)]);
        if values.is_on("components") {
            let size = (far - corner).component_mul(&V2::new(0.6, 1.0)).max();
            places.push(corner - V2::new(0.9, 0.4) * size);
        }
        let paper = Paper::around(canvas, &places);
        let shown = (!canvas.hides_results).then_some(result);
        if values.is_on("components") {
            let mut parts = vec![(origin, a, BLUE), (a, if show == DIFFERENCE { -b } else { b }, YELLOW)];
            parts.extend(shown.map(|result| (origin, result, VIOLET)));
            draw_components(canvas, &paper, corner, &parts);
        }

        let inside = (a + result) / 3.0;
        if show == PARALLELOGRAM {
            canvas.polygon([origin, a, result, b], VIOLET.faded(0.1));
            canvas.dashed([a, result], 1.5, YELLOW.faded(0.7));
            canvas.dashed([b, result], 1.5, BLUE.faded(0.7));
        } else if show == DIFFERENCE {
            draw_vector(canvas, &paper, [a, -b, inside], "−b", YELLOW.faded(0.7));
        }
        if let Some(result) = shown {
            if show != PARALLELOGRAM {
                canvas.polygon([origin, a, result], VIOLET.faded(0.1));
            }
            if result != origin {
                canvas.angle(
                    origin,
                    34.0 * paper.point,
                    [0.0, degrees_of(result)],
                    format!("{}°", number(degrees_of(result))),
                    WHITE,
                );
            }
            canvas.line([origin, result * 0.95], 7.0, VIOLET.faded(0.3));
            let label = format!("|{name}| = {}", number(result.norm()));
            draw_vector(canvas, &paper, [origin, result, inside], &label, VIOLET);
        }
        draw_vector(canvas, &paper, [origin, a, inside], "a", BLUE);
        draw_vector(canvas, &paper, [b_tail, b, inside], "b", YELLOW);
        paper.write(
            canvas,
            &[
                Term::Columns("a", &[(Some(a), BLUE)]),
                Term::Sign(sign),
                Term::Columns("b", &[(Some(b), YELLOW)]),
                Term::Sign("="),
                Term::Columns(&name, &[(shown, VIOLET)]),
            ],
        );
        canvas.gizmo(origin, degrees_of(a));
        paper.handle(canvas, origin, a, ["ax", "ay"]);
        paper.handle(canvas, b_tail, b, ["bx", "by"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{assert_within, cases};
    use crate::demos::{Shape, V3};

    fn drawn(hides_results: bool) -> Canvas {
        let mut canvas = Canvas { hides_results, ..Canvas::default() };
        Addition.draw(&Values::defaults(DEMO.parameters), &mut canvas);
        canvas
    }

    #[test]
    fn three_along_and_four_up_make_five_and_opposites_have_no_direction() {
        let readouts = DEMO.measure(&[("bx", 0.0), ("by", 4.0)], 0.0);
        assert_eq!(
            ["sum_x", "sum_y", "magnitude", "difference_y"].map(|name| readouts[name]),
            [3.0, 4.0, 5.0, -4.0]
        );
        assert_within(1e-4, readouts["direction_deg"], 53.13);
        let opposite = Values::parse(DEMO.parameters, &["bx=-3", "by=0"]).unwrap();
        assert_eq!(Addition.readouts(&opposite)[3].value(), None);
    }

    #[test]
    fn the_sum_obeys_the_cosine_rule_and_the_parallelogram_law() {
        for settings in cases::<4>(&DEMO, 200) {
            let ([ax, ay, bx, by], got) = (settings.map(|setting| setting.1), DEMO.measure(&settings, 0.0));
            assert_within(1e-9, got["magnitude"], cosine_rule(V2::new(ax, ay), V2::new(bx, by)));
            let diagonals =
                V3::new(got["magnitude"], got["difference_x"], got["difference_y"]).norm_squared();
            assert_within(1e-9, diagonals, 2.0 * (got["length_a"].powi(2) + got["length_b"].powi(2)));
        }
    }

    #[test]
    fn a_tip_snaps_to_round_components() {
        assert_eq!((drawn(false).handles[1].drag)(V3::new(5.02, 0.97, 0.0)), [("bx", 2.0), ("by", 1.0)]);
    }

    #[test]
    fn a_lesson_can_hide_the_sum() {
        let arrows =
            |hides| drawn(hides).shapes.iter().filter(|shape| matches!(shape, Shape::Arrow(_))).count();
        assert_eq!([false, true].map(arrows), [3, 2]);
    }
}
