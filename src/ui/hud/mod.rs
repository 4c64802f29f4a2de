//! What is written over a run.

mod actions;
mod callouts;
mod coach;
mod gauges;
mod landmarks;
mod markers;
mod pane;

use callouts::Callouts;
use coach::Coach;
pub(crate) use coach::filled_in;
use egui::{Align2, Area, Button, Id, Painter, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use landmarks::Ladder;
use pane::{ADVICE_HEIGHT, Pane};

use super::captions;
use super::theme::{self, GOLD, MUTED, TEXT};
use super::widgets::pill;
use crate::game::{Action, Event, RunView};
use crate::math::ease_share;
use crate::stage::{Moment, Stage};
use crate::storage::{Control, KeyLabels, Settings};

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

/// The name of the first input bound to a control.
pub(crate) fn key_name(settings: &Settings, labels: &KeyLabels, control: Control) -> String {
    let first = settings.bindings.inputs(control).first();
    first.map_or_else(|| "(unbound)".into(), |input| input.caption(labels))
}

/// That name, followed by the control's mouse button if it also has one: "F or right click".
fn key_or_click(settings: &Settings, labels: &KeyLabels, control: Control) -> String {
    let key = key_name(settings, labels, control);
    match settings.bindings.inputs(control).iter().skip(1).find(|input| input.is_click()) {
        Some(click) => format!("{key} or {}", click.caption(labels).to_lowercase()),
        None => key,
    }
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

    /// Returns the action that was clicked, if any, and whose it is.
    pub(crate) fn draw(
        &self,
        ui: &Ui,
        moment: Moment,
        stage: &Stage,
        settings: &Settings,
        labels: &KeyLabels,
    ) -> Option<(Action, usize)> {
        let (painter, window, run) = (ui.painter(), ui.content_rect(), moment.run);
        if let Some(mission) = run.mission() {
            super::mission::draw(painter, window, mission, stage.directors[0].camera());
            return None;
        }
        let (size, mut clicked) =
            (vec2(window.width() / stage.directors.len() as f32, window.height()), None);
        // Nothing is written over a docking.
        let is_docking = run.sites().any(|site| site.has_won());
        for (player, director) in stage.directors.iter().enumerate().filter(|_| !run.scenario().free_play) {
            let area = Rect::from_min_size(window.min + vec2(size.x * player as f32, 0.0), size);
            if player > 0 {
                painter.vline(area.left(), area.y_range(), Stroke::new(3.0, theme::NIGHT));
            }
            let keys =
                (self.coach.is_some() && (player == 0 || !self.against_bot)).then_some((settings, labels));
            let pane = Pane {
                painter: &painter.with_clip_rect(area),
                area,
                camera: director.camera(),
                run,
                player,
                keys,
            };
            if !is_docking {
                clicked = self
                    .draw_pane(ui, &pane, moment.ghost, settings)
                    .map(|action| (action, player))
                    .or(clicked);
            }
        }
        match self.coach.as_ref().and_then(|coach| coach.advice(run.scenario(), settings, labels)) {
            _ if is_docking => {}
            Some((advice, opacity)) => pill(
                painter,
                window.center_bottom() - vec2(0.0, ADVICE_HEIGHT / 2.0 - 3.0),
                &advice,
                window.width() - 240.0,
                opacity,
            ),
            None => key_help(painter, window, stage, settings, labels),
        }
        clicked
    }

    fn draw_pane(&self, ui: &Ui, pane: &Pane, ghost: Option<RunView>, settings: &Settings) -> Option<Action> {
        gauges::counts(pane, self.payload.unwrap_or(pane.site().payload() as f32), self.against_bot);
        if let Some(ladder) = ladder_of(pane.run) {
            gauges::ladder(pane, ghost, ladder);
            // Rivals have no time to read.
            if pane.run.players() == 1 {
                self.draw_banner(pane, ladder);
            }
        }
        let (floor, clicked) = match pane.run.scenario().has_zap() {
            true => actions::panel(ui, pane),
            false => (pane.area.bottom() - ADVICE_HEIGHT + 18.0, None),
        };
        if settings.assists.balance_meter {
            gauges::balance(pane, floor);
        }
        if !pane.run.is_over {
            markers::load(pane);
            markers::warnings(pane);
            markers::target(pane);
        }
        self.callouts.draw(pane, settings.access.reduced_motion);
        clicked
    }

    /// The landmark that has just been reached, between the two figures.
    fn draw_banner(&self, pane: &Pane, ladder: Ladder) {
        let Some((height, age)) = self.banner.filter(|&(_, age)| age < BANNER_SECONDS) else { return };
        let opacity = (age * 4.0).min((BANNER_SECONDS - age) * 2.0).min(1.0);
        let landmark = ladder.landmark_at(height);
        let name = landmark.map_or_else(|| format!("{height} cubes"), |landmark| landmark.name.into());
        let title = format!("{name} · {}", gauges::kilometres(ladder.altitude_km(height)));
        let fact = landmark.map_or("", |landmark| landmark.fact);
        let lines = [(title, theme::display(26.0), GOLD), (fact.into(), theme::body(14.0), TEXT)];
        let width = (pane.area.width() - 480.0).max(150.0);
        let [title, fact] = lines.map(|(text, font, colour)| {
            pane.painter.layout(text, font, colour.gamma_multiply(opacity), width)
        });
        let size = vec2(title.size().x.max(fact.size().x), title.size().y + fact.size().y);
        let plate = Align2::CENTER_TOP.anchor_size(pane.area.center_top() + vec2(0.0, 26.0), size);
        pane.painter.rect_filled(
            plate.expand2(vec2(18.0, 10.0)),
            12,
            theme::PANEL.gamma_multiply(0.9 * opacity),
        );
        pane.painter.galley(plate.center_top() - vec2(title.size().x / 2.0, 0.0), title, GOLD);
        pane.painter.galley(plate.center_bottom() - vec2(fact.size().x / 2.0, fact.size().y), fact, TEXT);
    }
}

fn ladder_of(run: RunView) -> Option<Ladder> {
    run.scenario().climb.section_cubes.map(|cubes| Ladder { rung_cubes: cubes.into() })
}

/// The small line of keys along the bottom.
fn key_help(painter: &Painter, area: Rect, stage: &Stage, settings: &Settings, labels: &KeyLabels) {
    let keys = [
        (Control::Camera, captions::vantage(stage.directors[0].vantage())),
        (Control::Gizmos, "gizmos"),
        (Control::Restart, "restart"),
        (Control::Pause, "pause"),
    ];
    let help = keys.map(|(control, what)| format!("{} {what}", key_name(settings, labels, control)));
    let galley =
        painter.layout_no_wrap(help.join("  ·  "), theme::body(12.5), MUTED.lerp_to_gamma(TEXT, 0.5));
    let rect = Align2::LEFT_BOTTOM.anchor_size(pos2(area.left() + 28.0, area.bottom() - 12.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(9.0, 3.0)), 8, theme::NIGHT.gamma_multiply(0.6));
    painter.galley(rect.min, galley, TEXT);
}

/// Draws a button for whoever has only a mouse, and returns whether it was clicked. It never takes the highlight.
pub(crate) fn pause_button(ui: &Ui) -> bool {
    let button = Button::new(RichText::new("Pause").font(theme::body(12.5))).sense(Sense::CLICK).small();
    let area = Area::new(Id::unique("pause button")).anchor(Align2::RIGHT_BOTTOM, vec2(-28.0, -9.0));
    area.sense(Sense::CLICK).show(ui.ctx(), |ui| ui.add(button)).inner.clicked()
}

/// A passing message at the top.
pub(crate) fn notice(painter: &Painter, area: Rect, text: &str, opacity: f32) {
    pill(painter, area.center_top() + vec2(0.0, 44.0), text, area.width() * 0.6, opacity);
}
