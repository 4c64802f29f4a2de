//! A run and those kept beside it, as a table for a spreadsheet.

use std::collections::BTreeSet;

use super::history::Sample;
use super::{History, Notation, Readout, Timeline, heading};
use crate::words::{in_english, trn};

const MOST_ROWS: usize = 50_000;

pub(crate) enum Cell {
    Number(f64),
    Text(String),
}

impl Cell {
    fn written(self) -> String {
        match self {
            // Ten figures are more than the stepping gives, and leave no tail such as that of 0.1 + 0.2.
            Self::Number(value) => (format!("{value:.9e}").parse().unwrap_or(value) + 0.0).to_string(),
            // A spreadsheet would run a user's text that starts as a formula does.
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Self::Text(text) => text,
        }
    }
}

/// Lines of one length as a CSV file for a spreadsheet.
pub(crate) fn spreadsheet(lines: impl IntoIterator<Item = Vec<Cell>>) -> Vec<u8> {
    // The mark tells a spreadsheet that θ and ² are UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for line in lines {
        writer.write_record(line.into_iter().map(Cell::written)).expect("the lines are of one length");
    }
    writer.into_inner().expect("memory can be written")
}

struct Row {
    run: usize,
    sample: Sample,
}

struct Column {
    heading: String,
    cells: Vec<Option<f64>>,
    /// If there are any, each cell is the index of one.
    words: Vec<String>,
    /// The last run that has filled its own rows.
    filled_by: usize,
}

/// The table, as one run adds to it.
struct RunColumns<'a> {
    run: usize,
    rows: &'a [Row],
    columns: &'a mut Vec<Column>,
}

impl RunColumns<'_> {
    /// Fills the run's rows of the column that an earlier run gave this heading, or else of a new one.
    fn add(&mut self, heading: String, words: &[String], cell: impl Fn(&Sample) -> Option<f64>) {
        let is_free = |column: &Column| column.heading == heading && column.filled_by < self.run;
        let index = self.columns.iter().position(is_free).unwrap_or_else(|| {
            let cells = vec![None; self.rows.len()];
            self.columns.push(Column { heading, cells, words: words.into(), filled_by: self.run });
            self.columns.len() - 1
        });
        let column = &mut self.columns[index];
        column.filled_by = self.run;
        for (row, place) in self.rows.iter().zip(&mut column.cells).filter(|(row, _)| row.run == self.run) {
            *place = cell(&row.sample);
        }
    }
}

impl Column {
    fn is_constant(&self) -> bool {
        self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    fn cell(&self, row: usize) -> Cell {
        let Some(value) = self.cells[row] else { return Cell::Text(String::new()) };
        self.words.get(value as usize).cloned().map_or(Cell::Number(value), Cell::Text)
    }
}

impl Timeline {
    /// How many rows an export has, at most, with this much of the scene's time between them.
    pub(crate) fn export_rows(&self, interval: f64) -> f64 {
        let rows = |[first, last]: [f64; 2]| ((last - first) / interval - 1e-6).ceil() + 1.0;
        self.exported().iter().map(|(_, history)| rows(history.times())).sum()
    }

    /// The runs that were kept and the present one as CSV, each from its start. The columns that change come first.
    pub(crate) fn export(&self, interval: f64) -> Result<Vec<u8>, String> {
        if self.export_rows(interval) > MOST_ROWS as f64 {
            return Err(trn!(
                MOST_ROWS,
                "that would be over {count} row, so choose a longer interval",
                "that would be over {count} rows, so choose a longer interval"
            ));
        }
        Ok(in_english(|| self.table(interval)))
    }

    fn table(&self, interval: f64) -> Vec<u8> {
        let runs = self.exported();
        let rows_of = |(run, &(_, history)): (usize, &(String, &'_ History))| {
            let samples =
                if self.is_batched() { history.samples_every(interval) } else { history.replayed(interval) };
            samples.into_iter().map(move |sample| Row { run, sample })
        };
        let rows = Vec::from_iter(runs.iter().enumerate().flat_map(rows_of));
        let (labels, mut columns) = (Vec::from_iter(runs.iter().map(|(label, _)| label.clone())), Vec::new());
        for (run, (_, history)) in runs.iter().enumerate() {
            history.add_columns(&labels, &mut RunColumns { run, rows: &rows, columns: &mut columns });
        }
        columns.retain(|column| column.cells.iter().any(Option::is_some));
        columns[1..].sort_by_key(Column::is_constant);

        let headings = columns.iter().map(|column| Cell::Text(column.heading.clone())).collect();
        let lines = (0..rows.len()).map(|row| columns.iter().map(|column| column.cell(row)).collect());
        spreadsheet(std::iter::once(headings).chain(lines))
    }

    /// Each run with its label. The present one is left out if it has only just been kept.
    fn exported(&self) -> Vec<(String, &History)> {
        let mut runs = Vec::from_iter(self.kept().map(|(trace, _)| (trace.exported_label(), &trace.history)));
        let is_present = |history: &History| {
            history.changes == self.history().changes && history.times() == self.history().times()
        };
        if !runs.last().is_some_and(|(_, history)| is_present(history)) {
            runs.push((self.label(), self.history()));
        }
        runs
    }
}

impl History {
    /// Adds this run's columns. Their names and units are its own, since two runs may be of different systems.
    // Not translated: a table is the same in every language.
    fn add_columns(&self, labels: &[String], columns: &mut RunColumns) {
        let (last, run) = (self.keyframe_at(self.furthest), columns.run as f64);
        columns.add(heading("Time", last.clock(self.demo).unit), &[], |sample| Some(sample.time));
        if labels.len() > 1 {
            columns.add("Run".into(), labels, |_| Some(run));
        }
        for (index, Readout { label, unit, notation, .. }) in self.readouts.iter().enumerate() {
            let words = if let Notation::Words(words) = *notation { words } else { &[] };
            let words = Vec::from_iter(words.iter().map(|word| word.to_string()));
            columns.add(heading(label, unit), &words, |sample| sample.readings[index].measured);
            columns.add(heading(&format!("{label}, predicted"), unit), &words, |sample| {
                sample.readings[index].predicted
            });
        }
        let tracked = self.samples.iter().flat_map(|sample| sample.tracks.iter().map(|track| track.id));
        for id in BTreeSet::from_iter(tracked) {
            let Some((name, unit)) = last.simulation.exported_track(id) else { continue };
            for (axis, letter) in ["x", "y"].into_iter().enumerate() {
                columns.add(heading(&format!("{name} {letter}"), unit), &[], |sample| {
                    sample.tracks.iter().find(|track| track.id == id).map(|track| track.place[axis])
                });
            }
        }
        for parameter in self.demo.parameters {
            let words = Vec::from_iter(parameter.options().iter().map(|option| option.caption.into()));
            columns.add(
                heading(&format!("Setting: {}", parameter.label), parameter.unit),
                &words,
                |sample| {
                    let values = self.values_at(sample.step);
                    values.uses(parameter).then(|| values.get(parameter.name))
                },
            );
        }
    }

    /// Steps through the run again, and takes a sample at exactly each multiple of `interval`, and at its end.
    fn replayed(&self, interval: f64) -> Vec<Sample> {
        let (mut moment, step_seconds) = (self.keyframes[0].clone(), self.demo.step_seconds);
        let (pace, [_, end]) = (moment.clock(self.demo).pace, self.times());
        let times =
            (0..).map(|row| f64::from(row) * interval).take_while(|time| *time < end - 1e-6 * interval);
        let sample_at = |time: f64| {
            while (moment.step + 1) as f64 * step_seconds <= time / pace + 1e-9 {
                moment.take_step(self.values_at(moment.step), step_seconds);
            }
            let (mut between, values) = (moment.clone(), self.values_at(moment.step));
            let part = time / pace - moment.step as f64 * step_seconds;
            if part > 1e-9 {
                between.take_step(values, part);
            }
            let readings = between.simulation.readouts(values).iter().map(Readout::reading).collect();
            Sample { step: moment.step, time, readings, tracks: Vec::new() }
        };
        times.map(sample_at).chain(self.samples.back().cloned()).collect()
    }

    /// The first sample at or after each multiple of `interval`, and the last, for a run that cannot be stepped again.
    fn samples_every(&self, interval: f64) -> Vec<Sample> {
        let ([start, end], mut due) = (self.times(), 0.0);
        let is_due = |sample: &&Sample| {
            let intervals = ((sample.time - start) / interval + 1e-6).floor();
            std::mem::replace(&mut due, intervals + 1.0) <= intervals || sample.time == end
        };
        self.samples.iter().filter(is_due).cloned().collect()
    }
}
