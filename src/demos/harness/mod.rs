//! What a demo is, and what every demo gets for free.

mod batch;
mod canvas;
mod history;
mod notation;
pub(crate) mod palette;
mod parameters;
mod playback;
mod simulation;
mod table;
mod timeline;

pub(crate) use batch::{Batch, Steps};
pub(crate) use canvas::{Anchor, Canvas, Colour, Handle, Quantity, Shape};
pub(crate) use notation::{factor, number, number_of_any_size, tuple};
pub(crate) use parameters::{ChoiceOption, Parameter, Scale, Values};
pub(crate) use playback::{Playback, PlaybackAction};
pub(crate) use simulation::{Moment, Simulation, Spacing};
pub(crate) use table::Table;
pub(crate) use timeline::Timeline;

/// A place or a vector in the plane. Places are in metres, with y up.
pub(crate) type V2 = nalgebra::Vector2<f64>;
pub(crate) type V3 = nalgebra::Vector3<f64>;

/// The acceleration of gravity at Earth's surface, in m/s².
pub(crate) const GRAVITY: f64 = 9.81;

/// The unit vector at an angle in degrees, anticlockwise from x.
pub(crate) fn bearing(degrees: f64) -> V2 {
    V2::new(degrees.to_radians().cos(), degrees.to_radians().sin())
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readout {
    /// The readout's field in the output of `measure`. It never changes.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// The value found by stepping the simulation. It never comes from the formula.
    pub measured: f64,
    /// The value that the closed form gives, where there is one.
    pub predicted: Option<f64>,
    /// Whether it is in units that the user chose, so that no size is too small to show.
    pub is_of_any_size: bool,
}

impl Readout {
    pub(crate) fn new(name: &'static str, label: &'static str, unit: &'static str, measured: f64) -> Self {
        Self { name, label, unit, measured, predicted: None, is_of_any_size: false }
    }

    /// One of its values, as it is shown.
    pub(crate) fn written(&self, value: f64) -> String {
        if self.is_of_any_size { number_of_any_size(value) } else { number(value) }
    }

    /// Adds a prediction, unless it is infinite or not a number.
    pub(crate) fn predicted(self, value: f64) -> Self {
        Self { predicted: Some(value).filter(|value| value.is_finite()), ..self }
    }
}

impl Demo {
    /// Whether nothing in the demo changes with time.
    pub(crate) fn is_still(&self) -> bool {
        self.plots.is_empty()
    }

    /// Whether the demo's state is a `T`. This starts the demo with its default values to find out.
    pub(crate) fn simulates<T: Simulation>(&self) -> bool {
        let simulation: Box<dyn std::any::Any> = (self.start)(&Values::defaults(self.parameters));
        simulation.is::<T>()
    }

    /// Runs from the start to exactly `seconds`, calling `visit` at time 0 and after each step.
    pub(crate) fn run_to(
        &self,
        values: &Values,
        seconds: f64,
        mut visit: impl FnMut(f64, &dyn Simulation),
    ) -> Box<dyn Simulation> {
        let mut simulation = (self.start)(values);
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
