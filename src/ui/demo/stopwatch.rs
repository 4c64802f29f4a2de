//! A stopwatch that runs on the scene's own time, so that it is right in slow motion and while stepping.

use egui::{Align2, Area, Frame, Id, Rect, RichText, Ui, vec2};

use crate::demos::{Clock, number, with_unit};
use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::{self, GOLD, PANEL};
use crate::ui::workbench::{button, fit_style};
use crate::words::{fixed, tr_as};

#[derive(Default)]
pub(crate) struct Stopwatch {
    pub is_out: bool,
    is_running: bool,
    reading: f64,
    /// The scene's time when it last looked.
    last_time: f64,
}

impl Stopwatch {
    /// It goes back with the timeline, as far as zero.
    fn follow(&mut self, time: f64) {
        let passed = time - std::mem::replace(&mut self.last_time, time);
        if self.is_running {
            self.reading = (self.reading + passed).max(0.0);
        }
    }

    /// Shows it in the top right corner of `canvas` if it is out, and returns its place.
    pub(super) fn show(&mut self, ui: &Ui, canvas: Rect, clock: Clock) -> Option<Rect> {
        self.follow(clock.now);
        if !self.is_out {
            return None;
        }
        let area = Area::new(Id::unique("stopwatch")).pivot(Align2::RIGHT_TOP).fade_in(false);
        let shown = area.fixed_pos(canvas.right_top() + vec2(-6.0, 6.0)).show(ui.ctx(), |ui| {
            let form = Form::of(ui);
            fit_style(ui.style_mut(), form);
            let frame =
                Frame::new().fill(PANEL.to_opaque()).stroke((1.0, GOLD)).corner_radius(8).inner_margin(5);
            frame.show(ui, |ui| ui.horizontal(|ui| self.face(ui, clock.unit)));
        });
        space::claim(ui, shown.response.rect);
        Some(shown.response.rect)
    }

    fn face(&mut self, ui: &mut Ui, unit: &str) {
        let digits =
            if (0.1..1000.0).contains(&self.reading) { fixed(self.reading, 3) } else { number(self.reading) };
        ui.label(RichText::new(with_unit(&digits, unit)).font(theme::display(18.0)).color(GOLD));
        // The buttons keep their places, so that a second press finds them.
        ui.spacing_mut().interact_size.x = 56.0;
        self.is_running ^= button(
            ui,
            if self.is_running { tr_as("stopwatch", "Stop") } else { tr_as("stopwatch", "Start") },
            self.is_running,
        )
        .clicked();
        if button(ui, tr_as("stopwatch", "Zero"), false).clicked() {
            self.reading = 0.0;
        }
    }
}
