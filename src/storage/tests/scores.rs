use std::fs;

use image::RgbaImage;
use tempfile::TempDir;

use super::{SCORES_V1, assert_warned, folder_with, idle_run, store_in};
use crate::game::Mode;
use crate::storage::scores::Scores;
use crate::storage::{BestRun, Store, calendar, today_seed};

#[test]
fn version_1_opens_whole() {
    let folder = folder_with("scores.json", SCORES_V1);
    let mut store = store_in(&folder);
    let runs = [store.best_runs(Mode::Classic), store.best_runs(Mode::Daily)].concat();
    let sample: serde_json::Value = serde_json::from_str(SCORES_V1).unwrap();
    let as_version_1 = serde_json::to_string(&runs).unwrap().replace(r#""peak_height":0,"payload":0,"#, "");
    assert_eq!(as_version_1, sample["runs"].to_string());
    assert_eq!(Vec::from_iter(runs.iter().map(BestRun::is_from_earlier_rules)), [false, false, true]);
    assert_eq!(store.best_of_day(20261225), None, "a ghost from earlier rules met other passes");
    assert_warned(&mut store, &[]);
}

#[test]
fn version_2_opens_whole() {
    const SAMPLE: &str = include_str!("../../../tests/samples/scores-v2/scores.json");
    let folder = folder_with("scores.json", SAMPLE);
    let mut store = store_in(&folder);
    let sample: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(serde_json::to_string(&store.best_runs(Mode::Ascent)).unwrap(), sample["runs"].to_string());
    assert_eq!(store.open_tier(), 3);
    assert_warned(&mut store, &[]);
}

#[test]
fn runs_rank_by_score_then_losses_then_perfects_then_time() {
    let best_first = [(9, 5, 0, 900), (8, 1, 0, 900), (8, 2, 7, 900), (8, 2, 6, 100), (8, 2, 6, 200)];
    let runs = best_first.map(|figures| {
        let mut summary = idle_run(Mode::Classic, 0, 0).summary().clone();
        (summary.score, summary.lost, summary.perfects, summary.ticks) = figures;
        BestRun::new(summary, false, &[])
    });
    let mut scores = Scores::default();
    for run in runs.iter().rev() {
        scores.add(run.clone());
    }
    assert_eq!(scores.ranked(Mode::Classic), runs);
}

#[test]
fn payload_ranks_first_and_runs_from_earlier_rules_keep_their_places_after_it() {
    let run = |tier, payload, score| {
        let mut summary = idle_run(Mode::Ascent, 0, 0).summary().clone();
        (summary.tier, summary.payload, summary.score) = (tier, payload, score);
        BestRun::new(summary, false, &[])
    };
    let mut scores = Scores::default();
    scores.add(run(None, 0, 48));
    for payload in 1..=12 {
        scores.add(run(Some(1), payload, 20 - payload));
    }
    let table = Vec::from_iter(scores.table(Mode::Ascent).iter().map(|run| run.summary.payload));
    assert_eq!(table, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 0]);
}

#[test]
fn the_table_keeps_ten_runs_and_only_their_replays() {
    let folder = TempDir::new().unwrap();
    let mut store = store_in(&folder);
    for place in 1..=11 {
        let rank = store.submit(&idle_run(Mode::Classic, 0, place as u64 + 1), false);
        assert_eq!(rank, (place <= 10).then_some(place));
    }
    let best = idle_run(Mode::Classic, 0, 1);
    assert_eq!(store.submit(&best, true), Some(1));

    let table = store_in(&folder).best_runs(Mode::Classic);
    assert_eq!(Vec::from_iter(table.iter().map(|run| run.summary.ticks)), Vec::from_iter(1..=10));
    assert!(table[0].assisted && !table[1].assisted);
    assert_eq!(store.replay(&table[0]), Some(best));
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 10);
}

#[test]
fn the_best_of_today_is_kept_below_the_table() {
    let (folder, today) = (TempDir::new().unwrap(), today_seed());
    let mut store = store_in(&folder);
    for day in 1..=10 {
        store.submit(&idle_run(Mode::Daily, 20200100 + day, 1), false);
    }
    for ticks in [4, 2, 3] {
        assert_eq!(store.submit(&idle_run(Mode::Daily, today, ticks), false), None);
    }
    let ghost = store_in(&folder).best_of_day(today).unwrap();
    assert_eq!(store.replay(&ghost).unwrap().ticks(), 2);
    assert_eq!(store.best_runs(Mode::Daily).len(), 10);
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 11);
}

#[test]
fn the_daily_seed_reads_as_the_date() {
    let date = time::Date::from_calendar_date(2027, time::Month::March, 9).unwrap();
    assert_eq!(calendar::seed_of(date), 20270309);
}

#[test]
fn a_replay_name_cannot_leave_the_folder() {
    let folder = folder_with("scores.json", SCORES_V1.replace("\"classic-", "\"../classic-"));
    let mut store = store_in(&folder);
    assert_eq!(store.best_runs(Mode::Classic), []);
    assert_warned(&mut store, &["is not the name of a replay"]);
}

#[test]
fn a_missing_replay_is_a_warning() {
    let folder = folder_with("scores.json", SCORES_V1);
    let mut store = store_in(&folder);
    let run = store.best_runs(Mode::Classic).remove(0);
    assert_eq!(store.replay(&run), None);
    assert_warned(&mut store, &["could not read"]);
}

#[test]
fn a_screenshot_never_replaces_another() {
    let folder = TempDir::new().unwrap();
    let paths = [2, 3].map(|width| store_in(&folder).save_screenshot(&RgbaImage::new(width, 1)).unwrap());
    assert_eq!(paths.map(|path| image::open(path).unwrap().width()), [2, 3]);
    assert_eq!(Store::open(None).save_screenshot(&RgbaImage::new(1, 1)), None);
}
