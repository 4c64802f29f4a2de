//! Tests that draw. They need EGL: elsewhere a context needs a window, and a window the main thread.

use super::*;
use crate::app::screens::Credits;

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
    press(&mut app, &[Start, Up, Up, South, Down, Down, Down, Down, Left]);
    assert_eq!((&*app.screen(), app.shared.settings.assists.game_speed_percent), ("settings", 90));
    press(&mut app, &[Up, Up, Up, Up, Up, Up, South, South, West, East, East, East]);
    assert_eq!(
        (&*app.screen(), app.shared.settings.bindings.control(Input::Pad(West))),
        ("classic", Some(Control::Drop))
    );
}

#[test]
fn the_sandbox_panel_rains_blocks_and_goes_back_to_cubes() {
    use PadButton::{South, Up};
    let options = Options {
        block: Some(UserModel::read(&sample_model(), &Default::default()).unwrap()),
        ..Options::default()
    };
    let (mut app, mut offscreen) =
        (App::new(options, Start::Play(Mode::Sandbox)), Offscreen::new([250, 180]).unwrap());
    let mut press = |app: &mut App, button| {
        offscreen.picture(app).unwrap();
        app.step();
        app.press(Input::Pad(button), 0);
        offscreen.picture(app).unwrap();
    };
    press(&mut app, South);
    app.step_times(60);
    assert_eq!(app.run().unscored_pieces(), 200);
    press(&mut app, Up);
    press(&mut app, South);
    assert_eq!((app.run().unscored_pieces(), &app.run().scenario().pieces.block), (0, &None));
}

#[test]
fn a_gamepad_works_the_replay_bar_and_presses_in_one_frame_all_count() {
    use PadButton::{Left, Right, South, Up};
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([250, 180]).unwrap());
    app.step_times(2000);
    app.start(Start::Replay(Box::new(app.replay())));
    for (buttons, seconds) in [([South, Right, Right, Up].as_slice(), 10), (&[Left], 5)] {
        for &button in buttons {
            app.press(Input::Pad(button), 0);
        }
        offscreen.picture(&mut app).unwrap();
        app.repeat_until(|app| app.game().ticks_played() == seconds * 120, |app| app.advance(0.0));
    }
    assert!(app.session().transport.frozen && app.session().transport.speed == 2.0);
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
        app.step_times(300);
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
    use crate::render::Quality::{High, Low, Medium};
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([160, 90]).unwrap());
    app.shared.options.block = Some(UserModel::read(&sample_model(), &Default::default()).unwrap());
    let gpu = offscreen.gpu().clone();
    assert_eq!(gpu.take_errors(), [""; 0]);
    fn open_demo(app: &mut App, index: usize) {
        let demo = crate::demos::all().nth(index).unwrap();
        app.start(Start::Demo(SetUp::of(demo)));
    }
    let tour: [fn(&mut App); 10] = [
        |app| app.start(Start::Play(Mode::Versus)),
        App::pause,
        |app| app.go(Go::push(SettingsMenu)),
        |app| app.start(Start::Play(Mode::Sandbox)),
        |app| app.start(Start::View(app.shared.options.block.clone().unwrap())),
        |app| open_demo(app, 8),
        |app| open_demo(app, 23),
        |app| app.start(Start::Play(Mode::Classic)),
        |app| app.start(Start::Replay(Box::new(app.replay()))),
        |app| app.go(Go::push(Credits)),
    ];
    let mut go_round = |qualities: &[crate::render::Quality]| {
        let changes = || {
            for (change, &quality) in
                qualities.iter().flat_map(|quality| tour.map(|change| (change, quality)))
            {
                app.shared.settings.graphics.quality = quality;
                change(&mut app);
                offscreen.draw(&mut app, 1.0).unwrap();
                app.shared.sounds.clear();
            }
        };
        (allocation_counter::measure(changes).bytes_current, gpu.live_objects())
    };
    let (_, objects) = go_round(&[Low, Medium, High]);
    let (grown_bytes, objects_after) = go_round(&[[Low; 10].as_slice(), &[Medium; 5], &[High; 5]].concat());
    assert_eq!((objects_after, gpu.take_errors()), (objects, Vec::new()));
    assert!(objects > 20 && grown_bytes < 50_000, "{grown_bytes} bytes");
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_cubes() {
    let mut offscreen = Offscreen::new([160, 90]).unwrap();
    let [few, many] = [100, 10_000].map(|cubes| {
        let mut app = playing(Mode::Sandbox);
        app.session_mut().unwrap().game_mut().start_pile(cubes);
        offscreen.draw(&mut app, 1.0).unwrap();
        app.timings.draw_calls
    });
    assert!(few > 3 && few == many, "{few} and {many}");
}
