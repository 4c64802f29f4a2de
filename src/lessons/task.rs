//! What a step asks of the student, and how an answer is judged.

use super::with_values;
use crate::demos::nbody::Orbits;
use crate::demos::{Limits, Notation, Readout, SetUp, read_number, with_unit};
use crate::nbody::SavedSystem;
use crate::words::{decimal, in_english, spoken, tr, tr_as, trn};

/// More bodies than this would take too long to step while the student waits.
const MOST_BODIES: usize = 12;

#[derive(Clone)]
pub(crate) struct Task {
    pub goal: Goal,
    /// For a wrong answer that has no hint of its own.
    pub hint: String,
    /// Shown once the task is done.
    pub why: String,
}

#[derive(Clone)]
pub(crate) enum Goal {
    Predict {
        probe: Probe,
        within_percent: f64,
        mistakes: Vec<Mistake>,
    },
    Achieve {
        probe: Probe,
        range: [f64; 2],
        solution: Solution,
    },
    /// `answer` is an index.
    Choose {
        options: Vec<Choice>,
        answer: usize,
    },
}

/// A readout, and the seconds of playback after which it is read.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    pub readout: Readout,
    pub seconds: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Choice {
    pub text: String,
    pub hint: String,
}

/// Changes to a step's set-up that achieve its goal.
#[derive(Clone, Default)]
pub(crate) struct Solution {
    pub settings: Vec<(&'static str, f64)>,
    pub system: Option<Box<SavedSystem>>,
}

/// A well-known wrong answer: `value`, or else `readout` with other `settings`, to the `power`, and then `times`.
#[derive(Clone)]
pub(crate) struct Mistake {
    pub hint: String,
    pub value: Option<f64>,
    pub readout: Option<Readout>,
    pub settings: Vec<(&'static str, f64)>,
    pub power: f64,
    pub times: f64,
}

pub(crate) enum Answer {
    Typed(String),
    /// The demo as the student has set it.
    Built(SetUp),
    Chosen(usize),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Verdict {
    pub is_right: bool,
    /// The answer as it is saved, in English.
    pub given: String,
    /// What the student is told.
    pub remark: String,
}

impl Probe {
    pub(crate) const MOST_SECONDS: f64 = 60.0;

    /// Runs the demo to read it. The error is a clause that says why there is no value.
    pub(crate) fn read(&self, set_up: &SetUp) -> Result<f64, String> {
        let bodies =
            || set_up.timeline().now().state::<Orbits>().map_or(0, |orbits| orbits.system.bodies().len());
        if self.seconds > 0.0 && bodies() > MOST_BODIES {
            return Err(trn!(
                MOST_BODIES,
                "a task can follow at most {count} body through time",
                "a task can follow at most {count} bodies through time"
            ));
        }
        let readouts = set_up.readouts_at(self.seconds);
        let value =
            readouts.iter().find(|readout| readout.name == self.readout.name).and_then(Readout::value);
        value
            .ok_or_else(|| tr!("“{readout}” has no value with this set-up", readout = tr(self.readout.label)))
    }

    pub(crate) fn written(&self, value: f64) -> String {
        with_unit(&self.readout.written(Some(value)), self.readout.unit)
    }

    /// A value that was written in English, in the player's language.
    fn retold(&self, english: &str) -> Option<String> {
        let value = in_english(|| match self.readout.notation {
            Notation::Words(words) => {
                words.iter().position(|word| *word == english).map(|index| index as f64)
            }
            _ => read_number(english, self.readout.unit, f64::MIN..=f64::MAX).ok(),
        });
        value.map(|value| self.written(value))
    }

    /// Whether `given` is within so many percent of `wanted`, or both would be shown as 0.
    pub(super) fn is_near(&self, given: f64, wanted: f64, percent: f64) -> bool {
        let is_shown_as_zero = |value| self.readout.written(Some(value)) == "0";
        (given - wanted).abs() <= wanted.abs() * percent / 100.0
            || (is_shown_as_zero(given) && is_shown_as_zero(wanted))
    }

    pub(crate) fn is_a_number(&self) -> bool {
        !matches!(self.readout.notation, Notation::Words(_))
    }
}

impl Solution {
    /// The changes that make `solved` of `start`.
    pub(crate) fn between(start: &SetUp, solved: &SetUp) -> Self {
        let values =
            start.demo.parameters.iter().map(|parameter| (parameter.name, solved.values.get(parameter.name)));
        let text = |system: &Option<Box<SavedSystem>>| {
            // Panning the view changes no body.
            system.as_deref().map(|system| SavedSystem { view: None, ..system.clone() }.to_text())
        };
        Self {
            settings: values.filter(|&(name, value)| value != start.values.get(name)).collect(),
            system: solved.system.clone().filter(|_| text(&solved.system) != text(&start.system)),
        }
    }

    /// The names of what it changes, as a step would lock them.
    pub(crate) fn changes(&self) -> impl Iterator<Item = &'static str> {
        self.settings.iter().map(|setting| setting.0).chain(self.system.is_some().then_some(Limits::SYSTEM))
    }

    pub(crate) fn applied_to(&self, start: &SetUp) -> SetUp {
        let mut solved = SetUp { system: self.system.clone().or(start.system.clone()), ..start.clone() };
        for &(name, value) in &self.settings {
            solved.values.set(name, value);
        }
        solved
    }
}

impl Default for Mistake {
    fn default() -> Self {
        Self { hint: String::new(), value: None, readout: None, settings: Vec::new(), power: 1.0, times: 1.0 }
    }
}

impl Mistake {
    pub(super) fn answer(&self, probe: &Probe, set_up: &SetUp) -> Result<f64, String> {
        let probe = Probe { readout: self.readout.unwrap_or(probe.readout), ..*probe };
        let changed = Solution { settings: self.settings.clone(), system: None }.applied_to(set_up);
        Ok(self.value.map_or_else(|| probe.read(&changed), Ok)?.powf(self.power) * self.times)
    }
}

impl Task {
    /// Judges an answer to the step that started from `set_up`. An error says why it is no answer at all, and does
    /// not count as a try.
    pub(crate) fn judge(&self, set_up: &SetUp, answer: &Answer) -> Result<Verdict, String> {
        let (is_right, given, own_hint, lead) = match (&self.goal, answer) {
            (Goal::Predict { probe, within_percent, mistakes }, Answer::Typed(text)) => {
                let given = read_number(text, probe.readout.unit, f64::MIN..=f64::MAX)?;
                let (right, matches) =
                    (probe.read(set_up)?, |wanted| probe.is_near(given, wanted, *within_percent));
                let mistake =
                    mistakes.iter().find(|mistake| mistake.answer(probe, set_up).is_ok_and(matches));
                (
                    matches(right),
                    in_english(|| probe.written(given)),
                    mistake.map(|mistake| &mistake.hint),
                    too_far(given, right).into(),
                )
            }
            (Goal::Achieve { probe, range: [least, most], .. }, Answer::Built(built)) => {
                let reached = probe.read(built)?;
                let miss = if probe.is_a_number() { too_far(reached, *least) } else { tr("Not yet.") };
                let given = in_english(|| {
                    let changes = built.values.differences(&set_up.values).join(", ");
                    with_changes(probe.written(reached), &changes)
                });
                ((*least..=*most).contains(&reached), given, None, miss.to_owned())
            }
            (Goal::Choose { options, answer }, Answer::Chosen(index)) => {
                let option = options.get(*index).ok_or(tr("there is no such option"))?;
                (
                    index == answer,
                    in_english(|| with_values(&option.text, set_up)),
                    Some(&option.hint),
                    tr("Not that one.").into(),
                )
            }
            _ => return Err(tr("this task takes another kind of answer").into()),
        };
        let hint = own_hint.filter(|hint| !hint.is_empty()).unwrap_or(&self.hint);
        let remark = if is_right {
            tr_as("correct", "Right.").into()
        } else {
            format!("{lead} {}", with_values(hint, set_up))
        };
        Ok(Verdict { is_right, given, remark: remark.trim_end().into() })
    }

    /// A [`Verdict`]'s saved answer in the player's language, apart from any settings that it lists.
    pub(crate) fn retold(&self, given: &str, set_up: &SetUp) -> String {
        let retold = match &self.goal {
            _ if spoken().is_none() => None,
            Goal::Predict { probe, .. } => probe.retold(given),
            Goal::Achieve { probe, .. } => {
                // Not translated: it is how the answer was saved.
                let (reached, changes) = given.split_once(" with ").unwrap_or((given, ""));
                probe.retold(reached).map(|reached| with_changes(reached, changes))
            }
            Goal::Choose { options, .. } => options
                .iter()
                .find(|option| in_english(|| with_values(&option.text, set_up)) == given)
                .map(|option| with_values(&option.text, set_up)),
        };
        retold.unwrap_or_else(|| given.into())
    }

    /// An answer that passes, if the lesson is sound.
    pub(crate) fn solution(&self, set_up: &SetUp) -> Result<Answer, String> {
        Ok(match &self.goal {
            Goal::Predict { probe, .. } => Answer::Typed(decimal(probe.read(set_up)?)),
            Goal::Achieve { solution, .. } => Answer::Built(solution.applied_to(set_up)),
            Goal::Choose { answer, .. } => Answer::Chosen(*answer),
        })
    }

    /// What a right answer is, in words.
    pub(crate) fn wanted(&self, set_up: &SetUp) -> String {
        match &self.goal {
            Goal::Predict { probe, .. } => {
                probe.read(set_up).map_or_else(|cause| cause, |value| probe.written(value))
            }
            Goal::Achieve { probe, range: [least, most], .. } if least == most => {
                format!("{}: {}", tr(probe.readout.label), probe.written(*least))
            }
            Goal::Achieve { probe, range: [least, most], .. } => {
                let [least, most] = [least, most].map(|&end| probe.written(end));
                tr!("{readout} from {least} to {most}", readout = tr(probe.readout.label), least, most)
            }
            Goal::Choose { options, answer } => {
                options.get(*answer).map_or(String::new(), |option| with_values(&option.text, set_up))
            }
        }
    }
}

fn with_changes(value: String, changes: &str) -> String {
    if changes.is_empty() { value } else { tr!("{value} with {changes}", value, changes) }
}

fn too_far(given: f64, wanted: f64) -> &'static str {
    if given < wanted { tr("Too low.") } else { tr("Too high.") }
}
