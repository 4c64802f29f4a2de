//! Every screen, each in a file with its state, its drawing and what its choices do.

mod best_runs;
mod controls;
mod credits;
mod demo;
mod gallery;
mod how_to_play;
mod map;
mod mission;
mod mission_results;
mod opponent;
mod page;
mod pause;
mod play;
mod results;
mod sandbox_panel;
mod settings;
mod tiers;
mod title;
mod viewer;
mod watch;

pub(super) use best_runs::BestRuns;
pub(super) use controls::Controls;
pub(super) use credits::Credits;
pub(super) use demo::DemoPage;
pub(super) use gallery::GalleryPage;
pub(super) use how_to_play::HowToPlay;
pub(super) use map::Map;
pub(super) use mission::MissionPlay;
pub(super) use mission_results::MissionResults;
pub(super) use opponent::Opponent;
pub(super) use page::Page;
pub(super) use pause::Pause;
pub(super) use play::Play;
pub(super) use results::Results;
pub(super) use settings::SettingsMenu;
pub(super) use tiers::Tiers;
pub(super) use title::Title;
pub(super) use viewer::Viewer;
pub(super) use watch::Watch;

/// How far the tower moves from the middle to make room for a menu, in half widths of the picture.
const MENU_ASIDE: f32 = 0.3;
