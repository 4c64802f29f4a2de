use std::sync::LazyLock;

use clap::ValueEnum;
use proptest::prelude::*;
use proptest::sample::Index;

use super::format::{seal, unseal};
use super::*;
use crate::game::{Hull, Mode};
use crate::math::Vec3;
use crate::testing::{edited, edits, seeded};

fn record(mut game: Game, ticks: u64, drops_at: impl Fn(u64) -> bool) -> Replay {
    let mut recorder = Recorder::new(&game);
    for tick in 1..=ticks {
        let command = if drops_at(tick) { Command::default().with_drop() } else { Command::default() };
        game.tick(command);
        recorder.record(command, &game);
    }
    recorder.replay(&game)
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
    let tuning = Tuning { gravity: 3.0, ..Tuning::of(Mode::Classic) };
    let bytes = record(Game::with_tuning(Mode::Classic, 5, tuning), 200, |tick| tick == 100).to_bytes();
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert!(replay.verify(|_| {}).is_ok());
    assert!(Replay { tuning: Tuning::of(Mode::Classic), ..replay }.verify(|_| {}).is_err());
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
    assert_eq!(Replay::from_bytes(b"space-elevator-replay 3\n"), Err(BadReplay::Newer));
    let newer_rules = Replay { rules_version: RULES_VERSION + 1, ..short_run() };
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
    refused(|replay| replay.tuning.earth_radius = -1.0, "not a valid run");
}

/// Two seconds of each mode, and of Sandbox with a block.
static RUNS: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    let block = Hull::around([Vec3::x(), Vec3::y(), Vec3::z(), Vec3::zeros()].into_iter()).unwrap();
    let games =
        Mode::value_variants().iter().map(|&mode| Game::new(mode, 5)).chain([Game::with_block(5, block)]);
    games.map(|game| record(game, 240, |tick| tick % 100 == 2)).collect()
});

#[test]
fn only_a_run_with_a_block_needs_version_2() {
    for run in RUNS.iter() {
        let header = format!("space-elevator-replay {} ", if run.tuning.block.is_some() { 2 } else { 1 });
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
