//! Tests that draw. They need EGL: elsewhere a context needs a window, and a window the main thread.

use super::*;
use crate::storage::Control;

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
    use crate::render::Quality::{High, Low, Medium};
    let (mut app, mut offscreen) = (playing(Mode::Classic), Offscreen::new([160, 90]).unwrap());
    app.options.block = Some(UserModel::read(&sample_model()).unwrap());
    let gpu = offscreen.gpu().clone();
    assert_eq!(gpu.take_errors(), [""; 0]);
    let tour = [
        Action::Play(Mode::Versus),
        Action::Back,
        Action::Open(Screen::Settings),
        Action::Play(Mode::Sandbox),
        Action::ViewBlock,
        Action::OpenDemo(8),
        Action::OpenDemo(23),
        Action::Play(Mode::Classic),
        Action::WatchLast,
        Action::Open(Screen::Credits),
    ];
    let mut go_round = |qualities: &[crate::render::Quality]| {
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
    assert_eq!((objects_after, gpu.take_errors()), (objects, Vec::new()));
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
