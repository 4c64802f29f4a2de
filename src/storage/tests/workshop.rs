//! The user's own missions, the Daily puzzle's results and expeditions.

use tempfile::TempDir;
use time::{Date, Month};

use super::{assert_warned, store_in};
use crate::game::mission::Mission;
use crate::storage::{Backup, Expedition, Settings, Store, Workshop};

const SAMPLE: &str = include_str!("../../../tests/samples/workshop-v1/workshop.json");
const BACKUP: &[u8] = include_bytes!("../../../tests/samples/backup-v3/sample.backup");

fn assert_is_the_sample(workshop: &Workshop) {
    assert_eq!(Mission::parse("", &workshop.missions[&workshop.last_edited]).unwrap().title, "Mine");
    assert_eq!(Vec::from_iter(workshop.daily_stars.values()), [&1, &3, &2]);
    assert_eq!(workshop.expedition, Some(Expedition { seed: 5, legs: vec![3, 0] }));
    assert_eq!(workshop.best_expedition, Some(Expedition { seed: 9, legs: vec![2, 3, 1] }));
}

fn imported() -> Store {
    let mut store = Store::open(None);
    store.import(Backup::from_bytes(BACKUP).unwrap());
    store
}

#[test]
fn version_1_opens_whole_from_its_file_and_from_a_backup_of_version_3() {
    for text in [SAMPLE, &format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("workshop.json"), text).unwrap();
        let mut store = store_in(&folder);
        assert_is_the_sample(&store.workshop());
        assert!(Mission::parse("", store.workshop().made("daily-20260301").unwrap()).is_ok());
        assert_warned(&mut store, &[]);
    }
    let exported = imported().backup(&Settings::default()).to_bytes();
    assert_is_the_sample(&Backup::from_bytes(&exported).unwrap().workshop);
}

#[test]
fn an_import_keeps_both_of_two_missions_with_one_id() {
    let mut store = Store::open(None);
    store.change_workshop(|workshop| drop(workshop.missions.insert("mission-42".into(), "ours".into())));
    for _ in 0..2 {
        store.import(Backup::from_bytes(BACKUP).unwrap());
        let missions = store.workshop().missions;
        assert_eq!((missions.len(), &*missions["mission-42"]), (2, "ours"));
    }
}

#[test]
fn a_streak_crosses_the_end_of_a_month_and_lasts_until_a_whole_day_is_missed() {
    let workshop = imported().workshop();
    let streaks =
        [1, 2, 3].map(|day| workshop.streak(Date::from_calendar_date(2026, Month::March, day).unwrap()));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn a_leg_keeps_its_best_stars_and_only_its_own_expedition_takes_them() {
    let mut workshop = imported().workshop();
    for (seed, leg, stars) in [(5, 2, 2), (5, 2, 1), (5, 1, 3), (9, 3, 3), (5, 7, 3)] {
        workshop.end_leg(seed, leg, stars);
    }
    let expected = Some(Expedition { seed: 5, legs: vec![3, 3, 2] });
    assert_eq!([&workshop.expedition, &workshop.best_expedition], [&expected; 2]);
}

#[test]
fn two_windows_that_edit_one_mission_both_keep_their_work() {
    let mut workshop = Workshop::default();
    for (before, text) in [("", "first"), ("first", "second"), ("second", "theirs"), ("second", "ours")] {
        workshop.keep_mission("mission", before, text);
    }
    assert_eq!(Vec::from_iter(workshop.missions.values()), ["ours", "theirs"]);
}

#[test]
fn two_windows_that_edit_one_lesson_both_keep_their_work() {
    let mut classroom = crate::storage::Classroom::default();
    let lesson = &crate::lessons::all()[0];
    let (first, untidy) = (lesson.to_toml(), format!("\n{}", lesson.to_toml()));
    for (before, text) in [("", &*untidy), (&*first, "theirs"), (&*first, "ours")] {
        classroom.keep_lesson(&lesson.id, before, text);
    }
    assert_eq!(Vec::from_iter(classroom.own_lessons.values()), ["ours", "theirs"]);
}
