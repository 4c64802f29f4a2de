//! The light theme, for a projector. Screens are drawn in the dark theme's colours, and each is then turned into the
//! colour of the same hue that stands out from white as it did from the night. So no screen or demo has two palettes.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Color32, Context, Id, Rgba, TextureId};

use super::theme::NIGHT;

/// The most contrast with white that a strong colour is given. Any darker, and hues are hard to tell apart.
const COLOURED_CONTRAST: f32 = 6.4;

pub(crate) fn is_on(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::unique("daylight"))).unwrap_or(false)
}

pub(crate) fn switch(context: &Context, is_on: bool) {
    context.data_mut(|data| data.insert_temp(Id::unique("daylight"), is_on));
}

/// Recolours a frame, all but its pictures.
pub(crate) fn recolour(frame: &mut [ClippedPrimitive]) {
    let (mut known, mut last) = (HashMap::new(), (Color32::TRANSPARENT, Color32::TRANSPARENT));
    for ClippedPrimitive { primitive, .. } in frame {
        if let Primitive::Mesh(mesh) = primitive
            && mesh.texture_id == TextureId::default()
        {
            // Most vertices are the clear edge of a line, or have the colour of the one before.
            for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color.a() > 0) {
                if vertex.color != last.0 {
                    last = (vertex.color, *known.entry(vertex.color).or_insert_with(|| by_day(vertex.color)));
                }
                vertex.color = last.1;
            }
        }
    }
}

/// The relative luminance of WCAG, plus the flare that its ratio of contrast adds.
fn brightness(colour: Rgba) -> f32 {
    0.2126 * colour.r() + 0.7152 * colour.g() + 0.0722 * colour.b() + 0.05
}

fn by_day(colour: Color32) -> Color32 {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    let strength = (f32::from(most - least) / 100.0).min(1.0);
    let contrast = brightness(Color32::from_rgb(red, green, blue).into()) / brightness(NIGHT.into());
    let wanted = 1.05 / contrast.clamp(1.0, egui::lerp(21.0..=COLOURED_CONTRAST, strength));
    // This has the same hue, with light and dark exchanged.
    let [red, green, blue] = [red, green, blue].map(|channel| channel - least + (u8::MAX - most));
    let flipped = Rgba::from(Color32::from_rgb(red, green, blue));
    let toward = if wanted > brightness(flipped) { Rgba::WHITE } else { Rgba::BLACK };
    let share = (wanted - brightness(flipped)) / (brightness(toward) - brightness(flipped));
    let [red, green, blue, _] = Color32::from(egui::lerp(flipped..=toward, share.clamp(0.0, 1.0))).to_array();
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demos::palette;
    use crate::ui::theme::{ACCENT, ALERT, GOLD, MUTED, PANEL, TEXT};

    #[test]
    fn by_day_the_night_is_white_and_every_ink_keeps_its_hue_and_the_contrast_of_wcag_aa() {
        assert_eq!(by_day(NIGHT), Color32::WHITE);
        let of_demos = [palette::SERIES, palette::TRACES]
            .concat()
            .into_iter()
            .chain([palette::FORCE, palette::VELOCITY]);
        let of_demos = of_demos.map(|ink| Color32::from_rgb(ink.0[0], ink.0[1], ink.0[2]));
        let order = |ink: Color32| [ink.r() > ink.g(), ink.g() > ink.b(), ink.b() > ink.r()];
        for ink in of_demos.chain([TEXT, MUTED, ACCENT, GOLD, ALERT]) {
            for paper in [NIGHT, PANEL.to_opaque()] {
                let contrast = brightness(by_day(paper).into()) / brightness(by_day(ink).into());
                assert!(contrast >= 4.5, "{ink:?} on {paper:?}: {contrast}");
            }
            assert_eq!(order(by_day(ink)), order(ink), "{ink:?}");
        }
    }
}
