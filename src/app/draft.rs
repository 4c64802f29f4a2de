//! The mission that is being edited: its history, its proof and its saving. It outlasts the editor's screen, which
//! gives way to the mission while that is played.

use std::sync::Arc;

use super::proof::Proof;
use crate::game::mission::{Mission, Move, WorldId};
use crate::platform::fresh_seed;
use crate::storage::Store;
use crate::words::{tr, tr_as};

/// An edit is saved at most this long after it is made. The solution is played again once edits pause for as long.
const SAVE_SECONDS: f32 = 0.4;
const MOST_UNDOS: usize = 1000;

#[derive(Clone)]
struct Version {
    /// As the author has it, which may be in mid-word.
    typed: Mission,
    /// As its file gives it back, which is what is played and shared.
    mission: Arc<Mission>,
}

pub(super) struct Draft {
    now: Version,
    undos: Vec<Version>,
    redos: Vec<Version>,
    /// The drag, or the spell of typing, that made the last edit. All that it does is one step of the history.
    stroke: Option<u64>,
    /// It is `None` from an edit that changes how the mission plays until edits pause.
    proof: Option<Proof>,
    /// It is `None` while all is saved.
    seconds_unsaved: Option<f32>,
    seconds_since_edit: f32,
    /// The version that was last saved, or that it was opened from.
    saved: Arc<Mission>,
}

impl Draft {
    /// Goes on with one of the user's own missions. It is not saved until it is changed.
    pub(super) fn new(mission: Mission) -> Self {
        let now = Version { typed: mission.clone(), mission: mission.into() };
        let proof = Some(Proof::of(&now.mission));
        Self {
            saved: now.mission.clone(),
            now,
            undos: Vec::new(),
            redos: Vec::new(),
            stroke: None,
            proof,
            seconds_unsaved: None,
            seconds_since_edit: 0.0,
        }
    }

    /// A built-in mission's words are put into the author's language.
    pub(super) fn copy_of(mission: &Mission) -> Self {
        let [title, line] = [&mission.title, &mission.line].map(|text| tr_as("mission", text).to_owned());
        let copy = Mission { id: format!("mission-{}", fresh_seed()), title, line, ..mission.clone() };
        Self::new(copy.through_file().unwrap_or(copy))
    }

    /// It is saved even if it is never changed.
    pub(super) fn marked_unsaved(self) -> Self {
        Self { seconds_unsaved: Some(0.0), ..self }
    }

    pub(super) fn blank() -> Self {
        Self::copy_of(&Mission { title: tr("My mission").into(), ..Mission::blank("", WorldId::Earth) })
    }

    pub(super) fn typed(&self) -> &Mission {
        &self.now.typed
    }

    pub(super) fn mission(&self) -> &Arc<Mission> {
        &self.now.mission
    }

    /// The mission for others, who get no solution that is known to lose.
    pub(super) fn to_share(&self) -> Arc<Mission> {
        let loses = matches!(self.proof, Some(Proof::Stars(0))) && !self.now.mission.solution.is_empty();
        let bare = || Mission { solution: Vec::new(), ..(*self.now.mission).clone() }.through_file().ok();
        loses.then(bare).flatten().map_or_else(|| self.now.mission.clone(), Arc::new)
    }

    /// What its solution earns, once that is known.
    pub(super) fn stars(&self) -> Option<u8> {
        self.proof.as_ref()?.stars()
    }

    /// Every change comes through here, so undo covers them all. The error says why one cannot be made.
    pub(super) fn edit(&mut self, mut typed: Mission, stroke: Option<u64>) -> Result<(), String> {
        if typed == self.now.typed {
            return Ok(());
        }
        typed.follow_change(&self.now.typed);
        if typed == self.now.typed {
            return Ok(());
        }
        let before = self.turn_to(Version { mission: typed.through_file()?.into(), typed });
        if stroke.is_none() || stroke != self.stroke {
            if self.undos.len() == MOST_UNDOS {
                self.undos.remove(0);
            }
            self.undos.push(before);
        }
        (self.stroke, self.redos) = (stroke, Vec::new());
        Ok(())
    }

    /// Takes moves that won as the solution, unless the one that it has earns as many stars.
    pub(super) fn offer_solution(&mut self, solution: &[Move], stars: u8) -> Result<(), String> {
        match stars > self.stars().unwrap_or(0) {
            true => self.edit(Mission { solution: solution.into(), ..self.now.typed.clone() }, None),
            false => Ok(()),
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.undos.pop() {
            let undone = self.turn_to(earlier);
            self.redos.push(undone);
            self.stroke = None;
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.redos.pop() {
            let before = self.turn_to(later);
            self.undos.push(before);
        }
    }

    /// Returns the version that it leaves.
    fn turn_to(&mut self, version: Version) -> Version {
        let (old, new) = (&self.now.mission, &version.mission);
        if !old.plays_like(new) || old.solution != new.solution {
            self.proof = None;
        }
        self.seconds_unsaved.get_or_insert(0.0);
        self.seconds_since_edit = 0.0;
        std::mem::replace(&mut self.now, version)
    }

    /// Whether it needs more frames to finish saving or proving.
    pub(super) fn is_busy(&self) -> bool {
        self.seconds_unsaved.is_some() || self.stars().is_none()
    }

    pub(super) fn advance(&mut self, seconds: f32, store: &mut Store) {
        self.seconds_unsaved = self.seconds_unsaved.map(|unsaved| unsaved + seconds);
        if self.seconds_unsaved >= Some(SAVE_SECONDS) {
            self.save(store);
        }
        self.seconds_since_edit += seconds;
        if self.seconds_since_edit >= SAVE_SECONDS || self.proof.is_some() {
            self.proof.get_or_insert_with(|| Proof::of(&self.now.mission)).follow();
        }
    }

    pub(super) fn save(&mut self, store: &mut Store) {
        if self.seconds_unsaved.take().is_some() {
            let now = self.now.mission.clone();
            let before = std::mem::replace(&mut self.saved, now.clone());
            store
                .change_workshop(move |workshop| workshop.keep_mission(&now.id, &before.source, &now.source));
        }
    }
}
