//! The pull of distant cells over the whole of one cell, as a Taylor series about its centre.

use std::ops::{Add, Mul};

/// Gravity is a gradient, so its derivatives are symmetric and fourteen numbers reach third order.
/// Along each array, one x after another turns into a y.
#[derive(Clone, Copy, Default)]
pub(crate) struct Expansion {
    /// The acceleration at the centre: ax and ay.
    pub value: [f64; 2],
    /// The first derivatives: ∂ax/∂x, ∂ax/∂y and ∂ay/∂y.
    pub slope: [f64; 3],
    /// The second derivatives, from ∂²ax/∂x² to ∂²ay/∂y².
    pub curvature: [f64; 4],
    /// The third derivatives, from ∂³ax/∂x³ to ∂³ay/∂y³.
    pub third: [f64; 5],
}

impl Expansion {
    /// The same series about a point (dx, dy) away.
    #[inline(always)]
    pub(crate) fn moved(&self, dx: f64, dy: f64) -> Self {
        let halfway_curvature: [f64; 4] = step(self.curvature, self.third, dx * 0.5, dy * 0.5);
        Self {
            value: self.value_at(dx, dy, |term| term),
            slope: step(self.slope, halfway_curvature, dx, dy),
            curvature: step(self.curvature, self.third, dx, dy),
            third: self.third,
        }
    }

    /// The acceleration at (dx, dy) from the centre, by Horner's rule. `widen` copies a term to each lane.
    #[inline(always)]
    pub(crate) fn value_at<T>(&self, dx: T, dy: T, widen: impl Fn(f64) -> T + Copy) -> [T; 2]
    where
        T: Copy + Add<Output = T> + Mul<Output = T> + Mul<f64, Output = T>,
    {
        let curvature =
            step(self.curvature.map(widen), self.third.map(widen), dx * (1.0 / 3.0), dy * (1.0 / 3.0));
        let slope = step(self.slope.map(widen), curvature, dx * 0.5, dy * 0.5);
        step(self.value.map(widen), slope, dx, dy)
    }
}

/// `terms` carried (dx, dy) along their `derivatives`, of which there is one more.
#[inline(always)]
fn step<T, const N: usize, const M: usize>(mut terms: [T; N], derivatives: [T; M], dx: T, dy: T) -> [T; N]
where
    T: Copy + Add<Output = T> + Mul<Output = T>,
{
    for term in 0..N {
        terms[term] = terms[term] + derivatives[term] * dx + derivatives[term + 1] * dy;
    }
    terms
}
