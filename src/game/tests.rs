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
