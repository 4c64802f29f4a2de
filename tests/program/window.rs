use crate::desktop::{Desktop, Player};
use crate::{assert_refused, program, scratch, scratch_with_samples};

#[test]
fn real_keys_play_classic_from_the_menu_and_quit() {
    let folder = scratch();
    let player = Player::start(&folder, "", "menu");
    player.press("Down Return");
    player.expect_screen("classic");
    player.press("space");
    assert_eq!(player.expect("spawned")["cube"], 1);
    player.press("g");
    assert_eq!(player.expect("gizmos")["on"], true);
    player.press("Escape");
    player.expect_screen("pause");
    player.press("Down Down Return");
    assert_eq!(player.expect("gizmos")["on"], false);
    player.press("Down Down Return");
    player.expect_screen("menu");
    player.press("Up Return");
    player.expect_clean_exit();
}

#[test]
fn the_window_survives_resizing_and_hiding_and_pauses_when_focus_goes() {
    let folder = scratch();
    let player = Player::start(&folder, "play classic", "classic");
    player.press("space");
    assert_eq!(player.expect("spawned")["cube"], 1);
    let window = "search --name ^Space.Elevator$";
    player.desktop.xdotool(&format!(
        "{window} windowsize 1 1 sleep 0.3 windowsize 1000 40 sleep 0.3 windowsize 500 360"
    ));
    player.desktop.xdotool(&format!("{window} windowunmap --sync"));
    player.expect_screen("pause");
    player.desktop.xdotool(&format!("{window} windowmap --sync windowfocus --sync"));
    player.press("Escape");
    player.expect_screen("classic");
}

#[test]
fn an_old_driver_is_one_sentence() {
    let (desktop, folder) = (Desktop::new(), scratch());
    let mut command = program(&folder, "");
    command
        .env("DISPLAY", &desktop.display)
        .env("LIBGL_ALWAYS_SOFTWARE", "1")
        .env("MESA_GL_VERSION_OVERRIDE", "3.1");
    assert_refused(command.output().unwrap(), 1, "OpenGL 3.3");
}

#[test]
fn a_demo_opens_from_the_menu_answers_a_drag_and_closes() {
    let folder = scratch();
    let player = Player::start(&folder, "", "menu");
    player.press("Up Up Up Up Up Return");
    player.expect_screen("gallery");
    player.press("Return");
    player.expect_screen("unit-circle");
    // From the point at 40° to the top of the circle.
    player.desktop.xdotool(
        "sleep 0.6 mousemove 124 115 sleep 0.4 mousedown 1 sleep 0.4 mousemove 82 95 sleep 0.4 mouseup 1",
    );
    let change = player.expect("set");
    assert_eq!(change["name"], "angle_deg");
    assert!((change["value"].as_f64().unwrap() - 90.0).abs() < 6.0, "{change}");
    player.press("Next");
    player.expect_screen("bullet-patterns");
    player.press("Escape");
    player.expect_screen("gallery");
    player.press("Escape");
    player.expect_screen("menu");
}

#[test]
fn a_model_goes_from_the_viewer_to_sandbox_and_back() {
    let folder = scratch_with_samples("models");
    let player = Player::start(&folder, "view crate.obj", "view");
    player.press("Down Down Right");
    assert_eq!(player.expect("gizmos")["on"], true);
    player.press("Up Up Up Return");
    player.expect_screen("sandbox");
    player.press("Up Up Return");
    player.expect_screen("view");
    player.press("Escape");
    player.expect_screen("menu");
}
