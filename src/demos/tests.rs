//! What must hold for every demo. Being listed is what gets a demo tested.

use super::testing::{play, speak_russian};
use super::*;
use crate::math::random::Random;

/// Every place that a canvas holds.
fn places(canvas: &Canvas) -> Vec<V3> {
    let of_shapes = canvas.shapes.iter().flat_map(|shape| match shape {
        Shape::Line { points, .. } => points.clone(),
        Shape::Fill { corners } => corners.iter().map(|corner| corner.0).collect(),
        Shape::Ball { centre, radius, .. } | Shape::Glow { centre, radius, .. } => {
            vec![centre.add_scalar(*radius)]
        }
        Shape::Dot { centre: at, .. } | Shape::Text { at, .. } => vec![*at],
        Shape::Arrow(arrow) => vec![arrow.from, arrow.to],
        Shape::Gizmo { origin, rotation } => vec![rotation * origin],
        Shape::Grid => Vec::new(),
    });
    of_shapes.chain(canvas.bounds).chain(canvas.handles.iter().map(|handle| handle.position)).collect()
}

fn drawn(timeline: &Timeline) -> Canvas {
    let mut canvas = Canvas::default();
    timeline.simulation().draw(timeline.values(), &mut canvas);
    canvas
}

fn readouts(timeline: &Timeline) -> Vec<Readout> {
    timeline.simulation().readouts(timeline.values())
}

fn assert_sound(timeline: &Timeline) {
    let (demo, values, canvas) = (timeline.demo, timeline.values(), drawn(timeline));
    let settings: Vec<_> =
        demo.parameters.iter().map(|parameter| (parameter.name, values.get(parameter.name))).collect();
    let case = format!("{} at {} s with {settings:?}", demo.id, timeline.seconds());
    assert!(
        readouts(timeline).iter().all(|readout| readout.measured.is_finite()),
        "{case}: {:?}",
        readouts(timeline)
    );
    assert!(places(&canvas).iter().all(|place| place.sum().is_finite()), "{case} draws a NaN");
    assert!((canvas.bounds[1] - canvas.bounds[0]).xy().min() > 0.0, "{case} has an empty frame");
    let labels = canvas.shapes.into_iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } | Shape::Arrow(Arrow { label: text, .. }) => Some(text),
        _ => None,
    });
    let words: String = labels.chain(timeline.simulation().formula(values)).collect();
    assert!(!words.contains("NaN") && !words.contains("inf"), "{case} shows NaN or inf");
}

#[test]
fn every_demo_steps_draws_and_resets_at_the_ends_of_its_ranges() {
    for demo in all() {
        let with = |pick: &dyn Fn(&Parameter) -> f64| {
            let mut values = Values::defaults(demo.parameters);
            for parameter in demo.parameters {
                values.set(parameter.name, pick(parameter));
            }
            values
        };
        let mut cases =
            vec![with(&|each| each.default), with(&|each| each.min), with(&|each| each.max), with(&|_| 0.0)];
        for one in demo.parameters {
            assert!((one.min..=one.max).contains(&one.default));
            cases.extend(
                [one.min, 0.0, one.max]
                    .map(|value| with(&|each| if each == one { value } else { each.default })),
            );
        }
        for values in cases {
            let mut timeline = Timeline::new(demo, values);
            let at_start = readouts(&timeline);
            // A step of 100,000 bodies is too slow to take by the hundred.
            for seconds in if timeline.is_batched() { [0.0, 0.0, 0.02] } else { [0.0, 0.3, 2.2] } {
                play(&mut timeline, seconds);
                assert_sound(&timeline);
            }
            assert!(
                readouts(&timeline)
                    .iter()
                    .map(|readout| readout.name)
                    .eq(at_start.iter().map(|readout| readout.name))
            );
            timeline.reset();
            assert_eq!(readouts(&timeline), at_start, "{}", demo.id);
        }
    }
}

#[test]
fn every_demo_has_something_to_drag_that_changes_it_and_plots_that_exist() {
    for demo in all() {
        let timeline = Timeline::new(demo, Values::defaults(demo.parameters));
        let canvas = drawn(&timeline);
        // The N-body canvas has its own ways to drag.
        assert!(!canvas.handles.is_empty() || demo.takes_system(), "{}", demo.id);
        for (index, handle) in canvas.handles.iter().enumerate() {
            let dragged = |offset: V3| {
                let mut values = timeline.values().clone();
                for (name, value) in (handle.drag)(handle.position + offset) {
                    values.set(name, value);
                }
                values
            };
            let nudge = (canvas.bounds[1] - canvas.bounds[0]).component_mul(&V3::new(0.05, -0.03, 0.04));
            assert_ne!(dragged(nudge), dragged(-nudge), "handle {index} of {}", demo.id);
            assert_sound(&Timeline::new(demo, dragged(-handle.position)));
        }
        let is_readout = |name: &&str| readouts(&timeline).iter().any(|readout| readout.name == *name);
        assert!(demo.plots.iter().flat_map(|plot| plot.readouts).all(is_readout), "{}", demo.id);
        assert!(!timeline.history().paths().is_empty(), "{} tracks nothing", demo.id);
    }
}

#[test]
fn frame_rate_speed_and_scrubbing_do_not_change_a_result() {
    for demo in all() {
        let values = Values::defaults(demo.parameters);
        let mut changed = values.clone();
        for parameter in demo.parameters.iter().filter(|parameter| parameter.live) {
            changed.set(parameter.name, parameter.max);
        }
        let run = |frames: u32| {
            let mut timeline = Timeline::new(demo, values.clone());
            for _ in 0..frames {
                play(&mut timeline, 1.5 / f64::from(frames));
            }
            timeline.change(changed.clone());
            for _ in 0..frames {
                play(&mut timeline, 2.0 / f64::from(frames));
            }
            timeline
        };
        let (steady, mut scrubbed, mut random) = (run(1), run(377), Random::new(1, 0));
        for _ in 0..5 {
            scrubbed.seek(random.range(0.0, 3.5).into());
        }
        // A batched run plays on with the present values, so it is taken up again after the change.
        scrubbed.seek(if scrubbed.is_batched() { 1.7 } else { 0.7 });
        let left = steady.seconds() - scrubbed.seconds();
        play(&mut scrubbed, left);
        assert_eq!(
            (readouts(&scrubbed), drawn(&scrubbed).shapes),
            (readouts(&steady), drawn(&steady).shapes),
            "{}",
            demo.id
        );
    }
}

#[test]
fn every_option_keeps_the_id_and_the_index_that_users_type() {
    let promised = [
        ("bullet-patterns", "pattern", "all spiral sweep fan ring bursts twist"),
        ("matrices", "wrong_order", "SRT RTS TSR"),
        ("friction", "combine", "min geometric"),
        ("shots", "shot", "straight parabola per-axis"),
        ("shots", "aim", "off on"),
        ("curves", "curve", "rose spiral"),
        ("heading", "path", "straight parabola missile rose spiral"),
        (
            "nbody",
            "preset",
            "sun-earth-moon solar-system binary figure-eight lagrange slingshot \
             pythagorean accretion galaxies empty",
        ),
        ("nbody", "integrator", "verlet euler symplectic4 adaptive"),
    ];
    for (demo, name, ids) in promised {
        for (index, id) in ids.split_whitespace().enumerate() {
            let values = Values::parse(find(demo).unwrap().parameters, &[format!("{name}={id}")]);
            assert_eq!(values.map(|values| values.choice(name)), Ok(index), "{demo}: {name}={id}");
        }
    }
}

#[test]
fn paging_goes_round_at_both_ends_of_the_gallery() {
    let (first, last) = (all().next().unwrap(), all().last().unwrap());
    assert_eq!([first.neighbour(-1).id, last.neighbour(1).id], [last.id, first.id]);
}

#[test]
fn numbers_are_written_for_people() {
    assert_eq!([10.19368, -0.5, 1200.4, -1e-12, 100.0].map(number), ["10.19", "−0.5", "1200", "0", "100"]);
}

#[test]
fn an_hour_holds_no_more_memory_than_the_first_minutes() {
    for demo in all() {
        let mut timeline = None;
        let mut growth = |run: &mut dyn FnMut(&mut Timeline)| {
            let start = || Timeline::new(demo, Values::defaults(demo.parameters));
            allocation_counter::measure(|| run(timeline.get_or_insert_with(start))).bytes_current
        };
        let [warm, later] = [3, 57].map(|minutes| {
            growth(&mut |timeline| {
                for _ in 0..minutes {
                    play(timeline, 60.0);
                }
            })
        });
        assert!(later < warm / 4, "{} held {warm} bytes and then took {later} more", demo.id);
    }
}

fn cannon(settings: &[&str]) -> Timeline {
    let demo = find("cannon").unwrap();
    Timeline::new(demo, Values::parse(demo.parameters, settings).unwrap())
}

/// The heading of each column, and its cells.
fn exported(timeline: &Timeline, interval: f64) -> Vec<(String, Vec<String>)> {
    let file = timeline.export(interval).unwrap();
    let mut table = csv::Reader::from_reader(&file[..]);
    let (headings, rows) =
        (table.headers().unwrap().clone(), Vec::from_iter(table.records().map(Result::unwrap)));
    let column = |index: usize| rows.iter().map(|row| row[index].to_owned()).collect();
    headings.iter().enumerate().map(|(index, heading)| (heading.into(), column(index))).collect()
}

#[test]
fn the_export_of_an_87_second_shot_starts_at_0_and_has_exact_times() {
    let mut timeline = cannon(&["speed=100", "gravity=1,62"]);
    play(&mut timeline, 100.0);
    let (table, part) = (exported(&timeline, 0.07), 100.0 * 0.5_f64.sqrt());
    let numbers = |column: usize| table[column].1.iter().map(|cell| cell.parse::<f64>().unwrap());
    assert_eq!([&table[0].0, &table[1].0, &table[2].0], ["Time (s)", "x (m)", "y (m)"]);
    assert_eq!(table[0].1[..4], ["0", "0.07", "0.14", "0.21"]);
    assert!((numbers(0).next_back().unwrap() - 2.0 * part / 1.62).abs() < 1e-6);
    assert!(numbers(0).zip(numbers(2)).all(|(t, y)| (y - part * t + 0.81 * t * t).abs() < 1e-5));
    assert!(
        table.iter().any(|(heading, cells)| heading == "Setting: Gravity g (m/s²)" && cells[0] == "1.62")
    );
    assert!(timeline.export(1e-6).unwrap_err().contains("longer interval"));
    timeline.seek(3.0);
    assert!((readouts(&timeline)[3].measured - 3.0 * part).abs() < 1e-9);
}

#[test]
fn tables_and_system_files_are_the_same_in_every_language() {
    let written = || {
        let mut shots = cannon(&["speed=12.5"]);
        for next in [["speed=12.5", "gravity=1.62"], ["speed=7.25", "gravity=1.62"]] {
            play(&mut shots, 1.0);
            shots.keep();
            shots.change(cannon(&next).values().clone());
        }
        let values = Values::parse(nbody::DEMO.parameters, &["preset=sun-earth-moon"]).unwrap();
        let mut planets = Timeline::new(&nbody::DEMO, values);
        play(&mut planets, 0.2);
        let orbits = planets.now().state::<nbody::Orbits>().unwrap();
        let system = orbits.saved(orbits.framing, planets.values()).to_text().into_bytes();
        let files = [shots.export(0.25).unwrap(), planets.export(0.01).unwrap(), system];
        (files, [shots.traces[0].label.clone(), orbits.name_of(1)])
    };
    let (in_english, shown) = written();
    assert_eq!(shown, ["Earth"; 2]);
    speak_russian();
    let (in_russian, shown) = written();
    assert_eq!(shown, ["Земля"; 2]);
    assert_eq!(in_russian, in_english);
}

#[test]
fn kept_runs_are_labelled_by_what_changed_and_exported_together_with_their_labels_as_text() {
    let mut timeline = cannon(&["height=20", "angle_deg=0"]);
    play(&mut timeline, 9.0);
    timeline.keep();
    timeline.change(cannon(&["height=20", "angle_deg=0", "gravity=1.62"]).values().clone());
    play(&mut timeline, 9.0);
    timeline.keep();
    assert_eq!(Vec::from_iter(timeline.traces.iter().map(|trace| &trace.label)), ["Earth", "Moon"]);
    timeline.traces[0].label = "=1+1, \"Earth\"".into();
    let table = exported(&timeline, 2.0);
    assert_eq!(table[1].1, [["'=1+1, \"Earth\""; 3].as_slice(), &["Moon"; 4]].concat());
}

#[test]
fn a_typed_time_is_reached_exactly_and_leaves_later_results_as_they_were() {
    let mut playback = Playback::new(cannon(&["speed=100"]));
    for time in [7.777, 0.001, 3.0, 7.779] {
        playback.act(PlaybackAction::GoTo(time));
        while playback.is_moving() {
            playback.advance(0.0);
        }
        assert!(
            (readouts(&playback.timeline)[3].measured - 100.0 * 0.5_f64.sqrt() * time).abs() < 1e-9,
            "{time}"
        );
    }
    let mut straight = cannon(&["speed=100"]);
    for timeline in [&mut straight, &mut playback.timeline] {
        play(timeline, 20.0);
    }
    assert_eq!(readouts(&playback.timeline), readouts(&straight));
}
