//! A demo's formula with the present numbers in it, over the canvas or in the panel.

use egui::text::LayoutJob;
use egui::{Align, Color32, Frame, Panel, Sense, Ui, Vec2, vec2};

use crate::demos::Timeline;
use crate::ui::form::Form;
use crate::ui::theme::{self, NIGHT};
use crate::ui::workbench::{Arrangement, BODY_TYPE};

const LARGEST_TYPE: f32 = 17.0;
const LINE_GAP: f32 = 3.0;

#[derive(Default)]
pub(super) struct Formula {
    /// The width that it last had, and the greatest height that it has needed at that width. It keeps that
    /// height, so that what lies under it does not jump as the numbers change.
    room: Vec2,
}

impl Formula {
    /// Whether the canvas can spare the room for it. That is judged by the run's first lines, so that it stays put.
    pub(super) fn fits_over_canvas(ui: &Ui, timeline: &Timeline) -> bool {
        let least_height = match Arrangement::of(ui) {
            Arrangement::TabsBelow if timeline.start().simulation.formula(timeline.values()).len() > 2 => {
                900.0
            }
            Arrangement::TabsBelow => 740.0,
            Arrangement::TabsBeside | Arrangement::Column => 500.0,
        };
        Form::of(ui).size.y >= least_height
    }

    pub(super) fn show_bar(&mut self, ui: &mut Ui, lines: &[String], colour: Color32) {
        Panel::top("formula").resizable(false).frame(Frame::new().fill(NIGHT).inner_margin(8)).show(
            ui,
            |ui| {
                self.show(ui, lines, colour);
            },
        );
    }

    /// A long line is made smaller as far as it stays readable, and then wrapped.
    pub(super) fn show(&mut self, ui: &mut Ui, lines: &[String], colour: Color32) {
        let width = ui.available_width().max(1.0);
        let largest = if width < 500.0 { BODY_TYPE } else { LARGEST_TYPE };
        let lay_out = |line: &String| {
            let natural = ui.painter().layout_no_wrap(line.clone(), theme::body(largest), colour).size().x;
            let size = (largest * width / natural.max(1.0)).floor().clamp(BODY_TYPE, largest);
            let job = LayoutJob::simple(line.clone(), theme::body(size), colour, width);
            ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
        };
        let galleys: Vec<_> = lines.iter().map(lay_out).collect();
        let height = galleys.iter().map(|galley| galley.size().y + LINE_GAP).sum::<f32>() - LINE_GAP;
        self.room = vec2(width, height.max(if self.room.x == width { self.room.y } else { 0.0 }));
        let (rect, _) = ui.allocate_exact_size(self.room, Sense::hover());
        let mut top = rect.center_top();
        for galley in galleys {
            ui.painter().galley(top, galley.clone(), colour);
            top.y += galley.size().y + LINE_GAP;
        }
    }
}
