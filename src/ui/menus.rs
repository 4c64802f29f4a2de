//! The title and pause menus, and the small screens beside them.

use egui::{Align2, Id, RichText, Ui, vec2};

use super::theme::{self, ACCENT, TEXT};
use super::widgets::{ITEM_HEIGHT, Menu, card, heading, scrolling, shade};
use super::{Action, Screen};
use crate::game::{Level, Mode};

pub(crate) fn title(ui: &Ui) -> Option<Action> {
    let area = ui.content_rect();
    shade(ui.painter(), [area.left_top(), area.left_bottom()], vec2(560.0, 0.0));
    let play = |mode: Mode| (mode.title(), mode.pitch(), Action::Play(mode));
    let items = [
        play(Mode::Ascent),
        play(Mode::Classic),
        play(Mode::Endless),
        play(Mode::Daily),
        (Mode::Versus.title(), Mode::Versus.pitch(), Action::Open(Screen::Opponent)),
        play(Mode::Sandbox),
        ("Demos", "Maths and physics that you can drag, measure and check.", Action::Open(Screen::Gallery)),
        (
            "Best runs",
            "Your best of each mode, with their replays.",
            Action::Open(Screen::BestRuns(Mode::Ascent)),
        ),
        ("Settings", "Assists, access, sound and controls.", Action::Open(Screen::Settings)),
        ("Credits", "Where the imagery, the stars and the type come from.", Action::Open(Screen::Credits)),
        ("Quit", "", Action::Quit),
    ];
    let height = area.height();
    // At a large interface scale the menu closes up, so that all of it stays in view.
    let (logo, gap, row) = if height < 620.0 { (30.0, 8.0, 28.0) } else { (58.0, 26.0, ITEM_HEIGHT) };
    let area =
        egui::Area::new(Id::unique("title")).fade_in(false).anchor(Align2::LEFT_CENTER, vec2(60.0, 0.0));
    let shown = area.show(ui.ctx(), |ui| {
        ui.set_width(300.0);
        scrolling(ui, height - 16.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (word, colour) in [("SPACE", TEXT), ("ELEVATOR", ACCENT)] {
                ui.label(
                    RichText::new(word)
                        .font(theme::display(logo))
                        .color(colour)
                        .line_height(Some(0.93 * logo)),
                );
            }
            ui.add_space(gap);
            let mut pitch = "";
            let chosen = Menu::show(ui, |menu| {
                menu.item_height = row;
                for (label, line, action) in items {
                    pitch = if menu.item(label, action) { line } else { pitch };
                }
            });
            let (space, _) = ui.allocate_exact_size(vec2(280.0, 54.0), egui::Sense::hover());
            let text = ui.painter().layout(pitch.into(), theme::body(15.0), ACCENT, space.width());
            ui.painter().galley(space.min + vec2(14.0, 14.0), text, ACCENT);
            chosen
        })
    });
    shown.inner
}

pub(crate) fn opponent(ui: &Ui) -> Option<Action> {
    card(ui, "opponent", Align2::CENTER_CENTER, 320.0, |ui| {
        heading(ui, "Versus", TEXT);
        ui.weak(Mode::Versus.pitch());
        Menu::show(ui, |menu| {
            menu.item("Two players", Action::PlayVersus(None));
            for (label, level) in
                [("Easy bot", Level::Easy), ("Medium bot", Level::Medium), ("Hard bot", Level::Hard)]
            {
                menu.item(label, Action::PlayVersus(Some(level)));
            }
            menu.item("Back", Action::Back);
        })
    })
}

pub(crate) fn pause(ui: &Ui, gizmos: bool) -> Option<Action> {
    card(ui, "pause", Align2::CENTER_CENTER, 300.0, |ui| {
        heading(ui, "Paused", TEXT);
        Menu::show(ui, |menu| {
            menu.item("Resume", Action::Back);
            menu.item("Restart", Action::Restart);
            menu.item(if gizmos { "Axis gizmos: on" } else { "Axis gizmos: off" }, Action::ToggleGizmos);
            menu.item("Settings", Action::Open(Screen::Settings));
            menu.item("Menu", Action::ToTitle);
        })
    })
}

pub(crate) fn credits(ui: &Ui) -> Option<Action> {
    card(ui, "credits", Align2::CENTER_CENTER, 560.0, |ui| {
        heading(ui, "Credits", TEXT);
        for line in include_str!("../../assets/CREDITS.md").lines().skip(1).filter(|line| !line.is_empty()) {
            // The file names in brackets mean nothing to a player.
            let prose: String = line
                .trim_start_matches("- ")
                .split(" (`")
                .map(|part| part.rsplit("`)").next().unwrap_or(part))
                .collect();
            ui.label(prose);
        }
        Menu::show(ui, |menu| {
            menu.item("Back", Action::Back);
        })
    })
}
