//! Plays every task of a lesson, to find those that cannot be done or need no doing.

use super::{Answer, Goal, Lesson, Step, Task, with_values};
use crate::demos::SetUp;
use crate::fields::Problems;
use crate::words::{decimal, tr};

/// A step whose numbers can fall in more ways than this is played with an even spread of them.
const MOST_CASES: usize = 64;

impl Lesson {
    /// Each problem is on the line where its step starts, and names the step.
    pub(crate) fn check(&self) -> Result<(), Problems> {
        let problem = |(step, number): (&Step, u32)| {
            Some((step.line, tr!("in step {number}, {problem}", number, problem = step.check().err()?)))
        };
        let problems = Vec::from_iter(self.steps.iter().zip(1..).filter_map(problem));
        if problems.is_empty() { Ok(()) } else { Err(Problems(problems)) }
    }
}

impl Step {
    /// The set-ups that students may get, each with the settings that tell it from the others.
    pub(crate) fn cases(&self) -> impl Iterator<Item = (SetUp, Vec<String>)> {
        let count =
            self.varied.iter().fold(1_u64, |count, (_, values)| count.saturating_mul(values.len() as u64));
        // A stride with no factor in common with the length of a list reaches each of its values.
        let stride = if count > MOST_CASES as u64 { 1_000_003 } else { 1 };
        (0..count.min(MOST_CASES as u64)).map(move |case| {
            let (mut set_up, mut settings, mut left) = (self.set_up.clone(), Vec::new(), case * stride);
            for (name, values) in &self.varied {
                let value = values[(left % values.len() as u64) as usize];
                set_up.values.set(name, value);
                settings.push(format!("{name} = {}", decimal(value)));
                left /= values.len() as u64;
            }
            (set_up, settings)
        })
    }

    fn check(&self) -> Result<(), String> {
        if self.text.trim().is_empty() {
            return Err(tr("there is no text to tell the student what to do").into());
        }
        let of_task = self.task.iter().flat_map(|task| [&task.hint, &task.why]);
        for sentence in of_task.chain([&self.text]).map(|sentence| with_values(sentence, &self.set_up)) {
            let name =
                sentence.split_once('{').and_then(|(_, rest)| rest.split_once('}')).map(|(name, _)| name);
            if let Some(name) =
                name.filter(|name| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_'))
            {
                let name = format!("{{{name}}}");
                return Err(tr!("{name} is not a parameter of {demo}", name, demo = self.set_up.demo.id));
            }
        }
        let Some(task) = &self.task else { return Ok(()) };
        self.check_goal(&task.goal)?;
        let with = |problem, setting: &String| tr!("with {setting}, {problem}", setting, problem);
        self.cases().try_for_each(|(set_up, settings)| {
            play(task, &set_up).map_err(|cause| settings.iter().rfold(cause, with))
        })
    }

    fn check_goal(&self, goal: &Goal) -> Result<(), String> {
        match goal {
            Goal::Predict { probe, .. } if !probe.is_a_number() => Err(tr!(
                "“{readout}” is a word, so ask for it with a choice",
                readout = tr(probe.readout.label)
            )),
            Goal::Predict { probe, .. } if probe.seconds == 0.0 && !self.limits.hides(probe.readout.name) => {
                Err(tr!(
                    "“{readout}” is not hidden, so the answer shows before the question",
                    readout = tr(probe.readout.label)
                ))
            }
            Goal::Achieve { range: [from, to], .. } if from > to => {
                Err(tr("the range ends below its start").into())
            }
            Goal::Achieve { solution, .. } => {
                let locked = solution.changes().find(|name| self.limits.locks(name));
                locked.map_or(Ok(()), |name| {
                    Err(tr!("the solution changes {name}, which the student cannot", name))
                })
            }
            Goal::Choose { options, .. }
                if options.len() < 2 || options.iter().any(|option| option.text.trim().is_empty()) =>
            {
                Err(tr("a choice needs two options or more, each with its text").into())
            }
            Goal::Predict { .. } | Goal::Choose { .. } => Ok(()),
        }
    }
}

/// The solution must pass, and neither the start nor a mistake may.
fn play(task: &Task, set_up: &SetUp) -> Result<(), String> {
    let solved = task.judge(set_up, &task.solution(set_up)?)?;
    let given = task.retold(&solved.given, set_up);
    if !solved.is_right {
        return Err(tr!(
            "the solution gives {given}, and the goal is {goal}",
            given,
            goal = task.wanted(set_up)
        ));
    }
    if task.judge(set_up, &Answer::Built(set_up.clone())).is_ok_and(|start| start.is_right) {
        return Err(tr("the goal is met before the student does anything").into());
    }
    let Goal::Predict { probe, within_percent, mistakes } = &task.goal else { return Ok(()) };
    let right = probe.read(set_up)?;
    for (mistake, number) in mistakes.iter().zip(1..) {
        match mistake.answer(probe, set_up) {
            Ok(wrong) if wrong.is_finite() && !probe.is_near(wrong, right, *within_percent) => {}
            Ok(wrong) if wrong.is_finite() => {
                return Err(tr!("mistake {number} gives the right answer, {given}", number, given));
            }
            _ => return Err(tr!("mistake {number} gives no number", number)),
        }
    }
    Ok(())
}
