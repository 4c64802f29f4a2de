//! The N-body demo's presets, and its runs on a timeline.

use super::*;
use crate::demos::Timeline;
use crate::demos::testing::{assert_within, play};
use crate::nbody::{SavedSystem, format};

fn values(assignments: &[&str]) -> Values {
    Values::parse(DEMO.parameters, assignments).unwrap()
}

fn orbits(timeline: &Timeline) -> &Orbits {
    timeline.now().state().unwrap()
}

fn after(preset: &str, seconds: f64) -> Orbits {
    let values = values(&[&format!("preset={preset}"), "stars=3000"]);
    let mut orbits = Orbits::start(&values);
    for _ in 0..(seconds * 60.0) as u32 {
        orbits.step(&values, DEMO.step_seconds);
    }
    orbits
}

fn between(orbits: &Orbits, a: usize, b: usize) -> V2 {
    V2::from(orbits.system.bodies()[b].position) - V2::from(orbits.system.bodies()[a].position)
}

#[test]
fn every_preset_keeps_its_energy_once_merges_are_counted() {
    for (index, name) in presets::OPTIONS.map(|option| option.id).iter().enumerate() {
        let readouts = DEMO.measure(&[("preset", index as f64), ("stars", 3000.0)], 0.8);
        assert!(readouts["drift_ppm"].abs() < 5000.0, "{name}: {readouts:?}");
        assert_eq!(readouts["merge_loss"] != 0.0, *name == "accretion");
    }
}

#[test]
fn earth_is_back_in_a_year_with_its_moon() {
    let orbits = after("sun-earth-moon", 1.0 / 0.06 + 0.001);
    assert!((between(&orbits, 0, 1) - V2::new(0.9833, 0.0)).norm() < 0.01);
    assert!((0.0022..0.0029).contains(&between(&orbits, 1, 2).norm()));
}

#[test]
fn l4_stays_60_degrees_ahead_and_l1_is_lost() {
    let orbits = after("lagrange", 20.0);
    let angle_to = |tracer| between(&orbits, 0, 1).angle(&between(&orbits, 0, tracer)).to_degrees();
    assert!((angle_to(5) - 60.0).abs() < 0.5 && angle_to(2) > 1.0);
}

#[test]
fn the_slingshot_frees_a_bound_probe() {
    let energy = |orbits: Orbits| {
        V2::from(orbits.system.bodies()[2].velocity).norm_squared() / 2.0
            - 1.0 / between(&orbits, 0, 2).norm()
    };
    assert!(energy(after("slingshot", 0.0)) < 0.0 && energy(after("slingshot", 8.0)) > 0.0);
}

#[test]
fn the_predicted_path_is_where_the_body_goes() {
    let (now, later) = (after("figure-eight", 0.0), after("figure-eight", 2.0));
    let path = now.predict(now.system.bodies()[0], true, Follow::Nothing, 4.0);
    assert!((path[120] - V2::from(later.system.bodies()[0].position)).norm() < 1e-4);
}

#[test]
fn batches_and_scrubbing_give_what_measure_gives_and_every_merge_is_returned() {
    let values = values(&["preset=accretion", "stars=4000"]);
    let mut timeline = Timeline::new(&DEMO, values.clone());
    let merges = merges_in(&play(&mut timeline, 1.0));
    let absorbed: usize = merges.iter().map(|merge| merge.absorbed.len()).sum();
    assert!(absorbed > 0 && absorbed + orbits(&timeline).system.bodies().len() == 401);
    timeline.seek(0.4);
    assert!((20..=24).contains(&timeline.now().step));
    let left = 1.0 - timeline.seconds();
    play(&mut timeline, left);
    assert_eq!(timeline.readouts(), DEMO.run_to(&values, 1.0, |_, _| ()).readouts(&values));
}

#[test]
fn a_batch_may_be_cut_short_and_is_ignored_after_a_seek() {
    let mut timeline = Timeline::new(&DEMO, values(&[]));
    let two_steps_of_six = |timeline: &mut Timeline| {
        timeline.advance(0.1);
        let mut has_time = true;
        timeline.take_batch::<Orbits>().unwrap().run(&DEMO, || std::mem::take(&mut has_time))
    };
    let batch = two_steps_of_six(&mut timeline);
    assert_eq!((timeline.finish_batch(batch).len(), timeline.now().step), (2, 2));
    let batch = two_steps_of_six(&mut timeline);
    timeline.seek(0.0);
    assert_eq!((timeline.finish_batch(batch).len(), timeline.now().step), (0, 0));
}

#[test]
fn reset_keeps_every_edit() {
    let mut timeline = Timeline::new(&DEMO, values(&[]));
    timeline.replace_state(orbits(&timeline).edited(Edit::Delete(0)).unwrap());
    timeline.change(values(&["integrator=euler"]));
    play(&mut timeline, 0.5);
    timeline.replace_state(orbits(&timeline).edited(Edit::Delete(1)).unwrap());
    assert_eq!(timeline.readouts()[0].measured, 1.0);
    timeline.reset();
    assert_eq!((timeline.readouts()[0].measured, timeline.values().choice("integrator")), (1.0, 1));
    let laws = Laws { g: -1.0, ..orbits(&timeline).laws() };
    assert!(orbits(&timeline).edited(Edit::SetLaws(laws)).is_err());
}

#[test]
fn a_run_stops_before_a_step_that_fails_and_goes_on_after_an_edit() {
    let points = [-1.0, 1.0].map(|x| Body::new(1.0, [x, 0.0], [0.0; 2]));
    let system = System::new(1.0, 0.0, points.into()).unwrap();
    let mut timeline =
        timeline_from(SavedSystem { system, name: None, view: None }, values(&["integrator=adaptive"]));
    play(&mut timeline, 5.0);
    assert!(timeline.is_finished() && timeline.fault().is_some() && timeline.seconds() < 5.0);
    assert_eq!(timeline.simulation().fault(), None);
    timeline.replace_state(orbits(&timeline).edited(Edit::Delete(0)).unwrap());
    assert_eq!(play(&mut timeline, 0.1).len(), 6);
}

#[test]
fn a_crowd_keeps_fewer_moments_and_can_return_to_the_latest() {
    let mut timeline = Timeline::new(&DEMO, values(&["preset=galaxies", "stars=6000"]));
    play(&mut timeline, 0.5);
    assert_eq!((timeline.recent(1.0).count(), timeline.history().series("energy").len()), (3, 4));
    let steps = [0.2, 0.5].map(|seconds| {
        timeline.seek(seconds);
        timeline.now().step
    });
    assert_eq!(steps, [0, 30]);
}

fn edit(timeline: &mut Timeline, edit: Edit) {
    timeline.replace_state(orbits(timeline).edited(edit).unwrap());
}

/// Two Suns, 2 AU apart, whose year is √(2³ / 2) = 2.
fn binary_from_nothing() -> Timeline {
    let mut timeline = Timeline::new(&DEMO, values(&["preset=empty"]));
    for x in [-1.0, 1.0] {
        edit(&mut timeline, Edit::Add(Body::new(1.0, [x, 0.0], [0.0; 2])));
    }
    edit(&mut timeline, Edit::Circle(1));
    edit(&mut timeline, Edit::Rename(1, "=Pollux".into()));
    timeline
}

#[test]
fn a_binary_built_from_nothing_circles_in_keplers_time_and_outlasts_the_stars_slider() {
    let mut timeline = binary_from_nothing();
    assert!(timeline.change(values(&["preset=empty", "stars=5000"])).is_none());
    play(&mut timeline, 4.0);
    let pollux = orbits(&timeline).body(1).unwrap();
    let (_, orbit) = orbits(&timeline).host_of(pollux).unwrap();
    assert_eq!((timeline.clock().unit, orbit.eccentricity), ("years", Some(0.0)));
    assert_within(1e-6, orbit.period.unwrap(), 2.0);
    assert_within(1e-6, pollux.position[0], -1.0);
}

#[test]
fn the_moon_goes_round_earth_and_earth_round_the_sun() {
    let orbits = after("sun-earth-moon", 0.0);
    let [earth, moon] = [1, 2].map(|id| orbits.host_of(orbits.body(id).unwrap()).unwrap());
    assert_eq!([earth.0.id, moon.0.id], [0, 1]);
    assert_within(1e-3, earth.1.eccentricity.unwrap(), 0.0167);
    assert_within(0.005, moon.1.period.unwrap() * 365.25, 27.3);
}

#[test]
fn a_saved_solar_system_reopens_at_its_pace_and_in_its_view() {
    let (before, values) = (after("solar-system", 0.5), values(&["integrator=symplectic4"]));
    let framing = Framing { follow: Follow::Body(3), offset: [0.1, 0.2], reach: 0.7 };
    let file = before.saved(framing, &values).to_text();
    let mut reopened =
        timeline_from(format::parse(file.as_bytes()).unwrap(), Values::defaults(DEMO.parameters));
    assert_eq!((orbits(&reopened).framing, reopened.values()), (framing, &values));
    play(&mut reopened, 1.0);
    assert_within(1e-9, reopened.clock().now, 0.4);
}

#[test]
fn the_export_has_each_bodys_place_under_a_name_that_stays_text() {
    let mut timeline = binary_from_nothing();
    play(&mut timeline, 4.0);
    let heights = exported(&timeline, 0.5, "'=Pollux y (AU)");
    let heights = Vec::from_iter(heights.iter().map(|cell| cell.parse::<f64>().unwrap().round()));
    assert_eq!(heights, [0.0, 1.0, 0.0]);
}

/// The cells under a heading of the export, with a row each `interval`.
fn exported(timeline: &Timeline, interval: f64, heading: &str) -> Vec<String> {
    let file = timeline.export(interval).unwrap();
    let mut table = csv::Reader::from_reader(&file[..]);
    let column = table.headers().unwrap().iter().position(|found| found == heading).expect(heading);
    table.records().map(|row| row.unwrap()[column].into()).collect()
}

#[test]
fn a_kept_run_is_exported_under_its_own_names_and_units() {
    let mut timeline = Timeline::new(&DEMO, values(&["preset=solar-system"]));
    for next in ["preset=sun-earth-moon", "preset=figure-eight"] {
        play(&mut timeline, 0.1);
        timeline.keep();
        timeline.change(values(&[next]));
    }
    play(&mut timeline, 0.1);
    // Each run has its first row and its last.
    let runs_with = |heading| {
        Vec::from_iter(exported(&timeline, 1e9, heading).iter().step_by(2).map(|cell| !cell.is_empty()))
    };
    assert_eq!(runs_with("Mercury x (AU)"), [true, false, false]);
    assert_eq!(runs_with("Moon x (AU)"), [false, true, false]);
    assert_eq!(runs_with("Earth x (AU)"), [true, true, false]);
    assert_eq!(runs_with("Time (units)"), [false, false, true]);
}

#[test]
fn the_export_has_the_rule_that_each_step_was_taken_with() {
    let mut timeline = binary_from_nothing();
    let second = timeline.clock().pace;
    let rules = |timeline: &Timeline| exported(timeline, second, "Setting: Stepping rule");
    play(&mut timeline, 2.0);
    timeline.change(values(&["preset=empty", "integrator=euler"]));
    play(&mut timeline, 1.0);
    assert_eq!(rules(&timeline), ["Verlet", "Verlet", "Euler", "Euler"]);
    timeline.seek(1.0);
    play(&mut timeline, 1.0);
    assert_eq!(rules(&timeline), ["Verlet", "Euler", "Euler"]);
}

#[test]
fn a_total_energy_of_zero_has_no_relative_error() {
    // Σ½mv² = 1 = G·m₁m₂ / r.
    let escaping = [-1.0, 1.0].map(|side| Body::new(1.0, [0.5 * side, 0.0], [0.0, side]));
    let system = System::new(1.0, 0.0, escaping.into()).unwrap();
    let mut timeline =
        timeline_from(SavedSystem { system, name: None, view: None }, values(&["integrator=euler"]));
    play(&mut timeline, 0.5);
    assert_eq!(timeline.history().series("drift_ppm"), Vec::<[f64; 2]>::new());
    assert!(timeline.history().series("energy").last().unwrap()[1] != 0.0);
}

#[test]
fn readouts_follow_g_from_metres_to_kilometres() {
    let mut timeline = binary_from_nothing();
    for (g, length) in [(6.674e-11, "m"), (6.674e-20, "km")] {
        play(&mut timeline, 0.1);
        let laws = Laws { g, ..orbits(&timeline).laws() };
        edit(&mut timeline, Edit::SetLaws(laws));
        let apart = timeline.readouts().into_iter().find(|readout| readout.name == "pair_distance");
        assert_eq!(apart.unwrap().unit, length);
    }
}

#[test]
fn a_refusal_numbers_bodies_as_the_panel_does() {
    let left = after("figure-eight", 0.0).edited(Edit::Delete(0)).unwrap();
    let last = *left.body(2).unwrap();
    let refusal = |edit| left.edited(edit).err().unwrap().to_string();
    assert!(refusal(Edit::Replace(Body { mass: -1.0, ..last })).starts_with("body 3:"));
    assert!(refusal(Edit::Add(Body { density: None, ..last })).starts_with("body 3 and body 4 "));
}

#[test]
fn the_slingshot_is_listed_as_a_close_encounter_and_the_list_stays_short() {
    let passes = after("slingshot", 6.0).system.encounters.unwrap().in_order();
    let pass = passes.iter().find(|pass| pass.ids == [1, 2]).unwrap();
    assert_within(0.01, pass.distance, 0.05);
    assert_within(0.01, pass.time, 3.4);
    let mut timeline = Timeline::new(&DEMO, values(&[]));
    edit(&mut timeline, Edit::WatchWithin(0.9));
    play(&mut timeline, 30.0);
    let count = orbits(&timeline).system.encounters.as_ref().unwrap().in_order().len();
    assert_eq!(count, MOST_ENCOUNTERS);
}
