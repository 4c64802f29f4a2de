//! One run of one scenario, tick by tick.

use std::sync::Arc;

use super::mission::Build;
use super::site::Site;
use super::summary::{state_hash, without_negative_zeros};
use super::systems::sandbox::Sandbox;
use super::systems::{self, State};
use super::world::World;
use super::{Command, Event, EventKind, Mode, Outcome, RunView, Scenario, Summary, TICKS_PER_SECOND};
use crate::physics::GravityDependent;
use crate::scene::{Coordinate, EmptyObject};

/// A run, with no window. The same mode, seed and commands give the same state.
///
/// ```
/// use space_elevator::{Command, Game, Mode, Outcome};
///
/// let mut game = Game::new(Mode::Classic, 7);
/// let mut score = 0;
/// while !game.is_over() {
///     for event in game.tick(Command::default().with_drop()) {
///         score += event.points();
///     }
/// }
/// // Holding the button down scatters the cubes all round Earth.
/// let summary = game.summary();
/// assert_eq!(summary.outcome, Outcome::Lost);
/// assert_eq!(score, summary.score as i32);
/// ```
pub struct Game {
    state: State,
    /// The figures as they stood when the run was decided. The world keeps moving behind the results.
    result: Option<Summary>,
    /// In a mission, the state just before each drop, for undo.
    history: Vec<Arc<State>>,
}

/// A run as it was between two ticks. Restored, it goes on bit for bit as the original did.
pub(crate) struct Snapshot(Game);

impl Snapshot {
    pub(crate) fn ticks_played(&self) -> u64 {
        self.0.ticks_played()
    }

    /// A run that goes on from here.
    pub(crate) fn resume(&self) -> Game {
        self.0.copy()
    }
}

impl Game {
    /// Starts a run.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::of(Scenario::of(mode), seed)
    }

    pub(crate) fn of(scenario: Scenario, seed: u64) -> Self {
        let (players, sandbox) = (scenario.sites.len(), scenario.free_play.then(|| Sandbox::new(&scenario)));
        let mut world = World::new(scenario, seed);
        let sites = (0..players).map(|player| Site::new(&mut world, player)).collect();
        let build = world.scenario.mission.clone().map(|mission| Build::new(&mut world, mission));
        Self {
            state: State { world, sites, sandbox, build, next_shower_tick: 0 },
            result: None,
            history: Vec::new(),
        }
    }

    /// Fills free play at once, which no command can, for a benchmark.
    pub(crate) fn start_pile(&mut self, pieces: u32) {
        if let State { world, sites, sandbox: Some(sandbox), .. } = &mut self.state {
            sandbox.lay_out_shells(world, sites[0].ground, pieces);
        }
    }

    /// Advances 1/120 s and returns what happened.
    pub fn tick(&mut self, command: Command) -> &[Event] {
        if command.handling.undo && self.can_undo() {
            self.undo();
            return self.events();
        }
        let may_drop = command.players[0].drop && self.state.build.as_ref().is_some_and(Build::can_drop);
        let before_drop = may_drop.then(|| Arc::new(self.state.clone()));
        systems::tick(&mut self.state, command);
        self.history
            .extend(before_drop.filter(|_| self.state.build.as_ref().is_some_and(Build::is_dropping)));
        if self.result.is_none() {
            self.finish_if_decided();
        }
        self.events()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.is_empty() && !self.is_over()
    }

    /// The world goes back to just before the last drop, while the run's own count of ticks goes on.
    fn undo(&mut self) {
        let tick = self.ticks_played() + 1;
        let Some(earlier) = self.history.pop() else { return };
        self.state = Arc::unwrap_or_clone(earlier);
        let world = &mut self.state.world;
        world.undone_ticks = tick - world.tick;
        world.events.clear();
        world.emit(0, crate::math::Vec3::y(), EventKind::Undone);
    }

    /// A failed mission is not over, since an undo can take that back.
    fn finish_if_decided(&mut self) {
        let State { world, sites, build, .. } = &mut self.state;
        match (build, sites.first().and_then(|site| site.outcome)) {
            (Some(build), _) if build.outcome() == Outcome::Won => {}
            (None, Some(outcome)) if sites.iter().all(|site| site.outcome.is_some()) => {
                world.emit(0, world.position(sites[0].tower.top()), EventKind::Finished { outcome });
            }
            _ => return,
        }
        self.result = Some(self.summary());
    }

    /// What happened in the last tick.
    pub(crate) fn events(&self) -> &[Event] {
        &self.state.world.events
    }

    /// Whether the run is won or lost. Further ticks no longer change its [`Summary`].
    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// The run's figures so far.
    pub fn summary(&self) -> Summary {
        if let Some(result) = &self.result {
            return result.clone();
        }
        let State { world, sites, build, .. } = &self.state;
        let (scorer, outcome, earth_contacts, height, hash) = match build {
            Some(build) => (
                &build.scorer,
                build.outcome(),
                build.ground_contacts,
                build.whole_height(),
                build.hash(world),
            ),
            None => {
                let site = &sites[0];
                let outcome = site.outcome.unwrap_or(Outcome::Unfinished);
                (&site.scorer, outcome, site.ground_contacts, site.tower.height(), self.whole_hash())
            }
        };
        let (payload, arcade) = (sites.first().map_or(0, |site| site.payload), world.scenario.arcade);
        let facing_errors = sites.iter().map(|site| site.fleet.worst_facing_deg);
        Summary {
            mode: world.scenario.mode,
            seed: self.state.world.seed,
            ticks: self.ticks_played(),
            seconds: self.ticks_played() as f64 / f64::from(TICKS_PER_SECOND),
            outcome,
            score: scorer.score(),
            spawned: scorer.spawned(),
            lost: scorer.lost(),
            earth_contacts,
            height,
            peak_height: sites.first().map_or(height, |site| site.story.peak_height),
            payload,
            tier: arcade.map(|arcade| arcade.tier),
            grade: arcade.map(|arcade| arcade.banking.grade(payload)),
            perfects: sites.first().map_or(0, |site| site.perfects),
            max_facing_error_deg: facing_errors
                .chain(build.as_ref().map(Build::worst_facing_deg))
                .fold(0.0, f32::max),
            state_hash: format!("{hash:016x}"),
            mission: world.scenario.mission.as_ref().map(|mission| mission.id.clone()),
            stars: build.as_ref().map(Build::stars),
        }
    }

    /// The run as it is at the end of the last tick.
    pub(crate) fn view(&self) -> RunView<'_> {
        RunView { state: &self.state, seed: self.state.world.seed, is_over: self.is_over(), blend: 1.0 }
    }

    pub(crate) fn ticks_played(&self) -> u64 {
        self.view().ticks_played()
    }

    /// A hash of what moved in the last tick and the scores. Its cost does not grow with the tower.
    pub(super) fn digest(&self) -> u64 {
        if let Some(build) = &self.state.build {
            return build.hash(&self.state.world);
        }
        let world = &self.state.world;
        match world.scenario.arcade {
            Some(_) => self.hash_in_order([].iter()),
            None => state_hash(world.scene.physics().awake_bodies().map(|(_, body)| body), self.scores()),
        }
    }

    fn whole_hash(&self) -> u64 {
        let State { world, sites, .. } = &self.state;
        match world.scenario.arcade {
            Some(_) => self.hash_in_order(sites.iter().flat_map(|site| &site.tower.fixed)),
            None => state_hash(world.scene.physics().bodies(), self.scores()),
        }
    }

    /// A hash of `fixed` and of all that is loose, in the rules' own order, with the scores and the payloads.
    fn hash_in_order<'a>(&self, fixed: impl Iterator<Item = &'a EmptyObject>) -> u64 {
        let State { world, sites, .. } = &self.state;
        let loose = world.in_order(|_: &GravityDependent| true).into_iter().map(|(object, _)| object);
        let bodies = fixed.copied().chain(loose).filter_map(|object| world.scene.body_state(object));
        state_hash(
            bodies.map(without_negative_zeros),
            self.scores().chain(sites.iter().map(|site| site.payload)),
        )
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot(self.copy())
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) {
        *self = snapshot.resume();
    }

    /// Gizmos do not affect play, so this is the one change that needs no command.
    pub(crate) fn set_gizmo(&mut self, object: EmptyObject, gizmo: Coordinate) {
        if self.state.world.scene.contains(object) {
            self.state.world.scene.add(object, gizmo);
        }
    }

    /// The generator changes the supply of a mission that it is still making.
    pub(super) fn build_mut(&mut self) -> Option<&mut Build> {
        self.state.build.as_mut()
    }

    /// `Game` is not `Clone`, because all that it offers outside the crate is a promise for good.
    fn copy(&self) -> Self {
        Self { state: self.state.clone(), result: self.result.clone(), history: self.history.clone() }
    }

    fn scores(&self) -> impl Iterator<Item = u32> {
        self.state.sites.iter().map(|site| site.scorer.score())
    }
}
