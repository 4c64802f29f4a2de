//! Loads and saves all that is in the player's data folder. Nothing here fails: a problem becomes a warning and
//! play goes on.

use std::error::Error;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

use super::document::{self, Document, DocumentError};
use super::records::{Records, ReplayName, Unsaved};
use super::scores::{Scores, TABLE_LENGTH};
use super::{BestRun, BestSolution, Progress, Settings, replay_file};
use crate::game::{Mode, Replay};
use crate::platform::{self, DataFolder};

const EXPORTS: &str = "exports";

pub(crate) struct Store {
    folder: Option<DataFolder>,
    /// What could not be written is kept here, until a later save succeeds or the game closes.
    unsaved_settings: Option<Settings>,
    unsaved_scores: Unsaved<Scores>,
    unsaved_progress: Unsaved<Progress>,
    warnings: Vec<String>,
}

impl Store {
    /// Touches nothing on disk. With no folder, everything is kept in memory.
    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        Self {
            folder: folder.map(DataFolder::at),
            unsaved_settings: None,
            unsaved_scores: Unsaved::default(),
            unsaved_progress: Unsaved::default(),
            warnings: Vec::new(),
        }
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.unsaved_settings.clone().unwrap_or_else(|| self.load())
    }

    pub(crate) fn save_settings(&mut self, settings: &Settings) {
        let saved = self.try_save::<Settings>(|folder, warnings| {
            let lock = folder.lock()?;
            document::load_to_change::<Settings>(folder, &lock, warnings)?;
            Ok(document::save(folder, &lock, settings)?)
        });
        self.unsaved_settings = (!saved).then(|| settings.clone());
    }

    /// The table of a mode, best first. Each call reads the scores file again.
    pub(crate) fn best_runs(&mut self, mode: Mode) -> Vec<BestRun> {
        self.scores().ranked(mode).into_iter().take(TABLE_LENGTH).collect()
    }

    /// The best Daily run with this seed. That of today is kept even when it is not in the table.
    pub(crate) fn best_of_day(&mut self, seed: u64) -> Option<BestRun> {
        self.scores().ranked(Mode::Daily).into_iter().find(|run| run.summary.seed == seed)
    }

    /// Enters a run and returns its place in the table, from 1.
    pub(crate) fn submit(&mut self, replay: &Replay, assisted: bool) -> Option<usize> {
        let run = BestRun::new(replay.summary().clone(), assisted, &replay.to_bytes());
        let rank = self.scores().rank_of(&run);
        self.unsaved_scores.add(&Scores::of_one(run), replay);
        self.save_records(|store| &mut store.unsaved_scores);
        rank
    }

    pub(crate) fn replay(&mut self, run: &BestRun) -> Option<Replay> {
        self.unsaved_scores.replay(&run.replay).cloned().or_else(|| self.load_replay(&run.replay))
    }

    /// The best solution of each mission. Each call reads the progress file again.
    pub(crate) fn progress(&mut self) -> Progress {
        let saved = self.load();
        self.unsaved_progress.over(saved)
    }

    /// Keeps a solution if it is better than the one kept, and returns whether it was.
    pub(crate) fn submit_solution(&mut self, mission_id: &str, stars: u8, replay: &Replay) -> bool {
        let solution = BestSolution::new(mission_id, stars, replay);
        let is_better = self.progress().is_improved_by(mission_id, &solution);
        self.unsaved_progress.add(&Progress::of_one(mission_id, solution), replay);
        self.save_records(|store| &mut store.unsaved_progress);
        is_better
    }

    pub(crate) fn solution_replay(&mut self, best: &BestSolution) -> Option<Replay> {
        self.unsaved_progress.replay(&best.replay).cloned().or_else(|| self.load_replay(&best.replay))
    }

    fn load_replay(&mut self, name: &ReplayName) -> Option<Replay> {
        let (folder, name) = (self.folder.as_ref()?, name.in_folder());
        let path = folder.path_of(&name);
        let warning =
            match folder.read(&name, replay_file::LARGEST_BYTES).map(|bytes| Replay::from_bytes(&bytes)) {
                Ok(Ok(replay)) => return Some(replay),
                Ok(Err(cause)) => format!("The game could not play {}: {cause}.", path.display()),
                Err(cause) => format!("The game could not read {}: {cause}.", path.display()),
            };
        self.warnings.push(warning);
        None
    }

    /// Saves `picture` under a new name in the screenshots folder, and returns its path.
    pub(crate) fn save_screenshot(&mut self, picture: &RgbaImage) -> Option<PathBuf> {
        self.save_new("screenshots", "", "png", |png| {
            Ok(picture.write_to(&mut Cursor::new(png), ImageFormat::Png)?)
        })
    }

    /// Saves what `write` produces in the exports folder, under a new name that starts with `name`.
    pub(crate) fn export(
        &mut self,
        name: &'static str,
        extension: &str,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), Box<dyn Error>>,
    ) -> Option<PathBuf> {
        self.save_new(EXPORTS, &format!("{name}-"), extension, write)
    }

    /// The names of the files in the exports folder with this extension, newest first.
    pub(crate) fn exported(&self, extension: &str) -> Vec<String> {
        let mut names = self.folder.as_ref().map(|folder| folder.list(EXPORTS)).unwrap_or_default();
        names.retain(|name| {
            Path::new(name).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        });
        names.sort_by(|a, b| b.cmp(a));
        names
    }

    pub(crate) fn exported_path(&self, name: &str) -> PathBuf {
        self.folder.as_ref().map(|folder| folder.path_of(EXPORTS).join(name)).unwrap_or_default()
    }

    fn save_new(
        &mut self,
        subfolder: &str,
        prefix: &str,
        extension: &str,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), Box<dyn Error>>,
    ) -> Option<PathBuf> {
        let save = || -> Result<PathBuf, Box<dyn Error>> {
            let (folder, mut bytes) = (self.folder.as_ref().ok_or("there is no data folder")?, Vec::new());
            write(&mut bytes)?;
            let (lock, today) = (folder.lock()?, platform::today());
            let name = document::first_unused_name(folder, |number| {
                format!("{subfolder}/{prefix}{today}-{number:03}.{extension}")
            });
            folder.write(&lock, &name, &bytes)?;
            Ok(folder.path_of(&name))
        };
        match save() {
            Ok(path) => Some(path),
            Err(error) => {
                self.warnings.push(format!("Could not save to {subfolder}: {error}."));
                None
            }
        }
    }

    /// A sentence for each distinct problem since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        self.warnings.drain(..).filter(|warning| seen.insert(warning.clone())).collect()
    }

    fn scores(&mut self) -> Scores {
        let saved = self.load();
        self.unsaved_scores.over(saved)
    }

    /// Saves the entries that `waiting` picks out. If that fails they wait on.
    fn save_records<R: Records>(&mut self, waiting: fn(&mut Self) -> &mut Unsaved<R>) {
        let mut unsaved = std::mem::take(waiting(self));
        self.try_save::<R>(|folder, warnings| unsaved.save(folder, warnings));
        *waiting(self) = unsaved;
    }

    fn load<D: Document>(&mut self) -> D {
        let Some(folder) = &self.folder else { return D::default() };
        document::load(folder, &mut self.warnings).unwrap_or_else(|error| {
            self.warnings
                .push(format!("Could not read {}: {error}.", folder.path_of(D::FILE_NAME).display()));
            D::default()
        })
    }

    /// Calls `save`, which writes the document `D`, and returns whether it succeeded. A failure becomes a
    /// warning.
    fn try_save<D: Document>(
        &mut self,
        save: impl FnOnce(&DataFolder, &mut Vec<String>) -> Result<(), DocumentError>,
    ) -> bool {
        let Some(folder) = &self.folder else { return false };
        let saved = save(folder, &mut self.warnings);
        if let Err(error) = &saved {
            let path = folder.path_of(D::FILE_NAME);
            let warning =
                format!("Could not save {}, so changes last until you quit: {error}.", path.display());
            self.warnings.push(warning);
        }
        saved.is_ok()
    }
}
