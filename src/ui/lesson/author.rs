//! The form in which a lesson is written. The demo beside it is the open step's set-up, or its solution.

use std::collections::HashMap;

use egui::{CollapsingHeader, RichText, Ui};

use super::task_form;
use crate::demos::{self, Limits, Parameter, SetUp};
use crate::lessons::{
    Goal, Lesson, MOST_LETTERS, MOST_LISTED, MOST_STEPS, Solution, Step, hideable, lockable,
};
use crate::ui::theme::ALERT;
use crate::ui::workbench::{TextField, button, caption, list, row};
use crate::words::{decimal, msg, tr, trn};

pub(crate) enum AuthorAction {
    /// Put this in the demo, for another step or for the other side of a task.
    Show(SetUp),
    Try,
    CopyLink,
    SaveFile,
}

pub(crate) struct AuthorPanel {
    pub lesson: Lesson,
    /// The index of the open step.
    pub index: usize,
    /// Whether the demo shows the solution of an Achieve task, and not the step's start.
    shows_solution: bool,
    /// The lists of values as they are being typed, by parameter.
    varied: HashMap<&'static str, String>,
    /// The open step as it was before another demo or another kind of task took the place of its task.
    replaced: Option<Step>,
    problems: Vec<String>,
    has_new_problems: bool,
    is_asking_to_delete: bool,
}

impl AuthorPanel {
    pub(crate) fn new(lesson: Lesson) -> Self {
        let (varied, problems) = Default::default();
        Self {
            lesson,
            index: 0,
            shows_solution: false,
            varied,
            replaced: None,
            problems,
            has_new_problems: false,
            is_asking_to_delete: false,
        }
    }

    /// Says what stops the lesson from being handed out.
    pub(crate) fn tell(&mut self, problems: Vec<String>) {
        (self.has_new_problems, self.problems) = (!problems.is_empty(), problems);
    }

    /// Takes in what the demo shows now.
    pub(crate) fn take_set_up(&mut self, shown: SetUp) {
        let step = &mut self.lesson.steps[self.index];
        match step.task.as_mut().map(|task| &mut task.goal) {
            Some(Goal::Achieve { solution, .. }) if self.shows_solution => {
                *solution = Solution::between(&step.set_up, &shown);
                step.limits.locked.retain(|&name| !solution.changes().any(|changed| changed == name));
            }
            _ => step.set_up = shown,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<AuthorAction> {
        ui.add_space(4.0);
        let handed_out = ui.horizontal_wrapped(|ui| {
            let ways = [
                (tr("Try it"), AuthorAction::Try),
                (tr("Copy link"), AuthorAction::CopyLink),
                (tr("Save the file"), AuthorAction::SaveFile),
            ];
            ways.into_iter()
                .filter(|(label, _)| button(ui, label, false).clicked())
                .last()
                .map(|(_, action)| action)
        });
        for problem in &self.problems {
            ui.label(RichText::new(tr!("Not yet: {problem}.", problem)).color(ALERT));
        }
        if std::mem::take(&mut self.has_new_problems) {
            handed_out.response.scroll_to_me(Some(egui::Align::Min));
        }
        TextField { name: "title", prompt: tr("The lesson's title"), most_letters: 80 }.line(
            ui,
            &mut self.lesson.title,
            10.0,
        );
        let (mut has_moved, showed_solution) = (self.steps(ui), self.shows_solution);
        let step = &mut self.lesson.steps[self.index];
        if has_moved {
            self.replaced = None;
        }
        if self.replaced.is_some()
            && button(ui, tr("Bring back the earlier task"), false).clicked()
            && let Some(replaced) = self.replaced.take()
        {
            (*step, has_moved) = (Step { text: std::mem::take(&mut step.text), ..replaced }, true);
        }
        let before = step.clone();
        has_moved |= demo_list(ui, step);
        if has_moved {
            (self.shows_solution, self.is_asking_to_delete) = (false, false);
            self.varied.clear();
        }
        TextField { name: "text", prompt: tr("What the student reads"), most_letters: MOST_LETTERS }
            .sentences(ui, &mut step.text, 3);
        task_form::show(ui, step, &mut self.shows_solution);
        let kind = |step: &Step| step.task.as_ref().map(|task| std::mem::discriminant(&task.goal));
        if kind(&before).is_some() && kind(&before) != kind(step) {
            self.replaced = Some(before);
        }
        CollapsingHeader::new(tr("What students may change")).show_unindented(ui, |ui| locks(ui, step));
        CollapsingHeader::new(tr("What is hidden until it is done"))
            .show_unindented(ui, |ui| hidden(ui, step));
        CollapsingHeader::new(tr("Numbers that vary by student")).show_unindented(ui, |ui| {
            ui.weak(tr("List values with ; between them. In the text, a name in braces stands for the student's own."));
            for parameter in step.set_up.demo.parameters.iter().filter(|parameter| parameter.options().is_empty()) {
                vary(ui, parameter, step, &mut self.varied);
            }
        });
        let shown = || match step.task.as_ref().map(|task| &task.goal) {
            Some(Goal::Achieve { solution, .. }) if self.shows_solution => solution.applied_to(&step.set_up),
            _ => step.set_up.clone(),
        };
        (has_moved || showed_solution != self.shows_solution)
            .then(shown)
            .map(AuthorAction::Show)
            .or(handed_out.inner)
    }

    /// Returns whether another step is now open.
    fn steps(&mut self, ui: &mut Ui) -> bool {
        let (steps, mut has_moved) = (&mut self.lesson.steps, false);
        caption(ui, &tr!("STEP {number} OF {total}", number = self.index + 1, total = steps.len()));
        ui.horizontal_wrapped(|ui| {
            for index in 0..steps.len() {
                if button(ui, &(index + 1).to_string(), index == self.index).clicked() {
                    (self.index, has_moved) = (index, true);
                }
            }
            if steps.len() < MOST_STEPS && button(ui, tr("Add a step"), false).clicked() {
                steps.insert(self.index + 1, Step::on(steps[self.index].set_up.clone()));
                (self.index, has_moved) = (self.index + 1, true);
            }
            if self.index > 0 && button(ui, tr("Move it earlier"), false).clicked() {
                steps.swap(self.index - 1, self.index);
                self.index -= 1;
            }
            let label = if self.is_asking_to_delete { tr("Delete it?") } else { tr("Delete it") };
            if steps.len() > 1
                && button(ui, label, self.is_asking_to_delete).clicked()
                && std::mem::replace(&mut self.is_asking_to_delete, true)
            {
                steps.remove(self.index);
                (self.index, has_moved) = (self.index.min(steps.len() - 1), true);
            }
        });
        has_moved
    }
}

/// Returns whether the step is now on another demo. Its text stays, and all else was of the old one.
fn demo_list(ui: &mut Ui, step: &mut Step) -> bool {
    let mut id = step.set_up.demo.id;
    row(ui, tr("Demo"), |ui| {
        list(ui, "demo", tr(step.set_up.demo.title), ui.available_width(), |ui| {
            for demo in demos::all() {
                ui.selectable_value(&mut id, demo.id, tr(demo.title));
            }
        });
    });
    let Some(demo) = demos::find(id).ok().filter(|demo| demo.id != step.set_up.demo.id) else { return false };
    *step = Step { text: std::mem::take(&mut step.text), ..Step::on(SetUp::of(demo)) };
    true
}

/// A tick box for whether `name` is among `names`, or with `is_inverted` for whether it is not.
fn tick(ui: &mut Ui, label: &str, name: &'static str, names: &mut Vec<&'static str>, is_inverted: bool) {
    let mut is_ticked = names.contains(&name) != is_inverted;
    if ui.checkbox(&mut is_ticked, label).changed() {
        names.retain(|listed| *listed != name);
        names.extend((is_ticked != is_inverted).then_some(name));
    }
}

fn all_or_none(ui: &mut Ui, names: &mut Vec<&'static str>, offers: [(&str, Vec<&'static str>); 2]) {
    ui.horizontal(|ui| {
        for (label, offered) in offers {
            if button(ui, label, false).clicked() {
                *names = offered;
            }
        }
    });
}

fn locks(ui: &mut Ui, Step { set_up: SetUp { demo, .. }, limits, .. }: &mut Step) {
    all_or_none(ui, &mut limits.locked, [(tr("All"), Vec::new()), (tr("None"), lockable(demo))]);
    for name in lockable(demo) {
        let label = demo
            .parameters
            .iter()
            .find(|parameter| parameter.name == name)
            .map_or(msg("The bodies"), |parameter| parameter.label);
        tick(ui, tr(label), name, &mut limits.locked, true);
    }
}

fn hidden(ui: &mut Ui, Step { set_up: SetUp { demo, .. }, limits, .. }: &mut Step) {
    all_or_none(ui, &mut limits.hidden, [(tr("All"), hideable(demo)), (tr("None"), Vec::new())]);
    if !demo.is_still() {
        ui.checkbox(&mut limits.holds_time, tr("The motion, until the first answer"));
    }
    let parts = [(Limits::FORMULA, msg("The formula")), (Limits::LABELS, msg("Results in the picture"))];
    for (name, label) in
        parts.into_iter().chain(demo.readouts().iter().map(|readout| (readout.name, readout.label)))
    {
        tick(ui, tr(label), name, &mut limits.hidden, false);
    }
}

fn vary(ui: &mut Ui, parameter: &Parameter, step: &mut Step, typed: &mut HashMap<&'static str, String>) {
    let text = typed.entry(parameter.name).or_insert_with(|| {
        let values =
            step.varied.iter().filter(|(name, _)| *name == parameter.name).flat_map(|(_, values)| values);
        Vec::from_iter(values.map(decimal)).join("; ")
    });
    let field = TextField { name: parameter.name, prompt: tr(parameter.label), most_letters: 160 };
    row(ui, &format!("{{{}}}", parameter.name), |ui| field.line(ui, text, 10.0));
    let items = text.split(';').map(str::trim).filter(|item| !item.is_empty());
    let read = items.map(|item| {
        parameter.read(item).map_err(|cause| tr!("“{item}” was not taken: {cause}.", item, cause))
    });
    match read.collect::<Result<Vec<_>, _>>() {
        Ok(values) if values.len() <= MOST_LISTED => {
            step.varied.retain(|(name, _)| *name != parameter.name);
            step.varied.extend((!values.is_empty()).then_some((parameter.name, values)));
        }
        Ok(_) => drop(ui.colored_label(
            ALERT,
            trn!(MOST_LISTED, "List at most {count} value.", "List at most {count} values."),
        )),
        Err(refusal) => drop(ui.colored_label(ALERT, refusal)),
    }
}
