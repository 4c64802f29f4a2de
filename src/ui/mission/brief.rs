//! The mission's title, and what each of its three stars takes.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};

use super::{icons, words};
use crate::game::mission::{MISSIONS_A_WORLD, MissionView, campaign};
use crate::ui::form::{Form, Shape};
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, ALERT, MUTED, PLATE, TEXT};

const STAR_INDENT: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Open,
    Met,
    /// A limit has been passed.
    Spoilt,
}

fn stars(view: MissionView) -> impl Iterator<Item = (String, Standing)> {
    let met_if =
        move |is_met: bool| if is_met && view.failure().is_none() { Standing::Met } else { Standing::Open };
    let feats = view.mission().feats.map(|feat| {
        let is_limit = feat.is_limit();
        let standing = match view.has_done(feat) {
            false if is_limit => Standing::Spoilt,
            is_done => met_if(is_done && (!is_limit || view.meets_goal())),
        };
        (words::feat(feat, view), standing)
    });
    std::iter::once((words::goal(view), met_if(view.meets_goal()))).chain(feats)
}

/// The most that it takes of the window's top left corner.
pub(super) fn corner(ui: &Ui) -> Rect {
    let height = if Form::of(ui).is_compact() { 130.0 } else { 230.0 };
    Rect::from_min_size(ui.content_rect().min, vec2(width(ui) + 50.0, height))
}

fn width(ui: &Ui) -> f32 {
    let form = Form::of(ui);
    let top = ui.content_rect().shrink(form.edge()).with_max_y(form.edge() + 40.0);
    match form.shape() {
        Shape::Wide => 294.0,
        Shape::Sideways => 216.0,
        Shape::Upright => space::widest_gap(ui, top).span().clamp(200.0, 420.0),
    }
}

pub(crate) fn show(ui: &Ui, view: MissionView, caption: &str, opacity: f32) {
    let (form, mission, mut painter) = (Form::of(ui), view.mission(), ui.painter().clone());
    let (padding, gap) = if form.is_compact() { (vec2(10.0, 6.0), 1.0) } else { (vec2(12.0, 12.0), 4.0) };
    let text_width = width(ui) - 2.0 * padding.x;
    let world = words::world_name(mission.world).to_uppercase();
    let number = campaign::index_of(mission).map(|index| index % MISSIONS_A_WORLD + 1);
    let caption = number.map_or(caption.to_uppercase(), |number| number.to_string());
    let place = if caption.is_empty() { world } else { format!("{world} · {caption}") };
    let heading = match form.is_compact() {
        true => vec![
            (if number.is_some() { String::new() } else { caption }, theme::body(12.5), ACCENT, 0.0),
            (words::title(mission).into(), theme::display(18.0), TEXT, 2.0),
        ],
        false => vec![
            (place, theme::body(12.5), ACCENT, 0.0),
            (words::title(mission).into(), theme::display(24.0), TEXT, 3.0),
            (words::line(mission).into(), theme::body(14.0), MUTED, 9.0),
        ],
    };
    let heading = heading
        .into_iter()
        .filter(|(text, ..)| !text.is_empty())
        .map(|(text, font, colour, gap)| (painter.layout(text, font, colour, text_width), gap, None));
    let stars = stars(view).map(|(text, standing)| {
        let colour = if standing == Standing::Spoilt { MUTED } else { TEXT };
        (painter.layout(text, theme::body(14.0), colour, text_width - STAR_INDENT), gap, Some(standing))
    });
    let lines = Vec::from_iter(heading.chain(stars));
    let height = lines.iter().map(|(line, gap, _)| line.size().y + gap).sum::<f32>() - gap;
    let bounds = ui.content_rect().shrink(form.edge());
    let wanted = Align2::LEFT_TOP.align_size_within_rect(vec2(text_width, height) + 2.0 * padding, bounds);
    let Some(plate) = space::claim_near(ui, wanted, bounds) else { return };
    if form.is_compact() {
        space::cover(ui, plate);
    }
    painter.set_opacity(opacity);
    painter.rect_filled(plate, 12, PLATE);
    let mut cursor = plate.min + padding;
    for (line, gap, standing) in lines {
        let centre = pos2(cursor.x + 8.0, cursor.y + 8.5);
        if let Some(standing) = standing {
            icons::bullet(&painter, centre, standing == Standing::Met);
        }
        if standing == Some(Standing::Spoilt) {
            painter
                .line_segment([centre + vec2(-8.0, 8.0), centre + vec2(8.0, -8.0)], Stroke::new(2.0, ALERT));
        }
        let start = cursor + vec2(standing.map_or(0.0, |_| STAR_INDENT), 0.0);
        cursor.y += line.size().y + gap;
        painter.galley(start, line, TEXT);
    }
}
