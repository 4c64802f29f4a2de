//! Text on a dark plate, which keeps it readable over a bright Earth.

use std::sync::Arc;

use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Vec2, pos2, vec2};

use crate::ui::form::Form;
use crate::ui::space;
use crate::ui::theme::{self, PANEL, PLATE, TEXT};

/// Words are squeezed between other things only where they get a line this wide.
const LEAST_WIDTH_OF_PROSE: f32 = 230.0;

pub(crate) type Line<'a> = (&'a str, FontId, Color32);

pub(crate) struct Plate {
    lines: Vec<Arc<Galley>>,
    padding: Vec2,
    corner_radius: u8,
    pub fill: Color32,
    pub align: Align,
    pub line_gap: f32,
    pub opacity: f32,
}

impl Plate {
    /// A plate that fits its lines closely. They wrap to keep it within `most_width`, and empty ones are left out.
    pub(crate) fn tag(painter: &Painter, lines: &[Line], most_width: f32) -> Self {
        Self::padded(painter, lines, most_width, vec2(8.0, 4.0))
    }

    /// A rounder and darker plate, for sentences.
    pub(crate) fn prose(painter: &Painter, lines: &[Line], most_width: f32) -> Self {
        let padding = if Form::of(painter.ctx()).is_compact() { vec2(12.0, 6.0) } else { vec2(18.0, 9.0) };
        let plate = Self::padded(painter, lines, most_width, padding);
        Self { fill: PANEL, corner_radius: 14, line_gap: 2.0, ..plate }
    }

    pub(crate) fn sentence(painter: &Painter, text: &str, most_width: f32) -> Self {
        let size = if Form::of(painter.ctx()).is_compact() { 14.0 } else { 16.0 };
        Self::prose(painter, &[(text, theme::body(size), TEXT)], most_width)
    }

    fn padded(painter: &Painter, lines: &[Line], most_width: f32, padding: Vec2) -> Self {
        let width = (most_width - 2.0 * padding.x).max(40.0);
        let lines = lines.iter().filter(|(text, ..)| !text.is_empty());
        Self {
            lines: lines
                .map(|(text, font, colour)| painter.layout((*text).into(), font.clone(), *colour, width))
                .collect(),
            padding,
            corner_radius: 8,
            fill: PLATE,
            align: Align::Center,
            line_gap: 0.0,
            opacity: 1.0,
        }
    }

    pub(crate) fn pad_to_height(&mut self, least: f32) {
        self.padding.y += (least - self.size().y).max(0.0) / 2.0;
    }

    pub(crate) fn size(&self) -> Vec2 {
        let stack = |size: Vec2, line: &Arc<Galley>| {
            vec2(size.x.max(line.size().x), size.y + line.size().y + self.line_gap)
        };
        self.lines.iter().fold(vec2(0.0, -self.line_gap), stack) + 2.0 * self.padding
    }

    pub(crate) fn paint(&self, painter: &Painter, rect: Rect) {
        let mut painter = painter.clone();
        painter.multiply_opacity(self.opacity);
        painter.rect_filled(rect, self.corner_radius, self.fill);
        let inner = rect.shrink2(self.padding);
        let mut top = inner.top();
        for line in &self.lines {
            let left = inner.left() + (inner.width() - line.size().x) * self.align.to_factor();
            painter.galley(pos2(left, top), line.clone(), TEXT);
            top += line.size().y + self.line_gap;
        }
    }

    /// Paints it in the free place within `bounds` that has its `anchor` nearest to `at`, if there is any.
    pub(crate) fn show_near(
        &self,
        painter: &Painter,
        anchor: Align2,
        at: Pos2,
        bounds: Rect,
    ) -> Option<Rect> {
        let place = space::claim_near(painter.ctx(), anchor.anchor_size(at, self.size()), bounds)?;
        self.paint(painter, place);
        Some(place)
    }

    /// Paints it just there, or not at all.
    pub(crate) fn show_if_free(&self, painter: &Painter, anchor: Align2, at: Pos2) {
        let place = anchor.anchor_size(at, self.size());
        if space::claim_if_free(painter.ctx(), place) {
            self.paint(painter, place);
        }
    }

    /// Shows words at the top or the bottom `side` of `bounds`: between what stands there if they fit, and else
    /// clear of it. `make` is given the most width that they may take.
    pub(crate) fn show_along(
        painter: &Painter,
        bounds: Rect,
        side: Align,
        make: impl FnOnce(f32) -> Self,
    ) -> Option<Rect> {
        let anchor = Align2([Align::Center, side]);
        let gap = space::widest_gap(
            painter.ctx(),
            anchor.align_size_within_rect(vec2(bounds.width(), 40.0), bounds),
        );
        let across = if gap.span() >= LEAST_WIDTH_OF_PROSE { gap } else { bounds.x_range() };
        let between = Rect::from_x_y_ranges(across, bounds.y_range());
        make(across.span()).show_near(painter, anchor, anchor.pos_in_rect(&bounds), between)
    }

    /// Shows a line of advice at the foot of the window.
    pub(crate) fn advise(painter: &Painter, text: &str, opacity: f32) -> Option<Rect> {
        let bounds = painter.ctx().content_rect().shrink(Form::of(painter.ctx()).edge().min(12.0));
        Self::show_along(painter, bounds, Align::Max, |width| Self {
            opacity,
            ..Self::sentence(painter, text, width)
        })
    }
}
