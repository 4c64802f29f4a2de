//! A mission that is being played.

mod advice;
mod devices;
mod failure;
mod hints;
mod origin;
mod steering;

use std::sync::Arc;

use egui::{Id, Pos2, Rect, Sense, Ui};
use winit::keyboard::KeyCode;

use self::devices::OneButton;
use self::hints::Hints;
pub(in crate::app) use self::origin::Origin;
use self::steering::Steering;
use super::mission_results::Gain;
use super::{MissionResults, Page, Pause};
use crate::app::input::is_for_the_run;
use crate::app::link::{Link, TooLarge};
use crate::app::live::Live;
use crate::app::proof::Proof;
use crate::app::screen::{Go, Layer, Screen};
use crate::app::session::{Session, Source};
use crate::app::shared::Shared;
use crate::game::mission::{Mission, MissionView, Move, Mover, Spot, Trial};
use crate::game::{Command, Game};
use crate::storage::{Control, Input};
use crate::ui::access;
use crate::ui::form::{Device, Form};
use crate::ui::mission::Lens;
use crate::ui::mission::bar::{self, Request};
use crate::ui::touch::Gesture;
use crate::ui::{hud, mission};

/// Where more could be gained, the countdown waits this long, so that the player can read that and decide.
const READING_SECONDS: f32 = 3.0;
/// A pad slides gently for its load's sake, and is shown this much faster for the player's.
const SLIDE_SPEED: f32 = 1.8;
/// Some wheels send several steps for one click.
const WHEEL_GAP_SECONDS: f32 = 0.08;

pub(crate) struct MissionPlay {
    mission: Arc<Mission>,
    origin: Origin,
    proof: Proof,
    session: Session,
    steering: Steering,
    hints: Hints,
    one_button: OneButton,
    /// What has been asked for and not yet sent. One goes each frame, so that each sees what the last did.
    requests: Vec<Request>,
    wheel_steps: f32,
    seconds_since_wheel: f32,
    seconds_at_goal: f32,
    /// Whether the player has turned a piece, and chosen one.
    has_turned: bool,
    has_chosen: bool,
    /// Once it is won, what that did for the campaign.
    gain: Option<Gain>,
    has_shown_results: bool,
}

impl MissionPlay {
    pub(in crate::app) fn new(mission: Arc<Mission>) -> Self {
        Self::with_origin(mission.clone(), Origin::of(&mission))
    }

    pub(in crate::app) fn with_origin(mission: Arc<Mission>, origin: Origin) -> Self {
        let session = Session::new(Source::of_mission(mission.clone()));
        Self {
            steering: Steering::new(view_of(session.game()).at()),
            session,
            proof: Proof::of(&mission),
            mission,
            origin,
            hints: Hints::default(),
            one_button: OneButton::default(),
            requests: Vec::new(),
            wheel_steps: 0.0,
            seconds_since_wheel: WHEEL_GAP_SECONDS,
            seconds_at_goal: 0.0,
            has_turned: false,
            has_chosen: false,
            gain: None,
            has_shown_results: false,
        }
    }

    /// Takes up a mission again where these moves leave it.
    pub(in crate::app) fn after(
        mission: Arc<Mission>,
        origin: Origin,
        moves: Vec<Move>,
        shared: &Shared,
    ) -> Self {
        let (mut play, count) = (Self::with_origin(mission, origin), moves.len());
        if let Some(live) = play.session.live_mut() {
            live.mover = Some(Mover::new(moves));
            let is_there = |live: &Live| {
                live.mover.as_ref().is_some_and(|mover| mover.made() == count)
                    && view_of(&live.game).is_ready()
            };
            while !is_there(live)
                && view_of(&live.game).outcome() == crate::game::Outcome::Unfinished
                && !view_of(&live.game).supply().is_empty()
            {
                live.tick(&shared.settings.assists);
            }
            live.mover = None;
            play.steering.set(view_of(&live.game).at());
        }
        play
    }

    /// Leaves the screen at once, or queues the request for the game.
    fn ask(&mut self, request: Request) -> Option<Go> {
        match request {
            Request::Pause => {
                return Some(Go::push(Pause {
                    mission: Some((self.mission.clone(), self.origin)),
                    ..Pause::default()
                }));
            }
            Request::Restart => return Some(Go::reset(Self::with_origin(self.mission.clone(), self.origin))),
            Request::Step(side) => {
                self.steering.step(view_of(self.session.game()), side.into(), false);
                return None;
            }
            Request::Turn(_) => self.has_turned = true,
            Request::Choose(_) => self.has_chosen = true,
            Request::Drop | Request::Undo | Request::Hint => {}
        }
        self.requests.push(request);
        None
    }

    /// Turns what the player is doing into the next tick's command.
    fn command(&mut self, seconds: f32, shared: &Shared) {
        let Some(live) = self.session.live_mut().filter(|live| live.mover.is_none()) else { return };
        let (view, held) = (view_of(&live.game), &shared.held);
        let (side, is_fine) =
            held.inputs.iter().rev().find_map(|&input| devices::steers(input)).unwrap_or_default();
        self.steering.hold(view, side, held.stick, is_fine || is_shifted(shared), seconds);
        self.requests.extend(self.one_button.advance(&held.inputs, seconds, view));
        if shared.settings.assists.one_button && self.one_button.press.is_none() && self.requests.is_empty() {
            self.steering
                .sweep(view, seconds * f32::from(shared.settings.assists.game_speed_percent) / 100.0);
        }
        self.hints.follow(view);
        self.proof.follow();
        // Whatever is asked for while a piece is on its way down is meant for the next one, and a hint waits too.
        live.pending.handling.hold = false;
        let is_free = live.pending == Command::default() && !view.is_dropping();
        let is_due = |&request: &Request| request != Request::Hint || view.trial().is_none();
        let request = self.requests.first().copied().filter(|request| is_free && is_due(request));
        if request.is_some() {
            self.requests.remove(0);
        }
        if request == Some(Request::Hint) && self.hints.shown().is_none() {
            self.hints.ask(live, proven_solution(&self.mission, &self.proof));
        }
        // A hint that comes late is only drawn, since the player may be aiming something else by then.
        let is_fresh = request == Some(Request::Hint);
        self.seconds_at_goal = if view.countdown().is_some() { self.seconds_at_goal + seconds } else { 0.0 };
        let is_reading = view.countdown().is_some() && self.seconds_at_goal < READING_SECONDS;
        if let Some((next, aim)) =
            self.hints.shown().filter(|_| is_fresh).and_then(|next| Some((next, next.aim(view)?)))
        {
            self.steering.set(next.at);
            live.pending = aim;
        } else if is_free {
            // A countdown is held back only by the player, and not by a sweep or by the snap.
            let is_idle =
                view.countdown().is_some() && request.is_none() && shared.settings.assists.one_button;
            live.pending.handling.steer_to = self.steering.order(view).filter(|_| !is_idle);
        }
        match request {
            Some(Request::Turn(quarters)) => live.pending.handling.turn = quarters,
            Some(Request::Choose(slot)) => live.pending.handling.choose = Some(slot),
            Some(Request::Drop) => live.pending.players[0].drop = true,
            Some(Request::Undo) => live.pending.handling.undo = true,
            Some(Request::Hint | Request::Step(_) | Request::Restart | Request::Pause) | None => {}
        }
        live.pending.handling.hold = view.may_build_on() && (is_reading || self.hints.is_searching());
        let is_sliding = matches!(view.trial(), Some((Trial::Slide, _)));
        self.session.transport.speed = if is_sliding { SLIDE_SPEED } else { 1.0 };
        self.session.stage.hint = self.hints.shown();
    }

    /// Keeps a win as soon as it comes, and shows the results once its finale has been seen.
    fn follow_run(&mut self, shared: &mut Shared) -> Option<Go> {
        let live = self.session.live()?;
        let view = view_of(&live.game);
        if live.game.is_over() && self.gain.is_none() {
            let (stars_before, mut is_best) = (shared.store.progress().campaign_stars(), false);
            match (self.origin, &mut shared.draft) {
                _ if live.mover.is_some() => {}
                (Origin::Campaign, _) => {
                    is_best = shared.store.submit_solution(&self.mission.id, view.stars(), &live.replay())
                }
                (Origin::Puzzle(puzzle), _) => puzzle.keep_result(view.stars(), &mut shared.store),
                (Origin::Editor, Some(draft)) => {
                    let offered = draft.offer_solution(view.moves(), view.stars());
                    shared.announce_error(offered);
                }
                (Origin::Editor | Origin::Elsewhere, _) => {}
            }
            self.gain = Some(Gain { is_best, stars_before });
            self.session.save_recording(shared);
        }
        if self.has_shown_results || !self.session.has_played_out() {
            return None;
        }
        self.has_shown_results = true;
        let results =
            MissionResults::new(self.mission.clone(), self.origin, view, live.replay(), self.gain?, shared);
        Some(Go::push(results))
    }

    /// Steers to the gravity line under the pointer, and drops on a click.
    fn follow_pointer(&mut self, ui: &Ui, shared: &mut Shared) {
        let window = ui.content_rect();
        let scene = ui.interact(window, Id::unique("mission scene"), Sense::CLICK | Sense::DRAG);
        access::name_scene(&scene);
        let is_pressed = scene.dragged_by(egui::PointerButton::Primary) || scene.clicked();
        let has_moved =
            ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO && !input.pointer.secondary_down());
        let pointer = scene.hover_pos().or(scene.interact_pointer_pos());
        let Some(at) = pointer.filter(|_| (has_moved || is_pressed) && !shared.settings.assists.one_button)
        else {
            return;
        };
        // On its way down to the buttons the pointer crosses the ground, and leaves the aim as it is.
        if let Some(spot) = self.spot_under(at, window).filter(|spot| is_pressed || spot.height > -1.0) {
            self.steering.point(view_of(self.session.game()), spot.at, is_shifted(shared));
            shared.device = Device::Pointer;
        }
        if scene.clicked() {
            self.requests.push(Request::Drop);
        }
    }

    fn spot_under(&self, at: Pos2, window: Rect) -> Option<Spot> {
        let lens = Lens { camera: self.session.stage.directors[0].camera(), window };
        Some(view_of(self.session.game()).track().spot(lens.point(at)?))
    }
}

fn view_of(game: &Game) -> MissionView<'_> {
    game.view().mission().expect("the game was made from a mission")
}

/// A solution gives hints only once it has been seen to win.
fn proven_solution<'a>(mission: &'a Mission, proof: &Proof) -> &'a [Move] {
    if proof.stars() > Some(0) { &mission.solution } else { &[] }
}

fn is_shifted(shared: &Shared) -> bool {
    shared
        .held
        .inputs
        .iter()
        .any(|input| matches!(input, Input::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight)))
}

impl Screen for MissionPlay {
    fn name(&self) -> String {
        self.mission.id.clone()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let form = Form::of(ui);
        if self.session.game().is_over() {
            self.session.draw_hud(ui, shared);
            return None;
        }
        if !form.is_touch() {
            self.follow_pointer(ui, shared);
        }
        let (game, prompts) = (self.session.game(), devices::prompts(shared.prompter()));
        let view = view_of(game);
        let paused = (form.is_compact() && hud::pause_button(ui)).then_some(Request::Pause);
        let asked = bar::show(ui, view, game.can_undo(), &prompts);
        let remedy = failure::show(ui, view, &prompts);
        let advice = self.advice(view, &prompts, form, shared).filter(|_| view.failure().is_none());
        let caption = self.origin.caption(self.proof.stars());
        mission::draw(ui, view, self.session.stage.directors[0].camera(), &caption, advice.as_deref());
        self.ask(paused.or(asked).or(remedy)?)
    }

    /// One finger steers, and never drops. Two move the camera.
    fn touch(&mut self, gesture: Gesture, window: Rect, _: &mut Shared) {
        if let Some(spot) = gesture.dragged_to.or(gesture.tap).and_then(|at| self.spot_under(at, window)) {
            self.steering.point(view_of(self.session.game()), spot.at, false);
        }
        self.session.follow_fingers(Gesture { drag: egui::Vec2::ZERO, ..gesture }, window);
    }

    /// A draft's link has the solution that has just been found for it.
    fn link(&self, shared: &Shared) -> Option<Result<Link, TooLarge>> {
        let draft = shared.draft.as_ref().filter(|_| self.origin == Origin::Editor);
        Some(Link::to_mission(&draft.map_or_else(|| self.mission.clone(), |draft| draft.to_share())))
    }

    fn page_to_reload(&self) -> Option<Page> {
        self.origin.page()
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }

    fn advance(&mut self, seconds: f32, shared: &mut Shared) -> Option<Go> {
        self.seconds_since_wheel += seconds;
        self.command(seconds, shared);
        self.session.advance(seconds, shared);
        self.follow_run(shared)
    }

    fn step(&mut self, shared: &mut Shared) -> Option<Go> {
        self.command(crate::game::TICK_SECONDS, shared);
        self.session.step(shared);
        self.follow_run(shared)
    }

    fn claims(&self, input: Input, _: &Shared) -> bool {
        is_for_the_run(input, false)
    }

    fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        let view = view_of(self.session.game());
        if let Some((side, is_fine)) = devices::steers(input) {
            self.steering.step(view, side, is_fine || is_shifted(shared));
        } else if let Some(request) = devices::request(input, view) {
            return self.ask(request).or(Some(Go::Stay));
        } else if shared.settings.assists.one_button
            && shared.settings.bindings.control(input) == Some(Control::Drop)
        {
            self.one_button.press = Some((input, 0.0, 0));
        } else if input != Input::LeftClick {
            // A click drops only once it is known not to be a drag.
            return None;
        }
        Some(Go::Stay)
    }

    fn control(&mut self, control: Control, _: usize, _: &mut Shared) -> Option<Go> {
        match control {
            Control::Drop => self.ask(Request::Drop),
            Control::Pause => self.ask(Request::Pause),
            Control::Restart => self.ask(Request::Restart),
            Control::Camera => {
                self.session.stage.next_vantage();
                None
            }
            _ => None,
        }
    }

    fn wheel(&mut self, steps: f32) {
        self.wheel_steps += if self.seconds_since_wheel < WHEEL_GAP_SECONDS { 0.0 } else { steps };
        if self.wheel_steps.abs() >= 1.0 {
            self.seconds_since_wheel = 0.0;
            let quarters = if std::mem::take(&mut self.wheel_steps) > 0.0 { 1 } else { 3 };
            self.ask(Request::Turn(quarters));
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.session.save_recording(shared);
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
