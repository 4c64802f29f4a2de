//! What one student has done in one lesson.

use serde::{Deserialize, Serialize};

use super::{Lesson, Verdict};
use crate::words::{tr, trn};

/// The first few answers tell a teacher what went wrong, and the last is kept too.
const MOST_ANSWERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    /// It picks the student's own numbers.
    pub seed: u32,
    /// The index of the step that was open. One past the last is the report.
    pub step: usize,
    attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
    pub tries: u32,
    pub answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    #[default]
    Open,
    Right,
    /// The student asked for the answer.
    Shown,
}

impl Work {
    pub(crate) fn new(seed: u32) -> Self {
        Self { seed, step: 0, attempts: Vec::new() }
    }

    pub(crate) fn attempt(&self, step: usize) -> Attempt {
        self.attempts.get(step).cloned().unwrap_or_default()
    }

    /// Counts an answer to the step that is open.
    pub(crate) fn note(&mut self, verdict: &Verdict) {
        let attempt = self.open_attempt();
        attempt.tries = attempt.tries.saturating_add(1);
        attempt.answers.truncate(MOST_ANSWERS - 1);
        attempt.answers.push(verdict.given.clone());
        attempt.outcome = if verdict.is_right { Outcome::Right } else { Outcome::Open };
    }

    pub(crate) fn give_up(&mut self) {
        self.open_attempt().outcome = Outcome::Shown;
    }

    pub(crate) fn right_answers(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.outcome == Outcome::Right).count()
    }

    pub(crate) fn has_done(&self, lesson: &Lesson) -> bool {
        let mut steps = lesson.steps.iter().enumerate();
        steps.all(|(index, step)| step.task.is_none() || self.attempt(index).outcome != Outcome::Open)
    }

    /// Such as "3 of 5 tasks right".
    pub(crate) fn score(&self, lesson: &Lesson) -> String {
        let tasks = lesson.steps.iter().filter(|step| step.task.is_some()).count();
        trn!(
            tasks,
            "{right} of {count} task right",
            "{right} of {count} tasks right",
            right = self.right_answers()
        )
    }

    fn open_attempt(&mut self) -> &mut Attempt {
        self.attempts.resize_with(self.attempts.len().max(self.step + 1), Attempt::default);
        &mut self.attempts[self.step]
    }
}

impl Attempt {
    pub(crate) fn result(&self) -> String {
        match (self.outcome, self.tries) {
            (Outcome::Right, 1) => tr("right at the first try").into(),
            (Outcome::Right, tries) => tr!("right at try {number}", number = tries),
            (Outcome::Shown, _) => tr("the answer was shown").into(),
            (Outcome::Open, 0) => tr("not tried").into(),
            (Outcome::Open, _) => tr("not right yet").into(),
        }
    }
}
