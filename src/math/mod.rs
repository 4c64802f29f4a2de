//! Vectors, rotations and paths, with no knowledge of the game.
//!
//! Whatever feeds the simulation takes its trigonometry from `libm`: the platform's `sin` and `cos`
//! differ in the last bit between machines, which is enough to make a replay diverge.

mod brief;
pub(crate) mod facing;
pub(crate) mod figure;
pub(crate) mod random;
pub(crate) mod trajectory;

pub(crate) use brief::brief;

pub(crate) type Vec3 = nalgebra::Vector3<f32>;
pub(crate) type Quat = nalgebra::UnitQuaternion<f32>;
pub(crate) type Mat4 = nalgebra::Matrix4<f32>;

/// The rotation by `angle` radians about a unit `axis`: (cos φ/2, axis · sin φ/2).
pub(crate) fn turn(axis: Vec3, angle: f32) -> Quat {
    let (sin, cos) = libm::sincosf(angle / 2.0);
    Quat::new_unchecked(nalgebra::Quaternion::from_parts(cos, axis * sin))
}

/// The angle between two vectors in radians. Unlike `acos` of the dot product, it stays exact near 0.
pub(crate) fn angle_between(a: Vec3, b: Vec3) -> f32 {
    libm::atan2f(a.cross(&b).norm(), a.dot(&b))
}

/// Some unit vector at right angles to a unit `direction`.
pub(crate) fn perpendicular(direction: Vec3) -> Vec3 {
    let helper = if direction.x.abs() < 0.9 { Vec3::x() } else { Vec3::y() };
    helper.cross(&direction).normalize()
}

/// Point `index` of `count` spread evenly over the unit sphere, turned by `twist` radians about y.
pub(crate) fn fibonacci_point(index: u32, count: u32, twist: f64) -> Vec3 {
    const GOLDEN_ANGLE: f64 = 2.399_963_2;
    let y = 1.0 - 2.0 * (f64::from(index) + 0.5) / f64::from(count);
    let ring = (1.0 - y * y).sqrt();
    let (sin, cos) = libm::sincos(f64::from(index) * GOLDEN_ANGLE + twist);
    nalgebra::Vector3::new(ring * cos, y, ring * sin).cast()
}

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Rises from 0 at `start` to 1 at `end`, gently at both ends.
pub(crate) fn smoothstep(start: f32, end: f32, value: f32) -> f32 {
    let t = ((value - start) / (end - start)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The share of the remaining way to cover in `seconds`, for easing that ignores the frame rate.
pub(crate) fn ease_share(rate: f32, seconds: f32) -> f32 {
    1.0 - libm::expf(-rate * seconds)
}

/// The first of 1, 2 or 5 × a power of ten that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// With no `shift`, the point is left to the bit: adding zero would turn −0 into +0, which old replays tell apart.
pub(crate) fn shifted(point: Vec3, shift: Option<Vec3>) -> Vec3 {
    shift.map_or(point, |shift| point + shift)
}
