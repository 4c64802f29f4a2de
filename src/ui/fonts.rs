//! The fonts: Inter, and after it whichever others the language and the user's own text need.

use std::borrow::Cow;
use std::sync::Arc;

use egui::epaint::ClippedShape;
use egui::{Context, FontData, FontDefinitions, FontFamily, Id, Shape};

use super::theme;

/// Whether it is among Korean's and Chinese's letters and full-width signs.
fn is_east_asian(letter: &char) -> bool {
    matches!(letter, '\u{3000}'..='\u{d7af}' | '\u{ff00}'..='\u{ffef}')
}

pub(super) fn definitions<'a>(further: impl Iterator<Item = &'a Cow<'static, [u8]>>) -> FontDefinitions {
    let own: [&[u8]; 2] = [
        include_bytes!("../../assets/fonts/InterDisplay-Bold.otf"),
        include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    ];
    let (mut fonts, mut names) = (FontDefinitions::empty(), Vec::new());
    for file in own.map(Cow::Borrowed).into_iter().chain(further.cloned()) {
        let data = match file {
            Cow::Borrowed(bytes) => FontData::from_static(bytes),
            Cow::Owned(bytes) => FontData::from_owned(bytes),
        };
        names.push(names.len().to_string());
        fonts.font_data.insert(names[names.len() - 1].clone(), Arc::new(data));
    }
    // The display face is cut to the commonest letters, and falls back on the rest.
    fonts.families.extend(
        [FontFamily::Proportional, FontFamily::Monospace].map(|family| (family, names[1..].to_vec())),
    );
    fonts.families.insert(theme::display(1.0).family, names);
    fonts
}

/// Installs the further fonts unless the context has this edition of them. Edition 0 has none.
pub(crate) fn set_edition<'a>(
    context: &Context,
    edition: u32,
    further: impl Iterator<Item = &'a Cow<'static, [u8]>>,
) {
    let installed = context.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default::<u32>(Id::unique("fonts")), edition)
    });
    if installed != edition {
        context.set_fonts(definitions(further));
        context.request_discard("the fonts changed");
    }
}

/// Whether any of the painted text has a Korean or Chinese letter that no installed font has.
pub(crate) fn lacks_a_letter(context: &Context, painted: &[ClippedShape]) -> bool {
    let texts = painted.iter().filter_map(|painted| {
        if let Shape::Text(text) = &painted.shape { Some(text.galley.text()) } else { None }
    });
    let mut letters = texts.filter(|text| !text.is_ascii()).flat_map(str::chars).filter(is_east_asian);
    context.fonts_mut(|fonts| letters.any(|letter| !fonts.has_glyph(&theme::body(14.0), letter)))
}
