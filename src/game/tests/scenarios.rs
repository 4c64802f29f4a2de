//! What holds of any scenario: it can be put anywhere, and snapshot at any tick.

use clap::ValueEnum;

use super::random_commands::sandbox_action;
use super::*;
use crate::game::scenario::{PlanetPlan, SitePlan};
use crate::math::Vec3;
use crate::math::random::Random;

const EXACT: Skill = Skill::Aims { error_ms: 0.0 };

#[test]
fn a_planet_away_from_the_origin_plays_as_one_at_it() {
    let shift = Vec3::new(40.0, -25.0, 10.0);
    for mode in [Mode::Classic, Mode::Ascent] {
        let mut moved = Scenario::of(mode);
        moved.planets[0].centre = shift;
        let [(here, home), (there, away)] = [Scenario::of(mode), moved].map(|scenario| {
            let mut drops = Vec::new();
            let game = play_out(Game::of(scenario, 3), &[EXACT], |_, events| {
                drops.extend(events.iter().filter(|event| event.points() != 0).map(Event::tick));
            });
            (game, drops)
        });
        assert_eq!((there.summary().outcome, there.summary().lost, away), (Outcome::Won, 0, home));
        assert!((there.view().site(0).top() - here.view().site(0).top() - shift).norm() < 0.05);
        assert!(there.summary().max_facing_error_deg < 0.01);
    }
}

#[test]
fn a_piece_is_lost_on_whichever_planet_it_touches() {
    let mut scenario = Scenario::of(Mode::Classic);
    let earth = PlanetPlan { gravity_law: crate::physics::GravityLaw::InverseSquare, ..scenario.planets[0] };
    scenario.planets = vec![PlanetPlan { centre: Vec3::z() * -500.0, ..earth }, earth];
    scenario.sites = vec![SitePlan { planet: 1, angle: 1.0 }];
    let summary = play_out(Game::of(scenario, 1), &[Skill::Mashes], |_, _| ()).summary();
    assert!(summary.lost >= 8 && summary.earth_contacts >= summary.lost, "{summary:?}");
}

/// The original and its snapshot must agree on every event and digest, through hazards, collapses and clearings.
#[test]
fn a_restored_run_goes_on_bit_for_bit() {
    for &mode in Mode::value_variants() {
        let (mut game, mut restored, mut random) =
            (Game::new(mode, 8), Game::new(mode, 0), Random::new(8, 9));
        let mut bots = bots(&vec![Skill::Aims { error_ms: 60.0 }; game.view().players()], 8);
        for tick in 0..ticks(if game.view().scenario().free_play { 20.0 } else { 100.0 }) {
            if tick % 701 == 0 {
                restored.restore(&game.snapshot());
            }
            let sandbox = (tick % 150 == 0).then(|| sandbox_action(&mut random));
            let mut command = Command { sandbox, ..Command::default() };
            for bot in &mut bots {
                bot.press(game.view(), &mut command);
            }
            assert_eq!(game.tick(command), restored.tick(command), "{mode:?} at tick {tick}");
            assert_eq!(game.digest(), restored.digest(), "{mode:?} at tick {tick}");
        }
        assert_eq!(game.summary(), restored.summary());
        assert_eq!(game.view().scene().outline(), restored.view().scene().outline());
    }
}

/// Keyframes are held to their budget by this estimate.
#[test]
fn a_snapshot_takes_no_more_memory_than_its_scene_reckons() {
    let mut pile = Game::new(Mode::Sandbox, 0);
    pile.start_pile(2000);
    let games = [(Game::new(Mode::Classic, 0), 1.0), (Game::of(Scenario::unending(), 0), 600.0), (pile, 3.0)];
    for (mut game, seconds) in games {
        let mut bots = bots(&[EXACT], 0);
        for _ in 0..ticks(seconds) {
            tick_with(&mut game, &mut bots);
        }
        let mut kept = None;
        let taken = allocation_counter::measure(|| kept = Some(game.snapshot())).bytes_current as usize;
        let reckoned = game.view().scene().approximate_bytes();
        assert!((reckoned / 4..=reckoned).contains(&taken), "{taken} bytes against {reckoned}");
    }
}

#[test]
fn a_falling_piece_shows_its_components() {
    let mut game = Game::new(Mode::Ascent, 0);
    game.tick(Command::default().with_drop());
    let scene = game.view().scene();
    let (piece, _) = scene.all::<components::Loose>()[0];
    let components = scene.describe(piece);
    for (name, detail) in [("Piece", "Plain"), ("Loose", "Adrift { since: 1 }"), ("Serial", "Serial(")] {
        assert!(components.iter().any(|found| found.0 == name && found.1.contains(detail)), "{components:?}");
    }
}
