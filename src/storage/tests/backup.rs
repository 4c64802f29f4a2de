//! Exporting everything, and importing it beside what the player already has.

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{assert_warned, idle_run, store_in};
use crate::game::{Mode, Replay};
use crate::storage::{Backup, Settings, Store};
use crate::testing::{edited, edits, seeded};

const SAMPLE: &str = include_str!("../../../tests/samples/backup-v1/sample.backup");

fn ticks_of_runs(store: &mut Store) -> Vec<u64> {
    store.best_runs(Mode::Classic).iter().map(|run| store.replay(run).unwrap().ticks()).collect()
}

fn solution(store: &mut Store, mission_id: &str) -> (u8, Replay) {
    let best = store.progress().best(mission_id).unwrap().clone();
    (best.stars, store.solution_replay(&best).unwrap())
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    let compact = serde_json::from_str::<Value>(SAMPLE).unwrap().to_string();
    for text in [SAMPLE, &format!("\u{feff}{}\r\n\r\n", SAMPLE.replace('\n', "\r\n")), &compact] {
        let folder = TempDir::new().unwrap();
        let settings = store_in(&folder).import(Backup::from_bytes(text.as_bytes()).unwrap());
        assert_eq!((settings.volume.master_percent, settings.access.ui_scale_percent), (55, 125));
        let mut store = store_in(&folder);
        let run = store.best_runs(Mode::Classic).remove(0);
        let replay = store.replay(&run).unwrap();
        assert!(*replay.summary() == run.summary && replay.verify(|_| ()).is_ok());
        let (stars, replay) = solution(&mut store, "earth-5");
        assert!(stars == 3 && replay.verify(|_| ()).is_ok());
        assert_warned(&mut store, &[]);
    }
}

#[test]
fn an_import_keeps_the_better_of_each_and_adds_nothing_twice() {
    let run = |ticks| idle_run(Mode::Classic, 0, ticks);
    // With no folder it has saved nothing, as when a browser's storage is blocked.
    let mut theirs = Store::open(None);
    theirs.submit(&run(2), false);
    theirs.submit_solution("a", 3, &run(4));
    theirs.submit_solution("b", 1, &run(5));
    let file = theirs.backup(&Settings::default()).to_bytes();

    let folder = TempDir::new().unwrap();
    let mut ours = store_in(&folder);
    ours.submit(&run(1), false);
    ours.submit_solution("a", 1, &run(6));
    ours.submit_solution("b", 2, &run(7));
    for _ in 0..2 {
        ours.import(Backup::from_bytes(&file).unwrap());
        let mut reopened = store_in(&folder);
        assert_eq!(ticks_of_runs(&mut reopened), [1, 2]);
        assert_eq!([solution(&mut reopened, "a"), solution(&mut reopened, "b")], [(3, run(4)), (2, run(7))]);
    }
    assert_warned(&mut ours, &[]);
}

#[test]
fn a_file_that_cannot_be_taken_whole_is_refused_with_the_cause() {
    for (key, value, cause) in [
        ("version", json!(4), "newer"),
        ("version", json!(null), "not a backup"),
        ("settings", json!("version = 1\n[volume]\nmaster_percent = 900"), "part of it would be left out"),
        ("scores", json!({"version": 99}), "in its scores.json"),
        ("replays", json!({"../settings.toml": ""}), "replays"),
        ("lessons", json!([]), "unknown key \"lessons\""),
    ] {
        let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
        file[key] = value;
        let refusal = Backup::from_bytes(file.to_string().as_bytes()).err().unwrap();
        assert!(refusal.contains(cause), "{cause:?} is not in {refusal:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_spoilt_file_never_costs_the_player_a_run(edits in edits()) {
        if let Ok(backup) = Backup::from_bytes(&edited(SAMPLE.as_bytes(), &edits)) {
            let (mut store, own) = (Store::open(None), idle_run(Mode::Classic, 0, 1));
            store.submit(&own, false);
            store.import(backup);
            prop_assert!(store.best_runs(Mode::Classic).iter().any(|run| store.replay(run).as_ref() == Some(&own)));
        }
    }
}
