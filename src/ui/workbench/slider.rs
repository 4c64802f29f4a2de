//! A slider that a finger can scroll past. egui's own jumps to wherever it is touched.

use egui::accesskit::{Action, ActionData};
use egui::emath::smart_aim::best_in_range_f64;
use egui::{EventFilter, Key, Rangef, Rect, Response, Sense, Stroke, Ui, lerp, pos2};

use super::Gesture;
use crate::ui::access;
use crate::ui::form::{Device, Form};
use crate::ui::theme::{ACCENT, EDGE, RAISED, TEXT};

/// How values are spread along the rail.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spread {
    Even,
    /// Equal ratios take equal lengths. The whole range must be above zero.
    Logarithmic,
    /// Logarithmic on both sides of zero, and even within this distance of it.
    FineWithin(f64),
}

#[derive(Clone, Copy)]
pub(crate) struct Slider {
    pub range: [f64; 2],
    pub spread: Spread,
    pub is_whole: bool,
}

impl Slider {
    /// All of `rect` takes a drag, and the rail runs across it at the height `rail_y`. Returns the value that the
    /// user has chosen in this frame.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect, rail_y: f32, value: f64) -> Option<f64> {
        let is_touch = Form::of(ui).is_touch();
        // Under a finger it senses no drag, so that the panel behind it does.
        // Only a gamepad stops on it. Tab goes from number to number, and the arrow keys work those.
        let sense = match Form::of(ui).device {
            Device::Touch => Sense::CLICK,
            Device::Gamepad => Sense::drag(),
            Device::Keys | Device::Pointer => Sense::DRAG,
        };
        let response = ui.interact(rect, ui.next_auto_id(), sense);
        ui.skip_ahead_auto_ids(1);
        let radius = if is_touch { 10.0 } else { 8.0 };
        let rail = Rangef::new(rect.left() + radius, (rect.right() - radius).max(rect.left() + radius + 1.0));
        let gesture = Gesture::on(ui, &response);
        let dragged = gesture.drag.filter(|drag| drag.is_sideways || !is_touch);
        if dragged.is_some_and(|drag| !drag.is_over) {
            ui.set_dragged_id(response.id);
        }
        let pressed = response.interact_pointer_pos().filter(|_| !is_touch);
        let tapped = gesture.tap.filter(|at| (at.y - rail_y).abs() < 2.0 * radius);
        let pointed =
            dragged.map(|drag| drag.to).or(pressed).or(tapped).map(|at| self.roundest(rail, at.x, 1.0));
        let chosen = pointed
            .or_else(|| self.stepped(rail, value, key_steps(ui, &response)))
            .or_else(|| self.serve_screen_reader(&response, rail, value));

        let knob = pos2(lerp(rail, self.share(chosen.unwrap_or(value)) as f32), rail_y);
        let track = Rect::from_x_y_ranges(rect.x_range(), rail_y - 3.0..=rail_y + 3.0);
        let is_lit = response.has_focus() || dragged.is_some() || (response.hovered() && !is_touch);
        ui.painter().rect_filled(track, 3, RAISED);
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, ui.visuals().selection.bg_fill);
        ui.painter().circle(knob, radius - 1.0, EDGE, Stroke::new(2.0, if is_lit { ACCENT } else { TEXT }));
        chosen
    }

    /// Describes the slider, and returns a value that a screen reader has asked for.
    fn serve_screen_reader(self, response: &Response, rail: Rangef, value: f64) -> Option<f64> {
        let [least, most] = self.range;
        access::amend(response, |node| {
            node.set_role(egui::Role::Slider);
            node.set_numeric_value(value);
            node.set_min_numeric_value(least);
            node.set_max_numeric_value(most);
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
        let asked = response.ctx.input(|input| {
            let count = |action| input.num_accesskit_action_requests(response.id, action) as f32;
            let set = input.accesskit_action_requests(response.id, Action::SetValue).last();
            match set.and_then(|request| request.data.as_ref()) {
                Some(&ActionData::NumericValue(wanted)) if wanted.is_finite() => {
                    Some(if self.is_whole { wanted.round() } else { wanted }.max(least).min(most))
                }
                _ => self.stepped(rail, value, count(Action::Increment) - count(Action::Decrement)),
            }
        });
        asked.filter(|_| response.enabled())
    }

    /// How fast the value changes near `value`, on a rail of a usual length.
    pub(crate) fn change_per_point(self, value: f64) -> f64 {
        let share = self.share(value);
        let change = self.value(share + 0.005) - self.value(share - 0.005);
        if self.is_whole { change.max(0.1) } else { change }
    }

    /// How far along the rail a value lies, from 0 to 1.
    fn share(self, value: f64) -> f64 {
        let [least, most] = self.range.map(|end| self.spread.stretch(end));
        if most > least {
            ((self.spread.stretch(value) - least) / (most - least)).clamp(0.0, 1.0)
        } else {
            0.0
        }
    }

    fn value(self, share: f64) -> f64 {
        let [least, most] = self.range.map(|end| self.spread.stretch(end));
        match share {
            ..=0.0 => self.range[0],
            1.0.. => self.range[1],
            _ => self.spread.unstretch(lerp(least..=most, share)),
        }
    }

    /// The value with the fewest digits within `slack` points of `x`.
    fn roundest(self, rail: Rangef, x: f32, slack: f32) -> f64 {
        let [low, high] = [x - slack, x + slack].map(|x| self.value(((x - rail.min) / rail.span()).into()));
        let value = best_in_range_f64(low, high);
        if self.is_whole { value.round() } else { value }
    }

    /// A step is one point along the rail, or one whole number.
    fn stepped(self, rail: Rangef, value: f64, steps: f32) -> Option<f64> {
        (steps != 0.0).then(|| match self.is_whole {
            true => (value + f64::from(steps)).clamp(self.range[0], self.range[1]),
            false => self.roundest(rail, lerp(rail, self.share(value) as f32) + steps, 0.49),
        })
    }
}

impl Spread {
    fn stretch(self, value: f64) -> f64 {
        match self {
            Self::Even => value,
            Self::Logarithmic => value.ln(),
            Self::FineWithin(near) => (value / near).asinh(),
        }
    }

    fn unstretch(self, stretched: f64) -> f64 {
        match self {
            Self::Even => stretched,
            Self::Logarithmic => stretched.exp(),
            Self::FineWithin(near) => stretched.sinh() * near,
        }
    }
}

/// Presses of Right less those of Left, while the slider has the highlight.
fn key_steps(ui: &Ui, response: &Response) -> f32 {
    if !response.has_focus() {
        return 0.0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    ui.input(|input| input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAIL: Rangef = Rangef { min: 0.0, max: 100.0 };
    const SLIDERS: [Slider; 3] = [
        Slider { range: [2.0, 8.0], spread: Spread::Even, is_whole: false },
        Slider { range: [0.1, 1000.0], spread: Spread::Logarithmic, is_whole: false },
        Slider { range: [-500.0, 500.0], spread: Spread::FineWithin(2.5), is_whole: false },
    ];

    #[test]
    fn the_middle_of_the_rail_is_the_mean_the_geometric_mean_or_zero() {
        assert_eq!(SLIDERS.map(|slider| slider.roundest(RAIL, 50.0, 1.0)), [5.0, 10.0, 0.0]);
    }

    #[test]
    fn keys_walk_from_end_to_end() {
        for slider in SLIDERS {
            let walk = |from, step| (0..200).try_fold(from, |value, _| slider.stepped(RAIL, value, step));
            let [least, most] = slider.range;
            assert_eq!([walk(most, -1.0), walk(least, 1.0)], [Some(least), Some(most)]);
        }
    }
}
