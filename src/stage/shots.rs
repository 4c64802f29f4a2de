//! Where the camera should be for each vantage, and what it must keep in view.

use std::f32::consts::{FRAC_PI_2, PI};

use super::fitting::Bulk;
use super::mission_shot::framing;
use super::sun_for;
use crate::game::{Framing, RING_RADII, RING_TILT, RunView, SiteView};
use crate::math::{Quat, Vec3, lerp, smoothstep, turn};
use crate::scene::Transform;

/// The angle across the shorter side of the picture, in radians.
pub(crate) const FIELD_OF_VIEW: f32 = 0.96;
/// Standing a little to one side shows two faces of each cube.
const THREE_QUARTER_YAW: f32 = -0.24;
/// How long after a win the camera stays close on the station, before it pulls back.
pub(super) const DOCKING_SECONDS: f32 = 3.3;
/// The share of the loose section, from its top, that the follow camera keeps in view.
const LOOSE_SHARE: f32 = 0.8;
/// The station's height over its collar, and the reach of its wings.
const STATION_HEIGHT: f32 = 4.9;
const STATION_REACH: f32 = 4.0;

/// A camera as its distance and bearing from what it looks at, which is what eases well.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub focus: Vec3,
    /// Its y is up in the picture, and the camera stands on its z side.
    pub frame: Quat,
    /// How far the camera is above the frame's horizon, in radians.
    pub pitch: f32,
    /// The camera stands further back than this where `subjects` would not otherwise fit.
    pub distance: f32,
    /// How far above the middle of the picture's free part the focus sits; 1 is its top edge.
    pub rise: f32,
    pub(super) subjects: [Bulk; 3],
    /// The point that zooming closes in on.
    pub pivot: Vec3,
    /// Whether the pivot is the top of a tower, which the player may never lose from sight.
    pub keeps_pivot: bool,
}

impl Shot {
    /// A shot that has nothing to fit.
    pub(super) fn of(focus: Vec3, frame: Quat, pitch: f32, distance: f32) -> Self {
        let subjects = [Bulk::ball(focus, 0.0); 3];
        Self { focus, frame, pitch, distance, rise: 0.0, subjects, pivot: focus, keeps_pivot: false }
    }

    pub(super) fn fitting(mut self, subjects: &[Bulk]) -> Self {
        self.subjects[..subjects.len()].copy_from_slice(subjects);
        self
    }

    fn keeping_top(self, site: SiteView) -> Self {
        Self { pivot: site.top(), keeps_pivot: true, ..self }
    }

    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(&other.focus, share),
            frame: self.frame.try_slerp(&other.frame, share, 1e-6).unwrap_or(other.frame),
            pitch: lerp(self.pitch, other.pitch, share),
            distance: lerp(self.distance, other.distance, share),
            rise: lerp(self.rise, other.rise, share),
            subjects: std::array::from_fn(|index| self.subjects[index].toward(other.subjects[index], share)),
            pivot: self.pivot.lerp(&other.pivot, share),
            keeps_pivot: other.keeps_pivot,
        }
    }

    /// Shows the stretch of the tower's line between two distances from the planet's centre.
    fn spanning(site: SiteView, frame: Quat, [low, high]: [f32; 2], pitch: f32) -> Self {
        let distance = (high - low) / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let focus = site.ground().point(frame * Vec3::y() * ((low + high) / 2.0));
        Self { pivot: site.top(), ..Self::of(focus, frame, pitch, distance) }
    }
}

fn three_quarter_frame(site: SiteView) -> Quat {
    site.orbit().frame * turn(Vec3::y(), THREE_QUARTER_YAW)
}

/// The point on the tower's line that is `height` above the top piece.
fn over_top(site: SiteView, height: f32) -> Vec3 {
    site.top() + site.ground().up(site.top()) * height
}

/// All the room that a loaded satellite takes on its way round.
fn whole_orbit(site: SiteView) -> Bulk {
    Bulk::ring(site.ground().centre, site.orbit().frame, site.orbit().radius + 0.8, 0.9)
}

/// The shot that the scenario asks for. `seconds_since_win` is 0 until the player has won.
pub(crate) fn follow(run: RunView, player: usize, seconds_since_win: f32) -> Shot {
    if let Some(mission) = run.mission() {
        return framing(mission);
    }
    let site = run.site(player);
    if let Some(station) = site.station().filter(|_| site.has_won() && seconds_since_win < DOCKING_SECONDS) {
        return docking(site, station, sun_for(player));
    }
    let (frame, ground) = (three_quarter_frame(site), site.ground());
    match run.scenario().look.framing {
        Framing::Orbit | Framing::Summit if run.is_over => whole_tower(site),
        Framing::Summit => summit(site),
        Framing::Orbit => {
            let shot = Shot::spanning(site, frame, [-site.orbit().radius, site.orbit().radius], 0.12);
            shot.fitting(&[whole_orbit(site)]).keeping_top(site)
        }
        Framing::Surface => Shot::spanning(site, frame, [ground.radius * 0.6, ground.radius * 1.5], 0.45),
        Framing::Planet => {
            let plane = turn(Vec3::z(), RING_TILT) * turn(Vec3::x(), FRAC_PI_2);
            let ring = Bulk::ring(ground.centre, plane, ground.radius * RING_RADII[1], 1.5);
            let shot = Shot::spanning(site, frame, [-ground.radius * 1.5, ground.radius * 1.5], 0.36);
            shot.fitting(&[ring, whole_orbit(site)])
        }
    }
}

/// The top of the tower and the coming satellite. It eases back and down as the loose section grows.
fn summit(site: SiteView) -> Shot {
    let (ground, orbit, frame) = (site.ground(), site.orbit(), three_quarter_frame(site));
    let loose = (site.height() - site.anchored()) as f32;
    // The higher the tower, the more steeply it looks down, so that the planet stays in the picture.
    let climb = smoothstep(-10.0, 38.0, orbit.radius - ground.radius);
    let grown = smoothstep(3.0, 17.0, loose);
    let on_line = |distance: f32| ground.point(frame * Vec3::y() * distance);
    let focus = on_line(orbit.radius - 1.3 - 3.2 * grown);
    let steepest = 0.9 + 0.1 * smoothstep(45.0, 160.0, orbit.radius - ground.radius) - 0.14 * grown;
    let shot = Shot::of(focus, frame, lerp(0.22, steepest, climb), 12.0 + 4.5 * grown);
    let (overhead, along) = (on_line(orbit.radius + 1.0), orbit.frame * Vec3::x() * 3.0);
    let run_up = Bulk::rod(overhead - along, overhead + along, 0.9);
    let section = Bulk::rod(on_line(orbit.radius), on_line(orbit.radius - 3.0 - loose * LOOSE_SHARE), 0.0);
    Shot { rise: lerp(0.08, 0.24, climb), ..shot }.fitting(&[run_up, section]).keeping_top(site)
}

/// The station as it closes on the top piece, seen across its way in from the sunnier side.
fn docking(site: SiteView, station: Transform, sun: Vec3) -> Shot {
    let (port, up) = (site.top(), site.ground().up(site.top()));
    let [front, back] = [0.5, 0.5 + PI].map(|yaw| station.rotation * turn(Vec3::y(), yaw));
    let sunlight = |frame: Quat| (frame * Vec3::z()).dot(&sun);
    let frame = if sunlight(front) >= sunlight(back) { front } else { back };
    let (middle, wing) = (station.position + up * 2.8, station.rotation * Vec3::x() * STATION_REACH);
    let subjects = [
        Bulk::rod(middle - wing, middle + wing, 1.2),
        Bulk::rod(station.position, station.position + up * STATION_HEIGHT, 0.2),
        Bulk::rod(port, port - up * 2.5, 0.5),
    ];
    let focus = port.lerp(&station.position, 0.4) + up * 0.9;
    Shot::of(focus, frame, 0.3, 10.5).fitting(&subjects).keeping_top(site)
}

/// The tower from the ground to the station, once the run is over.
fn whole_tower(site: SiteView) -> Shot {
    let (ground, orbit) = (site.ground(), site.orbit().radius);
    let stretch = [ground.radius - 4.0 - (orbit - ground.radius) * 0.22, orbit + 5.0];
    let foot = ground.point(ground.up(site.top()) * ground.radius);
    let tower = Bulk::rod(foot, over_top(site, STATION_HEIGHT), 1.0);
    let wings = Bulk::ball(over_top(site, 2.0), STATION_REACH);
    Shot::spanning(site, three_quarter_frame(site), stretch, 0.2).fitting(&[tower, wings]).keeping_top(site)
}

pub(crate) fn whole_planet(run: RunView, player: usize) -> Shot {
    let ground = run.ground_of(player);
    if let Some(near) = run.mission().map(framing) {
        return Shot { focus: near.focus / 2.0, distance: near.distance + 2.6 * ground.radius, ..near };
    }
    let site = run.site(player);
    let (orbit, scenario) = (site.orbit().radius, run.scenario());
    let low = if scenario.look.framing == Framing::Orbit { orbit } else { ground.radius * 1.3 };
    let frame = three_quarter_frame(site) * turn(Vec3::y(), -0.3);
    let shot = Shot::spanning(site, frame, [-low - 4.0, orbit.max(ground.radius * 1.4) + 8.0], 0.3);
    let subjects = [Bulk::ball(ground.centre, ground.radius * 1.05), Bulk::ball(over_top(site, 3.0), 2.5)];
    Shot { keeps_pivot: !scenario.free_play, ..shot }.fitting(&subjects)
}

pub(crate) fn from_satellite(run: RunView, player: usize) -> Shot {
    if let Some(level) = run.mission().map(framing) {
        return Shot { pitch: 0.75, frame: turn(Vec3::y(), -0.5), ..level };
    }
    let place = run.site(player).satellite();
    let focus = place.position + place.rotation * Vec3::new(0.0, -2.5, 0.0);
    Shot::of(focus, place.rotation * turn(Vec3::y(), -0.9), 0.8, 8.5)
}
