//! What each key and button does in a mission, and what the prompts call them.

use winit::keyboard::KeyCode;

use crate::game::mission::{HAND_SIZE, MissionView};
use crate::storage::{Control, Input, PadButton};
use crate::ui::form::Device;
use crate::ui::mission::bar::{Prompts, Request};
use crate::ui::prompter::Prompter;
use crate::words::{tr, tr_as};

const UNDO_KEY: KeyCode = KeyCode::KeyZ;
const HINT_KEY: KeyCode = KeyCode::KeyH;
/// In one-button play, a press that lasts this long is a hold, and does something else each time as long again.
const HOLD_SECONDS: f32 = 0.6;

/// The side that an input steers to, and whether it always does so finely.
pub(super) fn steers(input: Input) -> Option<(f32, bool)> {
    match input {
        Input::Key(KeyCode::ArrowLeft) | Input::Pad(PadButton::Left) => Some((-1.0, false)),
        Input::Key(KeyCode::ArrowRight) | Input::Pad(PadButton::Right) => Some((1.0, false)),
        Input::Pad(PadButton::LeftTrigger) => Some((-1.0, true)),
        Input::Pad(PadButton::RightTrigger) => Some((1.0, true)),
        _ => None,
    }
}

/// These come before the player's bindings, which give drop, restart and pause.
pub(super) fn request(input: Input, view: MissionView) -> Option<Request> {
    Some(match input {
        Input::Key(KeyCode::ArrowUp)
        | Input::RightClick
        | Input::Pad(PadButton::LeftShoulder | PadButton::Up) => Request::Turn(1),
        Input::Key(KeyCode::ArrowDown) | Input::Pad(PadButton::RightShoulder | PadButton::Down) => {
            Request::Turn(3)
        }
        Input::Key(KeyCode::Tab) | Input::Pad(PadButton::West) => Request::Choose(next_slot(view)),
        Input::Key(KeyCode::Digit1 | KeyCode::Numpad1) => Request::Choose(0),
        Input::Key(KeyCode::Digit2 | KeyCode::Numpad2) => Request::Choose(1),
        Input::Key(KeyCode::Digit3 | KeyCode::Numpad3) => Request::Choose(2),
        Input::Key(UNDO_KEY | KeyCode::Backspace) | Input::Pad(PadButton::East) => Request::Undo,
        Input::Key(HINT_KEY) | Input::Pad(PadButton::North) => Request::Hint,
        _ => return None,
    })
}

fn next_slot(view: MissionView) -> u8 {
    ((view.chosen() + 1) % view.supply().len().clamp(1, HAND_SIZE)) as u8
}

pub(super) fn prompts(prompter: Prompter) -> Prompts {
    let [drop, restart, pause] =
        [Control::Drop, Control::Restart, Control::Pause].map(|control| prompter.name(control));
    let [undo, hint] = [UNDO_KEY, HINT_KEY].map(|key| prompter.labels.name(key));
    let keys = Prompts { turn: "↑ ↓", choose: ["1", "2", "3"], drop, undo, hint, restart, pause };
    match prompter.device {
        Device::Keys => keys,
        Device::Pointer => {
            Prompts { turn: tr_as("of a mouse", "wheel"), drop: tr_as("of a mouse", "click").into(), ..keys }
        }
        Device::Gamepad => Prompts {
            turn: tr_as("gamepad buttons", "shoulders"),
            choose: [tr_as("gamepad button", "West"), "", ""],
            undo: tr_as("gamepad button", "East").into(),
            hint: tr_as("gamepad button", "North").into(),
            ..keys
        },
        Device::Touch => Prompts::default(),
    }
}

/// What the first mission says, in turn, about steering, dropping, turning and choosing.
pub(super) fn lessons(device: Device) -> [&'static str; 4] {
    match device {
        Device::Keys => [
            tr("Steer over the pad with ← and →, or with the mouse."),
            tr("The outline shows where the piece will land. Press {drop} to drop it."),
            tr("Turn a piece with ↑ and ↓. A bar on end is taller."),
            tr("Take any of the next three pieces with Tab, or 1 to 3. {undo} takes a drop back."),
        ],
        Device::Pointer => [
            tr("Move the pointer to steer over the pad."),
            tr("The outline shows where the piece will land. Click to drop it."),
            tr("Turn a piece with the wheel, or the Turn button. A bar on end is taller."),
            tr("Take any of the next three pieces from the tray. Undo takes a drop back."),
        ],
        Device::Gamepad => [
            tr("Steer over the pad with the left stick."),
            tr("The outline shows where the piece will land. Press {drop} to drop it."),
            tr("Turn a piece with the shoulder buttons. A bar on end is taller."),
            tr("Take any of the next three pieces with West. East takes a drop back."),
        ],
        Device::Touch => [
            tr("Drag anywhere to steer over the pad, or step with ◀ and ▶."),
            tr("The outline shows where the piece will land. Tap Drop to let it go."),
            tr("Tap Turn to turn a piece. A bar on end is taller."),
            tr("Tap any of the three pieces in the tray. Undo takes a drop back."),
        ],
    }
}

/// The drop button, where it does everything: a tap drops, and a hold goes through each turn of each piece, and
/// then undoes.
#[derive(Default)]
pub(super) struct OneButton {
    /// The input that is down, for how long, and how many things the hold has done.
    pub press: Option<(Input, f32, usize)>,
}

impl OneButton {
    pub(super) fn advance(&mut self, held: &[Input], seconds: f32, view: MissionView) -> Option<Request> {
        let (input, age, done) = self.press.take()?;
        if !held.contains(&input) {
            return (done == 0).then_some(if view.failure().is_some() {
                Request::Undo
            } else {
                Request::Drop
            });
        }
        let is_due = age + seconds >= HOLD_SECONDS * (done + 1) as f32;
        self.press = Some((input, age + seconds, done + usize::from(is_due)));
        let round = 4 * view.supply().len().min(HAND_SIZE) + 1;
        is_due.then(|| match view.turn() {
            _ if done % round == round - 1 => Request::Undo,
            3 if view.supply().len() > 1 => Request::Choose(next_slot(view)),
            _ => Request::Turn(1),
        })
    }
}
