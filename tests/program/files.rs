//! `simulate --record` and `verify`.

use std::fs;

use clap::ValueEnum;
use space_elevator::Mode;

use crate::{assert_refused, json_lines, program, scratch, scratch_with_samples};

fn mode_names() -> impl Iterator<Item = String> {
    Mode::value_variants().iter().map(|mode| mode.to_possible_value().unwrap().get_name().to_owned())
}

#[test]
fn a_recorded_run_of_any_mode_verifies_to_the_same_events_and_figures() {
    let folder = scratch();
    for mode in mode_names() {
        let played = json_lines(
            &folder,
            &format!("simulate {mode} --seed 9 --bot 80 --max-ticks 1500 --record run --events"),
        );
        assert_eq!(json_lines(&folder, "verify run --events"), played, "{mode}");
    }
}

/// Retuning leaves this passing. If it fails, a change to the rules has broken the replays that people keep.
#[test]
fn a_replay_of_each_version_and_mode_still_verifies() {
    let folders = ["replay-v1", "replay-v5"].map(scratch_with_samples);
    for mode in mode_names() {
        let kept = folders.iter().filter(|folder| folder.path().join(format!("{mode}.replay")).exists());
        let modes = Vec::from_iter(
            kept.map(|folder| json_lines(folder, &format!("verify {mode}.replay"))[0]["mode"].clone()),
        );
        assert!(!modes.is_empty() && modes.iter().all(|found| *found == mode), "{mode}");
    }
    assert_eq!(json_lines(&scratch_with_samples("replay-v2"), "verify block.replay")[0]["ticks"], 900);
    assert_eq!(json_lines(&scratch_with_samples("replay-v4"), "verify pile.replay")[0]["ticks"], 1200);
}

/// A digest covers only the bodies and the scores, so each replay's events are pinned too: their number, and a
/// hash of the fields that they had when it was recorded.
#[test]
fn every_pinned_run_of_the_first_rules_plays_and_reports_as_it_was_recorded() {
    const FIELDS: [&str; 9] =
        ["tick", "event", "player", "cube", "streak", "speed", "height", "meteor", "outcome"];
    let folder = scratch_with_samples("rules-v1");
    let table = fs::read_to_string(folder.path().join("events.tsv")).unwrap();
    assert_eq!(table.lines().count() + 1, folder.path().read_dir().unwrap().count());
    for row in table.lines() {
        let name = row.split('\t').next().unwrap();
        let mut events = json_lines(&folder, &format!("verify {name} --events"));
        events.pop();
        let fields = events.iter().flat_map(|event| FIELDS.map(|field| format!("{} ", event[field])));
        let hash = xxhash_rust::xxh3::xxh3_64(String::from_iter(fields).as_bytes());
        assert_eq!(format!("{name}\t{}\t{hash:016x}", events.len()), row);
    }
}

/// Writes `parting.replay`: ten seconds of Classic, with a wrong digest at tick 100 and a right checksum.
pub(crate) fn record_a_replay_that_parts_at_100(folder: &tempfile::TempDir) {
    json_lines(folder, "simulate classic --bot 0 --max-ticks 1200 --record parting.replay");
    let path = folder.path().join("parting.replay");
    let bytes = fs::read(&path).unwrap();
    let mut body = bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap().to_vec();
    let length = body.len();
    body[length - 1200 + 99] ^= 1;
    let header = format!("space-elevator-replay 1 {length} {:016x}\n", xxhash_rust::xxh3::xxh3_64(&body));
    fs::write(path, [header.as_bytes(), &body].concat()).unwrap();
}

#[test]
fn verify_names_the_tick_where_a_replay_parts() {
    let folder = scratch();
    record_a_replay_that_parts_at_100(&folder);
    assert_refused(program(&folder, "verify parting.replay").output().unwrap(), 1, "at tick 100");
    let events = program(&folder, "verify parting.replay --events").output().unwrap().stdout;
    assert!(events.ends_with(b"{\"tick\":100,\"event\":\"diverged\"}\n"));
}

#[test]
fn bench_seek_times_a_whole_replay() {
    let figures = &json_lines(&scratch_with_samples("replay-v2"), "bench seek block.replay")[0];
    assert_eq!(figures["ticks"], 900);
    assert!(["from_start_ms", "median_seek_ms", "worst_seek_ms"].iter().all(|field| figures[field].is_f64()));
}

#[test]
fn a_bad_replay_is_refused_with_the_cause() {
    let folder = scratch();
    json_lines(&folder, "simulate classic --mash --max-ticks 50 --record run");
    let good = fs::read(folder.path().join("run")).unwrap();
    for (bytes, cause) in [
        (&good[..good.len() - 1], "truncated"),
        (&[&good[..], b"\n"].concat(), "altered"),
        (b"v 0 0 0\n", "not a Space Elevator replay"),
        (b"space-elevator-replay 6\n", "newer version"),
    ] {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        assert_refused(program(&folder, "verify bad").output().unwrap(), 1, cause);
    }
    assert_refused(program(&folder, "verify missing").output().unwrap(), 1, "could not read missing");
}

#[test]
fn a_recording_that_cannot_be_written_fails_the_command() {
    let folder = scratch();
    for path in ["missing/run", "."] {
        let mut command = program(&folder, &format!("simulate classic --mash --max-ticks 1 --record {path}"));
        assert_refused(command.output().unwrap(), 1, &format!("could not write {path}"));
    }
}
