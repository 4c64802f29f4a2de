mod accidents;
mod backup;
mod classroom;
mod keeping;
mod killing;
mod models;
mod progress;
mod scores;
mod settings;
mod workshop;

use tempfile::TempDir;

use super::Store;
use crate::game::{Command, Game, Mode, Recorder, Replay};

const SETTINGS_V1: &str = include_str!("../../../tests/samples/settings-v1/settings.toml");
const SCORES_V1: &str = include_str!("../../../tests/samples/scores-v1/scores.json");
const PROGRESS_V1: &str = include_str!("../../../tests/samples/progress-v1/progress.json");

fn store_in(folder: &TempDir) -> Store {
    Store::open(Some(folder.path().into()))
}

fn folder_with(name: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    folder
}

/// A run with no drops. Of two such runs the shorter ranks higher.
fn idle_run(mode: Mode, seed: u64, ticks: u64) -> Replay {
    let mut game = Game::new(mode, seed);
    let mut recorder = Recorder::default();
    for _ in 0..ticks {
        game.tick(Command::default());
        recorder.record(Command::default(), &game);
    }
    recorder.replay(&game)
}

#[track_caller]
fn assert_warned(store: &mut Store, causes: &[&str]) {
    let warnings = store.take_warnings();
    assert_eq!(warnings.len(), causes.len(), "{warnings:#?}");
    for cause in causes {
        assert!(warnings.iter().any(|warning| warning.contains(cause)), "{cause:?} is not in {warnings:#?}");
    }
}
