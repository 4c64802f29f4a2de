//! Motion round a point mass that stands at the origin, in any consistent units.

use std::f64::consts::TAU;

use super::{Law, State, V2};

/// How far a body may move in one step, as a share of its distance from the mass.
const STEP_SHARE: f64 = 0.01;
/// A body has escaped once it is this many times as far away as it began.
const FAR: f64 = 1e6;

/// A body's place and velocity, and the angle and the area that the line to it has swept.
#[derive(Clone, Copy)]
pub(crate) struct Body(pub State<6>);

impl Body {
    pub(crate) fn new(place: V2, velocity: V2) -> Self {
        Self([place.x, place.y, velocity.x, velocity.y, 0.0, 0.0].into())
    }

    /// A body on the x axis that sets off square to the radius, anticlockwise.
    pub(crate) fn launched(distance: f64, speed: f64) -> Self {
        Self::new(V2::x() * distance, V2::y() * speed)
    }

    /// The same body, with its angle and its area counted from here.
    pub(crate) fn counted_afresh(self) -> Self {
        Self::new(self.place(), self.velocity())
    }

    pub(crate) fn place(self) -> V2 {
        self.0.xy()
    }

    pub(crate) fn velocity(self) -> V2 {
        V2::new(self.0[2], self.0[3])
    }

    pub(crate) fn distance(self) -> f64 {
        self.place().norm()
    }

    pub(crate) fn speed(self) -> f64 {
        self.velocity().norm()
    }

    /// In radians.
    pub(crate) fn swept_angle(self) -> f64 {
        self.0[4]
    }

    pub(crate) fn swept_area(self) -> f64 {
        self.0[5]
    }
}

/// How a trial run ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    Falls {
        after: f64,
    },
    /// `opposite` is the distance half a lap from the launch.
    Orbits {
        period: f64,
        opposite: f64,
    },
    Escapes,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PointMass {
    /// The constant of gravitation times the mass.
    pub strength: f64,
}

impl Law<6> for PointMass {
    fn rate(&self, state: State<6>) -> State<6> {
        let (place, velocity) = (Body(state).place(), Body(state).velocity());
        let (pull, moment) = (self.pull(place), place.perp(&velocity).abs());
        [velocity.x, velocity.y, pull.x, pull.y, moment / place.norm_squared(), moment / 2.0].into()
    }

    fn longest_step(&self, state: State<6>) -> f64 {
        let distance = Body(state).distance();
        STEP_SHARE * distance / Body(state).speed().max(self.circular_speed(distance))
    }
}

impl PointMass {
    /// The acceleration of a body at `place`.
    pub(crate) fn pull(self, place: V2) -> V2 {
        -place * (self.strength / place.norm().powi(3))
    }

    pub(crate) fn circular_speed(self, distance: f64) -> f64 {
        (self.strength / distance).sqrt()
    }

    pub(crate) fn escape_speed(self, distance: f64) -> f64 {
        (2.0 * self.strength / distance).sqrt()
    }

    /// The semi-major axis by the closed form, if the orbit is closed.
    pub(crate) fn axis(self, body: Body) -> Option<f64> {
        let inverse = 2.0 / body.distance() - body.speed().powi(2) / self.strength;
        (inverse > 0.0).then(|| 1.0 / inverse)
    }

    /// The period by Kepler's third law, if the orbit is closed.
    pub(crate) fn period(self, body: Body) -> Option<f64> {
        self.axis(body).map(|axis| TAU * (axis.powi(3) / self.strength).sqrt())
    }

    /// The least distance on the body's whole path, by the closed form.
    pub(crate) fn closest(self, body: Body) -> f64 {
        let moment = body.place().perp(&body.velocity());
        let energy = body.speed().powi(2) / 2.0 - self.strength / body.distance();
        moment.powi(2)
            / (self.strength + (self.strength.powi(2) + 2.0 * energy * moment.powi(2)).max(0.0).sqrt())
    }

    /// Steps a [`Body::launched`] until it meets a surface of radius `floor`, or escapes, or has gone half way
    /// round. The other half of such an orbit is the mirror image of the first.
    pub(crate) fn trial(self, launch: Body, floor: f64) -> Fate {
        let far = FAR * launch.distance();
        let end = self.advance_until(launch.0, f64::MAX, |state| {
            state.y < 0.0 || !(floor..far).contains(&Body(state).distance())
        });
        // The run stops a hair short of whatever ended it.
        match Body(end.state).distance() {
            distance if distance < floor * (1.0 + 1e-9) => Fate::Falls { after: end.elapsed },
            distance if distance > far * (1.0 - 1e-9) => Fate::Escapes,
            opposite => Fate::Orbits { period: 2.0 * end.elapsed, opposite },
        }
    }

    /// Steps through `time`, and returns the body with enough of its times and places to draw a smooth path.
    pub(crate) fn path(self, mut body: Body, time: f64) -> (Body, Vec<(f64, V2)>) {
        let (mut left, mut path) = (time, vec![(0.0, body.place())]);
        while left > 0.0 {
            let stride = (5.0 * self.longest_step(body.0)).min(left);
            (body, left) = (Body(self.advance(body.0, stride)), left - stride);
            path.push((time - left, body.place()));
        }
        (body, path)
    }
}
