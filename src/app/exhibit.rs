//! The demo on screen, and what the program does for it: opening, files, sound and events.

use std::path::Path;

use egui::Ui;

use super::report::AppEvent;
use super::{App, Reporter};
use crate::audio::Sound;
use crate::demos::{self, Demo, Values, nbody};
use crate::game::{TICK_SECONDS, ticks};
use crate::nbody::{System, format};
use crate::render::Spark;
use crate::storage::read_system;
use crate::ui::demo::{Cue, DemoScreen};
use crate::ui::nbody::NbodyScreen;
use crate::ui::{Action, Screen};

pub(crate) enum Exhibit {
    Plain(Box<DemoScreen>),
    Nbody(Box<NbodyScreen>),
}

impl Exhibit {
    pub(crate) fn demo(&self) -> &'static Demo {
        match self {
            Self::Plain(screen) => screen.timeline.demo,
            Self::Nbody(_) => &nbody::DEMO,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        match self {
            Self::Plain(screen) => screen.is_moving(),
            Self::Nbody(screen) => screen.is_moving(),
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        match self {
            Self::Plain(screen) => screen.cue(cue),
            Self::Nbody(screen) => screen.cue(cue),
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32, sounds: &mut Vec<Sound>, reporter: Reporter) {
        match self {
            Self::Plain(screen) => screen.advance(seconds),
            Self::Nbody(screen) => {
                screen.advance(seconds);
                let merges = std::mem::take(&mut screen.player.merges);
                for merge in &merges {
                    let event = AppEvent::Merged { bodies: merge.absorbed.len() + 1, mass: merge.body.mass };
                    reporter.report_app(ticks(screen.player.now.seconds() as f32), event);
                }
                if let Some(largest) = merges.iter().map(|merge| merge.body.mass).reduce(f64::max) {
                    let share = largest / screen.player.now.orbits.heaviest(1)[0].mass.max(f64::MIN_POSITIVE);
                    sounds.push(Sound::Merge { size: share.powf(0.2) as f32 });
                }
            }
        }
    }

    /// One tick's time, with nothing left running on another thread.
    pub(crate) fn step(&mut self, reporter: Reporter) {
        self.advance(TICK_SECONDS, &mut Vec::new(), reporter);
        if let Self::Nbody(screen) = self {
            screen.player.finish_batch();
        }
    }

    pub(crate) fn sparks(&self) -> &[Spark] {
        match self {
            Self::Plain(_) => &[],
            Self::Nbody(screen) => &screen.sparks,
        }
    }

    fn values_and_seconds(&self) -> (&Values, f64) {
        match self {
            Self::Plain(screen) => (screen.timeline.values(), screen.timeline.seconds()),
            Self::Nbody(screen) => (&screen.values, screen.player.now.seconds()),
        }
    }
}

impl App {
    pub(super) fn open_demo(&mut self, demo: &'static Demo, values: Values) {
        self.leave_run();
        self.gallery.last_opened = demos::all().position(|each| each.id == demo.id).unwrap_or(0);
        self.exhibit = Some(if demo.id == nbody::DEMO.id {
            Exhibit::Nbody(Box::new(NbodyScreen::new(values, self.store.exported("json"))))
        } else {
            Exhibit::Plain(Box::new(DemoScreen::new(demo, values)))
        });
        self.show(Screen::Demo);
    }

    pub(super) fn open_system(&mut self, system: System) {
        if !matches!(self.exhibit, Some(Exhibit::Nbody(_))) {
            self.open_demo(&nbody::DEMO, Values::defaults(nbody::DEMO.parameters));
        }
        if let Some(Exhibit::Nbody(screen)) = &mut self.exhibit {
            screen.open(system);
        }
    }

    pub(super) fn open_system_file(&mut self, path: &Path) {
        match read_system(path) {
            Ok(system) => self.open_system(system),
            Err(message) => self.announce(message),
        }
    }

    /// The actions that only demos give.
    pub(super) fn act_on_demo(&mut self, action: Action) {
        let saved = match (action, &mut self.exhibit) {
            (Action::OpenDemo(index), _) => {
                let demo = demos::all().cycle().nth(index).expect("there are demos");
                return self.open_demo(demo, Values::defaults(demo.parameters));
            }
            (Action::NeighbourDemo(step), _) => {
                return self.act(Action::OpenDemo(
                    (self.gallery.last_opened + demos::all().count()).wrapping_add_signed(step),
                ));
            }
            (Action::OpenSystem(index), Some(Exhibit::Nbody(screen))) => {
                let path = self.store.exported_path(&screen.saved[index]);
                return self.open_system_file(&path);
            }
            (Action::SaveSystem, Some(Exhibit::Nbody(screen))) => {
                let saved = self.store.export("nbody", "json", |file| {
                    Ok(format::write(&screen.player.now.orbits.system, file)?)
                });
                screen.saved = self.store.exported("json");
                saved
            }
            (Action::ExportDemo, Some(Exhibit::Nbody(screen))) => {
                self.store.export("nbody", "csv", |file| Ok(screen.player.export(file)?))
            }
            (Action::ExportDemo, Some(Exhibit::Plain(screen))) => {
                self.store.export(screen.timeline.demo.id, "csv", |file| Ok(screen.timeline.export(file)?))
            }
            _ => None,
        };
        saved.into_iter().for_each(|path| self.announce(format!("Saved {}", path.display())));
    }

    pub(super) fn show_demo(&mut self, ui: &mut Ui) -> Option<Action> {
        let (exhibit, gizmos) = (self.exhibit.as_mut()?, self.debug.gizmos);
        let before = exhibit.values_and_seconds().0.clone();
        let action = match exhibit {
            Exhibit::Plain(screen) => screen.show(ui, gizmos),
            Exhibit::Nbody(screen) => screen.show(ui, gizmos),
        };
        let (values, seconds) = exhibit.values_and_seconds();
        for name in exhibit
            .demo()
            .parameters
            .iter()
            .map(|parameter| parameter.name)
            .filter(|name| values.get(name) != before.get(name))
        {
            self.options
                .reporter
                .report_app(ticks(seconds as f32), AppEvent::Set { name, value: values.get(name) });
        }
        action
    }
}
