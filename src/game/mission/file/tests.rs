use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::assets::Cast;
use crate::game::{Game, Scenario};
use crate::testing::{edited, edits, seeded};

const SAMPLE: &str = include_str!("../../../../tests/samples/mission-v1/every-key.toml");
const WITH_MODEL: &str = include_str!("../../../../tests/samples/mission-v2/table.toml");

fn problems(text: &str) -> Vec<(usize, String)> {
    Mission::parse("test", text).unwrap_err().0
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let mission = Mission::parse("test", SAMPLE).unwrap();
    assert_eq!(
        (&*mission.title, mission.world, mission.gap, mission.reach),
        ("Every Key", WorldId::Pluto, 10.0, [-5.0, 24.0])
    );
    assert_eq!(mission.pieces[1], PiecePlan::new(Form::T, Stuff::Clamp));
    let mounts = Vec::from_iter(mission.pads.iter().map(|pad| pad.mount));
    assert_eq!(mounts, [Mount::Fixed, Mount::Hinged { stiffness: 90.0 }, Mount::Sliding { by: -1.5 }]);
    assert_eq!(
        (mission.pads[0].slope_deg, mission.pads[2].is_icy, mission.girders[0].thickness),
        (2.0, true, 0.5)
    );
    assert_eq!(mission.goal, Aim::Beacons(vec![Spot { at: 0.0, height: 3.5 }]));
    assert_eq!(mission.feats, [Feat::Under(6.0), Feat::Pickup(Spot { at: 1.0, height: 0.5 })]);
    assert_eq!(mission.weather, Some(Weather { trial: Trial::Quake, strength: 0.02, every: 2 }));
    assert_eq!(mission.solution[1], Move { piece: 0, turn: 1, at: 0.0 });
}

#[test]
fn the_sample_of_version_2_opens_whole_and_its_model_is_stood_on() {
    for text in [WITH_MODEL, &WITH_MODEL.to_uppercase().replace('\n', "\r\n")] {
        let mission = Arc::new(Mission::parse("test", text).unwrap());
        let table = mission.geometry(PiecePlan { cut: Cut::Model, stuff: Stuff::Steel });
        // Its top is 4 by 0.8, and each of its legs 0.8 by 1.6.
        assert!((table.moments.area - 5.76).abs() < 0.1 && (table.size.y - 2.4).abs() < 0.02, "{table:?}");
        assert_eq!(mission.model.as_ref().unwrap().cast.facets.len(), 36);
        assert_eq!(stars_for(&mission, mission.solution.clone()), 3);
    }
    for (from, to, cause) in [
        ("[model]", "[mode]", "needs the table `model`"),
        ("slices = [[0,", "slices = [[99,", "from left to right"),
        ("slices = [[0,", "slices = [[0, 1], [0,", "three numbers"),
        ("facets = '''\n", "facets = '''\nz", "24 hexadecimal digits"),
    ] {
        let found = problems(&WITH_MODEL.replacen(from, to, 1));
        assert!(found.iter().any(|(_, problem)| problem.contains(cause)), "{cause}: {found:?}");
    }
}

#[test]
fn the_manuals_example_is_won_by_its_solution() {
    let manual = include_str!("../../../../docs/missions.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let mission = Arc::new(Mission::parse("example", example).unwrap());
    assert_eq!(stars_for(&mission, mission.solution.clone()), 3);
}

#[test]
fn line_ends_letter_case_and_spacing_change_nothing() {
    let meaning = |text: &str| Mission { source: String::new(), ..Mission::parse("test", text).unwrap() };
    let shouted = SAMPLE
        .to_uppercase()
        .replace("EVERY KEY", "Every Key")
        .replace("IT USES THEM ALL.", "It uses them all.");
    let spaced =
        SAMPLE.replace(" = ", "\t=   ").replace('\n', "  \n\n  ").replace("\"pluto\"", "\" Pluto \"");
    for variant in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(" = ", "\u{a0}="),
        shouted,
        spaced,
    ] {
        assert_eq!(meaning(&variant), meaning(SAMPLE));
    }
}

#[test]
fn every_mission_is_written_with_no_change_of_meaning() {
    // With no `stars`, so low a ceiling gives a feat that a file could not state.
    let low =
        "version = 1\nworld = 'moon'\npieces = ['I']\npads = [{}]\ngoal = { kind = 'ceiling', height = 1.2 }";
    for text in campaign::all().iter().map(|mission| &*mission.source).chain([SAMPLE, WITH_MODEL, low]) {
        let mission = Mission::parse("test", text).unwrap();
        let again = Mission::parse("test", &mission.to_toml()).unwrap();
        assert_eq!(Mission { source: mission.source.clone(), ..again }, mission);
    }
}

#[test]
fn every_problem_is_listed_with_its_line() {
    let text = "version = 1\nworld = 'venus'\npeices = ['I']\n[[pads]]\nwidth = -1\nwidht = 2\n[goal]\nkind = 'height'\nheight = 'tall'\n";
    let expected = [
        (1, "`pieces` is missing"),
        (2, "one of earth, moon"),
        (3, "`peices` is not a key"),
        (5, "from 0.3 to 14, not -1"),
        (6, "`widht`"),
        (9, "not 'tall'"),
    ];
    let found = problems(text);
    assert_eq!(found.len(), expected.len(), "{found:?}");
    for ((line, problem), (expected_line, cause)) in found.iter().zip(expected) {
        assert!(*line == expected_line && problem.contains(cause), "{line}: {problem}");
    }
}

#[test]
fn each_limit_and_contradiction_is_refused_with_its_cause() {
    let many = format!("pieces = [{}", "'cube', ".repeat(41));
    for (from, to, cause) in [
        ("version = 1", "version = 3", "newer version"),
        ("version = 1", "version = 1\nVersion = 1", "duplicate"),
        ("pieces = [", &many, "the limit is 40"),
        ("version = 1", &format!("version = 1 #{}", " ".repeat(limits::FILE_BYTES)), "over the limit"),
        ("version = 1", &format!("version = 1\nx = {}", "[".repeat(5000)), "not valid TOML"),
        ("gap = 10", "gap = nan", "`gap` must be a number"),
        ("at = 20", "at = 10", "from 14 to 26 on Charon"),
        ("\"beacon\"", "\"span\"", "belong only with"),
        ("under = 6", "under = 6\nnone_lost = true", "only two"),
        ("piece = 2", "piece = 3", "the hand then holds [0, 1, 2]"),
    ] {
        let found = problems(&SAMPLE.replacen(from, to, 1));
        assert!(found.iter().any(|(_, problem)| problem.contains(cause)), "{cause}: {found:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_edited_file_is_refused_with_a_line_or_plays(sample: Index, edits in edits()) {
        let source = campaign::all().get(sample.index(70)).map_or([SAMPLE, WITH_MODEL][sample.index(70) % 2], |mission| &mission.source);
        let text = String::from_utf8_lossy(&edited(source.as_bytes(), &edits)).into_owned();
        match Mission::parse("edited", &text) {
            Err(Problems(found)) => prop_assert!(!found.is_empty() && found.iter().all(|(line, _)| *line >= 1)),
            Ok(mission) => {
                let mut game = Game::of(Scenario::of_mission(Arc::new(mission)), 0);
                for _ in 0..40 {
                    game.tick(crate::Command::default().with_drop());
                }
                prop_assert!(game.view().scene().physics().bodies().all(|body| body.position.sum().is_finite()));
            }
        }
    }
}

/// Plays the mission's own solution, as the check of a shared one does.
fn assert_comes_to_an_end(mission: Mission) {
    // A move, and each of the three trials that may follow it, waits at most twice the patience.
    let most_ticks = crate::game::ticks(8.0 * rules::PATIENCE_SECONDS) * (mission.solution.len() as u64 + 1);
    let mut mover = Mover::new(mission.solution.clone());
    mover.play(&mut Game::of(Scenario::of_mission(Arc::new(mission)), 0), |_, _, game| {
        assert!(game.ticks_played() < most_ticks);
        assert!(game.view().scene().physics().bodies().all(|body| body.position.sum().is_finite()));
    });
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_solution_of_an_edited_file_comes_to_an_end(sample: Index, edits in edits()) {
        let source = campaign::all().get(sample.index(52)).map_or(WITH_MODEL, |mission| &mission.source);
        if let Ok(mission) = Mission::parse("edited", &String::from_utf8_lossy(&edited(source.as_bytes(), &edits))) {
            assert_comes_to_an_end(mission);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_solid_outline_is_filled_by_its_parts_and_can_be_dropped(
        slices in prop::collection::btree_map(prop_oneof![0..20_u8, any::<u8>()], (prop_oneof![0..2_u8, 0..244_u8], 12..=255_u8), 2..=Cast::MOST_SLICES),
        size in limits::MODEL_SIZES,
    ) {
        let mut mission = Mission::parse("test", WITH_MODEL).unwrap();
        let slices = slices.into_iter().map(|(x, (bottom, height))| [x, bottom, bottom.saturating_add(height)]).collect();
        let cast = Cast { slices, ..mission.model.as_ref().unwrap().cast.clone() };
        prop_assume!(cast.is_solid());
        mission.set_model(OwnModel::new(cast, size));
        let geometry = &mission.model.as_ref().unwrap().geometry;
        let parts: f32 = geometry.figure.parts.iter().map(|part| crate::math::figure::Moments::of(part).area).sum();
        let drawn_in = geometry.size.map(|side| 1.0 - 2.0 * rules::CLEARANCE / side).product();
        prop_assert!((parts / geometry.moments.area / drawn_in - 1.0).abs() < 1e-3);
        assert_comes_to_an_end(mission.through_file().unwrap());
    }
}
