//! Moves a demo's handle by a key. Handles snap, so a step of a fixed length might change nothing.

use crate::demos::{Handle, Limits, Parameter, V3, Values};

/// Each try goes this much further than the last.
const GROWTH: f64 = 1.25;
/// Enough for the finest step to cross a large window.
const MOST_TRIES: i32 = 40;

/// The parameters that a handle sets and that are not locked.
pub(super) fn set_by<'a>(
    handle: &Handle,
    parameters: &'a [Parameter],
    limits: &Limits,
) -> Vec<&'a Parameter> {
    let set = (handle.drag)(handle.position);
    let is_set = |parameter: &&Parameter| set.iter().any(|&(name, _)| name == parameter.name);
    parameters.iter().filter(is_set).filter(|parameter| !limits.locks(parameter.name)).collect()
}

/// The values after the shortest drag, of `step` or further that way, that changes any of `parameters`.
pub(super) fn nudged(
    handle: &Handle,
    step: V3,
    parameters: &[&Parameter],
    values: &Values,
) -> Option<Values> {
    let dragged = |by: V3| {
        let mut dragged = values.clone();
        for (name, value) in (handle.drag)(handle.position + by) {
            dragged.set(name, value);
        }
        dragged
    };
    let differ = |first: &Values, second: &Values| {
        parameters.iter().any(|parameter| {
            let (first, second) = (first.get(parameter.name), second.get(parameter.name));
            (first - second).abs() > 1e-9 * (1.0 + first.abs())
        })
    };
    // A typed value may lie between two steps, and the nearer of them may be the wrong way.
    let snapped = dragged(V3::zeros());
    let mut tries = (0..MOST_TRIES).map(|count| dragged(step * GROWTH.powi(count)));
    tries.find(|tried| differ(tried, values) && differ(tried, &snapped))
}
