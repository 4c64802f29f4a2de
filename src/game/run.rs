//! One run of one mode, tick by tick.

use super::sandbox::Sandbox;
use super::shower::Shower;
use super::summary::state_hash;
use super::tuning::Tuning;
use super::world::World;
use super::{Approach, Command, Event, EventKind, Hull, Mode, Outcome, Site, Summary, TICKS_PER_SECOND};
use crate::physics::GravityAttractor;
use crate::scene::{Coordinate, EmptyObject, Scene};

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
    mode: Mode,
    seed: u64,
    world: World,
    sites: Vec<Site>,
    shower: Shower,
    sandbox: Option<Sandbox>,
    /// The figures as they stood when the run was decided. The world keeps moving behind the results.
    result: Option<Summary>,
}

impl Game {
    /// Starts a run.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::with_tuning(mode, seed, Tuning::of(mode))
    }

    /// Sandbox, with blocks of this shape in place of cubes.
    pub(crate) fn with_block(seed: u64, block: Hull) -> Self {
        Self::with_tuning(Mode::Sandbox, seed, Tuning { block: Some(block), ..Tuning::of(Mode::Sandbox) })
    }

    pub(crate) fn with_tuning(mode: Mode, seed: u64, tuning: Tuning) -> Self {
        Self::in_world(mode, seed, World::new(tuning, seed, super::TICK_SECONDS))
    }

    /// For a benchmark whose physics steps are not of the game's length.
    pub(crate) fn with_step(mode: Mode, step_seconds: f32) -> Self {
        Self::in_world(mode, 0, World::new(Tuning::of(mode), 0, step_seconds))
    }

    /// For benchmarks: fills Sandbox at once, which no command can.
    pub(crate) fn start_pile(&mut self, cubes: u32) {
        self.sandbox.iter_mut().for_each(|sandbox| sandbox.lay_out_shells(&mut self.world, cubes));
    }

    fn in_world(mode: Mode, seed: u64, mut world: World) -> Self {
        let sites = (0..mode.players()).map(|player| Site::new(&mut world, player)).collect();
        let sandbox = (mode == Mode::Sandbox).then(|| Sandbox::new(&world.tuning));
        Self { mode, seed, world, sites, shower: Shower::default(), sandbox, result: None }
    }

    /// Advances 1/120 s and returns what happened.
    pub fn tick(&mut self, mut command: Command) -> &[Event] {
        let world = &mut self.world;
        world.begin_tick();
        if let Some(sandbox) = &mut self.sandbox {
            if std::mem::take(&mut command.players[0].drop) {
                sandbox.drop_cargo(world, &mut self.sites[0].fleet);
            }
            if let Some(action) = command.sandbox.filter(|action| action.is_valid()) {
                sandbox.act(world, &mut self.shower, action);
            }
            sandbox.advance(world);
        }
        for (site, buttons) in self.sites.iter_mut().zip(command.players) {
            site.act(world, &mut self.shower, buttons);
        }
        self.shower.advance(world);
        let contacts = world.scene.step_physics();
        for site in &mut self.sites {
            site.react(world, &contacts);
        }
        self.settle_rivalry();
        self.finish_if_decided();
        &self.world.events
    }

    /// What two players do to each other.
    fn settle_rivalry(&mut self) {
        let [first, second] = &mut self.sites[..] else { return };
        first.doomed |= second.outcome == Some(Outcome::Won);
        second.doomed |= first.outcome == Some(Outcome::Won);
        let needed = self.world.tuning.hazards.attack_streak.into();
        let is_attack = |event: &&Event| matches!(event.kind, EventKind::Perfect { streak, .. } if streak.is_multiple_of(needed));
        for attack in self.world.events.iter().filter(is_attack).cloned().collect::<Vec<_>>() {
            self.sites[1 - attack.player].hazards.attacks_owed += 1;
            self.world.emit(attack.player, attack.position, EventKind::Attacked);
        }
    }

    fn finish_if_decided(&mut self) {
        if let (None, Some(outcome)) = (&self.result, self.sites[0].outcome)
            && self.sites.iter().all(|site| site.outcome.is_some())
        {
            let top = self.world.scene.world(self.sites[0].tower.top()).position;
            self.world.emit(0, top, EventKind::Finished { outcome });
            self.result = Some(self.summary());
        }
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
        let site = &self.sites[0];
        let scorer = &site.tower.scorer;
        let facing_errors = self.sites.iter().map(|site| site.fleet.orbit.worst_facing_deg);
        Summary {
            mode: self.mode,
            seed: self.seed,
            ticks: self.world.tick,
            seconds: self.world.tick as f64 / f64::from(TICKS_PER_SECOND),
            outcome: site.outcome.unwrap_or(Outcome::Unfinished),
            score: scorer.score(),
            spawned: scorer.spawned(),
            lost: scorer.lost(),
            earth_contacts: site.tower.earth_contacts,
            height: site.tower.height(),
            perfects: site.perfects,
            max_facing_error_deg: facing_errors.fold(0.0, f32::max),
            state_hash: format!("{:016x}", state_hash(self.scene().physics().bodies(), self.scores())),
        }
    }

    fn scores(&self) -> impl Iterator<Item = u32> {
        self.sites.iter().map(|site| site.tower.scorer.score())
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn ticks_played(&self) -> u64 {
        self.world.tick
    }

    pub(crate) fn tuning(&self) -> &Tuning {
        &self.world.tuning
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.world.scene
    }

    pub(crate) fn sites(&self) -> &[Site] {
        &self.sites
    }

    pub(crate) fn approach(&self, player: usize) -> Option<Approach> {
        self.sites[player].approach(self.scene(), self.tuning())
    }

    pub(crate) fn sandbox(&self) -> Option<&Sandbox> {
        self.sandbox.as_ref()
    }

    pub(crate) fn attractor(&self) -> Option<GravityAttractor> {
        self.scene().get(self.world.earth)
    }

    /// A hash of what moved in the last tick and the scores. Its cost does not grow with the tower.
    pub(crate) fn digest(&self) -> u64 {
        state_hash(self.scene().physics().awake_bodies().map(|(_, state)| state), self.scores())
    }

    /// Gizmos do not affect play, so this is the one change that needs no command.
    pub(crate) fn set_gizmo(&mut self, object: EmptyObject, gizmo: Coordinate) {
        if self.world.scene.contains(object) {
            self.world.scene.add(object, gizmo);
        }
    }
}
