//! An open demo, and all that the program does for it: background steps, files, sounds and events.

use std::task::Poll;
use std::time::Duration;

use egui::Ui;

use super::report::{AppEvent, Reporter};
use crate::audio::Sound;
use crate::demos::nbody::{self, Orbits};
use crate::demos::{Batch, Demo, PlaybackAction, Steps, Timeline, Values};
use crate::game::{TICK_SECONDS, ticks};
use crate::nbody::{System, format};
use crate::platform::{Instant, Task};
use crate::render::Spark;
use crate::storage::{Store, read_system};
use crate::ui::demo::{DemoAction, DemoScreen, FileAction};

/// A batch of steps is cut short after this long, so that a slow system is still seen to move.
const BATCH_TIME: Duration = Duration::from_millis(12);

pub(crate) struct OpenDemo {
    screen: DemoScreen,
    /// The batch of steps that is being worked through in the background.
    task: Option<Task<Steps<Orbits>>>,
    /// The file names of the N-body systems in the data folder.
    saved_systems: Vec<String>,
    reporter: Reporter,
}

impl OpenDemo {
    pub(crate) fn new(demo: &'static Demo, values: Values, store: &Store, reporter: Reporter) -> Self {
        Self::showing(Timeline::new(demo, values), store, reporter)
    }

    /// Opens the N-body demo on a system that has been read from a file.
    pub(crate) fn with_system(system: System, values: Values, store: &Store, reporter: Reporter) -> Self {
        Self::showing(nbody::timeline_from(system, values), store, reporter)
    }

    fn showing(timeline: Timeline, store: &Store, reporter: Reporter) -> Self {
        Self {
            screen: DemoScreen::new(timeline),
            task: None,
            saved_systems: store.exported("json"),
            reporter,
        }
    }

    pub(crate) fn demo(&self) -> &'static Demo {
        self.timeline().demo
    }

    /// The present state, if this is the N-body demo.
    pub(crate) fn orbits(&self) -> Option<&Orbits> {
        self.timeline().now().state()
    }

    /// Puts `system` in place of the one on show, keeping the integrator and the playback speed. Does nothing
    /// unless [`Self::orbits`] is `Some`.
    pub(crate) fn replace_system(&mut self, system: System) {
        if self.orbits().is_some() {
            self.screen.replace_timeline(nbody::timeline_from(system, self.timeline().values().clone()));
        }
    }

    /// Whether more frames are needed even if the user does nothing.
    pub(crate) fn is_moving(&self) -> bool {
        self.screen.playback.is_moving()
    }

    /// What the renderer should draw under the interface.
    pub(crate) fn sparks(&self) -> &[Spark] {
        self.screen.sparks()
    }

    pub(crate) fn control_playback(&mut self, action: PlaybackAction) {
        self.screen.playback.act(action);
    }

    /// Lets one frame's time pass, and never waits for the background. Returns a sound to play, if any.
    pub(crate) fn advance(&mut self, seconds: f32) -> Option<Sound> {
        // A batch that a button made due since the last frame supersedes the one under way, so it starts first.
        self.start_due_batch();
        let mut sound = None;
        if let Some(Poll::Ready(batch)) = self.task.as_mut().map(Task::poll) {
            self.task = None;
            sound = self.finish_batch(batch);
        }
        self.screen.playback.advance(seconds.into());
        self.start_due_batch();
        sound
    }

    /// Lets one tick's time pass and waits for its steps, so that the outcome does not depend on the machine.
    pub(crate) fn step(&mut self) {
        self.advance(TICK_SECONDS);
        if let Some(task) = self.task.take() {
            self.finish_batch(task.wait());
        }
    }

    /// Draws the screen, and reports each parameter that the user changes on it.
    pub(crate) fn show(&mut self, ui: &mut Ui, gizmos: bool, gizmos_key: &str) -> Option<DemoAction> {
        let before = self.timeline().values().clone();
        let action = self.screen.show(ui, gizmos, gizmos_key, &self.saved_systems);
        for name in self.demo().parameters.iter().map(|parameter| parameter.name) {
            let value = self.timeline().values().get(name);
            if value != before.get(name) {
                self.report(AppEvent::Set { name, value });
            }
        }
        action
    }

    /// Saves or opens a file. Returns a message for the user, if there is one. A failure to save is not among
    /// them, since it becomes one of the store's warnings.
    pub(crate) fn act_on_file(&mut self, action: FileAction, store: &mut Store) -> Option<String> {
        let name = self.demo().id;
        let saved = match action {
            FileAction::ExportCsv => store.export(name, "csv", |file| Ok(self.timeline().export(file)?)),
            FileAction::SaveSystem => {
                let system = &self.orbits()?.system;
                let saved = store.export(name, "json", |file| Ok(format::write(system, file)?));
                self.saved_systems = store.exported("json");
                saved
            }
            FileAction::OpenSystem(index) => {
                match read_system(&store.exported_path(self.saved_systems.get(index)?)) {
                    Ok(system) => self.replace_system(system),
                    Err(message) => return Some(message),
                }
                None
            }
        };
        saved.map(|path| format!("Saved {}", path.display()))
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.screen.playback.timeline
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
    use crate::nbody::Body;

    fn bodies(open: &OpenDemo) -> Vec<Body> {
        open.orbits().unwrap().system.bodies().to_vec()
    }

    #[test]
    fn a_merge_sounds_and_a_saved_system_opens_again() {
        let folder = tempfile::TempDir::new().unwrap();
        let mut store = Store::open(Some(folder.path().into()));
        let ball = |x| Body { density: Some(1.0), ..Body::new(1.0, [x, 0.0], [0.0; 2]) };
        let pair = System::new(1.0, 0.0, vec![ball(0.0), ball(1.0)]).unwrap();
        let mut open = OpenDemo::with_system(
            pair,
            Values::defaults(nbody::DEMO.parameters),
            &store,
            Reporter::default(),
        );
        let sound = (0..10_000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(1));
            open.advance(1.0 / 60.0)
        });
        assert!(sound == Some(Sound::Merge { size: 1.0 }), "the balls did not merge aloud in 10,000 frames");

        let merged = bodies(&open)[0];
        assert!(open.act_on_file(FileAction::SaveSystem, &mut store).unwrap().starts_with("Saved "));
        let mut open = OpenDemo::new(
            &nbody::DEMO,
            Values::defaults(nbody::DEMO.parameters),
            &store,
            Reporter::default(),
        );
        assert_eq!(open.act_on_file(FileAction::OpenSystem(0), &mut store), None);
        assert_eq!(bodies(&open), [Body { id: 0, ..merged }]);
    }

    #[test]
    fn a_reset_discards_the_batch_under_way_and_step_takes_one_step_while_paused() {
        let values = Values::defaults(nbody::DEMO.parameters);
        let mut open = OpenDemo::new(&nbody::DEMO, values, &Store::open(None), Reporter::default());
        open.advance(0.25);
        open.control_playback(PlaybackAction::Reset);
        open.control_playback(PlaybackAction::Step);
        assert!(open.is_moving());
        open.step();
        assert_eq!((open.timeline().now().step, open.is_moving()), (1, false));
    }
}
