//! The part of the author's form that sets a step's task.

use egui::{Id, Ui};

use crate::demos::{SetUp, number_of_any_size};
use crate::lessons::{
    Choice, Goal, MOST_LETTERS, MOST_LISTED, Mistake, Probe, Solution, Step, Task, USUAL_PERCENT, lockable,
    usual_limits,
};
use crate::ui::workbench::{NumberField, TextField, button, caption, cross_button, list, number_row, row};
use crate::words::{decimal, in_english, list_sign, msg_as, tr, tr_as};

const KINDS: [&str; 4] = [
    msg_as("kind of task", "None"),
    msg_as("kind of task", "Predict"),
    msg_as("kind of task", "Achieve"),
    msg_as("kind of task", "Choose"),
];
const ANY_NUMBER: std::ops::RangeInclusive<f64> = f64::MIN..=f64::MAX;

pub(super) fn show(ui: &mut Ui, step: &mut Step, shows_solution: &mut bool) {
    caption(ui, tr("TASK"));
    let kind = step.task.as_ref().map_or(0, |task| match task.goal {
        Goal::Predict { .. } => 1,
        Goal::Achieve { .. } => 2,
        Goal::Choose { .. } => 3,
    });
    let buttons = ui.horizontal_wrapped(|ui| {
        [0, 1, 2, 3].map(|each| button(ui, tr_as("kind of task", KINDS[each]), each == kind).clicked())
    });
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
            probe_rows(ui, tr("They predict"), probe, set_up);
            if probe.readout.name != before && !step.limits.hides(probe.readout.name) {
                step.limits.hidden.push(probe.readout.name);
            }
            number_row(ui, tr("To within"), NumberField::new("within", "%", 0.01..=50.0), within_percent);
            ui.weak(reading(ui, probe, set_up).map_or_else(
                |cause| tr!("There is no answer: {cause}.", cause),
                |value| tr!("The demo's answer is {answer}.", answer = probe.written(value)),
            ));
            mistake_rows(ui, mistakes, probe, set_up);
        }
        Goal::Achieve { probe, range, solution } => {
            probe_rows(ui, tr("They must set"), probe, set_up);
            goal_rows(ui, probe, range, &solution.applied_to(set_up), shows_solution);
        }
        Goal::Choose { options, answer } => option_rows(ui, options, answer),
    }
    sentences(ui, "hint", tr("A hint for a wrong answer"), &mut task.hint);
    sentences(ui, "why", tr("Why, for when it is done"), &mut task.why);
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
        list(ui, "readout", tr(probe.readout.label), ui.available_width(), |ui| {
            for readout in set_up.readouts() {
                if ui.selectable_label(readout.name == probe.readout.name, tr(readout.label)).clicked() {
                    probe.readout = readout;
                }
            }
        });
    });
    if !set_up.demo.is_still() {
        let field =
            NumberField { speed: Some(0.05), ..NumberField::new("after", "s", 0.0..=Probe::MOST_SECONDS) };
        number_row(ui, tr("After playing"), field, &mut probe.seconds);
    }
}

fn goal_rows(ui: &mut Ui, probe: &Probe, range: &mut [f64; 2], solved: &SetUp, shows_solution: &mut bool) {
    row(ui, tr("You are setting"), |ui| {
        for (label, is_solution) in [(tr("the start"), false), (tr("the solution"), true)] {
            if button(ui, label, *shows_solution == is_solution).clicked() {
                *shows_solution = is_solution;
            }
        }
    });
    for (label, end) in [msg_as("range", "From"), msg_as("range", "To")].into_iter().zip(&mut *range) {
        number_row(ui, tr_as("range", label), NumberField::new(label, probe.readout.unit, ANY_NUMBER), end);
    }
    match reading(ui, probe, solved) {
        Err(cause) => drop(ui.weak(tr!("The solution gives nothing: {cause}.", cause))),
        Ok(value) => {
            ui.weak(tr!(
                "Your solution gives {value}. Pick “the solution”, and set the demo as a student should.",
                value = probe.written(value)
            ));
            if button(ui, tr("Ask for that, to within 2%"), false).clicked() {
                let slack = match (probe.is_a_number(), probe.readout.written(Some(value)) == "0") {
                    (false, _) => 0.0,
                    (true, true) => 0.02,
                    (true, false) => 0.02 * value.abs(),
                };
                let rounded = |end: f64| {
                    in_english(|| crate::demos::read_number(&number_of_any_size(end), "", ANY_NUMBER))
                        .unwrap_or(end)
                };
                *range = [value - slack, value + slack].map(rounded);
            }
        }
    }
}

/// Says how a mistake is worked out, if that is more than this form can set.
fn wrong_working(mistake: &Mistake, probe: &Probe, set_up: &SetUp) -> Option<String> {
    let is_plain = mistake.readout.is_none() && mistake.settings.is_empty() && mistake.power == 1.0;
    if is_plain || mistake.value.is_some() {
        return None;
    }
    let changed = Solution { settings: mistake.settings.clone(), system: None }.applied_to(set_up);
    let changes = changed.values.differences(&set_up.values).join(list_sign());
    let readout = tr(mistake.readout.unwrap_or(probe.readout).label);
    let power = decimal(mistake.power);
    Some(match (changes.is_empty(), mistake.power == 1.0) {
        (true, true) => tr!("A wrong result: “{readout}”.", readout),
        (true, false) => tr!("A wrong result: “{readout}”, to the power {power}.", readout, power),
        (false, true) => tr!("A wrong result: “{readout}” with {changes}.", readout, changes),
        (false, false) => {
            tr!("A wrong result: “{readout}” with {changes}, to the power {power}.", readout, changes, power)
        }
    })
}

fn mistake_rows(ui: &mut Ui, mistakes: &mut Vec<Mistake>, probe: &Probe, set_up: &SetUp) {
    let mut count = 0;
    mistakes.retain_mut(|mistake| {
        count += 1;
        // Not translated: a field's id.
        let name = format!("mistake {count}");
        let working = wrong_working(mistake, probe, set_up);
        if let Some(working) = &working {
            ui.weak(working);
        }
        let (label, figure) = match &mut mistake.value {
            Some(value) => (tr("If they type"), value),
            None if working.is_none() => (tr("If they type the answer ×"), &mut mistake.times),
            None => (tr("If they type that wrong result ×"), &mut mistake.times),
        };
        let removal = row(ui, label, |ui| {
            NumberField::new(&name, "", ANY_NUMBER).show(ui, figure);
            cross_button(ui).clicked()
        });
        NumberField::show_refusal(ui, &name);
        sentences(ui, &name, tr("A hint for that mistake"), &mut mistake.hint);
        !removal.inner
    });
    ui.horizontal_wrapped(|ui| {
        let offers = [
            (tr("Add a wrong number"), Mistake { value: Some(0.0), ..Mistake::default() }),
            (tr("Add a wrong factor"), Mistake { times: 2.0, ..Mistake::default() }),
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
        // Not translated: a field's id.
        let name = format!("option {index}");
        ui.horizontal(|ui| {
            if button(ui, if index == *answer { "✓" } else { "○" }, index == *answer)
                .accessible_name(tr("The right answer"))
                .on_hover_text(tr("The right answer"))
                .clicked()
            {
                *answer = index;
            }
            TextField { name: &name, prompt: tr("An answer to pick"), most_letters: 240 }.line(
                ui,
                &mut option.text,
                62.0,
            );
            removed = (can_remove && cross_button(ui).clicked()).then_some(index).or(removed);
        });
        if index != *answer {
            // Not translated: a field's id.
            sentences(ui, &format!("{name} hint"), tr("A hint for that one"), &mut option.hint);
        }
    }
    if let Some(index) = removed {
        options.remove(index);
        *answer = (*answer - usize::from(index < *answer)).min(options.len() - 1);
    }
    if options.len() < MOST_LISTED && button(ui, tr("Add an answer"), false).clicked() {
        options.push(Choice::default());
    }
}
