use winit::keyboard::KeyCode;

use super::*;
use crate::audio::Sound;
use crate::game::{Mode, Outcome, Skill};
use crate::storage::{Control, Input, PadButton};
use crate::ui::{Action, Screen};

const SPACE: Input = Input::Key(KeyCode::Space);

fn playing(mode: Mode) -> App {
    App::new(Options { seed: Some(1), ..Options::default() }, Start::Play(mode))
}

/// Plays with the keyboard, dropping at the best moment until `cubes` are out and at the worst after that.
fn play_by_key(app: &mut App, cubes: u32) {
    while app.screen == Screen::Playing {
        let spawned = app.session.game.sites()[0].tower.scorer.spawned();
        if app.session.game.approach(0).is_some_and(|approach| spawned >= cubes || approach.seconds < 0.004) {
            app.press(SPACE, 0);
        }
        app.step();
    }
}

#[test]
fn the_frame_rate_does_not_change_a_run() {
    let [slow, usual, fast] = [30.0, 60.0, 240.0].map(|rate| {
        let mut app = playing(Mode::Classic);
        app.session.hand_to_bot(Skill::Aims { error_ms: 25.0 });
        while !app.session.game.is_over() {
            app.advance(1.0 / rate);
        }
        app.session.game.summary()
    });
    assert_eq!(slow.spawned, 10);
    assert_eq!([&slow, &usual], [&fast, &fast]);
}

#[test]
fn a_press_between_ticks_waits_for_the_next() {
    let mut app = playing(Mode::Classic);
    app.press(SPACE, 0);
    app.advance(0.001);
    assert_eq!(app.session.game.summary().spawned, 0);
    app.advance(0.008);
    assert_eq!(app.session.game.summary().spawned, 1);
}

#[test]
fn a_long_stall_is_not_caught_up_on() {
    let mut app = playing(Mode::Classic);
    app.advance(60.0);
    assert!((1..=12).contains(&app.session.game.ticks_played()));
}

#[test]
fn a_daily_run_is_ranked_marked_if_assisted_and_comes_back_as_the_ghost() {
    let mut app = playing(Mode::Daily);
    assert!(app.session.moment().ghost.is_none());
    app.settings.assists.auto_zap = true;
    play_by_key(&mut app, 3);
    let summary = app.session.game.summary();
    assert_eq!((app.screen, summary.outcome, summary.score), (Screen::Results, Outcome::Lost, 3));
    let best = app.store.best_runs(Mode::Daily);
    assert_eq!((best.len(), &best[0].summary, best[0].assisted), (1, &summary, true));

    app.act(Action::Restart);
    (0..summary.ticks).for_each(|_| app.step());
    assert_eq!(app.session.moment().ghost.unwrap().summary(), summary);
}

#[test]
fn seeking_back_in_a_replay_reaches_the_same_state() {
    let mut app = playing(Mode::Classic);
    play_by_key(&mut app, 1);
    app.act(Action::WatchLast);
    (0..500).for_each(|_| app.step());
    let at_500 = app.session.game.summary();
    (0..300).for_each(|_| app.step());
    app.act(Action::Seek(500));
    while app.session.game.ticks_played() < 500 {
        app.advance(0.0);
    }
    assert_eq!(app.session.game.summary(), at_500);
}

#[test]
fn a_finished_run_is_recorded_at_once_and_a_late_tap_does_not_dismiss_it() {
    let folder = tempfile::TempDir::new().unwrap();
    let record = folder.path().join("run");
    let mut app = App::new(
        Options { seed: Some(5), record: Some(record.clone()), ..Options::default() },
        Start::Play(Mode::Classic),
    );
    play_by_key(&mut app, 1);
    assert_eq!(*crate::storage::read_replay(&record).unwrap().summary(), app.session.game.summary());
    app.press(Input::Pad(PadButton::East), 0);
    assert!(app.screen == Screen::Results && !app.is_for_interface(SPACE));
    [Action::ToTitle, Action::Play(Mode::Daily)].into_iter().for_each(|action| app.act(action));
    assert!(app.session.game.seed() > 20_000_000, "a date, not the seed given for Classic");
}

#[test]
fn approach_beeps_count_in_to_the_perfect_moment() {
    let mut app = playing(Mode::Ascent);
    app.settings.assists.approach_beeps = true;
    while !app.sounds.contains(&Sound::Beep { last: true }) {
        app.step();
    }
    assert!(app.sounds == [false, false, false, true].map(|last| Sound::Beep { last }));
    assert!(app.session.game.approach(0).unwrap().miss.abs() < 0.02);
}

#[test]
fn each_gamepad_drives_its_own_tower_in_versus() {
    let mut app = playing(Mode::Versus);
    (0..400).for_each(|_| app.step());
    app.press(Input::Pad(PadButton::South), 1);
    app.step();
    assert_eq!(
        app.session.game.sites().iter().map(|site| site.tower.scorer.spawned()).collect::<Vec<_>>(),
        [0, 1]
    );
}

#[test]
fn a_gamepad_walks_the_menus_and_rebinds_a_control() {
    use PadButton::{Down, East, Left, South, Start, Up, West};
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([250, 180]).unwrap());
    let mut press = |app: &mut App, buttons: &[PadButton]| {
        for &button in buttons {
            app.press(Input::Pad(button), 0);
            offscreen.picture(app).unwrap();
        }
    };
    press(&mut app, &[Start, Up, Up, South, Down, Down, Down, Left]);
    assert_eq!((app.screen, app.settings.assists.game_speed_percent), (Screen::Settings, 90));
    press(&mut app, &[Up, Up, Up, Up, Up, South, South, West, East, East, East]);
    assert_eq!(
        (app.screen, app.settings.bindings.control(Input::Pad(West))),
        (Screen::Playing, Some(Control::Drop))
    );
}

#[test]
fn a_dropped_system_opens_merges_aloud_and_saves_what_opens_again() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut app =
        App::new(Options { data_dir: Some(folder.path().into()), ..Options::default() }, Start::Gallery);
    let bodies = |app: &App| match &app.exhibit {
        Some(exhibit::Exhibit::Nbody(screen)) => screen.player.now.orbits.system.bodies().to_vec(),
        _ => Vec::new(),
    };
    let ball = |x| format!(r#"{{"mass": 1, "density": 1, "position": [{x}, 0], "velocity": [0, 0]}}"#);
    let file = folder.path().join("pair.json");
    app.take_file(&file);
    assert!(app.notices[0].contains("pair.json") && app.screen == Screen::Gallery);
    std::fs::write(&file, format!(r#"{{"g": 1, "bodies": [{}, {}]}}"#, ball(0), ball(1))).unwrap();
    app.take_file(&file);
    while bodies(&app).len() == 2 {
        app.advance(1.0 / 60.0);
    }
    assert!(app.sounds == [Sound::Merge { size: 1.0 }]);
    let merged = bodies(&app)[0];
    [Action::SaveSystem, Action::OpenDemo(23), Action::OpenSystem(0)]
        .into_iter()
        .for_each(|action| app.act(action));
    assert_eq!(bodies(&app), [crate::nbody::Body { id: 0, ..merged }]);
}

#[test]
fn gizmo_pixels_appear_and_go() {
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([640, 360]).unwrap());
    let mut axis_pixels = |app: &mut App| {
        let picture = offscreen.picture(app).unwrap();
        let near = |wanted: [u8; 3]| {
            picture.pixels().filter(move |pixel| (0..3).all(|c| pixel[c].abs_diff(wanted[c]) < 12))
        };
        [[255, 38, 38], [38, 255, 38], [64, 115, 255]].map(|colour| near(colour).count())
    };
    let before = axis_pixels(&mut app);
    app.press(Input::Key(KeyCode::KeyG), 0);
    let with = axis_pixels(&mut app);
    assert!((0..3).all(|axis| with[axis] > before[axis] + 10), "{before:?} became {with:?}");
    app.press(Input::Key(KeyCode::KeyG), 0);
    assert_eq!(axis_pixels(&mut app), before);
}

#[test]
fn a_press_is_on_screen_in_the_next_frame() {
    let mut offscreen = Offscreen::new([320, 180]).unwrap();
    let [idle, idle_again, pressed] = [false, false, true].map(|press| {
        let mut app = playing(Mode::Classic);
        (0..300).for_each(|_| app.step());
        if press {
            app.press(SPACE, 0);
        }
        app.advance(1.0 / 60.0);
        offscreen.picture(&mut app).unwrap()
    });
    assert!(idle == idle_again && idle != pressed);
}

#[test]
fn two_hundred_changes_of_screen_leak_nothing_and_upset_no_driver() {
    use crate::storage::Quality::{High, Low, Medium};
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([160, 90]).unwrap());
    let gpu = offscreen.gpu().clone();
    assert_eq!(gpu.complaints(), [""; 0]);
    let tour = [
        Action::Play(Mode::Versus),
        Action::Back,
        Action::Open(Screen::Settings),
        Action::Play(Mode::Sandbox),
        Action::Open(Screen::Gallery),
        Action::OpenDemo(8),
        Action::OpenDemo(23),
        Action::Play(Mode::Classic),
        Action::WatchLast,
        Action::Open(Screen::Credits),
    ];
    let mut go_round = |qualities: &[crate::storage::Quality]| {
        let changes = || {
            for (action, &quality) in
                qualities.iter().flat_map(|quality| tour.map(|action| (action, quality)))
            {
                app.settings.graphics.quality = quality;
                app.act(action);
                offscreen.draw(&mut app, 1.0).unwrap();
                app.sounds.clear();
            }
        };
        (allocation_counter::measure(changes).bytes_current, gpu.live_objects())
    };
    let (_, objects) = go_round(&[Low, Medium, High]);
    let (grown_bytes, objects_after) = go_round(&[[Low; 10].as_slice(), &[Medium; 5], &[High; 5]].concat());
    assert_eq!((objects_after, gpu.complaints()), (objects, Vec::new()));
    assert!(objects > 20 && grown_bytes < 50_000, "{grown_bytes} bytes");
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_cubes() {
    let mut offscreen = Offscreen::new([160, 90]).unwrap();
    let [few, many] = [100, 10_000].map(|cubes| {
        let mut app = playing(Mode::Sandbox);
        app.session.game.start_pile(cubes);
        offscreen.draw(&mut app, 1.0).unwrap();
        app.timings.draw_calls
    });
    assert!(few > 3 && few == many, "{few} and {many}");
}
