use super::super::components::SetFast;
use super::*;
use crate::math::Vec3;
use crate::physics::{BodyState, GravityLaw};

fn play(game: &mut Game, action: Option<SandboxAction>, seconds: f32) {
    game.tick(Command { sandbox: action, ..Command::default() });
    for _ in 0..ticks(seconds) {
        game.tick(Command::default());
    }
}

/// A heap of over a thousand cubes round the base, at rest.
fn heap() -> Game {
    let mut game = Game::new(Mode::Sandbox, 3);
    play(&mut game, Some(SandboxAction::Rain(1500)), 12.0);
    game
}

fn set_fast(game: &Game) -> usize {
    game.view().scene().count::<SetFast>()
}

/// How many cubes are neither on the ground nor near enough to rest on a lower one.
fn floating(game: &Game) -> usize {
    let (cubes, ground) = (game.view().unscored_bodies(), game.view().site(0).ground());
    let (half_diagonal, height) = (0.75_f32.sqrt(), |cube: &BodyState| ground.altitude(cube.position));
    let holds = |low: &BodyState, high: &BodyState| {
        height(low) < height(high) && (low.position - high.position).norm() < 2.0 * half_diagonal
    };
    let is_by_the_base =
        |cube: &BodyState| (cube.position - ground.point(Vec3::y() * ground.radius)).norm() < 2.3;
    let is_held = |cube| {
        height(cube) < half_diagonal || is_by_the_base(cube) || cubes.iter().any(|other| holds(other, cube))
    };
    cubes.iter().filter(|cube| cube.fixed && !is_held(cube)).count()
}

#[test]
fn a_large_pile_comes_to_rest_and_a_meteor_still_digs_into_it() {
    let mut game = heap();
    let before = game.view().unscored_bodies();
    assert_eq!((before.iter().filter(|cube| cube.awake).count(), floating(&game)), (0, 0));
    assert!(set_fast(&game) > 1400);

    play(&mut game, Some(SandboxAction::Meteor), 15.0);
    let after = game.view().unscored_bodies();
    let is_vacated = |old: &&BodyState| after.iter().all(|new| (new.position - old.position).norm() > 0.3);
    assert!((20..700).contains(&before.iter().filter(is_vacated).count()));
    assert_eq!((after.iter().filter(|cube| cube.awake).count(), floating(&game)), (0, 0));

    play(&mut game, Some(SandboxAction::Gravity { law: GravityLaw::Constant, strength: 20.0 }), 0.0);
    assert_eq!(set_fast(&game), 0);
}

#[test]
fn a_small_pile_never_sets() {
    let mut game = Game::new(Mode::Sandbox, 3);
    play(&mut game, Some(SandboxAction::Rain(100)), 6.0);
    assert_eq!((game.view().unscored_pieces(), set_fast(&game)), (100, 0));
}

#[test]
fn a_cube_is_drawn_moving_on_the_ticks_between_steps() {
    let mut game = Game::new(Mode::Sandbox, 3);
    play(&mut game, Some(SandboxAction::Rain(1)), 0.5);
    let (cube, _) = game.view().scene().all::<components::Unscored>()[0];
    for _ in 0..4 {
        let end_of_last = game.view().scene().world_during(cube, 1.0).position;
        game.tick(Command::default());
        let [start, end] = [0.0, 1.0].map(|blend| game.view().scene().world_during(cube, blend).position);
        // After half a second it falls at g/2.
        assert!(
            (start - end_of_last).norm() < 1e-5
                && ((end - start).norm() / TICK_SECONDS / 4.9 - 1.0).abs() < 0.1
        );
    }
}
