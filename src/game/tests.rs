use std::collections::HashSet;

use super::*;

fn play(mode: Mode, seed: u64, skill: Skill, mut watch: impl FnMut(&Game, &[Event])) -> Game {
    let (mut game, mut bot) = (Game::new(mode, seed), Bot::new(skill, seed, 0));
    while !game.is_over() {
        let mut command = Command::default();
        bot.press(&game, &mut command);
        let events = game.tick(command).to_vec();
        watch(&game, &events);
        assert!(game.ticks_played() < ticks(600.0), "the run never ends");
    }
    game
}

#[test]
fn an_exact_bot_wins_classic_with_meteors_clear_of_the_tower() {
    for seed in [0, 1, 2, u64::MAX] {
        let mut nearest = f32::MAX;
        let game = play(Mode::Classic, seed, Skill::Aims { error_ms: 0.0 }, |game, _| {
            game.scene()
                .each::<Burning>(1.0, |_, _, meteor| nearest = nearest.min(meteor.position.xz().norm()));
        });
        let summary = game.summary();
        assert_eq!(
            (summary.outcome, summary.score, summary.height, summary.perfects),
            (Outcome::Won, 10, 10, 10)
        );
        assert!(summary.max_facing_error_deg < 0.01);
        assert!((4.0..20.0).contains(&nearest), "a meteor came within {nearest}");
    }
}

#[test]
fn mashing_charges_each_bouncing_cube_once() {
    let mut charged = HashSet::new();
    let game = play(Mode::Classic, 1, Skill::Mashes, |_, events| {
        for event in events {
            if let EventKind::Lost { cube } = event.kind {
                assert!(charged.insert(cube), "cube {cube} was charged twice");
            }
        }
    });
    let summary = game.summary();
    assert_eq!((summary.outcome, summary.spawned, summary.lost), (Outcome::Lost, 10, charged.len() as u32));
    assert!(summary.lost > 0 && summary.earth_contacts > summary.lost);
    assert_eq!((summary.score, summary.height), (10 - summary.lost, 10 - summary.lost));
}

#[test]
fn the_hash_follows_the_seed() {
    let hash =
        |seed| play(Mode::Classic, seed, Skill::Aims { error_ms: 30.0 }, |_, _| ()).summary().state_hash;
    assert_eq!(hash(5), hash(5));
    assert_ne!(hash(5), hash(6));
}

#[test]
fn perfect_drops_land_flush() {
    let game = play(Mode::Classic, 0, Skill::Aims { error_ms: 0.0 }, |_, _| ());
    let top = game.scene().world(game.sites()[0].tower.top()).position;
    assert!(top.xz().norm() < 0.005 && (top.y - 13.5).abs() < 0.03, "{top:?}");
}

#[test]
fn ascent_is_won_in_time_with_a_chance_every_three_seconds_and_fair_warnings() {
    let (mut last_chance, mut chances, mut warned, mut anchors) = (None, 0, 0, Vec::new());
    let mut was_early = false;
    let game = play(Mode::Ascent, 4, Skill::AimsAndNeverZaps { error_ms: 20.0 }, |game, events| {
        let now = game.ticks_played();
        // A chance is a loaded satellite coming within a tenth of a second of the top.
        let early = game.approach(0).map(|approach| approach.seconds > 0.1);
        if std::mem::replace(&mut was_early, early == Some(true)) && early == Some(false) {
            assert!(
                last_chance.replace(now).is_none_or(|last| now - last <= ticks(3.0)),
                "a long wait at tick {now}"
            );
            chances += 1;
        }
        for event in events {
            match event.kind {
                EventKind::Anchored { height } => (last_chance, _) = (None, anchors.push(height)),
                EventKind::MeteorWarning => {
                    warned += 1;
                    assert!(game.sites()[0].hazards.marked().unwrap().until - now > ticks(3.0));
                }
                _ => {}
            }
        }
    });
    assert!(chances > 16 && warned > 0 && anchors.starts_with(&[8, 16]));
    assert!(game.summary().lost > 0, "meteors that are not zapped do harm");

    let summary = play(Mode::Ascent, 4, Skill::Aims { error_ms: 20.0 }, |_, _| ()).summary();
    assert_eq!((summary.outcome, summary.height, summary.lost), (Outcome::Won, 48, 0));
    assert!((120.0..300.0).contains(&summary.seconds) && summary.max_facing_error_deg < 0.01);
}

#[test]
fn mashing_loses_as_soon_as_the_mode_says() {
    // Cubes still in the air when the run is decided are charged too.
    for (mode, allowed) in [(Mode::Ascent, 56 - 48), (Mode::Endless, 2)] {
        let summary = play(mode, 0, Skill::Mashes, |_, _| ()).summary();
        assert_eq!((summary.outcome, summary.score), (Outcome::Lost, 0));
        assert!((allowed + 1..=allowed + 2).contains(&summary.lost), "{summary:?}");
    }
}

#[test]
fn a_streak_sends_a_meteor_and_the_first_to_24_wins_versus() {
    let (mut rival, mut game) =
        (Bot::new(Skill::AimsAndNeverZaps { error_ms: 0.0 }, 0, 1), Game::new(Mode::Versus, 0));
    let (mut bot, mut warnings) = (Bot::new(Skill::Aims { error_ms: 0.0 }, 0, 0), [0, 0]);
    while !game.is_over() {
        let mut command = Command::default();
        [&mut bot, &mut rival].into_iter().for_each(|bot| bot.press(&game, &mut command));
        game.tick(command)
            .iter()
            .filter(|event| event.kind == EventKind::MeteorWarning)
            .for_each(|event| warnings[event.player] += 1);
    }
    assert!(warnings[0] > 0 && warnings[1] > 0);
    assert_eq!((game.summary().outcome, game.summary().height), (Outcome::Won, 24));
    assert!(game.sites()[1].tower.scorer.lost() > 0 && game.sites()[1].outcome == Some(Outcome::Lost));
}

#[test]
fn cubes_thrown_into_orbit_stay_up_under_either_law() {
    use crate::physics::GravityLaw::{Constant, InverseSquare};
    for law in [Constant, InverseSquare] {
        let mut game = Game::new(Mode::Sandbox, 2);
        for action in [SandboxAction::Gravity { law, strength: 12.0 }, SandboxAction::Orbit(3)] {
            game.tick(Command { sandbox: Some(action), ..Command::default() });
        }
        let radii = |game: &Game| -> Vec<f32> {
            game.scene().physics().awake_bodies().map(|(_, body)| body.position.norm()).collect()
        };
        let before = radii(&game);
        for _ in 0..ticks(10.0) {
            game.tick(Command::default());
        }
        assert_eq!(before.len(), 3);
        assert!(before.iter().zip(radii(&game)).all(|(before, after)| (after / before - 1.0).abs() < 0.02));
    }
}

#[test]
fn a_flat_block_comes_to_rest_at_half_its_own_thickness() {
    let slab = crate::assets::Primitive::Cube.mesh().vertices;
    let hull = Hull::around(
        slab.iter().map(|vertex| vertex.position.component_mul(&crate::math::Vec3::new(2.0, 0.4, 2.0))),
    );
    let mut game = Game::with_block(1, hull.unwrap());
    game.tick(Command { sandbox: Some(SandboxAction::Rain(4)), ..Command::default() });
    for _ in 0..ticks(12.0) {
        game.tick(Command::default());
    }
    let blocks = Vec::from_iter(game.scene().physics().bodies().filter(|body| !body.fixed));
    assert_eq!(blocks.len(), 4);
    assert!(blocks.iter().all(|block| !block.awake && (block.mass - 1.6).abs() < 0.01));
    // Some may stand on an edge. Earth's facets lie up to 0.08 under its radius.
    let lowest = blocks.iter().map(|block| block.position.norm()).fold(f32::MAX, f32::min);
    assert!((20.1..20.21).contains(&lowest), "{lowest}");
}

#[test]
fn a_thousand_perfect_cubes_stand_straight() {
    let (mut game, mut bot) = (Game::new(Mode::Endless, 0), Bot::new(Skill::Aims { error_ms: 0.0 }, 0, 0));
    while game.sites()[0].tower.anchored() < 1008 && !game.is_over() {
        let mut command = Command::default();
        bot.press(&game, &mut command);
        game.tick(command);
    }
    let top = game.scene().world(game.sites()[0].tower.top()).position;
    assert_eq!(game.summary().lost, 0);
    assert!(top.xz().norm() < 0.01 && (top.y - (20.5 + 1008.0)).abs() < 0.01, "{top:?}");
}

mod random_commands {
    use clap::ValueEnum;
    use proptest::prelude::*;

    use super::*;
    use crate::math::random::Random;
    use crate::physics::{GravityLaw, Rigidbody3D};

    fn sandbox_action(random: &mut Random) -> SandboxAction {
        let law = if random.sign() > 0.0 { GravityLaw::Constant } else { GravityLaw::InverseSquare };
        let gravity = SandboxAction::Gravity { law, strength: random.range(-5.0, 45.0) };
        let actions = [
            SandboxAction::Rain(20),
            SandboxAction::Orbit(9),
            SandboxAction::Meteor,
            gravity,
            SandboxAction::Clear,
        ];
        actions[random.range(0.0, 5.0) as usize]
    }

    fn named(game: &Game, prefix: &str) -> usize {
        game.scene()
            .outline()
            .iter()
            .filter(|(_, object)| game.scene().name(*object).starts_with(prefix))
            .count()
    }

    /// Stray presses fall on top of a fair player's, so that towers get tall enough to topple.
    fn holds_up(mode: Mode, seed: u64, press_rate: f32) {
        let (mut game, mut random, mut charged) =
            (Game::new(mode, seed), Random::new(seed, 9), HashSet::new());
        let mut bots: Vec<_> = (0..mode.players())
            .map(|player| Bot::new(Skill::Aims { error_ms: 70.0 }, seed, player))
            .collect();
        let mut points = [0, 0];
        for tick in 0..ticks(75.0) {
            let mut command = Command::default();
            if tick < ticks(55.0) {
                let mut chance = |rate: f32| random.range(0.0, 120.0) < rate;
                command.players = [(); 2].map(|()| Buttons { drop: chance(press_rate), zap: chance(1.0) });
                command.sandbox = chance(0.5).then(|| sandbox_action(&mut random));
                bots.iter_mut().for_each(|bot| bot.press(&game, &mut command));
            }
            for event in game.tick(command) {
                points[event.player] += event.points();
                if let EventKind::Lost { cube } = event.kind {
                    assert!(charged.insert((event.player, cube)), "cube {cube} was charged twice");
                }
            }
            assert!(
                game.scene()
                    .physics()
                    .bodies()
                    .all(|body| (body.position.sum() + body.rotation.coords.sum()).is_finite())
            );
        }
        for (site, points) in game.sites().iter().zip(points) {
            assert_eq!(site.tower.scorer.score() as i32, points);
        }
        // After twenty quiet seconds nothing is left but what should be.
        let standing: u32 = game.sites().iter().map(|site| site.tower.height()).sum();
        assert_eq!(
            named(&game, "Cube"),
            standing as usize + game.sandbox().map_or(0, |sandbox| sandbox.cube_count())
        );
        assert!(
            named(&game, "Satellite") <= 4 * mode.players()
                && named(&game, "Meteor") + named(&game, "Debris") <= 3
        );
        assert!(named(&game, "Cargo") <= named(&game, "Satellite"));
        assert_eq!(game.scene().outline().len(), game.scene().object_count());
        let mut owned_bodies = 0;
        game.scene().each::<Rigidbody3D>(1.0, |_, _, _| owned_bodies += 1);
        assert_eq!(owned_bodies, game.scene().physics().body_count());
    }

    proptest! {
        #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::testing::seeded(4) })]

        #[test]
        fn break_no_rule_in_any_mode(seed: u64, press_rate in prop_oneof![0.0..0.1_f32, 0.0..20.0_f32]) {
            Mode::value_variants().iter().for_each(|&mode| holds_up(mode, seed, press_rate));
        }
    }
}
