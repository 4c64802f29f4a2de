//! `lessons` and `lesson`

use crate::{assert_refused, json_lines, program, scratch, scratch_with_samples, text};

#[test]
fn each_listed_lesson_passes_its_check() {
    let (listed, folder) = (text("lessons"), scratch());
    assert_eq!(listed.lines().count(), 12);
    for (id, title) in listed.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(json_lines(&folder, &format!("lesson check {id}"))[0]["title"], title);
    }
}

#[test]
fn a_file_is_checked_as_an_editor_saved_it_and_a_bad_one_is_refused_with_its_line() {
    let folder = scratch_with_samples("lesson-v1");
    let sample = std::fs::read_to_string(folder.path().join("every-key.toml")).unwrap();
    let save = |name: &str, bytes: Vec<u8>| std::fs::write(folder.path().join(name), bytes).unwrap();
    let saved = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
    save("wide.toml", saved.encode_utf16().flat_map(u16::to_le_bytes).collect());
    save("marked.toml", saved.into());
    for name in ["every-key", "wide", "marked"] {
        assert_eq!(json_lines(&folder, &format!("lesson check {name}.toml"))[0]["answers"][0], "2.019 s");
    }
    save("bad.toml", sample.replace("answer = 2", "answer = 5").into());
    let check = |arguments| program(&folder, arguments).output().unwrap();
    assert_refused(
        check("lesson check bad.toml"),
        1,
        "bad.toml, line 53: `answer` must be a number from 1 to 2",
    );
    assert_refused(check("lesson check clif"), 1, "neither a file nor an id");
}

#[cfg(target_os = "linux")]
#[test]
fn a_lesson_opens_in_a_window_and_its_work_is_kept() {
    let (desktop, folder) = (crate::desktop::Desktop::new(), scratch());
    let game = desktop.open(&folder, "lesson play cliff", "cliff");
    desktop.press("Escape");
    game.expect_screen("lessons");
    assert!(std::fs::read_to_string(folder.path().join("classroom.json")).unwrap().contains("\"cliff\""));
}
