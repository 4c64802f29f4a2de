//! A door seen from above, shot at a point and an angle: τ = r × F.

use crate::demos::palette::{BLUE, DARK, FORCE, GREY, RED, STEEL, WHITE, WOOD, YELLOW};
use crate::demos::{
    Anchor, Canvas, Demo, Metric, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, amount,
    bearing, degrees_of, factor, number, without_noise,
};
use crate::physics::{Freedom, PlanarBox, Rigidbody3D, RigidbodyWorld};
use crate::words::{msg, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "torque-door",
    title: msg("Torque on a door"),
    summary: msg("Where and how you hit a door decides if it opens."),
    guide: msg(
        "Drag the point of impact along the door, and the gun round it to either side. Only the part of the \
         force across the door turns it. Find the weakest shot that beats the latch.",
    ),
    parameters: &[
        Parameter::new("radius", msg("Distance r"), "m", [0.0, 2.0, 10.0]),
        Parameter::new("force", msg("Force F"), "N", [0.0, 90.0, 1000.0]),
        Parameter::new("angle_deg", msg("Angle θ"), "°", [-360.0, 60.0, 360.0]),
        Parameter::new("threshold", msg("Latch holds up to"), "N·m", [0.0, 100.0, 1000.0]),
    ],
    plots: &[Plot { title: msg("Door's angle (°)"), readouts: &["door_deg"] }],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 0.7,
    start: |values| Box::new(Door::new(values)),
};

const MASS: f64 = 20.0;
const THICKNESS: f64 = 0.16;
/// The door's width in metres. It is made wider only to reach a farther point of impact.
const WIDTH: f64 = 3.0;
const WIDEST_SWING_DEG: f64 = 120.0;
/// The shot lands, and stops pushing, at these times.
const PUSH_SECONDS: [f64; 2] = [0.25, 0.75];
/// On the canvas, the muzzle is `MUZZLE` from the point of impact, plus `ROOT_NEWTON` times the force's root.
const MUZZLE: f64 = 0.5;
const ROOT_NEWTON: f64 = 0.09;

#[derive(Clone)]
struct Door {
    world: RigidbodyWorld,
    leaf: Rigidbody3D,
    /// The torque is measured as Iα on an unlatched copy, so that it is known from the start.
    torque: f64,
    seconds: f64,
}

fn width(values: &Values) -> f64 {
    values.get("radius").max(WIDTH)
}

fn predicted_torque(values: &Values) -> f64 {
    values.get("radius") * values.get("force") * bearing(values.get("angle_deg")).y
}

impl Door {
    fn new(values: &Values) -> Self {
        const TRIAL_SECONDS: f64 = 1e-4;
        let (mut world, width) = (RigidbodyWorld::planar(), width(values));
        let leaf = PlanarBox::new(V2::x() * width / 2.0, [width, THICKNESS], MASS);
        let leaf = world.insert_planar(PlanarBox { freedom: Freedom::SlidesAndTurns, damping: 1.0, ..leaf });
        world.hinge(leaf, V2::zeros(), WIDEST_SWING_DEG.to_radians());
        let shut = Self { world, leaf, torque: 0.0, seconds: 0.0 };
        let mut trial = shut.clone();
        trial.swing(values, values.get("force"), TRIAL_SECONDS);
        let inertia = MASS * (width * width / 3.0 + THICKNESS * THICKNESS / 12.0);
        // The hinge's damping has already taken its share of the spin.
        let spin = trial.world.planar_state(leaf).spin * (1.0 + TRIAL_SECONDS);
        // The solver's hinge gives a little, so that even a push on the hinge leaves a trace of spin.
        Self {
            torque: without_noise(inertia * spin / TRIAL_SECONDS, 10.0 * values.get("force") * width),
            ..shut
        }
    }

    fn degrees(&self) -> f64 {
        self.world.planar_state(self.leaf).angle.to_degrees()
    }

    /// Whether the torque beats the latch. The margin keeps rounding from opening a door at exactly the threshold.
    fn opens(&self, values: &Values) -> bool {
        self.torque.abs() > values.get("threshold") * 1.0001 + 1e-3
    }

    /// Steps the door under a force that keeps its angle to the door.
    fn swing(&mut self, values: &Values, force: f64, seconds: f64) {
        let (point, force) = (
            bearing(self.degrees()) * values.get("radius"),
            bearing(self.degrees() + values.get("angle_deg")) * force,
        );
        self.world.step_by(seconds, &[(self.leaf, force, point)]);
    }

    fn draw_room(&self, values: &Values, canvas: &mut Canvas) {
        let (origin, degrees) = (V2::zeros(), self.degrees());
        for line in (-3..=3).map(|row| f64::from(row) * 0.9) {
            canvas.line([[-3.6, line], [7.4, line]], 1.0, STEEL.faded(0.25));
        }
        canvas.polygon(
            std::iter::once(origin).chain(Canvas::arc(origin, WIDTH, 0.0, degrees)),
            WOOD.faded(0.12),
        );
        canvas.dashed(Canvas::arc(origin, WIDTH, -WIDEST_SWING_DEG, WIDEST_SWING_DEG), 1.0, STEEL);
        for start in [-3.6, WIDTH + 0.05] {
            for brick in (0..if start < 0.0 { 5 } else { 6 }).map(f64::from) {
                for y in [-0.11, 0.11] {
                    canvas.rectangle(V2::new(start + 0.35 + brick * 0.71, y), [0.68, 0.19], 0.0, STEEL);
                }
            }
        }
        canvas.rectangle(bearing(degrees) * WIDTH / 2.0, [WIDTH, THICKNESS], degrees, WOOD);
        for side in [-90.0, 90.0] {
            canvas.ball(bearing(degrees) * (WIDTH - 0.25) + bearing(degrees + side) * 0.15, 0.08, YELLOW);
        }
        let latched = !self.opens(values) || self.seconds < PUSH_SECONDS[0];
        canvas.rectangle(
            V2::x() * (WIDTH + if latched { 0.05 } else { 0.25 }),
            [0.34, 0.1],
            0.0,
            if latched { RED } else { GREY },
        );
        canvas.ball(origin, 0.15, GREY);
        canvas.text([-0.4, -0.25], tr("hinge"), GREY, Anchor::Below);
        canvas.gizmo(bearing(degrees) * WIDTH / 2.0, degrees);
    }

    /// The torque as a turning arrow round the hinge, and as a bar against the latch.
    fn draw_torque(&self, values: &Values, canvas: &mut Canvas) {
        let (threshold, sense) = (values.get("threshold"), self.torque.signum());
        if self.torque != 0.0 && !canvas.hides_results {
            canvas.line(Canvas::arc(V2::zeros(), 0.7, sense * 100.0, sense * 150.0), 2.0, YELLOW);
            canvas.arrow(
                bearing(sense * 150.0) * 0.7,
                bearing(sense * 250.0) * 0.3,
                Quantity::Other(YELLOW),
                "τ",
            );
        }
        let shown = if canvas.hides_results { 0.0 } else { self.torque.abs() };
        let x = |torque: f64| 5.6 + 1.6 * torque / shown.max(2.0 * threshold).max(1.0);
        canvas.gradient([4.0, 1.9], [7.2, 2.25], DARK, STEEL.faded(0.5));
        if !canvas.hides_results {
            canvas.gradient([x(0.0), 1.9], [x(self.torque), 2.25], YELLOW, YELLOW);
            canvas.heading([5.6, 2.4], format!("τ = {}", amount(self.torque, "N·m")), Anchor::Above);
        }
        for limit in [-threshold, threshold] {
            canvas.line([[x(limit), 1.8], [x(limit), 2.35]], 2.5, RED);
        }
        canvas.text(
            [5.6, 1.75],
            tr!("The latch holds ±{torque} N·m", torque = number(threshold)),
            RED,
            Anchor::Below,
        );
    }
}

impl Simulation for Door {
    fn step(&mut self, values: &Values, seconds: f64) {
        if self.opens(values) {
            let pushing = (PUSH_SECONDS[0]..PUSH_SECONDS[1]).contains(&(self.seconds + seconds / 2.0));
            self.swing(values, if pushing { values.get("force") } else { 0.0 }, seconds);
        }
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let spin = self.world.planar_state(self.leaf).spin.to_degrees();
        vec![
            Readout::new("torque", msg("Torque τ"), "N·m", self.torque).predicted(predicted_torque(values)),
            Readout::new("door_deg", msg("Door's angle"), "°", self.degrees()),
            Readout::new("spin", msg("Rate of turning"), "°/s", without_noise(spin, 100.0)),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [r, force] = ["radius", "force"].map(|name| factor(values.get(name)));
        let [angle, threshold] = ["angle_deg", "threshold"].map(|name| number(values.get(name)));
        let torque = number(predicted_torque(values));
        vec![
            tr!("τ = rF·sin θ = {r} × {force} × sin({angle}°) = {torque} N·m", r, force, angle, torque),
            if !self.opens(values) {
                tr!("τ does not beat the latch's {threshold} N·m, so the door stays shut", threshold)
            } else if self.torque > 0.0 {
                tr!("τ beats the latch's {threshold} N·m, and is positive: it turns anticlockwise", threshold)
            } else {
                tr!("τ beats the latch's {threshold} N·m, and is negative: it turns clockwise", threshold)
            },
        ]
    }

    fn tracks(&self, values: &Values) -> Vec<Track> {
        Track::of([bearing(self.degrees()) * values.get("radius")])
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (degrees, angle, scale) = (self.degrees(), values.get("angle_deg"), WIDTH / width(values));
        let (radius, length) = (values.get("radius") * scale, values.get("force").sqrt() * ROOT_NEWTON);
        let (target, aim, reach) = (V2::x() * radius, bearing(angle), MUZZLE + length);
        let (point, force) = (bearing(degrees) * radius, bearing(degrees + angle) * values.get("force"));
        let (muzzle, height) = (target - aim * reach, (reach + 1.0).max(3.1));
        canvas.frame([-3.7, -height], [7.5, height]);
        canvas.metric = Metric::new([0.0; 2], 1.0 / scale, "m");
        canvas.fit_arrows(Quantity::Force, values.get("force"), 1.8);
        self.draw_room(values, canvas);
        self.draw_torque(values, canvas);
        canvas.dashed([muzzle, target], 1.0, GREY);
        canvas.rectangle(muzzle - aim * 0.3, [0.6, 0.14], angle, GREY);
        canvas.rectangle(muzzle - aim * 0.65, [0.45, 0.32], angle, STEEL);
        if self.seconds < PUSH_SECONDS[0] {
            canvas.ball(muzzle.lerp(&target, self.seconds / PUSH_SECONDS[0]), 0.09, FORCE);
        } else if self.seconds < PUSH_SECONDS[1] {
            canvas.glow(point, 0.5, FORCE);
        }
        canvas.dashed([point, point + bearing(degrees) * 0.9], 1.0, WHITE);
        canvas.angle(point, 0.5, [degrees, degrees + angle], "θ", WHITE);
        canvas.arrow(V2::zeros(), point, Quantity::Other(BLUE), "r");
        if self.seconds < PUSH_SECONDS[1] {
            canvas.sized_arrow(point, force, Quantity::Force, "F");
        } else {
            // The push is over, so only its direction is left to show.
            canvas.dashed([point, point + bearing(degrees + angle) * 0.9], 1.0, FORCE);
        }
        canvas.handle(target, move |to| vec![("radius", to.x.min(WIDTH) / scale)]);
        canvas.handle(muzzle, move |to| {
            let shot = target - to.xy();
            let root = (shot.norm() - MUZZLE).max(0.0) / ROOT_NEWTON;
            vec![("angle_deg", degrees_of(shot).round()), ("force", (root * root).round())]
        });
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn stays_shut_up_to_the_threshold() {
        for (force, torque) in [(60.0, 60.0), (100.0, 100.0)] {
            let readouts = DEMO.measure(&[("radius", 2.0), ("force", force), ("angle_deg", 30.0)], 2.0);
            assert!(
                (readouts["torque"] - torque).abs() < 5e-3 && readouts["door_deg"] == 0.0,
                "{readouts:?}"
            );
        }
    }

    #[test]
    fn a_push_on_the_hinge_has_no_torque_and_one_near_it_a_little() {
        let torque = |radius| {
            DEMO.measure(&[("radius", radius), ("force", 1000.0), ("angle_deg", 90.0)], 0.0)["torque"]
        };
        assert_eq!(torque(0.0), 0.0);
        assert_within(3e-3, torque(0.1), 100.0);
    }

    #[test]
    fn swings_as_a_damped_rod_on_a_hinge() {
        let settings = [("radius", 2.0), ("force", 75.0), ("angle_deg", 90.0)];
        let pushed_for = |seconds: f64| 150.0 / 60.04 * (seconds - 1.0 + (-seconds).exp());
        let expected = (pushed_for(1.75) - pushed_for(1.25)).to_degrees();
        assert_within(0.01, DEMO.measure(&settings, 2.0)["door_deg"], expected);
    }

    #[test]
    fn turns_the_way_that_r_cross_f_says() {
        for case in cases(&DEMO, 40) {
            let [radius, force, degrees, threshold] = case.map(|each| each.1);
            let (torque, door) =
                (radius * force * degrees.to_radians().sin(), DEMO.measure(&case, 1.5)["door_deg"]);
            assert_within(0.01, DEMO.measure(&case, 0.0)["torque"], torque);
            assert_eq!(door * torque > 0.0, torque.abs() > threshold, "{case:?}");
            assert!(door.abs() < 121.0, "{case:?}");
        }
    }
}
