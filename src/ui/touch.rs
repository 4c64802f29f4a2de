//! What fingers are doing. egui follows only the first as its pointer, and misses what happens within one frame, so
//! this reads each finger's own events.

use egui::{Context, Event, Id, Order, Pos2, Rect, TouchId, TouchPhase, Vec2};

/// A finger that means to tap may still move this many points.
const TAP_SLACK: f32 = 10.0;

/// What the fingers that landed on the scene, and not on a panel or a button, did in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gesture {
    pub has_landed: bool,
    /// Where a lone finger lifted without having moved.
    pub tap: Option<Pos2>,
    /// Where a lone finger has dragged to.
    pub dragged_to: Option<Pos2>,
    /// How far it moved.
    pub drag: Vec2,
    /// How far the middle between two fingers moved.
    pub pan: Vec2,
    /// The logarithm of the factor by which two fingers parted.
    pub spread: f32,
}

#[derive(Clone, Copy)]
struct Finger {
    id: TouchId,
    start: Pos2,
    /// It stays at the start until the finger has gone too far for a tap.
    at: Pos2,
    is_on_scene: bool,
    /// Whether another finger has been on the scene with it, after which it neither taps nor drags.
    has_pinched: bool,
    moved_this_frame: Vec2,
    is_new: bool,
}

#[derive(Clone, Default)]
struct Fingers {
    down: Vec<Finger>,
    lifted: Vec<Finger>,
}

impl Fingers {
    fn land(&mut self, id: TouchId, at: Pos2, is_on_scene: bool) {
        self.down.retain(|finger| finger.id != id);
        let mut has_pinched = false;
        for other in self.down.iter_mut().filter(|other| is_on_scene && other.is_on_scene) {
            (other.has_pinched, has_pinched) = (true, true);
        }
        let moved_this_frame = Vec2::ZERO;
        self.down.push(Finger {
            id,
            start: at,
            at,
            is_on_scene,
            has_pinched,
            moved_this_frame,
            is_new: true,
        });
    }

    fn slide(&mut self, id: TouchId, to: Pos2, gesture: &mut Gesture) {
        let partner =
            self.down.iter().find(|other| other.is_on_scene && other.id != id).map(|other| other.at);
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else { return };
        if finger.at == finger.start && to.distance(finger.start) <= TAP_SLACK {
            return;
        }
        let from = std::mem::replace(&mut finger.at, to);
        finger.moved_this_frame += to - from;
        match partner {
            _ if !finger.is_on_scene => {}
            Some(other) => {
                gesture.pan += (to - from) / 2.0;
                gesture.spread += (to.distance(other).max(1.0) / from.distance(other).max(1.0)).ln();
            }
            None if finger.has_pinched => {}
            None => (gesture.dragged_to, gesture.drag) = (Some(to), gesture.drag + (to - from)),
        }
    }

    fn lift(&mut self, id: TouchId) -> Option<Finger> {
        let finger = self.down.remove(self.down.iter().position(|finger| finger.id == id)?);
        self.lifted.push(finger);
        Some(finger)
    }
}

fn fingers(context: &Context) -> Fingers {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Takes in a frame's events. It is called once, before anything is drawn.
pub(crate) fn follow(context: &Context) -> Gesture {
    let (mut fingers, mut gesture) = (fingers(context), Gesture::default());
    fingers.lifted.clear();
    for finger in &mut fingers.down {
        (finger.is_new, finger.moved_this_frame) = (false, Vec2::ZERO);
    }
    for event in context.input(|input| input.events.clone()) {
        let Event::Touch { id, phase, pos, .. } = event else { continue };
        match phase {
            TouchPhase::Start => {
                let is_on_scene =
                    context.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background);
                fingers.land(id, pos, is_on_scene);
                gesture.has_landed |= is_on_scene;
            }
            TouchPhase::Move => fingers.slide(id, pos, &mut gesture),
            TouchPhase::End => {
                fingers.slide(id, pos, &mut gesture);
                let is_tap = |it: &Finger| it.is_on_scene && !it.has_pinched && it.at == it.start;
                gesture.tap = fingers.lift(id).filter(is_tap).map(|finger| finger.start).or(gesture.tap);
            }
            TouchPhase::Cancel => fingers.down.retain(|finger| finger.id != id),
        }
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, fingers));
    gesture
}

/// Whether any finger has come down in `rect` in this frame.
pub(crate) fn has_landed_in(context: &Context, rect: Rect) -> bool {
    let Fingers { down, lifted } = fingers(context);
    down.iter().chain(&lifted).any(|finger| finger.is_new && rect.contains(finger.start))
}

pub(crate) fn is_down_in(context: &Context, rect: Rect) -> bool {
    fingers(context).down.iter().any(|finger| rect.contains(finger.start))
}

/// The part of a drag from `rect` that egui does not see: what a finger does in the frames in which it lands and lifts.
pub(crate) fn missed_drag(context: &Context, rect: Rect) -> Vec2 {
    let Fingers { down, lifted } = fingers(context);
    let missed = down.iter().filter(|finger| finger.is_new).chain(&lifted);
    missed
        .filter(|finger| rect.contains(finger.start))
        .fold(Vec2::ZERO, |sum, finger| sum + finger.moved_this_frame)
}
