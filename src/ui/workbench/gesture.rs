//! What fingers, or the pointer's main button and wheel, did to one widget in one frame.
//!
//! egui looks at where the pointer is when a frame begins, so on a slow device it misses the start and the end of
//! a drag, or all of it. This follows the events one by one instead.

use egui::{Event, PointerButton, Pos2, Response, TouchId, TouchPhase, Ui, Vec2};

/// A press that strays further than this many points is a drag and not a tap.
const TAP_SLACK: f32 = 6.0;

#[derive(Clone, Copy)]
pub(crate) struct Drag {
    /// Where the finger or the button went down.
    pub from: Pos2,
    pub to: Pos2,
    /// How far it moved in this frame.
    pub step: Vec2,
    /// Whether it set off more across than up or down.
    pub is_sideways: bool,
    /// Whether it began in this frame. It may also be over.
    pub is_new: bool,
    /// Whether it was let go in this frame. A drag that a second finger cuts short just vanishes.
    pub is_over: bool,
}

pub(crate) struct Gesture {
    pub drag: Option<Drag>,
    pub tap: Option<Pos2>,
    /// How far two fingers moved together.
    pub slide: Vec2,
    /// The factor by which a pinch has spread, on the screen or on a touchpad.
    pub spread: f32,
    /// How far the wheel has scrolled, in points.
    pub scroll: f32,
    /// The place to zoom about: between the fingers, or under the pointer.
    pub centre: Pos2,
}

/// What is down on a widget, kept from frame to frame.
#[derive(Clone, Default)]
struct Contact {
    /// Where the main button or the first finger went down.
    press: Option<Pos2>,
    drag: Option<Drag>,
    fingers: Vec<(TouchId, Pos2)>,
}

impl Gesture {
    /// Call it once a frame for each widget.
    pub(crate) fn on(ui: &Ui, widget: &Response) -> Self {
        let (id, input) = (widget.id.with("contact"), ui.input(|input| input.events.clone()));
        let mut contact: Contact = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        let is_on_widget = |at: Pos2| {
            widget.interact_rect.contains(at)
                && ui.layer_id_at(at).is_none_or(|layer| layer == widget.layer_id)
        };
        let centre = widget.hover_pos().unwrap_or(widget.rect.center());
        let mut gesture = Self { drag: None, tap: None, slide: Vec2::ZERO, spread: 1.0, scroll: 0.0, centre };
        if widget.hovered() && ui.multi_touch().is_none() {
            (gesture.spread, gesture.scroll) =
                ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta.y));
        }
        for event in input {
            contact.follow(&event, is_on_widget, &mut gesture);
        }
        gesture.drag = gesture.drag.or(contact.drag);
        if ui.input(|input| input.pointer.any_down() || input.any_touches()) {
            contact.drag = contact.drag.map(|drag| Drag { step: Vec2::ZERO, is_new: false, ..drag });
            ui.data_mut(|data| data.insert_temp(id, contact));
        }
        gesture
    }
}

impl Contact {
    fn follow(&mut self, event: &Event, is_on_widget: impl Fn(Pos2) -> bool, gesture: &mut Gesture) {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                (self.press, self.drag) =
                    ((is_on_widget(pos) && self.fingers.len() < 2).then_some(pos), None);
            }
            Event::PointerMoved(pos) => self.move_press(pos),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                self.move_press(pos);
                match (self.press.take(), self.drag.take()) {
                    (_, Some(drag)) => gesture.drag = Some(Drag { is_over: true, ..drag }),
                    (press, None) => gesture.tap = press.or(gesture.tap),
                }
            }
            Event::Touch { id, phase: TouchPhase::Move, pos, .. } => self.move_finger(id, pos, gesture),
            Event::Touch { id, phase, pos, .. } => {
                self.fingers.retain(|&(finger, _)| finger != id);
                if phase == TouchPhase::Start && is_on_widget(pos) {
                    self.fingers.push((id, pos));
                }
                if phase == TouchPhase::Cancel || self.fingers.len() > 1 {
                    (self.press, self.drag) = (None, None);
                }
            }
            _ => {}
        }
    }

    fn move_press(&mut self, to: Pos2) {
        match (self.press, &mut self.drag) {
            (_, Some(drag)) => (drag.step, drag.to) = (drag.step + (to - drag.to), to),
            (Some(from), None) if from.distance(to) > TAP_SLACK => {
                let step = to - from;
                let is_sideways = step.x.abs() > step.y.abs();
                self.drag = Some(Drag { from, to, step, is_sideways, is_new: true, is_over: false });
            }
            _ => {}
        }
    }

    fn move_finger(&mut self, id: TouchId, to: Pos2, gesture: &mut Gesture) {
        let before = self.pinch();
        if let Some((_, place)) = self.fingers.iter_mut().find(|(finger, _)| *finger == id) {
            *place = to;
        }
        if let Some(((old_centre, old_span), (centre, span))) = before.zip(self.pinch()) {
            gesture.slide += centre - old_centre;
            gesture.spread *= span / old_span;
            gesture.centre = centre;
        }
    }

    /// The point between the first two fingers, and how far apart they are.
    fn pinch(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.fingers[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }
}
