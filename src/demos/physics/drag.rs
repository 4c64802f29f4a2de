//! Four ways for a cart to keep or lose its speed.

use super::glider::Glider;
use super::track::{self, CART_MIDDLE, LONGEST_ARROW, Rails};
use crate::demos::palette::{DARK, FORCE, GREY, SERIES, STEEL, VELOCITY, WHITE};
use crate::demos::{
    Anchor, Canvas, Demo, Parameter, Plot, Quantity, Readout, Simulation, Track, V2, Values, bearing, factor,
    number, without_noise,
};
use crate::words::{msg, msg_as, tr};

pub(crate) const DEMO: Demo = Demo {
    id: "drag",
    title: msg("Drag and damping"),
    summary: msg("Coasting, a fan's push, and two ways to slow down."),
    guide: msg(
        "Change the launch velocity and the drag. Game engines slow things by taking the same share of the \
         velocity at every step, so the last two carts never pass u/D metres. The fan's push does not fade \
         with speed, so it can turn its cart round.",
    ),
    parameters: &[
        Parameter::new("speed", msg("Launch velocity u"), "m/s", [-100.0, 10.0, 100.0]),
        Parameter::new("drag", msg("Drag D"), msg_as("unit", "per s"), [0.0, 0.8, 10.0]),
        Parameter::new("fan_force", msg("Fan's push F"), "N", [-1000.0, -2.0, 1000.0]),
        Parameter::mass("mass", msg("Mass m"), 1.0),
    ],
    plots: &[Plot {
        title: msg("Velocity (m/s)"),
        readouts: &["free_speed", "fan_speed", "engine_speed", "manual_speed"],
    }],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 1.8,
    start: |values| {
        let [speed, drag, mass] = ["speed", "drag", "mass"].map(|name| values.get(name));
        let carts = [0.0, 0.0, drag, 0.0].map(|damping| Glider::new(mass, mass * speed, damping));
        Box::new(Lanes { carts, seconds: 0.0 })
    },
};

const RAILS: [f64; 4] = [6.55, 4.55, 2.55, 0.55];
const TITLES: [&str; 4] = [
    msg("No drag"),
    msg("A fan's steady push"),
    msg("Drag, by a game engine's rule"),
    msg("Drag, by hand: v × (1 − D·Δt) each step"),
];
/// Both rules stray from the exponential by about D·Δt/2 for each factor of e, so steps are split to this D·Δt.
const MOST_DECAY: f64 = 0.001;
/// Below this many m/s a damped cart is at rest, and costs no more steps.
const STOPPED: f64 = 1e-30;

#[derive(Clone)]
struct Lanes {
    /// One cart for each lane, in the order of `TITLES`.
    carts: [Glider; 4],
    seconds: f64,
}

impl Simulation for Lanes {
    fn step(&mut self, values: &Values, seconds: f64) {
        let ([free, fan, engine, manual], drag) = (&mut self.carts, values.get("drag"));
        free.step(0.0, seconds);
        fan.step(values.get("fan_force"), seconds);
        let parts = (drag * seconds / MOST_DECAY).ceil().max(1.0);
        if engine.velocity.abs() > STOPPED {
            for _ in 0..parts as u32 {
                engine.step(0.0, seconds / parts);
                manual.step(0.0, seconds / parts);
                manual.velocity *= 1.0 - drag * seconds / parts;
            }
        }
        self.seconds += seconds;
    }

    fn readouts(&self, values: &Values) -> Vec<Readout> {
        let (speed, [free, fan, engine, manual]) =
            (values.get("speed"), self.carts.each_ref().map(|cart| cart.velocity));
        let damped = speed * (-values.get("drag") * self.seconds).exp();
        let blown = speed + values.get("fan_force") / values.get("mass") * self.seconds;
        vec![
            Readout::new("free_speed", msg("No drag"), "m/s", free).predicted(speed),
            Readout::new("fan_speed", msg("Fan"), "m/s", without_noise(fan, speed.abs())).predicted(blown),
            Readout::new("engine_speed", msg("Drag, in a game"), "m/s", engine).predicted(damped),
            Readout::new("manual_speed", msg("Drag, by hand"), "m/s", manual).predicted(damped),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let ([v, d, f, m], t) =
            (["speed", "drag", "fan_force", "mass"].map(|name| values.get(name)), self.seconds);
        let [damped, blown] = [v * (-d * t).exp(), v + f / m * t].map(number);
        let [u, d, f, m, t] = [v, d, f, m, t].map(factor);
        vec![
            tr!("Drag: v = u·e^(−Dt) = {u} × e^(−{d} × {t}) = {damped} m/s", u, d, t, damped),
            tr!("Fan: v = u + (F / m)·t = {u} + ({f} / {m}) × {t} = {blown} m/s", u, f, m, t, blown),
        ]
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of(self.carts.iter().zip(RAILS).map(|(cart, y)| [cart.position, y + CART_MIDDLE]))
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let [speed, drag, push, mass] = ["speed", "drag", "fan_force", "mass"].map(|name| values.get(name));
        let track = Rails::new([0.0, 20.0], self.carts.iter().map(|cart| cart.position), 20.0);
        track.draw(canvas, &RAILS);
        let fastest = if speed == 0.0 { 4.0 * push / mass } else { speed };
        canvas.fit_arrows(Quantity::Velocity, fastest, 0.7 * LONGEST_ARROW);
        canvas.fit_arrows(Quantity::Force, push.abs().max(mass * drag * speed.abs()), LONGEST_ARROW);
        for (lane, cart) in self.carts.iter().enumerate() {
            let foot = V2::new(track.x(cart.position), RAILS[lane]);
            let force = [0.0, push, -mass * drag * cart.velocity][lane.min(2)];
            let beside = |value: f64| foot + V2::new(value.signum() * 0.75, CART_MIDDLE);
            canvas.text([0.0, foot.y + 1.4], tr(TITLES[lane]), SERIES[lane], Anchor::Right);
            canvas.line([[track.x(0.0), foot.y], foot.into()], 3.0, SERIES[lane]);
            track::cart(canvas, foot, cart.position, SERIES[lane], mass);
            canvas.arrow(
                beside(cart.velocity) + V2::y() * 0.2,
                [cart.velocity, 0.0],
                Quantity::Velocity,
                "v",
            );
            canvas.arrow(beside(force) - V2::y() * 0.2, [force, 0.0], Quantity::Force, "F");
        }
        self.draw_fan(push, canvas);
        track::slider(
            canvas,
            5.0,
            ("speed", speed),
            VELOCITY,
            tr!("Launch at {speed} m/s", speed = number(speed)),
        );
        track::slider(canvas, 15.0, ("fan_force", push), FORCE, tr!("Fan: {force} N", force = number(push)));
    }
}

impl Lanes {
    /// Draws the fan at the end of its lane that the wind comes from.
    fn draw_fan(&self, push: f64, canvas: &mut Canvas) {
        let hub =
            V2::new(if push > 0.0 { 0.6 } else { 19.4 }, RAILS[1] + if push > 0.0 { 0.6 } else { 0.95 });
        let running = if push == 0.0 { 0.0 } else { self.seconds };
        canvas.polygon([hub, V2::new(hub.x - 0.3, RAILS[1]), V2::new(hub.x + 0.3, RAILS[1])], STEEL);
        canvas.disc(hub, 0.56, DARK);
        for blade in (0..5).map(|index| f64::from(index) * 72.0 + running * 700.0 % 360.0) {
            canvas.polygon(std::iter::once(hub).chain(Canvas::arc(hub, 0.48, blade, blade + 40.0)), GREY);
        }
        canvas.line(Canvas::arc(hub, 0.56, 0.0, 360.0), 2.0, GREY);
        canvas.dot(hub, 3.0, WHITE);
        for gust in (0..14).filter(|_| push != 0.0).map(f64::from) {
            let blown = 0.7 + (gust * 1.23 + running * 6.0) % 17.2;
            let tail = V2::new(hub.x + push.signum() * blown, RAILS[1] + 0.7 + 0.4 * bearing(gust * 137.0).y);
            canvas.line([tail, tail + V2::x() * push.signum() * 0.7], 1.5, WHITE.faded(0.25));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DEMO;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn each_lane_follows_its_closed_form() {
        for case in cases(&DEMO, 8) {
            let ([speed, drag, push, mass], readouts) = (case.map(|each| each.1), DEMO.measure(&case, 1.5));
            assert_within(0.01, readouts["free_speed"], speed);
            assert_within(0.01, readouts["fan_speed"], speed + push / mass * 1.5);
            for lane in ["engine_speed", "manual_speed"] {
                assert_within(0.01, readouts[lane], speed * (-drag * 1.5).exp());
            }
        }
    }
}
