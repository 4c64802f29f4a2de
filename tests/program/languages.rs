//! `--language`, and the template of the catalogues.

use crate::{assert_refused, program, scratch};

#[test]
fn the_template_is_current_and_no_prose_in_the_source_bypasses_it() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/words.py");
    let output = std::process::Command::new("python3").args([script, "check"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn results_are_the_same_in_every_language() {
    let folder = scratch();
    for command in [
        "missions",
        "demos",
        "lessons",
        "measure pendulum",
        "mission run earth-1",
        "mission check nothing.toml",
    ] {
        let [english, russian] = ["en", "ru"].map(|code| {
            program(&folder, &format!("{command} --language {code}")).env("LANGUAGE", code).output().unwrap()
        });
        assert_eq!(english, russian, "{command}");
    }
    assert_refused(program(&folder, "demos --language tlh").output().unwrap(), 2, "en, es, ko, ru, zh");
}

#[test]
fn a_picture_follows_the_system_unless_the_flag_says_otherwise() {
    let folder = scratch();
    let picture = |system: &str, flag: &str| {
        let mut command =
            program(&folder, &format!("screenshot pendulum --ticks 0 --size 500x360 --out out.png {flag}"));
        assert!(command.env("LANGUAGE", system).status().unwrap().success());
        std::fs::read(folder.path().join("out.png")).unwrap()
    };
    let (english, korean) = (picture("en", ""), picture("ko_KR.UTF-8", ""));
    assert!(english != korean && korean == picture("en", "--language KO"));
}
