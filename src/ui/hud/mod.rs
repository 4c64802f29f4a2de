//! What is written over a run.

mod actions;
mod callouts;
mod coach;
mod gauges;
mod landmarks;
mod markers;
mod notice;
mod pane;

use callouts::Callouts;
use coach::Coach;
use egui::{Align, Align2, Id, Rect, Stroke, Ui, vec2};
use landmarks::Ladder;
pub(crate) use notice::notice;
use pane::Pane;
pub(crate) use pane::pane_areas;

use super::form::Form;
use super::prompter::Prompter;
use super::theme::{self, GOLD, MUTED, TEXT};
use super::widgets::{Plate, Tile, overlay};
use super::{captions, space};
use crate::game::{Action, Event, RunView};
use crate::math::ease_share;
use crate::stage::{Runs, Stage};
use crate::storage::{Control, Settings};
use crate::words::{tr, trn};

const BANNER_SECONDS: f32 = 4.2;
/// How quickly the payload's figure counts up to what has been banked, in 1/s.
const COUNTING_RATE: f32 = 4.0;

#[derive(Default)]
pub(crate) struct Hud {
    callouts: Callouts,
    /// The height of the last landmark reached and the seconds since, from the first frame on.
    banner: Option<(u32, f32)>,
    /// The payload as far as its figure has counted, from the first frame on.
    payload: Option<f32>,
    /// Only a person at the controls is given advice, and shown their keys.
    coach: Option<Coach>,
    against_bot: bool,
}

impl Hud {
    pub(crate) fn coached(against_bot: bool) -> Self {
        Self { coach: Some(Coach::default()), against_bot, ..Self::default() }
    }

    pub(crate) fn show_event(&mut self, run: RunView, event: &Event) {
        self.callouts.show_event(run, event);
    }

    pub(crate) fn advance(&mut self, run: RunView, seconds: f32, settings: &Settings) {
        self.callouts.advance(seconds);
        let Some(site) = run.sites().next() else { return };
        let banked = site.payload() as f32;
        self.payload = Some(
            self.payload
                .map_or(banked, |shown| shown + (banked - shown) * ease_share(COUNTING_RATE, seconds)),
        );
        if let Some(Ladder { rung_cubes }) = ladder_of(run) {
            let reached = site.story().peak_height / rung_cubes * rung_cubes;
            let age = |(height, age): (u32, f32)| if reached > height { 0.0 } else { age + seconds };
            self.banner = Some((reached, self.banner.map_or(BANNER_SECONDS, age)));
        }
        if let Some(coach) = &mut self.coach {
            coach.advance(run, seconds, settings, run.players() > 1 && !self.against_bot);
        }
    }

    /// Returns the actions whose buttons were pressed, and whose each is.
    pub(crate) fn draw(
        &self,
        ui: &Ui,
        runs: Runs,
        stage: &Stage,
        prompter: Prompter,
    ) -> Vec<(Action, usize)> {
        let (run, settings) = (runs.run, prompter.settings);
        if let Some(mission) = run.mission() {
            super::mission::draw(ui, mission, stage.directors[0].camera(), "", None);
            return Vec::new();
        }
        let panes = self.panes(ui, run, stage, Some(prompter));
        let mut pressed = Vec::new();
        for pane in &panes {
            pressed.extend(actions::show(ui, pane).into_iter().map(|action| (action, pane.player)));
            self.draw_gauges(pane, runs.ghost, settings);
        }
        match self.coach.as_ref().and_then(|coach| coach.advice(run.scenario(), prompter)) {
            _ if run.has_winner() => {}
            Some((advice, opacity)) => drop(Plate::advise(ui.painter(), &advice, opacity)),
            None => key_help(ui, stage, prompter),
        }
        space::in_passing(ui, || panes.iter().for_each(|pane| self.draw_markers(pane, settings)));
        pressed
    }

    /// Under the pause menu there is only how the run stands.
    pub(crate) fn draw_paused(&self, ui: &Ui, run: RunView, stage: &Stage) {
        match run.mission() {
            Some(mission) => super::mission::brief::show(ui, mission, "", 1.0),
            None => self.panes(ui, run, stage, None).iter().for_each(|pane| self.draw_counts(pane)),
        }
    }

    /// Rules a line between the panes, and returns those to write in. Nothing is written over a docking.
    fn panes<'a>(
        &self,
        ui: &Ui,
        run: RunView<'a>,
        stage: &Stage,
        prompter: Option<Prompter<'a>>,
    ) -> Vec<Pane<'a>> {
        let areas = pane_areas(ui, stage);
        if let [first, second] = areas[..] {
            let border = first.intersect(second);
            ui.painter().line_segment([border.min, border.max], Stroke::new(3.0, theme::NIGHT));
        }
        let is_blank = run.scenario().free_play || run.has_winner();
        let pane = |(player, area): (usize, Rect)| Pane {
            painter: ui.painter().with_clip_rect(area),
            form: Form::of(ui),
            area,
            camera: stage.directors[player].camera(),
            run,
            player,
            prompter: prompter.filter(|_| self.coach.is_some() && (player == 0 || !self.against_bot)),
        };
        areas.into_iter().enumerate().filter(|_| !is_blank).map(pane).collect()
    }

    fn draw_counts(&self, pane: &Pane) {
        gauges::counts(pane, self.payload.unwrap_or(pane.site().payload() as f32), self.against_bot);
    }

    fn draw_gauges(&self, pane: &Pane, ghost: Option<RunView>, settings: &Settings) {
        self.draw_counts(pane);
        if settings.assists.balance_meter {
            gauges::balance(pane);
        }
        let Some(ladder) = ladder_of(pane.run) else { return };
        // Rivals have their heights as their large figures.
        if pane.run.players() == 1 {
            gauges::altitude(pane, ladder);
        }
        gauges::ladder(pane, ghost, ladder);
    }

    /// What comes and goes, the most urgent first.
    fn draw_markers(&self, pane: &Pane, settings: &Settings) {
        if !pane.run.is_over {
            markers::warnings(pane);
        }
        // Rivals have no time to read.
        if let Some(ladder) = ladder_of(pane.run).filter(|_| pane.run.players() == 1) {
            self.draw_banner(pane, ladder);
        }
        if !pane.run.is_over {
            markers::target(pane);
            markers::load(pane);
        }
        self.callouts.draw(pane, settings.access.reduced_motion);
    }

    /// The landmark that has just been reached, between the two figures.
    fn draw_banner(&self, pane: &Pane, ladder: Ladder) {
        let Some((height, age)) = self.banner.filter(|&(_, age)| age < BANNER_SECONDS) else { return };
        let landmark = ladder.landmark_at(height);
        let name = landmark.map_or_else(
            || trn!(height, "{count} cube", "{count} cubes"),
            |landmark| tr(landmark.name).into(),
        );
        let title = format!("{name} · {}", gauges::kilometres(ladder.altitude_km(height)));
        // On a phone there is no room for the fact above the cargo.
        let fact = landmark.filter(|_| !pane.form.is_narrow()).map_or("", |landmark| tr(landmark.fact));
        let size = if pane.form.is_compact() { 18.0 } else { 26.0 };
        let lines = [(&*title, theme::display(size), GOLD), (fact, theme::body(14.0), TEXT)];
        Plate::show_along(&pane.painter, pane.inner(), Align::Min, |width| {
            let mut plate = Plate::prose(&pane.painter, &lines, width);
            plate.opacity = (age * 4.0).min((BANNER_SECONDS - age) * 2.0).min(1.0);
            plate
        });
    }
}

fn ladder_of(run: RunView) -> Option<Ladder> {
    run.scenario().climb.section_cubes.map(|cubes| Ladder { rung_cubes: cubes.into() })
}

/// The small line of keys along the bottom, where there are keys and there is room.
fn key_help(ui: &Ui, stage: &Stage, prompter: Prompter) {
    let (form, window) = (Form::of(ui), ui.content_rect());
    let keys = [
        (Control::Camera, captions::vantage(stage.directors[0].vantage())),
        (Control::Gizmos, tr("gizmos")),
        (Control::Restart, tr("restart")),
        (Control::Pause, tr("pause")),
    ];
    let help = keys.map(|(control, what)| format!("{} {what}", prompter.name(control))).join("  ·  ");
    if !form.is_touch() && !form.is_compact() {
        let plate = Plate::tag(
            ui.painter(),
            &[(&help, theme::body(12.5), MUTED.lerp_to_gamma(TEXT, 0.5))],
            window.width(),
        );
        plate.show_if_free(ui.painter(), Align2::LEFT_BOTTOM, window.left_bottom() + vec2(form.edge(), -9.0));
    }
}

/// Draws the way to the pause menu for a finger or a mouse, and returns whether it was pressed.
pub(crate) fn pause_button(ui: &Ui) -> bool {
    let (form, tile) = (Form::of(ui), Tile::new(tr("Pause")));
    // It keeps well away from the thumb that drops.
    let place = match form.is_touch() || form.is_compact() {
        true => Align2::RIGHT_TOP
            .align_size_within_rect(tile.least_size(ui), ui.content_rect().shrink(form.edge())),
        false => Align2::RIGHT_BOTTOM
            .align_size_within_rect(tile.least_size(ui), ui.content_rect().shrink2(vec2(form.edge(), 9.0))),
    };
    overlay(ui, Id::unique("pause button"), place, |ui| tile.show(ui, place))
}
