//! The layouts of the game's own screens.

use clap::ValueEnum;

use super::*;
use crate::app::screens::{Opponent, Tiers};
use crate::game::Level;
use crate::game::mission::campaign;

#[track_caller]
fn assert_fit<N: AsRef<str>, F: Fn() -> App>(screens: impl IntoIterator<Item = (N, F)>) {
    let faults = Vec::from_iter(screens.into_iter().flat_map(|(name, open)| faults_of(name.as_ref(), open)));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn sample_replay(name: &str) -> Replay {
    let path = format!("{}/tests/samples/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap()
}

/// A bot has played for so long, and then handed the controls to a person.
fn well_into(mode: Mode, opponent: Option<Level>, seconds: f32) -> App {
    let mut app = App::new(Options { seed: Some(1), opponent, ..options() }, Start::Play(mode));
    let live = app.session_mut().unwrap().live_mut().unwrap();
    live.bots[0] = Some(crate::game::Bot::new(Skill::Aims { error_ms: 20.0 }, 1, 0));
    app.step_times(crate::game::ticks(seconds));
    app.session_mut().unwrap().live_mut().unwrap().bots[0] = None;
    app
}

fn mission(index: usize) -> App {
    let mut app = App::new(options(), Start::Mission(campaign::all()[index].clone()));
    app.step_times(30);
    app
}

fn over_title(screen: impl screen::Screen) -> App {
    let mut app = App::new(options(), Start::Title);
    app.go(Go::push(screen));
    app
}

#[test]
pub(super) fn every_page_of_the_menus_fits() {
    let open = |page: Page| {
        let mut app = App::new(options(), Start::Title);
        for sample in ["replay-v5/ascent", "replay-v1/ascent"] {
            app.shared.store.submit(&sample_replay(sample), true);
        }
        app.shared.store.submit_solution("earth-5", 3, &sample_replay("replay-v3/earth-5"));
        app.start(Start::Page(page));
        app
    };
    assert_fit(Page::value_variants().iter().map(|&page| (page.name(), move || open(page))));
    assert_fit([("opponent", || over_title(Opponent { mode: Mode::Versus }))]);
    assert_fit([("tiers", || over_title(Tiers { mode: Mode::Ascent, open: 4 }))]);
}

#[test]
pub(super) fn every_mode_fits_as_it_starts_and_well_into_a_run() {
    for (moment, seconds) in [("start", 0.5), ("later", 31.0)] {
        let name = |mode: Mode| format!("{}-{moment}", mode.id());
        assert_fit(Mode::listed().map(|mode| (name(mode), move || well_into(mode, None, seconds))));
    }
    assert_fit([("versus-bot", || well_into(Mode::Versus, Some(Level::Hard), 20.0))]);
}

#[test]
pub(super) fn the_pause_menu_the_inspector_and_a_notice_fit_over_a_run_and_a_mission() {
    let extras: [(_, fn(&mut App)); 3] = [
        ("paused", |app| app.tap(&[ESCAPE])),
        ("inspected", |app| app.shared.debug.overlay = true),
        ("notice", |app| {
            app.shared.notices.add(crate::words::tr!(
                "That run is kept with a score of {score}, as number {rank} of your best.",
                score = 12,
                rank = 3
            ))
        }),
    ];
    let bases: [(_, fn() -> App); 2] =
        [("ascent", || well_into(Mode::Ascent, None, 9.0)), ("mission", || mission(4))];
    for (base, open) in bases {
        assert_fit(extras.map(|(extra, add)| {
            let both = move || {
                let mut app = open();
                add(&mut app);
                app.advance(0.3);
                app
            };
            (format!("{base}-{extra}"), both)
        }));
    }
}

#[test]
pub(super) fn every_mission_fits() {
    assert_fit(campaign::all().iter().enumerate().map(|(index, it)| (&it.id, move || mission(index))));
}

#[test]
pub(super) fn a_mission_fits_as_it_fails_counts_down_and_is_won() {
    let failed = || {
        let mut app = mission(0);
        let drop = |app: &mut App| {
            app.press(SPACE, 0);
            app.step_times(20);
        };
        app.repeat_until(|app| app.run().mission().unwrap().failure().is_some(), drop);
        app
    };
    assert_fit([("mission-failed", failed)]);
    type Moment = fn(&App) -> bool;
    let ends: [(_, Moment); 2] = [
        ("mission-countdown", |app| app.run().mission().unwrap().countdown().is_some()),
        ("mission-results", |app| app.screen() == "results"),
    ];
    assert_fit(ends.map(|(name, is_there)| {
        let solved = move || {
            let mut app = mission(0);
            app.session_mut().unwrap().hand_to_solution();
            app.repeat_until(is_there, App::step);
            app
        };
        (name, solved)
    }));
}

#[test]
pub(super) fn the_results_of_a_run_fit() {
    let lost = |mode| {
        let options = Options { seed: Some(1), opponent: Some(Level::Hard), ..options() };
        let mut app = App::new(options, Start::Play(mode));
        play_by_key(&mut app, 4);
        app
    };
    assert_fit(
        [Mode::Classic, Mode::Ascent, Mode::Versus]
            .map(|mode| (format!("{}-results", mode.id()), move || lost(mode))),
    );
}

#[test]
pub(super) fn a_replay_fits() {
    let watched = |sample| {
        let mut app = App::new(options(), Start::Replay(Box::new(sample_replay(sample))));
        app.step_times(300);
        app
    };
    let samples = [
        ("watch-ascent", "replay-v5/ascent"),
        ("watch-versus", "replay-v5/versus"),
        ("watch-mission", "replay-v3/earth-5"),
    ];
    assert_fit(samples.map(|(name, sample)| (name, move || watched(sample))));
}
