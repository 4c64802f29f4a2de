//! A passing message, over everything else.

use egui::{Align2, Area, Id, Order, Sense, Ui};

use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::RAISED;
use crate::ui::widgets::{Plate, show_once_measured};

/// It is tried at each of these widths in turn.
const WIDTHS: [f32; 3] = [720.0, 420.0, 300.0];

/// Shows it as near the middle of the top as is free, or there all the same. Returns whether it was pressed.
pub(crate) fn notice(ui: &Ui, text: &str, opacity: f32) -> bool {
    access::announce(ui, text);
    let form = Form::of(ui);
    let bounds = ui.content_rect().shrink(form.edge());
    // Lower down it would be in the way of play, and of the thumbs.
    let upper_half = bounds.with_max_y(bounds.center().y);
    let at_top = |width: f32| {
        let mut plate = Plate::sentence(ui.painter(), text, bounds.width().min(width));
        plate.pad_to_height(form.target(0.0));
        (Align2::CENTER_TOP.align_size_within_rect(plate.size(), bounds), plate)
    };
    let moved = |(wanted, plate)| Some((space::claim_near(ui, wanted, upper_half)?, plate));
    let (place, mut plate) =
        WIDTHS.into_iter().map(at_top).find_map(moved).unwrap_or_else(|| at_top(WIDTHS[0]));
    (plate.fill, plate.opacity) = (RAISED, opacity);
    let area = Area::new(Id::unique("notice")).order(Order::Foreground).fixed_pos(place.min).constrain(false);
    let shown = area.fade_in(false).show(ui.ctx(), |ui| {
        show_once_measured(ui);
        plate.paint(ui.painter(), place);
        ui.allocate_rect(place, Sense::CLICK).clicked()
    });
    shown.inner
}
