//! One run of one mode, tick by tick.

use super::shower::Shower;
use super::summary::state_hash;
use super::tuning::Tuning;
use super::world::World;
use super::{Command, Event, EventKind, Mode, Outcome, Site, Summary, TICKS_PER_SECOND};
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
    /// The figures as they stood when the run was decided. The world keeps moving behind the results.
    result: Option<Summary>,
}

impl Game {
    /// Starts a run.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let mut world = World::new(Tuning::of(mode), seed);
        let sites = vec![Site::new(&mut world, 0)];
        Self { mode, seed, world, sites, shower: Shower::default(), result: None }
    }

    /// Advances 1/120 s and returns what happened.
    pub fn tick(&mut self, command: Command) -> &[Event] {
        let world = &mut self.world;
        world.begin_tick();
        for (site, buttons) in self.sites.iter_mut().zip(command.players) {
            site.act(world, buttons);
        }
        self.shower.advance(world);
        let contacts = world.scene.step_physics();
        for site in &mut self.sites {
            site.react(world, &contacts);
        }
        if let (None, Some(outcome)) = (&self.result, self.sites[0].outcome) {
            let top = world.scene.world(self.sites[0].tower.top()).position;
            world.emit(0, top, EventKind::Finished { outcome });
            self.result = Some(self.summary());
        }
        &self.world.events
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

    /// `None` where the supply has no end.
    pub(crate) fn cubes_left(&self, player: usize) -> Option<u32> {
        self.sites[player].cubes_left(&self.world)
    }

    /// Gizmos do not affect play, so this is the one change that needs no command.
    pub(crate) fn set_gizmo(&mut self, object: EmptyObject, gizmo: Coordinate) {
        if self.world.scene.contains(object) {
            self.world.scene.add(object, gizmo);
        }
    }
}
