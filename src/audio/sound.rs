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
}
