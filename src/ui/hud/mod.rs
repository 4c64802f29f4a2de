//! What is written over a run.

mod coach;
mod gauges;
mod landmarks;

use coach::Coach;
use egui::{Align2, Area, Button, Color32, Id, Painter, Pos2, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use landmarks::Ladder;

use super::captions;
use super::theme::{self, ACCENT, ALERT, GOLD, MUTED, TEXT};
use super::widgets::{pill, shadowed};
use crate::game::{Event, EventKind, RunView, TICK_SECONDS};
use crate::math::Vec3;
use crate::render::Camera;
use crate::stage::{Moment, Stage};
use crate::storage::{Control, KeyLabels, Settings};

const CALLOUT_SECONDS: f32 = 1.2;
const BANNER_SECONDS: f32 = 4.2;

/// A word that floats up from a point in the world.
struct Callout {
    player: usize,
    text: String,
    colour: Color32,
    position: Vec3,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Hud {
    callouts: Vec<Callout>,
    /// For each player, the height last anchored and the seconds since.
    banners: [Option<(u32, f32)>; 2],
    /// Only a person at the controls is given advice.
    coach: Option<Coach>,
    against_bot: bool,
}

/// One player's part of the window.
struct Pane<'a> {
    pub painter: &'a Painter,
    pub area: Rect,
    pub camera: Camera,
    pub player: usize,
}

impl Pane<'_> {
    /// Where a point of the world appears, kept inside the pane.
    fn locate(&self, point: Vec3) -> Option<Pos2> {
        let spot = self.camera.locate(point, self.area.aspect_ratio())?;
        Some(
            self.area
                .lerp_inside(vec2(spot.x, spot.y))
                .max(self.area.min + vec2(70.0, 165.0))
                .min(self.area.max - vec2(70.0, 70.0)),
        )
    }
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

    pub(crate) fn show_event(&mut self, event: &Event) {
        let (text, colour) = match event.kind {
            EventKind::Perfect { streak: 1, .. } => ("Perfect".into(), GOLD),
            EventKind::Perfect { streak, .. } => (format!("Perfect ×{streak}"), GOLD),
            EventKind::Early { .. } => ("Early".into(), TEXT),
            EventKind::Late { .. } => ("Late".into(), TEXT),
            EventKind::Lost { .. } => ("−1".into(), ALERT),
            EventKind::SpareEarned => ("Spare cube!".into(), ACCENT),
            EventKind::Attacked => ("\n\nMeteor sent!".into(), ALERT),
            EventKind::Anchored { height } => return self.banners[event.player] = Some((height, 0.0)),
            _ => return,
        };
        self.callouts.push(Callout {
            player: event.player,
            text,
            colour,
            position: event.position,
            age: 0.0,
        });
    }

    pub(crate) fn advance(&mut self, run: RunView, seconds: f32, settings: &Settings) {
        self.callouts.retain_mut(|callout| {
            callout.age += seconds;
            callout.age < CALLOUT_SECONDS
        });
        for (_, age) in self.banners.iter_mut().flatten() {
            *age += seconds;
        }
        if let Some(coach) = &mut self.coach {
            coach.advance(run, seconds, settings, run.players() > 1 && !self.against_bot);
        }
    }

    pub(crate) fn draw(
        &self,
        ui: &Ui,
        moment: Moment,
        stage: &Stage,
        settings: &Settings,
        labels: &KeyLabels,
    ) {
        let (painter, window) = (ui.painter(), ui.content_rect());
        if let Some(mission) = moment.run.mission() {
            return super::mission::draw(painter, window, mission, stage.directors[0].camera());
        }
        let size = vec2(window.width() / stage.directors.len() as f32, window.height());
        for (player, director) in
            stage.directors.iter().enumerate().filter(|_| !moment.run.scenario().free_play)
        {
            let area = Rect::from_min_size(window.min + vec2(size.x * player as f32, 0.0), size);
            let pane =
                Pane { painter: &painter.with_clip_rect(area), area, camera: director.camera(), player };
            self.draw_pane(&pane, moment, settings, labels);
            if player > 0 {
                painter.vline(area.left(), area.y_range(), Stroke::new(3.0, theme::NIGHT));
            }
        }
        self.draw_advice(painter, window, moment.run, settings, labels);
        key_help(painter, window, stage, settings, labels);
    }

    fn draw_pane(&self, pane: &Pane, moment: Moment, settings: &Settings, labels: &KeyLabels) {
        let run = moment.run;
        gauges::counts(pane, run);
        let ladder = run.scenario().climb.section_cubes.map(|cubes| Ladder { rung_cubes: cubes.into() });
        if let Some(ladder) = ladder {
            gauges::ladder(pane, moment, ladder);
        }
        if run.scenario().has_zap() {
            let zap_key = match pane.player {
                0 => Some(key_or_click(settings, labels, Control::Zap)),
                _ => (!self.against_bot).then(|| key_or_click(settings, labels, Control::Zap2)),
            };
            gauges::charges(pane, run, zap_key.as_deref());
            marker(pane, run, zap_key.as_deref());
        }
        if let Some(ladder) = ladder {
            self.banner(pane, ladder, run.is_over);
        }
        if settings.assists.balance_meter {
            gauges::balance(pane, run);
        }
        for callout in self.callouts.iter().filter(|callout| callout.player == pane.player) {
            let Some(spot) = pane.locate(callout.position) else { continue };
            let colour = callout.colour.gamma_multiply(((CALLOUT_SECONDS - callout.age) * 3.0).min(1.0));
            let drift = if settings.access.reduced_motion { 0.0 } else { 22.0 * callout.age };
            shadowed(
                pane.painter,
                spot + vec2(-48.0, 56.0 - drift),
                Align2::RIGHT_TOP,
                &callout.text,
                theme::display(24.0),
                colour,
            );
        }
    }

    /// The coach's line, across the whole window.
    fn draw_advice(
        &self,
        painter: &Painter,
        area: Rect,
        run: RunView,
        settings: &Settings,
        labels: &KeyLabels,
    ) {
        // On a split or a narrow screen, gauges take up the middle of the bottom edge.
        let rise = if run.players() > 1 || area.width() < 760.0 { 215.0 } else { 72.0 };
        if let Some((advice, opacity)) =
            self.coach.as_ref().and_then(|coach| coach.advice(run.scenario(), settings, labels))
        {
            pill(painter, area.center_bottom() - vec2(0.0, rise), &advice, area.width() * 0.6, opacity);
        }
    }

    /// In the `finale` it makes way for the station.
    fn banner(&self, pane: &Pane, ladder: Ladder, finale: bool) {
        let Some((height, age)) = self.banners[pane.player].filter(|&(_, age)| age < BANNER_SECONDS) else {
            return;
        };
        let opacity = (age * 4.0).min((BANNER_SECONDS - age) * 2.0).min(1.0);
        let landmark = ladder.landmark_at(height);
        let name = landmark.map_or_else(|| format!("{height} cubes"), |landmark| landmark.name.into());
        let title = format!("{name} · {}", gauges::kilometres(ladder.altitude_km(height)));
        let fact = landmark.map_or("Anchored.", |landmark| landmark.fact);
        let lines = [(title, theme::display(30.0), GOLD), (fact.into(), theme::body(15.0), TEXT)];
        let [title, fact] = lines.map(|(text, font, colour)| {
            pane.painter.layout(
                text,
                font,
                colour.gamma_multiply(opacity),
                (pane.area.width() - 290.0).max(150.0),
            )
        });
        let size = vec2(title.size().x.max(fact.size().x), title.size().y + fact.size().y);
        let plate =
            Rect::from_center_size(pane.area.lerp_inside(vec2(0.5, if finale { 0.87 } else { 0.15 })), size);
        pane.painter.rect_filled(
            plate.expand2(vec2(18.0, 10.0)),
            12,
            theme::PANEL.gamma_multiply(0.9 * opacity),
        );
        pane.painter.galley(plate.center_top() - vec2(title.size().x / 2.0, 0.0), title, GOLD);
        pane.painter.galley(plate.center_bottom() - vec2(fact.size().x / 2.0, fact.size().y), fact, TEXT);
    }
}

/// Brackets round what the zap would hit. The bot has no key, and gets no prompt.
fn marker(pane: &Pane, run: RunView, zap_key: Option<&str>) {
    let site = run.site(pane.player);
    let Some((hazard, position)) = site.marked() else { return };
    let Some(centre) = pane.locate(position) else { return };
    let seconds = hazard.until.saturating_sub(run.ticks_played()) as f32 * TICK_SECONDS;
    let (name, colour) = match hazard.strikes {
        Some(_) => (format!("METEOR {seconds:.1} s"), ALERT),
        None => ("DEBRIS".into(), ACCENT),
    };
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let tip = centre + corner * 30.0;
        let bracket = vec![tip - vec2(corner.x * 12.0, 0.0), tip, tip - vec2(0.0, corner.y * 12.0)];
        pane.painter.line(bracket, Stroke::new(2.0, colour));
    }
    let prompt = match zap_key {
        _ if site.charges() == 0 => "no charge".into(),
        Some(key) => format!("{key} to zap"),
        None => String::new(),
    };
    shadowed(
        pane.painter,
        centre - vec2(0.0, 34.0),
        Align2::CENTER_BOTTOM,
        &name,
        theme::display(15.0),
        colour,
    );
    shadowed(pane.painter, centre + vec2(0.0, 34.0), Align2::CENTER_TOP, &prompt, theme::body(14.0), TEXT);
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
