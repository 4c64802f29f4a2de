//! The part of the author's form that sets a step's task.

use egui::{Id, Ui};

use crate::demos::{SetUp, number_of_any_size};
use crate::lessons::{
    Choice, Goal, MOST_LETTERS, MOST_LISTED, Mistake, Probe, Solution, Step, Task, USUAL_PERCENT, lockable,
    usual_limits,
};
use crate::ui::workbench::{NumberField, TextField, button, caption, list, number_row, row};

const KINDS: [&str; 4] = ["None", "Predict", "Achieve", "Choose"];
const ANY_NUMBER: std::ops::RangeInclusive<f64> = f64::MIN..=f64::MAX;

pub(super) fn show(ui: &mut Ui, step: &mut Step, shows_solution: &mut bool) {
    caption(ui, "TASK");
    let kind = step.task.as_ref().map_or(0, |task| match task.goal {
        Goal::Predict { .. } => 1,
        Goal::Achieve { .. } => 2,
        Goal::Choose { .. } => 3,
    });
    let buttons =
        ui.horizontal_wrapped(|ui| [0, 1, 2, 3].map(|each| button(ui, KINDS[each], each == kind).clicked()));
    if let Some(chosen) =
        buttons.inner.iter().position(|&is_pressed| is_pressed).filter(|&chosen| chosen != kind)
    {
        start_task(step, chosen);
        *shows_solution = false;
    }
    let (set_up, Some(task)) = (&step.set_up, &mut step.task) else { return };
    match &mut task.goal {
        Goal::Predict { probe, within_percent, mistakes } => {
            let before = probe.readout.name;
            probe_rows(ui, "They predict", probe, set_up);
            if probe.readout.name != before && !step.limits.hides(probe.readout.name) {
                step.limits.hidden.push(probe.readout.name);
            }
            number_row(ui, "To within", NumberField::new("within", "%", 0.01..=50.0), within_percent);
            ui.weak(reading(ui, probe, set_up).map_or_else(
                |cause| format!("There is no answer: {cause}."),
                |value| format!("The demo's answer is {}.", probe.written(value)),
            ));
            mistake_rows(ui, mistakes);
        }
        Goal::Achieve { probe, range, solution } => {
            probe_rows(ui, "They must set", probe, set_up);
            goal_rows(ui, probe, range, &solution.applied_to(set_up), shows_solution);
        }
        Goal::Choose { options, answer } => option_rows(ui, options, answer),
    }
    sentences(ui, "hint", "A hint for a wrong answer", &mut task.hint);
    sentences(ui, "why", "Why, for when it is done", &mut task.why);
}

fn sentences(ui: &mut Ui, name: &str, prompt: &str, text: &mut String) {
    TextField { name, prompt, most_letters: MOST_LETTERS }.sentences(ui, text, 1);
}

/// Gives the step a task of this one of [`KINDS`], with the limits that are usual for it. Any hint stays.
fn start_task(step: &mut Step, kind: usize) {
    let probe = Probe { readout: step.set_up.readouts()[0], seconds: 0.0 };
    let goal = match kind {
        1 => Some(Goal::Predict { probe, within_percent: USUAL_PERCENT, mistakes: Vec::new() }),
        2 => Some(Goal::Achieve { probe, range: [0.0; 2], solution: Solution::default() }),
        3 => Some(Goal::Choose { options: vec![Choice::default(); 2], answer: 0 }),
        _ => None,
    };
    let (hint, why) = step.task.take().map(|task| (task.hint, task.why)).unwrap_or_default();
    step.task = goal.map(|goal| Task { goal, hint, why });
    step.limits = usual_limits(step.set_up.demo, step.task.as_ref());
    if kind == 2 {
        // Each parameter is freed as the solution changes it.
        step.limits.locked = lockable(step.set_up.demo);
    }
}

/// What the probe reads. That takes a run of the demo, so it is worked out only after a change, and not in mid-drag.
fn reading(ui: &Ui, probe: &Probe, set_up: &SetUp) -> Result<f64, String> {
    type Known = (String, Result<f64, String>);
    let system = set_up.system.as_ref().map(|saved| saved.system.energy());
    let key = format!(
        "{} {} {} {:?} {system:?}",
        set_up.demo.id,
        probe.readout.name,
        probe.seconds,
        set_up.values.assignments()
    );
    let (id, is_dragging) = (Id::unique("reading"), ui.input(|input| input.pointer.any_down()));
    let known = ui.data(|data| data.get_temp::<Known>(id)).filter(|(known, _)| *known == key || is_dragging);
    let known = known.unwrap_or_else(|| (key, probe.read(set_up)));
    ui.data_mut(|data| data.insert_temp(id, known.clone()));
    known.1
}

fn probe_rows(ui: &mut Ui, label: &str, probe: &mut Probe, set_up: &SetUp) {
    row(ui, label, |ui| {
        list(ui, "readout", probe.readout.label, ui.available_width(), |ui| {
            for readout in set_up.readouts() {
                if ui.selectable_label(readout.name == probe.readout.name, readout.label).clicked() {
                    probe.readout = readout;
                }
            }
        });
    });
    if !set_up.demo.is_still() {
        let field =
            NumberField { speed: Some(0.05), ..NumberField::new("after", "s", 0.0..=Probe::MOST_SECONDS) };
        number_row(ui, "After playing", field, &mut probe.seconds);
    }
}

fn goal_rows(ui: &mut Ui, probe: &Probe, range: &mut [f64; 2], solved: &SetUp, shows_solution: &mut bool) {
    row(ui, "You are setting", |ui| {
        for (label, is_solution) in [("the start", false), ("the solution", true)] {
            if button(ui, label, *shows_solution == is_solution).clicked() {
                *shows_solution = is_solution;
            }
        }
    });
    for (label, end) in ["From", "To"].into_iter().zip(&mut *range) {
        number_row(ui, label, NumberField::new(label, probe.readout.unit, ANY_NUMBER), end);
    }
    match reading(ui, probe, solved) {
        Err(cause) => drop(ui.weak(format!("The solution gives nothing: {cause}."))),
        Ok(value) => {
            ui.weak(format!(
                "Your solution gives {}. Pick “the solution”, and set the demo as a student should.",
                probe.written(value)
            ));
            if button(ui, "Ask for that, to within 2%", false).clicked() {
                let slack = match (probe.is_a_number(), probe.readout.written(Some(value)) == "0") {
                    (false, _) => 0.0,
                    (true, true) => 0.02,
                    (true, false) => 0.02 * value.abs(),
                };
                let rounded = |end: f64| {
                    crate::demos::read_number(&number_of_any_size(end), "", ANY_NUMBER).unwrap_or(end)
                };
                *range = [value - slack, value + slack].map(rounded);
            }
        }
    }
}

fn mistake_rows(ui: &mut Ui, mistakes: &mut Vec<Mistake>) {
    let mut count = 0;
    mistakes.retain_mut(|mistake| {
        count += 1;
        let name = format!("mistake {count}");
        let (label, figure) = match &mut mistake.value {
            Some(value) => ("If they type", value),
            None if mistake.readout.is_none() && mistake.settings.is_empty() && mistake.power == 1.0 => {
                ("If they type the answer ×", &mut mistake.times)
            }
            None => ("If they type the file's mistake ×", &mut mistake.times),
        };
        let removal = row(ui, label, |ui| {
            NumberField::new(&name, "", ANY_NUMBER).show(ui, figure);
            button(ui, "✗", false).clicked()
        });
        NumberField::show_refusal(ui, &name);
        sentences(ui, &name, "A hint for that mistake", &mut mistake.hint);
        !removal.inner
    });
    ui.horizontal_wrapped(|ui| {
        let offers = [
            ("Add a wrong number", Mistake { value: Some(0.0), ..Mistake::default() }),
            ("Add a wrong factor", Mistake { times: 2.0, ..Mistake::default() }),
        ];
        for (label, mistake) in offers {
            if mistakes.len() < MOST_LISTED && button(ui, label, false).clicked() {
                mistakes.push(mistake);
            }
        }
    });
}

fn option_rows(ui: &mut Ui, options: &mut Vec<Choice>, answer: &mut usize) {
    let (mut removed, can_remove) = (None, options.len() > 2);
    for (index, option) in options.iter_mut().enumerate() {
        let name = format!("option {index}");
        ui.horizontal(|ui| {
            if button(ui, if index == *answer { "✓" } else { "○" }, index == *answer)
                .on_hover_text("The right answer")
                .clicked()
            {
                *answer = index;
            }
            TextField { name: &name, prompt: "An answer to pick", most_letters: 240 }.line(
                ui,
                &mut option.text,
                62.0,
            );
            removed = (can_remove && button(ui, "✗", false).clicked()).then_some(index).or(removed);
        });
        if index != *answer {
            sentences(ui, &format!("{name} hint"), "A hint for that one", &mut option.hint);
        }
    }
    if let Some(index) = removed {
        options.remove(index);
        *answer = (*answer - usize::from(index < *answer)).min(options.len() - 1);
    }
    if options.len() < MOST_LISTED && button(ui, "Add an answer", false).clicked() {
        options.push(Choice::default());
    }
}
