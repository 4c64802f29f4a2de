//! Lessons, as a student and as a teacher work them.

use super::*;
use crate::app::screens::Page;
use crate::lessons::{self, Goal, Lesson, with_values};

const SAMPLE: &str = include_str!("../../../../../tests/samples/lesson-v1/every-key.toml");

impl Laid {
    /// Presses a button, wherever it is in the panel.
    fn press(&mut self, label: &str) {
        let place = self.scroll_to(label);
        self.tap_at(place);
    }

    /// Opens a lesson at a step, for the student who has seed 0.
    pub(in crate::app::tests::layout) fn open_step(&mut self, lesson: &std::sync::Arc<Lesson>, step: usize) {
        // Whatever is open saves its own work as it closes.
        self.app.start(Start::Page(Page::Gallery));
        let (key, mut work) = (lesson.key(), lessons::Work::new(0));
        work.step = step;
        self.app.shared.store = crate::storage::Store::open(None);
        self.app
            .shared
            .store
            .change_classroom(move |classroom| drop(classroom.work.insert(key.clone(), work.clone())));
        self.app.start(Start::Lesson(lesson.clone()));
    }
}

#[test]
pub(in crate::app::tests::layout) fn the_list_and_every_step_and_report_of_every_lesson_fit() {
    assert_faultless(|laid| {
        laid.app.start(Start::Page(Page::Lessons));
        let mut found = laid.faults("lessons");
        for lesson in lessons::all() {
            for step in 0..=lesson.steps.len() {
                laid.open_step(lesson, step);
                found.extend(laid.faults(&format!("lesson-{}-{step}", lesson.id)));
            }
        }
        found
    });
}

#[test]
fn no_answer_shows_before_its_question_and_time_waits() {
    let mut laid = open(Start::Page(Page::Gallery), DESKTOP);
    let mut count = 0;
    for lesson in lessons::all() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let Some(Goal::Predict { probe, .. }) = step.task.as_ref().map(|task| &task.goal) else {
                continue;
            };
            let set_up = lesson.set_up_for(index, 0);
            let answer = demos::number(probe.read(&set_up).unwrap());
            laid.open_step(lesson, index);
            laid.app.step_times(12);
            assert_eq!(laid.timeline().seconds() == 0.0, step.limits.holds_time || set_up.demo.is_still());
            // A round answer may also be a number of the grid, or one that is given.
            let is_given = |value: &f64| demos::number(*value) == answer;
            let given = Vec::from_iter(
                set_up.demo.parameters.iter().map(|parameter| set_up.values.get(parameter.name)),
            );
            if answer.len() > 3
                && !given.iter().any(is_given)
                && !with_values(&step.text, &set_up).contains(&answer)
            {
                let words = laid.words();
                assert!(
                    !words.split([' ', '(', ')', ',', '°']).any(|word| word == answer),
                    "{} {index}: {answer} in {words}",
                    lesson.id
                );
                count += 1;
            }
        }
    }
    assert!(count >= 12, "only {count} were looked at");
}

#[test]
fn a_step_on_a_system_of_its_own_names_no_preset() {
    let words = open(Start::Lesson(lessons::find("binary-star").unwrap().clone()), DESKTOP).words();
    assert!(words.contains("Stepping rule: Verlet") && !words.contains("Preset"), "{words}");
}

#[test]
fn a_student_answers_by_touch_and_finds_the_work_again() {
    let lesson = std::sync::Arc::new(Lesson::parse("sample", SAMPLE).unwrap());
    let mut laid = open(Start::Lesson(lesson.clone()), UPRIGHT);
    laid.tap_on("•••");
    assert!(
        laid.find("Edit a copy").is_none() && laid.find("Copy link").is_some(),
        "a copy would show the answers"
    );
    laid.tap_on("•••");
    laid.fill_in("Your answer", "4,08");
    assert!(laid.words().contains("Take the square root") && !laid.words().contains("2.019"));
    laid.app.step_times(60);
    assert!(laid.timeline().seconds() > 0.4, "a wrong answer lets it run");
    laid.app.start(Start::Lesson(lesson.clone()));
    laid.fill_in("Your answer", "2.02 s");
    assert!(laid.words().contains("Right: 2.019 s"));
    laid.press("Next");

    laid.press("Check");
    assert!(laid.words().contains("Too low."));
    let rings = super::working::handles(&mut laid);
    laid.stroke(&[[rings[0], rings[0] + vec2(5.0, -30.0)]]);
    assert_eq!(
        (rings.len(), laid.value("angle_deg")),
        (1, 0.0),
        "what is locked has no ring, or stays as it is"
    );
    laid.press("Check");
    laid.press("Show the answer");
    assert_eq!(laid.value("speed"), 15.0);
    for label in ["Next", "The same", "Next", "Finish"] {
        laid.press(label);
    }
    laid.app.start(Start::Page(Page::Gallery));
    laid.app.start(Start::Lesson(lesson));
    let words = laid.words();
    assert!(
        words.contains("2 of 3 tasks right") && words.contains("Step 2: the answer was shown"),
        "{words}"
    );
}

#[test]
fn the_keyboard_waits_in_the_answer_until_that_is_right_and_then_on_next() {
    let mut laid = open(Start::Lesson(Lesson::parse("sample", SAMPLE).unwrap().into()), DESKTOP);
    for (typed, shown) in [("4,08", "Take the square root"), ("2.02", "Right: 2.019 s"), ("", "STEP 2 OF")] {
        laid.settled();
        laid.frame(vec![egui::Event::Text(typed.into())]);
        laid.frame(crate::app::input::tap(egui::Key::Enter).into());
        assert!(laid.words().contains(shown), "{}", laid.words());
    }
}

#[test]
fn a_teacher_writes_each_kind_of_task_from_the_screen_and_it_is_kept() {
    let mut laid = open_demo("cannon", TABLET);
    laid.press("Moon");
    laid.use_tool("Make a lesson");
    laid.press("Try it");
    assert!(laid.words().contains("Not yet: in step 1, there is no text"));
    laid.fill_in("What the student reads", "How long?");
    laid.press("Predict");
    assert!(laid.words().contains("The demo's answer is 8.73 s."), "{}", laid.words());

    laid.press("Add a step");
    laid.fill_in("What the student reads", "Make it as brief as on Earth.");
    for label in [
        "Achieve",
        "the solution",
        "Set-up",
        "Earth",
        "Lesson",
        "Ask for that",
        "the start",
        "Add a step",
        "Choose",
    ] {
        laid.press(label);
    }
    for (field, text) in
        [("What the student reads", "Which?"), ("An answer to pick", "This"), ("An answer to pick", "That")]
    {
        laid.fill_in(field, text);
    }
    laid.press("Predict");
    laid.press("Bring back the earlier task");
    let Ok(Start::Lesson(lesson)) = crate::app::link::read(&laid.link(), &mut Options::default()) else {
        panic!("{}", laid.link())
    };
    assert_eq!(lesson.check(), Ok(()));
    let wanted = lesson
        .steps
        .iter()
        .map(|step| (step.set_up.values.get("gravity"), step.task.as_ref().unwrap().wanted(&step.set_up)));
    assert_eq!(
        Vec::from_iter(wanted),
        [(1.62, "8.73 s".into()), (1.62, "Flight time from 1.413 s to 1.47 s".into()), (1.62, "This".into())]
    );

    laid.tap_on("←");
    laid.press("Edit “Cannon”");
    laid.place_of("STEP 1 OF 3");
}

#[test]
fn the_authors_form_fits_for_every_kind_of_task() {
    assert_faultless(|laid| {
        laid.app
            .shared
            .store
            .change_classroom(|classroom| drop(classroom.own_lessons.insert("a".into(), SAMPLE.into())));
        let mut found = Vec::new();
        for step in ["1", "2", "3", "4"] {
            laid.app.start(Start::Page(Page::Lessons));
            laid.tap_on("Edit “Every Key”");
            let chips = laid.place_of("Add a step").y;
            let shown = labels::of(&laid.settled());
            let chip =
                shown.iter().find(|label| label.text == step && (label.rect.center().y - chips).abs() < 55.0);
            laid.tap_at(chip.unwrap().rect.center());
            found.extend(laid.faults(&format!("author-{step}")));
        }
        found
    });
}
