//! The angle between two vectors, from their dot product.

use super::plane::vectors;
use crate::demos::palette::{BLUE, GREY, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Metric, Parameter, Quantity, Readout, Simulation, Track, V2, Values, degrees_of,
    factor, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "vector-angle",
    title: msg("Angle of two vectors"),
    summary: msg("The dot product gives the angle, once divided by the lengths."),
    guide: msg(
        "Drag either tip, and find where the dot product is 0 and where it turns negative. Lengthen a \
         vector: the angle stays, but a·b changes. That is why a·b must be divided by both lengths to give \
         cos θ.",
    ),
    parameters: &[
        Parameter::new("ax", msg("a, along x"), "", [-100.0, 4.0, 100.0]).live(),
        Parameter::new("ay", msg("a, along y"), "", [-100.0, 0.5, 100.0]).live(),
        Parameter::new("bx", msg("b, along x"), "", [-100.0, 2.0, 100.0]).live(),
        Parameter::new("by", msg("b, along y"), "", [-100.0, 2.5, 100.0]).live(),
    ],
    plots: &[],
    turnable: false,
    step_seconds: 1.0 / 30.0,
    preview_seconds: 0.0,
    start: |_| Box::new(VectorAngle),
};

#[derive(Clone)]
struct VectorAngle;

fn acos_deg(cosine: f64) -> f64 {
    cosine.clamp(-1.0, 1.0).acos().to_degrees()
}

/// The angle between a and b. There is none if either is zero, since that has no direction.
fn angle_deg(a: V2, b: V2) -> Option<f64> {
    Some(acos_deg(a.try_normalize(0.0)?.dot(&b.try_normalize(0.0)?)))
}

/// The turn from a to b the short way round, worked out from their bearings alone.
fn turn_deg(a: V2, b: V2) -> f64 {
    (degrees_of(b) - degrees_of(a) + 180.0).rem_euclid(360.0) - 180.0
}

impl Simulation for VectorAngle {
    fn step(&mut self, _: &Values, _: f64) {}

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let [a, b] = vectors(values);
        let (angle, turn, lengths) = (angle_deg(a, b), turn_deg(a, b), a.norm() * b.norm());
        vec![
            Readout::new("dot", msg("Dot a·b"), "", a.dot(&b)).predicted(lengths * turn.to_radians().cos()),
            Readout::new("cross", msg("Cross a × b"), "", a.perp(&b))
                .predicted(lengths * turn.to_radians().sin()),
            Readout::if_any("angle_deg", msg("Angle θ"), "°", angle).predicted(angle.map(|_| turn.abs())),
            Readout::if_any(
                "projection",
                msg("b along a"),
                "",
                a.try_normalize(0.0).map(|along| along.dot(&b)),
            ),
            Readout {
                has_value: a.dot(&b).abs() <= 1.0,
                ..Readout::new(
                    "unnormalised_deg",
                    msg("θ if lengths are forgotten"),
                    "°",
                    acos_deg(a.dot(&b)),
                )
            },
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [a, b] = vectors(values);
        let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(factor);
        let (dot, [above, length_a, length_b]) =
            (number(a.dot(&b)), [a.dot(&b), a.norm(), b.norm()].map(factor));
        let mistake = if a.dot(&b).abs() <= 1.0 {
            tr!(
                "A common slip is to forget the lengths: cos⁻¹({dot}) = {angle}°",
                dot,
                angle = number(acos_deg(a.dot(&b)))
            )
        } else {
            tr!("Forget the lengths and there is no answer: no angle has a cosine of {dot}", dot)
        };
        vec![
            format!("a·b = {ax} × {bx} + {ay} × {by} = {dot}"),
            angle_deg(a, b).map_or(
                tr("A zero vector has no direction, so there is no angle").into(),
                |angle| {
                    format!(
                        "θ = cos⁻¹(a·b / (|a| × |b|)) = cos⁻¹({above} / ({length_a} × {length_b})) = {}°",
                        number(angle)
                    )
                },
            ),
            mistake,
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of(vectors(values))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (origin, [a, b]) = (V2::zeros(), vectors(values));
        let (along, size) = (a.try_normalize(0.0).unwrap_or_default(), a.norm().max(b.norm()).max(0.1));
        let foot = along * along.dot(&b);
        let corners = [a, b, a + b, foot];
        let (least, greatest) =
            corners.iter().fold((origin, origin), |(low, high), tip| (low.inf(tip), high.sup(tip)));
        canvas.frame(least.add_scalar(-0.18 * size), greatest.add_scalar(0.12 * size));
        canvas.metric = Metric::new(origin, 1.0, "");
        canvas.grid();
        canvas.polygon([origin, a, a + b, b], STEEL.faded(0.22));
        canvas.result(
            (a + b) * 0.72,
            tr!("area {area}", area = number(a.perp(&b).abs())),
            GREY,
            Anchor::Centre,
        );
        if let Some(angle) = angle_deg(a, b) {
            let (across, side) = ((b - foot).try_normalize(1e-9).unwrap_or_default(), size * 0.05);
            let sweep = [degrees_of(a), degrees_of(a) + turn_deg(a, b)];
            canvas.polygon([origin, foot, b], VIOLET.faded(0.15));
            canvas.dashed([b, foot], 1.5, WHITE);
            canvas.line([-along, across - along, across].map(|corner| foot + corner * side), 1.0, WHITE);
            canvas.line([origin, foot], 9.0, VIOLET.faded(0.7));
            let label = if canvas.hides_results { "θ".into() } else { format!("θ = {}°", number(angle)) };
            canvas.angle(origin, size * 0.2, sweep, label, WHITE);
            let label = tr!("projection {length}", length = number(along.dot(&b)));
            canvas.result(foot / 2.0 - across * side, label, VIOLET, Anchor::toward(-across));
        }
        canvas.arrow(origin, a, Quantity::Other(BLUE), format!("a = {}", tuple(&a)));
        canvas.arrow(origin, b, Quantity::Other(YELLOW), format!("b = {}", tuple(&b)));
        canvas.gizmo(origin, degrees_of(a));
        canvas.handle(a, |to| vec![("ax", to.x), ("ay", to.y)]);
        canvas.handle(b, |to| vec![("bx", to.x), ("by", to.y)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{demos::bearing, math::random::Random};

    fn measure(a: V2, b: V2) -> std::collections::HashMap<&'static str, f64> {
        DEMO.measure(&[("ax", a.x), ("ay", a.y), ("bx", b.x), ("by", b.y)], 0.0)
    }

    #[test]
    fn gives_45_degrees_and_60_without_normalising() {
        let readouts = measure(V2::x(), V2::new(0.5, -0.5));
        for (name, expected) in
            [("angle_deg", 45.0), ("unnormalised_deg", 60.0), ("dot", 0.5), ("cross", -0.5)]
        {
            assert!((readouts[name] - expected).abs() < 1e-9, "{name}");
        }
    }

    #[test]
    fn finds_the_angle_that_two_vectors_were_built_with() {
        let mut random = Random::new(1, 0);
        for _ in 0..200 {
            let [start, turn, length_a, length_b] =
                [(-180.0, 180.0), (-180.0, 180.0), (0.01, 100.0), (0.01, 100.0)]
                    .map(|(low, high)| f64::from(random.range(low, high)));
            let readouts = measure(bearing(start) * length_a, bearing(start + turn) * length_b);
            let products = V2::new(readouts["dot"], readouts["cross"]);
            assert!((readouts["angle_deg"] - turn.abs()).abs() < 1e-5);
            assert!((products - bearing(turn) * length_a * length_b).norm() < 1e-6);
        }
    }

    #[test]
    fn what_has_no_answer_is_a_dash_and_keeps_its_number_for_measure() {
        let readout = |settings: &[&str], index: usize| {
            let readout = VectorAngle.readouts(&Values::parse(DEMO.parameters, settings).unwrap())[index];
            (readout.value(), readout.measured)
        };
        assert_eq!(readout(&["ax=0", "ay=0"], 2), (None, 0.0));
        assert_eq!(readout(&["ax=-4"], 4), (None, 180.0));
    }
}
