//! `lessons` and `lesson`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::args::Flags;
use super::{Failure, Output, print_json};
use crate::app::{self, App, Start};
use crate::lessons::{self, Lesson};
use crate::platform::files;
use crate::storage::read_lesson;

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Open it in a window
    Play(Choice),
    /// List every problem in its file, or else play every task's solution
    Check(Choice),
}

#[derive(clap::Args)]
pub(crate) struct Choice {
    /// An id from `lessons`, or a TOML file
    lesson: PathBuf,
}

/// A built-in id comes before a file of the same name.
fn read(word: &Path) -> Result<Arc<Lesson>, Failure> {
    match word.to_str().and_then(lessons::find) {
        Some(lesson) => Ok(lesson.clone()),
        None if word.extension().is_none() && !files::exists(word) => {
            Err(format!("{} is neither a file nor an id that `lessons` lists", word.display()).into())
        }
        None => Ok(read_lesson(word)?.into()),
    }
}

pub(crate) fn list() -> Result<(), Failure> {
    Ok(lessons::all().iter().try_for_each(|lesson| writeln!(Output, "{}\t{}", lesson.id, lesson.title))?)
}

pub(crate) fn run(verb: Verb, flags: &Flags) -> Result<(), Failure> {
    match verb {
        Verb::Play(choice) => {
            let (start, options) = (Start::Lesson(read(&choice.lesson)?), flags.window_options());
            Ok(app::run_in_window(flags.size, || App::new(options, start))?)
        }
        Verb::Check(choice) => {
            let lesson = read(&choice.lesson)?;
            lesson.check().map_err(|problems| problems.listed(&choice.lesson.display().to_string()))?;
            let answers = lesson
                .steps
                .iter()
                .filter_map(|step| Some(step.task.as_ref()?.wanted(&step.cases().next()?.0)));
            let answers = Vec::from_iter(answers);
            print_json(
                &json!({"title": lesson.title, "steps": lesson.steps.len(), "tasks": answers.len(), "answers": answers}),
            )
        }
    }
}
