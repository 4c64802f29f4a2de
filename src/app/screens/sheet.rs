//! What the cards of the menus share: a title with a way to copy the link, a body that scrolls, and a foot that
//! stays in view.

use egui::{Align2, Color32, Rect, Ui, vec2};

use crate::app::screen::{Errand, Go};
use crate::ui::access::{self, names};
use crate::ui::form::Form;
use crate::ui::theme::{self, MUTED, TEXT};
use crate::ui::widgets::{Card, Menu, Tile, fitted, heading_font, scrolling};
use crate::words::tr;

pub(super) struct Sheet<'a> {
    pub card: Card,
    pub title: Heading<'a>,
}

pub(super) struct Heading<'a> {
    /// A small line over it.
    pub context: &'a str,
    pub text: &'a str,
    pub colour: Color32,
    /// Whether a finger gets an arrow that leads back.
    pub leads_back: bool,
}

impl<'a> Heading<'a> {
    pub(super) fn plain(text: &'a str) -> Self {
        Self { context: "", text, colour: TEXT, leads_back: false }
    }

    pub(super) fn show(&self, ui: &mut Ui) -> Option<Go> {
        let (copy, back) = (Tile::new(tr("Copy link")), Tile::new("←"));
        access::name_screen(ui, self.text);
        let has_arrow = self.leads_back && Form::of(ui).is_touch();
        let indent = if has_arrow { back.least_size(ui).x + 10.0 } else { 0.0 };
        let width = ui.available_width() - indent - copy.least_size(ui).x - 8.0;
        let context = fitted(ui.painter(), self.context, theme::body(14.0), width);
        let context_height = if self.context.is_empty() { 0.0 } else { context.size().y };
        let text = fitted(ui.painter(), self.text, heading_font(ui), width);
        let height = context_height + text.size().y;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height.max(copy.least_size(ui).y)));
        let corner = row.left_center() + vec2(indent, -height / 2.0);
        ui.painter().galley(corner, context, MUTED);
        ui.painter().galley(corner + vec2(0.0, context_height), text, self.colour);
        let place =
            |tile: Tile, end: Align2| -> Rect { end.align_size_within_rect(tile.least_size(ui), row) };
        if has_arrow {
            access::put_in_words(ui.painter(), place(back, Align2::LEFT_CENTER), || tr(names::BACK));
        }
        let goes_back = has_arrow && back.show_small(ui, place(back, Align2::LEFT_CENTER));
        let copies = copy.show_small(ui, place(copy, Align2::RIGHT_CENTER));
        goes_back.then_some(Go::Back).or(copies.then_some(Go::Errand(Errand::CopyLink)))
    }
}

impl<'a> Sheet<'a> {
    /// A page of the menus, in the middle of the window.
    pub(super) fn page(ui: &Ui, title: &'a str, width: f32) -> Self {
        Self {
            card: Card::centred(ui, title, width),
            title: Heading { leads_back: true, ..Heading::plain(title) },
        }
    }

    pub(super) fn show(self, ui: &Ui, body: impl FnOnce(&mut Ui) -> Option<Go>) -> Option<Go> {
        self.show_with_foot(ui, body, |_| None)
    }

    pub(super) fn show_with_foot(
        self,
        ui: &Ui,
        body: impl FnOnce(&mut Ui) -> Option<Go>,
        foot: impl FnOnce(&mut Ui) -> Option<Go>,
    ) -> Option<Go> {
        self.card.show(ui, |ui, most_height| {
            let (top, foot_id) = (ui.cursor().top(), ui.scope_id().with("foot"));
            let from_title = self.title.show(ui);
            // The foot comes after the body, so its height is the one that it last had.
            let foot_height = ui.data(|data| data.get_temp(foot_id)).unwrap_or(0.0);
            let from_body = scrolling(ui, most_height - (ui.cursor().top() - top) - foot_height, body);
            let body_bottom = ui.min_rect().bottom();
            let from_foot = foot(ui);
            let measured = (ui.min_rect().bottom() - body_bottom).round();
            if measured != foot_height {
                ui.data_mut(|data| data.insert_temp(foot_id, measured));
                ui.request_discard("a card's foot was measured");
            }
            from_title.or(from_body).or(from_foot)
        })
    }
}

/// The last row of a page. A finger has the arrow by the title instead.
pub(super) fn back_row(menu: &mut Menu<Go>) {
    if !Form::of(menu.ui).is_touch() {
        menu.item(tr("Back"), || Go::Back);
    }
}
