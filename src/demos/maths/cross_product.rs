//! The sign of a cross product tells a landing on a brick from a blow beneath it.

use super::figures;
use crate::demos::palette::{BLUE, DARK, GRASS, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, GRAVITY, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values,
    bearing, factor, number, tuple,
};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "cross-product",
    title: msg("Above or below?"),
    summary: msg("The sign of a cross product tells a game if a brick breaks."),
    guide: msg(
        "Drag the marker on the ground to lead the jumper, and the upper one to set how high it jumps. The \
         vector e lies along the nearest brick and r points to the jumper. The game's rule is that where e \
         × r is positive the brick holds, and otherwise a touch breaks it.",
    ),
    parameters: &[
        Parameter::new("jumper_x", msg("Run to"), "m", [-7.0, 4.0, 7.0]).live(),
        Parameter::new("jump_speed", msg("Jump speed"), "m/s", [0.0, 8.0, 20.0]).live(),
        Parameter::new("run_speed", msg("Running speed"), "m/s", [0.0, 2.5, 20.0]).live(),
    ],
    plots: &[Plot { title: msg("Cross product e × r (m²)"), readouts: &["cross_z"] }],
    turnable: false,
    step_seconds: 1.0 / 240.0,
    preview_seconds: 4.6,
    start: |_| Box::new(Jumper { position: V2::new(-7.0, JUMPER_HALF_SIZE.y), ..Jumper::default() }),
};

/// Half the width and half the height of the jumper, and then of a brick.
const JUMPER_HALF_SIZE: V2 = V2::new(0.3, 0.5);
const BRICK_HALF_SIZE: V2 = V2::new(0.5, 0.3);
const BRICKS: [[f64; 2]; 8] =
    [[-5.0, 2.0], [-4.0, 2.0], [-3.0, 2.0], [-2.0, 2.0], [3.0, 2.8], [4.0, 2.8], [5.0, 2.8], [6.0, 2.8]];
const REST_SECONDS: f64 = 0.5;
const MENDING_SECONDS: f64 = 4.0;

/// The z of e × r, where e is the brick's edge and r runs from the brick to the jumper.
fn cross_z(brick: usize, jumper: V2) -> f64 {
    V2::x().perp(&(jumper - V2::from(BRICKS[brick])))
}

fn overlaps(brick: usize, jumper: V2) -> bool {
    // The allowance lets the jumper stand on a brick without being in it.
    (jumper - V2::from(BRICKS[brick])).abs() < (BRICK_HALF_SIZE + JUMPER_HALF_SIZE).add_scalar(-1e-9)
}

#[derive(Clone, Default)]
struct Jumper {
    position: V2,
    velocity: V2,
    airborne: bool,
    rest_left: f64,
    /// For each brick that is broken, the seconds since.
    broken_for: [Option<f64>; BRICKS.len()],
    bricks_broken: u32,
    /// The height and the upward speed at which the latest jump began, and how far it has risen.
    take_off_y: f64,
    take_off_speed: f64,
    rise: f64,
}

impl Jumper {
    fn whole_bricks(&self) -> impl Iterator<Item = usize> {
        (0..BRICKS.len()).filter(|&brick| self.broken_for[brick].is_none())
    }

    fn nearest_brick(&self) -> usize {
        let distance = |brick: usize| (self.position - V2::from(BRICKS[brick])).norm();
        self.whole_bricks().min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    fn brick_at(&self, position: V2) -> Option<usize> {
        self.whole_bricks().find(|&brick| overlaps(brick, position))
    }

    fn run(&mut self, values: &Values, seconds: f64) {
        let reach = values.get("run_speed") * seconds;
        let wanted = (values.get("jumper_x") - self.position.x).clamp(-reach, reach);
        let stride = if self.brick_at(self.position + V2::x() * wanted).is_none() { wanted } else { 0.0 };
        self.position.x += stride;
        self.velocity.x = stride / seconds;
    }

    fn fall(&mut self, seconds: f64) {
        self.position.y += (self.velocity.y - GRAVITY * seconds / 2.0) * seconds;
        self.velocity.y -= GRAVITY * seconds;
        self.rise = self.rise.max(self.position.y - self.take_off_y);
        let mut floor = JUMPER_HALF_SIZE.y;
        while let Some(brick) = self.brick_at(self.position) {
            if cross_z(brick, self.position) > 0.0 {
                floor += BRICKS[brick][1] + BRICK_HALF_SIZE.y;
                break;
            }
            (self.broken_for[brick], self.velocity.y) = (Some(0.0), 0.0);
            self.bricks_broken += 1;
        }
        self.airborne = self.position.y > floor;
        if !self.airborne {
            (self.position.y, self.velocity.y) = (floor, 0.0);
            self.rest_left -= seconds;
        }
    }

    fn draw_bricks(&self, canvas: &mut Canvas) {
        for (centre, broken_for) in BRICKS.map(V2::from).into_iter().zip(self.broken_for) {
            let Some(age) = broken_for else {
                figures::brick(canvas, centre, BRICK_HALF_SIZE);
                continue;
            };
            canvas.rectangle(centre, (BRICK_HALF_SIZE * 1.9).into(), 0.0, WOOD.faded(0.12));
            for degrees in [35.0, 70.0, 110.0, 145.0].into_iter().filter(|_| age < 1.0) {
                let shard =
                    centre + bearing(degrees) * (0.3 + 4.0 * age) - V2::y() * GRAVITY * age * age / 2.0;
                canvas.rectangle(
                    shard,
                    [0.35, 0.22],
                    degrees * (1.0 + 5.0 * age),
                    WOOD.faded(1.0 - age * age),
                );
            }
        }
    }
}

impl Simulation for Jumper {
    fn step(&mut self, values: &Values, seconds: f64) {
        if !self.airborne && self.rest_left <= 0.0 {
            self.velocity.y = values.get("jump_speed");
            (self.take_off_y, self.take_off_speed) = (self.position.y, self.velocity.y);
            (self.rest_left, self.rise) = (REST_SECONDS, 0.0);
        }
        self.run(values, seconds);
        self.fall(seconds);
        for (brick, broken_for) in self.broken_for.iter_mut().enumerate() {
            let stays_broken = |age: &f64| *age < MENDING_SECONDS || overlaps(brick, self.position);
            *broken_for = broken_for.map(|age| age + seconds).filter(stays_broken);
        }
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let brick = self.nearest_brick();
        vec![
            Readout::new("cross_z", msg("Cross product e × r"), "m²", cross_z(brick, self.position)),
            Readout::new("rise", msg("Height of jump"), "m", self.rise),
            Readout::new(
                "free_rise",
                msg("Free jump, v²/2g"),
                "m",
                self.take_off_speed.powi(2) / (2.0 * GRAVITY),
            ),
            Readout::new("broken", msg("Bricks broken"), "", self.bricks_broken.into()),
        ]
    }

    fn formula(&self, _: &Values) -> Vec<String> {
        let brick = self.nearest_brick();
        let (r, cross) = (self.position - V2::from(BRICKS[brick]), cross_z(brick, self.position));
        let verdict = if cross > 0.0 {
            tr("Positive: the jumper is above, so by the game's rule the brick holds")
        } else {
            tr("Not positive: the jumper is not above, so by the game's rule a touch breaks the brick")
        };
        let ([x, y], r, cross) = ([r.x, r.y].map(factor), tuple(&r), number(cross));
        vec![
            tr!("e × r = {e} × {r} = 1 × {y} − 0 × {x} = {cross} m²", e = tuple(&V2::x()), r, y, x, cross),
            verdict.into(),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.position])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (apex, target) = (values.get("jump_speed").powi(2) / (2.0 * GRAVITY), values.get("jumper_x"));
        let top = (apex + 3.6).max(self.position.y + 1.0).max(6.0);
        canvas.frame([-7.6, -0.7], [7.6, top]);
        canvas.gradient([-40.0, 0.0], [40.0, top], STEEL.faded(0.45), STEEL.faded(0.0));
        for (x, radius) in [(-9.0, 3.0), (-5.0, 1.4), (0.5, 2.2), (7.5, 1.8)] {
            canvas.polygon(Canvas::arc(V2::x() * x, radius, 0.0, 180.0), GRASS.faded(0.25));
        }
        canvas.gradient([-40.0, -2.0], [40.0, 0.0], DARK, GRASS);
        self.draw_bricks(canvas);
        figures::jumper(canvas, self.position, self.airborne);

        let brick = self.nearest_brick();
        let (centre, cross) = (V2::from(BRICKS[brick]), cross_z(brick, self.position));
        let product = number(cross);
        let (verdict, colour) = match cross {
            0.0 => (tr!("e × r = {product} m²: level", product), RED),
            ..0.0 => (tr!("e × r = {product} m²: below", product), RED),
            _ => (tr!("e × r = {product} m²: above", product), BLUE),
        };
        canvas.dashed([[-7.6, centre.y], [7.6, centre.y]], 1.0, GREY);
        if !canvas.hides_results {
            canvas.polygon(
                [centre, centre + V2::x(), self.position + V2::x(), self.position],
                colour.faded(0.25),
            );
            canvas.heading([0.0, top], verdict, Anchor::Below);
        }
        canvas.arrow(centre, V2::x(), Quantity::Other(WHITE), "e");
        canvas.arrow(centre, self.position - centre, Quantity::Other(YELLOW), "");
        canvas.text((centre + self.position) / 2.0, "r", YELLOW, Anchor::Left);
        canvas.scale_arrows(Quantity::Velocity, 0.2);
        canvas.arrow(self.position, self.velocity, Quantity::Velocity, "v");
        canvas.text([target, -0.45], tr("run here"), WHITE, Anchor::toward(-V2::x() * target));
        canvas.handle([target, -0.15], |to| vec![("jumper_x", to.x)]);
        canvas.dashed([[0.0, 0.0], [0.0, apex]], 1.0, GREY);
        canvas.text([0.0, apex + 0.2], tr("jump height"), GREY, Anchor::Above);
        canvas.handle([0.0, apex], |to| vec![("jump_speed", (2.0 * GRAVITY * to.y.max(0.0)).sqrt())]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn a_brick_holds_from_above_and_breaks_from_below() {
        let landed = DEMO.measure(&[], 1.5);
        assert!((landed["cross_z"] - 0.8).abs() < 1e-9 && landed["broken"] == 0.0, "{landed:?}");
        let beneath = DEMO.measure(&[], 4.6);
        assert!(beneath["cross_z"] < 0.0 && beneath["broken"] > 0.0, "{beneath:?}");
    }

    #[test]
    fn at_the_top_of_a_free_jump_the_cross_product_is_the_height_above_the_brick() {
        let mut random = Random::new(1, 0);
        for _ in 0..50 {
            let speed = f64::from(random.range(0.1, 20.0));
            let readouts = DEMO.measure(&[("jump_speed", speed), ("run_speed", 0.0)], speed / GRAVITY);
            let apex = speed * speed / (2.0 * GRAVITY);
            assert!((readouts["rise"] / apex - 1.0).abs() < 1e-3);
            assert!((readouts["cross_z"] - (apex - 1.5)).abs() < 1e-6);
        }
    }
}
