//! Work on lessons, saved set-ups and the user's own lessons, and the names of exports.

use tempfile::TempDir;

use super::{assert_warned, store_in};
use crate::lessons::{Lesson, Outcome, Work};
use crate::storage::{Backup, Classroom, Settings, Store};

const SAMPLE: &str = include_str!("../../../tests/samples/classroom-v1/classroom.json");
const BACKUP: &str = include_str!("../../../tests/samples/backup-v2/sample.backup");

fn save_set_up(store: &mut Store, name: &'static str, link: &'static str) {
    store.change_classroom(move |classroom| drop(classroom.set_ups.insert(name.into(), link.into())));
}

fn assert_is_the_sample(Classroom { student, work, set_ups, own_lessons, .. }: Classroom) {
    let work = &work["cliff"];
    assert_eq!((&*student, work.seed, work.step, &*work.attempt(0).answers[1]), ("Zoë", 7, 2, "2.02 s"));
    assert_eq!(
        [0, 1, 2].map(|step| work.attempt(step).outcome),
        [Outcome::Right, Outcome::Shown, Outcome::Open]
    );
    assert_eq!(set_ups["cannon/Moon cliff"], "demo=cannon&gravity=1.62&height=20");
    assert_eq!(Lesson::parse("", &own_lessons["lesson-0000002a"]).unwrap().title, "Mine");
}

#[test]
fn version_1_opens_whole_from_its_file_and_from_a_backup_of_version_2() {
    for text in [SAMPLE, &format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("classroom.json"), text).unwrap();
        let mut store = store_in(&folder);
        assert_is_the_sample(store.classroom());
        assert_warned(&mut store, &[]);
    }
    let mut store = Store::open(None);
    assert!(store.import(Backup::from_bytes(BACKUP.as_bytes()).unwrap()).access.light_theme);
    let exported = store.backup(&Settings::default()).to_bytes();
    assert_is_the_sample(Backup::from_bytes(&exported).unwrap().classroom);
}

#[test]
fn neither_a_second_copy_of_the_game_nor_an_import_loses_a_set_up() {
    let folder = TempDir::new().unwrap();
    let (mut one, mut other) = (store_in(&folder), store_in(&folder));
    save_set_up(&mut one, "cannon/Moon cliff", "demo=cannon");
    save_set_up(&mut other, "spring/Soft", "demo=spring");
    for _ in 0..2 {
        one.import(Backup::from_bytes(BACKUP.as_bytes()).unwrap());
    }
    let names = Vec::from_iter(store_in(&folder).classroom().set_ups.into_keys());
    assert_eq!(names, ["cannon/Moon cliff", "cannon/Moon cliff (2)", "spring/Soft"]);
}

#[test]
fn a_stale_window_does_not_undo_work_but_starting_again_does() {
    let mut classroom = Backup::from_bytes(BACKUP.as_bytes()).unwrap().classroom;
    let kept = [7, 8].map(|seed| {
        classroom.keep_work("cliff", &Work::new(seed));
        classroom.work["cliff"].right_answers()
    });
    assert_eq!(kept, [1, 0]);
}

#[test]
fn a_users_words_in_the_name_of_an_export_stay_words() {
    let folder = TempDir::new().unwrap();
    let path = store_in(&folder).export("../../Zoë: <a>\\b\n.exe", "csv", b"x").unwrap();
    assert_eq!(path.parent().unwrap(), folder.path().join("exports"));
    assert!(path.file_name().unwrap().to_str().unwrap().starts_with("Zoë-a-b-exe-20"));
}
