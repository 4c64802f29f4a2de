//! Links, the clipboard and the system's file dialogs, in a real window.

use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use crate::desktop::{Desktop, RunningGame, wait_for};
use crate::{scratch, scratch_with_samples};

/// Stands in for the program that shows file dialogs, as if the user always chose `name`.
fn always_choose(folder: &TempDir, name: &str) {
    let zenity = folder.path().join("zenity");
    std::fs::write(&zenity, format!("#!/bin/sh\necho '{}'\n", folder.path().join(name).display())).unwrap();
    std::fs::set_permissions(zenity, PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn a_link_is_opened_copied_and_pasted() {
    let (desktop, folder) = (Desktop::new(), scratch());
    let game = desktop.open(&folder, "open https://example.org/game/#play=sandbox&seed=7", "sandbox");
    desktop.press("Escape");
    game.expect_screen("pause");
    desktop.xdotool("sleep 0.4 mousemove 362 137 sleep 0.4 click 1");
    wait_for("nothing was copied", || desktop.clipboard().ends_with("#play=sandbox&seed=7").then_some(()));
    desktop.put_pointer_away();
    desktop.press("Up Return");
    game.expect_screen("menu");
    desktop.press("ctrl+v");
    game.expect_screen("sandbox");
}

#[test]
fn a_dialog_opens_a_replay_and_another_saves_it() {
    let (desktop, folder) = (Desktop::new(), scratch_with_samples("replay-v1"));
    let game = desktop.open(&folder, "", "menu");
    always_choose(&folder, "classic.replay");
    desktop.press("Up Up Up Return");
    game.expect_screen("replay");
    always_choose(&folder, "copy.replay");
    desktop.press("Escape Down Down Down Return");
    wait_for("nothing was saved", || folder.path().join("copy.replay").exists().then_some(()));
    let [first, copy] = ["classic", "copy"]
        .map(|name| crate::program(&folder, &format!("verify {name}.replay")).output().unwrap());
    assert!(copy.status.success() && copy.stdout == first.stdout);
}

/// Stands the first two pieces of the blank mission on its pad, the second on end.
fn win(desktop: &Desktop, game: &RunningGame) {
    desktop.press("space");
    game.expect("spawned");
    desktop.press("Up space");
    assert_eq!(game.expect("finished")["outcome"], "won");
    game.expect_screen("results");
}

#[test]
fn a_mission_is_made_from_nothing_outlives_a_kill_is_won_and_opens_in_a_fresh_profile() {
    let (desktop, folder, friend) = (Desktop::new(), scratch(), scratch());
    let click = |x: u32, y: u32| desktop.xdotool(&format!("sleep 0.5 mousemove {x} {y} sleep 0.5 click 1"));
    let saved = || std::fs::read_to_string(folder.path().join("workshop.json")).unwrap_or_default();
    let killed = desktop.open(&folder, "", "menu");
    desktop.press(&format!("{} Return", "Up ".repeat(9)));
    killed.expect_screen("editor");
    click(397, 118);
    desktop.press("2 Return");
    click(328, 238);
    wait_for("the edits were not saved", || {
        (saved().contains("girders") && saved().contains("{ at = 0, width = 2 }")).then_some(())
    });
    desktop.press("ctrl+z");
    wait_for("the girder was not undone", || (!saved().contains("girders")).then_some(()));
    drop(killed);

    // The notice that there is no sound device would lie over the buttons.
    let game = desktop.open(&folder, "mission edit --mute", "editor");
    click(224, 15);
    game.expect("screen");
    desktop.put_pointer_away();
    win(&desktop, &game);
    desktop.press("Return");
    game.expect_screen("editor");
    click(315, 128);
    let link =
        wait_for("nothing was copied", || Some(desktop.clipboard()).filter(|link| link.contains("&file=")));
    drop(game);

    let id = link.split(['=', '&']).nth(1).unwrap();
    let game = desktop.open(&friend, &format!("open {link}"), id);
    win(&desktop, &game);
}
