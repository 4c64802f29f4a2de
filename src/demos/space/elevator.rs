//! A cable from the equator that Earth's spin holds up, and a load that is let go from it. Lengths are in km and
//! times in seconds.

use std::sync::Arc;

use crate::demos::orbit::{Body, Fate, PointMass};
use crate::demos::palette::{BLUE, DARK, GREY, RED, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, ArrowScale, Canvas, Clock, Colour, Demo, Law, Metric, Parameter, Plot, Quantity, Readout,
    Simulation, State, Track, V2, Values, amount, bearing, factor, number,
};
use crate::math::round_step;
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "elevator",
    title: msg("The space elevator"),
    summary: msg("Why the tower stands, and where a dropped load goes."),
    guide: msg(
        "Seen from the turning cable, spin pulls outward, and above the geostationary height it beats weight and \
            holds the rest up. The cable must be widest there: try steel, then nanotubes. Drag the load along the \
            cable to find the heights from which it falls, orbits and escapes.",
    ),
    parameters: &[
        Parameter::new("strength_gpa", msg("Strength σ"), "GPa", [0.1, 100.0, 300.0]).logarithmic(),
        Parameter::new("density", msg("Density ρ"), "kg/m³", [100.0, 1300.0, 20_000.0])
            .logarithmic()
            .with_examples(&[
                (msg("Steel"), &[("strength_gpa", 2.0), ("density", 7900.0)]),
                (msg("Kevlar"), &[("strength_gpa", 3.6), ("density", 1440.0)]),
                (msg("Zylon"), &[("strength_gpa", 5.8), ("density", 1560.0)]),
                (msg("Nanotubes"), &[("strength_gpa", 100.0), ("density", 1300.0)]),
            ]),
        Parameter::new("release_km", msg("Release height"), "km", [0.0, 30_000.0, TOP]),
    ],
    plots: &[Plot { title: msg("Load's height (km)"), readouts: &["altitude_km"] }],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 4.6,
    start: |values| Box::new(Elevator::new(values)),
};

const EARTH: PointMass = PointMass { strength: 398_600.441_8 };
const RADIUS: f64 = 6378.137;
/// In radians per second.
const SPIN: f64 = 7.292_115_9e-5;
/// The height of the counterweight at the cable's end.
const TOP: f64 = 100_000.0;
const HOUR: f64 = 3600.0;
const FATES: &[&str] = &[msg("falls"), msg("orbits"), msg("escapes")];
/// The radius on the canvas of the view from over the pole, and the most that it may stand for.
const VIEW: f64 = 5.0;
const WIDEST_VIEW: f64 = 125_000.0;

/// The weight of a kilogram at a distance from Earth's centre, in newtons.
fn weight(distance: f64) -> f64 {
    1000.0 * EARTH.strength / (distance * distance)
}

/// The outward pull of the spin on a kilogram that turns with the cable, in newtons.
fn spin(distance: f64) -> f64 {
    1000.0 * SPIN * SPIN * distance
}

/// The closed form of the distance at which the two balance.
fn geostationary() -> f64 {
    (EARTH.strength / (SPIN * SPIN)).cbrt()
}

/// The closed form of the work that lifts a kilogram up the cable from the ground, in joules.
fn lifting_work(distance: f64) -> f64 {
    let potential = |distance: f64| -1000.0 * distance * (weight(distance) + spin(distance) / 2.0);
    potential(distance) - potential(RADIUS)
}

/// A cable that is everywhere just wide enough for its tension.
#[derive(Clone, Copy)]
struct Cable {
    density: f64,
    /// In pascals.
    strength: f64,
}

/// This law steps along the cable, not through time. The state is the distance from Earth's centre, and the
/// logarithm of the area as a multiple of that at the ground.
impl Law<2> for Cable {
    fn rate(&self, state: State<2>) -> State<2> {
        [1.0, 1000.0 * (weight(state.x) - spin(state.x)) * self.density / self.strength].into()
    }

    fn longest_step(&self, state: State<2>) -> f64 {
        0.01 * state.x
    }
}

impl Cable {
    /// The closed form of the logarithm of the taper.
    fn log_taper(self) -> f64 {
        lifting_work(geostationary()) * self.density / self.strength
    }

    /// The area at a height, and so the tension, as a share of the greatest.
    fn share(self, height: f64) -> f64 {
        (lifting_work(RADIUS + height) * self.density / self.strength - self.log_taper()).exp()
    }
}

#[derive(Clone)]
struct Elevator {
    cable: Cable,
    /// The height at which the cable stops widening, and its taper up to there unless that overflows.
    widest: (f64, Option<f64>),
    release: Body,
    fate: Fate,
    /// The load's times and places, to the ground, or once round, or out of the view.
    path: Arc<[(f64, V2)]>,
    load: Body,
    seconds: f64,
    has_landed: bool,
}

impl Elevator {
    fn new(values: &Values) -> Self {
        let cable = Cable { density: values.get("density"), strength: values.get("strength_gpa") * 1e9 };
        let top = cable.advance_until([RADIUS, 0.0].into(), TOP, |state| cable.rate(state).y < 0.0).state;
        let distance = RADIUS + values.get("release_km");
        let release = Body::launched(distance, SPIN * distance);
        let fate = EARTH.trial(release, RADIUS);
        let time = match fate {
            Fate::Falls { after } => after,
            Fate::Orbits { period, .. } => period,
            Fate::Escapes => 24.0 * HOUR,
        };
        Self {
            cable,
            widest: (top.x - RADIUS, Some(top.y.exp()).filter(|taper| taper.is_finite())),
            release,
            fate,
            path: EARTH.path(release, time).1.into(),
            load: release,
            seconds: 0.0,
            has_landed: false,
        }
    }

    /// The hours in a second of playback. A short fall is slowed down so that it can be watched.
    fn pace(&self) -> f64 {
        match self.fate {
            Fate::Falls { after } => round_step((after / HOUR / 8.0).max(0.001)),
            Fate::Orbits { .. } => 2.0,
            Fate::Escapes => 1.0,
        }
    }

    /// The index in [`FATES`].
    fn fate_index(&self) -> usize {
        match self.fate {
            Fate::Falls { .. } => 0,
            Fate::Orbits { .. } => 1,
            Fate::Escapes => 2,
        }
    }

    /// Earth from over the north pole, turning with its cable, and the load.
    fn draw_from_above(&self, canvas: &mut Canvas) {
        let furthest = match self.fate {
            // A view that fitted the path would give the fate away.
            _ if canvas.hides_results => WIDEST_VIEW,
            Fate::Falls { .. } => self.release.distance(),
            Fate::Orbits { opposite, .. } => opposite.max(self.release.distance()).max(geostationary()),
            Fate::Escapes => WIDEST_VIEW,
        };
        let reach = (1.15 * furthest).clamp(1.6 * RADIUS, WIDEST_VIEW);
        let (scale, turned) = (reach / VIEW, (SPIN * self.seconds).to_degrees());
        let (centre, globe, outward) = (V2::zeros(), RADIUS / scale, bearing(turned));
        canvas.metric = Metric::new(centre, scale, "km");
        canvas.disc(centre, VIEW, DARK.faded(0.6));
        if geostationary() < reach {
            canvas.dashed(Canvas::arc(centre, geostationary() / scale, 0.0, 360.0), 1.0, VIOLET);
            canvas.text([0.0, -geostationary() / scale], tr("geostationary"), VIOLET, Anchor::Below);
        }
        canvas.glow(centre, 1.5 * globe, BLUE.faded(0.6));
        canvas.disc(centre, globe, Colour::rgb(36, 96, 176));
        for (degrees, out, size) in
            [(0.0, 0.7, 0.27), (25.0, 0.5, 0.3), (130.0, 0.6, 0.35), (165.0, 0.5, 0.28), (255.0, 0.68, 0.22)]
        {
            canvas.disc(bearing(turned + degrees) * out * globe, size * globe, Colour::rgb(72, 150, 104));
        }
        canvas.disc(centre, 0.22 * globe, WHITE);
        canvas.gizmo(centre, turned);
        let end = outward * (RADIUS + TOP).min(reach) / scale;
        canvas.line([outward * globe, end], 2.0, WHITE);
        if RADIUS + TOP < reach {
            canvas.rectangle(end, [0.25; 2], turned, GREY);
        }
        canvas.line(Canvas::arc(outward * self.release.distance() / scale, 0.1, 0.0, 360.0), 1.5, YELLOW);

        let load = self.load.place() / scale;
        let past = self.path.partition_point(|point| point.0 <= self.seconds);
        let mut places: Vec<_> = self.path.iter().map(|point| point.1 / scale).collect();
        if past < places.len() {
            places.insert(past, load);
        }
        let is_outside = |place: &V2| place.norm() > VIEW;
        for stretch in places[..places.len().min(past + 1)].split(is_outside).filter(|part| part.len() > 1) {
            canvas.line(stretch.iter().copied(), 2.0, YELLOW);
        }
        if !canvas.hides_results {
            for stretch in places[past..].split(is_outside).filter(|part| part.len() > 1) {
                canvas.dashed(stretch.iter().copied(), 1.0, YELLOW.faded(0.5));
            }
        }
        if is_outside(&load) {
            canvas.text(load.normalize() * VIEW, tr("load, further out"), YELLOW, Anchor::toward(-load));
            return;
        }
        canvas.dot(load, 5.0, YELLOW);
        if !self.has_landed {
            canvas.scale_arrows_in(Quantity::Velocity, ArrowScale { length: 0.4, unit: "km/s" });
            canvas.sized_arrow(load, self.load.velocity(), Quantity::Velocity, "v");
        }
    }

    /// Weight and spin, and under them the tension, against the heights that `x_of` places.
    fn draw_charts(&self, canvas: &mut Canvas, x_of: impl Fn(f64) -> f64) {
        /// The top of the first chart, in N/kg. Weight leaves it on the way to the ground.
        const MOST_PULL: f64 = 0.8;
        let (left, right) = (x_of(0.0), x_of(TOP));
        for [bottom, top] in [[1.6, 4.9], [-1.6, 1.2]] {
            canvas.gradient([left, bottom], [right, top], DARK, DARK);
        }
        let at = |height: f64, pull: f64| V2::new(x_of(height), 1.6 + 3.3 * pull / MOST_PULL);
        let lowest = (weight(1.0) / MOST_PULL).sqrt() - RADIUS;
        let in_chart = [lowest].into_iter().chain(heights().filter(|height| *height > lowest));
        canvas.line(in_chart.map(|height| at(height, weight(RADIUS + height))), 2.5, RED);
        canvas.line([0.0, TOP].map(|height| at(height, spin(RADIUS + height))), 2.5, BLUE);
        for pull in [0.0, MOST_PULL / 2.0] {
            canvas.text(at(0.0, pull), number(pull), GREY, Anchor::Left);
        }
        canvas.text(at(0.0, MOST_PULL), amount(MOST_PULL, "N/kg"), GREY, Anchor::Left);
        canvas.text(at(38_000.0, 0.7), tr("weight of 1 kg (9.8 N at the ground)"), RED, Anchor::Right);
        canvas.text(at(86_000.0, 0.42), tr("spin on 1 kg"), BLUE, Anchor::Below);

        let tension = |height: f64| V2::new(x_of(height), -1.6 + 2.1 * self.cable.share(height));
        for (from, to) in heights().zip(heights().skip(1)) {
            let feet = [to, from].map(|height| V2::new(x_of(height), -1.6));
            canvas.polygon([tension(from), tension(to)].into_iter().chain(feet), VIOLET.faded(0.25));
        }
        canvas.line(heights().map(tension), 2.5, VIOLET);
        canvas.text([left, -0.2], tr("tension"), VIOLET, Anchor::Left);
        // A square millimetre at the ground bears as many kN as the strength has GPa.
        let base = self.cable.strength / 1e9;
        if let Some(peak) = self.widest.1.map(|taper| taper * base).filter(|peak| peak.is_finite()) {
            let words = tr!("{force} at most, if it is 1 mm² at the ground", force = amount(peak, "kN"));
            canvas.result([x_of(self.widest.0), 0.85], words, VIOLET, Anchor::Right);
        }
    }

    /// The cable laid out straight at `level`, with its true proportions of width, and the place of release.
    fn draw_cable(&self, canvas: &mut Canvas, [left, right]: [f64; 2], level: f64) {
        let x_of = |height: f64| left + (right - left) * height / TOP;
        let edge =
            |height: f64, side: f64| [x_of(height), level + side * 0.45 * self.cable.share(height).sqrt()];
        for (from, to) in heights().zip(heights().skip(1)) {
            canvas.shaded([
                (edge(from, -1.0), STEEL),
                (edge(to, -1.0), STEEL),
                (edge(to, 1.0), GREY),
                (edge(from, 1.0), GREY),
            ]);
        }
        canvas.line([[left, level], [right, level]], 1.0, GREY);
        canvas.rectangle(V2::new(left - 0.15, level), [0.3, 1.4], 0.0, Colour::rgb(72, 150, 104));
        canvas.rectangle(V2::new(right + 0.25, level), [0.5, 1.1], 0.0, GREY);
        let top = if canvas.is_narrow { level + 0.7 } else { 4.9 };
        let (distance, foot) = (self.release.distance(), level - 1.1);
        let (release, widest) = (V2::new(x_of(distance - RADIUS), level), x_of(self.widest.0));
        canvas.dashed([[widest, foot], [widest, top]], 1.0, VIOLET);
        canvas.line([release, V2::new(release.x, top)], 1.0, YELLOW.faded(0.6));
        canvas.dot(release, 5.0, YELLOW);
        canvas.text([left, foot], tr("ground"), GREY, Anchor::Below);
        canvas.text([right, foot], tr("100,000 km"), GREY, Anchor::Below);
        canvas.result([widest, foot], amount(self.widest.0, "km"), VIOLET, Anchor::Below);
        if !canvas.is_narrow {
            canvas.text([left - 0.4, level], tr("width"), GREY, Anchor::Left);
        }
        let length = 2.2 / round_step(weight(distance).max(spin(distance)));
        canvas.scale_arrows_in(Quantity::Force, ArrowScale { length, unit: "N/kg" });
        canvas.arrow(release, -V2::x() * weight(distance), Quantity::Force, tr("weight"));
        canvas.arrow(
            release,
            V2::x() * spin(distance),
            Quantity::Force,
            tr_as("outward pull of turning", "spin"),
        );
        canvas.handle(release, move |to| vec![("release_km", (to.x - left) / (right - left) * TOP)]);
    }
}

/// Heights along the cable to draw it by, closest near the ground where it changes fastest.
fn heights() -> impl Iterator<Item = f64> {
    (0..=100).map(|step| TOP * (f64::from(step) / 100.0).powi(2))
}

impl Simulation for Elevator {
    fn step(&mut self, _: &Values, seconds: f64) {
        if !self.has_landed {
            // A load that only grazes the ground must do as the trial did.
            let falls = matches!(self.fate, Fate::Falls { .. });
            let end = EARTH.advance_until(self.load.0, seconds * self.pace() * HOUR, |state| {
                falls && (Body(state).distance() < RADIUS || state.y < 0.0)
            });
            (self.load, self.seconds, self.has_landed) =
                (Body(end.state), self.seconds + end.elapsed, end.is_past);
        }
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let fate = match EARTH.axis(self.release) {
            None => 2.0,
            Some(_) if EARTH.closest(self.release) > RADIUS => 1.0,
            Some(_) => 0.0,
        };
        let altitude = if self.has_landed { 0.0 } else { self.load.distance() - RADIUS };
        vec![
            Readout::new("geostationary_km", msg("Geostationary height"), "km", self.widest.0)
                .predicted(geostationary() - RADIUS),
            Readout::if_any("taper", msg("Taper of area"), "", self.widest.1)
                .predicted(self.cable.log_taper().exp()),
            Readout::new("fate", msg("The load"), "", self.fate_index() as f64)
                .predicted(fate)
                .in_words(FATES),
            Readout::new("release_speed", msg("Speed at release"), "km/s", self.release.speed()),
            Readout::new("altitude_km", msg("Load's height"), "km", altitude.max(0.0)),
        ]
    }

    fn formula(&self, _: &Values) -> Vec<String> {
        let (distance, Cable { density, strength }) = (self.release.distance(), self.cable);
        let [down, up, rho, work, sigma, omega, r] = [
            weight(distance),
            spin(distance),
            density,
            lifting_work(geostationary()),
            strength,
            SPIN,
            distance,
        ]
        .map(factor);
        let [net, log, speed, escape] = [
            weight(distance) - spin(distance),
            self.cable.log_taper(),
            self.release.speed(),
            EARTH.escape_speed(distance),
        ]
        .map(number);
        vec![
            tr!("At the release, weight − spin = GM / r² − ω²r = {down} − {up} = {net} N/kg", down, up, net),
            tr!(
                "ln(taper) = ρW / σ = {rho} × {work} / {sigma} = {log}, where W lifts 1 kg to the widest point",
                rho,
                work,
                sigma,
                log
            ),
            match self.fate {
                Fate::Falls { .. } => tr!(
                    "v = ωr = {omega} × {r} = {speed} km/s, and escape needs {escape} km/s: it falls",
                    omega,
                    r,
                    speed,
                    escape
                ),
                Fate::Orbits { .. } => tr!(
                    "v = ωr = {omega} × {r} = {speed} km/s, and escape needs {escape} km/s: it orbits",
                    omega,
                    r,
                    speed,
                    escape
                ),
                Fate::Escapes => tr!(
                    "v = ωr = {omega} × {r} = {speed} km/s, and escape needs {escape} km/s: it escapes",
                    omega,
                    r,
                    speed,
                    escape
                ),
            },
        ]
    }

    fn draw(&self, _: &Values, canvas: &mut Canvas) {
        self.draw_from_above(canvas);
        if canvas.is_narrow {
            canvas.frame([-9.0, -8.6], [9.0, VIEW]);
            self.draw_cable(canvas, [-7.0, 7.0], -6.3);
        } else {
            let [left, right] = [8.2, 23.0];
            canvas.frame([-VIEW - 0.8, -5.3], [right + 1.4, 5.3]);
            self.draw_charts(canvas, |height| left + (right - left) * height / TOP);
            self.draw_cable(canvas, [left, right], -3.0);
        }
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.has_landed || (self.fate == Fate::Escapes && self.load.distance() > 1.5 * WIDEST_VIEW)
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.load.place(), V2::zeros()])
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock { now: self.seconds / HOUR, pace: self.pace(), unit: "h" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{assert_within, cases};

    #[test]
    fn nanotubes_need_little_taper_up_to_the_geostationary_height() {
        let found = DEMO.measure(&[], 0.0);
        assert_within(1e-5, found["geostationary_km"], 35_786.0);
        assert_within(1e-4, found["taper"], 1.8767);
        assert_eq!(found["fate"], 1.0);
    }

    #[test]
    fn the_fate_changes_within_two_kilometres_of_each_threshold() {
        let fates = [0.0, 23_410.0, 23_414.0, 46_743.0, 46_747.0, TOP]
            .map(|height| DEMO.measure(&[("release_km", height)], 0.0)["fate"]);
        assert_eq!(fates, [0.0, 0.0, 1.0, 1.0, 2.0, 2.0]);
    }

    #[test]
    fn a_load_lands_or_keeps_its_place_at_the_geostationary_height() {
        assert_eq!(DEMO.measure(&[("release_km", 20_000.0)], 9.0)["altitude_km"], 0.0);
        assert_within(1e-4, DEMO.measure(&[("release_km", 35_786.0)], 9.0)["altitude_km"], 35_786.0);
    }

    #[test]
    fn the_taper_and_the_fate_follow_their_closed_forms() {
        for settings in cases::<3>(&DEMO, 100) {
            let values =
                Values::parse(DEMO.parameters, &settings.map(|(name, value)| format!("{name}={value}")))
                    .unwrap();
            for readout in &Elevator::new(&values).readouts(&values)[..3] {
                assert_eq!(readout.has_value, readout.predicted.is_some());
                assert_within(1e-5, readout.measured, readout.predicted.unwrap_or(0.0));
            }
        }
    }
}
