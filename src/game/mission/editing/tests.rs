use proptest::prelude::*;

use super::*;
use crate::math::figure::Vec2;
use crate::math::random::Random;
use crate::testing::seeded;

fn changed(before: &Mission, change: impl FnOnce(&mut Mission)) -> Mission {
    let mut after = before.clone();
    change(&mut after);
    after.follow_change(before);
    after
}

#[test]
fn following_no_change_changes_no_built_in_mission() {
    for mission in campaign::all() {
        assert_eq!(changed(mission, |_| {}), **mission);
    }
}

#[test]
fn a_drag_lands_on_the_grid_and_the_reach_and_the_habitat_go_along() {
    let blank = Mission::blank("test", WorldId::Moon);
    let shelter = changed(&blank, |mission| mission.set_goal(mission.goals()[4].clone()));
    // The pads' tops are 14 from the Moon's centre, so 2.1 along the orbit is 0.15 radians round.
    let to = Vec2::new(0.15_f32.sin(), 0.15_f32.cos()) * 15.0;
    let moved = changed(&shelter, |mission| mission.drag(Part::Pad(0), Grip::Whole, to, 0.25));
    assert_eq!((moved.pads[0].spot, moved.reach), (Spot { at: 2.0, height: 0.0 }, [-4.0, 8.0]));
    assert!(matches!(moved.goal, Aim::Shelter { at: 2.0, .. }));

    let narrowed = changed(&moved, |mission| mission.reach = [0.0, 3.0]);
    assert_eq!(changed(&narrowed, |mission| mission.pads[0].width = 4.0).reach, [0.0, 3.0]);
}

#[test]
fn keys_move_every_handle_of_every_built_in_mission_and_back() {
    for mission in campaign::all() {
        for part in mission.handles(None).into_iter().map(|handle| handle.part) {
            for handle in mission.handles(Some(part)).iter().filter(|handle| handle.part == part) {
                let moves = |way: [f32; 2]| {
                    let after = changed(mission, |mission| mission.nudge(handle, way, 0.25));
                    after != **mission && after.through_file().is_ok()
                };
                // A habitat fills some pads, and then has nowhere to go.
                let ways = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
                assert!(ways.into_iter().any(moves) || part == Part::Habitat, "{} {handle:?}", mission.id);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Only a habitat with no level pad left may be refused, since nothing can be done for it.
    #[test]
    fn any_run_of_edits_leaves_a_mission_that_its_file_holds(seed: u64) {
        let mut random = Random::new(seed, 0);
        let mut pick = |count: usize| random.range(0.0, count as f32) as usize;
        let mut mission = (*campaign::all()[pick(48)]).clone();
        for _ in 0..12 {
            let handles = mission.handles(Some(Part::Pad(0)));
            let Handle { part, grip, .. } = handles[pick(handles.len())];
            let after = changed(&mission, |mission| match pick(8) {
                0 => mission.world = WorldId::ALL[pick(6)],
                1 => mission.set_goal(mission.goals()[pick(5)].clone()),
                2 => mission.feats[1] = mission.feats_for(1)[pick(4)],
                3 if mission.pads.len() < limits::FIXTURES => _ = mission.add_pad(),
                4 => mission.remove(part),
                5 => mission.pieces.truncate(1 + pick(5)),
                _ => mission.drag(part, grip, Vec2::new(pick(90) as f32 - 45.0, pick(90) as f32 - 30.0), 0.05),
            });
            match after.through_file() {
                Ok(read) => mission = read,
                Err(cause) => prop_assert!(cause.contains("habitat"), "{cause}\n{}", after.to_toml()),
            }
        }
    }
}
