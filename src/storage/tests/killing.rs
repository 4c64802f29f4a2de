//! Kills a process of the test's own at many moments of its saving.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

use super::{assert_warned, store_in};
use crate::storage::Store;

/// The test runs its own binary again, with this variable set, as the process to kill.
const VICTIM_FOLDER: &str = "SPACE_ELEVATOR_TEST_VICTIM_FOLDER";
/// The line that the victim prints once it may be killed.
pub(super) const READY: &str = "ready to be killed";

/// Runs `save` in another process and kills it. What is left must pass `check`, and open with no warning.
pub(super) fn kill_while_saving(save: fn(Store), check: fn(&mut Store)) {
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        return save(Store::open(Some(folder.into())));
    }
    let this_test = thread::current().name().unwrap().to_owned();
    for moment in 0..40 {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([&this_test, "--exact", "--nocapture"]).env(VICTIM_FOLDER, folder.path());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with(READY)));
        thread::sleep(Duration::from_micros(137 * moment));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let mut store = store_in(&folder);
        check(&mut store);
        assert_warned(&mut store, &[]);
    }
}
