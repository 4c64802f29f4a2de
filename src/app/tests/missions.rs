//! Missions as a player meets them: through presses, with hints, and saved.

use super::*;
use crate::game::mission::{MissionView, campaign};

const TOWER: &str = "version = 1\nworld = 'earth'\npieces = ['cube', 'I', 'O', 'beam3']\npads = [{ at = 2, width = 2 }]\ngoal = { kind = 'height', height = 7 }";

fn building() -> App {
    App::new(Options::default(), Start::Mission(Arc::new(Mission::parse("tower", TOWER).unwrap())))
}

impl App {
    pub(super) fn mission(&self) -> MissionView<'_> {
        self.run().mission().unwrap()
    }

    pub(super) fn tap(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.press(input, 0);
            self.step_times(2);
        }
    }

    fn wait_until_ready(&mut self) {
        self.step_times(3);
        self.repeat_until(|app| app.mission().is_ready() || app.mission().is_waiting(), App::step);
    }

    /// Asks for a hint, asks again to have it aimed, and drops.
    pub(super) fn follow_hint(&mut self) {
        self.tap(&[Input::Key(KeyCode::KeyH)]);
        let wait = |app: &mut App| {
            std::thread::sleep(Duration::from_millis(1));
            app.step();
        };
        self.repeat_until(|app| app.session().stage.hint.is_some(), wait);
        self.tap(&[Input::Key(KeyCode::KeyH), SPACE]);
        self.wait_until_ready();
    }
}

#[test]
fn keys_and_a_gamepad_each_steer_turn_choose_drop_and_undo() {
    use {KeyCode::*, PadButton::*};
    let keys = [ArrowRight, ArrowUp, Tab, Space, KeyZ].map(Input::Key);
    let buttons = [Right, LeftShoulder, West, South, East].map(Input::Pad);
    for [right, turn, choose, drop, undo] in [keys, buttons] {
        let mut app = building();
        app.tap(&[right, right, right, right, drop]);
        app.wait_until_ready();
        assert_eq!((app.mission().at(), app.game().summary().height), (2.0, 1));
        app.tap(&[undo]);
        assert_eq!(app.mission().supply(), [0, 1, 2, 3]);
        for choices in [1, 2] {
            app.tap(&vec![choose; choices]);
            app.tap(&[turn, drop]);
            app.wait_until_ready();
        }
        app.repeat_until(|app| app.screen() == "results", App::step);
        assert_eq!(app.replay().verify(|_| {}).unwrap().stars, Some(3));
    }
}

#[test]
fn a_held_key_steers_on_and_shift_reaches_between_the_half_cubes() {
    let (mut app, right) = (building(), Input::Key(KeyCode::ArrowRight));
    app.shared.held.inputs = vec![right];
    app.step_times(240);
    assert_eq!(app.mission().at(), app.mission().mission().reach[1]);
    app.shared.held.inputs = vec![Input::Key(KeyCode::ShiftLeft)];
    app.tap(&[Input::Key(KeyCode::ArrowLeft)]);
    assert_eq!(app.mission().at(), app.mission().mission().reach[1] - 0.05);
}

#[test]
fn one_button_chooses_turns_and_drops() {
    let mut app = building();
    app.shared.settings.assists.one_button = true;
    app.shared.held.inputs = vec![SPACE];
    app.tap(&[SPACE]);
    app.repeat_until(|app| (app.mission().chosen(), app.mission().turn()) == (1, 1), App::step);
    app.shared.held.inputs.clear();
    app.repeat_until(|app| app.mission().at() == 2.0, App::step);
    assert_eq!(app.mission().dropped(), 0);
    app.tap(&[SPACE]);
    app.wait_until_ready();
    assert_eq!(app.game().summary().height, 4);
}

#[test]
fn hints_lead_to_a_win_from_wherever_the_player_has_got_to() {
    let mut app = building();
    app.tap(&[Input::Key(KeyCode::ArrowRight); 4]);
    app.tap(&[SPACE]);
    app.wait_until_ready();
    app.repeat_until(|app| app.mission().meets_goal(), App::follow_hint);
    app.repeat_until(|app| app.screen() == "results", App::step);
}

#[test]
fn a_win_with_a_star_still_open_waits_and_can_be_built_on() {
    let mission = Arc::new(Mission::parse("tower", &format!("{TOWER}\nstars.height = 8")).unwrap());
    let moves = [(1, 1), (3, 1)].map(|(piece, turn)| crate::game::mission::Move { piece, turn, at: 2.0 });
    let mut app = building();
    app.go(Go::reset(MissionPlay::after(mission, screens::Origin::Elsewhere, moves.into(), &app.shared)));
    app.step_times(crate::game::ticks(5.0));
    assert!(app.mission().countdown().is_some() && !app.game().is_over());
    app.follow_hint();
    app.repeat_until(|app| app.game().is_over(), App::step);
    assert_eq!(app.replay().verify(|_| {}).unwrap().stars, Some(3));
}

#[test]
fn a_win_is_saved_with_a_replay_and_is_there_after_a_restart() {
    let folder = tempfile::TempDir::new().unwrap();
    let (options, first) =
        (Options { data_dir: Some(folder.path().into()), ..Options::default() }, &campaign::all()[0]);
    let mut app = App::new(options.clone(), Start::Mission(first.clone()));
    for _ in &first.solution {
        app.follow_hint();
    }
    app.repeat_until(|app| app.game().is_over(), App::step);

    let mut store = App::new(options, Start::Page(Page::Map)).shared.store;
    let progress = store.progress();
    assert_eq!((progress.stars(first), progress.campaign_stars()), (3, 3));
    let replay = store.solution_replay(progress.best(&first.id).unwrap()).unwrap();
    assert_eq!(replay.verify(|_| {}), Ok(app.game().summary()));
}
