use crate::desktop::{Compositor, Desktop, RunningGame};
use crate::{assert_refused, program, scratch, scratch_with_samples};

#[test]
fn real_keys_play_classic_from_the_menu_and_quit() {
    let folder = scratch();
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "", "menu");
    desktop.press("Down Down Down Return");
    game.expect_screen("classic");
    desktop.press("space");
    assert_eq!(game.expect("spawned")["cube"], 1);
    desktop.press("g");
    assert_eq!(game.expect("gizmos")["on"], true);
    desktop.press("Escape");
    game.expect_screen("pause");
    desktop.press("Down Down Return");
    assert_eq!(game.expect("gizmos")["on"], false);
    desktop.press("Down Down Return");
    game.expect_screen("menu");
    desktop.press("Up Return");
    game.expect_clean_exit();
}

#[test]
fn the_window_survives_resizing_and_hiding_and_pauses_when_focus_goes() {
    let folder = scratch();
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "play classic", "classic");
    desktop.press("space");
    assert_eq!(game.expect("spawned")["cube"], 1);
    let window = "search --name ^Space.Elevator$";
    desktop.xdotool(&format!(
        "{window} windowsize 1 1 sleep 0.3 windowsize 1000 40 sleep 0.3 windowsize 500 360"
    ));
    desktop.xdotool(&format!("{window} windowunmap --sync"));
    game.expect_screen("pause");
    desktop.xdotool(&format!("{window} windowmap --sync windowfocus --sync"));
    desktop.press("Escape");
    game.expect_screen("classic");
}

#[test]
fn the_pointer_and_keys_play_a_mission_from_the_map() {
    let folder = scratch();
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "", "menu");
    desktop.press("Return");
    game.expect_screen("map");
    desktop.press("Return");
    game.expect_screen("earth-1");
    desktop.xdotool("sleep 0.4 mousemove 250 190 sleep 0.3 mousemove 254 190 sleep 0.3 click 4");
    game.expect("turned");
    desktop.xdotool("click 3");
    game.expect("turned");
    desktop.xdotool("click 1");
    assert_eq!(game.expect("spawned")["cube"], 1);
    desktop.press("z");
    game.expect("undone");
    desktop.press("Tab");
    game.expect("chose");
    desktop.press("Escape");
    game.expect_screen("pause");
    desktop.press("Up Up Return");
    game.expect_screen("map");
}

#[test]
fn a_watched_replay_reports_where_it_parts() {
    let folder = scratch();
    crate::files::record_a_replay_that_parts_at_100(&folder);
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "replay parting.replay", "replay");
    assert_eq!(game.expect("diverged")["tick"], 100);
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
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "", "menu");
    desktop.press("Right Right Return");
    game.expect_screen("gallery");
    desktop.press("Return");
    game.expect_screen("unit-circle");
    // From the point at 40° to the top of the circle.
    desktop.xdotool(
        "sleep 0.6 mousemove 102 142 sleep 0.4 mousedown 1 sleep 0.4 mousemove 67 126 sleep 0.4 mouseup 1",
    );
    let change = game.expect("set");
    assert_eq!(change["name"], "angle_deg");
    assert!((change["value"].as_f64().unwrap() - 90.0).abs() < 6.0, "{change}");
    desktop.press("Next");
    game.expect_screen("bullet-patterns");
    desktop.press("Escape");
    game.expect_screen("gallery");
    desktop.press("Escape");
    game.expect_screen("menu");
}

#[test]
fn a_model_goes_from_the_viewer_to_sandbox_and_back() {
    let folder = scratch_with_samples("models");
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "view crate.obj", "view");
    desktop.press("Down Down Right");
    assert_eq!(game.expect("gizmos")["on"], true);
    desktop.press("Up Up Up Return");
    game.expect_screen("sandbox");
    desktop.press("Up Up Return");
    game.expect_screen("view");
    desktop.press("Escape");
    game.expect_screen("sandbox");
    desktop.xdotool("sleep 0.4 mousemove 474 15 sleep 0.4 click 1");
    game.expect_screen("pause");
}

#[test]
fn a_run_plays_on_under_wayland() {
    let folder = scratch();
    let compositor = Compositor::new(&folder);
    let game =
        RunningGame::start(program(&folder, "play classic").env("WAYLAND_DISPLAY", &compositor.socket));
    game.expect_screen("classic");
    // Time passes only as frames are drawn, and the first meteor crosses the sky in 2.6 s.
    assert_eq!(game.expect("burned_up")["tick"], 1 + 312);
}
