//! The scenario of each mode. Most are Ascent with a few changes.

use std::f32::consts::PI;

use super::*;
use crate::game::mission::{SOLVER, campaign};

const ASCENT_CUBES: u16 = 48;

/// For each tier: how much faster its satellites are, its spare cubes, and the bonus on its payload.
pub(crate) const TIERS: [(f32, u16, f32); 3] = [(1.0, 8, 1.0), (1.3, 5, 1.25), (1.65, 3, 1.5)];

const ARCADE: Arcade = Arcade {
    tier: 1,
    banking: Banking {
        least: 4,
        most: 16,
        last_window: 0.55,
        sway_pieces: [7, 10],
        greatest_sway: 0.63,
        skips_a_pass: false,
        bonus: 1.0,
        par: 2600,
    },
    programme: Programme {
        section_passes: 8,
        jitter_seconds: 0.3,
        speed_spread: 0.15,
        hazard_passes: 3,
        window_half_life: None,
    },
    brace_cost: 3,
    attacks: None,
};

const EARTH: PlanetPlan = PlanetPlan {
    // Not translated: an object's name in the inspector's tree.
    name: "Earth",
    centre: Vec3::new(0.0, 0.0, 0.0),
    radius: 20.0,
    globe: None,
    corners: Some(1000),
    spin: 0.0,
    restitution: 0.6,
    gravity_law: GravityLaw::Constant,
    gravity: 9.81,
};

const NORTH: SitePlan = SitePlan { planet: 0, angle: 0.0 };
const SOUTH: SitePlan = SitePlan { planet: 0, angle: PI };

const CALM: Section = Section { debris: false, meteors: false, alternate_sides: false, odd_pieces: false };
const EVERYTHING: Section = Section { debris: true, meteors: true, alternate_sides: true, odd_pieces: true };

impl Scenario {
    pub(crate) fn of(mode: Mode) -> Self {
        let scenario = match mode {
            Mode::Classic => classic(),
            Mode::Ascent => ascent(),
            Mode::Endless => endless(),
            Mode::Daily => Self { daily: true, ..ascent() },
            Mode::Versus => versus(),
            Mode::Sandbox => sandbox(),
            Mode::Mission => Self::of_mission(campaign::all()[0].clone()),
        };
        Self { mode, ..scenario }
    }

    pub(crate) fn of_mission(mission: Arc<Mission>) -> Self {
        let ascent = ascent();
        Self {
            mode: Mode::Mission,
            rules: Rules::FIRST,
            arcade: None,
            solver: SOLVER,
            planets: mission.world.planets(mission.gap),
            mission: Some(mission),
            sites: Vec::new(),
            look: Look { finale_seconds: 3.5, ..ascent.look },
            ..ascent
        }
    }

    /// Whether it can be played at a higher tier. A Daily is the same for everyone.
    pub(crate) fn has_tiers(&self) -> bool {
        self.arcade.is_some() && !self.daily
    }

    /// Whether winning it opens the next tier, which only a climb to a goal with no rival does.
    pub(crate) fn wins_open_tiers(&self) -> bool {
        self.has_tiers() && self.sites.len() == 1 && self.goal.height.is_some()
    }

    /// This scenario, which is of the first tier, at another. One that has no such tier stays as it is.
    pub(crate) fn at_tier(mut self, tier: u8) -> Self {
        let harder = TIERS.get(usize::from(tier).wrapping_sub(1)).filter(|_| self.has_tiers());
        if let (Some(&(pace, spares, bonus)), Some(arcade), Traffic::Chain(chain)) =
            (harder, &mut self.arcade, &mut self.delivery.traffic)
        {
            (arcade.tier, arcade.banking.bonus) = (tier, bonus);
            chain.speeds = chain.speeds.map(|speed| speed * pace);
            self.goal.supply = self.goal.supply.and(self.goal.height).map(|height| height + spares);
        }
        self
    }

    /// Endless that gets no harder, so that a tower can be timed and tested at any height.
    pub(crate) fn unending() -> Self {
        Self { arcade: Some(ARCADE), ..Self::of(Mode::Endless) }
    }

    /// This scenario, with a user's model in place of cubes. Only free play can drop one.
    pub(crate) fn with_block(mut self, block: Hull) -> Self {
        self.pieces.block = Some(block);
        self.look.framing = Framing::Surface;
        self
    }
}

fn ascent() -> Scenario {
    let chain = Chain { pass_seconds: 2.8, speeds: [2.3, 3.5], ramp_cubes: ASCENT_CUBES.into() };
    Scenario {
        mode: Mode::Ascent,
        rules: Rules::NEWEST,
        solver: Solver { iterations: 8, sweeps: 4, contact_frequency: 120.0, sleep_speed: 0.1 },
        planets: vec![EARTH],
        mission: None,
        sites: vec![NORTH],
        pieces: Pieces {
            friction: 0.9,
            angular_damping: 0.5,
            narrow_width: 0.68,
            heavy_density: 3.0,
            block: None,
            adrift_seconds: 10.0,
            fade_seconds: 3.0,
        },
        delivery: Delivery { traffic: Traffic::Chain(chain), clearance: 2.5, perfect_window: 0.09 },
        climb: Climb {
            section_cubes: Some(8),
            anchor_seconds: 1.8,
            sections: vec![
                CALM,
                Section { debris: true, ..CALM },
                Section { meteors: true, ..CALM },
                Section { alternate_sides: true, debris: true, ..CALM },
                Section { odd_pieces: true, debris: true, ..CALM },
                EVERYTHING,
            ],
        },
        hazards: Hazards {
            max_charges: 4,
            debris_per_spare: 3,
            debris_seconds: 7.5,
            warning_seconds: 5.0,
            meteor_gap_seconds: [7.0, 10.0],
            meteor_speed: 8.0,
            attack_streak: 3,
            most_exposed_pieces: 5,
        },
        arcade: Some(ARCADE),
        shower_seconds: None,
        goal: Goal {
            height: Some(ASCENT_CUBES),
            supply: Some(ASCENT_CUBES + TIERS[0].1),
            defeat: Defeat::GoalOutOfReach,
        },
        free_play: false,
        piles: None,
        daily: false,
        look: Look { framing: Framing::Summit, finale_seconds: 5.5, open_climb_cubes: ASCENT_CUBES },
    }
}

fn classic() -> Scenario {
    let ascent = ascent();
    let traffic = Traffic::Circling(Circling { lap_seconds: 8.0, reload_seconds: 0.7 });
    Scenario {
        rules: Rules::FIRST,
        arcade: None,
        hazards: Hazards { max_charges: 3, ..ascent.hazards },
        planets: vec![PlanetPlan { radius: 3.0, corners: Some(300), ..EARTH }],
        delivery: Delivery { traffic, ..ascent.delivery },
        climb: Climb { section_cubes: None, sections: vec![CALM], ..ascent.climb },
        shower_seconds: Some(3.0),
        goal: Goal { height: Some(10), supply: Some(10), defeat: Defeat::SupplySpent },
        look: Look { framing: Framing::Orbit, finale_seconds: 4.0, ..ascent.look },
        ..ascent
    }
}

fn endless() -> Scenario {
    let ascent = ascent();
    // With no supply to add spares to, debris would only waste charges.
    let sections = vec![
        CALM,
        Section { meteors: true, ..CALM },
        Section { alternate_sides: true, ..CALM },
        Section { odd_pieces: true, ..CALM },
        Section { debris: false, ..EVERYTHING },
    ];
    Scenario {
        climb: Climb { sections, ..ascent.climb },
        arcade: Some(Arcade {
            banking: Banking { par: 9000, ..ARCADE.banking },
            programme: Programme { window_half_life: Some(140.0), ..ARCADE.programme },
            ..ARCADE
        }),
        goal: Goal { height: None, supply: None, defeat: Defeat::CubesLost(3) },
        ..ascent
    }
}

fn versus() -> Scenario {
    let ascent = ascent();
    let attacks = Attacks {
        cost: 2,
        gust_exposure: 3,
        gust_warning_seconds: 4.5,
        gust_seconds: 1.5,
        gust_strength: 2.8,
        iced_pieces: 3,
    };
    let banking = Banking { skips_a_pass: true, par: 1100, ..ARCADE.banking };
    Scenario {
        arcade: Some(Arcade { banking, attacks: Some(attacks), ..ARCADE }),
        hazards: Hazards { most_exposed_pieces: 16, ..ascent.hazards },
        sites: vec![NORTH, SOUTH],
        climb: Climb { sections: vec![CALM], ..ascent.climb },
        goal: Goal { height: Some(24), supply: None, defeat: Defeat::Never },
        ..ascent
    }
}

fn sandbox() -> Scenario {
    let ascent = ascent();
    let traffic = Traffic::Circling(Circling { lap_seconds: 30.0, reload_seconds: 0.25 });
    Scenario {
        solver: Solver { iterations: 2, sweeps: 1, contact_frequency: 30.0, sleep_speed: 0.2 },
        planets: vec![PlanetPlan { restitution: 0.0, ..EARTH }],
        pieces: Pieces { angular_damping: 2.0, ..ascent.pieces },
        delivery: Delivery { traffic, clearance: 8.0, ..ascent.delivery },
        climb: Climb { section_cubes: None, sections: vec![CALM], ..ascent.climb },
        goal: Goal { height: None, supply: None, defeat: Defeat::Never },
        arcade: None,
        free_play: true,
        piles: Some(Piles { ticks_per_step: 2, set_above: 1000 }),
        look: Look { framing: Framing::Planet, ..ascent.look },
        ..ascent
    }
}
