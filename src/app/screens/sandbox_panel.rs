//! The tools that stay up during free play.

use egui::{Align2, Ui};

use super::{Play, Viewer};
use crate::app::screen::{Errand, Go};
use crate::app::shared::Shared;
use crate::game::{Command, GRAVITY_RANGE, RunView, SandboxAction};
use crate::physics::{GravityAttractor, GravityLaw};
use crate::ui::form::{Form, Shape};
use crate::ui::theme::TEXT;
use crate::ui::widgets::{Card, Menu, grouped, heading, scrolling};
use crate::words::{fixed, tr, tr_as, trn};

const WIDTH: f32 = 270.0;
/// The part of an upright window's height that the panel takes.
const UPRIGHT_SHARE: f32 = 0.42;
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
    let mut card = Card::aside(ui, "sandbox", Align2::RIGHT_TOP, WIDTH).between_claims(ui);
    if Form::of(ui).shape() == Shape::Upright {
        card.bounds.min.y = card.bounds.bottom() - ui.content_rect().height() * UPRIGHT_SHARE;
    }
    let choice = card.show(ui, |ui, most_height| {
        let (count, is_model) = (run.unscored_pieces() as u64, run.scenario().pieces.block.is_some());
        let title = match is_model {
            false => trn!(count, "{count} cube", "{count} cubes", count = grouped(count)),
            true => trn!(count, "{count} block", "{count} blocks", count = grouped(count)),
        };
        heading(ui, &title, TEXT);
        let rows = |menu: &mut Menu<Choice>| {
            piece_rows(menu, is_model);
            gravity_rows(menu, run);
            menu.caption(tr("CLOCK"));
            if transport.rows(menu) {
                menu.choose(Choice::Go(Go::Stay));
            }
            menu.action(tr("Step one tick"), "", || Choice::StepOneTick);
            model_rows(menu, run, shared);
        };
        scrolling(ui, most_height - (ui.cursor().top() - ui.min_rect().top()), |ui| Menu::show(ui, rows))
    });
    play.session.transport = transport;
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
        let shown = grouped(pieces.into());
        let label = match is_model {
            true => trn!(pieces, "Rain {count} block", "Rain {count} blocks", count = shown),
            false => trn!(pieces, "Rain {count} cube", "Rain {count} cubes", count = shown),
        };
        menu.action(&label, "", || send(SandboxAction::Rain(pieces)));
    }
    menu.action(&tr!("Throw {number} into orbit", number = RING), "", || send(SandboxAction::Orbit(RING)));
    menu.action(tr("Launch a meteor"), "", || send(SandboxAction::Meteor));
    let label = if is_model { tr("Drop the satellite's block") } else { tr("Drop the satellite's cube") };
    menu.action(label, "", || Choice::Send(Command::default().with_drop()));
    menu.action(tr_as("remove every piece", "Clear"), "", || send(SandboxAction::Clear));
}

fn gravity_rows(menu: &mut Menu<Choice>, run: RunView) {
    menu.caption(tr("GRAVITY"));
    let GravityAttractor { law, strength, .. } = run.site(0).gravity();
    let (name, other) = match law {
        GravityLaw::Constant => (tr_as("law of gravity", "constant"), GravityLaw::InverseSquare),
        GravityLaw::InverseSquare => ("1 / r²", GravityLaw::Constant),
    };
    if menu.stepper(tr("Law"), name) != 0 {
        menu.choose(send(SandboxAction::Gravity { law: other, strength }));
    }
    // The strength moves in quarters of the planet's own.
    let quarter = run.scenario().planets[run.scenario().sites[0].planet].gravity / 4.0;
    let step = menu.stepper(tr_as("of gravity", "Strength"), &fixed(strength, 2)) as f32;
    let strength = (((strength / quarter).round() + step) * quarter).max(0.0);
    if step != 0.0 && GRAVITY_RANGE.contains(&strength) {
        menu.choose(send(SandboxAction::Gravity { law, strength }));
    }
}

fn model_rows(menu: &mut Menu<Choice>, run: RunView, shared: &mut Shared) {
    menu.caption(tr("YOUR MODEL"));
    let Some(model) = shared.options.block.clone() else {
        menu.action(tr("Open an OBJ file"), "", || Choice::Go(Go::Errand(Errand::OpenFile)));
        let may_drop = shared.window_takes_files && !Form::of(menu.ui).is_touch();
        menu.ui.weak(if may_drop {
            tr("Or drop one on the window. It takes the cube's place.")
        } else {
            tr("It takes the cube's place.")
        });
        return;
    };
    menu.ui.add(egui::Label::new(&model.file_name).truncate());
    let warnings = match model.facts.warnings.len() {
        0 => String::new(),
        count => trn!(count, "{count} warning", "{count} warnings"),
    };
    menu.action(tr("View it"), &warnings, || Choice::Go(Go::push(Viewer::new(model))));
    menu.action(tr("Go back to cubes"), "", || {
        shared.options.block = None;
        Choice::Go(Go::reset(Play::new(run.scenario().mode, shared)))
    });
}
