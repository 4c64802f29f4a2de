//! The lessons that are built in, and those that the user has written.

use std::sync::Arc;

use egui::Ui;

use super::{GalleryPage, LessonEditor, LessonPlay};
use crate::app::screen::{Errand, Go, Screen};
use crate::app::shared::Shared;
use crate::demos::{self, SetUp};
use crate::lessons::{self, Lesson};
use crate::ui::lesson::{Listed, Shelf, ShelfAction};
use crate::words::tr;

pub(crate) struct LessonList(Shelf);

impl LessonList {
    pub(in crate::app) fn new(shared: &mut Shared) -> Self {
        let classroom = shared.store.classroom();
        let listed = |lesson: Arc<Lesson>| {
            let score = classroom.work.get(&lesson.key()).map(|work| work.score(&lesson));
            Listed { lesson, score }
        };
        let mut own = Vec::new();
        for (id, text) in &classroom.own_lessons {
            match Lesson::parse(id, text) {
                Ok(lesson) => own.push(listed(lesson.into())),
                Err(problems) => shared.announce(problems.listed(&tr!("In classroom.json, {id}", id))),
            }
        }
        Self(Shelf::new(lessons::all().iter().cloned().map(listed).collect(), own))
    }
}

impl Screen for LessonList {
    fn name(&self) -> String {
        "lessons".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        Some(match self.0.show(ui)? {
            ShelfAction::Back => self.back(shared),
            ShelfAction::CopyLink => Go::Errand(Errand::CopyLink),
            ShelfAction::PickFile => Go::Errand(Errand::OpenFile),
            ShelfAction::Make => Go::replace(LessonEditor::starting_from(
                SetUp::of(demos::find("cannon").expect("it is a demo")),
                shared,
            )),
            ShelfAction::Play(index) => {
                Go::replace(LessonPlay::new(self.0.built_in[index].lesson.clone(), shared))
            }
            ShelfAction::Edit(index) => {
                Go::replace(LessonEditor::new((*self.0.own[index].lesson).clone(), shared))
            }
            ShelfAction::Delete(index) => {
                let id = self.0.own.remove(index).lesson.id.clone();
                shared.store.change_classroom(move |classroom| drop(classroom.own_lessons.remove(&id)));
                Go::Stay
            }
        })
    }

    fn back(&mut self, _: &mut Shared) -> Go {
        Go::replace(GalleryPage::new(None))
    }

    fn is_of_classroom(&self) -> bool {
        true
    }
}
