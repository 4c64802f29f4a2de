//! A mission's commands as bytes, which is how format 3 holds them: steering changes on most ticks, and as JSON
//! it would take a hundred bytes a time.
//!
//! Each tick has a byte of flags. If it steers, the place follows as two bytes, low first.

use crate::game::{Command, Handling};

const DROP: u8 = 1;
const UNDO: u8 = 2;
const STEER: u8 = 4;
const HOLD: u8 = 128;
/// Two bits hold the quarter turns, and two the slot chosen, from 1.
const TURN_SHIFT: u8 = 3;
const CHOICE_SHIFT: u8 = 5;

pub(super) fn encode(Command { players, handling, .. }: Command, bytes: &mut Vec<u8>) {
    let Handling { steer_to, turn, choose, undo, hold } = handling;
    let choice = choose.filter(|&slot| slot < 3).map_or(0, |slot| slot + 1);
    let flags = [(players[0].drop, DROP), (undo, UNDO), (hold, HOLD), (steer_to.is_some(), STEER)]
        .map(|(is_set, flag)| u8::from(is_set) * flag);
    bytes.push(flags.iter().sum::<u8>() | (turn % 4) << TURN_SHIFT | choice << CHOICE_SHIFT);
    bytes.extend(steer_to.into_iter().flat_map(i16::to_le_bytes));
}

/// Takes one tick's command off the front of `bytes`.
pub(super) fn decode(bytes: &mut &[u8]) -> Option<Command> {
    let flags = *bytes.split_off_first()?;
    let steer_to = match flags & STEER {
        0 => None,
        _ => Some(i16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?)),
    };
    let choose = (flags >> CHOICE_SHIFT & 3).checked_sub(1);
    let handling = Handling {
        steer_to,
        turn: flags >> TURN_SHIFT & 3,
        choose,
        undo: flags & UNDO != 0,
        hold: flags & HOLD != 0,
    };
    let command = Command { handling, ..Command::default() };
    Some(if flags & DROP != 0 { command.with_drop() } else { command })
}
