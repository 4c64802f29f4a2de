//! `missions` and `mission`.

use std::fs;

use serde_json::json;

use crate::{assert_refused, json_lines, program, scratch, scratch_with_samples, text};

const STOOLS: &str = r#"version = 1
title = "Two stools"
world = "moon"
pieces = ["I", "O", "T", "cube"]

[[pads]]
at = -1.5
width = 1

[[pads]]
at = 1.5
width = 1

[goal]
kind = "height"
height = 4
"#;

fn folder_with_stools() -> tempfile::TempDir {
    let folder = scratch();
    fs::write(folder.path().join("stools.toml"), format!("\u{feff}{STOOLS}")).unwrap();
    folder
}

#[test]
fn a_listed_mission_shows_a_solution_that_runs_records_and_verifies() {
    let (folder, list) = (scratch(), text("missions"));
    let rows = Vec::from_iter(list.lines().map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!((rows.len(), rows[8][1], rows[47].len()), (48, "moon", 3));
    let id = rows[47][0];
    let shown = json_lines(&folder, &format!("mission show {id}")).remove(0);
    assert!(shown["world"] == "pluto" && shown["pads"][0]["at"].is_number() && shown["reach"][1].is_number());
    fs::write(folder.path().join("moves.json"), shown["solution"].to_string()).unwrap();
    let played = json_lines(&folder, &format!("mission run {id} --moves moves.json --record run --events"));
    assert_eq!(
        [&played.last().unwrap()["outcome"], &played.last().unwrap()["stars"]],
        [&json!("won"), &json!(3)]
    );
    assert_eq!(json_lines(&folder, "verify run --events"), played);
}

#[test]
fn a_users_mission_is_checked_solved_and_run() {
    let folder = folder_with_stools();
    let checked = json_lines(&folder, "mission check stools.toml").remove(0);
    assert!(
        checked["stars"].is_null()
            && checked["won_centred"].is_boolean()
            && checked["won_at_random"].is_number()
    );
    let outcome_of = |moves: serde_json::Value| {
        fs::write(folder.path().join("moves.json"), moves.to_string()).unwrap();
        json_lines(&folder, "mission run stools.toml --moves moves.json")[0]["outcome"].clone()
    };
    let mut solution = json_lines(&folder, "mission solve stools.toml").remove(0);
    solution.as_array_mut().unwrap().push(json!({ "Piece": 99.0, "turn": 0, "at": 0 }));
    assert_eq!(outcome_of(solution), "won");
    assert_eq!(outcome_of(json!([])), "unfinished");
    assert_eq!(
        outcome_of((0..4).map(|piece| json!({ "piece": piece, "turn": 0, "at": 50 })).collect()),
        "lost"
    );
}

#[test]
fn a_bad_mission_or_list_of_moves_is_refused_with_the_cause() {
    let folder = folder_with_stools();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("typo.toml", &STOOLS.replace("height = 4", "hieght = 4"));
    write("tall.toml", &STOOLS.replace("height = 4", "height = 25"));
    write("late.json", r#"[{"piece": 3, "turn": 0, "at": 0}]"#);
    write("odd.json", r#"[{"piece": 0, "x": 0}]"#);
    for (call, cause) in [
        ("mission check typo.toml", "typo.toml, line 16: `hieght` is not a key"),
        ("mission show nowhere", "neither a file nor an id"),
        ("mission run stools.toml --moves late.json", "the hand then holds [0, 1, 2]"),
        ("mission run stools.toml --moves odd.json", "unknown field `x`"),
        ("mission solve tall.toml --seconds 0.3", "no solution"),
    ] {
        assert_refused(program(&folder, call).output().unwrap(), 1, cause);
    }
}

fn sample_names(folder: &tempfile::TempDir) -> Vec<String> {
    let names =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(".replay")).collect()
}

/// If this fails, a change to the missions' rules has broken the solutions that people keep.
#[test]
fn a_replay_from_each_world_still_verifies() {
    let folder = scratch_with_samples("replay-v3");
    assert!(sample_names(&folder).len() >= 6);
    for name in sample_names(&folder) {
        assert_eq!(json_lines(&folder, &format!("verify {name}"))[0]["mode"], "mission");
    }
}

/// The hull of a user's block is still worked out with these, which shows that the stand-ins take effect.
#[cfg(target_os = "linux")]
#[test]
fn replays_verify_with_the_platforms_cosines_one_ulp_off() {
    const STAND_INS: &str = "#include <math.h>
        #include <stdio.h>
        float cosf(float x) { return nextafterf((float)cos(x), 2); }
        float acosf(float x) { fputc(33, stderr); return nextafterf((float)acos(x), 4); }";
    let folder = scratch();
    let (source, library) = (folder.path().join("off.c"), folder.path().join("off.so"));
    fs::write(&source, STAND_INS).unwrap();
    let mut compile = std::process::Command::new("cc");
    assert!(
        compile
            .args(["-shared", "-fPIC", "-fno-builtin", "-o"])
            .args([&library, &source])
            .arg("-lm")
            .status()
            .unwrap()
            .success()
    );
    let verify = |folder: &_, name: &str| {
        program(folder, &format!("verify {name}")).env("LD_PRELOAD", &library).output().unwrap()
    };
    let station = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/models/station.obj");
    let mut with_block = program(&folder, "simulate sandbox --mash --max-ticks 1");
    assert!(
        with_block
            .args(["--block", station])
            .env("LD_PRELOAD", &library)
            .output()
            .unwrap()
            .stderr
            .starts_with(b"!")
    );
    for version in 1..=5 {
        let samples = scratch_with_samples(&format!("replay-v{version}"));
        assert!(
            sample_names(&samples).iter().all(|name| verify(&samples, name).status.success()),
            "{version}"
        );
    }
}

#[test]
fn a_made_mission_is_the_sample_of_its_order() {
    let (folder, name) = (scratch_with_samples("generated-v1"), "earth-level-1-seed-2.toml");
    let made = json_lines(&folder, "mission make --seed 2 --world Earth --level 1 --out made.toml").remove(0);
    assert_eq!([&made["world"], &made["level"], &made["moves"]], [&json!("earth"), &json!(1), &json!(3)]);
    let [made, sample] =
        ["made.toml", name].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(made, sample);
    assert_eq!(json_lines(&folder, "mission run made.toml")[0]["stars"], 3);
}

#[test]
fn make_refuses_a_bad_order_and_a_path_that_it_cannot_write() {
    let folder = scratch();
    for (arguments, status, cause) in [
        ("--level 9 --out made.toml", 2, "1..=8"),
        ("--world venus --out made.toml", 2, "europa"),
        ("--out nowhere/made.toml", 1, "cannot write nowhere/made.toml"),
        ("--out .", 1, "cannot write ."),
    ] {
        let output = program(&folder, &format!("mission make --seed 1 {arguments}")).output().unwrap();
        assert_refused(output, status, cause);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
