//! Readouts as named fields, for `measure`.

use std::io::Write;

use super::Readout;

/// Writes a row of readouts for each step.
pub(crate) struct Table<W: Write> {
    writer: csv::Writer<W>,
    /// The fields of the first row, and then the predictions that it lacks, since those may come and go.
    columns: Vec<String>,
}

impl Readout {
    /// Each measured value by its name, followed by its prediction as `predicted_NAME`.
    pub(crate) fn fields(readouts: &[Self]) -> impl Iterator<Item = (String, f64)> {
        readouts.iter().flat_map(|readout| {
            let predicted = readout.predicted.map(|value| (readout.prediction_field(), value));
            // Adding zero turns −0 into 0.
            std::iter::once((readout.name.to_owned(), readout.measured + 0.0)).chain(predicted)
        })
    }

    fn prediction_field(&self) -> String {
        format!("predicted_{}", self.name)
    }
}

impl<W: Write> Table<W> {
    pub(crate) fn new(output: W) -> Self {
        Self { writer: csv::Writer::from_writer(output), columns: Vec::new() }
    }

    pub(crate) fn row(&mut self, time: f64, readouts: &[Readout]) -> csv::Result<()> {
        let fields: Vec<_> =
            std::iter::once(("time".to_owned(), time)).chain(Readout::fields(readouts)).collect();
        if self.columns.is_empty() {
            let to_come =
                readouts.iter().filter(|readout| readout.has_formula && readout.predicted.is_none());
            self.columns = fields
                .iter()
                .map(|(name, _)| name.clone())
                .chain(to_come.map(Readout::prediction_field))
                .collect();
            self.writer.write_record(&self.columns)?;
        }
        let cell = |column: &String| {
            fields
                .iter()
                .find(|(name, _)| name == column)
                .map_or_else(String::new, |(_, value)| value.to_string())
        };
        self.writer.write_record(self.columns.iter().map(cell))
    }

    pub(crate) fn finish(mut self) -> std::io::Result<()> {
        self.writer.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::{self, Values};

    #[test]
    fn every_field_of_every_step_has_a_column() {
        for demo in demos::all() {
            let (values, mut table) = (Values::defaults(demo.parameters), Table::new(std::io::sink()));
            demo.run_to(&values, 4.0, |time, simulation| {
                let readouts = simulation.readouts(&values);
                table.row(time, &readouts).unwrap();
                for (name, _) in Readout::fields(&readouts) {
                    assert!(table.columns.contains(&name), "{name} of {} at {time} s", demo.id);
                }
            });
        }
    }
}
