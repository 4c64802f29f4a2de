//! A cone of sight, tested with one distance and one dot product.

use super::figures;
use crate::demos::palette::{BLUE, GREY, WHITE, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, bearing,
    degrees_of, factor, number,
};
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "flashlight",
    title: msg("Torch and ghosts"),
    summary: msg("One dot product tells a game what is inside a cone of light."),
    guide: msg(
        "Drag the torch, and turn it by the middle of the beam's edge. Carry the marked ghost across the \
         side of the beam: by the game's rule it shows just as f·d passes cos α, where f and d are 1 long. \
         What happens to cos α when the half-angle passes 90°?",
    ),
    parameters: &[
        Parameter::new("range", msg("Range"), "m", [0.0, 5.0, 100.0]).live(),
        Parameter::new("half_angle_deg", msg("Half-angle α"), "°", [0.0, 60.0, 180.0]).live(),
        Parameter::new("facing_deg", msg("Facing"), "°", [-360.0, 0.0, 360.0]).live(),
        Parameter::new("torch_x", msg("Torch x"), "m", [-20.0, -2.0, 20.0]).live(),
        Parameter::new("torch_y", msg("Torch y"), "m", [-20.0, 0.0, 20.0]).live(),
        Parameter::new("ghost_x", msg("Ghost x"), "m", [-20.0, 1.2, 20.0]).live(),
        Parameter::new("ghost_y", msg("Ghost y"), "m", [-20.0, 2.4, 20.0]).live(),
    ],
    plots: &[Plot { title: msg("Ghosts in the light"), readouts: &["visible"] }],
    turnable: false,
    step_seconds: 1.0 / 60.0,
    preview_seconds: 1.0,
    start: |_| Box::new(Ghosts { seconds: 0.0 }),
};

/// Half the width and height of the view.
const ROOM: V2 = V2::new(9.0, 4.8);
/// Each ghost but the marked one circles one of these places.
const CIRCLE_CENTRES: [[f64; 2]; 10] = [
    [1.0, -1.9],
    [-0.2, -3.6],
    [3.4, -1.2],
    [4.6, 3.2],
    [6.0, 0.3],
    [7.6, -3.0],
    [7.8, 3.0],
    [-4.2, 3.1],
    [-7.4, 0.9],
    [-5.4, -2.9],
];

struct Torch {
    position: V2,
    facing: V2,
    range: f64,
    half_angle_deg: f64,
}

impl Torch {
    fn new(values: &Values) -> Self {
        Self {
            position: V2::new(values.get("torch_x"), values.get("torch_y")),
            facing: bearing(values.get("facing_deg")),
            range: values.get("range"),
            half_angle_deg: values.get("half_angle_deg"),
        }
    }

    /// A ghost on the lens itself counts as straight ahead.
    fn direction_to(&self, ghost: V2) -> V2 {
        (ghost - self.position).try_normalize(1e-9).unwrap_or(self.facing)
    }

    fn threshold(&self) -> f64 {
        self.half_angle_deg.to_radians().cos()
    }

    fn lights(&self, ghost: V2) -> bool {
        (ghost - self.position).norm() <= self.range
            && self.facing.dot(&self.direction_to(ghost)) > self.threshold()
    }
}

#[derive(Clone)]
struct Ghosts {
    seconds: f64,
}

fn marked_ghost(values: &Values) -> V2 {
    V2::new(values.get("ghost_x"), values.get("ghost_y"))
}

impl Ghosts {
    fn positions(&self, values: &Values) -> impl Iterator<Item = V2> {
        let circling = |(centre, index)| {
            V2::from(centre) + bearing(40.0 * self.seconds + 137.0 * f64::from(index)) * 0.6
        };
        CIRCLE_CENTRES.into_iter().zip(0_u8..).map(circling).chain([marked_ghost(values)])
    }
}

impl Simulation for Ghosts {
    fn step(&mut self, _: &Values, seconds: f64) {
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (torch, ghost) = (Torch::new(values), marked_ghost(values));
        let visible = self.positions(values).filter(|&ghost| torch.lights(ghost)).count();
        let direction = torch.direction_to(ghost);
        vec![
            Readout::new("visible", msg("Ghosts visible"), "", visible as f64),
            Readout {
                has_value: ghost != torch.position,
                ..Readout::new("dot", msg("f·d = cos θ"), "", torch.facing.dot(&direction))
                    .predicted(bearing(degrees_of(direction) - values.get("facing_deg")).x)
            },
            Readout::new("threshold", msg("cos α"), "", torch.threshold()),
            Readout::new("distance", msg("Distance"), "m", (ghost - torch.position).norm()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let (torch, ghost) = (Torch::new(values), marked_ghost(values));
        let (direction, distance) = (torch.direction_to(ghost), (ghost - torch.position).norm());
        let dot = torch.facing.dot(&direction);
        let (is_in_cone, is_in_range) = (dot > torch.threshold(), distance <= torch.range);
        let [fx, fy, dx, dy, angle] =
            [torch.facing.x, torch.facing.y, direction.x, direction.y, torch.half_angle_deg].map(factor);
        let [dot, threshold, distance, range] = [dot, torch.threshold(), distance, torch.range].map(number);
        if ghost == torch.position {
            return vec![
                tr("A ghost on the lens has no direction, and the game counts it as straight ahead").into(),
            ];
        }
        vec![
            format!("f·d = {fx} × {dx} + {fy} × {dy} = {dot}"),
            if is_in_cone {
                tr!("cos α = cos {angle}° = {threshold}, and f·d is more: inside the cone", angle, threshold)
            } else {
                tr!(
                    "cos α = cos {angle}° = {threshold}, and f·d is no more: outside the cone",
                    angle,
                    threshold
                )
            },
            if is_in_range {
                tr!("The ghost is {distance} m away, within the range of {range} m", distance, range)
            } else {
                tr!("The ghost is {distance} m away, beyond the range of {range} m", distance, range)
            },
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([marked_ghost(values), Torch::new(values).position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (torch, ghost, facing_deg) = (Torch::new(values), marked_ghost(values), values.get("facing_deg"));
        let Torch { position, facing, range, half_angle_deg } = torch;
        let rim: Vec<_> =
            Canvas::arc(position, range, facing_deg - half_angle_deg, facing_deg + half_angle_deg).collect();
        let in_view = rim.iter().chain([&position, &ghost]);
        let (least, greatest) =
            in_view.fold((-ROOM, ROOM), |(low, high), point| (low.inf(point), high.sup(point)));
        canvas.frame(least, greatest);
        canvas.grid();
        let dim_rim = rim.iter().map(|&point| (point, YELLOW.faded(0.1)));
        canvas.shaded(std::iter::once((position, YELLOW.faded(0.55))).chain(dim_rim));
        canvas.line([&[position], &rim[..], &[position]].concat(), 1.5, YELLOW);
        for ghost in self.positions(values) {
            figures::ghost(canvas, ghost, torch.lights(ghost));
        }
        figures::torch(canvas, position, facing_deg);

        canvas.dashed([position, ghost], 1.0, BLUE);
        canvas.dashed([position, position + facing * range], 1.0, GREY);
        canvas.angle(position, 1.1, [facing_deg - half_angle_deg, facing_deg], "α", YELLOW);
        canvas.arrow(position, facing * 2.2, Quantity::Other(WHITE), "f");
        canvas.arrow(position, torch.direction_to(ghost) * 2.2, Quantity::Other(BLUE), "d");
        let verdict = if torch.lights(ghost) { tr_as("ghost", "seen") } else { tr_as("ghost", "hidden") };
        canvas.result(ghost + V2::y() * 0.6, verdict, BLUE, Anchor::Above);

        // The grip hangs below the ghost, so that it does not hide the face.
        canvas.handle(ghost - V2::y() * 0.6, |to| vec![("ghost_x", to.x), ("ghost_y", to.y + 0.6)]);
        canvas.handle(position, |to| vec![("torch_x", to.x), ("torch_y", to.y)]);
        canvas.handle(position + facing * range, move |to| {
            vec![("facing_deg", degrees_of(to.xy() - position))]
        });
        canvas.handle(rim[0], move |to| {
            let edge = to.xy() - position;
            vec![("half_angle_deg", edge.angle(&facing).to_degrees()), ("range", edge.norm())]
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn the_dot_product_agrees_with_comparing_angles() {
        let mut random = Random::new(1, 0);
        let mut between = |low, high| f64::from(random.range(low, high));
        for _ in 0..2000 {
            let (facing_deg, off_axis, distance) =
                (between(-360.0, 360.0), between(-180.0, 180.0), between(0.1, 100.0));
            let (position, range) =
                (V2::new(between(-20.0, 20.0), between(-20.0, 20.0)), between(0.0, 100.0));
            let torch =
                Torch { position, facing: bearing(facing_deg), range, half_angle_deg: between(0.0, 180.0) };
            let expected = distance < range && off_axis.abs() < torch.half_angle_deg;
            assert_eq!(torch.lights(position + bearing(facing_deg + off_axis) * distance), expected);
        }
    }

    #[test]
    fn counts_every_ghost_in_a_full_circle_and_none_in_the_dark() {
        assert_eq!(DEMO.measure(&[("range", 100.0), ("half_angle_deg", 180.0)], 1.0)["visible"], 11.0);
        assert_eq!(DEMO.measure(&[("range", 0.0)], 1.0)["visible"], 0.0);
    }
}
