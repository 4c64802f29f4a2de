//! Trigonometry, vectors and matrices.

mod bullet_patterns;
mod cross_product;
mod figures;
mod flashlight;
mod linear_map;
mod matrices;
mod plane;
mod satellite_facing;
mod transform;
mod unit_circle;
mod vector_addition;
mod vector_angle;

pub(crate) const DEMOS: &[super::Demo] = &[
    unit_circle::DEMO,
    bullet_patterns::DEMO,
    flashlight::DEMO,
    vector_angle::DEMO,
    cross_product::DEMO,
    matrices::DEMO,
    satellite_facing::DEMO,
    vector_addition::DEMO,
    linear_map::DEMO,
];
