use std::ops::ControlFlow;
use std::sync::Arc;

use super::ideas::IDEAS;
use super::yard::{Drop, Yard, pad};
use super::{Meter, Order, make};
use crate::assets::{Form, Stuff};
use crate::game::mission::{Aim, Feat, Measures, Mission, WorldId};
use crate::math::random::Random;

const SAMPLE: &str = include_str!("../../../../tests/samples/generated-v1/earth-level-1-seed-2.toml");
const SAMPLES_ORDER: Order = Order { seed: 2, world: WorldId::Earth, level: 1 };

fn made(order: Order) -> Mission {
    make(order, "made", |_| ControlFlow::Continue(())).unwrap()
}

/// A yard on Earth with these moves made on a pad 3 wide.
fn with_yard<T>(drops: &[(Form, Stuff, u8, f32)], then: impl FnOnce(Yard) -> T) -> Option<T> {
    let (mut random, mut on_progress) = (Random::new(1, 0), |_| ControlFlow::Continue(()));
    let mut meter = Meter { on_progress: &mut on_progress, usual_ticks: 1.0, ticks: 0, is_broken_off: false };
    let mut yard = Yard::new(SAMPLES_ORDER, &mut random, &mut meter);
    yard.drops = drops.iter().map(|&(form, stuff, turn, at)| Drop { form, stuff, turn, at }).collect();
    yard.open(&[pad(0.0, 3.0)])?;
    Some(then(yard))
}

#[test]
fn an_order_gives_its_sample_on_any_number_of_threads() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| made(SAMPLES_ORDER)).source, SAMPLE);
    }
}

#[test]
fn a_made_mission_is_its_file_and_passes_the_three_tests() {
    let (order, mut shares) = (Order { seed: 1, world: WorldId::Pluto, level: 1 }, Vec::new());
    let mission = make(order, "made", |share| {
        shares.push(share);
        ControlFlow::Continue(())
    });
    let mission = Arc::new(mission.unwrap());
    assert_eq!(Mission::parse("made", &mission.source).ok().as_ref(), Some(&*mission));
    assert_eq!((mission.world, mission.solution.len()), (order.world, 3));
    let measures = Measures::of(&mission);
    assert_eq!((measures.possible, measures.fair, measures.needs_thought), (Some(true), Some(true), true));
    assert!(shares.is_sorted() && shares[0] >= 0.0 && (0.5..=1.0).contains(&shares[shares.len() - 1]));
}

#[test]
fn breaking_off_ends_the_search_without_another_report() {
    for last in [1, 30] {
        let mut reports = 0;
        let mission = make(SAMPLES_ORDER, "made", |_| {
            reports += 1;
            if reports < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((mission, reports), (None, last));
    }
}

#[test]
fn every_order_has_an_idea_whose_words_fit_a_file() {
    for (world, level) in WorldId::ALL.into_iter().flat_map(|world| (0..=10).map(move |level| (world, level)))
    {
        assert!(
            [0, 1].iter().all(|&seed| !Order { seed, world, level }.ideas().is_empty()),
            "{world:?} {level}"
        );
    }
    let mut mission = Mission::parse("made", SAMPLE).unwrap();
    for idea in IDEAS.into_iter().flatten() {
        for &title in idea.titles {
            (mission.title, mission.line) = (title.into(), idea.line.into());
            assert!(Mission::parse("made", &mission.to_toml()).is_ok(), "{title}");
        }
    }
}

#[test]
fn neighbouring_days_and_legs_differ_in_world_and_in_their_half_of_the_ideas() {
    let days = std::iter::successors(time::Date::from_ordinal_date(2026, 1).ok(), |day| day.next_day());
    let date_seed =
        |day: time::Date| day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64;
    let dailies = Vec::from_iter(days.take(1200).map(date_seed).map(Order::daily));
    let legs = |seed| Vec::from_iter((0..40).map(|leg| Order::leg(seed, leg)));
    for tour in [dailies, legs(0), legs(u64::MAX)] {
        for pair in tour.windows(2) {
            assert!(pair[0].world != pair[1].world && pair[0].seed % 2 != pair[1].seed % 2, "{pair:?}");
        }
        for (world, parity) in WorldId::ALL.into_iter().flat_map(|world| [(world, 0), (world, 1)]) {
            assert!(tour.iter().any(|order| order.world == world && order.seed % 2 == parity));
        }
    }
    assert_eq!([0, 1, 7, 8, u32::MAX].map(|leg| Order::leg(5, leg).level), [1, 2, 8, 8, 8]);
}

#[test]
fn a_piece_that_topples_is_no_move() {
    assert!(with_yard(&[(Form::I, Stuff::Steel, 0, 1.0)], |_| ()).is_some());
    assert!(with_yard(&[(Form::I, Stuff::Steel, 0, 2.0)], |_| ()).is_none());
}

#[test]
fn a_mission_with_a_move_to_spare_or_won_without_thought_is_not_kept() {
    let is_kept = |drops: &[(Form, Stuff, u8, f32)], height: f32| {
        let ask = |mut yard: Yard| {
            yard.ask(Aim::Height(height), |_| Feat::NoneLost);
            yard.into_mission("made").is_some()
        };
        with_yard(drops, ask).unwrap()
    };
    let [post, block] = [Form::Beam5, Form::O].map(|form| (form, Stuff::Steel, 1, 0.0));
    assert!(is_kept(&[post, post], 10.0));
    assert!(!is_kept(&[(Form::Cube, Stuff::Steel, 0, -1.2), post, post], 10.0));
    assert!(!is_kept(&[block, block], 4.0));
}

#[test]
fn a_dealt_supply_is_shuffled_with_glass_first_and_still_allows_the_solution() {
    let forms = [Form::Beam5, Form::I, Form::Beam3, Form::O, Form::T];
    let drops = forms.map(|form| (form, if form == Form::T { Stuff::Glass } else { Stuff::Steel }, 0, 0.0));
    let check = |mut yard: Yard| {
        let deals = Vec::from_iter((0..50).map(|_| yard.dealt()));
        for mission in &deals {
            assert_eq!(
                (mission.first_impossible(&mission.solution), mission.pieces[0].stuff),
                (None, Stuff::Glass)
            );
            let dropped = mission.solution.iter().map(|each| mission.pieces[each.piece]);
            assert!(
                dropped.eq(yard.drops.iter().map(|drop| drop.plan())) && mission.pieces.len() > drops.len()
            );
        }
        assert!(deals.iter().any(|mission| mission.solution != deals[0].solution));
    };
    with_yard(&drops, check).unwrap();
}
