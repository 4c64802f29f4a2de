//! A passing message, over everything else.

use egui::{Align2, Area, Id, Order, Sense, Ui};

use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::RAISED;
use crate::ui::widgets::{Plate, show_once_measured};

const MOST_WIDTH: f32 = 720.0;

/// Shows it as near the middle of the top as is free, or there all the same. Returns whether it was pressed.
pub(crate) fn notice(ui: &Ui, text: &str, opacity: f32) -> bool {
    let bounds = ui.content_rect().shrink(Form::of(ui).edge());
    let mut plate = Plate::sentence(ui.painter(), text, bounds.width().min(MOST_WIDTH));
    (plate.fill, plate.opacity) = (RAISED, opacity);
    let wanted = Align2::CENTER_TOP.align_size_within_rect(plate.size(), bounds);
    // Lower down it would be in the way of play, and of the thumbs.
    let upper_part = bounds.with_max_y((bounds.top() + bounds.height() * 0.4).max(wanted.bottom()));
    let place = space::claim_near(ui, wanted, upper_part).unwrap_or(wanted);
    let area = Area::new(Id::unique("notice")).order(Order::Foreground).fixed_pos(place.min).constrain(false);
    let shown = area.fade_in(false).show(ui.ctx(), |ui| {
        show_once_measured(ui);
        plate.paint(ui.painter(), place);
        ui.allocate_rect(place, Sense::CLICK).clicked()
    });
    shown.inner
}
