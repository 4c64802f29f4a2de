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
    let folder = scratch_with_samples("replay-v1");
    for mode in mode_names() {
        assert_eq!(json_lines(&folder, &format!("verify {mode}.replay"))[0]["mode"], mode);
    }
    assert_eq!(json_lines(&scratch_with_samples("replay-v2"), "verify block.replay")[0]["ticks"], 900);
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
        (b"space-elevator-replay 3\n", "newer version"),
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
