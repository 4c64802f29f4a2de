//! Arrows. A demo gives each in its physical unit, and the canvas draws all of one kind to one scale.

use super::canvas::Place;
use super::{Canvas, Colour, Shape, V3, amount};
use crate::math::round_step;

/// What an arrow stands for. Each kind has its own colour and its own form, the same in every demo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quantity {
    /// A thin arrow with an open head.
    Velocity,
    /// A thick arrow with a solid head.
    Force,
    /// A dashed arrow with two heads.
    Acceleration,
    /// A thick arrow with an open head. An impulse is one too.
    Momentum,
    /// A displacement or a direction, in the canvas's own units: thin, with a solid head.
    Other(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ArrowScale {
    /// The length on the canvas of one `unit`.
    pub length: f64,
    pub unit: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arrow {
    pub from: V3,
    pub to: V3,
    pub quantity: Quantity,
    pub label: String,
    /// Whether it is drawn shorter than its scale asks, with a break to say so.
    pub is_broken: bool,
}

impl Quantity {
    fn si_unit(self) -> &'static str {
        match self {
            Self::Velocity => "m/s",
            Self::Force => "N",
            Self::Acceleration => "m/s²",
            Self::Momentum => "kg·m/s",
            Self::Other(_) => "",
        }
    }
}

impl Canvas {
    /// Sets the scale of a kind of arrow, so that a round value at or above `greatest` is `length` long. As a
    /// parameter changes, its arrow then grows with it, where a scale that fitted it exactly would hide the change.
    pub(crate) fn fit_arrows(&mut self, quantity: Quantity, greatest: f64, length: f64) {
        let round = if greatest.abs() > 1e-12 { round_step(greatest.abs()) } else { 1.0 };
        self.scale_arrows(quantity, length / round);
    }

    /// Sets the length of one SI unit of a kind of arrow.
    pub(crate) fn scale_arrows(&mut self, quantity: Quantity, length: f64) {
        self.scale_arrows_in(quantity, ArrowScale { length, unit: quantity.si_unit() });
    }

    pub(crate) fn scale_arrows_in(&mut self, quantity: Quantity, scale: ArrowScale) {
        debug_assert!(self.arrow_scales.iter().all(|(kind, _)| *kind != quantity), "a kind has one scale");
        self.arrow_scales.push((quantity, scale));
    }

    pub(crate) fn arrow_scale(&self, quantity: Quantity) -> ArrowScale {
        let given = self.arrow_scales.iter().find(|(kind, _)| *kind == quantity);
        match (given, quantity) {
            (Some(&(_, scale)), _) => scale,
            (None, Quantity::Other(_)) => ArrowScale { length: 1.0, unit: "" },
            (None, _) => panic!("{quantity:?} needs its scale before its first arrow"),
        }
    }

    /// An arrow too short to see is left out, label and all.
    pub(crate) fn arrow(
        &mut self,
        from: impl Place,
        vector: impl Place,
        quantity: Quantity,
        label: impl Into<String>,
    ) {
        let whole = vector.place() * self.arrow_scale(quantity).length;
        let shown = whole.cap_magnitude(self.longest_arrow.unwrap_or(f64::INFINITY));
        let (from, label, is_broken) = (from.place(), label.into(), shown != whole);
        self.shapes.push(Shape::Arrow(Arrow { from, to: from + shown, quantity, label, is_broken }));
    }

    /// An arrow that is labelled with its size as well as its `name`.
    pub(crate) fn sized_arrow(
        &mut self,
        from: impl Place,
        vector: impl Place,
        quantity: Quantity,
        name: &str,
    ) {
        let size = amount(vector.place().norm(), self.arrow_scale(quantity).unit);
        self.arrow(
            from,
            vector,
            quantity,
            if self.hides_results { name.into() } else { format!("{name} {size}") },
        );
    }
}
