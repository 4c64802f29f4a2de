//! A student's report for the teacher: a page to read, or rows to gather with those of the class.

use super::{Lesson, Outcome, Work, with_values};
use crate::demos::{Cell, spreadsheet};
use crate::words::{in_english, msg_as, spoken_code, tr_as};

const HEADINGS: [&str; 6] = [
    msg_as("report heading", "Step"),
    msg_as("report heading", "Task"),
    msg_as("report heading", "Result"),
    msg_as("report heading", "Tries"),
    msg_as("report heading", "Answers given"),
    msg_as("report heading", "Wanted"),
];
// Not translated: a style sheet.
const STYLE: &str = "body{font:16px/1.4 sans-serif;margin:2em auto;max-width:60em;padding:0 1em}\
                     table{border-collapse:collapse}td,th{border:1px solid #999;padding:.4em;text-align:left}";

pub(crate) struct Report<'a> {
    pub lesson: &'a Lesson,
    pub work: &'a Work,
    pub student: &'a str,
    pub date: String,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Report<'_> {
    /// A row for each task. What was wanted is left out while it is open, or the report would give it away.
    fn rows(&self) -> impl Iterator<Item = [String; 6]> {
        self.lesson.steps.iter().enumerate().filter_map(|(index, step)| {
            let (task, attempt) = (step.task.as_ref()?, self.work.attempt(index));
            let set_up = self.lesson.set_up_for(index, self.work.seed);
            let wanted = if attempt.outcome == Outcome::Open { String::new() } else { task.wanted(&set_up) };
            let (number, text) = ((index + 1).to_string(), with_values(&step.text, &set_up));
            Some([
                number,
                text,
                attempt.result(),
                attempt.tries.to_string(),
                Vec::from_iter(attempt.answers.iter().map(|given| task.retold(given, &set_up))).join("; "),
                wanted,
            ])
        })
    }

    pub(crate) fn to_html(&self) -> String {
        let row = |tag: &str, cells: &[String]| {
            format!(
                "<tr>{}</tr>\n",
                String::from_iter(cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))))
            )
        };
        let rows = row("th", &HEADINGS.map(|heading| tr_as("report heading", heading).into()))
            + &String::from_iter(self.rows().map(|cells| row("td", &cells)));
        let [title, student] = [self.lesson.shown_title(), self.student].map(escaped);
        let (date, score) = (&self.date, self.work.score(self.lesson));
        let language = escaped(spoken_code()).replace('"', "").replace('_', "-");
        // Not translated: markup.
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}: {student}</title>\n<style>{STYLE}</style>\n\
             <h1>{title}</h1>\n<p><b>{student}</b>, {date}: {score}.</p>\n<table>\n{rows}</table>\n"
        )
    }

    pub(crate) fn to_csv(&self) -> Vec<u8> {
        // Not translated: the rows of a whole class are gathered under the same headings.
        let headings = ["Student", "Lesson", "Date"].into_iter().chain(HEADINGS).map(String::from).collect();
        let whose = [self.student, &self.lesson.title, &self.date].map(String::from);
        let lines = std::iter::once(headings).chain(self.rows().map(|cells| [&whose[..], &cells].concat()));
        in_english(|| spreadsheet(lines.map(|line| line.into_iter().map(Cell::Text).collect())))
    }
}
