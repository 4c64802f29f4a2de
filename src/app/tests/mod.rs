#[cfg(target_os = "linux")]
mod drawn;
mod layout;
mod missions;
mod workshop;

use std::time::Duration;

use winit::keyboard::KeyCode;

use super::screens::Pause;
use super::*;
use crate::audio::Sound;
use crate::game::{Game, Outcome, RunView, Skill};
use crate::storage::{Control, Input, PadButton};

const SPACE: Input = Input::Key(KeyCode::Space);
const ESCAPE: Input = Input::Key(KeyCode::Escape);

fn playing(mode: Mode) -> App {
    App::new(Options { seed: Some(1), ..Options::default() }, Start::Play(mode))
}

fn sample_model() -> std::path::PathBuf {
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/models/crate.obj").into()
}

impl App {
    fn screen(&self) -> String {
        self.stack.top().name()
    }

    fn session(&self) -> &Session {
        self.stack.base().session().unwrap()
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    fn run(&self) -> RunView<'_> {
        self.game().view()
    }

    fn replay(&self) -> Replay {
        self.session().live().unwrap().replay()
    }

    fn start(&mut self, start: Start) {
        let go = start.go(&mut self.shared);
        self.go(go);
    }

    fn step_times(&mut self, count: u64) {
        for _ in 0..count {
            self.step();
        }
    }

    /// Fails if that takes more turns than any test needs.
    #[track_caller]
    fn repeat_until(&mut self, is_done: impl Fn(&Self) -> bool, mut turn: impl FnMut(&mut Self)) {
        for _ in 0..60_000 {
            if is_done(self) {
                return;
            }
            turn(self);
        }
        panic!("it never happened");
    }

    fn seek(&mut self, tick: u64) {
        self.stack.top_as::<Watch>().unwrap().seeking = Some(tick);
        self.repeat_until(|app| app.game().ticks_played() == tick, |app| app.advance(0.0));
    }
}

/// Also waits until it has been read.
fn drop_file(app: &mut App, path: &std::path::Path) {
    app.take_file(path);
    let wait = |app: &mut App| {
        std::thread::sleep(Duration::from_millis(1));
        app.advance(0.0);
    };
    app.repeat_until(|app| app.reading.is_none(), wait);
}

/// Plays with the keyboard, dropping at the best moment until `cubes` are out and at the worst after that.
fn play_by_key(app: &mut App, cubes: u32) {
    let play = |app: &mut App| {
        let site = app.run().site(0);
        if site.approach().is_some_and(|approach| site.spawned() >= cubes || approach.seconds < 0.004) {
            app.press(SPACE, 0);
        }
        app.step();
    };
    app.repeat_until(|app| app.screen() == "results", play);
}

#[test]
fn back_leads_out_one_screen_at_a_time_and_only_the_uncovered_run_moves() {
    let mut app = playing(Mode::Classic);
    app.step_times(5);
    app.press(ESCAPE, 0);
    app.go(Go::push(SettingsMenu));
    app.step_times(5);
    assert_eq!((app.game().ticks_played(), app.stack.is_moving()), (5, false));
    for screen in ["pause", "classic", "pause"] {
        app.press(ESCAPE, 0);
        assert_eq!(app.screen(), screen);
    }

    app.go(Go::Title);
    app.go(Go::push(SettingsMenu));
    let before = app.game().ticks_played();
    app.step_times(5);
    assert!(app.game().ticks_played() == before + 5 && app.shared.sounds.is_empty());

    let demo = crate::demos::all().next().unwrap();
    app.start(Start::Demo(SetUp::of(demo)));
    for screen in ["gallery", "menu", "menu"] {
        app.press(ESCAPE, 0);
        assert_eq!(app.screen(), screen);
    }
}

/// Drops perfectly until the tower is so high, anchoring every four cubes.
fn build_by_key(app: &mut App, height: u32) {
    let play = |app: &mut App| {
        let site = app.run().site(0);
        let is_due = site.approach().is_some_and(|approach| approach.seconds.abs() < 0.0042);
        let has_target = site.marked().is_some_and(|(hazard, _)| hazard.strikes.is_some());
        let keys =
            [(is_due, KeyCode::Space), (site.loose() == 4, KeyCode::KeyD), (has_target, KeyCode::KeyF)];
        for (_, key) in keys.into_iter().filter(|(is_pressed, _)| *is_pressed) {
            app.press(Input::Key(key), 0);
        }
        app.step();
    };
    app.repeat_until(|app| app.run().site(0).anchored() >= height, play);
}

#[test]
fn one_stray_key_cannot_end_a_run_and_leaving_keeps_what_it_earned() {
    let mut app = playing(Mode::Ascent);
    build_by_key(&mut app, 4);
    let (payload, restart) = (app.game().summary().payload, Input::Key(KeyCode::KeyR));
    app.press(restart, 0);
    assert_eq!((&*app.screen(), app.game().summary().payload), ("pause", payload));
    app.press(restart, 0);
    assert_eq!((&*app.screen(), app.game().ticks_played()), ("ascent", 0));
    build_by_key(&mut app, 8);
    app.go(Go::Title);
    let kept = Vec::from_iter(app.shared.store.best_runs(Mode::Ascent).iter().map(|run| run.summary.payload));
    assert!(payload > 0 && kept.len() == 2 && kept[0] > payload && kept[1] == payload, "{kept:?}");
}

#[test]
fn a_win_opens_the_next_tier() {
    let mut app = playing(Mode::Ascent);
    build_by_key(&mut app, 44);
    assert_eq!(app.shared.store.open_tier(), 1);
    build_by_key(&mut app, 48);
    assert_eq!(app.shared.store.open_tier(), 2);
}

#[test]
fn losing_focus_pauses_a_run_and_never_resumes_one() {
    let mut app = playing(Mode::Ascent);
    for _ in 0..2 {
        app.pause();
        assert!(app.stack.top_as::<Pause>().is_some());
    }
}

#[test]
fn a_replay_that_parts_from_its_recording_says_so_once_whether_watched_or_sought() {
    let mut app = playing(Mode::Classic);
    app.step_times(600);
    let parting = app.replay().with_wrong_digest(250);
    app.start(Start::Replay(Box::new(app.replay())));
    app.step_times(700);
    assert_eq!(app.shared.notices.current(), None);

    app.start(Start::Replay(Box::new(parting.clone())));
    app.step_times(249);
    assert_eq!(app.shared.notices.current(), None);
    app.step();
    assert!(app.shared.notices.current().unwrap().0.contains("0:02 (tick 250)"));
    app.shared.notices.clear();
    app.seek(100);
    app.step_times(400);
    assert_eq!(app.shared.notices.current(), None);

    app.start(Start::Replay(Box::new(parting)));
    app.seek(500);
    assert!(app.shared.notices.current().unwrap().0.contains("tick 250"));
}

#[test]
fn a_ghost_that_parts_from_its_recording_is_taken_away_with_a_word() {
    let mut app = playing(Mode::Daily);
    play_by_key(&mut app, 1);
    let parting = app.replay().with_wrong_digest(300);
    app.shared.store = crate::storage::Store::open(None);
    app.shared.store.submit(&parting, false);
    app.go(Go::Below(Control::Restart));
    app.step_times(299);
    assert!(app.session().runs().ghost.is_some());
    app.step();
    assert!(app.session().runs().ghost.is_none());
    assert!(app.shared.notices.current().unwrap().0.starts_with("The ghost parted"));
}

#[test]
fn the_frame_rate_does_not_change_a_run() {
    let [slow, usual, fast] = [30.0, 60.0, 240.0].map(|rate| {
        let mut app = playing(Mode::Classic);
        app.session_mut().unwrap().hand_to_bot(Skill::Aims { error_ms: 25.0 });
        app.repeat_until(|app| app.game().is_over(), |app| app.advance(1.0 / rate));
        app.game().summary()
    });
    assert_eq!(slow.spawned, 10);
    assert_eq!([&slow, &usual], [&fast, &fast]);
}

#[test]
fn a_press_between_ticks_waits_for_the_next() {
    let mut app = playing(Mode::Classic);
    app.press(SPACE, 0);
    app.advance(0.001);
    assert_eq!(app.game().summary().spawned, 0);
    app.advance(0.008);
    assert_eq!(app.game().summary().spawned, 1);
}

#[test]
fn a_long_stall_is_not_caught_up_on() {
    let mut app = playing(Mode::Classic);
    app.advance(60.0);
    assert!((1..=12).contains(&app.game().ticks_played()));
}

#[test]
fn a_daily_run_is_ranked_marked_if_assisted_and_comes_back_as_the_ghost() {
    let mut app = playing(Mode::Daily);
    assert!(app.session().runs().ghost.is_none());
    app.shared.settings.assists.auto_zap = true;
    play_by_key(&mut app, 3);
    let summary = app.game().summary();
    assert_eq!((summary.outcome, summary.score), (Outcome::Lost, 3));
    let best = app.shared.store.best_runs(Mode::Daily);
    assert_eq!((best.len(), &best[0].summary, best[0].assisted), (1, &summary, true));

    app.press(Input::Key(KeyCode::KeyR), 0);
    app.step_times(summary.ticks);
    assert_eq!(app.session().live().unwrap().ghost.as_ref().unwrap().game().summary(), summary);
}

#[test]
fn seeking_back_in_a_replay_reaches_the_same_state() {
    let mut app = playing(Mode::Classic);
    play_by_key(&mut app, 1);
    app.start(Start::Replay(Box::new(app.replay())));
    app.step_times(500);
    let at_500 = app.game().summary();
    app.step_times(300);
    app.seek(500);
    assert_eq!(app.game().summary(), at_500);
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
    assert_eq!(*crate::storage::read_replay(&record).unwrap().summary(), app.game().summary());
    app.press(Input::Pad(PadButton::East), 0);
    assert!(app.screen() == "results" && app.claims(SPACE));
    app.start(Start::Title);
    app.start(Start::Play(Mode::Daily));
    assert!(app.run().seed > 20_000_000, "a date, not the seed given for Classic");
}

#[test]
fn approach_beeps_count_in_to_the_perfect_moment() {
    let mut app = playing(Mode::Ascent);
    app.shared.settings.assists.approach_beeps = true;
    app.repeat_until(|app| app.shared.sounds.contains(&Sound::Beep { last: true }), App::step);
    assert!(app.shared.sounds == [false, false, false, true].map(|last| Sound::Beep { last }));
    assert!(app.run().site(0).approach().unwrap().miss.abs() < 0.02);
}

#[test]
fn each_gamepad_drives_its_own_tower_in_versus() {
    let mut app = playing(Mode::Versus);
    app.step_times(400);
    app.press(Input::Pad(PadButton::South), 1);
    app.step();
    assert_eq!(app.run().sites().map(|site| site.spawned()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_dropped_system_opens_in_the_nbody_demo() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut app = App::new(
        Options { data_dir: Some(folder.path().into()), ..Options::default() },
        Start::Page(Page::Gallery),
    );
    let ball = |x| format!(r#"{{"mass": 1, "density": 1, "position": [{x}, 0], "velocity": [0, 0]}}"#);
    let file = folder.path().join("pair.json");
    drop_file(&mut app, &file);
    assert!(app.shared.notices.current().unwrap().0.contains("pair.json") && app.screen() == "gallery");
    std::fs::write(&file, format!(r#"{{"g": 1, "bodies": [{}, {}]}}"#, ball(0), ball(1))).unwrap();
    drop_file(&mut app, &file);
    assert_eq!(app.stack.top_as::<DemoPage>().unwrap().open.orbits().unwrap().system.bodies().len(), 2);
}

#[test]
fn escape_cancels_a_read_and_does_nothing_else() {
    let mut app = App::new(Options::default(), Start::Page(Page::Gallery));
    app.take_file(&sample_model());
    app.press(ESCAPE, 0);
    assert!(app.reading.is_none() && app.screen() == "gallery");
}

#[test]
fn a_dropped_model_becomes_the_block_but_never_ends_a_scored_run() {
    let mut app = playing(Mode::Classic);
    drop_file(&mut app, &sample_model());
    assert!(app.screen() == "classic" && app.shared.notices.current().is_some());

    app.start(Start::Title);
    drop_file(&mut app, &sample_model());
    app.step_times(60);
    assert_eq!((&*app.screen(), app.run().unscored_pieces()), ("sandbox", 100));
    // The crate is a box, so it is scaled to the volume of one cube.
    let masses =
        |app: &App| Vec::from_iter(app.run().scene().physics().awake_bodies().map(|(_, body)| body.mass));
    assert!(
        masses(&app).iter().all(|mass| (mass - 1.0).abs() < 0.01)
            && app.run().scenario().pieces.block.is_some()
    );
    assert!(app.replay().verify(|_| {}).is_ok());

    app.go(Go::push(Viewer::new(app.shared.options.block.clone().unwrap())));
    drop_file(&mut app, &sample_model());
    assert_eq!(app.screen(), "view");
    app.press(ESCAPE, 0);
    assert_eq!((&*app.screen(), app.game().ticks_played()), ("sandbox", 60));
}
