//! The keyboard, the mouse, the monitor and the sound device, as the real window meets them.

use std::fs;

use crate::desktop::{Desktop, RunningGame, wait_for};
use crate::{program, scratch};

#[test]
fn alt_enter_switches_full_screen_and_no_shortcut_acts_as_its_plain_key() {
    let folder = scratch();
    let desktop = Desktop::new();
    let saves = |line: &str| {
        let settings = || fs::read_to_string(folder.path().join("settings.toml")).ok();
        wait_for(line, || settings().filter(|text| text.contains(line)));
    };
    let game = desktop.open(&folder, "", "menu");
    desktop.press("alt+Return");
    saves("fullscreen = true");
    desktop.press("ctrl+Return super+Return ctrl+Down Down Down Down Return");
    game.expect_screen("classic");
    drop(game);

    let game = desktop.open(&folder, "play versus", "versus");
    desktop.press("alt+Return");
    saves("fullscreen = false");
    desktop.press("alt+space ctrl+space super+Return ctrl+r g");
    let kinds = game.kinds_until("gizmos");
    assert!(!kinds.iter().any(|kind| kind == "spawned" || kind == "screen"), "{kinds:?}");
    desktop.press("Return");
    game.expect("spawned");
}

#[test]
fn a_right_click_works_its_control_and_a_right_drag_does_not() {
    let folder = scratch();
    fs::write(folder.path().join("settings.toml"), "bindings.gizmos = ['Right click']").unwrap();
    let desktop = Desktop::new();
    let game = desktop.open(&folder, "play classic", "classic");
    desktop.xdotool("sleep 0.4 mousemove 250 150 mousedown 3 mousemove 300 150 mousemove 250 150 mouseup 3");
    desktop.press("space");
    assert!(!game.kinds_until("spawned").contains(&"gizmos".into()));
    desktop.xdotool("mousedown 3 mousemove 252 151 mouseup 3");
    assert_eq!(game.expect("gizmos")["on"], true);
}

#[test]
fn the_first_window_fits_a_small_monitor() {
    let (desktop, folder) = (Desktop::new(), scratch());
    let game = RunningGame::start(
        program(&folder, "--mute").env("DISPLAY", &desktop.display).env("WINIT_X11_SCALE_FACTOR", "1.25"),
    );
    game.expect_screen("menu");
    let geometry = desktop.xdotool("search --sync --name ^Space.Elevator$ getwindowgeometry");
    // This is four fifths of the monitor's 1024 pixels, at 16:9.
    assert!(geometry.contains("819x461"), "{geometry}");
}

/// ALSA's `file` plugin stands in for a sound card: it writes to a pipe, and fails while the pipe is not there.
#[cfg(feature = "audio")]
#[test]
fn music_starts_when_a_device_appears_and_resumes_when_it_comes_back() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};
    use std::sync::mpsc;

    let (desktop, folder) = (Desktop::new(), scratch());
    let (configuration, card) = (folder.path().join("alsa.conf"), folder.path().join("card"));
    // ALSA opens a device by reading this file again, and finds no default while it is empty.
    let plugged_in = format!("pcm.default {{ type file; file {card:?}; slave.pcm {{ type null }} }}");
    fs::write(&configuration, "").unwrap();
    assert!(Command::new("mkfifo").arg(&card).status().unwrap().success());
    let mut command = program(&folder, "play classic --size 200x150");
    command.env("DISPLAY", &desktop.display).env("ALSA_CONFIG_PATH", &configuration);
    let (messages, standard_error) = std::io::pipe().unwrap();
    let _game = RunningGame::start(command.stderr(Stdio::from(standard_error)));
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(messages).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let says = |start: &str| wait_for(start, || lines.try_iter().find(|line| line.starts_with(start)));
    let replace_configuration = |text: &str| {
        let next = folder.path().join("next.conf");
        fs::write(&next, text).unwrap();
        fs::rename(next, &configuration).unwrap();
    };

    for _ in 0..2 {
        says("Sound is off");
        replace_configuration(&plugged_in);
        let card = card.clone();
        let listener = std::thread::spawn(move || {
            let (mut speaker, mut block) = (fs::File::open(card).unwrap(), [0; 4096]);
            let is_loud = |sample: &[u8]| f32::from_ne_bytes(sample.try_into().unwrap()).abs() > 0.01;
            while !block.chunks(4).any(is_loud) {
                speaker.read_exact(&mut block).unwrap();
            }
            speaker
        });
        says("Sound is on again");
        wait_for("no music was heard", || listener.is_finished().then_some(()));
        replace_configuration("");
        drop(listener.join().unwrap());
    }
}
