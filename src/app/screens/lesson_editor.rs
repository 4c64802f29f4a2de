//! Writing a lesson, with each step's demo live beside its form.

use egui::Ui;

use super::{LessonList, LessonPlay, Page};
use crate::app::link::{Link, TooLarge};
use crate::app::open_demo::OpenDemo;
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::demos::SetUp;
use crate::fields::Problems;
use crate::lessons::{Lesson, Step};
use crate::platform::fresh_seed;
use crate::ui::demo::{Aside, DemoAction, DemoScreen};
use crate::ui::lesson::{AuthorAction, AuthorPanel};
use crate::words::tr;

/// The lesson is saved once the author has been still for this long.
const SAVE_SECONDS: f32 = 0.7;

pub(crate) struct LessonEditor {
    panel: AuthorPanel,
    open: OpenDemo,
    /// The file as it was last saved, or as it began. One that was never changed is not kept.
    saved: String,
    seconds_to_save: Option<f32>,
    /// Whether the author has been told that leaving would lose what could not be saved.
    is_warned: bool,
}

impl LessonEditor {
    /// Goes on with one of the user's own lessons.
    pub(super) fn new(lesson: Lesson, shared: &Shared) -> Self {
        let open = OpenDemo::new(DemoScreen::new(&lesson.steps[0].set_up), shared);
        Self {
            saved: lesson.to_toml(),
            panel: AuthorPanel::new(lesson),
            open,
            seconds_to_save: None,
            is_warned: false,
        }
    }

    pub(super) fn starting_from(set_up: SetUp, shared: &Shared) -> Self {
        let (title, steps) = (tr(set_up.demo.title).into(), vec![Step::on(set_up)]);
        Self::on_copy_of(&Lesson { id: String::new(), title, summary: String::new(), steps }, shared)
    }

    pub(super) fn on_copy_of(lesson: &Lesson, shared: &Shared) -> Self {
        Self::new(
            Lesson { id: format!("lesson-{:08x}", fresh_seed() as u32), ..lesson.clone().translated() },
            shared,
        )
    }

    fn save(&mut self, shared: &mut Shared) {
        let (id, text) = (self.panel.lesson.id.clone(), self.panel.lesson.to_toml());
        self.seconds_to_save = None;
        if text == self.saved {
            return;
        }
        // What could not be read back must not replace what can.
        if let Err(problems) = Lesson::parse(&id, &text) {
            return self.tell(problems);
        }
        let before = std::mem::replace(&mut self.saved, text.clone());
        self.panel.tell(Vec::new());
        shared.store.change_classroom(move |classroom| classroom.keep_lesson(&id, &before, &text));
    }

    fn tell(&mut self, Problems(problems): Problems) {
        self.panel.tell(problems.into_iter().map(|(_, problem)| problem).collect());
        self.open.screen.show_lesson();
    }

    fn act(&mut self, action: AuthorAction, shared: &mut Shared) -> Go {
        if let AuthorAction::Show(set_up) = &action {
            self.open.begin(set_up, shared);
            return Go::Stay;
        }
        self.save(shared);
        let lesson = &self.panel.lesson;
        let checked =
            Lesson::parse(&lesson.id, &lesson.to_toml()).and_then(|lesson| lesson.check().map(|()| lesson));
        self.panel.tell(Vec::new());
        match (checked, action) {
            (Err(problems), _) => self.tell(problems),
            (Ok(lesson), AuthorAction::Try) => {
                return Go::push(LessonPlay::trial(lesson, self.panel.index, shared));
            }
            (Ok(lesson), AuthorAction::SaveFile) => {
                shared.export(&lesson.title, "toml", lesson.to_toml().as_bytes())
            }
            (Ok(_), _) => return Go::Errand(Errand::CopyLink),
        }
        Go::Stay
    }
}

impl Screen for LessonEditor {
    fn name(&self) -> String {
        "lesson-editor".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        if ui.input(|input| !input.events.is_empty()) {
            self.seconds_to_save = Some(SAVE_SECONDS);
        }
        let (Self { panel, open, .. }, mut chosen) = (&mut *self, None);
        let mut show = |ui: &mut Ui| chosen = panel.show(ui);
        let aside =
            Aside { title: tr("Make a lesson"), shares_tab: false, offers_copy: false, show: &mut show };
        let from_demo = open.show(ui, shared, &[], Some(aside));
        if !matches!(chosen, Some(AuthorAction::Show(_))) {
            panel.take_set_up(open.screen.starting_set_up());
        }
        match from_demo {
            Some(Ok(go)) => Some(go),
            Some(Err(DemoAction::CopyLink)) => Some(self.act(AuthorAction::CopyLink, shared)),
            Some(Err(_)) => Some(self.back(shared)),
            None => Some(self.act(chosen?, shared)),
        }
    }

    fn link(&self, _: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_lesson(&self.panel.lesson))
    }

    fn page_to_reload(&self) -> Option<Page> {
        Some(Page::Lessons)
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        shared.sounds.extend(self.open.advance(seconds));
        self.seconds_to_save = Some(self.seconds_to_save? - seconds);
        if self.seconds_to_save? <= 0.0 {
            self.save(shared);
        }
        None
    }

    fn is_moving(&self) -> bool {
        self.seconds_to_save.is_some() || self.open.screen.playback.is_moving()
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        self.save(shared);
        if self.saved != self.panel.lesson.to_toml() && !std::mem::replace(&mut self.is_warned, true) {
            shared.announce(
                tr("Your latest changes cannot be saved. Go back again to leave without them.").into(),
            );
            return Go::Stay;
        }
        Go::replace(LessonList::new(shared))
    }

    fn save_work(&mut self, shared: &mut Shared) {
        self.save(shared);
    }

    fn demo(&self) -> Option<&OpenDemo> {
        Some(&self.open)
    }

    fn demo_mut(&mut self) -> Option<&mut OpenDemo> {
        Some(&mut self.open)
    }
}
