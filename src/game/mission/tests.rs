use std::sync::Arc;

use proptest::prelude::*;

use super::components::{Laid, Solid};
use super::*;
use crate::game::{Command, EventKind, Game, Handling, Outcome, Recorder, Replay, Scenario, ticks};
use crate::math::random::Random;
use crate::physics::Rigidbody3D;

const TALL: &str = "goal = { kind = 'height', height = 20 }";

fn game(world: &str, rest: &str) -> Game {
    let mission = Mission::parse("test", &format!("version = 1\nworld = '{world}'\n{rest}")).unwrap();
    Game::of(Scenario::of_mission(Arc::new(mission)), 0)
}

/// Drops the pieces in order, each with its turn and its `at`. Returns the game and its events.
fn played(world: &str, rest: &str, drops: &[(i64, f32)]) -> (Game, Vec<EventKind>) {
    let moves = drops.iter().enumerate().map(|(piece, &(turn, at))| Move { piece, turn, at });
    let (mut game, mut events) = (game(world, rest), Vec::new());
    Mover::new(moves.collect()).play(&mut game, |_, _, game| {
        assert!(game.ticks_played() < ticks(300.0), "the moves never end");
        events.extend(game.events().iter().map(|event| event.kind));
    });
    (game, events)
}

fn view(game: &Game) -> MissionView<'_> {
    game.view().mission().unwrap()
}

fn failure(game: &Game) -> Option<Failure> {
    view(game).failure().map(|(failure, _)| failure)
}

#[test]
fn every_built_in_solution_earns_three_stars() {
    assert_eq!(campaign::all().len(), 48);
    for (index, mission) in campaign::all().iter().enumerate() {
        assert_eq!(mission.world, WorldId::ALL[index / MISSIONS_A_WORLD]);
        assert!(
            !mission.line.is_empty()
                && campaign::all()[..index].iter().all(|other| other.title != mission.title),
            "{}",
            mission.id
        );
        assert_eq!(measures::stars_for(mission, mission.solution.clone()), 3, "{}", mission.id);
    }
}

#[test]
fn a_height_counts_only_after_the_countdown_and_only_on_a_pad() {
    let rest = "pieces = ['I', 'cube']\npads = [{}]\ngirders = [{ at = 4, height = 2 }]\ngoal = { kind = 'height', height = 4 }";
    let (won, _) = played("earth", rest, &[(1, 0.0)]);
    assert_eq!((won.summary().stars, won.summary().height), (Some(3), 4));
    assert!((3.0..4.5).contains(&won.summary().seconds));
    let (on_the_girder, _) = played("earth", rest, &[(1, 4.0), (0, 0.0)]);
    assert!(view(&on_the_girder).survey().top > 6.0);
    assert_eq!((failure(&on_the_girder), on_the_girder.summary().height), (Some(Failure::OutOfPieces), 1));
}

#[test]
fn each_other_goal_is_won_and_lost_by_what_really_touches() {
    use Failure::*;
    let span =
        "pieces = ['beam5']\npads = [{ at = -2, width = 2 }, { at = 2, width = 2 }]\ngoal.kind = 'span'";
    let ceiling = "pieces = ['I']\npads = [{ width = 4 }]\ngoal = { kind = 'ceiling', height = 2 }";
    let beacon =
        "pieces = ['beam5']\npads = [{}]\ngoal.kind = 'beacon'\nbeacons = [{ at = 3.3, height = 0.7 }]";
    let shelter = "pieces = ['cube', 'cube', 'beam5']\npads = [{ width = 6 }]\ngoal.kind = 'shelter'";
    let cases: [(_, &[_], _); 10] = [
        (span, &[(0, 0.0)], None),
        (span, &[(1, 2.0)], Some(OutOfPieces)),
        (ceiling, &[(0, 0.0)], None),
        (ceiling, &[(1, 0.0)], Some(CrossedCeiling)),
        (ceiling, &[(0, 5.0)], Some(PieceLost)),
        (beacon, &[(0, 1.0)], None),
        (beacon, &[(0, 0.0)], Some(OutOfPieces)),
        (shelter, &[(0, -1.5), (0, 1.5), (0, 0.0)], None),
        (shelter, &[(0, -1.5), (0, 1.5), (1, -6.0)], Some(HabitatStruck)),
        (shelter, &[(0, 0.0)], Some(HabitatCrushed)),
    ];
    for (rest, drops, expected) in cases {
        let (game, _) = played("moon", rest, drops);
        assert_eq!((failure(&game), game.is_over()), (expected, expected.is_none()), "{rest} {drops:?}");
    }
}

#[test]
fn glass_bears_three_cubes_cracks_under_four_and_breaks_under_eight() {
    for (load, cracks, breaks) in [
        ("'beam3'", false, false),
        ("'O'", true, false),
        ("{ shape = 'beam2', material = 'ballast' }", true, true),
    ] {
        let rest = format!(
            "pieces = [{{ shape = 'beam3', material = 'glass' }}, {load}, 'cube']\npads = [{{}}]\n{TALL}"
        );
        let (game, events) = played("europa", &rest, &[(0, 0.0), (0, 0.0)]);
        let happened = [EventKind::Cracked { cube: 1 }, EventKind::Shattered { cube: 1 }]
            .map(|kind| events.contains(&kind));
        assert_eq!((happened, game.summary().lost), ([cracks, breaks], breaks.into()), "{load}");
    }
}

/// On a flat pad, gravity x cubes from the middle leans by x/r, and ice holds only up to its friction μ of 0.04.
/// So a cube swings through the middle, and stops at least 2μr nearer to it than it began.
#[test]
fn a_flat_icy_pad_is_a_bowl() {
    for (material, slides) in [("steel", false), ("ice", true)] {
        let rest =
            format!("pieces = ['cube', 'cube']\npads = [{{ width = 8, material = '{material}' }}]\n{TALL}");
        let (game, _) = played("europa", &rest, &[(0, 2.5)]);
        let across = view(&game).laid()[0].1.origin.x;
        assert!(
            if slides { across.abs() < 2.5 - 2.0 * 0.04 * 14.0 } else { across > 2.4 },
            "{material}: {across}"
        );
    }
}

/// A bar 1 wide and 4 tall, of mass m, tips once the push at its middle, 4·gust, is over m/4.
#[test]
fn a_gust_tips_a_standing_bar_by_the_law_of_the_lever() {
    for (material, gust, stands) in [("steel", 0.2, true), ("steel", 0.45, false), ("ballast", 0.8, true)] {
        let rest = format!(
            "pieces = [{{ shape = 'I', material = '{material}' }}]\npads = [{{}}]\nweather.gust = {gust}\ngoal = {{ kind = 'height', height = 4 }}"
        );
        let (game, events) = played("mars", &rest, &[(1, 0.0)]);
        assert!(events.contains(&EventKind::Trial { trial: Trial::Gust }));
        assert_eq!(game.is_over(), stands, "{material} in a gust of {gust}");
    }
}

/// The spring's torque, stiffness × angle, balances the weight's, 4 cubes at about 2 out.
#[test]
fn a_see_saw_tilts_in_proportion_and_a_sliding_pad_carries_its_load() {
    for material in ["steel", "clamp"] {
        let rest = format!(
            "pieces = [{{ shape = 'O', material = '{material}' }}, 'O']\npads = [{{ width = 7, hinged = true, stiffness = 80 }}]\n{TALL}"
        );
        let (game, _) = played("earth", &rest, &[(0, 2.0)]);
        let layout = survey::layout(view(&game).world);
        let (deck, piece) = (layout[0].frame, layout[2].frame);
        let expected = 4.0 * piece.origin.x * deck.origin.y / piece.origin.norm() / 80.0;
        assert!((deck.up.x.asin() / expected - 1.0).abs() < 0.15, "{material}: {deck:?} against {expected}");
    }

    let (game, _) =
        played("earth", &format!("pieces = ['O', 'O']\npads = [{{ slide = 3 }}]\n{TALL}"), &[(0, 0.0)]);
    assert!((view(&game).track().spot(view(&game).laid()[0].1.origin).at - 3.0).abs() < 0.02);
}

#[test]
fn weight_vanishes_at_the_height_that_is_shown() {
    for world in ["asteroid", "pluto"] {
        let game = game(world, &format!("pieces = ['cube']\npads = [{{}}]\n{TALL}"));
        let (view, height) = (view(&game), view(&game).mission().weightless_height().unwrap());
        let pull = |above: f32| {
            game.view()
                .scene()
                .gravity_at(view.track().frame(Spot { at: 0.0, height: height + above }).origin.push(0.0))
                .y
        };
        assert!(pull(-0.05) < 0.0 && pull(0.05) > 0.0, "{world} at {height}");
    }
}

#[test]
fn above_the_balance_a_piece_floats_off_unless_it_is_clamped() {
    for (material, lost) in [("steel", 1), ("clamp", 0)] {
        let rest = format!(
            "pieces = [{{ shape = 'beam5', material = 'ballast' }}, {{ shape = 'beam2', material = '{material}' }}, 'cube']\npads = [{{}}]\n{TALL}"
        );
        let (game, _) = played("asteroid", &rest, &[(1, 0.0), (1, 0.0)]);
        assert!(game.summary().lost == lost, "{material}: {:?}", game.summary());
    }
}

#[test]
fn a_bridge_between_two_worlds_takes_a_last_piece_that_fits_and_refuses_one_that_does_not() {
    let rest =
        |last| format!("pieces = ['I', 'I', '{last}']\npads = [{{}}, {{ at = 20 }}]\ngoal.kind = 'span'");
    let drops = [(1, 0.0), (1, 20.0), (1, 0.0)];
    assert!(played("pluto", &rest("I"), &drops).0.is_over());
    let (game, events) = played("pluto", &rest("beam5"), &drops);
    assert!(events.contains(&EventKind::Refused) && game.summary().spawned == 2);
}

#[test]
fn the_solver_finds_a_counterweight_and_the_same_moves_each_time() {
    let rest = "pieces = ['beam5', { shape = 'cube', material = 'ballast' }, 'beam5']\npads = [{ width = 2 }]\ngoal.kind = 'beacon'\nbeacons = [{ at = 4.6, height = 1.9 }]";
    let start = game("earth", rest);
    let [first, second] = [(); 2].map(|()| {
        let mut solver = Solver::new(&start, Wanted { stars: 1, steady: false });
        (0..3000).map(|_| solver.advance()).find(|search| *search != Search::Going)
    });
    assert_eq!(first, second);
    let Some(Search::Found(moves)) = first else { panic!("{first:?}") };
    assert!(moves.len() == 3 && measures::stars_for(&view(&start).build.mission, moves) > 0);
}

#[test]
fn the_solver_gives_up_at_once_on_a_height_beyond_the_whole_supply() {
    let start = game("earth", &format!("pieces = ['I', 'O']\npads = [{{}}]\n{TALL}"));
    assert_eq!(Solver::new(&start, Wanted { stars: 1, steady: false }).advance(), Search::Hopeless);
    let raised =
        game("earth", &format!("pieces = ['I', 'O']\npads = [{{}}, {{ at = 4, height = 16 }}]\n{TALL}"));
    let mut solver = Solver::new(&raised, Wanted { stars: 1, steady: false });
    assert!(
        (0..100).any(|_| matches!(solver.advance(), Search::Found(_))),
        "a raised pad brings it within reach"
    );
}

#[test]
fn three_minutes_of_steering_on_every_tick_take_under_100_kb_and_verify() {
    let (mut game, mut recorder) = (Game::new(crate::Mode::Mission, 0), Recorder::default());
    for tick in 0..ticks(180.0) {
        let handling = Handling {
            steer_to: Some((tick * 7 % 900) as i16),
            turn: u8::from(tick % 50 == 0),
            undo: tick % 4000 == 3999,
            choose: None,
            hold: tick % 9 == 0,
        };
        let mut command = Command { handling, ..Command::default() };
        command.players[0].drop = tick % 4000 == 3000;
        game.tick(command);
        recorder.record(command, &game);
    }
    let bytes = recorder.replay(&game).to_bytes();
    assert!(bytes.len() < 100_000, "{} bytes", bytes.len());
    assert_eq!(Replay::from_bytes(&bytes).unwrap().verify(|_| {}), Ok(game.summary()));
}

/// What can be seen of a state: the hash of its poses, aim and score, its supply and its entities.
fn fingerprint(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let scene = game.view().scene();
    let bodies = Vec::from_iter(scene.physics().bodies());
    (
        game.summary().state_hash,
        view(game).supply().to_vec(),
        view(game).survey().clone(),
        scene.outline(),
        bodies,
    )
}

fn holds_up(mission: &Arc<Mission>, seed: u64) {
    let (mut game, mut random) = (Game::of(Scenario::of_mission(mission.clone()), 0), Random::new(seed, 9));
    let fixtures = game.view().scene().count::<Solid>();
    let (mut before_drops, mut recorder) = (Vec::new(), Recorder::default());
    for _ in 0..ticks(25.0) {
        let mut chance = |rate: f32| random.range(0.0, 120.0) < rate;
        let (steers, turns, chooses, drops, undo) =
            (chance(3.0), chance(1.0), chance(1.0), chance(1.5), chance(0.25));
        let pad = mission.pads[random.range(0.0, mission.pads.len() as f32) as usize];
        let at = if random.range(0.0, 9.0) < 1.0 {
            random.range(-200.0, 200.0)
        } else {
            pad.spot.at + random.range(-1.5, 1.5)
        };
        let choose = chooses.then(|| random.range(0.0, 3.0) as u8);
        let mut command = Command {
            handling: Handling {
                steer_to: steers.then_some((at * STEPS_PER_CUBE) as i16),
                turn: turns.into(),
                choose,
                undo,
                hold: false,
            },
            ..Command::default()
        };
        command.players[0].drop = drops;
        let (before, was_dropping, undoes) =
            (drops.then(|| fingerprint(&game)), view(&game).is_dropping(), undo && game.can_undo());
        game.tick(command);
        recorder.record(command, &game);
        if undoes {
            assert_eq!(Some(fingerprint(&game)), before_drops.pop());
        } else if view(&game).is_dropping() && !was_dropping {
            before_drops.extend(before);
        }
        let scene = game.view().scene();
        assert!(
            scene
                .physics()
                .bodies()
                .all(|body| (body.position.sum() + body.rotation.coords.sum()).is_finite())
        );
    }
    assert!(Replay::from_bytes(&recorder.replay(&game).to_bytes()).unwrap().verify(|_| {}).is_ok());
    // Once all is quiet, nothing is left but the fixtures and the pieces that were not lost.
    let is_quiet = |game: &Game| game.view().scene().count::<crate::game::components::Expires>() == 0;
    assert!(
        (0..ticks(30.0))
            .any(|tick| game.tick(Command::default()).is_empty() && tick > 240 && is_quiet(&game))
    );
    let scene = game.view().scene();
    assert_eq!(scene.count::<Solid>(), fixtures + scene.count::<Laid>());
    assert!(game.is_over() || scene.count::<Laid>() as u32 == game.summary().score);
    assert_eq!(
        (scene.count::<Rigidbody3D>(), scene.outline().len()),
        (scene.physics().body_count(), scene.object_count())
    );
    assert_eq!(scene.physics().body_count(), scene.count::<Solid>() + game.view().scenario().planets.len());
    while game.can_undo() {
        game.tick(Command { handling: Handling { undo: true, ..Handling::default() }, ..Command::default() });
        assert_eq!(Some(fingerprint(&game)), before_drops.pop());
    }
    assert!(game.is_over() || (view(&game).outcome() == Outcome::Unfinished && view(&game).dropped() == 0));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::testing::seeded(4) })]

    #[test]
    fn random_commands_break_nothing_on_any_world_and_undo_is_exact(seed: u64, number in 0..MISSIONS_A_WORLD) {
        for world in WorldId::ALL {
            holds_up(&campaign::on(world)[number], seed);
        }
    }
}
