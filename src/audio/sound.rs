//! The sounds that can be asked for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Release,
    /// A cube lands. The sound is louder and heavier with `speed`, in cube lengths a second. A normal landing
    /// is 6.
    Landing {
        speed: f32,
    },
    /// A perfect drop. It climbs a pentatonic scale with `streak`, from 1.
    Note {
        streak: u32,
    },
    Anchor,
    Warning,
    Zap,
    BurnUp,
    Spare,
    /// One cube is lost.
    Loss,
    Defeat,
    Win,
    MenuMove,
    MenuPick,
    /// The count-in as a satellite approaches. The `last` beep is higher.
    Beep {
        last: bool,
    },
    /// Two bodies become one. The sound is deeper with `size`, which runs from 0 to 1.
    Merge {
        size: f32,
    },
    /// The held piece makes a quarter turn.
    Turn,
    /// Another piece is taken from the supply.
    Choose,
    Undo,
    Weld,
    /// Glass is near to breaking.
    Crack,
    Shatter,
    /// Wind, for about two seconds.
    Gust,
    /// A rumble of about two seconds.
    Quake,
    /// A pad's motor, for about a second.
    Slide,
    Beacon,
    /// A star is awarded. The pitch rises with `number`, from 1 to 3.
    Star {
        number: u8,
    },
    /// What the player asked for cannot be done.
    Refused,
}
