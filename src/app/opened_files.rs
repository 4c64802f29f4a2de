//! Files that the user picks or drops. Each is read in the background, since a large one takes seconds.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::screen::Go;
use super::screens::{DemoPage, LessonPlay, MissionEditor, MissionPlay, Play, Viewer, Watch};
use super::{App, Session, UserModel};
use crate::demos::{SetUp, Values, nbody};
use crate::game::{CarriedMission, CarriedReplay, Mode};
use crate::lessons::{Lesson, is_lesson};
use crate::nbody::SavedSystem;
use crate::platform::{Job, Task, as_bytes};
use crate::storage::{
    Backup, id_of, read_backup_bytes, read_mission, read_replay, read_system_unless_cancelled, read_text,
};
use crate::words::{self, Catalogue, tr};

/// The endings of the files that [`App::take_file`] opens.
pub(super) const ENDINGS: [&str; 5] = ["toml", "obj", "json", "replay", Backup::ENDING];

#[derive(Serialize, Deserialize)]
enum Contents {
    Model(Arc<UserModel>),
    System(SavedSystem),
    /// Its id and its text.
    Lesson(String, String),
    Replay(CarriedReplay),
    Mission(CarriedMission),
    Backup(#[serde(with = "as_bytes")] Vec<u8>),
}

/// A file that is being read. Dropping this, as Esc and the next file do, stops the work.
pub(super) struct Reading {
    pub file_name: String,
    task: Task<Result<Contents, String>>,
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// It is given the user's language, as its code and its catalogue, to say in that what is wrong with the file.
fn read_file((path, spoken): (PathBuf, Option<[String; 2]>), job: &Job) -> Result<Contents, String> {
    words::speak(spoken.and_then(|[code, source]| Catalogue::of(&code, source.as_bytes()).ok()));
    match &*ending_of(&path) {
        "obj" => UserModel::read(&path, &job.cancellation).map(Contents::Model),
        "toml" => match read_text(&path)? {
            text if is_lesson(&text) => Ok(Contents::Lesson(id_of(&path), text)),
            _ => read_mission(&path).map(|mission| Contents::Mission(CarriedMission(mission.into()))),
        },
        "json" => read_system_unless_cancelled(&path, &job.cancellation).map(Contents::System),
        "replay" => {
            read_replay(&path).map(CarriedReplay).map(Contents::Replay).map_err(|error| error.to_string())
        }
        _ => read_backup_bytes(&path).map(Contents::Backup),
    }
}

impl App {
    pub(super) fn take_file(&mut self, path: &Path) {
        // People drop a model's library and textures along with it, in any order.
        if !ENDINGS.contains(&&*ending_of(path)) {
            let message = tr(
                "The game opens a mission or a lesson (.toml), a model (.obj), an N-body system (.json), a replay \
                           (.replay) or a backup (.backup).",
            );
            return if self.reading.is_none() {
                self.shared.announce(message.into())
            };
        }
        let spoken = words::spoken().map(|catalogue| [catalogue.code.clone(), catalogue.source.clone()]);
        self.shared.notices.clear();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.reading = Some(Reading { file_name, task: Task::start((path.to_owned(), spoken), read_file) });
    }

    /// Opens the file if it has been read.
    pub(super) fn follow_reading(&mut self) {
        let Some(Poll::Ready(result)) = self.reading.as_mut().map(|reading| reading.task.poll()) else {
            return;
        };
        let file_name = self.reading.take().map(|reading| reading.file_name).unwrap_or_default();
        match result.unwrap_or_else(|| Err(tr("The file could not be read.").into())) {
            Err(cause) => self.shared.announce(cause),
            Ok(contents) => self.open(&file_name, contents),
        }
    }

    fn open(&mut self, file_name: &str, contents: Contents) {
        let Self { stack, shared, .. } = self;
        let go = match contents {
            Contents::Backup(bytes) => {
                let message = match Backup::from_bytes(&bytes) {
                    Ok(backup) => {
                        shared.settings = shared.store.import(backup);
                        tr!(
                            "Imported {file_name}: its settings, and each result that betters yours.",
                            file_name
                        )
                    }
                    Err(cause) => tr!("Nothing was imported from {file_name}: {cause}.", file_name, cause),
                };
                shared.announce(message);
                // The editor lists the missions, of which there may now be more.
                if stack.top_as::<MissionEditor>().is_none() {
                    return;
                }
                Go::reset(MissionEditor::new(shared))
            }
            _ if stack.run().is_some_and(Session::has_stakes) => {
                return shared.announce(tr("Finish or leave this run, then open the file again.").into());
            }
            Contents::Model(model) if let Some(editor) = stack.top_as::<MissionEditor>() => {
                return editor.take_model(&model, shared);
            }
            Contents::Model(model) if stack.top_as::<Viewer>().is_some() => Go::replace(Viewer::new(model)),
            Contents::Model(model) => {
                shared.options.block = Some(model);
                Go::reset(Play::new(Mode::Sandbox, shared))
            }
            Contents::System(system) => {
                match stack.top_as::<DemoPage>().filter(|page| page.open.orbits().is_some()) {
                    Some(DemoPage { open, .. }) => {
                        return open.screen.open(&SetUp::of_system(system, open.timeline().values().clone()));
                    }
                    None => Go::reset(DemoPage::new(
                        &SetUp::of_system(system, Values::defaults(nbody::DEMO.parameters)),
                        shared,
                    )),
                }
            }
            Contents::Lesson(id, text) => match Lesson::parse(&id, &text) {
                Ok(lesson) => Go::reset(LessonPlay::new(lesson.into(), shared)),
                Err(problems) => return shared.announce(problems.listed(file_name)),
            },
            Contents::Mission(CarriedMission(mission)) if stack.top_as::<MissionEditor>().is_some() => {
                Go::reset(MissionEditor::on(Draft::copy_of(&mission).marked_unsaved(), shared))
            }
            Contents::Mission(CarriedMission(mission)) => Go::reset(MissionPlay::new(mission)),
            Contents::Replay(CarriedReplay(replay)) => Go::reset(Watch::new(replay)),
        };
        stack.go(go, shared);
    }
}
