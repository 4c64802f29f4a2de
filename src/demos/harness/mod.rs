//! What a demo is, and what every demo gets for free.

mod arrows;
mod batch;
mod canvas;
mod export;
mod history;
mod limits;
mod notation;
pub(crate) mod palette;
mod parameters;
mod playback;
mod readout;
mod simulation;
mod stepping;
mod table;
mod timeline;
mod traces;
mod typed;
mod units;
mod values;

pub(crate) use arrows::{Arrow, ArrowScale, Quantity};
pub(crate) use batch::{Batch, Steps};
pub(crate) use canvas::{Anchor, Canvas, Colour, Handle, Metric, Shape};
pub(crate) use export::{Cell, spreadsheet};
pub(crate) use history::History;
pub(crate) use limits::Limits;
pub(crate) use notation::{
    NO_VALUE, amount, factor, heading, number, number_of_any_size, tuple, with_unit, without_noise,
};
pub(crate) use parameters::{ChoiceOption, Example, Parameter, Scale};
pub(crate) use playback::{Playback, PlaybackAction};
pub(crate) use readout::{Notation, Reading, Readout};
pub(crate) use simulation::{Clock, Moment, Simulation, Spacing, Track};
pub(crate) use stepping::{Law, State};
pub(crate) use table::Table;
pub(crate) use timeline::Timeline;
pub(crate) use traces::Trace;
pub(crate) use typed::read_number;
pub(crate) use units::unit;
pub(crate) use values::Values;

/// A place or a vector in the plane. Places are in metres, with y up.
pub(crate) type V2 = nalgebra::Vector2<f64>;
pub(crate) type V3 = nalgebra::Vector3<f64>;

/// The acceleration of gravity at Earth's surface, in m/s².
pub(crate) const GRAVITY: f64 = 9.81;

/// The unit vector at an angle in degrees, anticlockwise from x. It is exact at each right angle.
pub(crate) fn bearing(degrees: f64) -> V2 {
    let direction = V2::new(degrees.to_radians().cos(), degrees.to_radians().sin());
    if degrees % 90.0 == 0.0 { direction.map(|along| along.round() + 0.0) } else { direction }
}

/// The angle between two vectors. Unlike an arc cosine, this keeps its precision at small angles.
pub(crate) fn degrees_between(first: V3, second: V3) -> f64 {
    first.cross(&second).norm().atan2(first.dot(&second)).to_degrees()
}

/// The angle of a vector in degrees, from −180 to 180.
pub(crate) fn degrees_of(vector: V2) -> f64 {
    vector.y.atan2(vector.x).to_degrees()
}

pub(crate) struct Demo {
    /// What the command line and `--events` call the demo. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// The one line on the demo's card in the gallery.
    pub summary: &'static str,
    /// Two or three sentences on what to try.
    pub guide: &'static str,
    pub parameters: &'static [Parameter],
    /// A demo with no plots is a still one, and gets no playback controls.
    pub plots: &'static [Plot],
    /// Whether the view is 3D and can be turned.
    pub turnable: bool,
    /// The length of every step. It is fixed so that neither frame rate nor playback speed can change a result.
    pub step_seconds: f64,
    /// The time at which the thumbnail and a default screenshot are taken.
    pub preview_seconds: f64,
    pub start: fn(&Values) -> Box<dyn Simulation>,
}

/// Readouts drawn against time.
pub(crate) struct Plot {
    /// The heading over the plot, which includes the unit.
    pub title: &'static str,
    pub readouts: &'static [&'static str],
}

impl Demo {
    /// Whether nothing in the demo changes with time.
    pub(crate) fn is_still(&self) -> bool {
        self.plots.is_empty()
    }

    /// Runs from the start to exactly `seconds`, calling `visit` at time 0 and after each step.
    pub(crate) fn run_to(
        &self,
        values: &Values,
        seconds: f64,
        visit: impl FnMut(f64, &dyn Simulation),
    ) -> Box<dyn Simulation> {
        self.run_on((self.start)(values), values, seconds, visit)
    }

    /// As [`Self::run_to`], from any state.
    pub(crate) fn run_on(
        &self,
        mut simulation: Box<dyn Simulation>,
        values: &Values,
        seconds: f64,
        mut visit: impl FnMut(f64, &dyn Simulation),
    ) -> Box<dyn Simulation> {
        visit(0.0, &*simulation);
        // The allowance keeps rounding from adding a last step of almost nothing.
        for step in 0..(seconds / self.step_seconds - 1e-6).ceil() as u64 {
            let left = seconds - step as f64 * self.step_seconds;
            simulation
                .step(values, if left < self.step_seconds * (1.0 - 1e-6) { left } else { self.step_seconds });
            visit(((step + 1) as f64 * self.step_seconds).min(seconds), &*simulation);
        }
        simulation
    }

    /// The measured values by name, with these settings at this time.
    #[cfg(test)]
    pub(crate) fn measure(
        &self,
        settings: &[(&str, f64)],
        seconds: f64,
    ) -> std::collections::HashMap<&'static str, f64> {
        let assignments: Vec<_> = settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let values = Values::parse(self.parameters, &assignments).unwrap();
        let readouts = self.run_to(&values, seconds, |_, _| ()).readouts(&values);
        readouts.into_iter().map(|readout| (readout.name, readout.measured)).collect()
    }
}
