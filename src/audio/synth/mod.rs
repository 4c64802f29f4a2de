//! Turns recipes into samples. Nothing here knows a device, a thread or a clock.

mod building;
mod clip;
mod effects;
mod instruments;
mod music;
mod scale;
#[cfg(test)]
mod tests;

pub(crate) use clip::Clip;
pub(crate) use effects::effect;
pub(crate) use music::Layer;

/// Clamps to 0..=1. Unlike `clamp` it turns NaN into 0, which would otherwise poison the whole mix.
pub(crate) fn clamp_to_unit(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}
