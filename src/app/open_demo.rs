//! An open demo, and all that the program does for it: background steps, keys, exports, sounds and events.

use std::time::Duration;

use egui::Ui;
use winit::keyboard::KeyCode;

use super::input::tap;
use super::report::{AppEvent, Reporter};
use super::screen::{Errand, Go};
use super::shared::Shared;
use crate::audio::Sound;
use crate::demos::nbody::{self, Orbits};
use crate::demos::{Batch, Demo, Limits, PlaybackAction, SetUp, Steps, Timeline};
use crate::game::{TICK_SECONDS, ticks};
use crate::platform::{Instant, Task, take_if_ended};
use crate::storage::{Control, Input, PadButton};
use crate::ui::demo::{Aside, DemoAction, DemoScreen, FileAction, Saved, Surroundings};
use crate::words::tr;

/// A batch of steps is cut short after this long, so that a slow system is still seen to move.
const BATCH_TIME: Duration = Duration::from_millis(12);

pub(super) struct OpenDemo {
    pub screen: DemoScreen,
    pub limits: Limits,
    /// The batch of steps that is being worked through in the background.
    task: Option<Task<Steps<Orbits>>>,
    reporter: Reporter,
}

impl OpenDemo {
    pub(super) fn new(mut screen: DemoScreen, shared: &Shared) -> Self {
        // A screen that was left may have been waiting for one.
        screen.playback.timeline.abandon_batch();
        Self { screen, limits: Limits::default(), task: None, reporter: shared.options.reporter }
    }

    /// Starts a step of a lesson, which may be on another demo.
    pub(super) fn begin(&mut self, set_up: &SetUp, shared: &Shared) {
        if set_up.demo.id == self.demo().id {
            self.screen.begin(set_up);
        } else {
            *self = Self::new(DemoScreen::new(set_up), shared);
        }
    }

    pub(super) fn limit(&mut self, limits: Limits) {
        (self.screen.playback.held, self.limits) = (limits.holds_time, limits);
    }

    pub(super) fn demo(&self) -> &'static Demo {
        self.timeline().demo
    }

    /// The present state, if this is the N-body demo.
    pub(super) fn orbits(&self) -> Option<&Orbits> {
        self.timeline().now().state()
    }

    pub(super) fn timeline(&self) -> &Timeline {
        &self.screen.playback.timeline
    }

    /// Lets one frame's time pass, and never waits for the background. Returns a sound to play, if any.
    pub(super) fn advance(&mut self, seconds: f32) -> Option<Sound> {
        // A batch that a button made due since the last frame supersedes the one under way, so it starts first.
        self.start_due_batch();
        let mut sound = None;
        if let Some(batch) = take_if_ended(&mut self.task) {
            sound = self.finish_batch(batch);
        }
        self.screen.playback.advance(seconds.into());
        self.start_due_batch();
        sound
    }

    /// Lets one tick's time pass and waits for its steps, so that the outcome does not depend on the machine.
    pub(super) fn step(&mut self) {
        self.advance(TICK_SECONDS);
        if let Some(task) = self.task.take() {
            self.finish_batch(task.wait());
        }
    }

    /// Draws the screen, and does what is asked on it that is the same wherever a demo is shown. The error is an
    /// action that is left to the caller.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        saved: &[Saved],
        aside: Option<Aside>,
    ) -> Option<Result<Go, DemoAction>> {
        let (before, gizmos_key) =
            (self.timeline().values().clone(), shared.prompter().name(Control::Gizmos));
        let around = Surroundings {
            gizmos: shared.debug.gizmos,
            gizmos_key: &gizmos_key,
            saved,
            limits: &self.limits,
        };
        let action = self.screen.show(ui, &around, aside);
        for name in self.demo().parameters.iter().map(|parameter| parameter.name) {
            let value = self.timeline().values().get(name);
            if value != before.get(name) {
                self.report(AppEvent::Set { name, value });
            }
        }
        let name = Some(self.screen.tools.name.trim()).filter(|name| !name.is_empty());
        match action? {
            DemoAction::ToggleGizmos => shared.debug.gizmos ^= true,
            DemoAction::ToggleDaylight => shared.settings.access.light_theme ^= true,
            DemoAction::SavePicture => {
                return Some(Ok(Go::Errand(Errand::SavePicture(self.demo().id, self.screen.picture))));
            }
            DemoAction::File(FileAction::ExportCsv) => match self.screen.export() {
                Ok(table) => shared.export(name.unwrap_or(self.demo().id), "csv", &table),
                Err(cause) => shared.announce(tr!("Nothing was exported: {cause}.", cause)),
            },
            DemoAction::File(FileAction::ExportSystem) => {
                let mut system = self.screen.set_up(true).system?;
                system.name = name.map(String::from);
                shared.export(name.unwrap_or(self.demo().id), "json", system.to_text().as_bytes());
            }
            other => return Some(Err(other)),
        }
        Some(Ok(Go::Stay))
    }

    /// Space stops and starts the demo, and must not also press the highlighted button.
    pub(super) fn claims(input: Input, shared: &Shared) -> bool {
        input == Input::Key(KeyCode::Space) && !shared.focus.typing
    }

    pub(super) fn press(&mut self, input: Input, shared: &mut Shared) -> Option<Go> {
        match input {
            Input::Key(KeyCode::Space) | Input::Pad(PadButton::Start) => {
                if !self.limits.holds_time {
                    self.screen.playback.act(PlaybackAction::Toggle);
                }
                return Some(Go::Stay);
            }
            // A gamepad has no pointer, so its first press gives the panel a highlight to move.
            Input::Pad(button) if button != PadButton::East && shared.focus.highlighted.is_none() => {
                shared.focus.pad_keys.extend(tap(egui::Key::Tab));
            }
            _ => {}
        }
        None
    }

    pub(super) fn control(&mut self, control: Control) {
        if control == Control::Restart {
            self.screen.playback.act(PlaybackAction::Reset);
        }
    }

    /// Also drops a task whose result the timeline no longer wants.
    fn start_due_batch(&mut self) {
        let timeline = &mut self.screen.playback.timeline;
        if let Some(batch) = timeline.take_batch() {
            self.task = Some(Task::start(batch, |batch: Batch<Orbits>, _| {
                let deadline = Instant::now() + BATCH_TIME;
                batch.run(&nbody::DEMO, || Instant::now() < deadline)
            }));
        } else if !timeline.awaits_batch() {
            self.task = None;
        }
    }

    /// Takes in a task's result, which is `None` if the task panicked. Reports each merge of bodies, and returns
    /// the sound of the largest.
    fn finish_batch(&mut self, batch: Option<Steps<Orbits>>) -> Option<Sound> {
        let Some(batch) = batch else {
            self.screen.playback.timeline.abandon_batch();
            return None;
        };
        let merges = self.screen.finish_batch(batch);
        for merge in &merges {
            self.report(AppEvent::Merged { bodies: merge.absorbed.len() + 1, mass: merge.body.mass });
        }
        let largest = merges.iter().map(|merge| merge.body.mass).reduce(f64::max)?;
        let share = largest / self.orbits()?.heaviest(1).first()?.mass.max(f64::MIN_POSITIVE);
        Some(Sound::Merge { size: share.powf(0.2) as f32 })
    }

    fn report(&self, event: AppEvent) {
        self.reporter.report_app(ticks(self.timeline().seconds() as f32), event);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Options;
    use crate::demos::Values;
    use crate::nbody::{Body, SavedSystem, System};

    fn open(set_up: &SetUp) -> OpenDemo {
        OpenDemo::new(DemoScreen::new(set_up), &Shared::new(Options::default()))
    }

    #[test]
    fn a_merge_sounds() {
        let ball = |x| Body { density: Some(1.0), ..Body::new(1.0, [x, 0.0], [0.0; 2]) };
        let system = System::new(1.0, 0.0, vec![ball(0.0), ball(1.0)]).unwrap();
        let pair = SavedSystem { system, name: None, view: None };
        let mut open = open(&SetUp::of_system(pair, Values::defaults(nbody::DEMO.parameters)));
        let sound = (0..10_000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(1));
            open.advance(1.0 / 60.0)
        });
        assert!(sound == Some(Sound::Merge { size: 1.0 }), "the balls did not merge aloud in 10,000 frames");
    }

    #[test]
    fn a_reset_discards_the_batch_under_way_and_step_takes_one_step_while_paused() {
        let mut open = open(&SetUp::of(&nbody::DEMO));
        open.advance(0.25);
        open.screen.playback.act(PlaybackAction::Reset);
        open.screen.playback.act(PlaybackAction::Step);
        assert!(open.screen.playback.is_moving());
        open.step();
        assert_eq!((open.timeline().now().step, open.screen.playback.is_moving()), (1, false));
    }
}
