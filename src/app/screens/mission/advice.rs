//! The line of advice over the tray, with which the first mission teaches itself.

use super::{MissionPlay, devices, proven_solution};
use crate::app::shared::Shared;
use crate::game::mission::{MissionView, campaign};
use crate::ui::form::{Device, Form};
use crate::ui::mission::bar::Prompts;
use crate::ui::mission::words;
use crate::words::tr;

impl MissionPlay {
    /// The most pressing line that applies now, if any.
    pub(super) fn advice(
        &self,
        view: MissionView,
        prompts: &Prompts,
        form: Form,
        shared: &Shared,
    ) -> Option<String> {
        let [steer, release, turn, choose] = devices::lessons(shared.device);
        let (is_start, landing) =
            (view.dropped() == 0, view.landing().filter(|_| view.countdown().is_none()));
        let is_first = campaign::index_of(&self.mission) == Some(0) && view.countdown().is_none();
        let is_over_pad = landing.is_some_and(|(landing, _)| landing.support.is_some());
        let has_two_ends = view.far_reach().is_some() && self.mission.reach[0] < view.near_reach()[1];
        // A small window's brief has no room for the mission's line, so that is shown here once the player has steered.
        let has_line = is_start && form.is_compact() && !self.mission.line.is_empty();
        let shows_ends = is_start && has_two_ends && !(has_line && self.steering.has_moved);
        let lines = [
            (landing.is_some_and(|(_, has_room)| !has_room), tr("There is no room for the piece there.")),
            (
                is_start && shared.settings.assists.one_button && !form.is_touch(),
                tr("Tap {drop} to drop. Hold it to turn and to choose."),
            ),
            (is_first && is_start && self.steering.has_moved && is_over_pad, release),
            (is_first && is_start, steer),
            (is_first && !self.has_turned, turn),
            (is_first && !self.has_chosen && view.supply().len() > 1, choose),
            (shows_ends && shared.device == Device::Pointer, tr("Point near Charon to build from there.")),
            (shows_ends && form.is_touch(), tr("Tap near Charon to build from there.")),
            (shows_ends, tr("Steer on past the right-hand end to build from Charon.")),
            (has_line, words::line(&self.mission)),
        ];
        let line = lines.into_iter().find_map(|(applies, line)| applies.then_some(line));
        let line = line.or_else(|| Some(words::material(view.held()?.stuff)?.1));
        self.hints
            .advice(view, proven_solution(&self.mission, &self.proof))
            .or(line.map(|line| line.replace("{drop}", &prompts.drop).replace("{undo}", &prompts.undo)))
    }
}
