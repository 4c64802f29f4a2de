//! What a save must keep, what it must catch up on, and what it may clear away.

use std::fs;

use tempfile::TempDir;

use super::{PROGRESS_V1, SCORES_V1, SETTINGS_V1, assert_warned, folder_with, idle_run, store_in};
use crate::game::Mode;
use crate::storage::document::Document;
use crate::storage::scores::Scores;
use crate::storage::{Progress, Settings, Store};

const ORPHANS: [&str; 2] =
    ["replays/classic-00000000000000aa.replay", "replays/solution-00000000000000aa.replay"];

/// Changes a setting, and enters a run and a solution that are `ticks` long.
fn save_everything(store: &mut Store, ticks: u8) {
    let mut settings = store.load_settings();
    settings.volume.music_percent = ticks;
    store.save_settings(&settings);
    store.submit(&idle_run(Mode::Classic, 0, ticks.into()), false);
    store.submit_solution("first", 1, &idle_run(Mode::Classic, 0, ticks.into()));
}

fn plant(folder: &TempDir, names: &[&str]) {
    for path in names.iter().map(|name| folder.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
}

fn copies(folder: &TempDir) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.to_string_lossy().contains(".damaged-"))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

#[test]
fn a_file_that_was_not_read_whole_is_kept_once_before_it_is_replaced() {
    let latin_1 = PROGRESS_V1.replace("titan", "tit\u{e1}n").chars().map(|letter| letter as u8).collect();
    let texts = [
        ("settings.toml", format!("colour = 'red'\n{SETTINGS_V1}")),
        ("settings.toml", format!("# Slow, for Ann.\n{SETTINGS_V1}")),
        ("settings.toml", SETTINGS_V1.replace("= 70", "= 700")),
        ("settings.toml", SETTINGS_V1.replace("= 70", "= 70%")),
        ("settings.toml", SETTINGS_V1.replace("version = 1", "version = '2'")),
        ("scores.json", SCORES_V1.replace("\"height\"", "\"medal\": 1, \"height\"")),
        ("progress.json", PROGRESS_V1.replace("\"missions\"", "\"player\": \"Ann\", \"missions\"")),
        ("progress.json", PROGRESS_V1.replace("titan-lakes", "moon-two-stools")),
    ];
    let files = texts.map(|(name, text)| (name, text.into_bytes()));
    for (name, bytes) in files.into_iter().chain([("progress.json", latin_1)]) {
        let folder = folder_with(name, &bytes);
        let mut store = store_in(&folder);
        save_everything(&mut store, 2);
        save_everything(&mut store, 1);
        assert_ne!(fs::read(folder.path().join(name)).unwrap(), bytes);
        assert_eq!(copies(&folder), [bytes]);
        assert!(store.take_warnings().iter().any(|warning| warning.contains(&format!("{name}.damaged-1"))));
    }
}

#[test]
fn a_file_that_was_read_whole_needs_no_copy() {
    for (name, text) in
        [("settings.toml", SETTINGS_V1), ("scores.json", SCORES_V1), ("progress.json", PROGRESS_V1)]
    {
        let folder = folder_with(name, text.replace('\n', "\r"));
        let mut store = store_in(&folder);
        save_everything(&mut store, 1);
        assert_warned(&mut store, &[]);
        assert!(copies(&folder).is_empty());
    }
}

#[test]
fn a_save_keeps_the_settings_that_could_not_be_read_at_the_start() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::create_dir(&path).unwrap();
    let mut store = store_in(&folder);
    let mut settings = store.load_settings();
    assert_warned(&mut store, &["Could not read"]);
    fs::remove_dir(&path).unwrap();
    fs::write(&path, SETTINGS_V1).unwrap();

    let mut expected = store_in(&folder).load_settings();
    for percent in [5, Settings::default().volume.music_percent] {
        (settings.volume.music_percent, expected.volume.music_percent) = (percent, percent);
        store.save_settings(&settings);
        assert_eq!(store_in(&folder).load_settings(), expected);
    }
}

#[test]
fn what_could_not_be_written_goes_with_a_save_of_any_file_or_at_the_close() {
    for next in [|store: &mut Store| store.save_settings(&Settings::default()), Store::close] {
        let folder = folder_with("replays", "a file where the folder should be");
        let mut store = store_in(&folder);
        save_everything(&mut store, 1);
        assert_warned(&mut store, &["scores.json, so", "progress.json, so"]);
        next(&mut store);
        assert_warned(&mut store, &[]);
        fs::remove_file(folder.path().join("replays")).unwrap();
        next(&mut store);

        let mut later = store_in(&folder);
        assert!(later.best_runs(Mode::Classic).len() == 1 && later.progress().best("first").is_some());
    }
}

#[test]
fn orphans_and_drafts_are_cleared_and_the_users_own_files_are_not() {
    let drafts =
        [".space-elevator-saving-a", "replays/.space-elevator-saving-b", "exports/.space-elevator-saving-c"];
    let others = [
        ".tmpbackup",
        ".space-elevator-draft-of-a-recording",
        "replays/mine.replay",
        "replays/classic-2.replay",
        "replays/marathon-00000000000000aa.replay",
        "replays/classic-00000000000000aa.replay.bak",
    ];
    let folder = TempDir::new().unwrap();
    save_everything(&mut store_in(&folder), 1);
    plant(&folder, &[&ORPHANS[..], &drafts, &others].concat());
    let mut store = store_in(&folder);
    store.close();

    let exists = |name: &&str| folder.path().join(name).exists();
    assert!(!ORPHANS.iter().chain(&drafts).any(exists) && others.iter().all(exists));
    let (run, solution) =
        (store.best_runs(Mode::Classic).remove(0), store.progress().best("first").cloned().unwrap());
    assert!(store.replay(&run).is_some() && store.solution_replay(&solution).is_some());
}

#[test]
fn replays_stay_while_their_list_is_damaged_or_newer() {
    for (name, orphan) in ["scores.json", "progress.json"].into_iter().zip(ORPHANS) {
        for text in ["{\"version\": 1, ", "{\"version\": 2}"] {
            let folder = folder_with(name, text);
            plant(&folder, &ORPHANS);
            for ticks in [2, 1] {
                save_everything(&mut store_in(&folder), ticks);
            }
            assert_eq!(
                ORPHANS.map(|name| folder.path().join(name).exists()),
                ORPHANS.map(|name| name == orphan)
            );
        }
    }
}

#[test]
fn closing_creates_no_folder() {
    let parent = TempDir::new().unwrap();
    Store::open(Some(parent.path().join("data"))).close();
    assert!(!parent.path().join("data").exists());
}

#[test]
fn whole_numbers_may_have_a_point_and_a_wrong_value_is_named_briefly() {
    let scores = |text: &str| Scores::parse(text, &mut Vec::new()).map_err(|error| error.to_string());
    let pointed = SCORES_V1.replace(": 1,", ": 1.0,").replace(": 9600,", ": 9.6e3,");
    assert_eq!(scores(&pointed).unwrap(), scores(SCORES_V1).unwrap());
    for (good, bad, cause) in [
        (": 1,", ": 3.0,", "newer"),
        (": 1,", ": 1e-300,", "version: "),
        (": 9720,", ": 0.5,", "runs[1].summary.ticks: "),
        // As a float, this seed cannot be told from its neighbours.
        ("\"seed\": 3,", "\"seed\": 9007199254740993.0,", "runs[1].summary.seed: "),
        (": 0.0005,", ": 1e300,", "runs[0].summary.max_facing_error_deg: "),
        ("false", "False", "runs[0].assisted: "),
    ] {
        let message = scores(&SCORES_V1.replacen(good, bad, 1)).unwrap_err();
        assert!(message.contains(cause) && message.len() < 120, "{message}");
    }
    let message =
        Progress::parse(&PROGRESS_V1.replace("\"stars\": 2", "\"stars\": -2"), &mut Vec::new()).unwrap_err();
    assert!(message.to_string().contains("moon-two-stools.stars: "), "{message}");
}
