//! The bar along the top: the way back, the title, and buttons that fold into a menu when room is short.

use egui::text::LayoutJob;
use egui::{Align, Button, Layout, Panel, Popup, Rect, RichText, Ui, vec2};

use super::{bar_frame, fit_style, popup_style, text_width};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::theme::{self, TEXT};
use crate::words::tr;

/// The title takes the largest of these sizes that fits on one line, or else two lines of the last.
const TITLE_TYPE: [f32; 4] = [22.0, 19.0, 17.0, 15.0];

/// A button of the bar, which gives a `T` when it is pressed.
#[derive(Clone, Copy)]
pub(crate) struct Tool<'a, T> {
    pub label: &'a str,
    /// What stands for the label in a narrow bar. A tool without one goes into the menu.
    pub glyph: Option<&'a str>,
    /// The key that does the same.
    pub key: Option<&'a str>,
    pub is_on: bool,
    pub is_enabled: bool,
    pub action: T,
}

impl<'a, T: Copy> Tool<'a, T> {
    pub(crate) fn new(label: &'a str, action: T) -> Self {
        Self { label, glyph: None, key: None, is_on: false, is_enabled: true, action }
    }

    pub(crate) fn back(label: &'a str, action: T) -> Self {
        // Not translated: it is the name on the key.
        let key = Some("Esc");
        Self { glyph: Some("←"), key, ..Self::new(label, action) }
    }

    fn show(&self, ui: &mut Ui, is_narrow: bool) -> Option<T> {
        let button = match self.glyph.filter(|_| is_narrow) {
            Some(glyph) => glyph_button(ui, glyph, 21.0),
            None => Button::new(self.label).min_size(ui.spacing().interact_size),
        };
        let mut response =
            ui.add_enabled(self.is_enabled, if self.is_on { button.selected(true) } else { button });
        access::name(&response, egui::Role::Button, || self.label.trim_matches(['←', '→', ' ']));
        if let Some(key) = self.key.filter(|_| !Form::of(ui).is_touch()) {
            response = response.on_hover_text(key);
        }
        response.clicked().then_some(self.action)
    }
}

pub(crate) struct TitleBar<'a, T> {
    pub back: Tool<'a, T>,
    pub title: &'a str,
    /// From left to right.
    pub tools: &'a [Tool<'a, T>],
}

impl<T: Copy> TitleBar<'_, T> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<T> {
        access::name_screen(ui, self.title);
        let form = Form::of(ui);
        let bar = Panel::top("title-bar").exact_size(form.target(36.0) + 7.0).resizable(false);
        let bar = bar.frame(bar_frame(ui)).show(ui, |ui| {
            fit_style(ui.style_mut(), form);
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.x) = (form.target(28.0), 10.0);
            ui.horizontal_centered(|ui| self.contents(ui)).inner
        });
        bar.inner
    }

    fn contents(&self, ui: &mut Ui) -> Option<T> {
        let spacing = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x + 2.0;
        let buttons: f32 =
            self.tools.iter().chain([&self.back]).map(|tool| text_width(ui, tool.label) + spacing).sum();
        let is_narrow = buttons + self.title_width(ui, TITLE_TYPE[1]) + 12.0 > ui.available_width();
        let (mut shown, mut folded): (Vec<&Tool<T>>, Vec<_>) =
            self.tools.iter().partition(|tool| !is_narrow || tool.glyph.is_some());
        if folded.len() == 1 {
            shown.append(&mut folded);
        }
        let mut chosen = self.back.show(ui, is_narrow);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !folded.is_empty() {
                let more = ui.add(glyph_button(ui, "•••", 12.0)).accessible_name(tr(names::MORE));
                Popup::menu(&more).style(popup_style(Form::of(ui))).show(|ui| {
                    ui.set_min_width(140.0);
                    for tool in folded {
                        chosen = tool.show(ui, false).or(chosen);
                    }
                });
            }
            for tool in shown.iter().rev() {
                chosen = tool.show(ui, is_narrow).or(chosen);
            }
            self.paint_title(ui, ui.available_rect_before_wrap().shrink2(vec2(2.0, 0.0)));
        });
        chosen
    }

    fn title_width(&self, ui: &Ui, size: f32) -> f32 {
        ui.painter().layout_no_wrap(self.title.into(), theme::display(size), TEXT).size().x
    }

    fn paint_title(&self, ui: &Ui, room: Rect) {
        let size = TITLE_TYPE.into_iter().find(|&size| self.title_width(ui, size) <= room.width());
        let font = theme::display(size.unwrap_or(TITLE_TYPE[3]));
        let mut job = LayoutJob::simple(self.title.into(), font, TEXT, room.width().max(1.0) + 1.0);
        job.wrap.max_rows = 2;
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, TEXT);
    }
}

fn glyph_button<'a>(ui: &Ui, glyph: &str, size: f32) -> Button<'a> {
    let text = RichText::new(glyph).font(theme::display(size));
    Button::new((egui::Atom::grow(), text, egui::Atom::grow())).gap(0.0).min_size(ui.spacing().interact_size)
}
