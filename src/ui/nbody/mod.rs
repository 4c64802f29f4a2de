//! The N-body demo's screen. It shares the other demos' frame and widgets, and adds editing, files and a
//! thread for the steps.

mod editor;
mod light;
mod player;
mod sky;

use egui::Ui;
use player::Frame;
pub(crate) use player::Player;
use sky::{Follow, Sky};

use super::Action;
use super::demo::{self, Cue, Playback, plots};
use super::workbench::side_panel;
use crate::demos::nbody::{DEMO, Orbits};
use crate::demos::{Simulation, Values};
use crate::nbody::{Body, Collisions, System};
use crate::render::Spark;

#[derive(Clone, Copy)]
enum Edit {
    Add(Body),
    Replace(Body),
    Delete(u32),
    /// G, the softening and the rule for collisions.
    Laws(f64, f64, Collisions),
}

pub(crate) struct NbodyScreen {
    pub values: Values,
    pub player: Player,
    playback: Playback,
    sky: Sky,
    /// The bodies as last laid out, for the renderer.
    pub sparks: Vec<Spark>,
    /// The names of the systems in the data folder.
    pub saved: Vec<String>,
    /// Why the last edit was refused.
    refusal: Option<String>,
}

impl NbodyScreen {
    pub(crate) fn new(values: Values, saved: Vec<String>) -> Self {
        let player = Player::new(Orbits::start(&values), &values);
        Self {
            values,
            sky: Sky::new(&player.now),
            player,
            playback: Playback::default(),
            sparks: Vec::new(),
            saved,
            refusal: None,
        }
    }

    pub(crate) fn open(&mut self, system: System) {
        self.begin(Orbits::open(system));
    }

    fn begin(&mut self, orbits: Orbits) {
        self.player = Player::new(orbits, &self.values);
        (self.sky, self.refusal) = (Sky::new(&self.player.now), None);
    }

    fn is_finished(&self) -> bool {
        self.player.now.orbits.is_finished(&self.values)
    }

    fn is_playing(&self) -> bool {
        self.playback.playing && !self.sky.is_dragging() && !self.is_finished()
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_playing() || self.player.is_busy()
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        let heard = self.player.merges.len();
        self.player.advance(
            if self.is_playing() { f64::from(seconds) * self.playback.speed } else { 0.0 },
            &self.values,
        );
        // What was followed or selected lives on in the body that absorbed it.
        for merge in &self.player.merges[heard..] {
            if matches!(self.sky.follow, Follow::Body(id) if merge.absorbed.contains(&id)) {
                self.sky.follow = Follow::Body(merge.body.id);
            }
            self.sky.selected =
                self.sky.selected.map(|id| if merge.absorbed.contains(&id) { merge.body.id } else { id });
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Toggle if !self.is_finished() => self.playback.playing ^= true,
            Cue::Toggle | Cue::Reset => self.player.reset(),
            Cue::Step => {
                self.playback.playing = false;
                self.player.advance(DEMO.step_seconds, &self.values);
            }
            Cue::Seek(seconds) => {
                self.playback.playing = false;
                self.player.seek(seconds);
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, gizmos: bool) -> Option<Action> {
        let (mut values, frame) = (self.values.clone(), self.player.now.clone());
        let in_title = demo::title_bar(ui, DEMO.title);
        let (in_panel, chosen) =
            side_panel(ui, DEMO.id, |ui| editor::show(ui, &frame, &mut values, &mut self.sky, &self.saved));
        let finished = self.is_finished();
        let (cue, export) = self.playback.show(ui, finished, self.player.span(), frame.seconds());
        plots::show(ui, DEMO.plots, frame.seconds(), |name| self.player.history(name));
        let trouble = frame.orbits.fault.clone().or(self.refusal.clone());
        demo::formula_bar(
            ui,
            trouble.map_or_else(|| frame.orbits.formula(&values), |trouble| vec![trouble, String::new()]),
        );
        self.sparks.clear();
        let in_sky = egui::CentralPanel::no_frame()
            .show(ui, |ui| self.sky.show(ui, &self.player, gizmos, &mut self.sparks))
            .inner;

        cue.into_iter().for_each(|cue| self.cue(cue));
        in_panel.into_iter().chain(in_sky).for_each(|edit| self.apply(edit));
        let before = std::mem::replace(&mut self.values, values);
        if before.needs_restart_for(&self.values) {
            self.values.follow_suggestions(&before);
            self.begin(Orbits::start(&self.values));
        }
        in_title.or(chosen).or(export)
    }

    fn apply(&mut self, edit: Edit) {
        if matches!(edit, Edit::Delete(id) if self.sky.follow == Follow::Body(id)) {
            self.sky.start_following(Follow::Nothing, &self.player.now);
        }
        let outcome = self.player.edit(&self.values, |orbits| {
            if let Edit::Laws(.., collisions) = edit {
                orbits.system.collisions = collisions;
            }
            orbits.edit(|g, softening, bodies| match edit {
                Edit::Add(body) => bodies.push(body),
                Edit::Replace(body) => {
                    bodies.iter_mut().filter(|other| other.id == body.id).for_each(|other| *other = body)
                }
                Edit::Delete(id) => bodies.retain(|body| body.id != id),
                Edit::Laws(new_g, new_softening, _) => (*g, *softening) = (new_g, new_softening),
            })
        });
        self.refusal = outcome.err().map(|error| error.to_string());
    }
}
