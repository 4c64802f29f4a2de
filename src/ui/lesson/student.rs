//! What a student sees of a lesson: a step with its task, or at the end the report.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Color32, Key, RichText, TextEdit, Ui, vec2};

use crate::demos::{SetUp, amount, with_unit};
use crate::lessons::{Answer, Attempt, Goal, Lesson, Outcome, Task, Verdict, Work, with_values};
use crate::ui::access;
use crate::ui::form::{Device, Form};
use crate::ui::theme::{self, ALERT, GOLD, TEXT};
use crate::ui::workbench::{TextField, button, caption};
use crate::words::{tr, tr_as};

const RIGHT: Color32 = Color32::from_rgb(96, 232, 150);
/// After this many wrong answers, the student may ask for the right one.
const TRIES_BEFORE_HELP: u32 = 2;
const MOST_ANSWER_LETTERS: usize = 40;

pub(crate) enum StudentAction {
    GoTo(usize),
    Answer(Answer),
    /// Answer with the demo as it is set.
    CheckSetUp,
    GiveUp,
    SaveReport,
    SaveRows,
    StartAgain,
}

#[derive(Default)]
pub(crate) struct StudentPanel {
    pub student: String,
    /// The right answer in words, once the task is done.
    pub wanted: Option<String>,
    typed: String,
    /// What was said of the last answer that was not right.
    remark: Option<(String, Color32)>,
    /// Whether the step, or what is said of an answer, has yet to be brought into view.
    is_new_step: bool,
    is_new_remark: bool,
    /// Whether the keyboard has yet to go to the answer's field, or to Next once there is nothing to answer.
    wants_keyboard: bool,
    is_asking_to_restart: bool,
}

/// Shows words that a screen reader also says as they appear, and again for each new try.
fn prose(ui: &mut Ui, text: String, colour: Color32, tries: u32) -> egui::Response {
    access::announce_anew(ui, &text, tries);
    ui.label(RichText::new(text).font(theme::body(15.5)).color(colour))
}

/// Gives a field the keyboard, so that what is typed next replaces its text.
fn select_all(field: &egui::Response) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(MOST_ANSWER_LETTERS))));
    state.store(&field.ctx, field.id);
    field.request_focus();
}

impl StudentPanel {
    pub(crate) fn new(student: String) -> Self {
        Self { student, ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        *self =
            Self { is_new_step: true, wants_keyboard: true, ..Self::new(std::mem::take(&mut self.student)) };
    }

    pub(crate) fn tell(&mut self, verdict: Result<Verdict, String>) {
        (self.is_new_remark, self.wants_keyboard) = (true, true);
        self.remark = Some(match verdict {
            Ok(verdict) => (verdict.remark, GOLD),
            Err(cause) => (tr!("That cannot be checked: {cause}.", cause), ALERT),
        });
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        lesson: &Lesson,
        work: &Work,
        set_up: &SetUp,
    ) -> Option<StudentAction> {
        let (index, count, attempt) = (work.step, lesson.steps.len(), work.attempt(work.step));
        let head = caption(
            ui,
            &if index < count {
                tr!("STEP {number} OF {total}", number = index + 1, total = count)
            } else {
                tr("YOUR REPORT").into()
            },
        );
        if std::mem::take(&mut self.is_new_step) {
            ui.scroll_to_rect(head.expand(20.0), Some(egui::Align::Min));
        }
        ui.spacing_mut().item_spacing.y = 7.0;
        let Some(step) = lesson.steps.get(index) else { return self.report(ui, lesson, work) };
        prose(ui, with_values(&step.text, set_up), TEXT, 0);
        // A phone's keyboard would cover the question.
        self.wants_keyboard &= matches!(Form::of(ui).device, Device::Keys | Device::Pointer);
        let action = step.task.as_ref().and_then(|task| self.task(ui, task, &attempt, set_up));
        let is_open = step.task.is_some() && attempt.outcome == Outcome::Open;
        let moved = ui.horizontal_wrapped(|ui| {
            let back = index > 0 && button(ui, tr("‹ Back"), false).clicked();
            let onward = if is_open {
                tr("Skip ›")
            } else if index + 1 == count {
                tr("Finish ›")
            } else {
                tr("Next ›")
            };
            let onward = button(ui, onward, !is_open);
            if std::mem::take(&mut self.wants_keyboard) && !is_open {
                onward.request_focus();
            }
            let onward = onward.clicked();
            let gives_up = is_open
                && attempt.tries >= TRIES_BEFORE_HELP
                && button(ui, tr("Show the answer"), false).clicked();
            let index = (back || onward).then(|| if back { index - 1 } else { index + 1 });
            index.map(StudentAction::GoTo).or(gives_up.then_some(StudentAction::GiveUp))
        });
        if action.is_none() && std::mem::take(&mut self.is_new_remark) {
            moved.response.scroll_to_me(None);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        action.or(moved.inner)
    }

    fn task(&mut self, ui: &mut Ui, task: &Task, attempt: &Attempt, set_up: &SetUp) -> Option<StudentAction> {
        if let Some(wanted) = &self.wanted {
            let line = match attempt.outcome {
                Outcome::Right => tr!("✓ Right: {answer}", answer = wanted),
                _ => tr!("The answer: {answer}", answer = wanted),
            };
            prose(ui, line, RIGHT, 0);
            if !task.why.is_empty() {
                prose(ui, with_values(&task.why, set_up), TEXT, 0);
            }
            return None;
        }
        let action = match &task.goal {
            Goal::Predict { probe, .. } => {
                let row = ui.horizontal(|ui| {
                    let field = TextField {
                        name: "answer",
                        prompt: tr("Your answer"),
                        most_letters: MOST_ANSWER_LETTERS,
                    };
                    let line = field.line(ui, &mut self.typed, 160.0);
                    let is_entered = line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                    if self.wants_keyboard {
                        select_all(&line);
                    }
                    ui.label(with_unit("", probe.readout.unit).trim_start());
                    button(ui, tr_as("verb", "Check"), true).clicked() || is_entered
                });
                row.inner.then(|| StudentAction::Answer(Answer::Typed(self.typed.clone())))
            }
            Goal::Achieve { probe, .. } => {
                let goal = task.wanted(set_up);
                ui.weak(match probe.seconds > 0.0 {
                    true => {
                        tr!("Goal: {goal}, after {time} of play.", goal, time = amount(probe.seconds, "s"))
                    }
                    false => tr!("Goal: {goal}.", goal),
                });
                button(ui, tr_as("verb", "Check"), true).clicked().then_some(StudentAction::CheckSetUp)
            }
            Goal::Choose { options, .. } => {
                let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(28.0));
                let buttons = options.iter().map(|option| {
                    ui.add(Button::new(with_values(&option.text, set_up)).wrap().min_size(size))
                });
                Vec::from_iter(buttons)
                    .iter()
                    .position(egui::Response::clicked)
                    .map(|index| StudentAction::Answer(Answer::Chosen(index)))
            }
        };
        if let Some((remark, colour)) = &self.remark {
            prose(ui, remark.clone(), *colour, attempt.tries);
        }
        action
    }

    fn report(&mut self, ui: &mut Ui, lesson: &Lesson, work: &Work) -> Option<StudentAction> {
        let mut action = None;
        access::announce(ui, &work.score(lesson));
        ui.label(RichText::new(work.score(lesson)).font(theme::display(20.0)));
        TextField { name: "student", prompt: tr("Your name"), most_letters: 60 }.line(
            ui,
            &mut self.student,
            10.0,
        );
        ui.add_enabled_ui(!self.student.trim().is_empty(), |ui| {
            ui.horizontal_wrapped(|ui| {
                let [page, rows] = [(tr("Save the report"), true), (tr("Save it as CSV"), false)]
                    .map(|(label, is_main)| button(ui, label, is_main).clicked());
                action =
                    page.then_some(StudentAction::SaveReport).or(rows.then_some(StudentAction::SaveRows));
            });
        });
        let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
        for (index, step) in lesson.steps.iter().enumerate() {
            let (attempt, number) = (work.attempt(index), index + 1);
            let result = if step.task.is_some() { attempt.result() } else { tr("no task").into() };
            let line = RichText::new(tr!("Step {number}: {result}", number, result))
                .color(if attempt.outcome == Outcome::Right { RIGHT } else { TEXT });
            if ui.add(Button::new(line).min_size(size)).clicked() {
                action = Some(StudentAction::GoTo(index));
            }
        }
        let label = if self.is_asking_to_restart {
            tr("Forget my answers, and start again")
        } else {
            tr("Start again")
        };
        if button(ui, label, self.is_asking_to_restart).clicked()
            && std::mem::replace(&mut self.is_asking_to_restart, true)
        {
            action = Some(StudentAction::StartAgain);
        }
        action
    }
}
