//! Menus and the HUD. Each function draws from what it is given and returns what the user asked for.

pub(crate) mod demo;
pub(crate) mod hud;
pub(crate) mod inspector;
pub(crate) mod menus;
mod nbody;
pub(crate) mod runs;
pub(crate) mod settings;
pub(crate) mod theme;
pub(crate) mod tools;
pub(crate) mod viewer;
mod widgets;
mod workbench;

use crate::game::{Level, Mode, SandboxAction};
use crate::scene::{Coordinate, EmptyObject};
use crate::storage::Control;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screen {
    Title,
    /// Choosing whom to play in Versus.
    Opponent,
    BestRuns(Mode),
    Settings,
    /// With the control that is waiting for an input, if any.
    Controls(Option<Control>),
    Credits,
    Gallery,
    Demo,
    Viewer,
    Playing,
    Paused,
    Results,
}

impl Screen {
    /// Whether a run is on show, if only the bot's behind a menu.
    pub(crate) fn shows_run(self) -> bool {
        !matches!(self, Self::Gallery | Self::Demo | Self::Viewer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Open(Screen),
    /// One screen out.
    Back,
    Play(Mode),
    /// Against the bot, or with `None` a second person.
    PlayVersus(Option<Level>),
    /// The replay of this row of the best runs.
    WatchBest(usize),
    /// The replay of the run just played.
    WatchLast,
    Restart,
    ToTitle,
    ToggleGizmos,
    Select(EmptyObject),
    SetGizmo(EmptyObject, Coordinate),
    Drop,
    Sandbox(SandboxAction),
    /// Game seconds for each real one.
    SetSpeed(f32),
    ToggleFrozen,
    StepOneTick,
    Seek(u64),
    /// By its place in the registry.
    OpenDemo(usize),
    Demo(demo::DemoAction),
    /// Play Sandbox with the model in the viewer.
    UseAsBlock,
    /// Open Sandbox's block in the viewer.
    ViewBlock,
    UseCubes,
    Quit,
}
