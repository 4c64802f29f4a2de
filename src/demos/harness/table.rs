//! Readouts as named fields, for `measure`.

use std::io::Write;

use super::Readout;

/// Writes a row of readouts for each step.
pub(crate) struct Table<W: Write> {
    writer: csv::Writer<W>,
    /// The first row fixes the columns, since a prediction may come and go.
    columns: Vec<String>,
}

impl Readout {
    /// Each measured value by its name, followed by its prediction as `predicted_NAME`.
    pub(crate) fn fields(readouts: &[Self]) -> impl Iterator<Item = (String, f64)> {
        readouts.iter().flat_map(|readout| {
            let predicted = readout.predicted.map(|value| (format!("predicted_{}", readout.name), value));
            // Adding zero turns −0 into 0.
            std::iter::once((readout.name.to_owned(), readout.measured + 0.0)).chain(predicted)
        })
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
            self.columns = fields.iter().map(|(name, _)| name.clone()).collect();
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
