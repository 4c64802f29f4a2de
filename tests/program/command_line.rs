use serde_json::json;

use crate::{assert_refused, json_lines, program, scratch};

#[test]
fn simulate_prints_events_and_then_the_promised_fields() {
    let lines = json_lines(&scratch(), "simulate classic --seed 9 --bot 0 --events");
    let (summary, events) = lines.split_last().unwrap();
    let expected = json!({"mode": "classic", "seed": 9, "outcome": "won", "score": 10, "spawned": 10, "lost": 0,
        "earth_contacts": 0, "height": 10, "perfects": 10});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&summary[field], value, "{field}");
    }
    assert_eq!(summary["seconds"], summary["ticks"].as_f64().unwrap() / 120.0);
    assert!(summary["max_facing_error_deg"].as_f64().unwrap() < 0.01);
    assert_eq!(summary["state_hash"].as_str().unwrap().len(), 16);

    // The satellite starts 0.35 of an 8 s lap before the tower, and the next tick takes the press.
    let spawned: Vec<_> = events.iter().filter(|event| event["event"] == "spawned").collect();
    assert_eq!(spawned.len(), 10);
    assert_eq!(*spawned[2], json!({"tick": 337 + 2 * 960, "event": "spawned", "cube": 3}));
}

#[test]
fn a_run_cut_short_is_unfinished() {
    let summary = &json_lines(&scratch(), "simulate classic --mash --max-ticks 50")[0];
    assert_eq!((&summary["outcome"], &summary["ticks"]), (&json!("unfinished"), &json!(50)));
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_fault() {
    for (arguments, cause) in [
        ("play tetris", "classic"),
        ("simulate classic", "--bot"),
        ("simulate classic --bot 0 --mash", "cannot be used"),
        ("simulate classic --bot nan", "milliseconds"),
        ("simulate classic --bot -4", "milliseconds"),
        ("play classic --size 0x720", "1280x720"),
        ("play classic --seed many", "--seed"),
        ("screenshot moon --out x.png", "menu"),
    ] {
        assert_refused(program(&scratch(), arguments).output().unwrap(), 2, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn screenshot_writes_the_size_asked_for() {
    let folder = scratch();
    json_lines(&folder, "screenshot classic --out shot.png --size 322x201");
    assert_eq!(image::image_dimensions(folder.path().join("shot.png")).unwrap(), (322, 201));
    let nowhere = program(&folder, "screenshot menu --size 64x64 --out no/such.png").output();
    assert_refused(nowhere.unwrap(), 1, "no/such.png");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_one_sentence() {
    assert_refused(program(&scratch(), "play classic").output().unwrap(), 1, "no display");
}

#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_standard_error_changes_no_status_and_no_result() {
    let folder = crate::scratch_with_samples("nbody");
    std::fs::write(folder.path().join("odd.obj"), "odd\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3").unwrap();
    std::fs::write(folder.path().join("settings.toml"), "odd = 1").unwrap();
    for arguments in [
        "inspect none.obj",
        "play tetris",
        "nbody pythagorean.json --time 10",
        "simulate sandbox --mash --max-ticks 5 --block odd.obj",
        "screenshot menu --size 64x64 --out shot.png",
    ] {
        let usual = program(&folder, arguments).output().unwrap();
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let muted = program(&folder, arguments).stderr(full).output().unwrap();
        assert!(!usual.stderr.is_empty(), "{arguments}");
        assert_eq!((muted.status, muted.stdout), (usual.status, usual.stdout), "{arguments}");
    }
}
