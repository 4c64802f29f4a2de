use std::sync::LazyLock;

use clap::ValueEnum;
use proptest::prelude::*;
use proptest::sample::Index;

use super::format::{seal, unseal};
use super::keyframes::Keyframes;
use super::*;
use crate::game::{Hull, Mode, Scenario};
use crate::math::Vec3;
use crate::testing::{edited, edits, seeded};

fn record(mut game: Game, ticks: u64, drops_at: impl Fn(u64) -> bool) -> Replay {
    let mut recorder = Recorder::default();
    for tick in 1..=ticks {
        let command = if drops_at(tick) { Command::default().with_drop() } else { Command::default() };
        game.tick(command);
        recorder.record(command, &game);
    }
    recorder.replay(&game)
}

impl Replay {
    /// As if the game now played this tick differently.
    pub(crate) fn with_wrong_digest(mut self, tick: u64) -> Self {
        self.digests[tick as usize - 1] ^= 1;
        self
    }
}

fn short_run() -> Replay {
    record(Game::new(Mode::Classic, 5), 300, |tick| matches!(tick, 100..=102 | 250))
}

#[test]
fn a_replay_gives_back_each_command_at_its_tick() {
    let replay = Replay::from_bytes(&short_run().to_bytes()).unwrap();
    let drops: Vec<_> = (0..400).filter(|&tick| replay.command(tick) != Command::default()).collect();
    assert_eq!(drops, [100, 101, 102, 250]);
    assert_eq!(replay.verify(|_| {}).unwrap().spawned, 2);
}

#[test]
fn a_held_button_is_one_press_and_recording_stops_with_the_run() {
    let replay = record(Game::new(Mode::Classic, 5), 3000, |_| true);
    assert_eq!(replay.presses.len(), 1);
    assert!(replay.ticks() < 3000);
    assert_eq!(replay.digests.len() as u64, replay.ticks());
}

#[test]
fn a_replay_plays_with_the_tuning_it_was_recorded_with() {
    let mut retuned = Scenario::of(Mode::Classic);
    retuned.planets[0].gravity = 3.0;
    let bytes = record(Game::of(retuned, 5), 200, |tick| tick == 100).to_bytes();
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert!(replay.verify(|_| {}).is_ok());
    assert!(
        Replay { tuning: Some(Tuning::of(&Scenario::of(Mode::Classic))), ..replay }.verify(|_| {}).is_err()
    );
}

#[test]
fn verification_names_the_first_tick_that_differs() {
    let mut skipped_drop = short_run();
    skipped_drop.presses.pop();
    assert_eq!(skipped_drop.verify(|_| {}), Err(Mismatch { tick: 250 }));

    let mut boasting = short_run();
    boasting.summary.perfects += 1;
    assert_eq!(boasting.verify(|_| {}), Err(Mismatch { tick: 300 }));
}

/// A scenario that formats 1 and 2 cannot hold would be recorded as another.
#[test]
fn every_modes_scenario_comes_back_from_its_replay() {
    for run in RUNS.iter().filter(|run| run.tuning.as_ref().unwrap().block.is_none()) {
        let read_back = Replay::from_bytes(&run.to_bytes()).unwrap().start();
        assert_eq!(*read_back.view().scenario(), Scenario::of(run.summary.mode));
    }
}

#[test]
fn a_playback_keeps_the_first_tick_that_differs_and_plays_on() {
    let mut skipped_drop = short_run();
    skipped_drop.presses.pop();
    let mut playback = Playback::seekable(skipped_drop);
    for tick in 1..=300 {
        playback.tick();
        assert_eq!(playback.mismatch(), (tick >= 250).then_some(Mismatch { tick: 250 }));
    }
    assert!(playback.is_at_end());
}

#[test]
fn once_played_through_any_tick_is_under_a_thirtieth_of_the_run_away() {
    const LENGTH: u64 = 40_000;
    let replay = record(Game::new(Mode::Versus, 5), LENGTH, |tick| tick % 336 == 50);
    assert_eq!(replay.ticks(), LENGTH);
    let mut playback = Playback::seekable(replay);
    let mut summaries = Vec::new();
    for tick in 1..=LENGTH {
        playback.tick();
        summaries.extend((tick % 3331 == 0).then(|| playback.game().summary()));
    }
    // Backward, and then forward again.
    for wanted in summaries.iter().rev().chain(&summaries) {
        playback.jump_toward(wanted.ticks);
        let to_play = wanted.ticks - playback.game().ticks_played();
        assert!(to_play < LENGTH / 30, "{to_play} ticks to reach {}", wanted.ticks);
        for _ in 0..to_play {
            playback.tick();
        }
        assert_eq!((playback.game().summary(), playback.mismatch()), (wanted.clone(), None));
    }
}

#[test]
fn keyframes_keep_within_their_memory_however_long_the_run() {
    const BUDGET: usize = 1_500_000;
    let (mut game, mut keyframes) = (Game::new(Mode::Sandbox, 0), Keyframes::within(BUDGET));
    game.start_pile(60);
    let mut held = 0;
    for _ in 0..20_000 {
        game.tick(Command::default());
        held += allocation_counter::measure(|| keyframes.offer(&game)).bytes_current;
        assert!(held < BUDGET as i64, "{held} bytes at tick {}", game.ticks_played());
    }
    assert!(keyframes.at_or_before(10_000).is_some_and(|snapshot| snapshot.ticks_played() > 5000));
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused_with_its_cause() {
    let bytes = short_run().to_bytes();
    let header_length = bytes.len() - unseal(&bytes).unwrap().len();
    for at in 0..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..at]), Err(BadReplay::Truncated));
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        let cause = Replay::from_bytes(&changed).unwrap_err();
        assert!(at < header_length || cause == BadReplay::Altered, "byte {at}: {cause}");
    }
}

#[test]
fn foreign_and_newer_files_are_told_apart() {
    assert_eq!(Replay::from_bytes(b"\x89PNG\r\n"), Err(BadReplay::Foreign));
    assert_eq!(Replay::from_bytes(b"space-elevator-replay 6\n"), Err(BadReplay::Newer));
    let newer_rules = Replay { rules_version: Rules::NEWEST.version + 1, ..short_run() };
    assert_eq!(Replay::from_bytes(&newer_rules.to_bytes()), Err(BadReplay::Newer));
}

#[test]
fn an_impossible_run_is_refused_despite_a_right_checksum() {
    let refused = |spoil: fn(&mut Replay), cause: &str| {
        let mut replay = short_run();
        spoil(&mut replay);
        let message = Replay::from_bytes(&replay.to_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    };
    refused(|replay| replay.summary.ticks = MOST_TICKS + 1, "over the limit");
    refused(|replay| replay.digests.clear(), "0 digests for 300 ticks");
    refused(|replay| replay.presses.reverse(), "out of order");
    refused(|replay| replay.tuning.as_mut().unwrap().earth_radius = -1.0, "not a valid run");
}

/// Two seconds of each mode, and of Sandbox with a block.
static RUNS: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    let block = Hull::around([Vec3::x(), Vec3::y(), Vec3::z(), Vec3::zeros()].into_iter()).unwrap();
    let games = Mode::value_variants()
        .iter()
        .map(|&mode| Game::new(mode, 5))
        .chain([Game::of(Scenario::of(Mode::Sandbox).with_block(block), 5)]);
    games.map(|game| record(game, 240, |tick| tick % 100 == 2)).collect()
});

#[test]
fn a_run_is_written_in_the_oldest_version_that_holds_it() {
    for run in RUNS.iter() {
        let header = format!(
            "space-elevator-replay {} ",
            match run.summary.mode {
                Mode::Classic => 1,
                Mode::Sandbox => 4,
                _ => 5,
            }
        );
        assert!(run.to_bytes().starts_with(header.as_bytes()));
        assert_eq!(Replay::from_bytes(&run.to_bytes()).as_ref(), Ok(run));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Sealed afresh, so that the edits get past the checksum to the parser and the rules.
    #[test]
    fn an_edited_replay_is_refused_or_plays_to_its_end(run: Index, edits in edits()) {
        let replay = run.get(&RUNS);
        let json = edited(&serde_json::to_vec(replay).unwrap(), &edits);
        if let Ok(edited) = Replay::from_bytes(&seal(2, &[&json[..], b"\n", &replay.digests].concat())) {
            let mut game = edited.start();
            for tick in 1..=edited.ticks() {
                game.tick(edited.command(tick));
            }
            prop_assert_eq!(game.ticks_played(), 240);
        }
    }
}
