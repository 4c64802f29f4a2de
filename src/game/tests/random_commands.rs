//! Whatever is pressed, no rule breaks and nothing leaks.

use clap::ValueEnum;
use proptest::prelude::*;

use super::*;
use crate::math::random::Random;
use crate::physics::{GravityLaw, Rigidbody3D};

pub(super) fn sandbox_action(random: &mut Random) -> SandboxAction {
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
    game.view()
        .scene()
        .outline()
        .iter()
        .filter(|(_, object)| game.view().scene().name(*object).starts_with(prefix))
        .count()
}

/// Stray presses fall on top of a fair player's, so that towers get tall enough to topple.
fn holds_up(mode: Mode, seed: u64, press_rate: f32) {
    let (mut game, mut random, mut lost) = (Game::new(mode, seed), Random::new(seed, 9), HashSet::new());
    let players = game.view().players();
    let mut bots = bots(&vec![Skill::Aims { error_ms: 70.0 }; players], seed);
    let mut points = [0, 0];
    for tick in 0..ticks(75.0) {
        let mut command = Command::default();
        if tick < ticks(55.0) {
            let mut chance = |rate: f32| random.range(0.0, 120.0) < rate;
            command.players = [(); 2].map(|()| Buttons {
                drop: chance(press_rate),
                zap: chance(0.2),
                anchor: chance(0.2),
                brace: chance(0.3),
                attack: chance(0.3),
            });
            command.sandbox = chance(0.5).then(|| sandbox_action(&mut random));
            for bot in &mut bots {
                bot.press(game.view(), &mut command);
            }
        }
        for event in game.tick(command) {
            points[event.player] += event.points();
            if let EventKind::Lost { cube } = event.kind {
                assert!(lost.insert((event.player, cube)), "cube {cube} was lost twice");
            }
        }
        assert!(
            game.view()
                .scene()
                .physics()
                .bodies()
                .all(|body| (body.position.sum() + body.rotation.coords.sum()).is_finite())
        );
    }
    for (site, points) in game.view().sites().zip(points) {
        assert_eq!(site.score() as i32, points);
    }
    // After twenty quiet seconds nothing is left but what should be.
    let standing: u32 = game.view().sites().map(|site| site.height()).sum();
    assert_eq!(named(&game, "Cube"), standing as usize + game.view().unscored_pieces());
    assert!(named(&game, "Satellite") <= 4 * players && named(&game, "Meteor") + named(&game, "Debris") <= 3);
    assert!(named(&game, "Cargo") <= named(&game, "Satellite"));
    assert_eq!(game.view().scene().outline().len(), game.view().scene().object_count());
    assert_eq!(game.view().scene().count::<Rigidbody3D>(), game.view().scene().physics().body_count());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::testing::seeded(4) })]

    #[test]
    fn break_no_rule_in_any_mode(seed: u64, press_rate in prop_oneof![0.0..0.1_f32, 0.0..20.0_f32]) {
        for &mode in Mode::value_variants() {
            holds_up(mode, seed, press_rate);
        }
    }
}
