//! How a run is shown: the camera, the effects that follow its events, guides and debug drawing.
//! It reads the game and never changes it. The model viewer's scene is here too.

mod block;
mod debug;
mod director;
mod effects;
mod guides;
mod shots;
mod turntable;

pub(crate) use block::Block;
pub(crate) use debug::DebugView;
pub(crate) use director::Director;
use effects::Effects;
pub(crate) use turntable::{Style, Turntable};

use crate::assets::{BuiltinModel, MeshHandle};
use crate::game::{Event, EventKind, Game};
use crate::math::{Vec3, smoothstep};
use crate::physics::Rigidbody3D;
use crate::render::gl::Viewport;
use crate::render::{Ink, Sketch, View};
use crate::scene::Graphic;
use crate::storage::Settings;

/// In the first player's frame. The second player's view mirrors it, so neither builds in the dark.
const SUN: Vec3 = Vec3::new(-0.76, 0.42, 0.496);
/// Where the ghost's tower stands, in the orbit's frame.
const GHOST_OFFSET: Vec3 = Vec3::new(-2.6, -0.2, -1.6);

pub(crate) struct Stage {
    /// One for each player.
    pub directors: Vec<Director>,
    effects: Effects,
    /// In place of cubes.
    pub block: Option<Block>,
}

/// A moment of a run, between two ticks.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub game: &'a Game,
    /// An earlier run, shown faintly beside this one.
    pub ghost: Option<&'a Game>,
    /// How far the clock is into the next tick.
    pub blend: f32,
}

impl Stage {
    /// `aside` moves the subject right of centre.
    pub(crate) fn new(game: &Game, aside: f32) -> Self {
        let directors = (0..game.sites().len()).map(|player| Director::new(game, player, aside)).collect();
        Self {
            directors,
            effects: Effects::new(game.seed()),
            block: game.tuning().block.as_ref().map(Block::of_hull),
        }
    }

    /// After a jump in time. The cameras stay as the user set them.
    pub(crate) fn cut_to(&mut self, game: &Game) {
        self.effects = Effects::new(game.seed());
        // Long enough for any easing to finish.
        self.directors.iter_mut().for_each(|director| director.advance(game, 1.0, 20.0, false));
    }

    pub(crate) fn show_event(&mut self, event: &Event) {
        self.effects.show_event(event);
        match event.kind {
            EventKind::Impact { speed, .. } if speed < 12.0 => {
                self.directors[event.player].shake(speed * 0.0012)
            }
            EventKind::Anchored { .. } => self.directors[event.player].shake(0.018),
            EventKind::Finished { .. } => self.directors.iter_mut().for_each(Director::follow),
            _ => {}
        }
    }

    /// The camera moves in real `seconds`, and effects in the game's, which may be slowed or stopped.
    pub(crate) fn advance(
        &mut self,
        game: &Game,
        blend: f32,
        [seconds, game_seconds]: [f32; 2],
        settings: &Settings,
    ) {
        for director in &mut self.directors {
            director.advance(game, blend, seconds, settings.access.reduced_motion);
        }
        self.effects.advance(game.scene(), blend, game_seconds);
    }

    /// One view for each player, side by side in a picture of `size` pixels.
    pub(crate) fn views(
        &self,
        moment: Moment,
        size: [u32; 2],
        settings: &Settings,
        debug: &DebugView,
    ) -> Vec<View> {
        let Moment { game, ghost, blend } = moment;
        let columns = self.directors.len() as u32;
        let edge = |column: u32| size[0] * column / columns;
        let views = self.directors.iter().zip(0..).map(|(director, column)| {
            let width = (edge(column + 1) - edge(column)).max(1);
            let mirror = if column == 0 { 1.0 } else { -1.0 };
            let mut view = View {
                camera: director.camera(),
                viewport: Viewport { origin: [edge(column), 0], size: [width, size[1]] },
                sun: SUN.component_mul(&Vec3::new(mirror, mirror, 1.0)),
                seconds: (game.ticks_played() as f32 + blend) * crate::game::TICK_SECONDS,
                draw_list: Vec::new(),
                imported: None,
                sketch: Sketch::default(),
            };
            game.scene().each::<Graphic>(blend, |_, &graphic, place| view.draw_list.push((graphic, place)));
            self.block.iter().for_each(|block| block.dress(&mut view));
            if let Some(ghost) = ghost {
                haunt(&mut view, game, ghost, blend);
            }
            guides::sketch(&mut view, game, column as usize, blend, settings.assists.landing_shadow);
            sun_glare(&mut view, game.tuning().earth_radius);
            self.effects.sketch(&mut view.sketch.in_world);
            debug.sketch(&mut view, game.scene(), blend);
            view
        });
        views.collect()
    }
}

/// The Sun's disc and rays, which Earth and the tower can hide, and a glare over them, which only Earth can.
fn sun_glare(view: &mut View, earth_radius: f32) {
    const DISTANCE: f32 = 3000.0;
    let (eye, rotation) = (view.camera.eye, view.camera.rotation);
    let (centre, white) = (eye + view.sun * DISTANCE, Ink::light(1.0, 0.97, 0.9));
    for (size, ink) in [(0.035, white.faded(4.0)), (0.11, white.faded(0.8))] {
        view.sketch.in_world.glow(centre, size * DISTANCE, ink);
    }
    for ray in 0..8 {
        let (sin, cos) = (ray as f32 * std::f32::consts::FRAC_PI_4 + 0.3).sin_cos();
        let tip =
            centre + rotation * Vec3::new(cos, sin, 0.0) * DISTANCE * if ray % 2 == 0 { 0.2 } else { 0.1 };
        view.sketch.in_world.taper([centre, tip], [7.0, 0.0], white.faded(0.3));
    }
    let clearance = (eye - view.sun * eye.dot(&view.sun).min(0.0)).norm() / earth_radius;
    view.sketch.on_top.glow(
        centre,
        0.4 * DISTANCE,
        Ink::light(1.0, 0.75, 0.5).faded(0.3 * smoothstep(0.98, 1.06, clearance)),
    );
}

/// Adds the ghost's cubes, pale and to one side.
fn haunt(view: &mut View, game: &Game, ghost: &Game, blend: f32) {
    let offset = game.scene().world_during(game.sites()[0].fleet.orbit.object, blend).rotation * GHOST_OFFSET;
    let mut pale = Graphic::tinted(BuiltinModel::Block, Vec3::new(0.7, 0.9, 1.0));
    pale.material.opacity = 0.3;
    let blocks = [BuiltinModel::Block, BuiltinModel::HeavyBlock].map(MeshHandle::from);
    ghost.scene().each::<Rigidbody3D>(blend, |object, _, mut place| {
        if ghost.scene().get::<Graphic>(object).is_some_and(|graphic| blocks.contains(&graphic.mesh)) {
            place.position += offset;
            view.draw_list.push((pale, place));
        }
    });
}
