//! Waiting for a structure to settle, surveying it, and deciding the mission.

use crate::game::mission::build::Phase;
use crate::game::mission::components::{Laid, Marker, Role, Solid};
use crate::game::mission::rules::{
    COUNTDOWN_SECONDS, PATIENCE_SECONDS, SETTLE_SECONDS, STILL_SPEED, STILL_SPIN,
};
use crate::game::mission::survey::{self, Survey};
use crate::game::mission::{Aim, Build, Failure, Trial};
use crate::game::world::World;
use crate::game::{EventKind, Outcome, ticks};
use crate::math::Vec3;
use crate::scene::{Graphic, Shading};

/// While things move, they are surveyed this often.
const SURVEY_TICKS: u64 = 24;

/// Counts how long all has been still, and keeps the survey fresh.
pub(super) fn follow_motion(world: &mut World, build: &mut Build) {
    let is_still = |(object, _): &(_, Solid)| {
        let body = world.scene.body_state(*object);
        body.is_none_or(|body| body.velocity.norm() < STILL_SPEED && body.spin.norm() < STILL_SPIN)
    };
    let is_fading = !world.scene.all::<crate::game::components::Expires>().is_empty();
    let all_still = !is_fading && world.scene.all::<Solid>().iter().all(is_still);
    build.still_ticks = if all_still { build.still_ticks + 1 } else { 0 };
    build.undisturbed_ticks += 1;
    let is_due = build.still_ticks == ticks(SETTLE_SECONDS) || world.tick.is_multiple_of(SURVEY_TICKS);
    if is_due && !matches!(build.phase, Phase::Won { .. }) {
        resurvey(world, build);
    }
}

/// Once all has settled, starts the trial that is due, or counts down to a win, or fails the mission.
pub(super) fn decide(world: &mut World, build: &mut Build) {
    if build.phase != Phase::Building || build.is_dropping() || !build.has_settled() {
        build.countdown_ticks = 0;
        return;
    }
    let weather = build.mission.weather.filter(|_| build.mission.meteors().is_empty() && !build.is_tested);
    if matches!(build.mission.goal, Aim::Ceiling(height) if !build.survey.stays_under(height)) {
        let layout = survey::layout(world);
        if let Some(placed) = build.survey.topmost.and_then(|index| layout.get(index))
            && let Role::Piece(plan) = placed.role
        {
            build.culprit = Some((plan, placed.frame));
        }
        fail(world, build, Failure::CrossedCeiling);
    } else if let Some(trial) = build.trials_due.pop_front() {
        begin(world, build, trial);
    } else if !build.meets_goal() {
        build.countdown_ticks = 0;
        if build.supply.is_empty() {
            fail(world, build, Failure::OutOfPieces);
        }
    } else if let Some(weather) = weather {
        begin(world, build, weather.trial);
    } else if build.is_still() {
        count_down(world, build);
    } else if build.undisturbed_ticks >= 2 * ticks(PATIENCE_SECONDS) {
        fail(world, build, Failure::NeverSettled);
    } else {
        build.countdown_ticks = 0;
    }
}

pub(super) fn fail(world: &mut World, build: &mut Build, failure: Failure) {
    if matches!(build.phase, Phase::Building | Phase::Trial { .. }) {
        build.phase = Phase::Failed(failure);
        world.emit(0, build.survey.summit.push(0.0), EventKind::Finished { outcome: Outcome::Lost });
    }
}

/// A shelter's countdown leads to the shower, and it has won as soon as it has come through that.
fn count_down(world: &mut World, build: &mut Build) {
    let is_shelter = !build.mission.meteors().is_empty();
    build.countdown_ticks += 1;
    if build.countdown_ticks < ticks(COUNTDOWN_SECONDS) && !(is_shelter && build.is_tested) {
        return;
    }
    if is_shelter && !build.is_tested {
        return begin(world, build, Trial::Shower);
    }
    build.phase = Phase::Won { since: world.tick };
    world.emit(0, build.survey.summit.push(0.0), EventKind::Finished { outcome: Outcome::Won });
    for (piece, _) in world.scene.all::<Solid>() {
        if let Some(graphic) = world.scene.get_mut::<Graphic>(piece) {
            graphic.material.lights = 1.0;
        }
    }
}

fn begin(world: &mut World, build: &mut Build, trial: Trial) {
    build.phase = Phase::Trial { trial, since: world.tick };
    build.disturb();
    world.emit(0, build.survey.summit.push(0.0), EventKind::Trial { trial });
}

/// Also notes which pieces are joined to a pad, and lights each marker that those touch.
fn resurvey(world: &mut World, build: &mut Build) {
    let (objects, layout): (Vec<_>, Vec<_>) = survey::solids(world).into_iter().unzip();
    let before = std::mem::replace(&mut build.survey, Survey::of(&layout, &build.mission, build.track));
    for &index in &build.survey.joined {
        if let Some(laid) = world.scene.get_mut::<Laid>(objects[index]) {
            laid.stray_ticks = 0;
        }
    }
    for &index in &build.survey.crossed {
        if let Some(solid) = world.scene.get_mut::<Solid>(objects[index]) {
            solid.is_far ^= true;
        }
    }
    let mut markers = world.scene.all::<Marker>();
    markers.sort_by_key(|(_, marker)| marker.0);
    for (object, Marker(index)) in markers {
        let is_lit = build.survey.markers[index] == 0.0;
        if is_lit && before.markers[index] > 0.0 {
            world.emit(0, world.position(object), EventKind::Lit);
        }
        if let Some(Graphic { material, .. }) = world.scene.get_mut(object) {
            (material.shading, material.tint) = match is_lit {
                true => (Shading::Glowing, Vec3::new(2.4, 1.9, 0.7)),
                false => (Shading::Lit, Vec3::repeat(1.0)),
            };
        }
    }
}
