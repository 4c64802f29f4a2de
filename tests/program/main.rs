//! Tests of the built program, run as a user would run it.

mod architecture;
mod command_line;
mod demos;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod devices;
mod files;
mod installing;
#[cfg(target_os = "linux")]
mod languages;
mod lessons;
mod missions;
mod models;
mod nbody;
mod shaders;
#[cfg(target_os = "linux")]
mod sharing;
#[cfg(target_os = "linux")]
mod window;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// The program with no display, started in `folder`, which is also its data folder.
fn program(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_space-elevator"));
    command.args(arguments.split_whitespace()).args(["--data-dir", "."]).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
    command
}

fn scratch() -> TempDir {
    TempDir::new().unwrap()
}

/// With a copy of each file in this folder of `tests/samples`.
fn scratch_with_samples(name: &str) -> TempDir {
    let (folder, samples) =
        (scratch(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name));
    for sample in samples.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(sample.path(), folder.path().join(sample.file_name())).unwrap();
    }
    folder
}

fn text(arguments: &str) -> String {
    String::from_utf8(program(&scratch(), arguments).output().unwrap().stdout).unwrap()
}

/// The lines of JSON from a call that must succeed.
fn json_lines(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let output = program(folder, arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[track_caller]
fn assert_refused(output: Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert!(message.contains(cause) && !message.contains("panicked"), "expected {cause:?} in: {message}");
    assert!(output.stdout.is_empty());
}
