//! Missions that are edited, shared and generated.

use tempfile::TempDir;

use super::*;
use crate::app::draft::Draft;
use crate::app::link::Link;
use crate::app::puzzles::Puzzle;
use crate::app::screens::{Making, Origin};
use crate::game::mission::{Cut, Move, WorldId, campaign};

fn saving_in(folder: &TempDir, start: Start) -> App {
    App::new(Options { data_dir: Some(folder.path().into()), ..Options::default() }, start)
}

impl App {
    pub(super) fn draft(&self) -> &Draft {
        self.shared.draft.as_ref().unwrap()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Mission)) {
        let mut typed = self.draft().typed().clone();
        change(&mut typed);
        self.shared.draft.as_mut().unwrap().edit(typed, None).unwrap();
    }

    fn copied_link(&self) -> String {
        format!("#{}", self.stack.link(&self.shared).unwrap())
    }

    /// Lets frames pass while there is work in the background.
    #[track_caller]
    pub(super) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.repeat_until(is_done, |app| {
            std::thread::sleep(Duration::from_millis(5));
            app.advance(0.01);
        });
    }

    fn win_by_hints(&mut self) {
        self.repeat_until(
            |app| {
                app.mission().meets_goal()
                    && app.mission().moves().len() >= app.mission().mission().solution.len()
            },
            App::follow_hint,
        );
        self.repeat_until(|app| app.screen() == "results", App::step);
    }
}

#[test]
fn every_built_in_mission_is_saved_by_the_editor_with_its_meaning_and_has_a_short_link() {
    for built_in in campaign::all() {
        let mut app = App::new(Options::default(), Start::Editor(Some(built_in.clone())));
        app.edit(|mission| mission.title.push('!'));
        let link = app.copied_link();
        assert!(link.len() < 1900, "{}: {} characters leave no room for a site", built_in.id, link.len());
        app.go(Go::Title);
        let workshop = app.shared.store.workshop();
        let saved = Mission::parse("", &workshop.missions[&workshop.last_edited]).unwrap();
        let Ok(Start::Mission(sent)) = link::read(&link, &mut Options::default()) else { panic!("{link}") };
        for copy in [&saved, &*sent] {
            assert!(copy.plays_like(built_in), "{}", copy.source);
            assert_eq!(
                (&copy.title, &copy.line, &copy.solution),
                (&format!("{}!", built_in.title), &built_in.line, &built_in.solution)
            );
        }
    }
}

#[test]
fn work_is_saved_within_half_a_second_and_the_editor_comes_back_to_it() {
    let folder = TempDir::new().unwrap();
    let mut killed = saving_in(&folder, Start::Editor(None));
    // It is saved even though the edits never pause.
    for frame in 0..5 {
        killed.edit(|mission| (mission.world, mission.pads[0].width) = (WorldId::Mars, 4.0 + frame as f32));
        killed.advance(0.099);
    }
    let back = saving_in(&folder, Start::Editor(None));
    assert_eq!(back.draft().mission(), killed.draft().mission());
    assert_eq!(back.draft().mission().pads[0].width, 8.0);
}

#[test]
fn a_win_proves_a_draft_and_an_edit_that_spoils_the_solution_keeps_it_out_of_the_link() {
    let mut app = App::new(Options::default(), Start::Editor(None));
    app.go(Go::reset(MissionPlay::with_origin(app.draft().to_share(), Origin::Editor)));
    app.win_by_hints();
    let sent = |app: &App| match link::read(&app.copied_link(), &mut Options::default()) {
        Ok(Start::Mission(mission)) => mission.solution.clone(),
        _ => panic!("the link opens no mission"),
    };
    assert_eq!(sent(&app), app.mission().moves());
    let stars = app.mission().stars();
    app.press(ESCAPE, 0);
    app.wait_until(|app| !app.draft().is_busy());
    assert_eq!((&*app.screen(), app.draft().stars()), ("editor", Some(stars)));

    app.edit(|mission| mission.pads[0].spot.at = 9.0);
    app.wait_until(|app| !app.draft().is_busy());
    assert_eq!((app.draft().stars(), sent(&app)), (Some(0), Vec::new()));
    app.shared.draft.as_mut().unwrap().undo();
    app.wait_until(|app| !app.draft().is_busy());
    assert_eq!(app.draft().stars(), Some(stars));
}

#[test]
fn a_shared_solution_that_loses_gives_no_hints() {
    let off_the_pad = Move { piece: 0, turn: 0, at: 4.0 };
    let lie = Mission { solution: vec![off_the_pad], ..Mission::blank("lie", WorldId::Earth) };
    let link = Link::to_mission(&lie.through_file().unwrap()).unwrap();
    let mut app = App::new(Options::default(), Start::Link(link.to_string()));
    app.win_by_hints();
    assert_eq!(app.mission().lost(), 0);
}

#[test]
fn a_model_becomes_a_piece_that_plays_from_a_link_alone() {
    let mut author = App::new(Options::default(), Start::Editor(None));
    drop_file(&mut author, &sample_model());
    author.edit(|mission| mission.pieces.truncate(2));
    assert_eq!(author.draft().mission().pieces[0].cut, Cut::Model);

    let mut app = App::new(Options::default(), Start::Link(author.copied_link()));
    app.win_by_hints();
    assert!(app.mission().laid().iter().any(|(plan, _)| plan.cut == Cut::Model));
    assert!(app.session().stage.skin.is_some());
    let replay = Replay::from_bytes(&app.replay().to_bytes()).unwrap();
    assert_eq!(replay.verify(|_| {}), Ok(app.game().summary()));
}

#[test]
fn an_expedition_makes_the_next_leg_during_this_one_and_goes_on_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut app = saving_in(&folder, Start::Page(Page::Map));
    app.shared.options.seed = Some(5);
    app.start(Start::Page(Page::Expedition));
    let leg = |leg| Puzzle::Leg { seed: 5, leg };
    let go = Making::toward(leg(0), &mut app.shared);
    app.go(go);
    app.wait_until(|app| app.screen() == "expedition-5-1");
    assert!(app.shared.maker.progress(leg(1)).is_some());
    app.wait_until(|app| app.shared.maker.progress(leg(1)).is_none());
    app.win_by_hints();

    let mut app = saving_in(&folder, Start::Page(Page::Expedition));
    assert_eq!(app.shared.store.workshop().expedition.unwrap().legs, [3]);
    let go = Making::toward(leg(1), &mut app.shared);
    app.go(go);
    assert_eq!(app.screen(), "expedition-5-2");
}
