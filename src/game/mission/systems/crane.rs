//! The satellite as a crane: it is steered, turns and swaps its piece, and lowers it along the gravity line.
//!
//! Not translated: the names of scene objects, which only the inspector's tree shows.

use std::f32::consts::FRAC_PI_2;

use crate::assets::Stuff;
use crate::game::mission::build::Phase;
use crate::game::mission::components::{Brittle, Laid, Role, Solid};
use crate::game::mission::rules::{LOWERING_TICKS, RELEASE_GAP, RELEASE_SPEED, STEPS_PER_CUBE};
use crate::game::mission::survey::{self, Landing, Placed, in_space};
use crate::game::mission::{Build, Mission, Mount, Move, PiecePlan, Spot, Trial};
use crate::game::world::World;
use crate::game::{Command, EventKind, props};
use crate::math::facing::{face, facing_error_deg};
use crate::math::figure::Frame;
use crate::math::{Vec3, lerp, smoothstep};
use crate::physics::{BodySpec, GravityDependent};
use crate::scene::{Coordinate, EmptyObject, Transform};

/// The middle of a carried piece hangs this far over the structure, so that the longest clears it on end.
const HOVER: f32 = 3.5;
/// The satellite flies this far above the top of its piece.
const TETHER: f32 = 0.9;

#[derive(Clone)]
pub(in crate::game::mission) struct Crane {
    /// Where it is steered to, in steps along the orbit.
    pub steps: i16,
    /// Quarter turns of the piece, anticlockwise.
    pub turn: u8,
    /// The piece's index in the hand.
    pub chosen: usize,
    /// For how many ticks a dropped piece has been on its way down.
    pub lowering: Option<u32>,
    pub satellite: EmptyObject,
    pub cargo: Option<(EmptyObject, PiecePlan)>,
    pub worst_facing_deg: f32,
    /// The satellite and its piece ease after what the player has asked for. They are drawn here meanwhile.
    shown: Spot,
    shown_turns: f32,
    /// The height that the piece being dropped is lowered to.
    landing_height: f32,
}

impl Crane {
    pub(in crate::game::mission) fn new(world: &mut World, mission: &Mission) -> Self {
        let orbit = world.scene.spawn("Orbit", None, Transform::default(), ());
        let at = mission.track().clamp(0.0, mission.reach);
        Self {
            steps: (at * STEPS_PER_CUBE).round() as i16,
            turn: 0,
            chosen: 0,
            lowering: None,
            satellite: props::satellite(&mut world.scene, orbit, Transform::default()).0,
            cargo: None,
            worst_facing_deg: 0.0,
            shown: Spot { at, height: mission.skyline() + HOVER },
            shown_turns: 0.0,
            landing_height: 0.0,
        }
    }

    pub(in crate::game::mission) fn at(&self) -> f32 {
        f32::from(self.steps) / STEPS_PER_CUBE
    }
}

/// Steers, chooses, turns and starts a drop, in that order, unless a piece is already on its way down.
pub(super) fn obey(world: &mut World, build: &mut Build, Command { players, handling, .. }: Command) {
    if build.is_dropping() || matches!(build.phase, Phase::Won { .. }) {
        return;
    }
    let (before, place) =
        ((build.crane.steps, build.crane.turn, build.crane.chosen), world.position(build.crane.satellite));
    if let Some(steps) = handling.steer_to {
        let at = build.track.clamp(f32::from(steps) / STEPS_PER_CUBE, build.mission.reach);
        build.crane.steps = (at * STEPS_PER_CUBE).round() as i16;
    }
    if let Some(chosen) =
        handling.choose.map(usize::from).filter(|&chosen| chosen < build.hand().len() && chosen != before.2)
    {
        (build.crane.chosen, build.crane.turn, build.crane.shown_turns) = (chosen, 0, 0.0);
        world.emit(0, place, EventKind::Chose);
    }
    if !handling.turn.is_multiple_of(4) && build.held().is_some() {
        build.crane.turn = (build.crane.turn + handling.turn % 4) % 4;
        world.emit(0, place, EventKind::Turned);
    }
    let is_handled = handling.hold || before != (build.crane.steps, build.crane.turn, build.crane.chosen);
    if is_handled && build.may_build_on() {
        build.countdown_ticks = 0;
    }
    if !players[0].drop {
        return;
    }
    match release_point(&survey::layout(world), build).filter(|_| build.can_drop()) {
        Some(landing) => (build.crane.lowering, build.crane.landing_height) = (Some(0), landing.height),
        None => world.emit(0, place, EventKind::Refused),
    }
}

/// Moves the satellite and its piece one tick on.
pub(in crate::game::mission) fn fly(world: &mut World, build: &mut Build) {
    let held = build.held().filter(|_| !matches!(build.phase, Phase::Won { .. }));
    if held != build.crane.cargo.map(|(_, plan)| plan) {
        swap_cargo(world, &mut build.crane, held);
    }
    let is_double = build.track.stretches().count() > 1;
    let is_leaving = matches!(build.phase, Phase::Won { .. });
    let clear = build.survey.top.max(build.mission.skyline()) + HOVER;
    let hover = if is_double { clear.min(build.mission.gap / 2.0) } else { clear };
    let crane = &mut build.crane;
    let stretch = build.track.stretch(crane.at());
    let is_same_stretch = stretch == build.track.stretch(crane.shown.at);
    crane.shown.at = lerp(crane.shown.at, crane.at(), if is_same_stretch { 0.2 } else { 1.0 });
    crane.shown.height = lerp(crane.shown.height, hover, 0.08);
    crane.shown_turns += 0.2 * ((f32::from(crane.turn) - crane.shown_turns + 2.0).rem_euclid(4.0) - 2.0);

    // Between two worlds it flies in front of the plane, clear of whatever hangs from the other.
    let aside = if is_double { 1.7 } else { 0.0 };
    let half_height = held.map_or(0.5, |plan| {
        let size = build.mission.geometry(plan).size;
        lerp(size.y, size.x, libm::sinf(crane.shown_turns * FRAC_PI_2).abs()) / 2.0
    });
    let orbit = stretch.frame(crane.shown).raised(half_height + TETHER);
    let scene = &mut world.scene;
    let before = scene.world(crane.satellite);
    let rotation = face(before.rotation, orbit.up.push(0.0));
    let position =
        orbit.origin.push(if is_leaving { (before.position.z - 0.25).max(-2000.0) } else { aside });
    scene.set_world(crane.satellite, Transform::at(position).rotated(rotation));
    crane.worst_facing_deg =
        crane.worst_facing_deg.max(facing_error_deg(rotation, (orbit.origin - stretch.centre).push(0.0)));
    if let Some((cargo, _)) = crane.cargo {
        let share = crane.lowering.map_or(0.0, |ticks| smoothstep(4.0, LOWERING_TICKS as f32, ticks as f32));
        let spot = Spot { height: lerp(crane.shown.height, crane.landing_height, share), ..crane.shown };
        let mut place = in_space(stretch.frame(spot).turned(crane.shown_turns * FRAC_PI_2));
        place.position.z = aside * (1.0 - share);
        scene.set_world(cargo, place);
    }
}

/// Hands a piece that has come all the way down to physics, and scores it.
pub(super) fn release_when_lowered(world: &mut World, build: &mut Build) {
    let (Some(ticks), Some((piece, plan))) = (build.crane.lowering, build.crane.cargo) else { return };
    build.crane.lowering = (ticks < LOWERING_TICKS && build.phase == Phase::Building).then_some(ticks + 1);
    if ticks < LOWERING_TICKS {
        return;
    }
    // The structure may have moved meanwhile.
    let Some(Landing { frame, .. }) = release_point(&survey::layout(world), build) else {
        return world.emit(0, world.position(piece), EventKind::Refused);
    };
    let (stretch, number) = (build.track.stretch(build.crane.at()), build.scorer.count_release());
    let velocity = (stretch.centre - frame.origin).normalize().push(0.0) * RELEASE_SPEED;
    let scene = &mut world.scene;
    scene.reparent(piece, None).expect("the top of the tree is nobody's descendant");
    scene.set_world(piece, in_space(frame));
    scene.rename(piece, format!("Piece {number}"));
    scene.add(piece, GravityDependent);
    scene.add(piece, Laid { number, plan, released_at: frame, stray_ticks: 0 });
    scene.add_body(piece, BodySpec { velocity, ..build.mission.body(plan) });
    if plan.stuff == Stuff::Glass {
        scene.add(piece, Brittle::default());
    }
    let figure = build.mission.geometry(plan).figure.clone();
    world.enqueue(piece, Solid { role: Role::Piece(plan), is_far: stretch.is_far, figure });
    world.emit(0, frame.origin.push(0.0), EventKind::Spawned { cube: number });

    let piece = build.supply.remove(build.crane.chosen);
    build.moves.push(Move { piece, turn: build.crane.turn.into(), at: build.crane.at() });
    build.crane = Crane { cargo: None, chosen: 0, turn: 0, shown_turns: 0.0, ..build.crane };
    build.is_tested = false;
    build.disturb();
    if build.mission.pads.iter().any(|pad| matches!(pad.mount, Mount::Sliding { .. })) {
        build.trials_due.push_back(Trial::Slide);
    }
    let weather = build.mission.weather.filter(|weather| number.is_multiple_of(weather.every));
    build.trials_due.extend(weather.map(|weather| weather.trial));
}

/// Where the held piece would be let go. It is `None` if what hangs from another world leaves it no room.
pub(in crate::game::mission) fn release_point(layout: &[Placed], build: &Build) -> Option<Landing> {
    let (at, figure) = (build.crane.at(), &build.mission.geometry(build.held()?).figure);
    let stretch = build.track.stretch(at);
    let landing = Landing::find(layout, stretch, figure, build.crane.turn, at);
    let up = stretch.frame(Spot { at, height: 0.0 }).up;
    // Over bare ground it is let go from higher up, so that the fall is seen.
    let gaps = if landing.support.is_some() { [RELEASE_GAP, 0.0] } else { [1.5, 0.0] };
    gaps.into_iter().find_map(|gap| {
        let frame = Frame { origin: landing.frame.origin + up * gap, ..landing.frame };
        let placed = figure.placed(frame);
        let mut others = layout.iter().filter(|solid| solid.is_far != stretch.is_far);
        let is_free = others.all(|solid| !solid.figure.overlaps(&placed, 0.02));
        is_free.then_some(Landing { frame, height: landing.height + gap, ..landing })
    })
}

fn swap_cargo(world: &mut World, crane: &mut Crane, plan: Option<PiecePlan>) {
    if let Some((old, _)) = crane.cargo {
        world.scene.despawn(old);
    }
    crane.cargo = plan.map(|plan| {
        let place = Transform::at(Vec3::y() * -TETHER);
        (
            world.scene.spawn(
                "Cargo",
                Some(crane.satellite),
                place,
                (plan.graphic(false), Coordinate::MINOR),
            ),
            plan,
        )
    });
}
