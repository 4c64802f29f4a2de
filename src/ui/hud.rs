//! What is written over a run.

use egui::{Align2, Color32, Painter, Rect, pos2, vec2};

use super::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use super::widgets::{pill, shadowed};
use crate::game::{Event, EventKind, Game};
use crate::math::Vec3;
use crate::render::Camera;

const CALLOUT_SECONDS: f32 = 1.2;

/// A word that floats up from a point in the world.
struct Callout {
    player: usize,
    text: String,
    colour: Color32,
    position: Vec3,
    age: f32,
}

#[derive(Default)]
pub struct Hud {
    callouts: Vec<Callout>,
}

impl Hud {
    pub fn show_event(&mut self, event: &Event) {
        let (text, colour) = match event.kind {
            EventKind::Perfect { streak: 1, .. } => ("Perfect".into(), GOLD),
            EventKind::Perfect { streak, .. } => (format!("Perfect ×{streak}"), GOLD),
            EventKind::Early { .. } => ("Early".into(), TEXT),
            EventKind::Late { .. } => ("Late".into(), TEXT),
            EventKind::Lost { .. } => ("−1".into(), ALERT),
            _ => return,
        };
        self.callouts.push(Callout {
            player: event.player,
            text,
            colour,
            position: event.position,
            age: 0.0,
        });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.callouts.retain_mut(|callout| {
            callout.age += seconds;
            callout.age < CALLOUT_SECONDS
        });
    }

    /// Draws one player's HUD in `area`, which `camera` fills.
    pub fn draw(&self, painter: &Painter, area: Rect, camera: &Camera, game: &Game, player: usize) {
        let tower = &game.sites()[player].tower;
        figure(painter, area.left_top() + vec2(28.0, 22.0), Align2::LEFT_TOP, "SCORE", tower.scorer.score());
        if let Some(left) = game.sites()[player].cubes_left(game.tuning()) {
            figure(painter, area.right_top() + vec2(-28.0, 22.0), Align2::RIGHT_TOP, "CUBES LEFT", left);
        }
        if tower.scorer.spawned() < 2 {
            let advice = "Press Space to drop the cube when it is over the tower.";
            pill(painter, area.center_bottom() - vec2(0.0, 70.0), advice, area.width() - 80.0, 1.0);
        }
        for callout in self.callouts.iter().filter(|callout| callout.player == player) {
            let Some(spot) = camera.locate(callout.position, area.aspect_ratio()) else { continue };
            let at = area
                .shrink(40.0)
                .clamp(area.lerp_inside(vec2(spot.x, spot.y)) + vec2(46.0, 50.0 - 26.0 * callout.age));
            let colour = callout.colour.gamma_multiply(((CALLOUT_SECONDS - callout.age) * 3.0).min(1.0));
            shadowed(painter, at, Align2::LEFT_CENTER, &callout.text, theme::display(22.0), colour);
        }
    }
}

fn figure(painter: &Painter, at: egui::Pos2, anchor: Align2, caption: &str, value: u32) {
    shadowed(painter, at, anchor, caption, theme::body(13.0), ACCENT);
    shadowed(painter, at + vec2(0.0, 14.0), anchor, &value.to_string(), theme::display(46.0), TEXT);
}

/// The small line of keys along the bottom.
pub fn key_help(painter: &Painter, area: Rect, text: &str) {
    shadowed(
        painter,
        pos2(area.left() + 28.0, area.bottom() - 16.0),
        Align2::LEFT_BOTTOM,
        text,
        theme::body(13.0),
        MUTED,
    );
}

/// A passing message at the top.
pub fn notice(painter: &Painter, area: Rect, text: &str, opacity: f32) {
    pill(painter, area.center_top() + vec2(0.0, 44.0), text, area.width() * 0.6, opacity);
}
