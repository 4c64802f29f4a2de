//! How a run is shown: the camera, the effects that follow its events, guides and debug drawing.
//! It reads the game and never changes it.

mod debug;
mod director;
mod effects;
mod guides;

pub use debug::DebugView;
pub use director::Director;
use effects::Effects;

use crate::game::{Event, Game};
use crate::math::Vec3;
use crate::render::gl::Viewport;
use crate::render::{Sketch, View};
use crate::scene::Graphic;

pub struct Stage {
    /// One for each player.
    pub directors: Vec<Director>,
    effects: Effects,
}

impl Stage {
    pub fn new(game: &Game) -> Self {
        let directors = (0..game.sites().len()).map(|player| Director::new(game, player)).collect();
        Self { directors, effects: Effects::new(game.seed()) }
    }

    pub fn show_event(&mut self, event: &Event) {
        self.effects.show_event(event);
    }

    /// `blend` is how far the clock is into the next tick.
    pub fn advance(&mut self, game: &Game, blend: f32, seconds: f32) {
        self.directors.iter_mut().for_each(|director| director.advance(game, blend, seconds));
        self.effects.advance(game.scene(), blend, seconds);
    }

    /// One view for each player, side by side in a picture of `size` pixels.
    pub fn views(&self, game: &Game, blend: f32, size: [u32; 2], debug: &DebugView) -> Vec<View> {
        let columns = self.directors.len() as u32;
        let edge = |column: u32| size[0] * column / columns;
        let views = self.directors.iter().zip(0..).map(|(director, column)| {
            let site = &game.sites()[column as usize];
            let mut view = View {
                camera: director.camera(),
                viewport: Viewport {
                    origin: [edge(column), 0],
                    size: [(edge(column + 1) - edge(column)).max(1), size[1]],
                },
                sun: Vec3::new(-0.74, 0.46, 0.49).normalize(),
                draw_list: Vec::new(),
                sketch: Sketch::default(),
            };
            game.scene().each::<Graphic>(blend, |_, &graphic, place| view.draw_list.push((graphic, place)));
            guides::sketch(&mut view, game, site, blend);
            self.effects.sketch(&mut view.sketch.in_world);
            debug.sketch(&mut view, game.scene(), blend);
            view
        });
        views.collect()
    }
}
