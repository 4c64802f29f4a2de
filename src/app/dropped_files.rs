//! Files dropped on the window. Each is read in the background, since a large one takes seconds.

use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

use super::screen::Go;
use super::screens::{DemoPage, MissionPlay, Play, Viewer, Watch};
use super::{App, Session, UserModel};
use crate::game::mission::Mission;
use crate::game::{Mode, Replay};
use crate::nbody::System;
use crate::platform::{Cancellation, Task};
use crate::storage::{read_mission, read_replay, read_system_unless_cancelled};

enum Contents {
    Model(Arc<UserModel>),
    System(Box<System>),
    Replay(Box<Replay>),
    Mission(Arc<Mission>),
}

/// A file that is being read. Dropping this, as Esc and the next file do, stops the work.
pub(super) struct Reading {
    pub file_name: String,
    task: Task<Result<Contents, String>>,
}

impl App {
    pub(super) fn take_file(&mut self, path: &Path) {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let read: fn(&Path, &Cancellation) -> Result<Contents, String> = match ending.as_str() {
            "obj" => |path, cancellation| UserModel::read(path, cancellation).map(Contents::Model),
            "toml" => |path, _| read_mission(path).map(|mission| Contents::Mission(mission.into())),
            "json" => |path, cancellation| {
                read_system_unless_cancelled(path, cancellation).map(|system| Contents::System(system.into()))
            },
            "replay" => |path, _| {
                read_replay(path)
                    .map(|replay| Contents::Replay(replay.into()))
                    .map_err(|error| error.to_string())
            },
            // People drop a model's library and textures along with it, in any order.
            _ if self.reading.is_some() => return,
            _ => {
                let message =
                    "Drop a mission (.toml), a model (.obj), an N-body system (.json) or a replay (.replay).";
                return self.shared.announce(message.into());
            }
        };
        self.shared.notices.clear();
        let (file_name, path) =
            (path.file_name().unwrap_or_default().to_string_lossy().into(), path.to_owned());
        self.reading = Some(Reading {
            file_name,
            task: Task::start_cancellable(move |cancellation| read(&path, cancellation)),
        });
    }

    /// Opens the dropped file if it has been read.
    pub(super) fn follow_reading(&mut self) {
        let Some(Poll::Ready(result)) = self.reading.as_mut().map(|reading| reading.task.poll()) else {
            return;
        };
        self.reading = None;
        match result.unwrap_or_else(|| Err("The file could not be read.".into())) {
            Err(cause) => self.shared.announce(cause),
            Ok(_) if self.stack.run().is_some_and(Session::has_stakes) => {
                self.shared.announce("Finish or leave this run, then drop the file again.".into());
            }
            Ok(contents) => self.open(contents),
        }
    }

    fn open(&mut self, contents: Contents) {
        let Self { stack, shared, .. } = self;
        let go = match contents {
            Contents::Model(model) if stack.top_as::<Viewer>().is_some() => Go::replace(Viewer::new(model)),
            Contents::Model(model) => {
                shared.options.block = Some(model);
                Go::reset(Play::new(Mode::Sandbox, shared))
            }
            Contents::System(system) => match stack.top_as::<DemoPage>() {
                Some(DemoPage(open)) if open.orbits().is_some() => return open.replace_system(*system),
                _ => Go::reset(DemoPage::with_system(*system, shared)),
            },
            Contents::Mission(mission) => Go::reset(MissionPlay::new(mission)),
            Contents::Replay(replay) => Go::reset(Watch::new(*replay)),
        };
        stack.go(go, shared);
    }
}
