//! Loads and saves all that is in the player's data folder. Nothing here fails: a problem becomes a warning and
//! play goes on.

use std::path::PathBuf;

use super::changes::Changes;
use super::document::{self, Document, DocumentError};
use super::records::{Records, ReplayName, Unsaved};
use super::scores::Scores;
use super::{Backup, BestRun, BestSolution, Classroom, Progress, Settings, Workshop, leftovers, replay_file};
use crate::game::{Mode, Replay, TIERS};
use crate::platform::DataFolder;
use crate::words::tr;

pub(crate) struct Store {
    pub(super) folder: Option<DataFolder>,
    /// The settings as they were last loaded or saved, against which the player's changes are found.
    known_settings: Settings,
    /// What could not be written is kept here, until a later save succeeds or the game closes.
    unsaved_settings: Option<Settings>,
    unsaved_scores: Unsaved<Scores>,
    unsaved_progress: Unsaved<Progress>,
    unsaved_classroom: Changes<Classroom>,
    unsaved_workshop: Changes<Workshop>,
    pub(super) warnings: Vec<String>,
}

impl Store {
    /// Touches nothing on disk. With no folder, everything is kept in memory.
    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        Self {
            folder: folder.map(DataFolder::at),
            known_settings: Settings::default(),
            unsaved_settings: None,
            unsaved_scores: Unsaved::default(),
            unsaved_progress: Unsaved::default(),
            unsaved_classroom: Changes::default(),
            unsaved_workshop: Changes::default(),
            warnings: Vec::new(),
        }
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.unsaved_settings.clone().unwrap_or_else(|| {
            self.known_settings = self.load();
            self.known_settings.clone()
        })
    }

    /// The settings if all of them can be read, with no change to anything.
    pub(crate) fn peek_at_settings(folder: Option<PathBuf>) -> Settings {
        folder.and_then(|folder| document::load_if_whole(&DataFolder::at(folder))).unwrap_or_default()
    }

    pub(crate) fn save_settings(&mut self, settings: &Settings) {
        self.unsaved_settings = Some(settings.clone());
        self.save_all(&[Settings::FILE_NAME]);
    }

    /// Makes a last try at whatever could not be saved, and clears what interrupted saves have left.
    pub(crate) fn close(&mut self) {
        self.save_all(&[]);
    }

    /// The table of a mode, best first. Each call reads the scores file again.
    pub(crate) fn best_runs(&mut self, mode: Mode) -> Vec<BestRun> {
        self.scores().table(mode)
    }

    /// The highest tier of Ascent that may be played.
    pub(crate) fn open_tier(&mut self) -> u8 {
        self.scores().tier_won.saturating_add(1).min(TIERS.len() as u8)
    }

    /// The best Daily run with this seed. That of today is kept even when it is not in the table.
    pub(crate) fn best_of_day(&mut self, seed: u64) -> Option<BestRun> {
        self.scores()
            .ranked(Mode::Daily)
            .into_iter()
            .find(|run| run.summary.seed == seed && !run.is_from_earlier_rules())
    }

    /// Enters a run and returns its place in the table, from 1.
    pub(crate) fn submit(&mut self, replay: &Replay, assisted: bool) -> Option<usize> {
        let bytes = replay.to_bytes();
        let run = BestRun::new(replay.summary().clone(), assisted, &bytes);
        let rank = self.scores().rank_of(&run);
        self.unsaved_scores.add(&Scores::of_one(run), |_| Some(bytes.clone()));
        self.save_all(&[Scores::FILE_NAME]);
        rank
    }

    pub(crate) fn replay(&mut self, run: &BestRun) -> Option<Replay> {
        self.load_replay(&run.replay)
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
        self.unsaved_progress.add(&Progress::of_one(mission_id, solution), |_| Some(replay.to_bytes()));
        self.save_all(&[Progress::FILE_NAME]);
        is_better
    }

    pub(crate) fn solution_replay(&mut self, best: &BestSolution) -> Option<Replay> {
        self.load_replay(&best.replay)
    }

    /// Each call reads the file again.
    pub(crate) fn classroom(&mut self) -> Classroom {
        let saved = self.load();
        self.unsaved_classroom.made_to(saved)
    }

    pub(crate) fn change_classroom(&mut self, change: impl Fn(&mut Classroom) + Send + 'static) {
        self.unsaved_classroom.add(change);
        self.save_all(&[Classroom::FILE_NAME]);
    }

    /// Each call reads the file again.
    pub(crate) fn workshop(&mut self) -> Workshop {
        let saved = self.load();
        self.unsaved_workshop.made_to(saved)
    }

    pub(crate) fn change_workshop(&mut self, change: impl Fn(&mut Workshop) + Send + 'static) {
        self.unsaved_workshop.add(change);
        self.save_all(&[Workshop::FILE_NAME]);
    }

    /// All that the player has, with what could not be saved.
    pub(crate) fn backup(&mut self, settings: &Settings) -> Backup {
        let (scores, progress) = (self.scores(), self.progress());
        let names = scores.replays().chain(progress.replays());
        let replays = names.filter_map(|name| Some((name.clone(), self.replay_bytes(name)?))).collect();
        Backup {
            settings: settings.clone(),
            scores,
            progress,
            classroom: self.classroom(),
            workshop: self.workshop(),
            replays,
        }
    }

    /// Merges a backup's results with the player's, keeping the better of each, and returns its settings.
    pub(crate) fn import(
        &mut self,
        Backup { settings, scores, progress, classroom, workshop, replays }: Backup,
    ) -> Settings {
        let new_scores = scores.without(&self.scores());
        self.unsaved_scores.add(&new_scores, |name| replays.get(name).cloned());
        self.unsaved_progress.add(&progress, |name| replays.get(name).cloned());
        self.unsaved_classroom.add(move |ours| ours.merge(&classroom));
        self.unsaved_workshop.add(move |ours| ours.merge(&workshop));
        self.save_all(&[Scores::FILE_NAME, Progress::FILE_NAME, Classroom::FILE_NAME, Workshop::FILE_NAME]);
        settings
    }

    fn load_replay(&mut self, name: &ReplayName) -> Option<Replay> {
        let replay = Replay::from_bytes(&self.replay_bytes(name)?);
        let warning = |cause| {
            tr!("The game could not play {file}: {cause}.", file = self.path_of_replay(name).display(), cause)
        };
        replay.map_err(warning).map_err(|warning| self.warnings.push(warning)).ok()
    }

    fn replay_bytes(&mut self, name: &ReplayName) -> Option<Vec<u8>> {
        if let Some(bytes) = self.unsaved_scores.replay(name).or(self.unsaved_progress.replay(name)) {
            return Some(bytes.into());
        }
        let bytes = self.folder.as_ref()?.read(&name.in_folder(), replay_file::LARGEST_BYTES);
        let warning = |cause| {
            tr!("The game could not read {file}: {cause}.", file = self.path_of_replay(name).display(), cause)
        };
        bytes.map_err(warning).map_err(|warning| self.warnings.push(warning)).ok()
    }

    fn path_of_replay(&self, name: &ReplayName) -> PathBuf {
        self.folder.as_ref().map(|folder| folder.path_of(&name.in_folder())).unwrap_or_default()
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

    /// Writes all that is waiting. What fails waits on, with a warning if its file is among those `just_changed`;
    /// the others have had theirs.
    fn save_all(&mut self, just_changed: &[&str]) {
        let Some(folder) = &self.folder else { return };
        let mut outcomes = Vec::new();
        if let Some(settings) = &self.unsaved_settings {
            let outcome = save_changes(folder, &self.known_settings, settings, &mut self.warnings);
            if outcome.is_ok() {
                (self.known_settings, self.unsaved_settings) = (settings.clone(), None);
            }
            outcomes.push((Settings::FILE_NAME, outcome));
        }
        outcomes.push((Scores::FILE_NAME, self.unsaved_scores.save(folder, &mut self.warnings)));
        outcomes.push((Progress::FILE_NAME, self.unsaved_progress.save(folder, &mut self.warnings)));
        outcomes.push((Classroom::FILE_NAME, self.unsaved_classroom.save(folder, &mut self.warnings)));
        outcomes.push((Workshop::FILE_NAME, self.unsaved_workshop.save(folder, &mut self.warnings)));
        for (name, outcome) in outcomes {
            if let Err(error) = outcome
                && just_changed.contains(&name)
            {
                let path = folder.path_of(name);
                self.warnings.push(tr!(
                    "Could not save {file}, so changes last until you quit: {cause}.",
                    file = path.display(),
                    cause = error
                ));
            }
        }
        // What cannot be cleared only takes up room.
        leftovers::clear(folder).ok();
    }

    fn load<D: Document>(&mut self) -> D {
        let Some(folder) = &self.folder else { return D::default() };
        document::load(folder, &mut self.warnings).unwrap_or_else(|error| {
            self.warnings.push(tr!(
                "Could not read {file}: {cause}.",
                file = folder.path_of(D::FILE_NAME).display(),
                cause = error
            ));
            D::default()
        })
    }
}

/// Writes only the settings that differ between `before` and `after`. The file may hold others that this copy of
/// the game has never seen: it was edited meanwhile, or could not be read at the start.
fn save_changes(
    folder: &DataFolder,
    before: &Settings,
    after: &Settings,
    warnings: &mut Vec<String>,
) -> Result<(), DocumentError> {
    let lock = folder.lock()?;
    let stored = document::load_to_change::<Settings>(folder, &lock, warnings)?;
    let merged = stored.map_or_else(|| after.clone(), |stored| stored.with_changes(before, after));
    document::save(folder, &lock, &merged, warnings)
}
