use serde_json::Value;

use crate::{assert_refused, json_lines, program, scratch};

const EIGHT: &str = include_str!("../samples/nbody/figure_eight.json");

#[test]
fn nbody_prints_the_system_at_the_time_in_a_form_that_it_reads() {
    let (folder, reference) = (scratch(), serde_json::from_str::<Value>(EIGHT).unwrap());
    std::fs::write(folder.path().join("start.json"), EIGHT).unwrap();
    let halfway = &json_lines(&folder, "nbody start.json --time 3 --dt 0.7 --integrator adaptive")[0];
    std::fs::write(folder.path().join("halfway.json"), halfway.to_string()).unwrap();
    let end = &json_lines(&folder, "nbody halfway.json --time 3.32591398 --integrator symplectic4")[0];
    let close =
        |found: &Value, expected: &Value| (found.as_f64().unwrap() - expected.as_f64().unwrap()).abs() < 1e-8;
    assert!(close(&end["energy"], &reference["energy"]));
    assert!(
        (0..3).all(|body| close(
            &end["bodies"][body]["position"][1],
            &reference["expected"][body]["position"][1]
        ))
    );
}

#[test]
fn a_bad_system_or_step_is_refused() {
    let folder = scratch();
    std::fs::write(folder.path().join("bad.json"), EIGHT.replacen("\"mass\": 1.0", "\"mass\": -1", 1))
        .unwrap();
    for (arguments, status, cause) in [
        ("nbody bad.json --time 1", 1, "bad.json: body 1: its mass is negative"),
        ("nbody none.json --time 1", 1, "none.json"),
        ("nbody bad.json --time 1 --dt 0", 2, "--dt"),
        ("nbody bad.json --time 1 --dt 1e-300", 2, "steps of 1e-300 are"),
        ("nbody bad.json --time 1 --dt -0.1", 2, "negative --time"),
        ("nbody bad.json --time inf", 2, "--time"),
    ] {
        assert_refused(program(&folder, arguments).output().unwrap(), status, cause);
    }
}

#[test]
fn bench_nbody_reports_its_time_and_error() {
    let figures = &json_lines(&scratch(), "bench nbody --bodies 5000")[0];
    assert!(figures["ms_per_step"].as_f64().unwrap() > 0.0);
    assert!((1e-5..0.01).contains(&figures["rms_error"].as_f64().unwrap()));
}

#[test]
fn a_ruined_run_is_warned_of_and_the_pythagorean_preset_is_not_one() {
    let folder = scratch();
    std::fs::write(folder.path().join("burrau.json"), include_str!("../samples/nbody/pythagorean.json"))
        .unwrap();
    let warning = |integrator| {
        program(&folder, &format!("nbody burrau.json --time 10 --integrator {integrator}"))
            .output()
            .unwrap()
            .stderr
    };
    assert!(warning("verlet").starts_with(b"warning: the energy drifted") && warning("adaptive").is_empty());
    let energy = json_lines(&folder, "measure nbody --set preset=pythagorean --time 20")[0]["energy"]
        .as_f64()
        .unwrap();
    assert!((energy + 769.0 / 60.0).abs() < 1e-4);
}

#[test]
fn nbody_runs_backwards_and_lists_encounters() {
    let folder = scratch();
    let flyby = r#"{"g": 0, "bodies": [{"name": "Rock", "mass": 1, "position": [0, 0], "velocity": [0, 0]},
        {"mass": 1, "position": [6, 0.5], "velocity": [2, 0]}]}"#;
    std::fs::write(folder.path().join("flyby.json"), flyby).unwrap();
    let earlier = &json_lines(&folder, "nbody flyby.json --time -4 --dt 2 --encounters 1")[0];
    assert_eq!(earlier["bodies"][1]["position"], serde_json::json!([-2.0, 0.5]));
    assert_eq!(
        earlier["encounters"],
        serde_json::json!([{"bodies": [1, 2], "names": ["Rock", null], "time": -3.0, "distance": 0.5, "speed": 2.0}])
    );
    assert!(json_lines(&folder, "nbody flyby.json --time -4")[0].get("encounters").is_none());
}
