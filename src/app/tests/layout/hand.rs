//! Works a screen as a user would: by what it says, with fingers where the device is touch and else with a mouse.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2};

use super::*;

impl Laid {
    /// The events that egui-winit makes of a finger, of which only the first also works the pointer.
    fn contact(&self, finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let is_touch = self.app.shared.device == Device::Touch;
        let touch =
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None };
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let pointer = match phase {
            _ if finger > 0 => vec![],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End | TouchPhase::Cancel => vec![button(false), Event::PointerGone],
        };
        is_touch.then_some(touch).into_iter().chain(pointer).collect()
    }

    /// Runs a frame that comes 50 ms after the last.
    fn brief_frame(&mut self, events: Vec<Event>) {
        self.seconds -= 0.95;
        self.frame(events);
    }

    pub(super) fn tap_at(&mut self, at: Pos2) {
        for phase in [TouchPhase::Start, TouchPhase::End] {
            self.brief_frame(self.contact(0, phase, at));
        }
        self.frame(Vec::new());
    }

    pub(super) fn double_tap_at(&mut self, at: Pos2) {
        for phase in [TouchPhase::Start, TouchPhase::End].repeat(2) {
            self.brief_frame(self.contact(0, phase, at));
        }
    }

    #[track_caller]
    pub(super) fn tap_on(&mut self, text: &str) {
        let at = self.place_of(text);
        self.tap_at(at);
    }

    /// Moves each finger along its line, all at once, and rests before letting go so that nothing is flung.
    pub(super) fn stroke(&mut self, lines: &[[Pos2; 2]]) {
        use TouchPhase::{End, Move, Start};
        for (phase, share) in
            [(Start, 0.0), (Move, 0.3), (Move, 0.6), (Move, 1.0), (Move, 1.0), (Move, 1.0), (End, 1.0)]
        {
            let events =
                lines.iter().zip(0..).map(|([from, to], id)| self.contact(id, phase, from.lerp(*to, share)));
            self.brief_frame(events.flatten().collect());
        }
        self.frame(Vec::new());
    }

    /// A whole drag within one frame, as a slow device sees it.
    pub(super) fn flick(&mut self, from: Pos2, to: Pos2) {
        let phases = [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)];
        self.brief_frame(phases.into_iter().flat_map(|(phase, at)| self.contact(0, phase, at)).collect());
        self.frame(Vec::new());
    }

    pub(super) fn type_and_enter(&mut self, text: &str) {
        let enter = |pressed| Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::Text(text.into())]);
        self.frame(vec![enter(true), enter(false)]);
        self.settled();
    }

    /// The middle of the shortest line that is wholly in view and starts with `text`.
    pub(super) fn find(&mut self, text: &str) -> Option<Pos2> {
        let (shown, window) = (labels::of(&self.settled()), self.egui.content_rect());
        let wanted = said(text);
        let in_view = shown.iter().filter(|label| label.clip.intersect(window).contains_rect(label.rect));
        let found = in_view
            .filter(|label| wanted.iter().any(|text| label.text.starts_with(text)))
            .min_by_key(|label| label.text.len());
        found.map(|label| label.rect.center())
    }

    #[track_caller]
    pub(super) fn place_of(&mut self, text: &str) -> Pos2 {
        let Some(place) = self.find(text) else {
            let shown = Vec::from_iter(labels::of(&self.settled()).into_iter().map(|label| label.text));
            panic!("{text:?} is not in view in {:?}, among {shown:?}", self.size);
        };
        place
    }

    /// Swipes up in the bottom right corner, where every panel lies, until `text` is in view.
    #[track_caller]
    pub(super) fn scroll_to(&mut self, text: &str) -> Pos2 {
        for _ in 0..80 {
            if let Some(place) = self.find(text) {
                return place;
            }
            let from = self.egui.content_rect().max - vec2(150.0, 20.0);
            self.stroke(&[[from, from - vec2(0.0, 140.0)]]);
        }
        self.place_of(text)
    }

    /// Where the N-body lab draws this one of the bodies in view.
    pub(super) fn body_place(&mut self, index: usize) -> Pos2 {
        self.settled();
        let ([x, y], window) = (self.app.stack.base().sparks()[index].centre, self.egui.content_rect());
        pos2((1.0 + x) * window.width() / 2.0, (1.0 - y) * window.height() / 2.0)
    }
}
