//! A lesson, as a student works through it.

use std::sync::Arc;

use egui::Ui;

use super::{LessonEditor, LessonList};
use crate::app::link::{Link, TooLarge};
use crate::app::open_demo::OpenDemo;
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::demos::{Limits, PlaybackAction, SetUp};
use crate::lessons::{Answer, Goal, Lesson, Outcome, Report, Work};
use crate::platform::{fresh_seed, today};
use crate::ui::demo::{Aside, DemoAction, DemoScreen};
use crate::ui::lesson::{StudentAction, StudentPanel};

pub(crate) struct LessonPlay {
    lesson: Arc<Lesson>,
    work: Work,
    /// What the open step started from, with this student's numbers.
    set_up: SetUp,
    open: OpenDemo,
    panel: StudentPanel,
    /// Whether its author is trying it, so that nothing is kept.
    is_trial: bool,
}

impl LessonPlay {
    /// Goes on from where the student left it.
    pub(in crate::app) fn new(lesson: Arc<Lesson>, shared: &mut Shared) -> Self {
        let mut classroom = shared.store.classroom();
        let work = classroom.work.remove(&lesson.key()).unwrap_or_else(|| Work::new(fresh_seed() as u32));
        let play = Self::with_work(lesson, work, classroom.student, shared);
        // The numbers must be the same after a reload.
        play.keep_work(shared);
        play
    }

    pub(super) fn trial(lesson: Lesson, step: usize, shared: &Shared) -> Self {
        let mut work = Work::new(fresh_seed() as u32);
        work.step = step;
        Self { is_trial: true, ..Self::with_work(lesson.into(), work, String::new(), shared) }
    }

    fn with_work(lesson: Arc<Lesson>, work: Work, student: String, shared: &Shared) -> Self {
        let set_up = lesson.set_up_for(0, work.seed);
        let open = OpenDemo::new(DemoScreen::new(&set_up), shared);
        let mut play =
            Self { lesson, work, set_up, open, panel: StudentPanel::new(student), is_trial: false };
        play.go_to(play.work.step, shared);
        play
    }

    /// One past the last step is the report, which is shown beside that step's demo.
    fn go_to(&mut self, index: usize, shared: &Shared) {
        self.work.step = index.min(self.lesson.steps.len());
        self.set_up = self.lesson.set_up_for(index.min(self.lesson.steps.len() - 1), self.work.seed);
        self.open.begin(&self.set_up, shared);
        self.panel.clear();
        self.follow_work();
    }

    /// Lifts the limits that the student's answers have earned the end of.
    fn follow_work(&mut self) {
        let index = self.work.step.min(self.lesson.steps.len() - 1);
        let (step, attempt) = (&self.lesson.steps[index], self.work.attempt(index));
        let is_done = attempt.outcome != Outcome::Open;
        let holds_time = step.limits.holds_time && attempt.tries == 0;
        self.open.limit(if is_done {
            Limits::default()
        } else {
            Limits { holds_time, ..step.limits.clone() }
        });
        self.panel.wanted = step.task.as_ref().filter(|_| is_done).map(|task| task.wanted(&self.set_up));
    }

    fn keep_work(&self, shared: &mut Shared) {
        let (key, work) = (self.lesson.key(), self.work.clone());
        if !self.is_trial {
            shared.store.change_classroom(move |classroom| classroom.keep_work(&key, &work));
        }
    }

    fn keep_name(&self, shared: &mut Shared) {
        let student = self.panel.student.trim().to_owned();
        if !self.is_trial && !student.is_empty() {
            shared.store.change_classroom(move |classroom| classroom.student.clone_from(&student));
        }
    }

    fn answer(&mut self, answer: &Answer) {
        let Some(task) = &self.lesson.steps[self.work.step].task else { return };
        let verdict = task.judge(&self.set_up, answer);
        if let Ok(verdict) = &verdict {
            self.work.note(verdict);
            self.run_from_start();
            // Stars that are not right yet might fall together, and be lost.
            self.open.screen.playback.paused =
                !verdict.is_right && matches!(answer, Answer::Built(SetUp { system: Some(_), .. }));
        }
        self.panel.tell(verdict);
    }

    fn give_up(&mut self) {
        if let Some(Goal::Achieve { solution, .. }) =
            self.lesson.steps[self.work.step].task.as_ref().map(|task| &task.goal)
        {
            self.open.screen.open(&solution.applied_to(&self.set_up));
        }
        self.work.give_up();
        self.panel.clear();
        self.run_from_start();
    }

    fn run_from_start(&mut self) {
        self.follow_work();
        self.open.screen.playback.act(PlaybackAction::Reset);
        self.open.screen.playback.paused = false;
    }

    fn act(&mut self, action: StudentAction, shared: &mut Shared) -> Go {
        let (lesson, student) = (&*self.lesson, self.panel.student.trim());
        let report = Report { lesson, work: &self.work, student, date: today().to_string() };
        let file_name = format!("{student} {}", lesson.title);
        match action {
            StudentAction::GoTo(index) => self.go_to(index, shared),
            StudentAction::Answer(answer) => self.answer(&answer),
            StudentAction::CheckSetUp => self.answer(&Answer::Built(self.open.screen.starting_set_up())),
            StudentAction::GiveUp => self.give_up(),
            StudentAction::SaveReport => shared.export(&file_name, "html", report.to_html().as_bytes()),
            StudentAction::SaveRows => shared.export(&file_name, "csv", &report.to_csv()),
            StudentAction::StartAgain => {
                self.work = Work::new(fresh_seed() as u32);
                self.go_to(0, shared);
            }
        }
        self.keep_work(shared);
        self.keep_name(shared);
        Go::Stay
    }
}

impl Screen for LessonPlay {
    fn name(&self) -> String {
        self.lesson.id.clone()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (Self { lesson, work, set_up, open, panel, is_trial }, mut chosen) = (&mut *self, None);
        let mut show = |ui: &mut Ui| chosen = panel.show(ui, lesson, work, set_up);
        let aside = Aside {
            title: lesson.shown_title(),
            shares_tab: work.step < lesson.steps.len(),
            offers_copy: !*is_trial && work.has_done(lesson),
            show: &mut show,
        };
        match open.show(ui, shared, &[], Some(aside)) {
            Some(Ok(go)) => Some(go),
            Some(Err(DemoAction::CopyLink)) => Some(Go::Errand(Errand::CopyLink)),
            Some(Err(DemoAction::MakeLesson)) => {
                Some(Go::replace(LessonEditor::on_copy_of(&self.lesson, shared)))
            }
            Some(Err(_)) => Some(self.back(shared)),
            None => Some(self.act(chosen?, shared)),
        }
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_lesson(&self.lesson))
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        if self.is_trial { Go::Back } else { Go::replace(LessonList::new(shared)) }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.keep_name(shared);
    }

    fn demo(&self) -> Option<&OpenDemo> {
        Some(&self.open)
    }

    fn demo_mut(&mut self) -> Option<&mut OpenDemo> {
        Some(&mut self.open)
    }
}
