//! `classroom.json`: work on lessons, saved set-ups, and the lessons that the user is writing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, DocumentError};
use crate::lessons::{Lesson, Work};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Classroom {
    version: u64,
    /// The name on reports.
    pub student: String,
    /// The student's work on each lesson, by the lesson's key.
    pub work: BTreeMap<String, Work>,
    /// The link of each saved set-up, by its demo's id, a slash and the name that the user gave it.
    pub set_ups: BTreeMap<String, String>,
    /// The text of each one's file, by an id that lasts as its title changes.
    pub own_lessons: BTreeMap<String, String>,
}

impl Default for Classroom {
    fn default() -> Self {
        let (work, set_ups, own_lessons) = Default::default();
        Self { version: VERSION, student: String::new(), work, set_ups, own_lessons }
    }
}

impl Classroom {
    /// Keeps it, unless the same work has been taken further in another window. Starting again changes the seed.
    pub(crate) fn keep_work(&mut self, key: &str, work: &Work) {
        let is_further = |kept: &Work| kept.seed == work.seed && kept.right_answers() > work.right_answers();
        if !self.work.get(key).is_some_and(is_further) {
            self.work.insert(key.into(), work.clone());
        }
    }

    /// Saves an edit of the lesson `before`. If another window has changed that meanwhile, its version is kept too.
    pub(crate) fn keep_lesson(&mut self, id: &str, before: &str, text: &str) {
        // Reading a lesson tidies its spacing.
        let reads_as_before =
            |stored: &str| Lesson::parse(id, stored).is_ok_and(|read| read.to_toml() == before);
        document::keep_edit(&mut self.own_lessons, id, text, |stored| {
            stored == before || reads_as_before(stored)
        });
    }

    /// Takes in the better work on each lesson, and every set-up and lesson that is not here.
    pub(super) fn merge(&mut self, other: &Self) {
        if self.student.is_empty() {
            self.student.clone_from(&other.student);
        }
        for (key, work) in &other.work {
            if self.work.get(key).is_none_or(|ours| work.right_answers() > ours.right_answers()) {
                self.work.insert(key.clone(), work.clone());
            }
        }
        document::merge_texts(&mut self.set_ups, &other.set_ups);
        document::merge_texts(&mut self.own_lessons, &other.own_lessons);
    }
}

impl Document for Classroom {
    const FILE_NAME: &str = "classroom.json";
    const LARGEST_BYTES: u64 = 8 << 20;

    fn parse(text: &str, warnings: &mut Vec<String>) -> Result<Self, DocumentError> {
        document::parse_json(text, VERSION, warnings)
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("the classroom is plain data") + "\n"
    }
}
