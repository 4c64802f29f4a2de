//! Making a mission, over its own scene.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{MissionPlay, Origin, Page};
use crate::app::UserModel;
use crate::app::draft::Draft;
use crate::app::link::{Link, TooLarge};
use crate::app::screen::{Errand, Go, Layer, Screen};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::solving::seek;
use crate::assets::Cast;
use crate::game::mission::{Measures, Mission, Move, OwnModel, Wanted, campaign, stars_for};
use crate::game::{CarriedMission, Game, Scenario};
use crate::platform::{Job, Task, take_if_ended};
use crate::ui::editor::{EditorAction, EditorPanel, Shelved, Standing, Surroundings};
use crate::ui::touch::Gesture;
use crate::words::tr;

/// What the solver seeks, and for how many trials. A steady solution makes the best hints.
const WANTS: [(Wanted, u64); 4] = [
    (Wanted { stars: 3, steady: true }, 200),
    (Wanted { stars: 3, steady: false }, 600),
    (Wanted { stars: 2, steady: false }, 400),
    (Wanted { stars: 1, steady: false }, 1200),
];

/// The moves, and the stars that they earn.
type Solution = (Vec<Move>, u8);

pub(crate) struct MissionEditor {
    panel: EditorPanel,
    /// The mission as it starts, or as its solution is played.
    scene: Session,
    /// What the scene shows, and what the solver and the measures are of.
    shown: Arc<Mission>,
    shelf: Vec<Shelved>,
    search: Option<Task<Option<Solution>>>,
    has_given_up: bool,
    measuring: Option<Task<Measures>>,
    measures: Option<Measures>,
    /// It goes up whenever a drag or a spell of typing is over.
    stroke: u64,
    /// The field that has the keyboard during a spell of typing.
    typed_in: Option<egui::Id>,
}

/// The draft that is open, or else the one that was last worked on, or else a blank one.
fn draft(shared: &mut Shared) -> &mut Draft {
    let Shared { draft, store, .. } = shared;
    draft.get_or_insert_with(|| {
        let workshop = store.workshop();
        let last = workshop.missions.get_key_value(&workshop.last_edited);
        last.and_then(|(id, text)| Mission::parse(id, text).ok()).map_or_else(Draft::blank, Draft::new)
    })
}

fn shelf(shared: &mut Shared) -> Vec<Shelved> {
    let shelved = |(id, text): (String, String)| match Mission::parse(&id, &text) {
        Ok(mission) => Shelved { id, title: mission.title, world: Some(mission.world) },
        Err(_) => Shelved { title: id.clone(), id, world: None },
    };
    let mut shelf = Vec::from_iter(shared.store.workshop().missions.into_iter().map(shelved));
    shelf.sort_by_key(|shelved| shelved.title.to_lowercase());
    shelf
}

fn solve(CarriedMission(mission): CarriedMission, job: &Job) -> Option<Solution> {
    let moves = seek(&Game::of(Scenario::of_mission(mission.clone()), 0), &WANTS, job)?;
    Some((moves.clone(), stars_for(&mission, moves)))
}

impl MissionEditor {
    pub(in crate::app) fn new(shared: &mut Shared) -> Self {
        shared.save_draft();
        let shown = draft(shared).mission().clone();
        let mut scene = Session::behind_menu(shown.clone());
        scene.stage.shows_aim = false;
        let (panel, shelf) = (EditorPanel::default(), shelf(shared));
        Self {
            panel,
            scene,
            shown,
            shelf,
            search: None,
            has_given_up: false,
            measuring: None,
            measures: None,
            stroke: 0,
            typed_in: None,
        }
    }

    /// Opens on this draft in place of any other.
    pub(in crate::app) fn on(draft: Draft, shared: &mut Shared) -> Self {
        shared.save_draft();
        shared.draft = Some(draft);
        Self::new(shared)
    }

    pub(super) fn sharing(shared: &mut Shared) -> Self {
        let mut editor = Self::new(shared);
        editor.panel.open_sharing();
        editor
    }

    pub(in crate::app) fn take_model(&mut self, model: &UserModel, shared: &mut Shared) {
        let mut typed = draft(shared).typed().clone();
        let size = typed.model.as_ref().map_or(OwnModel::USUAL_SIZE, |before| before.size);
        typed.set_model(OwnModel::new(Cast::of(&model.block.skin.mesh), size));
        self.panel.open_supply(&typed);
        let edited = draft(shared).edit(typed, None);
        shared.announce_error(edited);
    }

    /// The stroke that an edit in this frame belongs to.
    fn follow_strokes(&mut self, ui: &Ui) -> u64 {
        let typed_in = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused());
        let (is_pressed, is_held) = ui.input(|input| {
            (input.pointer.any_pressed(), input.pointer.any_down() || input.pointer.any_released())
        });
        let goes_on =
            std::mem::replace(&mut self.typed_in, typed_in) == typed_in && (is_held || typed_in.is_some());
        self.stroke += u64::from(is_pressed || !goes_on);
        self.stroke
    }

    /// Keeps the scene and the work in the background on the mission as it now is.
    fn follow_draft(&mut self, shared: &mut Shared) {
        let mission = draft(shared).mission();
        if Arc::ptr_eq(mission, &self.shown) {
            return;
        }
        let before = std::mem::replace(&mut self.shown, mission.clone());
        if !before.plays_like(mission) {
            (self.search, self.has_given_up) = (None, false);
        }
        if !before.plays_like(mission) || before.solution != mission.solution {
            (self.measuring, self.measures) = (None, None);
            self.scene.restart_on(mission.clone());
        }
        let shelved =
            Shelved { id: mission.id.clone(), title: mission.title.clone(), world: Some(mission.world) };
        match self.shelf.iter_mut().find(|listed| listed.id == mission.id) {
            Some(listed) => *listed = shelved,
            None => self.shelf.push(shelved),
        }
    }

    fn follow_tasks(&mut self, shared: &mut Shared) {
        if let Some(measures) = take_if_ended(&mut self.measuring) {
            self.measures = measures;
        }
        let Some(found) = take_if_ended(&mut self.search).map(Option::flatten) else { return };
        self.has_given_up = found.is_none();
        let Some((moves, stars)) = found else { return };
        let offered = draft(shared).offer_solution(&moves, stars);
        shared.announce_error(offered);
        self.follow_draft(shared);
        self.show_solution();
    }

    fn show_solution(&mut self) {
        self.scene.restart_on(self.shown.clone());
        self.scene.hand_to_solution();
    }

    fn act(&mut self, action: EditorAction, shared: &mut Shared) -> Go {
        let carried = CarriedMission(self.shown.clone());
        match action {
            EditorAction::Back => return Go::Title,
            EditorAction::Undo => draft(shared).undo(),
            EditorAction::Redo => draft(shared).redo(),
            EditorAction::Play => {
                return Go::reset(MissionPlay::with_origin(draft(shared).to_share(), Origin::Editor));
            }
            EditorAction::Solve => self.search = self.search.is_none().then(|| Task::start(carried, solve)),
            EditorAction::ShowSolution => self.show_solution(),
            EditorAction::StopSolution => self.scene.restart_on(self.shown.clone()),
            EditorAction::Measure => {
                self.measuring = Some(Task::start(carried, |mission, _| Measures::of(&mission.0)))
            }
            EditorAction::CopyLink => return Go::Errand(Errand::CopyLink),
            EditorAction::CopyCode => return Go::Errand(Errand::CopyCode),
            EditorAction::SaveFile => {
                let mission = draft(shared).to_share();
                shared.export(&mission.title, "toml", mission.source.as_bytes());
            }
            EditorAction::PickFile => return Go::Errand(Errand::OpenFile),
            EditorAction::New => return Go::reset(Self::on(Draft::blank(), shared)),
            EditorAction::CopyBuiltIn(index) => {
                return Go::reset(Self::on(Draft::copy_of(&campaign::all()[index]), shared));
            }
            EditorAction::Open(index) => return self.open(index, shared),
            EditorAction::Delete(index) => return self.delete(index, shared),
        }
        Go::Stay
    }

    fn open(&mut self, index: usize, shared: &mut Shared) -> Go {
        let (id, workshop) = (self.shelf[index].id.clone(), shared.store.workshop());
        match workshop.missions.get(&id).filter(|_| id != self.shown.id).map(|text| Mission::parse(&id, text))
        {
            Some(Ok(mission)) => return Go::reset(Self::on(Draft::new(mission).marked_unsaved(), shared)),
            Some(Err(problems)) => shared.announce(problems.listed(&tr!("In workshop.json, {id}", id))),
            None => {}
        }
        Go::Stay
    }

    fn delete(&mut self, index: usize, shared: &mut Shared) -> Go {
        let id = self.shelf.remove(index).id;
        let was_open = shared.draft.take_if(|draft| draft.mission().id == id).is_some();
        shared.store.change_workshop(move |workshop| drop(workshop.missions.remove(&id)));
        if was_open { Go::reset(Self::on(Draft::blank(), shared)) } else { Go::Stay }
    }
}

impl Screen for MissionEditor {
    fn name(&self) -> String {
        "editor".into()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let (stroke, open) = (self.follow_strokes(ui), draft(shared));
        let standing = Standing {
            has_solution: !self.shown.solution.is_empty(),
            stars: open.stars(),
            search: self.search.as_ref().map(Task::progress),
            has_given_up: self.has_given_up,
            is_showing: self.scene.live().is_some_and(|live| live.mover.is_some()),
            is_measuring: self.measuring.is_some(),
            measures: self.measures,
        };
        let camera = self.scene.stage.directors[0].camera();
        let around = Surroundings {
            can_undo: open.can_undo(),
            can_redo: open.can_redo(),
            standing,
            shelf: &self.shelf,
            camera,
        };
        let mut typed = open.typed().clone();
        let action = self.panel.show(ui, &mut typed, &around);
        let edited = open.edit(typed, Some(stroke));
        shared.announce_error(edited);
        self.follow_draft(shared);
        action.map(|action| self.act(action, shared))
    }

    fn link(&self, shared: &Shared) -> Option<Result<Link, TooLarge>> {
        Some(Link::to_mission(&shared.draft.as_ref()?.to_share()))
    }

    fn page_to_reload(&self) -> Option<Page> {
        Some(Page::Editor)
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.follow_draft(shared);
        self.follow_tasks(shared);
        // The camera holds still under a drag, or the part would run away from the finger.
        if !self.panel.is_dragging() {
            self.scene.advance(seconds, shared);
        }
        let is_stuck = self.scene.live().is_some_and(|live| {
            live.mover
                .as_ref()
                .zip(live.game.view().mission())
                .is_some_and(|(mover, view)| mover.is_done(view) && view.stars() == 0)
        });
        if self.scene.has_played_out() || is_stuck {
            self.scene.restart_on(self.shown.clone());
        }
        None
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.advance(crate::game::TICK_SECONDS, shared)
    }

    /// One finger drags the handles, and two move the camera.
    fn touch(&mut self, gesture: Gesture, window: Rect, _: &mut Shared) {
        self.scene.follow_fingers(Gesture { drag: egui::Vec2::ZERO, ..gesture }, window);
    }

    fn save_work(&mut self, shared: &mut Shared) {
        shared.save_draft();
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.scene)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.scene)
    }
}
