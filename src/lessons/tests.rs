//! The lessons that are built in, the file, and the judging of answers.

use proptest::prelude::*;

use super::*;
use crate::fields::Problems;
use crate::testing::{edited, edits, seeded};

const SAMPLE: &str = include_str!("../../tests/samples/lesson-v1/every-key.toml");

fn sample() -> Lesson {
    Lesson::parse("sample", SAMPLE).unwrap()
}

fn judged(step: usize, answer: Answer) -> Result<Verdict, String> {
    let lesson = sample();
    lesson.steps[step].task.as_ref().unwrap().judge(&lesson.set_up_for(step, 1), &answer)
}

/// The first problem that `lesson check` finds in the sample, once `good` has become `bad`.
fn first_problem(good: &str, bad: &str) -> (usize, String) {
    assert!(SAMPLE.contains(good), "{good}");
    let checked = Lesson::parse("sample", &SAMPLE.replacen(good, bad, 1)).and_then(|lesson| lesson.check());
    let Err(Problems(mut problems)) = checked else { panic!("{bad} was let pass") };
    problems.remove(0)
}

#[test]
fn every_task_of_the_twelve_is_passed_by_its_solution_and_not_by_its_start() {
    for lesson in all() {
        assert_eq!(lesson.check(), Ok(()), "{}", lesson.id);
        assert!((5..=8).contains(&lesson.steps.len()) && !lesson.summary.is_empty(), "{}", lesson.id);
        let tasks = Vec::from_iter(lesson.steps.iter().filter_map(|step| step.task.as_ref()));
        assert!(
            tasks.len() >= 4 && tasks.iter().all(|task| !task.hint.is_empty() && !task.why.is_empty()),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn the_manuals_example_passes_and_its_table_lists_the_twelve() {
    let page = include_str!("../../docs/lessons.md").replace("\r\n", "\n");
    let example = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(Lesson::parse("example", example).unwrap().check(), Ok(()));
    for Lesson { id, title, .. } in all().iter().map(|lesson| &**lesson) {
        assert!(page.contains(&format!("| `{id}` | {title} |")), "{id}");
    }
}

#[test]
fn version_1_opens_whole_however_it_is_saved_or_typed() {
    let lesson = sample();
    let [first, second, third, fourth] = &lesson.steps[..] else { panic!("it has four steps") };
    assert_eq!(
        (lesson.check(), first.line, first.varied.clone()),
        (Ok(()), 5, vec![("speed", vec![8.0, 10.0, 12.0])])
    );
    assert!(first.limits.holds_time && first.limits.hides("range") && first.limits.locks("speed"));
    assert!(
        second.limits.locks("height")
            && !second.limits.locks("speed")
            && second.limits.hidden == ["formula", "labels", "x"]
    );
    assert!(third.limits.locked == ["mass"] && !third.limits.hides("position") && !third.limits.holds_time);
    assert_eq!(fourth.set_up.system.as_ref().unwrap().system.names[&0], "A");
    for typed in [
        SAMPLE.replace('\n', "\r\n\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(" = {", "\u{a0}=\t{").replace("[[step]]", "  [[ Step ]]"),
        SAMPLE
            .replace("demo = \"cannon\"", "DEMO = ' Cannon '")
            .replace("flight_time", "Flight_Time")
            .replace("height = 20", "Height = 20.0"),
        lesson.to_toml(),
    ] {
        assert!(is_lesson(&typed));
        assert_eq!(Lesson::parse("sample", &typed).unwrap().to_toml(), lesson.to_toml(), "{typed}");
    }
    assert!(!is_lesson(include_str!("../../tests/samples/mission-v1/every-key.toml")));
}

#[test]
fn a_built_in_lesson_is_written_with_no_change_of_meaning() {
    for lesson in all() {
        let copy = Lesson::parse(&lesson.id, &lesson.to_toml()).unwrap();
        for (ours, theirs) in lesson.steps.iter().zip(&copy.steps) {
            let meaning = |step: &Step| {
                let wanted = step.task.as_ref().map(|task| task.wanted(&step.set_up));
                (
                    step.text.clone(),
                    step.set_up.values.clone(),
                    step.varied.clone(),
                    step.limits.clone(),
                    wanted,
                )
            };
            assert_eq!(meaning(ours), meaning(theirs));
        }
        assert_ne!(copy.key(), lesson.key(), "a file does not pass for the built-in lesson");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (good, bad, line, cause) in [
        ("version = 1", "version = 2", 1, "newer version"),
        ("summary", "sumary", 3, "`sumary` is not a key here"),
        ("\"cannon\"", "\"canon\"", 6, "`demo` must be one of unit-circle"),
        ("height = 20", "height = 2000", 8, "`height` cannot be 2000; it must be a number from 0 to 1000"),
        ("height = 20", "height = \"20 ft\"", 8, "in another unit, and must be in m"),
        ("height = 20", "hieght = 20", 8, "`hieght` is not a key here"),
        ("within_percent = 1", "within_percent = 1,5", 12, "not valid TOML"),
        ("\"flight_time\"", "\"time\"", 11, "`readout` must be one of flight_time"),
        ("answer = 2", "answer = 3", 53, "from 1 to 2"),
        ("wait = false", "free = \"all\"", 50, "give `lock` or `free`, not both"),
        ("\"mass\": 1,", "\"mass\": -1,", 60, "in `system`, body 1: its mass is negative"),
        ("{height}", "{hight}", 5, "in step 1, {hight} is not a parameter of cannon"),
        ("value = 7", "value = 2.02", 5, "with speed = 8, mistake 5 gives the right answer"),
        ("vary.speed = [8, 10, 12]", "hide = \"formula\"", 5, "the answer shows before the question"),
        (
            "{ speed = 15 }",
            "{ speed = 16 }",
            31,
            "in step 2, the solution gives 16 m with v = 16 m/s, and the goal is x from 14.5 m to 15.5 m",
        ),
        ("from = 14.5", "from = 9", 31, "the goal is met before the student does anything"),
        ("free = [\"speed\"]", "free = []", 31, "the solution changes speed, which the student cannot"),
    ] {
        let (found_line, problem) = first_problem(good, bad);
        assert!(found_line == line && problem.contains(cause), "{bad}: line {found_line}: {problem}");
    }
}

#[test]
fn a_prediction_is_judged_by_the_demo_and_each_known_mistake_has_its_own_hint() {
    let remark = |typed: &str| judged(0, Answer::Typed(typed.into())).map(|verdict| verdict.remark);
    for (typed, expected) in [
        ("2,02 s", "Right."),
        ("2.05", "Too high. It falls from rest."),
        ("4.08", "Too high. Take the square root."),
        ("1.43", "Too low. Mind the half."),
        ("4.97", "Too high. This is not the Moon."),
        ("20", "Too high. That is a height."),
        ("7", "Too high. A guess?"),
    ] {
        assert_eq!(remark(typed).as_deref(), Ok(expected));
    }
    assert_eq!(remark("2,019"), Err("it could mean 2.019 or 2019".into()));
    assert_eq!(judged(2, Answer::Chosen(0)).unwrap().remark, "Not that one. It also goes twice as fast.");
}

#[test]
fn an_answer_about_a_system_is_in_that_systems_units() {
    let text =
        "version = 1\n[[step]]\ndemo = 'nbody'\nset.preset = 'solar-system'\npredict.readout = 'pair_period'";
    let Step { task, set_up, .. } = &Lesson::parse("jupiter", text).unwrap().steps[0];
    assert!(task.as_ref().unwrap().judge(set_up, &Answer::Typed("11.86 years".into())).unwrap().is_right);
}

#[test]
fn a_tiny_answer_is_held_to_its_percentage_too() {
    let text =
        "version = 1\n[[step]]\ndemo = 'attraction'\nset.constant = 6.674e-11\npredict.readout = 'force'";
    let Step { task, set_up, .. } = &Lesson::parse("real", text).unwrap().steps[0];
    let is_right = |typed: f64| {
        task.as_ref().unwrap().judge(set_up, &Answer::Typed(typed.to_string())).unwrap().is_right
    };
    assert_eq!([0.0, 6.674e-11 * 100.0 * 2.0 / 81.0].map(is_right), [false, true]);
}

#[test]
fn a_class_gets_every_listed_number_and_a_student_always_the_same() {
    let lesson = sample();
    let speed = |seed| lesson.set_up_for(0, seed).values.get("speed") as u32;
    assert_eq!(std::collections::BTreeSet::from_iter((0..30).map(speed)), [8, 10, 12].into());
    assert!(
        with_values(&lesson.steps[0].text, &lesson.set_up_for(0, 7))
            .contains(&format!("20 m cliff, level, at {} m/s.", speed(7)))
    );
}

#[test]
fn text_stays_text_in_the_file_the_page_and_the_rows() {
    const HOSTILE: &str = "=cmd|' /C calc'!A0 </title><script>alert(\"x\")</script> &amp; \\ '''";
    let (mut lesson, mut work) = (sample(), Work::new(1));
    (lesson.title, lesson.steps[0].text) = (HOSTILE.into(), format!("{HOSTILE}\n[[step]]\u{1b}"));
    let lesson = Lesson::parse("sample", &lesson.to_toml()).unwrap();
    assert_eq!((&*lesson.title, lesson.steps.len()), (HOSTILE, 4));
    for typed in ["4.08", "2.02"] {
        work.note(&judged(0, Answer::Typed(typed.into())).unwrap());
    }
    let report = Report { lesson: &lesson, work: &work, student: HOSTILE, date: "2026-01-02".into() };
    let page = report.to_html();
    assert!(!page.contains("<script") && page.matches("</title>").count() == 1 && page.contains("&amp;amp;"));
    assert!(
        page.contains("1 of 3 tasks right")
            && page.contains("<td>right at try 2</td><td>2</td><td>4.08 s; 2.02 s</td><td>2.019 s</td>")
    );
    assert!(!page.contains("The same"), "it gives away no answer that is still open");
    let rows =
        Vec::from_iter(csv::Reader::from_reader(&report.to_csv()[..]).into_records().map(Result::unwrap));
    assert_eq!((rows.len(), &rows[0][0], &rows[0][1]), (3, &*format!("'{HOSTILE}"), &*format!("'{HOSTILE}")));
}

#[test]
fn a_task_on_a_crowd_is_refused_and_not_waited_for() {
    let text = "version = 1\n[[step]]\ndemo = 'nbody'\ntext = 'x'\nset = { preset = 'galaxies' }\npredict = { readout = 'energy', time = 60 }";
    let Err(Problems(problems)) = Lesson::parse("crowd", text).unwrap().check() else { panic!("it passed") };
    assert!(problems[0].1.contains("at most 12 bodies"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_spoilt_file_is_refused_with_a_line_or_else_can_be_checked_and_written(edits in edits()) {
        match Lesson::parse("spoilt", &String::from_utf8_lossy(&edited(SAMPLE.as_bytes(), &edits))) {
            Err(Problems(problems)) => prop_assert!(!problems.is_empty() && problems[0].0 >= 1),
            Ok(lesson) => {
                let copy = Lesson::parse("spoilt", &lesson.to_toml()).unwrap();
                prop_assert_eq!(copy.check().is_ok(), lesson.check().is_ok());
            }
        }
    }
}
