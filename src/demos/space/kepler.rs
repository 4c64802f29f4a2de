//! Kepler's three laws, for one planet round one star. Lengths are in AU and times in years.

use std::sync::Arc;

use crate::demos::orbit::{Body, Fate, PointMass};
use crate::demos::palette::{BLUE, DARK, GREY, STEEL, VIOLET, WHITE, YELLOW};
use crate::demos::{
    Anchor, ArrowScale, Canvas, Clock, Demo, Example, Law, Metric, Parameter, Plot, Quantity, Readout,
    Simulation, Track, V2, Values, amount, factor, number, number_of_any_size, without_noise,
};
use crate::math::round_step;
use crate::words::{msg, tr, tr_as};

pub(crate) const DEMO: Demo = Demo {
    id: "kepler",
    title: msg("Kepler's laws"),
    summary: msg("Ellipses, equal areas, and T² against a³."),
    guide: msg(
        "Drag the launch speed: the orbit is an ellipse with the star at one focus, until the planet escapes. \
            Every sector takes the same time and has the same area, whether it is short and wide or long and thin. \
            Any orbit round one Sun lands on the same line as the real planets.",
    ),
    parameters: &[
        // Not translated: a unit is translated where it is shown.
        Parameter::new("star_mass", msg("Star's mass M"), "Suns", [0.05, 1.0, 50.0]).logarithmic(),
        Parameter::new("distance_au", msg("Launch distance r₀"), "AU", [0.05, 1.0, 100.0]).logarithmic(),
        Parameter::new("speed_kms", msg("Launch speed v₀"), "km/s", [0.5, 35.0, 500.0])
            .logarithmic()
            .with_examples(EXAMPLES),
    ],
    plots: &[
        Plot { title: msg("Distance (AU)"), readouts: &["distance"] },
        Plot { title: msg("Speed (km/s)"), readouts: &["speed"] },
    ],
    turnable: false,
    step_seconds: 1.0 / 120.0,
    preview_seconds: 7.4,
    start: |values| Box::new(System::new(values)),
};

/// Each starts where it is nearest to the Sun.
const EXAMPLES: &[Example] = &[
    (msg("Mercury"), &[("star_mass", 1.0), ("distance_au", 0.3075), ("speed_kms", 58.98)]),
    (msg("Earth"), &[("star_mass", 1.0), ("distance_au", 0.9833), ("speed_kms", 30.286)]),
    (msg("Mars"), &[("star_mass", 1.0), ("distance_au", 1.3814), ("speed_kms", 26.498)]),
    (msg("Jupiter"), &[("star_mass", 1.0), ("distance_au", 4.951), ("speed_kms", 13.706)]),
    (msg("Halley's comet"), &[("star_mass", 1.0), ("distance_au", 0.586), ("speed_kms", 54.568)]),
];
/// Each planet's semi-major axis and period. Only some are named, for want of room.
const PLANETS: [(&str, f64, f64); 8] = [
    (msg("Mercury"), 0.3871, 0.2408),
    ("", 0.7233, 0.6152),
    (msg("Earth"), 1.0, 1.0),
    ("", 1.5237, 1.8808),
    (msg("Jupiter"), 5.203, 11.862),
    ("", 9.537, 29.457),
    ("", 19.19, 84.01),
    (msg("Neptune"), 30.07, 164.8),
];

/// In metres and in seconds.
const AU: f64 = 1.495_978_707e11;
const YEAR: f64 = 365.25 * 86_400.0;
/// The Sun's GM, in AU³ per year².
const SUN: f64 = 1.327_124_400_18e20 * YEAR * YEAR / (AU * AU * AU);
/// One AU per year, in km/s.
const KMS: f64 = AU / YEAR / 1000.0;
const SUN_RADIUS: f64 = 0.004_65;
const SECTORS: usize = 12;
/// The greatest height of the orbit's picture above its axis, and the greatest length of an arrow.
const HALF_HEIGHT: f64 = 4.5;

/// What a trial run finds of a closed orbit.
#[derive(Clone, Copy)]
struct Ellipse {
    period: f64,
    axis: f64,
    /// How far the centre is along x from the star.
    centre: f64,
}

#[derive(Clone)]
struct System {
    star: PointMass,
    launch: Body,
    ellipse: Option<Ellipse>,
    /// The times and places along each sector of the first lap, or of the first part of an escape.
    sectors: Arc<[Vec<(f64, V2)>]>,
    sector_years: f64,
    /// Its area is counted from the start of the present sector.
    planet: Body,
    sectors_done: usize,
    years_in_sector: f64,
    last_area: Option<f64>,
}

impl System {
    fn new(values: &Values) -> Self {
        let star = PointMass { strength: SUN * values.get("star_mass") };
        let launch = Body::launched(values.get("distance_au"), values.get("speed_kms") / KMS);
        let ellipse = match star.trial(launch, 0.0) {
            Fate::Orbits { period, opposite } => {
                let axis = launch.distance().midpoint(opposite);
                Some(Ellipse { period, axis, centre: without_noise(launch.distance() - axis, 0.001 * axis) })
            }
            Fate::Falls { .. } | Fate::Escapes => None,
        };
        let years = ellipse.map_or(4.0 * launch.distance() / launch.speed(), |ellipse| ellipse.period);
        let (sector_years, mut body) = (years / SECTORS as f64, launch);
        let sector = |_| {
            let (end, path) = star.path(body, sector_years);
            body = end;
            path
        };
        let sectors = (0..SECTORS).map(sector).collect();
        Self {
            star,
            launch,
            ellipse,
            sectors,
            sector_years,
            planet: launch,
            sectors_done: 0,
            years_in_sector: 0.0,
            last_area: None,
        }
    }

    /// The years in a second of playback. A lap takes from 5 to 12 seconds.
    fn pace(&self) -> f64 {
        round_step(self.sector_years * SECTORS as f64 / 12.0)
    }

    fn predicted_area(&self) -> f64 {
        self.launch.distance() * self.launch.speed() * self.sector_years / 2.0
    }

    fn outline(&self) -> impl Iterator<Item = V2> {
        self.sectors.iter().flatten().map(|point| point.1)
    }

    /// Fits the star and the whole path into a picture of this width. The launch is always at y = 0, so that its
    /// speed can be dragged from an orbit to an escape.
    fn metric(&self, width: f64) -> Metric {
        let (least, most) = self
            .outline()
            .fold((V2::zeros(), V2::zeros()), |(least, most), place| (least.inf(&place), most.sup(&place)));
        let scale = ((most.x - least.x) / width).max(most.y / HALF_HEIGHT);
        Metric::new([width / 2.0 - least.x.midpoint(most.x) / scale, 0.0], scale, "AU")
    }

    fn draw_sectors(&self, canvas: &mut Canvas) {
        let (metric, present) = (canvas.metric, self.sectors_done % SECTORS);
        let is_open = self.ellipse.is_none() && self.sectors_done >= SECTORS;
        for (index, sector) in self.sectors.iter().enumerate().take(self.sectors_done + 1) {
            let is_present = index == present && !is_open;
            let swept = sector.iter().filter(|point| !is_present || point.0 < self.years_in_sector);
            let rim = swept.map(|point| point.1).chain(is_present.then(|| self.planet.place()));
            let colour = [BLUE, VIOLET][index % 2].faded(if is_present { 0.6 } else { 0.28 });
            canvas.polygon(
                [V2::zeros()].into_iter().chain(rim.clone()).map(|place| metric.place(place)),
                colour,
            );
            canvas.line(rim.map(|place| metric.place(place)), 2.0, BLUE);
        }
    }

    /// T² against a³, on scales where each step is a power of ten.
    fn draw_third_law(&self, canvas: &mut Canvas, star_mass: f64, [left, right]: [f64; 2]) {
        let powers = |axis: f64, period: f64| V2::new(3.0 * axis.log10(), 2.0 * period.log10());
        let own =
            self.ellipse.filter(|_| !canvas.hides_results).map(|orbit| powers(orbit.axis, orbit.period));
        let least = own.map_or(-2.0, |own| own.min().floor().min(-2.0));
        let most = own.map_or(5.0, |own| own.max().ceil().max(5.0));
        let (corner, size) = (V2::new(left, -3.5), V2::new(right - left, 7.6));
        let at =
            |x: f64, y: f64| corner + V2::new(x - least, y - least).component_mul(&size) / (most - least);
        canvas.gradient(corner.into(), (corner + size).into(), DARK, DARK);
        let stride = ((most - least) / if canvas.is_narrow { 2.0 } else { 4.0 }).ceil() as usize;
        for power in (least as i32..=most as i32).step_by(stride) {
            let (label, power) = (number_of_any_size(10_f64.powi(power)), f64::from(power));
            canvas.line([at(power, least), at(power, most)], 1.0, STEEL.faded(0.5));
            canvas.line([at(least, power), at(most, power)], 1.0, STEEL.faded(0.5));
            canvas.text(at(power, least), label.clone(), GREY, Anchor::Below);
            if !canvas.is_narrow {
                canvas.text(at(least, power), label, GREY, Anchor::Left);
            }
        }
        canvas.text([left.midpoint(right), -4.3], tr("a³ (AU³)"), WHITE, Anchor::Below);
        canvas.text(at(least, most), tr("T² (years²)"), WHITE, Anchor::Above);
        canvas.line([at(least, least), at(most, most)], 1.5, YELLOW.faded(0.6));
        if let Some(own) = own {
            // A heavier star's line lies below the Sun's.
            let drop = star_mass.log10();
            let ends = [least + drop.max(0.0), most + drop.min(0.0)];
            canvas.dashed(ends.map(|x| at(x, x - drop)), 1.0, BLUE);
            canvas.dot(at(own.x, own.y), 6.0, BLUE);
            canvas.text(at(own.x, own.y), format!("{} ", tr_as("your planet", "yours")), BLUE, Anchor::Left);
        }
        for (name, axis, period) in PLANETS {
            let place = at(powers(axis, period).x, powers(axis, period).y);
            canvas.dot(place, 3.5, YELLOW);
            if !name.is_empty() {
                canvas.text(
                    place,
                    format!(" {} ", tr(name)),
                    YELLOW,
                    if axis > 20.0 { Anchor::Left } else { Anchor::Right },
                );
            }
        }
    }
}

impl Simulation for System {
    fn step(&mut self, _: &Values, seconds: f64) {
        let mut years = seconds * self.pace();
        while self.years_in_sector + years >= self.sector_years {
            let rest = self.sector_years - self.years_in_sector;
            let end = Body(self.star.advance(self.planet.0, rest));
            (self.planet, self.last_area) = (end.counted_afresh(), Some(end.swept_area()));
            (self.sectors_done, self.years_in_sector, years) = (self.sectors_done + 1, 0.0, years - rest);
        }
        self.planet = Body(self.star.advance(self.planet.0, years));
        self.years_in_sector += years;
    }

    fn readouts(&self, _: &Values) -> Vec<Readout> {
        let (found, axis) = (self.ellipse, self.star.axis(self.launch));
        vec![
            Readout::if_any("period_years", msg("Period T"), "years", found.map(|orbit| orbit.period))
                .predicted(self.star.period(self.launch)),
            Readout::if_any("semi_major_au", msg("Semi-major axis a"), "AU", found.map(|orbit| orbit.axis))
                .predicted(axis),
            Readout::if_any(
                "eccentricity",
                msg("Eccentricity e"),
                "",
                found.map(|orbit| orbit.centre.abs() / orbit.axis),
            )
            .predicted(axis.map(|axis| (1.0 - self.launch.distance() / axis).abs())),
            Readout::new("distance", msg("Distance r"), "AU", self.planet.distance()),
            Readout::new("speed", msg("Speed v"), "km/s", self.planet.speed() * KMS),
            Readout::if_any("swept_area", msg("Last sector's area"), "AU²", self.last_area)
                .predicted(self.predicted_area()),
        ]
    }

    fn formula(&self, values: &Values) -> Vec<String> {
        let [r, v, time] = [self.launch.distance(), self.launch.speed(), self.sector_years].map(factor);
        let area = number(self.predicted_area());
        let second = tr!(
            "Second law: area = ½r₀v₀Δt = ½ × {r} × {v} × {time} = {area} AU², with v₀ in AU per year",
            r,
            v,
            time,
            area
        );
        let Some(Ellipse { period, axis, centre }) = self.ellipse else {
            let escape = number(self.star.escape_speed(self.launch.distance()) * KMS);
            let fate = if self.star.axis(self.launch).is_some() {
                tr!(
                    "Escape speed = √(2GM / r₀) = {escape} km/s, so the planet goes too far to follow",
                    escape
                )
            } else {
                tr!("Escape speed = √(2GM / r₀) = {escape} km/s, so the planet never comes back", escape)
            };
            return vec![fate, second];
        };
        let to_focus = (self.planet.place() - V2::x() * 2.0 * centre).norm();
        let [near, far, a, mass] =
            [self.planet.distance(), to_focus, axis, values.get("star_mass")].map(factor);
        vec![
            tr!(
                "First law: r + r₂ = {near} + {far} = {sum} AU, which is always 2a",
                near,
                far,
                sum = number(2.0 * axis)
            ),
            second,
            tr!(
                "Third law: T = √(a³ / M) = √({a}³ / {mass}) = {period} years",
                a,
                mass,
                period = number(period)
            ),
        ]
    }

    fn draw(&self, values: &Values, canvas: &mut Canvas) {
        let (width, chart) = if canvas.is_narrow { (8.5, [10.0, 15.5]) } else { (14.0, [17.5, 26.0]) };
        let metric = self.metric(width);
        canvas.frame([-0.7, -5.3], [chart[1] + 0.3, 5.1]);
        canvas.metric = metric;
        let [star, launch, planet] =
            [V2::zeros(), self.launch.place(), self.planet.place()].map(|place| metric.place(place).xy());
        if !canvas.hides_results {
            canvas.line(self.outline().map(|place| metric.place(place)), 1.0, GREY.faded(0.7));
            if self.ellipse.is_none() {
                // This is the way by which it would have come in.
                canvas.dashed(self.outline().map(|place| metric.place([place.x, -place.y])), 1.0, STEEL);
            }
        }
        self.draw_sectors(canvas);
        canvas.glow(star, 1.3, YELLOW.faded(0.6));
        canvas.dot(star, 5.0, YELLOW);
        canvas.line([star, planet], 1.5, WHITE);
        if let Some(Ellipse { axis, centre, .. }) = self.ellipse.filter(|_| !canvas.hides_results) {
            let [middle, focus, end] =
                [centre, 2.0 * centre, centre - axis].map(|x| metric.place([x, 0.0]).xy());
            canvas.line([middle, end], 1.5, YELLOW.faded(0.7));
            canvas.dashed([focus, planet], 1.5, WHITE);
            canvas.dot(focus, 3.5, WHITE);
            canvas.text(middle.lerp(&end, 0.75), "a", YELLOW, Anchor::Above);
            canvas.text(focus, tr("focus"), WHITE, Anchor::Below);
            canvas.text(focus.lerp(&planet, 0.5), "r₂", WHITE, Anchor::Left);
        }
        canvas.text(star.lerp(&planet, 0.5), "r", WHITE, Anchor::Right);
        if self.star.closest(self.launch) < SUN_RADIUS * values.get("star_mass").powf(0.8) {
            canvas.result(
                [width / 2.0, 3.0],
                tr("The star is a point here: a real one would be hit"),
                GREY,
                Anchor::Above,
            );
        }
        if let Some(area) = self.last_area {
            let words = tr!(
                "each sector: {area} in {time}",
                area = amount(area, "AU²"),
                time = amount(self.sector_years, "years")
            );
            canvas.result([width / 2.0, -HALF_HEIGHT], words, BLUE, Anchor::Below);
        }
        let bar = round_step(metric.scale);
        canvas.line([[0.0, HALF_HEIGHT], [bar / metric.scale, HALF_HEIGHT]], 2.0, GREY);
        canvas.text([bar / metric.scale / 2.0, HALF_HEIGHT], amount(bar, "AU"), GREY, Anchor::Above);

        // The scale does not depend on the launch speed, so it holds still while that is dragged.
        let length = 3.0 / round_step(self.star.circular_speed(self.launch.distance()) * KMS);
        canvas.scale_arrows_in(Quantity::Velocity, ArrowScale { length, unit: "km/s" });
        canvas.longest_arrow = Some(HALF_HEIGHT);
        let knob = launch + V2::y() * (values.get("speed_kms") * length).min(HALF_HEIGHT);
        canvas.line([launch, launch + V2::y() * HALF_HEIGHT], 3.0, STEEL.faded(0.6));
        canvas.line([launch, knob], 3.0, GREY);
        canvas.text(knob + V2::x() * 0.3, "v₀", GREY, Anchor::Right);
        canvas.handle(knob, move |to| vec![("speed_kms", (to.y - launch.y) / length)]);
        canvas.ball(planet, 0.22, BLUE);
        canvas.gizmo(planet, 0.0);
        canvas.sized_arrow(planet, self.planet.velocity() * KMS, Quantity::Velocity, "v");
        self.draw_third_law(canvas, values.get("star_mass"), chart);
    }

    fn is_finished(&self, _: &Values) -> bool {
        self.ellipse.is_none() && self.sectors_done >= SECTORS
    }

    fn tracks(&self, _: &Values) -> Vec<Track> {
        Track::of([self.planet.place(), V2::zeros()])
    }

    fn clock(&self) -> Option<Clock> {
        let now = self.sectors_done as f64 * self.sector_years + self.years_in_sector;
        Some(Clock { now, pace: self.pace(), unit: "years" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::testing::{assert_close, assert_within, cases};

    #[test]
    fn a_launch_at_35_km_per_second_gives_the_textbook_ellipse() {
        let found = DEMO.measure(&[("star_mass", 1.0), ("distance_au", 1.0), ("speed_kms", 35.0)], 0.0);
        for (name, value) in [("period_years", 2.0527), ("semi_major_au", 1.61515), ("eccentricity", 0.38086)]
        {
            assert_within(1e-4, found[name], value);
        }
    }

    #[test]
    fn the_examples_have_their_real_periods() {
        for ((_, settings), period) in EXAMPLES.iter().zip([0.2408, 1.0, 1.881, 11.86, 74.7]) {
            assert_within(0.002, DEMO.measure(settings, 0.0)["period_years"], period);
        }
    }

    #[test]
    fn the_three_laws_hold_across_the_ranges_and_an_escape_has_no_period() {
        for (index, settings) in cases::<3>(&DEMO, 80).enumerate() {
            let [mass, distance, speed] = settings.map(|setting| setting.1);
            let values =
                Values::parse(DEMO.parameters, &settings.map(|(name, value)| format!("{name}={value}")))
                    .unwrap();
            let end = DEMO.run_to(&values, 1.1 + 0.15 * index as f64, |_, _| ());
            let (found, share) = (end.readouts(&values), distance * speed * speed / (887.128 * mass));
            assert_within(1e-5, found[5].measured, found[5].predicted.unwrap());
            assert!(found[..3].iter().all(|readout| readout.has_value == (share < 2.0)));
            if share < 2.0 {
                let axis = distance / (2.0 - share);
                assert_within(1e-3, found[0].measured, (axis.powi(3) / mass).sqrt());
                assert_within(1e-3, found[1].measured, axis);
                assert_close(found[2].measured, (share - 1.0).abs());
                assert!((4.8..=12.0).contains(&(found[0].measured / end.clock().unwrap().pace)));
            }
        }
    }
}
