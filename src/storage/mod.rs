//! The player's files: settings, best runs, progress, replays, models and screenshots.
//! `docs/file-formats.md` gives the formats.
//!
//! This module holds the formats and the policy. `platform` does the reading and writing.

mod backup;
mod bindings;
mod calendar;
mod changes;
mod classroom;
mod document;
mod exports;
mod input;
mod json;
mod key_labels;
mod leftovers;
mod model_file;
mod progress;
mod records;
mod replay_file;
mod scores;
mod settings;
mod settings_file;
mod store;
mod system_file;
#[cfg(test)]
mod tests;
mod text_files;
mod workshop;

pub(crate) use backup::{Backup, read_backup_bytes};
pub(crate) use bindings::{Bindings, Control};
pub(crate) use calendar::today_seed;
pub(crate) use classroom::Classroom;
pub(crate) use input::{Input, PadButton};
pub(crate) use key_labels::KeyLabels;
pub(crate) use model_file::read_model;
pub(crate) use progress::{BestSolution, Progress};
pub(crate) use replay_file::{read_replay, write_replay};
pub(crate) use scores::BestRun;
pub(crate) use settings::{
    Assists, GAME_SPEED_PERCENT, RENDER_SCALE_PERCENT, Settings, UI_SCALE_PERCENT, VOLUME_PERCENT,
};
pub(crate) use store::Store;
pub(crate) use system_file::{read_system, read_system_unless_cancelled};
pub(crate) use text_files::{id_of, read_lesson, read_mission, read_moves, read_text};
pub(crate) use workshop::{Expedition, Workshop};
