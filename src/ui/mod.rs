//! Menus and the HUD. Each function draws from what it is given and returns what the user asked for.

pub mod hud;
pub mod inspector;
pub mod menus;
pub mod theme;
mod widgets;

use crate::game::Mode;
use crate::scene::{Coordinate, EmptyObject};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Mode),
    Resume,
    Restart,
    ToTitle,
    ToggleGizmos,
    Select(EmptyObject),
    SetGizmo(EmptyObject, Coordinate),
    Quit,
}
