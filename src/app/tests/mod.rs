#[cfg(target_os = "linux")]
mod drawn;

use winit::keyboard::KeyCode;

use super::*;
use crate::audio::Sound;
use crate::game::{Mode, Outcome, Skill};
use crate::storage::{Input, PadButton};
use crate::ui::{Action, Screen};

const SPACE: Input = Input::Key(KeyCode::Space);

fn playing(mode: Mode) -> App {
    App::new(Options { seed: Some(1), ..Options::default() }, Start::Play(mode))
}

fn sample_model() -> std::path::PathBuf {
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/models/crate.obj").into()
}

/// Also waits until it has been read.
fn drop_file(app: &mut App, path: &std::path::Path) {
    app.take_file(path);
    while app.reading.is_some() {
        app.advance(0.0);
    }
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
fn a_dropped_system_opens_in_the_nbody_demo() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut app =
        App::new(Options { data_dir: Some(folder.path().into()), ..Options::default() }, Start::Gallery);
    let ball = |x| format!(r#"{{"mass": 1, "density": 1, "position": [{x}, 0], "velocity": [0, 0]}}"#);
    let file = folder.path().join("pair.json");
    drop_file(&mut app, &file);
    assert!(app.notices.current().unwrap().0.contains("pair.json") && app.screen == Screen::Gallery);
    std::fs::write(&file, format!(r#"{{"g": 1, "bodies": [{}, {}]}}"#, ball(0), ball(1))).unwrap();
    drop_file(&mut app, &file);
    assert_eq!(app.exhibit.unwrap().orbits().unwrap().system.bodies().len(), 2);
}

#[test]
fn a_dropped_model_becomes_the_block_but_never_ends_a_scored_run() {
    let mut app = playing(Mode::Classic);
    drop_file(&mut app, &sample_model());
    assert!(app.session.game.mode() == Mode::Classic && app.notices.current().is_some());

    app.act(Action::ToTitle);
    drop_file(&mut app, &sample_model());
    (0..60).for_each(|_| app.step());
    assert_eq!((app.screen, app.session.game.sandbox().unwrap().cube_count()), (Screen::Playing, 100));
    // The crate is a box, so it is scaled to the volume of one cube.
    let masses = |app: &App| {
        Vec::from_iter(app.session.game.scene().physics().awake_bodies().map(|(_, body)| body.mass))
    };
    assert!(
        masses(&app).iter().all(|mass| (mass - 1.0).abs() < 0.01)
            && app.session.game.tuning().block.is_some()
    );
    assert!(app.session.replay().verify(|_| {}).is_ok());

    app.act(Action::ViewBlock);
    drop_file(&mut app, &sample_model());
    assert_eq!(app.screen, Screen::Viewer);
    app.act(Action::UseCubes);
    assert_eq!(app.session.game.tuning().block, None);
}
