//! Finds a replay's anchors and collapses, by playing it through in the background.

use crate::game::{CarriedReplay, Event, EventKind, Playback, Replay, Scenario, TICKS_PER_SECOND};
use crate::platform::{Cancellation, Task, take_if_ended};
use crate::ui::replay_bar::{Mark, MarkKind};

/// Losses belong to one collapse while each comes within this many ticks of the last.
const COLLAPSE_GAP_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;

pub(super) struct ReplayMarks {
    search: Option<Task<Vec<Mark>>>,
    found: Vec<Mark>,
}

impl ReplayMarks {
    pub(super) fn search(replay: &Replay) -> Self {
        // Free play neither anchors nor loses, and is by far the slowest to play through.
        let may_have_marks = replay.ticks() > 0 && !Scenario::of(replay.summary().mode).free_play;
        let search = may_have_marks.then(|| {
            Task::start(CarriedReplay(replay.clone()), |CarriedReplay(replay), job| {
                find(replay, &job.cancellation)
            })
        });
        Self { search, found: Vec::new() }
    }

    pub(super) fn follow_search(&mut self) {
        if let Some(found) = take_if_ended(&mut self.search) {
            self.found = found.unwrap_or_default();
        }
    }

    /// There are none until the search has ended.
    pub(super) fn found(&self) -> &[Mark] {
        &self.found
    }
}

fn find(replay: Replay, cancellation: &Cancellation) -> Vec<Mark> {
    let (mut playback, mut finder) = (Playback::new(replay), Finder::default());
    while !playback.is_at_end() && cancellation.check().is_ok() {
        playback.tick();
        for event in playback.game().events() {
            finder.note(event);
        }
    }
    finder.marks
}

#[derive(Default)]
struct Finder {
    marks: Vec<Mark>,
    /// For each player, the ticks of the losses that have come close together up to now.
    losses: [Vec<u64>; 2],
}

impl Finder {
    fn note(&mut self, event: &Event) {
        match event.kind {
            EventKind::Anchored { .. } => self.marks.push(Mark { tick: event.tick, kind: MarkKind::Anchor }),
            EventKind::Lost { .. } => {
                let losses = &mut self.losses[event.player];
                if losses.last().is_some_and(|last| event.tick > last + COLLAPSE_GAP_TICKS) {
                    losses.clear();
                }
                losses.push(event.tick);
                // One cube is only a miss. The second makes it a collapse, and further ones add nothing.
                if let [first, _] = losses[..] {
                    self.marks.push(Mark { tick: first, kind: MarkKind::Collapse });
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec3;

    #[test]
    fn one_players_losses_close_together_are_one_collapse() {
        let mut finder = Finder::default();
        for (tick, player) in
            [(100, 0), (110, 1), (1000, 0), (1200, 0), (1400, 0), (2000, 0), (3000, 1), (3000, 1)]
        {
            finder.note(&Event { tick, kind: EventKind::Lost { cube: 1 }, player, position: Vec3::zeros() });
        }
        assert_eq!(finder.marks, [1000, 3000].map(|tick| Mark { tick, kind: MarkKind::Collapse }));
    }

    #[test]
    fn a_won_ascent_has_a_mark_for_each_of_its_six_sections() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/rules-v1/ascent-15ms.replay");
        let marks = find(crate::storage::read_replay(file.as_ref()).unwrap(), &Cancellation::default());
        assert_eq!(Vec::from_iter(marks.iter().map(|mark| mark.kind)), [MarkKind::Anchor; 6]);
    }
}
