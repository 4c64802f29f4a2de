use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::format::{seal, unseal};
use super::*;
use crate::game::Mode;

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
    assert_eq!(Replay::from_bytes(b"space-elevator-replay 2\n"), Err(BadReplay::Newer));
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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Sealed afresh, so that the edits get past the checksum to the parser and the rules.
    #[test]
    fn an_edited_replay_never_panics(edits in prop::collection::vec((any::<Index>(), "[-0-9e.]{0,4}"), 1..3)) {
        let replay = record(Game::new(Mode::Classic, 5), 20, |tick| tick == 2);
        let mut json = serde_json::to_string(&replay).unwrap();
        for (place, text) in edits {
            let digits: Vec<_> = json.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            json.replace_range(at..=at, &text);
        }
        if let Ok(edited) = Replay::from_bytes(&seal(&[json.as_bytes(), b"\n", &replay.digests].concat())) {
            let mut game = edited.start();
            for tick in 1..=edited.ticks() {
                game.tick(edited.command(tick));
            }
        }
    }
}
