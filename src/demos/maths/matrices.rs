//! One matrix moves, turns and stretches a house, and the order of its factors matters.

use nalgebra::{Matrix4, Rotation3};

use super::{figures, transform::Transform};
use crate::demos::palette::{BLUE, GREY, RED, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, ChoiceOption, Demo, Metric, Parameter, Quantity, Readout, Simulation, Track, V2, V3,
    Values, bearing, degrees_of, number, tuple,
};
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "matrices",
    title: msg("Matrices"),
    summary: msg("Scale, rotate, translate: one matrix, and order matters."),
    guide: msg(
        "Drag the house by its middle and watch the last column; drag the outer grip to turn it. The same \
         three matrices in another order put it somewhere else. Try a negative scale, then make the two \
         sides agree.",
    ),
    parameters: &[
        Parameter::new("tx", msg("Move x"), "m", [-100.0, 2.0, 100.0]).live(),
        Parameter::new("ty", msg("Move y"), "m", [-100.0, 1.0, 100.0]).live(),
        Parameter::new("tz", msg("Move z"), "m", [-100.0, 0.0, 100.0]).live(),
        Parameter::new("rx_deg", msg("Turn about x"), "°", [-360.0, 45.0, 360.0]).live(),
        Parameter::new("ry_deg", msg("Turn about y"), "°", [-360.0, 0.0, 360.0]).live(),
        Parameter::new("rz_deg", msg("Turn about z"), "°", [-360.0, 45.0, 360.0]).live(),
        Parameter::new("sx", msg("Scale x"), "", [-100.0, 3.0, 100.0]).live(),
        Parameter::new("sy", msg("Scale y"), "", [-100.0, 3.0, 100.0]).live(),
        Parameter::new("sz", msg("Scale z"), "", [-100.0, 3.0, 100.0]).live(),
        Parameter::new("px", msg("Point x"), "m", [-100.0, 0.5, 100.0]).live(),
        Parameter::new("py", msg("Point y"), "m", [-100.0, 0.5, 100.0]).live(),
        Parameter::new("pz", msg("Point z"), "m", [-100.0, 0.5, 100.0]).live(),
        Parameter::choice("wrong_order", msg("Other order"), &WRONG_ORDER_OPTIONS, 0).live(),
        Parameter::new("view_deg", msg("View from"), "°", [-60.0, 25.0, 60.0]).live(),
    ],
    plots: &[],
    // The matrices must stay put beneath the scenes, so each scene is turned here and not by the view.
    turnable: false,
    step_seconds: 1.0 / 30.0,
    preview_seconds: 0.0,
    start: |_| Box::new(Matrices),
};

const WRONG_ORDER_OPTIONS: [ChoiceOption; 3] =
    [ChoiceOption::new("SRT", "S·R·T"), ChoiceOption::new("RTS", "R·T·S"), ChoiceOption::new("TSR", "T·S·R")];
/// For each of those options, its factors from left to right, as indices into T, R and S.
const WRONG_ORDERS: [[usize; 3]; 3] = [[2, 1, 0], [1, 0, 2], [0, 2, 1]];
/// The layout, in units that grow with the scene: the size of one scene, and how far apart the two stand.
const SCENE: V2 = V2::new(8.0, 6.6);
const PANEL_SPACING: f64 = 9.8;

#[derive(Clone)]
struct Matrices;

fn transform(values: &Values) -> Transform {
    Transform {
        position: values.vector(["tx", "ty", "tz"]),
        degrees: values.vector(["rx_deg", "ry_deg", "rz_deg"]),
        scale: values.vector(["sx", "sy", "sz"]),
    }
}

fn point(values: &Values) -> V3 {
    values.vector(["px", "py", "pz"])
}

fn view(values: &Values) -> Rotation3<f64> {
    Rotation3::new(V3::x() * 0.3) * Rotation3::new(V3::y() * -values.get("view_deg").to_radians())
}

fn apply(matrix: &Matrix4<f64>, point: V3) -> V3 {
    (matrix * point.push(1.0)).xyz()
}

/// The axes, the house as it was and as it is, and the point. `show` takes the world to the canvas.
fn draw_scene(canvas: &mut Canvas, matrix: &Matrix4<f64>, point: V3, unit: f64, show: impl Fn(V3) -> V3) {
    let origin = show(V3::zeros());
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        canvas.arrow(origin, show(V3::ith(axis, 2.6 * unit)) - origin, Quantity::Other(GREY), name);
    }
    figures::house(canvas, &show, [STEEL; 2]);
    figures::house(canvas, |corner| show(apply(matrix, corner)), [BLUE, RED]);
    canvas.arrow(origin, show(apply(matrix, V3::zeros())) - origin, Quantity::Other(YELLOW), "");
    let moved = show(apply(matrix, point));
    canvas.dashed([show(point), moved], 1.0, VIOLET);
    canvas.dot(show(point), 3.0, VIOLET);
    canvas.dot(moved, 5.0, WHITE);
    canvas.text(moved, "M·p", WHITE, Anchor::Right);
}

/// Where the two orders and their matrices go, in units of the scene's size.
struct Layout {
    /// From the first order to the second.
    spacing: V2,
    /// The least and greatest corner of all that one order takes up.
    extent: [V2; 2],
    /// The top left corner of a matrix, and the size of one of its cells.
    corner: V2,
    cell: V2,
    /// Where a matrix's name goes, and which side of that place.
    name: (V2, Anchor),
    /// Numbers are rounded to this many decimals, so that they fit their cells.
    decimals: i32,
}

/// The orders side by side, each over its matrix.
const WIDE: Layout = Layout {
    spacing: V2::new(PANEL_SPACING, 0.0),
    extent: [V2::new(-4.9, -6.7), V2::new(4.9, 3.6)],
    corner: V2::new(-2.7, -3.65),
    cell: V2::new(1.79, 0.75),
    name: (V2::new(-2.8, -5.15), Anchor::Left),
    decimals: 4,
};

/// One order over the other, each beside its matrix.
const NARROW: Layout = Layout {
    spacing: V2::new(0.0, -7.3),
    extent: [V2::new(-4.7, -3.45), V2::new(15.6, 3.6)],
    corner: V2::new(5.1, 1.9),
    cell: V2::new(2.6, 1.25),
    name: (V2::new(10.3, 1.9), Anchor::Above),
    decimals: 2,
};

/// Four rows of numbers in brackets. The translation has its own colour. `place` takes the layout to the canvas.
fn draw_matrix(
    canvas: &mut Canvas,
    matrix: &Matrix4<f64>,
    name: &str,
    layout: &Layout,
    place: impl Fn(V2) -> V2,
) {
    let at = |column: f64, row: f64| place(layout.corner + layout.cell.component_mul(&V2::new(column, -row)));
    canvas.heading(place(layout.name.0), name, layout.name.1);
    for (row, column) in (0..4).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let colour = if row == 3 { GREY } else { [WHITE, WHITE, WHITE, YELLOW][column] };
        let scale = 10.0_f64.powi(layout.decimals);
        let text = number((matrix[(row, column)] * scale).round() / scale);
        let text = if canvas.hides_results { "?".into() } else { text };
        canvas.text(at(column as f64 + 0.5, row as f64 + 0.5), text, colour, Anchor::Centre);
    }
    for (edge, tip) in [(0.0, 0.11), (4.0, 3.89)] {
        canvas.line([at(tip, 0.0), at(edge, 0.0), at(edge, 4.0), at(tip, 4.0)], 1.5, WHITE);
    }
}

impl Simulation for Matrices {
    fn step(&mut self, _: &Values, _: f64) {}

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (transform, point) = (transform(values), point(values));
        let moved = apply(&transform.matrix(), point);
        let in_stages = transform.position + transform.rotation() * transform.scale.component_mul(&point);
        vec![
            Readout::new("x", msg("x of M·p"), "m", moved.x).predicted(in_stages.x),
            Readout::new("y", msg("y of M·p"), "m", moved.y).predicted(in_stages.y),
            Readout::new("z", msg("z of M·p"), "m", moved.z).predicted(in_stages.z),
            Readout::new("determinant", msg("Determinant"), "", transform.matrix().determinant())
                .predicted(transform.scale.product()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (matrix, point) = (transform(values).matrix(), point(values));
        let extracted = Transform::extracted_from(&matrix).map_or(
            tr("A scale of 0 flattens the house, so its angles cannot be read back").into(),
            |Transform { position, degrees, scale }| {
                let [position, angles, scale] = [position, degrees, scale].map(|part| tuple(&part));
                tr!(
                    "Read back from M: position {position}, angles {angles}°, scale {scale}",
                    position,
                    angles,
                    scale
                )
            },
        );
        vec![
            tr!(
                "M = T·Ry·Rx·Rz·S takes {point} to {image}",
                point = tuple(&point),
                image = tuple(&apply(&matrix, point))
            ),
            extracted,
        ]
    }

    /// The scene is turned here and not by the view, so these places are as seen, like all that the ruler measures.
    fn tracks(&self, values: &Values) -> Vec<Track> {
        let transform = transform(values);
        Track::of(
            [apply(&transform.matrix(), point(values)), transform.position].map(|place| view(values) * place),
        )
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (transform, point) = (transform(values), point(values));
        let chosen = values.choice("wrong_order");
        let (wrong_name, order) = (WRONG_ORDER_OPTIONS[chosen].caption, WRONG_ORDERS[chosen]);
        let matrices =
            [transform.matrix(), order.map(|factor| transform.factors()[factor]).into_iter().product()];
        let view = view(values);
        canvas.metric = Metric::new(V2::zeros(), 1.0, msg_as("unit", "m as seen"));

        let corners =
            (0..8).map(|bits| V3::from_fn(|axis, _| [-0.5, [0.5, 1.0, 0.5][axis]][bits >> axis & 1]));
        let moved = corners
            .chain([point])
            .flat_map(|corner| [corner, apply(&matrices[0], corner), apply(&matrices[1], corner)]);
        let (least, greatest) = moved
            .map(|corner| (view * corner).xy())
            .fold((V2::zeros(), V2::zeros()), |(low, high), corner| (low.inf(&corner), high.sup(&corner)));
        let (middle, unit) = ((least + greatest) / 2.0, (greatest - least).component_div(&SCENE).max());
        let layout = if canvas.is_narrow { &NARROW } else { &WIDE };
        let [least, greatest] = layout.extent;
        canvas.frame(
            middle + least.inf(&(least + layout.spacing)) * unit,
            middle + greatest.sup(&(greatest + layout.spacing)) * unit,
        );
        for (panel, (name, caption)) in
            [("T·R·S", tr("usual order")), (wrong_name, tr("another order"))].into_iter().enumerate()
        {
            let shift = layout.spacing * unit * panel as f64;
            let at = |x: f64, y: f64| middle + shift + V2::new(x, y) * unit;
            canvas.gradient(
                at(-4.7, -3.45).into(),
                at(4.7, 3.6).into(),
                STEEL.faded(0.22),
                STEEL.faded(0.08),
            );
            canvas.text(at(-4.6, 3.1), caption, [WHITE, RED][panel], Anchor::Right);
            draw_scene(canvas, &matrices[panel], point, unit, |world| view * world + shift.push(0.0));
            draw_matrix(canvas, &matrices[panel], name, layout, |place| at(place.x, place.y));
        }

        let centre = view * transform.position;
        canvas.gizmo_3d(centre, view * transform.rotation());
        // The view is never edge on, so a place on the canvas is one place in the plane z = tz.
        let (from_canvas, depth) = (
            view.matrix().fixed_view::<2, 2>(0, 0).try_inverse().unwrap_or_default(),
            view * V3::z() * transform.position.z,
        );
        canvas.handle(centre, move |to| {
            let position = from_canvas * (to - depth).xy();
            vec![("tx", position.x), ("ty", position.y)]
        });
        let grip = centre.xy() + bearing(transform.degrees.z) * 2.4 * unit;
        canvas.dashed([centre.xy(), grip], 1.0, GREY);
        canvas.handle(grip, move |to| vec![("rz_deg", degrees_of((to - centre).xy()))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn gives_the_worked_example() {
        let example = Transform {
            position: V3::new(2.0, 1.0, 0.0),
            degrees: V3::new(45.0, 0.0, 45.0),
            scale: V3::repeat(3.0),
        };
        let rows = [
            [2.12132, -2.12132, 0.0, 2.0],
            [1.5, 1.5, -2.12132, 1.0],
            [1.5, 1.5, 2.12132, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ];
        assert!((example.matrix() - Matrix4::from(rows).transpose()).amax() < 1e-5);
    }

    #[test]
    fn the_point_is_scaled_then_turned_about_z_x_and_y_then_moved() {
        let mut random = Random::new(1, 0);
        for _ in 0..200 {
            let settings: Vec<_> = DEMO.parameters[..12]
                .iter()
                .map(|each| (each.name, f64::from(random.range(each.min as f32, each.max as f32))))
                .collect();
            let [position, degrees, scale, point] =
                [0, 3, 6, 9].map(|first| V3::from_fn(|axis, _| settings[first + axis].1));
            let mut expected = point.component_mul(&scale);
            for [axis, u, v] in [[2, 0, 1], [0, 1, 2], [1, 2, 0]] {
                let (sin, cos) = degrees[axis].to_radians().sin_cos();
                (expected[u], expected[v]) =
                    (cos * expected[u] - sin * expected[v], sin * expected[u] + cos * expected[v]);
            }
            let readouts = DEMO.measure(&settings, 0.0);
            assert!(
                (V3::from(["x", "y", "z"].map(|name| readouts[name])) - expected - position).norm() < 1e-6
            );
        }
    }
}
