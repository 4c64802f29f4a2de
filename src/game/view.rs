//! A run as the rest of the program sees it: the HUD, the camera, sound and the bot read this and nothing deeper.

use super::components::{Climber, Station, Unscored};
use super::mission::MissionView;
use super::site::Site;
use super::systems::{State, landing};
use super::world::World;
use super::{Approach, Attack, Ground, Gust, Hazard, Load, Outcome, Scenario, Section, Story};
use crate::math::{Quat, Vec3};
use crate::physics::{BodyState, GravityAttractor};
use crate::scene::{Scene, Transform};

/// A moment of a run. The places that it gives lie between the last two ticks, by its `blend`.
#[derive(Clone, Copy)]
pub(crate) struct RunView<'a> {
    pub(super) state: &'a State,
    pub seed: u64,
    pub is_over: bool,
    /// How far the clock is through the last tick: 1 is its end.
    pub blend: f32,
}

/// One player's side of a [`RunView`].
#[derive(Clone, Copy)]
pub(crate) struct SiteView<'a> {
    world: &'a World,
    site: &'a Site,
    blend: f32,
}

/// The circle that a player's satellites carry pieces along.
#[derive(Clone, Copy)]
pub(crate) struct OrbitView {
    /// The orbit lies in this frame's xy plane, and y runs up the tower.
    pub frame: Quat,
    pub radius: f32,
    pub is_turning: bool,
}

impl<'a> RunView<'a> {
    pub(crate) fn blended(self, blend: f32) -> Self {
        Self { blend, ..self }
    }

    pub(crate) fn scenario(self) -> &'a Scenario {
        &self.state.world.scenario
    }

    /// The entities, for drawing and for the F3 panel.
    pub(crate) fn scene(self) -> &'a Scene {
        &self.state.world.scene
    }

    pub(crate) fn ticks_played(self) -> u64 {
        self.state.world.tick + self.state.world.undone_ticks
    }

    /// How many players have a site. A mission has none.
    pub(crate) fn players(self) -> usize {
        self.state.sites.len()
    }

    pub(crate) fn mission(self) -> Option<MissionView<'a>> {
        Some(MissionView { world: &self.state.world, build: self.state.build.as_ref()?, blend: self.blend })
    }

    /// The planet that a player builds on. In a mission that is the first.
    pub(crate) fn ground_of(self, player: usize) -> Ground {
        let first = &self.scenario().planets[0];
        self.state
            .sites
            .get(player)
            .map_or(Ground { centre: first.centre, radius: first.radius }, |site| site.ground)
    }

    pub(crate) fn site(self, player: usize) -> SiteView<'a> {
        SiteView { world: &self.state.world, site: &self.state.sites[player], blend: self.blend }
    }

    pub(crate) fn sites(self) -> impl Iterator<Item = SiteView<'a>> {
        (0..self.players()).map(move |player| self.site(player))
    }

    /// Whether any player has reached the station.
    pub(crate) fn has_winner(self) -> bool {
        self.sites().any(SiteView::has_won)
    }

    /// How many pieces free play holds.
    pub(crate) fn unscored_pieces(self) -> usize {
        self.scene().count::<Unscored>()
    }

    pub(crate) fn unscored_bodies(&self) -> Vec<BodyState> {
        self.scene()
            .all::<Unscored>()
            .into_iter()
            .filter_map(|(piece, _)| self.scene().body_state(piece))
            .collect()
    }
}

impl<'a> SiteView<'a> {
    pub(crate) fn ground(self) -> Ground {
        self.site.ground
    }

    /// The pull of the site's planet as it is now, which free play can change.
    pub(crate) fn gravity(self) -> GravityAttractor {
        self.world.scene.get(self.site.planet).expect("a planet attracts")
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        self.site.outcome
    }

    pub(crate) fn has_won(self) -> bool {
        self.outcome() == Some(Outcome::Won)
    }

    pub(crate) fn score(self) -> u32 {
        self.site.scorer.score()
    }

    pub(crate) fn spawned(self) -> u32 {
        self.site.scorer.spawned()
    }

    pub(crate) fn lost(self) -> u32 {
        self.site.scorer.lost()
    }

    pub(crate) fn perfects(self) -> u32 {
        self.site.perfects
    }

    /// How many perfect drops in a row the last ones were.
    pub(crate) fn streak(self) -> u32 {
        self.site.streak
    }

    pub(crate) fn height(self) -> u32 {
        self.site.tower.height()
    }

    pub(crate) fn anchored(self) -> u32 {
        self.site.tower.anchored()
    }

    /// The height as a share of the whole climb. It passes 1 where there is no goal.
    pub(crate) fn climbed(self) -> f32 {
        self.site.climbed(&self.world.scenario)
    }

    /// The section being built.
    pub(crate) fn section(self) -> Section {
        self.site.section(self.world)
    }

    /// `None` where the supply has no end.
    pub(crate) fn pieces_left(self) -> Option<u32> {
        self.site.pieces_left(&self.world.scenario)
    }

    /// How many more pieces may be lost without losing the run, where that is counted. Those that have toppled or
    /// missed count from then, and not from when they land.
    pub(crate) fn losses_to_spare(self) -> Option<i64> {
        let doomed = landing::adrift(self.world, self.site).len() as i64
            - i64::from(landing::falling(self.world, self.site));
        Some(self.site.losses_to_spare(&self.world.scenario)? - doomed)
    }

    pub(crate) fn loose(self) -> u32 {
        self.site.tower.loose()
    }

    pub(crate) fn may_anchor(self) -> bool {
        self.world.scenario.banking().is_some_and(|banking| self.loose() >= banking.least.into())
    }

    /// The centres of the loose section's pieces, from the lowest up.
    pub(crate) fn loose_places(self) -> Vec<Vec3> {
        self.site
            .tower
            .standing
            .iter()
            .map(|&piece| self.world.scene.world_during(piece, self.blend).position)
            .collect()
    }

    pub(crate) fn payload(self) -> u32 {
        self.site.payload
    }

    /// What the loose section would pay, where there is payload.
    pub(crate) fn load(self) -> Option<Load> {
        self.site.load(self.world)
    }

    /// The climber's place, and the tonnes that it last took up.
    pub(crate) fn climber(self) -> Option<(Transform, u32)> {
        let (climber, _) =
            self.world.scene.find(|climber: &Climber| climber.player == self.site.player).pop()?;
        Some((self.world.scene.world_during(climber, self.blend), self.site.last_load))
    }

    /// Whether an anchor has been asked for, and waits for the section to rest.
    pub(crate) fn is_anchoring(self) -> bool {
        self.site.is_anchoring
    }

    pub(crate) fn is_bracing(self) -> bool {
        self.world.tick < self.site.defence.braced_until
    }

    pub(crate) fn gust(self) -> Option<Gust> {
        self.site.defence.gust
    }

    /// What the player's next attack would be.
    pub(crate) fn next_attack(self) -> Attack {
        Attack::number(self.world.seed, self.site.defence.attacks_sent)
    }

    pub(crate) fn story(self) -> &'a Story {
        &self.site.story
    }

    pub(crate) fn charges(self) -> u8 {
        self.site.defence.charges
    }

    /// How much debris has been cleared toward the next spare piece.
    pub(crate) fn debris_toward_spare(self) -> u32 {
        self.site.defence.debris_cleared % u32::from(self.world.scenario.hazards.debris_per_spare)
    }

    /// What the zap would hit, and where that is.
    pub(crate) fn marked(self) -> Option<(Hazard, Vec3)> {
        let (object, hazard) = self.site.marked(self.world)?;
        Some((hazard, self.world.scene.world_during(object, self.blend).position))
    }

    /// `None` while there is nothing to drop.
    pub(crate) fn approach(self) -> Option<Approach> {
        self.site.approach(self.world)
    }

    /// How near the loose section is to toppling along the orbit: 0 is balanced and ±1 is the brink.
    pub(crate) fn lean(self) -> f32 {
        self.site.balance(self.world).lean(self.sway()[0])
    }

    /// The size of that lean at the worse end of the sway.
    pub(crate) fn worst_lean(self) -> f32 {
        let (balance, sway) = (self.site.balance(self.world), self.sway()[1]);
        balance.lean(sway).abs().max(balance.lean(-sway).abs())
    }

    /// How hard the loose section is being swayed along the orbit, now and at the most, as shares of its weight.
    pub(crate) fn sway(self) -> [f32; 2] {
        self.site.sway(self.world)
    }

    /// The centre of the piece that the next one should land on.
    pub(crate) fn top(self) -> Vec3 {
        self.world.scene.world_during(self.site.tower.top(), self.blend).position
    }

    /// The place of the station's docking collar, where there is a goal.
    pub(crate) fn station(self) -> Option<Transform> {
        let (station, _) =
            self.world.scene.find(|station: &Station| station.player == self.site.player).pop()?;
        Some(self.world.scene.world_during(station, self.blend))
    }

    pub(crate) fn orbit(self) -> OrbitView {
        let orbit = &self.site.fleet.orbit;
        let frame = self.world.scene.world_during(orbit.object, self.blend).rotation;
        OrbitView { frame, radius: orbit.radius, is_turning: orbit.is_turning() }
    }

    /// The place of the satellite whose turn it is.
    pub(crate) fn satellite(self) -> Transform {
        self.world.scene.world_during(self.site.satellite(self.world).0, self.blend)
    }

    /// The place of the piece that that satellite carries.
    pub(crate) fn cargo(self) -> Option<Transform> {
        Some(self.world.scene.world_during(self.site.satellite(self.world).1.cargo?, self.blend))
    }
}
