//! How a run is shown: the camera, the effects that follow its events, guides and debug drawing.
//! It reads the game and never changes it. The model viewer's scene is here too.

mod block;
mod debug;
mod director;
mod effects;
mod finale;
mod fitting;
mod guides;
mod mission_guides;
mod mission_shot;
mod particles;
mod scenery;
mod shots;
#[cfg(test)]
mod tests;
mod turntable;

pub(crate) use block::{Block, Skin};
pub(crate) use debug::DebugView;
pub(crate) use director::{Director, Vantage, ZOOM_STEP};
use effects::Effects;
pub(crate) use fitting::Room;
use nalgebra::Vector2;
pub(crate) use turntable::{Style, Turntable};

use crate::assets::BuiltinModel;
use crate::game::mission::{Move, Trial};
use crate::game::{Event, EventKind, Piece, RunView, TICK_SECONDS};
use crate::math::{Vec3, turn};
use crate::physics::Rigidbody3D;
use crate::render::gl::Viewport;
use crate::render::{Backdrop, Sketch, View};
use crate::scene::Graphic;
use crate::storage::Settings;

/// Where sunlight comes from for the first player. The second player's view mirrors it, so neither builds in the dark.
const SUN: Vec3 = Vec3::new(-0.72, 0.5, 0.481);
/// A mission is seen from the front, so there the Sun stands higher and more behind the camera.
const MISSION_SUN: Vec3 = Vec3::new(-0.55, 0.55, 0.6285);
/// Where the ghost's tower stands, in the orbit's frame.
const GHOST_OFFSET: Vec3 = Vec3::new(-2.6, -0.2, -1.6);

fn sun_for(player: usize) -> Vec3 {
    let mirror = if player == 0 { 1.0 } else { -1.0 };
    SUN.component_mul(&Vec3::new(mirror, mirror, 1.0))
}

pub(crate) struct Stage {
    /// One for each player.
    pub directors: Vec<Director>,
    effects: Effects,
    /// Whether the players' pictures lie one above the other, with the first at the bottom, or else side by side.
    pub is_stacked: bool,
    pub skin: Option<Skin>,
    /// Whether a mission shows where its piece would land.
    pub shows_aim: bool,
    /// The move of a mission that is outlined as a hint.
    pub hint: Option<Move>,
}

/// What is on show: a run, and perhaps an earlier one faintly beside it.
#[derive(Clone, Copy)]
pub(crate) struct Runs<'a> {
    pub run: RunView<'a>,
    pub ghost: Option<RunView<'a>>,
}

impl Stage {
    pub(crate) fn new(run: RunView) -> Self {
        Self {
            directors: (0..run.players().max(1)).map(|player| Director::new(run, player)).collect(),
            effects: Effects::new(run.seed),
            is_stacked: false,
            skin: Skin::of(run.scenario()),
            shows_aim: true,
            hint: None,
        }
    }

    pub(crate) fn next_vantage(&mut self) {
        self.directors.iter_mut().for_each(Director::next_vantage);
    }

    /// Swings every player's camera by radians and zooms it by wheel steps.
    pub(crate) fn move_cameras(&mut self, swing: Vector2<f32>, zoom: f32) {
        for director in &mut self.directors {
            director.orbit(swing);
            director.zoom(zoom);
        }
    }

    /// Catches up with a jump in time. The cameras stay as the user set them.
    pub(crate) fn cut_to(&mut self, run: RunView) {
        const LONGER_THAN_ANY_EASING: f32 = 20.0;
        self.effects = Effects::new(run.seed);
        for director in &mut self.directors {
            director.advance(run, LONGER_THAN_ANY_EASING, false);
        }
    }

    pub(crate) fn show_event(&mut self, run: RunView, event: &Event) {
        self.effects.show_event(run, event);
        if let EventKind::Finished { .. } = event.kind {
            self.directors.iter_mut().for_each(Director::follow);
        }
    }

    /// The camera moves in real `seconds`, and effects in the game's, which may be slowed or stopped.
    pub(crate) fn advance(&mut self, run: RunView, [seconds, game_seconds]: [f32; 2], settings: &Settings) {
        if let Some((Trial::Quake, _)) = run.mission().and_then(|mission| mission.trial()) {
            self.directors[0].shake(0.012);
        }
        self.effects.advance(run, game_seconds);
        let jolts = std::mem::take(&mut self.effects.jolts);
        for director in &mut self.directors {
            for &jolt in &jolts {
                director.shake_for(jolt);
            }
            director.advance(run, seconds, settings.access.reduced_motion);
        }
    }

    /// One view for each player, in a picture of `size` pixels.
    pub(crate) fn views(
        &self,
        runs: Runs,
        size: [u32; 2],
        settings: &Settings,
        debug: &DebugView,
    ) -> Vec<View> {
        let Runs { run, ghost } = runs;
        let axis = usize::from(self.is_stacked);
        let edge = |player: usize| size[axis] * player as u32 / self.directors.len() as u32;
        let views = self.directors.iter().enumerate().map(|(player, director)| {
            let mut viewport = Viewport { origin: [0; 2], size };
            (viewport.origin[axis], viewport.size[axis]) =
                (edge(player), (edge(player + 1) - edge(player)).max(1));
            let mut view = View {
                camera: director.camera(),
                viewport,
                sun: sun_for(player),
                seconds: (run.ticks_played() as f32 + run.blend) * TICK_SECONDS,
                sky_rotation: crate::math::Quat::identity(),
                draw_list: Vec::new(),
                imported: None,
                backdrop: Backdrop::default(),
                sketch: Sketch::default(),
            };
            run.scene()
                .each::<Graphic>(run.blend, |_, &graphic, place| view.draw_list.push((graphic, place)));
            if let Some(ghost) = ghost {
                add_ghost(&mut view, run, ghost);
            }
            match run.mission() {
                Some(mission) => {
                    let spin =
                        if settings.access.reduced_motion { 0.0 } else { run.scenario().planets[0].spin };
                    (view.sun, view.sky_rotation) = (MISSION_SUN, turn(Vec3::z(), -spin * view.seconds));
                    mission_guides::sketch(&mut view, mission, self.hint, self.shows_aim);
                    finale::sketch(&mut view, mission);
                }
                None => guides::sketch(&mut view, run, player, settings.assists.landing_shadow),
            }
            if let Some(skin) = &self.skin {
                skin.supply_mesh(&mut view);
            }
            scenery::add(&mut view, run, player);
            self.effects.draw(&mut view, settings.access.reduced_motion);
            debug.sketch(&mut view, run.scene(), run.blend);
            view
        });
        views.collect()
    }
}

/// Adds the pieces of the ghost that are no longer carried, pale and to one side.
fn add_ghost(view: &mut View, run: RunView, ghost: RunView) {
    let offset = run.site(0).orbit().frame * GHOST_OFFSET;
    let mut pale = Graphic::tinted(BuiltinModel::Block, Vec3::new(0.7, 0.9, 1.0));
    pale.material.opacity = 0.3;
    ghost.scene().each::<Piece>(ghost.blend, |piece, _, mut place| {
        if ghost.scene().get::<Rigidbody3D>(piece).is_some() {
            place.position += offset;
            view.draw_list.push((pale, place));
        }
    });
}
