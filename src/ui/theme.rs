//! Colours and type.

use egui::{Color32, Context, CornerRadius, FontFamily, FontId, Stroke, TextStyle, Ui, Vec2, vec2};

use super::form::Form;

pub(crate) const TEXT: Color32 = Color32::from_rgb(236, 242, 252);
pub(crate) const MUTED: Color32 = Color32::from_rgb(158, 176, 204);
pub(crate) const ACCENT: Color32 = Color32::from_rgb(92, 212, 255);
pub(crate) const GOLD: Color32 = Color32::from_rgb(255, 208, 96);
pub(crate) const SAFE: Color32 = Color32::from_rgb(128, 232, 160);
pub(crate) const ALERT: Color32 = Color32::from_rgb(255, 122, 104);
pub(crate) const NIGHT: Color32 = Color32::from_rgb(7, 12, 26);
pub(crate) const PANEL: Color32 = Color32::from_rgba_premultiplied(11, 18, 37, 236);
/// The night behind text that lies on the scene. Any thinner, and over a white cloud [`ALERT`] would fail WCAG AA.
pub(crate) const PLATE: Color32 = Color32::from_rgba_premultiplied(6, 10, 22, 214);
pub(crate) const RAISED: Color32 = Color32::from_rgb(28, 42, 72);
pub(crate) const EDGE: Color32 = Color32::from_rgb(52, 74, 116);

pub(crate) fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

pub(crate) fn install(context: &Context) {
    context.set_fonts(super::fonts::definitions(std::iter::empty()));
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, body(12.5)),
            (TextStyle::Body, body(15.0)),
            (TextStyle::Button, body(15.0)),
            (TextStyle::Monospace, body(14.0)),
            (TextStyle::Heading, display(24.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(10.0, 7.0);
        size_controls(&mut style.spacing, false);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        paint(&mut style.visuals);
    });
}

/// Makes egui's own widgets large enough for a finger while one is in use.
pub(crate) fn suit_device(ui: &mut Ui) {
    let is_touch = Form::of(ui).is_touch();
    ui.global_style_mut(|style| size_controls(&mut style.spacing, is_touch));
    size_controls(ui.spacing_mut(), is_touch);
}

fn size_controls(spacing: &mut egui::Spacing, is_touch: bool) {
    (spacing.interact_size, spacing.button_padding, spacing.icon_width) = match is_touch {
        true => (Vec2::splat(Form::TOUCH_TARGET), vec2(18.0, 4.0), 24.0),
        false => (vec2(40.0, 24.0), vec2(10.0, 4.0), 18.0),
    };
}

fn paint(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL.to_opaque();
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.extreme_bg_color = NIGHT;
    visuals.faint_bg_color = RAISED.gamma_multiply(0.45);
    visuals.weak_text_color = Some(MUTED);
    visuals.slider_trailing_fill = true;
    visuals.selection.bg_fill = Color32::from_rgb(26, 108, 150);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, PANEL, EDGE),
        (&mut widgets.inactive, RAISED, Color32::TRANSPARENT),
        (&mut widgets.open, RAISED, EDGE),
        (&mut widgets.hovered, EDGE, EDGE),
        (&mut widgets.active, EDGE, ACCENT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, outline), Stroke::new(1.5, TEXT));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(5), 0.0);
    }
}
