use super::input::Control;
use super::session::Session;
use super::*;
use crate::game::{Bot, Game, Mode, Skill};

fn classic() -> App {
    App::new(Options { seed: Some(1), ..Options::default() }, Some(Mode::Classic))
}

#[test]
fn the_frame_rate_does_not_change_a_run() {
    let [slow, usual, fast] = [30.0, 60.0, 240.0].map(|rate| {
        let mut session = Session::new(Game::new(Mode::Classic, 3), Reporter::default());
        session.bots.push(Bot::new(Skill::Aims { error_ms: 25.0 }, 3, 0));
        while !session.game.is_over() {
            session.advance(1.0 / rate);
        }
        session.game.summary()
    });
    assert_eq!(slow.spawned, 10);
    assert_eq!([&slow, &usual], [&fast, &fast]);
}

#[test]
fn a_press_between_ticks_waits_for_the_next() {
    let mut app = classic();
    (0..150).for_each(|_| app.step());
    app.press(Control::Drop);
    app.advance(0.001);
    assert_eq!(app.session.game.summary().spawned, 0);
    app.advance(0.008);
    assert_eq!(app.session.game.summary().spawned, 1);
}

#[test]
fn a_long_stall_is_not_caught_up_on() {
    let mut app = classic();
    app.advance(60.0);
    assert_eq!(app.session.game.ticks_played(), 12);
}

#[test]
fn gizmo_pixels_appear_and_go() {
    let (mut app, mut offscreen) = (classic(), Offscreen::new([640, 360]).unwrap());
    let mut axis_pixels = |app: &mut App| {
        let picture = offscreen.picture(app).unwrap();
        let near = |wanted: [u8; 3]| {
            picture.pixels().filter(move |pixel| (0..3).all(|c| pixel[c].abs_diff(wanted[c]) < 12))
        };
        [[255, 38, 38], [38, 255, 38], [64, 115, 255]].map(|colour| near(colour).count())
    };
    let before = axis_pixels(&mut app);
    app.press(Control::Gizmos);
    let with = axis_pixels(&mut app);
    assert!((0..3).all(|axis| with[axis] > before[axis] + 10), "{before:?} became {with:?}");
    app.press(Control::Gizmos);
    assert_eq!(axis_pixels(&mut app), before);
}
