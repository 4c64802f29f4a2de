use crate::{assert_refused, json_lines, program, scratch, text};

#[test]
fn the_list_has_every_promised_id() {
    let promised = "unit-circle bullet-patterns flashlight vector-angle cross-product matrices satellite-facing \
        force-impulse cannon friction drag torque-door collisions spring shots curves missiles heading movers \
        free-fall liquid attraction balloon nbody";
    let list = text("demos");
    let ids: Vec<_> = list.lines().map(|line| line.split_once('\t').unwrap().0).collect();
    assert!(promised.split_whitespace().all(|id| ids.contains(&id)), "{ids:?}");
}

#[test]
fn measure_gives_one_flat_object_or_a_row_a_step_ending_at_the_time() {
    let [readouts] = &json_lines(&scratch(), "measure Cannon --set SPEED=20 --set angle_deg=30")[..] else {
        panic!()
    };
    for field in ["flight_time", "predicted_flight_time"] {
        assert!((readouts[field].as_f64().unwrap() - 20.0 / 9.81).abs() < 1e-9);
    }
    let table = text("measure unit-circle --set angle_deg=0 --set turn_rate=300 --time 0.104 --csv");
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((&rows[0][..3], rows.len(), rows[14][0]), (&["time", "sin", "cos"][..], 15, "0.104"));
    assert!((rows[14][1].parse::<f64>().unwrap() - 31.2_f64.to_radians().sin()).abs() < 1e-9);
}

#[test]
fn a_wrong_id_name_or_value_is_named_with_what_is_allowed() {
    for (arguments, causes) in [
        ("demo canon", ["canon", "cannon, "]),
        ("measure cannon --set sped=3", ["sped", "speed, angle_deg"]),
        ("measure cannon --set speed=fast", ["fast", "from 0 to 100"]),
        ("measure cannon --set speed=NaN", ["NaN", "from 0 to 100"]),
        ("demo cannon --set speed=101", ["101", "from 0 to 100"]),
        ("measure cannon --set speed", ["speed", "NAME=VALUE"]),
        ("measure nbody --set preset=moon", ["moon", "one of sun-earth-moon, solar-system"]),
        ("demo cannon --open system.json", ["--open", "nbody"]),
        ("measure cannon --time -1", ["-1", "from 0 to"]),
        ("screenshot spring --set mass=0 --out x.png", ["mass", "from 0.001 to 100000"]),
    ] {
        for cause in causes {
            assert_refused(program(&scratch(), arguments).output().unwrap(), 2, cause);
        }
    }
}

#[test]
fn a_reader_that_stops_ends_the_program_quietly() {
    let (folder, (reader, writer)) = (scratch(), std::io::pipe().unwrap());
    drop(reader);
    let output = program(&folder, "measure spring --csv --time 600").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
