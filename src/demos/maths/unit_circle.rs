//! Sine and cosine as the two coordinates of a point on a circle.

use crate::demos::palette::{BLUE, GREY, STEEL, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Metric, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, bearing,
    degrees_of, factor, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "unit-circle",
    title: msg("The unit circle"),
    summary: msg("Sine and cosine are the two shadows of a turning point."),
    guide: msg(
        "Drag the point round the circle and watch its height trace the sine wave. Find the angles where \
         sine and cosine are equal. Then set it turning, and see that the squares always add up to 1.",
    ),
    parameters: &[
        Parameter::new("angle_deg", msg("Angle θ"), "°", [-360.0, 40.0, 360.0]),
        Parameter::new("turn_rate", msg("Turning rate"), "°/s", [-360.0, 0.0, 360.0]).live(),
    ],
    plots: &[Plot { title: msg("Sine and cosine"), readouts: &["sin", "cos"] }],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 2.0,
    start: |values| Box::new(UnitCircle { angle_deg: values.get("angle_deg") }),
};

/// The waves run to the right of the circle, one full turn in this length.
const WAVE_START: f64 = 1.5;
const WAVE_LENGTH: f64 = 2.8;

#[derive(Clone)]
struct UnitCircle {
    angle_deg: f64,
}

impl Simulation for UnitCircle {
    fn step(&mut self, values: &Values, seconds: f64) {
        self.angle_deg = (self.angle_deg + values.get("turn_rate") * seconds) % 360.0;
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let point = bearing(self.angle_deg);
        vec![
            Readout::new("sin", msg("sin θ"), "", point.y),
            Readout::new("cos", msg("cos θ"), "", point.x),
            Readout::new("sum_of_squares", msg("sin²θ + cos²θ"), "", point.norm_squared()).predicted(1.0),
            Readout::new("radians", msg("θ in radians"), "", self.angle_deg.to_radians()),
        ]
    }

    fn formula(&self, _: &Values) -> Vec<String> {
        let point = bearing(self.angle_deg);
        let (angle, [x, y]) = (number(self.angle_deg), [point.x, point.y].map(factor));
        vec![
            tr!("P = (cos({angle}°), sin({angle}°)) = {point}", angle, point = tuple(&point)),
            tr!("sin²θ + cos²θ = {y}² + {x}² = {sum}", y, x, sum = number(point.norm_squared())),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([bearing(self.angle_deg)])
    }

    fn draw(&self, _: &Values, canvas: &mut Canvas) {
        let (origin, point, angle) = (V2::zeros(), bearing(self.angle_deg), self.angle_deg.rem_euclid(360.0));
        let (foot, wave_x) = (V2::x() * point.x, |degrees: f64| WAVE_START + WAVE_LENGTH * degrees / 360.0);
        canvas.frame([-1.35, -1.35], [wave_x(360.0) + 0.2, 1.35]);
        canvas.metric = Metric::new(origin, 1.0, "");
        canvas.disc(origin, 1.0, STEEL.faded(0.2));
        canvas.line([[-1.2, 0.0], [wave_x(360.0), 0.0]], 1.0, GREY);
        canvas.line([[0.0, -1.2], [0.0, 1.2]], 1.0, GREY);
        canvas.line(Canvas::arc(origin, 1.0, 0.0, 360.0), 2.0, WHITE);
        for degrees in [0.0, 90.0, 180.0, 270.0, 360.0] {
            canvas.line([[wave_x(degrees), -1.0], [wave_x(degrees), 1.0]], 1.0, STEEL);
            canvas.text([wave_x(degrees), -1.05], format!("{degrees}°"), GREY, Anchor::Below);
        }
        let wave = |axis: usize| {
            (0..=120)
                .map(move |third| [wave_x(3.0 * f64::from(third)), bearing(3.0 * f64::from(third))[axis]])
        };
        canvas.line(wave(1), 3.0, BLUE);
        canvas.dashed(wave(0), 3.0, YELLOW);
        canvas.text([wave_x(90.0), 1.0], tr("sine"), BLUE, Anchor::Above);
        canvas.text([wave_x(340.0), 1.0], tr("cosine"), YELLOW, Anchor::Above);

        canvas.polygon([origin, foot, point], BLUE.faded(0.15));
        canvas.angle(origin, 0.22, [0.0, self.angle_deg], "θ", WHITE);
        canvas.dashed([origin, foot], 4.0, YELLOW);
        canvas.line([foot, point], 4.0, BLUE);
        canvas.arrow(origin, point, Quantity::Other(WHITE), "P");
        canvas.text(foot / 2.0, tr("cos θ"), YELLOW, Anchor::toward(-V2::y() * point.y));
        canvas.text((foot + point) / 2.0, tr("sin θ"), BLUE, Anchor::toward(foot));
        canvas.dashed([point, V2::new(wave_x(angle), point.y)], 1.0, BLUE);
        canvas.line([[wave_x(angle), -1.0], [wave_x(angle), 1.0]], 1.0, WHITE);
        canvas.dot([wave_x(angle), point.x], 6.0, YELLOW);
        canvas.gizmo(point, self.angle_deg);
        canvas.handle(point, |to| vec![("angle_deg", degrees_of(to.xy()).rem_euclid(360.0))]);
        canvas.handle([wave_x(angle), point.y], |to| {
            vec![("angle_deg", ((to.x - WAVE_START) / WAVE_LENGTH * 360.0).max(0.0))]
        });
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;

    #[test]
    fn gives_the_textbook_values_also_when_turning() {
        for readouts in [
            DEMO.measure(&[("angle_deg", 150.0)], 0.0),
            DEMO.measure(&[("angle_deg", 60.0), ("turn_rate", 45.0)], 2.0),
        ] {
            assert!((readouts["sin"] - 0.5).abs() < 1e-9 && (readouts["cos"] + 0.75_f64.sqrt()).abs() < 1e-9);
        }
    }
}
