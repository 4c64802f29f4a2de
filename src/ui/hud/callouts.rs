//! Words that float up beside what has just happened.

use egui::{Align2, Color32, vec2};

use super::Pane;
use crate::game::{Attack, Event, EventKind, RunView};
use crate::math::Vec3;
use crate::ui::captions;
use crate::ui::theme::{self, ACCENT, ALERT, GOLD, TEXT};
use crate::words::tr;

const SHOWN_SECONDS: f32 = 1.3;

struct Callout {
    player: usize,
    text: String,
    colour: Color32,
    position: Vec3,
    age: f32,
}

#[derive(Default)]
pub(super) struct Callouts(Vec<Callout>);

impl Callouts {
    pub(super) fn show_event(&mut self, run: RunView, event: &Event) {
        let (text, colour) = match event.kind {
            EventKind::Perfect { streak: 1, .. } => (tr("Perfect").into(), GOLD),
            EventKind::Perfect { streak, .. } => (tr!("Perfect ×{streak}", streak), GOLD),
            EventKind::Early { .. } => (tr("Early").into(), TEXT),
            EventKind::Late { .. } => (tr("Late").into(), TEXT),
            EventKind::Lost { .. } => ("−1".into(), ALERT),
            EventKind::SpareEarned => (tr("Spare cube!").into(), ACCENT),
            EventKind::Attacked { attack } => {
                (tr!("Sent: {attack}", attack = captions::attack(attack.unwrap_or(Attack::Meteor))), ALERT)
            }
            EventKind::Anchored { payload: Some(payload), .. } => {
                (tr!("{tonnes} banked", tonnes = captions::tonnes(payload)), GOLD)
            }
            EventKind::Spilled { payload } => {
                (tr!("{tonnes} spilled", tonnes = captions::tonnes(payload)), ALERT)
            }
            EventKind::Braced => (tr("Braced").into(), ACCENT),
            EventKind::Misfired => (tr("Zap wasted").into(), ALERT),
            _ => return,
        };
        if run.mission().is_some() {
            return;
        }
        // A perfect drop's word waits where the cube will land.
        let site = run.site(event.player);
        let position = match event.kind {
            EventKind::Perfect { .. } => site.top() + site.ground().up(site.top()),
            _ => event.position,
        };
        self.0.push(Callout { player: event.player, text, colour, position, age: 0.0 });
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|callout| {
            callout.age += seconds;
            callout.age < SHOWN_SECONDS
        });
    }

    pub(super) fn draw(&self, pane: &Pane, reduced_motion: bool) {
        for callout in self.0.iter().filter(|callout| callout.player == pane.player) {
            let Some(spot) = pane.locate(callout.position) else { continue };
            let size = if pane.form.is_compact() { 18.0 } else { 23.0 };
            let mut plate = pane.tag(&[(&callout.text, theme::display(size), callout.colour)]);
            plate.opacity = ((SHOWN_SECONDS - callout.age) * 3.0).min(1.0);
            let rise = if reduced_motion { 0.0 } else { 14.0 * callout.age };
            pane.pin(
                &plate,
                Align2::LEFT_CENTER,
                spot + vec2(0.75 * pane.cube_width(callout.position) + 8.0, -rise),
            );
        }
    }
}
