//! Payload, banking, charges, seeds, tiers and the fight in Versus.

use super::*;

const EXACT: Skill = Skill::Aims { error_ms: 0.0 };

fn press(game: &mut Game, player: usize, action: Action) -> Vec<EventKind> {
    let mut command = Command::default();
    command.players[player].press(action);
    game.tick(command).iter().map(|event| event.kind).collect()
}

fn wait(game: &mut Game, seconds: f32) -> Vec<EventKind> {
    let tick = |_| Vec::from_iter(game.tick(Command::default()).iter().map(|event| event.kind));
    (0..ticks(seconds)).flat_map(tick).collect()
}

/// Drops the player's next cube `offset` along the orbit from the top one's centre, and waits for it to rest.
fn drop_at(game: &mut Game, player: usize, offset: f32) -> Vec<EventKind> {
    let is_due = |game: &Game| {
        let site = game.view().site(player);
        let along = site.orbit().frame * crate::math::Vec3::x();
        let line = site.cargo().map(|cargo| site.ground().up(cargo.position) - site.ground().up(site.top()));
        line.is_some_and(|line| (line.dot(&along) * site.ground().distance(site.top()) - offset).abs() < 0.02)
    };
    let start = game.ticks_played();
    while !is_due(game) {
        assert!(game.ticks_played() < start + ticks(10.0), "no cube came");
        game.tick(Command::default());
    }
    [press(game, player, Action::Drop), wait(game, 1.5)].concat()
}

fn stack(game: &mut Game, player: usize, offsets: &[f32]) {
    for &offset in offsets {
        drop_at(game, player, offset);
    }
}

fn calm() -> Game {
    let mut scenario = Scenario::of(Mode::Ascent);
    scenario.climb.sections.truncate(1);
    Game::of(scenario, 1)
}

#[test]
fn a_section_is_anchored_on_request_from_four_cubes_and_by_itself_at_sixteen() {
    let mut game = calm();
    stack(&mut game, 0, &[0.0; 3]);
    assert_eq!(press(&mut game, 0, Action::Anchor), [EventKind::Refused]);
    stack(&mut game, 0, &[0.0; 2]);
    // 5 × 18 tonnes, half as much again for straightness, and a tenth for a streak of 5.
    let first = press(&mut game, 0, Action::Anchor);
    assert!(
        matches!(first[..], [EventKind::Anchored { height: 5, cubes: 5, payload: Some(148 | 149) }]),
        "{first:?}"
    );
    stack(&mut game, 0, &[0.0; 15]);
    assert_eq!((game.view().site(0).loose(), game.view().site(0).anchored()), (15, 5));
    stack(&mut game, 0, &[0.0]);
    let expected = 148.5 + 16.0 * 29.0 * 1.5 * 1.42;
    assert_eq!(game.view().site(0).anchored(), 21);
    assert!((game.summary().payload as f32 / expected - 1.0).abs() < 0.01, "{}", game.summary().payload);
}

#[test]
fn a_program_can_brace_and_anchor_through_the_public_commands() {
    let mut game = calm();
    stack(&mut game, 0, &[0.0, 0.0, 0.0, 0.0, 0.2]);
    assert!(game.tick(Command::default().with_brace()).iter().any(|event| event.kind == EventKind::Braced));
    wait(&mut game, 1.0);
    game.tick(Command::default().with_anchor());
    assert_eq!(game.view().site(0).anchored(), 5);
}

#[test]
fn a_collapse_spills_the_load_and_counts_against_the_spares_before_it_lands() {
    let mut game = calm();
    stack(&mut game, 0, &[0.0, 0.0, 0.0, 0.3, 0.2]);
    let (mut spilled, mut spare_at_once) = (false, 8);
    while game
        .view()
        .site(0)
        .approach()
        .is_none_or(|approach| approach.miss.abs() > 0.02 || approach.aim == 0.0)
    {
        game.tick(Command::default());
    }
    let saving = game.view().site(0).approach().unwrap();
    assert!(saving.aim < -0.05 && saving.is_perfect(), "{saving:?}");
    wait(&mut game, 1.0);
    let mut events = drop_at(&mut game, 0, 0.42);
    assert!(!events.iter().any(|event| matches!(event, EventKind::Perfect { .. })));
    for _ in 0..ticks(6.0) {
        spilled |= events.iter().any(|event| matches!(event, EventKind::Spilled { .. }));
        let site = game.view().site(0);
        spare_at_once = if site.lost() == 0 { site.losses_to_spare().unwrap() } else { spare_at_once };
        events = wait(&mut game, TICK_SECONDS);
    }
    let site = game.view().site(0);
    assert!(spilled && site.lost() >= 2 && site.load().unwrap().tonnes == 0, "{}", site.lost());
    assert_eq!((spare_at_once, site.losses_to_spare()), (8 - i64::from(site.lost()), Some(spare_at_once)));
    assert_eq!(
        (site.story().main_cause().unwrap().0, game.summary().peak_height >= 5),
        (Cause::Leaned, true)
    );
}

#[test]
fn a_brace_straightens_the_section_and_a_wasted_zap_costs_its_charge() {
    let mut game = calm();
    stack(&mut game, 0, &[0.0, 0.0, 0.0, 0.0, 0.2, 0.2]);
    assert!(game.view().site(0).lean() > 0.4);
    assert_eq!(
        (press(&mut game, 0, Action::Brace), game.view().site(0).charges()),
        (vec![EventKind::Braced], 1)
    );
    wait(&mut game, 1.0);
    let site = game.view().site(0);
    assert!(site.lean().abs() < 0.02 && site.load().unwrap().straightness > 1.49 && site.loose() == 6);
    assert_eq!(press(&mut game, 0, Action::Brace), [EventKind::Refused]);
    assert_eq!(
        (press(&mut game, 0, Action::Zap), game.view().site(0).charges()),
        (vec![EventKind::Misfired], 0)
    );
}

/// The tick, side and cargo of each pass, and the tick of each meteor's warning, for 130 s.
fn what_comes(seed: u64, skill: Option<Skill>) -> Vec<(u64, String)> {
    let (mut game, mut bots, mut seen) =
        (Game::new(Mode::Ascent, seed), bots(skill.as_slice(), seed), Vec::new());
    for tick in 1..=ticks(130.0) {
        tick_with(&mut game, &mut bots);
        let scene = game.view().scene();
        for (object, crossing) in
            scene.find(|crossing: &components::Crossing| crossing.tick == tick + ticks(1.0))
        {
            let cargo = scene
                .get::<components::Satellite>(object)
                .and_then(|satellite| scene.get::<Piece>(satellite.cargo?));
            seen.push((crossing.tick, format!("{} {cargo:?}", crossing.speed)));
        }
        let new = scene.find(|hazard: &Hazard| hazard.since == tick);
        seen.extend(new.iter().map(|(_, hazard)| (tick, format!("meteor: {}", hazard.strikes.is_some()))));
    }
    seen.sort();
    seen
}

#[test]
fn a_seed_brings_the_same_however_it_is_played_and_no_two_bring_the_same() {
    let idle = what_comes(3, None);
    for kind in ["meteor: true", "meteor: false", "Heavy", "Narrow", "-"] {
        assert!(idle.iter().any(|(_, what)| what.contains(kind)), "{kind}");
    }
    assert_eq!(what_comes(3, Some(Skill::Aims { error_ms: 40.0 })), idle);
    let programme = Scenario::of(Mode::Ascent).arcade.unwrap().programme;
    let rhythm =
        |seed| Vec::from_iter((0..8).map(|pass| (programme.delay_seconds(seed, pass) * 120.0) as i32));
    assert_eq!(HashSet::<_>::from_iter((0..1000).map(rhythm)).len(), 1000);
    let sections = Scenario::of(Mode::Ascent).climb.sections;
    let order = |seed| format!("{:?}", [8, 16, 24, 32].map(|pass| programme.section(&sections, seed, pass)));
    assert_eq!(HashSet::<_>::from_iter((0..1000).map(order)).len(), 4 * 3 * 2);
}

#[test]
fn drop_and_zap_alone_win_ascent() {
    for seed in 0..4 {
        let (mut game, mut bot) = (Game::new(Mode::Ascent, seed), Bot::new(EXACT, seed, 0));
        while !game.is_over() {
            let mut wanted = Command::default();
            bot.press(game.view(), &mut wanted);
            let command =
                if wanted.players[0].drop { Command::default().with_drop() } else { Command::default() };
            game.tick(if wanted.players[0].zap { command.with_zap() } else { command });
        }
        assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Won, 48), "seed {seed}");
    }
}

#[test]
fn a_long_section_pays_a_precise_player_and_a_short_one_a_shaky_player() {
    let payload = |error_ms, bank| {
        let run = |seed| {
            let bot =
                Bot::new(Skill::Aims { error_ms }, seed, 0).with_habits(Habits { bank, ..Habits::default() });
            play_bots(Game::new(Mode::Ascent, seed), vec![bot], |_, _| ()).summary().payload
        };
        (0..6).map(run).sum::<u32>() as f32
    };
    assert!(payload(15.0, 13) > 1.25 * payload(15.0, 5));
    assert!(payload(70.0, 5) > payload(70.0, 13));
}

#[test]
fn each_tier_is_faster_and_spares_fewer_and_a_daily_has_one() {
    let figures = [1, 2, 3].map(|tier| {
        let game = Game::of(Scenario::of(Mode::Ascent).at_tier(tier), 1);
        let approach = game.view().site(0).approach().unwrap();
        assert_eq!(game.summary().tier, Some(tier));
        (-approach.miss / approach.seconds, game.view().site(0).losses_to_spare())
    });
    assert!(figures.is_sorted_by(|a, b| 1.2 * a.0 < b.0 && a.1 > b.1), "{figures:?}");
    assert_eq!(Scenario::of(Mode::Daily).at_tier(3), Scenario::of(Mode::Daily));
}

/// Versus, in which the first player has just sent `attack` at the second, who has stacked five cubes.
fn attacked_by(attack: Attack) -> Game {
    let seed = (0..).find(|&seed| Attack::number(seed, 0) == attack).unwrap();
    let mut game = Game::new(Mode::Versus, seed);
    stack(&mut game, 0, &[0.0; 2]);
    stack(&mut game, 1, &[0.0; 5]);
    assert_eq!(press(&mut game, 0, Action::Attack)[0], EventKind::Attacked { attack: Some(attack) });
    assert_eq!(press(&mut game, 0, Action::Attack).last(), Some(&EventKind::Refused));
    game
}

#[test]
fn a_meteor_and_a_gust_each_have_their_own_answers() {
    for (attack, answer, is_saved) in [
        (Attack::Meteor, Action::Zap, true),
        (Attack::Meteor, Action::Brace, false),
        (Attack::Gust, Action::Zap, false),
        (Attack::Gust, Action::Brace, true),
        (Attack::Gust, Action::Anchor, true),
    ] {
        let mut game = attacked_by(attack);
        wait(&mut game, 3.0);
        press(&mut game, 1, answer);
        wait(&mut game, 9.0);
        let site = game.view().site(1);
        assert_eq!(site.height() == 5, is_saved, "{attack:?} answered by {answer:?}");
        let blamed = if attack == Attack::Gust { Cause::Gust } else { Cause::Meteor };
        assert_eq!(site.story().main_cause().map(|(cause, _)| cause), (!is_saved).then_some(blamed));
    }
}

#[test]
fn an_iced_cube_stands_only_if_it_is_dropped_perfectly() {
    for (offset, height) in [(0.0, 6), (0.15, 5)] {
        let mut game = attacked_by(Attack::Ice);
        while game.view().site(1).approach().is_none_or(|approach| approach.piece != Piece::Iced) {
            game.tick(Command::default());
        }
        drop_at(&mut game, 1, offset);
        wait(&mut game, 4.0);
        assert_eq!(game.view().site(1).height(), height);
    }
}

#[test]
fn between_equals_the_one_who_attacks_wins_versus() {
    for seed in 0..3 {
        let bots = [false, true].into_iter().zip(0..).map(|(attacks, player)| {
            Bot::new(Skill::Aims { error_ms: 35.0 }, seed, player)
                .with_habits(Habits { attacks, ..Habits::default() })
        });
        let game = play_bots(Game::new(Mode::Versus, seed), bots.collect(), |_, _| ());
        assert_eq!((game.summary().outcome, game.view().site(1).height()), (Outcome::Lost, 24));
    }
}
