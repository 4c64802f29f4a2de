//! What screens are drawn with: the theme, widgets, captions, the HUD and the demos' panels.

pub(crate) mod access;
pub(crate) mod captions;
pub(crate) mod daylight;
pub(crate) mod demo;
pub(crate) mod editor;
pub(crate) mod endings;
pub(crate) mod fonts;
pub(crate) mod form;
pub(crate) mod hud;
pub(crate) mod inspector;
pub(crate) mod labels;
pub(crate) mod lesson;
pub(crate) mod mission;
mod nbody;
pub(crate) mod prompter;
pub(crate) mod replay_bar;
pub(crate) mod space;
pub(crate) mod theme;
pub(crate) mod title_menu;
pub(crate) mod touch;
pub(crate) mod transport;
pub(crate) mod widgets;
pub(crate) mod workbench;
