//! The tools that stay up during free play.

use egui::{Align2, Ui};

use super::{Play, Viewer};
use crate::app::screen::Go;
use crate::app::shared::Shared;
use crate::game::{Command, GRAVITY_RANGE, RunView, SandboxAction};
use crate::physics::{GravityAttractor, GravityLaw};
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Menu, card, card_reach, grouped, heading};

const WIDTH: f32 = 250.0;
const LIGHT_RAIN: u16 = 100;
const HEAVY_RAIN: u16 = 1000;
const RING: u16 = 300;

enum Choice {
    Send(Command),
    StepOneTick,
    Go(Go),
}

pub(super) fn show(ui: &Ui, play: &mut Play, shared: &mut Shared) -> Option<Go> {
    let (run, mut transport) = (play.session.game().view(), play.session.transport);
    let choice = card(ui, "sandbox", Align2::RIGHT_TOP, WIDTH, |ui| {
        let (count, is_model) = (run.unscored_pieces() as u64, run.scenario().pieces.block.is_some());
        let title = match (is_model, count) {
            (false, 1) => "1 cube".into(),
            (true, 1) => "1 block".into(),
            (false, _) => format!("{} cubes", grouped(count)),
            (true, _) => format!("{} blocks", grouped(count)),
        };
        heading(ui, &title, TEXT);
        Menu::show(ui, |menu| {
            piece_rows(menu, is_model);
            gravity_rows(menu, run);
            menu.caption("CLOCK");
            if transport.rows(menu) {
                menu.choose(Choice::Go(Go::Stay));
            }
            menu.action("Step one tick", "", || Choice::StepOneTick);
            model_rows(menu, run, shared);
        })
    });
    play.session.transport = transport;
    play.session.stage.edit_room(|room| room.covered_right = card_reach(WIDTH) / ui.content_rect().width());
    match choice? {
        Choice::Send(sent) => play.command(shared, |command| {
            command.players[0].drop |= sent.players[0].drop;
            command.sandbox = sent.sandbox.or(command.sandbox);
        }),
        Choice::StepOneTick => {
            play.session.transport.frozen = true;
            play.session.step(shared);
        }
        Choice::Go(go) => return Some(go),
    }
    Some(Go::Stay)
}

fn send(action: SandboxAction) -> Choice {
    Choice::Send(Command { sandbox: Some(action), ..Command::default() })
}

fn piece_rows(menu: &mut Menu<Choice>, is_model: bool) {
    for pieces in [LIGHT_RAIN, HEAVY_RAIN] {
        let count = grouped(pieces.into());
        let label = if is_model { format!("Rain {count} blocks") } else { format!("Rain {count} cubes") };
        menu.action(&label, "", || send(SandboxAction::Rain(pieces)));
    }
    menu.action(&format!("Throw {RING} into orbit"), "", || send(SandboxAction::Orbit(RING)));
    menu.action("Launch a meteor", "", || send(SandboxAction::Meteor));
    let label = if is_model { "Drop the satellite's block" } else { "Drop the satellite's cube" };
    menu.action(label, "", || Choice::Send(Command::default().with_drop()));
    menu.action("Clear", "", || send(SandboxAction::Clear));
}

fn gravity_rows(menu: &mut Menu<Choice>, run: RunView) {
    menu.caption("GRAVITY");
    let GravityAttractor { law, strength, .. } = run.site(0).gravity();
    let (name, other) = match law {
        GravityLaw::Constant => ("constant", GravityLaw::InverseSquare),
        GravityLaw::InverseSquare => ("1 / r²", GravityLaw::Constant),
    };
    if menu.stepper("Law", name) != 0 {
        menu.choose(send(SandboxAction::Gravity { law: other, strength }));
    }
    // The strength moves in quarters of the planet's own.
    let quarter = run.scenario().planets[run.scenario().sites[0].planet].gravity / 4.0;
    let step = menu.stepper("Strength", &format!("{strength:.2}")) as f32;
    let strength = (((strength / quarter).round() + step) * quarter).max(0.0);
    if step != 0.0 && GRAVITY_RANGE.contains(&strength) {
        menu.choose(send(SandboxAction::Gravity { law, strength }));
    }
}

fn model_rows(menu: &mut Menu<Choice>, run: RunView, shared: &mut Shared) {
    menu.caption("YOUR MODEL");
    let Some(model) = shared.options.block.clone() else {
        menu.ui.weak(match shared.window_takes_files {
            true => "Drop an OBJ file on the window, and it takes the cube's place.",
            false => "To use it in place of the cube, start with: play sandbox --block FILE.obj",
        });
        return;
    };
    menu.ui.add(egui::Label::new(&model.file_name).truncate());
    let warnings = match model.facts.warnings.len() {
        0 => String::new(),
        1 => "1 warning".into(),
        count => format!("{count} warnings"),
    };
    menu.action("View it", &warnings, || Choice::Go(Go::push(Viewer::new(model))));
    menu.action("Go back to cubes", "", || {
        shared.options.block = None;
        Choice::Go(Go::reset(Play::new(run.scenario().mode, shared)))
    });
}
