//! Lessons: steps on the demos, each with a task whose right answer comes from the demo itself.
//! `docs/lessons.md` gives the file.

mod built_in;
mod check;
mod reading;
mod report;
mod task;
#[cfg(test)]
mod tests;
mod work;
mod writing;

pub(crate) use built_in::{all, find};
pub(crate) use reading::{
    LARGEST_FILE_BYTES, MOST_LETTERS, MOST_LISTED, MOST_STEPS, USUAL_PERCENT, is_lesson,
};
pub(crate) use report::Report;
pub(crate) use task::{Answer, Choice, Goal, Mistake, Probe, Solution, Task, Verdict};
pub(crate) use work::{Attempt, Outcome, Work};

use crate::demos::{Demo, Limits, SetUp};
use crate::math::random::Random;
use crate::words::tr_as;

#[derive(Clone)]
pub(crate) struct Lesson {
    pub id: String,
    pub title: String,
    pub summary: String,
    /// There is at least one.
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub(crate) struct Step {
    /// Where it starts in its file.
    pub line: usize,
    /// `{name}` stands for the value of that parameter.
    pub text: String,
    pub set_up: SetUp,
    /// Each student gets one of the values that are listed for each of these parameters.
    pub varied: Vec<(&'static str, Vec<f64>)>,
    /// They hold until the task is done, except that time is let go at the first answer.
    pub limits: Limits,
    pub task: Option<Task>,
}

impl Lesson {
    /// What a student's work on it is kept under. A file that is changed is another lesson.
    pub(crate) fn key(&self) -> String {
        match self.is_built_in() {
            true => self.id.clone(),
            false => format!("{:016x}", xxhash_rust::xxh3::xxh3_64(self.to_toml().as_bytes())),
        }
    }

    pub(crate) fn shown_title(&self) -> &str {
        tr_as("lesson", &self.title)
    }

    /// With its prose in the player's language, for an author to start from.
    pub(crate) fn translated(mut self) -> Self {
        // A translation that is too long for the file would stop the copy from being saved.
        let translate = |text: &mut String, most_letters: usize| {
            let translation = tr_as("lesson", text).to_owned();
            if translation.chars().count() <= most_letters {
                *text = translation;
            }
        };
        translate(&mut self.title, 80);
        translate(&mut self.summary, 240);
        for step in &mut self.steps {
            translate(&mut step.text, MOST_LETTERS);
            let Some(task) = &mut step.task else { continue };
            translate(&mut task.hint, MOST_LETTERS);
            translate(&mut task.why, MOST_LETTERS);
            match &mut task.goal {
                Goal::Predict { mistakes, .. } => {
                    mistakes.iter_mut().for_each(|mistake| translate(&mut mistake.hint, MOST_LETTERS))
                }
                Goal::Choose { options, .. } => {
                    for option in options {
                        translate(&mut option.text, 240);
                        translate(&mut option.hint, MOST_LETTERS);
                    }
                }
                Goal::Achieve { .. } => {}
            }
        }
        self
    }

    pub(crate) fn is_built_in(&self) -> bool {
        find(&self.id).is_some_and(|built_in| std::ptr::eq(&**built_in, self))
    }

    /// The set-up of a step for the student who has this seed.
    pub(crate) fn set_up_for(&self, index: usize, seed: u32) -> SetUp {
        let step = &self.steps[index];
        let mut set_up = step.set_up.clone();
        for (name, values) in &step.varied {
            // The stream is the parameter's own, so that a list which comes again in a later step gives the same value.
            let mut random = Random::new(seed.into(), xxhash_rust::xxh3::xxh3_64(name.as_bytes()));
            let place = random.range(0.0, values.len() as f32) as usize;
            set_up.values.set(name, values[place.min(values.len() - 1)]);
        }
        set_up
    }
}

impl Step {
    /// One with nothing to read or do yet.
    pub(crate) fn on(set_up: SetUp) -> Self {
        Self {
            line: 0,
            text: String::new(),
            set_up,
            varied: Vec::new(),
            limits: Limits::default(),
            task: None,
        }
    }
}

/// A sentence of a step in the player's language, with the values of `set_up` in place of the names in braces.
pub(crate) fn with_values(sentence: &str, SetUp { demo, values, .. }: &SetUp) -> String {
    demo.parameters.iter().fold(tr_as("lesson", sentence).to_owned(), |sentence, parameter| {
        sentence.replace(&format!("{{{}}}", parameter.name), &parameter.written(values.get(parameter.name)))
    })
}

/// The names of all that a step can lock.
pub(crate) fn lockable(demo: &Demo) -> Vec<&'static str> {
    let system = demo.takes_system().then_some(Limits::SYSTEM);
    demo.parameters.iter().map(|parameter| parameter.name).chain(system).collect()
}

/// The names of all that a step can hide.
pub(crate) fn hideable(demo: &'static Demo) -> Vec<&'static str> {
    [Limits::FORMULA, Limits::LABELS]
        .into_iter()
        .chain(demo.readouts().iter().map(|readout| readout.name))
        .collect()
}

/// What a step limits unless it says otherwise. A question comes before its answer; anything else is open.
pub(crate) fn usual_limits(demo: &'static Demo, task: Option<&Task>) -> Limits {
    match task.map(|task| &task.goal) {
        Some(Goal::Predict { .. } | Goal::Choose { .. }) => {
            Limits { locked: lockable(demo), hidden: hideable(demo), holds_time: true }
        }
        Some(Goal::Achieve { .. }) | None => Limits::default(),
    }
}
