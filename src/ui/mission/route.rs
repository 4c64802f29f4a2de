//! The worlds of the campaign, outward from the Sun along the top of the map.

use egui::{
    Align2, Color32, Id, Painter, Pos2, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{icons, words};
use crate::game::mission::{MISSIONS_A_WORLD, MOST_STARS, WorldId, campaign};
use crate::storage::Progress;
use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, EDGE, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::{column, fitted, overlay, shade_band};
use crate::words::{tr, trn};

/// Worlds that stand closer than this go without their names.
const LEAST_WIDTH_FOR_NAMES: f32 = 92.0;

/// Returns the world that was pressed.
pub(crate) fn show(ui: &Ui, current: WorldId, progress: &Progress) -> Option<WorldId> {
    let (form, window, earned) = (Form::of(ui), ui.content_rect(), progress.campaign_stars());
    let (scale, total_width) = if form.is_compact() { (0.7, 52.0) } else { (1.0, 110.0) };
    let has_names = (window.width() - total_width) / WorldId::ALL.len() as f32 >= LEAST_WIDTH_FOR_NAMES;
    let middle = window.top() + 38.0 * scale;
    let band = window.with_max_y(middle + 32.0 * scale + if has_names { 36.0 } else { 18.0 });
    shade_band(ui.painter(), band);
    space::cover(ui, band);
    let total = pos2(window.right() - total_width / 2.0, middle);
    icons::star(ui.painter(), total, 16.0 * scale, true);
    ui.painter().text(
        total + vec2(0.0, 22.0 * scale),
        Align2::CENTER_TOP,
        earned,
        theme::display(28.0 * scale),
        GOLD,
    );
    let worlds = band.with_min_x(band.left() + 4.0).with_max_x(band.right() - total_width);
    overlay(ui, Id::unique("route"), band, |ui| {
        let (painter, mut pressed) = (ui.painter(), None);
        for (index, world) in WorldId::ALL.into_iter().enumerate() {
            let (place, needed) =
                (column(worlds, index, WorldId::ALL.len(), 0.0), campaign::stars_to_open(world));
            let (at, is_open) = (pos2(place.center().x, middle), earned >= needed);
            if index > 0 && has_names {
                let ends = [at - vec2(place.width() - 36.0 * scale, 0.0), at - vec2(34.0 * scale, 0.0)];
                painter.extend(Shape::dotted_line(&ends, if is_open { ACCENT } else { EDGE }, 10.0, 1.8));
            }
            emblem(painter, at, scale, world, if is_open { 1.0 } else { 0.4 });
            if world == current {
                painter.circle_stroke(at, 28.0 * scale, Stroke::new(2.5, ACCENT));
            }
            let stars: u32 =
                campaign::on(world).iter().map(|mission| u32::from(progress.stars(mission))).sum();
            let note = match (is_open, has_names) {
                (true, true) => {
                    trn!(
                        usize::from(MOST_STARS) * MISSIONS_A_WORLD,
                        "{stars} of {count} star",
                        "{stars} of {count} stars",
                        stars
                    )
                }
                (true, false) => format!("{stars}/{}", usize::from(MOST_STARS) * MISSIONS_A_WORLD),
                (false, true) if form.is_compact() => tr!("opens at {stars}", stars = needed),
                (false, true) => trn!(needed, "opens at {count} star", "opens at {count} stars"),
                (false, false) => tr!("at {stars}", stars = needed),
            };
            let name = has_names.then(|| (words::world_name(world), theme::display(15.0), TEXT));
            let mut top = middle + 32.0 * scale;
            for (text, font, colour) in name.into_iter().chain([(note.as_str(), theme::body(12.5), GOLD)]) {
                let line = fitted(painter, text, font, place.width().max(LEAST_WIDTH_FOR_NAMES + 14.0));
                let corner = pos2(at.x - line.size().x / 2.0, top);
                top += line.size().y;
                painter.galley(corner, line, if is_open { colour } else { MUTED });
            }
            let response = ui.interact(place, Id::unique(world.id()), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    world == current,
                    format!("{}, {note}", words::world_name(world)),
                )
            });
            if response.clicked() {
                pressed = Some(world);
            }
        }
        pressed
    })
}

/// A world as a disc with a few marks that tell it from the others.
fn emblem(painter: &Painter, centre: Pos2, scale: f32, world: WorldId, strength: f32) {
    /// Each disc is its offset, its radius and its colour.
    type Disc = ([f32; 2], f32, [u8; 3]);
    let discs: &[Disc] = match world {
        WorldId::Earth => &[
            ([0.0, 0.0], 22.0, [40, 104, 200]),
            ([-6.0, -6.0], 9.0, [84, 160, 84]),
            ([-2.0, 4.0], 6.0, [84, 160, 84]),
            ([11.0, 8.0], 5.0, [196, 176, 116]),
            ([8.0, -12.0], 4.0, [240, 244, 250]),
        ],
        WorldId::Moon => &[
            ([0.0, 0.0], 18.0, [190, 190, 186]),
            ([-6.0, -5.0], 6.0, [128, 128, 130]),
            ([5.0, -1.0], 4.0, [128, 128, 130]),
            ([-1.0, 9.0], 3.0, [150, 150, 150]),
        ],
        WorldId::Mars => &[
            ([0.0, 0.0], 20.0, [206, 110, 62]),
            ([-5.0, 3.0], 7.0, [150, 76, 48]),
            ([4.0, 6.0], 5.0, [150, 76, 48]),
            ([0.0, -15.0], 4.5, [246, 236, 226]),
        ],
        WorldId::Europa => &[
            ([7.0, -5.0], 17.0, [204, 164, 122]),
            ([13.0, -1.0], 4.0, [190, 92, 62]),
            ([-7.0, 7.0], 14.0, [226, 232, 236]),
            ([-9.0, 9.0], 4.0, [186, 150, 120]),
        ],
        WorldId::Asteroid => &[
            ([-5.0, 3.0], 12.0, [122, 110, 98]),
            ([6.0, -4.0], 10.0, [122, 110, 98]),
            ([-6.0, 5.0], 3.5, [84, 76, 68]),
            ([7.0, -5.0], 2.5, [84, 76, 68]),
        ],
        WorldId::Pluto => &[
            ([-6.0, 6.0], 15.0, [176, 132, 100]),
            ([-6.0, 7.0], 4.5, [244, 232, 212]),
            ([0.0, 7.0], 4.5, [244, 232, 212]),
            ([-3.0, 11.0], 4.5, [244, 232, 212]),
            ([13.0, -13.0], 7.5, [150, 146, 146]),
        ],
    };
    for &(offset, radius, [red, green, blue]) in discs {
        painter.circle_filled(
            centre + Vec2::from(offset) * scale,
            radius * scale,
            NIGHT.lerp_to_gamma(Color32::from_rgb(red, green, blue), strength),
        );
    }
}
