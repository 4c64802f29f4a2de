//! Kills a process of the test's own at many moments of its saving.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

use super::{assert_warned, store_in};
use crate::game::Mode;
use crate::platform::files;
use crate::storage::Store;
use crate::storage::records::Records;

/// The test runs its own binary again, with this variable set, as the process to kill.
const VICTIM_FOLDER: &str = "SPACE_ELEVATOR_TEST_VICTIM_FOLDER";
/// The line that the victim prints once it may be killed.
const READY: &str = "ready to be killed";

pub(super) fn announce_ready() {
    writeln!(std::io::stdout(), "{READY}").unwrap();
}

/// Runs `save` in another process and kills it. What is left must pass `check`, open with no warning,
/// and hold nothing more once it has been closed.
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
        store.close();
        assert_warned(&mut store, &[]);
        let names = |path| Vec::from_iter(files::list(path).map(|name| name.into_string().unwrap()));
        let replays = folder.path().join("replays");
        let listed = store.best_runs(Mode::Classic).len() + store.progress().replays().count();
        assert_eq!(names(&replays).len(), listed);
        assert!(!names(folder.path()).iter().any(|name| name.starts_with('.')));
    }
}
