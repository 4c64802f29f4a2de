//! Each mode, played by the bot.

use super::*;

#[test]
fn an_exact_bot_wins_classic_with_meteors_clear_of_the_tower() {
    for seed in [0, 1, 2, u64::MAX] {
        let mut nearest = f32::MAX;
        let game = play(Mode::Classic, seed, Skill::Aims { error_ms: 0.0 }, |run, _| {
            run.scene()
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
fn mashing_loses_each_bouncing_cube_once() {
    let mut lost = HashSet::new();
    let game = play(Mode::Classic, 1, Skill::Mashes, |_, events| {
        for event in events {
            if let EventKind::Lost { cube } = event.kind {
                assert!(lost.insert(cube), "cube {cube} was lost twice");
            }
        }
    });
    let summary = game.summary();
    assert_eq!((summary.outcome, summary.spawned, summary.lost), (Outcome::Lost, 10, lost.len() as u32));
    assert!(summary.lost > 0 && summary.earth_contacts > summary.lost);
    assert_eq!((summary.score, summary.height), (10 - summary.lost, 10 - summary.lost));
}

/// Nothing is pressed, so only the game's own use of its seed can tell two runs apart.
#[test]
fn the_hash_follows_the_seed() {
    let hash = |seed| {
        let mut game = Game::new(Mode::Classic, seed);
        for _ in 0..ticks(1.0) {
            game.tick(Command::default());
        }
        game.summary().state_hash
    };
    assert_eq!(hash(5), hash(5));
    assert_ne!(hash(5), hash(6));
}

#[test]
fn perfect_drops_land_flush() {
    let game = play(Mode::Classic, 0, Skill::Aims { error_ms: 0.0 }, |_, _| ());
    let top = game.view().site(0).top();
    assert!(top.xz().norm() < 0.005 && (top.y - 13.5).abs() < 0.03, "{top:?}");
}

#[test]
fn ascent_is_won_in_time_with_a_chance_every_beat_and_fair_warnings() {
    let (mut last_chance, mut chances, mut warned, mut anchors) = (None, 0, 0, Vec::new());
    let mut was_early = false;
    let never_zaps = Bot::new(Skill::Aims { error_ms: 20.0 }, 4, 0)
        .with_habits(Habits { zaps: false, ..Habits::default() });
    let game = play_bots(Game::new(Mode::Ascent, 4), vec![never_zaps], |run, events| {
        let now = run.ticks_played();
        // A chance is a loaded satellite coming within a tenth of a second of the top.
        let early = run.site(0).approach().map(|approach| approach.seconds > 0.1);
        if std::mem::replace(&mut was_early, early == Some(true)) && early == Some(false) {
            assert!(
                last_chance.replace(now).is_none_or(|last| now - last <= ticks(3.6)),
                "a long wait at tick {now}"
            );
            chances += 1;
        }
        for event in events {
            match event.kind {
                EventKind::Anchored { height, .. } => (last_chance, _) = (None, anchors.push(height)),
                EventKind::MeteorWarning => {
                    warned += 1;
                    assert!(run.site(0).marked().unwrap().0.until - now > ticks(3.0));
                }
                _ => {}
            }
        }
    });
    assert!(chances > 16 && warned > 0 && anchors.starts_with(&[8]));
    assert!(game.summary().lost > 0, "meteors that are not zapped do harm");

    let summary = play(Mode::Ascent, 4, Skill::Aims { error_ms: 20.0 }, |_, _| ()).summary();
    assert_eq!((summary.outcome, summary.height, summary.lost), (Outcome::Won, 48, 0));
    assert!((120.0..300.0).contains(&summary.seconds) && summary.max_facing_error_deg < 0.01);
}

#[test]
fn mashing_loses_as_soon_as_the_mode_says() {
    // Cubes still in the air when the run is decided are lost too.
    for (mode, allowed) in [(Mode::Ascent, 56 - 48), (Mode::Endless, 2)] {
        let summary = play(mode, 0, Skill::Mashes, |_, _| ()).summary();
        assert_eq!((summary.outcome, summary.score), (Outcome::Lost, 0));
        assert!((allowed + 1..=allowed + 2).contains(&summary.lost), "{summary:?}");
    }
}

#[test]
fn cubes_thrown_into_orbit_stay_up_under_either_law() {
    use crate::physics::GravityLaw::{Constant, InverseSquare};
    for law in [Constant, InverseSquare] {
        let mut game = Game::new(Mode::Sandbox, 2);
        for action in [SandboxAction::Gravity { law, strength: 12.0 }, SandboxAction::Orbit(3)] {
            game.tick(Command { sandbox: Some(action), ..Command::default() });
        }
        // They are awake from Sandbox's next step.
        game.tick(Command::default());
        let radii = |game: &Game| -> Vec<f32> {
            game.view().scene().physics().awake_bodies().map(|(_, body)| body.position.norm()).collect()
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
    let mut game = Game::of(Scenario::of(Mode::Sandbox).with_block(hull.unwrap()), 1);
    game.tick(Command { sandbox: Some(SandboxAction::Rain(4)), ..Command::default() });
    for _ in 0..ticks(12.0) {
        game.tick(Command::default());
    }
    let blocks = Vec::from_iter(game.view().scene().physics().bodies().filter(|body| !body.fixed));
    assert_eq!(blocks.len(), 4);
    assert!(blocks.iter().all(|block| !block.awake && (block.mass - 1.6).abs() < 0.01));
    // Some may stand on an edge. Earth's facets lie up to 0.08 under its radius.
    let lowest = blocks.iter().map(|block| block.position.norm()).fold(f32::MAX, f32::min);
    assert!((20.1..20.21).contains(&lowest), "{lowest}");
}

#[test]
fn a_thousand_perfect_cubes_stand_straight() {
    let (mut game, mut bots) = (Game::of(Scenario::unending(), 0), bots(&[Skill::Aims { error_ms: 0.0 }], 0));
    while game.view().site(0).anchored() < 1008 {
        assert!(!game.is_over() && game.ticks_played() < ticks(4000.0), "the tower stopped growing");
        tick_with(&mut game, &mut bots);
    }
    let top = game.view().site(0).top();
    assert_eq!(game.summary().lost, 0);
    assert!(top.xz().norm() < 0.01 && (top.y - (20.5 + 1008.0)).abs() < 0.01, "{top:?}");
}
