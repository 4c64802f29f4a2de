//! The game's one door to its files. Nothing here fails: a problem becomes a warning and play goes on.

use std::error::Error;
use std::io::Cursor;
use std::path::PathBuf;

use image::{ImageFormat, RgbaImage};

use super::folder::{Document, Folder, Refusal};
use super::scores::{ReplayName, Scores, TABLE_LENGTH};
use super::{BestRun, Settings, disk, read_replay, replay_file};
use crate::game::{Mode, Replay};

const EXPORTS: &str = "exports";
const REPLAYS: &str = "replays";

type Written = Result<(), Box<dyn Error>>;

pub(crate) struct Store {
    folder: Option<Folder>,
    /// What could not be written lasts until the game closes.
    unsaved_settings: Option<Settings>,
    unsaved_scores: Scores,
    unsaved_replays: Vec<(ReplayName, Replay)>,
    warnings: Vec<String>,
}

impl Store {
    /// Touches nothing on disk. With no folder, everything is kept in memory.
    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        Self {
            folder: folder.map(Folder),
            unsaved_settings: None,
            unsaved_scores: Scores::default(),
            unsaved_replays: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.unsaved_settings.clone().unwrap_or_else(|| self.load())
    }

    pub(crate) fn save_settings(&mut self, settings: &Settings) {
        let saved = self.change::<Settings>(|folder, warnings| {
            let lock = folder.lock()?;
            folder.load_to_change::<Settings>(&lock, warnings)?;
            Ok(folder.save(&lock, settings)?)
        });
        self.unsaved_settings = (!saved).then(|| settings.clone());
    }

    /// The table of a mode, best first. Reads the file.
    pub(crate) fn best_runs(&mut self, mode: Mode) -> Vec<BestRun> {
        self.scores().ranked(mode).into_iter().take(TABLE_LENGTH).collect()
    }

    /// The best Daily run with this seed. That of today is kept even when it is not in the table.
    pub(crate) fn best_of_day(&mut self, seed: u64) -> Option<BestRun> {
        self.scores().ranked(Mode::Daily).into_iter().find(|run| run.summary.seed == seed)
    }

    /// Enters a run and returns its place in the table, from 1.
    pub(crate) fn submit(&mut self, replay: &Replay, assisted: bool) -> Option<usize> {
        let bytes = replay.to_bytes();
        let run = BestRun::new(replay.summary().clone(), assisted, &bytes);
        let rank = self.scores().rank_of(&run);
        if !self.change::<Scores>(|folder, warnings| save_run(folder, &run, &bytes, warnings)) {
            self.unsaved_replays.push((run.replay.clone(), replay.clone()));
            let dropped = self.unsaved_scores.add(run);
            self.unsaved_replays.retain(|(name, _)| !dropped.contains(name));
        }
        rank
    }

    pub(crate) fn replay(&mut self, run: &BestRun) -> Option<Replay> {
        if let Some((_, replay)) = self.unsaved_replays.iter().find(|(name, _)| *name == run.replay) {
            return Some(replay.clone());
        }
        let path = self.folder.as_ref()?.0.join(REPLAYS).join(run.replay.as_str());
        read_replay(&path).map_err(|error| self.warnings.push(format!("The game {error}."))).ok()
    }

    /// Returns where the picture went.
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
        write: impl FnOnce(&mut Vec<u8>) -> Written,
    ) -> Option<PathBuf> {
        self.save_new(EXPORTS, &format!("{name}-"), extension, write)
    }

    /// The names of the files in the exports folder with this extension, newest first.
    pub(crate) fn exported(&self, extension: &str) -> Vec<String> {
        let entries =
            self.folder.iter().flat_map(|_| std::fs::read_dir(self.exported_path(""))).flatten().flatten();
        let wanted = entries.filter(|entry| {
            entry.path().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        });
        let mut names: Vec<_> = wanted.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort_by(|a, b| b.cmp(a));
        names
    }

    pub(crate) fn exported_path(&self, name: &str) -> PathBuf {
        self.folder.as_ref().map(|folder| folder.0.join(EXPORTS).join(name)).unwrap_or_default()
    }

    fn save_new(
        &mut self,
        subfolder: &str,
        prefix: &str,
        extension: &str,
        write: impl FnOnce(&mut Vec<u8>) -> Written,
    ) -> Option<PathBuf> {
        let save = || -> Result<PathBuf, Box<dyn Error>> {
            let (folder, mut bytes) = (self.folder.as_ref().ok_or("there is no data folder")?, Vec::new());
            write(&mut bytes)?;
            let _lock = folder.lock()?;
            let (place, today) = (folder.subfolder(subfolder)?, super::calendar::today());
            let mut names =
                (1..).map(|number| place.join(format!("{prefix}{today}-{number:03}.{extension}")));
            let path = names.find(|path| !path.exists()).expect("the names have no end");
            disk::write_atomically(&path, &bytes)?;
            Ok(path)
        };
        save().map_err(|error| self.warnings.push(format!("Could not save to {subfolder}: {error}."))).ok()
    }

    /// A sentence for each distinct problem since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        self.warnings.drain(..).filter(|warning| seen.insert(warning.clone())).collect()
    }

    fn scores(&mut self) -> Scores {
        let mut scores: Scores = self.load();
        scores.include(&self.unsaved_scores);
        scores
    }

    fn load<D: Document>(&mut self) -> D {
        let Some(folder) = &self.folder else { return D::default() };
        folder.load(&mut self.warnings).unwrap_or_else(|refusal| {
            self.warnings.push(format!("Could not read {}: {refusal}.", folder.path_of::<D>().display()));
            D::default()
        })
    }

    /// Whether `D` was saved.
    fn change<D: Document>(
        &mut self,
        save: impl FnOnce(&Folder, &mut Vec<String>) -> Result<(), Refusal>,
    ) -> bool {
        let Some(folder) = &self.folder else { return false };
        let saved = save(folder, &mut self.warnings);
        if let Err(refusal) = &saved {
            let path = folder.path_of::<D>();
            let warning =
                format!("Could not save {}, so changes last until you quit: {refusal}.", path.display());
            self.warnings.push(warning);
        }
        saved.is_ok()
    }
}

/// The order of the steps means that, whenever the process dies, every listed run has its replay.
fn save_run(
    folder: &Folder,
    run: &BestRun,
    replay: &[u8],
    warnings: &mut Vec<String>,
) -> Result<(), Refusal> {
    let lock = folder.lock()?;
    let mut scores: Scores = folder.load_to_change(&lock, warnings)?;
    let dropped = scores.add(run.clone());
    if dropped.contains(&run.replay) {
        return Ok(());
    }
    let replays = folder.subfolder(REPLAYS)?;
    replay_file::write_encoded(&replays.join(run.replay.as_str()), replay)?;
    folder.save(&lock, &scores)?;
    for name in dropped {
        // One that is gone already, or will not go, harms nothing.
        std::fs::remove_file(replays.join(name.as_str())).ok();
    }
    Ok(())
}
