//! Damage, newer versions, unwritable folders, other copies and sudden death.

use std::{fs, thread};

use proptest::prelude::*;
use tempfile::TempDir;

use super::killing::{announce_ready, kill_while_saving};
use super::{SCORES_V1, SETTINGS_V1, assert_warned, folder_with, idle_run, store_in};
use crate::game::Mode;
use crate::storage::document::{Document, DocumentError};
use crate::storage::scores::Scores;
use crate::storage::{Settings, Store};
use crate::testing::{edited, edits, seeded};

fn changed_settings() -> Settings {
    Settings { tutorial_done: true, ..Settings::default() }
}

/// Saves settings and a run, and expects `store` to give both back.
#[track_caller]
fn assert_play_goes_on(store: &mut Store) {
    let replay = idle_run(Mode::Classic, 0, 1);
    store.save_settings(&changed_settings());
    assert_eq!(store.submit(&replay, false), Some(1));
    assert_eq!(store.load_settings(), changed_settings());
    let run = store.best_runs(Mode::Classic).remove(0);
    assert_eq!(store.replay(&run), Some(replay));
}

#[test]
fn each_damaged_file_is_kept_aside_and_reported() {
    for name in ["settings.toml", "scores.json"] {
        let folder = TempDir::new().unwrap();
        for (number, damage) in [(1, "[\0\0".into()), (2, " ".repeat(2 << 20))] {
            fs::write(folder.path().join(name), &damage).unwrap();
            let mut store = store_in(&folder);
            assert_eq!((store.load_settings(), store.best_runs(Mode::Classic)), Default::default());
            let aside = format!("{name}.damaged-{number}");
            assert_warned(&mut store, &[&aside]);
            assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
        }
        assert_play_goes_on(&mut store_in(&folder));
    }
}

#[test]
fn a_newer_file_is_never_overwritten() {
    for (name, newer) in [("settings.toml", "version = 2"), ("scores.json", r#"{"version": 3}"#)] {
        let folder = folder_with(name, newer);
        let mut store = store_in(&folder);
        assert_play_goes_on(&mut store);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
        assert!(store.take_warnings()[0].contains("newer version"));
    }
}

#[test]
fn scores_of_an_unknown_mode_are_newer_and_not_damaged() {
    let newer = SCORES_V1.replacen(r#""mode": "classic""#, r#""mode": "marathon""#, 1);
    let folder = folder_with("scores.json", &newer);
    let mut store = store_in(&folder);
    assert_play_goes_on(&mut store);
    assert_eq!(fs::read_to_string(folder.path().join("scores.json")).unwrap(), newer);
    assert!(store.take_warnings()[0].contains("`mode` \"marathon\" is mistyped, or from a newer version"));

    let damaged = SCORES_V1.replacen(r#""mode": "classic""#, r#""mode": 7"#, 1);
    assert!(matches!(Scores::parse(&damaged, &mut Vec::new()), Err(DocumentError::Damaged(_))));
}

#[test]
fn a_score_that_could_not_be_written_goes_with_the_next_save() {
    let folder = folder_with("replays", "a file where the folder should be");
    let mut store = store_in(&folder);
    store.submit(&idle_run(Mode::Classic, 0, 1), false);
    assert_warned(&mut store, &["scores.json, so"]);
    fs::remove_file(folder.path().join("replays")).unwrap();
    store.submit(&idle_run(Mode::Classic, 0, 2), false);
    assert_eq!(store.best_runs(Mode::Classic).len(), 2);

    let mut later = store_in(&folder);
    assert_eq!(later.best_runs(Mode::Classic).iter().filter_map(|run| later.replay(run)).count(), 2);
}

#[test]
fn play_goes_on_with_an_unwritable_folder_or_none() {
    // Permissions would not stop root, but nobody can make a folder inside a file.
    let parent = folder_with("file", "");
    let mut store = Store::open(Some(parent.path().join("file/data")));
    assert_play_goes_on(&mut store);
    assert_warned(&mut store, &["settings.toml, so changes last until you quit", "scores.json, so"]);
    assert_play_goes_on(&mut Store::open(None));
}

#[test]
fn two_copies_lose_no_score() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        for seeds in [0..5, 5..10] {
            let (mut store, runs) =
                (store_in(&folder), Vec::from_iter(seeds.map(|seed| idle_run(Mode::Classic, seed, 1))));
            scope.spawn(move || {
                for run in &runs {
                    assert!(store.submit(run, false).is_some());
                }
            });
        }
    });
    assert_eq!(store_in(&folder).best_runs(Mode::Classic).len(), 10);
}

#[test]
fn a_process_killed_while_saving_leaves_whole_data() {
    kill_while_saving(save_until_killed, |store| {
        assert_eq!(store.load_settings(), changed_settings());
        let table = store.best_runs(Mode::Classic);
        assert_eq!(table.iter().filter_map(|run| store.replay(run)).count(), 10);
    });
}

/// Each run beats the last, so every save writes one replay and deletes another.
fn save_until_killed(mut store: Store) {
    let runs = Vec::from_iter((1..=30).rev().map(|ticks| idle_run(Mode::Classic, 0, ticks)));
    for (index, run) in runs.iter().enumerate() {
        store.save_settings(&changed_settings());
        store.submit(run, false);
        if index == 9 {
            announce_ready();
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edited_file_is_refused_or_can_be_saved_again(edits in edits()) {
        let text = |sample: &str| String::from_utf8_lossy(&edited(sample.as_bytes(), &edits)).into_owned();
        if let Ok(settings) = Settings::parse(&text(SETTINGS_V1), &mut Vec::new()) {
            assert_eq!(Settings::parse(&settings.to_text(), &mut Vec::new()).unwrap(), settings);
        }
        if let Ok(scores) = Scores::parse(&text(SCORES_V1), &mut Vec::new()) {
            let again = Scores::parse(&scores.to_text(), &mut Vec::new()).unwrap();
            assert_eq!(again.ranked(Mode::Classic), scores.ranked(Mode::Classic));
        }
    }
}
