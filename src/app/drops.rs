//! Files dropped on the window. Each is read on another thread, since a large one takes seconds.

use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

use super::{App, UserModel};
use crate::game::Replay;
use crate::nbody::System;
use crate::platform::Task;
use crate::storage::{read_replay, read_system};
use crate::ui::Screen;

enum Contents {
    Model(Arc<UserModel>),
    System(Box<System>),
    Replay(Box<Replay>),
}

pub(super) struct Reading {
    pub name: String,
    result: Task<Result<Contents, String>>,
}

impl App {
    pub(super) fn take_file(&mut self, path: &Path) {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let read: fn(&Path) -> Result<Contents, String> = match ending.as_str() {
            "obj" => |path| UserModel::read(path).map(Contents::Model),
            "json" => |path| read_system(path).map(|system| Contents::System(system.into())),
            "replay" => |path| {
                read_replay(path)
                    .map(|replay| Contents::Replay(replay.into()))
                    .map_err(|error| error.to_string())
            },
            // People drop a model's library and textures along with it, in any order.
            _ if self.reading.is_some() => return,
            _ => {
                return self
                    .announce("Drop a model (.obj), an N-body system (.json) or a replay (.replay).".into());
            }
        };
        self.notices.clear();
        let file = path.to_owned();
        let result = Task::start(move || read(&file));
        self.reading =
            Some(Reading { name: path.file_name().unwrap_or_default().to_string_lossy().into(), result });
    }

    /// Opens the dropped file if it has been read.
    pub(super) fn follow_reading(&mut self) {
        let result = match self.reading.as_mut().map(|reading| reading.result.poll()) {
            None | Some(Poll::Pending) => return,
            Some(Poll::Ready(result)) => result.unwrap_or_else(|| Err("The file could not be read.".into())),
        };
        self.reading = None;
        match result {
            Err(cause) => self.announce(cause),
            Ok(_) if self.has_run_at_stake() => {
                self.announce("Finish or leave this run, then drop the file again.".into())
            }
            Ok(Contents::Model(model)) if self.screen == Screen::Viewer => self.view(model),
            Ok(Contents::Model(model)) => self.play_with(Some(model)),
            Ok(Contents::System(system)) => self.open_system(*system),
            Ok(Contents::Replay(replay)) => self.watch(*replay),
        }
    }

    /// Whether a scored run is under way, which a slip of the pointer must not end.
    fn has_run_at_stake(&mut self) -> bool {
        let scored = self.session.game.sandbox().is_none() && !self.session.game.is_over();
        scored && !self.backdrop && self.session.as_live().is_some()
    }
}
