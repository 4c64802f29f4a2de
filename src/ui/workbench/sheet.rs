//! The panel that goes with a canvas. It holds a list of sections: in a column where there is room, and otherwise
//! behind tabs.

use egui::style::ScrollAnimation;
use egui::{
    Align2, Frame, Id, Margin, Panel, Popup, Rect, Response, ScrollArea, Sense, Stroke, Ui, Vec2, vec2,
};

use super::{BODY_TYPE, TitleBar, fit_style, popup_style, text_width};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::theme::{self, ACCENT, EDGE, MUTED, TEXT};
use crate::ui::widgets::swiped;
use crate::words::tr;

/// A window of at least this many points has room for everything at once.
const ROOMY: Vec2 = vec2(900.0, 620.0);

/// Where the panel lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrangement {
    /// Beside the canvas, with every section in one column.
    Column,
    TabsBeside,
    TabsBelow,
}

impl Arrangement {
    pub(crate) fn of(ui: &Ui) -> Self {
        let form = Form::of(ui);
        if form.size.x >= ROOMY.x && form.size.y >= ROOMY.y {
            Self::Column
        } else if form.is_narrow() || form.size.y > form.size.x {
            Self::TabsBelow
        } else {
            Self::TabsBeside
        }
    }

    pub(crate) fn has_tabs(self) -> bool {
        self != Self::Column
    }
}

/// `S` names a section.
pub(crate) struct Sheet<S> {
    /// The section whose tab is open.
    pub open: S,
    /// Whether it has tabs even where there is room for a column.
    pub always_has_tabs: bool,
    /// The widget with the keyboard, and the part of the window in which it was last brought into view.
    in_view: Option<(Id, Rect)>,
}

impl<S: Copy + PartialEq> Sheet<S> {
    pub(crate) fn new(open: S) -> Self {
        Self { open, always_has_tabs: false, in_view: None }
    }

    /// Shows the title bar and the panel, and returns what was chosen in the bar. Each of `sections` comes with the
    /// word on its tab, and `contents` draws it.
    pub(crate) fn show<T: Copy>(
        &mut self,
        ui: &mut Ui,
        title_bar: &TitleBar<T>,
        sections: &[(S, &str)],
        contents: impl FnMut(&mut Ui, S),
    ) -> Option<T> {
        let (form, arrangement) = (Form::of(ui), Arrangement::of(ui));
        let panel = match arrangement {
            Arrangement::Column => Panel::right("column").exact_size(340.0),
            Arrangement::TabsBeside => {
                Panel::right("beside").exact_size((0.4 * form.size.x).clamp(296.0, 340.0))
            }
            Arrangement::TabsBelow => {
                Panel::bottom("below").exact_size((0.37 * form.size.y).max(130.0).round())
            }
        };
        let panel = panel.resizable(false).frame(Frame::new().fill(theme::PANEL.to_opaque()));
        // In a low window the panel takes the whole height, and the bar only spans the canvas.
        let chosen_above = (arrangement != Arrangement::TabsBeside).then(|| title_bar.show(ui));
        panel.show(ui, |ui| {
            fit_style(ui.style_mut(), form);
            self.fill(ui, self.always_has_tabs || arrangement.has_tabs(), sections, contents);
        });
        chosen_above.unwrap_or_else(|| title_bar.show(ui))
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        has_tabs: bool,
        sections: &[(S, &str)],
        mut contents: impl FnMut(&mut Ui, S),
    ) {
        let open = sections.iter().position(|&(section, _)| section == self.open).unwrap_or(0);
        let chosen = if has_tabs { tabs(ui, sections, open) } else { None };
        let (shown, name) =
            if has_tabs { (&sections[open..=open], sections[open].1) } else { (sections, "") };
        scrolling(ui, name, Margin { left: 12, right: 8, top: 4, bottom: 10 }, |ui| {
            for &(section, word) in shown {
                let area = ui.push_id(word, |ui| contents(ui, section)).response.rect;
                self.follow_keyboard(ui, section, area);
            }
        });
        // The tab that is left is still drawn in this frame, so that a number typed in it is taken in.
        if let Some(index) = chosen {
            self.open = sections[index].0;
            ui.request_repaint();
        }
    }

    /// If the keyboard is in this section, keeps the section open and the widget in view as the window changes.
    fn follow_keyboard(&mut self, ui: &Ui, section: S, area: Rect) {
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let is_here = |widget: &Response| {
            // A widget outside the panel may lie over a part of the section that is scrolled out of view.
            let is_in_panel = !widget.interact_rect.is_positive() || ui.clip_rect().intersects(widget.rect);
            widget.layer_id == ui.layer_id() && is_in_panel && area.contains(widget.rect.center())
        };
        let Some(widget) = focused.filter(is_here) else { return };
        let view = Some((widget.id, ui.clip_rect()));
        if std::mem::replace(&mut self.in_view, view) != view {
            self.open = section;
            ui.scroll_to_rect_animation(widget.rect.expand(4.0), None, ScrollAnimation::none());
            ui.request_repaint();
        }
    }
}

/// Fills the rest of `ui` with an area that scrolls up and down.
pub(crate) fn scrolling(ui: &mut Ui, name: &str, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    swiped(ui, area, ui.available_height(), |ui| Frame::new().inner_margin(margin).show(ui, contents));
}

/// A row of tabs, which ends in a menu of those that do not fit. Returns the index of one that was chosen.
fn tabs<S>(ui: &mut Ui, sections: &[(S, &str)], open: usize) -> Option<usize> {
    const MORE: &str = "•••";
    let form = Form::of(ui);
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), form.target(34.0)));
    let width = |ui: &Ui, word: &str| (text_width(ui, word) + 12.0).max(Form::TOUCH_TARGET);
    let (mut shown, mut folded) = (Vec::from_iter(0..sections.len()), Vec::new());
    let spare = loop {
        let words = shown.iter().map(|&index| sections[index].1).chain((!folded.is_empty()).then_some(MORE));
        let spare = strip.width() - words.map(|word| width(ui, word)).sum::<f32>();
        match shown.iter().rposition(|&index| index != open) {
            Some(last) if spare < 0.0 => folded.insert(0, shown.remove(last)),
            _ => break spare / shown.len() as f32,
        }
    };
    ui.painter().hline(strip.x_range(), strip.bottom(), Stroke::new(1.0, EDGE));
    let (mut chosen, mut rest) = (None, strip);
    for index in shown {
        let word = sections[index].1;
        let place = rest.with_max_x(rest.left() + width(ui, word) + spare);
        rest.min.x = place.right();
        if tab(ui, place, word, index == open).clicked() {
            chosen = Some(index);
        }
    }
    if !folded.is_empty() {
        let more = tab(ui, rest, MORE, false);
        access::name(&more, egui::Role::Button, || tr(names::MORE));
        Popup::menu(&more).style(popup_style(form)).show(|ui| {
            ui.set_min_width(120.0);
            for index in folded {
                if ui.button(sections[index].1).clicked() {
                    chosen = Some(index);
                }
            }
        });
    }
    chosen
}

fn tab(ui: &Ui, place: Rect, word: &str, is_open: bool) -> Response {
    let response = ui.interact(place, Id::unique(("tab", word)), Sense::click());
    access::name(&response, egui::Role::Tab, || word);
    access::amend(&response, |node| node.set_selected(is_open));
    let is_lit = response.has_focus() || response.hovered();
    if is_lit {
        ui.painter().rect_filled(place.shrink(2.0), 5, EDGE);
    }
    if is_open {
        ui.painter().rect_filled(place.shrink2(vec2(4.0, 0.0)).with_min_y(place.bottom() - 3.0), 2, ACCENT);
    }
    let colour = if is_open || is_lit { TEXT } else { MUTED };
    ui.painter().text(place.center(), Align2::CENTER_CENTER, word, theme::body(BODY_TYPE), colour);
    response
}
