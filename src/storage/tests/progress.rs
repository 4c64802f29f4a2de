//! The best solution of each mission, and the accidents that it must survive.

use std::{fs, thread};

use proptest::prelude::*;
use tempfile::TempDir;

use super::killing::{announce_ready, kill_while_saving};
use super::{PROGRESS_V1, assert_warned, folder_with, idle_run, store_in};
use crate::game::{Mode, Replay};
use crate::storage::document::Document;
use crate::storage::{BestSolution, Progress, Store};
use crate::testing::{edited, edits, seeded};

const FILE: &str = "progress.json";

fn run(ticks: u64) -> Replay {
    idle_run(Mode::Classic, 0, ticks)
}

fn kept_replay(store: &mut Store, mission_id: &str) -> Option<Replay> {
    let best = store.progress().best(mission_id)?.clone();
    store.solution_replay(&best)
}

fn replay_count(folder: &TempDir) -> usize {
    fs::read_dir(folder.path().join("replays")).unwrap().count()
}

/// Submits solutions, and expects `store` to give the best back.
#[track_caller]
fn assert_play_goes_on(store: &mut Store) {
    let verdicts = [3, 1, 2].map(|ticks| store.submit_solution("first", 2, &run(ticks)));
    assert_eq!(verdicts, [true, true, false]);
    assert_eq!(kept_replay(store, "first"), Some(run(1)));
}

#[test]
fn version_1_opens_whole() {
    let folder = folder_with(FILE, PROGRESS_V1);
    let mut store = store_in(&folder);
    let progress = store.progress();
    let best = progress.best("moon-two-stools").unwrap();
    assert_eq!((best.stars, best.pieces, best.date.as_str()), (2, 4, "2026-12-26"));
    assert!(progress.to_text().lines().eq(PROGRESS_V1.lines()));
    assert_warned(&mut store, &[]);
    assert_eq!(store.solution_replay(best), None);
    assert_warned(&mut store, &["could not read"]);
}

#[test]
fn a_save_keeps_the_entries_of_unknown_missions() {
    let folder = folder_with(FILE, PROGRESS_V1);
    let before = store_in(&folder).progress().best("titan-lakes").cloned().unwrap();
    assert_play_goes_on(&mut store_in(&folder));
    assert_eq!(store_in(&folder).progress().best("titan-lakes"), Some(&before));
}

#[test]
fn solutions_rank_by_stars_then_pieces_then_time() {
    let best_first = [(3, 9, 9), (2, 4, 9), (2, 5, 1), (2, 5, 2)].map(|(stars, pieces, ticks)| {
        let mut solution = BestSolution::new("first", stars, &run(ticks));
        solution.pieces = pieces;
        solution
    });
    for (kept_place, kept) in best_first.iter().enumerate() {
        let progress = Progress::of_one("first", kept.clone());
        for (place, solution) in best_first.iter().enumerate() {
            assert_eq!(progress.is_improved_by("first", solution), place < kept_place);
        }
    }
}

#[test]
fn only_the_best_replay_is_kept_and_no_other_record_loses_its_own() {
    let folder = TempDir::new().unwrap();
    let mut store = store_in(&folder);
    store.submit(&run(3), false);
    store.submit_solution("second", 1, &run(3));
    assert_play_goes_on(&mut store);
    // The same replay with more stars displaces itself, and its file must stay.
    assert!(store.submit_solution("first", u8::MAX, &run(1)));

    let mut later = store_in(&folder);
    assert_eq!(later.progress().best("first").unwrap().stars, 3);
    assert_eq!(["first", "second"].map(|id| kept_replay(&mut later, id)), [Some(run(1)), Some(run(3))]);
    assert_eq!(replay_count(&folder), 3);
    assert_warned(&mut later, &[]);
}

#[test]
fn neither_an_id_nor_the_file_can_steer_a_file_name() {
    let folder = TempDir::new().unwrap();
    let ids = ["../up", "a/b", "a\\b", "", "nul\0", "Été", &"long".repeat(200)];
    for id in ids {
        assert!(store_in(&folder).submit_solution(id, 1, &run(1)));
        assert_eq!(kept_replay(&mut store_in(&folder), id), Some(run(1)));
    }
    assert_eq!(replay_count(&folder), ids.len());
    assert!(Progress::parse(&PROGRESS_V1.replace("\"solution-", "\"../solution-"), &mut Vec::new()).is_err());
}

#[test]
fn each_damaged_file_is_kept_aside_and_reported() {
    let folder = TempDir::new().unwrap();
    let oversized = PROGRESS_V1.to_owned() + &" ".repeat(1 << 20);
    let four_stars = PROGRESS_V1.replace("\"stars\": 3", "\"stars\": 4");
    for (number, damage) in (1..).zip(["[\0\0", &PROGRESS_V1[..100], &oversized, &four_stars]) {
        fs::write(folder.path().join(FILE), damage).unwrap();
        let mut store = store_in(&folder);
        assert_eq!(store.progress(), Progress::default());
        let aside = format!("{FILE}.damaged-{number}");
        assert_warned(&mut store, &[&aside]);
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
    }
    assert_play_goes_on(&mut store_in(&folder));
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let newer = r#"{"version": 2}"#;
    let folder = folder_with(FILE, newer);
    let mut store = store_in(&folder);
    assert_play_goes_on(&mut store);
    assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), newer);
    assert!(store.take_warnings()[0].contains("newer version"));
}

#[test]
fn a_save_never_makes_the_file_too_large_to_read() {
    let folder = folder_with(FILE, PROGRESS_V1);
    let mut store = store_in(&folder);
    store.submit_solution(&"x".repeat(1 << 20), 1, &run(1));
    assert_warned(&mut store, &["over the limit"]);
    assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), PROGRESS_V1);
}

#[test]
fn what_could_not_be_written_is_kept_and_goes_with_the_next_save() {
    assert_play_goes_on(&mut Store::open(None));

    // Permissions would not stop root, but nobody can make a folder inside a file.
    let folder = folder_with("replays", "");
    let mut store = store_in(&folder);
    assert_play_goes_on(&mut store);
    assert_warned(&mut store, &["progress.json, so changes last until you quit"]);
    fs::remove_file(folder.path().join("replays")).unwrap();
    assert!(!store.submit_solution("first", 1, &run(5)));
    assert_eq!(kept_replay(&mut store_in(&folder), "first"), Some(run(1)));
    assert_eq!(replay_count(&folder), 1);
}

#[test]
fn two_copies_lose_no_solution() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        for copy in [1, 2] {
            let mut store = store_in(&folder);
            scope.spawn(move || {
                for mission in 0..8 {
                    assert!(store.submit_solution(&format!("{copy}-{mission}"), 1, &run(1)));
                    store.submit_solution("shared", 1, &run(copy + 2 * (7 - mission)));
                }
            });
        }
    });
    let mut store = store_in(&folder);
    let ids = (0..8).flat_map(|mission| [1, 2].map(|copy| format!("{copy}-{mission}")));
    for id in ids.chain(["shared".into()]) {
        assert_eq!(kept_replay(&mut store, &id), Some(run(1)), "{id}");
    }
    assert_eq!(replay_count(&folder), 17);
}

#[test]
fn a_process_killed_while_saving_leaves_whole_progress() {
    kill_while_saving(save_until_killed, |store| {
        assert!(["first", "second"].iter().all(|id| kept_replay(store, id).is_some()));
    });
}

/// Each solution beats the last, so every save writes one replay and deletes another.
fn save_until_killed(mut store: Store) {
    let runs = Vec::from_iter((1..=20).rev().map(run));
    store.submit_solution("first", 1, &runs[0]);
    store.submit_solution("second", 1, &runs[0]);
    announce_ready();
    for run in &runs[1..] {
        store.submit_solution("first", 1, run);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edited_file_is_refused_or_can_be_saved_again(edits in edits()) {
        let bytes = edited(PROGRESS_V1.as_bytes(), &edits);
        if let Ok(progress) = Progress::parse(&String::from_utf8_lossy(&bytes), &mut Vec::new()) {
            assert_eq!(Progress::parse(&progress.to_text(), &mut Vec::new()).unwrap(), progress);
        }
    }
}
