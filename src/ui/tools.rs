//! The panels that stay up during play: Sandbox's tools and a replay's transport.

use egui::{Align2, Ui};

use super::Action;
use super::runs::verdict;
use super::theme::TEXT;
use super::widgets::{Menu, card, clock_time, grouped, heading, seek_bar};
use crate::game::sandbox::GRAVITY_RANGE;
use crate::game::{Game, SandboxAction, TICKS_PER_SECOND, ticks};
use crate::physics::{GravityAttractor, GravityLaw};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK_SECONDS: f32 = 5.0;

/// How fast game time runs.
#[derive(Clone, Copy)]
pub(crate) struct Transport {
    pub speed: f32,
    pub frozen: bool,
}

fn time_rows(menu: &mut Menu, Transport { speed, frozen }: Transport) {
    if menu.stepper("Time", if frozen { "stopped" } else { "running" }) != 0 {
        menu.choose(Action::ToggleFrozen);
    }
    if let Some(speed) = menu.pick("Speed", &format!("{speed}×"), &SPEEDS, speed) {
        menu.choose(Action::SetSpeed(speed));
    }
}

/// What Sandbox drops.
#[derive(Clone, Copy)]
pub(crate) enum Dropping<'a> {
    Cubes { window_takes_files: bool },
    Model { name: &'a str, warnings: usize },
}

pub(crate) fn sandbox(
    ui: &Ui,
    cubes: usize,
    block: Dropping,
    gravity: GravityAttractor,
    transport: Transport,
) -> Option<Action> {
    card(ui, "sandbox", Align2::RIGHT_TOP, 250.0, |ui| {
        let noun = if matches!(block, Dropping::Model { .. }) { "block" } else { "cube" };
        heading(ui, &format!("{} {noun}{}", grouped(cubes as u64), if cubes == 1 { "" } else { "s" }), TEXT);
        Menu::show(ui, |menu| {
            for (label, action) in [
                (&*format!("Rain 100 {noun}s"), Action::Sandbox(SandboxAction::Rain(100))),
                (&format!("Rain 1,000 {noun}s"), Action::Sandbox(SandboxAction::Rain(1000))),
                ("Throw 300 into orbit", Action::Sandbox(SandboxAction::Orbit(300))),
                ("Launch a meteor", Action::Sandbox(SandboxAction::Meteor)),
                (&format!("Drop the satellite's {noun}"), Action::Drop),
                ("Clear", Action::Sandbox(SandboxAction::Clear)),
            ] {
                if menu.entry(label, "").clicked() {
                    menu.choose(action);
                }
            }
            menu.caption("GRAVITY");
            let GravityAttractor { law, strength, .. } = gravity;
            let (name, other) = match law {
                GravityLaw::Constant => ("constant", GravityLaw::InverseSquare),
                GravityLaw::InverseSquare => ("1 / r²", GravityLaw::Constant),
            };
            if menu.stepper("Law", name) != 0 {
                menu.choose(Action::Sandbox(SandboxAction::Gravity { law: other, strength }));
            }
            // Quarters of Earth's own.
            let step = menu.stepper("Strength", &format!("{strength:.2}")) as f32;
            let strength = (((strength / 9.81 * 4.0).round() + step) * 9.81 / 4.0).max(0.0);
            if step != 0.0 && GRAVITY_RANGE.contains(&strength) {
                menu.choose(Action::Sandbox(SandboxAction::Gravity { law, strength }));
            }
            menu.caption("CLOCK");
            time_rows(menu, transport);
            if menu.entry("Step one tick", "").clicked() {
                menu.choose(Action::StepOneTick);
            }
            block_rows(menu, block);
        })
    })
}

fn block_rows(menu: &mut Menu, block: Dropping) {
    menu.caption("YOUR MODEL");
    let (name, warnings) = match block {
        Dropping::Model { name, warnings } => (name, warnings),
        Dropping::Cubes { window_takes_files } => {
            menu.ui.weak(match window_takes_files {
                true => "Drop an OBJ file on the window, and it takes the cube's place.",
                false => "To use it in place of the cube, start with: play sandbox --block FILE.obj",
            });
            return;
        }
    };
    menu.ui.add(egui::Label::new(name).truncate());
    let warnings = match warnings {
        0 => String::new(),
        1 => "1 warning".into(),
        count => format!("{count} warnings"),
    };
    for (label, note, action) in
        [("View it", &*warnings, Action::ViewBlock), ("Go back to cubes", "", Action::UseCubes)]
    {
        if menu.entry(label, note).clicked() {
            menu.choose(action);
        }
    }
}

/// `position` is the tick on show, or the one being sought.
pub(crate) fn replay(
    ui: &Ui,
    game: &Game,
    position: u64,
    length: u64,
    transport: Transport,
) -> Option<Action> {
    card(ui, "replay", Align2::CENTER_BOTTOM, 380.0, |ui| {
        Menu::show(ui, |menu| {
            let time = |tick: u64| clock_time(tick as f64 / f64::from(TICKS_PER_SECOND));
            let step = menu.stepper(
                &if game.is_over() {
                    verdict(game).0.into()
                } else {
                    format!("{} replay", game.mode().title())
                },
                &format!("{} / {}", time(position), time(length)),
            );
            let stepped =
                position.saturating_add_signed(i64::from(step) * ticks(SEEK_SECONDS) as i64).min(length);
            let sought = seek_bar(menu.ui, menu.ui.available_width(), position as f64, [0.0, length as f64]);
            if let Some(tick) = sought.map(|tick| tick as u64).or((step != 0).then_some(stepped)) {
                menu.choose(Action::Seek(tick));
            }
            time_rows(menu, transport);
        })
    })
}
